"""Keeps the videos that pages ask for going, in a process of their own, and deletes old ones."""

import subprocess
from datetime import timedelta

from django.utils import timezone

from studies.common.subprocesses import start_helper
from studies.jobs.leases import due
from studies.replay.models import Video

KEPT_FOR = timedelta(days=1)


class VideoMaker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def poll(self) -> None:
        old = Video.objects.filter(asked_at__lt=timezone.now() - KEPT_FOR)
        # Asking first spares SQLite a write lock at every poll.
        if old.exists():
            old.delete()
        if self._process and self._process.poll() is not None:
            self._process.communicate()
            self._process = None
        if not self._process and due(Video.objects.all()).exists():
            self._process = start_helper("make_videos")
