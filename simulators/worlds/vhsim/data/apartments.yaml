# Metres, with x east, z south and y up. A heading is in degrees clockwise from north, and for
# furniture it is the way its front faces. A room's box is [x0, z0, x1, z1]; walls are 0.1 thick and
# centred on its edges. A passage is the centre of a gap of 1 m, with a door or without. Furniture is
# placed by the centre of its footprint, and `y` is the height of its base. `style` picks the colours.

- name: canal
  title: Canal flat
  style: 0
  start: {x: 5.75, z: 3.5, heading: 270}
  rooms:
    - {kind: kitchen, box: [0, 0, 4.5, 5]}
    - {kind: livingroom, box: [4.5, 0, 10, 5]}
    - {kind: bedroom, box: [5, 5, 10, 9.25]}
    - {kind: bathroom, box: [1.5, 5, 5, 8.5]}
  passages:
    - {x: 4.5, z: 3.5, door: false}
    - {x: 6, z: 5, door: true}
    - {x: 5, z: 6.5, door: true}
  furniture:
    # kitchen
    - {kind: kitchencounter, x: 1.55, z: 0.36, heading: 180}
    - {kind: wallshelf, x: 1.55, y: 1.55, z: 0.15, heading: 180}
    - {kind: kettle, x: 0.93, y: 0.9, z: 0.3, heading: 180}
    - {kind: sink, x: 2.75, z: 0.36, heading: 180}
    - {kind: faucet, x: 2.75, y: 0.9, z: 0.2, heading: 180}
    - {kind: dishwasher, x: 3.46, z: 0.36, heading: 180}
    - {kind: garbagecan, x: 4.1, z: 0.5, heading: 180}
    - {kind: window, x: 2.75, y: 1.25, z: 0.08, heading: 180, size: [1.1, 0.9, 0.06]}
    - {kind: stove, x: 0.36, z: 1.61, heading: 90}
    - {kind: stovefan, x: 0.275, y: 1.65, z: 1.61, heading: 90}
    - {kind: kitchencounter, x: 0.36, z: 2.72, heading: 90}
    - {kind: wallshelf, x: 0.15, y: 1.55, z: 2.72, heading: 90}
    - {kind: microwave, x: 0.3, y: 0.9, z: 2.255, heading: 90}
    - {kind: fridge, x: 0.4, z: 3.895, heading: 90}
    - {kind: kitchencabinet, x: 4.2, z: 2.1, heading: 270}
    - {kind: kitchentable, x: 2.75, z: 4.35, heading: 0}
    - {kind: chair, x: 3.6, z: 4.35, heading: 270}
    - {kind: chair, x: 1.9, z: 4.35, heading: 90}
    - {kind: wallpictureframe, x: 2.75, y: 1.25, z: 4.93, heading: 0}
    - {kind: plant, x: 0.35, z: 0.3, heading: 180}
    - {kind: clock, x: 4.425, y: 1.8, z: 1.1, heading: 270}
    - {kind: rug, x: 2.3, z: 1.3, heading: 0, size: [2.2, 0.01, 0.8]}
    # livingroom
    - {kind: sofa, x: 9.5, z: 2.5, heading: 270}
    - {kind: coffeetable, x: 7.8, z: 2.5, heading: 270}
    - {kind: rug, x: 7.9, z: 2.5, heading: 270}
    - {kind: tvstand, x: 4.76, z: 1.75, heading: 90}
    - {kind: tv, x: 4.76, y: 0.5, z: 1.75, heading: 90}
    - {kind: clock, x: 4.575, y: 1.8, z: 1.75, heading: 90}
    - {kind: radiator, x: 8.7, z: 0.09, heading: 180}
    - {kind: floorlamp, x: 9.75, z: 1.1, heading: 270}
    - {kind: wallpictureframe, x: 9.93, y: 1.25, z: 2.5, heading: 270}
    - {kind: bookshelf, x: 5.9, z: 0.225, heading: 180}
    - {kind: window, x: 7.6, y: 0.95, z: 0.08, heading: 180}
    - {kind: armchair, x: 7.6, z: 0.475, heading: 180}
    - {kind: plant, x: 9.6, z: 0.3, heading: 180}
    - {kind: cabinet, x: 7.5, z: 4.725, heading: 0}
    - {kind: wallpictureframe, x: 7.5, y: 1.25, z: 4.93, heading: 0}
    - {kind: window, x: 9.92, y: 0.95, z: 4.2, heading: 270, size: [1, 1.2, 0.06]}
    - {kind: shoerack, x: 9, z: 4.78, heading: 0}
    - {kind: coatrack, x: 9, y: 0.9, z: 4.88, heading: 0}
    # bedroom
    - {kind: bed, x: 8.1, z: 8.175, heading: 0}
    - {kind: nightstand, x: 7, z: 8.99, heading: 0}
    - {kind: tablelamp, x: 6.84, y: 0.55, z: 9.05, heading: 0}
    - {kind: nightstand, x: 9.2, z: 8.99, heading: 0}
    - {kind: wallpictureframe, x: 8.1, y: 1.4, z: 9.18, heading: 0}
    - {kind: closet, x: 7.6, z: 5.35, heading: 180}
    - {kind: toybox, x: 9.3, z: 5.275, heading: 180}
    - {kind: desk, x: 5.4, z: 8.2, heading: 90}
    - {kind: computer, x: 5.22, y: 0.75, z: 8.5, heading: 90}
    - {kind: window, x: 9.92, y: 0.95, z: 7, heading: 270}
    - {kind: radiator, x: 9.91, z: 7, heading: 270}
    - {kind: wallpictureframe, x: 5.07, y: 1.45, z: 8.2, heading: 90}
    - {kind: wallpictureframe, x: 9.1, y: 1.3, z: 5.07, heading: 180}
    - {kind: chair, x: 6.1, z: 8.85, heading: 315}
    - {kind: rug, x: 8.1, z: 7.3, heading: 0}
    - {kind: window, x: 5.95, y: 0.95, z: 9.17, heading: 0, size: [1, 1.2, 0.06]}
    # bathroom
    - {kind: bathtub, x: 1.925, z: 5.9, heading: 90}
    - {kind: window, x: 1.58, y: 1.35, z: 6, heading: 90, size: [0.9, 0.8, 0.06]}
    - {kind: bathroomcounter, x: 3.6, z: 5.3, heading: 180}
    - {kind: mirror, x: 3.6, y: 1.15, z: 5.07, heading: 180}
    - {kind: toilet, x: 1.89, z: 7.55, heading: 90}
    - {kind: washingmachine, x: 3.4, z: 8.14, heading: 0}
    - {kind: laundrybasket, x: 2.75, z: 8.25, heading: 0}
    - {kind: bathroomcabinet, x: 4.2, z: 8.26, heading: 0}
    - {kind: rug, x: 2.75, z: 6.1, heading: 90, size: [1, 0.01, 0.6]}
    - {kind: wallpictureframe, x: 3.2, y: 1.4, z: 8.43, heading: 0, size: [0.5, 0.4, 0.04]}

