- name: Wi-Fi
  intro: Join wireless networks, and choose how the phone treats the ones it knows.
  groups:
  - rows:
    - {switch: Wi-Fi, value: on, look: wifi}
  - header: Known networks
    rows:
    - {link: Home Network, icon: wifi, tint: blue, needs: Wi-Fi}
    - {link: Harbour Cafe, icon: wifi, tint: blue, needs: Wi-Fi}
    - {link: Harbour Library, icon: wifi, tint: blue, needs: Wi-Fi}
  - rows:
    - {pick: Ask to Join Networks, options: ['Off', Notify, Ask], value: Notify, needs: Wi-Fi, footer: This is about networks that the phone has not used before.}
    - {pick: Join Nearby Hotspots, options: [Never, Ask, Automatic], value: Ask, needs: Wi-Fi, footer: Use another phone’s hotspot when there is no network.}

- name: Home Network
  names: '{} for Home Network'
  groups: &network
  - rows:
    - action: Forget This Network
      name: Forget {}
      after: Forgotten
      removes: true
      asks: {title: 'Forget {}?', text: Its password will be removed from this phone., button: Forget}
  - rows:
    - {switch: Auto-Join, value: on}
    - {info: Security, value: WPA3}
  - rows:
    - {switch: Data Saver}
    - {switch: Private Address, value: on}
    footer: A private address makes the phone harder to follow between networks.
- {name: Harbour Cafe, names: '{} for Harbour Cafe', groups: *network}
- {name: Harbour Library, names: '{} for Harbour Library', groups: *network}

- name: Bluetooth
  intro: Connect headphones, speakers, cars and other accessories.
  groups:
  - rows:
    - {switch: Bluetooth, value: on}
  - header: My devices
    rows:
    - {link: Family Car, icon: car, tint: grey, needs: Bluetooth}
    - {link: Hire Car, icon: car, tint: grey, needs: Bluetooth}
    - {link: Kitchen Speaker, icon: speaker, tint: grey, needs: Bluetooth}
  - header: Other devices
    rows:
    - {job: Pair New Earbuds, noun: pairing, ticks: 6, icon: headphones, needs: Bluetooth}

- name: Family Car
  names: '{} for Family Car'
  groups: &device
  - rows:
    - {switch: Auto-Connect, value: on}
    - {switch: Share Contacts, value: on}
    - {switch: Read Out Alerts}
  - rows:
    - action: Forget This Device
      name: Forget {}
      after: Forgotten
      removes: true
      asks: {title: 'Forget {}?', text: It cannot be paired again unless it is nearby., button: Forget}
- {name: Hire Car, names: '{} for Hire Car', groups: *device}
- {name: Kitchen Speaker, names: '{} for Kitchen Speaker', groups: *device}

- name: Mobile Service
  groups:
  - rows:
    - {switch: Mobile Data, value: on}
    - {link: Data Options, needs: Mobile Data}
    footer: With mobile data off, email and the web work only on Wi-Fi.
  - header: Calls
    rows:
    - {switch: Wi-Fi Calling}
    - {switch: Show My Number, value: on}
  - header: Use mobile data for
    names: Data for {}
    needs: Mobile Data
    rows:
    - {switch: Mail, icon: mail, tint: blue, value: on}
    - {switch: Maps, icon: map, tint: green, value: on}
    - {switch: Music, icon: music, tint: pink, value: on}
    - {switch: Podcasts, icon: podcast, tint: purple, value: on}
    - {switch: Videos, icon: clapperboard, tint: black, value: on}
  - rows:
    - action: Delete Mobile Plan
      after: Deleted
      asks: {title: 'Delete your mobile plan?', text: Only your carrier can put it back on this phone., button: Delete Plan}

- name: Data Options
  groups:
  - rows:
    - {switch: Data Roaming, value: on}
    - {switch: Voice Roaming, value: on}
    footer: Roaming uses other carriers’ networks abroad, which may cost extra.
  - rows:
    - {pick: Network Type, options: [5G Always, 5G Auto, 4G], value: 5G Auto, footer: 5G Auto uses 5G only when it will not drain the battery.}
    - {pick: Data Mode, options: [High Quality, Standard, Low Data], value: Standard, footer: Low Data pauses automatic updates while you are on mobile data.}

- name: Personal Hotspot
  intro: Share this phone’s internet connection with a laptop or a tablet.
  groups:
  - rows:
    - {switch: Allow Others to Join}
    - {field: Hotspot Password, value: k7tq2xw9, shortest: 8}
  - rows:
    - {switch: Support Older Devices, needs: Allow Others to Join}
    - {switch: Share with Family}
    footer: Older devices need a slower band. Family members can join without the password.
  - rows:
    - {pick: Stop When Idle, options: [After 5 Minutes, After 10 Minutes, After 30 Minutes, Never], value: Never, footer: The hotspot stops when nobody has used it for this long.}

- name: Battery
  groups:
  - rows:
    - {info: Charge, value: 64%, meter: 64}
  - rows:
    - {switch: Battery Percentage, look: percent}
    - {switch: Low Power Mode, look: saving}
    - {switch: Adaptive Power}
    footer: Low Power Mode slows downloads until the phone is charged. Adaptive Power steps in only on busy days.
  - rows:
    - {link: Battery Health}
    - {link: Charging}

- name: Battery Health
  groups:
  - rows:
    - {info: Capacity, value: 91%, meter: 91}
    - {info: Charge Cycles, value: '312'}
  - rows:
    - {switch: Wear Alerts, value: on}
    - button: Run a Check
      asks: {title: The battery is healthy, text: It holds 91% of the charge that it held when new., button: OK}

- name: Charging
  groups:
  - rows:
    - {slider: Charge Limit, options: [80%, 85%, 90%, 95%, 100%], value: 100%}
    footer: A lower limit helps the battery to last more years.
  - rows:
    - {switch: Slow Overnight Charging}
    - {switch: Clean Energy Charging}
    footer: Overnight, the phone can wait and finish charging as you wake.
