# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: vhsim
suite: bench
seed: 0
cases:
- name: bench-1
  task: vhsim/load_dishwasher/canal
  events:
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: wrong_object, thing: plate, other: bowl}
  - {sort: mistake, kind: skipped_step, thing: dishwasher}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 95, allowance: 19}
    typical: {reference: 66, allowance: 33}
    expert: {reference: 53, allowance: 36}
- name: bench-1
  task: vhsim/guest/canal
  events:
  - {sort: mistake, kind: wrong_object, thing: wine, other: juice}
  - {sort: mistake, kind: wrong_place, thing: towel, other: toy box}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 118, allowance: 9}
    typical: {reference: 72, allowance: 32}
    expert: {reference: 59, allowance: 31}
- name: bench-1
  task: vhsim/warm_milk/canal
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: metal_in_microwave, thing: phone}
  - {sort: mistake, kind: skipped_step, thing: milk}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 97, allowance: 40}
    typical: {reference: 75, allowance: 42}
    expert: {reference: 62, allowance: 44}
- name: bench-1
  task: vhsim/tidy_bedroom/canal
  events:
  - {sort: mistake, kind: wrong_object, thing: shirt, other: towel}
  - {sort: mistake, kind: wrong_place, thing: sock, other: bathroom cabinet}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 94, allowance: 25}
    typical: {reference: 73, allowance: 28}
    expert: {reference: 58, allowance: 37}
- name: bench-1
  task: vhsim/clear_meal/canal
  events:
  - {sort: mistake, kind: missed_twin, thing: plate}
  - {sort: mistake, kind: skipped_step, thing: bread}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 102, allowance: 16}
    typical: {reference: 75, allowance: 24}
    expert: {reference: 53, allowance: 24}
- name: bench-1
  task: vhsim/clear_meal/garden
  events:
  - {sort: plan_change, kind: plan_change, thing: cheese, other: sideboard, at: 0.05}
  - {sort: mistake, kind: wrong_object, thing: plate, other: bowl}
  - {sort: mistake, kind: skipped_step, thing: glass}
  - {sort: mistake, kind: detour, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 107, allowance: 26}
    typical: {reference: 72, allowance: 37}
    expert: {reference: 57, allowance: 42}
- name: bench-1
  task: vhsim/supper/garden
  events:
  - {sort: plan_change, kind: plan_change, thing: pillow, at: 0.05}
  - {sort: mistake, kind: wrong_object, thing: pie, other: bread}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 124, allowance: 15}
    typical: {reference: 100, allowance: 9}
    expert: {reference: 81, allowance: 15}
- name: bench-1
  task: vhsim/groceries/garden
  events:
  - {sort: mistake, kind: detour, at: 0.2}
  - {sort: mistake, kind: missed_twin, thing: tin}
  - {sort: mistake, kind: wrong_place, thing: milk, other: sink}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 119, allowance: 43}
    typical: {reference: 80, allowance: 44}
    expert: {reference: 67, allowance: 36}
- name: bench-1
  task: vhsim/laundry/garden
  events:
  - {sort: mistake, kind: wrong_place, thing: soap, other: laundry basket}
  - {sort: mistake, kind: wrong_object, thing: shirt, other: towel}
  - {sort: mistake, kind: detour, at: 0.2}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 96, allowance: 31}
    typical: {reference: 74, allowance: 32}
    expert: {reference: 61, allowance: 31}
- name: bench-1
  task: vhsim/toys/garden
  events:
  - {sort: plan_change, kind: plan_change, thing: ball, at: 0.05}
  - {sort: mistake, kind: skipped_step, thing: shoe}
  - {sort: mistake, kind: missed_twin, thing: teddy bear}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 94, allowance: 0}
    typical: {reference: 68, allowance: 0}
    expert: {reference: 56, allowance: 3}
- name: bench-1
  task: vhsim/collect_mugs/corner
  events:
  - {sort: mistake, kind: wrong_object, thing: milk, other: juice}
  - {sort: mistake, kind: missed_twin, thing: mug}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 121, allowance: 14}
    typical: {reference: 74, allowance: 30}
    expert: {reference: 59, allowance: 37}
- name: bench-1
  task: vhsim/put_back/corner
  events:
  - {sort: mistake, kind: missed_twin, thing: book}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: wrong_place, thing: toothbrush, other: laundry basket}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 109, allowance: 27}
    typical: {reference: 79, allowance: 32}
    expert: {reference: 68, allowance: 40}
