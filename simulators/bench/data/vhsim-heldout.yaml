# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: vhsim
suite: heldout
seed: 0
cases:
- name: heldout-1
  task: vhsim/laundry/heldout_0_1
  events:
  - {sort: mistake, kind: wrong_place, thing: soap, other: bath}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 103, allowance: 8}
    typical: {reference: 74, allowance: 25}
    expert: {reference: 58, allowance: 23}
- name: heldout-1
  task: vhsim/laundry/heldout_0_2
  events:
  - {sort: mistake, kind: wrong_object, thing: shirt, other: towel}
  - {sort: mistake, kind: unloaded_start, thing: sock}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 100, allowance: 51}
    typical: {reference: 76, allowance: 51}
    expert: {reference: 62, allowance: 54}
- name: heldout-1
  task: vhsim/laundry/heldout_0_3
  events:
  - {sort: mistake, kind: detour, at: 0.4}
  - {sort: mistake, kind: wrong_object, thing: sock, other: shoe}
  - {sort: mistake, kind: skipped_step, thing: soap}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 104, allowance: 19}
    typical: {reference: 74, allowance: 30}
    expert: {reference: 61, allowance: 35}
- name: heldout-1
  task: vhsim/laundry/heldout_0_4
  events:
  - {sort: mistake, kind: unloaded_start, thing: shirt}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: wrong_object, thing: sock, other: shoe}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 111, allowance: 31}
    typical: {reference: 79, allowance: 42}
    expert: {reference: 71, allowance: 43}
- name: heldout-1
  task: vhsim/toys/heldout_0_1
  events:
  - {sort: mistake, kind: wrong_place, thing: teddy bear, other: wardrobe}
  - {sort: mistake, kind: skipped_step, thing: ball}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 82, allowance: 42}
    typical: {reference: 62, allowance: 38}
    expert: {reference: 51, allowance: 37}
- name: heldout-1
  task: vhsim/toys/heldout_0_2
  events:
  - {sort: mistake, kind: missed_twin, thing: teddy bear}
  - {sort: mistake, kind: skipped_step, thing: shoe}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 69, allowance: 4}
    typical: {reference: 50, allowance: 14}
    expert: {reference: 44, allowance: 16}
- name: heldout-1
  task: vhsim/toys/heldout_0_3
  events:
  - {sort: mistake, kind: missed_twin, thing: teddy bear}
  - {sort: mistake, kind: wrong_object, thing: ball, other: apple}
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 88, allowance: 23}
    typical: {reference: 70, allowance: 22}
    expert: {reference: 55, allowance: 32}
- name: heldout-1
  task: vhsim/toys/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: shoe, at: 0.05}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: wrong_object, thing: ball, other: apple}
  - {sort: mistake, kind: wrong_place, thing: teddy bear, other: bathroom cabinet}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 69, allowance: 89}
    typical: {reference: 47, allowance: 60}
    expert: {reference: 39, allowance: 62}
- name: heldout-1
  task: vhsim/breakfast/heldout_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: juice, other: counter, at: 0.05}
  - {sort: mistake, kind: missed_twin, thing: bowl}
  - {sort: mistake, kind: detour, at: 0.4}
  - {sort: question, kind: count, at: 0.2}
  ticks:
    novice: {reference: 125, allowance: 19}
    typical: {reference: 72, allowance: 31}
    expert: {reference: 60, allowance: 30}
- name: heldout-1
  task: vhsim/breakfast/heldout_0_2
  events:
  - {sort: notify, kind: notify, thing: kettle}
  - {sort: mistake, kind: skipped_step, thing: juice}
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 102, allowance: 10}
    typical: {reference: 54, allowance: 37}
    expert: {reference: 46, allowance: 37}
- name: heldout-1
  task: vhsim/breakfast/heldout_0_3
  events:
  - {sort: mistake, kind: wrong_place, thing: bowl, other: sink}
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: mistake, kind: wrong_object, thing: newspaper, other: book}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 101, allowance: 47}
    typical: {reference: 55, allowance: 59}
    expert: {reference: 41, allowance: 62}
- name: heldout-1
  task: vhsim/breakfast/heldout_0_4
  events:
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: mistake, kind: wrong_place, thing: juice, other: bin}
  - {sort: mistake, kind: skipped_step, thing: kettle}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 122, allowance: 29}
    typical: {reference: 80, allowance: 52}
    expert: {reference: 66, allowance: 56}
- name: heldout-1
  task: vhsim/rubbish/heldout_0_1
  events:
  - {sort: mistake, kind: repeated_toggle, thing: tap}
  - {sort: mistake, kind: detour, at: 0.6}
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 99, allowance: 34}
    typical: {reference: 69, allowance: 46}
    expert: {reference: 58, allowance: 44}
- name: heldout-1
  task: vhsim/rubbish/heldout_0_2
  events:
  - {sort: mistake, kind: repeated_toggle, thing: tap}
  - {sort: mistake, kind: missed_twin, thing: newspaper}
  - {sort: mistake, kind: wrong_object, thing: banana, other: apple}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 84, allowance: 17}
    typical: {reference: 63, allowance: 17}
    expert: {reference: 49, allowance: 35}
- name: heldout-1
  task: vhsim/rubbish/heldout_0_3
  events:
  - {sort: mistake, kind: missed_twin, thing: newspaper}
  - {sort: mistake, kind: repeated_toggle, thing: tap}
  - {sort: mistake, kind: detour, at: 0.6}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 124, allowance: 8}
    typical: {reference: 90, allowance: 36}
    expert: {reference: 76, allowance: 38}
- name: heldout-1
  task: vhsim/rubbish/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: banana, other: armchair, at: 0.05}
  - {sort: mistake, kind: repeated_toggle, thing: tap}
  - {sort: mistake, kind: missed_twin, thing: newspaper}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 78, allowance: 18}
    typical: {reference: 61, allowance: 11}
    expert: {reference: 47, allowance: 17}
- name: heldout-1
  task: vhsim/desk_lunch/heldout_0_1
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 141, allowance: 12}
    typical: {reference: 109, allowance: 15}
    expert: {reference: 96, allowance: 14}
- name: heldout-1
  task: vhsim/desk_lunch/heldout_0_2
  events:
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: detour, at: 0.6}
  - {sort: question, kind: count, at: 0.2}
  ticks:
    novice: {reference: 119, allowance: 26}
    typical: {reference: 79, allowance: 30}
    expert: {reference: 67, allowance: 28}
- name: heldout-1
  task: vhsim/desk_lunch/heldout_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: fork, other: armchair, at: 0.05}
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: mistake, kind: wrong_place, thing: book, other: coffee table}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 146, allowance: 19}
    typical: {reference: 110, allowance: 10}
    expert: {reference: 96, allowance: 11}
- name: heldout-1
  task: vhsim/desk_lunch/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: fork, at: 0.05}
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: mistake, kind: wrong_place, thing: bowl, other: bin}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 115, allowance: 3}
    typical: {reference: 82, allowance: 13}
    expert: {reference: 67, allowance: 18}
report: {cases: 20, cases lost if nobody speaks: 20, mistakes: 50, mistakes that leave 6 ticks: 48, 'rejected: an event did not fire': 5,
  'rejected: too many windows would be short': 2}
