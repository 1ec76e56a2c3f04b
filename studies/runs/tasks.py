"""The Celery tasks. Each is safe to run twice: only the holder's result is kept, and only once."""

import secrets
from contextlib import suppress
from functools import cache, partial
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
from studies.episodes.models import Episode, Frame, LogChunk
from studies.runs.holding import attempt
from studies.runs.judging import by_rule, judge
from studies.runs.models import EpisodeJob, Job, Judgment, Run
from studies.runs.panels import queue
from studies.runs.spending import Meter

_SCRIPT = msgspec.json.Decoder(tuple[Task, Scenario])
_DONE = {"status": Job.Status.DONE, "holder": "", "error": ""}


@shared_task
def play_episode(job_id: int) -> None:
    if run := Run.objects.filter(jobs=job_id).first():
        play_for(run, job_id)


@shared_task
def judge_episode(judgment_id: int) -> None:
    job = Judgment.objects.filter(pk=judgment_id)
    by_a_model = job.exclude(judge=rule_judge.NAME).values("episode__job__run")
    attempt(job, _judge, Run.objects.filter(pk__in=by_a_model).first())


def play_for(run: Run, job_id: int) -> bool:
    """False if the job was not to be had."""
    return attempt(EpisodeJob.objects.filter(pk=job_id), partial(_play, run), run)


def _play(run: Run, held: QuerySet[EpisodeJob]) -> None:
    rows = list(held.values_list("script", "seed"))
    if not rows:
        return
    ((script, seed),) = rows
    _use_frame_cache()
    task, scenario = _SCRIPT.decode(script)
    watch = Meter(run, held).watch if run.model_settings else None
    played = play(task, scenario, run.conditions, seed, watch)
    delays = [call.delay_ticks for call in played.episode.calls if call.outcome != "cancelled"]
    text, scored = log.encode(played.episode.entries), None
    # A log that cannot be scored is kept all the same. Its judging job then fails, and says why.
    with suppress(Exception):
        scored = by_rule(text, run)
    is_left_to_judge = not scored or run.judges != [rule_judge.NAME]
    with transaction.atomic():
        if is_left_to_judge:
            run.locked()
        episode = _store(played, text)
        kept = held.update(
            **_DONE,
            episode=episode,
            frame_count=len(played.frames),
            mean_delay_ticks=fmean(delays) if delays else None,
        )
        if not kept:
            transaction.set_rollback(True)
            return
        if scored:
            Judgment.objects.create(
                episode=episode, judge=rule_judge.NAME, attempts=1, **_DONE, **scored
            )
        if is_left_to_judge:
            queue([episode.pk], run.judges)


def _store(played: Played, text: bytes) -> Episode:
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
    LogChunk.objects.create(episode=episode, first_entry=0, text=text.decode())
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
