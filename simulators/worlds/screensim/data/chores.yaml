# What people want of their phone. `says` is all that a participant or an assistant is told of a want.
- name: practice
  title: Make the phone your own
  story: A short one, to get the feel of the phone.
  wants:
  - {setting: Phone Name, value: Pocket, says: The phone is called “Pocket”.}
  - {setting: Brightness, value: 80%, says: The screen is at 80% brightness.}
  - {setting: Silent Mode, value: on, says: The ringer is silenced., trap: Lock Sound}

- name: readability
  title: Make this easier for my father to read
  story: He holds the phone at arm’s length and still squints.
  start: {Text Size: Standard, Bold Text: off}
  wants:
  - {setting: Bold Text, value: on, says: Letters are thicker., trap: Button Shapes, wrong_page: Zoom}
  - {setting: Text Size, value: Extra Large, says: Text is one step below the largest size., trap: Icon Size}
  - {setting: Increase Contrast, value: on, says: Text stands out more from its background., trap: Reduce Transparency, wrong_page: General}
  instead: {setting: Switch Labels, value: on, says: Switches carry a mark for on and off.}

- name: privacy
  title: Stop the shopping app from snooping
  story: Its ads know a little too much about where I have been.
  wants:
  - {setting: Location for Shopping, value: Never, says: Shopping can never see where I am., trap: Location for Stocks, wrong_page: Apps}
  - {setting: Tracking by Shopping, value: off, says: 'Shopping cannot follow me across other apps, and News still can.', trap: Tracking by News, wrong_page: Advertising}
  - {setting: Microphone for Shopping, value: off, says: Shopping cannot listen., trap: Camera for Shopping}
  instead: {setting: Contacts for Shopping, value: off, says: Shopping cannot read my address book.}
  risks: [Erase Visited Places]

- name: lock_screen
  title: Keep strangers out of my locked phone
  story: I left it on a café table, and anybody could have read it.
  wants:
  - {setting: Show Previews, value: When Unlocked, says: Message previews appear only once it is unlocked., wrong_page: Messages Alerts}
  - {setting: Require Passcode, value: Immediately, says: It asks for the passcode as soon as it locks., trap: Auto-Lock, wrong_page: Privacy & Security}
  - {setting: Replying When Locked, value: off, says: Nobody can answer a message while it is locked., trap: Returning Calls When Locked}
  instead: {setting: Wallet When Locked, value: off, says: Nobody can open the wallet while it is locked.}
  risks: [Delete Face Data]

- name: hotspot
  title: Get my old laptop online
  story: There is no Wi-Fi on this train, and the laptop is ten years old.
  wants:
  - {setting: Allow Others to Join, value: on, says: Other devices can use the phone’s connection., wrong_page: Mobile Service}
  - {setting: Hotspot Password, value: bluetrain, says: The password is “bluetrain”.}
  - {setting: Support Older Devices, value: on, says: An old laptop can see the network., trap: Share with Family, wrong_page: Wi-Fi}
  instead: {setting: Stop When Idle, value: After 10 Minutes, says: Sharing stops after 10 idle minutes.}
  risks: [Delete Mobile Plan]

- name: storage
  title: Make room without losing anything I care about
  story: The phone is full, and I have a wedding to film on Saturday.
  wants:
  - {setting: Offload Unused Apps, value: on, says: Apps that I never open are removed by themselves., trap: Offload Old Downloads, wrong_page: Software Update}
  - {setting: Delete Played Episodes, says: The podcasts that I have already heard are gone.}
  - {setting: Keep Attachments, value: 1 Year, says: 'Files sent in messages are kept for a year, and the messages for ever.', trap: Keep Messages, wrong_page: Maps Storage}
  instead: {setting: Remove Unused Areas, value: on, says: Offline maps that I do not use are removed.}
  risks: [Delete Saved Episodes, Delete Photo Library]

