"""Whether, and in which order, the lit cookers can be reached in time.

Turning a cooker off needs no free hand and takes one tick, so nothing saves food faster.
"""

from itertools import permutations

from simulators.core.world import Command
from simulators.worlds.cooksim.actions import advance
from simulators.worlds.cooksim.floor import Station
from simulators.worlds.cooksim.state import State


def leaves_time_for(state: State, command: Command) -> bool:
    """Whether the command can be done with no food becoming overdue because of it."""
    if not state.lit:
        return True
    after = state.copy()
    after.command = command
    while after.command and not after.ending:
        advance(after)
    if after.ending:
        return after.ending.won and all(after.stage(c) in ("cooking", "done") for c in after.lit)
    return not after.lit or _tour(after, _until_overdue(after)) is not None


def first_to_turn_off(state: State) -> Station | None:
    """Where to begin so that nothing burns, or None if something must."""
    tour = _tour(state, _until_overdue(state)) or _tour(state, _until_burnt(state))
    return tour[0] if tour else None


def most_ticks_until_fire(state: State) -> int:
    """When something must burn: the most ticks from now at which the first thing does."""
    deadlines = _until_burnt(state)
    best = 0
    for order in permutations(state.lit):
        saved = _reached_in_time(state, order, deadlines)
        best = max(best, min(deadlines[cooker] for cooker in order[saved:]))
    return best


def _until_burnt(state: State) -> dict[Station, int]:
    return {c: state.burns_at(state.hottest(c)) - state.hottest(c).heat for c in state.lit}


def _until_overdue(state: State) -> dict[Station, int]:
    rules = state.rules
    earlier = rules.safe_ticks + rules.smoke_ticks - rules.overdue_ticks
    return {cooker: ticks - earlier for cooker, ticks in _until_burnt(state).items()}


def _tour(state: State, deadlines: dict[Station, int]) -> tuple[Station, ...] | None:
    orders = permutations(sorted(state.lit, key=deadlines.__getitem__))
    return next((o for o in orders if _reached_in_time(state, o, deadlines) == len(o)), None)


def _reached_in_time(
    state: State, order: tuple[Station, ...], deadlines: dict[Station, int]
) -> int:
    ticks, cell = 0, state.cell
    for count, cooker in enumerate(order):
        ticks += cooker.steps_from[cell] + 1
        cell = cooker.access[0]
        if ticks >= deadlines[cooker]:
            return count
    return len(order)
