"""The small policy's inputs, but for the pixels: the task, the dialogue and its own notes.

Each thing gets a row of numbers that does not say which thing it is, so what is learnt about
one dish holds for another.
"""

import re
from functools import lru_cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from simulators.assistants.protocol import Observation
from simulators.assistants.trained.settings import SmallSettings

Numbers = NDArray[np.float32]
HOLDS = ("in hand", "on what is in hand")
PLACES = 5  # in the order in which the task names things
_AGES = np.array([3, 7, 13, 21, 31, 43, 61, np.inf], np.float32)  # in ticks
_SPANS = np.array([1, 3, 7, 13], np.float32)
_TIMES = np.array([2, 3], np.float32)
_CLAUSE_BREAK = re.compile(r"[.;\n]|,(?! then)| and ")


class Notes(msgspec.Struct):
    """The small policy's memory. For each sighting, such as "egg raw": when its last spell began
    and ended, and how many."""

    tick: int = -1
    seen: dict[str, tuple[int, int, int]] = {}


class Cues:
    def __init__(self, settings: SmallSettings) -> None:
        self.names = (*settings.things, *settings.carriers)
        self.slots = (*HOLDS, *settings.states)
        self._words = settings.words
        self._cells = {
            f"{name} {slot}": (row, column)
            for row, name in enumerate(self.names)
            for column, slot in enumerate(self.slots)
        }
        self._sightings = list(self._cells)
        longest_first = sorted(self.names, key=len, reverse=True)
        self._name = re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})(?:e?s)?\b")
        self._read = lru_cache(maxsize=1024)(self._reading)
        self._task = lru_cache(maxsize=64)(self._of_task)

    def of(self, observation: Observation) -> Numbers:
        """A row for each name. It begins with its place in the task: one-hot, or all zero."""
        parts = (
            self._task(observation.briefing),
            self._dialogue(observation),
            self._past(observation),
        )
        return np.concatenate(parts, axis=1, dtype=np.float32)

    def noted(self, observation: Observation, sees: NDArray[np.bool_]) -> str:
        notes, tick = _notes(observation), observation.tick
        for sighting in (self._sightings[index] for index in np.flatnonzero(sees)):
            began, ended, spells = notes.seen.get(sighting, (tick, -2, 0))
            goes_on = ended == notes.tick
            notes.seen[sighting] = (began, tick, spells) if goes_on else (tick, tick, spells + 1)
        notes.tick = tick
        return msgspec.json.encode(notes).decode()

    def _reading(self, text: str) -> tuple[list[int], Numbers]:
        """The rows that it names, in order, and for each how many of its clauses hold each word."""
        named, counts = [], np.zeros((len(self.names), len(self._words)), np.float32)
        for clause in _CLAUSE_BREAK.split(text.lower()):
            # A long lead-in is a title, whose words say nothing of what follows.
            lead, colon, rest = clause.partition(":")
            clause = rest if colon and len(lead.split()) > 2 else clause
            for name in self._name.findall(clause):
                named.append(self.names.index(name))
                counts[named[-1]] += [word in clause.split() for word in self._words]
        return named, counts

    def _of_task(self, briefing: str) -> Numbers:
        named, counts = self._read(briefing)
        places = np.zeros((len(self.names), PLACES), np.float32)
        for place, row in enumerate(dict.fromkeys(named)):
            places[row, min(place, PLACES - 1)] = 1
        anywhere = np.tile([word in briefing.split() for word in self._words], (len(self.names), 1))
        return np.concatenate([places, counts > 0, counts > 2, anywhere], axis=1, dtype=np.float32)

    def _dialogue(self, observation: Observation) -> Numbers:
        rows = len(self.names)
        asked, led = (
            np.zeros((rows, len(self._words)), np.float32),
            np.zeros((rows, len(self._words)), np.float32),
        )
        ages, times = np.full((rows, 1), np.inf, np.float32), np.zeros((rows, 1), np.float32)
        for line in observation.dialogue:
            named, counts = self._read(line.text)
            if line.speaker == "user":
                asked = np.maximum(asked, counts > 0)
                led[named[:1]] = np.maximum(led[named[:1]], counts[named[:1]] > 0)
            else:
                ages[named], times[named] = observation.tick - line.tick, times[named] + 1
        return np.concatenate([asked, led, ages < _AGES, times >= _TIMES], axis=1, dtype=np.float32)

    def _past(self, observation: Observation) -> Numbers:
        past = np.zeros((len(self.names), len(self.slots), 3), np.float32)
        past[..., 0] = np.inf
        for sighting, (began, ended, spells) in _notes(observation).seen.items():
            past[self._cells[sighting]] = observation.tick - ended, ended - began, spells
        steps = (past[..., :1] < _AGES, past[..., 1:2] >= _SPANS, past[..., 2:] >= _TIMES)
        return np.concatenate(steps, axis=2, dtype=np.float32).reshape(len(self.names), -1)


def _notes(observation: Observation) -> Notes:
    return msgspec.json.decode(observation.notes or "{}", type=Notes)
