# Gives a short reason with each thing it says (model-written).
"The order needs {a}, not {b}.":
  - "That {b} won't work, because the order asks for {a}."
  - "The ticket says {a}, so {b} is the wrong ingredient."
  - "You need {a} rather than {b}, since that's what was ordered."
"The order has no {x}.":
  - "You don't need the {x}, because the order doesn't list it."
  - "This recipe has no {x}, so it would spoil the dish."
  - "The {x} won't be used, since nobody ordered it."
"You already have the {x}.":
  - "You fetched the {x} earlier, so this one is extra."
  - "There's no need for more, because you already have the {x}."
  - "One is enough for the order, and you already got the {x}."
"The plate is spoiled.":
  - "The plate is spoiled, because something wrong went on it."
  - "This plate no longer matches the order, so it's ruined."
  - "That plate can't be used, since there's a wrong item on it."
"The plate is missing the {x}.":
  - "You can't serve yet, because you left out the {x}."
  - "The plate has no {x}, so it would be sent back."
  - "The dish still needs the {x}, since the order includes it."
"The {x} {is} not chopped yet.":
  - "The {x} can't go on the plate, because you haven't chopped it."
  - "The {x} {is} still whole, so it's too early to plate."
  - "The {x} needs chopping first, since the order wants it in pieces."
"The {x} {is} not cooked yet.":
  - "The {x} {is} still raw, so it isn't safe to serve."
  - "You can't plate the {x}, because you haven't cooked it."
  - "The {x} needs cooking first, since nobody wants it raw."
"The {a} must go before the {b}.":
  - "The {a} goes before the {b}, because the layers have a set order."
  - "It's too early for the {b}, since the {a} isn't on yet."
  - "The {b} sits on top, so the {a} must go first."
"The {x} {is} about to smoke.":
  - "The {x} {is} about to smoke, because the heat is still on."
  - "The {x} finished cooking a while ago, so smoke is coming soon."
  - "The {x} will burn shortly, since it's done and still on the heat."
"The {x} {is} smoking.":
  - "The {x} {is} smoking, because it stayed on too long."
  - "The {x} overheated, which is why there's smoke."
  - "Smoke is coming from the {x}, since the heat was left on."
"The {cooker} with the {x} is still off.":
  - "The {x} can't cook, because the {cooker} is off."
  - "You haven't turned on the {cooker}, so the {x} will stay cold."
  - "Nothing is happening to the {x}, since the {cooker} is still off."
"You have stopped.":
  - "You've stopped, so nothing is getting done."
  - "We're losing time, because you're standing still."
  - "You haven't moved in a while, so here's a hint."
"The {x} is metal.":
  - "The {x} is metal, so it would spark in the microwave."
  - "That can't be microwaved, because it's metal."
  - "The {x} could damage the microwave, since it's made of metal."
"You forgot the {x}.":
  - "You're not finished, because you forgot the {x}."
  - "The {x} got skipped, so the chore is incomplete."
  - "There's more to do, since you overlooked the {x}."
"You missed the other {x}.":
  - "There were two, so the other {x} is still left."
  - "You're not finished, because you missed another {x}."
  - "The other {x} still needs doing, since you only handled one."
"The {x} is not part of the chore.":
  - "You don't need the {x}, because the chore doesn't involve it."
  - "The {x} isn't on the list, so it can be left alone."
  - "That's wasted effort, since the {x} isn't part of this job."
"The {x} does not go {prep} the {place}.":
  - "The {x} shouldn't be {prep} the {place}, because it belongs elsewhere."
  - "The {place} is the wrong spot for the {x}, so that won't count."
  - "The {x} has its own place, so it can't stay {prep} the {place}."
"The {x} is back {state}.":
  - "The {x} is {state} again, because the switch was flipped back."
  - "You hit the switch again, so the {x} is back {state}."
  - "Your work was undone, since the {x} went back {state}."
"The {x} is still open.":
  - "The {x} is still open, so someone could bump into it."
  - "You never shut the {x}, so it's standing open."
  - "Things aren't tidy yet, because the {x} was left open."
"There is nothing to do in this room.":
  - "There's nothing to do here, because the chore is in another room."
  - "This room needs no work, so you can move on."
  - "You're in the wrong room, since none of the jobs are here."
"{page} is the wrong page.":
  - "{page} is the wrong page, because the setting lives elsewhere."
  - "The option isn't under {page}, so this is a dead end."
  - "You don't want {page}, since it doesn't have what we need."
"You changed {wrong} instead of {right}.":
  - "You changed {wrong}, which is a slip because the task is about {right}."
  - "{right} is unchanged, because you altered {wrong} instead."
  - "The task asks for {right}, so {wrong} was the wrong one to change."
"You changed {x} by mistake.":
  - "Changing {x} was a mistake, because the task doesn't mention it."
  - "You changed {x} by accident, so it needs putting back."
  - "{x} should have stayed as it was, since nobody asked to change it."
"You confirmed {x} by mistake.":
  - "Confirming {x} was a mistake, because the task didn't call for it."
  - "You accidentally confirmed {x}, so it has gone through."
  - "{x} shouldn't have been approved, since it wasn't requested."
