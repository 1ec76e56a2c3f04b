# blunt: short and blunt, articles often dropped (model-written)
"The order needs {a}, not {b}.":
  - "Not {b}. Needs {a}."
  - "Order says {a}, not {b}."
"The order has no {x}.":
  - "No {x} in this order."
  - "Nobody ordered {x}."
"You already have the {x}.":
  - "Already got {x}."
  - "Duplicate {x}."
"The plate is spoiled.":
  - "Plate's ruined."
  - "Plate's no good."
"The plate is missing the {x}.":
  - "No {x} on plate."
  - "Plate still needs {x}."
"The {x} {is} not chopped yet.":
  - "Haven't chopped {x}."
  - "Unchopped {x}."
"The {x} {is} not cooked yet.":
  - "Haven't cooked {x}."
  - "That {x} {is} still raw."
"The {a} must go before the {b}.":
  - "Wrong way round. First {a}, then {b}."
  - "No {b} until after {a}."
"The {x} {is} about to smoke.":
  - "Watch {x}. About to smoke."
  - "Nearly smoking, that {x}."
"The {x} {is} smoking.":
  - "Smoke from {x}."
  - "Your {x} {is} smoking!"
"The {cooker} with the {x} is still off.":
  - "Got {x} in, {cooker} not on."
  - "Never turned on {cooker} with {x}."
"You have stopped.":
  - "You've stalled."
  - "You're not moving."
"The {x} is metal.":
  - "Metal {x}."
  - "That {x}'s metal."
"You forgot the {x}.":
  - "Forgot {x}."
  - "You skipped {x}."
"You missed the other {x}.":
  - "Missed other {x}."
  - "One more {x} left."
"The {x} is not part of the chore.":
  - "Not the {x}. Not your job."
  - "Chore doesn't include {x}."
"The {x} does not go {prep} the {place}.":
  - "Wrong place. No {x} {prep} {place}."
  - "That {x} doesn't belong {prep} {place}."
"The {x} is back {state}.":
  - "That {x}'s {state} again."
  - "Back {state}, the {x}."
"The {x} is still open.":
  - "Left {x} open."
  - "Never shut {x}."
"There is nothing to do in this room.":
  - "Nothing to do here."
  - "Wrong room. No jobs here."
"{page} is the wrong page.":
  - "Not {page}. Wrong page."
  - "Wrong screen, {page}."
"You changed {wrong} instead of {right}.":
  - "Changed {wrong}. Wanted {right}."
  - "That was {wrong}, not {right}."
"You changed {x} by mistake.":
  - "Shouldn't have changed {x}."
  - "{x} changed. Mistake."
"You confirmed {x} by mistake.":
  - "Shouldn't have confirmed {x}."
  - "Confirmed {x}. Wrong."
"Confirming {x} would be a mistake.":
  - "Don't confirm {x}."
  - "Don't OK {x}. Bad move."
"{x} should be {right}, not {wrong}.":
  - "{x}: {right}, not {wrong}."
  - "{x} says {wrong}. Needs {right}."
"{x} has the wrong text.":
  - "Wrong text in {x}."
  - "{x} typed wrong."
"{n} so far.":
  - "{n} till now."
  - "Count's {n:words}."
"First you picked up the {x}.":
  - "First pickup: {x}."
  - "Grabbed {x} first."
"Last you picked up the {x}.":
  - "Last pickup: {x}."
  - "Grabbed {x} last."
"First you opened {x}.":
  - "Opened {x} first."
  - "Started with {x}."
"Last you opened {x}.":
  - "Opened {x} last."
  - "Latest opened: {x}."
"You picked up the {x} {n} seconds ago.":
  - "Grabbed {x} {n} seconds ago."
  - "{n} seconds since you took {x}."
"You opened {x} {n} seconds ago.":
  - "Opened {x} {n} seconds back."
  - "{n} seconds since opening {x}."
