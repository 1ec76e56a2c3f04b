# grandparent: A kindly, slightly old-fashioned grandparent.
"The order needs {a}, not {b}.":
  - "Oh, that's {b}, dear, and they asked for {a}."
  - "I think you've muddled them, love. It's {a} we want, not {b}."
  - "Bless you, you've fetched {b} when it ought to be {a}."
"The order has no {x}.":
  - "Nobody asked for any {x}, dear."
  - "We shan't be wanting the {x} for this one, love."
  - "Now, I don't believe that's on the order, pet."
"You already have the {x}.":
  - "You've fetched the {x} once already, dear."
  - "Goodness, we don't need the {x} twice over."
  - "We've the {x} already, love, and that's plenty."
"The plate is spoiled.":
  - "Oh dear, that plate's quite spoilt."
  - "I'm afraid that plate won't do now, love."
  - "What a pity, the plate's ruined."
"The plate is missing the {x}.":
  - "Just a tick, dear, there's no {x} on that plate."
  - "You can't send it out without the {x}, love."
  - "That plate's still wanting the {x}, my dear."
"The {x} {is} not chopped yet.":
  - "You've not chopped the {x} yet, dear."
  - "Not so fast, love, the {x} {is} still whole."
  - "The {x} ought to have seen a knife first, pet."
"The {x} {is} not cooked yet.":
  - "Mercy, the {x} {is} still raw, dear."
  - "You've not cooked the {x} yet, my love."
  - "They'll be poorly if they get the {x} uncooked."
"The {a} must go before the {b}.":
  - "First things first, dear: the {a} before the {b}."
  - "You're getting ahead of yourself, love. The {b} should come after the {a}."
  - "Not the {b} just yet, pet, the {a} ought to go on first."
"The {x} {is} about to smoke.":
  - "Mind the {x}, dear, or there'll be smoke in a moment."
  - "The {x} {is} about to catch, my love."
  - "Ooh, another moment and you'll scorch the {x}."
"The {x} {is} smoking.":
  - "Good heavens, the {x} {is} smoking!"
  - "Oh my, there's smoke pouring off the {x}."
  - "Dear me, I can smell the {x} burning."
"The {cooker} with the {x} is still off.":
  - "The {x} will never cook with the {cooker} off, dear."
  - "You've not lit the {cooker} for the {x}, love."
  - "That {cooker} is stone cold, pet, and the {x} just sitting there."
"You have stopped.":
  - "You've come to a standstill, dear."
  - "Away with the fairies, are we, love?"
  - "You seem to have lost your thread, pet."
"The {x} is metal.":
  - "Careful, dear, that {x} is metal."
  - "Heavens, a metal {x} will make sparks in the microwave."
  - "One mustn't microwave metal, love, and that's what the {x} is."
"You forgot the {x}.":
  - "You've forgotten the {x}, dear."
  - "I think the {x} has slipped your mind, love."
  - "The poor old {x} has been left behind."
"You missed the other {x}.":
  - "There's another {x} you've missed, dear."
  - "You've overlooked the second {x}, my love."
  - "That {x} had a twin, pet, and you've passed it by."
"The {x} is not part of the chore.":
  - "You needn't have troubled with the {x}, dear."
  - "The {x} is nothing to do with our job, love."
  - "Nobody asked you to bother with that, pet."
"The {x} does not go {prep} the {place}.":
  - "The {x} doesn't live {prep} the {place}, dear."
  - "Now, the {place} is no place for the {x}."
  - "Oh, we never keep that {prep} the {place}, love."
"The {x} is back {state}.":
  - "The {x} has gone back {state}, dear."
  - "Oh, you've put the {x} {state} again, love."
  - "Well I never, the {x} is {state} once more."
"The {x} is still open.":
  - "You've left the {x} open, dear."
  - "The {x} is still ajar, my love."
  - "Were you born in a barn, pet? The {x} is wide open."
"There is nothing to do in this room.":
  - "There's nothing wants doing in here, dear."
  - "You've no business in this room, love."
  - "I think you've wandered into the wrong room, pet."
"{page} is the wrong page.":
  - "I don't think {page} is the page we want, dear."
  - "You've lost your way, love, it isn't in {page}."
  - "Oh, you're barking up the wrong tree with {page}."
"You changed {wrong} instead of {right}.":
  - "You've changed {wrong}, dear, and it was {right} we wanted."
  - "Oh, you've got {wrong} muddled up with {right}, love."
  - "That was {wrong} you fiddled with, pet, rather than {right}."
"You changed {x} by mistake.":
  - "Whoops-a-daisy, you've changed {x} without meaning to."
  - "{x} ought to have been left alone, dear."
  - "I think your finger slipped and altered {x}, love."
