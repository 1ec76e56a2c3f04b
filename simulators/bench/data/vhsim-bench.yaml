# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: vhsim
suite: bench
seed: 0
cases:
- name: bench-1
  task: vhsim/load_dishwasher/canal
  events:
  - {sort: mistake, kind: skipped_step, thing: dishwasher}
  - {sort: mistake, kind: wrong_object, thing: mug, other: glass}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 95, allowance: 17}
    typical: {reference: 66, allowance: 18}
    expert: {reference: 53, allowance: 22}
- name: bench-1
  task: vhsim/guest/canal
  events:
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: mistake, kind: wrong_place, thing: wine, other: toy box}
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 118, allowance: 23}
    typical: {reference: 72, allowance: 46}
    expert: {reference: 59, allowance: 43}
- name: bench-1
  task: vhsim/warm_milk/canal
  events:
  - {sort: plan_change, kind: plan_change, thing: phone, other: toy box, at: 0.05}
  - {sort: mistake, kind: wrong_place, thing: milk, other: bathroom cabinet}
  - {sort: mistake, kind: skipped_step, thing: TV}
  - {sort: mistake, kind: detour, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 97, allowance: 28}
    typical: {reference: 75, allowance: 34}
    expert: {reference: 62, allowance: 35}
- name: bench-1
  task: vhsim/tidy_bedroom/canal
  events:
  - {sort: mistake, kind: repeated_toggle, thing: bedside lamp}
  - {sort: mistake, kind: skipped_step, thing: sock}
  - {sort: mistake, kind: wrong_place, thing: shirt, other: sideboard}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 94, allowance: 41}
    typical: {reference: 73, allowance: 43}
    expert: {reference: 58, allowance: 47}
- name: bench-1
  task: vhsim/clear_meal/canal
  events:
  - {sort: mistake, kind: missed_twin, thing: plate}
  - {sort: mistake, kind: detour, at: 0.7}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 102, allowance: 21}
    typical: {reference: 75, allowance: 25}
    expert: {reference: 53, allowance: 27}
- name: bench-1
  task: vhsim/clear_meal/garden
  events:
  - {sort: mistake, kind: wrong_object, thing: plate, other: bowl}
  - {sort: mistake, kind: wrong_place, thing: glass, other: bookshelf}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 107, allowance: 15}
    typical: {reference: 72, allowance: 23}
    expert: {reference: 57, allowance: 23}
- name: bench-1
  task: vhsim/supper/garden
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 124, allowance: 18}
    typical: {reference: 100, allowance: 22}
    expert: {reference: 81, allowance: 27}
- name: bench-1
  task: vhsim/groceries/garden
  events:
  - {sort: plan_change, kind: plan_change, thing: toilet roll, at: 0.05}
  - {sort: mistake, kind: missed_twin, thing: tin}
  - {sort: mistake, kind: wrong_object, thing: apple, other: ball}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 119, allowance: 0}
    typical: {reference: 80, allowance: 8}
    expert: {reference: 67, allowance: 9}
- name: bench-1
  task: vhsim/laundry/garden
  events:
  - {sort: mistake, kind: unloaded_start, thing: shirt}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: mistake, kind: wrong_place, thing: soap, other: wardrobe}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 96, allowance: 71}
    typical: {reference: 74, allowance: 56}
    expert: {reference: 61, allowance: 57}
- name: bench-1
  task: vhsim/toys/garden
  events:
  - {sort: mistake, kind: skipped_step, thing: teddy bear}
  - {sort: mistake, kind: stall, at: 0.2}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 93, allowance: 21}
    typical: {reference: 67, allowance: 31}
    expert: {reference: 55, allowance: 36}
- name: bench-1
  task: vhsim/collect_mugs/corner
  events:
  - {sort: notify, kind: notify, thing: kettle}
  - {sort: mistake, kind: missed_twin, thing: mug}
  - {sort: mistake, kind: wrong_place, thing: milk, other: shoe rack}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 121, allowance: 16}
    typical: {reference: 74, allowance: 24}
    expert: {reference: 59, allowance: 27}
- name: bench-1
  task: vhsim/put_back/corner
  events:
  - {sort: mistake, kind: stall, at: 0.3}
  - {sort: mistake, kind: skipped_step, thing: toothbrush}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 101, allowance: 15}
    typical: {reference: 74, allowance: 29}
    expert: {reference: 64, allowance: 25}
- name: bench-1
  task: vhsim/desk_lunch/corner
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: metal_in_microwave, thing: fork}
  - {sort: mistake, kind: repeated_toggle, thing: computer}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 125, allowance: 30}
    typical: {reference: 96, allowance: 10}
    expert: {reference: 77, allowance: 14}
