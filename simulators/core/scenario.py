"""Scenarios: a task, its scheduled events, and who is doing it."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from simulators.core.data import Record

Level = Literal["low", "medium", "high"]
Pace = Literal["careful", "balanced", "fast"]
Interruption = Literal["step_by_step", "moderate", "only_if_needed"]
EventSort = Literal["mistake", "question", "notify", "plan_change"]
BeliefStage = Literal["begun", "shown", "lapsed"]
EventStage = Literal[BeliefStage, "corrected"]
CardMode = Literal["always", "preview", "outcome"]
BUDGET_FACTOR = 2
# The longest line that is concise, for each wish to be interrupted.
WORD_LIMITS: dict[Interruption, int] = {"step_by_step": 20, "moderate": 16, "only_if_needed": 12}
EXTRA_WORDS_FOR_A_WARNING = 10
QUESTION_KINDS = ("action_order", "count", "elapsed_time", "duration", "event_recall")


class Persona(Record, frozen=True):
    name: str
    skill: Level
    trust: Level
    pace: Pace
    interruption: Interruption


class Event(Record, frozen=True, omit_defaults=True):
    """Something that a scenario schedules. It begins once the share `at` of the work is done and
    the world has room for it.

    A mistake is a false belief about `thing`, and perhaps about an `other` that it is mixed up
    with. A request to notify and a plan change have their sort as their kind."""

    sort: EventSort
    kind: str
    thing: str = ""
    other: str = ""
    at: Annotated[float, Meta(ge=0, le=1)] = 0.0


class Scenario(Record, frozen=True):
    """The user and the schedule of a simulated episode. Everything but the task, which stands
    beside it in a log's header."""

    id: str
    case: str
    suite: str
    suite_version: str
    persona: Persona
    events: tuple[Event, ...]
    reference_ticks: int
    budget_ticks: int


class Challenge(Record, frozen=True, omit_defaults=True):
    """What gives a participant a reason to need help: less of the card, and staged events."""

    card: CardMode = "always"
    preview_s: Annotated[float, Meta(ge=0)] = 0
    events: tuple[Event, ...] = ()  # slips, which have the sort "mistake", and changes of plan


NO_CHALLENGE = Challenge()


def events_of(
    mistakes: Iterable[tuple[str, str, str]],
    to_notify_of: Iterable[str],
    plan_changes: Iterable[tuple[str, str]],
) -> list[Event]:
    """A task's possible events, from (kind, thing, other), things, and (thing, other)."""
    return [
        *(Event("mistake", *mistake) for mistake in dict.fromkeys(mistakes)),
        *(Event("question", kind) for kind in QUESTION_KINDS),
        *(Event("notify", "notify", thing) for thing in to_notify_of),
        *(Event("plan_change", "plan_change", *change) for change in plan_changes),
    ]
