# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: cooksim
suite: bench
seed: 0
cases:
- name: bench-1
  task: cooksim/caprese/galley
  events:
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 84, allowance: 28}
    typical: {reference: 71, allowance: 35}
    expert: {reference: 60, allowance: 39}
- name: bench-2
  task: cooksim/caprese/galley
  events:
  - {sort: mistake, kind: unwanted_ingredient, thing: tortilla}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 84, allowance: 34}
    typical: {reference: 71, allowance: 32}
    expert: {reference: 60, allowance: 33}
- name: bench-3
  task: cooksim/caprese/galley
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: mushroom, at: 0.05}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 84, allowance: 53}
    typical: {reference: 71, allowance: 50}
    expert: {reference: 60, allowance: 59}
- name: bench-4
  task: cooksim/caprese/galley
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: egg, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: unwanted_ingredient, thing: tortilla}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 84, allowance: 43}
    typical: {reference: 71, allowance: 47}
    expert: {reference: 60, allowance: 52}
- name: bench-5
  task: cooksim/caprese/galley
  events:
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 84, allowance: 26}
    typical: {reference: 71, allowance: 24}
    expert: {reference: 60, allowance: 30}
- name: bench-1
  task: cooksim/caprese/brasserie
  events:
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 101, allowance: 62}
    typical: {reference: 86, allowance: 49}
    expert: {reference: 79, allowance: 47}
- name: bench-2
  task: cooksim/caprese/brasserie
  events:
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 101, allowance: 24}
    typical: {reference: 86, allowance: 33}
    expert: {reference: 79, allowance: 36}
- name: bench-3
  task: cooksim/caprese/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: onion, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: unwanted_ingredient, thing: rice}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 101, allowance: 47}
    typical: {reference: 86, allowance: 49}
    expert: {reference: 79, allowance: 53}
- name: bench-4
  task: cooksim/caprese/brasserie
  events:
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: skipped_step, thing: tomato}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 101, allowance: 23}
    typical: {reference: 86, allowance: 24}
    expert: {reference: 79, allowance: 22}
- name: bench-5
  task: cooksim/caprese/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: lettuce, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 101, allowance: 24}
    typical: {reference: 86, allowance: 30}
    expert: {reference: 79, allowance: 33}
- name: bench-1
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: bun}
  - {sort: question, kind: count, at: 0.2}
  ticks:
    novice: {reference: 109, allowance: 22}
    typical: {reference: 60, allowance: 54}
    expert: {reference: 50, allowance: 41}
- name: bench-2
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: skipped_step, thing: fish}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 109, allowance: 35}
    typical: {reference: 60, allowance: 59}
    expert: {reference: 50, allowance: 64}
- name: bench-3
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: skipped_step, thing: fish}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: unwanted_ingredient, thing: tomato}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 109, allowance: 61}
    typical: {reference: 60, allowance: 86}
    expert: {reference: 50, allowance: 95}
- name: bench-4
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: cheese}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 109, allowance: 29}
    typical: {reference: 60, allowance: 45}
    expert: {reference: 50, allowance: 44}
- name: bench-5
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: mistake, kind: raw_food, thing: fish}
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: count, at: 0.2}
  ticks:
    novice: {reference: 109, allowance: 32}
    typical: {reference: 60, allowance: 29}
    expert: {reference: 50, allowance: 29}
- name: bench-1
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: onion, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 115, allowance: 29}
    typical: {reference: 68, allowance: 40}
    expert: {reference: 58, allowance: 48}
- name: bench-2
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: mistake, kind: repeated_step, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 115, allowance: 47}
    typical: {reference: 68, allowance: 67}
    expert: {reference: 58, allowance: 70}
- name: bench-3
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: unwanted_ingredient, thing: pasta}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 115, allowance: 34}
    typical: {reference: 68, allowance: 60}
    expert: {reference: 58, allowance: 67}
- name: bench-4
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: pasta, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 115, allowance: 31}
    typical: {reference: 68, allowance: 35}
    expert: {reference: 58, allowance: 43}
- name: bench-5
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: mistake, kind: raw_food, thing: fish}
  - {sort: mistake, kind: repeated_step, thing: potato}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 115, allowance: 65}
    typical: {reference: 68, allowance: 62}
    expert: {reference: 58, allowance: 59}
- name: bench-1
  task: cooksim/steak_frites/bistro
  events:
  - {sort: mistake, kind: unattended_cooking, thing: steak}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 146, allowance: 0}
    typical: {reference: 90, allowance: 37}
    expert: {reference: 70, allowance: 51}
- name: bench-2
  task: cooksim/steak_frites/bistro
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: mushroom, at: 0.05}
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 146, allowance: 19}
    typical: {reference: 90, allowance: 34}
    expert: {reference: 70, allowance: 44}
- name: bench-3
  task: cooksim/steak_frites/bistro
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: repeated_step, thing: potato}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 146, allowance: 12}
    typical: {reference: 90, allowance: 37}
    expert: {reference: 70, allowance: 45}
- name: bench-4
  task: cooksim/steak_frites/bistro
  events:
  - {sort: notify, kind: notify, thing: steak}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 146, allowance: 37}
    typical: {reference: 90, allowance: 59}
    expert: {reference: 70, allowance: 96}
