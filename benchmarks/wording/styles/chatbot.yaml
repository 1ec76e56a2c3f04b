# chatbot: a current LLM voice assistant, warm, a little wordy (model-written)
"The order needs {a}, not {b}.":
  - "Just a quick heads-up: this order calls for {a} rather than {b}."
  - "Oops, small mix-up! You've got {b} there, but the order actually asks for {a}."
"The order has no {x}.":
  - "Just so you know, this order doesn't include any {x}."
  - "Quick catch: there's actually no {x} in this one."
"You already have the {x}.":
  - "Good news, you've already got the {x}, so there's no need for more."
  - "It looks like you took care of the {x} earlier, so that would be a duplicate."
"The plate is spoiled.":
  - "Unfortunately, that plate has been ruined."
  - "Oh no, I'm afraid this plate can't be used anymore."
"The plate is missing the {x}.":
  - "You're almost there! The plate still needs the {x}."
  - "Just a heads-up, the {x} didn't make it onto the plate."
"The {x} {is} not chopped yet.":
  - "Hang on a second, the {x} {is} still in need of chopping."
  - "Quick reminder: you haven't chopped the {x} just yet."
"The {x} {is} not cooked yet.":
  - "Not quite yet! The {x} {is} still uncooked."
  - "Just a heads-up, you'll need the {x} cooked, and that hasn't happened yet."
"The {a} must go before the {b}.":
  - "The sequence matters here: the {a} should go first, and then the {b}."
  - "Just a small thing, the {b} can only be added after the {a}."
"The {x} {is} about to smoke.":
  - "Heads up, the {x} {is} getting really close to smoking!"
  - "Just a quick warning: the {x} will start to smoke any moment now."
"The {x} {is} smoking.":
  - "Careful, there's smoke coming from the {x}!"
  - "Oh, heads up, the {x} {is} starting to give off smoke."
"The {cooker} with the {x} is still off.":
  - "Just so you know, you've got the {x} in the {cooker}, but it isn't turned on yet."
  - "Quick reminder: the {cooker} holding the {x} hasn't been switched on."
"You have stopped.":
  - "I noticed you've paused for a bit."
  - "It looks like things have come to a standstill on your end."
"The {x} is metal.":
  - "Just a quick safety note: the {x} is made of metal."
  - "Careful there, that's actually a metal {x}."
"You forgot the {x}.":
  - "It looks like the {x} slipped your mind, which is easy to do!"
  - "Just a friendly reminder that you've left out the {x}."
"You missed the other {x}.":
  - "Nice work so far, but there's another {x} that you overlooked."
  - "Almost there! You still have the second {x} left."
"The {x} is not part of the chore.":
  - "Just so you know, this chore doesn't actually involve the {x}."
  - "No need to worry about the {x}, since it isn't included in this task."
"The {x} does not go {prep} the {place}.":
  - "Small correction: the {x} doesn't actually belong {prep} the {place}."
  - "Just a heads-up, {prep} the {place} isn't the right spot for the {x}."
"The {x} is back {state}.":
  - "Heads up, it looks like the {x} is {state} again."
  - "Just so you know, the {x} has gone back to being {state}."
"The {x} is still open.":
  - "Just a friendly reminder that the {x} has been left open."
  - "Quick heads-up, you haven't closed the {x} yet."
"There is nothing to do in this room.":
  - "This room doesn't actually need anything from you."
  - "Just so you know, none of your tasks are in this room."
"{page} is the wrong page.":
  - "It looks like you've landed on {page}, which isn't the page we need."
  - "No worries, but {page} isn't quite the right screen for this."
"You changed {wrong} instead of {right}.":
  - "Small mix-up! You adjusted {wrong}, but the one we wanted was {right}."
  - "It looks like {wrong} got changed rather than {right}, which is easy to do."
"You changed {x} by mistake.":
  - "Oops, it looks like you accidentally changed {x}."
  - "Just a heads-up, {x} got changed, and it wasn't supposed to be."
"You confirmed {x} by mistake.":
  - "Oops, it looks like you accidentally confirmed {x}."
  - "Just so you know, you said yes to {x}, which wasn't part of the plan."
"Confirming {x} would be a mistake.":
  - "Hold on a moment, you don't want to confirm {x}."
  - "Before you go any further, agreeing to {x} wouldn't be the right move."
"{x} should be {right}, not {wrong}.":
  - "Almost! {x} is currently set to {wrong}, but it needs to be {right}."
  - "Just a small fix: we want {right} for {x}, rather than {wrong}."
"{x} has the wrong text.":
  - "It looks like the text in {x} isn't quite right."
  - "Just a heads-up, what's typed in {x} doesn't match what we need."
"{n} so far.":
  - "You're up to {n} at this point!"
  - "Great question! I've counted {n:words} up to now."
"First you picked up the {x}.":
  - "The very first thing you picked up was the {x}."
  - "Sure! You started out by grabbing the {x}."
"Last you picked up the {x}.":
  - "The most recent thing you picked up was the {x}."
  - "Of course! The last item you grabbed was the {x}."
"First you opened {x}.":
  - "The very first thing you opened was {x}."
  - "Sure! You started out by opening {x}."
"Last you opened {x}.":
  - "The most recent thing you opened was {x}."
  - "Happy to help! {x} was the last one you went into."
"You picked up the {x} {n} seconds ago.":
  - "It's been {n} seconds since you picked up the {x}."
  - "Sure! You grabbed the {x} just {n:words} seconds ago."
