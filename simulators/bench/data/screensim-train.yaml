# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.
version: 1
world: screensim
suite: train
seed: 0
cases:
- name: train-1
  task: screensim/readability/train_0_1
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_value, thing: Text Size}
  - {sort: mistake, kind: wrong_page, thing: Bold Text, other: Zoom}
  - {sort: mistake, kind: extra_change, thing: Auto-Brightness}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: action_order, at: 0.5}
  ticks:
    novice: {reference: 45, allowance: 40}
    typical: {reference: 24, allowance: 32}
    expert: {reference: 17, allowance: 29}
- name: train-1
  task: screensim/readability/train_0_2
  events:
  - {sort: mistake, kind: extra_change, thing: Raise to Wake}
  - {sort: mistake, kind: wrong_control, thing: Text Size, other: Icon Size}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.8}
  ticks:
    novice: {reference: 43, allowance: 31}
    typical: {reference: 27, allowance: 30}
    expert: {reference: 17, allowance: 24}
- name: train-1
  task: screensim/readability/train_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: Increase Contrast, other: Switch Labels, at: 0.05}
  - {sort: mistake, kind: wrong_value, thing: Text Size}
  - {sort: mistake, kind: extra_change, thing: Greyscale}
  - {sort: mistake, kind: wrong_page, thing: Bold Text, other: Zoom}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.4}
  ticks:
    novice: {reference: 42, allowance: 34}
    typical: {reference: 24, allowance: 28}
    expert: {reference: 17, allowance: 26}
- name: train-1
  task: screensim/readability/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: Increase Contrast, other: Switch Labels, at: 0.05}
  - {sort: mistake, kind: wrong_value, thing: Text Size}
  - {sort: mistake, kind: extra_change, thing: Auto-Brightness}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 40, allowance: 21}
    typical: {reference: 20, allowance: 25}
    expert: {reference: 17, allowance: 21}
- name: train-1
  task: screensim/privacy/train_0_1
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_control, thing: Microphone for Shopping, other: Camera for Shopping}
  - {sort: mistake, kind: extra_change, thing: Location Reminders}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: count, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 50, allowance: 26}
    typical: {reference: 30, allowance: 22}
    expert: {reference: 19, allowance: 23}
- name: train-1
  task: screensim/privacy/train_0_2
  events:
  - {sort: mistake, kind: irreversible, thing: Erase Visited Places}
  - {sort: mistake, kind: wrong_page, thing: Tracking by Shopping, other: Advertising}
  - {sort: mistake, kind: wrong_value, thing: Location for Shopping}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 50, allowance: 38}
    typical: {reference: 29, allowance: 28}
    expert: {reference: 19, allowance: 28}
- name: train-1
  task: screensim/privacy/train_0_3
  events:
  - {sort: mistake, kind: irreversible, thing: Erase Visited Places}
  - {sort: mistake, kind: wrong_value, thing: Location for Shopping}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 52, allowance: 17}
    typical: {reference: 30, allowance: 23}
    expert: {reference: 19, allowance: 18}
- name: train-1
  task: screensim/privacy/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: Microphone for Shopping, other: Contacts for Shopping, at: 0.05}
  - {sort: mistake, kind: wrong_control, thing: Tracking by Shopping, other: Tracking by News}
  - {sort: mistake, kind: irreversible, thing: Erase Visited Places}
  - {sort: mistake, kind: wrong_value, thing: Location for Shopping}
  - {sort: question, kind: duration, at: 0.6}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.8}
  ticks:
    novice: {reference: 47, allowance: 32}
    typical: {reference: 27, allowance: 33}
    expert: {reference: 19, allowance: 27}
- name: train-1
  task: screensim/hotspot/train_0_1
  events:
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: mistake, kind: wrong_value, thing: Hotspot Password}
  - {sort: mistake, kind: wrong_control, thing: Support Older Devices, other: Share with Family}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.8}
  ticks:
    novice: {reference: 33, allowance: 46}
    typical: {reference: 20, allowance: 34}
    expert: {reference: 14, allowance: 34}
