# A step moves `count` things of a kind `to` a kind of furniture, or sets a `switch`. The things
# begin at one of the places under `from`, and those are the places where a simulated user looks.
# A chore is offered in every flat that has its furniture.

tutorial:
  name: first_steps
  title: First steps
  steps:
    - {kind: milk, from: [kitchentable], to: fridge}
    - {kind: faucet, switch: false}

chores:
  - name: clear_meal
    title: Clear up after a meal
    steps:
      - {kind: plate, count: 2, from: [kitchentable, coffeetable, desk], to: sink}
      - {kind: cheese, from: [kitchentable, coffeetable], to: fridge}
      - {kind: breadslice, from: [kitchentable, coffeetable], to: kitchencabinet}
      - {kind: waterglass, from: [coffeetable, desk, nightstand], to: sink}
  - name: load_dishwasher
    title: Load the dishwasher
    steps:
      - {kind: plate, count: 2, from: [kitchentable, coffeetable, kitchencounter], to: dishwasher}
      - {kind: mug, from: [desk, nightstand, coffeetable], to: dishwasher}
      - {kind: fryingpan, from: [stove, kitchencounter], to: dishwasher}
      - {kind: dishwasher, switch: true}
  - name: groceries
    title: Put the groceries away
    steps:
      - {kind: milk, from: [shoerack, sofa, coffeetable], to: fridge}
      - {kind: tin, count: 2, from: [shoerack, coffeetable, kitchentable], to: kitchencabinet}
      - {kind: toiletpaper, from: [shoerack, sofa, kitchentable], to: bathroomcabinet}
      - {kind: apple, from: [coffeetable, kitchencounter], to: kitchentable}
  - name: guest
    title: Get ready for a guest
    steps:
      - {kind: waterglass, count: 2, from: [kitchencabinet, kitchencounter], to: coffeetable}
      - {kind: wine, from: [fridge, cabinet], to: coffeetable}
      - {kind: towel, from: [closet, bathroomcabinet], to: bed}
      - {kind: floorlamp, switch: true}
  - name: collect_mugs
    title: Collect the mugs and make tea
    steps:
      - {kind: mug, count: 3, from: [desk, nightstand, coffeetable, bookshelf, bathroomcounter], to: sink}
      - {kind: kettle, switch: true}
      - {kind: milk, from: [fridge], to: kitchentable}
  - name: put_back
    title: Put things back
    steps:
      - {kind: book, count: 2, from: [bed, sofa, kitchentable, nightstand], to: bookshelf}
      - {kind: remotecontrol, from: [kitchencounter, bed, desk], to: coffeetable}
      - {kind: toothbrush, from: [nightstand, desk], to: bathroomcounter}
  - name: shut_down
    title: Shut the flat down
    steps:
      - {kind: tv, switch: false}
      - {kind: stove, switch: false}
      - {kind: computer, switch: false}
      - {kind: tablelamp, switch: false}
      - {kind: juice, from: [coffeetable, desk, nightstand], to: fridge}
      - {kind: cellphone, from: [sofa, kitchentable, bathroomcounter], to: nightstand}
  - name: tidy_bedroom
    title: Tidy the bedroom
    steps:
      - {kind: sock, count: 2, from: [bed, nightstand, armchair], to: laundrybasket}
      - {kind: clothesshirt, from: [bed, armchair, sofa], to: closet}
      - {kind: pillow, from: [sofa, armchair], to: bed}
      - {kind: tablelamp, switch: false}
  - name: warm_milk
    title: Warm milk at bedtime
    steps:
      - {kind: milk, from: [fridge], to: nightstand, warm: true}
      - {kind: cellphone, from: [kitchencounter, kitchentable], to: nightstand}
      - {kind: tv, switch: false}
  - name: laundry
    title: Do the laundry
    steps:
      - {kind: clothesshirt, count: 2, from: [bed, sofa, armchair], to: washingmachine}
      - {kind: sock, from: [sofa, shoerack, bed], to: washingmachine}
      - {kind: washingmachine, switch: true}
      - {kind: barsoap, from: [kitchencounter, kitchentable], to: bathroomcounter}
  - name: supper
    title: Heat up supper
    steps:
      - {kind: pie, from: [fridge], to: coffeetable, warm: true}
      - {kind: cutleryfork, from: [kitchencounter, kitchencabinet], to: coffeetable}
      - {kind: pillow, from: [bed], to: sofa}
      - {kind: tv, switch: true}
  - name: toys
    title: Tidy the toys
    steps:
      - {kind: teddybear, count: 2, from: [sofa, armchair, bathtub, kitchentable], to: toybox}
      - {kind: ball, from: [bathtub, sofa, shoerack], to: toybox}
      - {kind: shoe, from: [bed, armchair], to: shoerack}
  - name: breakfast
    title: Lay the table for breakfast
    steps:
      - {kind: dishbowl, count: 2, from: [kitchencabinet, cabinet], to: kitchentable}
      - {kind: juice, from: [fridge], to: kitchentable}
      - {kind: newspaper, from: [shoerack, nightstand, armchair], to: kitchentable}
      - {kind: kettle, switch: true}
  - name: rubbish
    title: Gather the rubbish
    steps:
      - {kind: newspaper, count: 2, from: [sofa, bed, desk, armchair], to: garbagecan}
      - {kind: tin, from: [coffeetable, desk, kitchencounter], to: garbagecan}
      - {kind: bananas, from: [nightstand, desk, bookshelf], to: garbagecan}
      - {kind: faucet, switch: false}
  - name: bath
    title: Get ready for a bath
    steps:
      - {kind: towel, from: [closet, bed], to: bathroomcounter}
      - {kind: candle, count: 2, from: [cabinet, bookshelf, kitchentable], to: bathroomcounter}
      - {kind: barsoap, from: [bathroomcabinet], to: bathtub}
      - {kind: computer, switch: false}
  - name: desk_lunch
    title: Have lunch at the desk
    steps:
      - {kind: dishbowl, from: [fridge], to: desk, warm: true}
      - {kind: cutleryfork, from: [kitchentable, kitchencounter], to: desk}
      - {kind: book, from: [nightstand, bed], to: desk}
      - {kind: computer, switch: true}

