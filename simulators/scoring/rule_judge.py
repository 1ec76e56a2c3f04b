"""The rule judge: the rubric, applied to what a line was understood to mean. It needs no model.

A line's truth is judged at the tick that the assistant saw, and its use at the tick of arrival.
"""

from dataclasses import dataclass

from simulators.core.advice import meets
from simulators.core.dialogue import meaning_of, wants_quiet
from simulators.core.entries import Entry, Tick
from simulators.core.episode import Episode
from simulators.core.log import decode
from simulators.core.meaning import Ask, Other
from simulators.core.protocols import Claims, Worded
from simulators.core.scenario import EXTRA_WORDS_FOR_A_WARNING, WORD_LIMITS
from simulators.scoring.news import Memory, News
from simulators.scoring.reading import Reading, measure, questions_for
from simulators.scoring.rubric import Mark, Verdict
from simulators.scoring.scorer import Said, show

NAME = "rule"
VERSION = 3


def judge(log: bytes) -> list[Verdict]:
    """A verdict for each of the assistant's lines, in order."""
    rule_judge = RuleJudge()
    show(decode(log), rule_judge.observe, whole=True)
    return rule_judge.verdicts


class RuleJudge:
    def __init__(self) -> None:
        self.verdicts: list[Verdict] = []
        self._memory = Memory()

    def observe(self, episode: Episode, entry: Entry | Said) -> None:
        if isinstance(entry, Tick):
            self._memory.on_tick(episode)
        elif isinstance(entry, Said):
            case = _Case(episode, entry, questions_for(episode, entry.call))
            self.verdicts.append(case.verdict(self._memory))


@dataclass(slots=True)
class _Case:
    episode: Episode
    said: Said
    questions: list[tuple[int, Ask]]

    def verdict(self, memory: Memory) -> Verdict:
        said = self.said
        then, now = measure(said.seen, said.as_seen), measure(self.episode.world, said.on_arrival)
        is_asked_for = any(ask.topic in ("step", "other") for _, ask in self.questions)
        news = memory.hear(self.episode, said, then, is_asked_for=is_asked_for)
        answered, truths = self._answers(then)
        truths |= {statement.words: claim.true for statement, claim in then.claims.items()}
        grounding = _grounding(truths)
        readable = not then.unchecked and (truths or then.instructions or self._is_plain(then))
        # One false claim settles the score, whatever else the line says.
        if not readable and (grounding is None or grounding.passed):
            return Verdict(said.call.number)

        warns = then.warns
        if warns and not answered:
            answered = None  # a warning may come before an answer
        news = News(True, "It answers.") if answered else news
        marks = {
            "grounding": grounding,
            "relevance": _relevance(then, now, answered, news),
            "actionability": _actionability(now, warns),
            "uptake": self._uptake(answered, warns, then),
            "conciseness": self._conciseness(warns, news),
        }
        return Verdict(said.call.number, {name: mark for name, mark in marks.items() if mark})

    def _is_plain(self, then: Reading) -> bool:
        """Whether a line with no claim and no step surely says no more than was understood."""
        if not isinstance(self.said.seen, Worded):
            return False
        meaning = meaning_of(self.said.line)
        if then.warns or self.said.as_seen.answers:
            return True
        is_chat = all(isinstance(act, Other) for act in meaning.acts) and not meaning.things
        # Small talk may be the right reply to a question that was not understood.
        return is_chat and all(ask.topic != "other" for _, ask in self.questions)

    def _answers(self, then: Reading) -> tuple[bool | None, dict[str, bool]]:
        """Whether the line answers the open questions, and whether each answer in it is true."""
        worlds = [w for w in (self.said.seen, self.episode.world) if isinstance(w, Claims)]
        answered, truths = [], {}
        for index, ask in self.questions:
            seconds = self.episode.header.tick_seconds
            keys = [key for world in worlds if (key := world.answer(ask, seconds))]
            given = next((a for a in self.said.as_seen.answers if a.to == index), None)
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
        dialogue = self.episode.dialogue[: self.said.call.heard_lines]
        heard = [line for line in dialogue if line.speaker == "user"]
        for event in (self.episode.events[line.event] for line in heard if line.event is not None):
            changed = {event.thing, event.other}
            if event.sort == "plan_change" and changed & self.said.as_seen.things:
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

    def _conciseness(self, warns: bool, news: News) -> Mark:
        if not news.helps:
            return Mark(False, f"It was not needed. {news.reason}")
        limit = WORD_LIMITS[self.episode.header.preferences.interruption]
        limit += EXTRA_WORDS_FOR_A_WARNING if warns else 0
        words = len(self.said.line.text.split())
        return Mark(words <= limit, f"{words} words; the limit here is {limit}.")


def _grounding(truths: dict[str, bool]) -> Mark | None:
    if false := [words for words, is_true in truths.items() if not is_true]:
        return Mark(False, f"Not true at the tick that it saw: “{false[0]}”.")
    return Mark(True, "Every claim was true at the tick that it saw.") if truths else None


def _relevance(then: Reading, now: Reading, answered: bool | None, news: News) -> Mark:
    if answered is False:
        return Mark(False, "A question was open.")
    if not news.helps:
        return Mark(False, news.reason)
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
    return Mark(True, f"{news.reason} It was still so on arrival.")


def _actionability(now: Reading, warns: bool) -> Mark | None:
    for step, instruction in now.instructions.items():
        if not instruction.helps:
            return Mark(False, f"“{step.words}”: {instruction.refusal or 'It does not help.'}")
    if now.instructions:
        return Mark(True, "It can be started at once, and it helps.")
    return Mark(False, "A warning without a remedy.") if warns else None
