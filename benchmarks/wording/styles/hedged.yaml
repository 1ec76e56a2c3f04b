# hedged: tentative, often as questions (model-written)
"The order needs {a}, not {b}.":
  - "Doesn't the order ask for {a} rather than {b}?"
  - "I think that's {b}, and you may need {a} instead."
  - "Did you mean to grab {b}? I believe it should be {a}."
"The order has no {x}.":
  - "Is there any {x} in this order? I don't think so."
  - "I'm not sure you need the {x} here."
  - "I don't think the order mentions the {x}, does it?"
"You already have the {x}.":
  - "Didn't you already get the {x}?"
  - "I think you may have fetched the {x} twice."
  - "Might that be extra? I believe you have the {x} already."
"The plate is spoiled.":
  - "I think the plate might be ruined."
  - "Hasn't something wrong ended up on the plate?"
  - "I'm not sure that plate is usable any more."
"The plate is missing the {x}.":
  - "Shouldn't the {x} be on the plate too?"
  - "I don't think I see the {x} on that plate."
  - "Could the dish still be missing the {x}?"
"The {x} {is} not chopped yet.":
  - "Shouldn't the {x} be chopped first?"
  - "I don't think the {x} {is} chopped yet."
  - "Did you perhaps skip cutting up the {x}?"
"The {x} {is} not cooked yet.":
  - "Could the {x} still be raw?"
  - "I'm not sure the {x} {is} cooked yet."
  - "Shouldn't you cook the {x} first?"
"The {a} must go before the {b}.":
  - "Shouldn't the {a} go on before the {b}?"
  - "I think the {b} may have to wait until after the {a}."
  - "Isn't it the {a} first, then the {b}?"
"The {x} {is} about to smoke.":
  - "I think the {x} might be about to burn."
  - "Could the {x} be close to smoking?"
  - "The {x} may start to smoke soon, I suspect."
"The {x} {is} smoking.":
  - "Is that smoke coming from the {x}?"
  - "I think the {x} might be burning."
  - "It looks as if the {x} {is} smoking."
"The {cooker} with the {x} is still off.":
  - "Is the {cooker} with the {x} actually on?"
  - "I think the {cooker} might still be off, with the {x} in it."
  - "Did you maybe forget to start the {cooker} for the {x}?"
"You have stopped.":
  - "Are you perhaps stuck?"
  - "It seems you might have stopped."
  - "Not sure what comes next, maybe?"
"The {x} is metal.":
  - "Isn't the {x} made of metal?"
  - "I think that {x} may be metal, which could spark."
  - "Are you sure the {x} is microwave-safe? It looks like metal."
"You forgot the {x}.":
  - "Did you forget the {x}?"
  - "I think you may have overlooked the {x}."
  - "Wasn't there still the {x} to deal with?"
"You missed the other {x}.":
  - "Wasn't there another {x}?"
  - "I think you might have missed a second {x}."
  - "Could there be one more {x} left?"
"The {x} is not part of the chore.":
  - "Is the {x} really part of this chore?"
  - "I don't think the task involves the {x}."
  - "Did you mean to touch the {x}? It may not be needed."
"The {x} does not go {prep} the {place}.":
  - "Does the {x} really go {prep} the {place}?"
  - "I'm not sure the {place} is the right spot for the {x}."
  - "Might the {x} belong somewhere other than the {place}?"
"The {x} is back {state}.":
  - "Is the {x} {state} again?"
  - "I think the {x} may have been switched back {state}."
  - "Did you mean to turn the {x} back {state}?"
"The {x} is still open.":
  - "Did you leave the {x} open?"
  - "I think the {x} may still be open."
  - "I'm not sure the {x} got closed."
"There is nothing to do in this room.":
  - "Is there anything to do in here? I don't think so."
  - "This might be the wrong room."
  - "I'm not sure you need anything in this room."
"{page} is the wrong page.":
  - "Is {page} really the page you want?"
  - "I don't think it's under {page}."
  - "Could {page} be the wrong place?"
"You changed {wrong} instead of {right}.":
  - "Did you mean {right}? I think you changed {wrong}."
  - "I think that was {wrong} rather than {right}."
  - "Shouldn't that have been {right:lower}, not {wrong:lower}?"
"You changed {x} by mistake.":
  - "Did you mean to change {x}?"
  - "I think {x} may have been changed by accident."
  - "Wasn't {x:lower} meant to stay as it was?"
