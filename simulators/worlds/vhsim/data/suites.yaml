# `bench` and `control` have one case for each of these tasks.
bench:
  - vhsim/load_dishwasher/canal
  - vhsim/guest/canal
  - vhsim/warm_milk/canal
  - vhsim/tidy_bedroom/canal
  - vhsim/clear_meal/canal
  - vhsim/clear_meal/garden
  - vhsim/supper/garden
  - vhsim/groceries/garden
  - vhsim/laundry/garden
  - vhsim/toys/garden
  - vhsim/collect_mugs/corner
  - vhsim/put_back/corner
  - vhsim/desk_lunch/corner
  - vhsim/bath/corner
  - vhsim/laundry/corner
  - vhsim/shut_down/tower
  - vhsim/tidy_bedroom/tower
  - vhsim/load_dishwasher/tower
  - vhsim/rubbish/tower
  - vhsim/warm_milk/tower
  - vhsim/guest/mews
  - vhsim/collect_mugs/mews
  - vhsim/supper/mews
  - vhsim/shut_down/mews
  - vhsim/breakfast/mews

# Each chore in each new flat. The two share no chore, and no flat that theirs are made after.
train:
  chores: [clear_meal, load_dishwasher, groceries, guest, collect_mugs, put_back, shut_down, tidy_bedroom, warm_milk, supper, bath]
  after: [canal, garden, corner]
heldout:
  chores: [laundry, toys, breakfast, rubbish, desk_lunch]
  after: [tower, mews, tower, mews]
