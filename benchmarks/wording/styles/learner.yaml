# A fluent non-native speaker with small slips of grammar.
"The order needs {a}, not {b}.":
  - "The order is asking {a}, not {b}."
  - "You took {b}, but order need {a}."
  - "No, it must to be {a} instead {b}."
"The order has no {x}.":
  - "In the order there is not {x}."
  - "This order don't have {x}."
  - "The customer didn't asked for {x}."
"You already have the {x}.":
  - "You have already took the {x}."
  - "The {x} you have it already."
  - "Is second time you bring the {x}."
"The plate is spoiled.":
  - "The plate is not good anymore."
  - "This plate got ruin."
  - "Unfortunately the plate is spoil now."
"The plate is missing the {x}.":
  - "On the plate it is missing the {x}."
  - "You didn't put yet the {x} on plate."
  - "The plate still need {x}."
"The {x} {is} not chopped yet.":
  - "You didn't chopped the {x} yet."
  - "The {x} {is} still not cutted."
  - "The {x} must to be chopped before."
"The {x} {is} not cooked yet.":
  - "You didn't cooked the {x} yet."
  - "The {x} {is} yet raw."
  - "The {x} must to be cooked before."
"The {a} must go before the {b}.":
  - "First goes the {a}, only then the {b}."
  - "You must to put {a} before than {b}."
  - "Is too early for the {b}, the {a} come first."
"The {x} {is} about to smoke.":
  - "Attention, the {x} will make smoke soon."
  - "The {x} {is} almost to burn."
  - "In few seconds the {x} start to smoke."
"The {x} {is} smoking.":
  - "The {x} {is} making smoke."
  - "It comes smoke from the {x}!"
  - "Attention, the {x} {is} burning already."
"The {cooker} with the {x} is still off.":
  - "You didn't turned on the {cooker} with the {x}."
  - "The {cooker} of the {x} is still switch off."
  - "You put the {x} inside, but {cooker} don't have heat yet."
"You have stopped.":
  - "You are not moving since a while."
  - "Why you stopped?"
  - "You are just staying there without do nothing."
"The {x} is metal.":
  - "The {x} is from metal."
  - "Careful, this {x} is made by metal."
  - "Metal {x} cannot to go in microwave."
"You forgot the {x}.":
  - "You have forgot the {x}."
  - "You forgot about {x}, no?"
  - "You didn't remembered the {x}."
"You missed the other {x}.":
  - "There is still other {x}."
  - "You didn't saw the second {x}."
  - "It remains one more {x}."
"The {x} is not part of the chore.":
  - "The {x} don't belong to this task."
  - "For this chore is not necessary the {x}."
  - "You are not needing the {x} for this job."
"The {x} does not go {prep} the {place}.":
  - "The {x} doesn't goes {prep} the {place}."
  - "The {place} is not correct place for {x}."
  - "You shouldn't to put it {prep} the {place}."
"The {x} is back {state}.":
  - "The {x} is again {state}."
  - "You turned {state} the {x} another time."
  - "Now the {x} became {state} again."
"The {x} is still open.":
  - "You let the {x} open."
  - "The {x} is still opened."
  - "You didn't closed the {x}."
"There is nothing to do in this room.":
  - "In this room is nothing to do."
  - "Here you don't have no task."
  - "This room don't need any work."
"{page} is the wrong page.":
  - "{page} is not correct page."
  - "You entered to {page}, but is wrong one."
  - "This page {page} is not what we are searching."
"You changed {wrong} instead of {right}.":
  - "You changed {wrong} in place of {right}."
  - "You had to change {right}, but you have change {wrong}."
  - "You confused, this was {wrong} and not {right}."
"You changed {x} by mistake.":
  - "You changed {x} for mistake."
  - "You have modify {x} without wanting."
  - "{x} was not suppose to change."
