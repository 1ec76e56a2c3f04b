# A patient teacher who says "we" and "let's".
"The order needs {a}, not {b}.":
  - "Let's check the order again: it asks for {a}, and we have {b}."
  - "Good try, but we need {a} here rather than {b}."
  - "We've picked {b}, haven't we? Our order wants {a}."
"The order has no {x}.":
  - "We don't need any {x} for this order."
  - "Let's read the order again. It doesn't mention {x}."
  - "That's all right, but we won't be using the {x} this time."
"You already have the {x}.":
  - "We fetched the {x} earlier, remember?"
  - "We've got the {x} already, so this is one too many."
  - "Let's not take the {x} twice."
"The plate is spoiled.":
  - "I'm afraid we can't use this plate now."
  - "Never mind, we've spoiled this plate, and that happens."
  - "Our plate has gone wrong, so we'll need to start it afresh."
"The plate is missing the {x}.":
  - "Before we serve, notice that we haven't added the {x}."
  - "Our plate still needs the {x}, doesn't it?"
  - "Let's look at our plate. We've left out the {x}."
"The {x} {is} not chopped yet.":
  - "We haven't chopped the {x} yet, have we?"
  - "Let's remember that we chop the {x} before plating."
  - "Not so fast, we still need to cut up the {x}."
"The {x} {is} not cooked yet.":
  - "We haven't cooked the {x} yet, have we?"
  - "Let's remember that we cook the {x} before plating."
  - "We're a little early, as the {x} {is} still raw."
"The {a} must go before the {b}.":
  - "Remember, we add the {a} first and the {b} afterwards."
  - "Let's save the {b} until we have the {a} on the plate."
  - "We're a step ahead: the {a} should come before the {b}."
"The {x} {is} about to smoke.":
  - "Let's keep an eye on the {x}, or we'll soon have smoke."
  - "Our {x} {is} going to burn in a moment."
  - "If we leave the {x} any longer, we'll see smoke."
"The {x} {is} smoking.":
  - "Let's stay calm, but our {x} {is} smoking."
  - "Can we see the smoke coming from the {x}?"
  - "We've left the {x} too long, and now there's smoke."
"The {cooker} with the {x} is still off.":
  - "We haven't turned on the {cooker} for our {x} yet."
  - "Our {x} can't cook while the {cooker} is off."
  - "We put the {x} in, but we forgot to start the {cooker}."
"You have stopped.":
  - "We seem to have paused, and that's all right."
  - "Are we a little stuck?"
  - "We've come to a stop, so let's carry on together."
"The {x} is metal.":
  - "Remember, the {x} is metal, and we never microwave metal."
  - "Let's think about what the {x} is made of: metal."
  - "We must be careful here, because that's a metal {x}."
"You forgot the {x}.":
  - "We've forgotten the {x}, haven't we?"
  - "Let's not leave out the {x}."
  - "We still have the {x} to think about."
"You missed the other {x}.":
  - "We did one, but there's another {x}."
  - "Let's not overlook the second {x}."
  - "We have one more {x} waiting for us."
"The {x} is not part of the chore.":
  - "We don't need the {x} for this chore."
  - "Let's leave the {x} alone, as it isn't part of our job."
  - "Our task doesn't mention the {x}, does it?"
"The {x} does not go {prep} the {place}.":
  - "We don't keep the {x} {prep} the {place}."
  - "Let's think again, because the {x} doesn't belong {prep} the {place}."
  - "Good try, but we want that somewhere other than the {place}."
"The {x} is back {state}.":
  - "We've turned the {x} back {state}, haven't we?"
  - "Let's notice that the {x} is {state} again."
  - "We've undone our work, and the {x} is {state} once more."
"The {x} is still open.":
  - "We've left the {x} open."
  - "We haven't closed the {x} yet, have we?"
  - "Let's remember that the {x} is still standing open."
"There is nothing to do in this room.":
  - "We have no jobs in this room."
  - "This isn't the room we need."
  - "We won't find anything to do in here."
"{page} is the wrong page.":
  - "We've opened {page}, which isn't the page we need."
  - "Good try, but we won't find it in {page}."
  - "We've taken a wrong turn into {page}."
"You changed {wrong} instead of {right}.":
  - "We changed {wrong} when we meant to change {right}."
  - "It's an easy mix-up: we wanted {right}, and that was {wrong}."
  - "Let's look closely. We altered {wrong} rather than {right}."
