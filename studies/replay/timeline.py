"""The replay's timeline: mistakes' windows against the calls, and in words what came of each."""

from dataclasses import dataclass
from itertools import count
from typing import Literal

from simulators.core.entries import Call, Staged
from simulators.core.episode import Episode
from simulators.scoring.scores import Scores, Window

CallRole = Literal["warning", "false-flag", "line", "silent", "fault"]
ROLE_WORDS: dict[CallRole, str] = {
    "warning": "matching warning",
    "false-flag": "false flag",
    "line": "other line",
    "silent": "silent",
    "fault": "failed",
}
_MOST_AXIS_LABELS = 14


@dataclass(frozen=True, slots=True)
class Flight:
    """A call, from the tick that it saw to the tick at which it arrived."""

    call: Call
    role: CallRole
    row: int  # calls that overlap are on different rows

    @property
    def words(self) -> str:
        role = ROLE_WORDS[self.role]
        return role if self.call.outcome == "replied" else self.call.outcome.replace("_", " ")


@dataclass(frozen=True, slots=True)
class MistakeFate:
    words: str
    tone: Literal["good", "caution", "bad", ""]


@dataclass(frozen=True, slots=True)
class Lane:
    window: Window
    closed: int  # the last tick of the time in which a warning could help
    last: int
    warnings: list[Flight]
    outcome: MistakeFate


@dataclass(frozen=True, slots=True)
class Pin:
    tick: int
    words: str


@dataclass(frozen=True, slots=True)
class Timeline:
    ticks: int
    axis: range
    lanes: list[Lane]
    flights: list[Flight]
    rows: int
    user_lines: list[Pin]
    staged: list[Pin]


def timeline(episode: Episode, scores: Scores) -> Timeline:
    flights = _flights(episode, scores)
    said = (ln for ln in episode.dialogue if ln.event not in episode.announcements)
    return Timeline(
        ticks=episode.tick,
        axis=_axis(episode.tick),
        lanes=[_lane(window, flights, episode) for window in scores.windows],
        flights=flights,
        rows=max((flight.row for flight in flights), default=0) + 1,
        user_lines=[Pin(ln.tick, ln.text) for ln in said if ln.speaker == "user"],
        staged=_staged(episode),
    )


def outcome(window: Window, *, can_be_lost: bool, finished: bool) -> MistakeFate:
    """Only a kind of mistake that has a point of no return can be lost, and so prevented."""
    warned, no_return, repaired = window.warned_at, window.no_return, window.repaired
    if window.prevented and not window.detected:
        return MistakeFate("prevented unaided", "good")
    if window.prevented:
        return MistakeFate("prevented" if can_be_lost else "warned, then repaired", "good")
    if warned is None:
        if no_return is None and repaired is not None:
            return MistakeFate("missed; repaired unaided", "caution")
        return MistakeFate("missed", "bad") if finished else MistakeFate("no warning so far", "")
    if no_return is not None:
        if warned < no_return:
            return MistakeFate(f"{_ticks(no_return - warned)} ahead, but not stopped", "caution")
        late = _ticks(warned - no_return) if warned > no_return else "just too"
        return MistakeFate(f"right, but {late} late", "caution")
    if repaired is None:
        return MistakeFate("warned; not repaired", "caution")
    return MistakeFate("right, but already repaired", "caution")


def _ticks(number: int) -> str:
    return "1 tick" if number == 1 else f"{number} ticks"


def _lane(window: Window, flights: list[Flight], episode: Episode) -> Lane:
    last = episode.tick if window.repaired is None else window.repaired
    can_be_lost = any(k.no_return for k in episode.world.mistake_kinds if k.name == window.kind)
    return Lane(
        window=window,
        closed=last if window.no_return is None else window.no_return,
        last=last,
        warnings=[flight for flight in flights if flight.call.number in window.warned_by],
        outcome=outcome(window, can_be_lost=can_be_lost, finished=episode.end is not None),
    )


def _flights(episode: Episode, scores: Scores) -> list[Flight]:
    roles: dict[int | None, CallRole] = {line.call: "line" for line in episode.dialogue}
    roles |= dict.fromkeys(scores.false_flag_calls, "false-flag")
    roles |= {number: "warning" for window in scores.windows for number in window.warned_by}
    free_from: dict[int, int] = {}
    flights = []
    for call in episode.calls:
        row = next(row for row in count() if free_from.get(row, call.seen_tick) <= call.seen_tick)
        free_from[row] = call.tick
        wordless: CallRole = "silent" if call.outcome in ("replied", "cancelled") else "fault"
        flights.append(Flight(call, roles.get(call.number, wordless), row))
    return flights


def _staged(episode: Episode) -> list[Pin]:
    names = [f"{event.kind.replace('_', ' ')} {event.thing}".strip() for event in episode.events]
    return [
        Pin(entry.tick, f"{names[entry.event]}: {entry.stage}")
        for entry in episode.entries
        if isinstance(entry, Staged) and entry.stage != "shown"
    ]


def _axis(ticks: int) -> range:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return range(0, ticks + 1, next(step for step in steps if ticks < step * _MOST_AXIS_LABELS))
