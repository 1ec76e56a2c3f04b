# A transcript of a person talking: lower case, little punctuation, ums, run-ons, numbers as words (model-written).
"The order needs {a}, not {b}.":
  - "oh no that's {b} you want um {a}"
  - "wait it's {a} they ordered not {b}"
  - "uh you've got {b} there and it's meant to be {a}"
"The order has no {x}.":
  - "um there's no {x} in this one"
  - "oh they didn't they didn't ask for {x}"
  - "hang on you don't need the {x} it's not on the order"
"You already have the {x}.":
  - "oh you've you've already got the {x}"
  - "um you got the {x} before so that's two now"
  - "no no we don't need another {x} you did that already"
"The plate is spoiled.":
  - "ah that plate's ruined now"
  - "yeah so the plate's um it's no good"
  - "oh no you've kind of messed up the plate"
"The plate is missing the {x}.":
  - "wait wait there's no {x} on it"
  - "um you haven't got the {x} on the plate yet"
  - "hang on it still needs the uh the {x}"
"The {x} {is} not chopped yet.":
  - "oh you haven't chopped the {x}"
  - "um that still needs chopping"
  - "wait the {x} {is} not uh not cut up yet"
"The {x} {is} not cooked yet.":
  - "uh the {x} {is} still raw"
  - "hang on you haven't um cooked the {x}"
  - "no that's that's not cooked yet"
"The {a} must go before the {b}.":
  - "no so it's {a} first and then {b}"
  - "wait the {b} goes on like after the {a}"
  - "um not the {b} yet you need the {a} on first"
"The {x} {is} about to smoke.":
  - "ooh the {x} {is} gonna start smoking"
  - "um careful the {x} {is} about to burn"
  - "uh the {x} {is} like just about to smoke"
"The {x} {is} smoking.":
  - "oh oh the {x} {is} smoking"
  - "um there's smoke coming off the {x}"
  - "ah the {x} look it's it's smoking"
"The {cooker} with the {x} is still off.":
  - "um the {cooker} isn't on the one with the {x}"
  - "you never turned the {cooker} on so the {x} can't cook"
  - "oh the {cooker} with the {x} in it's still off"
"You have stopped.":
  - "um you've kind of stopped"
  - "you're uh you're just standing there"
  - "so you're not moving you okay"
"The {x} is metal.":
  - "no no the {x} is metal"
  - "ooh wait that's metal you can't microwave that"
  - "um that's a a metal {x}"
"You forgot the {x}.":
  - "oh you forgot the um the {x}"
  - "hang on you never did the {x}"
  - "uh there's still the {x} you skipped that"
"You missed the other {x}.":
  - "there's um there's another {x}"
  - "oh you missed one the other {x}"
  - "you got one {x} but there's like a second one"
"The {x} is not part of the chore.":
  - "um the {x} isn't part of it"
  - "oh you don't need the {x} for this"
  - "no the {x} that's got nothing to do with it"
"The {x} does not go {prep} the {place}.":
  - "no the {x} doesn't um doesn't go {prep} the {place}"
  - "oh not {prep} the {place} that's not where it goes"
  - "uh the {x} isn't meant to be {prep} the {place}"
"The {x} is back {state}.":
  - "oh the {x} is {state} again"
  - "um you've just put the {x} back {state}"
  - "so now the {x} has gone back {state}"
"The {x} is still open.":
  - "uh you left the {x} open"
  - "the {x} is um it's still open"
  - "oh you didn't shut the {x}"
"There is nothing to do in this room.":
  - "yeah there's nothing to do in here"
  - "um you don't need this room"
  - "no it's not this room there's nothing here"
"{page} is the wrong page.":
  - "no not {page:lower} that's the wrong page"
  - "um it's not in {page:lower}"
  - "oh you've gone into {page:lower} that's not it"
"You changed {wrong} instead of {right}.":
  - "oh you did {wrong:lower} it was meant to be {right:lower}"
  - "um that was {wrong:lower} you changed not {right:lower}"
  - "no so you wanted {right:lower} and you changed uh {wrong:lower}"
"You changed {x} by mistake.":
  - "oops you changed {x:lower} there"
  - "um you've knocked {x:lower} by accident"
  - "oh {x:lower} wasn't wasn't supposed to change"
