- name: Lock Screen
  groups:
  - rows:
    - {switch: Face Unlock, value: on}
    - {pick: Require Passcode, options: [Immediately, 1 Minute, 5 Minutes, 1 Hour], value: 1 Hour, footer: How long the phone may be locked before it asks for the passcode.}
    - {field: Lock Screen Note}
    footer: Anybody who picks up the phone can read the note.
  - header: Allow when locked
    names: '{} When Locked'
    rows:
    - {switch: Widgets, value: on}
    - {switch: Quick Controls, value: on}
    - {switch: Voice Assistant, value: on}
    - {switch: Replying, value: on}
    - {switch: Returning Calls, value: on}
    - {switch: Wallet, value: on}
  - rows:
    - action: Delete Face Data
      after: Deleted
      asks: {title: 'Delete your face data?', text: Apps that rely on it will sign you out., button: Delete Data}

- name: Emergency Calls
  groups:
  - rows:
    - {switch: Call by Holding, value: on}
    - {switch: Call by Five Presses}
    footer: Either way uses the side button, and starts a countdown.
  - rows:
    - {switch: Call After a Fall}
    - {switch: Call After a Crash}
  - rows:
    - {link: Medical Card, icon: heart-pulse, tint: red}

- name: Medical Card
  groups:
  - rows:
    - {field: Allergies}
    - {field: Medicines}
    - {pick: Blood Group, options: [Not Known, Group A, Group B, Group AB, Group O], value: Not Known}
  - rows:
    - {switch: Show When Locked}
    - {switch: Send During a Call}
    footer: A first responder can read the card without your passcode.
  - rows:
    - action: Delete Medical Card
      after: Deleted
      removes: true
      asks: {title: 'Delete the medical card?', text: Its details and emergency contacts will be lost., button: Delete Card}

- name: Privacy & Security
  intro: Decide which apps may use your location, your microphone and your data.
  groups:
  - rows:
    - {link: Location Services, icon: navigation, tint: blue, shows: Location Services}
    - {link: Tracking, icon: footprints, tint: orange}
  - rows:
    - {link: Microphone, icon: mic, tint: orange}
    - {link: Camera Access, icon: camera, tint: grey}
    - {link: Contacts Access, icon: user-round, tint: grey}
  - rows:
    - {link: Analytics, icon: chart-line, tint: blue}
    - {link: Advertising, icon: megaphone, tint: blue}

- name: Location Services
  groups:
  - rows:
    - switch: Location Services
      value: on
      look: location
      asks: {title: 'Turn off for every app?', text: Maps will not be able to give directions., button: Turn Off}
    - {switch: Location Reminders, value: on, needs: Location Services}
  - names: Location for {}
    needs: Location Services
    rows:
    - {pick: Camera, options: &location [Never, Ask Each Time, While Using, Always], value: While Using, icon: camera, tint: grey}
    - {pick: Maps, options: *location, value: While Using, icon: map, tint: green}
    - {pick: Shopping, options: *location, value: Always, icon: shopping-bag, tint: teal}
    - {pick: Stocks, options: *location, value: Always, icon: chart-line, tint: black}
    - {pick: Weather, options: *location, value: Always, icon: cloud-sun, tint: blue}
  - rows:
    - action: Erase Visited Places
      after: Erased
      asks: {title: 'Erase your visited places?', text: 'Home, work and parking suggestions will be lost.', button: Erase Places}

- name: Tracking
  groups:
  - rows:
    - {switch: Let Apps Ask to Track, value: on}
    footer: Tracking links what you do in one company’s app with other companies’ data.
  - names: Tracking by {}
    needs: Let Apps Ask to Track
    rows:
    - {switch: News, icon: newspaper, tint: red, value: on}
    - {switch: Shopping, icon: shopping-bag, tint: teal, value: on}
    - {switch: Videos, icon: clapperboard, tint: black}

- name: Microphone
  names: Microphone for {}
  groups: &access
  - rows:
    - {switch: Browser, icon: compass, tint: blue, value: on}
    - {switch: Messages, icon: message-circle, tint: green, value: on}
    - {switch: Notes, icon: notebook-pen, tint: yellow, value: on}
    - {switch: Shopping, icon: shopping-bag, tint: teal, value: on}
    - {switch: Videos, icon: clapperboard, tint: black}
    footer: These apps have asked for access.
- {name: Camera Access, names: 'Camera for {}', groups: *access}
- {name: Contacts Access, names: 'Contacts for {}', groups: *access}

- name: Analytics
  groups:
  - rows:
    - {switch: Share Usage Data, value: on}
    - {switch: Share Crash Reports, value: on}
    - {switch: Share Voice Samples}
    footer: Reports go to the phone’s maker once a day.

- name: Advertising
  groups:
  - rows:
    - {switch: Personalised Ads, value: on}
    - {switch: Ad Measurement, value: on}
    footer: You will see as many ads either way.
