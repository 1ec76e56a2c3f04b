# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: cooksim
suite: train
seed: 0
cases:
- name: train-1
  task: cooksim/caprese/train_0_1
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.8}
  ticks:
    novice: {reference: 87, allowance: 54}
    typical: {reference: 66, allowance: 58}
    expert: {reference: 59, allowance: 59}
- name: train-1
  task: cooksim/caprese/train_0_2
  events:
  - {sort: mistake, kind: raw_food, thing: mozzarella}
  - {sort: mistake, kind: unwanted_ingredient, thing: pasta}
  - {sort: mistake, kind: skipped_step, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 77, allowance: 52}
    typical: {reference: 55, allowance: 57}
    expert: {reference: 49, allowance: 62}
- name: train-1
  task: cooksim/caprese/train_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: onion, at: 0.05}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 81, allowance: 47}
    typical: {reference: 63, allowance: 52}
    expert: {reference: 54, allowance: 56}
- name: train-1
  task: cooksim/caprese/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: cheese, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 98, allowance: 37}
    typical: {reference: 82, allowance: 44}
    expert: {reference: 72, allowance: 50}
- name: train-1
  task: cooksim/caprese/train_0_5
  events:
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: skipped_step, thing: tomato}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 85, allowance: 44}
    typical: {reference: 67, allowance: 73}
    expert: {reference: 59, allowance: 58}
- name: train-1
  task: cooksim/breakfast/train_0_1
  events:
  - {sort: notify, kind: notify, thing: egg}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: unwanted_ingredient, thing: pasta}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.8}
  ticks:
    novice: {reference: 116, allowance: 38}
    typical: {reference: 99, allowance: 37}
    expert: {reference: 86, allowance: 44}
- name: train-1
  task: cooksim/breakfast/train_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, other: patty, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: egg}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 103, allowance: 28}
    typical: {reference: 69, allowance: 40}
    expert: {reference: 57, allowance: 45}
- name: train-1
  task: cooksim/breakfast/train_0_3
  events:
  - {sort: mistake, kind: skipped_step, thing: tomato}
  - {sort: mistake, kind: unattended_cooking, thing: egg}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.8}
  ticks:
    novice: {reference: 99, allowance: 52}
    typical: {reference: 57, allowance: 61}
    expert: {reference: 50, allowance: 64}
- name: train-1
  task: cooksim/breakfast/train_0_4
  events:
  - {sort: notify, kind: notify, thing: egg}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 96, allowance: 44}
    typical: {reference: 83, allowance: 85}
    expert: {reference: 71, allowance: 84}
- name: train-1
  task: cooksim/breakfast/train_0_5
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, other: pasta, at: 0.05}
  - {sort: mistake, kind: raw_food, thing: egg}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: unwanted_ingredient, thing: mozzarella}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 115, allowance: 40}
    typical: {reference: 89, allowance: 49}
    expert: {reference: 84, allowance: 38}
- name: train-1
  task: cooksim/fish_and_chips/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: patty, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: cheese}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 119, allowance: 12}
    typical: {reference: 70, allowance: 31}
    expert: {reference: 59, allowance: 37}
- name: train-1
  task: cooksim/fish_and_chips/train_0_2
  events:
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: raw_food, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 121, allowance: 52}
    typical: {reference: 74, allowance: 47}
    expert: {reference: 59, allowance: 57}
- name: train-1
  task: cooksim/fish_and_chips/train_0_3
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 130, allowance: 40}
    typical: {reference: 73, allowance: 65}
    expert: {reference: 64, allowance: 73}
- name: train-1
  task: cooksim/fish_and_chips/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: rice, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: fish}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: unwanted_ingredient, thing: cheese}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 117, allowance: 18}
    typical: {reference: 70, allowance: 69}
    expert: {reference: 48, allowance: 90}
- name: train-1
  task: cooksim/fish_and_chips/train_0_5
  events:
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: raw_food, thing: fish}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 128, allowance: 52}
    typical: {reference: 88, allowance: 20}
    expert: {reference: 77, allowance: 25}
- name: train-1
  task: cooksim/steak_frites/train_0_1
  events:
  - {sort: notify, kind: notify, thing: steak}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: unwanted_ingredient, thing: cheese}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 150, allowance: 62}
    typical: {reference: 102, allowance: 89}
    expert: {reference: 87, allowance: 90}
- name: train-1
  task: cooksim/steak_frites/train_0_2
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 175, allowance: 31}
    typical: {reference: 114, allowance: 74}
    expert: {reference: 100, allowance: 76}
- name: train-1
  task: cooksim/steak_frites/train_0_3
  events:
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: pasta}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 186, allowance: 22}
    typical: {reference: 125, allowance: 56}
    expert: {reference: 107, allowance: 65}
- name: train-1
  task: cooksim/steak_frites/train_0_4
  events:
  - {sort: notify, kind: notify, thing: steak}
  - {sort: mistake, kind: unattended_cooking, thing: potato}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 160, allowance: 0}
    typical: {reference: 105, allowance: 25}
    expert: {reference: 84, allowance: 35}
- name: train-1
  task: cooksim/steak_frites/train_0_5
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: cheese, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: potato}
  - {sort: mistake, kind: skipped_step, thing: steak}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 169, allowance: 46}
    typical: {reference: 108, allowance: 78}
    expert: {reference: 94, allowance: 75}
- name: train-1
  task: cooksim/pomodoro/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: pasta, other: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 190, allowance: 0}
    typical: {reference: 108, allowance: 0}
    expert: {reference: 97, allowance: 0}
