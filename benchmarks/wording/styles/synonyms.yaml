# Plain short sentences with other verbs and adjectives than the originals.
"The order needs {a}, not {b}.":
  - "The order requires {a}, not {b}."
  - "The order specifies {a} rather than {b}."
  - "The order demands {a} instead of {b}."
"The order has no {x}.":
  - "The order excludes {x}."
  - "The order lists no {x}."
  - "The order does not involve {x}."
"You already have the {x}.":
  - "You fetched the {x} earlier."
  - "You obtained the {x} before."
  - "You collected the {x} twice."
"The plate is spoiled.":
  - "The plate is ruined."
  - "The plate is unusable."
  - "The plate is botched."
"The plate is missing the {x}.":
  - "The plate lacks the {x}."
  - "You omitted the {x} from the plate."
  - "The plate is incomplete without the {x}."
"The {x} {is} not chopped yet.":
  - "The {x} {is} still whole."
  - "The {x} {is} not sliced yet."
  - "The {x} {is} still uncut."
"The {x} {is} not cooked yet.":
  - "The {x} {is} still raw."
  - "The {x} {is} underdone."
  - "The {x} {is} not heated through yet."
"The {a} must go before the {b}.":
  - "The {a} must precede the {b}."
  - "The {b} should follow the {a}."
  - "The {a} should come ahead of the {b}."
"The {x} {is} about to smoke.":
  - "The {x} will soon scorch."
  - "The {x} {is} close to burning."
  - "The {x} {is} starting to overheat."
"The {x} {is} smoking.":
  - "The {x} {is} burning."
  - "The {x} {is} smouldering."
  - "The {x} {is} scorching."
"The {cooker} with the {x} is still off.":
  - "The {cooker} holding the {x} remains cold."
  - "The {cooker} containing the {x} is unlit."
  - "The {cooker} with the {x} is not running."
"You have stopped.":
  - "You have halted."
  - "You are idle."
  - "You have paused."
"The {x} is metal.":
  - "The {x} is metallic."
  - "The {x} contains metal."
  - "The {x} is made of steel."
"You forgot the {x}.":
  - "You overlooked the {x}."
  - "You neglected the {x}."
  - "You skipped the {x}."
"You missed the other {x}.":
  - "You overlooked the second {x}."
  - "Another {x} remains."
  - "You skipped the remaining {x}."
"The {x} is not part of the chore.":
  - "The {x} is irrelevant to the chore."
  - "The chore does not involve the {x}."
  - "The {x} is unnecessary for this task."
"The {x} does not go {prep} the {place}.":
  - "The {x} does not belong {prep} the {place}."
  - "The {x} is misplaced {prep} the {place}."
  - "The {x} is not kept {prep} the {place}."
"The {x} is back {state}.":
  - "The {x} has reverted to {state}."
  - "The {x} went {state} again."
  - "The {x} got flipped {state} once more."
"The {x} is still open.":
  - "The {x} remains ajar."
  - "The {x} is not shut."
  - "The {x} was left unclosed."
"There is nothing to do in this room.":
  - "This room needs no work."
  - "No task awaits you in this room."
  - "Nothing here requires attention."
"{page} is the wrong page.":
  - "{page} is the incorrect page."
  - "{page} is not the intended page."
  - "{page} is an unrelated page."
"You changed {wrong} instead of {right}.":
  - "You altered {wrong} rather than {right}."
  - "You modified {wrong} in place of {right}."
  - "You adjusted {wrong}, not {right}."
"You changed {x} by mistake.":
  - "You altered {x} by accident."
  - "You modified {x} unintentionally."
  - "You adjusted {x} in error."
"You confirmed {x} by mistake.":
  - "You approved {x} by accident."
  - "You accepted {x} unintentionally."
  - "You authorised {x} in error."
"Confirming {x} would be a mistake.":
  - "Approving {x} would be an error."
  - "Accepting {x} would be unwise."
  - "Authorising {x} would be wrong."
"{x} should be {right}, not {wrong}.":
  - "{x} must read {right}, not {wrong}."
  - "{x} requires {right} rather than {wrong}."
  - "{x} shows {wrong} but needs {right}."
"{x} has the wrong text.":
  - "{x} contains incorrect text."
  - "{x} is mistyped."
  - "{x} shows faulty wording."
"{n} so far.":
  - "{n} up to now."
  - "The count stands at {n}."
  - "They total {n:words} at present."
"First you picked up the {x}.":
  - "You grabbed the {x} first."
  - "You began with the {x}."
  - "Your earliest item was the {x}."
"Last you picked up the {x}.":
  - "You grabbed the {x} most recently."
  - "Your latest item was the {x}."
  - "The final thing you lifted was the {x}."
"First you opened {x}.":
  - "You visited {x} first."
  - "You began with {x}."
  - "Your earliest page was {x}."
"Last you opened {x}.":
  - "You visited {x} most recently."
  - "Your latest page was {x}."
  - "The final page you viewed was {x}."
"You picked up the {x} {n} seconds ago.":
  - "You grabbed the {x} {n} seconds ago."
  - "You lifted the {x} {n} seconds earlier."
  - "You collected the {x} {n:words} seconds back."
"You opened {x} {n} seconds ago.":
  - "You visited {x} {n} seconds ago."
  - "You entered {x} {n} seconds earlier."
  - "You accessed {x} {n:words} seconds back."
"You carried the {x} for {n} seconds.":
  - "You held the {x} for {n} seconds."
  - "You transported the {x} for {n} seconds."
  - "You kept the {x} in hand for {n:words} seconds."
