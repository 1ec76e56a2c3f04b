"""A kitchen's map as stations and walking distances. x grows to the east, y to the south."""

from collections import Counter, deque
from dataclasses import dataclass
from functools import lru_cache

Cell = tuple[int, int]

DIRECTIONS: dict[str, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_DIRECTION_OF = {offset: direction for direction, offset in DIRECTIONS.items()}
COOKERS = ("pot", "pan", "fryer")
SIZES = range(6, 10)
_KINDS = {
    **{"#": "counter", "C": "crate", "B": "board", "D": "plates", "S": "pass", "X": "bin"},
    **{"O": "pot", "P": "pan", "F": "fryer"},
}
_REQUIRED = ("counter", "crate", "board", "plates", "pass", "bin")


@dataclass(frozen=True, slots=True, eq=False)
class Station:
    kind: str
    number: int  # among its kind, in reading order
    id: str
    cell: Cell
    access: tuple[Cell, ...]
    steps_from: dict[Cell, int]  # to the nearest cell from which it can be worked
    ways_from: dict[Cell, list[str]]  # the directions that lead closer


@dataclass(frozen=True, slots=True, eq=False)
class FloorPlan:
    width: int
    depth: int
    start: Cell
    floor: frozenset[Cell]
    corners: tuple[Cell, ...]  # worktop that nobody can reach
    stations: dict[str, Station]
    _by_kind: dict[str, list[Station]]

    def of_kind(self, kind: str) -> list[Station]:
        return self._by_kind.get(kind, [])

    def at(self, cell: Cell) -> Station | None:
        return next((station for station in self.stations.values() if station.cell == cell), None)


def ahead(cell: Cell, direction: str) -> Cell:
    dx, dy = DIRECTIONS[direction]
    return cell[0] + dx, cell[1] + dy


def direction_to(cell: Cell, neighbour: Cell) -> str:
    return _DIRECTION_OF[neighbour[0] - cell[0], neighbour[1] - cell[1]]


@lru_cache(maxsize=256)
def floor_plan(rows: tuple[str, ...]) -> FloorPlan:
    symbols = _symbols(rows)
    floor = frozenset(cell for cell, symbol in symbols.items() if symbol in ".@")
    start = next(cell for cell, symbol in symbols.items() if symbol == "@")
    if len(_steps((start,), floor)) != len(floor):
        raise ValueError("some of the floor cannot be reached")

    by_kind: dict[str, list[Station]] = {}
    stations, corners = {}, []
    for cell, symbol in symbols.items():
        if cell in floor:
            continue
        kind = _KINDS[symbol]
        access = tuple(ahead(cell, way) for way in DIRECTIONS if ahead(cell, way) in floor)
        if not access and kind == "counter":
            corners.append(cell)
            continue
        # With one way to each cooker, the planner can tell exactly whether food can be saved.
        if not access or (kind in COOKERS and len(access) > 1):
            sides = "exactly one side" if kind in COOKERS else "one side"
            raise ValueError(f"the {kind} in row {cell[1] + 1} needs floor on {sides}")
        number = len(by_kind.setdefault(kind, [])) + 1
        steps = _steps(access, floor)
        station = Station(kind, number, f"{kind}-{number}", cell, access, steps, _ways(steps))
        by_kind[kind].append(station)
        stations[station.id] = station
    if missing := [kind for kind in _REQUIRED if kind not in by_kind]:
        raise ValueError(f"there is no {missing[0]}")
    return FloorPlan(len(rows[0]), len(rows), start, floor, tuple(corners), stations, by_kind)


def _symbols(rows: tuple[str, ...]) -> dict[Cell, str]:
    if len(rows) not in SIZES or len({len(row) for row in rows}) != 1 or len(rows[0]) not in SIZES:
        raise ValueError(f"it must be a rectangle with sides of {SIZES[0]} to {SIZES[-1]}")
    counts = Counter("".join(rows))
    if unknown := sorted(set(counts) - set(_KINDS) - set(".@")):
        raise ValueError(f"unknown symbol {unknown[0]!r}")
    if counts["@"] != 1:
        raise ValueError("it needs exactly one cook, @")
    if set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) & set(".@"):
        raise ValueError("the floor must not touch the edge")
    return {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}


def _ways(steps: dict[Cell, int]) -> dict[Cell, list[str]]:
    return {
        cell: [way for way in DIRECTIONS if steps.get(ahead(cell, way)) == left - 1]
        for cell, left in steps.items()
    }


def _steps(sources: tuple[Cell, ...], floor: frozenset[Cell]) -> dict[Cell, int]:
    steps = dict.fromkeys(sources, 0)
    queue = deque(sources)
    while queue:
        cell = queue.popleft()
        for direction in DIRECTIONS:
            neighbour = ahead(cell, direction)
            if neighbour in floor and neighbour not in steps:
                steps[neighbour] = steps[cell] + 1
                queue.append(neighbour)
    return steps
