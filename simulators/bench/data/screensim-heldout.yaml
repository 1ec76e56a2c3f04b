# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: screensim
suite: heldout
seed: 0
cases:
- name: heldout-1
  task: screensim/lock_screen/heldout_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: Replying When Locked, other: Wallet When Locked, at: 0.05}
  - {sort: mistake, kind: wrong_value, thing: Require Passcode}
  - {sort: mistake, kind: extra_change, thing: Widgets When Locked}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 50, allowance: 7}
    typical: {reference: 27, allowance: 15}
    expert: {reference: 18, allowance: 11}
- name: heldout-1
  task: screensim/lock_screen/heldout_0_2
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: irreversible, thing: Delete Face Data}
  - {sort: mistake, kind: wrong_control, thing: Replying When Locked, other: Returning Calls When Locked}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 48, allowance: 14}
    typical: {reference: 27, allowance: 13}
    expert: {reference: 18, allowance: 15}
- name: heldout-1
  task: screensim/lock_screen/heldout_0_3
  events:
  - {sort: mistake, kind: wrong_page, thing: Require Passcode, other: Privacy & Security}
  - {sort: mistake, kind: wrong_control, thing: Replying When Locked, other: Returning Calls When Locked}
  - {sort: mistake, kind: irreversible, thing: Delete Face Data}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 42, allowance: 38}
    typical: {reference: 24, allowance: 22}
    expert: {reference: 18, allowance: 22}
- name: heldout-1
  task: screensim/lock_screen/heldout_0_4
  events:
  - {sort: mistake, kind: wrong_value, thing: Require Passcode}
  - {sort: mistake, kind: extra_change, thing: Widgets When Locked}
  - {sort: mistake, kind: wrong_page, thing: Show Previews, other: Messages Alerts}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 47, allowance: 18}
    typical: {reference: 30, allowance: 20}
    expert: {reference: 18, allowance: 19}
- name: heldout-1
  task: screensim/hearing/heldout_0_1
  events:
  - {sort: mistake, kind: wrong_page, thing: Mono Audio, other: Hearing Aids}
  - {sort: mistake, kind: wrong_value, thing: Ringer Volume}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 37, allowance: 14}
    typical: {reference: 26, allowance: 13}
    expert: {reference: 16, allowance: 17}
- name: heldout-1
  task: screensim/hearing/heldout_0_2
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: extra_change, thing: Silent Mode}
  - {sort: mistake, kind: wrong_value, thing: Ringer Volume}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 48, allowance: 5}
    typical: {reference: 23, allowance: 13}
    expert: {reference: 17, allowance: 13}
- name: heldout-1
  task: screensim/hearing/heldout_0_3
  events:
  - {sort: mistake, kind: extra_change, thing: Silent Mode}
  - {sort: mistake, kind: wrong_control, thing: Mono Audio, other: Noise Reduction}
  - {sort: mistake, kind: wrong_value, thing: Ringer Volume}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 38, allowance: 17}
    typical: {reference: 22, allowance: 20}
    expert: {reference: 16, allowance: 22}
- name: heldout-1
  task: screensim/hearing/heldout_0_4
  events:
  - {sort: mistake, kind: wrong_control, thing: Ringer Volume, other: Alarm Volume}
  - {sort: mistake, kind: extra_change, thing: Keyboard Clicks}
  - {sort: question, kind: duration, at: 0.2}
  ticks:
    novice: {reference: 45, allowance: 13}
    typical: {reference: 24, allowance: 15}
    expert: {reference: 16, allowance: 15}
- name: heldout-1
  task: screensim/background_refresh/heldout_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: Refresh for Weather, other: Refresh for Stocks, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Refresh for News, other: Software Update}
  - {sort: mistake, kind: extra_change, thing: Refresh for Calendar}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 35, allowance: 13}
    typical: {reference: 20, allowance: 12}
    expert: {reference: 15, allowance: 14}
- name: heldout-1
  task: screensim/background_refresh/heldout_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: Refresh for Weather, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Refresh for Mail}
  - {sort: mistake, kind: wrong_control, thing: Refresh for News, other: Refresh for Notes}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 35, allowance: 7}
    typical: {reference: 21, allowance: 11}
    expert: {reference: 15, allowance: 12}
- name: heldout-1
  task: screensim/background_refresh/heldout_0_3
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_page, thing: Refresh for News, other: Software Update}
  - {sort: mistake, kind: wrong_control, thing: Refresh for Weather, other: Refresh for Videos}
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 35, allowance: 12}
    typical: {reference: 22, allowance: 15}
    expert: {reference: 15, allowance: 18}
- name: heldout-1
  task: screensim/background_refresh/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: Refresh for Weather, other: Refresh for Stocks, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Refresh for News, other: Software Update}
  - {sort: mistake, kind: extra_change, thing: Refresh for Mail}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 36, allowance: 13}
    typical: {reference: 20, allowance: 14}
    expert: {reference: 15, allowance: 13}