"Chopping takes {n} seconds.":
  - "Slicing lasts {n} seconds."
  - "Cutting requires {n} seconds."
  - "Dicing needs {n:words} seconds."
"The {cooker} takes {n} seconds.":
  - "The {cooker} needs {n} seconds."
  - "The {cooker} requires {n} seconds."
  - "The {cooker} runs for {n:words} seconds."
"About {n} seconds.":
  - "Roughly {n} seconds."
  - "Approximately {n} seconds."
  - "Close to {n:words} seconds."
"No, you have not done that yet.":
  - "No, that has not happened yet."
  - "No, that is still outstanding."
  - "No, you have not completed that."
"Yes, you {did}.":
  - "Correct, you {did}."
  - "Indeed, you {did}."
  - "True, you {did}."
"The {x} {is} done.":
  - "The {x} {is} ready."
  - "The {x} {is} finished."
  - "The {x} {is} all set."
"The {x} has finished.":
  - "The {x} has ended."
  - "The {x} is complete."
  - "The {x} has concluded."
"Take a plate from the rack.":
  - "Fetch a plate from the rack."
  - "Get a plate from the rack."
  - "Collect a plate from the rack."
"Take {a} {x} from the crate.":
  - "Fetch {a} {x} from the crate."
  - "Get {a} {x} from the crate."
  - "Pull {a} {x} from the crate."
"Pick up the {x} from {place}.":
  - "Collect the {x} from {place}."
  - "Retrieve the {x} from {place}."
  - "Lift the {x} from {place}."
"Pick up the {x}.":
  - "Grab the {x}."
  - "Lift the {x}."
  - "Collect the {x}."
"Scoop the {x} from {place}.":
  - "Spoon the {x} from {place}."
  - "Ladle the {x} out of {place}."
  - "Transfer the {x} from {place} to your plate."
"Put the {x} on a free counter.":
  - "Set the {x} on an empty counter."
  - "Leave the {x} on a vacant counter."
  - "Rest the {x} on an unused counter."
"Put the {x} on {place}.":
  - "Place the {x} on {place}."
  - "Lay the {x} on {place}."
  - "Set the {x} on {place}."
"Put the {x} in {place}.":
  - "Place the {x} in {place}."
  - "Load the {x} into {place}."
  - "Deposit the {x} in {place}."
"Chop the {x} on {place}.":
  - "Slice the {x} on {place}."
  - "Dice the {x} on {place}."
  - "Cut the {x} on {place}."
"Throw the {x} in the bin.":
  - "Discard the {x} in the bin."
  - "Dump the {x} in the bin."
  - "Dispose of the {x}."
"Serve the dish.":
  - "Deliver the dish."
  - "Hand over the dish."
  - "Present the dish."
"Wait for the {x}.":
  - "Await the {x}."
  - "Stand by for the {x}."
  - "Hold on for the {x}."
"Wait.":
  - "Hold on."
  - "Stand by."
  - "Pause."
"Turn on the {x}.":
  - "Start the {x}."
  - "Light the {x}."
  - "Heat the {x}."
"Turn off the {x}.":
  - "Stop the {x}."
  - "Shut off the {x}."
  - "Deactivate the {x}."
"Switch on the {x}.":
  - "Power up the {x}."
  - "Activate the {x}."
  - "Start the {x}."
"Switch off the {x}.":
  - "Power down the {x}."
  - "Deactivate the {x}."
  - "Shut down the {x}."
"Open the {x}.":
  - "Pull the {x} open."
  - "Unlatch the {x}."
  - "Unfasten the {x}."
"Close the {x}.":
  - "Shut the {x}."
  - "Push the {x} shut."
  - "Latch the {x}."
"Look for the {x} on {place}.":
  - "Search for the {x} on {place}."
  - "Seek the {x} on {place}."
  - "Locate the {x} on {place}."
"Look for the {x} in {place}.":
  - "Search for the {x} in {place}."
  - "Hunt for the {x} in {place}."
  - "Locate the {x} inside {place}."
"Go to {place}.":
  - "Walk to {place}."
  - "Proceed to {place}."
  - "Move to {place}."
"Say done.":
  - "Announce “done”."
  - "Declare “done”."
  - "Speak the word “done”."
"Select {x}.":
  - "Choose {x}."
  - "Pick {x}."
  - "Opt for {x}."
"Tap {x}.":
  - "Press {x}."
  - "Touch {x}."
  - "Hit {x}."
"Turn on {x}.":
  - "Enable {x}."
  - "Activate {x}."
  - "Toggle {x} on."
"Turn off {x}.":
  - "Disable {x}."
  - "Deactivate {x}."
  - "Toggle {x} off."
"Set {x} to {value}.":
  - "Adjust {x} to {value}."
  - "Slide {x} to {value}."
  - "Move {x} to {value}."
"Scroll {way} to {x}.":
  - "Move {way} to {x}."
  - "Browse {way} to {x}."
  - "Continue {way} the list to {x}."
"Go back to {page}.":
  - "Return to {page}."
  - "Navigate back to {page}."
  - "Retreat to {page}."
"Type “{text}”.":
  - "Enter “{text}”."
  - "Write “{text}”."
  - "Key in “{text}”."
"Clear the text.":
  - "Erase the text."
  - "Delete the text."
  - "Remove the text."
"Press Return.":
  - "Hit Return."
  - "Tap Return."
  - "Push Return."
