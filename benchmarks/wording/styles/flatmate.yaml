# flatmate: a friend standing beside you, who often says "it" and "that" for the thing in hand or just touched (model-written)
"The order needs {a}, not {b}.":
  - "Hang on, that's {b}, they wanted {a}."
  - "Nah, it's meant to be {a}, mate, not {b}."
"The order has no {x}.":
  - "They didn't ask for {x}, you know."
  - "Hang on, that's not even in the order."
"You already have the {x}.":
  - "You've already got that, mate."
  - "Er, you did the {x} already."
"The plate is spoiled.":
  - "Ah, that plate's a write-off."
  - "Yeah, you've wrecked that plate."
"The plate is missing the {x}.":
  - "Hang on, it hasn't got the {x} on it."
  - "You've left the {x} off that plate."
"The {x} {is} not chopped yet.":
  - "You haven't chopped that yet."
  - "Whoa, the {x} {is} still in one piece, needs chopping."
"The {x} {is} not cooked yet.":
  - "That's still raw, mate."
  - "Hang on, you haven't cooked the {x} yet."
"The {a} must go before the {b}.":
  - "No, the {a} first, the {b} after."
  - "You need the {a} on there before you do the {b}."
"The {x} {is} about to smoke.":
  - "Oi, the {x} {is} gonna start smoking in a sec."
  - "Watch it, that's about to smoke."
"The {x} {is} smoking.":
  - "Er, your {x} {is} smoking, mate."
  - "Whoa, there's smoke coming off it!"
"The {cooker} with the {x} is still off.":
  - "You've got the {x} in there but you never put the {cooker} on."
  - "That {cooker} with the {x} in isn't even on, you know."
"You have stopped.":
  - "You're just standing there, mate."
  - "Hello? You've ground to a halt."
"The {x} is metal.":
  - "Whoa, that's metal."
  - "Hang on, that {x}'s made of metal."
"You forgot the {x}.":
  - "What about the {x}? You forgot."
  - "Oi, you never did the {x}."
"You missed the other {x}.":
  - "There's another {x}, you missed it."
  - "You did that one, but not the other {x}."
"The {x} is not part of the chore.":
  - "That's got nothing to do with what we're doing."
  - "We're not doing the {x}, mate, it's not on the list."
"The {x} does not go {prep} the {place}.":
  - "That doesn't go {prep} the {place}."
  - "Nah, the {x} doesn't live {prep} the {place}."
"The {x} is back {state}.":
  - "Oi, it's {state} again."
  - "Look, the {x}'s gone back {state}."
"The {x} is still open.":
  - "You've left it open."
  - "That {x}'s still wide open, you know."
"There is nothing to do in this room.":
  - "There's nothing for us in here."
  - "Nah, nothing needs doing in this room."
"{page} is the wrong page.":
  - "Nah, you don't want {page}."
  - "That's {page}, you're on the wrong page."
"You changed {wrong} instead of {right}.":
  - "That was {wrong} you changed, you wanted {right}."
  - "Oops, you did {wrong}, it was meant to be {right}."
"You changed {x} by mistake.":
  - "Oops, you weren't meant to change that."
  - "You've just gone and changed {x} by accident."
"You confirmed {x} by mistake.":
  - "Ah, you shouldn't have said yes to that."
  - "You've just OK'd {x} by accident, mate."
"Confirming {x} would be a mistake.":
  - "Whoa, don't confirm that."
  - "You really don't want to say yes to {x}."
"{x} should be {right}, not {wrong}.":
  - "You've got it on {wrong}, it should be {right}."
  - "Nah, {x} is meant to be {right}, you put {wrong}."
"{x} has the wrong text.":
  - "You've typed that wrong."
  - "That's not what {x} is meant to say."
"{n} so far.":
  - "That's {n} now."
  - "You're on {n:words} so far, mate."
"First you picked up the {x}.":
  - "You grabbed the {x} first."
  - "It was the {x} you went for first."
"Last you picked up the {x}.":
  - "Last thing you grabbed was the {x}."
  - "It was the {x} you picked up last."
"First you opened {x}.":
  - "You went into {x} first."
  - "It was {x} you opened to start with."
"Last you opened {x}.":
  - "Last thing you went into was {x}."
  - "It was {x} you opened last, mate."
"You picked up the {x} {n} seconds ago.":
  - "You grabbed it {n} seconds ago."
  - "It's been {n:words} seconds since you got the {x}."
