"""A rating study's items with their valid labels and with the judges' verdicts."""

import uuid
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from simulators.core.entries import Line
from simulators.core.errors import LogError
from simulators.core.log import decode
from simulators.scoring.rubric import DIMENSIONS, Quality, Verdict
from studies.episodes.models import Episode
from studies.models import Participant, Study
from studies.rating.clips import logs_of
from studies.rating.models import FIRST, NEITHER, NO, NOT_APPLICABLE, SECOND, YES, Item, Label
from studies.recruitment.masking import IdMask
from studies.runs.models import Judgment, Metrics

SUCCESS = "task success"


@dataclass(frozen=True)
class Rated:
    item: Item
    labels: list[dict[str, str]]  # of the raters who are counted

    def votes(self, question: str) -> Counter[str]:
        return Counter(answers[question] for answers in self.labels)

    def majority(self, question: str) -> str | None:
        """The answer of more than half of its raters, if it has two or more."""
        enough = len(self.labels) > 1
        return next(
            (a for a, n in self.votes(question).items() if enough and n > len(self.labels) / 2),
            None,
        )


class Results:
    def __init__(self, study: Study, *, with_excluded: bool = False) -> None:
        self.study = study
        people = study.participants.finished() if with_excluded else study.participants.counted()
        given = Label.objects.filter(participant__in=people).exclude(answered_at=None)
        labels, self.raters = defaultdict(list), set[int]()
        for item, rater, answers in given.values_list("item", "participant", "answers"):
            labels[item].append(answers)
            self.raters.add(rater)
        self.rated = [Rated(item, labels[item.pk]) for item in Item.objects.sampled(study)]

    @cached_property
    def judgments(self) -> dict[str, dict[uuid.UUID, Judgment]]:
        """By judge and episode: of every judge that has read any of them."""
        ids = Item.objects.sampled(self.study)
        episodes = Episode.objects.filter(pk__in=ids.values("episode")) | Episode.objects.filter(
            pk__in=ids.values("other")
        )
        found: dict[str, dict[uuid.UUID, Judgment]] = defaultdict(dict)
        for judgment in Judgment.objects.filter(episode__in=episodes).order_by("judge"):
            found[judgment.judge][judgment.episode_id] = judgment
        return dict(found)

    def verdict(self, judge: str, item: Item) -> Verdict | None:
        """On a line. None if the judge has not scored it."""
        judgment = self.judgments.get(judge, {}).get(item.episode_id) if item.episode_id else None
        verdicts = judgment.verdicts if judgment else []
        return next((one for one in verdicts if one.call == item.call and one.marks), None)

    def masked(self, item: Item, text: str) -> str:
        """A judge's reason may quote what the player typed."""
        player = Participant.objects.of_episode(item.episode_id) if item.episode_id else None
        return str(IdMask.of(player).texts(text)) if player else text

    def values(self, metric: str, item: Item) -> list[float | None]:
        """For each episode of a pair: a judge's interaction quality, or `SUCCESS`."""
        return [self._value(metric, id) for id in item.episode_ids]

    def preference(self, metric: str, item: Item) -> str | None:
        one, other = self.values(metric, item)
        if one is None or other is None:
            return None
        return NEITHER if one == other else FIRST if one > other else SECOND

    def _value(self, metric: str, id: uuid.UUID) -> float | None:
        if (metrics := self._metrics.get(id)) is None:
            return None
        if metric == SUCCESS:
            return float(bool(metrics.episode.won))
        judgment = self.judgments[metric].get(id)
        return Quality.of(judgment.verdicts, metrics.scores.missed).value if judgment else None

    @cached_property
    def _metrics(self) -> dict[uuid.UUID, Metrics]:
        ids = {id for rated in self.rated for id in rated.item.episode_ids}
        return Metrics.objects.select_related("episode").in_bulk(list(ids))


def answers_of(verdict: Verdict) -> dict[str, str]:
    """A judge's verdict in a rater's terms."""
    marks = {name: YES if mark.passed else NO for name, mark in verdict.marks.items()}
    return {name: marks.get(name, NOT_APPLICABLE) for name in DIMENSIONS}


def line_of(item: Item) -> Line | None:
    """None if its log cannot be read."""
    try:
        entries = decode(logs_of(item)[0])
    except LogError:
        return None
    return next((e for _, e in entries if isinstance(e, Line) and e.call == item.call), None)
