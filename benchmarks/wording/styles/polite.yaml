# polite: very polite and indirect (model-written)
"The order needs {a}, not {b}.":
  - "I'm so sorry, but I believe the order asks for {a} rather than {b}."
  - "If I may, it was {a} they requested, as opposed to {b}."
"The order has no {x}.":
  - "Forgive me, but the order makes no mention of {x}."
  - "I'm afraid they didn't ask for any {x}."
"You already have the {x}.":
  - "Pardon me, but I believe you have the {x} already."
  - "I hope you don't mind my saying that you've got the {x} once already."
"The plate is spoiled.":
  - "I'm terribly sorry, but that plate is no longer usable."
  - "I regret to say the plate has been rather spoiled."
"The plate is missing the {x}.":
  - "If I may, the plate is still without the {x}."
  - "Forgive me for mentioning it, but you have yet to add the {x} to the plate."
"The {x} {is} not chopped yet.":
  - "Sorry to interrupt, but the {x} {is} still to be chopped."
  - "I'm afraid you haven't quite got round to chopping the {x}."
"The {x} {is} not cooked yet.":
  - "Pardon me, but the {x} {is} still waiting to be cooked."
  - "I'm afraid the {x} {is} not quite cooked as yet."
"The {a} must go before the {b}.":
  - "If you don't mind, the {a} really ought to come ahead of the {b}."
  - "Forgive me, but the {b} should only follow once you've added the {a}."
"The {x} {is} about to smoke.":
  - "I don't wish to alarm you, but the {x} {is} on the verge of smoking."
  - "You may like to know that the {x} will very shortly begin to smoke."
"The {x} {is} smoking.":
  - "I'm sorry to say there is smoke rising from the {x}."
  - "Do excuse me, but the {x} {is} giving off some smoke."
"The {cooker} with the {x} is still off.":
  - "If I may, the {cooker} containing the {x} has yet to be turned on."
  - "Sorry to mention it, but you've put the {x} in and the {cooker} remains off."
"You have stopped.":
  - "Forgive my mentioning it, but you seem to have paused."
  - "I don't mean to rush you, but you appear to have come to a halt."
"The {x} is metal.":
  - "May I just point out that the {x} is made of metal?"
  - "I'm afraid that happens to be a metal {x}."
"You forgot the {x}.":
  - "I wonder whether the {x} might have slipped your mind."
  - "Pardon me, but I believe you've overlooked the {x}."
"You missed the other {x}.":
  - "Sorry to trouble you, but there is one more {x} that was passed over."
  - "If I may, the other {x} seems to have escaped your notice."
"The {x} is not part of the chore.":
  - "It's kind of you, but the {x} isn't included in this chore."
  - "I'm afraid the {x} falls outside the present task."
"The {x} does not go {prep} the {place}.":
  - "Forgive me, but the {x} isn't really meant to be {prep} the {place}."
  - "I'm afraid the {place} isn't quite where the {x} belongs."
"The {x} is back {state}.":
  - "I'm sorry to say the {x} is {state} once again."
  - "You may wish to know that the {x} has returned to being {state}."
"The {x} is still open.":
  - "If I may, the {x} appears to have been left open."
  - "Sorry to bother you, but the {x} has yet to be closed."
"There is nothing to do in this room.":
  - "I don't believe anything in this room requires your attention."
  - "If I may say so, you needn't trouble yourself with this room."
"{page} is the wrong page.":
  - "I'm afraid {page} isn't quite the page we're after."
  - "Pardon me, but we weren't meant to be on {page}."
"You changed {wrong} instead of {right}.":
  - "Forgive me, but it was {wrong} you altered, when it ought to have been {right}."
  - "I'm afraid you've adjusted {wrong} in place of {right}."
"You changed {x} by mistake.":
  - "I'm sorry, but I believe you've inadvertently altered {x}."
  - "If I may, {x} seems to have been changed unintentionally."
"You confirmed {x} by mistake.":
  - "I'm afraid you've inadvertently confirmed {x}."
  - "Forgive me, but {x} appears to have been approved in error."
"Confirming {x} would be a mistake.":
  - "If I may, I would advise against confirming {x}."
  - "It might be best not to go through with {x}, if you don't mind."
"{x} should be {right}, not {wrong}.":
  - "Pardon me, but {x} ought to read {right} rather than {wrong}."
  - "I'm afraid {x} is on {wrong}, whereas {right} is what's wanted."
"{x} has the wrong text.":
  - "I'm sorry, but the text entered for {x} isn't quite correct."
  - "If I may, the wording in {x} is not as it should be."
"{n} so far.":
  - "That would be {n} thus far."
  - "By my count it comes to {n:words} up to this point, if that helps."
"First you picked up the {x}.":
  - "I believe you began by picking up the {x}."
  - "If I may, it was the {x} that you took first."
"Last you picked up the {x}.":
  - "I believe it was the {x} you picked up most recently."
  - "Certainly, the latest thing you took was the {x}."
"First you opened {x}.":
  - "I believe you began by opening {x}."
  - "If I may, it was {x} that you visited first."
"Last you opened {x}.":
  - "I believe it was {x} you opened most recently."
  - "Certainly, the latest one you visited was {x}."
"You picked up the {x} {n} seconds ago.":
  - "I believe {n} seconds have passed since you picked up the {x}."
  - "Certainly, it was {n:words} seconds ago that you took the {x}."
"You opened {x} {n} seconds ago.":
  - "I believe {n} seconds have passed since you opened {x}."
  - "Certainly, it was {n:words} seconds ago that you went into {x}."
"You carried the {x} for {n} seconds.":
  - "I believe you had the {x} in hand for {n} seconds."
  - "If it helps, you were carrying the {x} for {n:words} seconds."
