"""Who meets which assistant when, and on which task."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil
from random import Random
from typing import NamedTuple, Self

from studies.models import Study

LETTERS = "ABCDEF"
_TRIES = 400


def williams(k: int) -> list[list[int]]:
    """Orders in which each item is equally often in each position, and after each other item."""
    first = [(i + 1) // 2 if i % 2 else (k - i // 2) % k for i in range(k)]
    orders = [[(item + shift) % k for item in first] for shift in range(k)]
    return orders + [order[::-1] for order in orders] if k % 2 else orders


class Cell(NamedTuple):
    """All that is assigned to a participant."""

    order: int
    task_offset: int  # the index of their first task


class Game(NamedTuple):
    round: int  # from 1, as is the position in it
    position: int
    assistant: int  # an index, as is the task
    task: int


@dataclass(frozen=True)
class Counterbalancing:
    """A design in numbers. It crosses the orders of assistants with the rotations of the tasks."""

    assistants: int
    tasks: int
    rounds: int = 1
    is_between: bool = False
    is_matched: bool = False

    @classmethod
    def of(cls, study: Study, assistants: int | None = None) -> Self:
        """A study that is not saved yet must be told its number of `assistants`."""
        count = study.assistants.count() if assistants is None else assistants
        return cls(count, len(study.tasks), study.rounds, study.is_between, study.is_matched)

    @cached_property
    def orders(self) -> list[list[int]]:
        """The assistants of the first round. Between subjects, an order is a condition."""
        if self.is_between:
            return [[assistant] for assistant in range(self.assistants)]
        return williams(self.assistants)

    @property
    def games_each(self) -> int:
        return self.rounds * len(self.orders[0])

    @property
    def block(self) -> int:
        """The number of participants at every multiple of which the design is balanced."""
        if not self.is_matched:
            return len(self.orders)
        return len(self.orders) * self.tasks // (1 if self.is_between else _fraction(self)[0])

    def games(self, cell: Cell) -> list[Game]:
        games: list[Game] = []
        for round in range(self.rounds):
            order = cell.order if self.is_between else (cell.order + round) % len(self.orders)
            for position, assistant in enumerate(self.orders[order]):
                task = (cell.task_offset + (len(games) if self.is_matched else round)) % self.tasks
                games.append(Game(round + 1, position + 1, assistant, task))
        return games

    def next_cell(self, held: Iterable[Cell], random: Random, order: int | None = None) -> Cell:
        """The cell to fill next, of any order or of the given one.

        No cell gets more than its share, so the gaps that dropouts leave are filled exactly.
        """
        cells = Counter(held)
        orders = Counter(cell.order for cell in cells.elements())
        offsets = Counter(cell.task_offset for cell in cells.elements())
        choices = range(len(self.orders)) if order is None else [order]
        free = [Cell(row, offset) for row in choices for offset in range(self.tasks)]
        if not (self.is_between or self.is_matched):
            return min(free, key=lambda c: (orders[c.order], cells[c], offsets[c.task_offset]))
        turns = {cell: (cells[cell], self._part(cell), orders[cell.order]) for cell in free}
        first = min(turns.values())
        due = [cell for cell in free if turns[cell] == first]
        # So that a study that stops within a block is near to balance too.
        met = Counter(pair for cell in cells.elements() for pair in self._pairs(cell))
        random.shuffle(due)
        return min(due, key=lambda c: (sum(met[p] for p in self._pairs(c)), offsets[c.task_offset]))

    def has_room_for(self, cell: Cell, held: Sequence[Cell], places: int) -> bool:
        """Whether somebody who has lost that cell can have it back, with the balance kept."""
        if sum(one.order == cell.order for one in held) >= ceil(places / len(self.orders)):
            return False
        if not (self.is_matched or self.is_between):
            return True
        parts = self.tasks if self.is_between else _fraction(self)[0]
        size = len(self.orders) * self.tasks // parts
        turn = held.count(cell) * parts + self._part(cell)
        return turn * size < places

    def _part(self, cell: Cell) -> int:
        """The cells fall into parts that favour no assistant, and are filled one after another."""
        if self.is_between:
            return cell.task_offset
        parts, shifts = _fraction(self)
        return (cell.task_offset - shifts[cell.order]) % parts

    def _pairs(self, cell: Cell) -> list[tuple[int, int]]:
        return [(game.assistant, game.task) for game in self.games(cell)]


@lru_cache(maxsize=256)
def _fraction(design: Counterbalancing) -> tuple[int, list[int]]:
    """Split the cells into as many balanced parts as can be found, as a Graeco-Latin square does.

    Returns their number, and for each order the task offset, modulo that, of the first part.
    """
    orders, random = range(len(design.orders)), Random(0)
    plays = [design.games(Cell(order, 0)) for order in orders]
    for parts in range(len(orders), 1, -1):
        if len(orders) % parts or design.tasks % parts:
            continue
        for _ in range(_TRIES):
            shifts = random.sample([order % parts for order in orders], len(orders))
            met = Counter(
                (game.assistant, (game.task + shift) % parts)
                for games, shift in zip(plays, shifts, strict=True)
                for game in games
            )
            if len(met) == design.assistants * parts and len(set(met.values())) == 1:
                return parts, shifts
    return 1, [0] * len(orders)