"You changed {x} by mistake.":
  - "We've changed {x} without meaning to."
  - "Never mind, but we should have left {x} as it was."
  - "We've had a little slip and altered {x}."
"You confirmed {x} by mistake.":
  - "We said yes to {x} without meaning to."
  - "We shouldn't have confirmed {x}, but never mind."
  - "We were a bit too quick there and agreed to {x}."
"Confirming {x} would be a mistake.":
  - "Let's pause, because we don't want to confirm {x}."
  - "We shouldn't say yes to {x} here."
  - "Let's not go ahead with {x}."
"{x} should be {right}, not {wrong}.":
  - "We chose {wrong} for {x}, but we need {right}."
  - "Nearly there: we want {x} at {right} rather than {wrong}."
  - "Let's check {x}. It says {wrong}, and we're aiming for {right}."
"{x} has the wrong text.":
  - "What we typed in {x} isn't quite right."
  - "Let's reread {x}, because the text has a mistake."
  - "We've written the wrong thing for {x}."
"{n} so far.":
  - "We're up to {n:words} so far."
  - "Let's count: that makes {n}."
  - "Altogether we have {n:words} at this point."
"First you picked up the {x}.":
  - "We began with the {x}."
  - "Let's think back: we picked up the {x} first."
  - "The very first thing we took was the {x}."
"Last you picked up the {x}.":
  - "The last thing we picked up was the {x}."
  - "Most recently, we took the {x}."
  - "Let's think back: our latest one was the {x}."
"First you opened {x}.":
  - "We began with {x}."
  - "Let's think back: we opened {x} first."
  - "Our very first page was {x}."
"Last you opened {x}.":
  - "The last page we opened was {x}."
  - "Most recently, we looked at {x}."
  - "Let's think back: our latest page was {x}."
"You picked up the {x} {n} seconds ago.":
  - "We picked up the {x} {n} seconds ago."
  - "It's been {n:words} seconds since we took the {x}."
  - "Let's see, {n} seconds have passed since we got the {x}."
"You opened {x} {n} seconds ago.":
  - "We opened {x} {n} seconds ago."
  - "It's been {n:words} seconds since we went into {x}."
  - "Let's see, {n} seconds have passed since we opened {x}."
"You carried the {x} for {n} seconds.":
  - "We carried the {x} for {n} seconds."
  - "We had the {x} in our hands for {n:words} seconds."
  - "Let's see, we spent {n} seconds holding the {x}."
"Chopping takes {n} seconds.":
  - "We need {n} seconds for chopping."
  - "Let's allow {n:words} seconds to chop."
  - "When we chop, it takes us {n} seconds."
"The {cooker} takes {n} seconds.":
  - "We give it {n} seconds in the {cooker}."
  - "Let's allow {n:words} seconds for the {cooker}."
  - "Our {cooker} needs {n} seconds to do its job."
"About {n} seconds.":
  - "We spent about {n} seconds there."
  - "Let's call it {n:words} seconds."
  - "We were there for roughly {n} seconds."
"No, you have not done that yet.":
  - "No, we haven't come to that yet."
  - "Not yet, we still have that ahead of us."
  - "Good question. No, we haven't done that."
"Yes, you {did}.":
  - "Yes, we {did}."
  - "That's right, we {did} already."
  - "We did indeed. We {did}, remember?"
"The {x} {is} done.":
  - "Our {x} {is} ready now."
  - "There we are, the {x} {is} done."
  - "We were waiting for the {x}, and our wait is over."
"The {x} has finished.":
  - "Our {x} has finished now."
  - "There we are, the {x} is complete."
  - "We can stop waiting, because the {x} is done."
"Take a plate from the rack.":
  - "Let's take a plate from the rack."
  - "Now we need a plate, and we'll find one on the rack."
  - "Shall we fetch a plate from the rack?"
"Take {a} {x} from the crate.":
  - "Let's take {a} {x} from the crate."
  - "Now we need {a} {x} out of the crate."
  - "Next we'll go to the crate for {a} {x}."
"Pick up the {x} from {place}.":
  - "Let's collect the {x} from {place}."
  - "Now we pick up the {x} from {place}."
  - "Shall we fetch the {x} from {place}?"
"Pick up the {x}.":
  - "Let's pick up the {x}."
  - "Now we take the {x}."
  - "Our next step is to fetch the {x}."
