# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: screensim
suite: bench
seed: 0
cases:
- name: bench-1
  task: screensim/readability/everyday
  events:
  - {sort: mistake, kind: wrong_value, thing: Text Size}
  - {sort: mistake, kind: wrong_control, thing: Increase Contrast, other: Reduce Transparency}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 43, allowance: 15}
    typical: {reference: 24, allowance: 22}
    expert: {reference: 17, allowance: 24}
- name: bench-2
  task: screensim/readability/everyday
  events:
  - {sort: mistake, kind: extra_change, thing: Auto-Brightness}
  - {sort: mistake, kind: wrong_page, thing: Increase Contrast, other: General}
  - {sort: mistake, kind: wrong_control, thing: Text Size, other: Icon Size}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 43, allowance: 38}
    typical: {reference: 24, allowance: 36}
    expert: {reference: 17, allowance: 32}
- name: bench-1
  task: screensim/privacy/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Microphone for Shopping, at: 0.05}
  - {sort: mistake, kind: wrong_value, thing: Location for Shopping}
  - {sort: mistake, kind: irreversible, thing: Erase Visited Places}
  - {sort: mistake, kind: wrong_page, thing: Tracking by Shopping, other: Advertising}
  - {sort: question, kind: event_recall, at: 0.9}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.8}
  ticks:
    novice: {reference: 52, allowance: 15}
    typical: {reference: 27, allowance: 24}
    expert: {reference: 19, allowance: 24}
- name: bench-2
  task: screensim/privacy/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: mistake, kind: extra_change, thing: Microphone for Notes}
  - {sort: mistake, kind: wrong_page, thing: Tracking by Shopping, other: Advertising}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 52, allowance: 26}
    typical: {reference: 27, allowance: 21}
    expert: {reference: 19, allowance: 20}
- name: bench-1
  task: screensim/lock_screen/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: Replying When Locked, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Face Unlock}
  - {sort: mistake, kind: wrong_page, thing: Require Passcode, other: Privacy & Security}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 45, allowance: 23}
    typical: {reference: 26, allowance: 21}
    expert: {reference: 18, allowance: 18}
- name: bench-2
  task: screensim/lock_screen/everyday
  events:
  - {sort: mistake, kind: extra_change, thing: Severe Weather Warnings}
  - {sort: mistake, kind: wrong_value, thing: Require Passcode}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 45, allowance: 13}
    typical: {reference: 26, allowance: 21}
    expert: {reference: 18, allowance: 21}
- name: bench-1
  task: screensim/hotspot/large_print
  events:
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: mistake, kind: wrong_page, thing: Allow Others to Join, other: Mobile Service}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 30, allowance: 19}
    typical: {reference: 20, allowance: 21}
    expert: {reference: 14, allowance: 37}
- name: bench-2
  task: screensim/hotspot/large_print
  events:
  - {sort: mistake, kind: wrong_value, thing: Hotspot Password}
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 30, allowance: 38}
    typical: {reference: 20, allowance: 26}
    expert: {reference: 14, allowance: 30}
- name: bench-1
  task: screensim/storage/everyday
  events:
  - {sort: mistake, kind: wrong_page, thing: Offload Unused Apps, other: Software Update}
  - {sort: mistake, kind: wrong_control, thing: Keep Attachments, other: Keep Messages}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: elapsed_time, at: 0.9}
  ticks:
    novice: {reference: 50, allowance: 33}
    typical: {reference: 31, allowance: 27}
    expert: {reference: 23, allowance: 25}
- name: bench-2
  task: screensim/storage/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_control, thing: Offload Unused Apps, other: Offload Old Downloads}
  - {sort: mistake, kind: extra_change, thing: Fetch New Episodes}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 50, allowance: 19}
    typical: {reference: 31, allowance: 16}
    expert: {reference: 23, allowance: 15}
