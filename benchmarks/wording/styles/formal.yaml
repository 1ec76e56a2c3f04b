# Polite, written register, some passives (model-written).
"The order needs {a}, not {b}.":
  - "Please note that the order calls for {a} rather than {b}."
  - "You are holding {b}, whereas {a} is required."
  - "The customer has requested {a} and not {b}."
"The order has no {x}.":
  - "The order does not include any {x}."
  - "Please note that no {x} has been requested."
  - "I am afraid this dish does not call for the {x}."
"You already have the {x}.":
  - "You are already in possession of the {x}."
  - "You obtained the {x} earlier; a second is not required."
  - "Please note that this duplicates the {x} collected previously."
"The plate is spoiled.":
  - "Unfortunately, the plate has been spoiled."
  - "I regret that this plate is no longer fit to be served."
  - "The plate has been rendered unusable by an incorrect addition."
"The plate is missing the {x}.":
  - "The dish is incomplete without the {x}."
  - "Please note that the plate does not yet include the {x}."
  - "The plate cannot be served, as it lacks the {x}."
"The {x} {is} not chopped yet.":
  - "The {x} {is} yet to be chopped."
  - "The {x} must be chopped before being plated."
  - "Please note that you have not yet cut the {x}."
"The {x} {is} not cooked yet.":
  - "The {x} {is} yet to be cooked."
  - "I am afraid the {x} {is} still uncooked."
  - "The {x} must be cooked prior to plating."
"The {a} must go before the {b}.":
  - "The {a} should be added prior to the {b}."
  - "The {b} may be added only after the {a}."
  - "Please note that the {a} must precede the {b} on the plate."
"The {x} {is} about to smoke.":
  - "The {x} will shortly begin to smoke."
  - "Please be advised that the {x} {is} at risk of burning."
  - "If left on the heat any longer, the {x} will smoke."
"The {x} {is} smoking.":
  - "Smoke is being given off by the {x}."
  - "Please be aware that the {x} {is} now smoking."
  - "I must inform you that smoke is rising from the {x}."
"The {cooker} with the {x} is still off.":
  - "The {cooker} containing the {x} has not been switched on."
  - "Please note that the {cooker} holding the {x} remains off."
  - "No heat is being applied to the {x}, as the {cooker} is off."
"You have stopped.":
  - "You appear to have paused."
  - "No progress has been made for some moments."
  - "It seems that work has come to a halt."
"The {x} is metal.":
  - "The {x} is made of metal and must not be microwaved."
  - "Please note that the {x} is a metal item."
  - "Being metallic, the {x} is unsuitable for the microwave."
"You forgot the {x}.":
  - "The {x} appears to have been overlooked."
  - "I believe you have forgotten the {x}."
  - "The {x} has not been attended to."
"You missed the other {x}.":
  - "The other {x} has been overlooked."
  - "A second {x} still requires your attention."
  - "Please note that one further {x} remains."
"The {x} is not part of the chore.":
  - "The {x} does not form part of this task."
  - "The present chore does not involve the {x}."
  - "Please note that the {x} is not required for this chore."
"The {x} does not go {prep} the {place}.":
  - "The {x} does not belong {prep} the {place}."
  - "The {x} has been placed {prep} the {place} in error."
  - "I am afraid the {place} is not the proper location for the {x}."
"The {x} is back {state}.":
  - "The {x} has been switched {state} again."
  - "Please note that the {x} is {state} once more."
  - "The {x} has been returned to the {state} position."
"The {x} is still open.":
  - "The {x} has been left open."
  - "Please note that the {x} remains open."
  - "The {x} has not yet been closed."
"There is nothing to do in this room.":
  - "Nothing is required of you in this room."
  - "No tasks are to be carried out in this room."
  - "This room does not require your attention."
"{page} is the wrong page.":
  - "I am afraid {page} is not the correct page."
  - "The {page} page has been opened in error."
  - "The required setting is not located under {page}."
"You changed {wrong} instead of {right}.":
  - "{wrong} has been altered in place of {right}."
  - "The setting to be changed was {right}, rather than {wrong}."
  - "It appears that you modified {wrong} when {right} was intended."
"You changed {x} by mistake.":
  - "{x} has been changed in error."
  - "It appears that you have inadvertently altered {x}."
  - "Please note that {x} was not meant to be modified."