"You confirmed {x} by mistake.":
  - "oh no you just confirmed {x:lower}"
  - "um you weren't meant to say yes to {x:lower}"
  - "ah you okayed {x:lower} by accident"
"Confirming {x} would be a mistake.":
  - "wait wait don't confirm {x:lower}"
  - "um you really don't wanna do {x:lower}"
  - "no no don't say yes to {x:lower}"
"{x} should be {right}, not {wrong}.":
  - "um {x:lower} should be {right:lower} you've got {wrong:lower}"
  - "no not {wrong:lower} you want {x:lower} on uh {right:lower}"
  - "so {x:lower} is on {wrong:lower} and it's meant to be {right:lower}"
"{x} has the wrong text.":
  - "um the text in {x:lower} is wrong"
  - "oh you've typed the wrong thing for {x:lower}"
  - "uh that's not what {x:lower} is meant to say"
"{n} so far.":
  - "um {n:words} so far"
  - "that's uh {n:words} i think"
  - "let's see you're up to {n:words}"
"First you picked up the {x}.":
  - "um first one was the {x}"
  - "you started with the uh the {x}"
  - "so the {x} that was the first thing you grabbed"
"Last you picked up the {x}.":
  - "uh last one was the {x}"
  - "the {x} you picked that up last"
  - "so the most recent thing was um the {x}"
"First you opened {x}.":
  - "um first one was {x:lower}"
  - "you started with uh {x:lower}"
  - "so you went into {x:lower} first"
"Last you opened {x}.":
  - "uh last one was {x:lower}"
  - "{x:lower} that's the one you opened last"
  - "so most recently it was um {x:lower}"
"You picked up the {x} {n} seconds ago.":
  - "you got the {x} like {n:words} seconds ago"
  - "um it's been {n:words} seconds since you grabbed the {x}"
  - "the {x} that was uh {n:words} seconds ago"
"You opened {x} {n} seconds ago.":
  - "you opened {x:lower} like {n:words} seconds ago"
  - "um it's been {n:words} seconds since you went into {x:lower}"
  - "{x:lower} that was uh {n:words} seconds ago"
"You carried the {x} for {n} seconds.":
  - "you had the {x} for um {n:words} seconds"
  - "uh {n:words} seconds you were carrying the {x}"
  - "so you were holding the {x} for like {n:words} seconds"
"Chopping takes {n} seconds.":
  - "chopping's um {n:words} seconds"
  - "it's like {n:words} seconds to chop"
  - "uh {n:words} seconds and then it's chopped"
"The {cooker} takes {n} seconds.":
  - "the {cooker} takes um {n:words} seconds"
  - "it's like {n:words} seconds in the {cooker}"
  - "uh the {cooker} that's {n:words} seconds"
"About {n} seconds.":
  - "um about {n:words} seconds"
  - "like {n:words} seconds or so"
  - "i'd say uh {n:words} seconds give or take"
"No, you have not done that yet.":
  - "um no not yet"
  - "nah you haven't done that"
  - "no no you you haven't yet"
"Yes, you {did}.":
  - "yeah you {did}"
  - "mm hm yep you {did} already"
  - "uh yeah you did you {did}"
"The {x} {is} done.":
  - "oh the {x} {is} done"
  - "okay so that's the {x} ready"
  - "um you wanted to know the {x} {is} ready now"
"The {x} has finished.":
  - "oh the {x} just finished"
  - "okay that's the uh the {x} done"
  - "so the {x} is um it's all finished"
"Take a plate from the rack.":
  - "okay grab a plate off the rack"
  - "um you want a plate they're on the rack"
  - "so go get a a plate from the rack"
"Take {a} {x} from the crate.":
  - "okay grab {a} {x} from the crate"
  - "um go to the crate and get {a} {x}"
  - "so you want {a} {x} out of the uh the crate"
"Pick up the {x} from {place}.":
  - "um grab the {x} from {place}"
  - "so go to {place} and get the {x}"
  - "okay you wanna pick up the {x} from uh {place}"
"Pick up the {x}.":
  - "just um pick up the {x}"
  - "okay grab the the {x}"
  - "so now go get the {x}"
"Scoop the {x} from {place}.":
  - "um scoop the {x} out of {place}"
  - "so get the {x} from {place} onto your plate"
  - "okay just like scoop up the {x} from {place}"