"Chopping takes {n} seconds.":
  - "You might allow {n} seconds for the chopping."
  - "I believe you'll find that chopping requires {n:words} seconds."
"The {cooker} takes {n} seconds.":
  - "You might allow {n} seconds for the {cooker}."
  - "I believe you'll find the {cooker} requires {n:words} seconds."
"About {n} seconds.":
  - "I should say approximately {n} seconds."
  - "Somewhere in the region of {n:words} seconds, if that helps."
"No, you have not done that yet.":
  - "I'm afraid you haven't, as yet."
  - "Not so far, I'm sorry to say."
"Yes, you {did}.":
  - "Indeed, I'm pleased to say you {did}."
  - "You {did}, yes, so please don't worry."
"The {x} {is} done.":
  - "You'll be pleased to hear that the {x} {is} ready."
  - "Pardon the interruption, but the {x} {is} now done."
"The {x} has finished.":
  - "You kindly asked me to say when the {x} had finished, and it has."
  - "Do excuse me, but the {x} has now completed its run."
"Take a plate from the rack.":
  - "Would you mind fetching a plate from the rack?"
  - "Perhaps you could help yourself to a plate from the rack, please."
"Take {a} {x} from the crate.":
  - "Would you be so kind as to fetch {a} {x} from the crate?"
  - "Might I trouble you to get {a} {x} out of the crate?"
"Pick up the {x} from {place}.":
  - "Would you mind collecting the {x} from {place}?"
  - "I wonder if you could fetch the {x} from {place}, please."
"Pick up the {x}.":
  - "Would you mind picking the {x} up?"
  - "If it's no trouble, perhaps you could take the {x}."
"Scoop the {x} from {place}.":
  - "Would you kindly scoop the {x} out of {place}?"
  - "I wonder if you'd mind scooping up the {x} from {place}."
"Put the {x} on a free counter.":
  - "Would you mind setting the {x} down on an unoccupied counter?"
  - "Perhaps you could leave the {x} on whichever counter is free."
"Put the {x} on {place}.":
  - "Would you be so good as to place the {x} on {place}?"
  - "If you wouldn't mind, the {x} could go onto {place} now."
"Put the {x} in {place}.":
  - "Could I ask you to place the {x} in {place}, please?"
  - "If it's no bother, the {x} might go into {place} now."
"Chop the {x} on {place}.":
  - "Would you mind chopping the {x} on {place}?"
  - "I'd be grateful if you could cut up the {x} on {place}."
"Throw the {x} in the bin.":
  - "Would you mind disposing of the {x} in the bin?"
  - "I'm afraid it might be best to throw the {x} away."
"Serve the dish.":
  - "Would you be so kind as to serve the dish now?"
  - "Whenever you're ready, the dish may be sent out."
"Wait for the {x}.":
  - "Would you mind waiting a moment for the {x}?"
  - "Perhaps we might allow the {x} a little longer."
"Wait.":
  - "Would you mind holding on for a moment?"
  - "If you could bear with it a little while, please."
"Turn on the {x}.":
  - "Would you mind turning the {x} on?"
  - "Might I ask you to start the {x}, please?"
"Turn off the {x}.":
  - "Would you mind turning the {x} off?"
  - "I'd be grateful if you could shut the {x} off."
"Switch on the {x}.":
  - "Could I trouble you to switch the {x} on?"
  - "It would be lovely if you could put the {x} on."
"Switch off the {x}.":
  - "Could I trouble you to switch the {x} off?"
  - "Perhaps the {x} could be switched off now, if you would."
"Open the {x}.":
  - "Would you mind opening the {x}?"
  - "I wonder if you might open up the {x} for me."
"Close the {x}.":
  - "Would you mind closing the {x}?"
  - "If you'd be so kind, please shut the {x}."
"Look for the {x} on {place}.":
  - "Might I suggest looking on {place} for the {x}?"
  - "Would you mind checking whether the {x} might be on {place}?"
"Look for the {x} in {place}.":
  - "Might I suggest looking inside {place} for the {x}?"
  - "Perhaps you'd be good enough to search in {place} for the {x}."
"Go to {place}.":
  - "Would you mind making your way to {place}?"
  - "If you'd be so kind, please step over to {place}."
"Say done.":
  - "Would you kindly say done now?"
  - "If you're happy to, you might declare the task complete."
"Select {x}.":
  - "Would you mind choosing {x}?"
  - "Might I ask you to select {x}, please?"
"Tap {x}.":
  - "Would you mind tapping on {x}?"
  - "Perhaps you could press {x}, if you would."
"Turn on {x}.":
  - "Would you kindly enable {x}?"
  - "I wonder if you'd mind switching {x} on."
"Turn off {x}.":
  - "Would you kindly disable {x}?"
  - "I wonder if you'd mind switching {x} off."
"Set {x} to {value}.":
  - "Would you mind changing {x} to {value}?"
  - "I'd be grateful if {x} could be set to {value}."
"Scroll {way} to {x}.":
  - "Would you mind scrolling {way} as far as {x}?"
  - "Perhaps you could scroll {way} until {x} appears."
"Go back to {page}.":
  - "Would you mind returning to {page}?"
  - "Might I ask you to make your way back to {page}?"
"Type “{text}”.":
  - "Would you kindly enter “{text}”?"
  - "Could I trouble you to type in “{text}”, please?"
"Clear the text.":
  - "Would you mind deleting the text that's there?"
  - "Perhaps you could empty the field, if you'd be so kind."
"Press Return.":
  - "Would you kindly press the Return key?"
  - "If you wouldn't mind hitting Return, please."