"You confirmed {x} by mistake.":
  - "Did you mean to confirm {x}?"
  - "I think you may have approved {x} by accident."
  - "I'm not sure {x:lower} was meant to go through."
"Confirming {x} would be a mistake.":
  - "Are you sure about {x}? I don't think you want that."
  - "Confirming {x} might not be a good idea."
  - "Wouldn't it be a mistake to go ahead with {x:lower}?"
"{x} should be {right}, not {wrong}.":
  - "Shouldn't {x} be {right} rather than {wrong}?"
  - "I think {x} is on {wrong}, when it probably ought to be {right}."
  - "Did you mean {wrong}? I believe {x:lower} should be {right}."
"{x} has the wrong text.":
  - "Is the text in {x} right? It looks off to me."
  - "I think there may be a typo in {x}."
  - "Could {x:lower} have been mistyped?"
"{n} so far.":
  - "I think it's {n} so far."
  - "Maybe {n:words}, if I counted right?"
  - "Would it be {n} by now?"
"First you picked up the {x}.":
  - "I think you picked up the {x} first."
  - "Wasn't the first thing the {x}?"
  - "Probably the {x}, if I remember the start right."
"Last you picked up the {x}.":
  - "I think the last thing was the {x}."
  - "Wasn't it the {x} you picked up last?"
  - "Most recently the {x}, I believe."
"First you opened {x}.":
  - "I think you opened {x} first."
  - "Wasn't the first page {x}?"
  - "Probably {x:lower}, if I remember the start right."
"Last you opened {x}.":
  - "I think you opened {x} last."
  - "Wasn't the last page {x}?"
  - "Most recently {x:lower}, I believe."
"You picked up the {x} {n} seconds ago.":
  - "I think you picked up the {x} around {n} seconds ago."
  - "Maybe {n:words} seconds since you took the {x}?"
  - "Wasn't it about {n} seconds ago that you got the {x}?"
"You opened {x} {n} seconds ago.":
  - "I think you opened {x} around {n} seconds ago."
  - "Maybe {n:words} seconds since you went into {x}?"
  - "Wasn't it about {n} seconds ago that you opened {x:lower}?"
"You carried the {x} for {n} seconds.":
  - "I think you carried the {x} for around {n} seconds."
  - "Maybe {n:words} seconds with the {x} in hand?"
  - "You held the {x} for about {n} seconds, didn't you?"
"Chopping takes {n} seconds.":
  - "I think chopping takes around {n} seconds."
  - "Maybe {n:words} seconds to chop?"
  - "It should be about {n} seconds, shouldn't it?"
"The {cooker} takes {n} seconds.":
  - "I think the {cooker} takes around {n} seconds."
  - "Maybe {n:words} seconds in the {cooker}?"
  - "The {cooker} should need about {n} seconds, I'd guess."
"About {n} seconds.":
  - "Perhaps {n} seconds?"
  - "Something like {n:words} seconds, I think."
  - "Could it have been about {n} seconds?"
"No, you have not done that yet.":
  - "I don't think you have yet."
  - "Not as far as I could tell."
  - "Probably not, unless I missed it?"
"Yes, you {did}.":
  - "I believe so, I think you {did}."
  - "Yes, you {did}, didn't you?"
  - "As far as I could tell, you {did}."
"The {x} {is} done.":
  - "I think the {x} {is} done."
  - "It looks like the {x} might be ready."
  - "The {x} should be finished now, I believe."
"The {x} has finished.":
  - "I think the {x} has finished."
  - "The {x} seems to be complete."
  - "It looks like the {x} may be done now."
"Take a plate from the rack.":
  - "Maybe take a plate from the rack?"
  - "Could you get a plate off the rack?"
  - "I think you'll want a plate from the rack."
"Take {a} {x} from the crate.":
  - "Maybe take {a} {x} from the crate?"
  - "Could you fetch {a} {x} from the crate?"
  - "I think you'll want {a} {x} from the crate next."
"Pick up the {x} from {place}.":
  - "Maybe pick up the {x} from {place}?"
  - "Could you get the {x} from {place}?"
  - "I think you might want the {x} from {place}."
"Pick up the {x}.":
  - "Maybe pick up the {x}?"
  - "Could you grab the {x}?"
  - "I think you'll need to take the {x}."
"Scoop the {x} from {place}.":
  - "Maybe scoop the {x} from {place}?"
  - "Could you get the {x} from {place} onto your plate?"
  - "I think you can scoop the {x} out of {place} now."
