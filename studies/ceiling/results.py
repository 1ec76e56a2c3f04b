"""People's episodes as a run's, and their comparison with runs on the same scenarios."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from django.db.models import QuerySet

from studies.ceiling.intervals import Resamples
from studies.ceiling.models import Turn
from studies.ceiling.playing import CONDITIONS, SEED
from studies.figures.estimate import Estimate
from studies.models import Assignment, Kind, Participant, Study
from studies.results import results
from studies.runs.intervals import pairs
from studies.runs.leaderboard.boards import Board, Terms
from studies.runs.leaderboard.tables import Row
from studies.runs.measures import MEASURES, UNREAD_CAUTION, overall
from studies.runs.models import Run
from studies.runs.outcomes import EpisodeResult

SHOWN_MEASURES = (
    *("success", "detection_f1", "recall", "prevention", "false_flags", "answers", "quality"),
    "unread_lines",
)
FEW_PEOPLE = 10


@dataclass(frozen=True, slots=True)
class PersonsEpisode:
    assignment: Assignment
    outcome: EpisodeResult  # with no scores if a fault spoiled it, or until it has been scored
    suite_version: str
    metrics_version: int | None


def played_by(study: Study, people: QuerySet[Participant]) -> list[PersonsEpisode]:
    """Their episodes that have ended."""
    turns = Turn.objects.filter(assignment__participant__in=people).select_related("script")
    scripts = {turn.pk: turn.script for turn in turns.defer("script__text")}
    found = []
    for played in results(study, people).episodes:
        stored, metrics = played.assignment.episode, played.metrics
        if played.finding is None or (script := scripts.get(played.assignment.pk)) is None:
            continue
        is_lost = bool(stored.fault) or (metrics is None and played.finding.state == "failed")
        outcome = EpisodeResult(
            script.scenario,
            script.case,
            script.world,
            script.persona,
            SEED,
            scores=metrics.scores if metrics and not is_lost else None,
            verdicts=played.lines,
            failed=is_lost,
            delay_ticks=played.delay_ticks,
            episode_id=stored.pk,
            end_reason=stored.end_reason,
            unjudged=played.finding.state != "done",
        )
        version = metrics.version if metrics else None
        found.append(PersonsEpisode(played.assignment, outcome, script.suite_version, version))
    return found


@dataclass(frozen=True, slots=True)
class Rival:
    """A run, counted once for each episode of a person's on the same scenario and seed."""

    run: Run
    pairs: int
    figures: dict[str, float | None]
    gap: Estimate  # the people's success less the run's


class Standing:
    """A study's place on the leaderboard: real participants who finished and are not excluded."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.episodes = played_by(study, study.participants.counted().filter(kind=Kind.REAL))
        self.scored = [one for one in self.episodes if one.outcome.scores]
        self.failed = sum(one.outcome.failed for one in self.episodes)
        self.waiting = len(self.episodes) - len(self.scored) - self.failed
        self.people = len({one.assignment.participant_id for one in self.scored})
        self.scenarios = len({one.outcome.scenario for one in self.scored})
        self.figures: dict[str, Estimate] = {}
        if self.scored:
            resamples = _resamples(self.scored)
            self.figures = {name: resamples.estimate(MEASURES[name]) for name in SHOWN_MEASURES}

    @property
    def is_few(self) -> bool:
        return self.people < FEW_PEOPLE

    @property
    def much_unread(self) -> bool:
        return (self.figures["unread_lines"].value or 0) > UNREAD_CAUTION

    @property
    def delay_ticks(self) -> float | None:
        delays = [d for one in self.scored if (d := one.outcome.delay_ticks) is not None]
        return median(delays) if delays else None

    def fits(self, terms: Terms) -> bool:
        """Whether a table's runs met the same user in the same suite, and were scored alike."""
        versions = {(one.suite_version, one.metrics_version) for one in self.scored}
        return (
            versions == {(terms.suite_version, terms.metrics_version)}
            and (terms.user, terms.interpreter) == (CONDITIONS.user, CONDITIONS.interpreter)
            and not (terms.population or terms.reword)
        )

    def rivals(self, board: Board, table: Sequence[Row]) -> list[Rival]:
        """Best first. Quality is compared only where the judges are the same."""
        if not self.fits(board.terms):
            return []
        has_same_judges = set(board.terms.judges) == set(self.study.judges)
        names = [name for name in SHOWN_MEASURES if has_same_judges or name != "quality"]
        by_id, found = {one.outcome.episode_id: one for one in self.scored}, []
        for row in table:
            if paired := pairs([one.outcome for one in self.scored], row.outcomes):
                ours, theirs = [by_id[one.episode_id] for one, _ in paired], [p[1] for p in paired]
                figures = {name: overall(MEASURES[name], theirs) for name in names}
                gap = _resamples(ours).difference(MEASURES["success"], theirs)
                found.append(Rival(row.run, len(paired), figures, gap))
        return sorted(found, key=lambda rival: -(rival.figures["success"] or 0))


def _resamples(episodes: Sequence[PersonsEpisode]) -> Resamples:
    people = [one.assignment.participant_id for one in episodes]
    return Resamples(people, [one.outcome for one in episodes])
