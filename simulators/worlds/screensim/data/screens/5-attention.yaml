- name: Notifications
  groups:
  - rows:
    - {pick: Show Previews, options: [Always, When Unlocked, Never], value: Always, footer: A preview shows the first lines of a message.}
    - {pick: Display As, options: [Count, Stack, List], value: Stack}
    - {switch: Evening Summary}
  - header: By app
    names: '{} Alerts'
    rows:
    - {link: Calendar, icon: calendar, tint: red, shows: Notifications for Calendar}
    - {link: Mail, icon: mail, tint: blue, shows: Notifications for Mail}
    - {link: Messages, icon: message-circle, tint: green, shows: Notifications for Messages}
    - {link: News, icon: newspaper, tint: red, shows: Notifications for News}
    - {link: Shopping, icon: shopping-bag, tint: teal, shows: Notifications for Shopping}
  - rows:
    - {switch: Severe Weather Warnings, value: on}

- name: Calendar Alerts
  names: '{} for Calendar'
  groups: &alerts
  - rows:
    - {switch: Notifications, value: on}
  - needs: Notifications
    rows:
    - {switch: Banners, value: on}
    - {switch: Sounds, value: on}
    - {switch: Badges, value: on}
    footer: A badge is the number on the app’s icon.
- {name: Mail Alerts, names: '{} for Mail', groups: *alerts}
- {name: Messages Alerts, names: '{} for Messages', groups: *alerts}
- {name: News Alerts, names: '{} for News', groups: *alerts}
- {name: Shopping Alerts, names: '{} for Shopping', groups: *alerts}

- name: Focus
  intro: Silence calls and alerts while you sleep, work or drive.
  groups:
  - rows:
    - {link: Sleep, icon: bed, tint: teal, shows: Schedule for Sleep}
    - {link: Work, icon: briefcase, tint: blue, shows: Schedule for Work}
    - {link: Driving, icon: car, tint: indigo}
  - rows:
    - {switch: Share Focus Status, value: on}
    footer: People who write to you are told that alerts are silenced.

- name: Sleep
  names: '{} for Sleep'
  groups: &focus
  - rows:
    - {switch: Schedule}
    - {pick: Start, options: [8 am, 9 am, 9 pm, 10 pm, 11 pm], value: 9 pm, needs: Schedule}
    - {pick: End, options: [6 am, 7 am, 8 am, 5 pm, 6 pm], value: 7 am, needs: Schedule}
  - header: Let through
    rows:
    - {pick: Callers, options: [Nobody, Favourites, All Contacts, Everyone], value: Nobody}
    - {switch: Repeated Calls}
    footer: A second call within three minutes can ring.
- {name: Work, names: '{} for Work', groups: *focus}

- name: Driving
  groups:
  - header: Start
    rows:
    - {choice: Driving Start, options: [By Hand, When Moving, With Car Bluetooth], value: By Hand}
  - rows:
    - {switch: Auto-Reply}
    - {field: Reply Text, value: I am driving, needs: Auto-Reply, shortest: 1}

- name: Screen Time
  groups:
  - rows:
    - {info: Daily Average, value: 3 h 40 min, meter: 46}
  - rows:
    - {link: App Limits, icon: hourglass, tint: orange}
    - {link: Content Limits, icon: ban, tint: red}
  - rows:
    - {switch: Weekly Report, value: on}
    - {switch: Distance Reminder}
  - rows:
    - action: Erase Usage History
      after: Erased
      asks: {title: 'Erase the usage history?', text: A year of reports will be lost., button: Erase History}

- name: App Limits
  groups:
  - header: Each day
    names: Limit for {}
    rows:
    - {pick: Games, options: &limits [30 Minutes, 1 Hour, 2 Hours, No Limit], value: No Limit, icon: gamepad-2, tint: orange}
    - {pick: Social, options: *limits, value: No Limit, icon: message-circle, tint: green}
    - {pick: Videos, options: *limits, value: No Limit, icon: clapperboard, tint: black}
  - rows:
    - {switch: Five-Minute Warning, value: on}

- name: Content Limits
  groups:
  - rows:
    - {switch: Restrict Content}
  - needs: Restrict Content
    rows:
    - {switch: Installing Apps, value: on}
    - {switch: In-App Purchases, value: on}
    - {switch: Explicit Lyrics, value: on}
    - {pick: Film Rating, options: [All Ages, Age 12, Age 15, Any Film], value: Any Film}
    footer: What is switched off here is not allowed on this phone.
