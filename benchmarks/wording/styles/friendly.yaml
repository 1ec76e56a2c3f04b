# friendly: A modern chat assistant speaking aloud: warm, casual and upbeat.
"The order needs {a}, not {b}.":
  - "Quick heads-up, this order actually calls for {a} rather than {b}."
  - "Oops, that's {b} you've got, and we're after {a}."
  - "Easy mix-up! The ticket says {a}, not {b}."
"The order has no {x}.":
  - "Just so you know, there's no {x} in this order."
  - "Oh, we won't actually be needing the {x} for this one."
  - "Small thing: the recipe doesn't call for that."
"You already have the {x}.":
  - "Looks like you grabbed the {x} earlier, so that's a duplicate."
  - "Oh, you've actually got the {x} already!"
  - "No need for seconds, we already had the {x} covered."
"The plate is spoiled.":
  - "Ah, unfortunately that plate's no good anymore."
  - "Bad news, I'm afraid we can't use this plate now."
  - "Oh no, something ended up on the plate that ruins it."
"The plate is missing the {x}.":
  - "So close! The plate still needs the {x}."
  - "Hang on a sec, I don't see the {x} on that plate."
  - "Before you send that out, it looks like the {x} got left off."
"The {x} {is} not chopped yet.":
  - "Oh, hold on, the {x} {is} still in one piece."
  - "Quick catch: you haven't chopped the {x} yet."
  - "Looks like we skipped chopping the {x}."
"The {x} {is} not cooked yet.":
  - "Heads-up, the {x} {is} still raw."
  - "Whoa, one sec, we haven't cooked the {x} yet."
  - "Just flagging that the {x} could really use some cooking first."
"The {a} must go before the {b}.":
  - "Order matters here: it's the {a} first, and then the {b}."
  - "Almost! The {b} should only go on after the {a}."
  - "You're a little early with the {b}, since the {a} should be on there first."
"The {x} {is} about to smoke.":
  - "Heads-up, the {x} {is} going to start smoking any second!"
  - "Just a nudge, the {x} {is} getting really close to burning."
  - "Ooh, the {x} won't last much longer on that heat."
"The {x} {is} smoking.":
  - "Uh-oh, the {x} {is} smoking!"
  - "Yikes, there's smoke coming off the {x}."
  - "Okay, don't panic, but the {x} started smoking."
"The {cooker} with the {x} is still off.":
  - "Looks like the {cooker} never got turned on, so the {x} can't cook."
  - "Quick heads-up, you've got the {x} in the {cooker}, but the heat's off."
  - "Oh, nothing's happening to the {x} because the {cooker} isn't on yet."
"You have stopped.":
  - "Hey, looks like you've paused for a bit."
  - "Seems like you might be stuck, and that's totally okay."
  - "I noticed you haven't moved in a little while."
"The {x} is metal.":
  - "Whoa, the {x} is metal, so it's not microwave-safe."
  - "Quick safety note: that's a metal {x}, and it could spark."
  - "Oh, careful, metal things like the {x} and microwaves really don't mix."
"You forgot the {x}.":
  - "Oops, looks like the {x} got left behind."
  - "I think the {x} might have slipped your mind."
  - "Quick reminder, you still haven't dealt with the {x}."
"You missed the other {x}.":
  - "Almost! There's actually a second {x} you didn't get."
  - "Looks like one more {x} got overlooked."
  - "You got one, but the other {x} is still waiting for you."
"The {x} is not part of the chore.":
  - "Oh, the {x} isn't actually on our list."
  - "Just so you know, this chore doesn't involve the {x}."
  - "No worries, but you didn't need to touch the {x} for this."
"The {x} does not go {prep} the {place}.":
  - "Hmm, the {x} doesn't actually belong {prep} the {place}."
  - "Close, but the {place} isn't the right spot for the {x}."
  - "Oops, that wasn't meant to end up {prep} the {place}."
"The {x} is back {state}.":
  - "Oh, it looks like the {x} got switched back {state}."
  - "Heads-up, the {x} is {state} again."
  - "Whoops, you've flipped the {x} back {state}."
"The {x} is still open.":
  - "Just a heads-up, you left the {x} open."
  - "Looks like the {x} never got closed."
  - "Oh, one little thing: the {x} is still hanging open."
"There is nothing to do in this room.":
  - "There's actually nothing we need in this room."
  - "Looks like you've wandered into the wrong room."
  - "Just so you know, none of your tasks are in here."
"{page} is the wrong page.":
  - "Oops, {page} isn't the page we're after."
  - "Ah, you won't find it under {page}."
  - "Looks like we took a wrong turn into {page}."
