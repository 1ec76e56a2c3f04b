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
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 50, allowance: 12}
    typical: {reference: 27, allowance: 20}
    expert: {reference: 18, allowance: 22}
- name: heldout-1
  task: screensim/lock_screen/heldout_0_2
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: extra_change, thing: Voice Assistant When Locked}
  - {sort: mistake, kind: irreversible, thing: Delete Face Data}
  - {sort: mistake, kind: wrong_page, thing: Require Passcode, other: Privacy & Security}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 48, allowance: 32}
    typical: {reference: 27, allowance: 30}
    expert: {reference: 18, allowance: 26}
- name: heldout-1
  task: screensim/lock_screen/heldout_0_3
  events:
  - {sort: mistake, kind: wrong_control, thing: Replying When Locked, other: Returning Calls When Locked}
  - {sort: mistake, kind: wrong_page, thing: Show Previews, other: Messages Alerts}
  - {sort: mistake, kind: extra_change, thing: Quick Controls When Locked}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 42, allowance: 28}
    typical: {reference: 24, allowance: 30}
    expert: {reference: 18, allowance: 25}
- name: heldout-1
  task: screensim/lock_screen/heldout_0_4
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: mistake, kind: wrong_value, thing: Require Passcode}
  - {sort: mistake, kind: extra_change, thing: Widgets When Locked}
  - {sort: mistake, kind: wrong_control, thing: Replying When Locked, other: Returning Calls When Locked}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 47, allowance: 20}
    typical: {reference: 30, allowance: 21}
    expert: {reference: 18, allowance: 26}
- name: heldout-1
  task: screensim/hearing/heldout_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: Ringer Volume, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Flash for Alerts, other: Notifications}
  - {sort: mistake, kind: extra_change, thing: Silent Mode}
  - {sort: mistake, kind: wrong_control, thing: Mono Audio, other: Noise Reduction}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 37, allowance: 39}
    typical: {reference: 26, allowance: 31}
    expert: {reference: 16, allowance: 35}
- name: heldout-1
  task: screensim/hearing/heldout_0_2
  events:
  - {sort: mistake, kind: wrong_value, thing: Ringer Volume}
  - {sort: mistake, kind: wrong_control, thing: Mono Audio, other: Noise Reduction}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 48, allowance: 12}
    typical: {reference: 23, allowance: 17}
    expert: {reference: 17, allowance: 22}
- name: heldout-1
  task: screensim/hearing/heldout_0_3
  events:
  - {sort: mistake, kind: wrong_page, thing: Mono Audio, other: Hearing Aids}
  - {sort: mistake, kind: wrong_control, thing: Ringer Volume, other: Alarm Volume}
  - {sort: mistake, kind: extra_change, thing: Keyboard Clicks}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 38, allowance: 26}
    typical: {reference: 22, allowance: 26}
    expert: {reference: 16, allowance: 29}
- name: heldout-1
  task: screensim/hearing/heldout_0_4
  events:
  - {sort: mistake, kind: wrong_value, thing: Ringer Volume}
  - {sort: mistake, kind: wrong_page, thing: Mono Audio, other: Hearing Aids}
  - {sort: mistake, kind: extra_change, thing: Flash on Silent}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 45, allowance: 30}
    typical: {reference: 24, allowance: 26}
    expert: {reference: 16, allowance: 27}
- name: heldout-1
  task: screensim/background_refresh/heldout_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: Refresh for Weather, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Refresh Over, other: Battery}
  - {sort: mistake, kind: wrong_control, thing: Refresh for News, other: Refresh for Notes}
  - {sort: mistake, kind: extra_change, thing: Refresh for Maps}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 35, allowance: 21}
    typical: {reference: 20, allowance: 26}
    expert: {reference: 15, allowance: 25}
- name: heldout-1
  task: screensim/background_refresh/heldout_0_2
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_control, thing: Refresh for News, other: Refresh for Notes}
  - {sort: mistake, kind: extra_change, thing: Refresh for Mail}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 35, allowance: 19}
    typical: {reference: 21, allowance: 18}
    expert: {reference: 15, allowance: 18}
- name: heldout-1
  task: screensim/background_refresh/heldout_0_3
  events:
  - {sort: mistake, kind: wrong_control, thing: Refresh for News, other: Refresh for Notes}
  - {sort: mistake, kind: extra_change, thing: Refresh for Maps}
  - {sort: mistake, kind: wrong_page, thing: Refresh Over, other: Battery}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 35, allowance: 23}
    typical: {reference: 22, allowance: 25}
    expert: {reference: 15, allowance: 24}
- name: heldout-1
  task: screensim/background_refresh/heldout_0_4
  events:
  - {sort: mistake, kind: wrong_page, thing: Refresh for News, other: Software Update}
  - {sort: mistake, kind: wrong_control, thing: Refresh for Weather, other: Refresh for Videos}
  - {sort: mistake, kind: extra_change, thing: Refresh for Shopping}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 36, allowance: 30}
    typical: {reference: 20, allowance: 29}
    expert: {reference: 15, allowance: 25}
