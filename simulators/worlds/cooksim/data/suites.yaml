# Five dishes, of two to five parts, in two kitchens each. `control` has the same tasks.
bench:
  - cooksim/caprese/galley
  - cooksim/caprese/brasserie
  - cooksim/fish_and_chips/harbour
  - cooksim/fish_and_chips/cantina
  - cooksim/steak_frites/bistro
  - cooksim/steak_frites/canteen
  - cooksim/cheeseburger/diner
  - cooksim/cheeseburger/brasserie
  - cooksim/loaded_burrito/cantina
  - cooksim/loaded_burrito/trattoria

# Each of these has its own generated kitchens, and they share no dish.
train:
  dishes: [caprese, fish_and_chips, steak_frites, cheeseburger, loaded_burrito, breakfast, pomodoro, double_burger]
  kitchens: 5
heldout:
  dishes: [garden_salad, omelette, fish_taco, rice_bowl]
  kitchens: 5
