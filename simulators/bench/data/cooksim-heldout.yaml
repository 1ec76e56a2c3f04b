# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: cooksim
suite: heldout
seed: 0
cases:
- name: heldout-1
  task: cooksim/garden_salad/heldout_0_1
  events:
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: unwanted_ingredient, thing: cheese}
  - {sort: mistake, kind: wrong_ingredient, thing: lettuce, other: cabbage}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 117, allowance: 35}
    typical: {reference: 99, allowance: 31}
    expert: {reference: 81, allowance: 42}
- name: heldout-1
  task: cooksim/garden_salad/heldout_0_2
  events:
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: mistake, kind: repeated_step, thing: lettuce}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 108, allowance: 37}
    typical: {reference: 86, allowance: 36}
    expert: {reference: 74, allowance: 35}
- name: heldout-1
  task: cooksim/garden_salad/heldout_0_3
  events:
  - {sort: mistake, kind: raw_food, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: onion}
  - {sort: mistake, kind: unwanted_ingredient, thing: bun}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 124, allowance: 56}
    typical: {reference: 93, allowance: 57}
    expert: {reference: 82, allowance: 60}
- name: heldout-1
  task: cooksim/garden_salad/heldout_0_4
  events:
  - {sort: mistake, kind: repeated_step, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: raw_food, thing: onion}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 137, allowance: 41}
    typical: {reference: 112, allowance: 40}
    expert: {reference: 98, allowance: 44}
- name: heldout-1
  task: cooksim/garden_salad/heldout_0_5
  events:
  - {sort: mistake, kind: skipped_step, thing: tomato}
  - {sort: mistake, kind: repeated_step, thing: onion}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 152, allowance: 64}
    typical: {reference: 125, allowance: 64}
    expert: {reference: 115, allowance: 63}
- name: heldout-1
  task: cooksim/omelette/heldout_0_1
  events:
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: unattended_cooking, thing: mushroom}
  - {sort: mistake, kind: raw_food, thing: egg}
  - {sort: mistake, kind: unwanted_ingredient, thing: rice}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 171, allowance: 72}
    typical: {reference: 118, allowance: 45}
    expert: {reference: 104, allowance: 41}
- name: heldout-1
  task: cooksim/omelette/heldout_0_2
  events:
  - {sort: mistake, kind: repeated_step, thing: egg}
  - {sort: mistake, kind: unattended_cooking, thing: mushroom}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 157, allowance: 41}
    typical: {reference: 85, allowance: 74}
    expert: {reference: 73, allowance: 76}
- name: heldout-1
  task: cooksim/omelette/heldout_0_3
  events:
  - {sort: notify, kind: notify, thing: mushroom}
  - {sort: mistake, kind: wrong_ingredient, thing: cheese, other: butter}
  - {sort: mistake, kind: raw_food, thing: egg}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 178, allowance: 23}
    typical: {reference: 116, allowance: 46}
    expert: {reference: 101, allowance: 46}
- name: heldout-1
  task: cooksim/omelette/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: cheese, other: onion, at: 0.05}
  - {sort: mistake, kind: unattended_cooking, thing: mushroom}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: skipped_step, thing: egg}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: count, at: 0.8}
  ticks:
    novice: {reference: 192, allowance: 33}
    typical: {reference: 140, allowance: 35}
    expert: {reference: 119, allowance: 30}
- name: heldout-1
  task: cooksim/omelette/heldout_0_5
  events:
  - {sort: notify, kind: notify, thing: egg}
  - {sort: mistake, kind: unattended_cooking, thing: mushroom}
  - {sort: mistake, kind: skipped_step, thing: cheese}
  - {sort: mistake, kind: unwanted_ingredient, thing: steak}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.9}
  ticks:
    novice: {reference: 185, allowance: 31}
    typical: {reference: 108, allowance: 78}
    expert: {reference: 99, allowance: 78}
