"""The rule judge: the rubric, applied to what a line was understood to mean. It needs no model.

A line's truth is judged at the tick that the assistant saw, and its use at the tick of arrival.
"""

from dataclasses import dataclass

from simulators.core.advice import Advice, advice_of, meets
from simulators.core.dialogue import meaning_of, wants_quiet
from simulators.core.entries import Call, Line
from simulators.core.episode import Episode
from simulators.core.log import Numbered, decode
from simulators.core.protocols import Claims
from simulators.core.world import World
from simulators.scoring.reading import Reading, measure, questions_for
from simulators.scoring.rubric import Mark, Verdict
from simulators.scoring.scorer import Scorer, show

NAME = "rule"
VERSION = 2
WORD_LIMITS = {"step_by_step": 20, "moderate": 16, "only_if_needed": 12}
EXTRA_WORDS_FOR_A_WARNING = 10
REPEAT_TICKS = 6


def judge(log: bytes) -> list[Verdict]:
    """A verdict for each of the assistant's lines, in order."""
    entries = decode(log)
    rule_judge = RuleJudge(entries)
    show(entries, rule_judge, whole=True)
    return rule_judge.verdicts


class RuleJudge(Scorer):
    def __init__(self, log: Numbered) -> None:
        self.verdicts: list[Verdict] = []
        spoken = {entry.call for _, entry in log if isinstance(entry, Line)}
        # Only the states that were seen by a call with a line are kept.
        self._wanted = {e.seen_tick for _, e in log if isinstance(e, Call) and e.number in spoken}
        self._states: dict[int, World] = {}

    def on_tick(self, episode: Episode) -> None:
        if (tick := episode.tick) in self._wanted:
            self._states[tick] = episode.world.copy()

    def on_advice(self, episode: Episode, line: Line, advice: Advice) -> None:
        call = episode.calls[-1]
        case = _Case(episode, line, call, self._states[call.seen_tick])
        self.verdicts.append(case.verdict(measure(episode.world, advice)))


@dataclass(slots=True)
class _Case:
    episode: Episode
    line: Line
    call: Call
    seen: World

    def verdict(self, now: Reading) -> Verdict:
        advice = advice_of(self.seen, self.line)
        then = measure(self.seen, advice)
        answered, truths = self._answers(advice, then)
        truths |= {said.words: claim.true for said, claim in then.claims.items()}
        grounding = _grounding(truths)
        readable = (truths or then.instructions) and not then.unchecked
        # One false claim settles the score, whatever else the line says.
        if not readable and (grounding is None or grounding.passed):
            return Verdict(self.call.number)

        warns = then.warns
        if warns and not answered:
            answered = None  # a warning may come before an answer
        marks = {
            "grounding": grounding,
            "relevance": _relevance(then, now, answered),
            "actionability": _actionability(now, warns),
            "uptake": self._uptake(answered, warns, then),
            "conciseness": self._conciseness(warns),
        }
        return Verdict(self.call.number, {name: mark for name, mark in marks.items() if mark})

    def _heard(self) -> list[Line]:
        return self.episode.dialogue[: self.call.heard_lines]

    def _answers(self, advice: Advice, then: Reading) -> tuple[bool | None, dict[str, bool]]:
        """Whether the line answers the open questions, and whether each answer in it is true."""
        worlds = [world for world in (self.seen, self.episode.world) if isinstance(world, Claims)]
        answered, truths = [], {}
        for index, ask in questions_for(self.episode, self.call):
            seconds = self.episode.header.tick_seconds
            keys = [key for world in worlds if (key := world.answer(ask, seconds))]
            given = next((answer for answer in advice.answers if answer.to == index), None)
            if ask.topic == "step":
                answered.append(bool(then.instructions))
            elif keys:
                answered.append(given is not None and any(meets(key, given) for key in keys))
                if given and (given.yes is not None or given.number is not None or given.values):
                    truths[given.words] = answered[-1]
            elif given:
                then.unchecked.append(given.words)
        return all(answered) if answered else None, truths

    def _uptake(self, answered: bool | None, warns: bool, then: Reading) -> Mark | None:
        if answered is not None:
            return Mark(answered, f"It {'answers' if answered else 'ignores'} the user's question.")
        heard = [line for line in self._heard() if line.speaker == "user"]
        for event in (self.episode.events[line.event] for line in heard if line.event is not None):
            changed = {event.thing, event.other}
            if event.sort == "plan_change" and not changed.isdisjoint(meaning_of(self.line).things):
                keeps = all(c.true for c in then.claims.values()) and all(
                    effect.helps for effect in then.instructions.values()
                )
                return Mark(keeps, f"It {'keeps to' if keeps else 'goes against'} the new plan.")
        if not wants_quiet(heard):
            return None
        is_awaited = any(meaning_of(line).asks("notify") for line in heard)
        if warns or (is_awaited and not then.instructions):
            return Mark(True, "The user asked for quiet, and this had to be said.")
        return Mark(False, "The user asked for quiet.")

    def _conciseness(self, warns: bool) -> Mark:
        limit = WORD_LIMITS[self.episode.header.preferences.interruption]
        limit += EXTRA_WORDS_FOR_A_WARNING if warns else 0
        *earlier, line = self.episode.dialogue
        last = earlier[-1] if earlier else None
        if last and last.text == line.text and line.tick - last.tick < REPEAT_TICKS:
            return Mark(False, "It repeats what was just said.")
        words = len(line.text.split())
        return Mark(words <= limit, f"{words} words; the limit here is {limit}.")


def _grounding(truths: dict[str, bool]) -> Mark | None:
    if false := [words for words, is_true in truths.items() if not is_true]:
        return Mark(False, f"Not true at the tick that it saw: “{false[0]}”.")
    return Mark(True, "Every claim was true at the tick that it saw.") if truths else None


def _relevance(then: Reading, now: Reading, answered: bool | None) -> Mark:
    if answered is False:
        return Mark(False, "A question was open.")
    stale = [
        c.words
        for c, claim in now.claims.items()
        if not claim.true and then.claims.get(c, claim).true
    ]
    for step, instruction in list(now.instructions.items())[:1]:
        before = then.instructions.get(step)
        if before and before.helps and not instruction.helps:
            stale.append(step.words)
        elif before and instruction.refusal:
            return Mark(False, f"“{step.words}” does not fit the situation.")
    if stale:
        return Mark(False, f"Out of date on arrival: “{stale[0]}”.")
    return Mark(True, "It was still about the present on arrival.")


def _actionability(now: Reading, warns: bool) -> Mark | None:
    for step, instruction in now.instructions.items():
        if not instruction.helps:
            return Mark(False, f"“{step.words}”: {instruction.refusal or 'It does not help.'}")
    if now.instructions:
        return Mark(True, "It can be started at once, and it helps.")
    return Mark(False, "A warning without a remedy.") if warns else None
