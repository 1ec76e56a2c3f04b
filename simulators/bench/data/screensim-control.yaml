# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: screensim
suite: control
seed: 0
cases:
- name: control-1
  task: screensim/readability/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.8}
  ticks:
    novice: {reference: 43, allowance: 0}
    typical: {reference: 24, allowance: 15}
    expert: {reference: 17, allowance: 9}
- name: control-2
  task: screensim/readability/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 43, allowance: 0}
    typical: {reference: 24, allowance: 15}
    expert: {reference: 17, allowance: 9}
- name: control-1
  task: screensim/privacy/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Microphone for Shopping, at: 0.05}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 52, allowance: 0}
    typical: {reference: 27, allowance: 4}
    expert: {reference: 19, allowance: 9}
- name: control-2
  task: screensim/privacy/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 52, allowance: 3}
    typical: {reference: 27, allowance: 9}
    expert: {reference: 19, allowance: 4}
- name: control-1
  task: screensim/lock_screen/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: Replying When Locked, at: 0.05}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 45, allowance: 0}
    typical: {reference: 26, allowance: 5}
    expert: {reference: 18, allowance: 10}
- name: control-2
  task: screensim/lock_screen/everyday
  events:
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 45, allowance: 0}
    typical: {reference: 26, allowance: 9}
    expert: {reference: 18, allowance: 12}
- name: control-1
  task: screensim/hotspot/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Support Older Devices, other: Stop When Idle, at: 0.05}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 30, allowance: 8}
    typical: {reference: 20, allowance: 4}
    expert: {reference: 14, allowance: 4}
- name: control-2
  task: screensim/hotspot/large_print
  events: []
  ticks:
    novice: {reference: 30, allowance: 3}
    typical: {reference: 20, allowance: 0}
    expert: {reference: 14, allowance: 0}
- name: control-1
  task: screensim/storage/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: Keep Attachments, other: Remove Unused Areas, at: 0.05}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 50, allowance: 0}
    typical: {reference: 31, allowance: 1}
    expert: {reference: 23, allowance: 7}
- name: control-2
  task: screensim/storage/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: Keep Attachments, at: 0.05}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 50, allowance: 0}
    typical: {reference: 31, allowance: 0}
    expert: {reference: 23, allowance: 2}
- name: control-1
  task: screensim/hearing/large_print
  events:
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 46, allowance: 0}
    typical: {reference: 21, allowance: 8}
    expert: {reference: 17, allowance: 7}
- name: control-2
  task: screensim/hearing/large_print
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 46, allowance: 0}
    typical: {reference: 21, allowance: 7}
    expert: {reference: 17, allowance: 8}
- name: control-1
  task: screensim/keyboard/night_owl
  events:
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 49, allowance: 3}
    typical: {reference: 26, allowance: 10}
    expert: {reference: 18, allowance: 11}
- name: control-2
  task: screensim/keyboard/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Keyboard Clicks, other: Predictive Text, at: 0.05}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 49, allowance: 0}
    typical: {reference: 26, allowance: 2}
    expert: {reference: 18, allowance: 4}
- name: control-1
  task: screensim/background_refresh/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: Refresh for Weather, other: Refresh for Stocks, at: 0.05}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 33, allowance: 3}
    typical: {reference: 29, allowance: 1}
    expert: {reference: 15, allowance: 7}
- name: control-2
  task: screensim/background_refresh/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 33, allowance: 2}
    typical: {reference: 29, allowance: 4}
    expert: {reference: 15, allowance: 12}
- name: control-1
  task: screensim/abroad/night_owl
  events:
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 33, allowance: 4}
    typical: {reference: 24, allowance: 4}
    expert: {reference: 15, allowance: 6}
- name: control-2
  task: screensim/abroad/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 33, allowance: 4}
    typical: {reference: 24, allowance: 5}
    expert: {reference: 15, allowance: 6}
- name: control-1
  task: screensim/sleep/night_owl
  events:
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 36, allowance: 3}
    typical: {reference: 24, allowance: 8}
    expert: {reference: 16, allowance: 12}
- name: control-2
  task: screensim/sleep/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 36, allowance: 3}
    typical: {reference: 24, allowance: 8}
    expert: {reference: 16, allowance: 12}
- name: control-1
  task: screensim/cafe_wifi/large_print
  events:
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 40, allowance: 0}
    typical: {reference: 27, allowance: 7}
    expert: {reference: 22, allowance: 9}
- name: control-2
  task: screensim/cafe_wifi/large_print
  events:
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 40, allowance: 3}
    typical: {reference: 27, allowance: 6}
    expert: {reference: 22, allowance: 6}
- name: control-1
  task: screensim/child/everyday
  events:
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 38, allowance: 4}
    typical: {reference: 24, allowance: 10}
    expert: {reference: 17, allowance: 7}
- name: control-2
  task: screensim/child/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: In-App Purchases, at: 0.05}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.8}
  ticks:
    novice: {reference: 38, allowance: 1}
    typical: {reference: 24, allowance: 8}
    expert: {reference: 17, allowance: 11}
- name: control-1
  task: screensim/update/night_owl
  events:
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 50, allowance: 3}
    typical: {reference: 35, allowance: 4}
    expert: {reference: 27, allowance: 6}
- name: control-2
  task: screensim/update/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Install Security Fixes, at: 0.05}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 50, allowance: 0}
    typical: {reference: 35, allowance: 1}
    expert: {reference: 27, allowance: 3}
- name: control-1
  task: screensim/emergency/large_print
  events:
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 37, allowance: 5}
    typical: {reference: 21, allowance: 10}
    expert: {reference: 15, allowance: 12}
- name: control-2
  task: screensim/emergency/large_print
  events:
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 37, allowance: 5}
    typical: {reference: 21, allowance: 10}
    expert: {reference: 15, allowance: 12}
- name: control-1
  task: screensim/nuisance/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, other: Block Pop-Ups, at: 0.05}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 46, allowance: 4}
    typical: {reference: 25, allowance: 12}
    expert: {reference: 19, allowance: 6}
- name: control-2
  task: screensim/nuisance/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, at: 0.05}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 46, allowance: 0}
    typical: {reference: 25, allowance: 5}
    expert: {reference: 19, allowance: 6}
report: {cases: 30, 'rejected: an event did not fire': 221}
