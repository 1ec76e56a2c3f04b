# pronouns: points with it, that or this one where a listener could tell (model-written)
"The order needs {a}, not {b}.":
  - "That's {b}, and it should be {a}."
  - "Not that one, the order wants {a}."
  - "You need {a} instead of that."
"The order has no {x}.":
  - "That isn't in the order."
  - "You don't need that for this one."
  - "They didn't ask for that."
"You already have the {x}.":
  - "You've already got one of those."
  - "That one's a duplicate."
  - "You fetched that once already."
"The plate is spoiled.":
  - "That plate's no good now."
  - "This one's ruined."
  - "It's got something wrong on it, so you can't serve it."
"The plate is missing the {x}.":
  - "It still needs the {x}."
  - "That one doesn't have the {x} on it."
  - "You can't serve it without the {x}."
"The {x} {is} not chopped yet.":
  - "That isn't chopped yet."
  - "It needs chopping first."
  - "You haven't cut that one up."
"The {x} {is} not cooked yet.":
  - "That's still raw."
  - "It hasn't been cooked."
  - "This one needs cooking first."
"The {a} must go before the {b}.":
  - "That goes on after the {a}."
  - "The {a} must go on before it does."
  - "Not that one yet, it's the {a} first."
"The {x} {is} about to smoke.":
  - "That {x} {is} about to smoke."
  - "The {x} over there, that's going to burn."
  - "Watch that {x}, it's nearly smoking."
"The {x} {is} smoking.":
  - "That {x} {is} smoking."
  - "The {x} over there, it's burning."
  - "That's smoke coming off the {x}."
"The {cooker} with the {x} is still off.":
  - "That {cooker} isn't on, so it won't cook."
  - "You put it in, but the {cooker} is still off."
  - "The {cooker} with the {x}, you haven't turned it on."
"You have stopped.":
  - "You're just standing there."
  - "That's a long pause."
  - "You've been idle there for a bit."
"The {x} is metal.":
  - "That's metal."
  - "It's metal, so it can't go in there."
  - "You can't microwave that one, it's made of metal."
"You forgot the {x}.":
  - "You forgot that {x}."
  - "That {x} back there, you skipped it."
  - "There's still that {x} to do."
"You missed the other {x}.":
  - "There's another one of those."
  - "You got this {x} but not the other one."
  - "That's one {x}, but you missed the other."
"The {x} is not part of the chore.":
  - "That's not part of the chore."
  - "You didn't need to touch that one."
  - "It has nothing to do with this job."
"The {x} does not go {prep} the {place}.":
  - "That doesn't go there."
  - "It doesn't belong {prep} the {place}."
  - "The {place} is the wrong spot for that one."
"The {x} is back {state}.":
  - "It's {state} again."
  - "You've switched that back {state}."
  - "That {x} is back {state}."
"The {x} is still open.":
  - "That {x} is still open."
  - "You left it open, the {x}."
  - "You didn't shut that {x}."
"There is nothing to do in this room.":
  - "There's nothing to do in this one."
  - "It's not this room."
  - "You don't need anything in there."
"{page} is the wrong page.":
  - "This isn't the right page."
  - "It's not in this one."
  - "That's the wrong one, it isn't under {page}."
"You changed {wrong} instead of {right}.":
  - "You changed that one instead of {right}."
  - "That was {wrong}, and it should have been {right}."
  - "It's {right} you wanted, not this one."
"You changed {x} by mistake.":
  - "You weren't meant to change that."
  - "That one should have stayed as it was."
  - "You changed it by accident."
"You confirmed {x} by mistake.":
  - "You shouldn't have confirmed that."
  - "That went through by mistake."
  - "You said yes to it by accident."
"Confirming {x} would be a mistake.":
  - "Don't confirm that."
  - "You don't want to say yes to this one."
  - "It would be a mistake to go through with it."
"{x} should be {right}, not {wrong}.":
  - "That should be {right}, not {wrong}."
  - "You set it to {wrong}, but it needs to be {right}."
  - "Not that one, {x} should be {right}."
"{x} has the wrong text.":
  - "That's not what it should say."
  - "You typed it wrong."
  - "This one has the wrong text in it."
"{n} so far.":
  - "That's {n} of them."
  - "{n:words} of those so far."
  - "It's {n} up to now."
"First you picked up the {x}.":
  - "That was the {x}."
  - "The first one was the {x}."
  - "It was the {x} you took first."
"Last you picked up the {x}.":
  - "That one was the {x}."
  - "The last one was the {x}."
  - "It was the {x} you took last."
"First you opened {x}.":
  - "That was {x}."
  - "The first one was {x}."
  - "It was {x} you opened first."
"Last you opened {x}.":
  - "That one was {x}."
  - "The last one was {x}."
  - "It was {x} you opened last."
"You picked up the {x} {n} seconds ago.":
  - "You picked that {x} up {n} seconds ago."
  - "The {x}? That was {n:words} seconds ago."
  - "It's been {n} seconds since you took that {x}."
"You opened {x} {n} seconds ago.":
  - "{x}? You opened it {n} seconds ago."
  - "{x}, that was {n:words} seconds ago."
  - "It's been {n} seconds since you went into that {x} page."
"You carried the {x} for {n} seconds.":
  - "The {x}? You carried it for {n} seconds."
  - "You had that {x} for {n:words} seconds."
  - "That {x}, it was in your hands for {n} seconds."
"Chopping takes {n} seconds.":
  - "That takes {n} seconds."
  - "It's {n:words} seconds to do that."
  - "You can chop it in {n} seconds."
