- name: Accessibility
  intro: Fit the phone to the way that you see, hear and move.
  groups:
  - header: Vision
    rows:
    - {link: Text & Colour, icon: a-large-small, tint: blue}
    - {link: Zoom, icon: zoom-in, tint: black, shows: Screen Zoom}
    - {link: Motion, icon: wind, tint: green}
    - {link: Spoken Content, icon: speech, tint: black}
  - header: Movement
    rows:
    - {link: Touch, icon: pointer, tint: blue}
    - {link: Side Button, icon: smartphone, tint: blue}
  - header: Hearing
    rows:
    - {link: Hearing Aids, icon: ear, tint: blue}
    - {link: Audio & Visual, icon: volume-2, tint: blue}
    - {link: Subtitles, icon: captions, tint: blue}

- name: Text & Colour
  groups:
  - rows:
    - {switch: Bold Text, look: bold}
    - {switch: Button Shapes, look: shapes}
    - {switch: Switch Labels, look: labels}
  - rows:
    - {switch: Increase Contrast, look: contrast}
    - {switch: Reduce Transparency, look: opaque}
    footer: More contrast sets text and lines apart from their background.
  - rows:
    - {switch: Invert Colours, look: invert}
    - {switch: Greyscale, look: grey}

- name: Zoom
  groups:
  - rows:
    - {switch: Screen Zoom}
    footer: Double-tap with three fingers to magnify a part of the screen.
  - needs: Screen Zoom
    rows:
    - {switch: Follow Typing, value: on}
    - {slider: Zoom Level, options: [2x, 3x, 5x, 8x, 12x], value: 3x}

- name: Motion
  groups:
  - rows:
    - {switch: Reduce Motion, look: still}
    footer: Pages appear at once instead of sliding in.
  - rows:
    - {switch: Dim Flashing Lights}
    - {switch: Play Animated Images, value: on}
    - {switch: Play Video Previews, value: on}

- name: Spoken Content
  groups:
  - rows:
    - {switch: Speak Selection}
    - {switch: Speak Screen}
    footer: Speak Selection reads the text that you mark. Speak Screen reads the whole page.
  - rows:
    - {slider: Speaking Rate, options: [Slowest, Slow, Normal, Fast, Fastest], value: Normal}
    - {pick: Reading Voice, options: [Warm, Bright, Deep, Soft], value: Warm}
    - {job: Download Natural Voice, noun: voice download, ticks: 8, icon: speech}

- name: Touch
  groups:
  - rows:
    - {switch: Tap to Wake, value: on}
    - {switch: Shake to Undo, value: on}
    - {switch: Ignore Repeated Taps}
  - rows:
    - {pick: Hold Duration, options: [Short, Standard, Long], value: Standard, footer: How long a finger must rest before a menu opens.}
    - {pick: Back Tap, options: [Nothing, Screenshot, Torch, Magnifier], value: Nothing, footer: What happens when you tap the back of the phone twice.}

- name: Side Button
  groups:
  - header: Click speed
    rows:
    - {choice: Click Speed, options: [Standard, Slow, Slowest], value: Standard}
  - rows:
    - {switch: Button Ends Calls, value: on}

- name: Hearing Aids
  groups:
  - rows:
    - {switch: Hearing Aid Mode}
    footer: Improves the sound of calls with most hearing aids.
  - needs: Hearing Aid Mode
    rows:
    - {switch: Stream Calls}
    - {switch: Stream Ringtones}

- name: Audio & Visual
  groups:
  - rows:
    - {switch: Mono Audio}
    - {switch: Noise Reduction, value: on}
    footer: Mono Audio plays the same sound in both ears.
  - rows:
    - {slider: Balance, options: [Far Left, Left, Centre, Right, Far Right], value: Centre}
  - header: Visual
    rows:
    - {switch: Flash for Alerts}
    - {switch: Flash on Silent, needs: Flash for Alerts}
    footer: The camera light blinks when a call or a message arrives.

