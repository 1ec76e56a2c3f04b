# terse: telegraphic, articles and some verbs dropped (model-written)
"The order needs {a}, not {b}.":
  - "Need {a}, not {b}."
  - "Not {b}. Order says {a}."
  - "Wrong item: {b}. Needs {a}."
"The order has no {x}.":
  - "No {x} in order."
  - "{x} not needed."
  - "Skip {x}, not ordered."
"You already have the {x}.":
  - "Already have {x}."
  - "Duplicate {x}."
  - "Extra {x}, got one already."
"The plate is spoiled.":
  - "Plate ruined."
  - "Bad plate."
  - "Plate no good."
"The plate is missing the {x}.":
  - "Plate missing {x}."
  - "No {x} on plate."
  - "Dish incomplete, needs {x}."
"The {x} {is} not chopped yet.":
  - "{x} not chopped."
  - "{x} still whole."
  - "Unchopped {x}, can't plate."
"The {x} {is} not cooked yet.":
  - "{x} still raw."
  - "{x} not cooked."
  - "Uncooked {x}, can't plate."
"The {a} must go before the {b}.":
  - "{a} before {b}."
  - "{a} first, then {b}."
  - "No {b} yet. Needs {a} first."
"The {x} {is} about to smoke.":
  - "{x} about to smoke."
  - "{x} nearly burning."
  - "Smoke soon: {x}."
"The {x} {is} smoking.":
  - "{x} smoking!"
  - "Smoke from {x}."
  - "{x} burning!"
"The {cooker} with the {x} is still off.":
  - "{cooker} with {x} still off."
  - "{cooker} off, {x} not cooking."
  - "No heat in {cooker} for {x}."
"You have stopped.":
  - "Stalled."
  - "Not moving."
  - "Standing idle."
"The {x} is metal.":
  - "{x} is metal!"
  - "Metal {x}, no microwave."
  - "Careful: {x}, metal."
"You forgot the {x}.":
  - "Forgot {x}."
  - "{x} left behind."
  - "{x} still to do."
"You missed the other {x}.":
  - "Missed other {x}."
  - "One more {x} left."
  - "Second {x} remaining."
"The {x} is not part of the chore.":
  - "{x} not in chore."
  - "{x} not needed."
  - "{x}: off task."
"The {x} does not go {prep} the {place}.":
  - "{x} not for {place}."
  - "{place} wrong spot for {x}."
  - "{x} misplaced {prep} {place}."
"The {x} is back {state}.":
  - "{x} back {state}."
  - "{x} {state} again."
  - "{x} flipped back {state}."
"The {x} is still open.":
  - "{x} still open."
  - "{x} left open."
  - "{x} not shut."
"There is nothing to do in this room.":
  - "Nothing here."
  - "Wrong room."
  - "No tasks this room."
"{page} is the wrong page.":
  - "Wrong page: {page}."
  - "Not in {page}."
  - "{page}, wrong screen."
"You changed {wrong} instead of {right}.":
  - "Changed {wrong}, not {right}."
  - "Wrong setting: {wrong}. Wanted {right}."
  - "{wrong} changed, meant {right}."
"You changed {x} by mistake.":
  - "{x} changed by mistake."
  - "Accidental change: {x}."
  - "Shouldn't have touched {x}."
"You confirmed {x} by mistake.":
  - "{x} confirmed by mistake."
  - "Wrongly confirmed {x}."
  - "{x} went through, unintended."
"Confirming {x} would be a mistake.":
  - "Don't confirm {x}."
  - "{x}: do not accept."
  - "Stop, no {x}."
"{x} should be {right}, not {wrong}.":
  - "{x}: {right}, not {wrong}."
  - "{x} at {wrong}, needs {right}."
  - "Not {wrong}. Need {x} {right}."
"{x} has the wrong text.":
  - "Wrong text in {x}."
  - "{x} mistyped."
  - "Typo: {x}."
"{n} so far.":
  - "{n}."
  - "Count: {n}."
  - "{n:words} total."
"First you picked up the {x}.":
  - "{x} first."
  - "First pickup: {x}."
  - "Started with {x}."
"Last you picked up the {x}.":
  - "{x} last."
  - "Last pickup: {x}."
  - "Most recent: {x}."
"First you opened {x}.":
  - "{x} first."
  - "First page: {x}."
  - "Started in {x}."
"Last you opened {x}.":
  - "{x} last."
  - "Last page: {x}."
  - "Most recent: {x}."
"You picked up the {x} {n} seconds ago.":
  - "{x}, {n} seconds ago."
  - "{x}: {n}s ago."
  - "Picked up {x} {n} sec back."
"You opened {x} {n} seconds ago.":
  - "{x}, {n} seconds ago."
  - "{x}: {n}s ago."
  - "Opened {x} {n} sec back."
