# The post room's words. docs/worlds.md explains the keys.
verbs:
  wait: {words: "wait, stop, pause, hold on, hang on"}
  done: {words: "say+done, press+done, click+done, finish, send+off, send"}
  pick_up:
    words: pick, take, grab, get, fetch, lift, remove, pull
    takes: [parcel]
  stamp:
    words: stamp, frank
    takes: [parcel, nothing]
  put_down:
    words: put, place, drop, pop, move, sort, put+down, set+down
    takes: [parcel, nothing]
    after: pick_up

states:
  stamped: stamped, franked
  unstamped: unstamped, unfranked
  done: done, finished, ready
alarming: [unstamped]

nouns:
  red sack: red bag, red one, red, sack, bag
  blue sack: blue bag, blue one, blue, sack, bag
  green sack: green bag, green one, green, sack, bag
  table: desk, counter
pointers:
  parcel: parcel, parcels, package, packages
unsaid: {parcel: pick_up, to: put_down}
scenery: [place]
