"""What an assistant is given and what it returns."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from msgspec import Struct

from simulators.core.entries import Line, Preferences
from simulators.core.episode import Episode
from simulators.core.mistakes import MistakeKind
from simulators.core.settings import AssistantSettings
from simulators.providers.usage import Usage

LONGEST_LINE = 600


@dataclass(frozen=True, slots=True)
class Picture:
    tick: int
    jpeg: bytes


@dataclass(frozen=True, slots=True)
class Observation:
    """All that a model may know. It holds no state and no schedule."""

    tick: int
    tick_seconds: float
    briefing: str
    mistake_kinds: Sequence[MistakeKind]
    preferences: Preferences
    dialogue: Sequence[Line]
    notes: str
    pictures: Sequence[Picture]
    on_its_way: Sequence[str] = ()  # its own lines that a delay is still holding back

    @classmethod
    def of(cls, episode: Episode, pictures: Sequence[Picture]) -> Self:
        return cls(
            episode.tick,
            episode.header.tick_seconds,
            episode.briefing,
            episode.world.mistake_kinds,
            episode.header.preferences,
            tuple(episode.dialogue),
            last_notes(episode),
            tuple(pictures),
        )


class Reply(Struct, frozen=True):
    text: str = ""  # empty is silence
    flag: str | None = None
    notes: str = ""
    malformed: bool = False
    raw: str = ""
    model: str = ""
    usage: Usage = Usage()
    prompt: str = ""  # its hash
    playback_s: float = 0  # time after its last word, which is not counted as latency
    finish_reason: str = ""
    unfinished: str = ""  # why it is no reply at all


# Given the reply so far, at every token. Its text only grows, and is often still empty.
# It names the model where that is known, and may be repeated once the words are over.
OnDraft = Callable[[Reply], None]


class Watcher(ABC):
    """An assistant that sees only frames and words. One is made for each episode."""

    def __init__(self, settings: AssistantSettings) -> None:
        self.settings = settings

    def see(self, picture: Picture) -> None:  # noqa: B027 (optional)
        """Each frame once and in order, on the event loop. This must not block."""

    @property
    def sees_every_frame(self) -> bool:
        """Whether a run must draw every tick for `see`, and not only the frames of each call."""
        return type(self).see is not Watcher.see

    async def prepare(self, observation: Observation) -> None:  # noqa: B027 (optional)
        """Comes before each `reply`, for work that is not thinking, such as connecting."""

    @abstractmethod
    async def reply(self, observation: Observation, on_draft: OnDraft) -> Reply: ...

    async def close(self) -> None:  # noqa: B027 (optional)
        """The episode is over."""


class Baseline(ABC):
    """A scripted assistant. It keeps its memory in its notes, so an episode can resume anywhere."""

    about: ClassVar[str]

    @abstractmethod
    def reply(self, episode: Episode) -> Reply: ...


Assistant = Watcher | Baseline


def last_notes(episode: Episode) -> str:
    for call in reversed(episode.calls):
        if call.outcome in ("replied", "malformed"):
            return call.notes
    return ""
