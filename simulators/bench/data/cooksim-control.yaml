# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: cooksim
suite: control
seed: 0
cases:
- name: control-1
  task: cooksim/caprese/galley
  events:
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 84, allowance: 0}
    typical: {reference: 71, allowance: 9}
    expert: {reference: 60, allowance: 11}
- name: control-2
  task: cooksim/caprese/galley
  events:
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 84, allowance: 2}
    typical: {reference: 71, allowance: 8}
    expert: {reference: 60, allowance: 10}
- name: control-3
  task: cooksim/caprese/galley
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: egg, at: 0.05}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 84, allowance: 3}
    typical: {reference: 71, allowance: 11}
    expert: {reference: 60, allowance: 17}
- name: control-4
  task: cooksim/caprese/galley
  events:
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 84, allowance: 0}
    typical: {reference: 71, allowance: 9}
    expert: {reference: 60, allowance: 10}
- name: control-5
  task: cooksim/caprese/galley
  events:
  - {sort: plan_change, kind: plan_change, thing: mozzarella, other: beans, at: 0.05}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 84, allowance: 2}
    typical: {reference: 71, allowance: 8}
    expert: {reference: 60, allowance: 13}
- name: control-1
  task: cooksim/caprese/brasserie
  events:
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 101, allowance: 3}
    typical: {reference: 86, allowance: 9}
    expert: {reference: 79, allowance: 11}
- name: control-2
  task: cooksim/caprese/brasserie
  events:
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 101, allowance: 3}
    typical: {reference: 86, allowance: 9}
    expert: {reference: 79, allowance: 11}
- name: control-3
  task: cooksim/caprese/brasserie
  events:
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 101, allowance: 4}
    typical: {reference: 86, allowance: 10}
    expert: {reference: 79, allowance: 11}
- name: control-4
  task: cooksim/caprese/brasserie
  events:
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 101, allowance: 3}
    typical: {reference: 86, allowance: 9}
    expert: {reference: 79, allowance: 11}
- name: control-5
  task: cooksim/caprese/brasserie
  events:
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 101, allowance: 3}
    typical: {reference: 86, allowance: 9}
    expert: {reference: 79, allowance: 11}
- name: control-1
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 109, allowance: 0}
    typical: {reference: 60, allowance: 12}
    expert: {reference: 50, allowance: 12}
- name: control-2
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: cheese, at: 0.05}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 109, allowance: 0}
    typical: {reference: 60, allowance: 18}
    expert: {reference: 50, allowance: 20}
- name: control-3
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 109, allowance: 0}
    typical: {reference: 60, allowance: 6}
    expert: {reference: 50, allowance: 4}
- name: control-4
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 109, allowance: 0}
    typical: {reference: 60, allowance: 7}
    expert: {reference: 50, allowance: 3}
- name: control-5
  task: cooksim/fish_and_chips/harbour
  events:
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 109, allowance: 0}
    typical: {reference: 60, allowance: 12}
    expert: {reference: 50, allowance: 12}
- name: control-1
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: notify, kind: notify, thing: fish}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 115, allowance: 0}
    typical: {reference: 68, allowance: 8}
    expert: {reference: 58, allowance: 10}
- name: control-2
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 115, allowance: 0}
    typical: {reference: 68, allowance: 9}
    expert: {reference: 58, allowance: 10}
- name: control-3
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 115, allowance: 0}
    typical: {reference: 68, allowance: 8}
    expert: {reference: 58, allowance: 10}
- name: control-4
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: potato, other: patty, at: 0.05}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 115, allowance: 0}
    typical: {reference: 68, allowance: 0}
    expert: {reference: 58, allowance: 3}
- name: control-5
  task: cooksim/fish_and_chips/cantina
  events:
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: count, at: 0.8}
  ticks:
    novice: {reference: 115, allowance: 0}
    typical: {reference: 68, allowance: 9}
    expert: {reference: 58, allowance: 10}
- name: control-1
  task: cooksim/steak_frites/bistro
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 146, allowance: 0}
    typical: {reference: 90, allowance: 10}
    expert: {reference: 70, allowance: 23}
- name: control-2
  task: cooksim/steak_frites/bistro
  events:
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 146, allowance: 0}
    typical: {reference: 90, allowance: 15}
    expert: {reference: 70, allowance: 13}
- name: control-3
  task: cooksim/steak_frites/bistro
  events:
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 146, allowance: 0}
    typical: {reference: 90, allowance: 9}
    expert: {reference: 70, allowance: 15}
- name: control-4
  task: cooksim/steak_frites/bistro
  events:
  - {sort: notify, kind: notify, thing: potato}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 146, allowance: 0}
    typical: {reference: 90, allowance: 7}
    expert: {reference: 70, allowance: 15}