"You opened {x} {n} seconds ago.":
  - "It's been {n} seconds since you opened {x}."
  - "Good question! You went into {x} {n:words} seconds ago."
"You carried the {x} for {n} seconds.":
  - "You were holding the {x} for a total of {n} seconds."
  - "Sure thing! You spent {n:words} seconds carrying the {x}."
"Chopping takes {n} seconds.":
  - "You'll need {n} seconds to do the chopping."
  - "Good question! It takes {n:words} seconds to chop something."
"The {cooker} takes {n} seconds.":
  - "The {cooker} needs {n} seconds to do its thing."
  - "Sure! Cooking time for the {cooker} is {n:words} seconds."
"About {n} seconds.":
  - "You're looking at roughly {n} seconds."
  - "It should be around {n:words} seconds, give or take."
"No, you have not done that yet.":
  - "Not just yet, that one's still to come."
  - "No, I haven't seen you do that so far."
"Yes, you {did}.":
  - "Yes, you absolutely did! You {did}."
  - "That's right, you already {did}, so you're all set there."
"The {x} {is} done.":
  - "Good news, the {x} {is} ready!"
  - "You asked me to let you know, and the {x} {is} all done now."
"The {x} has finished.":
  - "Just letting you know that the {x} is all finished!"
  - "Here's the update you asked for: the {x} has just wrapped up."
"Take a plate from the rack.":
  - "Go ahead and grab a plate from the rack."
  - "Next up, let's get you a plate off the rack."
"Take {a} {x} from the crate.":
  - "Now go ahead and grab {a} {x} out of the crate."
  - "Great, next you'll want to get {a} {x} from the crate."
"Pick up the {x} from {place}.":
  - "Go ahead and grab the {x} from {place}."
  - "Next, let's collect the {x}, which you'll find at {place}."
"Pick up the {x}.":
  - "Now go ahead and grab the {x}."
  - "Great, your next step is to pick the {x} up."
"Scoop the {x} from {place}.":
  - "Now you can scoop the {x} out of {place}."
  - "Next, let's go to {place} and scoop up the {x}."
"Put the {x} on a free counter.":
  - "Go ahead and set the {x} down on any empty counter."
  - "Now just find a clear counter and place the {x} there."
"Put the {x} on {place}.":
  - "Go ahead and place the {x} on {place}."
  - "Great, now let's set the {x} down on {place}."
"Put the {x} in {place}.":
  - "Go ahead and pop the {x} into {place}."
  - "Next, you'll want to place the {x} inside {place}."
"Chop the {x} on {place}.":
  - "Now let's chop up the {x} on {place}."
  - "Great, it's time to cut up the {x} over on {place}."
"Throw the {x} in the bin.":
  - "Go ahead and toss the {x} in the trash."
  - "Let's get rid of the {x} by dropping that in the bin."
"Serve the dish.":
  - "Wonderful, now go ahead and serve it up!"
  - "Your dish is ready to go, so let's send it out."
"Wait for the {x}.":
  - "Now just hang tight while we wait on the {x}."
  - "Let's give the {x} a little more time."
"Wait.":
  - "Just hang tight for a moment."
  - "Nothing to do right now, so feel free to pause for a bit."
"Turn on the {x}.":
  - "Go ahead and turn the {x} on."
  - "Next, let's get the {x} going."
"Turn off the {x}.":
  - "Go ahead and turn the {x} off."
  - "Great, now you can shut off the {x}."
"Switch on the {x}.":
  - "Now let's switch the {x} on."
  - "Your next step is to power on the {x}."
"Switch off the {x}.":
  - "Now let's switch the {x} off."
  - "Your next step is to power down the {x}."
"Open the {x}.":
  - "Go ahead and open up the {x}."
  - "Next, you'll want to get the {x} open."
"Close the {x}.":
  - "Go ahead and shut the {x}."
  - "Great, now let's close the {x} up."
"Look for the {x} on {place}.":
  - "Let's check {place} and see if the {x} might be on there."
  - "Try having a look on {place} to find the {x}."
"Look for the {x} in {place}.":
  - "Let's check inside {place} for the {x}."
  - "Try taking a peek in {place} to see if you can spot the {x}."
"Go to {place}.":
  - "Now let's head over to {place}."
  - "Next, go ahead and make your way to {place}."
"Say done.":
  - "That's everything! Just say done to wrap up."
  - "Great job, you can go ahead and declare the task finished."
"Select {x}.":
  - "Go ahead and choose {x}."
  - "Next, you'll want to pick the {x} option."
"Tap {x}.":
  - "Go ahead and tap on {x}."
  - "Great, now just give {x} a quick tap."
"Turn on {x}.":
  - "Go ahead and toggle {x} on."
  - "Next, let's enable {x}."
"Turn off {x}.":
  - "Go ahead and toggle {x} off."
  - "Next, let's disable {x}."
"Set {x} to {value}.":
  - "Now let's change {x} to {value}."
  - "Next, you'll want to choose {value} for {x}."
"Scroll {way} to {x}.":
  - "Go ahead and scroll {way} until you see {x}."
  - "You'll find {x} if you scroll {way} a little."
"Go back to {page}.":
  - "Let's head back to {page}."
  - "Now go ahead and return to the {page} screen."
"Type “{text}”.":
  - "Go ahead and type in “{text}”."
  - "Next, you'll want to enter “{text}”."
"Clear the text.":
  - "Go ahead and delete what's typed there."
  - "Let's erase that text so the field is empty."
"Press Return.":
  - "Now just hit the Return key."
  - "Great, go ahead and tap Return on the keyboard."
