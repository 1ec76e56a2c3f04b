# Times are in ticks.
chop_ticks: 4
safe_ticks: 40      # from done to smoking
smoke_ticks: 45     # from smoking to burnt
overdue_ticks: 20   # from done until the timer turns amber: the first sign of unattended cooking
plate_holds: 6

cookers:
  - {kind: pot, holds: 3, ticks: 20}
  - {kind: pan, holds: 2, ticks: 15}
  - {kind: fryer, holds: 3, ticks: 14}

# What can be chopped must be chopped before it is cooked.
ingredients:
  - {name: tomato, chop: true, cooker: pot, aliases: [tomatoes]}
  - {name: mozzarella, chop: true, mass: true}
  - {name: lettuce, chop: true, mass: true}
  - {name: onion, chop: true, cooker: pan, aliases: [onions]}
  - {name: cheese, chop: true, mass: true, aliases: [cheddar]}
  - {name: mushroom, chop: true, cooker: pan, aliases: [mushrooms]}
  - {name: potato, chop: true, cooker: fryer, aliases: [potatoes, chips, fries, frites]}
  - {name: fish, cooker: fryer, aliases: [cod]}
  - {name: patty, cooker: pan, aliases: [patties, burger patty, beef patty]}
  - {name: steak, cooker: pan, aliases: [steaks]}
  - {name: egg, cooker: pan, aliases: [eggs]}
  - {name: rice, cooker: pot, mass: true}
  - {name: beans, cooker: pot, mass: true, plural: true, aliases: [bean]}
  - {name: pasta, cooker: pot, mass: true, aliases: [spaghetti, noodles]}
  - {name: bun, aliases: [buns, bread, roll]}
  - {name: tortilla, aliases: [tortillas, wrap]}
  # Decoys
  - {name: apple, chop: true, cooker: pot, looks_like: tomato, aliases: [apples]}
  - {name: cabbage, chop: true, looks_like: lettuce, aliases: [cabbages]}
  - {name: garlic, chop: true, cooker: pan, mass: true, looks_like: onion}
  - {name: butter, chop: true, mass: true, looks_like: cheese}
  - {name: sweet potato, chop: true, cooker: fryer, looks_like: potato, aliases: [sweet potatoes, yam]}
  - {name: doughnut, looks_like: bun, aliases: [doughnuts, donut, donuts]}