"The {cooker} takes {n} seconds.":
  - "That one takes {n} seconds in the {cooker}."
  - "It needs {n:words} seconds in the {cooker}."
  - "It's {n} seconds in that {cooker}."
"About {n} seconds.":
  - "You were on it about {n} seconds."
  - "That was around {n:words} seconds."
  - "About {n} seconds on that one."
"No, you have not done that yet.":
  - "No, you haven't done it."
  - "Not that one, no."
  - "That hasn't happened yet."
"Yes, you {did}.":
  - "Yes, you did that, you {did}."
  - "That one's done, you {did}."
  - "That's right, you {did}."
"The {x} {is} done.":
  - "That {x} {is} done."
  - "It's ready, the {x}."
  - "That's the {x} finished."
"The {x} has finished.":
  - "That {x} has finished."
  - "It's done, that {x}."
  - "That's the {x} complete."
"Take a plate from the rack.":
  - "Take one of those plates from the rack."
  - "Get a plate from that rack."
  - "You need a plate, so grab one off the rack."
"Take {a} {x} from the crate.":
  - "Take {a} {x} from that crate."
  - "You need {a} {x}, so get it from the crate."
  - "Get {a} {x} out of that crate there."
"Pick up the {x} from {place}.":
  - "Pick up that {x} from {place}."
  - "See the {x} at {place}? Grab it."
  - "Go to {place} and take that {x}."
"Pick up the {x}.":
  - "Pick up that {x}."
  - "See the {x}? Grab it."
  - "That {x}, pick it up."
"Scoop the {x} from {place}.":
  - "Scoop that {x} from {place}."
  - "Get the {x} from {place} onto that plate."
  - "The {x} in {place}, scoop that up."
"Put the {x} on a free counter.":
  - "Put that {x} on a free counter."
  - "That {x}, set it down on any empty counter."
  - "Find a clear counter and leave this {x} on it."
"Put the {x} on {place}.":
  - "Take that {x} and put it on {place}."
  - "That {x} goes on {place}."
  - "This {x}, set it on {place}."
"Put the {x} in {place}.":
  - "Take that {x} and put it in {place}."
  - "That {x} goes in {place}."
  - "This {x}, stick it into {place}."
"Chop the {x} on {place}.":
  - "Chop that {x} on {place}."
  - "This {x}, cut it up on {place}."
  - "That {x} on {place}, chop it."
"Throw the {x} in the bin.":
  - "That {x}, throw it in the bin."
  - "Toss that {x} out."
  - "This {x} goes in the trash."
"Serve the dish.":
  - "Serve it."
  - "That one's ready to go out."
  - "Go and serve that."
"Wait for the {x}.":
  - "Wait for that {x}."
  - "Give it a moment, the {x}."
  - "Let that {x} finish."
"Wait.":
  - "Give it a moment."
  - "Wait there."
  - "Just wait it out."
"Turn on the {x}.":
  - "Turn that {x} on."
  - "The {x}, switch it on."
  - "Get that {x} going."
"Turn off the {x}.":
  - "Turn that {x} off."
  - "The {x}, switch it off."
  - "Shut that {x} off."
"Switch on the {x}.":
  - "Switch that {x} on."
  - "The {x}, turn it on."
  - "That {x} needs to go on."
"Switch off the {x}.":
  - "Switch that {x} off."
  - "The {x}, turn it off."
  - "That {x} needs to go off."
"Open the {x}.":
  - "Open that {x}."
  - "The {x}, open it up."
  - "Get that {x} open."
"Close the {x}.":
  - "Close that {x}."
  - "The {x}, shut it."
  - "Get that {x} closed."
"Look for the {x} on {place}.":
  - "Look for that {x} on {place}."
  - "You need the {x}, so look for it on {place}."
  - "That {x}, see if it's on {place}."
"Look for the {x} in {place}.":
  - "Look for that {x} in {place}."
  - "You need the {x}, so look for it in {place}."
  - "That {x}, see if it's in {place}."
"Go to {place}.":
  - "Go over there, to {place}."
  - "It's {place} you want, so go there."
  - "Head that way, to {place}."
"Say done.":
  - "That's it, say done."
  - "That was the last one, so say done."
  - "Say it's done."
"Select {x}.":
  - "Pick the one that says {x}."
  - "See {x}? Tap that."
  - "It's {x} you want, so select it."
"Tap {x}.":
  - "Tap the one that says {x}."
  - "Hit {x} on this one."
  - "See {x}? Press that."
"Turn on {x}.":
  - "See {x}? Turn it on."
  - "Switch that {x} one on."
  - "{x}, that needs to be on."
"Turn off {x}.":
  - "See {x}? Turn it off."
  - "Switch that {x} one off."
  - "{x}, that needs to be off."
"Set {x} to {value}.":
  - "See {x}? Set it to {value}."
  - "Drag that {x} one to {value}."
  - "{x}, that should be at {value}."
"Scroll {way} to {x}.":
  - "Scroll {way} this one to {x}."
  - "You want {x}, and it's further {way}."
  - "Scroll {way} to the one that says {x}."
"Go back to {page}.":
  - "Back out of this one to {page}."
  - "Leave this and go back to {page}."
  - "Take it back to {page}."
"Type “{text}”.":
  - "Type “{text}” into it."
  - "Put “{text}” in there."
  - "Make that say “{text}”."
"Clear the text.":
  - "Clear it."
  - "Delete all of that text."
  - "Wipe what's in there."
"Press Return.":
  - "Hit Return on that."
  - "Confirm it with Return."
  - "That's it, now press Return."
