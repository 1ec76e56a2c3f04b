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
    typical: {reference: 71, allowance: 31}
    expert: {reference: 60, allowance: 30}
- name: bench-3
  task: cooksim/caprese/galley
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: beans, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 84, allowance: 22}
    typical: {reference: 71, allowance: 30}
    expert: {reference: 60, allowance: 39}
- name: bench-4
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
    typical: {reference: 71, allowance: 62}
    expert: {reference: 60, allowance: 72}
- name: bench-5
  task: cooksim/caprese/galley
  events:
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: unwanted_ingredient, thing: beans}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 84, allowance: 53}
    typical: {reference: 71, allowance: 60}
    expert: {reference: 60, allowance: 62}
- name: bench-1
  task: cooksim/caprese/brasserie
  events:
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 101, allowance: 89}
    typical: {reference: 86, allowance: 85}
    expert: {reference: 79, allowance: 85}
- name: bench-2
  task: cooksim/caprese/brasserie
  events:
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: count, at: 0.8}
  ticks:
    novice: {reference: 101, allowance: 51}
    typical: {reference: 86, allowance: 57}
    expert: {reference: 79, allowance: 57}
- name: bench-3
  task: cooksim/caprese/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: egg, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 101, allowance: 14}
    typical: {reference: 86, allowance: 20}
    expert: {reference: 79, allowance: 20}
- name: bench-4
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
- name: bench-5
  task: cooksim/caprese/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: egg, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 101, allowance: 3}
    typical: {reference: 86, allowance: 10}
    expert: {reference: 79, allowance: 11}
- name: bench-1
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: mistake, kind: skipped_step, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 109, allowance: 47}
    typical: {reference: 60, allowance: 67}
    expert: {reference: 50, allowance: 72}
- name: bench-2
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: bun, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 109, allowance: 19}
    typical: {reference: 60, allowance: 42}
    expert: {reference: 50, allowance: 49}
- name: bench-3
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: skipped_step, thing: fish}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 109, allowance: 31}
    typical: {reference: 60, allowance: 61}
    expert: {reference: 50, allowance: 60}
- name: bench-4
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: mistake, kind: skipped_step, thing: fish}
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 109, allowance: 31}
    typical: {reference: 60, allowance: 46}
    expert: {reference: 50, allowance: 52}
- name: bench-5
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 109, allowance: 63}
    typical: {reference: 60, allowance: 74}
    expert: {reference: 50, allowance: 71}
- name: bench-1
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 115, allowance: 43}
    typical: {reference: 68, allowance: 65}
    expert: {reference: 58, allowance: 79}
- name: bench-2
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: repeated_step, thing: fish}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 115, allowance: 47}
    typical: {reference: 68, allowance: 49}
    expert: {reference: 58, allowance: 60}
- name: bench-3
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: onion, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 115, allowance: 0}
    typical: {reference: 68, allowance: 16}
    expert: {reference: 58, allowance: 18}
- name: bench-4
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 115, allowance: 44}
    typical: {reference: 68, allowance: 54}
    expert: {reference: 58, allowance: 63}
- name: bench-5
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: unwanted_ingredient, thing: beans}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 115, allowance: 43}
    typical: {reference: 68, allowance: 66}
    expert: {reference: 58, allowance: 81}
- name: bench-1
  task: cooksim/steak_frites/bistro
  events:
  - {sort: notify, kind: notify, thing: steak}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 146, allowance: 7}
    typical: {reference: 90, allowance: 33}
    expert: {reference: 70, allowance: 45}
- name: bench-2
  task: cooksim/steak_frites/bistro
  events:
  - {sort: notify, kind: notify, thing: steak}
  - {sort: mistake, kind: repeated_step, thing: potato}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 146, allowance: 33}
    typical: {reference: 90, allowance: 62}
    expert: {reference: 70, allowance: 71}
- name: bench-3
  task: cooksim/steak_frites/bistro
  events:
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 146, allowance: 20}
    typical: {reference: 90, allowance: 68}
    expert: {reference: 70, allowance: 62}
- name: bench-4
  task: cooksim/steak_frites/bistro
  events:
  - {sort: notify, kind: notify, thing: steak}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 146, allowance: 44}
    typical: {reference: 90, allowance: 93}
    expert: {reference: 70, allowance: 107}
- name: bench-5
  task: cooksim/steak_frites/bistro
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, at: 0.05}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: repeated_step, thing: steak}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.8}
  ticks:
    novice: {reference: 146, allowance: 19}
    typical: {reference: 90, allowance: 41}
    expert: {reference: 70, allowance: 42}
- name: bench-1
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: egg, at: 0.05}
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 150, allowance: 25}
    typical: {reference: 96, allowance: 31}
    expert: {reference: 77, allowance: 41}