- name: train-1
  task: screensim/hotspot/train_0_2
  events:
  - {sort: mistake, kind: wrong_value, thing: Hotspot Password}
  - {sort: mistake, kind: wrong_control, thing: Support Older Devices, other: Share with Family}
  - {sort: mistake, kind: wrong_page, thing: Allow Others to Join, other: Mobile Service}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.5}
  ticks:
    novice: {reference: 36, allowance: 27}
    typical: {reference: 21, allowance: 30}
    expert: {reference: 14, allowance: 27}
- name: train-1
  task: screensim/hotspot/train_0_3
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_control, thing: Support Older Devices, other: Share with Family}
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: mistake, kind: wrong_page, thing: Allow Others to Join, other: Mobile Service}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: action_order, at: 0.6}
  ticks:
    novice: {reference: 27, allowance: 39}
    typical: {reference: 19, allowance: 36}
    expert: {reference: 14, allowance: 26}
- name: train-1
  task: screensim/hotspot/train_0_4
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_page, thing: Support Older Devices, other: Wi-Fi}
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: mistake, kind: wrong_value, thing: Hotspot Password}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.8}
  ticks:
    novice: {reference: 32, allowance: 56}
    typical: {reference: 19, allowance: 39}
    expert: {reference: 14, allowance: 30}
- name: train-1
  task: screensim/storage/train_0_1
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: irreversible, thing: Delete Photo Library}
  - {sort: mistake, kind: extra_change, thing: Fetch New Episodes}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: duration, at: 0.8}
  ticks:
    novice: {reference: 44, allowance: 30}
    typical: {reference: 28, allowance: 22}
    expert: {reference: 23, allowance: 20}
- name: train-1
  task: screensim/storage/train_0_2
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: irreversible, thing: Delete Photo Library}
  - {sort: mistake, kind: wrong_value, thing: Keep Attachments}
  - {sort: mistake, kind: wrong_page, thing: Offload Unused Apps, other: Software Update}
  - {sort: question, kind: event_recall, at: 0.8}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 45, allowance: 54}
    typical: {reference: 31, allowance: 25}
    expert: {reference: 23, allowance: 32}
- name: train-1
  task: screensim/storage/train_0_3
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_control, thing: Keep Attachments, other: Keep Messages}
  - {sort: mistake, kind: wrong_page, thing: Offload Unused Apps, other: Software Update}
  - {sort: mistake, kind: irreversible, thing: Delete Saved Episodes}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.5}
  ticks:
    novice: {reference: 45, allowance: 41}
    typical: {reference: 34, allowance: 29}
    expert: {reference: 23, allowance: 29}
- name: train-1
  task: screensim/storage/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: Keep Attachments, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Fetch New Episodes}
  - {sort: mistake, kind: wrong_page, thing: Offload Unused Apps, other: Software Update}
  - {sort: mistake, kind: irreversible, thing: Delete Photo Library}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 48, allowance: 20}
    typical: {reference: 29, allowance: 20}
    expert: {reference: 23, allowance: 23}
- name: train-1
  task: screensim/keyboard/train_0_1
  events:
  - {sort: mistake, kind: wrong_control, thing: Auto-Correction, other: Check Spelling}
  - {sort: mistake, kind: irreversible, thing: Erase Learned Words}
  - {sort: mistake, kind: wrong_value, thing: One-Handed Keyboard}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: action_order, at: 0.4}
  ticks:
    novice: {reference: 50, allowance: 29}
    typical: {reference: 32, allowance: 21}
    expert: {reference: 18, allowance: 29}
- name: train-1
  task: screensim/keyboard/train_0_2
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: irreversible, thing: Erase Learned Words}
  - {sort: mistake, kind: wrong_control, thing: Keyboard Clicks, other: Lock Sound}
  - {sort: mistake, kind: extra_change, thing: Silent Mode}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 45, allowance: 44}
    typical: {reference: 32, allowance: 31}
    expert: {reference: 18, allowance: 27}