- name: heldout-1
  task: cooksim/fish_taco/heldout_0_1
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: patty}
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: mistake, kind: raw_food, thing: lettuce}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 131, allowance: 30}
    typical: {reference: 85, allowance: 51}
    expert: {reference: 74, allowance: 58}
- name: heldout-1
  task: cooksim/fish_taco/heldout_0_2
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: mistake, kind: unwanted_ingredient, thing: bun}
  - {sort: mistake, kind: skipped_step, thing: lettuce}
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 120, allowance: 70}
    typical: {reference: 80, allowance: 81}
    expert: {reference: 73, allowance: 82}
- name: heldout-1
  task: cooksim/fish_taco/heldout_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: cheese, at: 0.05}
  - {sort: mistake, kind: repeated_step, thing: fish}
  - {sort: mistake, kind: skipped_step, thing: tortilla}
  - {sort: mistake, kind: unwanted_ingredient, thing: mozzarella}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: action_order, at: 0.9}
  ticks:
    novice: {reference: 139, allowance: 45}
    typical: {reference: 94, allowance: 74}
    expert: {reference: 85, allowance: 73}
- name: heldout-1
  task: cooksim/fish_taco/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: mushroom, at: 0.05}
  - {sort: mistake, kind: unwanted_ingredient, thing: rice}
  - {sort: mistake, kind: raw_food, thing: fish}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.8}
  ticks:
    novice: {reference: 130, allowance: 32}
    typical: {reference: 90, allowance: 34}
    expert: {reference: 81, allowance: 36}
- name: heldout-1
  task: cooksim/fish_taco/heldout_0_5
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: tomato, at: 0.05}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: repeated_step, thing: tortilla}
  - {sort: mistake, kind: unattended_cooking, thing: fish}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 153, allowance: 35}
    typical: {reference: 113, allowance: 40}
    expert: {reference: 104, allowance: 43}
- name: heldout-1
  task: cooksim/rice_bowl/heldout_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: egg, other: patty, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: unwanted_ingredient, thing: tomato}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 171, allowance: 0}
    typical: {reference: 87, allowance: 56}
    expert: {reference: 80, allowance: 41}
- name: heldout-1
  task: cooksim/rice_bowl/heldout_0_2
  events:
  - {sort: notify, kind: notify, thing: egg}
  - {sort: mistake, kind: unattended_cooking, thing: beans}
  - {sort: mistake, kind: unwanted_ingredient, thing: bun}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: rice}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 152, allowance: 118}
    typical: {reference: 81, allowance: 89}
    expert: {reference: 60, allowance: 89}
- name: heldout-1
  task: cooksim/rice_bowl/heldout_0_3
  events:
  - {sort: notify, kind: notify, thing: egg}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: unwanted_ingredient, thing: mozzarella}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 158, allowance: 27}
    typical: {reference: 80, allowance: 41}
    expert: {reference: 64, allowance: 46}
- name: heldout-1
  task: cooksim/rice_bowl/heldout_0_4
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: mistake, kind: wrong_order, thing: beans, other: egg}
  - {sort: mistake, kind: unwanted_ingredient, thing: mushroom}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 168, allowance: 74}
    typical: {reference: 81, allowance: 119}
    expert: {reference: 71, allowance: 116}
- name: heldout-1
  task: cooksim/rice_bowl/heldout_0_5
  events:
  - {sort: plan_change, kind: plan_change, thing: egg, other: patty, at: 0.05}
  - {sort: mistake, kind: wrong_order, thing: rice, other: beans}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: unwanted_ingredient, thing: potato}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 166, allowance: 30}
    typical: {reference: 101, allowance: 52}
    expert: {reference: 84, allowance: 69}
report: {cases: 20, cases lost if nobody speaks: 20, cases with two mistakes that each lose: 20, mistakes: 66, mistakes that leave 6 ticks: 55,
  'rejected: an event did not fire': 2, 'rejected: the oracle lost': 2, 'rejected: too few mistakes would lose': 3, 'rejected: too many windows would be short': 14}
