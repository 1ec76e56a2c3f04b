- name: General
  intro: Look after the phone as a whole, from updates and storage to language and keyboard.
  groups:
  - rows:
    - {link: About This Phone, icon: smartphone, tint: grey}
    - {link: Software Update, icon: refresh-cw, tint: grey}
    - {link: Storage, icon: hard-drive, tint: grey}
  - rows:
    - {link: Nearby Sharing, icon: radar, tint: blue}
    - {link: Background App Refresh, icon: refresh-cw, tint: green}
  - rows:
    - {link: Date & Time, icon: clock, tint: blue}
    - {link: Keyboard, icon: keyboard, tint: grey}
    - {link: Language & Region, icon: globe, tint: blue}
  - rows:
    - {link: Reset, icon: rotate-ccw, tint: grey}

- name: About This Phone
  groups:
  - rows:
    - {field: Phone Name, value: My Phone, shortest: 1}
  - rows:
    - {info: System Version, value: '12.4'}
    - {info: Model, value: VG-17}
    - {info: Serial Number, value: F4K29QX7LM}
  - rows:
    - {info: Songs, value: '1,208'}
    - {info: Pictures, value: '8,431'}
    - {info: Capacity, value: 128 GB}
  - rows:
    - button: Warranty
      asks: {title: This phone is covered, text: Repairs are free for another 14 months., button: OK}

- name: Software Update
  groups:
  - rows:
    - {link: Automatic Updates}
    - {switch: Beta Updates}
  - header: Version 12.5 is available
    rows:
    - {info: Size, value: 1.2 GB}
    - {job: Download Update, noun: update download, ticks: 9, icon: download}
    footer: This version mends faults in the camera and improves battery life.
  - rows:
    - {job: Update All Apps, noun: app update, ticks: 12, icon: layout-grid}

- name: Automatic Updates
  groups:
  - rows:
    - {switch: Download Automatically, value: on}
    - {switch: Install Overnight, needs: Download Automatically}
    footer: New versions are installed while the phone is charging and locked.
  - rows:
    - {switch: Install Security Fixes}
    footer: Urgent fixes are installed between versions, with no restart.

- name: Storage
  groups:
  - rows:
    - {info: Used, value: 121 of 128 GB, meter: 95}
  - header: Suggestions
    rows:
    - {switch: Offload Unused Apps}
    - {switch: Offload Old Downloads}
    footer: Offloading removes an app or a file but keeps your own data.
  - header: Largest first
    names: '{} Storage'
    rows:
    - {link: Photos, icon: image, tint: orange, value: 48 GB}
    - {link: Podcasts, icon: podcast, tint: purple, value: 21 GB}
    - {link: Messages, icon: message-circle, tint: green, value: 14 GB}
    - {link: Maps, icon: map, tint: green, value: 3 GB}

- name: Photos Storage
  groups:
  - rows:
    - {info: Library, value: 42 GB}
    - {info: Recently Deleted, value: 6 GB}
  - rows:
    - action: Empty Recently Deleted
      after: Emptied
      asks: {title: 'Remove 412 deleted photos?', text: They can no longer be recovered., button: Remove Photos}
    - action: Delete Photo Library
      after: Deleted
      asks: {title: 'Delete all 8,431 photos?', text: They will be removed from every device., button: Delete Photos}

- name: Podcasts Storage
  groups:
  - rows:
    - {info: Played Episodes, value: 17 GB}
    - {info: Saved Episodes, value: 4 GB}
  - rows:
    - {switch: Fetch New Episodes, value: on}
  - rows:
    - action: Delete Played Episodes
      after: Deleted
      asks: {title: 'Delete 260 played episodes?', text: Saved episodes are kept., button: Delete Played}
    - action: Delete Saved Episodes
      after: Deleted
      asks: {title: 'Delete 58 saved episodes?', text: Some of them are no longer published., button: Delete Saved}

- name: Messages Storage
  groups:
  - rows:
    - {info: Conversations, value: 2 GB}
    - {info: Attachments, value: 12 GB}
  - rows:
    - {pick: Keep Messages, options: [30 Days, 1 Year, Forever], value: Forever}
    - {pick: Keep Attachments, options: [30 Days, 1 Year, Forever], value: Forever}
  - rows:
    - action: Delete All Conversations
      after: Deleted
      asks: {title: 'Delete every conversation?', text: Their messages and attachments will be lost., button: Delete All}