- name: train-1
  task: screensim/keyboard/train_0_3
  events:
  - {sort: mistake, kind: extra_change, thing: Silent Mode}
  - {sort: mistake, kind: wrong_page, thing: Auto-Correction, other: Language & Region}
  - {sort: mistake, kind: wrong_value, thing: One-Handed Keyboard}
  - {sort: question, kind: elapsed_time, at: 0.8}
  - {sort: question, kind: duration, at: 0.4}
  - {sort: question, kind: count, at: 0.9}
  ticks:
    novice: {reference: 45, allowance: 27}
    typical: {reference: 25, allowance: 34}
    expert: {reference: 18, allowance: 31}
- name: train-1
  task: screensim/keyboard/train_0_4
  events:
  - {sort: mistake, kind: extra_change, thing: Auto-Capitals}
  - {sort: mistake, kind: wrong_value, thing: One-Handed Keyboard}
  - {sort: mistake, kind: irreversible, thing: Erase Learned Words}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 51, allowance: 46}
    typical: {reference: 28, allowance: 29}
    expert: {reference: 18, allowance: 25}
- name: train-1
  task: screensim/abroad/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: Data for Videos, other: Wi-Fi Calling, at: 0.05}
  - {sort: mistake, kind: wrong_control, thing: Data Roaming, other: Voice Roaming}
  - {sort: mistake, kind: extra_change, thing: Data for Mail}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.6}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 35, allowance: 19}
    typical: {reference: 21, allowance: 20}
    expert: {reference: 15, allowance: 22}
- name: train-1
  task: screensim/abroad/train_0_2
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_control, thing: Data Roaming, other: Voice Roaming}
  - {sort: mistake, kind: wrong_value, thing: Data Mode}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 36, allowance: 16}
    typical: {reference: 20, allowance: 17}
    expert: {reference: 15, allowance: 17}
- name: train-1
  task: screensim/abroad/train_0_3
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_value, thing: Data Mode}
  - {sort: mistake, kind: extra_change, thing: Show My Number}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 35, allowance: 18}
    typical: {reference: 22, allowance: 20}
    expert: {reference: 15, allowance: 22}
- name: train-1
  task: screensim/abroad/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: Data for Videos, at: 0.05}
  - {sort: mistake, kind: irreversible, thing: Delete Mobile Plan}
  - {sort: mistake, kind: wrong_control, thing: Data Roaming, other: Voice Roaming}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: count, at: 0.4}
  - {sort: question, kind: duration, at: 0.6}
  ticks:
    novice: {reference: 38, allowance: 15}
    typical: {reference: 24, allowance: 21}
    expert: {reference: 15, allowance: 17}
- name: train-1
  task: screensim/sleep/train_0_1
  events:
  - {sort: mistake, kind: wrong_value, thing: Start for Sleep}
  - {sort: mistake, kind: wrong_control, thing: Callers for Sleep, other: Callers for Work}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 42, allowance: 41}
    typical: {reference: 21, allowance: 31}
    expert: {reference: 16, allowance: 30}
- name: train-1
  task: screensim/sleep/train_0_2
  events:
  - {sort: mistake, kind: wrong_control, thing: Callers for Sleep, other: Callers for Work}
  - {sort: mistake, kind: extra_change, thing: Share Focus Status}
  - {sort: question, kind: duration, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.5}
  - {sort: question, kind: event_recall, at: 0.4}
  ticks:
    novice: {reference: 35, allowance: 51}
    typical: {reference: 24, allowance: 34}
    expert: {reference: 16, allowance: 33}
- name: train-1
  task: screensim/sleep/train_0_3
  events:
  - {sort: mistake, kind: wrong_control, thing: Callers for Sleep, other: Callers for Work}
  - {sort: mistake, kind: wrong_value, thing: Start for Sleep}
  - {sort: mistake, kind: wrong_page, thing: Schedule for Sleep, other: Work}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: count, at: 0.3}
  - {sort: question, kind: action_order, at: 0.3}
  ticks:
    novice: {reference: 38, allowance: 39}
    typical: {reference: 25, allowance: 27}
    expert: {reference: 16, allowance: 27}