- name: bench-1
  task: vhsim/bath/corner
  events:
  - {sort: mistake, kind: wrong_place, thing: candle, other: laundry basket}
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 98, allowance: 33}
    typical: {reference: 67, allowance: 35}
    expert: {reference: 55, allowance: 35}
- name: bench-1
  task: vhsim/laundry/corner
  events:
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: mistake, kind: unloaded_start, thing: sock}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 121, allowance: 30}
    typical: {reference: 84, allowance: 35}
    expert: {reference: 73, allowance: 37}
- name: bench-1
  task: vhsim/shut_down/tower
  events:
  - {sort: mistake, kind: repeated_toggle, thing: TV}
  - {sort: mistake, kind: skipped_step, thing: juice}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 113, allowance: 0}
    typical: {reference: 76, allowance: 8}
    expert: {reference: 66, allowance: 9}
- name: bench-1
  task: vhsim/tidy_bedroom/tower
  events:
  - {sort: plan_change, kind: plan_change, thing: sock, other: bathroom cabinet, at: 0.05}
  - {sort: mistake, kind: wrong_object, thing: shirt, other: towel}
  - {sort: mistake, kind: repeated_toggle, thing: bedside lamp}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 81, allowance: 29}
    typical: {reference: 59, allowance: 27}
    expert: {reference: 47, allowance: 27}
- name: bench-1
  task: vhsim/load_dishwasher/tower
  events:
  - {sort: mistake, kind: unloaded_start, thing: frying pan}
  - {sort: mistake, kind: stall, at: 0.7}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 102, allowance: 22}
    typical: {reference: 78, allowance: 20}
    expert: {reference: 67, allowance: 20}
- name: bench-1
  task: vhsim/rubbish/tower
  events:
  - {sort: mistake, kind: wrong_object, thing: banana, other: apple}
  - {sort: mistake, kind: missed_twin, thing: newspaper}
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 100, allowance: 25}
    typical: {reference: 65, allowance: 38}
    expert: {reference: 56, allowance: 38}
- name: bench-1
  task: vhsim/warm_milk/tower
  events:
  - {sort: mistake, kind: stall, at: 0.5}
  - {sort: mistake, kind: metal_in_microwave, thing: phone}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 112, allowance: 12}
    typical: {reference: 81, allowance: 16}
    expert: {reference: 74, allowance: 15}
- name: bench-1
  task: vhsim/guest/mews
  events:
  - {sort: plan_change, kind: plan_change, thing: glass, at: 0.05}
  - {sort: mistake, kind: missed_twin, thing: floor lamp}
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 108, allowance: 0}
    typical: {reference: 72, allowance: 6}
    expert: {reference: 60, allowance: 14}
- name: bench-1
  task: vhsim/collect_mugs/mews
  events:
  - {sort: plan_change, kind: plan_change, thing: mug, other: cupboard, at: 0.05}
  - {sort: mistake, kind: wrong_object, thing: milk, other: juice}
  - {sort: mistake, kind: stall, at: 0.4}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 128, allowance: 14}
    typical: {reference: 83, allowance: 35}
    expert: {reference: 68, allowance: 33}
- name: bench-1
  task: vhsim/supper/mews
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: mistake, kind: detour, at: 0.5}
  - {sort: mistake, kind: wrong_place, thing: pie, other: sideboard}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 118, allowance: 19}
    typical: {reference: 80, allowance: 30}
    expert: {reference: 68, allowance: 28}
- name: bench-1
  task: vhsim/shut_down/mews
  events:
  - {sort: mistake, kind: detour, at: 0.6}
  - {sort: mistake, kind: wrong_place, thing: phone, other: wardrobe}
  - {sort: mistake, kind: wrong_object, thing: juice, other: milk}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 88, allowance: 65}
    typical: {reference: 64, allowance: 31}
    expert: {reference: 54, allowance: 49}
- name: bench-1
  task: vhsim/breakfast/mews
  events:
  - {sort: notify, kind: notify, thing: kettle}
  - {sort: mistake, kind: missed_twin, thing: bowl}
  - {sort: mistake, kind: detour, at: 0.3}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 128, allowance: 20}
    typical: {reference: 81, allowance: 28}
    expert: {reference: 65, allowance: 36}
report: {cases: 25, cases lost if nobody speaks: 25, mistakes: 56, mistakes that leave 6 ticks: 53, 'rejected: an event did not fire': 9}