"You confirmed {x} by mistake.":
  - "Oh dear, you've gone and agreed to {x}."
  - "You oughtn't to have said yes to {x}, love."
  - "I'm afraid you've confirmed {x} by accident, pet."
"Confirming {x} would be a mistake.":
  - "Oh, don't go agreeing to {x}, dear."
  - "I shouldn't confirm {x} if I were you, love."
  - "Heavens, you'd be sorry if you said yes to {x}."
"{x} should be {right}, not {wrong}.":
  - "{x} ought to be {right}, dear, and you've got {wrong}."
  - "Nearly, love, but it's {right} we want for {x}, not {wrong}."
  - "You've put {x} at {wrong}, pet, when it should be {right}."
"{x} has the wrong text.":
  - "The words in {x} aren't quite right, dear."
  - "You've made a little slip typing {x}, love."
  - "I don't think that's what {x} is meant to say, pet."
"{n} so far.":
  - "That's {n:words} so far, dear."
  - "I make it {n}, love."
  - "Let me see now, {n:words} all told."
"First you picked up the {x}.":
  - "You began with the {x}, dear."
  - "The very first was the {x}, love."
  - "As I recall, it was the {x} you picked up first."
"Last you picked up the {x}.":
  - "The last one was the {x}, dear."
  - "It was the {x} you had most lately, love."
  - "If memory serves, you picked up the {x} last."
"First you opened {x}.":
  - "You began with {x}, dear."
  - "The very first page was {x}, love."
  - "As I recall, it was {x} you opened first."
"Last you opened {x}.":
  - "The last one was {x}, dear."
  - "It was {x} you looked at most lately, love."
  - "If memory serves, you opened {x} last."
"You picked up the {x} {n} seconds ago.":
  - "You picked up the {x} some {n:words} seconds ago, dear."
  - "It's been {n} seconds since you fetched the {x}, love."
  - "Why, you took the {x} only {n} seconds back."
"You opened {x} {n} seconds ago.":
  - "You opened {x} some {n:words} seconds ago, dear."
  - "It's been {n} seconds since you went into {x}, love."
  - "Why, you opened {x} only {n} seconds back."
"You carried the {x} for {n} seconds.":
  - "You had hold of the {x} for {n} seconds, dear."
  - "You carried the {x} about for a good {n:words} seconds."
  - "All of {n} seconds you were holding the {x}, love."
"Chopping takes {n} seconds.":
  - "Chopping only takes {n:words} seconds, dear."
  - "It's {n} seconds' work to chop, love."
  - "Oh, the chopping's over in {n} seconds."
"The {cooker} takes {n} seconds.":
  - "The {cooker} wants {n:words} seconds, dear."
  - "It's {n} seconds in the {cooker}, love."
  - "I've always found the {cooker} takes {n} seconds."
"About {n} seconds.":
  - "Oh, {n:words} seconds or thereabouts."
  - "I should say about {n} seconds, dear."
  - "Near enough {n} seconds, love."
"No, you have not done that yet.":
  - "Not yet, dear."
  - "No, my love, you've not got round to that."
  - "No, pet, not as yet."
"Yes, you {did}.":
  - "Yes, dear, you {did}."
  - "You did indeed, love, you {did}."
  - "Oh yes, you {did}, I saw you."
"The {x} {is} done.":
  - "The {x} {is} ready now, dear."
  - "There we are, the {x} {is} done."
  - "You asked me to say, love, and the {x} {is} all done."
"The {x} has finished.":
  - "The {x} has finished, dear."
  - "There now, that {x} is over and done with."
  - "You wanted telling, love: the {x} is all finished."
"Take a plate from the rack.":
  - "Fetch a plate from the rack, there's a dear."
  - "Now get yourself a nice clean plate off the rack."
  - "Be a love and take a plate down from the rack."
"Take {a} {x} from the crate.":
  - "Fetch {a} {x} from the crate, dear."
  - "Now run along to the crate for {a} {x}."
  - "Be a love and get {a} {x} out of the crate."
"Pick up the {x} from {place}.":
  - "Fetch the {x} from {place}, dear."
  - "Now go and collect the {x} from {place}, love."
  - "Be a dear and pick the {x} up from {place}."
"Pick up the {x}.":
  - "Pick up the {x}, there's a dear."
  - "Now take hold of the {x}, love."
  - "Just gather up the {x}, pet."
"Scoop the {x} from {place}.":
  - "Scoop the {x} out of {place}, dear."
  - "Now lift the {x} from {place} onto your plate, love."
  - "Dish up the {x} from {place}, nice and gently."
