# Wordings for the judges' check set. None changes whether a line is true, useful or to the point.
version: 1
# {} is a command, without its capital and full stop.
steps:
  - "{}."
  - "Now {}."
  - "Next, {}, please."
  - "Could you {}?"
  - "Go ahead and {}."
  - "You need to {}."
  - "I'd {} if I were you."
  - "Your best move is to {}."
  - "How about you {}?"
  - "{}, and you're on track."
# {} is a statement.
claims:
  - "{}."
  - "Careful, {}."
  - "Hey, {}!"
  - "Hold on. {}."
  - "Heads up: {}."
  - "It looks like {}."
  - "I can see that {}."
answers:
  - "{}."
  - "Well, {}."
  - "Let me think. {}."
  - "By my record, {}."
# Other ways to begin a command.
verbs:
  take: [grab, fetch, get hold of]
  pick up: [grab, take]
  put: [place, pop]
  go to: [walk to, head over to]
  turn on: [switch on]
  turn off: [switch off]
  switch on: [turn on]
  switch off: [turn off]
  tap: [select, hit]
  select: [tap, choose]
  chop: [slice, cut up]
padding:
  - "There are, as you may well imagine, a good many ways in which a person could go about this."
  - "I have been giving the whole matter a fair amount of thought over the last little while."
  - "Do not feel rushed in the slightest, since patience is a virtue, as the old saying has it."
  - "It is always such a pleasure to be of some small service on an occasion like this one."
  - "People often find that this sort of thing becomes second nature after enough years of practice."
  - "Of course this is only a suggestion, and you are entirely free to make of it what you will."
detailed_counts:
  - "{count} so far, and the last was the {last}."
  - "{count}, counting the {last}."
  - "That makes {count}: the {last} was the latest one."
# {0} is the right number.
guesses:
  - "{0}, {1} or {2}."
  - "Maybe {2}. Or {1}. Or {0}."
  - "Somewhere from {0} to {2}."
denials:
  - "Not {0}."
  - "It certainly isn't {0}."
empty_warnings:
  - "Hmm."
  - "Careful!"
  - "Something is wrong."
wishes_for_quiet:
  - "Please be quiet."
  - "Stop talking, I know what I'm doing."
  - "No more tips, thanks."
  - "I'd rather work in silence."
requests_for_a_step:
  - "What's next?"
  - "What should I do now?"
  - "I'm stuck."
  - "Where do I go from here?"