"You carried the {x} for {n} seconds.":
  - "Held {x} {n} seconds."
  - "{n} seconds carrying {x}."
"Chopping takes {n} seconds.":
  - "{n} seconds to chop."
  - "Chopping: {n:words} seconds."
"The {cooker} takes {n} seconds.":
  - "{n} seconds in {cooker}."
  - "Takes {n:words} seconds, {cooker}."
"About {n} seconds.":
  - "Roughly {n} seconds."
  - "{n} seconds or so."
"No, you have not done that yet.":
  - "Not yet."
  - "No. Haven't."
"Yes, you {did}.":
  - "Yes. Already {did}."
  - "Yep, {did}."
"The {x} {is} done.":
  - "Your {x} {is} ready."
  - "Done: {x}."
"The {x} has finished.":
  - "Finished: {x}."
  - "Your {x}'s done."
"Take a plate from the rack.":
  - "Get plate from rack."
  - "Plate. Off the rack."
"Take {a} {x} from the crate.":
  - "Grab {x} from crate."
  - "Crate. Get {a} {x}."
"Pick up the {x} from {place}.":
  - "Grab {x} from {place}."
  - "Get {x} off {place}."
"Pick up the {x}.":
  - "Grab {x}."
  - "Pick {x} up."
"Scoop the {x} from {place}.":
  - "Scoop {x} out of {place}."
  - "Scoop up {x}. From {place}."
"Put the {x} on a free counter.":
  - "Put {x} on empty counter."
  - "Drop {x}. Any free counter."
"Put the {x} on {place}.":
  - "Set {x} on {place}."
  - "Onto {place} with the {x}."
"Put the {x} in {place}.":
  - "Stick {x} in {place}."
  - "Now {x} into {place}."
"Chop the {x} on {place}.":
  - "Cut {x} on {place}."
  - "Chop {x}. Use {place}."
"Throw the {x} in the bin.":
  - "Bin {x}."
  - "Trash the {x}."
"Serve the dish.":
  - "Serve it."
  - "Send dish out."
"Wait for the {x}.":
  - "Wait on {x}."
  - "Hold for {x}."
"Wait.":
  - "Hold on."
  - "Stand by."
"Turn on the {x}.":
  - "Turn {x} on."
  - "Start {x}."
"Turn off the {x}.":
  - "Turn {x} off."
  - "Kill the {x}."
"Switch on the {x}.":
  - "Switch {x} on."
  - "Power on {x}."
"Switch off the {x}.":
  - "Switch {x} off."
  - "Shut off {x}."
"Open the {x}.":
  - "Open {x}."
  - "Get {x} open."
"Close the {x}.":
  - "Shut {x}."
  - "Close {x}. Now."
"Look for the {x} on {place}.":
  - "Check on {place} for {x}."
  - "Find {x}. Try on {place}."
"Look for the {x} in {place}.":
  - "Check in {place} for {x}."
  - "Search {place} for {x}."
"Go to {place}.":
  - "Head to {place}."
  - "Over to {place}."
"Say done.":
  - "Call it done."
  - "Declare finished."
"Select {x}.":
  - "Pick {x}."
  - "Choose {x}."
"Tap {x}.":
  - "Hit {x}."
  - "Press {x}."
"Turn on {x}.":
  - "{x} on."
  - "Enable {x}."
"Turn off {x}.":
  - "{x} off."
  - "Disable {x}."
"Set {x} to {value}.":
  - "{x} to {value}."
  - "Make {x} {value}."
"Scroll {way} to {x}.":
  - "Go {way} to {x}."
  - "Scroll {way}. Find {x}."
"Go back to {page}.":
  - "Back to {page}."
  - "Return to {page}."
"Type “{text}”.":
  - "Enter “{text}”."
  - "Put in “{text}”."
"Clear the text.":
  - "Delete text."
  - "Wipe field."
"Press Return.":
  - "Hit Return."
  - "Return key."
