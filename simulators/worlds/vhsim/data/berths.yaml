# Where things lie on and in the models of static/vhsim/models/furniture, in metres at the model's own
# `size`, from the middle of its base: to the right, up, and to the front. No rule depends on this
# file, so a log does not carry it. Things lie anywhere on top of a kind that is not listed.
#
# top      the middle of the part that things lie on; `share` is its share of the width and depth
# rows     the middles of the rows inside, in the order in which they fill, with their `width`,
#          `headroom` and fewest `columns`; `bare` if no door hides them
# within   things show only from this many degrees off the front, since the sides or the back hide them
# rim      the height of the rim over which one has to look, and its distance from the middle, sideways and forwards
# doors    the widths of the left and the right door, which hide what is behind them when open
# flap     how far a door or a rack comes out at the bottom
# rises    the height of its highest part, where that is over `size`

armchair: {size: [0.9, 0.85, 0.85], top: [0, 0.46, 0.16], share: [0.55, 0.5], within: 60}
bathroomcounter: {size: [1.2, 0.85, 0.5], top: [0.2, 0.85, 0], share: [0.66, 1]}
bed: {size: [1.5, 0.55, 2.05], top: [0, 0.55, 0.25], share: [0.92, 0.68], within: 130}
chair: {size: [0.45, 0.9, 0.5], top: [0, 0.48, 0.03], share: [0.5, 0.5]}
sofa: {size: [2, 0.85, 0.9], top: [0, 0.46, 0.16], share: [0.78, 0.5], within: 70}
stall: {size: [1, 2.2, 1], top: [0, 0.1, 0], share: [0.8, 0.8]}
toilet: {size: [0.4, 0.8, 0.68], top: [0, 0.8, -0.24], share: [0.6, 0.1]}
wallshelf: {size: [1.1, 0.35, 0.2], top: [0, 0.03, 0], share: [1, 0.5]}
bookshelf:
  {size: [1, 1.8, 0.35], top: [0, 1, 0.07], share: [0.9, 0.3], within: 55,
   rows: [[0, 1, 0.07]], width: 0.9, headroom: 0.4, columns: 3, bare: true}

bathtub:
  {size: [1.7, 0.58, 0.75], rim: [0.58, 0.75, 0.28],
   rows: [[0, 0.32, -0.12], [0, 0.32, 0.06]], width: 1.2, headroom: 0.4, columns: 3, bare: true}
garbagecan:
  {size: [0.4, 0.6, 0.4], rim: [0.6, 0.17, 0.17], within: 100, rises: 0.95,
   rows: [[0, 0.5, -0.06], [0, 0.5, 0.07]], width: 0.3, headroom: 0.25, bare: true}
laundrybasket:
  {size: [0.5, 0.5, 0.4], rim: [0.5, 0.22, 0.17],
   rows: [[0, 0.38, -0.07], [0, 0.38, 0.07]], width: 0.4, headroom: 0.3, bare: true}
sink:
  {size: [0.8, 0.9, 0.62], rim: [0.9, 0.32, 0.25],
   rows: [[0, 0.8, -0.02], [0, 0.8, 0.13]], width: 0.56, headroom: 0.3, columns: 2, bare: true}
toybox:
  {size: [0.7, 0.4, 0.45], rim: [0.4, 0.32, 0.2], within: 100, rises: 0.8,
   rows: [[0, 0.28, -0.07], [0, 0.28, 0.1]], width: 0.62, headroom: 0.4, columns: 2, bare: true}

bathroomcabinet:
  {size: [0.6, 1.7, 0.38], within: 55, doors: [0.3, 0.3],
   rows: [[0, 1.02, 0.08], [0, 0.7, 0.08], [0, 1.34, 0.08], [0, 0.38, 0.08]], width: 0.54, headroom: 0.28, columns: 2}
cabinet:
  {size: [1.2, 0.9, 0.45], within: 65, doors: [0.58, 0.58],
   rows: [[0, 0.52, 0.13], [0, 0.165, 0.13]], width: 1.1, headroom: 0.3, columns: 3}
closet:
  {size: [1.2, 2, 0.6], within: 55, doors: [0.6, 0.6],
   rows: [[0, 1.12, 0.16], [0, 0.72, 0.16]], width: 1.1, headroom: 0.35, columns: 3}
dishwasher:
  {size: [0.62, 0.9, 0.62], within: 90, flap: 0.65,
   rows: [[0, 0.42, 0.68], [0, 0.42, 0.42]], width: 0.5, headroom: 0.22, columns: 3}
fridge:
  {size: [0.75, 1.8, 0.7], within: 55, doors: [0.75, 0],
   rows: [[0, 1.2, 0.17], [0, 0.9, 0.17], [0, 0.6, 0.17], [0, 1.5, 0.17]], width: 0.66, headroom: 0.265, columns: 2}
kitchencabinet:
  {size: [0.9, 1.9, 0.5], within: 55, doors: [0.45, 0.45],
   rows: [[0, 1.1, 0.13], [0, 0.75, 0.13], [0, 1.45, 0.13], [0, 0.4, 0.13]], width: 0.8, headroom: 0.31, columns: 2}
microwave:
  {size: [0.55, 0.33, 0.4], within: 45, doors: [0.42, 0], rows: [[-0.065, 0.045, 0.07]], width: 0.36, headroom: 0.245}
washingmachine:
  {size: [0.62, 0.88, 0.62], within: 45, doors: [0.45, 0],
   rows: [[0, 0.25, 0.25], [0, 0.4, 0.25]], width: 0.34, headroom: 0.2}

# These open, or hang on a wall, only in imported flats.
mirrorcabinet:
  {size: [0.7, 0.75, 0.18], within: 55, doors: [0.35, 0.35],
   rows: [[0, 0.03, 0.03], [0, 0.38, 0.03]], width: 0.62, headroom: 0.3, columns: 2}
nightstand: {size: [0.6, 0.55, 0.42], flap: 0.3, rows: [[0, 0.36, 0.36]], width: 0.46, headroom: 0.2}
stove: {size: [0.62, 0.9, 0.62], flap: 0.56, rows: [[0, 0.3, 0.33]], width: 0.44, headroom: 0.25}
wallcabinet:
  {size: [0.76, 0.7, 0.4], within: 55, doors: [0.38, 0.38],
   rows: [[0, 0.03, 0.11], [0, 0.36, 0.11]], width: 0.68, headroom: 0.29, columns: 2}
