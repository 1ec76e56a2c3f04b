# questions: Socratic: nudges mostly by questions, while answers to the person's questions are plain.
"The order needs {a}, not {b}.":
  - "Doesn't the order ask for {a} rather than {b}?"
  - "Why {b}, when the ticket says {a}?"
  - "You're holding {b}, but wasn't it {a} they ordered?"
"The order has no {x}.":
  - "Do you see any {x} on the order?"
  - "Did anyone actually ask for the {x}?"
  - "Are you sure that belongs in this dish?"
"You already have the {x}.":
  - "Didn't you fetch the {x} already?"
  - "Do you really need the {x} twice?"
  - "What about the {x} you got earlier?"
"The plate is spoiled.":
  - "Can that plate really be served, with what's on it now?"
  - "Do you see that the plate is spoiled?"
  - "Hasn't something wrong landed on that plate?"
"The plate is missing the {x}.":
  - "Isn't the plate missing the {x}?"
  - "Would you really serve that without the {x}?"
  - "Where on that plate is there any {x}?"
"The {x} {is} not chopped yet.":
  - "Have you chopped the {x} yet?"
  - "Shouldn't the {x} be chopped first?"
  - "Do you really want the {x} on the plate unchopped?"
"The {x} {is} not cooked yet.":
  - "Wouldn't you need to cook the {x} first?"
  - "Would anyone want to eat the {x} raw?"
  - "Are you sure the {x} {is} cooked?"
"The {a} must go before the {b}.":
  - "Shouldn't the {a} go on before the {b}?"
  - "Are you adding the {b} without the {a} on there first?"
  - "Doesn't the {b} come after the {a}?"
"The {x} {is} about to smoke.":
  - "Have you noticed the {x} {is} about to smoke?"
  - "How much longer can the {x} sit on the heat before burning?"
  - "Do you want the {x} to start smoking?"
"The {x} {is} smoking.":
  - "Do you see the smoke coming from the {x}?"
  - "Have you noticed that the {x} {is} smoking?"
  - "Isn't that the {x} I see smoking?"
"The {cooker} with the {x} is still off.":
  - "How will the {x} cook with the {cooker} off?"
  - "Did you ever turn on the {cooker} with the {x}?"
  - "Isn't the {cooker} under the {x} still cold?"
"You have stopped.":
  - "Why have you stopped?"
  - "Are you stuck?"
  - "Is standing still getting you any closer?"
"The {x} is metal.":
  - "Isn't that {x} made of metal?"
  - "What happens to a metal {x} in a microwave?"
  - "Is it safe to microwave the {x}, given that it's metal?"
"You forgot the {x}.":
  - "Haven't you forgotten the {x}?"
  - "Aren't you leaving the {x} behind?"
  - "Did the {x} slip your mind?"
"You missed the other {x}.":
  - "Wasn't there another {x}?"
  - "Didn't you overlook a second {x}?"
  - "That's one, but what about the other {x}?"
"The {x} is not part of the chore.":
  - "Is the {x} really part of the chore?"
  - "Did the task say anything about the {x}?"
  - "What has that got to do with the chore?"
"The {x} does not go {prep} the {place}.":
  - "Does the {x} really belong {prep} the {place}?"
  - "Are you sure the {place} is where the {x} goes?"
  - "Did you mean to leave it {prep} the {place}?"
"The {x} is back {state}.":
  - "Did you notice the {x} is back {state}?"
  - "Why is the {x} {state} again?"
  - "Did you mean to switch the {x} back {state}?"
"The {x} is still open.":
  - "Did you mean to leave the {x} open?"
  - "Isn't the {x} still open?"
  - "Should the {x} be standing open like that?"
"There is nothing to do in this room.":
  - "Is there really anything to do in this room?"
  - "Are you sure you're in the right room?"
  - "What part of the chore could possibly be in here?"
"{page} is the wrong page.":
  - "Is {page} really the page you need?"
  - "Would you expect to find that setting under {page}?"
  - "Haven't you taken a wrong turn into {page}?"
"You changed {wrong} instead of {right}.":
  - "Wasn't it {right} you meant to change, not {wrong}?"
  - "Why change {wrong} when the task says {right}?"
  - "Did you mistake {wrong} for {right}?"
