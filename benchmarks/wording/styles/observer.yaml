# observer: A vision model that first says what it sees, then what to do.
"The order needs {a}, not {b}.":
  - "I see {b} in your hand, but the order lists {a}."
  - "You appear to be holding {b}. The ticket calls for {a} instead."
  - "The item you're carrying looks like {b}, whereas {a} is required."
"The order has no {x}.":
  - "I can see you've taken the {x}, which the order doesn't include."
  - "You appear to be holding the {x}. I see none on the ticket."
  - "The frame shows the {x} in your hand, but that isn't a listed ingredient."
"You already have the {x}.":
  - "I can see the {x} already out, so this one is extra."
  - "It appears you've fetched the {x} a second time."
  - "The scene already contains the {x} you took earlier, making this a duplicate."
"The plate is spoiled.":
  - "I can see something on the plate that shouldn't be there, so it's unusable."
  - "The plate appears to be spoiled."
  - "Looking at the plate, its contents no longer match the order."
"The plate is missing the {x}.":
  - "I see the plate heading out with no {x} on it."
  - "Comparing the plate with the order, I find the {x} absent."
  - "The dish looks incomplete: I can't see the {x}."
"The {x} {is} not chopped yet.":
  - "I can see that the {x} {is} still whole."
  - "You're moving toward the plate, but the {x} {is} visibly unchopped."
  - "From what I can see, you haven't cut the {x} yet."
"The {x} {is} not cooked yet.":
  - "I can see that the {x} {is} still raw."
  - "You're approaching the plate, but the {x} {is} visibly uncooked."
  - "Judging by the colour, the {x} {is} not cooked through."
"The {a} must go before the {b}.":
  - "I see you're about to add the {b}, but the {a} must go on first."
  - "The plate shows no {a} yet, and that comes before the {b}."
  - "You appear to be placing the {b} ahead of the {a}, which is the wrong sequence."
"The {x} {is} about to smoke.":
  - "I see the {x} done and still on the heat, close to smoking."
  - "The {x} {is} visibly darkening and will smoke shortly."
  - "It looks as though the {x} {is} on the verge of burning."
"The {x} {is} smoking.":
  - "I can see smoke rising from the {x}."
  - "The image shows the {x} giving off smoke."
  - "There is visible smoke around the {x}."
"The {cooker} with the {x} is still off.":
  - "I see the {x} in the {cooker}, but the heat is off."
  - "The {cooker} holding the {x} shows no sign of being on."
  - "The frame shows the {x} sitting in the {cooker}, which appears to be switched off."
"You have stopped.":
  - "I see no movement from you in the last few frames."
  - "You appear to be standing idle."
  - "Your position hasn't changed for a while."
"The {x} is metal.":
  - "I see a metal {x} heading for the microwave."
  - "The {x} you're holding appears to be metal, which is unsafe to microwave."
  - "That {x} has a shiny surface, so it looks like metal."
"You forgot the {x}.":
  - "I can see the {x} still where it was, so it seems you forgot it."
  - "The {x} appears to have been left behind."
  - "You're moving on, but I see the {x} hasn't been dealt with."
"You missed the other {x}.":
  - "I can see a second {x} that you passed over."
  - "Another {x} is still visible, and it appears you missed it."
  - "I count one {x} handled and one overlooked."
"The {x} is not part of the chore.":
  - "I see you handling the {x}, which isn't in the task."
  - "You appear to have gone for the {x}, but it's unrelated to the chore."
  - "The frame shows you with the {x}. The chore doesn't mention it."
"The {x} does not go {prep} the {place}.":
  - "I see the {x} {prep} the {place}, which isn't where it belongs."
  - "The {x} appears to have been misplaced {prep} the {place}."
  - "The frame shows the {x} {prep} the {place}. That is the wrong location."
"The {x} is back {state}.":
  - "I can see the {x} is {state} again."
  - "The {x} appears to have been switched back {state}."
  - "Compared with the earlier frame, the {x} has reverted to {state}."
"The {x} is still open.":
  - "I can see the {x} standing open."
  - "The {x} appears to have been left open."
  - "In the current view, the {x} hasn't been closed."
"There is nothing to do in this room.":
  - "I see nothing in this room that relates to the task."
  - "You appear to be in a room with no chores in it."
  - "Scanning this room, I find none of the objects you need."
"{page} is the wrong page.":
  - "The screen shows {page}, which isn't the page you need."
  - "I see you've opened {page}. The setting isn't located here."
  - "The header reads {page}, so you appear to be in the wrong section."
"You changed {wrong} instead of {right}.":
  - "I see that {wrong} changed, while the target was {right}."
  - "The screen shows {wrong} modified and {right} untouched, the reverse of the task."
  - "Your tap appears to have landed on {wrong} rather than {right}."
"You changed {x} by mistake.":
  - "I see {x} has changed, which the task didn't ask for."
  - "{x} appears to have been altered unintentionally."
  - "The screen shows a new value for {x} that shouldn't be there."
