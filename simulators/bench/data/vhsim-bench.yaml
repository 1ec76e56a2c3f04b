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
    novice: {reference: 103, allowance: 17}
    typical: {reference: 69, allowance: 34}
    expert: {reference: 54, allowance: 35}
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
  - {sort: mistake, kind: missed_twin, thing: sock}
  - {sort: mistake, kind: wrong_place, thing: shirt, other: sideboard}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 94, allowance: 27}
    typical: {reference: 73, allowance: 22}
    expert: {reference: 58, allowance: 24}
- name: bench-1
  task: vhsim/clear_meal/canal
  events:
  - {sort: plan_change, kind: plan_change, thing: cheese, other: sink, at: 0.05}
  - {sort: mistake, kind: wrong_place, thing: plate, other: bookshelf}
  - {sort: mistake, kind: wrong_object, thing: glass, other: mug}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 105, allowance: 3}
    typical: {reference: 76, allowance: 15}
    expert: {reference: 54, allowance: 20}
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
    novice: {reference: 127, allowance: 6}
    typical: {reference: 103, allowance: 6}
    expert: {reference: 84, allowance: 12}
- name: bench-1
  task: vhsim/groceries/garden
  events:
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: cupboard}
  - {sort: mistake, kind: missed_twin, thing: tin}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 119, allowance: 26}
    typical: {reference: 80, allowance: 35}
    expert: {reference: 67, allowance: 39}
- name: bench-1
  task: vhsim/laundry/garden
  events:
  - {sort: mistake, kind: unloaded_start, thing: sock}
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: mistake, kind: wrong_place, thing: soap, other: wardrobe}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 96, allowance: 73}
    typical: {reference: 74, allowance: 69}
    expert: {reference: 61, allowance: 69}
- name: bench-1
  task: vhsim/toys/garden
  events:
  - {sort: mistake, kind: detour, at: 0.2}
  - {sort: mistake, kind: wrong_place, thing: ball, other: desk}
  - {sort: mistake, kind: skipped_step, thing: shoe}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 95, allowance: 21}
    typical: {reference: 69, allowance: 25}
    expert: {reference: 57, allowance: 31}
- name: bench-1
  task: vhsim/collect_mugs/corner
  events:
  - {sort: mistake, kind: missed_twin, thing: mug}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: wrong_object, thing: milk, other: juice}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 121, allowance: 25}
    typical: {reference: 74, allowance: 44}
    expert: {reference: 59, allowance: 45}
- name: bench-1
  task: vhsim/put_back/corner
  events:
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: missed_twin, thing: book}
  - {sort: mistake, kind: skipped_step, thing: toothbrush}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 109, allowance: 24}
    typical: {reference: 79, allowance: 36}
    expert: {reference: 68, allowance: 34}
- name: bench-1
  task: vhsim/desk_lunch/corner
  events:
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: mistake, kind: skipped_step, thing: fork}
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 126, allowance: 35}
    typical: {reference: 94, allowance: 39}
    expert: {reference: 78, allowance: 39}
- name: bench-1
  task: vhsim/bath/corner
  events:
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: mistake, kind: wrong_object, thing: towel, other: shirt}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 101, allowance: 44}
    typical: {reference: 68, allowance: 41}
    expert: {reference: 56, allowance: 51}
- name: bench-1
  task: vhsim/laundry/corner
  events:
  - {sort: mistake, kind: wrong_place, thing: soap, other: laundry basket}
  - {sort: mistake, kind: unloaded_start, thing: shirt}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 125, allowance: 15}
    typical: {reference: 87, allowance: 31}
    expert: {reference: 76, allowance: 29}
- name: bench-1
  task: vhsim/shut_down/tower
  events:
  - {sort: mistake, kind: wrong_place, thing: juice, other: sink}
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 102, allowance: 18}
    typical: {reference: 70, allowance: 38}
    expert: {reference: 61, allowance: 38}
- name: bench-1
  task: vhsim/tidy_bedroom/tower
  events:
  - {sort: plan_change, kind: plan_change, thing: sock, at: 0.05}
  - {sort: mistake, kind: wrong_object, thing: shirt, other: towel}
  - {sort: mistake, kind: wrong_place, thing: pillow, other: toy box}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 86, allowance: 1}
    typical: {reference: 64, allowance: 4}
    expert: {reference: 52, allowance: 6}
- name: bench-1
  task: vhsim/load_dishwasher/tower
  events:
  - {sort: mistake, kind: wrong_object, thing: mug, other: glass}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: unloaded_start, thing: plate}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 107, allowance: 38}
    typical: {reference: 80, allowance: 37}
    expert: {reference: 68, allowance: 42}
- name: bench-1
  task: vhsim/rubbish/tower
  events:
  - {sort: mistake, kind: skipped_step, thing: tap}
  - {sort: mistake, kind: wrong_object, thing: banana, other: apple}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 102, allowance: 21}
    typical: {reference: 68, allowance: 34}
    expert: {reference: 60, allowance: 34}
- name: bench-1
  task: vhsim/warm_milk/tower
  events:
  - {sort: plan_change, kind: plan_change, thing: phone, other: wardrobe, at: 0.05}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: mistake, kind: wrong_place, thing: milk, other: sink}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 112, allowance: 37}
    typical: {reference: 81, allowance: 44}
    expert: {reference: 74, allowance: 38}
- name: bench-1
  task: vhsim/guest/mews
  events:
  - {sort: plan_change, kind: plan_change, thing: wine, at: 0.05}
  - {sort: mistake, kind: wrong_object, thing: towel, other: shirt}
  - {sort: mistake, kind: repeated_toggle, thing: floor lamp}
  - {sort: mistake, kind: wrong_place, thing: glass, other: dining table}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 108, allowance: 36}
    typical: {reference: 72, allowance: 39}
    expert: {reference: 60, allowance: 41}
- name: bench-1
  task: vhsim/collect_mugs/mews
  events:
  - {sort: mistake, kind: detour, at: 0.4}
  - {sort: mistake, kind: skipped_step, thing: mug}
  - {sort: mistake, kind: wrong_object, thing: milk, other: juice}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 129, allowance: 19}
    typical: {reference: 84, allowance: 41}
    expert: {reference: 69, allowance: 52}
- name: bench-1
  task: vhsim/supper/mews
  events:
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: skipped_step, thing: pie}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 118, allowance: 47}
    typical: {reference: 80, allowance: 55}
    expert: {reference: 68, allowance: 54}
- name: bench-1
  task: vhsim/shut_down/mews
  events:
  - {sort: mistake, kind: repeated_toggle, thing: bedside lamp}
  - {sort: mistake, kind: wrong_place, thing: juice, other: dining table}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 88, allowance: 51}
    typical: {reference: 64, allowance: 46}
    expert: {reference: 54, allowance: 45}
- name: bench-1
  task: vhsim/breakfast/mews
  events:
  - {sort: mistake, kind: missed_twin, thing: bowl}
  - {sort: mistake, kind: wrong_object, thing: juice, other: milk}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 132, allowance: 22}
    typical: {reference: 86, allowance: 28}
    expert: {reference: 67, allowance: 38}
report: {cases: 25, cases lost if nobody speaks: 25, cases with two mistakes that each lose: 25, mistakes: 66, mistakes that leave 6 ticks: 63,
  'rejected: an event did not fire': 48, 'rejected: the oracle lost': 1, 'rejected: too few mistakes would lose': 74, 'rejected: too many windows would be short': 1}
