# An everyday American voice assistant.
"The order needs {a}, not {b}.":
  - "This order calls for {a}, not {b}."
  - "It looks like you have {b}, but the order needs {a}."
  - "Heads up, you'll need {a} instead of {b}."
"The order has no {x}.":
  - "This order doesn't include {x}."
  - "I don't see {x} on this order."
  - "You won't need the {x} for this one."
"You already have the {x}.":
  - "Looks like you already got the {x}."
  - "That's an extra. You grabbed the {x} earlier."
  - "You don't need any more {x}. You already have enough."
"The plate is spoiled.":
  - "This plate can't be used anymore."
  - "Uh-oh, that plate is ruined."
  - "Sorry, you'll have to start this plate over."
"The plate is missing the {x}.":
  - "This plate still needs the {x}."
  - "Hold on, you haven't added the {x}."
  - "I don't see the {x} on the plate."
"The {x} {is} not chopped yet.":
  - "The {x} still {is}n't chopped."
  - "You'll need to chop the {x} first."
  - "Hold on, you haven't cut up the {x} yet."
"The {x} {is} not cooked yet.":
  - "The {x} {is} still uncooked."
  - "You'll need to cook the {x} first."
  - "Hold on, the {x} {is}n't done cooking."
"The {a} must go before the {b}.":
  - "You'll need to add the {a} before the {b}."
  - "The {b} should go on after the {a}."
  - "Hold on, it's {a} first, then {b}."
"The {x} {is} about to smoke.":
  - "Heads up, the {x} {is} about to burn."
  - "The {x} will start smoking soon."
  - "Careful, the {x} {is} close to burning."
"The {x} {is} smoking.":
  - "The {x} {is} starting to burn."
  - "There's smoke coming from the {x}."
  - "Alert: the {x} {is} giving off smoke."
"The {cooker} with the {x} is still off.":
  - "The {cooker} with the {x} hasn't been turned on."
  - "It looks like the {x} can't cook because the {cooker} is off."
  - "You haven't started the {cooker} for the {x}."
"You have stopped.":
  - "It looks like you've paused."
  - "Are you still there?"
  - "I haven't seen any activity for a bit."
"The {x} is metal.":
  - "The {x} is metal, so it isn't microwave safe."
  - "Careful, a metal {x} can't go in the microwave."
  - "Heads up, that {x} is made of metal."
"You forgot the {x}.":
  - "Don't forget about the {x}."
  - "It looks like you skipped the {x}."
  - "Just a reminder, you still have the {x} to take care of."
"You missed the other {x}.":
  - "There's one more {x} left."
  - "It looks like you skipped the second {x}."
  - "You still have another {x} to get."
"The {x} is not part of the chore.":
  - "The {x} isn't on your to-do list."
  - "You don't need the {x} for this task."
  - "This chore doesn't involve the {x}."
"The {x} does not go {prep} the {place}.":
  - "The {x} doesn't belong {prep} the {place}."
  - "The {place} isn't the right spot for the {x}."
  - "Oops, that's not supposed to be {prep} the {place}."
"The {x} is back {state}.":
  - "The {x} got turned back {state}."
  - "It looks like the {x} is {state} again."
  - "Heads up, you just switched the {x} {state} again."
"The {x} is still open.":
  - "The {x} was left open."
  - "It looks like you didn't close the {x}."
  - "Just a reminder, the {x} isn't closed."
"There is nothing to do in this room.":
  - "You don't have any tasks in this room."
  - "Nothing in here needs your attention."
  - "There's nothing on your list for this room."
"{page} is the wrong page.":
  - "{page} isn't the page you need."
  - "You won't find that setting under {page}."
  - "It looks like you opened {page} by accident."
"You changed {wrong} instead of {right}.":
  - "It looks like you updated {wrong} rather than {right}."
  - "That was {wrong}. The setting you want is {right}."
  - "You meant to change {right}, but you changed {wrong}."
"You changed {x} by mistake.":
  - "You accidentally changed {x}."
  - "It looks like {x} got changed by accident."
  - "The {x} setting wasn't supposed to change."
