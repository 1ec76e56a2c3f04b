# `kind` is VirtualHome's class name where it has one, and `can` lists its properties.
# `size` is width, height and depth in metres, seen from the front. `words` begins with the name
# that the world uses. An appliance with `runs` stops by itself after that many ticks.

# Kitchen
- {kind: fridge, words: [fridge, refrigerator], size: [0.75, 1.8, 0.7], can: [CAN_OPEN, CONTAINERS]}
- {kind: kitchencounter, words: [counter, kitchen counter, worktop, countertop], size: [1.6, 0.9, 0.62], can: [SURFACES]}
- {kind: kitchencabinet, words: [cupboard, kitchen cupboard, kitchen cabinet], size: [0.9, 1.9, 0.5], can: [CAN_OPEN, CONTAINERS]}
- {kind: kitchentable, words: [dining table, kitchen table, table], size: [1.4, 0.75, 0.9], can: [SURFACES]}
- {kind: sink, words: [sink, basin], size: [0.8, 0.9, 0.62], can: [CONTAINERS]}
- {kind: faucet, words: [tap, faucet, water], size: [0.1, 0.32, 0.25], can: [HAS_SWITCH]}
- {kind: stove, words: [stove, hob, cooker], size: [0.62, 0.9, 0.62], can: [SURFACES, HAS_SWITCH]}
- {kind: dishwasher, words: [dishwasher], size: [0.62, 0.9, 0.62], can: [CAN_OPEN, CONTAINERS, HAS_SWITCH], runs: 3000}
- {kind: microwave, words: [microwave], size: [0.55, 0.33, 0.4], can: [CAN_OPEN, CONTAINERS, HAS_SWITCH], runs: 14, heats: true}
- {kind: kettle, words: [kettle], size: [0.24, 0.26, 0.18], can: [HAS_SWITCH], runs: 18, heats: true}
- {kind: garbagecan, words: [bin, trash, trash can, garbage can, rubbish bin], size: [0.4, 0.6, 0.4], can: [CONTAINERS]}
- {kind: chair, words: [chair], size: [0.45, 0.9, 0.5], can: [SITTABLE]}

# Living room and study
- {kind: sofa, words: [sofa, couch], size: [2.0, 0.85, 0.9], can: [SURFACES, SITTABLE]}
- {kind: armchair, words: [armchair], size: [0.9, 0.85, 0.85], can: [SURFACES, SITTABLE]}
- {kind: coffeetable, words: [coffee table, table], size: [1.1, 0.42, 0.6], can: [SURFACES]}
- {kind: tvstand, words: [TV stand], size: [1.6, 0.5, 0.42], can: []}
- {kind: tv, words: [TV, television, telly], size: [1.15, 0.75, 0.2], can: [HAS_SWITCH]}
- {kind: bookshelf, words: [bookshelf, bookcase, shelf], size: [1.0, 1.8, 0.35], can: [SURFACES]}
- {kind: cabinet, words: [sideboard, cabinet], size: [1.2, 0.9, 0.45], can: [CAN_OPEN, CONTAINERS]}
- {kind: floorlamp, words: [floor lamp, lamp, light], size: [0.4, 1.6, 0.4], can: [HAS_SWITCH]}
- {kind: desk, words: [desk], size: [1.4, 0.75, 0.7], can: [SURFACES]}
- {kind: computer, words: [computer, monitor], size: [0.55, 0.45, 0.2], can: [HAS_SWITCH]}

# Bedroom
- {kind: bed, words: [bed], size: [1.5, 0.55, 2.05], can: [SURFACES, SITTABLE]}
- {kind: nightstand, words: [nightstand, bedside table], size: [0.6, 0.55, 0.42], can: [SURFACES]}
- {kind: tablelamp, words: [bedside lamp, table lamp, lamp, light], size: [0.24, 0.42, 0.24], can: [HAS_SWITCH]}
- {kind: closet, words: [wardrobe, closet], size: [1.2, 2.0, 0.6], can: [CAN_OPEN, CONTAINERS]}
- {kind: toybox, words: [toy box, toybox], size: [0.7, 0.4, 0.45], can: [CONTAINERS]}

# Bathroom and hall
- {kind: toilet, words: [toilet, loo], size: [0.4, 0.8, 0.68], can: [SITTABLE]}
- {kind: bathtub, words: [bath, bathtub, tub], size: [1.7, 0.58, 0.75], can: [CONTAINERS]}
- {kind: bathroomcounter, words: [washstand, bathroom counter, vanity], size: [1.2, 0.85, 0.5], can: [SURFACES]}
- {kind: bathroomcabinet, words: [bathroom cabinet, cabinet], size: [0.6, 1.7, 0.38], can: [CAN_OPEN, CONTAINERS]}
- {kind: washingmachine, words: [washing machine, washer], size: [0.62, 0.88, 0.62], can: [CAN_OPEN, CONTAINERS, HAS_SWITCH], runs: 3000}
- {kind: laundrybasket, words: [laundry basket, basket, hamper], size: [0.5, 0.5, 0.4], can: [CONTAINERS]}
- {kind: shoerack, words: [shoe rack, rack], size: [0.9, 0.45, 0.34], can: [SURFACES]}

