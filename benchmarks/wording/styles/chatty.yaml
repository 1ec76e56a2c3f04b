# chatty: warm, with fillers and encouragement (model-written)
"The order needs {a}, not {b}.":
  - "Oops, you've got {b} there, and we actually want {a}!"
  - "Ah, so close! This one calls for {a}, not {b}."
  - "Ooh, easy mix-up, that's {b} and the customer's after {a}."
"The order has no {x}.":
  - "Oh, hang on, no {x} in this one!"
  - "Whoops, we don't actually need the {x} this time."
  - "Ah, nobody ordered the {x}, but no harm done!"
"You already have the {x}.":
  - "Oh, you've already got the {x}, you're ahead of yourself!"
  - "Ha, looks like we doubled up on the {x} there."
  - "No worries, but you grabbed the {x} once already."
"The plate is spoiled.":
  - "Oh no, that plate's a goner, I'm afraid."
  - "Ah, shoot, the plate's messed up, but it happens!"
  - "Well, we can't save this plate, but don't worry."
"The plate is missing the {x}.":
  - "Ooh, almost there, we just need the {x} on that plate!"
  - "Hang on a sec, it can't go out without the {x}!"
  - "Looking good, but there's no {x} on there yet."
"The {x} {is} not chopped yet.":
  - "Whoa, hang on, we haven't chopped the {x} yet!"
  - "Oops, the {x} could use a good chop first."
  - "Love the speed, but the {x} {is} still in one piece!"
"The {x} {is} not cooked yet.":
  - "Ooh, careful, the {x} {is} still raw!"
  - "Hang on, friend, we haven't cooked the {x} yet."
  - "Oops, nobody wants the {x} uncooked!"
"The {a} must go before the {b}.":
  - "Ooh, not so fast, it's the {a} first and then the {b}!"
  - "Hang on, we'll get to the {b} right after the {a}."
  - "Nearly! We just want the {a} down before the {b}."
"The {x} {is} about to smoke.":
  - "Ooh, heads up, the {x} {is} about to start smoking!"
  - "Uh-oh, the {x} {is} getting awfully close to burning."
  - "Hey, just so you know, the {x} can't take much more heat!"
"The {x} {is} smoking.":
  - "Yikes, the {x} {is} smoking!"
  - "Oh dear, we've got smoke coming off the {x}!"
  - "Okay, don't panic, but the {x} {is} burning."
"The {cooker} with the {x} is still off.":
  - "Oops, we've got the {x} just sitting in a cold {cooker}!"
  - "Ha, we never switched on the {cooker} for the {x}."
  - "Oh, easy to miss, but the {cooker} with the {x} isn't on yet."
"You have stopped.":
  - "Hey, you've gone a bit still there!"
  - "Taking a little breather? No problem."
  - "Feeling stuck? That's okay, I've got you."
"The {x} is metal.":
  - "Whoa, careful, that {x} is metal!"
  - "Ooh, hang on, microwaves really don't like a metal {x}."
  - "Yikes, the {x} is metal, and we don't want sparks!"
"You forgot the {x}.":
  - "Oops, don't forget about the {x}!"
  - "Oh, hang on, we skipped the {x}."
  - "You're doing great, but the {x} slipped your mind!"
"You missed the other {x}.":
  - "Ooh, there's one more {x} hiding back there!"
  - "Nice, that's one, but we missed the other {x}."
  - "Oh, sneaky, there's a second {x} too!"
"The {x} is not part of the chore.":
  - "Oh, no need to bother with the {x} today!"
  - "Love the enthusiasm, but the {x} isn't on our list."
  - "Ah, the {x} actually has nothing to do with this job."
"The {x} does not go {prep} the {place}.":
  - "Oops, the {x} doesn't actually live {prep} the {place}!"
  - "Good try, but the {place} isn't home for the {x}."
  - "Ah, hmm, we don't want the {x} {prep} the {place}."
"The {x} is back {state}.":
  - "Whoops, the {x} is {state} again!"
  - "Oh, ha, looks like the {x} got flipped back {state}."
  - "Ah, we've gone and turned the {x} {state} again."
"The {x} is still open.":
  - "Oops, the {x} is still wide open!"
  - "Oh, just a little thing, we left the {x} open."
  - "Hey, before you dash off, the {x} never got shut."
"There is nothing to do in this room.":
  - "Oh, we're all good in this room, nothing to do!"
  - "Ha, nice detour, but there's no work for us in here."
  - "Good news, this room doesn't need a thing."
"{page} is the wrong page.":
  - "Oops, {page} isn't quite where we want to be!"
  - "Ah, we've wandered into {page}, easy mistake."
  - "Hmm, no luck in {page}, it's on another page!"
"You changed {wrong} instead of {right}.":
  - "Oops, you got {wrong} there, and we wanted {right}!"
  - "Ah, so close, that was {wrong:lower}, not {right:lower}."
  - "Easy mix-up! We were after {right}, but {wrong} got changed."
"You changed {x} by mistake.":
  - "Whoops, you bumped {x} there!"
  - "Oh, {x:lower} got changed by accident, no biggie."
  - "Ah, we didn't mean to touch {x}, but it's an easy fix!"
