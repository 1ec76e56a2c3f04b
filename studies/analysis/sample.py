"""The data of one analysis: a study's counted participants, scored by one set of judges."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import numpy as np
from django.db.models import QuerySet

from simulators.core.prose import listed
from simulators.providers.registry import is_model
from studies.analysis.statistics.rankings import Rankings, Row
from studies.design.counterbalancing import Counterbalancing
from studies.episodes.models import Episode
from studies.figures.bootstrap import Floats
from studies.figures.components import Name
from studies.figures.svg import SERIES
from studies.models import WHOLE_STUDY, Assistant, Study
from studies.models.participant import ParticipantQuerySet
from studies.results import INVALID, Played, Ranked, results
from studies.runs.models import JudgeJob, Judgment

SIMULATED = "Simulated participants, not people"
NO_RANKINGS = (
    "Nobody ranks assistants in this design, since each person meets fewer than two. So {} not "
    "apply. The Outcomes page compares the conditions."
)
Key = tuple[str, str, str]  # participant, round and assistant, as a `Row` has them


class Sample:
    def __init__(
        self, study: Study, judges: Sequence[str] = (), people: ParticipantQuerySet | None = None
    ) -> None:
        """`people` are others than the counted ones, for a sensitivity analysis."""
        self.study = study
        self.people = study.participants.counted() if people is None else people
        self.seed = study.seed
        self.judges = sorted(set(judges or study.judges))
        self.assistants = list(study.assistants.all())
        found = results(study, self.people, self.judges)
        self.episodes = found.episodes
        self.by_key = {_key(ranked): ranked for ranked in found.rankings}

    @cached_property
    def with_excluded(self) -> "Sample | None":
        """Everybody who finished. None if none of them is excluded."""
        finished = self.study.participants.finished()
        is_larger = finished.exclude(excluded_at=None).exists()
        return Sample(self.study, self.judges, finished) if is_larger else None

    @cached_property
    def with_leavers(self) -> "Sample | None":
        """Those too who left before the end. None if none of them got to the end of a game."""
        enrolled = self.study.participants.enrolled()
        over = enrolled.exclude(pk__in=enrolled.taking_part())
        left = over.exclude(pk__in=enrolled.finished())
        is_larger = left.filter(assignments__episode__ended_at__isnull=False).exists()
        return Sample(self.study, self.judges, over) if is_larger else None

    @cached_property
    def conditions(self) -> list[Assistant]:
        """The assistants with the control first, so that a difference is one from the control."""
        return sorted(self.assistants, key=lambda assistant: not assistant.is_control)

    @cached_property
    def rankings(self) -> Rankings:
        return Rankings(Row(*key, r.rank, r.metric) for key, r in self.by_key.items())

    @cached_property
    def spoilt(self) -> set[tuple[str, str]]:
        """The rankings, by participant and round, that place an assistant who was not there."""
        return {
            key[:2]
            for key, ranked in self.by_key.items()
            if any(played.gap in INVALID for played in ranked.episodes)
        }

    @cached_property
    def unspoilt_rankings(self) -> Rankings:
        return Rankings(row for row in self.rankings.rows if row[:2] not in self.spoilt)

    @cached_property
    def ranked(self) -> list[Ranked]:
        """In the order of the rows of `rankings`."""
        return [self.by_key[row[:3]] for row in self.rankings.rows]

    @property
    def is_secondary(self) -> bool:
        return self.judges != sorted(set(self.study.judges))

    @property
    def judge_words(self) -> str:
        return listed([name if is_model(name) else "the rule judge" for name in self.judges])

    @property
    def stamp(self) -> str:
        """What every plot and table of this analysis must say, wherever it is copied."""
        cautions = {SIMULATED: self.study.is_simulated, "Secondary analysis": self.is_secondary}
        return ". ".join(caution for caution, applies in cautions.items() if applies)

    @property
    def balance_words(self) -> str:
        """How evenly the analysed participants fill the counterbalanced orders."""
        filled = Counter(self.people.values_list("order", flat=True))
        if self.study.is_between:
            sizes = [f"{filled[n]:,} with {one}" for n, one in enumerate(self.assistants)]
            return f"Of the participants who are analysed, there are {listed(sizes)}."
        orders, rounds = len(Counterbalancing.of(self.study).orders), self.study.rounds
        # Each later round takes the next order.
        met = Counter(
            (row + n) % orders
            for row in filled.elements()
            if row is not None
            for n in range(rounds)
        )
        counts = [met[row] for row in range(orders)]
        if not met:
            return "No order has been filled yet."
        if min(counts) == max(counts):
            return "Orders are balanced, so an effect of position favours no assistant."
        return (
            f"Orders are not balanced: {len(met)} of {orders} were played, in {min(counts)} to "
            f"{max(counts)} rounds each, so an effect of position could favour an assistant."
        )

    @property
    def colours(self) -> dict[str, str]:
        return {str(a): SERIES[n % len(SERIES)] for n, a in enumerate(self.assistants)}

    @cached_property
    def stored(self) -> QuerySet[Episode]:
        return Episode.objects.filter(assignment__participant__in=self.people)

    @cached_property
    def all_judges(self) -> list[str]:
        """Those that have been asked about any of the episodes."""
        asked = (kind.objects.filter(episode__in=self.stored) for kind in (Judgment, JudgeJob))
        return sorted(
            {name for rows in asked for name in rows.values_list("judge", flat=True).distinct()}
        )

    @cached_property
    def usable(self) -> list[Played]:
        """The episodes that were played to their end and not lost to an outage."""
        return [played for played in self.episodes if played.gap not in ("unfinished", *INVALID)]

    @cached_property
    def mirrored(self) -> list[Played]:
        """The usable episodes that can have a simulated twin, which those with `human` cannot."""
        return [played for played in self.usable if not played.assistant.is_human]

    def latency_s(self, played: Played) -> float | None:
        """As the browser timed it, or in whole ticks where there was no browser."""
        if played.summary is None or played.delay_ticks is None:
            return None
        return played.summary.median_latency_s or played.delay_ticks * self.study.tick_seconds

    def name(self, assistant: Assistant) -> Name:
        return Name(str(assistant), self.colours[str(assistant)], assistant.about)

    def metric(self, of: Callable[[Ranked], float | None]) -> Floats:
        """Another metric for the same rows."""
        return np.array([of(ranked) for ranked in self.ranked], dtype=float).round(10)

    def totals(
        self, cells: Iterable[tuple[Played, int, float, float]], columns: int
    ) -> tuple[Floats, Floats]:
        """For `ratios`: sums by participant, from each episode's column, part and whole."""
        sums: dict[int, list[float]] = defaultdict(lambda: [0.0] * (2 * columns))
        for played, column, part, whole in cells:
            own = sums[played.assignment.participant_id]
            own[column] += part
            own[columns + column] += whole
        table = np.array(list(sums.values())).reshape(-1, 2 * columns)
        return table[:, :columns], table[:, columns:]


def _key(ranked: Ranked) -> Key:
    round = "all" if ranked.round == WHOLE_STUDY else str(ranked.round)
    return str(ranked.participant), round, str(ranked.assistant)