"You confirmed {x} by mistake.":
  - "{x} has been confirmed in error."
  - "You appear to have approved {x} unintentionally."
  - "I am afraid {x} ought not to have been confirmed."
"Confirming {x} would be a mistake.":
  - "{x} should not be confirmed."
  - "I would advise against proceeding with {x}."
  - "It would be an error to approve {x}."
"{x} should be {right}, not {wrong}.":
  - "{x} has been set to {wrong}, whereas {right} is required."
  - "The correct value for {x} is {right} rather than {wrong}."
  - "Please note that {x} ought to read {right} instead of {wrong}."
"{x} has the wrong text.":
  - "The text entered for {x} is incorrect."
  - "{x} has been filled in incorrectly."
  - "Please note that the {x} field contains an error."
"{n} so far.":
  - "The total thus far is {n}."
  - "The number currently stands at {n:words}."
  - "{n} have been counted up to this point."
"First you picked up the {x}.":
  - "The first item you picked up was the {x}."
  - "The {x} was collected first."
  - "You began by taking the {x}."
"Last you picked up the {x}.":
  - "The item most recently picked up was the {x}."
  - "The {x} was collected last."
  - "Your most recent item was the {x}."
"First you opened {x}.":
  - "The first page to be opened was {x}."
  - "You began by opening {x}."
  - "{x} was visited first."
"Last you opened {x}.":
  - "The page most recently opened was {x}."
  - "{x} was visited last."
  - "Your most recent page was {x}."
"You picked up the {x} {n} seconds ago.":
  - "The {x} was picked up {n} seconds ago."
  - "{n} seconds have elapsed since you collected the {x}."
  - "It has been {n:words} seconds since the {x} was taken."
"You opened {x} {n} seconds ago.":
  - "{x} was opened {n} seconds ago."
  - "{n} seconds have elapsed since you opened {x}."
  - "It has been {n:words} seconds since {x} was accessed."
"You carried the {x} for {n} seconds.":
  - "The {x} was carried for {n} seconds."
  - "You held the {x} for a period of {n} seconds."
  - "The {x} remained in your hands for {n:words} seconds."
"Chopping takes {n} seconds.":
  - "Chopping requires {n} seconds."
  - "Please allow {n:words} seconds for chopping."
  - "Chopping is completed in {n} seconds."
"The {cooker} takes {n} seconds.":
  - "The {cooker} requires {n} seconds."
  - "Please allow {n:words} seconds in the {cooker}."
  - "The cooking time for the {cooker} is {n} seconds."
"About {n} seconds.":
  - "Approximately {n} seconds."
  - "The duration was roughly {n:words} seconds."
  - "It was in the region of {n} seconds."
"No, you have not done that yet.":
  - "No, that has not yet been done."
  - "I am afraid that remains to be done."
  - "You have not done so as yet."
"Yes, you {did}.":
  - "Yes, I can confirm that you {did}."
  - "That is correct; you {did}."
  - "Indeed, you {did} earlier."
"The {x} {is} done.":
  - "The {x} {is} now ready."
  - "As requested, I am informing you that the {x} {is} done."
  - "Please be advised that the {x} {is} finished."
"The {x} has finished.":
  - "The {x} has been completed."
  - "Please be advised that the {x} is now complete."
  - "As requested, I am informing you that the {x} has concluded."
"Take a plate from the rack.":
  - "Please take a plate from the rack."
  - "A plate should now be collected from the rack."
  - "Kindly obtain a plate from the rack."
"Take {a} {x} from the crate.":
  - "Please take {a} {x} from the crate."
  - "Kindly obtain {a} {x} from the crate."
  - "Next, {a} {x} should be fetched from the crate."
"Pick up the {x} from {place}.":
  - "Please collect the {x} from {place}."
  - "The {x} should be retrieved from {place}."
  - "Would you kindly take the {x} from {place}?"
"Pick up the {x}.":
  - "Please pick up the {x}."
  - "The {x} should now be collected."
  - "Kindly retrieve the {x}."
"Scoop the {x} from {place}.":
  - "Please scoop the {x} from {place}."
  - "The {x} should be transferred from {place} to your plate."
  - "Kindly lift the {x} from {place} onto the plate you are holding."
