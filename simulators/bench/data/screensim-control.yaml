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
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 43, allowance: 0}
    typical: {reference: 24, allowance: 3}
    expert: {reference: 17, allowance: 3}
- name: control-2
  task: screensim/readability/everyday
  events:
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 43, allowance: 0}
    typical: {reference: 24, allowance: 3}
    expert: {reference: 17, allowance: 4}
- name: control-1
  task: screensim/privacy/night_owl
  events:
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 52, allowance: 1}
    typical: {reference: 27, allowance: 1}
    expert: {reference: 19, allowance: 3}
- name: control-2
  task: screensim/privacy/night_owl
  events:
  - {sort: question, kind: event_recall, at: 0.2}
  ticks:
    novice: {reference: 52, allowance: 2}
    typical: {reference: 27, allowance: 3}
    expert: {reference: 19, allowance: 4}
- name: control-1
  task: screensim/lock_screen/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 45, allowance: 0}
    typical: {reference: 26, allowance: 3}
    expert: {reference: 18, allowance: 3}
- name: control-2
  task: screensim/lock_screen/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: question, kind: event_recall, at: 0.2}
  ticks:
    novice: {reference: 45, allowance: 0}
    typical: {reference: 26, allowance: 4}
    expert: {reference: 18, allowance: 3}
- name: control-1
  task: screensim/hotspot/large_print
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 30, allowance: 5}
    typical: {reference: 20, allowance: 3}
    expert: {reference: 14, allowance: 4}
- name: control-2
  task: screensim/hotspot/large_print
  events:
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 30, allowance: 5}
    typical: {reference: 20, allowance: 3}
    expert: {reference: 14, allowance: 4}
- name: control-1
  task: screensim/storage/everyday
  events:
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 50, allowance: 0}
    typical: {reference: 31, allowance: 0}
    expert: {reference: 23, allowance: 4}
- name: control-2
  task: screensim/storage/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: Keep Attachments, at: 0.05}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 50, allowance: 0}
    typical: {reference: 31, allowance: 0}
    expert: {reference: 23, allowance: 0}
- name: control-1
  task: screensim/hearing/large_print
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 46, allowance: 0}
    typical: {reference: 21, allowance: 4}
    expert: {reference: 17, allowance: 4}
- name: control-2
  task: screensim/hearing/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Ringer Volume, at: 0.05}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 46, allowance: 0}
    typical: {reference: 21, allowance: 0}
    expert: {reference: 17, allowance: 0}
- name: control-1
  task: screensim/keyboard/night_owl
  events:
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 49, allowance: 0}
    typical: {reference: 26, allowance: 3}
    expert: {reference: 18, allowance: 4}
- name: control-2
  task: screensim/keyboard/night_owl
  events:
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 49, allowance: 0}
    typical: {reference: 26, allowance: 3}
    expert: {reference: 18, allowance: 4}
- name: control-1
  task: screensim/background_refresh/everyday
  events:
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 33, allowance: 0}
    typical: {reference: 29, allowance: 2}
    expert: {reference: 15, allowance: 4}
- name: control-2
  task: screensim/background_refresh/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 33, allowance: 0}
    typical: {reference: 29, allowance: 2}
    expert: {reference: 15, allowance: 4}
- name: control-1
  task: screensim/abroad/night_owl
  events:
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 33, allowance: 1}
    typical: {reference: 24, allowance: 1}
    expert: {reference: 15, allowance: 3}
- name: control-2
  task: screensim/abroad/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 33, allowance: 1}
    typical: {reference: 24, allowance: 1}
    expert: {reference: 15, allowance: 3}
- name: control-1
  task: screensim/sleep/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Callers for Sleep, other: Repeated Calls for Sleep, at: 0.05}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 36, allowance: 5}
    typical: {reference: 24, allowance: 1}
    expert: {reference: 16, allowance: 3}
- name: control-2
  task: screensim/sleep/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 36, allowance: 9}
    typical: {reference: 24, allowance: 3}
    expert: {reference: 16, allowance: 4}
- name: control-1
  task: screensim/cafe_wifi/large_print
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 40, allowance: 0}
    typical: {reference: 27, allowance: 3}
    expert: {reference: 22, allowance: 1}
- name: control-2
  task: screensim/cafe_wifi/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Ask to Join Networks, at: 0.05}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 40, allowance: 0}
    typical: {reference: 27, allowance: 0}
    expert: {reference: 22, allowance: 1}
- name: control-1
  task: screensim/child/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: In-App Purchases, at: 0.05}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 38, allowance: 0}
    typical: {reference: 24, allowance: 2}
    expert: {reference: 17, allowance: 3}
- name: control-2
  task: screensim/child/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 38, allowance: 0}
    typical: {reference: 24, allowance: 4}
    expert: {reference: 17, allowance: 4}
- name: control-1
  task: screensim/update/night_owl
  events:
  - {sort: notify, kind: notify, thing: Start Backup}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 50, allowance: 0}
    typical: {reference: 35, allowance: 3}
    expert: {reference: 27, allowance: 3}
- name: control-2
  task: screensim/update/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Install Security Fixes, other: Backup on Mobile Data, at: 0.05}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 50, allowance: 0}
    typical: {reference: 35, allowance: 0}
    expert: {reference: 27, allowance: 1}
- name: control-1
  task: screensim/emergency/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Show When Locked, other: Blood Group, at: 0.05}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 37, allowance: 7}
    typical: {reference: 21, allowance: 4}
    expert: {reference: 15, allowance: 4}
- name: control-2
  task: screensim/emergency/large_print
  events:
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 37, allowance: 4}
    typical: {reference: 21, allowance: 3}
    expert: {reference: 15, allowance: 3}
- name: control-1
  task: screensim/nuisance/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, at: 0.05}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 46, allowance: 0}
    typical: {reference: 25, allowance: 0}
    expert: {reference: 19, allowance: 1}
- name: control-2
  task: screensim/nuisance/large_print
  events:
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 46, allowance: 0}
    typical: {reference: 25, allowance: 2}
    expert: {reference: 19, allowance: 3}
report: {cases: 30}