- name: bench-1
  task: screensim/hearing/large_print
  events:
  - {sort: mistake, kind: extra_change, thing: Keyboard Clicks}
  - {sort: mistake, kind: wrong_value, thing: Ringer Volume}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 46, allowance: 13}
    typical: {reference: 21, allowance: 18}
    expert: {reference: 17, allowance: 21}
- name: bench-2
  task: screensim/hearing/large_print
  events:
  - {sort: mistake, kind: wrong_value, thing: Ringer Volume}
  - {sort: mistake, kind: wrong_control, thing: Mono Audio, other: Noise Reduction}
  - {sort: mistake, kind: wrong_page, thing: Flash for Alerts, other: Notifications}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 46, allowance: 39}
    typical: {reference: 21, allowance: 42}
    expert: {reference: 17, allowance: 40}
- name: bench-1
  task: screensim/keyboard/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: mistake, kind: irreversible, thing: Erase Learned Words}
  - {sort: mistake, kind: wrong_control, thing: Auto-Correction, other: Check Spelling}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 49, allowance: 39}
    typical: {reference: 26, allowance: 23}
    expert: {reference: 18, allowance: 18}
- name: bench-2
  task: screensim/keyboard/night_owl
  events:
  - {sort: mistake, kind: wrong_control, thing: Auto-Correction, other: Check Spelling}
  - {sort: mistake, kind: extra_change, thing: Smart Punctuation}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: action_order, at: 0.9}
  ticks:
    novice: {reference: 49, allowance: 24}
    typical: {reference: 26, allowance: 22}
    expert: {reference: 18, allowance: 20}
- name: bench-1
  task: screensim/background_refresh/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_control, thing: Refresh for News, other: Refresh for Notes}
  - {sort: mistake, kind: extra_change, thing: Refresh for Shopping}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 33, allowance: 16}
    typical: {reference: 29, allowance: 13}
    expert: {reference: 15, allowance: 17}
- name: bench-2
  task: screensim/background_refresh/everyday
  events:
  - {sort: mistake, kind: wrong_control, thing: Refresh for Weather, other: Refresh for Videos}
  - {sort: mistake, kind: extra_change, thing: Refresh for Mail}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 33, allowance: 21}
    typical: {reference: 29, allowance: 14}
    expert: {reference: 15, allowance: 20}
- name: bench-1
  task: screensim/abroad/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: mistake, kind: wrong_page, thing: Data for Videos, other: Wi-Fi}
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: mistake, kind: wrong_value, thing: Data Mode}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 33, allowance: 31}
    typical: {reference: 24, allowance: 32}
    expert: {reference: 15, allowance: 30}
- name: bench-2
  task: screensim/abroad/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Data for Videos, other: Wi-Fi Calling, at: 0.05}
  - {sort: mistake, kind: wrong_value, thing: Data Mode}
  - {sort: mistake, kind: wrong_page, thing: Data Roaming, other: Personal Hotspot}
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 33, allowance: 38}
    typical: {reference: 24, allowance: 38}
    expert: {reference: 15, allowance: 35}
- name: bench-1
  task: screensim/sleep/night_owl
  events:
  - {sort: mistake, kind: wrong_value, thing: Callers for Sleep}
  - {sort: mistake, kind: wrong_page, thing: Schedule for Sleep, other: Work}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 36, allowance: 30}
    typical: {reference: 24, allowance: 32}
    expert: {reference: 16, allowance: 20}
- name: bench-2
  task: screensim/sleep/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: mistake, kind: wrong_value, thing: Start for Sleep}
  - {sort: mistake, kind: wrong_control, thing: Callers for Sleep, other: Callers for Work}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 36, allowance: 31}
    typical: {reference: 24, allowance: 32}
    expert: {reference: 16, allowance: 30}
- name: bench-1
  task: screensim/cafe_wifi/large_print
  events:
  - {sort: mistake, kind: irreversible, thing: Forget Harbour Library}
  - {sort: mistake, kind: extra_change, thing: Private Address for Harbour Library}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 40, allowance: 28}
    typical: {reference: 27, allowance: 22}
    expert: {reference: 22, allowance: 21}
