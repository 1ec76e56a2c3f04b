"""How a game stands, from its row alone."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from studies.episodes.models import Episode

# Every tick is stored, and the slowest takes 5 s. A server that is killed records no pause.
SILENT_AFTER = timedelta(seconds=15)
SLOW_ROUND_TRIP_MS = 300
_PAUSES = {
    "asked": "paused",
    "hidden": "tab hidden",
    "disconnected": "disconnected",
    "graphics": "graphics lost",
    "storage": "could not be stored",
    "fault": "stopped by a fault",
}


class Presence(NamedTuple):
    state: str  # waiting, playing, paused, silent or over
    words: str
    tone: str = ""  # good, caution or bad


def presence(episode: Episode) -> Presence:
    if episode.ended_at:
        if episode.fault:
            return Presence("over", episode.fault.replace("_", " "), "bad")
        words = "won" if episode.won else episode.end_reason.replace("_", " ")
        return Presence("over", words, "good" if episode.won else "")
    if episode.active_at is None:
        return Presence("waiting", "not started")
    now = timezone.now()
    if episode.paused_since:
        away = span(now - episode.paused_since)
        tone = "bad" if episode.pause_reason in ("storage", "fault") else "caution"
        return Presence("paused", f"{_PAUSES.get(episode.pause_reason, 'paused')}, {away}", tone)
    if now - episode.active_at > SILENT_AFTER:
        return Presence("silent", f"no signal, {span(now - episode.active_at)}", "bad")
    return Presence("playing", "playing", "good")


def span(time: timedelta) -> str:
    seconds = max(0, int(time.total_seconds()))
    for unit, length, least in (("days", 86_400, 2), ("h", 3600, 2), ("min", 60, 1)):
        if seconds >= least * length:
            return f"{seconds // length} {unit}"
    return f"{seconds} s"
