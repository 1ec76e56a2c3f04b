"""When something is bound to burn, the dish may still be served first. This searches for a way.

The search is exhaustive, a tick at a time, so a failure proves that the game is lost. It stays
small because the fire is only a few ticks away and `_ticks_needed` never overestimates.
"""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count

from simulators.core.world import WAIT, Command
from simulators.worlds.cooksim.actions import advance
from simulators.worlds.cooksim.floor import DIRECTIONS, Station, ahead
from simulators.worlds.cooksim.progress import can_become, missing_from
from simulators.worlds.cooksim.rescue import most_ticks_until_fire
from simulators.worlds.cooksim.rules import work_at
from simulators.worlds.cooksim.setup import Part
from simulators.worlds.cooksim.state import Item, State


def rush(start: State) -> Command | None:
    """The first command of a play that wins before the fire, if there is one."""
    fire = start.tick + most_ticks_until_fire(start)
    tiebreak = count()
    queue: list[tuple[int, int, State, Command | None]] = [(0, next(tiebreak), start, None)]
    seen: set[Hashable] = set()
    while queue:
        _, _, state, first = heappop(queue)
        for command in _moves(state):
            after = state.copy()
            after.command = command
            advance(after)
            opening = first or command
            if after.ending and after.ending.won:
                return _whole(start, opening)
            if after.ending or (key := _key(after)) in seen:
                continue
            seen.add(key)
            needed = _ticks_needed(after)
            if after.tick + needed < fire:
                heappush(queue, (after.tick + needed, -next(tiebreak), after, opening))
    return None


def _whole(state: State, command: Command) -> Command:
    # The search counts one tick of a command, and `chop` with full hands would run on.
    return Command("put_down", command.target) if command.verb == "chop" and state.held else command


def _moves(state: State) -> Iterator[Command]:
    yield WAIT
    for direction in DIRECTIONS:
        cell = ahead(state.cell, direction)
        if station := state.plan.at(cell):
            supply = state.supplies.get(station)
            if not supply or supply.name in (*state.dish.ingredients, "plate"):
                yield from work_at(state, station)
        elif cell in state.plan.floor:
            yield Command("step", detail=direction)


def _key(state: State) -> Hashable:
    def describe(item: Item) -> Hashable:
        return item.name, item.chops, item.heat, tuple(map(describe, item.contents))

    things = frozenset((at, tuple(map(describe, items))) for at, items in state.items.items())
    return state.tick, state.cell, state.held and describe(state.held), things, frozenset(state.lit)


def _ticks_needed(state: State) -> int:
    """A lower bound on the ticks to serve: the work by hand, plus the longest detour."""
    plates: list[tuple[list[Item], Station | None]] = [
        ([], s) for s in state.plan.of_kind("plates")
    ]
    plates += [(item.contents, place) for item, place in state.everything() if item.is_plate]
    bounds = []
    for contents, place in plates:
        missing = missing_from(state.dish, contents)
        if missing is not None:
            costs = [_cheapest(state, part) for part in missing]
            work = sum(work for work, _ in costs) + (place is not None) + 1
            bounds.append(work + max([_walk(state, place), *(walk for _, walk in costs)]))
    return min(bounds)


def _cheapest(state: State, part: Part) -> tuple[int, int]:
    """The least work and the least walking that put one part on a plate."""
    food = state.foods[part[0]]
    sources: list[tuple[Item, Station | None, int]] = [
        (Item(0, food), station, 1) for station, supply in state.supplies.items() if supply is food
    ]
    sources += [(item, place, 0) for item, place in state.everything() if can_become(item, part)]
    works, walks = [], []
    for item, place, fetch in sources:
        chops = state.rules.chop_ticks - item.chops if item.choppable and part[1] != "raw" else 0
        works.append(fetch + chops + 1)
        walks.append(_walk(state, place))
    return min(works), min(walks)


def _walk(state: State, via: Station | None) -> int:
    passes = state.plan.of_kind("pass")
    if via is None:
        return min(map(state.steps_to, passes))
    return state.steps_to(via) + min(p.steps_from[cell] for p in passes for cell in via.access)