- name: garden
  title: Garden flat
  style: 1
  start: {x: 5.75, z: 7, heading: 0}
  rooms:
    - {kind: kitchen, box: [0, 0, 4.75, 4.5]}
    - {kind: livingroom, box: [0, 4.5, 4.75, 10]}
    - {kind: hall, box: [4.75, 2, 7, 8.25]}
    - {kind: bathroom, box: [7, 1, 10.5, 4.5]}
    - {kind: bedroom, box: [7, 4.5, 11.5, 9]}
  passages:
    - {x: 4.75, z: 3.25, door: true}
    - {x: 4.75, z: 6, door: false}
    - {x: 7, z: 3.25, door: true}
    - {x: 7, z: 5.5, door: true}
    - {x: 1, z: 4.5, door: false}
  furniture:
    # kitchen
    - {kind: fridge, x: 0.475, z: 0.4, heading: 180}
    - {kind: kitchencounter, x: 1.65, z: 0.36, heading: 180}
    - {kind: wallshelf, x: 1.65, y: 1.55, z: 0.15, heading: 180}
    - {kind: kettle, x: 2.27, y: 0.9, z: 0.3, heading: 180}
    - {kind: stove, x: 2.76, z: 0.36, heading: 180}
    - {kind: stovefan, x: 2.76, y: 1.65, z: 0.275, heading: 180}
    - {kind: kitchencounter, x: 3.87, z: 0.36, heading: 180}
    - {kind: wallshelf, x: 3.87, y: 1.55, z: 0.15, heading: 180}
    - {kind: microwave, x: 4.335, y: 0.9, z: 0.3, heading: 180}
    - {kind: sink, x: 0.36, z: 2.15, heading: 90}
    - {kind: faucet, x: 0.2, y: 0.9, z: 2.15, heading: 90}
    - {kind: dishwasher, x: 0.36, z: 2.86, heading: 90}
    - {kind: garbagecan, x: 4.5, z: 1.35, heading: 270}
    - {kind: clock, x: 4.675, y: 1.8, z: 1.3, heading: 270}
    - {kind: window, x: 0.08, y: 1.25, z: 2.15, heading: 90, size: [1.1, 0.9, 0.06]}
    - {kind: kitchencabinet, x: 4.45, z: 2.15, heading: 270}
    - {kind: kitchentable, x: 2.65, z: 3.95, heading: 0}
    - {kind: chair, x: 3.5, z: 3.95, heading: 270}
    - {kind: chair, x: 1.8, z: 3.95, heading: 90}
    - {kind: wallpictureframe, x: 2.65, y: 1.25, z: 4.43, heading: 0}
    - {kind: plant, x: 4.4, z: 4.2, heading: 0}
    # livingroom
    - {kind: sofa, x: 2.4, z: 9.5, heading: 0}
    - {kind: coffeetable, x: 2.4, z: 7.85, heading: 0}
    - {kind: rug, x: 2.4, z: 8, heading: 0}
    - {kind: tvstand, x: 3, z: 4.76, heading: 180}
    - {kind: tv, x: 3, y: 0.5, z: 4.76, heading: 180}
    - {kind: floorlamp, x: 1.05, z: 9.75, heading: 0}
    - {kind: window, x: 2.4, y: 0.95, z: 9.92, heading: 0, size: [1.8, 1.2, 0.06]}
    - {kind: plant, x: 4.3, z: 9.7, heading: 0}
    - {kind: bookshelf, x: 0.225, z: 6.2, heading: 90}
    - {kind: armchair, x: 0.475, z: 7.9, heading: 90}
    - {kind: window, x: 0.08, y: 0.95, z: 7.9, heading: 90}
    - {kind: wallpictureframe, x: 3, y: 1.5, z: 4.57, heading: 180}
    - {kind: plant, x: 0.3, z: 9.6, heading: 90}
    - {kind: desk, x: 4.35, z: 8, heading: 270}
    - {kind: computer, x: 4.53, y: 0.75, z: 7.7, heading: 270}
    - {kind: wallpictureframe, x: 4.68, y: 1.45, z: 8, heading: 270}
    # hall
    - {kind: shoerack, x: 5.9, z: 8.03, heading: 0}
    - {kind: coatrack, x: 5.9, y: 0.9, z: 8.13, heading: 0}
    - {kind: wallpictureframe, x: 6.93, y: 1.25, z: 6.9, heading: 270}
    - {kind: clock, x: 6.925, y: 1.8, z: 4.4, heading: 270}
    - {kind: radiator, x: 6.91, z: 4.4, heading: 270}
    - {kind: cabinet, x: 5.9, z: 2.275, heading: 180}
    - {kind: window, x: 5.9, y: 1.25, z: 2.08, heading: 180, size: [1.1, 0.9, 0.06]}
    - {kind: rug, x: 5.875, z: 5, heading: 90, size: [3, 0.01, 0.9]}
    - {kind: wallpictureframe, x: 4.82, y: 1.25, z: 4.6, heading: 90}
    - {kind: plant, x: 6.7, z: 7.2, heading: 270}
    # bathroom
    - {kind: bathtub, x: 9.6, z: 1.425, heading: 180}
    - {kind: window, x: 9.6, y: 1.35, z: 1.08, heading: 180, size: [0.9, 0.8, 0.06]}
    - {kind: toilet, x: 8.2, z: 1.39, heading: 180}
    - {kind: bathroomcounter, x: 10.2, z: 3.3, heading: 270}
    - {kind: mirror, x: 10.43, y: 1.15, z: 3.3, heading: 270}
    - {kind: washingmachine, x: 8.6, z: 4.14, heading: 0}
    - {kind: laundrybasket, x: 10.25, z: 2.3, heading: 270}
    - {kind: bathroomcabinet, x: 7.5, z: 1.24, heading: 180}
    - {kind: rug, x: 9.3, z: 2.2, heading: 0, size: [1, 0.01, 0.6]}
    # bedroom
    - {kind: bed, x: 10.425, z: 7, heading: 270}
    - {kind: nightstand, x: 11.24, z: 5.9, heading: 270}
    - {kind: tablelamp, x: 11.3, y: 0.55, z: 6.06, heading: 270}
    - {kind: nightstand, x: 11.24, z: 8.1, heading: 270}
    - {kind: wallpictureframe, x: 11.43, y: 1.4, z: 7, heading: 270}
    - {kind: closet, x: 9.1, z: 4.85, heading: 180}
    - {kind: toybox, x: 7.275, z: 7.4, heading: 90}
    - {kind: wallpictureframe, x: 7.07, y: 1.25, z: 7.4, heading: 90}
    - {kind: window, x: 8.9, y: 0.95, z: 8.92, heading: 0}
    - {kind: radiator, x: 8.9, z: 8.91, heading: 0}
    - {kind: plant, x: 7.4, z: 8.7, heading: 0}
    - {kind: rug, x: 9.6, z: 7, heading: 90}
    - {kind: floorlamp, x: 10.3, z: 4.75, heading: 180}