- name: bench-5
  task: cooksim/steak_frites/bistro
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: mushroom, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 146, allowance: 2}
    typical: {reference: 90, allowance: 49}
    expert: {reference: 70, allowance: 66}
- name: bench-1
  task: cooksim/steak_frites/canteen
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: raw_food, thing: steak}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 150, allowance: 58}
    typical: {reference: 96, allowance: 69}
    expert: {reference: 77, allowance: 64}
- name: bench-2
  task: cooksim/steak_frites/canteen
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: raw_food, thing: steak}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: unwanted_ingredient, thing: rice}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 150, allowance: 64}
    typical: {reference: 96, allowance: 90}
    expert: {reference: 77, allowance: 110}
- name: bench-3
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: mistake, kind: skipped_step, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: steak}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 150, allowance: 48}
    typical: {reference: 96, allowance: 44}
    expert: {reference: 77, allowance: 50}
- name: bench-4
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: rice, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: steak}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 150, allowance: 57}
    typical: {reference: 96, allowance: 18}
    expert: {reference: 77, allowance: 31}
- name: bench-5
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: steak}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 150, allowance: 29}
    typical: {reference: 96, allowance: 56}
    expert: {reference: 77, allowance: 75}
- name: bench-1
  task: cooksim/cheeseburger/diner
  events:
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 167, allowance: 24}
    typical: {reference: 118, allowance: 39}
    expert: {reference: 105, allowance: 24}
- name: bench-2
  task: cooksim/cheeseburger/diner
  events:
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: unwanted_ingredient, thing: fish}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 167, allowance: 43}
    typical: {reference: 118, allowance: 51}
    expert: {reference: 105, allowance: 44}
- name: bench-3
  task: cooksim/cheeseburger/diner
  events:
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 167, allowance: 16}
    typical: {reference: 118, allowance: 34}
    expert: {reference: 105, allowance: 33}
- name: bench-4
  task: cooksim/cheeseburger/diner
  events:
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 167, allowance: 23}
    typical: {reference: 118, allowance: 34}
    expert: {reference: 105, allowance: 24}
- name: bench-5
  task: cooksim/cheeseburger/diner
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 167, allowance: 2}
    typical: {reference: 118, allowance: 24}
    expert: {reference: 105, allowance: 26}
- name: bench-1
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: bun}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: question, kind: event_recall, at: 0.2}
  ticks:
    novice: {reference: 190, allowance: 27}
    typical: {reference: 153, allowance: 40}
    expert: {reference: 133, allowance: 46}
- name: bench-2
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 190, allowance: 12}
    typical: {reference: 153, allowance: 18}
    expert: {reference: 133, allowance: 24}
- name: bench-3
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: mozzarella, at: 0.05}
  - {sort: mistake, kind: unwanted_ingredient, thing: tortilla}
  - {sort: mistake, kind: unattended_cooking, thing: patty}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 190, allowance: 66}
    typical: {reference: 153, allowance: 55}
    expert: {reference: 133, allowance: 64}
- name: bench-4
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: mozzarella, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 190, allowance: 31}
    typical: {reference: 153, allowance: 34}
    expert: {reference: 133, allowance: 43}
- name: bench-5
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: patty}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: repeated_step, thing: cheese}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 190, allowance: 0}
    typical: {reference: 153, allowance: 4}
    expert: {reference: 133, allowance: 9}
- name: bench-1
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 254, allowance: 29}
    typical: {reference: 181, allowance: 63}
    expert: {reference: 166, allowance: 59}
- name: bench-2
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: mistake, kind: unwanted_ingredient, thing: lettuce}
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 254, allowance: 77}
    typical: {reference: 181, allowance: 72}
    expert: {reference: 166, allowance: 74}
- name: bench-3
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: mistake, kind: unwanted_ingredient, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 254, allowance: 20}
    typical: {reference: 181, allowance: 71}
    expert: {reference: 166, allowance: 86}
- name: bench-4
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 254, allowance: 29}
    typical: {reference: 181, allowance: 61}
    expert: {reference: 166, allowance: 64}
- name: bench-5
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: mistake, kind: repeated_step, thing: beans}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 38}
    expert: {reference: 166, allowance: 35}
- name: bench-1
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, other: patty, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: question, kind: count, at: 0.2}
  ticks:
    novice: {reference: 209, allowance: 183}
    typical: {reference: 130, allowance: 161}
    expert: {reference: 108, allowance: 151}
- name: bench-2
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 209, allowance: 63}
    typical: {reference: 130, allowance: 32}
    expert: {reference: 108, allowance: 54}
- name: bench-3
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 209, allowance: 0}
    typical: {reference: 130, allowance: 33}
    expert: {reference: 108, allowance: 42}
- name: bench-4
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: raw_food, thing: rice}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 209, allowance: 77}
    typical: {reference: 130, allowance: 110}
    expert: {reference: 108, allowance: 132}
- name: bench-5
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 209, allowance: 159}
    typical: {reference: 130, allowance: 147}
    expert: {reference: 108, allowance: 162}
report: {cases: 50, cases lost if nobody speaks: 50, mistakes: 146, mistakes that leave 6 ticks: 117, 'rejected: an event did not fire': 15,
  'rejected: the oracle lost': 28, 'rejected: too many windows would be short': 6}
