import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from io import BytesIO
from typing import Any

from studies.common.command import PlainCommand
from studies.common.subprocesses import leave_with_the_parent
from studies.jobs.leases import Lease
from studies.jobs.loop import DroppedError, run_jobs
from studies.jobs.models import DONE
from studies.models import Assignment, Kind
from studies.replay.models import Video
from studies.replay.video.encoding import encode
from studies.replay.video.filming import film
from studies.replay.video.script import script


class Command(PlainCommand):
    help = "Make the videos that pages have asked for, one at a time. The server starts this."

    def handle(self, *args: Any, **options: Any) -> None:
        leave_with_the_parent()
        if hasattr(os, "nice"):
            os.nice(10)  # live play comes first. Chromium inherits it
        run_jobs([Video.objects.all()], make)


def make(video: Video, lease: Lease) -> None:
    by_programs = Assignment.objects.filter(participant__kind__in=[Kind.BOT, Kind.SIMULATED])
    is_simulated = by_programs.filter(episode=video.episode_id).exists()
    shown = script(video.episode.read_log(), video.speed, is_simulated=is_simulated)
    file = BytesIO()
    with closing(film(shown)) as jpegs:
        encode(_reported(jpegs, len(shown.cues), lease), video.format, file)
    lease.update(**DONE, content=file.getvalue())


def _reported(jpegs: Iterable[bytes], count: int, lease: Lease) -> Iterator[bytes]:
    """The frames, for as long as the video is wanted."""
    percent = None
    for number, jpeg in enumerate(jpegs):
        if percent != (percent := 100 * number // count) and not lease.update(percent=percent):
            raise DroppedError
        yield jpeg