"Put the {x} on a free counter.":
  - "just put the {x} down on um any free counter"
  - "find an empty counter and stick the {x} there"
  - "okay so leave the {x} on a counter whichever's free"
"Put the {x} on {place}.":
  - "um put the {x} on {place}"
  - "okay so the {x} goes on uh {place}"
  - "just stick the {x} on on {place}"
"Put the {x} in {place}.":
  - "um put the {x} in {place}"
  - "okay so the {x} goes in uh {place}"
  - "just like pop the {x} into {place}"
"Chop the {x} on {place}.":
  - "okay chop the {x} on um {place}"
  - "so now you cut up the {x} on {place}"
  - "the {x} on {place} just uh chop that"
"Throw the {x} in the bin.":
  - "just um chuck the {x} in the bin"
  - "yeah throw the {x} away"
  - "so the {x} that goes in the uh the bin"
"Serve the dish.":
  - "okay go ahead and serve it"
  - "um yeah you can serve that now"
  - "and then just send the dish out"
"Wait for the {x}.":
  - "um just wait for the {x}"
  - "so now we're waiting on the {x}"
  - "okay give the {x} a a sec"
"Wait.":
  - "um just wait"
  - "hang on a sec"
  - "okay so just hold on for a bit"
"Turn on the {x}.":
  - "um turn the {x} on"
  - "okay get the {x} going"
  - "so you wanna turn on the uh the {x}"
"Turn off the {x}.":
  - "um turn the {x} off"
  - "okay shut off the the {x}"
  - "so you wanna turn off the uh {x}"
"Switch on the {x}.":
  - "okay switch the {x} on"
  - "um just put the {x} on"
  - "and then switch on the uh the {x}"
"Switch off the {x}.":
  - "okay switch the {x} off"
  - "um the {x} just turn that off"
  - "and then switch off the uh the {x}"
"Open the {x}.":
  - "um open the {x}"
  - "okay so open up the the {x}"
  - "you wanna get the {x} open"
"Close the {x}.":
  - "um close the {x}"
  - "okay just shut the the {x}"
  - "you wanna get the {x} closed"
"Look for the {x} on {place}.":
  - "um have a look on {place} for the {x}"
  - "the {x} might be on uh {place} try there"
  - "so see if the {x} is on {place}"
"Look for the {x} in {place}.":
  - "um have a look in {place} for the {x}"
  - "the {x} might be in uh {place} try there"
  - "so see if the {x} is like in {place}"
"Go to {place}.":
  - "um go to {place}"
  - "okay head over to uh {place}"
  - "so you wanna go over to {place} now"
"Say done.":
  - "okay just say done"
  - "and that's it so um say done"
  - "yeah you can say done now"
"Select {x}.":
  - "um pick {x:lower}"
  - "okay so tap where it says {x:lower}"
  - "you want the uh the {x:lower} one"
"Tap {x}.":
  - "um hit {x:lower}"
  - "just press uh {x:lower}"
  - "okay so tap the {x:lower} button"
"Turn on {x}.":
  - "um turn {x:lower} on"
  - "okay so switch on uh {x:lower}"
  - "you want {x:lower} on so flip that"
"Turn off {x}.":
  - "um turn {x:lower} off"
  - "okay so switch off uh {x:lower}"
  - "you want {x:lower} off so flip that"
"Set {x} to {value}.":
  - "um put {x:lower} at {value}"
  - "okay slide {x:lower} to uh {value}"
  - "so {x:lower} you wanna drag that to {value}"
"Scroll {way} to {x}.":
  - "um scroll {way} to {x:lower}"
  - "keep going {way} till you see uh {x:lower}"
  - "so {x:lower} is further {way} just scroll"
"Go back to {page}.":
  - "um go back to {page:lower}"
  - "okay back out to uh {page:lower}"
  - "so you wanna get back to {page:lower}"
"Type “{text}”.":
  - "um type {text}"
  - "okay so put in {text}"
  - "and then you just type in uh {text}"
"Clear the text.":
  - "um delete what's in there"
  - "okay just clear out the the text"
  - "so get rid of all that text"
"Press Return.":
  - "um hit return"
  - "and then just press return"
  - "okay so the uh the return key press that"
