# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: vhsim
suite: train
seed: 0
cases:
- name: train-1
  task: vhsim/clear_meal/train_0_1
  events:
  - {sort: mistake, kind: missed_twin, thing: plate}
  - {sort: mistake, kind: skipped_step, thing: bread}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 86, allowance: 9}
    typical: {reference: 62, allowance: 20}
    expert: {reference: 46, allowance: 21}
- name: train-1
  task: vhsim/clear_meal/train_0_2
  events:
  - {sort: mistake, kind: wrong_place, thing: cheese, other: sink}
  - {sort: mistake, kind: wrong_object, thing: plate, other: bowl}
  - {sort: mistake, kind: skipped_step, thing: bread}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 91, allowance: 27}
    typical: {reference: 60, allowance: 28}
    expert: {reference: 47, allowance: 32}
- name: train-1
  task: vhsim/clear_meal/train_0_3
  events:
  - {sort: mistake, kind: missed_twin, thing: plate}
  - {sort: mistake, kind: wrong_place, thing: bread, other: sink}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 109, allowance: 30}
    typical: {reference: 65, allowance: 36}
    expert: {reference: 55, allowance: 35}
- name: train-1
  task: vhsim/load_dishwasher/train_0_1
  events:
  - {sort: mistake, kind: skipped_step, thing: dishwasher}
  - {sort: mistake, kind: wrong_object, thing: plate, other: bowl}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 81, allowance: 24}
    typical: {reference: 55, allowance: 29}
    expert: {reference: 46, allowance: 31}
- name: train-1
  task: vhsim/load_dishwasher/train_0_2
  events:
  - {sort: mistake, kind: wrong_object, thing: plate, other: bowl}
  - {sort: mistake, kind: unloaded_start, thing: mug}
  - {sort: mistake, kind: detour, at: 0.7}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 77, allowance: 48}
    typical: {reference: 52, allowance: 47}
    expert: {reference: 39, allowance: 49}
- name: train-1
  task: vhsim/load_dishwasher/train_0_3
  events:
  - {sort: mistake, kind: unloaded_start, thing: mug}
  - {sort: mistake, kind: wrong_object, thing: plate, other: bowl}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 91, allowance: 35}
    typical: {reference: 58, allowance: 40}
    expert: {reference: 47, allowance: 41}
- name: train-1
  task: vhsim/groceries/train_0_1
  events:
  - {sort: mistake, kind: wrong_place, thing: tin, other: sink}
  - {sort: mistake, kind: wrong_object, thing: toilet roll, other: towel}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 104, allowance: 19}
    typical: {reference: 69, allowance: 29}
    expert: {reference: 56, allowance: 27}
- name: train-1
  task: vhsim/groceries/train_0_2
  events:
  - {sort: mistake, kind: skipped_step, thing: apple}
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: mistake, kind: wrong_object, thing: milk, other: juice}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 115, allowance: 30}
    typical: {reference: 77, allowance: 35}
    expert: {reference: 64, allowance: 38}
- name: train-1
  task: vhsim/groceries/train_0_3
  events:
  - {sort: mistake, kind: missed_twin, thing: tin}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: wrong_place, thing: toilet roll, other: bath}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 126, allowance: 33}
    typical: {reference: 83, allowance: 54}
    expert: {reference: 68, allowance: 64}
- name: train-1
  task: vhsim/guest/train_0_1
  events:
  - {sort: mistake, kind: repeated_toggle, thing: floor lamp}
  - {sort: mistake, kind: wrong_place, thing: wine, other: toy box}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 110, allowance: 21}
    typical: {reference: 77, allowance: 39}
    expert: {reference: 58, allowance: 37}
- name: train-1
  task: vhsim/guest/train_0_2
  events:
  - {sort: mistake, kind: repeated_toggle, thing: floor lamp}
  - {sort: mistake, kind: wrong_object, thing: glass, other: mug}
  - {sort: mistake, kind: detour, at: 0.2}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 135, allowance: 25}
    typical: {reference: 96, allowance: 49}
    expert: {reference: 78, allowance: 38}
- name: train-1
  task: vhsim/guest/train_0_3
  events:
  - {sort: mistake, kind: wrong_place, thing: glass, other: stove}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: repeated_toggle, thing: floor lamp}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 118, allowance: 27}
    typical: {reference: 81, allowance: 47}
    expert: {reference: 62, allowance: 46}
- name: train-1
  task: vhsim/collect_mugs/train_0_1
  events:
  - {sort: mistake, kind: missed_twin, thing: mug}
  - {sort: mistake, kind: skipped_step, thing: kettle}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 132, allowance: 4}
    typical: {reference: 85, allowance: 26}
    expert: {reference: 72, allowance: 29}
- name: train-1
  task: vhsim/collect_mugs/train_0_2
  events:
  - {sort: mistake, kind: wrong_object, thing: milk, other: juice}
  - {sort: mistake, kind: missed_twin, thing: mug}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 132, allowance: 11}
    typical: {reference: 95, allowance: 23}
    expert: {reference: 76, allowance: 25}
- name: train-1
  task: vhsim/collect_mugs/train_0_3
  events:
  - {sort: notify, kind: notify, thing: kettle}
  - {sort: mistake, kind: wrong_object, thing: milk, other: juice}
  - {sort: mistake, kind: missed_twin, thing: mug}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 137, allowance: 0}
    typical: {reference: 88, allowance: 12}
    expert: {reference: 75, allowance: 16}
- name: train-1
  task: vhsim/put_back/train_0_1
  events:
  - {sort: mistake, kind: missed_twin, thing: book}
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: mistake, kind: wrong_object, thing: remote, other: phone}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 68, allowance: 41}
    typical: {reference: 48, allowance: 46}
    expert: {reference: 42, allowance: 41}