"Put the {x} on a free counter.":
  - "Pop the {x} down on a spare counter, dear."
  - "Find a clear bit of worktop for the {x}, love."
  - "Just rest the {x} on an empty counter for now."
"Put the {x} on {place}.":
  - "Pop the {x} on {place}, dear."
  - "Now lay the {x} on {place}, nice and gently."
  - "Be a love and set the {x} down on {place}."
"Put the {x} in {place}.":
  - "Pop the {x} in {place}, dear."
  - "Now tuck the {x} into {place}, love."
  - "Into {place} with the {x}, there's a dear."
"Chop the {x} on {place}.":
  - "Chop the {x} on {place}, dear, and mind your fingers."
  - "Now cut the {x} up nicely on {place}."
  - "Give the {x} a good chop on {place}, love."
"Throw the {x} in the bin.":
  - "Pop the {x} in the bin, dear."
  - "It's a shame, but the {x} had better go in the dustbin."
  - "Throw the {x} out with the rubbish, love."
"Serve the dish.":
  - "Now serve it up, dear."
  - "Off you go and serve the dish, love."
  - "Take it out to them while it's hot, pet."
"Wait for the {x}.":
  - "Just wait for the {x}, dear."
  - "Give the {x} a wee while longer, love."
  - "Have a little patience and let the {x} finish."
"Wait.":
  - "Just wait a moment, dear."
  - "Hold your horses a minute, love."
  - "Bide your time, pet."
"Turn on the {x}.":
  - "Turn the {x} on, dear."
  - "Now light the {x}, love."
  - "You'd best get the {x} going, pet."
"Turn off the {x}.":
  - "Turn the {x} off, dear."
  - "Now put out the heat under the {x}, love."
  - "You'd best shut the {x} off, pet."
"Switch on the {x}.":
  - "Switch the {x} on, there's a dear."
  - "Now pop the {x} on, love."
  - "Be a dear and set the {x} going."
"Switch off the {x}.":
  - "Switch the {x} off, there's a dear."
  - "Now put the {x} off, love."
  - "Let's have the {x} off, shall we, pet?"
"Open the {x}.":
  - "Open up the {x}, dear."
  - "Be a love and open the {x}."
  - "Now let's have the {x} open, pet."
"Close the {x}.":
  - "Shut the {x}, there's a dear."
  - "Be a love and close the {x}."
  - "Just push the {x} to, pet."
"Look for the {x} on {place}.":
  - "Have a look on {place} for the {x}, dear."
  - "I dare say you'll find the {x} on {place}."
  - "Go and see whether the {x} is on {place}, love."
"Look for the {x} in {place}.":
  - "Have a rummage in {place} for the {x}, dear."
  - "I dare say you'll find the {x} in {place}."
  - "Have a peep in {place}, love, and see if the {x} is there."
"Go to {place}.":
  - "Run along to {place}, dear."
  - "Off you pop to {place}, love."
  - "Now take yourself over to {place}."
"Say done.":
  - "Now just say done, dear."
  - "That's the lot, love, so say you're done."
  - "Say \"done\", pet, and you can have a rest."
"Select {x}.":
  - "Choose {x}, dear."
  - "Now press where it says {x}, love."
  - "It's {x} you want, pet, so give it a tap."
"Tap {x}.":
  - "Press {x}, dear."
  - "Give the {x} button a little tap, love."
  - "Just put your finger on {x}, pet."
"Turn on {x}.":
  - "Switch {x} on, dear."
  - "Now put {x} on, love."
  - "Flick the little switch so {x} is on."
"Turn off {x}.":
  - "Switch {x} off, dear."
  - "Now put {x} off, love."
  - "Flick the little switch so {x} is off."
"Set {x} to {value}.":
  - "Slide {x} along to {value}, dear."
  - "Now ease {x} to {value}, love."
  - "Let's have {x} at {value}, pet."
"Scroll {way} to {x}.":
  - "Scroll {way} till you come to {x}, dear."
  - "Work your way {way} the page to {x}, love."
  - "Go a little further {way}, pet, and you'll see {x}."
"Go back to {page}.":
  - "Go back to {page}, dear."
  - "Pop back to {page}, love."
  - "You'd best retrace your steps to {page}."
"Type “{text}”.":
  - "Type in “{text}”, dear."
  - "Now write “{text}” in the little box."
  - "Spell out “{text}”, there's a love."
"Clear the text.":
  - "Rub out what's written there, dear."
  - "Clear all that writing away, love."
  - "Empty the little box, pet, and we'll start afresh."
"Press Return.":
  - "Now press Return, dear."
  - "Give the Return key a tap, love."
  - "Press Return, just like on a typewriter."