"Confirming {x} would be a mistake.":
  - "Don't confirm {x}, because it may be hard to undo."
  - "{x} isn't part of the task, so confirming would be a mistake."
  - "You shouldn't go ahead with {x}, since it wasn't requested."
"{x} should be {right}, not {wrong}.":
  - "{wrong} is wrong for {x}, because the task asks for {right}."
  - "{x} needs to be {right}, so {wrong} won't do."
  - "{x} isn't correct yet, since it shows {wrong} instead of {right}."
"{x} has the wrong text.":
  - "The text in {x} is wrong, because it doesn't match the task."
  - "{x} was mistyped, so it needs correcting."
  - "{x} won't count yet, since it holds the wrong text."
"{n} so far.":
  - "It's {n} so far, counting from when you started."
  - "{n}, since I've been counting each one."
  - "I've kept a tally, so I can tell you it's {n:words}."
"First you picked up the {x}.":
  - "It was the {x}, since you picked up nothing before that."
  - "The {x} came first, because that's what you started with."
  - "You began with the {x}, so that's your first item."
"Last you picked up the {x}.":
  - "It was the {x}, since you've picked up nothing after that."
  - "The {x} was last, because nothing else has followed."
  - "Your latest pickup was the {x}, so that's the last one."
"First you opened {x}.":
  - "It was {x}, since you opened nothing before that."
  - "{x} came first, because that's where you started."
  - "You began with {x}, so that's your first page."
"Last you opened {x}.":
  - "It was {x}, since you've opened nothing after that."
  - "{x} was last, because no other page has followed."
  - "Your latest visit was to {x}, so that's the last one."
"You picked up the {x} {n} seconds ago.":
  - "You picked up the {x} {n} seconds ago, going by the clock."
  - "I noted when you took the {x}, so I know it was {n} seconds ago."
  - "It's been {n} seconds, because that's when you grabbed the {x}."
"You opened {x} {n} seconds ago.":
  - "You opened {x} {n} seconds ago, going by the clock."
  - "I noted when you opened {x}, so I know it was {n} seconds ago."
  - "It's been {n} seconds, because that's when you went into {x}."
"You carried the {x} for {n} seconds.":
  - "You carried the {x} for {n} seconds, measured from pickup to put-down."
  - "I timed it, so I know you held the {x} for {n} seconds."
  - "It was {n} seconds, since that's how long the {x} stayed in your hands."
"Chopping takes {n} seconds.":
  - "Chopping takes {n} seconds, because it needs several cuts."
  - "Allow {n} seconds, since chopping always takes that long."
  - "The chopping time is fixed, so expect {n:words} seconds."
"The {cooker} takes {n} seconds.":
  - "The {cooker} takes {n} seconds, because the food has to cook through."
  - "Allow {n} seconds, since that's how long the {cooker} needs."
  - "The {cooker} has a set cooking time, so expect {n:words} seconds."
"About {n} seconds.":
  - "About {n} seconds, judging by when you arrived and left."
  - "I was timing it, so I'd say around {n} seconds."
  - "Roughly {n:words} seconds, based on the clock."
"No, you have not done that yet.":
  - "No, because I haven't seen you do that yet."
  - "Not yet, since none of your actions so far did that."
  - "I've been watching and it hasn't happened, so no."
"Yes, you {did}.":
  - "Yes, you {did}, because I saw it happen."
  - "You {did} earlier, so that's taken care of."
  - "Yes, I was watching, so I know you {did}."
"The {x} {is} done.":
  - "The {x} {is} done, since the time is up."
  - "You asked to be told, so: the {x} {is} ready."
  - "The {x} {is} ready, so there's no need to wait any longer."
"The {x} has finished.":
  - "The {x} has finished, so you can stop waiting."
  - "Since you asked me to tell you, the {x} is complete."
  - "The {x} is done, as its progress has reached the end."
"Take a plate from the rack.":
  - "Take a plate from the rack, so you have something to build on."
  - "The food needs a plate, so get one from the rack."
  - "Fetch a plate from the rack, because the dish is served on one."
"Take {a} {x} from the crate.":
  - "Take {a} {x} from the crate, because the order needs it."
  - "The recipe calls for {a} {x}, so get that from the crate."
  - "Fetch {a} {x} from the crate, since that's the next ingredient."
"Pick up the {x} from {place}.":
  - "Pick up the {x} from {place}, because you need it next."
  - "Get the {x} from {place}, so you can move it along."
  - "The {x} can't stay there, so collect it from {place}."
"Pick up the {x}.":
  - "Pick up the {x}, because you need it next."
  - "Grab the {x}, so you can carry it over."
  - "The next step uses the {x}, so pick it up."
"Scoop the {x} from {place}.":
  - "Scoop the {x} from {place}, because it's ready."
  - "You have a plate in hand, so scoop the {x} from {place}."
  - "Lift the {x} from {place} onto your plate, so it doesn't overcook."
