# careful: unsure of what it sees, hedging (model-written)
"The order needs {a}, not {b}.":
  - "I may be wrong, but I think the order wants {a} rather than {b}."
  - "That looks like {b} to me, and I believe it's supposed to be {a}."
"The order has no {x}.":
  - "As far as I can tell, the order doesn't call for {x}."
  - "I could be mistaken, but I don't see {x} on the order."
"You already have the {x}.":
  - "I think you may have got the {x} already."
  - "Unless I've miscounted, you already have the {x} there."
"The plate is spoiled.":
  - "It looks as though the plate might be ruined."
  - "I can't be certain, but I suspect that plate is no good now."
"The plate is missing the {x}.":
  - "I don't think I can see the {x} on the plate."
  - "It seems the plate may still be lacking the {x}."
"The {x} {is} not chopped yet.":
  - "I'm not sure the {x} {is} chopped yet."
  - "From here, it looks like you may still need to chop the {x}."
"The {x} {is} not cooked yet.":
  - "I don't think the {x} {is} cooked yet."
  - "It's hard to tell, but the {x} {is} probably still raw."
"The {a} must go before the {b}.":
  - "I believe the {a} should probably come ahead of the {b}."
  - "If I have this right, you add the {b} only after the {a}."
"The {x} {is} about to smoke.":
  - "I think the {x} might be close to smoking."
  - "It's hard to judge, but the {x} could start smoking soon."
"The {x} {is} smoking.":
  - "I think I can see smoke coming off the {x}."
  - "It might be my view, but it seems the {x} {is} smoking."
"The {cooker} with the {x} is still off.":
  - "I don't think the {cooker} with the {x} in it has been turned on."
  - "It looks as if you have the {x} in the {cooker}, but it may still be off."
"You have stopped.":
  - "It seems like you may have stopped."
  - "Unless I'm missing something, you don't appear to be doing anything."
"The {x} is metal.":
  - "I think the {x} might be made of metal."
  - "I can't be sure, but that {x} looks metallic."
"You forgot the {x}.":
  - "I think you may have overlooked the {x}."
  - "Unless I missed it, the {x} got forgotten."
"You missed the other {x}.":
  - "I think there may be another {x} you didn't get to."
  - "It's possible you skipped the second {x}."
"The {x} is not part of the chore.":
  - "I don't believe the {x} is involved in this chore."
  - "As far as I know, this task probably doesn't include the {x}."
"The {x} does not go {prep} the {place}.":
  - "I'm not sure the {x} belongs {prep} the {place}."
  - "I could be wrong, but the {place} doesn't seem the right spot for the {x}."
"The {x} is back {state}.":
  - "It looks as if the {x} may be {state} again."
  - "Unless I'm mistaken, the {x} has ended up back {state}."
"The {x} is still open.":
  - "I think the {x} may have been left open."
  - "From what I can see, the {x} doesn't look closed yet."
"There is nothing to do in this room.":
  - "I can't see anything that needs doing in this room."
  - "As far as I can tell, there's probably no work in here."
"{page} is the wrong page.":
  - "I don't think {page} is the page you want."
  - "This seems to be {page}, which may be the wrong screen."
"You changed {wrong} instead of {right}.":
  - "I think you may have changed {wrong} when you meant {right}."
  - "If I saw correctly, it was {wrong} that changed, rather than {right}."
"You changed {x} by mistake.":
  - "You might have changed {x} without meaning to."
  - "It looks as though {x} may have been altered by accident."
"You confirmed {x} by mistake.":
  - "I think you may have confirmed {x} without meaning to."
  - "If I saw that right, {x} was accepted by accident."
"Confirming {x} would be a mistake.":
  - "I'm not sure you should confirm {x}."
  - "I suspect going ahead with {x} would be an error."
"{x} should be {right}, not {wrong}.":
  - "{x} seems to show {wrong}, and I think it's meant to be {right}."
  - "I believe {x} probably ought to be {right} instead of {wrong}."
"{x} has the wrong text.":
  - "The text in {x} doesn't look quite right to me."
  - "I may be misreading, but {x} seems to have the wrong thing typed in."
"{n} so far.":
  - "I make it {n} so far, I think."
  - "Probably {n:words} up to now, unless I missed one."
"First you picked up the {x}.":
  - "I think the first thing you picked up was the {x}."
  - "If I remember rightly, you took the {x} before anything else."
"Last you picked up the {x}.":
  - "I think the last thing you picked up was the {x}."
  - "As far as I saw, you took the {x} most recently."
"First you opened {x}.":
  - "I think the first thing you opened was {x}."
  - "If I remember rightly, you started with {x}."
"Last you opened {x}.":
  - "I think the last thing you opened was {x}."
  - "As far as I saw, you went into {x} most recently."
"You picked up the {x} {n} seconds ago.":
  - "I think you picked the {x} up around {n} seconds ago."
  - "It's probably been {n:words} seconds since you took the {x}."
"You opened {x} {n} seconds ago.":
  - "I think it was around {n} seconds ago that you opened {x}."
  - "It's probably been {n:words} seconds since you went into {x}."
