"""Plays a study's own design with simulated users, and sets their episodes beside people's."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

import msgspec
import numpy as np
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from msgspec.structs import replace

from simulators.bench import conduct
from simulators.bench.conditions import (
    DEFAULT_LATENCY_TICKS,
    LONGEST_LATENCY_TICKS,
    RULE_USER,
    Conditions,
)
from simulators.bench.conduct import Conduct
from simulators.core.entries import Population
from simulators.core.errors import BadInputError
from simulators.core.scenario import BUDGET_FACTOR, Persona, Scenario
from simulators.scoring import rule_judge
from simulators.scoring.behaviour import MEASURES
from simulators.users.personas import find_persona
from studies.analysis.models import Comparison
from studies.analysis.sample import Sample
from studies.analysis.statistics.similarity import Totals
from studies.models import Participant, Study
from studies.participants.preferences import preferences_of
from studies.results import Played
from studies.runs.models import EpisodeJob, Job, Judgment
from studies.runs.plans import Plan, plan_of
from studies.runs.starting import start


class Observation(NamedTuple):
    played: Played
    conduct: Conduct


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
    judgments = sample.judgments.filter(judge=rule_judge.NAME)
    stored = dict(judgments.values_list("episode", "stored_conduct"))
    return {
        _case(played): Observation(played, found)
        for played in sample.usable
        if played.summary and (found := _conduct(stored.get(played.assignment.episode_id)))
    }


def plans(
    sample: Sample,
    owner: User,
    user: str = RULE_USER,
    population: Population | None = None,
    only: Collection[int] | None = None,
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
    for plan in found:
        plan.preflight()
    return found


@transaction.atomic
def compare(study: Study, owner: User, planned: list[Plan]) -> Comparison:
    study.lock()
    if any(comparison.has_work for comparison in study.comparisons.all()):
        raise BadInputError("Simulated users are playing this study already. Wait for them.")
    comparison = Comparison.objects.create(study=study, user=planned[0].conditions.user)
    comparison.runs.set([start(plan, owner)[0] for plan in planned])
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
        reference_ticks=played.summary.budget_ticks // BUDGET_FACTOR,
        budget_ticks=limit_ticks,
    )


def _latency(episodes: Collection[Played]) -> int:
    known = [played.delay_ticks for played in episodes if played.delay_ticks is not None]
    return min(round(median(known)), LONGEST_LATENCY_TICKS) if known else DEFAULT_LATENCY_TICKS


def _conduct(stored: dict[str, object] | None) -> Conduct | None:
    """Counts by another version of the measures would not compare."""
    is_current = stored is not None and stored.get("version") == conduct.VERSION
    return msgspec.convert(stored, Conduct) if is_current else None


def progress(comparison: Comparison) -> tuple[int, int]:
    """How many of its episodes have been played and measured, and how many there are."""
    jobs = EpisodeJob.objects.filter(run__in=comparison.runs.all())
    return _judged(comparison).count(), jobs.count()


def first_error(comparison: Comparison) -> str:
    failed = EpisodeJob.objects.filter(run__in=comparison.runs.all(), status=Job.Status.FAILED)
    stopped = comparison.runs.exclude(stop_reason="").values_list("stop_reason", flat=True)
    return stopped.first() or failed.values_list("error", flat=True).first() or ""


def _judged(comparison: Comparison) -> QuerySet[Judgment]:
    own = Judgment.objects.filter(episode__job__run__in=comparison.runs.all())
    return own.filter(judge=rule_judge.NAME, status=Job.Status.DONE)


def match(seen: dict[str, Observation], *comparisons: Comparison) -> Matched | None:
    sides = [{case: observation.conduct for case, observation in seen.items()}]
    for comparison in comparisons:
        rows = _judged(comparison).values_list("episode__job__case", "stored_conduct")
        sides.append({case: found for case, stored in rows if (found := _conduct(stored))})
    cases = defaultdict(list)
    for case, observation in seen.items():
        if all(case in side for side in sides):
            cases[observation.played.assignment.participant_id].append(case)
    if not cases:
        return None
    people, *simulated = (
        np.array([_sum([side[case] for case in own]) for own in cases.values()]) for side in sides
    )
    return Matched(people, simulated, sum(map(len, cases.values())))


def _sum(episodes: list[Conduct]) -> Totals:
    counts = [[episode.measures[name] for name in MEASURES] for episode in episodes]
    total: Totals = np.sum(counts, axis=0, dtype=float)
    return total
