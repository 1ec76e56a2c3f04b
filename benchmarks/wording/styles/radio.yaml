# radio: Clipped, like air-traffic control or a head chef on the pass.
"The order needs {a}, not {b}.":
  - "Negative on {b}. Ticket says {a}."
  - "Wrong item. Need {a}, you have {b}."
  - "Correction: {a}, not {b}."
"The order has no {x}.":
  - "No {x} on this ticket."
  - "Negative {x}. Not ordered."
  - "That's not on the check."
"You already have the {x}.":
  - "Duplicate {x}."
  - "Already got {x}. That's two."
  - "Second {x} not required."
"The plate is spoiled.":
  - "Plate's dead."
  - "Plate contaminated."
  - "That plate's a write-off."
"The plate is missing the {x}.":
  - "Plate's short. No {x}."
  - "Hold service. Missing {x}."
  - "Incomplete plate, {x} outstanding."
"The {x} {is} not chopped yet.":
  - "Unchopped {x}."
  - "Negative, {x} still whole."
  - "No knife work on that {x}."
"The {x} {is} not cooked yet.":
  - "Raw {x}!"
  - "Stop, {x} uncooked."
  - "Negative, {x} not cooked."
"The {a} must go before the {b}.":
  - "Sequence: {a} first, then {b}."
  - "Out of order. {a} before {b}."
  - "Too early on {b}. {a} first."
"The {x} {is} about to smoke.":
  - "Caution, {x} about to smoke."
  - "Seconds from burning, that {x}."
  - "Smoke imminent on {x}."
"The {x} {is} smoking.":
  - "Smoke on the {x}!"
  - "Alert, {x} smoking."
  - "You're burning the {x}!"
"The {cooker} with the {x} is still off.":
  - "No heat on {x}, {cooker} off."
  - "Cold {cooker}. {x} not cooking."
  - "Be advised, {cooker} with {x} still off."
"You have stopped.":
  - "You're idle."
  - "No movement your end."
  - "You've stalled."
"The {x} is metal.":
  - "Caution, metal {x}."
  - "Metal. No {x} in microwave."
  - "Hazard: {x}, metal."
"You forgot the {x}.":
  - "Missed item: {x}."
  - "Still outstanding: {x}."
  - "You've left the {x}."
"You missed the other {x}.":
  - "Second {x} missed."
  - "One more {x} outstanding."
  - "Other {x} left behind."
"The {x} is not part of the chore.":
  - "Negative on {x}. Not tasked."
  - "Off task: {x}."
  - "That {x}, not on the list."
"The {x} does not go {prep} the {place}.":
  - "Wrong spot for {x}. Not the {place}."
  - "Negative, no {x} {prep} {place}."
  - "Misplaced: {x}, {prep} {place}."
"The {x} is back {state}.":
  - "Be advised, {x} back {state}."
  - "Switch reversed. {x} {state} again."
  - "Caution, {x} showing {state} again."
"The {x} is still open.":
  - "Caution, {x} still open."
  - "Left open: {x}."
  - "Be advised, {x} not shut."
"There is nothing to do in this room.":
  - "Wrong room."
  - "Nothing for you here."
  - "No tasks this room."
"{page} is the wrong page.":
  - "Wrong page: {page}."
  - "Negative on {page}."
  - "Off course. Not {page}."
"You changed {wrong} instead of {right}.":
  - "Wrong setting. Changed {wrong}, need {right}."
  - "You hit {wrong}. Target was {right}."
  - "Correction: {right}, not {wrong}."
"You changed {x} by mistake.":
  - "{x} changed in error."
  - "Unplanned change, {x}."
  - "You bumped {x}. Not tasked."
"You confirmed {x} by mistake.":
  - "{x} confirmed in error."
  - "Bad confirm on {x}."
  - "{x} went through. Not authorised."
"Confirming {x} would be a mistake.":
  - "Do not confirm {x}."
  - "Abort {x}."
  - "{x} is a no-go."
"{x} should be {right}, not {wrong}.":
  - "{x} reads {wrong}. Need {right}."
  - "Correction, {x}: {right}, not {wrong}."
  - "Wrong value on {x}. Have {wrong}, want {right}."
"{x} has the wrong text.":
  - "Bad text in {x}."
  - "{x} entry incorrect."
  - "Typo, {x} field."
"{n} so far.":
  - "Count is {n}."
  - "{n} to now."
  - "Tally, {n:words}."
"First you picked up the {x}.":
  - "First pickup, {x}."
  - "First item: {x}."
  - "Started with {x}."
"Last you picked up the {x}.":
  - "Last pickup, {x}."
  - "Latest item: {x}."
  - "Most recent, {x}."
"First you opened {x}.":
  - "First page, {x}."
  - "{x}, first opened."
  - "Started at {x}."
"Last you opened {x}.":
  - "Last page, {x}."
  - "{x}, last opened."
  - "Most recent, {x}."
"You picked up the {x} {n} seconds ago.":
  - "Picked up {x} {n} seconds ago."
  - "{n} seconds since {x} pickup."
  - "Pickup of {x}, {n:words} seconds back."
"You opened {x} {n} seconds ago.":
  - "{x} opened {n} seconds ago."
  - "{n} seconds since opening {x}."
  - "Entered {x}, {n:words} seconds back."
