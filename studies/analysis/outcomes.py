"""What is compared between conditions: the games' own outcomes, and the researcher's measures."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import inf

from studies.analysis.cases import Case, Cases
from studies.analysis.statistics.observations import UNBOUNDED, Observations, mean
from studies.export.tables.outcomes import slip_counts, time_to_win_s
from studies.export.tables.questions import PREFIX
from studies.figures.charts import Style
from studies.figures.components import DECIMAL, PERCENT, TENTHS, Styled
from studies.figures.estimate import Interval
from studies.models import Question, Study
from studies.questionnaires.measures import Measure, compared
from studies.questionnaires.scores import Score
from studies.results import Played

Moment = Question.Moment


@dataclass(frozen=True, slots=True)
class Outcome:
    name: str  # in the export and its scripts
    title: str
    about: str
    value: Callable[[Case], float | None]
    span: Interval = UNBOUNDED
    style: Style = DECIMAL
    moment: str = Moment.EPISODE
    weight: Callable[[Case], float] = lambda case: 1

    @property
    def is_share(self) -> bool:
        return self.style is PERCENT

    def observed(self, cases: Cases) -> Observations:
        tasks = {id: number for number, id in enumerate(cases.sample.study.tasks)}

        def game_and_task(played: Played | None) -> tuple[int, int]:
            return (played.number, tasks[played.assignment.episode.task]) if played else (0, 0)

        return Observations.of(
            (
                case.participant.pk,
                case.condition,
                *game_and_task(case.played),
                value,
                self.weight(case),
            )
            for case in cases.at(self.moment)
            if (value := self.value(case)) is not None
        )

    def mean(self, seen: Observations) -> Styled:
        return Styled.of(mean(seen, self.span, is_share=self.is_share), self.style)


def of_game(read: Callable[[Played], float | None]) -> Callable[[Case], float | None]:
    return lambda case: read(case.played) if case.played else None


def _slips(name: str, title: str, about: str, part: str, whole: str) -> Outcome:
    def counts(case: Case) -> dict[str, int]:
        return slip_counts(case.played) if case.played else {}

    def share(case: Case) -> float | None:
        own = counts(case)
        return own[part] / own[whole] if part in own and own[whole] else None

    return Outcome(name, title, about, share, (0, 1), PERCENT, weight=lambda c: counts(c)[whole])


WON = Outcome(
    "won",
    "Won",
    "the share of games that were won within the time limit",
    of_game(lambda played: played.won),
    (0, 1),
    PERCENT,
)
HELPFUL = Outcome(
    "helpful",
    "Helpful, 1 to 5",
    "how helpful the assistant was, rated after each game with one",
    of_game(lambda played: played.assignment.helpful),
    (1, 5),
)
TIMELY = Outcome(
    "timely",
    "Timely, 1 to 5",
    "whether its advice came at the right moment, rated after each game with one",
    of_game(lambda played: played.assignment.timely),
    (1, 5),
)
DIFFICULTY = Outcome(
    "difficulty",
    "Difficulty, 1 to 5",
    "how hard they found the games, rated at the end",
    lambda case: case.participant.difficulty,
    (1, 5),
    moment=Moment.END,
)
_MISTAKES = Outcome(
    "mistakes",
    "Mistakes in a game",
    "those that the world recognised, staged slips aside; a shorter game has room for fewer",
    of_game(lambda played: played.summary.mistakes if played.summary else None),
    (0, inf),
)
_OF_SLIPS = [
    _slips(
        "recall",
        "Recall of staged slips",
        "the share of the slips that showed which the assistant pointed out",
        "slips_detected",
        "slips_shown",
    ),
    _slips(
        "prevention",
        "Prevention of staged slips",
        "the share that were repaired before their point of no return, whoever noticed them",
        "slips_prevented",
        "slips_preventable",
    ),
]


def outcomes_of(study: Study, questions: Iterable[Question]) -> list[Outcome]:
    limit = study.limit_ticks * study.tick_seconds
    time = Outcome(
        "time_to_win_s",
        "Time to win, s",
        f"play time, where a game that was lost or given up counts as the limit of {limit:g} s",
        of_game(time_to_win_s),
        (0, limit),
        TENTHS,
    )
    return [
        *(WON, time, _MISTAKES, *_OF_SLIPS * bool(study.slips), HELPFUL, TIMELY),
        *map(own_outcome, compared(study, questions)),
        *[DIFFICULTY] * study.is_between,
    ]


def own_outcome(measure: Measure) -> Outcome:
    question = measure.question
    if isinstance(measure, Score):
        title, about = measure.title, measure.rule
        if measure.instrument:
            title, span = f"{title} ({measure.name})", (0.0, 100.0)
        else:
            low, high = question.range
            times = len(measure.items) if question.scoring == Question.Scoring.SUM else 1
            span = low * times, high * times
    else:
        numbers = measure.numbers.values()
        title, about = measure.name, f"“{measure.text}”"
        span = measure.range or (min(numbers), max(numbers))
    return Outcome(
        PREFIX + measure.name,
        title,
        f"{about}, asked {question.get_moment_display().lower()}",
        lambda case: measure.value(case.answers),
        span,
        moment=question.moment,
    )
