"""The Celery tasks. Each is safe to run twice: only the holder's result is kept, and only once."""

import secrets
from functools import cache
from statistics import fmean

import msgspec
from celery import shared_task
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from simulators.bench.driver import Played, play
from simulators.core import log
from simulators.core.scenario import Scenario
from simulators.core.world import Task
from simulators.frames.camera import use_cache
from simulators.scoring import rule_judge
from studies.episodes.models import Episode, Frame
from studies.runs.holding import attempt
from studies.runs.judging import judge
from studies.runs.models import EpisodeJob, Job, Judgment, Run
from studies.runs.panels import queue
from studies.runs.spending import Meter

_DONE = {"status": Job.Status.DONE, "holder": "", "error": ""}


@shared_task
def play_episode(job_id: int) -> None:
    attempt(EpisodeJob.objects.filter(pk=job_id), _play, Run.objects.filter(jobs=job_id).first())


@shared_task
def judge_episode(judgment_id: int) -> None:
    job = Judgment.objects.filter(pk=judgment_id)
    by_a_model = job.exclude(judge=rule_judge.NAME).values("episode__job__run")
    attempt(job, _judge, Run.objects.filter(pk__in=by_a_model).first())


def _play(held: QuerySet[EpisodeJob]) -> None:
    job = held.select_related("run").first()
    if job is None:
        return
    _use_frame_cache()
    task, scenario = msgspec.json.decode(job.script, type=tuple[Task, Scenario])
    played = play(task, scenario, job.run.conditions, job.seed, Meter(job.run, held).watch)
    delays = [call.delay_ticks for call in played.episode.calls if call.outcome != "cancelled"]
    with transaction.atomic():
        job.run.locked()
        episode = _store(played)
        kept = held.update(
            **_DONE,
            episode=episode,
            frame_count=len(played.frames),
            mean_delay_ticks=fmean(delays) if delays else None,
        )
        if not kept:
            transaction.set_rollback(True)
            return
        queue([episode.pk], job.run.judges)


def _store(played: Played) -> Episode:
    entries, end, now = played.episode.entries, played.episode.end, timezone.now()
    assert end is not None
    episode = Episode.objects.create(
        task=played.episode.header.task.id,
        player_key=secrets.token_hex(),  # nobody has it, so no socket can open the episode
        entry_count=len(entries),
        started_at=now,
        ended_at=now,
        end_reason=end.reason,
        won=end.won,
    )
    episode.chunks.create(first_entry=0, text=log.encode(entries).decode())
    if played.frames:
        frames = [Frame(sha256=sha256, jpeg=jpeg) for sha256, jpeg in sorted(played.frames.items())]
        Frame.objects.bulk_create(frames, ignore_conflicts=True)
        link = Frame.episodes.through
        link.objects.bulk_create(link(episode=episode, frame=frame) for frame in frames)
    return episode


def _judge(held: QuerySet[Judgment]) -> None:
    if result := judge(held):
        held.update(**_DONE, **result)


@cache
def _use_frame_cache() -> None:
    use_cache(settings.DATA_DIR / "frames")