"You carried the {x} for {n} seconds.":
  - "Carried {x} {n} seconds."
  - "{n} seconds in hand, {x}."
  - "Carry time on {x}, {n:words} seconds."
"Chopping takes {n} seconds.":
  - "Chop time, {n} seconds."
  - "{n} seconds a chop."
  - "Chopping, {n:words} seconds."
"The {cooker} takes {n} seconds.":
  - "{n} seconds, {cooker}."
  - "Time on {cooker}, {n} seconds."
  - "{cooker} runs {n:words} seconds."
"About {n} seconds.":
  - "Approximately {n} seconds."
  - "Estimate {n:words} seconds."
  - "{n} seconds, roughly."
"No, you have not done that yet.":
  - "Negative."
  - "Negative, not yet."
  - "No. Not done."
"Yes, you {did}.":
  - "Affirm, you {did}."
  - "Affirmative. You {did}."
  - "Confirmed, {did}."
"The {x} {is} done.":
  - "{x} ready."
  - "{x} up!"
  - "Be advised, {x} done."
"The {x} has finished.":
  - "{x} complete."
  - "Be advised, {x} finished."
  - "Status: {x} done."
"Take a plate from the rack.":
  - "Plate from the rack, go."
  - "Rack. Grab a plate."
  - "Need one plate, off the rack."
"Take {a} {x} from the crate.":
  - "Pull {x} from crate."
  - "Crate, {a} {x}, go."
  - "Get me {a} {x}. Crate."
"Pick up the {x} from {place}.":
  - "Collect {x} from {place}."
  - "Grab {x}, {place}."
  - "Retrieve {x} at {place}."
"Pick up the {x}.":
  - "Grab {x}."
  - "Hands on the {x}."
  - "Collect {x}, now."
"Scoop the {x} from {place}.":
  - "Scoop {x}, {place}."
  - "Plate up {x} from {place}."
  - "{x} out of {place}, onto your plate."
"Put the {x} on a free counter.":
  - "Park {x}, any free counter."
  - "{x} down. Clear counter."
  - "Set {x} on an empty counter."
"Put the {x} on {place}.":
  - "{x} onto {place}."
  - "Set {x} on {place}."
  - "{x} to {place}, go."
"Put the {x} in {place}.":
  - "{x} into {place}."
  - "Drop {x} in {place}."
  - "Load {x}, {place}."
"Chop the {x} on {place}.":
  - "Chop {x}, {place}."
  - "Knife to the {x}, on {place}."
  - "Dice {x} at {place}, go."
"Throw the {x} in the bin.":
  - "Bin the {x}."
  - "{x}, bin, now."
  - "Dump {x}."
"Serve the dish.":
  - "Service!"
  - "Send it."
  - "Cleared to serve."
"Wait for the {x}.":
  - "Stand by for {x}."
  - "Hold for {x}."
  - "Wait on {x}."
"Wait.":
  - "Stand by."
  - "Hold position."
  - "Hold."
"Turn on the {x}.":
  - "Fire the {x}."
  - "{x} on, now."
  - "Light {x}."
"Turn off the {x}.":
  - "Kill the {x}."
  - "{x} off, now."
  - "Cut heat, {x}."
"Switch on the {x}.":
  - "Power on {x}."
  - "{x} on, go."
  - "Start {x}."
"Switch off the {x}.":
  - "Power off {x}."
  - "{x} off, go."
  - "Shut down {x}."
"Open the {x}.":
  - "Open {x}."
  - "Get that {x} open."
  - "Next action, open {x}."
"Close the {x}.":
  - "Shut {x}."
  - "Close {x}, now."
  - "Get that {x} closed."
"Look for the {x} on {place}.":
  - "Check {place} for {x}."
  - "Locate {x}. Try on {place}."
  - "Scan {place} for {x}."
"Look for the {x} in {place}.":
  - "Search {place} for {x}."
  - "Locate {x}. Try in {place}."
  - "Check inside {place}, {x}."
"Go to {place}.":
  - "Proceed to {place}."
  - "Move to {place}."
  - "Next stop, {place}."
"Say done.":
  - "Call done."
  - "Report done."
  - "Say done, over."
"Select {x}.":
  - "Select {x}, over."
  - "Hit {x}."
  - "Next, {x}. Tap it."
"Tap {x}.":
  - "Press {x}."
  - "{x} button, go."
  - "Hit {x}, now."
"Turn on {x}.":
  - "{x} on, now."
  - "Enable {x}."
  - "Toggle {x} to on."
"Turn off {x}.":
  - "{x} off, now."
  - "Disable {x}."
  - "Toggle {x} to off."
"Set {x} to {value}.":
  - "{x} to {value}."
  - "Adjust {x}, {value}."
  - "Make {x} {value}."
"Scroll {way} to {x}.":
  - "Scroll {way}, {x}."
  - "{way} the list to {x}."
  - "Continue {way} until {x}."
"Go back to {page}.":
  - "Back to {page}."
  - "Return {page}."
  - "Back out to {page}, go."
"Type “{text}”.":
  - "Enter “{text}”."
  - "Key in “{text}”."
  - "Input follows: “{text}”."
"Clear the text.":
  - "Clear field."
  - "Wipe text."
  - "Delete entry, all of it."
"Press Return.":
  - "Hit Return."
  - "Return key, go."
  - "Key Return."
