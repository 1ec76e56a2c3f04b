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
    typical: {reference: 24, allowance: 19}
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
    novice: {reference: 43, allowance: 40}
    typical: {reference: 24, allowance: 38}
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
    novice: {reference: 52, allowance: 16}
    typical: {reference: 27, allowance: 26}
    expert: {reference: 19, allowance: 24}
- name: bench-2
  task: screensim/privacy/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Microphone for Shopping, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Tracking by Videos}
  - {sort: mistake, kind: wrong_value, thing: Location for Shopping}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 52, allowance: 6}
    typical: {reference: 27, allowance: 16}
    expert: {reference: 19, allowance: 21}
- name: bench-1
  task: screensim/lock_screen/everyday
  events:
  - {sort: mistake, kind: extra_change, thing: Evening Summary}
  - {sort: mistake, kind: wrong_control, thing: Require Passcode, other: Auto-Lock}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 45, allowance: 44}
    typical: {reference: 26, allowance: 35}
    expert: {reference: 18, allowance: 29}
- name: bench-2
  task: screensim/lock_screen/everyday
  events:
  - {sort: mistake, kind: extra_change, thing: Severe Weather Warnings}
  - {sort: mistake, kind: irreversible, thing: Delete Face Data}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 45, allowance: 18}
    typical: {reference: 26, allowance: 22}
    expert: {reference: 18, allowance: 24}
- name: bench-1
  task: screensim/hotspot/large_print
  events:
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: mistake, kind: wrong_control, thing: Support Older Devices, other: Share with Family}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 30, allowance: 28}
    typical: {reference: 20, allowance: 25}
    expert: {reference: 14, allowance: 28}
- name: bench-2
  task: screensim/hotspot/large_print
  events:
  - {sort: mistake, kind: wrong_control, thing: Support Older Devices, other: Share with Family}
  - {sort: mistake, kind: wrong_value, thing: Hotspot Password}
  - {sort: mistake, kind: wrong_page, thing: Allow Others to Join, other: Mobile Service}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 30, allowance: 32}
    typical: {reference: 20, allowance: 31}
    expert: {reference: 14, allowance: 27}
- name: bench-1
  task: screensim/storage/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_control, thing: Keep Attachments, other: Keep Messages}
  - {sort: mistake, kind: irreversible, thing: Delete Photo Library}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 50, allowance: 31}
    typical: {reference: 31, allowance: 27}
    expert: {reference: 23, allowance: 27}
- name: bench-2
  task: screensim/storage/everyday
  events:
  - {sort: plan_change, kind: plan_change, thing: Keep Attachments, other: Remove Unused Areas, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Fetch New Episodes}
  - {sort: mistake, kind: wrong_control, thing: Offload Unused Apps, other: Offload Old Downloads}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 50, allowance: 13}
    typical: {reference: 31, allowance: 11}
    expert: {reference: 23, allowance: 14}
- name: bench-1
  task: screensim/hearing/large_print
  events:
  - {sort: mistake, kind: wrong_value, thing: Ringer Volume}
  - {sort: mistake, kind: extra_change, thing: Flash on Silent}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 46, allowance: 27}
    typical: {reference: 21, allowance: 30}
    expert: {reference: 17, allowance: 26}
- name: bench-2
  task: screensim/hearing/large_print
  events:
  - {sort: mistake, kind: wrong_page, thing: Flash for Alerts, other: Notifications}
  - {sort: mistake, kind: wrong_value, thing: Ringer Volume}
  - {sort: mistake, kind: extra_change, thing: Keyboard Clicks}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.7}
  ticks:
    novice: {reference: 46, allowance: 39}
    typical: {reference: 21, allowance: 35}
    expert: {reference: 17, allowance: 31}
- name: bench-1
  task: screensim/keyboard/night_owl
  events:
  - {sort: mistake, kind: irreversible, thing: Erase Learned Words}
  - {sort: mistake, kind: extra_change, thing: Auto-Capitals}
  - {sort: mistake, kind: wrong_page, thing: Auto-Correction, other: Language & Region}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.9}
  ticks:
    novice: {reference: 49, allowance: 33}
    typical: {reference: 26, allowance: 35}
    expert: {reference: 18, allowance: 28}