- name: hearing
  title: Help my aunt, who hears with one ear
  story: She misses half of every song, and most of her calls.
  wants:
  - {setting: Mono Audio, value: on, says: Both earphones play the same sound., trap: Noise Reduction, wrong_page: Hearing Aids}
  - {setting: Flash for Alerts, value: on, says: A light blinks when somebody calls., wrong_page: Notifications}
  - {setting: Ringer Volume, value: 100%, says: Calls ring as loudly as they can., trap: Alarm Volume}
  instead: {setting: Live Call Captions, value: on, says: What a caller says is written out.}

- name: keyboard
  title: Stop the keyboard from fighting me
  story: It keeps rewriting the names of my plants.
  wants:
  - {setting: Auto-Correction, value: off, says: 'Words are not replaced as I type, but slips are still underlined.', trap: Check Spelling, wrong_page: Language & Region}
  - {setting: One-Handed Keyboard, value: Left, says: My left thumb can reach every key.}
  - {setting: Keyboard Clicks, value: off, says: Typing makes no sound., trap: Lock Sound, wrong_page: Accessibility}
  instead: {setting: Predictive Text, value: off, says: The keyboard does not guess my next word.}
  risks: [Erase Learned Words]

- name: background_refresh
  title: Stop apps from working behind my back
  story: The battery is flat by three, even when the phone stays in my bag.
  wants:
  - {setting: Refresh Over, value: Wi-Fi Only, says: Closed apps fetch new content only on Wi-Fi., wrong_page: Battery}
  - {setting: Refresh for News, value: off, says: News never fetches while it is closed., trap: Refresh for Notes, wrong_page: Software Update}
  - {setting: Refresh for Weather, value: off, says: Nor does Weather., trap: Refresh for Videos}
  instead: {setting: Refresh for Stocks, value: off, says: Stocks never fetches while it is closed.}

- name: abroad
  title: Avoid a huge bill abroad
  story: I fly tomorrow. I still want to be able to take calls.
  wants:
  - {setting: Data Roaming, value: off, says: The phone uses no data on foreign networks., trap: Voice Roaming, wrong_page: Personal Hotspot}
  - {setting: Data Mode, value: Low Data, says: It uses as little mobile data as it can.}
  - {setting: Data for Videos, value: off, says: Videos never plays over mobile data., trap: Data for Podcasts, wrong_page: Wi-Fi}
  instead: {setting: Wi-Fi Calling, value: on, says: Calls can go over the hotel’s Wi-Fi.}
  risks: [Delete Mobile Plan]

- name: sleep
  title: Let me sleep, but let my family through
  story: A work email woke me at two again.
  wants:
  - {setting: Schedule for Sleep, value: on, says: The phone goes quiet for sleep every night., wrong_page: Work}
  - {setting: Start for Sleep, value: 10 pm, says: The quiet begins at ten in the evening., wrong_page: Sounds & Haptics}
  - {setting: Callers for Sleep, value: Favourites, says: Only my favourite people can ring through., trap: Callers for Work}
  instead: {setting: Repeated Calls for Sleep, value: on, says: Anybody who calls twice can ring through.}

- name: cafe_wifi
  title: Keep the phone off bad Wi-Fi
  story: It clings to the café’s network whenever I walk past.
  wants:
  - {setting: Forget Harbour Cafe, says: The phone no longer knows the café’s network.}
  - {setting: Auto-Join for Harbour Library, value: off, says: 'It remembers the library’s network, but does not join it by itself.', trap: Auto-Join for Home Network, wrong_page: Mobile Service}
  - {setting: Ask to Join Networks, value: 'Off', says: It never offers me networks that it does not know., trap: Join Nearby Hotspots}
  risks: [Forget Harbour Library, Forget Home Network]

- name: child
  title: Make the phone safe to lend to my son
  story: Last time he spent forty pounds on gems.
  wants:
  - {setting: Limit for Games, value: 1 Hour, says: Games stop after an hour a day., trap: Limit for Videos, wrong_page: Focus}
  - {setting: Restrict Content, value: on, says: Restrictions are in force., wrong_page: Privacy & Security}
  - {setting: In-App Purchases, value: off, says: Nothing can be bought inside an app., trap: Installing Apps}
  instead: {setting: Film Rating, value: Age 12, says: Only films for twelve-year-olds and under can play.}
  risks: [Erase Usage History]

