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
  - {sort: mistake, kind: unwanted_ingredient, thing: potato}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 87, allowance: 72}
    typical: {reference: 66, allowance: 103}
    expert: {reference: 59, allowance: 102}
- name: train-1
  task: cooksim/caprese/train_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: pasta, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 77, allowance: 41}
    typical: {reference: 55, allowance: 49}
    expert: {reference: 49, allowance: 47}
- name: train-1
  task: cooksim/caprese/train_0_3
  events:
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 81, allowance: 46}
    typical: {reference: 63, allowance: 47}
    expert: {reference: 54, allowance: 50}
- name: train-1
  task: cooksim/caprese/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: cheese, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: mistake, kind: unwanted_ingredient, thing: tortilla}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 98, allowance: 44}
    typical: {reference: 82, allowance: 51}
    expert: {reference: 72, allowance: 56}
- name: train-1
  task: cooksim/caprese/train_0_5
  events:
  - {sort: mistake, kind: skipped_step, thing: tomato}
  - {sort: mistake, kind: raw_food, thing: mozzarella}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 85, allowance: 46}
    typical: {reference: 67, allowance: 42}
    expert: {reference: 59, allowance: 59}
- name: train-1
  task: cooksim/breakfast/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, other: mozzarella, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: egg}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: unwanted_ingredient, thing: cheese}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 116, allowance: 42}
    typical: {reference: 99, allowance: 21}
    expert: {reference: 86, allowance: 36}
- name: train-1
  task: cooksim/breakfast/train_0_2
  events:
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: mistake, kind: unattended_cooking, thing: egg}
  - {sort: mistake, kind: wrong_ingredient, thing: tomato, other: apple}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 103, allowance: 36}
    typical: {reference: 69, allowance: 50}
    expert: {reference: 57, allowance: 60}
- name: train-1
  task: cooksim/breakfast/train_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, other: rice, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: egg}
  - {sort: mistake, kind: unwanted_ingredient, thing: fish}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 99, allowance: 57}
    typical: {reference: 57, allowance: 64}
    expert: {reference: 50, allowance: 72}
- name: train-1
  task: cooksim/breakfast/train_0_4
  events:
  - {sort: mistake, kind: skipped_step, thing: tomato}
  - {sort: mistake, kind: raw_food, thing: egg}
  - {sort: mistake, kind: unwanted_ingredient, thing: pasta}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 96, allowance: 46}
    typical: {reference: 83, allowance: 38}
    expert: {reference: 71, allowance: 55}
- name: train-1
  task: cooksim/breakfast/train_0_5
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, other: cheese, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: egg}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 115, allowance: 36}
    typical: {reference: 89, allowance: 33}
    expert: {reference: 84, allowance: 26}
- name: train-1
  task: cooksim/fish_and_chips/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: patty, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 119, allowance: 0}
    typical: {reference: 70, allowance: 10}
    expert: {reference: 59, allowance: 18}
- name: train-1
  task: cooksim/fish_and_chips/train_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: steak, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 121, allowance: 0}
    typical: {reference: 74, allowance: 0}
    expert: {reference: 59, allowance: 11}
- name: train-1
  task: cooksim/fish_and_chips/train_0_3
  events:
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: repeated_step, thing: potato}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 130, allowance: 0}
    typical: {reference: 73, allowance: 23}
    expert: {reference: 64, allowance: 28}
- name: train-1
  task: cooksim/fish_and_chips/train_0_4
  events:
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: mistake, kind: repeated_step, thing: potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: beans}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 117, allowance: 36}
    typical: {reference: 70, allowance: 41}
    expert: {reference: 48, allowance: 53}
- name: train-1
  task: cooksim/fish_and_chips/train_0_5
  events:
  - {sort: mistake, kind: raw_food, thing: fish}
  - {sort: mistake, kind: skipped_step, thing: potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: cheese}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 128, allowance: 53}
    typical: {reference: 88, allowance: 66}
    expert: {reference: 77, allowance: 65}
- name: train-1
  task: cooksim/steak_frites/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: potato, other: sweet potato}
  - {sort: mistake, kind: unwanted_ingredient, thing: cheese}
  - {sort: mistake, kind: raw_food, thing: steak}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 150, allowance: 51}
    typical: {reference: 102, allowance: 42}
    expert: {reference: 87, allowance: 59}
- name: train-1
  task: cooksim/steak_frites/train_0_2
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: steak}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 175, allowance: 0}
    typical: {reference: 114, allowance: 27}
    expert: {reference: 100, allowance: 35}
- name: train-1
  task: cooksim/steak_frites/train_0_3
  events:
  - {sort: mistake, kind: repeated_step, thing: steak}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 186, allowance: 18}
    typical: {reference: 125, allowance: 46}
    expert: {reference: 107, allowance: 49}
- name: train-1
  task: cooksim/steak_frites/train_0_4
  events:
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: skipped_step, thing: potato}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 160, allowance: 3}
    typical: {reference: 105, allowance: 35}
    expert: {reference: 84, allowance: 43}
- name: train-1
  task: cooksim/steak_frites/train_0_5
  events:
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: raw_food, thing: potato}
  - {sort: mistake, kind: unattended_cooking, thing: steak}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 169, allowance: 59}
    typical: {reference: 108, allowance: 35}
    expert: {reference: 94, allowance: 34}
- name: train-1
  task: cooksim/pomodoro/train_0_1
  events:
  - {sort: notify, kind: notify, thing: tomato}
  - {sort: mistake, kind: repeated_step, thing: mozzarella}
  - {sort: mistake, kind: skipped_step, thing: pasta}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 190, allowance: 85}
    typical: {reference: 108, allowance: 78}
    expert: {reference: 97, allowance: 77}