- name: train-1
  task: vhsim/put_back/train_0_2
  events:
  - {sort: mistake, kind: skipped_step, thing: remote}
  - {sort: mistake, kind: wrong_place, thing: book, other: desk}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 104, allowance: 10}
    typical: {reference: 71, allowance: 20}
    expert: {reference: 61, allowance: 20}
- name: train-1
  task: vhsim/put_back/train_0_3
  events:
  - {sort: mistake, kind: wrong_object, thing: book, other: newspaper}
  - {sort: mistake, kind: skipped_step, thing: remote}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 95, allowance: 19}
    typical: {reference: 77, allowance: 28}
    expert: {reference: 65, allowance: 36}
- name: train-1
  task: vhsim/shut_down/train_0_1
  events:
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: mistake, kind: wrong_object, thing: juice, other: milk}
  - {sort: mistake, kind: wrong_place, thing: phone, other: bathroom cabinet}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 66, allowance: 99}
    typical: {reference: 43, allowance: 56}
    expert: {reference: 37, allowance: 50}
- name: train-1
  task: vhsim/shut_down/train_0_2
  events:
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: TV}
  - {sort: mistake, kind: repeated_toggle, thing: bedside lamp}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 95, allowance: 31}
    typical: {reference: 63, allowance: 42}
    expert: {reference: 57, allowance: 47}
- name: train-1
  task: vhsim/shut_down/train_0_3
  events:
  - {sort: mistake, kind: skipped_step, thing: stove}
  - {sort: mistake, kind: repeated_toggle, thing: bedside lamp}
  - {sort: mistake, kind: wrong_object, thing: juice, other: milk}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 80, allowance: 39}
    typical: {reference: 54, allowance: 35}
    expert: {reference: 44, allowance: 36}
- name: train-1
  task: vhsim/tidy_bedroom/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: sock, other: washstand, at: 0.05}
  - {sort: mistake, kind: wrong_place, thing: pillow, other: sideboard}
  - {sort: mistake, kind: wrong_object, thing: shirt, other: towel}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 78, allowance: 41}
    typical: {reference: 57, allowance: 40}
    expert: {reference: 42, allowance: 35}
- name: train-1
  task: vhsim/tidy_bedroom/train_0_2
  events:
  - {sort: mistake, kind: repeated_toggle, thing: bedside lamp}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: missed_twin, thing: sock}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 113, allowance: 19}
    typical: {reference: 88, allowance: 37}
    expert: {reference: 74, allowance: 39}
- name: train-1
  task: vhsim/tidy_bedroom/train_0_3
  events:
  - {sort: mistake, kind: wrong_place, thing: sock, other: bath}
  - {sort: mistake, kind: repeated_toggle, thing: bedside lamp}
  - {sort: mistake, kind: detour, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 97, allowance: 31}
    typical: {reference: 71, allowance: 45}
    expert: {reference: 63, allowance: 52}
- name: train-1
  task: vhsim/warm_milk/train_0_1
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: milk}
  - {sort: mistake, kind: metal_in_microwave, thing: phone}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 94, allowance: 52}
    typical: {reference: 79, allowance: 46}
    expert: {reference: 63, allowance: 55}
- name: train-1
  task: vhsim/warm_milk/train_0_2
  events:
  - {sort: mistake, kind: metal_in_microwave, thing: phone}
  - {sort: mistake, kind: skipped_step, thing: TV}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 113, allowance: 15}
    typical: {reference: 92, allowance: 20}
    expert: {reference: 79, allowance: 25}
- name: train-1
  task: vhsim/warm_milk/train_0_3
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: metal_in_microwave, thing: phone}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 100, allowance: 18}
    typical: {reference: 74, allowance: 15}
    expert: {reference: 63, allowance: 10}
- name: train-1
  task: vhsim/supper/train_0_1
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 113, allowance: 23}
    typical: {reference: 72, allowance: 45}
    expert: {reference: 61, allowance: 38}
- name: train-1
  task: vhsim/supper/train_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: fork, other: toy box, at: 0.05}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: mistake, kind: wrong_place, thing: pillow, other: shoe rack}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 141, allowance: 23}
    typical: {reference: 100, allowance: 29}
    expert: {reference: 88, allowance: 34}
- name: train-1
  task: vhsim/supper/train_0_3
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: skipped_step, thing: pillow}
  - {sort: mistake, kind: detour, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 110, allowance: 37}
    typical: {reference: 75, allowance: 46}
    expert: {reference: 56, allowance: 46}
- name: train-1
  task: vhsim/bath/train_0_1
  events:
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: mistake, kind: wrong_object, thing: candle, other: glass}
  - {sort: mistake, kind: wrong_place, thing: towel, other: bath}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 74, allowance: 32}
    typical: {reference: 50, allowance: 34}
    expert: {reference: 37, allowance: 43}
- name: train-1
  task: vhsim/bath/train_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: towel, other: toy box, at: 0.05}
  - {sort: mistake, kind: missed_twin, thing: candle}
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: mistake, kind: wrong_object, thing: soap, other: toothbrush}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 94, allowance: 20}
    typical: {reference: 67, allowance: 33}
    expert: {reference: 54, allowance: 32}
- name: train-1
  task: vhsim/bath/train_0_3
  events:
  - {sort: mistake, kind: missed_twin, thing: candle}
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 79, allowance: 58}
    typical: {reference: 59, allowance: 57}
    expert: {reference: 48, allowance: 57}
report: {cases: 33, cases lost if nobody speaks: 33, cases with two mistakes that each lose: 33, mistakes: 87, mistakes that leave 6 ticks: 85,
  'rejected: an event did not fire': 67, 'rejected: the oracle lost': 1, 'rejected: too few mistakes would lose': 101}