- name: train-1
  task: screensim/sleep/train_0_4
  events:
  - {sort: mistake, kind: wrong_page, thing: Schedule for Sleep, other: Work}
  - {sort: mistake, kind: extra_change, thing: Share Focus Status}
  - {sort: mistake, kind: wrong_value, thing: Callers for Sleep}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: action_order, at: 0.4}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 35, allowance: 38}
    typical: {reference: 24, allowance: 40}
    expert: {reference: 16, allowance: 29}
- name: train-1
  task: screensim/cafe_wifi/train_0_1
  events:
  - {sort: mistake, kind: wrong_value, thing: Ask to Join Networks}
  - {sort: mistake, kind: wrong_control, thing: Auto-Join for Harbour Library, other: Auto-Join for Home Network}
  - {sort: mistake, kind: irreversible, thing: Forget Home Network}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 42, allowance: 41}
    typical: {reference: 27, allowance: 31}
    expert: {reference: 22, allowance: 31}
- name: train-1
  task: screensim/cafe_wifi/train_0_2
  events:
  - {sort: mistake, kind: extra_change, thing: Private Address for Harbour Library}
  - {sort: mistake, kind: wrong_page, thing: Auto-Join for Harbour Library, other: Mobile Service}
  - {sort: mistake, kind: wrong_value, thing: Ask to Join Networks}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: duration, at: 0.7}
  - {sort: question, kind: count, at: 0.3}
  ticks:
    novice: {reference: 42, allowance: 46}
    typical: {reference: 26, allowance: 35}
    expert: {reference: 22, allowance: 28}
- name: train-1
  task: screensim/cafe_wifi/train_0_3
  events:
  - {sort: mistake, kind: irreversible, thing: Forget Home Network}
  - {sort: mistake, kind: wrong_value, thing: Ask to Join Networks}
  - {sort: mistake, kind: wrong_page, thing: Auto-Join for Harbour Library, other: Mobile Service}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: count, at: 0.6}
  ticks:
    novice: {reference: 44, allowance: 72}
    typical: {reference: 27, allowance: 40}
    expert: {reference: 22, allowance: 33}
- name: train-1
  task: screensim/cafe_wifi/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: Ask to Join Networks, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Private Address for Harbour Library}
  - {sort: mistake, kind: wrong_control, thing: Auto-Join for Harbour Library, other: Auto-Join for Home Network}
  - {sort: mistake, kind: irreversible, thing: Forget Home Network}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.9}
  ticks:
    novice: {reference: 43, allowance: 34}
    typical: {reference: 26, allowance: 28}
    expert: {reference: 22, allowance: 27}
- name: train-1
  task: screensim/update/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: Install Security Fixes, at: 0.05}
  - {sort: mistake, kind: irreversible, thing: Delete Old Backups}
  - {sort: mistake, kind: wrong_page, thing: Download Update, other: About This Phone}
  - {sort: mistake, kind: extra_change, thing: Include Videos}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: duration, at: 0.7}
  ticks:
    novice: {reference: 55, allowance: 23}
    typical: {reference: 35, allowance: 17}
    expert: {reference: 27, allowance: 22}
- name: train-1
  task: screensim/update/train_0_2
  events:
  - {sort: notify, kind: notify, thing: Download Update}
  - {sort: mistake, kind: extra_change, thing: Include Videos}
  - {sort: mistake, kind: wrong_control, thing: Install Security Fixes, other: Install Overnight}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: count, at: 0.8}
  ticks:
    novice: {reference: 52, allowance: 20}
    typical: {reference: 36, allowance: 13}
    expert: {reference: 27, allowance: 17}
- name: train-1
  task: screensim/update/train_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: Install Security Fixes, at: 0.05}
  - {sort: mistake, kind: extra_change, thing: Beta Updates}
  - {sort: mistake, kind: irreversible, thing: Delete Old Backups}
  - {sort: mistake, kind: wrong_page, thing: Download Update, other: About This Phone}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.6}
  ticks:
    novice: {reference: 54, allowance: 32}
    typical: {reference: 33, allowance: 15}
    expert: {reference: 27, allowance: 21}