- name: train-1
  task: cooksim/pomodoro/train_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: potato, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: pasta, other: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 180, allowance: 4}
    typical: {reference: 113, allowance: 27}
    expert: {reference: 100, allowance: 28}
- name: train-1
  task: cooksim/pomodoro/train_0_3
  events:
  - {sort: notify, kind: notify, thing: tomato}
  - {sort: mistake, kind: skipped_step, thing: pasta}
  - {sort: mistake, kind: raw_food, thing: mozzarella}
  - {sort: mistake, kind: unwanted_ingredient, thing: potato}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 194, allowance: 66}
    typical: {reference: 121, allowance: 45}
    expert: {reference: 105, allowance: 43}
- name: train-1
  task: cooksim/pomodoro/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: bun, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: pasta, other: tomato}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: question, kind: count, at: 0.2}
  ticks:
    novice: {reference: 183, allowance: 0}
    typical: {reference: 109, allowance: 16}
    expert: {reference: 100, allowance: 18}
- name: train-1
  task: cooksim/pomodoro/train_0_5
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: mushroom, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: pasta, other: tomato}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: unwanted_ingredient, thing: beans}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 198, allowance: 53}
    typical: {reference: 128, allowance: 41}
    expert: {reference: 110, allowance: 44}
- name: train-1
  task: cooksim/cheeseburger/train_0_1
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: raw_food, thing: cheese}
  - {sort: mistake, kind: unwanted_ingredient, thing: potato}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 189, allowance: 34}
    typical: {reference: 158, allowance: 29}
    expert: {reference: 145, allowance: 31}
- name: train-1
  task: cooksim/cheeseburger/train_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: unwanted_ingredient, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 163, allowance: 80}
    typical: {reference: 123, allowance: 74}
    expert: {reference: 104, allowance: 75}
- name: train-1
  task: cooksim/cheeseburger/train_0_3
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 158, allowance: 34}
    typical: {reference: 103, allowance: 59}
    expert: {reference: 83, allowance: 59}
- name: train-1
  task: cooksim/cheeseburger/train_0_4
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: mistake, kind: skipped_step, thing: bun}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 174, allowance: 23}
    typical: {reference: 135, allowance: 21}
    expert: {reference: 122, allowance: 24}
- name: train-1
  task: cooksim/cheeseburger/train_0_5
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: patty, other: cheese}
  - {sort: mistake, kind: unwanted_ingredient, thing: potato}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 155, allowance: 0}
    typical: {reference: 113, allowance: 10}
    expert: {reference: 92, allowance: 16}
- name: train-1
  task: cooksim/double_burger/train_0_1
  events:
  - {sort: notify, kind: notify, thing: onion}
  - {sort: mistake, kind: wrong_ingredient, thing: bun, other: doughnut}
  - {sort: mistake, kind: unwanted_ingredient, thing: egg}
  - {sort: mistake, kind: repeated_step, thing: patty}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 235, allowance: 25}
    typical: {reference: 146, allowance: 53}
    expert: {reference: 155, allowance: 31}
- name: train-1
  task: cooksim/double_burger/train_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: onion, other: rice, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: patty}
  - {sort: mistake, kind: skipped_step, thing: bun}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 205, allowance: 0}
    typical: {reference: 139, allowance: 6}
    expert: {reference: 119, allowance: 1}
- name: train-1
  task: cooksim/double_burger/train_0_3
  events:
  - {sort: notify, kind: notify, thing: onion}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: repeated_step, thing: bun}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 199, allowance: 4}
    typical: {reference: 128, allowance: 36}
    expert: {reference: 113, allowance: 43}
- name: train-1
  task: cooksim/double_burger/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: onion, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: bun, other: doughnut}
  - {sort: mistake, kind: repeated_step, thing: patty}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 202, allowance: 0}
    typical: {reference: 113, allowance: 18}
    expert: {reference: 95, allowance: 37}
- name: train-1
  task: cooksim/double_burger/train_0_5
  events:
  - {sort: plan_change, kind: plan_change, thing: onion, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: bun, other: doughnut}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 209, allowance: 0}
    typical: {reference: 151, allowance: 0}
    expert: {reference: 141, allowance: 0}
- name: train-1
  task: cooksim/loaded_burrito/train_0_1
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 226, allowance: 24}
    typical: {reference: 156, allowance: 50}
    expert: {reference: 133, allowance: 53}
- name: train-1
  task: cooksim/loaded_burrito/train_0_2
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: repeated_step, thing: cheese}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 257, allowance: 0}
    typical: {reference: 183, allowance: 0}
    expert: {reference: 163, allowance: 0}
- name: train-1
  task: cooksim/loaded_burrito/train_0_3
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 223, allowance: 0}
    typical: {reference: 141, allowance: 34}
    expert: {reference: 109, allowance: 36}
- name: train-1
  task: cooksim/loaded_burrito/train_0_4
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: skipped_step, thing: rice}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 251, allowance: 11}
    typical: {reference: 178, allowance: 16}
    expert: {reference: 152, allowance: 17}
- name: train-1
  task: cooksim/loaded_burrito/train_0_5
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: unattended_cooking, thing: rice}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 239, allowance: 40}
    typical: {reference: 181, allowance: 59}
    expert: {reference: 171, allowance: 46}
report: {cases: 40, cases lost if nobody speaks: 40, mistakes: 114, mistakes that leave 6 ticks: 92, 'rejected: an event did not fire': 26,
  'rejected: the oracle lost': 7, 'rejected: too many windows would be short': 65}
