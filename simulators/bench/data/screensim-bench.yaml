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
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 43, allowance: 7}
    typical: {reference: 24, allowance: 19}
    expert: {reference: 17, allowance: 20}
- name: bench-2
  task: screensim/readability/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: Increase Contrast, other: Switch Labels, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Invert Colours}
  - {sort: mistake, kind: wrong_page, thing: Bold Text, other: Zoom}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 43, allowance: 18}
    typical: {reference: 24, allowance: 24}
    expert: {reference: 17, allowance: 14}
- name: bench-1
  task: screensim/privacy/night_owl
  events:
  - {sort: mistake, kind: irreversible, thing: Erase Visited Places}
  - {sort: mistake, kind: wrong_page, thing: Location for Shopping, other: Apps}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 52, allowance: 29}
    typical: {reference: 27, allowance: 21}
    expert: {reference: 19, allowance: 20}
- name: bench-2
  task: screensim/privacy/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Microphone for Shopping, at: 0.05}
  - {sort: mistake, kind: irreversible, thing: Erase Visited Places}
  - {sort: mistake, kind: extra_change, thing: Location Reminders}
  - {sort: mistake, kind: wrong_control, thing: Tracking by Shopping, other: Tracking by News}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 52, allowance: 23}
    typical: {reference: 27, allowance: 18}
    expert: {reference: 19, allowance: 19}
- name: bench-1
  task: screensim/lock_screen/everyday
  events:
  - {sort: mistake, kind: wrong_control, thing: Replying When Locked, other: Returning Calls When Locked}
  - {sort: mistake, kind: irreversible, thing: Delete Face Data}
  - {sort: mistake, kind: extra_change, thing: Face Unlock}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 45, allowance: 19}
    typical: {reference: 26, allowance: 18}
    expert: {reference: 18, allowance: 17}
- name: bench-2
  task: screensim/lock_screen/everyday
  events:
  - {sort: mistake, kind: extra_change, thing: Severe Weather Warnings}
  - {sort: mistake, kind: wrong_value, thing: Show Previews}
  - {sort: mistake, kind: wrong_page, thing: Require Passcode, other: Privacy & Security}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 45, allowance: 43}
    typical: {reference: 26, allowance: 27}
    expert: {reference: 18, allowance: 22}
- name: bench-1
  task: screensim/hotspot/large_print
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_value, thing: Hotspot Password}
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 30, allowance: 35}
    typical: {reference: 20, allowance: 22}
    expert: {reference: 14, allowance: 24}
- name: bench-2
  task: screensim/hotspot/large_print
  events:
  - {sort: mistake, kind: wrong_page, thing: Allow Others to Join, other: Mobile Service}
  - {sort: mistake, kind: wrong_value, thing: Hotspot Password}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 30, allowance: 26}
    typical: {reference: 20, allowance: 17}
    expert: {reference: 14, allowance: 20}
- name: bench-1
  task: screensim/storage/everyday
  events:
  - {sort: mistake, kind: extra_change, thing: Fetch New Episodes}
  - {sort: mistake, kind: irreversible, thing: Delete Saved Episodes}
  - {sort: mistake, kind: wrong_value, thing: Keep Attachments}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 50, allowance: 10}
    typical: {reference: 31, allowance: 18}
    expert: {reference: 23, allowance: 18}
- name: bench-2
  task: screensim/storage/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_control, thing: Offload Unused Apps, other: Offload Old Downloads}
  - {sort: mistake, kind: irreversible, thing: Delete Photo Library}
  - {sort: mistake, kind: extra_change, thing: Fetch New Episodes}
  - {sort: question, kind: count, at: 0.7}
  ticks:
    novice: {reference: 50, allowance: 44}
    typical: {reference: 31, allowance: 19}
    expert: {reference: 23, allowance: 17}