"Put the {x} on a free counter.":
  - "Maybe put the {x} on a free counter?"
  - "Could you set the {x} down on an empty counter?"
  - "It might help to leave the {x} on a spare counter."
"Put the {x} on {place}.":
  - "Maybe put the {x} on {place}?"
  - "Could you set the {x} on {place}?"
  - "I think the {x} should go on {place}."
"Put the {x} in {place}.":
  - "Maybe put the {x} in {place}?"
  - "Could you place the {x} inside {place}?"
  - "I think the {x} should go in {place}."
"Chop the {x} on {place}.":
  - "Maybe chop the {x} on {place}?"
  - "Could you cut up the {x} on {place}?"
  - "I think the {x} could be chopped on {place} now."
"Throw the {x} in the bin.":
  - "Maybe throw the {x} in the bin?"
  - "Could you put the {x} in the trash?"
  - "I think it's probably best to bin the {x}."
"Serve the dish.":
  - "Maybe serve the dish now?"
  - "I think it's ready to be served."
  - "Could you take the dish out to serve?"
"Wait for the {x}.":
  - "Maybe wait for the {x}?"
  - "I think the {x} may need a bit longer."
  - "Could you give the {x} a moment?"
"Wait.":
  - "Maybe just wait a moment?"
  - "I think you can hold on for now."
  - "Could you wait a bit?"
"Turn on the {x}.":
  - "Maybe turn on the {x}?"
  - "Could you switch the {x} on?"
  - "I think the {x} needs turning on."
"Turn off the {x}.":
  - "Maybe turn off the {x}?"
  - "Could you switch the {x} off?"
  - "I think the {x} needs turning off."
"Switch on the {x}.":
  - "Maybe switch on the {x}?"
  - "Could you turn the {x} on?"
  - "I think the {x} ought to be on."
"Switch off the {x}.":
  - "Maybe switch off the {x}?"
  - "Could you turn the {x} off?"
  - "I think the {x} ought to be off."
"Open the {x}.":
  - "Maybe open the {x}?"
  - "Could you try opening the {x}?"
  - "I think the {x} needs to be opened."
"Close the {x}.":
  - "Maybe close the {x}?"
  - "Could you shut the {x}?"
  - "I think the {x} should probably be closed."
"Look for the {x} on {place}.":
  - "Could the {x} be on {place}?"
  - "Maybe check {place} for the {x}?"
  - "The {x} might be on {place}, if you want to look."
"Look for the {x} in {place}.":
  - "Could the {x} be in {place}?"
  - "Maybe check inside {place} for the {x}?"
  - "The {x} might be in {place}, if you want to look."
"Go to {place}.":
  - "Maybe head to {place}?"
  - "Could you go over to {place}?"
  - "I think {place} might be the next stop."
"Say done.":
  - "I think you can say done now."
  - "Maybe say “done”?"
  - "That seems to be everything, so could you say done?"
"Select {x}.":
  - "Maybe select {x}?"
  - "Could you try tapping {x}?"
  - "I think {x:lower} is the one you want."
"Tap {x}.":
  - "Maybe tap {x}?"
  - "Could you press {x}?"
  - "I think you'll want the {x} button."
"Turn on {x}.":
  - "Maybe turn on {x}?"
  - "Could you enable {x}?"
  - "I think {x:lower} should be on."
"Turn off {x}.":
  - "Maybe turn off {x}?"
  - "Could you disable {x}?"
  - "I think {x:lower} should be off."
"Set {x} to {value}.":
  - "Maybe set {x} to {value}?"
  - "Could you slide {x} to {value}?"
  - "I think {x:lower} should be at {value}."
"Scroll {way} to {x}.":
  - "Maybe scroll {way} to {x}?"
  - "Could {x} be further {way}?"
  - "I think you'll find {x:lower} if you scroll {way}."
"Go back to {page}.":
  - "Maybe go back to {page}?"
  - "Could you return to {page}?"
  - "I think you may need to back out to {page}."
"Type “{text}”.":
  - "Maybe type “{text}”?"
  - "Could you enter “{text}”?"
  - "I think it should say “{text}”."
"Clear the text.":
  - "Maybe clear the text?"
  - "Could you delete what's in the field?"
  - "I think that text may need erasing."
"Press Return.":
  - "Maybe press Return?"
  - "Could you hit the Return key?"
  - "I think you just need to press Enter."
