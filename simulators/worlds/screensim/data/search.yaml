# What the search box knows besides the names on the screens. A task carries its own copy.

# Words that a query may have and the result need not.
ignored: >
  a an to of on off in for my me it is i do how make turn switch change set enable disable stop
  allow show open setting settings option options menu page mode phone app more less up down

# What other phones, and people, call a page or a setting.
keywords:
  Account: profile, user, login
  Owner Name: my name
  Cloud Backup: back up, icloud, restore
  Find This Phone: find my, lost, stolen, locate
  Sign Out: log out, logout
  Airplane Mode: plane, offline
  Wi-Fi: wireless, wlan, internet, connections
  Bluetooth: pairing, devices, headphones, connections
  Pair New Earbuds: headphones, earphones, headset
  Mobile Service: sim, carrier, signal, mobile network, data usage
  Data Roaming: abroad, travel, international, foreign
  Network Type: lte, 3g, 4g, 5g
  Data Mode: data saver, data usage
  Personal Hotspot: tethering, hot spot, share internet, share connection
  Support Older Devices: compatibility, band
  Battery: power, energy
  Battery Percentage: battery level, status bar
  Low Power Mode: battery saver, power saving, save battery, energy saver
  Charge Limit: battery protection, optimised charging, optimized charging
  About This Phone: model, serial number, version, information
  Phone Name: device name, rename
  Software Update: system update, upgrade, firmware, new version
  Install Security Fixes: patches
  Storage: free space, memory, disk, capacity
  Offload Unused Apps: remove, uninstall, archive
  Nearby Sharing: airdrop, quick share, file transfer, receive files
  Background App Refresh: background data, background activity
  Date & Time: clock
  24-Hour Time: clock format, time format, 12 hour, military
  Keyboard: typing, input
  Text Shortcut: text replacement
  Auto-Capitals: capitalisation, capitalization, caps
  Check Spelling: spellcheck, spell checker
  Predictive Text: suggestions, predictions, autocomplete
  Slide to Type: swipe typing, glide typing
  Dictation: voice typing, speech to text
  Language & Region: locale
  Region: country
  Temperature: units
  Measurements: units
  Erase All Content: factory reset, wipe
  Accessibility: vision, hearing, disability, ease of access
  Bold Text: bold font, thick letters, font weight
  Increase Contrast: high contrast text
  Invert Colours: colour inversion, negative
  Greyscale: black and white, monochrome, colour filters, gray
  Zoom: magnifier, magnification, magnify
  Reduce Motion: remove animations
  Spoken Content: text to speech, read aloud, screen reader, voiceover, talkback
  Speak Screen: read aloud, read out
  Speaking Rate: speech rate, voice speed, reading speed
  Hold Duration: long press
  Side Button: power button
  Mono Audio: stereo sound, one ear
  Flash for Alerts: led, blinking light, flash notifications
  Subtitles: closed captions
  Display & Brightness: screen
  Appearance: theme, night mode, colour scheme
  Brightness: dim screen, brighter, dimmer, darker, backlight
  Auto-Brightness: adaptive brightness
  Text Size: font size, larger text, bigger text, smaller text, large print, letters
  Night Light: night shift, night mode, blue light filter, eye comfort
  Auto-Lock: screen timeout, sleep timer
  Raise to Wake: lift to wake
  Always-On Clock: always on display
  Home Screen: launcher, desktop
  Wallpaper: background picture
  Notifications: alerts, push
  Show Previews: lock screen notifications, message previews
  Sounds & Haptics: audio, volume
  Silent Mode: mute, silence, ringer, quiet, sound
  Ringer Volume: ringtone volume, call volume, louder, quieter
  Ringtone: ring tone, call sound
  Text Tone: message sound, notification sound
  Vibration: vibrate, haptic feedback, buzz
  Keyboard Clicks: keyboard sounds, typing sounds, key tones, keypress
  Headphone Safety: volume limit, earphones
  Focus: do not disturb, dnd, quiet hours
  Sleep: bedtime, night, do not disturb
  Driving: car mode
  Screen Time: parental controls, digital wellbeing, children, kids
  App Limits: time limits, timers
  Content Limits: restrictions, parental controls, age
  In-App Purchases: buying, payments, spending
  Film Rating: movies, age
  Lock Screen: screen lock, lockscreen, security
  Require Passcode: password, pin
  Face Unlock: face id, face recognition, biometrics
  Emergency Calls: sos
  Call After a Fall: fall detection
  Call After a Crash: crash detection
  Medical Card: medical id, health information
  Blood Group: blood type
  Medicines: medication
  Privacy & Security: permissions
  Location Services: gps, position
  Microphone: mic, recording
  Contacts Access: address book
  Analytics: diagnostics, telemetry
  Advertising: ads, adverts
  Apps: applications
  Browser: internet, web, safari, chrome
  Block Pop-Ups: popups
  Mail: email, e-mail
  Maps: navigation, directions
  Avoid Motorways: highways, freeways
  Messages: sms, texts
  Filter Unknown Senders: block spam messages, junk
  Silence Unknown Callers: block spam calls, block numbers
  Silence Withheld Numbers: block private numbers, anonymous, hidden, no caller id
