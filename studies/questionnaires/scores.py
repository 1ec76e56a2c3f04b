"""Scored scales: the researcher's own, and those of the ready instruments."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum

from simulators.core.errors import BadInputError
from simulators.core.prose import listed
from studies.models import Question
from studies.questionnaires.instruments import Instrument, instruments
from studies.questionnaires.items import Answers, Item, items_of


@dataclass(frozen=True)
class Score:
    name: str
    items: tuple[Item, ...]

    @property
    def question(self) -> Question:
        """The first in it. All are asked at the same moment, and of the same people."""
        return self.items[0].question

    @property
    def instrument(self) -> Instrument | None:
        return instruments().get(self.question.kind)

    @property
    def title(self) -> str:
        return self.instrument.title if self.instrument else self.name

    @property
    def rule(self) -> str:
        """How it is scored, in words."""
        if self.instrument:
            return self.instrument.rule
        names = [f"{item.name}{' (reversed)' * item.reversed}" for item in self.items]
        return f"the {self.question.scoring} of {listed(names)}"

    def keyed(self, answers: Answers) -> list[float] | None:
        """The items' values after reversal. None if any was skipped: a part is another scale."""
        values = []
        for item in self.items:
            if (value := item.value(answers)) is None or item.range is None:
                return None
            values.append(sum(item.range) - value if item.reversed else value)
        return values

    def value(self, answers: Answers) -> float | None:
        if (values := self.keyed(answers)) is None:
            return None
        total, count = fsum(values), len(values)
        if one := self.instrument:
            return 100 * (total - count * one.least) / (count * (one.most - one.least))
        return total if self.question.scoring == Question.Scoring.SUM else total / count


def scores_of(questions: Iterable[Question]) -> list[Score]:
    parts: dict[str, list[Item]] = defaultdict(list)
    for question in questions:
        if name := question.name if question.is_instrument else question.scale:
            parts[name] += items_of(question)
    return [Score(name, tuple(items)) for name, items in parts.items()]


def check_score(score: Score) -> None:
    differences = {
        "be asked at the same moment": lambda item: item.question.moment,
        "be asked after the same games": lambda item: item.question.is_about_the_assistant,
        "have the same range": lambda item: item.range,
        "all be averaged or all be summed": lambda item: item.question.scoring,
        "not mix with a ready instrument": lambda item: item.question.is_instrument,
    }
    for must, of in differences.items():
        if len(set(map(of, score.items))) > 1:
            raise BadInputError(f"The items of the score {score.name} must {must}.")