"You changed {x} by mistake.":
  - "Did you mean to change {x}?"
  - "Was {x} supposed to be touched at all?"
  - "Do you realise you've just altered {x}?"
"You confirmed {x} by mistake.":
  - "Did you really mean to confirm {x}?"
  - "Do you realise you've just agreed to {x}?"
  - "Was confirming {x} ever part of the task?"
"Confirming {x} would be a mistake.":
  - "Are you sure you want to confirm {x}?"
  - "Wouldn't you regret going through with {x}?"
  - "Did the task ever ask you to confirm {x}?"
"{x} should be {right}, not {wrong}.":
  - "Shouldn't {x} be {right} rather than {wrong}?"
  - "Why is {x} on {wrong} when you were asked for {right}?"
  - "You chose {wrong} for {x}, but wasn't it meant to be {right}?"
"{x} has the wrong text.":
  - "Is the text in {x} really what was asked for?"
  - "Can you spot the mistake in what you typed for {x}?"
  - "Doesn't {x} read a little differently from how it should?"
"{n} so far.":
  - "It's {n} so far."
  - "The count is {n:words}."
  - "Up to now, {n}."
"First you picked up the {x}.":
  - "The first thing was the {x}."
  - "You picked up the {x} first."
  - "You began with the {x}."
"Last you picked up the {x}.":
  - "The last thing was the {x}."
  - "You picked up the {x} last."
  - "Most recently, the {x}."
"First you opened {x}.":
  - "The first page was {x}."
  - "You opened {x} first."
  - "You began with {x}."
"Last you opened {x}.":
  - "The last page was {x}."
  - "You opened {x} last."
  - "Most recently, {x}."
"You picked up the {x} {n} seconds ago.":
  - "You took the {x} {n} seconds ago."
  - "It has been {n} seconds since you picked up the {x}."
  - "The {x} was picked up {n:words} seconds ago."
"You opened {x} {n} seconds ago.":
  - "You went into {x} {n} seconds ago."
  - "It has been {n} seconds since you opened {x}."
  - "{x} was opened {n:words} seconds ago."
"You carried the {x} for {n} seconds.":
  - "You held the {x} for {n} seconds."
  - "You had the {x} with you for {n:words} seconds."
  - "You spent {n} seconds carrying the {x}."
"Chopping takes {n} seconds.":
  - "It takes {n} seconds to chop."
  - "Chopping lasts {n:words} seconds."
  - "The chopping time is {n} seconds."
"The {cooker} takes {n} seconds.":
  - "It takes {n} seconds in the {cooker}."
  - "The {cooker} needs {n:words} seconds."
  - "The time for the {cooker} is {n} seconds."
"About {n} seconds.":
  - "Around {n} seconds."
  - "Roughly {n:words} seconds."
  - "It was close to {n} seconds."
"No, you have not done that yet.":
  - "No, not yet."
  - "No, you haven't."
  - "You haven't done that so far."
"Yes, you {did}.":
  - "Yes, you {did} earlier."
  - "You did. You {did}."
  - "That's right, you {did}."
"The {x} {is} done.":
  - "Did you see that the {x} {is} done?"
  - "The {x} {is} ready now."
  - "You wanted to know when the {x} {is} done, didn't you? That's now."
"The {x} has finished.":
  - "Did you see that the {x} has finished?"
  - "The {x} is complete now."
  - "Weren't you waiting on the {x}? It has just finished."
"Take a plate from the rack.":
  - "Could you take a plate from the rack?"
  - "What about getting a plate from the rack?"
  - "Wouldn't a plate from the rack help now?"
"Take {a} {x} from the crate.":
  - "Could you get {a} {x} from the crate?"
  - "How about fetching {a} {x} from the crate?"
  - "Isn't it time you took {a} {x} from the crate?"
"Pick up the {x} from {place}.":
  - "Could you pick up the {x} from {place}?"
  - "Why not collect the {x} from {place}?"
  - "What if you fetched the {x} from {place} next?"
"Pick up the {x}.":
  - "Could you pick up the {x}?"
  - "Why not take the {x} now?"
  - "Wouldn't it help to have the {x} in your hands?"
"Scoop the {x} from {place}.":
  - "Could you scoop the {x} from {place}?"
  - "How about scooping the {x} out of {place}?"
  - "Isn't it time to get the {x} from {place} onto your plate?"
