# A policy that trains on a laptop. docs/training.md explains the fields.
version: 1
world: cooksim
frames: 1
policy:
  kind: small
  things: [tomato, mozzarella, lettuce, onion, cheese, mushroom, potato, fish, patty, steak, egg,
    rice, beans, pasta, bun, tortilla, apple, cabbage, garlic, butter, sweet potato, doughnut]
  lines:
    - text: "Careful with the {thing}!"
      mistakes: [unwanted_ingredient, wrong_ingredient, repeated_step, wrong_order, skipped_step]
    - text: "The {thing} is still raw. Chop the {thing}."
      mistakes: [raw_food]
    - text: "Careful with the {thing}! Cook the {thing}."
      mistakes: [raw_food]
    - text: "The {thing} is about to burn."
      mistakes: [unattended_cooking]
  carriers: [plate]
  states: [raw, chopped, cooked]
  words: [chopped, cooked, pot, pan, fryer, exactly, instead, leave]
  crop: [0.75, 0.5, 1.0, 1.0]  # around the cook's right hand
  eye_learns: false
warm_start: {episodes: 900, frames: 2400, eye_passes: 40, chooser_passes: 16, eagerness: 6}
updates: 48
groups: 4
group_size: 6
standardise: false
learning_rate: 0.001
kl: 0.01
