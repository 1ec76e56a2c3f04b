"""A person in the assistant's seat: what their console shows, and what it sends.

Nobody calls a person. Each of their lines is logged as a call that saw the frame at which they
began to write it, so the time that they take to type is their latency.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from simulators.assistants import prompting
from simulators.assistants.protocol import LONGEST_LINE, Observation
from simulators.core.data import Record
from simulators.core.entries import Line
from simulators.core.episode import Episode
from simulators.core.errors import BadInputError
from simulators.core.scenario import WORD_LIMITS
from simulators.core.settings import AssistantSettings, ModelSettings
from simulators.core.world import Json
from simulators.providers.base import storable
from simulators.providers.prompt import Prompt

NAME = "human"
ABOUT = "a person; sees frames and words"
ONLY_LIVE = (
    f"`{NAME}` is a person at a console, so it cannot be run or tried here. Name it in a study, "
    "where an operator speaks, or let participants take the seat in a study of the activity "
    "`assist`."
)
OTHER_MISTAKE = "other"
# The errors of the calls that mark a game.
AWAY = "no operator was at the console"
NO_FRAMES = "the operator got no frames"

_Count = Annotated[int, Meta(ge=0, lt=2**53)]


class Said(Record, frozen=True, tag_field="type", tag="say"):
    """A line from a console. With no text, it says that the person is watching."""

    id: _Count  # it grows from line to line
    text: Annotated[str, Meta(max_length=LONGEST_LINE)] = ""
    flag: Annotated[str, Meta(max_length=100)] | None = None
    # What the console showed when they began to write, and how long they then took.
    seen_tick: _Count = 0
    heard_lines: _Count = 0
    typing_ms: _Count = 0

    def checked(self, kinds: Iterable[str]) -> "Said":
        """The same line as plain text on one row. Raises `BadInputError`."""
        if self.flag not in (None, OTHER_MISTAKE, *kinds):
            raise BadInputError("This world has no such kind of mistake.")
        text = " ".join(storable(self.text).split())
        return replace(self, text=text, flag=self.flag if text else None)


def check(settings: AssistantSettings) -> None:
    usual = ModelSettings(NAME)
    if any(getattr(settings, name) != getattr(usual, name) for name in usual.__struct_fields__):
        raise BadInputError(
            f"`{NAME}` is a person. Of a model's settings it takes only the frames and the prompt."
        )
    if not settings.frames:
        raise BadInputError(f"`{NAME}` always sees the game, so give it at least one frame.")
    if settings.prompt:
        prompting.check_prompt(settings.prompt)


def briefing(episode: Episode) -> Json:
    """What a model is told before its first frame. It is made of an `Observation` alone."""
    seen, settings = Observation.of(episode, ()), episode.header.assistant
    prompt = Prompt(settings.prompt) if settings.prompt else prompting.STOCK_PROMPT
    return {
        "task": seen.briefing,
        "kinds": [{"name": kind.name, "sign": kind.sign} for kind in seen.mistake_kinds],
        "wishes": prompting.wishes(seen.preferences),
        "wordLimit": WORD_LIMITS[seen.preferences.interruption],
        "prompt": prompting.system(prompt, seen),
        "tickSeconds": seen.tick_seconds,
        "frames": settings.frames,
    }


def dialogue(lines: Iterable[Line]) -> list[Json]:
    return [
        {"tick": line.tick, "speaker": line.speaker, "text": line.text, "warns": bool(line.flag)}
        for line in lines
    ]
