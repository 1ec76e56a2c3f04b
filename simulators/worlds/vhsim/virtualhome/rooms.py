"""Rooms from floor tiles, and passages from door jambs, on the engine's grid."""

import math
from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import NamedTuple

from simulators.worlds.vhsim.floor import CELL
from simulators.worlds.vhsim.plan import PASSAGE_WIDTH, Box, Point
from simulators.worlds.vhsim.virtualhome.graph import Graph, Node

_PADDING = 0.25  # of a room's own box
_SAME_WALL = 0.4  # edges this close together are the two faces of one wall
_OFF_WALL = 0.4  # a jamb's allowance, and what snapping may have moved the wall by


class Way(NamedTuple):
    point: Point
    rooms: tuple[int, int]
    door: Node | None


def measured_rooms(graph: Graph) -> dict[int, Box]:
    """Return the box of each room that has geometry, by node, as it is in the file."""
    tiles: dict[int | None, list[Box]] = {}
    for node in graph.nodes.values():
        if node.kind == "floor" and node.bounding_box:
            tiles.setdefault(graph.room_of(node.id), []).append(node.bounding_box.footprint)
    boxes = {}
    for id, room in graph.rooms.items():
        if id in tiles:
            x0, z0, x1, z1 = zip(*tiles[id], strict=True)
            boxes[id] = min(x0), min(z0), max(x1), max(z1)
        elif room.bounding_box:
            boxes[id] = grown(room.bounding_box.footprint, -_PADDING)
    return {id: box for id, box in boxes.items() if box[0] < box[2] and box[1] < box[3]}


def snapped(rooms: Mapping[int, Box]) -> dict[int, Box]:
    """Return the rooms on the grid, so that neighbours share an edge exactly and none overlap."""
    xs, zs = (_walls(side for box in rooms.values() for side in box[axis::2]) for axis in (0, 1))
    boxes = {id: (xs[x0], zs[z0], xs[x1], zs[z1]) for id, (x0, z0, x1, z1) in rooms.items()}
    for small, large in combinations(sorted(boxes, key=lambda id: area(boxes[id])), 2):
        if overlap(boxes[small], boxes[large]):
            boxes[large] = _without(boxes[large], boxes[small])
    return boxes


def ways(graph: Graph, rooms: Mapping[int, Box]) -> list[Way]:
    """Return the passages. Each room has its own jamb for one, and not every one has a door."""
    jambs, doors = (
        [(n, n.bounding_box.centre) for n in graph.nodes.values() if n.bounding_box and n.kind == k]
        for k in ("doorjamb", "door")
    )
    found: list[Way] = []
    for pair in combinations(rooms, 2):
        for _, centre in jambs + doors:
            point = _on_shared_wall(centre, rooms[pair[0]], rooms[pair[1]])
            if point and all(math.dist(point, way.point) >= PASSAGE_WIDTH for way in found):
                near = (door for door, at in doors if math.dist(at, point) < PASSAGE_WIDTH)
                found.append(Way(point, pair, next(near, None)))
    return found


def joined_to(room: int, links: Iterable[tuple[int, int]]) -> set[int]:
    reached, pairs = {room}, [set(link) for link in links]
    while onward := [pair for pair in pairs if len(pair & reached) == 1 < len(pair)]:
        reached = reached.union(*onward)
    return reached


def area(box: Box) -> float:
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)


def overlap(a: Box, b: Box) -> float:
    return area((max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])))


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _on_grid(metres: float) -> float:
    return round(metres / CELL) * CELL


def _walls(edges: Iterable[float]) -> dict[float, float]:
    groups: list[list[float]] = []
    for edge in sorted(edges):
        if not groups or edge - groups[-1][0] > _SAME_WALL:
            groups.append([])
        groups[-1].append(edge)
    return {edge: _on_grid(sum(group) / len(group)) for group in groups for edge in group}


def _without(box: Box, other: Box) -> Box:
    """The largest rectangle of the box that is clear of the other."""
    x0, z0, x1, z1 = box
    parts = (other[2], z0, x1, z1), (x0, other[3], x1, z1), (x0, z0, other[0], z1)
    return max((*parts, (x0, z0, x1, other[1])), key=area)


def _on_shared_wall(point: Point, a: Box, b: Box) -> Point | None:
    for across, along in ((0, 1), (1, 0)):
        wall = max(a[across], b[across])
        if wall != min(a[across + 2], b[across + 2]) or abs(point[across] - wall) > _OFF_WALL:
            continue
        low, high = max(a[along], b[along]), min(a[along + 2], b[along + 2])
        if low < point[along] < high and high - low >= PASSAGE_WIDTH:
            at = min(max(_on_grid(point[along]), low + PASSAGE_WIDTH / 2), high - PASSAGE_WIDTH / 2)
            return (at, wall) if across else (wall, at)
    return None