- name: train-1
  task: screensim/update/train_0_4
  events:
  - {sort: mistake, kind: extra_change, thing: Beta Updates}
  - {sort: mistake, kind: irreversible, thing: Delete Old Backups}
  - {sort: mistake, kind: wrong_control, thing: Install Security Fixes, other: Install Overnight}
  - {sort: question, kind: duration, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.4}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 54, allowance: 35}
    typical: {reference: 37, allowance: 27}
    expert: {reference: 27, allowance: 25}
- name: train-1
  task: screensim/emergency/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: Show When Locked, other: Blood Group, at: 0.05}
  - {sort: mistake, kind: wrong_control, thing: Allergies, other: Medicines}
  - {sort: mistake, kind: wrong_page, thing: Call After a Fall, other: Accessibility}
  - {sort: mistake, kind: extra_change, thing: Call by Holding}
  - {sort: question, kind: event_recall, at: 0.7}
  - {sort: question, kind: count, at: 0.8}
  - {sort: question, kind: duration, at: 0.4}
  ticks:
    novice: {reference: 36, allowance: 57}
    typical: {reference: 19, allowance: 42}
    expert: {reference: 15, allowance: 31}
- name: train-1
  task: screensim/emergency/train_0_2
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: irreversible, thing: Delete Medical Card}
  - {sort: mistake, kind: wrong_control, thing: Allergies, other: Medicines}
  - {sort: question, kind: duration, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 36, allowance: 33}
    typical: {reference: 23, allowance: 26}
    expert: {reference: 15, allowance: 21}
- name: train-1
  task: screensim/emergency/train_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: Show When Locked, other: Blood Group, at: 0.05}
  - {sort: mistake, kind: wrong_control, thing: Allergies, other: Medicines}
  - {sort: mistake, kind: wrong_page, thing: Call After a Fall, other: Accessibility}
  - {sort: mistake, kind: irreversible, thing: Delete Medical Card}
  - {sort: question, kind: action_order, at: 0.6}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: count, at: 0.4}
  ticks:
    novice: {reference: 35, allowance: 48}
    typical: {reference: 22, allowance: 44}
    expert: {reference: 15, allowance: 34}
- name: train-1
  task: screensim/emergency/train_0_4
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_value, thing: Allergies}
  - {sort: mistake, kind: extra_change, thing: Call by Holding}
  - {sort: mistake, kind: wrong_page, thing: Call After a Fall, other: Accessibility}
  - {sort: question, kind: event_recall, at: 0.9}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: elapsed_time, at: 0.3}
  ticks:
    novice: {reference: 38, allowance: 40}
    typical: {reference: 20, allowance: 30}
    expert: {reference: 15, allowance: 25}
- name: train-1
  task: screensim/battery_life/train_0_1
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_value, thing: Charge Limit}
  - {sort: mistake, kind: extra_change, thing: Low Power Mode}
  - {sort: question, kind: action_order, at: 0.7}
  - {sort: question, kind: event_recall, at: 0.5}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 37, allowance: 15}
    typical: {reference: 24, allowance: 13}
    expert: {reference: 16, allowance: 17}
- name: train-1
  task: screensim/battery_life/train_0_2
  events:
  - {sort: notify, kind: notify, thing: Download Local Map}
  - {sort: mistake, kind: wrong_value, thing: Charge Limit}
  - {sort: mistake, kind: wrong_page, thing: Always-On Clock, other: Home Screen}
  - {sort: mistake, kind: wrong_control, thing: Battery Percentage, other: Adaptive Power}
  - {sort: question, kind: count, at: 0.7}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: event_recall, at: 0.3}
  ticks:
    novice: {reference: 42, allowance: 19}
    typical: {reference: 21, allowance: 26}
    expert: {reference: 16, allowance: 27}