# Decoration
- {kind: plant, words: [plant], size: [0.5, 1.1, 0.5], can: []}
- {kind: rug, words: [rug, carpet], size: [2.2, 0.01, 1.5], can: []}
- {kind: wallpictureframe, words: [picture, painting], size: [0.8, 0.6, 0.04], can: []}
- {kind: stovefan, words: [extractor hood, hood], size: [0.7, 0.9, 0.45], can: []}
- {kind: wallshelf, words: [spice rack], size: [1.1, 0.35, 0.2], can: []}
- {kind: mirror, words: [mirror], size: [0.8, 0.8, 0.04], can: []}
- {kind: clock, words: [clock], size: [0.36, 0.36, 0.05], can: []}
- {kind: coatrack, words: [coat hooks, coats], size: [0.9, 0.95, 0.14], can: []}
- {kind: radiator, words: [radiator], size: [1.0, 0.6, 0.08], can: []}
- {kind: window, words: [window], size: [1.3, 1.2, 0.06], can: []}

# Things that can be carried
- {kind: mug, words: [mug, cup], size: [0.13, 0.11, 0.1], can: [GRABBABLE, DRINKABLE], looks_like: waterglass}
- {kind: waterglass, words: [glass, tumbler], size: [0.09, 0.15, 0.09], can: [GRABBABLE, DRINKABLE], looks_like: mug}
- {kind: plate, words: [plate], size: [0.26, 0.03, 0.26], can: [GRABBABLE], looks_like: dishbowl}
- {kind: dishbowl, words: [bowl], size: [0.19, 0.09, 0.19], can: [GRABBABLE], looks_like: plate}
- {kind: cutleryfork, words: [fork], size: [0.04, 0.02, 0.22], can: [GRABBABLE], metal: true}
- {kind: fryingpan, words: [frying pan, pan], size: [0.42, 0.06, 0.26], can: [GRABBABLE], metal: true}
- {kind: tin, words: [tin, tin can], size: [0.09, 0.12, 0.09], can: [GRABBABLE], metal: true}
- {kind: milk, words: [milk, milk carton], size: [0.1, 0.24, 0.1], can: [GRABBABLE, DRINKABLE], looks_like: juice}
- {kind: juice, words: [juice, orange juice], size: [0.1, 0.24, 0.1], can: [GRABBABLE, DRINKABLE], looks_like: milk}
- {kind: wine, words: [wine, wine bottle, bottle], size: [0.08, 0.31, 0.08], can: [GRABBABLE, DRINKABLE], looks_like: juice}
- {kind: cheese, words: [cheese], size: [0.17, 0.08, 0.12], can: [GRABBABLE], looks_like: breadslice}
- {kind: breadslice, words: [bread, loaf], size: [0.27, 0.12, 0.13], can: [GRABBABLE], looks_like: cheese}
- {kind: pie, words: [pie], size: [0.22, 0.06, 0.22], can: [GRABBABLE], looks_like: breadslice}
- {kind: cereal, words: [cereal, cereal box], size: [0.2, 0.29, 0.07], can: [GRABBABLE], looks_like: book}
- {kind: apple, words: [apple], size: [0.09, 0.09, 0.09], can: [GRABBABLE], looks_like: ball}
- {kind: bananas, words: [banana], size: [0.2, 0.06, 0.08], can: [GRABBABLE], looks_like: apple}
- {kind: book, words: [book], size: [0.17, 0.04, 0.24], can: [GRABBABLE], looks_like: newspaper}
- {kind: newspaper, words: [newspaper, paper], size: [0.22, 0.02, 0.3], can: [GRABBABLE], looks_like: book}
- {kind: remotecontrol, words: [remote, remote control], size: [0.06, 0.03, 0.2], can: [GRABBABLE], looks_like: cellphone}
- {kind: cellphone, words: [phone, mobile], size: [0.08, 0.015, 0.16], can: [GRABBABLE], looks_like: remotecontrol, metal: true}
- {kind: candle, words: [candle], size: [0.09, 0.18, 0.09], can: [GRABBABLE], looks_like: waterglass}
- {kind: pillow, words: [pillow, cushion], size: [0.45, 0.13, 0.32], can: [GRABBABLE], looks_like: towel}
- {kind: towel, words: [towel], size: [0.32, 0.08, 0.22], can: [GRABBABLE], looks_like: clothesshirt}
- {kind: clothesshirt, words: [shirt, t shirt], size: [0.4, 0.04, 0.36], can: [GRABBABLE], looks_like: towel}
- {kind: sock, words: [sock], size: [0.16, 0.03, 0.22], can: [GRABBABLE], looks_like: shoe}
- {kind: shoe, words: [shoe, trainer, sneaker], size: [0.11, 0.11, 0.28], can: [GRABBABLE], looks_like: sock}
- {kind: teddybear, words: [teddy bear, teddy, bear], size: [0.24, 0.3, 0.18], can: [GRABBABLE], looks_like: pillow}
- {kind: ball, words: [ball], size: [0.2, 0.2, 0.2], can: [GRABBABLE], looks_like: apple}
- {kind: toothbrush, words: [toothbrush], size: [0.03, 0.03, 0.2], can: [GRABBABLE], looks_like: barsoap}
- {kind: barsoap, words: [soap], size: [0.08, 0.17, 0.08], can: [GRABBABLE], looks_like: toothbrush}
- {kind: toiletpaper, words: [toilet roll, toilet paper], size: [0.12, 0.11, 0.12], can: [GRABBABLE], looks_like: towel}
