# The phone's words. Its names are the labels on its screens. docs/worlds.md explains the keys.
verbs:
  type: {words: "type, type in, enter, write, write in, input, key in, fill in, put in, pop in, punch in, retype, spell", literal: true}
  search: {words: "search, search for, look up", literal: true}
  wait:
    words: >
      wait, stop, pause, hold on, hang on, hold tight, hang tight, sit tight, stand by, hold, hold off,
      be patient, do nothing
  done:
    words: >
      say+done, tell+done, declare+done, announce+done, report+done, call+done, mark+done, press+done,
      tap+done, hit+done, click+done, select+done, confirm+done, signal+done, state+done, indicate+done,
      let me know+done, give+done, shout+done, finish, finish+up, wrap+up, wrap it up, end the task, say so
  return:
    words: >
      return key, press return, press enter, hit return, hit enter, tap return, tap enter, push return, push enter, whack return, smash return,
      press+return key, hit+return key, tap+return key, push+return key, click+return key, use+return key,
      select return, click return, close the keyboard, hide the keyboard, dismiss the keyboard, submit,
      close keyboard, hide keyboard, give return, confirm with return, finish with return
  backspace: {words: "backspace, press backspace, hit backspace, tap backspace, delete the last letter, delete the last character, delete a letter, delete a character"}
  clear: {words: "clear, wipe, erase, delete, empty, remove, get rid of, blank, scrap, rub out", takes: [text, nothing]}
  back:
    words: >
      go+back, head+back, navigate+back, swipe+back, step+back, get+back, jump+back, pop+back, hop+back,
      move+back, come+back, nip+back, make your way+back, tap+back, press+back, hit+back, click+back, use+back,
      take+back, back, back+out, return, retreat, retrace our steps, retrace your steps, revert, backtrack, previous, leave, exit, get out of
    takes: [page, setting, label, nothing]
    indirect: true
  scroll:
    words: scroll, move+down, move+up, go+down, go+up, head+down, head+up, keep scrolling, keep going+down, continue+down, continue+up, keep going+up, page+down, page+up
    takes: [page, setting, label, value, nothing]
    indirect: true
  swipe: {words: "swipe", takes: [page, setting, label, value, nothing], indirect: true}
  turn_on:
    words: >
      turn+on, switch+on, toggle+on, flip+on, flick+on, put+on, set+on, slide+on, get+on, pop+on,
      power+on, stick+on, whack+on, bung+on, enable, activate, re enable, reactivate, allow
    takes: [setting]
  turn_off:
    words: >
      turn+off, switch+off, toggle+off, flip+off, flick+off, put+off, set+off, slide+off, get+off,
      shut+off, pop+off, knock+off, power+off, disable, deactivate, kill
    takes: [setting]
  raise: {words: "increase, raise, turn+up, bump+up", takes: [setting], sets: true}
  lower: {words: "decrease, lower, reduce, turn+down", takes: [setting], sets: true}
  set:
    words: set, change, put, drag, slide, move, switch, turn, adjust, rename, make, bring, bump, get, nudge, dial, pull, shift, take, configure, correct
    takes: [setting, page]
    sets: true
  select:
    words: >
      select, tap, click, press, hit, touch, choose, pick, open, toggle, flip, flick, go, head, navigate, push, visit,
      access, go with, go for, opt for, try, use, jump, pop, hop, dive, switch to, change to, find, look for,
      pull up, bring up, poke, whack, smash, take me, show me, proceed, get into, check
    takes: [page, setting, label, value, text]
    indirect: true
  choose: {means: select, words: "select, tap, click, press, hit, choose, pick, go with, go for, opt for, switch to, change to"}
  confirm: {words: "confirm, accept, approve, say yes to, agree to, go through with, proceed with", takes: [setting, label, nothing]}
  cancel: {words: "cancel, dismiss, decline, close+dialog, close+sheet, close it, abort", takes: [setting, label, nothing]}
  undo: {words: "undo, revert, put+back, change+back, switch+back, turn+back, flip+back, set+back, toggle+back, restore", takes: [setting]}
  await:
    means: wait
    words: >
      wait, await, hold on, hang on, hold tight, hang tight, sit tight, stand by, let+done, let+finish,
      let+run, allow+done, allow+finish, give+time, give+moment, give+second, give+minute
    takes: [setting]
    indirect: true

states:
  "on": on, enabled, active, activated
  "off": off, disabled, inactive, deactivated
  done: done, finished, complete, completed, ready, wrapped up, concluded, ended, good to go, a wrap, over and done with, sorted, finish, all set
  running: running, under way, underway, in progress
  greyed out: greyed out, greyed
  empty: empty, blank
nearly: {done: running}

selectors:
  up: up, further up, above, higher up, back up, upward, upwards, higher
  down: down, downward, downwards, further, further down, below, lower down, farther down
  top: top, the top
  bottom: bottom, the bottom, the end, last
  all the way: all the way
  slightly: a bit, a little, slightly, a little bit
  rows: row, rows
  most: max, maximum, full, highest, largest, biggest
  least: minimum, lowest, smallest
  back: back arrow, back button

nouns:
  Settings: main page, main menu, main screen, main list, main settings, settings
  Wi-Fi: wireless
  Airplane Mode: plane mode
parts: settings
pointers:
  page: page, pages, screen, screens, menu, menus, section, here, in here, area, list
  setting: switch, switches, toggle, setting, slider, control
  value: option, choice, value
  text: text, field, box, text field, text box, entry, search box, search bar, what you typed, what is there, what is typed, what is in, contents, typo, spelling
  label: button, item, result, key, sheet, dialog, prompt
unsaid: {page: select, label: select, value: set, setting: select, to: set, "on": turn_on, "off": turn_off, quoted: type, quoted done: done, up: scroll, down: scroll}
scenery: [label, value]