"Put the {x} on a free counter.":
  - "Please place the {x} on an unoccupied counter."
  - "The {x} may be set down on any vacant counter."
  - "Kindly leave the {x} on an available counter."
"Put the {x} on {place}.":
  - "Please place the {x} on {place}."
  - "The {x} should be set upon {place}."
  - "Would you kindly lay the {x} on {place}?"
"Put the {x} in {place}.":
  - "Please place the {x} in {place}."
  - "The {x} should be put into {place}."
  - "Kindly deposit the {x} inside {place}."
"Chop the {x} on {place}.":
  - "Please chop the {x} on {place}."
  - "The {x} should now be chopped on {place}."
  - "Kindly cut up the {x} on {place}."
"Throw the {x} in the bin.":
  - "Please dispose of the {x} in the bin."
  - "The {x} should be discarded."
  - "Kindly place the {x} in the waste bin."
"Serve the dish.":
  - "Please serve the dish."
  - "The dish may now be served."
  - "Kindly deliver the completed order."
"Wait for the {x}.":
  - "Please wait for the {x}."
  - "Kindly allow the {x} time to finish."
  - "You are asked to wait for the {x} to be ready."
"Wait.":
  - "Please wait a moment."
  - "Kindly stand by."
  - "No action is required at present; please wait."
"Turn on the {x}.":
  - "Please turn on the {x}."
  - "The {x} should now be turned on."
  - "Kindly start the {x}."
"Turn off the {x}.":
  - "Please turn off the {x}."
  - "The {x} should now be turned off."
  - "Kindly shut off the {x}."
"Switch on the {x}.":
  - "Please switch on the {x}."
  - "The {x} is to be switched on."
  - "Would you kindly turn the {x} on?"
"Switch off the {x}.":
  - "Please switch off the {x}."
  - "The {x} is to be switched off."
  - "Would you kindly turn the {x} off?"
"Open the {x}.":
  - "Please open the {x}."
  - "The {x} should now be opened."
  - "I would ask that you open the {x}."
"Close the {x}.":
  - "Please close the {x}."
  - "The {x} should now be closed."
  - "Kindly ensure that the {x} is shut."
"Look for the {x} on {place}.":
  - "Please look for the {x} on {place}."
  - "The {x} may perhaps be found on {place}."
  - "Kindly check whether the {x} is on {place}."
"Look for the {x} in {place}.":
  - "Please look for the {x} in {place}."
  - "I would suggest searching in {place} for the {x}."
  - "Kindly check whether the {x} is inside {place}."
"Go to {place}.":
  - "Please proceed to {place}."
  - "Kindly make your way to {place}."
  - "You are requested to go to {place}."
"Say done.":
  - "Please say “done”."
  - "Kindly indicate that you have finished by saying “done”."
  - "The task may now be concluded with the word “done”."
"Select {x}.":
  - "Please select {x}."
  - "{x} should now be selected."
  - "Kindly choose the entry labelled {x}."
"Tap {x}.":
  - "Please tap {x}."
  - "The {x} button should be pressed."
  - "Kindly respond by tapping {x}."
"Turn on {x}.":
  - "Please enable {x}."
  - "{x} should be switched on."
  - "Kindly activate {x}."
"Turn off {x}.":
  - "Please disable {x}."
  - "{x} should be switched off."
  - "Kindly deactivate {x}."
"Set {x} to {value}.":
  - "Please adjust {x} to {value}."
  - "{x} should be set to {value}."
  - "Kindly move the {x} slider to {value}."
"Scroll {way} to {x}.":
  - "Please scroll {way} to {x}."
  - "{x} can be reached by scrolling {way}."
  - "Kindly scroll {way} until {x} is displayed."
"Go back to {page}.":
  - "Please return to {page}."
  - "Kindly navigate back to {page}."
  - "You are advised to go back to {page}."
"Type “{text}”.":
  - "Please enter “{text}”."
  - "The text “{text}” should be typed in."
  - "Kindly type “{text}” into the field."
"Clear the text.":
  - "Please clear the text."
  - "The existing text should be deleted."
  - "Kindly remove the contents of the field."
"Press Return.":
  - "Please press Return."
  - "The Return key should now be pressed."
  - "Kindly submit the entry by pressing Return."
