"""The dialogue of a live game: what is said, and what the browser does with it."""

from collections.abc import Callable

from simulators.core.entries import Delivery, Line
from simulators.core.episode import Episode
from simulators.core.errors import BadInputError
from simulators.core.world import Json
from studies.episodes import messages, outgoing
from studies.episodes.clock import PlayClock
from studies.episodes.voice import Voice


class Conversation:
    def __init__(
        self, episode: Episode, clock: PlayClock, post: Callable[[Json], None], voice: Voice | None
    ) -> None:
        self._episode = episode
        self._clock = clock
        self._post = post
        self._voice = voice
        self._delivered: set[tuple[int, str]] = set()

    def hear(self, text: str) -> None:
        if not self._clock.running:
            raise BadInputError("The assistant only hears you while the game runs.")
        episode = self._episode
        episode.record(Line(tick=episode.tick, ms=self._clock.ms, speaker="user", text=text))
        self._post(outgoing.line(episode, len(episode.dialogue) - 1, whole=True))

    def tell(self, line: Line, *, whole: bool) -> None:
        index = self._episode.dialogue.index(line)
        message = outgoing.line(self._episode, index, whole=whole)
        self._post(message)
        if self._voice and self._clock.running:
            self._voice.say(index, message["sentences"])

    def note_delivery(self, message: messages.Delivered) -> None:
        dialogue = self._episode.dialogue
        line = dialogue[message.line] if message.line < len(dialogue) else None
        if line is None or line.call is None or (line.call, message.stage) in self._delivered:
            raise BadInputError("That is no line of the assistant's, or it was reported before.")
        self._delivered.add((line.call, message.stage))
        # The browser's estimate of play time, held to what is possible.
        ms = max(line.ms or 0, min(message.ms, self._clock.ms))
        self._episode.record(
            Delivery(
                tick=self._episode.tick,
                ms=ms,
                call=line.call,
                stage=message.stage,
                sentences_spoken=message.sentences,
            )
        )
