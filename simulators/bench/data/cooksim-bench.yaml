# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: cooksim
suite: bench
seed: 0
cases:
- name: bench-1
  task: cooksim/caprese/galley
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: tortilla, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 84, allowance: 46}
    typical: {reference: 71, allowance: 39}
    expert: {reference: 60, allowance: 45}
- name: bench-2
  task: cooksim/caprese/galley
  events:
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 84, allowance: 38}
    typical: {reference: 71, allowance: 29}
    expert: {reference: 60, allowance: 30}
- name: bench-3
  task: cooksim/caprese/galley
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: unwanted_ingredient, thing: beans}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 84, allowance: 70}
    typical: {reference: 71, allowance: 64}
    expert: {reference: 60, allowance: 70}
- name: bench-4
  task: cooksim/caprese/galley
  events:
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: count, at: 0.8}
  ticks:
    novice: {reference: 84, allowance: 29}
    typical: {reference: 71, allowance: 30}
    expert: {reference: 60, allowance: 34}
- name: bench-5
  task: cooksim/caprese/galley
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: egg, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: unwanted_ingredient, thing: beans}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 84, allowance: 39}
    typical: {reference: 71, allowance: 41}
    expert: {reference: 60, allowance: 42}
- name: bench-1
  task: cooksim/caprese/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: rice, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 101, allowance: 51}
    typical: {reference: 86, allowance: 43}
    expert: {reference: 79, allowance: 45}
- name: bench-2
  task: cooksim/caprese/brasserie
  events:
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 101, allowance: 58}
    typical: {reference: 86, allowance: 57}
    expert: {reference: 79, allowance: 60}
- name: bench-3
  task: cooksim/caprese/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: onion, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: lettuce}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.8}
  ticks:
    novice: {reference: 101, allowance: 34}
    typical: {reference: 86, allowance: 27}
    expert: {reference: 79, allowance: 20}
- name: bench-4
  task: cooksim/caprese/brasserie
  events:
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: raw_food, thing: mozzarella}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 101, allowance: 38}
    typical: {reference: 86, allowance: 34}
    expert: {reference: 79, allowance: 36}
- name: bench-5
  task: cooksim/caprese/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: fish, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 101, allowance: 20}
    typical: {reference: 86, allowance: 16}
    expert: {reference: 79, allowance: 25}
- name: bench-1
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: mushroom, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: unwanted_ingredient, thing: tomato}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 109, allowance: 31}
    typical: {reference: 60, allowance: 56}
    expert: {reference: 50, allowance: 64}
- name: bench-2
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: bun, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: unwanted_ingredient, thing: cheese}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 109, allowance: 11}
    typical: {reference: 60, allowance: 36}
    expert: {reference: 50, allowance: 39}
- name: bench-3
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: raw_food, thing: fish}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 109, allowance: 46}
    typical: {reference: 60, allowance: 58}
    expert: {reference: 50, allowance: 60}
- name: bench-4
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: skipped_step, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 109, allowance: 53}
    typical: {reference: 60, allowance: 72}
    expert: {reference: 50, allowance: 72}
- name: bench-5
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 109, allowance: 20}
    typical: {reference: 60, allowance: 45}
    expert: {reference: 50, allowance: 52}
- name: bench-1
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: onion, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: unwanted_ingredient, thing: pasta}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 115, allowance: 23}
    typical: {reference: 68, allowance: 44}
    expert: {reference: 58, allowance: 46}
- name: bench-2
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: beans, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: pasta}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 115, allowance: 29}
    typical: {reference: 68, allowance: 32}
    expert: {reference: 58, allowance: 40}
- name: bench-3
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: egg, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 115, allowance: 22}
    typical: {reference: 68, allowance: 54}
    expert: {reference: 58, allowance: 63}
- name: bench-4
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 115, allowance: 28}
    typical: {reference: 68, allowance: 49}
    expert: {reference: 58, allowance: 48}
- name: bench-5
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 115, allowance: 87}
    typical: {reference: 68, allowance: 41}
    expert: {reference: 58, allowance: 43}
- name: bench-1
  task: cooksim/steak_frites/bistro
  events:
  - {sort: mistake, kind: unattended_cooking, thing: steak}
  - {sort: mistake, kind: skipped_step, thing: potato}
  - {sort: question, kind: event_recall, at: 0.9}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 146, allowance: 29}
    typical: {reference: 90, allowance: 45}
    expert: {reference: 70, allowance: 59}
- name: bench-2
  task: cooksim/steak_frites/bistro
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: potato}
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 146, allowance: 57}
    typical: {reference: 90, allowance: 62}
    expert: {reference: 70, allowance: 79}
- name: bench-3
  task: cooksim/steak_frites/bistro
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: raw_food, thing: steak}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 146, allowance: 91}
    typical: {reference: 90, allowance: 24}
    expert: {reference: 70, allowance: 35}
- name: bench-4
  task: cooksim/steak_frites/bistro
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: mushroom, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.8}
  ticks:
    novice: {reference: 146, allowance: 27}
    typical: {reference: 90, allowance: 48}
    expert: {reference: 70, allowance: 64}
- name: bench-5
  task: cooksim/steak_frites/bistro
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: skipped_step, thing: potato}
  - {sort: mistake, kind: repeated_step, thing: steak}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 146, allowance: 43}
    typical: {reference: 90, allowance: 58}
    expert: {reference: 70, allowance: 63}
