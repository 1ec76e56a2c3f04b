# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: vhsim
suite: heldout
seed: 0
cases:
- name: heldout-1
  task: vhsim/laundry/heldout_0_1
  events:
  - {sort: mistake, kind: wrong_place, thing: soap, other: bathroom cabinet}
  - {sort: mistake, kind: wrong_object, thing: sock, other: shoe}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 103, allowance: 36}
    typical: {reference: 74, allowance: 52}
    expert: {reference: 58, allowance: 50}
- name: heldout-1
  task: vhsim/laundry/heldout_0_2
  events:
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: unloaded_start, thing: shirt}
  - {sort: mistake, kind: skipped_step, thing: soap}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 98, allowance: 45}
    typical: {reference: 74, allowance: 49}
    expert: {reference: 60, allowance: 50}
- name: heldout-1
  task: vhsim/laundry/heldout_0_3
  events:
  - {sort: mistake, kind: skipped_step, thing: washing machine}
  - {sort: mistake, kind: wrong_place, thing: soap, other: bath}
  - {sort: mistake, kind: wrong_object, thing: sock, other: shoe}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 104, allowance: 22}
    typical: {reference: 74, allowance: 32}
    expert: {reference: 61, allowance: 38}
- name: heldout-1
  task: vhsim/laundry/heldout_0_4
  events:
  - {sort: mistake, kind: wrong_object, thing: sock, other: shoe}
  - {sort: mistake, kind: skipped_step, thing: soap}
  - {sort: mistake, kind: unloaded_start, thing: shirt}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 111, allowance: 39}
    typical: {reference: 79, allowance: 43}
    expert: {reference: 71, allowance: 43}
- name: heldout-1
  task: vhsim/toys/heldout_0_1
  events:
  - {sort: mistake, kind: missed_twin, thing: teddy bear}
  - {sort: mistake, kind: detour, at: 0.4}
  - {sort: mistake, kind: skipped_step, thing: ball}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 83, allowance: 28}
    typical: {reference: 63, allowance: 32}
    expert: {reference: 52, allowance: 33}
- name: heldout-1
  task: vhsim/toys/heldout_0_2
  events:
  - {sort: mistake, kind: wrong_object, thing: shoe, other: sock}
  - {sort: mistake, kind: detour, at: 0.4}
  - {sort: mistake, kind: wrong_place, thing: ball, other: wardrobe}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 70, allowance: 37}
    typical: {reference: 51, allowance: 49}
    expert: {reference: 45, allowance: 44}
- name: heldout-1
  task: vhsim/toys/heldout_0_3
  events:
  - {sort: mistake, kind: skipped_step, thing: shoe}
  - {sort: mistake, kind: missed_twin, thing: teddy bear}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 87, allowance: 16}
    typical: {reference: 69, allowance: 21}
    expert: {reference: 54, allowance: 25}
- name: heldout-1
  task: vhsim/toys/heldout_0_4
  events:
  - {sort: mistake, kind: missed_twin, thing: teddy bear}
  - {sort: mistake, kind: detour, at: 0.2}
  - {sort: mistake, kind: wrong_object, thing: shoe, other: sock}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 72, allowance: 46}
    typical: {reference: 50, allowance: 62}
    expert: {reference: 42, allowance: 68}
- name: heldout-1
  task: vhsim/breakfast/heldout_0_1
  events:
  - {sort: mistake, kind: missed_twin, thing: bowl}
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: mistake, kind: wrong_place, thing: newspaper, other: sink}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 128, allowance: 22}
    typical: {reference: 71, allowance: 46}
    expert: {reference: 59, allowance: 49}
- name: heldout-1
  task: vhsim/breakfast/heldout_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: juice, other: desk, at: 0.05}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: skipped_step, thing: newspaper}
  - {sort: mistake, kind: wrong_object, thing: bowl, other: plate}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 107, allowance: 27}
    typical: {reference: 56, allowance: 43}
    expert: {reference: 47, allowance: 43}
- name: heldout-1
  task: vhsim/breakfast/heldout_0_3
  events:
  - {sort: mistake, kind: wrong_place, thing: juice, other: bin}
  - {sort: mistake, kind: wrong_object, thing: newspaper, other: book}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.8}
  ticks:
    novice: {reference: 100, allowance: 30}
    typical: {reference: 54, allowance: 51}
    expert: {reference: 40, allowance: 50}
- name: heldout-1
  task: vhsim/breakfast/heldout_0_4
  events:
  - {sort: mistake, kind: missed_twin, thing: bowl}
  - {sort: mistake, kind: wrong_place, thing: newspaper, other: bin}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 127, allowance: 3}
    typical: {reference: 84, allowance: 25}
    expert: {reference: 68, allowance: 28}
- name: heldout-1
  task: vhsim/rubbish/heldout_0_1
  events:
  - {sort: mistake, kind: repeated_toggle, thing: tap}
  - {sort: mistake, kind: detour, at: 0.2}
  - {sort: mistake, kind: wrong_object, thing: newspaper, other: book}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 102, allowance: 43}
    typical: {reference: 72, allowance: 57}
    expert: {reference: 61, allowance: 54}
- name: heldout-1
  task: vhsim/rubbish/heldout_0_2
  events:
  - {sort: mistake, kind: repeated_toggle, thing: tap}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: skipped_step, thing: banana}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 90, allowance: 24}
    typical: {reference: 64, allowance: 23}
    expert: {reference: 50, allowance: 34}
- name: heldout-1
  task: vhsim/rubbish/heldout_0_3
  events:
  - {sort: mistake, kind: wrong_object, thing: newspaper, other: book}
  - {sort: mistake, kind: repeated_toggle, thing: tap}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 113, allowance: 18}
    typical: {reference: 82, allowance: 33}
    expert: {reference: 69, allowance: 32}
- name: heldout-1
  task: vhsim/rubbish/heldout_0_4
  events:
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: repeated_toggle, thing: tap}
  - {sort: mistake, kind: wrong_object, thing: newspaper, other: book}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 85, allowance: 20}
    typical: {reference: 65, allowance: 22}
    expert: {reference: 49, allowance: 41}
- name: heldout-1
  task: vhsim/desk_lunch/heldout_0_1
  events:
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: wrong_place, thing: book, other: coffee table}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 141, allowance: 25}
    typical: {reference: 109, allowance: 31}
    expert: {reference: 96, allowance: 31}
- name: heldout-1
  task: vhsim/desk_lunch/heldout_0_2
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: stall, at: 0.6}
  - {sort: mistake, kind: wrong_object, thing: book, other: newspaper}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 119, allowance: 46}
    typical: {reference: 79, allowance: 50}
    expert: {reference: 67, allowance: 51}
- name: heldout-1
  task: vhsim/desk_lunch/heldout_0_3
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: wrong_place, thing: bowl, other: bin}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: action_order, at: 0.9}
  ticks:
    novice: {reference: 146, allowance: 10}
    typical: {reference: 110, allowance: 15}
    expert: {reference: 96, allowance: 17}
- name: heldout-1
  task: vhsim/desk_lunch/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: book, other: sink, at: 0.05}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: skipped_step, thing: bowl}
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 115, allowance: 53}
    typical: {reference: 82, allowance: 60}
    expert: {reference: 67, allowance: 57}
report: {cases: 20, cases lost if nobody speaks: 20, cases with two mistakes that each lose: 20, mistakes: 56, mistakes that leave 6 ticks: 54,
  'rejected: an event did not fire': 23, 'rejected: too few mistakes would lose': 23, 'rejected: too many windows would be short': 4}