"Put the {x} on a free counter.":
  - "Could you set the {x} on a free counter?"
  - "Is there an empty counter where you could leave the {x}?"
  - "Why not put the {x} down on a clear counter?"
"Put the {x} on {place}.":
  - "What if you put the {x} on {place}?"
  - "Shall we set the {x} on {place}?"
  - "Wouldn't {place} be the spot to put the {x}?"
"Put the {x} in {place}.":
  - "What if you put the {x} in {place}?"
  - "Could the {x} go into {place} next?"
  - "How about placing the {x} in {place}?"
"Chop the {x} on {place}.":
  - "Could you chop the {x} on {place}?"
  - "How about chopping the {x} on {place}?"
  - "Isn't the next step to cut up the {x} on {place}?"
"Throw the {x} in the bin.":
  - "Why not throw the {x} in the bin?"
  - "Wouldn't the bin be the best place for the {x}?"
  - "Could you throw the {x} away?"
"Serve the dish.":
  - "Shall we serve the dish?"
  - "Isn't it time to serve?"
  - "What's left but to serve it?"
"Wait for the {x}.":
  - "Can you wait for the {x}?"
  - "Why not give the {x} a little longer?"
  - "How about letting the {x} finish?"
"Wait.":
  - "Can you wait a moment?"
  - "Why not hold on for a bit?"
  - "What if you simply waited?"
"Turn on the {x}.":
  - "Could you turn on the {x}?"
  - "What if you turned the {x} on?"
  - "Isn't it time to start the {x}?"
"Turn off the {x}.":
  - "Could you turn off the {x}?"
  - "What if you turned the {x} off?"
  - "Isn't it time to shut the {x} off?"
"Switch on the {x}.":
  - "Would you switch on the {x}?"
  - "How about switching the {x} on?"
  - "Why not put the {x} on now?"
"Switch off the {x}.":
  - "Would you switch off the {x}?"
  - "How about switching the {x} off?"
  - "Why not turn the {x} off now?"
"Open the {x}.":
  - "Could you open the {x}?"
  - "What if you opened the {x}?"
  - "How about getting the {x} open?"
"Close the {x}.":
  - "Could you close the {x}?"
  - "Why not shut the {x}?"
  - "Would you mind closing the {x}?"
"Look for the {x} on {place}.":
  - "Have you tried looking for the {x} on {place}?"
  - "Might the {x} be on {place}?"
  - "Why not check {place} for the {x}?"
"Look for the {x} in {place}.":
  - "Have you tried looking for the {x} in {place}?"
  - "Might the {x} be in {place}?"
  - "What if you searched {place} for the {x}?"
"Go to {place}.":
  - "Why not go to {place}?"
  - "Could you head to {place} next?"
  - "How about walking over to {place}?"
"Say done.":
  - "Isn't it time to say done?"
  - "What's left but to say done?"
  - "Would you like to finish by saying \"done\"?"
"Select {x}.":
  - "What if you selected {x}?"
  - "Can you find {x} and choose it?"
  - "How about trying {x}?"
"Tap {x}.":
  - "Could you tap {x}?"
  - "Isn't {x} the button to press?"
  - "Why not tap {x}?"
"Turn on {x}.":
  - "Could you turn on {x}?"
  - "What if you switched {x} on?"
  - "How about enabling {x}?"
"Turn off {x}.":
  - "Could you turn off {x}?"
  - "What if you switched {x} off?"
  - "How about disabling {x}?"
"Set {x} to {value}.":
  - "Can you set {x} to {value}?"
  - "What if you slid {x} to {value}?"
  - "How about moving {x} until it reads {value}?"
"Scroll {way} to {x}.":
  - "Can you scroll {way} to {x}?"
  - "Might you find {x} by scrolling {way}?"
  - "What if you scrolled {way} as far as {x}?"
"Go back to {page}.":
  - "Why not go back to {page}?"
  - "Could you return to {page}?"
  - "Shall we retrace our steps to {page}?"
"Type “{text}”.":
  - "Could you type “{text}”?"
  - "What if you entered “{text}”?"
  - "How about typing “{text}” there?"
"Clear the text.":
  - "Could you clear the text?"
  - "Why not empty the field first?"
  - "What if you deleted what's typed there?"
"Press Return.":
  - "Could you press Return?"
  - "How about pressing Return now?"
  - "Isn't Return the key to press next?"
