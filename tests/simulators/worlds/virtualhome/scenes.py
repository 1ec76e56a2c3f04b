"""A small home of our own in VirtualHome's format, with the quirks of real dumps.

z
5 +---------+---------+---------+
  | kitchen D living  :  bath   |      D is a jamb with a door, and : one without.
0 +---------+---------+---------+
  0         5        10        15 x
"""

import json
import math

HOLDS = ["CAN_OPEN", "CONTAINERS"]
ROOMS = {1: ("kitchen", 0), 2: ("livingroom", 5.03), 3: ("bathroom", 10.01)}
# id: class, room, centre, size, properties, states
OBJECTS = {
    10: ("doorjamb", 1, (5, 1.03, 1.27), (0.12, 2.06, 0.93), [], []),
    11: ("doorjamb", 2, (5.03, 1.03, 1.24), (0.12, 2.06, 0.93), [], []),
    12: ("door", 1, (5, 0.5, 1.25), (0.93, 1, 0.93), ["CAN_OPEN"], ["OPEN"]),
    13: ("doorjamb", 3, (10.02, 1.03, 1.25), (0.12, 2.06, 0.93), [], []),
    14: ("doorjamb", 2, (7.5, 1.03, 0), (0.93, 2.06, 0.12), [], []),  # leads outside
    15: ("wall", 1, (1.25, 1.25, 1.25), (2.5, 2.5, 2.5), [], []),
    20: ("kitchencounter", 1, (1.8, 0.6, 3.2), (3.5, 1.2, 3.5), ["SURFACES"], []),
    21: ("sink", 1, (0.4, 0.8, 2.9), (0.4, 0, 0.6), ["CONTAINERS", "RECIPIENT"], []),
    22: ("faucet", 1, (0.12, 1, 2.9), (0.1, 0.1, 0.1), ["HAS_SWITCH"], ["OFF"]),
    23: (
        "dishwasher",
        1,
        (2, 0.45, 4.6),
        (0.7, 0.9, 0.7),
        [*HOLDS, "HAS_SWITCH"],
        ["CLOSED", "OFF"],
    ),
    24: ("fridge", 1, (4.55, 1, 3), (0.7, 2, 0.8), HOLDS, ["CLOSED"]),
    25: (
        "toaster",
        1,
        (3, 1.05, 4.7),
        (0.3, 0.2, 0.2),
        ["HAS_SWITCH", "HAS_PLUG"],
        ["OFF", "PLUGGED_OUT"],
    ),
    26: ("milk", 1, (4.55, 1.1, 3), (0.1, 0.2, 0.1), ["GRABBABLE", "DRINKABLE"], []),
    30: ("sofa", 2, (7.5, 0.5, 4.45), (2.1, 0.9, 0.9), ["SURFACES", "SITTABLE", "LIEABLE"], []),
    31: ("coffeetable", 2, (7.5, 0.2, 2.7), (1.1, 0.4, 0.6), ["SURFACES"], []),
    32: ("tv", 2, (5.2, 1.3, 3), (0.15, 0.7, 1.1), ["HAS_SWITCH", "LOOKABLE"], ["OFF"]),
    33: ("mug", 2, (7.3, 0.45, 2.7), (0.1, 0.1, 0.1), ["GRABBABLE", "RECIPIENT"], ["DIRTY"]),
    34: ("plate", 2, (7.7, 0.41, 2.7), (0.2, 0.02, 0.2), ["GRABBABLE", "SURFACES"], []),
    35: ("apple", 2, (7.5, 0.45, 2.8), (0.1, 0.1, 0.1), ["GRABBABLE", "EATABLE", "CUTTABLE"], []),
    36: ("sea_chest", 2, (9.7, 0.4, 3), (0.5, 0.8, 1.2), HOLDS, ["CLOSED"]),
    37: ("clothesshirt", 2, (7, 0.97, 4.4), (0.4, 0.04, 0.4), ["GRABBABLE", "CLOTHES"], []),
    40: ("stall", 3, (14.2, 1.25, 4.2), (1.5, 2.5, 1.5), [], []),
    41: ("toilet", 3, (14.2, 0.25, 4.55), (0.7, 0.5, 0.8), ["SITTABLE"], []),
}
PLACES = [(26, "INSIDE", 24), (37, "ON", 30), *((id, "ON", 31) for id in (33, 34, 35))]
# What a dump without boxes says instead.
NEIGHBOURS = [(21, "CLOSE", 22), (31, "CLOSE", 30), (12, "BETWEEN", 1), (12, "BETWEEN", 2)]
NEIGHBOURS += [(13, "BETWEEN", 2), (13, "BETWEEN", 3)]


def home(*, geometry=True):
    nodes, edges = [], [*PLACES, *([] if geometry else NEIGHBOURS)]

    def add(id, name, room, centre, size, properties=(), states=()):
        box = {"center": list(centre), "size": list(size)} if geometry else None
        category = "Furniture" if room else "Rooms"
        nodes.append(
            {"id": id, "class_name": name, "category": category, "prefab_name": f"PRE_{id}"}
            | {"properties": list(properties), "states": list(states), "bounding_box": box}
        )
        edges.extend([(id, "INSIDE", room)] if room else [])

    for room, (name, west) in ROOMS.items():
        add(room, name, None, (west + 2.5, 1.25, 2.5), (5.5, 3, 5.5))
        for n, (x, z) in enumerate((x, z) for x in (1.25, 3.75) for z in (1.25, 3.75)):
            add(100 * room + n, "floor", room, (west + x, 0, z), (2.5, 0, 2.5), ["SURFACES"])
    for id, row in OBJECTS.items():
        add(id, *row)
    return {"nodes": nodes, "edges": [edge(*triple) for triple in edges]}


def edge(source, relation, target):
    return {"from_id": source, "relation_type": relation, "to_id": target}


def node(graph, id):
    return next(node for node in graph["nodes"] if node["id"] == id)


def encoded(graph):
    return json.dumps(graph).encode()


def moved(graph, quarters=0, by=(0, 0)):
    """The same home, turned and put elsewhere."""
    sin, cos = (round(f(quarters * math.pi / 2)) for f in (math.sin, math.cos))
    for box in (node["bounding_box"] for node in graph["nodes"]):
        (x, y, z), size = box["center"], box["size"]
        box["center"] = [x * cos - z * sin + by[0], y, x * sin + z * cos + by[1]]
        box["size"] = size[::-1] if sin else size
    return graph
