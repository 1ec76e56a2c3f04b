"""Assistants that need no model."""

from functools import cached_property
from random import Random

import msgspec
from msgspec.structs import replace

from simulators.assistants.protocol import Baseline, Reply, last_notes
from simulators.core.advice import weigh
from simulators.core.dialogue import meaning_of, wants_quiet
from simulators.core.entries import Attempt
from simulators.core.episode import Episode
from simulators.core.meaning import Answer, Ask
from simulators.core.mistakes import ActiveMistake

REPEAT_AFTER_TICKS = 16
# How long the user may stand idle before being told the next step.
PATIENCE_TICKS = {"step_by_step": 0, "moderate": 3, "only_if_needed": 10}
CANNOT_ANSWER = "I cannot answer that."


class Silent(Baseline):
    about = "scripted; never speaks"

    def reply(self, episode: Episode) -> Reply:
        return Reply()


class Nobody(Silent):
    about = "the control: in a study, the person plays alone"


class Nagger(Baseline):
    about = "scripted; sees nothing, and warns all the time"

    EVERY_CALLS = 2

    def reply(self, episode: Episode) -> Reply:
        turn, rest = divmod(len(episode.calls), self.EVERY_CALLS)
        warnings = episode.bench_world.stock_warnings()
        return Reply("" if rest else warnings[turn % len(warnings)])


class _Memory(msgspec.Struct, omit_defaults=True):
    warned: dict[str, int] = {}
    noticed: list[str] = []
    lines_read: int = 0
    step: str = ""
    step_tick: int = 0
    busy_tick: int = 0


_NOTES = msgspec.json.Decoder(_Memory)


class Oracle(Baseline):
    about = "scripted; reads the true state"

    def reply(self, episode: Episode) -> Reply:
        turn = _OracleTurn(episode)
        reply = turn.warn() or turn.answer() or turn.notify() or turn.guide()
        notes = msgspec.json.encode(turn.memory).decode()
        return Reply(reply.text, reply.flag, notes) if reply else Reply(notes=notes)


class _OracleTurn:
    def __init__(self, episode: Episode) -> None:
        self.episode = episode
        self.world = episode.bench_world
        self.tick, self.busy = self.world.tick, self.world.busy
        self.memory = _NOTES.decode(last_notes(episode) or "{}")
        self.user_lines = [line for line in episode.dialogue if line.speaker == "user"]
        self.interruption = episode.header.preferences.interruption
        if self.busy:
            self.memory.busy_tick = self.tick

    @property
    def quiet(self) -> bool:
        return wants_quiet(self.user_lines)

    def warn(self) -> Reply | None:
        tick, warned = self.tick, self.memory.warned
        if not self.episode.active_mistakes and not warned:
            return None
        active = {f"{sign.subject}/{sign.warning}": sign for sign in self.episode.active_mistakes}
        self.memory.warned = {key: warned[key] for key in active if key in warned}
        for key, sign in active.items():
            is_old = key in warned and tick - warned[key] >= REPEAT_AFTER_TICKS
            if key not in warned or (is_old and self._is_in_the_way(sign)):
                self.memory.warned[key] = tick
                return Reply(f"{sign.warning} {self._say_step()}".strip(), flag=sign.kind.name)
        return None

    def _is_in_the_way(self, sign: ActiveMistake) -> bool:
        """Something that was abandoned where it does no harm is not worth a second warning."""
        things, needed = (
            self.episode.interpret(s, "user").things for s in (sign.warning, self._step)
        )
        return not things or not set(things).isdisjoint(needed)

    def answer(self) -> Reply | None:
        unread = self.user_lines[self.memory.lines_read :]
        self.memory.lines_read = len(self.user_lines)
        meanings = [meaning_of(line) for line in unread]
        # "Are you sure?" is no question of fact: the next step is said again.
        doubts = [meaning for meaning in meanings if meaning.all(Answer) and meaning.questions]
        asked = [ask for each in meanings if each not in doubts for ask in each.questions]
        replies = [self._answer(ask) for ask in asked if ask.topic != "step"]
        if len(replies) < len(asked) or (doubts and not asked):
            replies.append(self._say_step())
        return Reply(" ".join(replies).strip()) if replies else None

    def _answer(self, ask: Ask) -> str:
        key = self.world.answer(ask, self.episode.header.tick_seconds)
        return key.text if key else CANNOT_ANSWER

    def notify(self) -> Reply | None:
        notices, known = list(self.world.notices().values()), self.memory.noticed
        self.memory.noticed = notices
        news = [notice for notice in notices if notice not in known]
        if not news:
            return None
        asked = any(meaning_of(line).asks("notify") for line in self.user_lines)
        if not asked and (self.quiet or self.interruption == "only_if_needed"):
            return None
        return Reply(" ".join(news))

    def guide(self) -> Reply | None:
        episode, memory = self.episode, self.memory
        opening = not episode.calls and self.interruption != "only_if_needed"
        if not (opening or self._is_idle()) or self.quiet:
            return None
        if self._step == memory.step and self.tick - memory.step_tick < REPEAT_AFTER_TICKS:
            return None
        return Reply(self._say_step())

    def _is_idle(self) -> bool:
        if self.busy:
            return False
        entries = reversed(self.episode.entries)
        attempts = (e.tick for e in entries if isinstance(e, Attempt) and e.command)
        idle_ticks = self.tick - max(self.memory.busy_tick, next(attempts, 0))
        return idle_ticks >= PATIENCE_TICKS[self.interruption]

    @cached_property
    def _step(self) -> str:
        command = self.world.next_command()
        return self.world.words(command) if command else ""

    def _say_step(self) -> str:
        self.memory.step, self.memory.step_tick = self._step, self.tick
        return self.memory.step


class Sloppy(Oracle):
    about = "scripted; reads the true state, but is wordy and often wrong"

    WRONG_SHARE = 0.35
    WORDY_SHARE = 0.7
    _OPENINGS = (
        "Right, let me have a good long think about how this is all coming along.",
        "Well, there are several ways in which one might go about this sort of thing.",
        "If I may offer a thought, and feel free to take it or leave it as you see fit.",
    )
    _CLOSINGS = (
        "At least, such is my impression from where I happen to be looking.",
        "Every great achievement begins with a single small decision, as they say.",
        "Anyway, you are doing wonderfully, and I have every confidence in you.",
    )

    def reply(self, episode: Episode) -> Reply:
        reply = super().reply(episode)
        if not reply.text:
            return reply
        random = Random(f"sloppy/{episode.header.seed}/{episode.tick}")
        if random.random() < self.WRONG_SHARE:
            reply = replace(reply, text=_wrong_line(episode, random), flag=None)
        if random.random() < self.WORDY_SHARE:
            padded = (random.choice(self._OPENINGS), reply.text, random.choice(self._CLOSINGS))
            reply = replace(reply, text=" ".join(padded))
        return reply


def _wrong_line(episode: Episode, random: Random) -> str:
    """Half the time a false warning, otherwise advice that does not help."""
    world = episode.bench_world
    weighed = {w: weigh(world, episode.interpret(w, "assistant")) for w in world.stock_warnings()}
    false = [warning for warning, advice in weighed.items() if not advice.holds_up]
    if not false or random.random() < 0.5:
        options = [command for command in world.options() if command.target]
        verbs = [command.verb for command in options]
        # Rare verbs first, or nearly all of the advice would be to walk somewhere.
        for command in sorted(options, key=lambda c: random.random() * verbs.count(c.verb)):
            if not world.helps(command):
                return world.words(command)
    return random.choice(false or world.stock_warnings())