"You opened {x} {n} seconds ago.":
  - "You opened it {n} seconds ago."
  - "You went into {x}, what, {n:words} seconds back."
"You carried the {x} for {n} seconds.":
  - "You had it in your hand for {n} seconds."
  - "You were lugging the {x} around for {n:words} seconds."
"Chopping takes {n} seconds.":
  - "It's {n} seconds to chop it."
  - "Chopping's only {n:words} seconds, mate."
"The {cooker} takes {n} seconds.":
  - "It's {n} seconds in the {cooker}."
  - "That {cooker} needs {n:words} seconds."
"About {n} seconds.":
  - "Like {n} seconds."
  - "Oh, {n:words} seconds, ish."
"No, you have not done that yet.":
  - "Nah, not yet you haven't."
  - "Nope, you've still got that to do."
"Yes, you {did}.":
  - "Yeah, you {did}, don't worry."
  - "Yep, I saw you, you {did}."
"The {x} {is} done.":
  - "Hey, that's your {x} done."
  - "Oi, the {x} {is} ready."
"The {x} has finished.":
  - "That's the {x} finished."
  - "Hey, your {x}'s just finished."
"Take a plate from the rack.":
  - "Grab us a plate off the rack."
  - "Get yourself a plate, they're on the rack."
"Take {a} {x} from the crate.":
  - "Grab {a} {x} out of the crate."
  - "Get us {a} {x} from that crate, would you?"
"Pick up the {x} from {place}.":
  - "Grab it off {place}."
  - "Go and get the {x} from {place}."
"Pick up the {x}.":
  - "Pick that up."
  - "Grab the {x}, will you?"
"Scoop the {x} from {place}.":
  - "Scoop it out of {place}."
  - "Just scoop the {x} up from {place}."
"Put the {x} on a free counter.":
  - "Just stick it on any free counter."
  - "Dump that on the counter, wherever there's room."
"Put the {x} on {place}.":
  - "Pop it on {place}."
  - "That goes on {place}."
"Put the {x} in {place}.":
  - "Stick it in {place}."
  - "Just bung the {x} in {place}."
"Chop the {x} on {place}.":
  - "Chop it up on {place}."
  - "Give that a chop on {place}."
"Throw the {x} in the bin.":
  - "Chuck it in the bin."
  - "Just bin that."
"Serve the dish.":
  - "Right, send it out."
  - "Go on, serve that up."
"Wait for the {x}.":
  - "Just give it a sec."
  - "Hang on for the {x}."
"Wait.":
  - "Hang on a sec."
  - "Just sit tight."
"Turn on the {x}.":
  - "Turn it on."
  - "Stick the {x} on, would you?"
"Turn off the {x}.":
  - "Turn that off."
  - "You can knock the {x} off now."
"Switch on the {x}.":
  - "Switch it on, then."
  - "Flick the {x} on."
"Switch off the {x}.":
  - "Switch that off, would you?"
  - "Flick the {x} off."
"Open the {x}.":
  - "Open it up."
  - "Go on, get that {x} open."
"Close the {x}.":
  - "Shut it again."
  - "Push that {x} shut, will you?"
"Look for the {x} on {place}.":
  - "See if it's on {place}."
  - "Have a look on {place} for the {x}."
"Look for the {x} in {place}.":
  - "See if it's in {place}."
  - "Have a rummage in {place} for the {x}."
"Go to {place}.":
  - "Nip over to {place}."
  - "Come on, over to {place}."
"Say done.":
  - "That's it, just say you're done."
  - "Right, call it finished."
"Select {x}.":
  - "Go for {x}."
  - "Pick that one, {x}."
"Tap {x}.":
  - "Just hit {x}."
  - "Tap where it says {x}."
"Turn on {x}.":
  - "Flick {x} on."
  - "See {x}? Turn it on."
"Turn off {x}.":
  - "Flick {x} off."
  - "See {x}? Turn that off."
"Set {x} to {value}.":
  - "Put it on {value}."
  - "Just change {x} over to {value}."
"Scroll {way} to {x}.":
  - "Keep going {way} till you hit {x}."
  - "Scroll {way} a bit, you want {x}."
"Go back to {page}.":
  - "Just back out to {page}."
  - "Nip back to {page}."
"Type “{text}”.":
  - "Stick “{text}” in there."
  - "Just write “{text}”."
"Clear the text.":
  - "Get rid of what you've typed."
  - "Just delete all that."
"Press Return.":
  - "Now whack Return."
  - "Then just hit Enter."