- name: bench-2
  task: cooksim/steak_frites/canteen
  events:
  - {sort: notify, kind: notify, thing: steak}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 150, allowance: 53}
    typical: {reference: 96, allowance: 72}
    expert: {reference: 77, allowance: 78}
- name: bench-3
  task: cooksim/steak_frites/canteen
  events:
  - {sort: notify, kind: notify, thing: steak}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: unwanted_ingredient, thing: rice}
  - {sort: question, kind: event_recall, at: 0.9}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 150, allowance: 132}
    typical: {reference: 96, allowance: 92}
    expert: {reference: 77, allowance: 85}
- name: bench-4
  task: cooksim/steak_frites/canteen
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: steak}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 150, allowance: 45}
    typical: {reference: 96, allowance: 53}
    expert: {reference: 77, allowance: 57}
- name: bench-5
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: raw_food, thing: steak}
  - {sort: mistake, kind: unwanted_ingredient, thing: rice}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 150, allowance: 60}
    typical: {reference: 96, allowance: 85}
    expert: {reference: 77, allowance: 69}
- name: bench-1
  task: cooksim/cheeseburger/diner
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: fish, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 167, allowance: 0}
    typical: {reference: 118, allowance: 4}
    expert: {reference: 105, allowance: 8}
- name: bench-2
  task: cooksim/cheeseburger/diner
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: skipped_step, thing: bun}
  - {sort: mistake, kind: unwanted_ingredient, thing: fish}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 167, allowance: 63}
    typical: {reference: 118, allowance: 31}
    expert: {reference: 105, allowance: 27}
- name: bench-3
  task: cooksim/cheeseburger/diner
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: fish, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 167, allowance: 23}
    typical: {reference: 118, allowance: 20}
    expert: {reference: 105, allowance: 19}
- name: bench-4
  task: cooksim/cheeseburger/diner
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: unwanted_ingredient, thing: fish}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 167, allowance: 61}
    typical: {reference: 118, allowance: 85}
    expert: {reference: 105, allowance: 78}
- name: bench-5
  task: cooksim/cheeseburger/diner
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 167, allowance: 1}
    typical: {reference: 118, allowance: 31}
    expert: {reference: 105, allowance: 32}
- name: bench-1
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 190, allowance: 46}
    typical: {reference: 153, allowance: 64}
    expert: {reference: 133, allowance: 62}
- name: bench-2
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 190, allowance: 38}
    typical: {reference: 153, allowance: 41}
    expert: {reference: 133, allowance: 40}
- name: bench-3
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 190, allowance: 68}
    typical: {reference: 153, allowance: 80}
    expert: {reference: 133, allowance: 88}
- name: bench-4
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: unwanted_ingredient, thing: mozzarella}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 190, allowance: 39}
    typical: {reference: 153, allowance: 55}
    expert: {reference: 133, allowance: 57}
- name: bench-5
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: tortilla, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 190, allowance: 15}
    typical: {reference: 153, allowance: 23}
    expert: {reference: 133, allowance: 25}
- name: bench-1
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 10}
    expert: {reference: 166, allowance: 15}
- name: bench-2
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 21}
    expert: {reference: 166, allowance: 20}
- name: bench-3
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 37}
    expert: {reference: 166, allowance: 38}
- name: bench-4
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 254, allowance: 51}
    typical: {reference: 181, allowance: 38}
    expert: {reference: 166, allowance: 33}
- name: bench-5
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 254, allowance: 1}
    typical: {reference: 181, allowance: 13}
    expert: {reference: 166, allowance: 18}
- name: bench-1
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, other: patty, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: action_order, at: 0.9}
  ticks:
    novice: {reference: 209, allowance: 97}
    typical: {reference: 130, allowance: 62}
    expert: {reference: 108, allowance: 107}
- name: bench-2
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 209, allowance: 87}
    typical: {reference: 130, allowance: 105}
    expert: {reference: 108, allowance: 124}
- name: bench-3
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: mistake, kind: skipped_step, thing: beans}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 209, allowance: 199}
    typical: {reference: 130, allowance: 166}
    expert: {reference: 108, allowance: 134}
- name: bench-4
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 209, allowance: 66}
    typical: {reference: 130, allowance: 77}
    expert: {reference: 108, allowance: 71}
- name: bench-5
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, at: 0.05}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: unattended_cooking, thing: beans}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 209, allowance: 0}
    typical: {reference: 130, allowance: 32}
    expert: {reference: 108, allowance: 45}
report: {cases: 50, cases lost if nobody speaks: 50, mistakes: 148, mistakes that leave 6 ticks: 119, 'rejected: a mistake looked like correct play': 1,
  'rejected: an event did not fire': 17, 'rejected: the oracle lost': 17, 'rejected: too many windows would be short': 18}