"You confirmed {x} by mistake.":
  - "I see that {x} was confirmed, which wasn't intended."
  - "The dialog for {x} appears to have been accepted in error."
  - "The screen shows {x} went ahead, although the task didn't call for it."
"Confirming {x} would be a mistake.":
  - "I see a confirmation sheet for {x}, and accepting it would be an error."
  - "The screen is asking you to confirm {x}, which you shouldn't do."
  - "A dialog for {x} is showing. Proceeding would go against the task."
"{x} should be {right}, not {wrong}.":
  - "I see {x} set to {wrong}, but the task specifies {right}."
  - "{x} currently displays {wrong}. The expected value is {right}."
  - "The screen shows {wrong} for {x}, where it should show {right}."
"{x} has the wrong text.":
  - "The text I see in {x} doesn't match the task."
  - "The {x} field appears to contain an error."
  - "Reading {x}, I see something different from what was requested."
"{n} so far.":
  - "I've counted {n} so far."
  - "From what I've seen, the total is {n}."
  - "The footage shows {n:words} up to this point."
"First you picked up the {x}.":
  - "The first thing I saw you pick up was the {x}."
  - "The earliest frames show you taking the {x}."
  - "From what I observed, the {x} came first."
"Last you picked up the {x}.":
  - "The last thing I saw you pick up was the {x}."
  - "The latest frames show you taking the {x}."
  - "From what I observed, the {x} came last."
"First you opened {x}.":
  - "The first page I saw you open was {x}."
  - "The earliest frames show {x} being opened."
  - "From what I observed, {x} came first."
"Last you opened {x}.":
  - "The last page I saw you open was {x}."
  - "The latest frames show {x} being opened."
  - "From what I observed, {x} was the most recent."
"You picked up the {x} {n} seconds ago.":
  - "I saw you pick up the {x} {n} seconds ago."
  - "The footage shows you taking the {x} {n} seconds earlier."
  - "The {x} first appeared in your hand {n:words} seconds ago."
"You opened {x} {n} seconds ago.":
  - "I saw you open {x} {n} seconds ago."
  - "The recording shows {x} opening {n} seconds earlier."
  - "{x} came up on screen {n:words} seconds ago."
"You carried the {x} for {n} seconds.":
  - "I saw the {x} in your hand for {n} seconds."
  - "The footage shows you carrying the {x} for {n} seconds."
  - "You were visibly holding the {x} for {n:words} seconds."
"Chopping takes {n} seconds.":
  - "From what I can see, chopping takes {n} seconds."
  - "The chopping progress bar fills in {n} seconds."
  - "I observe a chopping time of {n:words} seconds."
"The {cooker} takes {n} seconds.":
  - "From what I can see, the {cooker} takes {n} seconds."
  - "The timer on the {cooker} runs for {n} seconds in total."
  - "I observe a cooking time of {n:words} seconds for the {cooker}."
"About {n} seconds.":
  - "Based on the frames, about {n} seconds."
  - "It looked like roughly {n} seconds."
  - "I observed approximately {n:words} seconds."
"No, you have not done that yet.":
  - "No, I haven't seen you do that."
  - "Nothing in the footage shows that yet, so no."
  - "From what I've observed, not yet."
"Yes, you {did}.":
  - "Yes, I saw that you {did}."
  - "The footage shows you {did}, so yes."
  - "Yes, in an earlier frame you {did}."
"The {x} {is} done.":
  - "I can see the {x} {is} done."
  - "The indicator shows that the {x} {is} ready."
  - "It appears the {x} {is} now finished."
"The {x} has finished.":
  - "I can see the {x} has finished."
  - "The screen shows the {x} as complete."
  - "The progress bar for the {x} has reached the end."
"Take a plate from the rack.":
  - "I see clean plates on the rack. Take one."
  - "Your hands look empty, so get a plate from the rack."
  - "The rack is in view. Pick up a plate from it."
"Take {a} {x} from the crate.":
  - "I see the {x} crate. Take {a} {x} from it."
  - "Your hands appear free, so fetch {a} {x} from the crate."
  - "There's {a} {x} visible in the crate. Go and get that."
"Pick up the {x} from {place}.":
  - "I see the {x} at {place}. Pick that up."
  - "Your hands look free, so collect the {x} from {place}."
  - "The frame shows the {x} at {place}. Go and take that."
"Pick up the {x}.":
  - "I can see the {x} nearby. Pick it up."
  - "Your hands appear empty, so take the {x}."
  - "The {x} is in view. Go ahead and lift it."
"Scoop the {x} from {place}.":
  - "I see the {x} in {place}. Scoop that onto your plate."
  - "You're holding a plate, so scoop the {x} from {place}."
  - "The contents of {place} look ready. Scoop out the {x}."
"Put the {x} on a free counter.":
  - "I see a free counter. Put the {x} there."
  - "Your hands are full, so set the {x} on an empty counter."
  - "There appears to be open counter space. Leave the {x} on it."
"Put the {x} on {place}.":
  - "I see you holding the {x}. Put that on {place}."
  - "There's room visible on {place}, so set the {x} there."
  - "You appear to be carrying the {x}. The next step is to set that on {place}."
