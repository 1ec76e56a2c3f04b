# VirtualHome's class names, in lower case and without underscores.

# Its other names for our kinds of room and thing.
aliases:
  kitchen: [diningroom]
  livingroom: [homeoffice]
  bedroom: [kidsbedroom]
  hall: [entrancehall]
  armchair: [loveseat]
  bananas: [banana, foodbanana]
  barsoap: [soap]
  book: [novel, textbook]
  breadslice: [bread, foodbread]
  cabinet: [filingcabinet]
  cereal: [foodcereal]
  cheese: [foodcheese]
  clock: [wallclock]
  closet: [dresser]
  coffeemaker: [coffemaker]
  computer: [cpuscreen]
  curtains: [curtain]
  cutleryfork: [fork]
  dishbowl: [bowl]
  fridge: [freezer]
  garbagecan: [trashcan]
  kitchencabinet: [cupboard]
  kitchentable: [table, diningtable]
  mug: [cup, coffeecup]
  rug: [mat]
  shelf: [wallshelf]
  shoe: [shoes]
  sofa: [couch]
  stall: [shower]
  stove: [oven]
  tv: [television]
  wallpictureframe: [drawing, painting]
  waterglass: [glass, drinkingglass]

# What people call the classes whose names run together.
words:
  ceilinglamp: ceiling lamp
  chocolatesyrup: chocolate syrup
  clothespants: trousers
  clothespile: pile of clothes
  coffeemaker: coffee maker
  coffeepot: coffee pot
  condimentbottle: sauce bottle
  condimentshaker: shaker
  cookingpot: cooking pot
  cutleryknife: knife
  dishwashingliquid: washing up liquid
  facecream: face cream
  hairproduct: shampoo
  lightswitch: light switch
  mincedmeat: minced meat
  oventray: oven tray
  photoframe: photo frame
  powersocket: power socket
  stall: shower
  towelrack: towel rack
  walllamp: wall lamp
  wallphone: wall phone
  washingsponge: sponge
  wineglass: wine glass

# The building is drawn from its rooms, and nobody lives in it but the user.
ignored: [floor, wall, ceiling, door, doorjamb, character, cat, dog, hanger, closetdrawer, mousemat, mousepad]

# Drawn where they are, whatever the graph says can be done with them.
decoration: [curtains, shelf, towelrack, keyboard, mouse, photoframe, wallphone, stall]

# What VirtualHome's programs do with a class although its properties do not allow it.
also:
  water: [GRABBABLE]
  child: [GRABBABLE]
  desk: [CAN_OPEN]
  window: [CAN_OPEN]
  keyboard: [KEYS]
  button: [MOVABLE]
  chair: [MOVABLE]
  curtains: [MOVABLE]
  sponge: [RECIPIENT, SOFT]
  washingsponge: [SOFT]
  face: [RECIPIENT]
  handsboth: [RECIPIENT]
  towel: [SOFT]
  rag: [SOFT]
  toothpaste: [SOFT]
  shampoo: [SOFT]
  dishsoap: [SOFT]
  barsoap: [SOFT]
