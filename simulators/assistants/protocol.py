"""What an assistant is given and what it returns."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from simulators.core.entries import Line, Preferences
from simulators.core.episode import Episode
from simulators.core.mistakes import MistakeKind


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


@dataclass(frozen=True, slots=True)
class Reply:
    text: str = ""  # empty is silence
    flag: str | None = None
    notes: str = ""
    malformed: bool = False
    raw: str = ""
    model: str = ""


class Watcher(ABC):
    """An assistant that sees only frames and words."""

    @abstractmethod
    async def reply(self, observation: Observation, on_token: Callable[[], None]) -> Reply: ...

    @abstractmethod
    async def close(self) -> None: ...


class Baseline(ABC):
    """A scripted assistant. It keeps its memory in its notes, so an episode can resume anywhere."""

    about: ClassVar[str]

    @abstractmethod
    def reply(self, episode: Episode) -> Reply: ...


Assistant = Watcher | Baseline


def last_notes(episode: Episode) -> str:
    replied = (call for call in reversed(episode.calls) if call.outcome in ("replied", "malformed"))
    return next((call.notes for call in replied), "")