"Put the {x} in {place}.":
  - "I see you holding the {x}. Put that in {place}."
  - "There's room visible in {place}, so put the {x} inside."
  - "You appear to be carrying the {x}. The next step is to load that into {place}."
"Chop the {x} on {place}.":
  - "I see the {x} on {place}. Start chopping."
  - "There's a knife visible at {place}. Chop the {x} there."
  - "Everything looks in position on {place}, so chop the {x} now."
"Throw the {x} in the bin.":
  - "I see you holding the {x}. Throw that in the bin."
  - "The bin is in view. Discard the {x} there."
  - "I can see the bin nearby, so drop the {x} into it."
"Serve the dish.":
  - "The plate looks complete. Serve it."
  - "I see every ingredient in place, so take the dish to the hatch."
  - "The dish appears to match the order. Go ahead and serve."
"Wait for the {x}.":
  - "I see the {x} still in progress. Wait until that's ready."
  - "The timer is visibly running, so wait for the {x}."
  - "It looks like a few more seconds are needed. Wait for the {x}."
"Wait.":
  - "I see things are in progress. Wait a moment."
  - "Nothing in view needs action, so hold on."
  - "The scene looks under control. Just wait."
"Turn on the {x}.":
  - "I see the {x} is loaded. Turn it on."
  - "The {x} appears ready to use, so turn it on."
  - "The control for the {x} is in view. Start the heat."
"Turn off the {x}.":
  - "I see the {x} is lit. Turn it off."
  - "The {x} appears to be running, so shut it off."
  - "The control for the {x} is in view. Turn the heat off."
"Switch on the {x}.":
  - "I see the {x} is currently off. Switch it on."
  - "The {x} is in front of you, so switch it on."
  - "The power button on the {x} is visible. Turn it on."
"Switch off the {x}.":
  - "I see the {x} is currently on. Switch it off."
  - "The {x} appears to be running, so switch it off."
  - "The power light on the {x} is lit. Turn it off."
"Open the {x}.":
  - "I see the {x} is closed. Open it."
  - "You appear to be at the {x}, so open it."
  - "The door of the {x} is in view. Pull it open."
"Close the {x}.":
  - "I see you're finished with the {x}. Close it."
  - "You appear to be next to the {x}, so shut it."
  - "The door of the {x} is within reach. Push it closed."
"Look for the {x} on {place}.":
  - "I don't have the {x} in view. Look on {place}."
  - "I can see some objects on {place}. Check there for the {x}."
  - "The {x} isn't visible from here, so try looking on {place}."
"Look for the {x} in {place}.":
  - "I don't have the {x} in view. Look in {place}."
  - "I can't see inside {place} from here. Check it for the {x}."
  - "The {x} isn't out in the open, so search {place}."
"Go to {place}.":
  - "I see a clear path to {place}. Go there."
  - "You appear to be finished here, so head to {place}."
  - "From your position, {place} is the next stop. Walk over to it."
"Say done.":
  - "Everything I can see looks complete. Say done."
  - "I see no steps remaining, so say \"done\"."
  - "The task appears finished. You can say done now."
"Select {x}.":
  - "I see {x} in the list. Select it."
  - "There's a row labelled {x}. Tap it."
  - "{x} is visible on screen, so choose that."
"Tap {x}.":
  - "I see a dialog with a {x} button. Tap it."
  - "A pop-up is showing. Press {x}."
  - "One of the visible buttons reads {x}. Tap that one."
"Turn on {x}.":
  - "I see the {x} toggle is off. Turn it on."
  - "The switch beside {x} is grey. Tap it to enable it."
  - "{x} appears disabled, so switch it on."
"Turn off {x}.":
  - "I see the {x} toggle is on. Turn it off."
  - "The switch beside {x} is green. Tap it to disable it."
  - "{x} appears enabled, so switch it off."
"Set {x} to {value}.":
  - "I see the {x} slider. Drag it to {value}."
  - "A slider for {x} is on screen. Set it to {value}."
  - "The {x} control is visible, so move it to {value}."
"Scroll {way} to {x}.":
  - "I don't see {x} on screen yet. Scroll {way} to it."
  - "The list appears to continue, so scroll {way} to {x}."
  - "{x} is out of view. Swipe to scroll {way} until it shows."
"Go back to {page}.":
  - "I see a back arrow at the top. Use it to return to {page}."
  - "You appear to be on a subpage. Go back to {page}."
  - "The back button is visible, so navigate back to {page}."
"Type “{text}”.":
  - "I see an active text field. Type “{text}”."
  - "The keyboard is showing, so enter “{text}”."
  - "There's a cursor in the field. Type in “{text}”."
"Clear the text.":
  - "I see text in the field. Clear it."
  - "The field appears to be filled in, so delete its contents."
  - "There are characters showing in the box. Erase them."
"Press Return.":
  - "I see the text is entered. Press Return."
  - "The Return key is visible on the keyboard. Tap it."
  - "The field looks complete, so hit Return."