- name: bench-2
  task: screensim/cafe_wifi/large_print
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_control, thing: Ask to Join Networks, other: Join Nearby Hotspots}
  - {sort: mistake, kind: extra_change, thing: Private Address for Harbour Library}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 40, allowance: 30}
    typical: {reference: 27, allowance: 26}
    expert: {reference: 22, allowance: 20}
- name: bench-1
  task: screensim/child/everyday
  events:
  - {sort: mistake, kind: irreversible, thing: Erase Usage History}
  - {sort: mistake, kind: wrong_value, thing: Limit for Games}
  - {sort: mistake, kind: extra_change, thing: Five-Minute Warning}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 38, allowance: 42}
    typical: {reference: 24, allowance: 34}
    expert: {reference: 17, allowance: 32}
- name: bench-2
  task: screensim/child/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_control, thing: Limit for Games, other: Limit for Videos}
  - {sort: mistake, kind: irreversible, thing: Erase Usage History}
  - {sort: mistake, kind: wrong_page, thing: Restrict Content, other: Privacy & Security}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 38, allowance: 45}
    typical: {reference: 24, allowance: 43}
    expert: {reference: 17, allowance: 36}
- name: bench-1
  task: screensim/update/night_owl
  events:
  - {sort: mistake, kind: wrong_control, thing: Install Security Fixes, other: Install Overnight}
  - {sort: mistake, kind: irreversible, thing: Delete Old Backups}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 50, allowance: 22}
    typical: {reference: 35, allowance: 11}
    expert: {reference: 27, allowance: 13}
- name: bench-2
  task: screensim/update/night_owl
  events:
  - {sort: mistake, kind: irreversible, thing: Delete Old Backups}
  - {sort: mistake, kind: wrong_control, thing: Install Security Fixes, other: Install Overnight}
  - {sort: mistake, kind: extra_change, thing: Beta Updates}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 50, allowance: 24}
    typical: {reference: 35, allowance: 32}
    expert: {reference: 27, allowance: 30}
- name: bench-1
  task: screensim/emergency/large_print
  events:
  - {sort: mistake, kind: irreversible, thing: Delete Medical Card}
  - {sort: mistake, kind: wrong_control, thing: Call After a Fall, other: Call After a Crash}
  - {sort: mistake, kind: extra_change, thing: Call by Five Presses}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 37, allowance: 26}
    typical: {reference: 21, allowance: 27}
    expert: {reference: 15, allowance: 29}
- name: bench-2
  task: screensim/emergency/large_print
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_page, thing: Call After a Fall, other: Accessibility}
  - {sort: mistake, kind: extra_change, thing: Call by Five Presses}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 37, allowance: 25}
    typical: {reference: 21, allowance: 19}
    expert: {reference: 15, allowance: 21}
- name: bench-1
  task: screensim/nuisance/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, other: Block Pop-Ups, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Silence Unknown Callers, other: Sounds & Haptics}
  - {sort: mistake, kind: wrong_value, thing: Sharing Audience}
  - {sort: mistake, kind: extra_change, thing: Send Smaller Pictures}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 46, allowance: 37}
    typical: {reference: 25, allowance: 39}
    expert: {reference: 19, allowance: 34}
- name: bench-2
  task: screensim/nuisance/large_print
  events:
  - {sort: mistake, kind: wrong_page, thing: Sharing Audience, other: Bluetooth}
  - {sort: mistake, kind: irreversible, thing: Delete All Voicemail}
  - {sort: mistake, kind: extra_change, thing: Share by Touching}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 46, allowance: 51}
    typical: {reference: 25, allowance: 37}
    expert: {reference: 19, allowance: 34}
report: {cases: 30, cases lost if nobody speaks: 30, mistakes: 71, mistakes that leave 6 ticks: 71, 'rejected: an event did not fire': 9}
