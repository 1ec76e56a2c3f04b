- name: Apps
  groups:
  - rows:
    - {link: Browser, icon: compass, tint: blue}
    - {link: Calendar, icon: calendar, tint: red}
    - {link: Mail, icon: mail, tint: blue}
    - {link: Maps, icon: map, tint: green}
    - {link: Messages, icon: message-circle, tint: green}
    - {link: Music, icon: music, tint: pink}
    - {link: Phone Calls, icon: phone, tint: green}

- name: Browser
  groups:
  - rows:
    - {pick: Open New Tabs With, options: [Bookmarks, Blank Page, Last Page], value: Bookmarks}
    - {pick: Close Old Tabs, options: [By Hand, After a Day, After a Week, After a Month], value: By Hand}
  - rows:
    - {switch: Block Pop-Ups}
    - {switch: Block All Cookies, asks: {title: 'Block all cookies?', text: Many websites will stop working., button: Block All, turning: 'on'}}
    - {switch: Fraud Warnings, value: on}
  - rows:
    - action: Erase Browsing History
      after: Erased
      asks: {title: 'Erase your history?', text: It will be removed from every device., button: Erase History}

- name: Calendar
  groups:
  - rows:
    - {pick: Default Reminder, options: [No Reminder, 5 Minutes Before, 1 Hour Before, 1 Day Before], value: No Reminder}
    - {switch: Travel Time Alerts}
    - {switch: Show Birthdays, value: on}
    - {switch: Show Declined Events}

- name: Mail
  groups:
  - rows:
    - {pick: Check for Mail, options: [At Once, Hourly, By Hand], value: At Once}
    - {switch: Group by Thread, value: on}
    - {switch: Load Remote Images, value: on}
  - rows:
    - {field: Signature, value: Sent from my phone}
  - rows:
    - action: Remove Mail Account
      after: Removed
      asks: {title: 'Remove the mail account?', text: Drafts that are only on this phone will be lost., button: Remove Account}

- name: Maps
  groups:
  - header: Preferred travel
    rows:
    - {choice: Preferred Travel, options: [By Car, On Foot, By Bicycle, Public Transport], value: By Car}
  - header: Routes
    rows:
    - {switch: Avoid Tolls}
    - {switch: Avoid Motorways}
    - {switch: Spoken Directions, value: on}

- name: Messages
  groups:
  - rows:
    - {switch: Send Read Receipts, value: on}
    - {switch: Show When Typing, value: on}
  - rows:
    - {switch: Filter Unknown Senders}
    - {switch: Send Smaller Pictures}
    footer: Filtered messages go to a list of their own and make no sound.

- name: Music
  groups:
  - rows:
    - {pick: Streaming Quality, options: &quality [Efficient, High, Lossless], value: High}
    - {pick: Download Quality, options: *quality, value: High}
  - rows:
    - {switch: Even Out Volume}
    - {switch: Crossfade}

- name: Phone Calls
  groups:
  - rows:
    - {switch: Silence Unknown Callers}
    - {switch: Silence Withheld Numbers}
    footer: An unknown caller is anybody who is not in your contacts.
  - rows:
    - {switch: Call Waiting, value: on}
    - {pick: Announce Callers, options: [Always, With Headphones, Never], value: Never}
  - rows:
    - action: Delete All Voicemail
      after: Deleted
      asks: {title: 'Delete 23 voicemails?', text: Saved ones will be lost too., button: Delete Voicemail}