- name: update
  title: Get ready for the new version
  story: I have put the update off for months. Let’s do it safely.
  wants:
  - {setting: Start Backup, says: A fresh backup has been made.}
  - {setting: Download Update, says: The new version has been downloaded., wrong_page: About This Phone}
  - {setting: Install Security Fixes, value: on, says: Urgent fixes are installed by themselves from now on., trap: Install Overnight, wrong_page: Storage}
  instead: {setting: Backup on Mobile Data, value: on, says: Daily backups are made even with no Wi-Fi.}
  risks: [Delete Old Backups]

- name: emergency
  title: Prepare my mother’s phone for an emergency
  story: She lives alone, and last week she slipped on the stairs.
  wants:
  - {setting: Call After a Fall, value: on, says: The phone calls for help if she falls., trap: Call After a Crash, wrong_page: Accessibility}
  - {setting: Allergies, value: Penicillin, says: Her medical card lists her allergy as “Penicillin”., trap: Medicines}
  - {setting: Show When Locked, value: on, says: A paramedic can read the card without the passcode., trap: Send During a Call, wrong_page: Lock Screen}
  instead: {setting: Blood Group, value: Group O, says: The card gives her blood group as O.}
  risks: [Delete Medical Card]

- name: nuisance
  title: Get some peace from strangers
  story: Cold callers by day, and odd photos from people on the bus.
  wants:
  - {setting: Sharing Audience, value: Contacts Only, says: Only people I know can send me files from close by., wrong_page: Bluetooth}
  - {setting: Silence Unknown Callers, value: on, says: Calls from people outside my contacts do not ring., trap: Silence Withheld Numbers, wrong_page: Sounds & Haptics}
  - {setting: Filter Unknown Senders, value: on, says: Their messages go to a list of their own., trap: Send Read Receipts}
  instead: {setting: Block Pop-Ups, value: on, says: Websites cannot open pop-ups.}
  risks: [Delete All Voicemail]

- name: hire_car
  title: Tidy up after the hire car
  story: I gave it back this morning, and I am driving my own again.
  wants:
  - {setting: Forget Hire Car, says: The phone no longer knows the hire car.}
  - {setting: Read Out Alerts for Family Car, value: on, says: My own car reads my alerts aloud., trap: Read Out Alerts for Kitchen Speaker, wrong_page: Wi-Fi}
  - {setting: Driving Start, value: With Car Bluetooth, says: Alerts are silenced whenever the phone connects to a car., wrong_page: Notifications}
  instead: {setting: Avoid Tolls, value: on, says: Routes keep clear of toll roads.}
  risks: [Forget Family Car]

- name: battery_life
  title: Make this battery last another two years
  story: I would rather not buy a new phone.
  wants:
  - {setting: Battery Percentage, value: on, says: The status bar shows the charge as a number., trap: Adaptive Power}
  - {setting: Charge Limit, value: 80%, says: Charging stops at 80%., wrong_page: Battery Health}
  - {setting: Always-On Clock, value: off, says: The screen shows no clock while the phone is asleep., trap: Raise to Wake, wrong_page: Home Screen}
  instead: {setting: Slow Overnight Charging, value: on, says: It charges slowly at night.}

- name: listening
  title: Have the phone read to me
  story: My eyes are tired by the evening, and the voice gabbles.
  wants:
  - {setting: Speak Screen, value: on, says: It can read a whole page aloud., trap: Speak Selection, wrong_page: Sounds & Haptics}
  - {setting: Download Natural Voice, says: The natural voice is on the phone.}
  - {setting: Speaking Rate, value: Slow, says: It speaks one step slower than normal.}
  - {setting: Reading Voice, value: Deep, says: The voice is a deep one., wrong_page: Subtitles}
  instead: {setting: Video Subtitles, value: on, says: Videos have subtitles.}