- name: train-1
  task: cooksim/pomodoro/train_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: potato, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: pasta, other: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: fish}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 180, allowance: 2}
    typical: {reference: 113, allowance: 32}
    expert: {reference: 100, allowance: 44}
- name: train-1
  task: cooksim/pomodoro/train_0_3
  events:
  - {sort: notify, kind: notify, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: rice}
  - {sort: mistake, kind: repeated_step, thing: pasta}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 194, allowance: 10}
    typical: {reference: 121, allowance: 51}
    expert: {reference: 105, allowance: 46}
- name: train-1
  task: cooksim/pomodoro/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: steak, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: skipped_step, thing: pasta}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 183, allowance: 13}
    typical: {reference: 109, allowance: 39}
    expert: {reference: 100, allowance: 45}
- name: train-1
  task: cooksim/pomodoro/train_0_5
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: mushroom, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: pasta, other: tomato}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: unwanted_ingredient, thing: beans}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 198, allowance: 86}
    typical: {reference: 128, allowance: 40}
    expert: {reference: 110, allowance: 48}
- name: train-1
  task: cooksim/cheeseburger/train_0_1
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: unwanted_ingredient, thing: potato}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: skipped_step, thing: bun}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 189, allowance: 33}
    typical: {reference: 158, allowance: 32}
    expert: {reference: 145, allowance: 41}
- name: train-1
  task: cooksim/cheeseburger/train_0_2
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 163, allowance: 45}
    typical: {reference: 123, allowance: 40}
    expert: {reference: 104, allowance: 53}
- name: train-1
  task: cooksim/cheeseburger/train_0_3
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.8}
  ticks:
    novice: {reference: 158, allowance: 12}
    typical: {reference: 103, allowance: 42}
    expert: {reference: 83, allowance: 49}
- name: train-1
  task: cooksim/cheeseburger/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 174, allowance: 8}
    typical: {reference: 135, allowance: 32}
    expert: {reference: 122, allowance: 33}
- name: train-1
  task: cooksim/cheeseburger/train_0_5
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: potato, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 155, allowance: 70}
    typical: {reference: 113, allowance: 79}
    expert: {reference: 92, allowance: 86}
- name: train-1
  task: cooksim/double_burger/train_0_1
  events:
  - {sort: mistake, kind: skipped_step, thing: bun}
  - {sort: mistake, kind: wrong_ingredient, thing: onion, other: garlic}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 235, allowance: 6}
    typical: {reference: 146, allowance: 35}
    expert: {reference: 155, allowance: 9}
- name: train-1
  task: cooksim/double_burger/train_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: onion, other: rice, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: bun, other: doughnut}
  - {sort: mistake, kind: repeated_step, thing: patty}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 205, allowance: 11}
    typical: {reference: 139, allowance: 30}
    expert: {reference: 119, allowance: 54}
- name: train-1
  task: cooksim/double_burger/train_0_3
  events:
  - {sort: mistake, kind: unwanted_ingredient, thing: lettuce}
  - {sort: mistake, kind: wrong_ingredient, thing: onion, other: garlic}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 199, allowance: 18}
    typical: {reference: 128, allowance: 50}
    expert: {reference: 113, allowance: 53}
- name: train-1
  task: cooksim/double_burger/train_0_4
  events:
  - {sort: mistake, kind: raw_food, thing: onion}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: repeated_step, thing: patty}
  - {sort: mistake, kind: unwanted_ingredient, thing: mozzarella}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 202, allowance: 155}
    typical: {reference: 113, allowance: 88}
    expert: {reference: 95, allowance: 114}
- name: train-1
  task: cooksim/double_burger/train_0_5
  events:
  - {sort: plan_change, kind: plan_change, thing: onion, other: mushroom, at: 0.05}
  - {sort: mistake, kind: skipped_step, thing: bun}
  - {sort: mistake, kind: repeated_step, thing: patty}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 209, allowance: 12}
    typical: {reference: 151, allowance: 11}
    expert: {reference: 141, allowance: 19}
- name: train-1
  task: cooksim/loaded_burrito/train_0_1
  events:
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 226, allowance: 39}
    typical: {reference: 156, allowance: 78}
    expert: {reference: 133, allowance: 115}
- name: train-1
  task: cooksim/loaded_burrito/train_0_2
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 257, allowance: 59}
    typical: {reference: 183, allowance: 28}
    expert: {reference: 163, allowance: 31}
- name: train-1
  task: cooksim/loaded_burrito/train_0_3
  events:
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: skipped_step, thing: rice}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 223, allowance: 59}
    typical: {reference: 141, allowance: 55}
    expert: {reference: 109, allowance: 70}
- name: train-1
  task: cooksim/loaded_burrito/train_0_4
  events:
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: mistake, kind: wrong_order, thing: beans, other: cheese}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 251, allowance: 33}
    typical: {reference: 178, allowance: 38}
    expert: {reference: 152, allowance: 46}
- name: train-1
  task: cooksim/loaded_burrito/train_0_5
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: question, kind: event_recall, at: 0.9}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 239, allowance: 39}
    typical: {reference: 181, allowance: 56}
    expert: {reference: 171, allowance: 40}
report: {cases: 40, cases lost if nobody speaks: 40, cases with two mistakes that each lose: 40, mistakes: 114, mistakes that leave 6 ticks: 92,
  'rejected: a mistake looked like correct play': 2, 'rejected: an event did not fire': 19, 'rejected: the oracle lost': 2,
  'rejected: too few mistakes would lose': 13, 'rejected: too many windows would be short': 21}
