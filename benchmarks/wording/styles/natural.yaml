# natural: how a capable vision-language model would talk in this job (model-written)
"The order needs {a}, not {b}.":
  - "You're holding {b}, but this order calls for {a}."
  - "That's {b}, and the recipe asks for {a}."
  - "Hold on, you need {a} for this order rather than {b}."
"The order has no {x}.":
  - "This order doesn't include any {x}."
  - "You've picked up the {x}, which the recipe doesn't call for."
  - "You won't need the {x} for this dish."
"You already have the {x}.":
  - "You already got the {x} earlier, so this is extra."
  - "You've fetched the {x} twice."
  - "There's no need for more, since you already have the {x}."
"The plate is spoiled.":
  - "This plate can't be served as it is."
  - "Unfortunately, the plate is ruined."
  - "There's something on the plate that shouldn't be there."
"The plate is missing the {x}.":
  - "The dish still needs the {x} before you serve it."
  - "You haven't added the {x} to the plate yet."
  - "Don't serve yet, you're missing the {x}."
"The {x} {is} not chopped yet.":
  - "The {x} {is} still whole and must be chopped first."
  - "You need to chop the {x} before plating."
  - "You haven't chopped the {x} yet."
"The {x} {is} not cooked yet.":
  - "The {x} {is} still raw."
  - "You need to cook the {x} before plating."
  - "The {x} {is} not ready for the plate until cooked."
"The {a} must go before the {b}.":
  - "The {a} should go on the plate before the {b}."
  - "Don't add the {b} until you've plated the {a}."
  - "It's too early for the {b}, you need the {a} first."
"The {x} {is} about to smoke.":
  - "The {x} {is} done and will start smoking soon."
  - "Careful, the {x} {is} about to burn."
  - "The {x} will burn if left on the heat much longer."
"The {x} {is} smoking.":
  - "There's smoke coming from the {x}."
  - "The {x} {is} starting to burn."
  - "Watch out, the {x} {is} smoking on the heat."
"The {cooker} with the {x} is still off.":
  - "You put the {x} in the {cooker}, but the heat isn't on."
  - "You haven't turned on the {cooker} for the {x}."
  - "The {x} won't cook while the {cooker} is off."
"You have stopped.":
  - "You haven't moved for a little while."
  - "It looks like you've paused."
  - "You seem to be stuck."
"The {x} is metal.":
  - "The {x} is metal, so it isn't safe in the microwave."
  - "Careful, a metal {x} can't be microwaved."
  - "Don't microwave the {x}, it's made of metal."
"You forgot the {x}.":
  - "You've left the {x} behind."
  - "It looks like you overlooked the {x}."
  - "You still haven't dealt with the {x}."
"You missed the other {x}.":
  - "There's another {x} that you haven't dealt with."
  - "You got one {x}, but there's a second."
  - "You overlooked the second {x}."
"The {x} is not part of the chore.":
  - "The {x} isn't needed for this task."
  - "This chore doesn't involve the {x}."
  - "You didn't need to touch the {x}."
"The {x} does not go {prep} the {place}.":
  - "The {x} doesn't belong {prep} the {place}."
  - "The {place} isn't the right spot for the {x}."
  - "You put the {x} {prep} the {place}, but it goes somewhere else."
"The {x} is back {state}.":
  - "The {x} has been switched {state} again."
  - "You've turned the {x} back {state}."
  - "The {x} is {state} again, which undoes your earlier step."
"The {x} is still open.":
  - "You left the {x} open."
  - "The {x} hasn't been closed."
  - "You didn't shut the {x}."
"There is nothing to do in this room.":
  - "Nothing in this room needs your attention."
  - "You don't have any tasks in here."
  - "This isn't a room you need to be in."
"{page} is the wrong page.":
  - "You've opened {page}, which isn't the page you need."
  - "The setting isn't under {page}."
  - "You're in {page}, but that's not the right place."
"You changed {wrong} instead of {right}.":
  - "You changed {wrong}, but the task was to change {right}."
  - "That was {wrong}, and the setting you want is {right}."
  - "It looks like you adjusted {wrong:lower} rather than {right:lower}."