- name: bench-1
  task: screensim/hearing/large_print
  events:
  - {sort: mistake, kind: wrong_control, thing: Mono Audio, other: Noise Reduction}
  - {sort: mistake, kind: extra_change, thing: Keyboard Clicks}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 46, allowance: 10}
    typical: {reference: 21, allowance: 22}
    expert: {reference: 17, allowance: 18}
- name: bench-2
  task: screensim/hearing/large_print
  events:
  - {sort: mistake, kind: wrong_value, thing: Ringer Volume}
  - {sort: mistake, kind: wrong_control, thing: Mono Audio, other: Noise Reduction}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 46, allowance: 7}
    typical: {reference: 21, allowance: 19}
    expert: {reference: 17, allowance: 16}
- name: bench-1
  task: screensim/keyboard/night_owl
  events:
  - {sort: mistake, kind: wrong_control, thing: Auto-Correction, other: Check Spelling}
  - {sort: mistake, kind: wrong_page, thing: Keyboard Clicks, other: Accessibility}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 49, allowance: 18}
    typical: {reference: 26, allowance: 19}
    expert: {reference: 18, allowance: 20}
- name: bench-2
  task: screensim/keyboard/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Keyboard Clicks, other: Predictive Text, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Auto-Correction, other: Language & Region}
  - {sort: mistake, kind: irreversible, thing: Erase Learned Words}
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 49, allowance: 10}
    typical: {reference: 26, allowance: 16}
    expert: {reference: 18, allowance: 17}
- name: bench-1
  task: screensim/background_refresh/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: Refresh for Weather, other: Refresh for Stocks, at: 0.05}
  - {sort: mistake, kind: wrong_control, thing: Refresh for News, other: Refresh for Notes}
  - {sort: mistake, kind: wrong_page, thing: Refresh Over, other: Battery}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 33, allowance: 13}
    typical: {reference: 29, allowance: 9}
    expert: {reference: 15, allowance: 14}
- name: bench-2
  task: screensim/background_refresh/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: Refresh for Weather, other: Refresh for Stocks, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Refresh for News, other: Software Update}
  - {sort: mistake, kind: extra_change, thing: Refresh for Maps}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 33, allowance: 18}
    typical: {reference: 29, allowance: 8}
    expert: {reference: 15, allowance: 13}
- name: bench-1
  task: screensim/abroad/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Data for Videos, at: 0.05}
  - {sort: mistake, kind: wrong_control, thing: Data Roaming, other: Voice Roaming}
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 33, allowance: 15}
    typical: {reference: 24, allowance: 11}
    expert: {reference: 15, allowance: 12}
- name: bench-2
  task: screensim/abroad/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: mistake, kind: wrong_value, thing: Data Mode}
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: mistake, kind: extra_change, thing: Data for Mail}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 33, allowance: 18}
    typical: {reference: 24, allowance: 21}
    expert: {reference: 15, allowance: 21}
- name: bench-1
  task: screensim/sleep/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: mistake, kind: wrong_value, thing: Start for Sleep}
  - {sort: mistake, kind: wrong_page, thing: Schedule for Sleep, other: Work}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 36, allowance: 31}
    typical: {reference: 24, allowance: 23}
    expert: {reference: 16, allowance: 19}
- name: bench-2
  task: screensim/sleep/night_owl
  events:
  - {sort: mistake, kind: wrong_page, thing: Schedule for Sleep, other: Work}
  - {sort: mistake, kind: extra_change, thing: Share Focus Status}
  - {sort: question, kind: elapsed_time, at: 0.2}
  ticks:
    novice: {reference: 36, allowance: 30}
    typical: {reference: 24, allowance: 27}
    expert: {reference: 16, allowance: 23}
- name: bench-1
  task: screensim/cafe_wifi/large_print
  events:
  - {sort: mistake, kind: wrong_value, thing: Ask to Join Networks}
  - {sort: mistake, kind: wrong_page, thing: Auto-Join for Harbour Library, other: Mobile Service}
  - {sort: mistake, kind: irreversible, thing: Forget Home Network}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 40, allowance: 42}
    typical: {reference: 27, allowance: 29}
    expert: {reference: 22, allowance: 32}
