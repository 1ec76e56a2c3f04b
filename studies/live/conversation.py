"""The dialogue of a live game: what is said, and what the browser does with it."""

from collections.abc import Callable

from simulators.core.dialogue import meaning_of
from simulators.core.entries import Delivery, Line
from simulators.core.episode import Episode
from simulators.core.errors import BadInputError, RefusedError
from simulators.core.meaning import Ask, Instruct
from simulators.core.world import WAIT, Json
from studies.live import messages, outgoing
from studies.live.clock import PlayClock
from studies.live.voice import Voice

IN_THE_WRONG_BOX = (
    "That went to the assistant, who cannot act for you. To do it, use the controls, or type it "
    "in the command box."
)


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
        if self._episode.header.assistant.is_control:
            raise BadInputError("This game has no chat.")
        if not self._clock.running:
            raise BadInputError("The assistant only hears you while the game runs.")
        episode = self._episode
        episode.record(Line(tick=episode.tick, ms=self._clock.ms, speaker="user", text=text))
        self._post(outgoing.line(episode, len(episode.dialogue) - 1, whole=True))
        # Somebody who writes "done" here would otherwise wait for an end that never comes.
        if is_in_the_wrong_box(episode):
            self._post(outgoing.notice(IN_THE_WRONG_BOX))

    def tell(self, line: Line, *, whole: bool) -> None:
        index = self._episode.index_of(line.call)
        message = outgoing.line(self._episode, index, whole=whole)
        self._post(message)
        if self._voice and self._clock.running:
            self._voice.say(index, message["sentences"])

    def announce_changes(self, first: int) -> None:
        """Send the lines from `first` on, which a staged change of plan has added."""
        for index in range(first, len(self._episode.dialogue)):
            self._post(outgoing.line(self._episode, index, whole=True))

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


def is_in_the_wrong_box(episode: Episode) -> bool:
    """Whether the chat's last line, which is the user's, was meant as a command."""
    line = episode.dialogue[-1]
    is_typed = line.event is None
    return is_typed and not meaning_of(line).all(Ask) and _is_a_command(episode, line.text)


def _is_a_command(episode: Episode, text: str) -> bool:
    """Whether the line is nothing but a step that could be taken now."""
    steps = episode.interpret(text, "command").acts
    if not all(isinstance(step, Instruct) and not step.implied for step in steps):
        return False
    try:
        return episode.read(text).verb != WAIT.verb
    except RefusedError:
        return False