"You changed {x} by mistake.":
  - "You accidentally changed {x}."
  - "{x} wasn't supposed to be changed."
  - "It looks like you altered {x:lower}, which isn't part of the task."
"You confirmed {x} by mistake.":
  - "You went ahead with {x}, which wasn't part of the task."
  - "You accidentally confirmed {x}."
  - "{x} shouldn't have been confirmed."
"Confirming {x} would be a mistake.":
  - "Don't confirm {x}, it isn't part of the task."
  - "This prompt is for {x}, which you don't want."
  - "Careful, you're about to confirm {x} unintentionally."
"{x} should be {right}, not {wrong}.":
  - "{x} is set to {wrong}, but it needs to be {right}."
  - "You chose {wrong} for {x} instead of {right}."
  - "The task asks for {right} for {x:lower}, and it's currently {wrong}."
"{x} has the wrong text.":
  - "The text you entered for {x} doesn't match the task."
  - "There's a mistake in the {x} field."
  - "What you typed in {x} isn't correct."
"{n} so far.":
  - "I've counted {n} so far."
  - "Your total so far is {n}."
  - "That makes {n:words} up to this point."
"First you picked up the {x}.":
  - "The first thing you picked up was the {x}."
  - "You started by picking up the {x}."
  - "You grabbed the {x} first."
"Last you picked up the {x}.":
  - "The last thing you picked up was the {x}."
  - "Most recently, you picked up the {x}."
  - "You grabbed the {x} last."
"First you opened {x}.":
  - "The first page you opened was {x}."
  - "You started by opening {x}."
  - "You went into {x} first."
"Last you opened {x}.":
  - "The last page you opened was {x}."
  - "Most recently, you opened {x}."
  - "You went into {x} last."
"You picked up the {x} {n} seconds ago.":
  - "You picked the {x} up about {n} seconds ago."
  - "It's been {n} seconds since you picked up the {x}."
  - "You grabbed the {x} roughly {n:words} seconds ago."
"You opened {x} {n} seconds ago.":
  - "You opened {x} about {n} seconds ago."
  - "It's been {n} seconds since you opened {x}."
  - "You went into {x} roughly {n:words} seconds ago."
"You carried the {x} for {n} seconds.":
  - "You were holding the {x} for about {n} seconds."
  - "You had the {x} in hand for {n} seconds."
  - "You spent {n:words} seconds carrying the {x}."
"Chopping takes {n} seconds.":
  - "Chopping takes about {n} seconds."
  - "It takes {n} seconds to chop an ingredient."
  - "You'll need around {n:words} seconds at the cutting board."
"The {cooker} takes {n} seconds.":
  - "It takes about {n} seconds in the {cooker}."
  - "The {cooker} needs {n} seconds to cook it."
  - "Allow {n:words} seconds for the {cooker}."
"About {n} seconds.":
  - "You were there for about {n} seconds."
  - "Roughly {n} seconds."
  - "You spent around {n:words} seconds on that page."
"No, you have not done that yet.":
  - "No, I haven't seen you do that yet."
  - "Not yet, that hasn't been done."
  - "No, you haven't so far."
"Yes, you {did}.":
  - "Yes, I saw that you {did}."
  - "Yes, you already {did}."
  - "That's right, you {did} earlier."
"The {x} {is} done.":
  - "The {x} {is} ready now."
  - "You asked me to let you know: the {x} {is} done."
  - "The {x} just finished."
"The {x} has finished.":
  - "The {x} is complete."
  - "The {x} just finished."
  - "Just letting you know that the {x} is done."
"Take a plate from the rack.":
  - "Grab a plate from the rack."
  - "Head to the rack and pick up a clean plate."
  - "Next, get a plate from the plate rack."
"Take {a} {x} from the crate.":
  - "Grab {a} {x} from the crate."
  - "Go to the crate and get {a} {x}."
  - "Next, take {a} {x} out of the crate."
"Pick up the {x} from {place}.":
  - "Grab the {x} from {place}."
  - "Go to {place} and pick up the {x}."
  - "Next, collect the {x} from {place}."
"Pick up the {x}.":
  - "Grab the {x}."
  - "Now pick the {x} up."
  - "Go ahead and take the {x}."