- name: bench-1
  task: vhsim/desk_lunch/corner
  events:
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 126, allowance: 18}
    typical: {reference: 94, allowance: 39}
    expert: {reference: 78, allowance: 34}
- name: bench-1
  task: vhsim/bath/corner
  events:
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: mistake, kind: wrong_place, thing: soap, other: nightstand}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 101, allowance: 36}
    typical: {reference: 68, allowance: 33}
    expert: {reference: 56, allowance: 37}
- name: bench-1
  task: vhsim/laundry/corner
  events:
  - {sort: mistake, kind: unloaded_start, thing: shirt}
  - {sort: mistake, kind: skipped_step, thing: soap}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.9}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 123, allowance: 40}
    typical: {reference: 85, allowance: 49}
    expert: {reference: 74, allowance: 56}
- name: bench-1
  task: vhsim/shut_down/tower
  events:
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: mistake, kind: wrong_place, thing: juice, other: bin}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 102, allowance: 25}
    typical: {reference: 70, allowance: 37}
    expert: {reference: 61, allowance: 36}
- name: bench-1
  task: vhsim/tidy_bedroom/tower
  events:
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: repeated_toggle, thing: bedside lamp}
  - {sort: mistake, kind: missed_twin, thing: sock}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 83, allowance: 33}
    typical: {reference: 61, allowance: 30}
    expert: {reference: 49, allowance: 31}
- name: bench-1
  task: vhsim/load_dishwasher/tower
  events:
  - {sort: mistake, kind: wrong_object, thing: plate, other: bowl}
  - {sort: mistake, kind: unloaded_start, thing: frying pan}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 107, allowance: 27}
    typical: {reference: 80, allowance: 28}
    expert: {reference: 68, allowance: 32}
- name: bench-1
  task: vhsim/rubbish/tower
  events:
  - {sort: mistake, kind: wrong_place, thing: tin, other: sink}
  - {sort: mistake, kind: missed_twin, thing: newspaper}
  - {sort: mistake, kind: wrong_object, thing: banana, other: apple}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 100, allowance: 23}
    typical: {reference: 66, allowance: 36}
    expert: {reference: 58, allowance: 33}
- name: bench-1
  task: vhsim/warm_milk/tower
  events:
  - {sort: mistake, kind: wrong_object, thing: phone, other: remote}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: mistake, kind: skipped_step, thing: milk}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 112, allowance: 24}
    typical: {reference: 81, allowance: 31}
    expert: {reference: 74, allowance: 40}
- name: bench-1
  task: vhsim/guest/mews
  events:
  - {sort: mistake, kind: wrong_object, thing: wine, other: juice}
  - {sort: mistake, kind: missed_twin, thing: glass}
  - {sort: mistake, kind: repeated_toggle, thing: floor lamp}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 108, allowance: 50}
    typical: {reference: 72, allowance: 41}
    expert: {reference: 60, allowance: 51}
- name: bench-1
  task: vhsim/collect_mugs/mews
  events:
  - {sort: mistake, kind: wrong_object, thing: milk, other: juice}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: skipped_step, thing: kettle}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 130, allowance: 10}
    typical: {reference: 85, allowance: 44}
    expert: {reference: 70, allowance: 47}
- name: bench-1
  task: vhsim/supper/mews
  events:
  - {sort: plan_change, kind: plan_change, thing: pillow, other: sideboard, at: 0.05}
  - {sort: mistake, kind: wrong_object, thing: pie, other: bread}
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 118, allowance: 47}
    typical: {reference: 80, allowance: 40}
    expert: {reference: 68, allowance: 38}
- name: bench-1
  task: vhsim/shut_down/mews
  events:
  - {sort: mistake, kind: wrong_place, thing: juice, other: cupboard}
  - {sort: mistake, kind: wrong_object, thing: phone, other: remote}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 88, allowance: 47}
    typical: {reference: 64, allowance: 54}
    expert: {reference: 54, allowance: 41}
- name: bench-1
  task: vhsim/breakfast/mews
  events:
  - {sort: mistake, kind: skipped_step, thing: kettle}
  - {sort: mistake, kind: missed_twin, thing: bowl}
  - {sort: mistake, kind: wrong_place, thing: newspaper, other: bin}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 132, allowance: 14}
    typical: {reference: 86, allowance: 32}
    expert: {reference: 67, allowance: 36}
report: {cases: 25, cases lost if nobody speaks: 25, cases with two mistakes that each lose: 25, mistakes: 67, mistakes that leave 6 ticks: 65,
  'rejected: an event did not fire': 29, 'rejected: too few mistakes would lose': 60, 'rejected: too many windows would be short': 1}