"You confirmed {x} by mistake.":
  - "You confirmed {x} for mistake."
  - "You have accept {x} without wanting."
  - "It was error to say yes for {x}."
"Confirming {x} would be a mistake.":
  - "Is a mistake if you will confirm {x}."
  - "Please don't to confirm {x}."
  - "Better you don't accept {x}."
"{x} should be {right}, not {wrong}.":
  - "{x} must to be {right}, not {wrong}."
  - "You put {wrong} in {x}, but correct is {right}."
  - "For {x} it need {right} instead {wrong}."
"{x} has the wrong text.":
  - "The text of {x} is not correct one."
  - "You wrote wrong in {x}."
  - "{x} have a mistake in the text."
"{n} so far.":
  - "Until now, {n}."
  - "They are {n:words} for the moment."
  - "In total is {n} by now."
"First you picked up the {x}.":
  - "At first you took the {x}."
  - "First thing what you picked was the {x}."
  - "You have started by the {x}."
"Last you picked up the {x}.":
  - "The last what you took was the {x}."
  - "As last you picked the {x}."
  - "Most recent thing it was the {x}."
"First you opened {x}.":
  - "At first you opened {x}."
  - "First page what you opened was {x}."
  - "You have started by {x}."
"Last you opened {x}.":
  - "The last what you opened was {x}."
  - "As last you entered to {x}."
  - "Most recent page it was {x}."
"You picked up the {x} {n} seconds ago.":
  - "You took the {x} before {n} seconds."
  - "It makes {n} seconds that you picked the {x}."
  - "You have picked the {x} {n:words} seconds ago."
"You opened {x} {n} seconds ago.":
  - "You opened {x} before {n} seconds."
  - "It makes {n} seconds that you entered to {x}."
  - "You have opened {x} {n:words} seconds ago."
"You carried the {x} for {n} seconds.":
  - "You carried the {x} during {n} seconds."
  - "You was holding the {x} for {n} seconds."
  - "The {x} stayed in your hand {n:words} seconds."
"Chopping takes {n} seconds.":
  - "For chop you need {n} seconds."
  - "The chopping take {n} seconds."
  - "To cut it lasts {n:words} seconds."
"The {cooker} takes {n} seconds.":
  - "The {cooker} need {n} seconds."
  - "In {cooker} it take {n} seconds."
  - "With the {cooker} is {n:words} seconds for cook."
"About {n} seconds.":
  - "More or less {n} seconds."
  - "It was like {n:words} seconds, I am thinking."
  - "Around of {n} seconds."
"No, you have not done that yet.":
  - "No, you didn't did it yet."
  - "No, still not."
  - "No, this you haven't made until now."
"Yes, you {did}.":
  - "Yes, you {did} already before."
  - "Yes, is true, you {did}."
  - "Yes, I saw how you {did}."
"The {x} {is} done.":
  - "The {x} {is} ready already."
  - "Is ready the {x}."
  - "The {x} {is} finish now."
"The {x} has finished.":
  - "The {x} has finish."
  - "The {x} it is completed now."
  - "Is over now the {x}."
"Take a plate from the rack.":
  - "Take one plate from rack."
  - "Please take from the rack a plate."
  - "Now you must to get plate from the rack."
"Take {a} {x} from the crate.":
  - "Take {x} from crate."
  - "Please take from the crate {a} {x}."
  - "Now you need get {a} {x} out from the crate."
"Pick up the {x} from {place}.":
  - "Pick the {x} from {place}."
  - "Please take from {place} the {x}."
  - "Go to {place} for get the {x}."
"Pick up the {x}.":
  - "Take the {x} in your hand."
  - "Please pick up {x}."
  - "Now you must to take the {x}."
"Scoop the {x} from {place}.":
  - "Take out the {x} from {place} with your plate."
  - "Please scoop from {place} the {x}."
  - "Pass the {x} from {place} in your plate."
