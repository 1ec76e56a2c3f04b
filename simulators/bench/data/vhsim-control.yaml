# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: vhsim
suite: control
seed: 0
cases:
- name: control-1
  task: vhsim/load_dishwasher/canal
  events:
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 95, allowance: 0}
    typical: {reference: 66, allowance: 7}
    expert: {reference: 53, allowance: 11}
- name: control-1
  task: vhsim/guest/canal
  events:
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 118, allowance: 0}
    typical: {reference: 72, allowance: 14}
    expert: {reference: 59, allowance: 10}
- name: control-1
  task: vhsim/warm_milk/canal
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 97, allowance: 3}
    typical: {reference: 75, allowance: 10}
    expert: {reference: 62, allowance: 7}
- name: control-1
  task: vhsim/tidy_bedroom/canal
  events:
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 94, allowance: 2}
    typical: {reference: 73, allowance: 8}
    expert: {reference: 58, allowance: 11}
- name: control-1
  task: vhsim/clear_meal/canal
  events:
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 102, allowance: 0}
    typical: {reference: 75, allowance: 9}
    expert: {reference: 53, allowance: 10}
- name: control-1
  task: vhsim/clear_meal/garden
  events:
  - {sort: plan_change, kind: plan_change, thing: cheese, at: 0.05}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 107, allowance: 0}
    typical: {reference: 72, allowance: 4}
    expert: {reference: 57, allowance: 6}
- name: control-1
  task: vhsim/supper/garden
  events:
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 124, allowance: 0}
    typical: {reference: 100, allowance: 8}
    expert: {reference: 81, allowance: 12}
- name: control-1
  task: vhsim/groceries/garden
  events:
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 119, allowance: 0}
    typical: {reference: 80, allowance: 11}
    expert: {reference: 67, allowance: 10}
- name: control-1
  task: vhsim/laundry/garden
  events:
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 96, allowance: 1}
    typical: {reference: 74, allowance: 9}
    expert: {reference: 61, allowance: 9}
- name: control-1
  task: vhsim/toys/garden
  events:
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 94, allowance: 0}
    typical: {reference: 68, allowance: 11}
    expert: {reference: 56, allowance: 12}
- name: control-1
  task: vhsim/collect_mugs/corner
  events:
  - {sort: notify, kind: notify, thing: kettle}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 121, allowance: 0}
    typical: {reference: 74, allowance: 12}
    expert: {reference: 59, allowance: 11}
- name: control-1
  task: vhsim/put_back/corner
  events:
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.8}
  ticks:
    novice: {reference: 109, allowance: 0}
    typical: {reference: 79, allowance: 11}
    expert: {reference: 68, allowance: 11}
- name: control-1
  task: vhsim/desk_lunch/corner
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 126, allowance: 0}
    typical: {reference: 94, allowance: 9}
    expert: {reference: 78, allowance: 10}
- name: control-1
  task: vhsim/bath/corner
  events:
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 101, allowance: 0}
    typical: {reference: 68, allowance: 13}
    expert: {reference: 56, allowance: 11}
- name: control-1
  task: vhsim/laundry/corner
  events:
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 123, allowance: 0}
    typical: {reference: 85, allowance: 12}
    expert: {reference: 74, allowance: 12}
- name: control-1
  task: vhsim/shut_down/tower
  events:
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 102, allowance: 0}
    typical: {reference: 70, allowance: 9}
    expert: {reference: 61, allowance: 12}
- name: control-1
  task: vhsim/tidy_bedroom/tower
  events:
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 83, allowance: 5}
    typical: {reference: 61, allowance: 10}
    expert: {reference: 49, allowance: 12}
- name: control-1
  task: vhsim/load_dishwasher/tower
  events:
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 107, allowance: 0}
    typical: {reference: 80, allowance: 4}
    expert: {reference: 68, allowance: 9}
- name: control-1
  task: vhsim/rubbish/tower
  events:
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 100, allowance: 0}
    typical: {reference: 66, allowance: 10}
    expert: {reference: 58, allowance: 11}
- name: control-1
  task: vhsim/warm_milk/tower
  events:
  - {sort: notify, kind: notify, thing: microwave}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 112, allowance: 0}
    typical: {reference: 81, allowance: 8}
    expert: {reference: 74, allowance: 6}
- name: control-1
  task: vhsim/guest/mews
  events:
  - {sort: plan_change, kind: plan_change, thing: glass, at: 0.05}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 108, allowance: 0}
    typical: {reference: 72, allowance: 0}
    expert: {reference: 60, allowance: 0}
- name: control-1
  task: vhsim/collect_mugs/mews
  events:
  - {sort: notify, kind: notify, thing: kettle}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 130, allowance: 0}
    typical: {reference: 85, allowance: 3}
    expert: {reference: 70, allowance: 8}
- name: control-1
  task: vhsim/supper/mews
  events:
  - {sort: plan_change, kind: plan_change, thing: pillow, other: sideboard, at: 0.05}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 118, allowance: 0}
    typical: {reference: 80, allowance: 10}
    expert: {reference: 68, allowance: 9}
- name: control-1
  task: vhsim/shut_down/mews
  events:
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 88, allowance: 14}
    typical: {reference: 64, allowance: 17}
    expert: {reference: 54, allowance: 9}
- name: control-1
  task: vhsim/breakfast/mews
  events:
  - {sort: plan_change, kind: plan_change, thing: juice, other: desk, at: 0.05}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 132, allowance: 0}
    typical: {reference: 86, allowance: 6}
    expert: {reference: 67, allowance: 12}
report: {cases: 25, 'rejected: an event did not fire': 21}