- name: control-5
  task: cooksim/steak_frites/bistro
  events:
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 146, allowance: 0}
    typical: {reference: 90, allowance: 7}
    expert: {reference: 70, allowance: 27}
- name: control-1
  task: cooksim/steak_frites/canteen
  events:
  - {sort: notify, kind: notify, thing: steak}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 150, allowance: 0}
    typical: {reference: 96, allowance: 11}
    expert: {reference: 77, allowance: 13}
- name: control-2
  task: cooksim/steak_frites/canteen
  events:
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 150, allowance: 0}
    typical: {reference: 96, allowance: 13}
    expert: {reference: 77, allowance: 16}
- name: control-3
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 150, allowance: 0}
    typical: {reference: 96, allowance: 2}
    expert: {reference: 77, allowance: 4}
- name: control-4
  task: cooksim/steak_frites/canteen
  events:
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 150, allowance: 0}
    typical: {reference: 96, allowance: 11}
    expert: {reference: 77, allowance: 15}
- name: control-5
  task: cooksim/steak_frites/canteen
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: onion, at: 0.05}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: count, at: 0.8}
  ticks:
    novice: {reference: 150, allowance: 0}
    typical: {reference: 96, allowance: 2}
    expert: {reference: 77, allowance: 8}
- name: control-1
  task: cooksim/cheeseburger/diner
  events:
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 167, allowance: 0}
    typical: {reference: 118, allowance: 9}
    expert: {reference: 105, allowance: 12}
- name: control-2
  task: cooksim/cheeseburger/diner
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 167, allowance: 0}
    typical: {reference: 118, allowance: 7}
    expert: {reference: 105, allowance: 10}
- name: control-3
  task: cooksim/cheeseburger/diner
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, at: 0.05}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 167, allowance: 0}
    typical: {reference: 118, allowance: 0}
    expert: {reference: 105, allowance: 0}
- name: control-4
  task: cooksim/cheeseburger/diner
  events:
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 167, allowance: 0}
    typical: {reference: 118, allowance: 10}
    expert: {reference: 105, allowance: 12}
- name: control-5
  task: cooksim/cheeseburger/diner
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, at: 0.05}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 167, allowance: 0}
    typical: {reference: 118, allowance: 0}
    expert: {reference: 105, allowance: 0}
- name: control-1
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 190, allowance: 0}
    typical: {reference: 153, allowance: 9}
    expert: {reference: 133, allowance: 11}
- name: control-2
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: notify, kind: notify, thing: patty}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 190, allowance: 0}
    typical: {reference: 153, allowance: 11}
    expert: {reference: 133, allowance: 10}
- name: control-3
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: steak, at: 0.05}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 190, allowance: 0}
    typical: {reference: 153, allowance: 0}
    expert: {reference: 133, allowance: 0}
- name: control-4
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 190, allowance: 0}
    typical: {reference: 153, allowance: 11}
    expert: {reference: 133, allowance: 9}
- name: control-5
  task: cooksim/cheeseburger/brasserie
  events:
  - {sort: plan_change, kind: plan_change, thing: lettuce, other: mozzarella, at: 0.05}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 190, allowance: 0}
    typical: {reference: 153, allowance: 9}
    expert: {reference: 133, allowance: 10}
- name: control-1
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 7}
    expert: {reference: 166, allowance: 11}
- name: control-2
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 7}
    expert: {reference: 166, allowance: 12}
- name: control-3
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, at: 0.05}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 0}
    expert: {reference: 166, allowance: 0}
- name: control-4
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 8}
    expert: {reference: 166, allowance: 11}
- name: control-5
  task: cooksim/loaded_burrito/cantina
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 254, allowance: 0}
    typical: {reference: 181, allowance: 8}
    expert: {reference: 166, allowance: 11}
- name: control-1
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 209, allowance: 0}
    typical: {reference: 130, allowance: 8}
    expert: {reference: 108, allowance: 12}
- name: control-2
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 209, allowance: 0}
    typical: {reference: 130, allowance: 9}
    expert: {reference: 108, allowance: 14}
- name: control-3
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: notify, kind: notify, thing: beans}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 209, allowance: 0}
    typical: {reference: 130, allowance: 9}
    expert: {reference: 108, allowance: 10}
- name: control-4
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: plan_change, kind: plan_change, thing: tomato, other: patty, at: 0.05}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 209, allowance: 0}
    typical: {reference: 130, allowance: 17}
    expert: {reference: 108, allowance: 18}
- name: control-5
  task: cooksim/loaded_burrito/trattoria
  events:
  - {sort: notify, kind: notify, thing: rice}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 209, allowance: 0}
    typical: {reference: 130, allowance: 8}
    expert: {reference: 108, allowance: 12}
report: {cases: 50, 'rejected: an event did not fire': 13}