# Where things that are no part of a chore may lie. A look-alike lies among the things it is like.
clutter:
  mug: [kitchencounter, kitchencabinet, coffeetable, desk, nightstand]
  waterglass: [kitchencounter, kitchencabinet, kitchentable, coffeetable, nightstand, cabinet, bathroomcounter]
  plate: [kitchencabinet, kitchencounter, cabinet, fridge]
  dishbowl: [kitchencabinet, kitchencounter, kitchentable, coffeetable]
  fryingpan: [stove]
  tin: [kitchencabinet, kitchencounter]
  milk: [fridge, coffeetable]
  juice: [fridge, coffeetable]
  wine: [cabinet, kitchencounter]
  cheese: [fridge, kitchentable]
  breadslice: [kitchencounter, kitchentable, fridge]
  cereal: [kitchencabinet, kitchencounter]
  apple: [kitchentable, desk, fridge]
  bananas: [kitchentable, kitchencounter]
  book: [bookshelf, nightstand, desk, sofa, armchair]
  newspaper: [coffeetable, sofa, kitchentable, armchair]
  remotecontrol: [sofa, coffeetable, kitchentable]
  cellphone: [desk, nightstand, kitchencounter]
  candle: [bookshelf, coffeetable]
  pillow: [bed, sofa, armchair]
  towel: [bathroomcounter, closet, bed, armchair, sofa]
  clothesshirt: [closet, laundrybasket, bed]
  sock: [laundrybasket, bed]
  shoe: [shoerack, armchair]
  teddybear: [toybox, bed]
  ball: [toybox]
  toothbrush: [bathroomcounter, bathroomcabinet]
  barsoap: [bathroomcounter, bathtub]
  toiletpaper: [bathroomcabinet]