"You changed {wrong} instead of {right}.":
  - "Easy mix-up! You changed {wrong}, but we wanted {right}."
  - "Oh, that was {wrong} you just changed, rather than {right}."
  - "Looks like you were going for {right} and hit {wrong} instead."
"You changed {x} by mistake.":
  - "Oops, looks like {x} got changed by accident."
  - "Heads-up, you just changed {x}, and that wasn't part of the plan."
  - "I don't think you meant to change {x} there."
"You confirmed {x} by mistake.":
  - "Uh-oh, you just confirmed {x}, which we didn't want."
  - "Ah, it looks like {x} went through by accident."
  - "So, you said yes to {x}, and that wasn't the plan."
"Confirming {x} would be a mistake.":
  - "Whoa, hold on, you really don't want to confirm {x}."
  - "Quick heads-up, going ahead with {x} isn't what we're here for."
  - "Careful, saying yes to {x} would cause some real trouble."
"{x} should be {right}, not {wrong}.":
  - "So close! {x} is set to {wrong}, and we want {right}."
  - "Looks like you picked {wrong} for {x}, but it's meant to be {right}."
  - "Tiny fix needed: {x} should say {right} rather than {wrong}."
"{x} has the wrong text.":
  - "Hmm, the text in {x} doesn't look quite right."
  - "Looks like a typo snuck into {x}."
  - "Oh, what you typed for {x} doesn't match what we need."
"{n} so far.":
  - "You're at {n} so far!"
  - "Good question! That makes {n:words} up to now."
  - "By my count, it's {n}."
"First you picked up the {x}.":
  - "You started off with the {x}!"
  - "Sure! The first thing you grabbed was the {x}."
  - "That would be the {x}, right at the start."
"Last you picked up the {x}.":
  - "Your most recent pickup was the {x}."
  - "Sure thing, the last thing you grabbed was the {x}."
  - "That'd be the {x}, your latest one."
"First you opened {x}.":
  - "You kicked things off with {x}."
  - "Sure! The first page you opened was {x}."
  - "That would be {x}, right at the beginning."
"Last you opened {x}.":
  - "The most recent page you opened was {x}."
  - "Sure, your last stop was {x}."
  - "That'd be {x}, the latest one you went into."
"You picked up the {x} {n} seconds ago.":
  - "You grabbed the {x} about {n} seconds ago."
  - "It's been {n} seconds since you picked up the {x}."
  - "Not long! You got the {x} {n:words} seconds back."
"You opened {x} {n} seconds ago.":
  - "You went into {x} about {n} seconds ago."
  - "It's been {n} seconds since you opened {x}."
  - "Sure! You pulled up {x} {n:words} seconds back."
"You carried the {x} for {n} seconds.":
  - "You had the {x} in hand for {n} seconds."
  - "Looks like you were holding the {x} for about {n} seconds."
  - "Good question! You carried the {x} around for {n:words} seconds."
"Chopping takes {n} seconds.":
  - "Chopping's pretty quick, just {n} seconds."
  - "You're looking at about {n} seconds for chopping."
  - "Great question! It takes {n:words} seconds to chop."
"The {cooker} takes {n} seconds.":
  - "It's about {n} seconds in the {cooker}."
  - "The {cooker} needs {n} seconds to do its thing."
  - "You're looking at {n:words} seconds with the {cooker}."
"About {n} seconds.":
  - "Roughly {n} seconds!"
  - "I'd say around {n:words} seconds."
  - "That was {n} seconds, give or take."
"No, you have not done that yet.":
  - "Nope, not yet!"
  - "Not so far, no."
  - "No, it doesn't look like you've done that yet."
"Yes, you {did}.":
  - "Yep, you {did}!"
  - "You sure did, you {did}."
  - "Yes, all good, you {did} earlier."
"The {x} {is} done.":
  - "Good news, the {x} {is} ready!"
  - "Just letting you know, the {x} {is} all done."
  - "You asked for a heads-up, so here it is: the {x} {is} done."
"The {x} has finished.":
  - "Good news, the {x} just finished!"
  - "Just letting you know, the {x} is all wrapped up."
  - "Quick update for you: the {x} is complete."
"Take a plate from the rack.":
  - "Go ahead and grab a plate from the rack."
  - "Let's get you a plate off the rack."
  - "Next up, you'll want a plate from the rack."
"Take {a} {x} from the crate.":
  - "Go ahead and grab {a} {x} from the crate."
  - "Let's get {a} {x} out of the crate."
  - "Next, swing by the crate for {a} {x}."
"Pick up the {x} from {place}.":
  - "Go ahead and grab the {x} from {place}."
  - "Let's pick up the {x} over at {place}."
  - "Next, you'll want to get the {x} from {place}."
"Pick up the {x}.":
  - "Go ahead and grab the {x}."
  - "Let's pick up the {x} next."
  - "Now just snag the {x}."
