"""What the user did and read, apart from the dialogue: commands, refusals, notices and pauses."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from msgspec.structs import astuple, replace

from simulators.core.entries import (
    Attempt,
    End,
    Entry,
    Header,
    Line,
    Pause,
    PauseReason,
    Preview,
    Resume,
    Reworded,
    Staged,
    Tick,
)
from simulators.core.episode import Episode
from simulators.core.protocols import Worded
from simulators.core.world import WAIT, Command, World
from studies.live import outgoing
from studies.live.conversation import IN_THE_WRONG_BOX, is_in_the_wrong_box

Kind = Literal["command", "refused", "notice", "lesson", "pause", "ending", "card", "staged"]
PAUSES: dict[PauseReason, str] = {
    "asked": "They paused the game.",
    "hidden": "They left the tab.",
    "disconnected": "The connection dropped, or the page was closed or reloaded.",
    "graphics": "The browser lost its graphics.",
    "storage": "The server could not store the game.",
    "fault": "The server failed.",
}


@dataclass(slots=True)
class Activity:
    kind: Kind
    tick: int
    lines_before: int  # its place in the dialogue
    words: str
    note: str = ""
    times: int = 1  # a held key gives one command again and again
    typed: str = ""  # letters that came one by one make one row
    moment: int | None = None  # the index of the state that it left, if that is no tick's


class ActivityLog:
    """Follows a replay, entry by entry."""

    def __init__(self) -> None:
        self.all: list[Activity] = []
        self._before: World | None = None  # a command's words depend on the state that it met
        self._pause: tuple[Activity, Pause] | None = None
        self._lesson: object = None

    @property
    def last_attempt(self) -> int:
        """The index of the latest command, whether or not it was refused."""
        places = reversed(range(len(self.all)))
        return next(n for n in places if self.all[n].kind in ("command", "refused"))

    def observe(self, episode: Episode, entry: Entry) -> None:
        is_live = episode.header.user == "participant"
        match entry:
            case Attempt(command=None):
                self._add(episode, "refused", entry.text, entry.reason or "")
            case Attempt(command=Command() as command) if is_live or command != WAIT:
                self._add_command(episode, entry.text, command)
            case Line(speaker="user") if is_live and is_in_the_wrong_box(episode):
                self._add(episode, "notice", IN_THE_WRONG_BOX)
            case Reworded(call=None) if is_live and entry.meaning:
                self._add(episode, "notice", f"Taken as “{outgoing.taken_as(entry.meaning)}”")
            case Preview():
                words = f"Shown for up to {episode.challenge.preview_s:g} s, and then put away."
                self._add(episode, "card", words)
            case Staged() if episode.challenge.events:
                self._add(episode, "staged", _staged(episode, entry.event))
            case Pause():
                self._pause = (
                    self._add(episode, "pause", PAUSES[entry.reason], "Not resumed"),
                    entry,
                )
            case Resume() if self._pause:
                (paused, pause), self._pause = self._pause, None
                paused.note = _resumed(pause, entry)
            case End() if episode.ending:
                self._add(episode, "ending", episode.ending.words)
        if isinstance(entry, Header | Tick | Attempt | Staged):
            self._before = episode.world.copy()
            if episode.header.tutorial:
                self._note_lesson(episode)

    def _add_command(self, episode: Episode, text: str, command: Command) -> None:
        is_plain = text in ("", _plain(command))
        is_letters = is_plain and command.verb == "type" and episode.header.user == "participant"
        last = self.all[-1] if self.all else None
        if is_letters and last and last.typed and last.lines_before == len(episode.dialogue):
            last.typed += command.detail
            last.words = self._words(replace(command, detail=last.typed))
            return
        words = self._words(command)
        note = "" if is_plain or text == words else f"Given as “{text}”"
        self._add(episode, "command", words, note).typed = command.detail * is_letters

    def _words(self, command: Command) -> str:
        return self._before.words(command) if isinstance(self._before, Worded) else _plain(command)

    def _note_lesson(self, episode: Episode) -> None:
        lesson = outgoing.lesson(episode)
        if lesson and lesson != self._lesson:
            self._add(episode, "lesson", lesson["step"], lesson["tip"])
        self._lesson = lesson

    def _add(self, episode: Episode, kind: Kind, words: str, note: str = "") -> Activity:
        new = Activity(kind, episode.tick, len(episode.dialogue), words, note)
        last = self.all[-1] if self.all and kind in ("command", "refused") else None
        if last and _is_repeated(last, new) and not episode.world.traits.acts_at_once:
            last.times += 1
            return last
        self.all.append(new)
        return new


def _staged(episode: Episode, index: int) -> str:
    if index in episode.announcements:
        return f"They were told of a change of plan. {episode.announcements[index]}"
    event = episode.events[index]
    return f"A slip that was not theirs: {event.kind.replace('_', ' ')} ({event.thing})."


def _is_repeated(last: Activity, new: Activity) -> bool:
    """Whether it is the same again, at every tick since."""
    alike = all(
        getattr(last, n) == getattr(new, n) for n in ("kind", "lines_before", "words", "note")
    )
    return alike and new.tick <= last.tick + last.times


def _plain(command: Command) -> str:
    return " ".join(filter(None, astuple(command)))


def _resumed(pause: Pause, resume: Resume) -> str:
    try:
        length = datetime.fromisoformat(resume.utc) - datetime.fromisoformat(pause.utc)
    except (ValueError, TypeError):  # the log's format takes any text for a time
        return "Resumed"
    return f"Resumed after {length.total_seconds():.0f} s"