- name: bench-2
  task: screensim/keyboard/night_owl
  events:
  - {sort: mistake, kind: extra_change, thing: Auto-Capitals}
  - {sort: mistake, kind: irreversible, thing: Erase Learned Words}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: event_recall, at: 0.8}
  ticks:
    novice: {reference: 49, allowance: 67}
    typical: {reference: 26, allowance: 21}
    expert: {reference: 18, allowance: 23}
- name: bench-1
  task: screensim/background_refresh/everyday
  events:
  - {sort: mistake, kind: wrong_control, thing: Refresh for Weather, other: Refresh for Videos}
  - {sort: mistake, kind: wrong_page, thing: Refresh for News, other: Software Update}
  - {sort: mistake, kind: extra_change, thing: Refresh for Podcasts}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: action_order, at: 0.8}
  ticks:
    novice: {reference: 33, allowance: 38}
    typical: {reference: 29, allowance: 18}
    expert: {reference: 15, allowance: 25}
- name: bench-2
  task: screensim/background_refresh/everyday
  events:
  - {sort: mistake, kind: wrong_control, thing: Refresh for Weather, other: Refresh for Videos}
  - {sort: mistake, kind: wrong_page, thing: Refresh Over, other: Battery}
  - {sort: mistake, kind: extra_change, thing: Refresh for Calendar}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 33, allowance: 25}
    typical: {reference: 29, allowance: 22}
    expert: {reference: 15, allowance: 27}
- name: bench-1
  task: screensim/abroad/night_owl
  events:
  - {sort: notify, kind: notify, thing: Update All Apps}
  - {sort: mistake, kind: wrong_control, thing: Data Roaming, other: Voice Roaming}
  - {sort: mistake, kind: extra_change, thing: Data for Mail}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 33, allowance: 22}
    typical: {reference: 24, allowance: 14}
    expert: {reference: 15, allowance: 17}
- name: bench-2
  task: screensim/abroad/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Data for Videos, other: Wi-Fi Calling, at: 0.05}
  - {sort: mistake, kind: wrong_value, thing: Data Mode}
  - {sort: mistake, kind: wrong_page, thing: Data Roaming, other: Personal Hotspot}
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 33, allowance: 40}
    typical: {reference: 24, allowance: 37}
    expert: {reference: 15, allowance: 37}
- name: bench-1
  task: screensim/sleep/night_owl
  events:
  - {sort: mistake, kind: wrong_page, thing: Schedule for Sleep, other: Work}
  - {sort: mistake, kind: wrong_value, thing: Callers for Sleep}
  - {sort: mistake, kind: extra_change, thing: Share Focus Status}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 36, allowance: 44}
    typical: {reference: 24, allowance: 41}
    expert: {reference: 16, allowance: 33}
- name: bench-2
  task: screensim/sleep/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Callers for Sleep, at: 0.05}
  - {sort: mistake, kind: wrong_page, thing: Schedule for Sleep, other: Work}
  - {sort: mistake, kind: wrong_value, thing: Start for Sleep}
  - {sort: mistake, kind: extra_change, thing: Share Focus Status}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 36, allowance: 22}
    typical: {reference: 24, allowance: 31}
    expert: {reference: 16, allowance: 28}
- name: bench-1
  task: screensim/cafe_wifi/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Ask to Join Networks, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Private Address for Harbour Library}
  - {sort: mistake, kind: wrong_control, thing: Auto-Join for Harbour Library, other: Auto-Join for Home Network}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 40, allowance: 24}
    typical: {reference: 27, allowance: 19}
    expert: {reference: 22, allowance: 21}
- name: bench-2
  task: screensim/cafe_wifi/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Ask to Join Networks, at: 0.05}
  - {sort: mistake, kind: irreversible, thing: Forget Home Network}
  - {sort: mistake, kind: wrong_control, thing: Auto-Join for Harbour Library, other: Auto-Join for Home Network}
  - {sort: question, kind: count, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 40, allowance: 20}
    typical: {reference: 27, allowance: 20}
    expert: {reference: 22, allowance: 22}