"You confirmed {x} by mistake.":
  - "Oh dear, you've just okayed {x} by accident."
  - "Uh-oh, {x} went through, and we didn't want that!"
  - "Ah, we said yes to {x:lower} by mistake, but it happens."
"Confirming {x} would be a mistake.":
  - "Whoa, hold on, we really don't want {x}!"
  - "Ooh, careful now, please don't say yes to {x}."
  - "Eek, let's not go through with {x:lower}!"
"{x} should be {right}, not {wrong}.":
  - "Almost! {x} is on {wrong}, and we want {right}."
  - "Oops, that's {wrong}, but {x} should really be {right}."
  - "Ooh, so close, we need {right} for {x:lower}, not {wrong}!"
"{x} has the wrong text.":
  - "Oops, looks like a little typo in {x}!"
  - "Hmm, the text in {x} isn't quite right, no worries."
  - "Ah, nearly, but {x:lower} doesn't say what we want."
"{n} so far.":
  - "Let's see, that's {n:words} so far!"
  - "You're up to {n} already, nice going!"
  - "Oh, I make it {n:words} at this point."
"First you picked up the {x}.":
  - "Oh, you kicked things off with the {x}!"
  - "Let's see, the very first thing was the {x}."
  - "Good question! You went for the {x} first."
"Last you picked up the {x}.":
  - "Oh, your latest grab was the {x}!"
  - "Let's see, the last thing you had was the {x}."
  - "Sure thing, that'd be the {x}, most recently."
"First you opened {x}.":
  - "Oh, you started off in {x}!"
  - "Let's see, your very first stop was {x}."
  - "Good question! You popped into {x:lower} first."
"Last you opened {x}.":
  - "Oh, your latest stop was {x}!"
  - "Let's see, the last page you popped into was {x}."
  - "Sure thing, that'd be {x:lower}, most recently."
"You picked up the {x} {n} seconds ago.":
  - "Oh, you grabbed the {x} just {n} seconds ago!"
  - "Let's see, it's been, um, {n:words} seconds since you got the {x}."
  - "Sure! You took the {x} about {n} seconds back."
"You opened {x} {n} seconds ago.":
  - "Oh, you popped into {x} just {n} seconds ago!"
  - "Let's see, it's been, um, {n:words} seconds since you opened {x}."
  - "Sure! You opened {x:lower} about {n} seconds back."
"You carried the {x} for {n} seconds.":
  - "Oh, you lugged the {x} around for {n} seconds!"
  - "Let's see, you had the {x} for a good {n:words} seconds."
  - "Sure, that was about {n} seconds of carrying the {x}!"
"Chopping takes {n} seconds.":
  - "Oh, chopping's quick, just {n} seconds!"
  - "About {n:words} seconds of chopping and you're all set."
  - "Good question! It's, like, {n} seconds a chop."
"The {cooker} takes {n} seconds.":
  - "Oh, just {n} seconds in the {cooker}, not long at all!"
  - "Give the {cooker} about {n:words} seconds and you're golden."
  - "Well, the {cooker} does its thing in {n} seconds."
"About {n} seconds.":
  - "Oh, I'd say {n} seconds or so!"
  - "Let's see, about {n:words} seconds, give or take."
  - "Not too long, just around {n} seconds!"
"No, you have not done that yet.":
  - "Nope, not yet, but no rush!"
  - "Ah, not just yet, we haven't gotten to that."
  - "Hmm, no, you haven't, but that's okay!"
"Yes, you {did}.":
  - "Yep, you {did}, nice work!"
  - "Oh, absolutely, you {did}!"
  - "You sure did! You {did} already."
"The {x} {is} done.":
  - "Ding! The {x} {is} all done!"
  - "Hey, good news, the {x} {is} ready!"
  - "Ooh, there we go, the {x} just finished."
"The {x} has finished.":
  - "Yay, the {x} is all wrapped up!"
  - "Hey, good news, your {x} just finished!"
  - "Okay, there we go, the {x} is done."
"Take a plate from the rack.":
  - "Okay, let's grab a plate from the rack!"
  - "Go ahead and snag yourself a plate off the rack."
  - "Alright, time for a plate, they're over on the rack."
"Take {a} {x} from the crate.":
  - "Okay, let's grab {a} {x} from the crate!"
  - "Now just pop over to the crate for {a} {x}."
  - "Alright, go ahead and snag {a} {x} out of the crate."
"Pick up the {x} from {place}.":
  - "Okay, let's grab the {x} from {place}!"
  - "Now just swing by {place} and get the {x}."
  - "Alright, go ahead and fetch the {x} from {place}, you've got this."
"Pick up the {x}.":
  - "Okay, let's grab the {x}!"
  - "Now just pick up the {x} for me."
  - "Alright, go get the {x}, you're doing great."
"Scoop the {x} from {place}.":
  - "Okay, let's scoop the {x} out of {place}!"
  - "Lovely, now just slide the {x} from {place} onto your plate."
  - "Alright, take your plate over to {place} and scoop up the {x}."
