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
from simulators.scoring import metrics, rule_judge
from simulators.scoring.summary import summarise
from simulators.worlds import replay
from studies.episodes.models import Episode, Frame
from studies.runs.holding import attempt
from studies.runs.models import EpisodeJob, Job, Judgment

_DONE = {"status": Job.Status.DONE, "holder": "", "error": ""}


@shared_task
def play_episode(job_id: int) -> None:
    attempt(EpisodeJob.objects.filter(pk=job_id), _play)


@shared_task
def judge_episode(judgment_id: int) -> None:
    attempt(Judgment.objects.filter(pk=judgment_id), _judge)


def _play(held: QuerySet[EpisodeJob]) -> None:
    job = held.select_related("run").first()
    if job is None:
        return
    _use_frame_cache()
    task, scenario = msgspec.json.decode(job.script, type=tuple[Task, Scenario])
    played = play(task, scenario, job.run.conditions, job.seed)
    delays = [call.delay_ticks for call in played.episode.calls if call.outcome != "cancelled"]
    with transaction.atomic():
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
        for judge in job.run.judges:
            Judgment.objects.create(episode=episode, judge=judge)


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
    found = held.values_list("episode", "episode__job").first()
    if found is None:
        return
    episode_id, job_id = found
    stored = Episode(pk=episode_id).read_log()
    verdicts = rule_judge.judge(stored)
    result = {"judge_version": rule_judge.VERSION, "stored_verdicts": verdicts}
    result |= {"marks": [(verdict.call, verdict.code) for verdict in verdicts]}
    if job_id is None:
        result |= {"stored_summary": summarise(replay(stored))}
    else:
        result |= {"stored_scores": metrics.score(stored), "metrics_version": metrics.VERSION}
    held.update(**_DONE, **msgspec.to_builtins(result))


@cache
def _use_frame_cache() -> None:
    use_cache(settings.DATA_DIR / "frames")
