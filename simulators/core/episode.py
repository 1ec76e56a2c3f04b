"""One episode. Drivers feed it commands and lines; it advances the world and writes the log."""

from collections.abc import Callable, Iterable
from copy import copy

from msgspec.structs import replace

from simulators.core.challenge import for_challenge
from simulators.core.dialogue import context_of
from simulators.core.entries import (
    Attempt,
    Call,
    End,
    Entry,
    Header,
    Line,
    Note,
    Revision,
    Reworded,
    Staged,
    Tick,
)
from simulators.core.errors import BadInputError, RefusedError
from simulators.core.meaning import Meaning
from simulators.core.mistakes import ActiveMistake, Mistake, MistakeKind, MistakeTracker
from simulators.core.protocols import BenchWorld, for_bench
from simulators.core.scenario import NO_CHALLENGE, Challenge, Event
from simulators.core.typed import TypedSteps
from simulators.core.vocabulary import Context, Speaker
from simulators.core.world import Command, Ending, World

TIME_LIMIT = Ending("time_limit", "The time ran out.")
GAVE_UP = Ending("gave_up", "You ended the game early.")
DROPPED_OUT = Ending("dropped_out", "The game was paused for longer than this study allows.")
OUR_FAULT = Ending("our_fault", "This game could not go on. The fault is ours, not yours.")
# The endings that come from outside the rules, by reason.
STOPS = {ending.reason: ending for ending in (GAVE_UP, DROPPED_OUT, OUR_FAULT)}


