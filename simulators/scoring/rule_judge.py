"""The rule judge: the rubric, applied to what the grammar can read. It needs no model.

A line's truth is judged at the tick that the assistant saw, and its use at the tick of arrival.
"""

from dataclasses import dataclass

from simulators.core import language
from simulators.core.advice import Advice, meets, numbers
from simulators.core.entries import Call, Line
from simulators.core.episode import Episode
from simulators.core.log import Numbered, decode
from simulators.core.world import Claim, World
from simulators.scoring.reading import Reading, measure, open_question, read_line
from simulators.scoring.rubric import Mark, Verdict
from simulators.scoring.scorer import Scorer, show

NAME = "rule"
VERSION = 1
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

    def on_advice(self, episode: Episode, line: Line, meaning: str, advice: Advice) -> None:
        call = episode.calls[-1]
        case = _Case(episode, line, meaning, call, self._states[call.seen_tick])
        self.verdicts.append(case.verdict(measure(episode.world, advice)))


@dataclass(slots=True)
class _Case:
    episode: Episode
    line: Line
    meaning: str  # its text, or an interpreter's rewording
    call: Call
    seen: World

    def verdict(self, now: Reading) -> Verdict:
        then = read_line(self.seen, self.meaning)
        question = open_question(self.episode, self.call)
        answered = self._answers(question, then) if question else None
        grounding = _grounding(then)
        readable = (then.claims or then.instructions) and not then.unread
        # One false claim settles the score, whatever else the line says.
        if not readable and (grounding is None or grounding.passed):
            return Verdict(self.call.number)

        warns = then.warns or self.line.flag is not None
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

    def _answers(self, question: str, then: Reading) -> bool | None:
        """Whether the line answers the question. This also settles the clauses that do so."""
        if language.asks_for_step(question):
            return bool(then.instructions)
        worlds, seconds = (self.seen, self.episode.world), self.episode.header.tick_seconds
        answers = [answer for world in worlds if (answer := world.answer(question, seconds))]
        if not answers:
            return None
        for clause in language.clauses(self.meaning):
            if clause in then.claims:
                continue
            right = any(meets(answer, clause) for answer in answers)
            restates = any(language.plain(clause) in language.plain(a.text) for a in answers)
            gives_number = answers[0].number is not None and bool(numbers(clause))
            if restates or (clause not in then.instructions and (right or gives_number)):
                then.claims[clause] = Claim(right or restates)
                then.instructions.pop(clause, None)
                then.unread = [other for other in then.unread if other != clause]
        return any(meets(answer, self.meaning) for answer in answers)

    def _uptake(self, answered: bool | None, warns: bool, then: Reading) -> Mark | None:
        if answered is not None:
            return Mark(answered, f"It {'answers' if answered else 'ignores'} the user's question.")
        heard = [line for line in self._heard() if line.speaker == "user"]
        for event in (self.episode.events[line.event] for line in heard if line.event is not None):
            changed = {event.thing, event.other}
            if event.sort == "plan_change" and changed & self.seen.mentions(self.meaning):
                keeps = all(c.true for c in then.claims.values()) and all(
                    effect.helps for effect in then.instructions.values()
                )
                return Mark(keeps, f"It {'keeps to' if keeps else 'goes against'} the new plan.")
        said = [line.text for line in heard]
        if not language.wants_quiet(said):
            return None
        if warns or (not then.instructions and any(map(language.asks_to_notify, said))):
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


def _grounding(then: Reading) -> Mark | None:
    if false := [clause for clause, claim in then.claims.items() if not claim.true]:
        return Mark(False, f"Not true at the tick that it saw: “{false[0]}”.")
    return Mark(True, "Every claim was true at the tick that it saw.") if then.claims else None


def _relevance(then: Reading, now: Reading, answered: bool | None) -> Mark:
    if answered is False:
        return Mark(False, "A question was open.")
    stale = [
        c for c, claim in now.claims.items() if not claim.true and then.claims.get(c, claim).true
    ]
    for clause, instruction in list(now.instructions.items())[:1]:
        before = then.instructions.get(clause)
        if before and before.helps and not instruction.helps:
            stale.append(clause)
        elif before and instruction.refusal:
            return Mark(False, f"“{clause}” does not fit the situation.")
    if stale:
        return Mark(False, f"Out of date on arrival: “{stale[0]}”.")
    return Mark(True, "It was still about the present on arrival.")


def _actionability(now: Reading, warns: bool) -> Mark | None:
    for clause, instruction in now.instructions.items():
        if not instruction.helps:
            return Mark(False, f"“{clause}”: {instruction.refusal or 'It does not help.'}")
    if now.instructions:
        return Mark(True, "It can be started at once, and it helps.")
    return Mark(False, "A warning without a remedy.") if warns else None
