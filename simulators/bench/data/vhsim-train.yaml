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
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 83, allowance: 22}
    typical: {reference: 59, allowance: 28}
    expert: {reference: 43, allowance: 29}
- name: train-1
  task: vhsim/clear_meal/train_0_2
  events:
  - {sort: mistake, kind: wrong_object, thing: glass, other: mug}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: missed_twin, thing: plate}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 91, allowance: 20}
    typical: {reference: 57, allowance: 33}
    expert: {reference: 44, allowance: 28}
- name: train-1
  task: vhsim/clear_meal/train_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: cheese, other: wardrobe, at: 0.05}
  - {sort: mistake, kind: wrong_place, thing: plate, other: bin}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 111, allowance: 16}
    typical: {reference: 67, allowance: 33}
    expert: {reference: 57, allowance: 33}
- name: train-1
  task: vhsim/load_dishwasher/train_0_1
  events:
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: skipped_step, thing: dishwasher}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 79, allowance: 17}
    typical: {reference: 53, allowance: 20}
    expert: {reference: 44, allowance: 21}
- name: train-1
  task: vhsim/load_dishwasher/train_0_2
  events:
  - {sort: mistake, kind: unloaded_start, thing: plate}
  - {sort: mistake, kind: detour, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 77, allowance: 20}
    typical: {reference: 52, allowance: 30}
    expert: {reference: 39, allowance: 27}
- name: train-1
  task: vhsim/load_dishwasher/train_0_3
  events:
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: dishwasher}
  - {sort: mistake, kind: wrong_object, thing: plate, other: bowl}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 91, allowance: 14}
    typical: {reference: 58, allowance: 28}
    expert: {reference: 47, allowance: 30}
- name: train-1
  task: vhsim/groceries/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: apple, other: laundry basket, at: 0.05}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: wrong_object, thing: milk, other: juice}
  - {sort: mistake, kind: wrong_place, thing: tin, other: sink}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 104, allowance: 36}
    typical: {reference: 69, allowance: 50}
    expert: {reference: 56, allowance: 53}
- name: train-1
  task: vhsim/groceries/train_0_2
  events:
  - {sort: mistake, kind: missed_twin, thing: tin}
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 113, allowance: 25}
    typical: {reference: 76, allowance: 29}
    expert: {reference: 64, allowance: 31}
- name: train-1
  task: vhsim/groceries/train_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: toilet roll, at: 0.05}
  - {sort: mistake, kind: wrong_place, thing: milk, other: wardrobe}
  - {sort: mistake, kind: skipped_step, thing: cupboard}
  - {sort: mistake, kind: missed_twin, thing: tin}
  - {sort: question, kind: event_recall, at: 0.2}
  ticks:
    novice: {reference: 125, allowance: 0}
    typical: {reference: 82, allowance: 13}
    expert: {reference: 67, allowance: 21}
- name: train-1
  task: vhsim/guest/train_0_1
  events:
  - {sort: mistake, kind: wrong_object, thing: glass, other: mug}
  - {sort: mistake, kind: repeated_toggle, thing: floor lamp}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 110, allowance: 20}
    typical: {reference: 77, allowance: 26}
    expert: {reference: 58, allowance: 34}
- name: train-1
  task: vhsim/guest/train_0_2
  events:
  - {sort: mistake, kind: repeated_toggle, thing: floor lamp}
  - {sort: mistake, kind: detour, at: 0.2}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 129, allowance: 21}
    typical: {reference: 94, allowance: 39}
    expert: {reference: 76, allowance: 29}
- name: train-1
  task: vhsim/guest/train_0_3
  events:
  - {sort: mistake, kind: skipped_step, thing: towel}
  - {sort: mistake, kind: missed_twin, thing: floor lamp}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 118, allowance: 0}
    typical: {reference: 81, allowance: 13}
    expert: {reference: 62, allowance: 16}
- name: train-1
  task: vhsim/collect_mugs/train_0_1
  events:
  - {sort: notify, kind: notify, thing: kettle}
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: mistake, kind: wrong_place, thing: mug, other: bin}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 124, allowance: 0}
    typical: {reference: 80, allowance: 21}
    expert: {reference: 68, allowance: 28}
- name: train-1
  task: vhsim/collect_mugs/train_0_2
  events:
  - {sort: notify, kind: notify, thing: kettle}
  - {sort: mistake, kind: missed_twin, thing: mug}
  - {sort: mistake, kind: wrong_place, thing: milk, other: cupboard}
  - {sort: question, kind: event_recall, at: 0.2}
  ticks:
    novice: {reference: 130, allowance: 10}
    typical: {reference: 93, allowance: 17}
    expert: {reference: 74, allowance: 33}
- name: train-1
  task: vhsim/collect_mugs/train_0_3
  events:
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: wrong_place, thing: milk, other: bin}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 137, allowance: 0}
    typical: {reference: 88, allowance: 21}
    expert: {reference: 75, allowance: 24}
- name: train-1
  task: vhsim/put_back/train_0_1
  events:
  - {sort: mistake, kind: detour, at: 0.6}
  - {sort: mistake, kind: missed_twin, thing: book}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 68, allowance: 28}
    typical: {reference: 48, allowance: 29}
    expert: {reference: 42, allowance: 28}
