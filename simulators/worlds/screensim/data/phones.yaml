# Starting configurations. A chore's own `start` goes over them.
- name: everyday
  title: Everyday phone
  running: Start Photo Sync
  start: {}

- name: night_owl
  title: Dark phone
  running: Update All Apps
  start: {Appearance: Dark, 24-Hour Time: on, Text Size: Small, Ringtone: Marimba, Grid Lines: on, Wallpaper: Nebula}

- name: large_print
  title: Large-print phone
  running: Download Local Map
  start: {Text Size: Large, Bold Text: on, Ringtone: Old Telephone, Hold Duration: Long, Low Power Mode: on}