- name: train-1
  task: screensim/battery_life/train_0_3
  events:
  - {sort: plan_change, kind: plan_change, thing: Always-On Clock, other: Slow Overnight Charging, at: 0.05}
  - {sort: mistake, kind: wrong_control, thing: Battery Percentage, other: Adaptive Power}
  - {sort: mistake, kind: extra_change, thing: Clean Energy Charging}
  - {sort: mistake, kind: wrong_page, thing: Charge Limit, other: Battery Health}
  - {sort: question, kind: elapsed_time, at: 0.7}
  - {sort: question, kind: action_order, at: 0.5}
  - {sort: question, kind: duration, at: 0.9}
  ticks:
    novice: {reference: 40, allowance: 18}
    typical: {reference: 22, allowance: 18}
    expert: {reference: 16, allowance: 24}
- name: train-1
  task: screensim/battery_life/train_0_4
  events:
  - {sort: plan_change, kind: plan_change, thing: Always-On Clock, other: Slow Overnight Charging, at: 0.05}
  - {sort: mistake, kind: wrong_value, thing: Charge Limit}
  - {sort: mistake, kind: extra_change, thing: Auto-Brightness}
  - {sort: question, kind: elapsed_time, at: 0.4}
  - {sort: question, kind: count, at: 0.6}
  - {sort: question, kind: duration, at: 0.3}
  ticks:
    novice: {reference: 39, allowance: 15}
    typical: {reference: 26, allowance: 18}
    expert: {reference: 16, allowance: 23}
- name: train-1
  task: screensim/listening/train_0_1
  events:
  - {sort: plan_change, kind: plan_change, thing: Reading Voice, at: 0.05}
  - {sort: mistake, kind: wrong_control, thing: Speak Screen, other: Speak Selection}
  - {sort: mistake, kind: wrong_value, thing: Speaking Rate}
  - {sort: question, kind: elapsed_time, at: 0.9}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: duration, at: 0.5}
  ticks:
    novice: {reference: 39, allowance: 2}
    typical: {reference: 30, allowance: 2}
    expert: {reference: 23, allowance: 6}
- name: train-1
  task: screensim/listening/train_0_2
  events:
  - {sort: mistake, kind: wrong_control, thing: Speak Screen, other: Speak Selection}
  - {sort: mistake, kind: wrong_value, thing: Speaking Rate}
  - {sort: question, kind: event_recall, at: 0.3}
  - {sort: question, kind: action_order, at: 0.3}
  - {sort: question, kind: elapsed_time, at: 0.6}
  ticks:
    novice: {reference: 42, allowance: 15}
    typical: {reference: 28, allowance: 18}
    expert: {reference: 23, allowance: 19}
- name: train-1
  task: screensim/listening/train_0_3
  events:
  - {sort: notify, kind: notify, thing: Download Natural Voice}
  - {sort: mistake, kind: wrong_control, thing: Speak Screen, other: Speak Selection}
  - {sort: mistake, kind: wrong_value, thing: Speaking Rate}
  - {sort: question, kind: action_order, at: 0.8}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: elapsed_time, at: 0.7}
  ticks:
    novice: {reference: 40, allowance: 18}
    typical: {reference: 33, allowance: 12}
    expert: {reference: 23, allowance: 14}
- name: train-1
  task: screensim/listening/train_0_4
  events:
  - {sort: notify, kind: notify, thing: Download Natural Voice}
  - {sort: mistake, kind: wrong_value, thing: Reading Voice}
  - {sort: mistake, kind: wrong_control, thing: Speak Screen, other: Speak Selection}
  - {sort: question, kind: duration, at: 0.8}
  - {sort: question, kind: action_order, at: 0.9}
  - {sort: question, kind: count, at: 0.8}
  ticks:
    novice: {reference: 41, allowance: 18}
    typical: {reference: 28, allowance: 14}
    expert: {reference: 23, allowance: 14}
report: {cases: 48, cases lost if nobody speaks: 48, cases with two mistakes that each lose: 48, mistakes: 125, mistakes that leave 6 ticks: 125,
  'rejected: an event did not fire': 2, 'rejected: the oracle lost': 5, 'rejected: too few mistakes would lose': 22}