"You confirmed {x} by mistake.":
  - "You accidentally approved {x}."
  - "It looks like {x} was confirmed in error."
  - "You weren't supposed to go ahead with {x}."
"Confirming {x} would be a mistake.":
  - "I don't recommend confirming {x}."
  - "Hold on, you don't want to go ahead with {x}."
  - "Careful, {x} isn't something you should approve."
"{x} should be {right}, not {wrong}.":
  - "{x} is set to {wrong}, but it needs to be {right}."
  - "You picked {wrong} for {x} instead of {right}."
  - "The correct setting for {x} is {right}, not {wrong}."
"{x} has the wrong text.":
  - "The text in {x} is incorrect."
  - "What you entered for {x} doesn't match."
  - "It looks like there's a typo in the {x} field."
"{n} so far.":
  - "Your total so far is {n}."
  - "You're up to {n:words}."
  - "I've counted {n} at this point."
"First you picked up the {x}.":
  - "The first item you picked up was the {x}."
  - "You started with the {x}."
  - "It looks like you grabbed the {x} first."
"Last you picked up the {x}.":
  - "The last item you picked up was the {x}."
  - "Your most recent item was the {x}."
  - "It looks like you grabbed the {x} last."
"First you opened {x}.":
  - "The first page you opened was {x}."
  - "You started with {x}."
  - "It looks like you visited {x} first."
"Last you opened {x}.":
  - "The last page you opened was {x}."
  - "Your most recent page was {x}."
  - "It looks like you visited {x} last."
"You picked up the {x} {n} seconds ago.":
  - "It's been {n} seconds since you picked up the {x}."
  - "You grabbed the {x} {n} seconds ago."
  - "It looks like you got the {x} {n:words} seconds ago."
"You opened {x} {n} seconds ago.":
  - "It's been {n} seconds since you opened {x}."
  - "You visited {x} {n} seconds ago."
  - "You pulled up {x} {n:words} seconds ago."
"You carried the {x} for {n} seconds.":
  - "You were holding the {x} for {n} seconds."
  - "You had the {x} for a total of {n} seconds."
  - "You spent {n:words} seconds carrying the {x}."
"Chopping takes {n} seconds.":
  - "The chopping time is {n} seconds."
  - "It takes {n:words} seconds to chop."
  - "Plan on {n} seconds for chopping."
"The {cooker} takes {n} seconds.":
  - "Cook time in the {cooker} is {n} seconds."
  - "That'll take {n:words} seconds in the {cooker}."
  - "Plan on {n} seconds for the {cooker}."
"About {n} seconds.":
  - "Approximately {n} seconds."
  - "It was around {n:words} seconds."
  - "That was right around {n} seconds."
"No, you have not done that yet.":
  - "No, not yet."
  - "It doesn't look like you've done that."
  - "No, I don't have a record of that."
"Yes, you {did}.":
  - "Yes, I can confirm you {did}."
  - "You sure did. You {did}."
  - "Yep, it looks like you {did}."
"The {x} {is} done.":
  - "Your {x} {is} ready."
  - "Just letting you know, the {x} {is} all done."
  - "Here's your reminder: the {x} {is} finished."
"The {x} has finished.":
  - "Your {x} is complete."
  - "The {x} just wrapped up."
  - "Just letting you know, the {x} is done."
"Take a plate from the rack.":
  - "Grab a plate from the dish rack."
  - "Go ahead and get a plate off the rack."
  - "Next, get a clean plate from the rack."
"Take {a} {x} from the crate.":
  - "Grab {a} {x} from the crate."
  - "Go ahead and get {a} {x} out of the crate."
  - "Next, you'll need {a} {x} from the crate."
"Pick up the {x} from {place}.":
  - "Grab the {x} from {place}."
  - "Go ahead and get the {x} from {place}."
  - "Next, take the {x} off of {place}."
"Pick up the {x}.":
  - "Grab the {x}."
  - "Go ahead and pick up the {x}."
  - "Next, go get the {x}."
"Scoop the {x} from {place}.":
  - "Scoop the {x} out of {place} onto your plate."
  - "Go ahead and plate the {x} from {place}."
  - "Next, transfer the {x} from {place} to your plate."
