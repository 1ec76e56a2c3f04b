"""Plays a study's own design with simulated users, and sets their episodes beside people's."""

from collections.abc import Collection
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

import msgspec
import numpy as np
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from msgspec.structs import replace

from simulators.bench import behaviour_stats
from simulators.bench.behaviour_stats import BehaviourStats
from simulators.bench.conditions import (
    DEFAULT_LATENCY_TICKS,
    LONGEST_LATENCY_TICKS,
    RULE_USER,
    Conditions,
)
from simulators.core.entries import Population
from simulators.core.errors import BadInputError
from simulators.core.scenario import BUDGET_FACTOR, Persona, Scenario
from simulators.scoring.behaviour import MEASURES
from simulators.users.personas import find_persona
from studies.analysis import spending
from studies.analysis.models import Comparison
from studies.analysis.sample import Sample
from studies.analysis.statistics.similarity import Totals
from studies.jobs.models import Job
from studies.models import Participant, Study
from studies.participants.preferences import preferences_of
from studies.results import Played
from studies.runs.estimating import estimate
from studies.runs.models import EpisodeJob, Metrics
from studies.runs.plans import Plan, plan_of
from studies.runs.starting import start


class Observation(NamedTuple):
    played: Played
    conduct: BehaviourStats


@dataclass(frozen=True, slots=True)
class Matched:
    """The episodes that a participant and each comparison all have measures of."""

    people: Totals
    simulated: list[Totals]  # one for each comparison
    episodes: int


def persona_of(participant: Participant) -> Persona:
    """People state a pace and how much talk they want, but neither skill nor trust."""
    stated = preferences_of(participant)
    return find_persona(f"medium-medium-{stated.pace}-{stated.interruption}")


def observations(sample: Sample) -> dict[str, Observation]:
    """The usable episodes that have been measured, by the case that mirrors each."""
    stored = _conducts(Metrics.objects.filter(episode__in=sample.stored), "episode")
    return {
        _case(played): Observation(played, found)
        for played in sample.mirrored
        if played.summary and (found := stored.get(played.assignment.episode_id))
    }


def plans(
    sample: Sample,
    owner: User,
    user: str = RULE_USER,
    population: Population | None = None,
    only: Collection[int] | None = None,
    *,
    agreed: bool = True,
) -> list[Plan]:
    """One episode for each of the participants', or for those of the ids in `only`.

    Each model is tried once here, so call it outside a transaction.
    """
    study = sample.study
    games = {case: seen.played for case, seen in observations(sample).items()}
    if not games:
        raise BadInputError("There is nothing to mirror until a participant has finished.")
    tasks, found = {id: study.task(id) for id in study.tasks}, []
    models = study.interpreter_settings()
    for assistant in sample.assistants:
        own = {case: played for case, played in games.items() if played.assistant == assistant}
        scripts = [
            (tasks[played.assignment.episode.task], _scenario(case, played, study.limit_ticks))
            for case, played in own.items()
            if only is None or played.assignment.participant_id in only
        ]
        if not scripts:
            continue
        # The latency that participants met has the study's delays in it already.
        settings = replace(assistant.settings(), added_delay_s=0.0)
        latency = _latency(own.values())
        conditions = Conditions(
            settings, latency, user, study.interpreter, models=models, population=population
        )
        suite, seed = f"study:{study.slug}", study.seed // 2
        found.append(plan_of(conditions, scripts, suite, seed=seed, admin=owner.is_superuser))
    called = [model for plan in found for _, model in plan.models]
    spending.allow(study, called, [row for plan in found for row in estimate(plan)], agreed)
    return [plan.preflight()[0] for plan in found]


@transaction.atomic
def compare(study: Study, owner: User, planned: list[Plan]) -> Comparison:
    study.lock()
    if any(comparison.has_work for comparison in study.comparisons.all()):
        raise BadInputError("Simulated users are playing this study already. Wait for them.")
    comparison = Comparison.objects.create(study=study, user=planned[0].conditions.user)
    comparison.runs.set([start(plan, owner, study_id=study.pk)[0] for plan in planned])
    return comparison


def _case(played: Played) -> str:
    game = played.assignment
    return f"{game.participant}/round-{game.round}/game-{game.position}"


def _scenario(case: str, played: Played, limit_ticks: int) -> Scenario:
    assert played.summary
    persona = persona_of(played.assignment.participant)
    return Scenario(
        id=f"{played.assignment.episode.task}/{case}/{persona.name}",
        case=case,
        suite="study",
        suite_version="",
        persona=persona,
        events=(),
        reference_ticks=(played.summary.budget_ticks or 0) // BUDGET_FACTOR,
        budget_ticks=limit_ticks,
    )


def _latency(episodes: Collection[Played]) -> int:
    known = [played.delay_ticks for played in episodes if played.delay_ticks is not None]
    return min(round(median(known)), LONGEST_LATENCY_TICKS) if known else DEFAULT_LATENCY_TICKS


def _conducts(metrics: QuerySet[Metrics], key: str) -> dict[object, BehaviourStats]:
    """Counts by another version of the measures would not compare, and are left out."""
    current = metrics.filter(stored_conduct__version=behaviour_stats.VERSION)
    # As text, which msgspec reads several times as fast as the field itself would.
    rows = current.values_list(key, Cast("stored_conduct", TextField()))
    return {name: msgspec.json.decode(text, type=BehaviourStats) for name, text in rows}


def progress(comparison: Comparison) -> tuple[int, int]:
    """How many of its episodes have been played and measured, and how many there are."""
    jobs = EpisodeJob.objects.filter(run__in=comparison.runs.all())
    return _judged(comparison).count(), jobs.count()


def first_error(comparison: Comparison) -> str:
    failed = EpisodeJob.objects.filter(run__in=comparison.runs.all(), status=Job.Status.FAILED)
    stopped = comparison.runs.exclude(stop_reason="").values_list("stop_reason", flat=True)
    return stopped.first() or failed.values_list("error", flat=True).first() or ""


def _judged(comparison: Comparison) -> QuerySet[Metrics]:
    return Metrics.objects.filter(episode__job__run__in=comparison.runs.all())


def match(seen: dict[str, Observation], *comparisons: Comparison) -> Matched | None:
    twins = [_conducts(_judged(comparison), "episode__job__case") for comparison in comparisons]
    cases = [case for case in seen if all(case in side for side in twins)]
    if not cases:
        return None
    ids = [seen[case].played.assignment.participant_id for case in cases]
    people = _totals([seen[case].conduct for case in cases], ids)
    simulated = [_totals([side[case] for case in cases], ids) for side in twins]
    return Matched(people, simulated, len(cases))


def _totals(episodes: list[BehaviourStats], participant_ids: list[int]) -> Totals:
    rows = {id: row for row, id in enumerate(dict.fromkeys(participant_ids))}
    counts = (count for one in episodes for name in MEASURES for count in one.measures[name])
    totals = np.zeros((len(rows), len(MEASURES), 2))
    each = np.fromiter(counts, float).reshape(-1, len(MEASURES), 2)
    np.add.at(totals, [rows[id] for id in participant_ids], each)
    return totals
