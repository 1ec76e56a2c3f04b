# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: cooksim
suite: heldout
seed: 0
cases:
- name: heldout-1
  task: cooksim/garden_salad/heldout_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: onion, at: 0.05}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: rice}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.2}
  ticks:
    novice: {reference: 117, allowance: 53}
    typical: {reference: 99, allowance: 55}
    expert: {reference: 81, allowance: 60}
- name: heldout-1
  task: cooksim/garden_salad/heldout_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: onion, other: mushroom, at: 0.05}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 108, allowance: 47}
    typical: {reference: 86, allowance: 52}
    expert: {reference: 74, allowance: 53}
- name: heldout-1
  task: cooksim/garden_salad/heldout_0_3
  events:
  - {sort: mistake, kind: raw_food, thing: onion}
  - {sort: mistake, kind: skipped_step, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 124, allowance: 63}
    typical: {reference: 93, allowance: 70}
    expert: {reference: 82, allowance: 63}
- name: heldout-1
  task: cooksim/garden_salad/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: onion, at: 0.05}
  - {sort: mistake, kind: skipped_step, thing: tomato}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 137, allowance: 19}
    typical: {reference: 112, allowance: 29}
    expert: {reference: 98, allowance: 36}
- name: heldout-1
  task: cooksim/garden_salad/heldout_0_5
  events:
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: unwanted_ingredient, thing: cheese}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 152, allowance: 44}
    typical: {reference: 125, allowance: 38}
    expert: {reference: 115, allowance: 40}
- name: heldout-1
  task: cooksim/omelette/heldout_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: cheese, other: rice, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: egg}
  - {sort: mistake, kind: raw_food, thing: mushroom}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: unwanted_ingredient, thing: lettuce}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 171, allowance: 70}
    typical: {reference: 118, allowance: 24}
    expert: {reference: 104, allowance: 33}
- name: heldout-1
  task: cooksim/omelette/heldout_0_2
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: unattended_cooking, thing: mushroom}
  - {sort: mistake, kind: repeated_step, thing: egg}
  - {sort: mistake, kind: unwanted_ingredient, thing: fish}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 157, allowance: 54}
    typical: {reference: 85, allowance: 75}
    expert: {reference: 73, allowance: 72}
- name: heldout-1
  task: cooksim/omelette/heldout_0_3
  events:
  - {sort: notify, kind: notify, thing: mushroom}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: skipped_step, thing: egg}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: unwanted_ingredient, thing: tortilla}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 178, allowance: 27}
    typical: {reference: 116, allowance: 61}
    expert: {reference: 101, allowance: 64}
- name: heldout-1
  task: cooksim/omelette/heldout_0_4
  events:
  - {sort: notify, kind: notify, thing: mushroom}
  - {sort: mistake, kind: unattended_cooking, thing: egg}
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 192, allowance: 21}
    typical: {reference: 140, allowance: 36}
    expert: {reference: 119, allowance: 23}
- name: heldout-1
  task: cooksim/omelette/heldout_0_5
  events:
  - {sort: mistake, kind: unattended_cooking, thing: mushroom}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 185, allowance: 0}
    typical: {reference: 108, allowance: 40}
    expert: {reference: 99, allowance: 46}
- name: heldout-1
  task: cooksim/fish_taco/heldout_0_1
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 131, allowance: 37}
    typical: {reference: 85, allowance: 61}
    expert: {reference: 74, allowance: 58}
- name: heldout-1
  task: cooksim/fish_taco/heldout_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: egg, at: 0.05}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: skipped_step, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: onion}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 120, allowance: 96}
    typical: {reference: 80, allowance: 67}
    expert: {reference: 73, allowance: 63}
- name: heldout-1
  task: cooksim/fish_taco/heldout_0_3
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: unwanted_ingredient, thing: beans}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 139, allowance: 45}
    typical: {reference: 94, allowance: 52}
    expert: {reference: 85, allowance: 57}
- name: heldout-1
  task: cooksim/fish_taco/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: mushroom, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: fish}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 130, allowance: 41}
    typical: {reference: 90, allowance: 71}
    expert: {reference: 81, allowance: 73}
- name: heldout-1
  task: cooksim/fish_taco/heldout_0_5
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: mistake, kind: unwanted_ingredient, thing: tomato}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 153, allowance: 39}
    typical: {reference: 113, allowance: 50}
    expert: {reference: 104, allowance: 46}
- name: heldout-1
  task: cooksim/rice_bowl/heldout_0_1
  events:
  - {sort: notify, kind: notify, thing: egg}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: unwanted_ingredient, thing: potato}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 171, allowance: 36}
    typical: {reference: 87, allowance: 54}
    expert: {reference: 80, allowance: 53}
- name: heldout-1
  task: cooksim/rice_bowl/heldout_0_2
  events:
  - {sort: mistake, kind: unattended_cooking, thing: beans}
  - {sort: mistake, kind: raw_food, thing: rice}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 152, allowance: 23}
    typical: {reference: 81, allowance: 14}
    expert: {reference: 60, allowance: 23}
- name: heldout-1
  task: cooksim/rice_bowl/heldout_0_3
  events:
  - {sort: notify, kind: notify, thing: egg}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 158, allowance: 0}
    typical: {reference: 80, allowance: 2}
    expert: {reference: 64, allowance: 21}
- name: heldout-1
  task: cooksim/rice_bowl/heldout_0_4
  events:
  - {sort: notify, kind: notify, thing: egg}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 168, allowance: 0}
    typical: {reference: 81, allowance: 96}
    expert: {reference: 71, allowance: 91}
- name: heldout-1
  task: cooksim/rice_bowl/heldout_0_5
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: mistake, kind: repeated_step, thing: egg}
  - {sort: mistake, kind: skipped_step, thing: rice}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 166, allowance: 63}
    typical: {reference: 101, allowance: 64}
    expert: {reference: 84, allowance: 63}
report: {cases: 20, cases lost if nobody speaks: 20, mistakes: 62, mistakes that leave 6 ticks: 50, 'rejected: an event did not fire': 1,
  'rejected: the oracle lost': 2, 'rejected: too many windows would be short': 5}