"Put the {x} on a free counter.":
  - "Set the {x} down on any open counter."
  - "Go ahead and place the {x} on an empty counter."
  - "Find an available countertop for the {x}."
"Put the {x} on {place}.":
  - "Set the {x} on {place}."
  - "Go ahead and place the {x} on {place}."
  - "Next, set the {x} down on {place}."
"Put the {x} in {place}.":
  - "Place the {x} in {place}."
  - "Go ahead and put the {x} into {place}."
  - "Next, the {x} should go in {place}."
"Chop the {x} on {place}.":
  - "Chop up the {x} on {place}."
  - "Go ahead and cut up the {x} on {place}."
  - "Next, use {place} to chop the {x}."
"Throw the {x} in the bin.":
  - "Toss the {x} in the trash."
  - "Go ahead and throw out the {x}."
  - "Put the {x} in the garbage can."
"Serve the dish.":
  - "Go ahead and serve the order."
  - "Your dish is ready to serve."
  - "Now send the order out."
"Wait for the {x}.":
  - "Hang tight for the {x}."
  - "Give the {x} a little more time."
  - "Please wait on the {x}."
"Wait.":
  - "Hang tight."
  - "Just a moment."
  - "Please stand by."
"Turn on the {x}.":
  - "Go ahead and turn the {x} on."
  - "Start up the {x}."
  - "Next, turn on the heat for the {x}."
"Turn off the {x}.":
  - "Go ahead and turn the {x} off."
  - "Shut off the {x}."
  - "Next, turn off the heat for the {x}."
"Switch on the {x}.":
  - "Power on the {x}."
  - "Go ahead and turn on the {x}."
  - "Next, start up the {x}."
"Switch off the {x}.":
  - "Power off the {x}."
  - "Go ahead and turn off the {x}."
  - "Next, shut the {x} off."
"Open the {x}.":
  - "Go ahead and open the {x}."
  - "Open up the {x}."
  - "Next, you'll want to open the {x}."
"Close the {x}.":
  - "Go ahead and close the {x}."
  - "Please shut the {x}."
  - "Make sure to close up the {x}."
"Look for the {x} on {place}.":
  - "Check on {place} for the {x}."
  - "You might find the {x} on {place}."
  - "Try looking on {place} for the {x}."
"Look for the {x} in {place}.":
  - "Check inside {place} for the {x}."
  - "You might find the {x} in {place}."
  - "Try looking in {place} for the {x}."
"Go to {place}.":
  - "Head to {place}."
  - "Make your way over to {place}."
  - "Your next stop is {place}."
"Say done.":
  - "Just say “done” to finish."
  - "You're all set, so say “done.”"
  - "To wrap up, say “done.”"
"Select {x}.":
  - "Choose {x}."
  - "Go ahead and select {x}."
  - "Next, tap the {x} option."
"Tap {x}.":
  - "Tap the {x} button."
  - "Go ahead and hit {x}."
  - "To continue, press {x}."
"Turn on {x}.":
  - "Toggle {x} on."
  - "Go ahead and enable {x}."
  - "Next, switch {x} to on."
"Turn off {x}.":
  - "Toggle {x} off."
  - "Go ahead and disable {x}."
  - "Next, switch {x} to off."
"Set {x} to {value}.":
  - "Adjust {x} to {value}."
  - "Drag the {x} slider to {value}."
  - "Go ahead and bring {x} to {value}."
"Scroll {way} to {x}.":
  - "Scroll {way} until you see {x}."
  - "Go ahead and scroll {way} to find {x}."
  - "You'll find {x} if you scroll {way}."
"Go back to {page}.":
  - "Return to {page}."
  - "Head back to the {page} screen."
  - "Tap the back arrow to get to {page}."
"Type “{text}”.":
  - "Enter “{text}”."
  - "Go ahead and type in “{text}”."
  - "In the text field, enter “{text}”."
"Clear the text.":
  - "Delete the current text."
  - "Go ahead and clear out the field."
  - "Erase what you've entered."
"Press Return.":
  - "Hit the Return key."
  - "Go ahead and tap Return."
  - "Tap Return on your keyboard."