"Put the {x} on a free counter.":
  - "Okay, just pop the {x} down on any free counter."
  - "Let's park the {x} on an empty counter for a sec."
  - "Alright, find a clear counter and plop the {x} there!"
"Put the {x} on {place}.":
  - "Great, now just pop the {x} on {place}!"
  - "Okay, let's get the {x} onto {place}."
  - "Alright, the {x} can go right on {place}, nice and easy."
"Put the {x} in {place}.":
  - "Great, now just pop the {x} in {place}!"
  - "Okay, let's get the {x} into {place}."
  - "Alright, the {x} can go straight in {place}, easy peasy."
"Chop the {x} on {place}.":
  - "Okay, let's give the {x} a good chop on {place}!"
  - "Alright, chef, slice up the {x} on {place}."
  - "Now for the fun bit, chopping the {x} on {place}!"
"Throw the {x} in the bin.":
  - "No worries, just toss the {x} in the bin!"
  - "Okay, let's chuck the {x} in the trash."
  - "Alright, into the bin with the {x}, no harm done."
"Serve the dish.":
  - "Beautiful, let's get that dish served!"
  - "Alright, order up, go ahead and serve it!"
  - "Looks delicious, now send it out!"
"Wait for the {x}.":
  - "Okay, now we just hang tight for the {x}."
  - "Let's give the {x} a moment, you're doing great!"
  - "Alright, little breather while we wait on the {x}."
"Wait.":
  - "Okay, just hang tight a sec!"
  - "Alright, sit tight, you're doing great."
  - "Let's take a little breather here."
"Turn on the {x}.":
  - "Okay, let's fire up the {x}!"
  - "Go ahead and turn the {x} on for me."
  - "Alright, time to get the {x} going!"
"Turn off the {x}.":
  - "Okay, let's shut the {x} off!"
  - "Go ahead and turn the {x} off for me."
  - "Alright, just kill the heat on the {x}."
"Switch on the {x}.":
  - "Okay, let's get the {x} switched on!"
  - "Now just flick the {x} on, easy."
  - "Alright, go ahead and start up the {x}!"
"Switch off the {x}.":
  - "Okay, let's get the {x} switched off!"
  - "Now just flick the {x} off, easy."
  - "Alright, go ahead and shut off the {x}!"
"Open the {x}.":
  - "Okay, let's open up the {x}!"
  - "Go ahead and pop the {x} open."
  - "Alright, just get the {x} open for me."
"Close the {x}.":
  - "Okay, let's close up the {x}!"
  - "Go ahead and shut the {x} for me."
  - "Alright, just give the {x} a little push shut."
"Look for the {x} on {place}.":
  - "Okay, let's have a peek on {place} for the {x}!"
  - "Hmm, go see if the {x} is sitting on {place}."
  - "Alright, have a little look for the {x} on {place}."
"Look for the {x} in {place}.":
  - "Okay, let's have a peek in {place} for the {x}!"
  - "Hmm, go see if the {x} is hiding in {place}."
  - "Alright, have a little rummage for the {x} in {place}."
"Go to {place}.":
  - "Okay, let's head over to {place}!"
  - "Alright, off to {place} we go."
  - "Now just wander on over to {place}."
"Say done.":
  - "And that's it, great job, just say done!"
  - "Woohoo, all finished, go ahead and say “done”!"
  - "Lovely work, now just tell me you're done."
"Select {x}.":
  - "Okay, go ahead and tap {x}!"
  - "Great, now let's pick {x}."
  - "Alright, just give {x:lower} a little tap."
"Tap {x}.":
  - "Okay, just hit {x}!"
  - "Go ahead and tap {x} there."
  - "Alright, give that {x} button a tap."
"Turn on {x}.":
  - "Okay, let's flip {x} on!"
  - "Go ahead and switch on {x:lower}, nice and easy."
  - "Great, now just toggle {x} on for me."
"Turn off {x}.":
  - "Okay, let's flip {x} off!"
  - "Go ahead and switch off {x:lower}, nice and easy."
  - "Great, now just toggle {x} off for me."
"Set {x} to {value}.":
  - "Okay, let's slide {x} to {value}!"
  - "Now just nudge {x:lower} over to {value}."
  - "Alright, go ahead and bring {x} to {value}, you've got this."
"Scroll {way} to {x}.":
  - "Okay, just scroll {way} a bit till you spot {x}!"
  - "Let's scoot {way} the page to {x}."
  - "Keep going {way}, you'll find {x:lower} in no time!"
"Go back to {page}.":
  - "Okay, let's hop back to {page}!"
  - "No problem, just head on back to {page}."
  - "Alright, back we go to {page:lower}."
"Type “{text}”.":
  - "Okay, go ahead and type “{text}”!"
  - "Now just pop in “{text}” for me."
  - "Alright, let's write {text} in there."
"Clear the text.":
  - "Okay, let's wipe that text out!"
  - "No worries, just clear what's in the box."
  - "Alright, go ahead and delete all that for a fresh start."
"Press Return.":
  - "Great, now just hit Return!"
  - "Okay, give that Return key a tap."
  - "Lovely, go ahead and press Enter."