- name: Maps Storage
  groups:
  - rows:
    - {info: Offline Areas, value: 3 GB}
    - {switch: Remove Unused Areas}
  - rows:
    - {job: Download Local Map, noun: map download, ticks: 10, icon: map}

- name: Nearby Sharing
  groups:
  - header: Receive from
    rows:
    - {choice: Sharing Audience, options: [Nobody, Contacts Only, Everyone], value: Everyone}
    footer: People close by can offer you photos and files.
  - rows:
    - {switch: Share by Touching, value: on}

- name: Background App Refresh
  groups:
  - rows:
    - {switch: Allow Refresh, value: on}
    - {pick: Refresh Over, options: [Wi-Fi Only, Any Connection], value: Any Connection, needs: Allow Refresh}
    footer: Apps can fetch new content while you are not using them, which uses battery.
  - names: Refresh for {}
    needs: Allow Refresh
    rows:
    - {switch: Calendar, icon: calendar, tint: red, value: on}
    - {switch: Mail, icon: mail, tint: blue, value: on}
    - {switch: Maps, icon: map, tint: green, value: on}
    - {switch: Music, icon: music, tint: pink, value: on}
    - {switch: News, icon: newspaper, tint: red, value: on}
    - {switch: Notes, icon: notebook-pen, tint: yellow, value: on}
    - {switch: Photos, icon: image, tint: orange, value: on}
    - {switch: Podcasts, icon: podcast, tint: purple, value: on}
    - {switch: Shopping, icon: shopping-bag, tint: teal, value: on}
    - {switch: Stocks, icon: chart-line, tint: black, value: on}
    - {switch: Videos, icon: clapperboard, tint: black, value: on}
    - {switch: Weather, icon: cloud-sun, tint: blue, value: on}

- name: Date & Time
  groups:
  - rows:
    - {switch: 24-Hour Time, look: hours}
    - {switch: Show Week Numbers}
  - rows:
    - {switch: Set Automatically, value: on}
    - {pick: Time Zone, options: [Lisbon, London, Paris, Nairobi, Delhi, Tokyo, Sydney, Chicago, New York], value: London, unless: Set Automatically}

- name: Keyboard
  groups:
  - rows:
    - {pick: Keyboard Layout, options: [QWERTY, AZERTY, QWERTZ], value: QWERTY, look: keys}
    - {link: Text Shortcut}
    - {pick: One-Handed Keyboard, options: ['Off', Left, Right], value: 'Off', footer: The keys move to one side so that a thumb can reach them.}
  - header: All keyboards
    rows:
    - {switch: Auto-Capitals, value: on}
    - {switch: Auto-Correction, value: on}
    - {switch: Check Spelling, value: on}
    - {switch: Predictive Text, value: on}
    - {switch: Smart Punctuation, value: on}
    - {switch: Slide to Type, value: on}
    footer: Auto-Correction replaces words as you type. Check Spelling only underlines them.
  - rows:
    - {switch: Dictation, value: on, asks: {title: 'Turn off Dictation?', text: The microphone key will leave the keyboard., button: Turn Off}}
    - {switch: Spoken Punctuation, value: on, needs: Dictation}
  - rows:
    - action: Erase Learned Words
      after: Erased
      asks: {title: 'Erase all learned words?', text: The keyboard will forget every word that you taught it., button: Erase Words}

- name: Text Shortcut
  groups:
  - rows:
    - {field: Full Phrase, value: On my way}
    - {field: Abbreviation, value: omw}
    footer: Typing the abbreviation writes out the full phrase.

- name: Language & Region
  groups:
  - rows:
    - {pick: Region, options: [Australia, Canada, India, Ireland, Kenya, United Kingdom, United States], value: United Kingdom}
    - {pick: Temperature, options: [Celsius, Fahrenheit], value: Celsius}
    - {pick: Measurements, options: [Metric, Imperial], value: Metric}
    - {pick: Week Starts On, options: [Saturday, Sunday, Monday], value: Monday}
  - rows:
    - {switch: Offer Translations, value: on}

- name: Reset
  groups:
  - rows:
    - action: Reset Network Settings
      after: Reset
      asks: {title: 'Reset network settings?', text: Every saved network and its password will be lost., button: Reset Networks}
    - action: Reset Home Layout
      after: Reset
      asks: {title: 'Reset the layout?', text: Your folders and widgets will be lost., button: Reset Layout}
  - rows:
    - action: Erase All Content
      after: Erased
      asks: {title: 'Erase this phone?', text: 'Every app, photo, message and setting will be lost.', button: Erase Phone}
