"""Plays the episodes that a worker holds, scores them, and stores them in one transaction."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import Any

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from simulators.bench.driver import Played, play
from simulators.bench.origins import origins
from simulators.core import log
from simulators.core.scenario import Scenario
from simulators.core.world import Task
from simulators.frames.camera import use_cache
from simulators.providers.errors import SetupError
from simulators.scoring import rule_judge
from studies.episodes import frame_store
from studies.episodes.models import Episode, LogChunk
from studies.runs.holding import DONE
from studies.runs.judging import by_rule
from studies.runs.models import EpisodeJob, Judgment, Run
from studies.runs.panels import queue
from studies.runs.spending import Meter

_SCRIPT = msgspec.json.Decoder(tuple[Task, Scenario])


@dataclass(frozen=True, slots=True)
class _Finished:
    job_id: int
    played: Played
    log: bytes
    by_rule: dict[str, Any] | None
    row: Episode


def play_held(run: Run, held: QuerySet[EpisodeJob]) -> None:
    _use_frame_cache()
    _check_origins(run)
    watch = Meter(run, held).watch if run.model_settings else None
    finished = []
    for id, script, seed in held.order_by("pk").values_list("pk", "script", "seed"):
        task, scenario = _SCRIPT.decode(script)
        played = play(task, scenario, run.conditions, seed, watch)
        frame_store.save_for_a_run(played.frames)
        text, scored = log.encode(played.episode.entries), None
        # A log that cannot be scored is kept all the same. Its judging job fails, and says why.
        with suppress(Exception):
            scored = by_rule(text, run)
        finished.append(_Finished(id, played, text, scored, _row_of(played)))
    _store(run, held, finished)


def _check_origins(run: Run) -> None:
    """A run that goes on after a restart must not mix two models under one name."""
    if run.origins is None or not run.model_settings:
        return
    now = origins(run.conditions)
    if changed := [name for name in now | run.origins if now.get(name) != run.origins.get(name)]:
        raise SetupError(
            f"{changed[0]} is not what it was when the run began: its URL or its code has changed."
            " Put that back, or start a new run."
        )


@transaction.atomic
def _store(run: Run, held: QuerySet[EpisodeJob], finished: list[_Finished]) -> None:
    run.locked()
    # The foreign key is checked at the commit, so a job may name an episode that is yet to come.
    kept = [one for one in finished if held.filter(pk=one.job_id).update(**_job_fields(one))]
    Episode.objects.bulk_create(one.row for one in kept)
    LogChunk.objects.bulk_create(
        LogChunk(episode=one.row, first_entry=0, text=one.log.decode()) for one in kept
    )
    Judgment.objects.bulk_create(
        Judgment(episode=one.row, judge=rule_judge.NAME, attempts=1, **DONE, **one.by_rule)
        for one in kept
        if one.by_rule
    )
    has_models = run.judges != [rule_judge.NAME]
    queue([one.row.pk for one in kept if has_models or not one.by_rule], run.judges)


def _row_of(played: Played) -> Episode:
    end, now = played.episode.end, timezone.now()
    assert end is not None
    return Episode(
        task=played.episode.header.task.id,
        player_key=secrets.token_hex(),  # nobody has it, so no socket can open the episode
        entry_count=len(played.episode.entries),
        started_at=now,
        ended_at=now,
        end_reason=end.reason,
        won=end.won,
    )


def _job_fields(one: _Finished) -> dict[str, object]:
    delays = [call.delay_ticks for call in one.played.episode.calls if call.outcome != "cancelled"]
    return {
        **DONE,
        "episode": one.row.pk,
        "frame_count": len(one.played.frames),
        "mean_delay_ticks": fmean(delays) if delays else None,
    }


@cache
def _use_frame_cache() -> None:
    use_cache(settings.DATA_DIR / "frames")