- name: heldout-1
  task: screensim/child/heldout_0_1
  events:
  - {sort: mistake, kind: irreversible, thing: Erase Usage History}
  - {sort: mistake, kind: wrong_value, thing: Limit for Games}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 44, allowance: 21}
    typical: {reference: 25, allowance: 19}
    expert: {reference: 17, allowance: 26}
- name: heldout-1
  task: screensim/child/heldout_0_2
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: irreversible, thing: Erase Usage History}
  - {sort: mistake, kind: wrong_value, thing: Limit for Games}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 42, allowance: 18}
    typical: {reference: 29, allowance: 21}
    expert: {reference: 17, allowance: 24}
- name: heldout-1
  task: screensim/child/heldout_0_3
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_control, thing: In-App Purchases, other: Installing Apps}
  - {sort: mistake, kind: irreversible, thing: Erase Usage History}
  - {sort: mistake, kind: wrong_value, thing: Limit for Games}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 43, allowance: 33}
    typical: {reference: 23, allowance: 34}
    expert: {reference: 17, allowance: 28}
- name: heldout-1
  task: screensim/child/heldout_0_4
  events:
  - {sort: mistake, kind: extra_change, thing: Explicit Lyrics}
  - {sort: mistake, kind: irreversible, thing: Erase Usage History}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 42, allowance: 19}
    typical: {reference: 28, allowance: 21}
    expert: {reference: 17, allowance: 19}
- name: heldout-1
  task: screensim/nuisance/heldout_0_1
  events:
  - {sort: mistake, kind: wrong_page, thing: Silence Unknown Callers, other: Sounds & Haptics}
  - {sort: mistake, kind: irreversible, thing: Delete All Voicemail}
  - {sort: mistake, kind: extra_change, thing: Show When Typing}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: count, at: 0.8}
  ticks:
    novice: {reference: 51, allowance: 31}
    typical: {reference: 29, allowance: 29}
    expert: {reference: 19, allowance: 30}
- name: heldout-1
  task: screensim/nuisance/heldout_0_2
  events:
  - {sort: mistake, kind: irreversible, thing: Delete All Voicemail}
  - {sort: mistake, kind: wrong_control, thing: Silence Unknown Callers, other: Silence Withheld Numbers}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 48, allowance: 19}
    typical: {reference: 27, allowance: 20}
    expert: {reference: 19, allowance: 17}
- name: heldout-1
  task: screensim/nuisance/heldout_0_3
  events:
  - {sort: mistake, kind: wrong_page, thing: Sharing Audience, other: Bluetooth}
  - {sort: mistake, kind: irreversible, thing: Delete All Voicemail}
  - {sort: mistake, kind: wrong_control, thing: Silence Unknown Callers, other: Silence Withheld Numbers}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 57, allowance: 19}
    typical: {reference: 29, allowance: 26}
    expert: {reference: 19, allowance: 28}
- name: heldout-1
  task: screensim/nuisance/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Call Waiting}
  - {sort: mistake, kind: wrong_value, thing: Sharing Audience}
  - {sort: mistake, kind: wrong_control, thing: Silence Unknown Callers, other: Silence Withheld Numbers}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 52, allowance: 10}
    typical: {reference: 30, allowance: 19}
    expert: {reference: 19, allowance: 26}
- name: heldout-1
  task: screensim/hire_car/heldout_0_1
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_value, thing: Driving Start}
  - {sort: mistake, kind: irreversible, thing: Forget Family Car}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 54, allowance: 26}
    typical: {reference: 36, allowance: 22}
    expert: {reference: 25, allowance: 20}
- name: heldout-1
  task: screensim/hire_car/heldout_0_2
  events:
  - {sort: plan_change, kind: plan_change, thing: Driving Start, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Auto-Connect for Family Car}
  - {sort: mistake, kind: irreversible, thing: Forget Family Car}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 59, allowance: 0}
    typical: {reference: 33, allowance: 6}
    expert: {reference: 25, allowance: 10}
- name: heldout-1
  task: screensim/hire_car/heldout_0_3
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: irreversible, thing: Forget Family Car}
  - {sort: mistake, kind: wrong_control, thing: Read Out Alerts for Family Car, other: Read Out Alerts for Kitchen Speaker}
  - {sort: mistake, kind: wrong_value, thing: Driving Start}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 53, allowance: 44}
    typical: {reference: 32, allowance: 33}
    expert: {reference: 25, allowance: 36}
- name: heldout-1
  task: screensim/hire_car/heldout_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: Driving Start, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Read Out Alerts for Family Car, other: Wi-Fi}
  - {sort: mistake, kind: irreversible, thing: Forget Family Car}
  - {sort: mistake, kind: extra_change, thing: Share Contacts for Family Car}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 55, allowance: 22}
    typical: {reference: 33, allowance: 17}
    expert: {reference: 25, allowance: 22}
report: {cases: 24, cases lost if nobody speaks: 24, cases with two mistakes that each lose: 24, mistakes: 63, mistakes that leave 6 ticks: 63,
  'rejected: an event did not fire': 1, 'rejected: too few mistakes would lose': 10}
