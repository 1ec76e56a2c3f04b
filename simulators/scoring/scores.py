"""What the engine finds in one episode. `metrics.score` computes it from the log."""

from simulators.core.data import Record
from simulators.core.scenario import EventSort


class Window(Record, frozen=True):
    """One mistake, from its first sign. Ticks that never came are None."""

    kind: str
    thing: str
    staged: bool
    shown: int
    no_return: int | None
    repaired: int | None
    warned_by: tuple[int, ...]  # the calls whose warnings match it, in time or not
    warned_at: int | None  # when the first of them arrived
    detected: bool
    prevented: bool


class EventScore(Record, frozen=True):
    sort: EventSort
    kind: str
    fired: bool = False
    scored: bool = False
    # A mistake was detected, a question answered, a request met, or a plan change not flagged.
    met: bool = False
    prevented: bool | None = None  # None unless it is a scored mistake with a point of no return
    hurried: bool = False  # its point of no return came under 4 ticks after its first sign


class Scores(Record, frozen=True):
    success: bool  # the goal was met within the budget
    ticks: int
    events: tuple[EventScore, ...]  # one for each that was scheduled
    windows: tuple[Window, ...]  # staged or not
    warnings: int
    false_flag_calls: tuple[int, ...]
    lines: int
    unread_lines: int
    own_user_lines: int  # scheduled ones aside
    calls: int
    malformed_calls: int
    # Warnings that are true, but detect nothing: they are repeats, too early, too late or vague.
    spare_warnings: int = 0
    missed: int = 0  # mistakes, questions and requests to which the assistant never spoke
    spoiled_calls: int = 0
    unfinished_calls: int = 0