- name: corner
  title: Corner flat
  style: 2
  start: {x: 6.75, z: 3.25, heading: 90}
  rooms:
    - {kind: study, box: [0, 0.5, 3.75, 4.5]}
    - {kind: kitchen, box: [3.75, 0, 9, 4.5]}
    - {kind: livingroom, box: [9, 0, 14, 4.5]}
    - {kind: bedroom, box: [9, 4.5, 13.75, 8.75]}
    - {kind: bathroom, box: [9, 8.75, 12.75, 12]}
  passages:
    - {x: 3.75, z: 3.25, door: true}
    - {x: 9, z: 3.25, door: false}
    - {x: 10.25, z: 4.5, door: true}
    - {x: 10.5, z: 8.75, door: true}
  furniture:
    # study
    - {kind: desk, x: 0.4, z: 2.5, heading: 90}
    - {kind: computer, x: 0.22, y: 0.75, z: 2.8, heading: 90}
    - {kind: window, x: 0.08, y: 1.1, z: 2.5, heading: 90, size: [1.3, 1.05, 0.06]}
    - {kind: bookshelf, x: 1.85, z: 0.725, heading: 180}
    - {kind: plant, x: 0.45, z: 0.8, heading: 180}
    - {kind: armchair, x: 1.65, z: 4.025, heading: 0}
    - {kind: wallpictureframe, x: 1.65, y: 1.25, z: 4.43, heading: 0}
    - {kind: rug, x: 2.05, z: 2.5, heading: 90}
    - {kind: floorlamp, x: 2.95, z: 0.75, heading: 180}
    - {kind: wallpictureframe, x: 3.68, y: 1.25, z: 1.7, heading: 270}
    - {kind: chair, x: 1.1, z: 1.5, heading: 225}
    # kitchen
    - {kind: kitchencabinet, x: 4.3, z: 0.3, heading: 180}
    - {kind: dishwasher, x: 5.06, z: 0.36, heading: 180}
    - {kind: sink, x: 5.77, z: 0.36, heading: 180}
    - {kind: faucet, x: 5.77, y: 0.9, z: 0.2, heading: 180}
    - {kind: kitchencounter, x: 7.27, z: 0.36, heading: 180, size: [2.2, 0.9, 0.62]}
    - {kind: wallshelf, x: 7.27, y: 1.55, z: 0.15, heading: 180}
    - {kind: kettle, x: 6.35, y: 0.9, z: 0.3, heading: 180}
    - {kind: microwave, x: 8.035, y: 0.9, z: 0.3, heading: 180}
    - {kind: stove, x: 8.68, z: 0.36, heading: 180}
    - {kind: stovefan, x: 8.68, y: 1.65, z: 0.275, heading: 180}
    - {kind: window, x: 5.77, y: 1.25, z: 0.08, heading: 180, size: [1.1, 0.9, 0.06]}
    - {kind: fridge, x: 8.6, z: 2.2, heading: 270}
    - {kind: garbagecan, x: 4, z: 2.1, heading: 90}
    - {kind: kitchentable, x: 6.35, z: 3.95, heading: 0}
    - {kind: chair, x: 7.2, z: 3.95, heading: 270}
    - {kind: chair, x: 5.5, z: 3.95, heading: 90}
    - {kind: window, x: 6.35, y: 0.95, z: 4.42, heading: 0}
    - {kind: wallpictureframe, x: 3.82, y: 1.25, z: 1.9, heading: 90}
    - {kind: clock, x: 7.95, y: 1.8, z: 4.425, heading: 0}
    - {kind: rug, x: 6.55, z: 1.35, heading: 0, size: [2.4, 0.01, 0.8]}
    # livingroom
    - {kind: sofa, x: 11.75, z: 0.5, heading: 180}
    - {kind: coffeetable, x: 11.75, z: 2.1, heading: 180}
    - {kind: rug, x: 11.75, z: 2, heading: 180}
    - {kind: tvstand, x: 12.15, z: 4.24, heading: 0}
    - {kind: tv, x: 12.15, y: 0.5, z: 4.24, heading: 0}
    - {kind: window, x: 11.75, y: 0.95, z: 0.08, heading: 180, size: [1.8, 1.2, 0.06]}
    - {kind: floorlamp, x: 13.25, z: 0.25, heading: 180}
    - {kind: cabinet, x: 13.725, z: 2.4, heading: 270}
    - {kind: wallpictureframe, x: 13.93, y: 1.25, z: 2.4, heading: 270}
    - {kind: shoerack, x: 9.22, z: 1.7, heading: 90}
    - {kind: coatrack, x: 9.12, y: 0.9, z: 1.7, heading: 90}
    - {kind: clock, x: 12.15, y: 1.8, z: 4.425, heading: 0}
    - {kind: plant, x: 10.15, z: 0.3, heading: 180}
    - {kind: plant, x: 13.6, z: 4.2, heading: 0}
    # bedroom
    - {kind: bed, x: 12.675, z: 6.6, heading: 270}
    - {kind: nightstand, x: 13.49, z: 5.5, heading: 270}
    - {kind: tablelamp, x: 13.55, y: 0.55, z: 5.66, heading: 270}
    - {kind: nightstand, x: 13.49, z: 7.7, heading: 270}
    - {kind: wallpictureframe, x: 13.68, y: 1.4, z: 6.6, heading: 270}
    - {kind: closet, x: 9.35, z: 6.6, heading: 90}
    - {kind: toybox, x: 11.65, z: 8.475, heading: 0}
    - {kind: wallpictureframe, x: 11.65, y: 1.25, z: 8.68, heading: 0}
    - {kind: wallpictureframe, x: 11.75, y: 1.25, z: 4.57, heading: 180}
    - {kind: window, x: 9.08, y: 0.95, z: 8, heading: 90, size: [0.9, 1.2, 0.06]}
    - {kind: rug, x: 11.75, z: 6.6, heading: 90}
    - {kind: window, x: 9.08, y: 0.95, z: 5.2, heading: 90, size: [0.9, 1.2, 0.06]}
    # bathroom
    - {kind: bathtub, x: 12.325, z: 11.1, heading: 270}
    - {kind: window, x: 12.67, y: 1.35, z: 11.1, heading: 270, size: [0.9, 0.8, 0.06]}
    - {kind: toilet, x: 9.39, z: 10, heading: 90}
    - {kind: bathroomcounter, x: 11.05, z: 11.7, heading: 0}
    - {kind: mirror, x: 11.05, y: 1.15, z: 11.93, heading: 0}
    - {kind: washingmachine, x: 9.36, z: 10.8, heading: 90}
    - {kind: laundrybasket, x: 9.25, z: 11.5, heading: 90}
    - {kind: bathroomcabinet, x: 11.45, z: 8.99, heading: 180}
    - {kind: plant, x: 12.4, z: 9.05, heading: 180}
    - {kind: rug, x: 10.95, z: 10.9, heading: 0, size: [1, 0.01, 0.6]}

