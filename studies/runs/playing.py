"""Plays one episode of a run, scores it, and stores both in one transaction."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from statistics import fmean

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from simulators.bench.driver import Played, play
from simulators.bench.origins import origins
from simulators.core import log
from simulators.core.scenario import Scenario
from simulators.core.world import Task
from simulators.frames.camera import use_cache
from simulators.providers.errors import SetupError
from simulators.providers.registry import is_model
from studies.episodes import frame_store
from studies.episodes.models import Episode, LogChunk
from studies.jobs.leases import Lease
from studies.jobs.models import DONE
from studies.runs.models import EpisodeJob, JudgeJob, Run, ScoreJob
from studies.runs.scoring import scored
from studies.runs.spending import Meter

_SCRIPT = msgspec.json.Decoder(tuple[Task, Scenario])


def play_episode(job: EpisodeJob, lease: Lease) -> None:
    run = job.run
    _use_frame_cache()
    _check_origins(run)
    watch = Meter(run, lease).watch if run.model_settings else None
    task, scenario = _SCRIPT.decode(job.script)
    played = play(task, scenario, run.conditions, job.seed, watch)
    frame_store.save_for_a_run(played.frames)
    episode, text = _row_of(played), log.encode(played.episode.entries)
    results: Sequence[Model] = [ScoreJob(episode=episode)]
    # A log that cannot be scored is kept all the same, with a job that fails and says why.
    with suppress(Exception):
        results = scored(episode.pk, text, run)
    with transaction.atomic():
        if models := [judge for judge in run.judges if is_model(judge)]:
            run.locked()  # or a run that is being stopped would miss these jobs
        # The foreign key is checked at the commit, so the job may name an episode yet to come.
        if lease.update(**DONE, episode=episode.pk, **_figures(played)):
            chunk = LogChunk(episode=episode, first_entry=0, text=text.decode())
            judging = [JudgeJob(episode=episode, judge=judge) for judge in models]
            for row in (episode, chunk, *results, *judging):
                row.save(force_insert=True)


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


def _figures(played: Played) -> dict[str, object]:
    delays = [call.delay_ticks for call in played.episode.calls if call.outcome != "cancelled"]
    return {
        "frame_count": len(played.frames),
        "mean_delay_ticks": fmean(delays) if delays else None,
    }


@cache
def _use_frame_cache() -> None:
    use_cache(settings.DATA_DIR / "frames")