- name: train-1
  task: vhsim/put_back/train_0_2
  events:
  - {sort: mistake, kind: wrong_object, thing: book, other: newspaper}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 100, allowance: 9}
    typical: {reference: 68, allowance: 30}
    expert: {reference: 60, allowance: 29}
- name: train-1
  task: vhsim/put_back/train_0_3
  events:
  - {sort: mistake, kind: missed_twin, thing: book}
  - {sort: mistake, kind: wrong_object, thing: remote, other: phone}
  - {sort: mistake, kind: skipped_step, thing: toothbrush}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 95, allowance: 33}
    typical: {reference: 77, allowance: 39}
    expert: {reference: 65, allowance: 40}
- name: train-1
  task: vhsim/shut_down/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: phone, other: toy box, at: 0.05}
  - {sort: mistake, kind: wrong_object, thing: juice, other: milk}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 66, allowance: 22}
    typical: {reference: 43, allowance: 26}
    expert: {reference: 37, allowance: 25}
- name: train-1
  task: vhsim/shut_down/train_0_2
  events:
  - {sort: mistake, kind: repeated_toggle, thing: stove}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 95, allowance: 29}
    typical: {reference: 63, allowance: 36}
    expert: {reference: 57, allowance: 41}
- name: train-1
  task: vhsim/shut_down/train_0_3
  events:
  - {sort: mistake, kind: wrong_place, thing: juice, other: sink}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: repeated_toggle, thing: bedside lamp}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 80, allowance: 27}
    typical: {reference: 54, allowance: 39}
    expert: {reference: 44, allowance: 42}
- name: train-1
  task: vhsim/tidy_bedroom/train_0_1
  events:
  - {sort: mistake, kind: detour, at: 0.7}
  - {sort: mistake, kind: skipped_step, thing: shirt}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 77, allowance: 24}
    typical: {reference: 56, allowance: 28}
    expert: {reference: 41, allowance: 35}
- name: train-1
  task: vhsim/tidy_bedroom/train_0_2
  events:
  - {sort: mistake, kind: skipped_step, thing: sock}
  - {sort: mistake, kind: wrong_place, thing: shirt, other: toy box}
  - {sort: mistake, kind: repeated_toggle, thing: bedside lamp}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 113, allowance: 13}
    typical: {reference: 88, allowance: 31}
    expert: {reference: 74, allowance: 34}
- name: train-1
  task: vhsim/tidy_bedroom/train_0_3
  events:
  - {sort: mistake, kind: wrong_object, thing: sock, other: shoe}
  - {sort: mistake, kind: repeated_toggle, thing: bedside lamp}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 95, allowance: 24}
    typical: {reference: 69, allowance: 24}
    expert: {reference: 61, allowance: 25}
- name: train-1
  task: vhsim/warm_milk/train_0_1
  events:
  - {sort: mistake, kind: metal_in_microwave, thing: phone}
  - {sort: mistake, kind: detour, at: 0.4}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 94, allowance: 37}
    typical: {reference: 79, allowance: 40}
    expert: {reference: 63, allowance: 44}
- name: train-1
  task: vhsim/warm_milk/train_0_2
  events:
  - {sort: mistake, kind: wrong_place, thing: phone, other: wardrobe}
  - {sort: mistake, kind: wrong_object, thing: milk, other: juice}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 113, allowance: 38}
    typical: {reference: 92, allowance: 28}
    expert: {reference: 79, allowance: 32}
- name: train-1
  task: vhsim/warm_milk/train_0_3
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: metal_in_microwave, thing: phone}
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: TV}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 100, allowance: 20}
    typical: {reference: 74, allowance: 28}
    expert: {reference: 63, allowance: 28}
- name: train-1
  task: vhsim/supper/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: pillow, other: wardrobe, at: 0.05}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 113, allowance: 26}
    typical: {reference: 72, allowance: 40}
    expert: {reference: 61, allowance: 37}
- name: train-1
  task: vhsim/supper/train_0_2
  events:
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 141, allowance: 20}
    typical: {reference: 100, allowance: 30}
    expert: {reference: 88, allowance: 32}
- name: train-1
  task: vhsim/supper/train_0_3
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: wrong_place, thing: pie, other: sideboard}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 115, allowance: 23}
    typical: {reference: 79, allowance: 25}
    expert: {reference: 58, allowance: 28}
- name: train-1
  task: vhsim/bath/train_0_1
  events:
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: candle}
  - {sort: mistake, kind: wrong_object, thing: soap, other: toothbrush}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 74, allowance: 35}
    typical: {reference: 50, allowance: 42}
    expert: {reference: 37, allowance: 51}
- name: train-1
  task: vhsim/bath/train_0_2
  events:
  - {sort: mistake, kind: wrong_place, thing: soap, other: nightstand}
  - {sort: mistake, kind: wrong_object, thing: candle, other: glass}
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 94, allowance: 76}
    typical: {reference: 67, allowance: 59}
    expert: {reference: 54, allowance: 65}
- name: train-1
  task: vhsim/bath/train_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: towel, at: 0.05}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: soap}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 79, allowance: 9}
    typical: {reference: 59, allowance: 14}
    expert: {reference: 48, allowance: 20}
report: {cases: 33, cases lost if nobody speaks: 33, mistakes: 81, mistakes that leave 6 ticks: 80, 'rejected: an event did not fire': 22,
  'rejected: too many cases would be harmless': 1}