- name: tower
  title: Tower flat
  style: 3
  start: {x: 8.5, z: 5.25, heading: 270}
  rooms:
    - {kind: livingroom, box: [4.5, 3.5, 10, 8.75]}
    - {kind: kitchen, box: [0, 1.25, 4.5, 6.25]}
    - {kind: bathroom, box: [5.5, 0, 9.25, 3.5]}
    - {kind: bedroom, box: [10, 2.5, 14.5, 7]}
    - {kind: study, box: [6.5, 8.75, 10.25, 12.25]}
  passages:
    - {x: 4.5, z: 4.5, door: false}
    - {x: 10, z: 4.5, door: true}
    - {x: 7.25, z: 3.5, door: true}
    - {x: 9, z: 8.75, door: true}
  furniture:
    # livingroom
    - {kind: sofa, x: 6.8, z: 8.25, heading: 0}
    - {kind: coffeetable, x: 6.8, z: 6.65, heading: 0}
    - {kind: rug, x: 6.8, z: 6.75, heading: 0}
    - {kind: tvstand, x: 5.9, z: 3.76, heading: 180}
    - {kind: tv, x: 5.9, y: 0.5, z: 3.76, heading: 180}
    - {kind: cabinet, x: 8.6, z: 3.775, heading: 180}
    - {kind: wallpictureframe, x: 8.6, y: 1.25, z: 3.57, heading: 180}
    - {kind: wallpictureframe, x: 6.8, y: 1.25, z: 8.68, heading: 0}
    - {kind: armchair, x: 9.525, z: 6.35, heading: 270}
    - {kind: wallpictureframe, x: 9.93, y: 1.25, z: 6.35, heading: 270}
    - {kind: floorlamp, x: 5.4, z: 8.5, heading: 0}
    - {kind: shoerack, x: 4.72, z: 6.75, heading: 90}
    - {kind: coatrack, x: 4.62, y: 0.9, z: 6.75, heading: 90}
    - {kind: clock, x: 5.9, y: 1.8, z: 3.575, heading: 180}
    - {kind: plant, x: 4.8, z: 5.85, heading: 90}
    - {kind: plant, x: 4.85, z: 8.45, heading: 0}
    - {kind: window, x: 9.92, y: 0.95, z: 8.05, heading: 270, size: [0.9, 1.2, 0.06]}
    # kitchen
    - {kind: fridge, x: 0.4, z: 1.725, heading: 90}
    - {kind: kitchencounter, x: 0.36, z: 2.9, heading: 90}
    - {kind: wallshelf, x: 0.15, y: 1.55, z: 2.9, heading: 90}
    - {kind: microwave, x: 0.3, y: 0.9, z: 2.435, heading: 90}
    - {kind: sink, x: 0.36, z: 4.1, heading: 90}
    - {kind: faucet, x: 0.2, y: 0.9, z: 4.1, heading: 90}
    - {kind: dishwasher, x: 0.36, z: 4.81, heading: 90}
    - {kind: garbagecan, x: 0.5, z: 5.45, heading: 90}
    - {kind: window, x: 0.08, y: 1.25, z: 4.1, heading: 90, size: [1.1, 0.9, 0.06]}
    - {kind: stove, x: 2.16, z: 1.61, heading: 180}
    - {kind: stovefan, x: 2.16, y: 1.65, z: 1.525, heading: 180}
    - {kind: kitchencounter, x: 3.27, z: 1.61, heading: 180}
    - {kind: wallshelf, x: 3.27, y: 1.55, z: 1.4, heading: 180}
    - {kind: kettle, x: 3.89, y: 0.9, z: 1.55, heading: 180}
    - {kind: kitchencabinet, x: 4.2, z: 3.35, heading: 270}
    - {kind: kitchentable, x: 2.8, z: 5.7, heading: 0}
    - {kind: chair, x: 3.65, z: 5.7, heading: 270}
    - {kind: chair, x: 1.95, z: 5.7, heading: 90}
    - {kind: window, x: 2.8, y: 0.95, z: 6.17, heading: 0}
    - {kind: clock, x: 4.425, y: 1.8, z: 2.45, heading: 270}
    - {kind: wallpictureframe, x: 4.43, y: 1.25, z: 5.65, heading: 270}
    - {kind: rug, x: 1.2, z: 3.65, heading: 90, size: [2.4, 0.01, 0.8]}
    # bathroom
    - {kind: bathtub, x: 5.925, z: 0.9, heading: 90}
    - {kind: bathroomcounter, x: 7.5, z: 0.3, heading: 180}
    - {kind: mirror, x: 7.5, y: 1.15, z: 0.07, heading: 180}
    - {kind: toilet, x: 8.86, z: 1.25, heading: 270}
    - {kind: washingmachine, x: 8.89, z: 2.25, heading: 270}
    - {kind: laundrybasket, x: 9, z: 2.95, heading: 270}
    - {kind: bathroomcabinet, x: 5.74, z: 2.65, heading: 90}
    - {kind: window, x: 5.58, y: 1.35, z: 0.9, heading: 90, size: [0.9, 0.8, 0.06]}
    - {kind: rug, x: 6.8, z: 1.15, heading: 90, size: [1, 0.01, 0.6]}
    - {kind: plant, x: 8.85, z: 0.3, heading: 180}
    # bedroom
    - {kind: bed, x: 12.5, z: 3.575, heading: 180}
    - {kind: nightstand, x: 11.4, z: 2.76, heading: 180}
    - {kind: tablelamp, x: 11.56, y: 0.55, z: 2.7, heading: 180}
    - {kind: nightstand, x: 13.6, z: 2.76, heading: 180}
    - {kind: wallpictureframe, x: 12.5, y: 1.4, z: 2.57, heading: 180}
    - {kind: closet, x: 11.8, z: 6.65, heading: 0}
    - {kind: toybox, x: 13.4, z: 6.725, heading: 0}
    - {kind: window, x: 14.42, y: 0.95, z: 5.05, heading: 270}
    - {kind: radiator, x: 14.41, z: 5.05, heading: 270}
    - {kind: rug, x: 12.5, z: 4.45, heading: 0}
    - {kind: wallpictureframe, x: 10.07, y: 1.25, z: 5.95, heading: 90}
    - {kind: plant, x: 10.45, z: 2.8, heading: 180}
    # study
    - {kind: desk, x: 8.4, z: 11.85, heading: 0}
    - {kind: computer, x: 8.7, y: 0.75, z: 12.03, heading: 0}
    - {kind: window, x: 8.4, y: 1.1, z: 12.17, heading: 0, size: [1.3, 1.05, 0.06]}
    - {kind: bookshelf, x: 6.725, z: 10.25, heading: 90}
    - {kind: floorlamp, x: 10, z: 11.65, heading: 270}
    - {kind: wallpictureframe, x: 10.18, y: 1.25, z: 10.55, heading: 270}
    - {kind: rug, x: 8.4, z: 10.55, heading: 0}
    - {kind: plant, x: 6.8, z: 11.85, heading: 90}
    - {kind: chair, x: 9.5, z: 10.85, heading: 225}
    - {kind: wallpictureframe, x: 7.5, y: 1.25, z: 8.82, heading: 180}