"You carried the {x} for {n} seconds.":
  - "{x}, {n} seconds."
  - "Carried {x} {n} sec."
  - "{x} held {n}s."
"Chopping takes {n} seconds.":
  - "{n} seconds."
  - "Chopping: {n}s."
  - "{n:words} sec per chop."
"The {cooker} takes {n} seconds.":
  - "{cooker}, {n} seconds."
  - "{cooker}: {n}s."
  - "{n:words} sec in {cooker}."
"About {n} seconds.":
  - "Roughly {n}s."
  - "{n} seconds, approx."
  - "About {n:words} sec."
"No, you have not done that yet.":
  - "Not yet."
  - "No, not done."
  - "Negative."
"Yes, you {did}.":
  - "Yes, {did}."
  - "Yep, already {did}."
  - "Confirmed: {did}."
"The {x} {is} done.":
  - "{x} done."
  - "{x} ready."
  - "{x} finished."
"The {x} has finished.":
  - "{x} finished."
  - "{x} complete."
  - "{x} done."
"Take a plate from the rack.":
  - "Plate from rack."
  - "Grab plate, rack."
  - "Get plate off rack."
"Take {a} {x} from the crate.":
  - "{x} from crate."
  - "Grab {x}, crate."
  - "Get {x} from crate."
"Pick up the {x} from {place}.":
  - "Grab {x} from {place}."
  - "{x} from {place}."
  - "Get {x}, {place}."
"Pick up the {x}.":
  - "Grab {x}."
  - "Pick up {x}."
  - "Take {x}."
"Scoop the {x} from {place}.":
  - "Scoop {x} from {place}."
  - "{x} from {place} onto plate."
  - "Scoop {x}, {place}."
"Put the {x} on a free counter.":
  - "{x} on free counter."
  - "Drop {x}, any empty counter."
  - "Set {x} down, free counter."
"Put the {x} on {place}.":
  - "{x} on {place}."
  - "Put {x} on {place}."
  - "{x} onto {place}."
"Put the {x} in {place}.":
  - "{x} in {place}."
  - "Put {x} in {place}."
  - "{x} into {place}."
"Chop the {x} on {place}.":
  - "Chop {x} on {place}."
  - "Chop {x}, {place}."
  - "Cut {x} at {place}."
"Throw the {x} in the bin.":
  - "Bin {x}."
  - "{x} in bin."
  - "Trash {x}."
"Serve the dish.":
  - "Serve."
  - "Serve dish."
  - "Deliver order."
"Wait for the {x}.":
  - "Wait for {x}."
  - "Await {x}."
  - "Hold for {x}."
"Wait.":
  - "Hold."
  - "Stand by."
  - "Just wait."
"Turn on the {x}.":
  - "{x} on."
  - "Start {x}."
  - "Turn on {x}."
"Turn off the {x}.":
  - "{x} off."
  - "Stop {x}."
  - "Turn off {x}."
"Switch on the {x}.":
  - "{x} on."
  - "Switch on {x}."
  - "Power on {x}."
"Switch off the {x}.":
  - "{x} off."
  - "Switch off {x}."
  - "Power off {x}."
"Open the {x}.":
  - "Open {x}."
  - "{x}: open it."
  - "Open up {x}."
"Close the {x}.":
  - "Close {x}."
  - "Shut {x}."
  - "{x}: shut it."
"Look for the {x} on {place}.":
  - "Check {place} for {x}."
  - "Find {x} on {place}."
  - "{x}: try {place}."
"Look for the {x} in {place}.":
  - "Search {place} for {x}."
  - "Find {x} in {place}."
  - "{x}: check inside {place}."
"Go to {place}.":
  - "To {place}."
  - "Next stop: {place}."
  - "Head to {place}."
"Say done.":
  - "Say done."
  - "Finished. Say “done”."
  - "Call done."
"Select {x}.":
  - "{x} next."
  - "Pick {x}."
  - "Tap {x:lower}."
"Tap {x}.":
  - "Hit {x}."
  - "{x} button."
  - "Press {x}."
"Turn on {x}.":
  - "{x} on."
  - "Enable {x}."
  - "Toggle {x:lower} on."
"Turn off {x}.":
  - "{x} off."
  - "Disable {x}."
  - "Toggle {x:lower} off."
"Set {x} to {value}.":
  - "{x} to {value}."
  - "{x}: {value}."
  - "Slide {x:lower} {value}."
"Scroll {way} to {x}.":
  - "{way} to {x}."
  - "Scroll {way}, {x}."
  - "{x}: further {way}."
"Go back to {page}.":
  - "Back to {page}."
  - "Return to {page}."
  - "Back, {page}."
"Type “{text}”.":
  - "Enter “{text}”."
  - "Type {text}."
  - "Input: “{text}”."
"Clear the text.":
  - "Clear text."
  - "Erase field."
  - "Delete entry."
"Press Return.":
  - "Return."
  - "Hit Enter."
  - "Return key."
