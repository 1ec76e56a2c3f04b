# The first screen of the first file is where the app opens. docs/worlds.md describes the fields.
- name: Settings
  groups:
  - rows:
    - {search: Search}
  - rows:
    - {link: Account, icon: user-round, style: profile, shows: Owner Name}
  - rows:
    - {switch: Airplane Mode, icon: plane, tint: orange, look: airplane}
    - {link: Wi-Fi, icon: wifi, tint: blue, shows: Wi-Fi}
    - {link: Bluetooth, icon: bluetooth, tint: blue, shows: Bluetooth}
    - {link: Mobile Service, icon: radio-tower, tint: green, unless: Airplane Mode}
    - {link: Personal Hotspot, icon: link, tint: green, unless: Airplane Mode}
    - {link: Battery, icon: battery-full, tint: green}
  - rows:
    - {link: General, icon: settings, tint: grey}
    - {link: Accessibility, icon: person-standing, tint: blue}
    - {link: Camera, icon: camera, tint: grey}
    - {link: Display & Brightness, icon: sun, tint: blue}
    - {link: Home Screen, icon: layout-grid, tint: indigo}
  - rows:
    - {link: Notifications, icon: bell, tint: red}
    - {link: Sounds & Haptics, icon: volume-2, tint: pink}
    - {link: Focus, icon: moon, tint: indigo}
    - {link: Screen Time, icon: hourglass, tint: indigo}
  - rows:
    - {link: Lock Screen, icon: lock, tint: green}
    - {link: Emergency Calls, icon: siren, tint: red}
    - {link: Privacy & Security, icon: hand, tint: blue}
  - rows:
    - {link: Apps, icon: layout-grid, tint: purple}

- name: Account
  groups:
  - rows:
    - {field: Owner Name, value: Owner, shortest: 1}
    - {info: Plan, value: 200 GB}
  - rows:
    - {link: Cloud Backup, icon: cloud-upload, tint: teal, shows: Daily Backup}
    - {link: Cloud Photos, icon: image, tint: orange}
    - {link: Find This Phone, icon: radar, tint: green, shows: Allow Finding}
  - rows:
    - action: Sign Out
      after: Signed out
      asks: {title: 'Sign out of this account?', text: Notes and photos that have not been synced will be lost., button: Sign Out and Remove}

- name: Cloud Backup
  intro: Keep a copy of your apps, messages and settings, in case the phone is lost or replaced.
  groups:
  - rows:
    - {switch: Daily Backup, value: on}
    - {switch: Backup on Mobile Data, needs: Daily Backup}
    - {switch: Include Videos, needs: Daily Backup, value: on}
    footer: A daily backup is made at night, while the phone is charging.
  - rows:
    - {job: Start Backup, noun: backup, ticks: 8, icon: cloud-upload}
  - rows:
    - action: Delete Old Backups
      after: Deleted
      asks: {title: 'Delete all earlier backups?', text: You will not be able to restore this phone from them., button: Delete Backups}

- name: Cloud Photos
  groups:
  - rows:
    - {switch: Sync This Phone, value: on}
    - {switch: Shared Albums, value: on}
  - header: Kept on this phone
    rows:
    - {choice: Photo Copies, options: [Smaller Copies, Full Originals], value: Full Originals}
    footer: Smaller copies save space. The originals stay in the cloud.
  - rows:
    - {job: Start Photo Sync, noun: photo sync, ticks: 11, icon: image}

- name: Find This Phone
  groups:
  - rows:
    - switch: Allow Finding
      value: on
      asks: {title: 'Stop finding this phone?', text: You will not be able to locate or lock it if it is lost., button: Turn Off}
    footer: See this phone on a map from your other devices.
  - rows:
    - {switch: Find While Offline, needs: Allow Finding}
    - {switch: Send Last Position, needs: Allow Finding}
    footer: The last position is sent just before the battery runs out.