"Put the {x} on a free counter.":
  - "Put the {x} on some counter what is free."
  - "Let the {x} on a empty counter."
  - "Please put down {x} in any free counter."
"Put the {x} on {place}.":
  - "Put {x} on top of {place}, please."
  - "Now you must to put the {x} on {place}."
  - "Please put on {place} the {x}."
"Put the {x} in {place}.":
  - "Put {x} inside of {place}."
  - "Now you must to put the {x} in {place}."
  - "Please put into {place} the {x}."
"Chop the {x} on {place}.":
  - "Cut the {x} in small pieces on {place}."
  - "Please chop on {place} the {x}."
  - "Now you need chop {x} on {place}."
"Throw the {x} in the bin.":
  - "Throw the {x} to the garbage."
  - "Please throw away {x} in bin."
  - "You must to put the {x} to the trash."
"Serve the dish.":
  - "Now you can to serve the dish."
  - "Please bring the dish to customer."
  - "Is time for serve the food."
"Wait for the {x}.":
  - "Wait the {x}."
  - "Please wait a little for {x}."
  - "You must to wait until the {x} will be ready."
"Wait.":
  - "Wait one little moment."
  - "Just wait, please, some seconds."
  - "For now you only must wait."
"Turn on the {x}.":
  - "Please turn on {x}."
  - "Now you must to put on the {x}."
  - "Make the {x} to start heating."
"Turn off the {x}.":
  - "Please turn off {x}."
  - "Now you must to put off the {x}."
  - "Stop the fire of the {x}."
"Switch on the {x}.":
  - "Please switch on {x}."
  - "Now you need turn the {x} on."
  - "The {x}, switch it on please."
"Switch off the {x}.":
  - "Please switch off {x}."
  - "Now you need turn the {x} off."
  - "The {x}, switch it off please."
"Open the {x}.":
  - "Please open {x}."
  - "Now you must to open the {x}."
  - "The {x}, can you open it?"
"Close the {x}.":
  - "Please close {x}."
  - "Now you must to close the {x}."
  - "The {x}, can you shut it?"
"Look for the {x} on {place}.":
  - "Search the {x} on {place}."
  - "Look if the {x} is on {place}."
  - "Try find {x} on {place}."
"Look for the {x} in {place}.":
  - "Search the {x} in {place}."
  - "Look if the {x} is inside of {place}."
  - "Try find {x} in {place}."
"Go to {place}.":
  - "Go until {place}."
  - "Now you must to go to {place}."
  - "Please walk in direction of {place}."
"Say done.":
  - "Now tell done."
  - "You only must say done."
  - "For finish, say the word done."
"Select {x}.":
  - "Choose option {x}."
  - "Please select on {x}."
  - "Now you must to choose {x}."
"Tap {x}.":
  - "Press on button {x}."
  - "Please make click on {x}."
  - "Now you need touch {x}."
"Turn on {x}.":
  - "Activate the {x}."
  - "Please put {x} to on."
  - "Now you must to turn on the {x}."
"Turn off {x}.":
  - "Deactivate the {x}."
  - "Please put {x} to off."
  - "Now you must to turn off the {x}."
"Set {x} to {value}.":
  - "Put the {x} on {value}."
  - "Move {x} until {value}."
  - "Please make {x} to be {value}."
"Scroll {way} to {x}.":
  - "Scroll {way} until {x}."
  - "Go more {way} for find {x}."
  - "Please scroll to {way} until you will see {x}."
"Go back to {page}.":
  - "Return back to {page}."
  - "Go again in {page}."
  - "Please come back at {page} page."
"Type “{text}”.":
  - "Write there “{text}”."
  - "Please type the text what says “{text}”."
  - "Now you must to write “{text}”."
"Clear the text.":
  - "Delete all what is written."
  - "Please erase text."
  - "Make the field to be empty."
"Press Return.":
  - "Press on Return."
  - "Push the key Return."
  - "Now you must to hit Return."
