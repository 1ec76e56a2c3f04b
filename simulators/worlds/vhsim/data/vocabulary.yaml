# The flat's words. Each kind has its own in kinds.yaml too. docs/worlds.md explains the keys.
verbs:
  wait:
    words: >
      wait, stop, stay, pause, hold on, hang on, hold tight, hang tight, sit tight, stand still, stand by,
      hold, hold off, be patient, do nothing
  done:
    words: >
      say+done, tell+done, declare+done, announce+done, report+done, call+done, mark+done, press+done,
      tap+done, hit+done, click+done, select+done, confirm+done, signal+done, state+done, indicate+done,
      let me know+done, give+done, shout+done, finish, finish+up, wrap+up, wrap it up, end the task, say so
  last_look: {words: "take a last look, take one last look, have a last look, have one last look"}
  look_around: {words: "look+around, look+round, scan the room"}
  look_down: {words: "look down, look downwards, look at the floor"}
  look_up: {words: "look up, look upwards"}
  stand: {words: "stand, stand+up, get+up, get off", takes: [furniture, nothing], indirect: true}
  switch_off:
    words: >
      turn+off, switch+off, put+off, shut+off, flip+off, flick+off, power+off, power+down, shut+down, cut+off,
      click+off, knock+off, get+off, pop+off, turn+out, stop, kill, deactivate, disable
    takes: [device, machine, nothing]
  switch_on:
    words: >
      turn+on, switch+on, put+on, flip+on, flick+on, power+on, power+up, pop+on, get+on, get+going,
      get+started, get+running, set+going, fire+up, click+on, stick+on, whack+on, start, run, boil, activate, enable
    takes: [device, machine, nothing]
  open: {words: "open, pull+open, pop+open, swing+open, get+open, slide+open, crack+open, unlatch, unfasten, unlock", takes: [cabinet, machine, door]}
  close:
    words: close, shut, push+closed, get+closed, swing+closed, pull+closed, nudge+closed, seal, latch, fasten
    takes: [cabinet, machine, door]
  sit: {words: "sit, plop+down, flop, take a seat, have a seat", takes: [furniture, nothing], indirect: true}
  drink: {words: "drink, sip", takes: [thing], indirect: true}
  throw_away:
    words: throw+away, throw+out, toss+away, toss+out, chuck+away, chuck+out, bin, trash, discard, get rid of, dispose of
    takes: [thing]
  put_away: {words: "put+away, tidy, tidy+away, clear+away", takes: [thing]}
  put_back: {words: "put+back, place+back, set+back, pop+back, return, replace", takes: [thing]}
  put:
    words: >
      put, place, set, drop, leave, load, throw, toss, chuck, store, hang, pop, stick, lay, rest, position,
      deposit, slide, slip, tuck, stow, stash, plonk, plop, bung, park, add, transfer, shove, get+in, get+on, get+into
    takes: [thing]
    after: pick_up
  carry: {words: "bring, carry, move", takes: [thing], after: pick_up}
  pick_up:
    words: >
      pick, take, grab, get, fetch, collect, lift, remove, retrieve, obtain, get hold of, pull, snag, snatch,
      nab, gather, scoop, reach for, get your hands on, give me, fish+out, go back for
    takes: [thing]
  search:
    words: >
      look for, look+for, see if, look if, see whether, check if, check whether, search for, find, locate, hunt for, seek, check for, hunt down, track down, look around for,
      scan for, keep an eye out for, spot, search out
    takes: [thing, furniture, cabinet, machine, device, room]
    repeats: true
  go_through:
    words: go+through, walk+through, head+through, step+through, pass+through, come+through, through, exit, leave
    takes: [door, room, nothing]
    indirect: true
  go_to:
    words: >
      go, walk, head, move, run, come, step, return, enter, approach, face, look at, turn to, turn towards,
      make your way, proceed, nip, pop, get to, get over to, get back to, visit, wander, stroll, navigate,
      swing by, stop by, take me
    takes: [thing, furniture, cabinet, machine, device, room, door]
    indirect: true
    walks: true
  look_in:
    words: look, check, search, try, inspect, peek, scan, examine, glance, hunt
    takes: [thing, furniture, cabinet, machine, device, room]
    indirect: true
  turn: {words: "turn, look, bear, spin, rotate, face"}
  walk: {words: "walk, step, go, move, take, keep going, keep walking, back up", walks: true}
  await:
    means: wait
    words: >
      wait, await, hold on, hang on, hold tight, hang tight, sit tight, stand by, let+done, let+finish,
      let+run, allow+done, allow+finish, give+time, give+moment, give+longer, give+second, give+minute, keep an eye on
    takes: [thing, device, machine]
    indirect: true

states:
  open: open, ajar, opened, unclosed
  closed: closed, shut
  "on": on, running, switched on, turned on, lit
  "off": off, switched off, turned off
  done: done, finished, ready, boiled, warm, hot, complete, completed, heated, dinged, beeped, good to go, concluded, ended, sorted, finish, all set
  cold: cold
  empty: empty, free
  metal: metal, metallic, steel, spark, sparks
alarming: [metal]
nearly: {done: "on"}

selectors:
  nearest: nearest, closest, nearby, nearer, closer, next to you, next to me, nearest to you
  farthest: farthest, furthest, far
  other: other, another, remaining, last, second
  left: left, leftmost, left hand
  right: right, rightmost, right hand
  your left: on your left, to your left, on my left, to my left, on the left, to the left
  your right: on your right, to your right, on my right, to my right, on the right, to the right
  ahead: ahead, straight ahead, in front of you, in front of me, ahead of you, forward, forwards, straight, straight on
  behind: behind you, behind me, around, back, backward, backwards
  about: round
  held: in your hand, in your hands, in my hand, in my hands, you are holding, i am holding, you are carrying
  slightly: slightly, a little, a bit, a little bit
  steps: step, steps, pace, paces, metre, metres, meter, meters, degrees

nouns:
  phone: smartphone, cellphone, cell phone, mobile phone
  plate: dish
  bin: garbage, rubbish, trashcan, dustbin, waste bin, wastebasket, garbage bin, trash bin
  counter: counter top, work top
  sofa: settee
  TV: tele
  fridge: freezer
  nightstand: night stand, night table
  candle: candlestick
  armchair: arm chair
  dining table: dinner table, tabletop
  coffee table: tabletop
parts: shelf, shelves, rack, door, cushion, lid
pointers:
  room: room, here, in here
unsaid: {thing: pick_up, to: put, "on": switch_on, "off": switch_off, open: open, closed: close, room: go_to, quoted done: done}
scenery: [room, door]