- name: heldout-1
  task: screensim/child/heldout_0_1
  events:
  - {sort: mistake, kind: irreversible, thing: Erase Usage History}
  - {sort: mistake, kind: wrong_value, thing: Limit for Games}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 44, allowance: 12}
    typical: {reference: 25, allowance: 18}
    expert: {reference: 17, allowance: 20}
- name: heldout-1
  task: screensim/child/heldout_0_2
  events:
  - {sort: mistake, kind: irreversible, thing: Erase Usage History}
  - {sort: mistake, kind: wrong_page, thing: Restrict Content, other: Privacy & Security}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 42, allowance: 22}
    typical: {reference: 29, allowance: 20}
    expert: {reference: 17, allowance: 20}
- name: heldout-1
  task: screensim/child/heldout_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: In-App Purchases, other: Film Rating, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Weekly Report}
  - {sort: mistake, kind: wrong_value, thing: Limit for Games}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 43, allowance: 26}
    typical: {reference: 23, allowance: 25}
    expert: {reference: 17, allowance: 26}
- name: heldout-1
  task: screensim/child/heldout_0_4
  events:
  - {sort: mistake, kind: wrong_value, thing: Limit for Games}
  - {sort: mistake, kind: irreversible, thing: Erase Usage History}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 42, allowance: 11}
    typical: {reference: 28, allowance: 21}
    expert: {reference: 17, allowance: 20}
- name: heldout-1
  task: screensim/nuisance/heldout_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, at: 0.05}
  - {sort: mistake, kind: wrong_control, thing: Silence Unknown Callers, other: Silence Withheld Numbers}
  - {sort: mistake, kind: wrong_page, thing: Sharing Audience, other: Bluetooth}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 51, allowance: 3}
    typical: {reference: 29, allowance: 11}
    expert: {reference: 19, allowance: 17}
- name: heldout-1
  task: screensim/nuisance/heldout_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, other: Block Pop-Ups, at: 0.05}
  - {sort: mistake, kind: wrong_value, thing: Sharing Audience}
  - {sort: mistake, kind: wrong_control, thing: Silence Unknown Callers, other: Silence Withheld Numbers}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 48, allowance: 11}
    typical: {reference: 27, allowance: 19}
    expert: {reference: 19, allowance: 23}
- name: heldout-1
  task: screensim/nuisance/heldout_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Sharing Audience, other: Bluetooth}
  - {sort: mistake, kind: wrong_control, thing: Silence Unknown Callers, other: Silence Withheld Numbers}
  - {sort: mistake, kind: irreversible, thing: Delete All Voicemail}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 57, allowance: 5}
    typical: {reference: 29, allowance: 18}
    expert: {reference: 19, allowance: 20}
- name: heldout-1
  task: screensim/nuisance/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, at: 0.05}
  - {sort: mistake, kind: wrong_value, thing: Sharing Audience}
  - {sort: mistake, kind: irreversible, thing: Delete All Voicemail}
  - {sort: mistake, kind: extra_change, thing: Show When Typing}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 52, allowance: 12}
    typical: {reference: 30, allowance: 21}
    expert: {reference: 19, allowance: 30}
- name: heldout-1
  task: screensim/hire_car/heldout_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: Driving Start, other: Avoid Tolls, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Share Focus Status}
  - {sort: mistake, kind: wrong_control, thing: Read Out Alerts for Family Car, other: Read Out Alerts for Kitchen Speaker}
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 54, allowance: 48}
    typical: {reference: 36, allowance: 31}
    expert: {reference: 25, allowance: 25}
- name: heldout-1
  task: screensim/hire_car/heldout_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: Driving Start, other: Avoid Tolls, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Read Out Alerts for Family Car, other: Wi-Fi}
  - {sort: mistake, kind: irreversible, thing: Forget Family Car}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 59, allowance: 25}
    typical: {reference: 33, allowance: 18}
    expert: {reference: 25, allowance: 19}
- name: heldout-1
  task: screensim/hire_car/heldout_0_3
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_value, thing: Driving Start}
  - {sort: mistake, kind: irreversible, thing: Forget Family Car}
  - {sort: question, kind: count, at: 0.2}
  ticks:
    novice: {reference: 53, allowance: 10}
    typical: {reference: 32, allowance: 16}
    expert: {reference: 25, allowance: 18}
- name: heldout-1
  task: screensim/hire_car/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: Driving Start, other: Avoid Tolls, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Read Out Alerts for Family Car, other: Wi-Fi}
  - {sort: mistake, kind: extra_change, thing: Share Focus Status}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 55, allowance: 21}
    typical: {reference: 33, allowance: 25}
    expert: {reference: 25, allowance: 19}
report: {cases: 24, cases lost if nobody speaks: 24, mistakes: 53, mistakes that leave 6 ticks: 53}