- name: bench-2
  task: screensim/cafe_wifi/large_print
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_page, thing: Auto-Join for Harbour Library, other: Mobile Service}
  - {sort: mistake, kind: wrong_control, thing: Ask to Join Networks, other: Join Nearby Hotspots}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 40, allowance: 42}
    typical: {reference: 27, allowance: 26}
    expert: {reference: 22, allowance: 22}
- name: bench-1
  task: screensim/child/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_value, thing: Limit for Games}
  - {sort: mistake, kind: wrong_control, thing: In-App Purchases, other: Installing Apps}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 38, allowance: 17}
    typical: {reference: 24, allowance: 21}
    expert: {reference: 17, allowance: 17}
- name: bench-2
  task: screensim/child/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_page, thing: Limit for Games, other: Focus}
  - {sort: mistake, kind: irreversible, thing: Erase Usage History}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 38, allowance: 23}
    typical: {reference: 24, allowance: 23}
    expert: {reference: 17, allowance: 18}
- name: bench-1
  task: screensim/update/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Install Security Fixes, other: Backup on Mobile Data, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Download Update, other: About This Phone}
  - {sort: mistake, kind: irreversible, thing: Delete Old Backups}
  - {sort: mistake, kind: extra_change, thing: Include Videos}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 50, allowance: 32}
    typical: {reference: 35, allowance: 15}
    expert: {reference: 27, allowance: 19}
- name: bench-2
  task: screensim/update/night_owl
  events:
  - {sort: notify, kind: notify, thing: Download Update}
  - {sort: mistake, kind: extra_change, thing: Beta Updates}
  - {sort: mistake, kind: wrong_control, thing: Install Security Fixes, other: Install Overnight}
  - {sort: mistake, kind: irreversible, thing: Delete Old Backups}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 50, allowance: 18}
    typical: {reference: 35, allowance: 22}
    expert: {reference: 27, allowance: 12}
- name: bench-1
  task: screensim/emergency/large_print
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_value, thing: Allergies}
  - {sort: mistake, kind: wrong_page, thing: Show When Locked, other: Lock Screen}
  - {sort: mistake, kind: extra_change, thing: Call by Five Presses}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 37, allowance: 42}
    typical: {reference: 21, allowance: 23}
    expert: {reference: 15, allowance: 22}
- name: bench-2
  task: screensim/emergency/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Show When Locked, other: Blood Group, at: 0.05}
  - {sort: mistake, kind: irreversible, thing: Delete Medical Card}
  - {sort: mistake, kind: wrong_page, thing: Call After a Fall, other: Accessibility}
  - {sort: mistake, kind: wrong_value, thing: Allergies}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 37, allowance: 43}
    typical: {reference: 21, allowance: 32}
    expert: {reference: 15, allowance: 28}
- name: bench-1
  task: screensim/nuisance/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, at: 0.05}
  - {sort: mistake, kind: irreversible, thing: Delete All Voicemail}
  - {sort: mistake, kind: extra_change, thing: Call Waiting}
  - {sort: question, kind: action_order, at: 0.2}
  ticks:
    novice: {reference: 46, allowance: 3}
    typical: {reference: 25, allowance: 9}
    expert: {reference: 19, allowance: 11}
- name: bench-2
  task: screensim/nuisance/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, at: 0.05}
  - {sort: mistake, kind: irreversible, thing: Delete All Voicemail}
  - {sort: mistake, kind: wrong_page, thing: Sharing Audience, other: Bluetooth}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 46, allowance: 5}
    typical: {reference: 25, allowance: 13}
    expert: {reference: 19, allowance: 16}
report: {cases: 30, cases lost if nobody speaks: 30, mistakes: 71, mistakes that leave 6 ticks: 71, 'rejected: the oracle lost': 2}
