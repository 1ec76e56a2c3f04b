"""Tasks in the canal flat. The user starts in the living room, facing the open kitchen.

+---------+-----------+
| kitchen   @  living |
+--+------+-D---------+
   | bath D  bedroom  |
   +------+-----------+
"""

# Plates on the dining and coffee tables, cheese and a bowl on the dining table, bread and a mug
# on the coffee table, a glass on a nightstand, an apple in the fridge. Both doors are shut.
MEAL = "vhsim/clear_meal/canal"
MILK = "vhsim/warm_milk/canal"  # milk and juice in the fridge, the phone on a counter, the TV on
DISHES = "vhsim/load_dishwasher/canal"
SUPPER = "vhsim/supper/canal"