class Episode:
    def __init__(
        self, header: Header, world: World, interpret: Callable[[str, Context], Meaning]
    ) -> None:
        self.header = header
        self.world = world
        self.entries: list[Entry] = [header]
        self.dialogue: list[Line] = []
        self.calls: list[Call] = []
        self.ending: Ending | None = None
        self.end: End | None = None
        given = header.challenge
        self.challenge = given if isinstance(given, Challenge) else NO_CHALLENGE
        self.events = header.scenario.events if header.scenario else self.challenge.events
        self.announcements: dict[int, str] = {}  # of a participant's changes of plan, by event
        self._waiting = tuple(range(len(self.challenge.events)))
        if self.challenge != NO_CHALLENGE:
            for_challenge(world).prepare(self.challenge.events)
        # A simulated user's change of plan reaches an assistant only through what the user says.
        self.briefing = world.briefing()
        self.active_mistakes: list[
            ActiveMistake
        ] = []  # of the mistakes that count, as the last tick left them
        self._beliefs: frozenset[int] = frozenset()
        self._tracker = MistakeTracker()
        self._interpret = interpret
        self._typed: TypedSteps | None = None  # what is left of the last typed command

    @property
    def bench_world(self) -> BenchWorld:
        """The world, for work that needs every protocol. It may raise `BadInputError`."""
        return for_bench(self.world)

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
        for index in self._waiting:
            if self._is_due(self.events[index]):
                self._begin(index, ms)
        return self.advance(ms)

    def advance(self, ms: int | None = None) -> Tick:
        """Let a tick pass and stage nothing, as for a replay, whose log has what was staged."""
        if self.end:
            raise RefusedError("The episode is over.")
        world = self.world
        happened = world.advance()
        entry = Tick(tick=world.tick, ms=ms, happened=tuple(happened))
        self.entries.append(entry)
        self.active_mistakes = [sign for sign in world.active_mistakes() if self._counts(sign.kind)]
        self._tracker.observe(entry.tick, self.active_mistakes, self._standing_slips())
        if ending := world.ending:
            self._finish(self._as_told(ending), ms)
        elif entry.tick == self.header.limit_ticks:
            self._finish(TIME_LIMIT, ms)
        elif self._typed and not world.busy:
            self._go_on(self._typed, ms)
        return entry

    def attempt(
        self, command: Command | str, ms: int | None = None, meaning: Meaning | None = None
    ) -> Attempt:
        """Start a command, or the first step of a typed one. Either outcome is logged.

        Each further step starts as the one before it ends. `meaning` is a model's, of the text.
        """
        if isinstance(command, Command):
            return self._start("", lambda: command, ms)
        meaning = meaning or self.interpret(command, "command")
        steps = TypedSteps(self.world, meaning, has_chat=not self.header.assistant.is_control)
        attempt = self._start(command, steps.first, ms)
        self._typed = steps if attempt.command else self._typed
        return attempt

    def press(self, control: Command, ms: int | None = None) -> Attempt:
        """Start the command of a click or a key. Either outcome is logged."""
        text = " ".join(filter(None, (control.verb, control.target, control.detail)))
        return self._start(text, lambda: self.world.control(control), ms)

    def read(self, text: str) -> Command:
        """What typing the text would start. Raises `RefusedError`, and changes nothing."""
        return TypedSteps(self.world, self.interpret(text, "command")).first()

    def names_a_thing(self, text: str) -> bool:
        return bool(self.interpret(text, "user").things)

    def _start(self, text: str, find: Callable[[], Command], ms: int | None) -> Attempt:
        if self.end:
            return Attempt(tick=self.tick, ms=ms, reason="The episode is over.")
        try:
            self.world.start(command := find())
            entry, self._typed = Attempt(tick=self.tick, ms=ms, text=text, command=command), None
        except RefusedError as refusal:
            entry = Attempt(tick=self.tick, ms=ms, text=text, reason=str(refusal))
        self.entries.append(entry)
        return entry

    def _go_on(self, steps: TypedSteps, ms: int | None) -> None:
        self._typed = None
        if words := steps.upcoming():
            self._typed = steps if self._start(words, steps.next, ms).command else None

    def context(self, speaker: Speaker, line: Line | None = None) -> Context:
        """What a listener has now. `line` is the assistant's, logged already or about to be."""
        return context_of(self.world, self.header, self.dialogue, self.calls, speaker, line)

    def interpret(self, text: str, speaker: Speaker, line: Line | None = None) -> Meaning:
        return self._interpret(text, self.context(speaker, line))

    def record(self, entry: Attempt | Note) -> None:
        """Log something that leaves the world as it is. A line is given its meaning, once."""
        if isinstance(entry, Line):
            entry = self._with_meaning(entry)
            self.dialogue.append(entry)
        elif isinstance(entry, Call):
            self.calls.append(entry)
        elif isinstance(entry, Reworded) and entry.call and entry.meaning:
            at = self.index_of(entry.call)
            self.dialogue[at] = replace(self.dialogue[at], meaning=entry.meaning)
        self.entries.append(entry)

    def revise(self, revision: Revision) -> None:
        """Log a revision of the last call, and let `calls` and `dialogue` show it."""
        revision = replace(revision, line=self._with_meaning(revision.line))
        self.record(revision)
        self.calls[-1] = revision.call or self.calls[-1]
        self.dialogue[self.index_of(revision.line.call)] = revision.line

    def index_of(self, call: int | None) -> int:
        """Where the line of a call stands in the dialogue."""
        said = [line.call for line in self.dialogue]
        if call not in said:
            raise BadInputError(f"call {call} has no line")
        return said.index(call)

    def _with_meaning(self, line: Line) -> Line:
        if line.meaning:
            return line
        return replace(line, meaning=self.interpret(line.text, line.speaker, line))

    def stage(self, entry: Staged) -> None:
        if entry.event not in range(len(self.events)):
            raise BadInputError(f"the scenario has no event {entry.event}")
        event = self.events[entry.event]
        if self.challenge.events:
            self._stage_challenge(entry, event)
        elif event.sort == "plan_change":
            self.bench_world.change_plan(event)
        elif entry.stage in ("begun", "shown"):
            self._beliefs |= {entry.event}
        else:
            self._beliefs -= {entry.event}
        self.entries.append(entry)

    @property
    def showing_slips(self) -> set[int]:
        """The events of a participant's slips that have not been repaired."""
        return {m.slip for m in self.mistakes if m.slip is not None and m.repaired is None}

    @property
    def slip_is_due(self) -> bool:
        """Whether the coming tick would bring a participant's slip."""
        events = (self.events[index] for index in self._waiting)
        return any(event.sort == "mistake" and self._is_due(event) for event in events)

    def _is_due(self, event: Event) -> bool:
        return for_challenge(self.world).is_due(event, amid_a_mistake=bool(self.active_mistakes))

    def _begin(self, index: int, ms: int | None) -> None:
        event = self.events[index]
        words = self.bench_world.cue(event) if event.sort == "plan_change" else None
        self.stage(Staged(tick=self.tick, ms=ms, event=index, stage="begun"))
        if words:
            self.record(Line(tick=self.tick, ms=ms, speaker="user", text=words, event=index))

    def _stage_challenge(self, entry: Staged, event: Event) -> None:
        world = for_challenge(self.world)
        is_next = entry.event in self._waiting and entry.stage == "begun" and not self.end
        if not (is_next and world.can_begin(event)):
            raise BadInputError(f"event {entry.event} cannot be staged here")
        if event.sort == "mistake":
            world.slip(event)
        else:
            self.announcements = self.announcements | {entry.event: world.announcement(event)}
            world.change_plan(event)
            # What was under way was meant for the old plan, and would now be their own mistake.
            world.interrupt()
            self.briefing = world.briefing()
        self._waiting = tuple(index for index in self._waiting if index != entry.event)
        self._typed = None  # its next step could be to finish, and lose

    def _standing_slips(self) -> dict[str, int]:
        slips = for_challenge(self.world).standing_slips() if self.challenge.events else {}
        return {subject: self.events.index(event) for subject, event in slips.items()}

    def _as_told(self, ending: Ending) -> Ending:
        """Who was shown only the outcome is not told the steps, since the task may come again."""
        if self.challenge.card != "outcome":
            return ending
        words = for_challenge(self.world).vague_endings.get(ending.reason, ending.words)
        return replace(ending, words=words)

    def give_up(self, ms: int | None = None, why: Ending = GAVE_UP) -> None:
        """`why` is one of `STOPS`."""
        if not self.end:
            self._finish(why, ms)

    def snapshot(self) -> "Episode":
        """A copy for an assistant to read in another thread while play goes on."""
        twin = copy(self)
        twin.world, twin._typed = self.world.copy(), None
        twin.entries, twin.dialogue, twin.calls = self.entries[:], self.dialogue[:], self.calls[:]
        return twin

    def _counts(self, kind: MistakeKind) -> bool:
        return not kind.staged_only or any(self.events[i].kind == kind.name for i in self._beliefs)

    def _finish(self, ending: Ending, ms: int | None) -> None:
        self.ending = ending
        digest = self.world.graph().digest()
        self.end = End(tick=self.tick, ms=ms, reason=ending.reason, won=ending.won, digest=digest)
        self.entries.append(self.end)
