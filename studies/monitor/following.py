"""Keeps up with a game that another thread or process holds, by applying its log as it grows."""

import threading
import uuid
from functools import lru_cache

import msgspec

from simulators.core.display import layout_of, view_of
from simulators.core.entries import Attempt, Entry, Header, Revision
from simulators.core.episode import Episode
from simulators.core.errors import BadInputError, LogError
from simulators.core.replay import apply
from simulators.core.world import Json
from simulators.worlds import replay
from studies.episodes.models import LogChunk

MOST_FOLLOWED = 32  # in one process; a game that is pushed out is replayed when it is next wanted
LAST_COMMANDS = 5
_decoder: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)


class Follower:
    def __init__(self, episode_id: uuid.UUID) -> None:
        self._chunks = LogChunk.objects.filter(episode=episode_id).order_by("first_entry")
        self._lock = threading.Lock()
        self._episode: Episode | None = None
        self._entries = 0
        self._ended = False

    def opening(self) -> tuple[Header, Json]:
        """The header and the layout, which a participant's game never changes."""
        with self._lock:
            episode = self._catch_up()
            return episode.header, layout_of(episode)

    def scene(self) -> Json:
        """static/monitor/watch.js documents the shape."""
        with self._lock:
            return _scene(self._catch_up()) | {"entries": self._entries}

    def _catch_up(self) -> Episode:
        fresh = self._chunks.filter(first_entry__gte=self._entries)
        log = "".join(fresh.values_list("text", flat=True)).encode()
        # Forgotten until it has all been applied, so that a failure leaves nothing half done.
        episode, known = self._episode, self._entries
        self._episode, self._entries = None, 0
        if episode is None:
            episode = replay(log)
            self._ended = episode.end is not None
        else:
            for number, line in enumerate(log.splitlines(), start=known + 1):
                try:
                    self._apply(episode, _decoder.decode(line))
                except (BadInputError, msgspec.DecodeError) as error:
                    raise LogError(number, str(error)) from error
        self._episode, self._entries = episode, known + log.count(b"\n")
        return episode

    def _apply(self, episode: Episode, entry: Entry) -> None:
        if isinstance(entry, Header):
            raise BadInputError("a second header; a log holds one episode")
        if isinstance(entry, Revision):
            episode.revise(entry)
        else:
            apply(episode, entry, self._ended)
            self._ended = self._ended or entry == episode.end


@lru_cache(MOST_FOLLOWED)
def follower(episode_id: uuid.UUID, lease: uuid.UUID | None) -> Follower:
    """A new lease starts it afresh, since whoever holds one may have rewritten the log."""
    return Follower(episode_id)


def _scene(episode: Episode) -> Json:
    attempts = [entry for entry in episode.entries if isinstance(entry, Attempt)]
    delays = {call.number: call.delay_ticks for call in episode.calls}
    frame = next((call.frames[-1] for call in reversed(episode.calls) if call.frames), None)
    finished = (call for call in reversed(episode.calls) if call.outcome != "cancelled")
    call = next(finished, None)
    return {
        "tick": episode.tick,
        "view": view_of(episode),
        "dialogue": [
            {
                "tick": line.tick,
                "speaker": line.speaker,
                "text": line.text,
                "delay": None if line.call is None else delays[line.call],
            }
            for line in episode.dialogue
        ],
        "commands": [
            {"tick": attempt.tick, "text": attempt.text, "reason": attempt.reason}
            for attempt in attempts[-LAST_COMMANDS:]
        ],
        "mistakes": [sign.warning for sign in episode.active_mistakes],
        "call": call and {"number": call.number, "outcome": call.outcome, "error": call.error},
        "frame": frame and {"tick": frame.tick, "sha256": frame.sha256},
    }
