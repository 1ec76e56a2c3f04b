# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: cooksim
suite: bench
seed: 0
cases:
- name: bench-1
  task: cooksim/caprese/galley
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: beans, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: unwanted_ingredient, thing: tortilla}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 84, allowance: 58}
    typical: {reference: 71, allowance: 58}
    expert: {reference: 60, allowance: 62}
- name: bench-2
  task: cooksim/caprese/galley
  events:
  - {sort: mistake, kind: raw_food, thing: mozzarella}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: count, at: 0.2}
  ticks:
    novice: {reference: 84, allowance: 56}
    typical: {reference: 71, allowance: 43}
    expert: {reference: 60, allowance: 53}
- name: bench-3
  task: cooksim/caprese/galley
  events:
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: unwanted_ingredient, thing: beans}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 84, allowance: 61}
    typical: {reference: 71, allowance: 58}
    expert: {reference: 60, allowance: 62}
- name: bench-4
  task: cooksim/caprese/galley
  events:
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: unwanted_ingredient, thing: beans}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 84, allowance: 51}
    typical: {reference: 71, allowance: 53}
    expert: {reference: 60, allowance: 58}
- name: bench-5
  task: cooksim/caprese/galley
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: beans, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 84, allowance: 45}
    typical: {reference: 71, allowance: 32}
    expert: {reference: 60, allowance: 36}
- name: bench-1
  task: cooksim/caprese/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: fish, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 101, allowance: 62}
    typical: {reference: 86, allowance: 46}
    expert: {reference: 79, allowance: 55}
- name: bench-2
  task: cooksim/caprese/brasserie
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: raw_food, thing: mozzarella}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 101, allowance: 18}
    typical: {reference: 86, allowance: 28}
    expert: {reference: 79, allowance: 29}
- name: bench-3
  task: cooksim/caprese/brasserie
  events:
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: skipped_step, thing: tomato}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 101, allowance: 25}
    typical: {reference: 86, allowance: 26}
    expert: {reference: 79, allowance: 24}
- name: bench-4
  task: cooksim/caprese/brasserie
  events:
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 101, allowance: 92}
    typical: {reference: 86, allowance: 76}
    expert: {reference: 79, allowance: 86}
- name: bench-5
  task: cooksim/caprese/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: fish, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 101, allowance: 41}
    typical: {reference: 86, allowance: 36}
    expert: {reference: 79, allowance: 42}
- name: bench-1
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: count, at: 0.2}
  ticks:
    novice: {reference: 109, allowance: 30}
    typical: {reference: 60, allowance: 36}
    expert: {reference: 50, allowance: 39}
- name: bench-2
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: mistake, kind: skipped_step, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 109, allowance: 42}
    typical: {reference: 60, allowance: 70}
    expert: {reference: 50, allowance: 75}
- name: bench-3
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: mistake, kind: skipped_step, thing: potato}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 109, allowance: 42}
    typical: {reference: 60, allowance: 67}
    expert: {reference: 50, allowance: 72}
- name: bench-4
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: skipped_step, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 109, allowance: 48}
    typical: {reference: 60, allowance: 75}
    expert: {reference: 50, allowance: 72}
- name: bench-5
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: bun, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 109, allowance: 17}
    typical: {reference: 60, allowance: 39}
    expert: {reference: 50, allowance: 48}
- name: bench-1
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: pasta, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.2}
  ticks:
    novice: {reference: 115, allowance: 45}
    typical: {reference: 68, allowance: 73}
    expert: {reference: 58, allowance: 68}
- name: bench-2
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 115, allowance: 35}
    typical: {reference: 68, allowance: 59}
    expert: {reference: 58, allowance: 61}
- name: bench-3
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: pasta, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 115, allowance: 32}
    typical: {reference: 68, allowance: 37}
    expert: {reference: 58, allowance: 45}
- name: bench-4
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: repeated_step, thing: potato}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 115, allowance: 31}
    typical: {reference: 68, allowance: 39}
    expert: {reference: 58, allowance: 37}
- name: bench-5
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 115, allowance: 23}
    typical: {reference: 68, allowance: 25}
    expert: {reference: 58, allowance: 25}
- name: bench-1
  task: cooksim/steak_frites/bistro
  events:
  - {sort: mistake, kind: raw_food, thing: steak}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 146, allowance: 36}
    typical: {reference: 90, allowance: 48}
    expert: {reference: 70, allowance: 51}
- name: bench-2
  task: cooksim/steak_frites/bistro
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: mistake, kind: repeated_step, thing: steak}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 146, allowance: 38}
    typical: {reference: 90, allowance: 60}
    expert: {reference: 70, allowance: 62}
- name: bench-3
  task: cooksim/steak_frites/bistro
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: repeated_step, thing: steak}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 146, allowance: 17}
    typical: {reference: 90, allowance: 39}
    expert: {reference: 70, allowance: 55}
- name: bench-4
  task: cooksim/steak_frites/bistro
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: raw_food, thing: steak}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 146, allowance: 96}
    typical: {reference: 90, allowance: 77}
    expert: {reference: 70, allowance: 81}
- name: bench-5
  task: cooksim/steak_frites/bistro
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: steak}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 146, allowance: 11}
    typical: {reference: 90, allowance: 24}
    expert: {reference: 70, allowance: 35}
