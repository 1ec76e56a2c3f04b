# Each parcel, with the sack that the delivery list gives it.
morning:
  title: The morning post
  setup:
    sacks: [red sack, blue sack]
    deliveries: {book: red sack, lamp: blue sack, scarf: blue sack, kite: red sack, teapot: blue sack}
evening:
  title: The evening post
  setup:
    sacks: [red sack, blue sack, green sack]
    deliveries:
      {clock: green sack, kite: blue sack, book: blue sack, hat: red sack, teapot: green sack, lamp: red sack}