"Put the {x} on a free counter.":
  - "Put the {x} on a free counter, so your hands are empty."
  - "You need your hands, so leave the {x} on an empty counter."
  - "Set the {x} on any clear counter, since it isn't needed right now."
"Put the {x} on {place}.":
  - "Put the {x} on {place}, because that's where it's needed."
  - "The {x} belongs on {place}, so set it there."
  - "Place the {x} on {place}, so you can move on to the next step."
"Put the {x} in {place}.":
  - "Put the {x} in {place}, because that's where it's needed."
  - "The {x} belongs in {place}, so put it there."
  - "Place the {x} inside {place}, so that part is taken care of."
"Chop the {x} on {place}.":
  - "Chop the {x} on {place}, because it can't be used whole."
  - "The recipe wants pieces, so cut up the {x} on {place}."
  - "Chop the {x} on {place}, so it's ready for the next step."
"Throw the {x} in the bin.":
  - "Throw the {x} in the bin, because it can't be used."
  - "You have no use for the {x} now, so bin it."
  - "Throw away the {x}, so your hands are free."
"Serve the dish.":
  - "Serve the dish, because it's complete."
  - "Everything is on the plate, so you can serve it."
  - "Send the dish out, since the customer is waiting."
"Wait for the {x}.":
  - "Wait for the {x}, because it needs more time."
  - "The {x} won't be ready for a bit, so hold on."
  - "Give the {x} a moment, since it hasn't finished."
"Wait.":
  - "Wait, because there's nothing to do right now."
  - "Things need a little time, so hold on."
  - "Stay put for a moment, since nothing is ready yet."
"Turn on the {x}.":
  - "Turn on the {x}, so the food starts cooking."
  - "Nothing cooks without heat, so turn the {x} on."
  - "Start the {x}, because it's still cold."
"Turn off the {x}.":
  - "Turn off the {x}, so nothing burns."
  - "The heat isn't needed now, so turn the {x} off."
  - "Shut off the {x}, because it has done its job."
"Switch on the {x}.":
  - "Switch on the {x}, because the chore calls for it."
  - "The {x} needs to be running, so switch it on."
  - "Turn the {x} on, since it's off at the moment."
"Switch off the {x}.":
  - "Switch off the {x}, so it doesn't waste power."
  - "The {x} shouldn't be running, so switch it off."
  - "Turn the {x} off, since it isn't needed."
"Open the {x}.":
  - "Open the {x}, so you can reach inside."
  - "You need to get into the {x}, so open it."
  - "Open the {x}, because the next step needs it open."
"Close the {x}.":
  - "Close the {x}, because you're finished with it."
  - "The {x} shouldn't stay open, so shut it."
  - "Shut the {x}, so it's out of the way."
"Look for the {x} on {place}.":
  - "Look for the {x} on {place}, because that's a likely spot."
  - "The {x} may be on {place}, so check there."
  - "Check on {place}, since the {x} could have been left there."
"Look for the {x} in {place}.":
  - "Look for the {x} in {place}, because that's a likely spot."
  - "The {x} may be in {place}, so check there."
  - "Check inside {place}, since the {x} could be stored there."
"Go to {place}.":
  - "Go to {place}, because the next job is there."
  - "You're needed at {place}, so head over."
  - "Walk to {place}, so you can carry on from there."
"Say done.":
  - "Say done, because everything is finished."
  - "There's nothing left, so say done."
  - "Say done, since that's what ends the task."
"Select {x}.":
  - "Select {x}, because that's the one we need."
  - "The task calls for {x}, so choose it."
  - "Choose {x}, since it gets you closer to the goal."
"Tap {x}.":
  - "Tap {x}, because the dialog needs an answer."
  - "{x} is the right response here, so tap it."
  - "Press {x}, so the prompt goes away."
"Turn on {x}.":
  - "Turn on {x}, because it's meant to be enabled."
  - "{x} is off right now, so switch it on."
  - "Enable {x}, since the task needs it active."
"Turn off {x}.":
  - "Turn off {x}, because it's meant to be disabled."
  - "{x} is on right now, so switch it off."
  - "Disable {x}, since the task doesn't want it active."
"Set {x} to {value}.":
  - "Set {x} to {value}, because that's the level requested."
  - "The task asks for {value}, so slide {x} there."
  - "Drag {x} to {value}, so it matches the goal."
"Scroll {way} to {x}.":
  - "Scroll {way} to {x}, because it's off the screen."
  - "{x} is further {way}, so scroll until you see it."
  - "Scroll {way}, so that {x} comes into view."
"Go back to {page}.":
  - "Go back to {page}, because the next step starts there."
  - "What you need is under {page}, so head back."
  - "Return to {page}, since there's nothing more to do here."
"Type “{text}”.":
  - "Type “{text}”, because that's what the task asks for."
  - "The field should read “{text}”, so type that."
  - "Enter “{text}”, so it matches the request."
"Clear the text.":
  - "Clear the text, so you can start fresh."
  - "What's there isn't right, so delete it."
  - "Empty the field, because the old text is in the way."
"Press Return.":
  - "Press Return, so the text is saved."
  - "You've finished typing, so hit Return."
  - "Tap Return, because that submits the entry."