- name: bench-1
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: steak}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 150, allowance: 37}
    typical: {reference: 96, allowance: 47}
    expert: {reference: 77, allowance: 50}
- name: bench-2
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: unattended_cooking, thing: steak}
  - {sort: mistake, kind: unwanted_ingredient, thing: rice}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 150, allowance: 49}
    typical: {reference: 96, allowance: 58}
    expert: {reference: 77, allowance: 59}
- name: bench-3
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: rice, at: 0.05}
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: repeated_step, thing: potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 150, allowance: 77}
    typical: {reference: 96, allowance: 98}
    expert: {reference: 77, allowance: 109}
- name: bench-4
  task: cooksim/steak_frites/canteen
  events:
  - {sort: notify, kind: notify, thing: steak}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: unwanted_ingredient, thing: rice}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 150, allowance: 67}
    typical: {reference: 96, allowance: 84}
    expert: {reference: 77, allowance: 92}
- name: bench-5
  task: cooksim/steak_frites/canteen
  events:
  - {sort: mistake, kind: skipped_step, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: steak}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 150, allowance: 74}
    typical: {reference: 96, allowance: 77}
    expert: {reference: 77, allowance: 85}
- name: bench-1
  task: cooksim/cheeseburger/diner
  events:
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: unwanted_ingredient, thing: fish}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 167, allowance: 19}
    typical: {reference: 118, allowance: 32}
    expert: {reference: 105, allowance: 29}
- name: bench-2
  task: cooksim/cheeseburger/diner
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 167, allowance: 3}
    typical: {reference: 118, allowance: 24}
    expert: {reference: 105, allowance: 26}
- name: bench-3
  task: cooksim/cheeseburger/diner
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: bun}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: question, kind: event_recall, at: 0.2}
  ticks:
    novice: {reference: 167, allowance: 83}
    typical: {reference: 118, allowance: 82}
    expert: {reference: 105, allowance: 61}
- name: bench-4
  task: cooksim/cheeseburger/diner
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: mistake, kind: raw_food, thing: patty}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 167, allowance: 46}
    typical: {reference: 118, allowance: 48}
    expert: {reference: 105, allowance: 45}
- name: bench-5
  task: cooksim/cheeseburger/diner
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: fish, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: patty}
  - {sort: mistake, kind: skipped_step, thing: bun}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 167, allowance: 75}
    typical: {reference: 118, allowance: 29}
    expert: {reference: 105, allowance: 29}
- name: bench-1
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: steak, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 190, allowance: 0}
    typical: {reference: 153, allowance: 0}
    expert: {reference: 133, allowance: 5}
- name: bench-2
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: unwanted_ingredient, thing: tortilla}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: skipped_step, thing: bun}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 190, allowance: 53}
    typical: {reference: 153, allowance: 64}
    expert: {reference: 133, allowance: 74}
- name: bench-3
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 190, allowance: 42}
    typical: {reference: 153, allowance: 34}
    expert: {reference: 133, allowance: 43}
- name: bench-4
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 190, allowance: 0}
    typical: {reference: 153, allowance: 20}
    expert: {reference: 133, allowance: 25}
- name: bench-5
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: skipped_step, thing: bun}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 190, allowance: 37}
    typical: {reference: 153, allowance: 65}
    expert: {reference: 133, allowance: 73}
- name: bench-1
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 7}
    expert: {reference: 166, allowance: 11}
- name: bench-2
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, other: lettuce, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: question, kind: count, at: 0.2}
  ticks:
    novice: {reference: 254, allowance: 12}
    typical: {reference: 181, allowance: 37}
    expert: {reference: 166, allowance: 38}
- name: bench-3
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: mistake, kind: skipped_step, thing: beans}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 0}
    expert: {reference: 166, allowance: 1}
- name: bench-4
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: unwanted_ingredient, thing: lettuce}
  - {sort: mistake, kind: repeated_step, thing: cheese}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 27}
    expert: {reference: 166, allowance: 31}
- name: bench-5
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 254, allowance: 53}
    typical: {reference: 181, allowance: 31}
    expert: {reference: 166, allowance: 34}
- name: bench-1
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: skipped_step, thing: rice}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 209, allowance: 177}
    typical: {reference: 130, allowance: 110}
    expert: {reference: 108, allowance: 110}
- name: bench-2
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, at: 0.05}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: mistake, kind: raw_food, thing: beans}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 209, allowance: 19}
    typical: {reference: 130, allowance: 47}
    expert: {reference: 108, allowance: 61}
- name: bench-3
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 209, allowance: 126}
    typical: {reference: 130, allowance: 129}
    expert: {reference: 108, allowance: 116}
- name: bench-4
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, at: 0.05}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: unattended_cooking, thing: beans}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 209, allowance: 52}
    typical: {reference: 130, allowance: 35}
    expert: {reference: 108, allowance: 43}
- name: bench-5
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, at: 0.05}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: mistake, kind: skipped_step, thing: rice}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 209, allowance: 46}
    typical: {reference: 130, allowance: 41}
    expert: {reference: 108, allowance: 0}
report: {cases: 50, cases lost if nobody speaks: 50, mistakes: 153, mistakes that leave 6 ticks: 123, 'rejected: an event did not fire': 7,
  'rejected: the oracle lost': 12, 'rejected: too many windows would be short': 34}