"Scoop the {x} from {place}.":
  - "Let's scoop the {x} from {place} onto our plate."
  - "Now we gently lift the {x} out of {place} with our plate."
  - "We'll bring our plate to {place} and scoop up the {x}."
"Put the {x} on a free counter.":
  - "Let's find a free counter for the {x}."
  - "Now we set the {x} down on an empty counter."
  - "We can rest the {x} on any clear counter."
"Put the {x} on {place}.":
  - "Let's put the {x} on {place}."
  - "Now we place the {x} carefully on {place}."
  - "Next we'll set the {x} down on {place}."
"Put the {x} in {place}.":
  - "Let's put the {x} in {place}."
  - "Now we place the {x} inside {place}."
  - "Next we want the {x} to go into {place}."
"Chop the {x} on {place}.":
  - "Let's chop the {x} on {place}."
  - "Now we carefully cut up the {x} on {place}."
  - "We'll use {place} to chop our {x}."
"Throw the {x} in the bin.":
  - "Let's put the {x} in the bin."
  - "We'll just throw the {x} away."
  - "Now we need to drop the {x} into the bin."
"Serve the dish.":
  - "Let's serve our dish."
  - "Now we're ready to serve."
  - "All we have left to do is hand the dish over."
"Wait for the {x}.":
  - "Let's wait for the {x}."
  - "We'll give the {x} a little longer."
  - "Now we need to be patient with the {x}."
"Wait.":
  - "Let's wait a moment."
  - "We don't need to do anything just now."
  - "Now we simply wait."
"Turn on the {x}.":
  - "Let's turn on the {x}."
  - "Now we get the {x} heating."
  - "Next we need to turn our {x} on."
"Turn off the {x}.":
  - "Let's turn off the {x}."
  - "Now we stop the heat on the {x}."
  - "Next we need to turn our {x} off."
"Switch on the {x}.":
  - "Let's switch on the {x}."
  - "Now we want the {x} on."
  - "Shall we switch the {x} on?"
"Switch off the {x}.":
  - "Let's switch off the {x}."
  - "Now we want the {x} off."
  - "Shall we switch the {x} off?"
"Open the {x}.":
  - "Let's open the {x}."
  - "Now we need the {x} open."
  - "Our next step is to open up the {x}."
"Close the {x}.":
  - "Let's close the {x}."
  - "Now we shut the {x} gently."
  - "We'll make sure the {x} is closed."
"Look for the {x} on {place}.":
  - "Let's look for the {x} on {place}."
  - "Shall we see whether the {x} is on {place}?"
  - "We might find the {x} on {place}, so let's check."
"Look for the {x} in {place}.":
  - "Let's look for the {x} in {place}."
  - "Shall we see whether the {x} is in {place}?"
  - "We might find the {x} inside {place}, so let's check."
"Go to {place}.":
  - "Let's go to {place}."
  - "Now we'll walk over to {place}."
  - "Next we make our way to {place}."
"Say done.":
  - "Let's finish by saying done."
  - "Now we can say done."
  - "Well done, all we do now is say “done”."
"Select {x}.":
  - "Let's choose {x}."
  - "Now we select {x}."
  - "The one we want here is {x}."
"Tap {x}.":
  - "Let's tap {x}."
  - "Now we press the {x} button."
  - "We'll answer this by tapping {x}."
"Turn on {x}.":
  - "Let's turn on {x}."
  - "Now we switch {x} on."
  - "We want {x} to be on, so let's do that."
"Turn off {x}.":
  - "Let's turn off {x}."
  - "Now we switch {x} off."
  - "We want {x} to be off, so let's do that."
"Set {x} to {value}.":
  - "Let's set {x} to {value}."
  - "Now we slide {x} until it shows {value}."
  - "We'll bring {x} gently to {value}."
"Scroll {way} to {x}.":
  - "Let's scroll {way} to {x}."
  - "Now we move {way} the page until we see {x}."
  - "We'll find {x} a little further {way}, so let's scroll."
"Go back to {page}.":
  - "Let's go back to {page}."
  - "Now we return to {page}."
  - "We'll retrace our steps to {page}."
"Type “{text}”.":
  - "Let's type “{text}”."
  - "Now we write “{text}” in the box."
  - "We'll carefully enter “{text}”."
"Clear the text.":
  - "Let's clear the text."
  - "First we rub out what's written there."
  - "We'll empty the box and start afresh."
"Press Return.":
  - "Let's press Return."
  - "Now we tap the Return key."
  - "We finish that off by pressing Return."