- name: mews
  title: Mews flat
  style: 4
  start: {x: 6, z: 5.25, heading: 270}
  rooms:
    - {kind: hall, box: [2, 4.25, 10, 6.25]}
    - {kind: bedroom, box: [0, 0, 4.5, 4.25]}
    - {kind: bathroom, box: [4.5, 0.75, 8, 4.25]}
    - {kind: livingroom, box: [0, 6.25, 5.75, 11.25]}
    - {kind: kitchen, box: [5.75, 6.25, 10.5, 11.25]}
  passages:
    - {x: 3.25, z: 4.25, door: true}
    - {x: 6.25, z: 4.25, door: true}
    - {x: 3.25, z: 6.25, door: false}
    - {x: 8.75, z: 6.25, door: false}
    - {x: 5.75, z: 10, door: false}
  furniture:
    # hall
    - {kind: shoerack, x: 2.22, z: 5.25, heading: 90}
    - {kind: coatrack, x: 2.12, y: 0.9, z: 5.25, heading: 90}
    - {kind: radiator, x: 9.91, z: 5.25, heading: 270}
    - {kind: clock, x: 8, y: 1.8, z: 4.325, heading: 180}
    - {kind: plant, x: 9.55, z: 4.55, heading: 180}
    - {kind: window, x: 9.92, y: 0.95, z: 5.25, heading: 270, size: [1, 1.2, 0.06]}
    - {kind: rug, x: 6, z: 5.25, heading: 0, size: [4, 0.01, 0.9]}
    - {kind: wallpictureframe, x: 5.2, y: 1.25, z: 6.18, heading: 0}
    - {kind: wallpictureframe, x: 6.8, y: 1.25, z: 6.18, heading: 0}
    - {kind: wallpictureframe, x: 4.8, y: 1.25, z: 4.32, heading: 180}
    # bedroom
    - {kind: bed, x: 1.075, z: 2, heading: 90}
    - {kind: nightstand, x: 0.26, z: 0.9, heading: 90}
    - {kind: tablelamp, x: 0.2, y: 0.55, z: 0.74, heading: 90}
    - {kind: wallpictureframe, x: 0.07, y: 1.4, z: 2, heading: 90}
    - {kind: closet, x: 4.15, z: 1.6, heading: 270}
    - {kind: toybox, x: 2.6, z: 0.275, heading: 180}
    - {kind: window, x: 2.6, y: 0.95, z: 0.08, heading: 180}
    - {kind: rug, x: 2.1, z: 2, heading: 90}
    - {kind: plant, x: 0.4, z: 3.95, heading: 0}
    - {kind: wallpictureframe, x: 1.5, y: 1.25, z: 4.18, heading: 0}
    - {kind: floorlamp, x: 2.2, z: 4, heading: 0}
    - {kind: radiator, x: 3.7, z: 0.09, heading: 180}
    - {kind: wallpictureframe, x: 4.43, y: 1.25, z: 3.1, heading: 270}
    # bathroom
    - {kind: bathtub, x: 5.4, z: 1.175, heading: 180}
    - {kind: window, x: 5.4, y: 1.35, z: 0.83, heading: 180, size: [0.9, 0.8, 0.06]}
    - {kind: toilet, x: 7.1, z: 1.14, heading: 180}
    - {kind: bathroomcounter, x: 7.7, z: 2.9, heading: 270}
    - {kind: mirror, x: 7.93, y: 1.15, z: 2.9, heading: 270}
    - {kind: washingmachine, x: 4.86, z: 2.9, heading: 90}
    - {kind: laundrybasket, x: 4.75, z: 3.6, heading: 90}
    - {kind: bathroomcabinet, x: 4.74, z: 2.15, heading: 90}
    - {kind: rug, x: 6.8, z: 2.9, heading: 90, size: [1, 0.01, 0.6]}
    # livingroom
    - {kind: sofa, x: 0.5, z: 8.9, heading: 90}
    - {kind: coffeetable, x: 2.1, z: 8.9, heading: 90}
    - {kind: rug, x: 2, z: 8.9, heading: 90}
    - {kind: tvstand, x: 5.49, z: 8.3, heading: 270}
    - {kind: tv, x: 5.49, y: 0.5, z: 8.3, heading: 270}
    - {kind: window, x: 0.08, y: 0.95, z: 8.9, heading: 90, size: [1.8, 1.2, 0.06]}
    - {kind: floorlamp, x: 0.25, z: 10.3, heading: 90}
    - {kind: bookshelf, x: 1.7, z: 6.475, heading: 180}
    - {kind: cabinet, x: 4.6, z: 6.525, heading: 180}
    - {kind: wallpictureframe, x: 4.6, y: 1.25, z: 6.32, heading: 180}
    - {kind: desk, x: 3.9, z: 10.85, heading: 0}
    - {kind: computer, x: 4.2, y: 0.75, z: 11.03, heading: 0}
    - {kind: armchair, x: 2.1, z: 10.775, heading: 0}
    - {kind: wallpictureframe, x: 2.1, y: 1.25, z: 11.18, heading: 0}
    - {kind: window, x: 3.9, y: 1.1, z: 11.17, heading: 0, size: [1.3, 1.05, 0.06]}
    - {kind: plant, x: 0.45, z: 6.55, heading: 180}
    # kitchen
    - {kind: fridge, x: 10.1, z: 7.275, heading: 270}
    - {kind: kitchencounter, x: 10.14, z: 8.45, heading: 270}
    - {kind: wallshelf, x: 10.35, y: 1.55, z: 8.45, heading: 270}
    - {kind: microwave, x: 10.2, y: 0.9, z: 8.915, heading: 270}
    - {kind: stove, x: 10.14, z: 9.56, heading: 270}
    - {kind: stovefan, x: 10.225, y: 1.65, z: 9.56, heading: 270}
    - {kind: dishwasher, x: 6.96, z: 10.89, heading: 0}
    - {kind: sink, x: 7.67, z: 10.89, heading: 0}
    - {kind: faucet, x: 7.67, y: 0.9, z: 11.05, heading: 0}
    - {kind: kitchencounter, x: 8.87, z: 10.89, heading: 0}
    - {kind: wallshelf, x: 8.87, y: 1.55, z: 11.1, heading: 0}
    - {kind: kettle, x: 9.49, y: 0.9, z: 10.95, heading: 0}
    - {kind: window, x: 7.67, y: 1.25, z: 11.17, heading: 0, size: [1.1, 0.9, 0.06]}
    - {kind: kitchencabinet, x: 7.7, z: 6.55, heading: 180}
    - {kind: kitchentable, x: 6.3, z: 8.1, heading: 90}
    - {kind: chair, x: 6.3, z: 8.95, heading: 0}
    - {kind: chair, x: 6.3, z: 7.25, heading: 180}
    - {kind: wallpictureframe, x: 5.82, y: 1.25, z: 8.1, heading: 90}
    - {kind: clock, x: 6.6, y: 1.8, z: 6.325, heading: 180}
    - {kind: rug, x: 9.3, z: 8.7, heading: 90, size: [2.2, 0.01, 0.8]}
    - {kind: garbagecan, x: 6.35, z: 10.8, heading: 0}
    - {kind: plant, x: 10.15, z: 10.95, heading: 0}