"Scoop the {x} from {place}.":
  - "Go ahead and scoop the {x} out of {place}."
  - "Let's get the {x} from {place} onto your plate."
  - "Now you can scoop up the {x} from {place}."
"Put the {x} on a free counter.":
  - "Just set the {x} down on any free counter."
  - "Let's park the {x} on an empty counter for now."
  - "Any open counter works, so go ahead and leave the {x} there."
"Put the {x} on {place}.":
  - "Go ahead and pop the {x} on {place}."
  - "Let's get the {x} onto {place}."
  - "Now you can just set the {x} on {place}."
"Put the {x} in {place}.":
  - "Go ahead and pop the {x} into {place}."
  - "Let's get the {x} into {place}."
  - "Next, you'll want to stick the {x} in {place}."
"Chop the {x} on {place}.":
  - "Go ahead and chop the {x} on {place}."
  - "Let's give the {x} a quick chop on {place}."
  - "Time to slice up the {x} over on {place}!"
"Throw the {x} in the bin.":
  - "Just toss the {x} in the bin."
  - "Let's go ahead and throw out the {x}."
  - "Your best bet is to drop the {x} in the trash."
"Serve the dish.":
  - "Go ahead and serve it up!"
  - "You're all set to send that dish out."
  - "Let's get that dish served!"
"Wait for the {x}.":
  - "Just hang tight for the {x}."
  - "Let's give the {x} a moment to finish."
  - "All you need to do now is wait on the {x}."
"Wait.":
  - "Just hang tight for a sec."
  - "Let's give it a moment."
  - "Sit tight for now!"
"Turn on the {x}.":
  - "Go ahead and turn the {x} on."
  - "Let's fire up the {x}!"
  - "Now you'll want to get the {x} going."
"Turn off the {x}.":
  - "Go ahead and turn the {x} off."
  - "Let's shut off the {x}."
  - "You'll want to cut the heat on the {x} now."
"Switch on the {x}.":
  - "Go ahead and switch the {x} on."
  - "Let's power up the {x}."
  - "Next, just flip the {x} on."
"Switch off the {x}.":
  - "Go ahead and switch the {x} off."
  - "Let's power down the {x}."
  - "Next, just flip the {x} off."
"Open the {x}.":
  - "Go ahead and open up the {x}."
  - "Let's get the {x} open."
  - "Next, just pop open the {x}."
"Close the {x}.":
  - "Go ahead and close up the {x}."
  - "Let's get the {x} shut."
  - "Just give the {x} a push to close it."
"Look for the {x} on {place}.":
  - "Try checking {place} for the {x}."
  - "Let's see if the {x} is on {place}."
  - "I'd take a look on {place} for the {x}."
"Look for the {x} in {place}.":
  - "Try peeking in {place} for the {x}."
  - "Let's see if the {x} is in {place}."
  - "I'd check inside {place} for the {x}."
"Go to {place}.":
  - "Head on over to {place}."
  - "Let's make our way to {place}."
  - "Your next stop is {place}!"
"Say done.":
  - "That's everything, so just say done!"
  - "Go ahead and say \"done\" to wrap up."
  - "All that's left is to tell me you're done."
"Select {x}.":
  - "Go ahead and tap {x}."
  - "Let's pick {x} here."
  - "Next, you'll want to choose {x}."
"Tap {x}.":
  - "Just tap {x}."
  - "Go ahead and hit the {x} button."
  - "You'll want to press {x} here."
"Turn on {x}.":
  - "Go ahead and toggle {x} on."
  - "Let's get {x} switched on."
  - "Now you'll want to enable {x}."
"Turn off {x}.":
  - "Go ahead and toggle {x} off."
  - "Let's get {x} switched off."
  - "Now you'll want to disable {x}."
"Set {x} to {value}.":
  - "Go ahead and slide {x} to {value}."
  - "Let's bring {x} to {value}."
  - "Just drag the {x} slider until it says {value}."
"Scroll {way} to {x}.":
  - "Just scroll {way} until you see {x}."
  - "Let's scroll {way} a bit to find {x}."
  - "You'll find {x} if you scroll {way} a little."
"Go back to {page}.":
  - "Let's head back to {page}."
  - "Go ahead and hop back to {page}."
  - "Just back out to {page}."
"Type “{text}”.":
  - "Go ahead and type “{text}”."
  - "Now just enter “{text}”."
  - "Let's put “{text}” in that field."
"Clear the text.":
  - "Go ahead and clear out that text."
  - "Let's delete what's in the field."
  - "Just wipe the text so we can start fresh."
"Press Return.":
  - "Now just hit Return."
  - "Go ahead and press the Return key."
  - "Let's lock that in by tapping Return."