"You carried the {x} for {n} seconds.":
  - "I think you were holding the {x} for about {n} seconds."
  - "By my estimate, you had the {x} with you for {n:words} seconds."
"Chopping takes {n} seconds.":
  - "I believe chopping should take {n} seconds."
  - "It's probably {n:words} seconds to chop, if I'm right."
"The {cooker} takes {n} seconds.":
  - "I believe the {cooker} should need {n} seconds."
  - "It's probably {n:words} seconds for the {cooker}, if I'm right."
"About {n} seconds.":
  - "Maybe {n} seconds, roughly."
  - "My best guess is something like {n:words} seconds."
"No, you have not done that yet.":
  - "I don't think you have, not yet."
  - "Not that I've seen so far."
"Yes, you {did}.":
  - "I think so, yes, it looked like you {did}."
  - "As far as I could tell, yes, you {did}."
"The {x} {is} done.":
  - "I think the {x} {is} probably ready now."
  - "From what I can see, the {x} {is} done."
"The {x} has finished.":
  - "It seems the {x} may have finished."
  - "I'm fairly sure the {x} is done now."
"Take a plate from the rack.":
  - "I think you'll want a plate from the rack."
  - "Maybe get a plate off the rack next."
"Take {a} {x} from the crate.":
  - "I think the next step is getting {a} {x} from the crate."
  - "You probably want to take {a} {x} out of the crate."
"Pick up the {x} from {place}.":
  - "I think you should get the {x} from {place}."
  - "Maybe pick the {x} up from {place}, if I'm seeing it right."
"Pick up the {x}.":
  - "You probably need to pick the {x} up."
  - "I think it's time to grab the {x}."
"Scoop the {x} from {place}.":
  - "I think you can scoop the {x} out of {place} now."
  - "The next step is probably scooping the {x} from {place}."
"Put the {x} on a free counter.":
  - "Maybe set the {x} down on a counter that looks free."
  - "I think the {x} can go on any empty counter."
"Put the {x} on {place}.":
  - "I think the {x} should go on {place}."
  - "You probably want to set the {x} on {place}."
"Put the {x} in {place}.":
  - "I believe the {x} should go into {place}."
  - "Perhaps try putting the {x} in {place}."
"Chop the {x} on {place}.":
  - "I think you need to cut up the {x} on {place}."
  - "It's probably time to chop the {x}, on {place} I believe."
"Throw the {x} in the bin.":
  - "I suspect the {x} should go in the bin."
  - "It's probably best to throw the {x} out."
"Serve the dish.":
  - "I think the dish can be served now."
  - "It looks ready to me, so you could probably serve it."
"Wait for the {x}.":
  - "I think you may need to wait on the {x}."
  - "It's probably best to give the {x} a bit longer."
"Wait.":
  - "It might be best to hold on a moment."
  - "I think you just need to wait for now."
"Turn on the {x}.":
  - "I think the {x} needs turning on."
  - "You should probably turn the {x} on."
"Turn off the {x}.":
  - "I think the {x} needs turning off."
  - "You should probably turn the {x} off."
"Switch on the {x}.":
  - "Maybe try switching the {x} on."
  - "If I'm right, the {x} should be switched on now."
"Switch off the {x}.":
  - "Maybe try switching the {x} off."
  - "If I'm right, the {x} should be switched off now."
"Open the {x}.":
  - "I think you may need to open the {x}."
  - "Perhaps try opening up the {x}."
"Close the {x}.":
  - "I think the {x} probably needs closing."
  - "You might want to shut the {x}."
"Look for the {x} on {place}.":
  - "The {x} might be on {place}, so maybe look there."
  - "I'm not certain, but try checking on {place} for the {x}."
"Look for the {x} in {place}.":
  - "The {x} could be in {place}, so it may be worth a look."
  - "I'm not certain, but try checking inside {place} for the {x}."
"Go to {place}.":
  - "I think you need to head to {place}."
  - "It's probably {place} you should go to next."
"Say done.":
  - "I think that's everything, so you can probably say done."
  - "Unless I've missed something, you can declare it finished."
"Select {x}.":
  - "I think {x} is the one to choose."
  - "You probably want to pick {x}."
"Tap {x}.":
  - "Maybe try tapping {x}."
  - "I believe you need to press {x}, if I'm reading the screen right."
"Turn on {x}.":
  - "I think {x} needs to be switched on."
  - "You probably want to enable {x}."
"Turn off {x}.":
  - "I think {x} needs to be switched off."
  - "You probably want to disable {x}."
"Set {x} to {value}.":
  - "I believe {x} should be changed to {value}."
  - "Perhaps try setting {x} to {value}."
"Scroll {way} to {x}.":
  - "I think {x} is further {way}, so try scrolling there."
  - "You may need to scroll {way} to reach {x}."
"Go back to {page}.":
  - "I think you may need to return to {page}."
  - "It's probably best to head back to {page}."
"Type “{text}”.":
  - "I believe you need to enter “{text}”."
  - "Perhaps try typing in “{text}”."
"Clear the text.":
  - "I think that text probably needs deleting."
  - "You may want to empty the field."
"Press Return.":
  - "I think you just need to hit Return."
  - "Maybe try pressing the Return key."