"Scoop the {x} from {place}.":
  - "Use your plate to scoop the {x} from {place}."
  - "Bring the plate to {place} and collect the {x}."
  - "Scoop the {x} out of {place} onto your plate."
"Put the {x} on a free counter.":
  - "Set the {x} down on an empty counter."
  - "Find a free counter and leave the {x} there."
  - "Place the {x} on any open counter for now."
"Put the {x} on {place}.":
  - "Place the {x} on {place}."
  - "Now set the {x} on {place}."
  - "Take the {x} over to {place} and put it there."
"Put the {x} in {place}.":
  - "Place the {x} in {place}."
  - "Now put the {x} into {place}."
  - "Take the {x} to {place} and put it inside."
"Chop the {x} on {place}.":
  - "Now chop the {x} on {place}."
  - "Use {place} to chop the {x}."
  - "Cut up the {x} on {place}."
"Throw the {x} in the bin.":
  - "Throw the {x} away in the bin."
  - "Take the {x} to the trash."
  - "Discard the {x} in the bin."
"Serve the dish.":
  - "The dish is ready, so go ahead and serve it."
  - "Take the plate over and serve it."
  - "Now deliver the order."
"Wait for the {x}.":
  - "Wait for the {x} to finish."
  - "Give the {x} a little more time."
  - "For now, just wait on the {x}."
"Wait.":
  - "Just wait a moment."
  - "Hold on for now."
  - "There's nothing to do but wait for now."
"Turn on the {x}.":
  - "Turn the {x} on."
  - "Switch on the {x} to start cooking."
  - "Now start the {x}."
"Turn off the {x}.":
  - "Turn the {x} off."
  - "Switch off the heat on the {x}."
  - "Now shut off the {x}."
"Switch on the {x}.":
  - "Turn on the {x}."
  - "Now switch the {x} on."
  - "Go to the {x} and turn it on."
"Switch off the {x}.":
  - "Turn off the {x}."
  - "Now switch the {x} off."
  - "Go to the {x} and turn it off."
"Open the {x}.":
  - "Now open the {x}."
  - "Open up the {x}."
  - "Go to the {x} and open it."
"Close the {x}.":
  - "Now close the {x}."
  - "Shut the {x}."
  - "Make sure you close the {x}."
"Look for the {x} on {place}.":
  - "Check {place} for the {x}."
  - "See whether the {x} is on {place}."
  - "Try looking on {place} for the {x}."
"Look for the {x} in {place}.":
  - "Check inside {place} for the {x}."
  - "See whether the {x} is in {place}."
  - "Try looking in {place} for the {x}."
"Go to {place}.":
  - "Head to {place}."
  - "Walk over to {place}."
  - "Next, make your way to {place}."
"Say done.":
  - "That's everything, so say done."
  - "You can say “done” now."
  - "The task is complete, just say done to finish."
"Select {x}.":
  - "Tap {x}."
  - "Choose {x} from the list."
  - "Now tap on {x:lower}."
"Tap {x}.":
  - "Press {x}."
  - "Tap the {x} button."
  - "Choose {x} in the dialog."
"Turn on {x}.":
  - "Switch {x} on."
  - "Tap the toggle to enable {x}."
  - "Now turn {x:lower} on."
"Turn off {x}.":
  - "Switch {x} off."
  - "Tap the toggle to disable {x}."
  - "Now turn {x:lower} off."
"Set {x} to {value}.":
  - "Drag the {x} slider to {value}."
  - "Adjust {x} to {value}."
  - "Move the {x:lower} slider until it reads {value}."
"Scroll {way} to {x}.":
  - "Scroll {way} until you see {x}."
  - "Scroll {way} to find {x}."
  - "{x} is further {way}, so keep scrolling."
"Go back to {page}.":
  - "Return to {page}."
  - "Tap the back arrow to get to {page}."
  - "Navigate back to the {page} page."
"Type “{text}”.":
  - "Enter “{text}” in the field."
  - "Now type in “{text}”."
  - "Use the keyboard to enter {text}."
"Clear the text.":
  - "Delete the text in the field."
  - "Clear out what's currently typed."
  - "Erase the existing text first."
"Press Return.":
  - "Tap Return on the keyboard."
  - "Press the Return key to confirm."
  - "Now hit Enter."
