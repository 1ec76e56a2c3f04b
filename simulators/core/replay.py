"""Rebuild an episode from its log, checking every entry against the rules. No model is called."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from simulators.core.entries import (
    Attempt,
    Call,
    Delivery,
    End,
    Entry,
    Header,
    Line,
    Revision,
    Reworded,
    Staged,
    Tick,
    TimedEntry,
)
from simulators.core.episode import STOPS, Episode
from simulators.core.errors import BadInputError, LogError
from simulators.core.log import Numbered

Observer = Callable[[Episode, Entry], None]


def rebuild(
    log: Numbered,
    begin: Callable[[Header], Episode],
    observer: Observer | None = None,
    *,
    whole: bool = False,
) -> Episode:
    """`observer` sees the episode after each entry. With `whole`, the log must have its end."""
    (number, header), *entries = log
    assert isinstance(header, Header)
    try:
        episode = begin(header)
    except BadInputError as error:
        raise LogError(number, str(error)) from error
    if observer:
        observer(episode, header)
    ended = False
    # A model interpreter reads a line after it is logged, and its reading is the one that counts.
    reworded = {e.call: e for _, e in entries if isinstance(e, Reworded) and e.call}
    for number, entry in entries:
        assert not isinstance(entry, Header)
        try:
            if isinstance(entry, Line):
                entry = _with_meaning(episode, entry, reworded.get(entry.call or 0))
            apply(episode, entry, ended)
        except BadInputError as error:
            raise LogError(number, str(error)) from error
        ended = ended or isinstance(entry, End)
        if observer:
            observer(episode, entry)
    if whole and not ended:
        raise LogError(number, "the log stops before the episode's end")
    return episode


def _with_meaning(episode: Episode, line: Line, reworded: Reworded | None) -> Line:
    """A line that was logged without a meaning is interpreted now."""
    meaning = (reworded and reworded.meaning) or line.meaning
    text = (reworded and reworded.words) or line.text
    return replace(line, meaning=meaning or episode.interpret(text, line.speaker, line))


def apply(episode: Episode, entry: TimedEntry, ended: bool) -> None:
    # Only what the last tick did to a call, a line or an event can be reported after the end.
    if ended and not isinstance(entry, Call | Revision | Delivery | Staged):
        raise BadInputError("an entry after the episode's end")
    if episode.end and not ended and not isinstance(entry, End):
        raise BadInputError(f"the episode ended here ({episode.end.reason}), but the log goes on")
    if isinstance(entry, Tick):
        _compare(entry, episode.advance(entry.ms))
    elif entry.tick != episode.tick:
        raise BadInputError(f"the entry is dated tick {entry.tick}, but it is tick {episode.tick}")
    elif isinstance(entry, Staged):
        episode.stage(entry)
    elif isinstance(entry, End):
        if entry.reason in STOPS:
            episode.give_up(entry.ms, STOPS[entry.reason])
        _compare(entry, episode.end)
    else:
        if isinstance(entry, Attempt) and entry.command:
            # The resolved command counts, not its text: a new interpreter must break no old log.
            episode.world.start(entry.command)
        elif isinstance(entry, Line):
            _check_line(episode, entry)
        episode.record(entry)


def _check_line(episode: Episode, line: Line) -> None:
    if line.speaker == "assistant":
        _check_call(episode, line)
    if line.event is not None and line.event not in range(len(episode.events)):
        raise BadInputError(f"the scenario has no event {line.event}")


def _check_call(episode: Episode, line: Line) -> None:
    call = episode.calls[-1] if episode.calls else None
    if call is None or call.number != line.call:
        raise BadInputError("the assistant's line does not follow its call")
    if not 0 <= call.seen_tick <= line.tick or call.delay_ticks != line.tick - call.seen_tick:
        raise BadInputError(f"the ticks of call {call.number} do not add up")


def _compare(logged: Entry, rebuilt: Entry | None) -> None:
    if logged != rebuilt:
        found = msgspec.json.encode(rebuilt).decode() if rebuilt else "an episode that goes on"
        raise BadInputError(f"the log disagrees with the rules, which give {found}")
