"""One episode. Drivers feed it commands and lines; it advances the world and writes the log."""

from collections.abc import Iterable
from copy import copy

from simulators.core.entries import (
    Attempt,
    Call,
    End,
    Entry,
    Header,
    Line,
    Note,
    Revision,
    Staged,
    Tick,
)
from simulators.core.errors import BadInputError, RefusedError
from simulators.core.mistakes import Mistake, MistakeKind, MistakeTracker, Sign
from simulators.core.world import Command, Ending, World

TIME_LIMIT = Ending("time_limit", "The time ran out.")
GAVE_UP = Ending("gave_up", "You ended the game early.")
DROPPED_OUT = Ending("dropped_out", "The game was paused for longer than this study allows.")
OUR_FAULT = Ending("our_fault", "This game could not go on. The fault is ours, not yours.")
# The endings that come from outside the rules, by reason.
STOPS = {ending.reason: ending for ending in (GAVE_UP, DROPPED_OUT, OUR_FAULT)}


class Episode:
    def __init__(self, header: Header, world: World) -> None:
        self.header = header
        self.world = world
        self.entries: list[Entry] = [header]
        self.dialogue: list[Line] = []
        self.calls: list[Call] = []
        self.ending: Ending | None = None
        self.end: End | None = None
        self.events = header.scenario.events if header.scenario else ()
        # As it was at the start: a change of plan reaches an assistant only through the user.
        self.briefing = world.briefing()
        self.signs: list[Sign] = []  # of the mistakes that count, as the last tick left them
        self._beliefs: frozenset[int] = frozenset()
        self._tracker = MistakeTracker(world.mentions)

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def mistakes(self) -> list[Mistake]:
        return self._tracker.all

    def step(
        self, commands: Iterable[Command] = (), lines: Iterable[Line] = (), ms: int | None = None
    ) -> Tick:
        """Advance one tick. A live driver may hand inputs in earlier, by `attempt` and `record`."""
        if self.end:
            raise RefusedError("The episode is over.")
        for line in lines:
            self.record(line)
        for command in commands:
            self.attempt(command, ms=ms)
        world = self.world
        happened = world.advance()
        entry = Tick(tick=world.tick, ms=ms, happened=tuple(happened))
        self.entries.append(entry)
        self.signs = [sign for sign in world.signs() if self._counts(sign.kind)]
        self._tracker.observe(entry.tick, self.signs)
        if ending := world.ending:
            self._finish(ending, ms)
        elif entry.tick == self.header.limit_ticks:
            self._finish(TIME_LIMIT, ms)
        return entry

    def attempt(self, command: Command | str, ms: int | None = None, words: str = "") -> Attempt:
        """Start a command, reading it first if it is text. Either outcome is logged.

        `words` are an interpreter's, and are read in place of the text.
        """
        if self.end:
            return Attempt(tick=self.tick, ms=ms, reason="The episode is over.")
        text = command if isinstance(command, str) else ""
        try:
            resolved = self.world.read(words or command) if isinstance(command, str) else command
            self.world.start(resolved)
            entry = Attempt(tick=self.tick, ms=ms, text=text, command=resolved)
        except RefusedError as refusal:
            entry = Attempt(tick=self.tick, ms=ms, text=text, reason=str(refusal))
        self.entries.append(entry)
        return entry

    def press(self, control: Command, ms: int | None = None) -> Attempt:
        """Start the command of a click or a key. Either outcome is logged."""
        if self.end:
            return Attempt(tick=self.tick, ms=ms, reason="The episode is over.")
        text = " ".join(filter(None, (control.verb, control.target, control.detail)))
        try:
            command = self.world.control(control)
            self.world.start(command)
            entry = Attempt(tick=self.tick, ms=ms, text=text, command=command)
        except RefusedError as refusal:
            entry = Attempt(tick=self.tick, ms=ms, text=text, reason=str(refusal))
        self.entries.append(entry)
        return entry

    def record(self, entry: Attempt | Note) -> None:
        """Log something that leaves the world as it is."""
        self.entries.append(entry)
        if isinstance(entry, Line):
            self.dialogue.append(entry)
        elif isinstance(entry, Call):
            self.calls.append(entry)

    def revise(self, revision: Revision) -> None:
        """Log a revision of the last call, and let `calls` and `dialogue` show it."""
        self.record(revision)
        self.calls[-1] = revision.call or self.calls[-1]
        said = [line.call for line in self.dialogue]
        self.dialogue[said.index(revision.line.call)] = revision.line

    def stage(self, entry: Staged) -> None:
        if entry.event not in range(len(self.events)):
            raise BadInputError(f"the scenario has no event {entry.event}")
        event = self.events[entry.event]
        if event.sort == "plan_change":
            self.world.change_plan(event)
        elif entry.stage in ("begun", "shown"):
            self._beliefs |= {entry.event}
        else:
            self._beliefs -= {entry.event}
        self.entries.append(entry)

    def give_up(self, ms: int | None = None, why: Ending = GAVE_UP) -> None:
        """`why` is one of `STOPS`."""
        if not self.end:
            self._finish(why, ms)

    def snapshot(self) -> "Episode":
        """A copy for an assistant to read in another thread while play goes on."""
        twin = copy(self)
        twin.world = self.world.copy()
        twin.entries, twin.dialogue, twin.calls = self.entries[:], self.dialogue[:], self.calls[:]
        return twin

    def _counts(self, kind: MistakeKind) -> bool:
        return not kind.staged_only or any(self.events[i].kind == kind.name for i in self._beliefs)

    def _finish(self, ending: Ending, ms: int | None) -> None:
        self.ending = ending
        digest = self.world.graph().digest()
        self.end = End(tick=self.tick, ms=ms, reason=ending.reason, won=ending.won, digest=digest)
        self.entries.append(self.end)
