"""The entries of an episode's log. docs/interface.md describes each field.

`tick` counts the ticks that had passed when the entry was written. Every `ms` is play time:
milliseconds on the server's clock since the episode began, with pauses left out.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from simulators.core.data import Record
from simulators.core.meaning import Meaning
from simulators.core.scenario import Challenge, EventStage, Interruption, Pace, Scenario
from simulators.core.settings import AssistantSettings, ModelSettings
from simulators.core.world import Command, Happening, Task

FORMAT_VERSION = 1
TICK_SECONDS = 1.2
CALL_EVERY_TICKS = 2

Reaction = Literal["corrected", "followed", "noted", "ignored", "doubted", "tuned_out", "unread"]
CallOutcome = Literal[
    "replied", "malformed", "unfinished", "too_slow", "refused", "outage", "cancelled"
]
UseOutcome = Literal[
    "replied", "repaired", "unreadable", "unfinished", "refused", "outage", "wrong_setup"
]
Occasion = Literal["no_plan", "refused", "new_goal", "heard", "unsure", "pestered"]
PauseReason = Literal["asked", "hidden", "disconnected", "graphics", "storage", "fault"]
DeliveryStage = Literal[
    "shown", "warning", "speaking", "spoken", "cut", "replaced", "muted", "no_voice"
]

NAME_PATTERN = r"^[a-z0-9][a-z0-9_-]{0,59}\Z"
Chance = Annotated[float, Meta(ge=0, le=1)]


class Rates(Record, frozen=True):
    """A population's habits. Chances for the middle persona. Where one is None, each persona keeps
    its own habit."""

    speaking: Chance | None = None  # of saying something unprompted, at each tick
    answering: Chance | None = None  # of replying aloud to a line
    taking_advice: Chance | None = None  # of following an instruction that does not serve the goal
    pausing: Chance | None = None  # of staying still, at each tick between two actions
    working_in_parallel: Chance | None = None  # of being somebody who does, in each episode


class Population(Record, frozen=True, kw_only=True):
    version: Literal[1] = 1
    name: Annotated[str, Meta(pattern=NAME_PATTERN)]
    source: Annotated[str, Meta(max_length=500)] = ""  # where the rates came from, in words
    rates: Rates


class Preferences(Record, frozen=True):
    pace: Pace = "balanced"
    interruption: Interruption = "moderate"


class _Entry(Record, frozen=True, kw_only=True, tag_field="type", tag=str.lower):
    pass


class Header(_Entry, frozen=True, kw_only=True):
    version: int = FORMAT_VERSION
    user: str  # "participant", "terminal", or the simulated user, such as "rule"
    tutorial: bool = False
    seed: int = 0
    tick_seconds: Annotated[float, Meta(gt=0)] = TICK_SECONDS
    limit_ticks: Annotated[int, Meta(gt=0)] | None = None
    preferences: Preferences = Preferences()
    assistant: AssistantSettings = AssistantSettings()
    scenario: Scenario | None = None  # with the next two, only when the user is simulated
    latency: int | Literal["measured"] | None = None
    interpreter: str | None = None
    population: Population | None = None  # in place of the rule user's own habits
    reword: str | UnsetType = UNSET  # the function that rewrote the assistant's lines
    models: tuple[ModelSettings, ...] = ()  # of the user and the interpreter, if they are models
    challenge: Challenge | UnsetType = UNSET  # only for a participant
    task: Task


class _Timed(_Entry, frozen=True, kw_only=True, omit_defaults=True):
    tick: int
    ms: int | None = None


class Attempt(_Timed, frozen=True, kw_only=True):
    """A command: accepted, or refused for `reason`."""

    text: str = ""
    command: Command | None = None
    reason: str | None = None


class Tick(_Timed, frozen=True, kw_only=True):
    happened: tuple[Happening, ...] = ()


class Line(_Timed, frozen=True, kw_only=True):
    speaker: Literal["user", "assistant"]
    text: str
    flag: str | None = None
    call: int | None = None
    original: str | None = None  # kept when blinding or the length limit changed the text
    event: int | None = None  # the scheduled event that made a simulated user say it
    meaning: Meaning | None = None  # `Episode.record` fills it in


class Frame(Record, frozen=True):
    sha256: str
    tick: int
    taken_ms: int | None = None
    received_ms: int | None = None


class Call(_Timed, frozen=True, kw_only=True):
    """One call of the assistant, written when it is over."""

    number: int
    outcome: CallOutcome
    seen_tick: int
    delay_ticks: int
    heard_lines: int
    frames: tuple[Frame, ...] = ()
    sent_ms: int | None = None
    first_token_ms: int | None = None
    last_token_ms: int | None = None
    lag_ms: int | None = None  # what our own processes added to its delay, in live play
    model: str = ""
    notes: str = ""
    raw: str = ""
    error: str = ""
    seconds: float | None = None  # how long a model took, where there is no play time
    first_token_s: float | None = None
    prompt: str = ""  # its hash
    retries: tuple[str, ...] = ()  # why each earlier attempt failed
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None  # US dollars
    estimated_cost: float | None = None  # from what was sent, where no tokens were reported
    finish_reason: str = ""  # in the server's word
    cut_short: bool = False  # its line was heard in part, and `error` has why


class ModelUse(Record, frozen=True, kw_only=True, omit_defaults=True):
    """One call of a model that is not the assistant. Its time costs no ticks."""

    outcome: UseOutcome
    prompt: str  # its hash
    model: str = ""  # the version that answered
    raw: str = ""
    error: str = ""
    images: int = 0
    seconds: float | None = None
    retries: tuple[str, ...] = ()
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None
    estimated_cost: float | None = None
    finish_reason: str = ""


class Thought(_Timed, frozen=True, kw_only=True):
    """The model user thinks, and is left with `plan`."""

    occasion: Occasion
    plan: tuple[str, ...] = ()
    call: int | None = None  # whose line it had just heard
    use: ModelUse


class Reworded(_Timed, frozen=True, kw_only=True):
    """The model interpreter reads a typed command, or the line of `call`."""

    text: str
    meaning: Meaning | None = None  # none if its reply was of no use
    words: str = ""  # the text in other words, which older logs hold in place of a meaning
    call: int | None = None
    use: ModelUse | None = None  # none if the cache had it


class Revision(_Timed, frozen=True, kw_only=True):
    """More of a line that is still streaming, or with `call`, the end of its call.

    Such a call and its line are written with the first sentence, which is when the user began to
    hear them. `log.decode` puts their last revision in their place, so readers meet them whole.
    """

    line: Line
    call: Call | None = None


class Delivery(_Timed, frozen=True, kw_only=True):
    """What the browser did with the line of a call."""

    call: int
    stage: DeliveryStage
    sentences_spoken: int | None = None


class Staged(_Timed, frozen=True, kw_only=True):
    """A scheduled event moves on. Only a simulated user's mistake has the later stages."""

    event: int
    stage: EventStage


class Heard(_Timed, frozen=True, kw_only=True):
    """What a simulated user made of the line of a call."""

    call: int
    reaction: Reaction


class Preview(_Timed, frozen=True, kw_only=True):
    """The card is shown before play, from now until `preview_s` later or the first `Resume`."""

    utc: str


class Pause(_Timed, frozen=True, kw_only=True):
    reason: PauseReason
    utc: str


class Resume(_Timed, frozen=True, kw_only=True):
    utc: str


class End(_Timed, frozen=True, kw_only=True):
    reason: str
    won: bool
    digest: str


def charge(use: Call | ModelUse) -> float:
    """US dollars, as every spending limit counts a call."""
    return (use.cost or 0) + (use.estimated_cost or 0)


# Entries that leave the world as it is.
Note = Line | Call | Revision | Delivery | Heard | Thought | Reworded | Preview | Pause | Resume
TimedEntry = Attempt | Tick | Staged | End | Note
Entry = Header | TimedEntry