- name: Subtitles
  groups:
  - rows:
    - {switch: Video Subtitles}
    - {switch: Live Call Captions}
    footer: Live captions write out what a caller says.
  - rows:
    - {pick: Subtitle Style, options: [Plain, Large Print, Outlined, Yellow on Black], value: Plain}

- name: Display & Brightness
  groups:
  - header: Appearance
    rows:
    - {choice: Appearance, options: [Light, Dark], value: Light, look: theme}
  - rows:
    - {link: Text Size, shows: Text Size}
    - {pick: Icon Size, options: [Small, Standard, Large], value: Standard, footer: This changes the icons of the Home Screen and leaves text as it is.}
  - rows:
    - {slider: Brightness, options: [20%, 40%, 60%, 80%, 100%], value: 100%, look: brightness}
    - {switch: Auto-Brightness, value: on}
    - {link: Night Light, shows: Warm Colours}
  - rows:
    - {pick: Auto-Lock, options: [30 Seconds, 1 Minute, 2 Minutes, 5 Minutes, Never], value: 2 Minutes, footer: The screen turns off when it has not been touched for this long.}
    - {switch: Raise to Wake, value: on}
    - {switch: Always-On Clock, value: on}

- name: Text Size
  groups:
  - rows:
    - {slider: Text Size, options: [Tiny, Small, Standard, Large, Extra Large, Huge], value: Standard, look: size}
    footer: Menus, messages and most apps will use the size that you choose here.

- name: Night Light
  groups:
  - rows:
    - {switch: Warm Colours, look: warm}
    footer: Warmer colours are easier on the eyes after dark.
  - needs: Warm Colours
    rows:
    - {slider: Warmth, options: [Faint, Mild, Medium, Strong], value: Mild, look: warmth}

- name: Home Screen
  groups:
  - header: New apps go to
    rows:
    - {choice: New Apps, options: [Front Page, App Library], value: Front Page}
  - rows:
    - {switch: Show App Names, value: on}
    - {switch: Show Suggested Apps, value: on}
    - {pick: Wallpaper, options: [Dunes, Forest, Harbour at Dusk, Nebula], value: Dunes}

- name: Sounds & Haptics
  groups:
  - rows:
    - {switch: Silent Mode, look: silent}
    footer: Alarms and timers still sound in Silent Mode.
  - rows:
    - {slider: Ringer Volume, options: &volumes [0%, 20%, 40%, 60%, 80%, 100%], value: 40%}
    - {slider: Alarm Volume, options: *volumes, value: 60%}
  - rows:
    - {pick: Ringtone, options: &tones [Bells, Chimes, Marimba, Old Telephone, Ripple, Trumpet], value: Ripple}
    - {pick: Text Tone, options: *tones, value: Chimes}
    - {pick: Vibration, options: [Always, Only When Silent, Never], value: Always}
  - rows:
    - {switch: Keyboard Clicks, value: on}
    - {switch: Lock Sound, value: on}
    - {link: Headphone Safety}

- name: Headphone Safety
  groups:
  - rows:
    - {switch: Loudness Reminders}
    footer: You are told when you have listened too loudly for a week.
  - rows:
    - {switch: Reduce Loud Audio}
    - {slider: Loudness Limit, options: [75 dB, 80 dB, 85 dB, 90 dB, 100 dB], value: 90 dB, needs: Reduce Loud Audio}

- name: Camera
  groups:
  - rows:
    - {pick: Video Quality, options: [720p, 1080p, 4K], value: 4K, footer: A minute takes about 45 MB at 720p and 190 MB at 4K.}
    - {pick: Slow Motion Quality, options: [720p, 1080p, 4K], value: 1080p}
    - {pick: Photo Format, options: [Space Saving, Most Compatible, Unprocessed], value: Most Compatible}
  - header: Framing
    rows:
    - {switch: Grid Lines}
    - {switch: Spirit Level}
    - {switch: Mirror Selfies}
  - rows:
    - {switch: Scan QR Codes, value: on}
    - {switch: Shutter Sound, value: on}
