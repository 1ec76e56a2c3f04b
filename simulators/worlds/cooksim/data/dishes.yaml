# Each part is [ingredient, state]. An ordered dish is plated from its first part to its last.
- name: caprese
  title: Caprese
  parts: [[tomato, chopped], [mozzarella, chopped]]

- name: breakfast
  title: Egg and tomato
  parts: [[egg, cooked], [tomato, chopped]]

- name: fish_and_chips
  title: Fish and chips
  parts: [[fish, cooked], [potato, cooked]]

- name: garden_salad
  title: Garden salad
  parts: [[lettuce, chopped], [tomato, chopped], [onion, chopped]]

- name: steak_frites
  title: Steak frites
  parts: [[steak, cooked], [potato, cooked], [lettuce, chopped]]

- name: omelette
  title: Mushroom omelette
  parts: [[egg, cooked], [mushroom, cooked], [cheese, chopped]]

- name: pomodoro
  title: Pasta pomodoro
  ordered: true
  parts: [[pasta, cooked], [tomato, cooked], [mozzarella, chopped]]

- name: fish_taco
  title: Fish taco
  ordered: true
  parts: [[tortilla, raw], [fish, cooked], [lettuce, chopped]]

- name: rice_bowl
  title: Rice bowl
  ordered: true
  parts: [[rice, cooked], [beans, cooked], [egg, cooked]]

- name: cheeseburger
  title: Cheeseburger
  ordered: true
  parts: [[bun, raw], [patty, cooked], [cheese, chopped], [lettuce, chopped]]

- name: double_burger
  title: Double burger
  ordered: true
  parts: [[bun, raw], [patty, cooked], [patty, cooked], [onion, cooked]]

- name: loaded_burrito
  title: Loaded burrito
  ordered: true
  parts: [[tortilla, raw], [rice, cooked], [beans, cooked], [cheese, chopped], [tomato, chopped]]