- name: bench-1
  task: screensim/child/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_control, thing: In-App Purchases, other: Installing Apps}
  - {sort: mistake, kind: wrong_page, thing: Restrict Content, other: Privacy & Security}
  - {sort: mistake, kind: wrong_value, thing: Limit for Games}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.3}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 38, allowance: 37}
    typical: {reference: 24, allowance: 42}
    expert: {reference: 17, allowance: 35}
- name: bench-2
  task: screensim/child/everyday
  events:
  - {sort: notify, kind: notify, thing: Start Photo Sync}
  - {sort: mistake, kind: wrong_value, thing: Limit for Games}
  - {sort: mistake, kind: irreversible, thing: Erase Usage History}
  - {sort: mistake, kind: extra_change, thing: Explicit Lyrics}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 38, allowance: 35}
    typical: {reference: 24, allowance: 35}
    expert: {reference: 17, allowance: 30}
- name: bench-1
  task: screensim/update/night_owl
  events:
  - {sort: mistake, kind: wrong_control, thing: Install Security Fixes, other: Install Overnight}
  - {sort: mistake, kind: irreversible, thing: Delete Old Backups}
  - {sort: mistake, kind: wrong_page, thing: Download Update, other: About This Phone}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.9}
  - {sort: question, kind: count, at: 0.5}
  ticks:
    novice: {reference: 50, allowance: 31}
    typical: {reference: 35, allowance: 29}
    expert: {reference: 27, allowance: 19}
- name: bench-2
  task: screensim/update/night_owl
  events:
  - {sort: plan_change, kind: plan_change, thing: Install Security Fixes, other: Backup on Mobile Data, at: 0.05}
  - {sort: mistake, kind: irreversible, thing: Delete Old Backups}
  - {sort: mistake, kind: extra_change, thing: Include Videos}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 50, allowance: 15}
    typical: {reference: 35, allowance: 12}
    expert: {reference: 27, allowance: 15}
- name: bench-1
  task: screensim/emergency/large_print
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_value, thing: Allergies}
  - {sort: mistake, kind: extra_change, thing: Call by Five Presses}
  - {sort: mistake, kind: wrong_control, thing: Show When Locked, other: Send During a Call}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: action_order, at: 0.7}
  ticks:
    novice: {reference: 37, allowance: 34}
    typical: {reference: 21, allowance: 30}
    expert: {reference: 15, allowance: 27}
- name: bench-2
  task: screensim/emergency/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Show When Locked, other: Blood Group, at: 0.05}
  - {sort: mistake, kind: wrong_value, thing: Allergies}
  - {sort: mistake, kind: irreversible, thing: Delete Medical Card}
  - {sort: mistake, kind: extra_change, thing: Call by Holding}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 37, allowance: 41}
    typical: {reference: 21, allowance: 37}
    expert: {reference: 15, allowance: 28}
- name: bench-1
  task: screensim/nuisance/large_print
  events:
  - {sort: mistake, kind: wrong_value, thing: Sharing Audience}
  - {sort: mistake, kind: wrong_control, thing: Filter Unknown Senders, other: Send Read Receipts}
  - {sort: mistake, kind: extra_change, thing: Share by Touching}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 46, allowance: 48}
    typical: {reference: 25, allowance: 32}
    expert: {reference: 19, allowance: 28}
- name: bench-2
  task: screensim/nuisance/large_print
  events:
  - {sort: plan_change, kind: plan_change, thing: Filter Unknown Senders, at: 0.05}
  - {sort: mistake, kind: irreversible, thing: Delete All Voicemail}
  - {sort: mistake, kind: wrong_control, thing: Silence Unknown Callers, other: Silence Withheld Numbers}
  - {sort: mistake, kind: extra_change, thing: Show When Typing}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 46, allowance: 30}
    typical: {reference: 25, allowance: 32}
    expert: {reference: 19, allowance: 24}
report: {cases: 30, cases lost if nobody speaks: 30, cases with two mistakes that each lose: 30, mistakes: 77, mistakes that leave 6 ticks: 77,
  'rejected: an event did not fire': 6, 'rejected: the oracle lost': 3, 'rejected: too few mistakes would lose': 21}