- name: bench-1
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: question, kind: event_recall, at: 0.9}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 150, allowance: 27}
    typical: {reference: 96, allowance: 44}
    expert: {reference: 77, allowance: 54}
- name: bench-2
  task: cooksim/steak_frites/canteen
  events:
  - {sort: notify, kind: notify, thing: steak}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 150, allowance: 68}
    typical: {reference: 96, allowance: 79}
    expert: {reference: 77, allowance: 66}
- name: bench-3
  task: cooksim/steak_frites/canteen
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: mistake, kind: repeated_step, thing: steak}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 150, allowance: 62}
    typical: {reference: 96, allowance: 89}
    expert: {reference: 77, allowance: 93}
- name: bench-4
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: egg, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: potato}
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 150, allowance: 47}
    typical: {reference: 96, allowance: 61}
    expert: {reference: 77, allowance: 67}
- name: bench-5
  task: cooksim/steak_frites/canteen
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 150, allowance: 14}
    typical: {reference: 96, allowance: 72}
    expert: {reference: 77, allowance: 68}
- name: bench-1
  task: cooksim/cheeseburger/diner
  events:
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 167, allowance: 47}
    typical: {reference: 118, allowance: 48}
    expert: {reference: 105, allowance: 46}
- name: bench-2
  task: cooksim/cheeseburger/diner
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 167, allowance: 75}
    typical: {reference: 118, allowance: 71}
    expert: {reference: 105, allowance: 70}
- name: bench-3
  task: cooksim/cheeseburger/diner
  events:
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: unwanted_ingredient, thing: fish}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 167, allowance: 36}
    typical: {reference: 118, allowance: 56}
    expert: {reference: 105, allowance: 50}
- name: bench-4
  task: cooksim/cheeseburger/diner
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 167, allowance: 0}
    typical: {reference: 118, allowance: 13}
    expert: {reference: 105, allowance: 19}
- name: bench-5
  task: cooksim/cheeseburger/diner
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 167, allowance: 55}
    typical: {reference: 118, allowance: 73}
    expert: {reference: 105, allowance: 72}
- name: bench-1
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: unwanted_ingredient, thing: tortilla}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 190, allowance: 70}
    typical: {reference: 153, allowance: 75}
    expert: {reference: 133, allowance: 82}
- name: bench-2
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: mistake, kind: unattended_cooking, thing: patty}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 190, allowance: 35}
    typical: {reference: 153, allowance: 45}
    expert: {reference: 133, allowance: 41}
- name: bench-3
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 190, allowance: 49}
    typical: {reference: 153, allowance: 58}
    expert: {reference: 133, allowance: 61}
- name: bench-4
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 190, allowance: 49}
    typical: {reference: 153, allowance: 46}
    expert: {reference: 133, allowance: 46}
- name: bench-5
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: unwanted_ingredient, thing: tortilla}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 190, allowance: 69}
    typical: {reference: 153, allowance: 78}
    expert: {reference: 133, allowance: 76}
- name: bench-1
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 19}
    expert: {reference: 166, allowance: 10}
- name: bench-2
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: rice}
  - {sort: mistake, kind: unwanted_ingredient, thing: lettuce}
  - {sort: mistake, kind: repeated_step, thing: cheese}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 0}
    expert: {reference: 166, allowance: 0}
- name: bench-3
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 254, allowance: 27}
    typical: {reference: 181, allowance: 57}
    expert: {reference: 166, allowance: 62}
- name: bench-4
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: unwanted_ingredient, thing: lettuce}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.8}
  ticks:
    novice: {reference: 254, allowance: 62}
    typical: {reference: 181, allowance: 69}
    expert: {reference: 166, allowance: 79}
- name: bench-5
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: action_order, at: 0.9}
  ticks:
    novice: {reference: 254, allowance: 76}
    typical: {reference: 181, allowance: 63}
    expert: {reference: 166, allowance: 65}
- name: bench-1
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.8}
  ticks:
    novice: {reference: 209, allowance: 95}
    typical: {reference: 130, allowance: 122}
    expert: {reference: 108, allowance: 108}
- name: bench-2
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: mistake, kind: unattended_cooking, thing: beans}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 209, allowance: 141}
    typical: {reference: 130, allowance: 135}
    expert: {reference: 108, allowance: 121}
- name: bench-3
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.8}
  ticks:
    novice: {reference: 209, allowance: 19}
    typical: {reference: 130, allowance: 34}
    expert: {reference: 108, allowance: 33}
- name: bench-4
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 209, allowance: 47}
    typical: {reference: 130, allowance: 49}
    expert: {reference: 108, allowance: 44}
- name: bench-5
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: mistake, kind: unattended_cooking, thing: beans}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 209, allowance: 60}
    typical: {reference: 130, allowance: 49}
    expert: {reference: 108, allowance: 46}
report: {cases: 50, cases lost if nobody speaks: 50, cases with two mistakes that each lose: 50, mistakes: 145, mistakes that leave 6 ticks: 121,
  'rejected: a mistake looked like correct play': 2, 'rejected: an event did not fire': 9, 'rejected: the oracle lost': 23,
  'rejected: too few mistakes would lose': 12, 'rejected: too many windows would be short': 16}
