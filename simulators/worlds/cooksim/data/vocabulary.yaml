# The kitchen's words. Foods have theirs in rules.yaml too. docs/worlds.md explains the keys.
verbs:
  wait:
    words: >
      wait, stop, stay, pause, hold on, hang on, hold tight, hang tight, sit tight, stand still, stand by,
      hold, hold off, be patient, do nothing
  put_down:
    words: >
      put, place, drop, set, lay, add, leave, bring, pop, stick, load, rest, park, carry, move, transfer,
      slide, position, deposit, tip, lower, pile, stack, layer, plonk, plop, tuck, bung, return, slip, shove, dunk, top,
      get+down, put+down, set+down, put+on, pop+on, get+in, get+on, set+aside, let go of, take+over, pass
    takes: [food, plate, nothing]
    after: pick_up
  load: {words: "load, fill", takes: [cooker], after: pick_up}
  turn_off:
    words: >
      turn+off, switch+off, shut+off, flip+off, flick+off, power+off, power+down, shut+down, cut+off,
      click+off, knock+off, get+off, put+off, pop+off, stop, kill, deactivate, extinguish, stop cooking,
      stop frying, disable
    takes: [cooker, food, nothing]
  turn_on:
    words: >
      turn+on, switch+on, flip+on, flick+on, power+on, power+up, put+on, pop+on, get+on, get+going,
      get+started, get+heating, get+cooking, fire+up, fire, light, start, heat, activate, ignite, enable,
      crank, click+on, whack+on
    takes: [cooker, food, nothing]
  pick_up:
    words: >
      pick, take, grab, get, fetch, lift, remove, collect, retrieve, obtain, get hold of, pull, snag,
      snatch, nab, gather, give me, reach for, get your hands on, hands on, help yourself to, select, choose, bring me, source
    takes: [food, plate, rack, nothing]
  scoop: {words: "scoop, spoon, ladle, shovel, scrape", takes: [food, nothing]}
  plate: {words: "plate, dish up", takes: [food, nothing]}
  chop:
    words: chop, slice, cut, dice, shred, mince, prep, prepare
    takes: [food, nothing]
  douse: {means: turn_off, words: "cut, put+out", takes: [cooker]}
  cook: {words: "cook, fry, boil, grill, deep fry, sear, simmer", takes: [food, cooker, nothing], after: pick_up}
  trash:
    words: >
      trash, bin, discard, dump, get rid of, throw, toss, chuck, ditch, scrap, dispose of, lose, junk, sling, pitch
    takes: [food, plate, nothing]
    after: pick_up
  serve:
    words: serve, service, deliver, bring+customer, take+customer, hand+in, hand+over, send, send+out, take+out, go+out, present, submit, turn+in, get+out
    takes: [plate, nothing]
    after: pick_up
  go_to:
    words: go, walk, move, head, run, come, step, approach, make your way, proceed, return, nip, get to, face, pop+over, swing by, stop by, find, hit
    takes: [food, plate, cooker, rack, station, nothing]
    indirect: true
    walks: true
  use: {words: use, takes: [cooker, station, rack, nothing]}
  await:
    means: wait
    words: >
      wait, await, hold on, hang on, hold tight, hang tight, sit tight, stand by, let+cook, let+done,
      leave+cook, allow+cook, allow+done, allow+finish, let+finish, give+time, give+moment, give+longer, give+second, give+minute, keep an eye on
    takes: [food, cooker]
    indirect: true

states:
  raw: raw, uncooked, undercooked, underdone
  whole: whole, unchopped, uncut, unsliced, unprepared, in one piece
  chopped: chopped, sliced, cut, diced, shredded, prepped
  cooked: cooked, fried, boiled, grilled, cooked through
  done: done, ready, finished, complete, completed, ready to serve, finished cooking, done cooking, good to go, all set, sorted, finish
  cooking: cooking, frying, boiling, sizzling, simmering
  overdue: overdue, overcooking, overcook, overcooked, overdone, burn, burns, too long, scorch, catch, catching, overheating, getting too hot
  smoking: smoking, smoke, smokes, smoky, burning, on fire, scorching
  burnt: burnt, burned, charred
  "on": on, lit, hot, running, turned on, switched on, heating, started, active
  "off": off, unlit, cold, turned off, switched off, inactive
  empty: empty, free, clear, unused, vacant, available, open, unoccupied, spare
  full: full
alarming: [overdue, smoking, burnt]
nearly: {smoking: overdue, burnt: overdue, done: cooking, cooked: cooking}

selectors:
  any: a, an, some, any, another, new, fresh, clean, more, one more
  left: left, leftmost, left hand, west, on the left, to the left, at the left
  right: right, rightmost, right hand, east, on the right, to the right, at the right
  top: top, upper, north, at the top
  up: up
  down: down
  bottom: bottom, lower, south, at the bottom
  your left: on your left, to your left, on my left, to my left
  your right: on your right, to your right, on my right, to my right
  ahead: ahead, in front, in front of you, in front of me, straight ahead
  behind: behind you, behind me
  near: nearest, closest, nearby, nearer, closer
  far: farthest, furthest, far

nouns:
  plate: plate, dish, order, meal, burger, salad, taco, burrito, omelette, bowl, plates
  counter: counter, counters, countertop, counter top, worktop, work top, table, surface, bench, counter space, work surface
  crate: crate, crates, box, basket
  board: board, boards, chopping board, cutting board
  pot: pot, pots, saucepan
  pan: pan, pans, frying pan, skillet
  fryer: fryer, fryers, deep fryer, deep fat fryer, oil
  cooker: cooker, stove, hob, burner, heat, flame, gas
  plates: plate rack, rack, plate stack, stack of plates
  pass: pass, hatch, serving hatch, window, serving window
  bin: bin, trash, trash can, rubbish, rubbish bin, garbage, garbage can, waste bin, dustbin
  potato: spud, spuds
  patty: meat, beef
pointers:
  food: food, ingredient, piece, portion
unsaid: {food: pick_up, plate: pick_up, to: put_down, "on": turn_on, "off": turn_off, cooker: go_to, station: go_to, rack: go_to}
