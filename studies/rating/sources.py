"""The runs and studies whose episodes may be shown to raters."""

import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.contrib.auth.models import User
from django.db.models import QuerySet

from simulators.assistants.registry import CONTROL
from simulators.scoring import rule_judge
from studies.episodes.models import Episode
from studies.models import Assignment, Study
from studies.runs.models import Judgment, Run


@dataclass(frozen=True, slots=True)
class Source:
    """An episode that has been scored."""

    episode_id: uuid.UUID
    assistant: str
    world: str
    scenario: str  # two episodes of one can be compared
    calls: Sequence[int]  # those that led to a line


def runs_for(user: User) -> QuerySet[Run]:
    """Not simulated twins, which mirror people."""
    finished = Run.objects.visible_to(user).exclude(suite_version="")
    return finished.filter(jobs__episode__isnull=False).distinct().order_by("-pk")


def studies_for(user: User) -> QuerySet[Study]:
    return Study.objects.visible_to(user).filter(allows_rating=True).exclude(opened_at=None)


def sources(runs: Sequence[Run], studies: Sequence[Study]) -> list[Source]:
    """In an order that depends on nothing but the episodes."""
    names = _names(runs)
    found = [source for run in runs for source in _of_run(run, names[run.pk])]
    for study in studies:
        own = list(_of_study(study))
        # The same name may stand for other settings elsewhere.
        tell_apart = len(studies) + len(runs) > 1
        found += (
            [replace(s, assistant=f"{s.assistant} ({study.slug})") for s in own]
            if tell_apart
            else own
        )
    return found


def _names(runs: Sequence[Run]) -> dict[int, str]:
    counts = Counter(run.assistant for run in runs)
    return {
        run.pk: run.assistant + f" (run {run.pk})" * (counts[run.assistant] > 1) for run in runs
    }


def _of_run(run: Run, name: str) -> Iterator[Source]:
    calls = _calls(run.episodes.filter(fault=""))
    jobs = run.jobs.order_by("scenario", "seed").values_list("episode", "world", "scenario")
    for id, world, scenario in jobs:
        if id in calls:
            yield Source(id, name, world, f"{run.suite_version}/{scenario}", calls[id])


def _of_study(study: Study) -> Iterator[Source]:
    games = Assignment.objects.filter(participant__in=study.participants.counted())
    calls = _calls(Episode.objects.filter(assignment__in=games, fault=""))
    helped = games.exclude(blind_label__assistant__name=CONTROL)
    for game in helped.select_related("episode", "participant", "blind_label__assistant"):
        if game.episode_id in calls:
            # Where a person played a task with several assistants, those games are the pairs.
            is_own = not (study.is_between or study.is_matched)
            scenario = f"{study.slug}/{game.episode.task}" + f"/{game.participant}" * is_own
            assistant = str(game.blind_label.assistant)
            yield Source(
                game.episode_id, assistant, game.episode.world, scenario, calls[game.episode_id]
            )


def _calls(episodes: QuerySet[Episode]) -> dict[uuid.UUID, list[int]]:
    """The rule judge has an entry for every line, so no log need be read."""
    judged = Judgment.objects.filter(episode__in=episodes, judge=rule_judge.NAME)
    return {id: [call for call, _ in marks] for id, marks in judged.values_list("episode", "marks")}
