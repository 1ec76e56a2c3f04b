"""What the bots measured."""

import math
from collections import Counter
from dataclasses import dataclass, field

from simulators.core.world import Json


@dataclass(slots=True)
class Measures:
    commands: int = 0
    refused: int = 0
    lost: int = 0  # commands that were not refused, and that the stored log lacks
    lost_forms: int = 0  # pages that came again after the server had moved the bot on
    frames: int = 0
    lines: int = 0
    reconnections: int = 0
    longest_loss_ms: int = 0  # of play that a bot had seen, and a reconnection had not kept
    ack_ms: list[float] = field(default_factory=list)
    tick_lag_ms: list[float] = field(default_factory=list)
    own_lag_ms: list[float] = field(default_factory=list)  # of commands, behind their timetable
    added_ms: list[float] = field(default_factory=list)  # to the loopback model's own time
    page_ms: list[float] = field(default_factory=list)
    ways_out: Counter[str] = field(default_factory=Counter)
    failures: Counter[str] = field(default_factory=Counter)

    def report(self) -> Json:
        return {
            "participants": self.ways_out.total() + self.failures.total(),
            "finished": self.ways_out["finished"],
            "commands": self.commands,
            "refused": self.refused,
            "lost": self.lost,
            "lost_forms": self.lost_forms,
            "frames": self.frames,
            "ticks": len(self.tick_lag_ms),
            "lines": self.lines,
            "ack_ms_p50": percentile(self.ack_ms, 50),
            "ack_ms_p95": percentile(self.ack_ms, 95),
            "tick_lag_ms_p95": percentile(self.tick_lag_ms, 95),
            "own_lag_ms_p95": percentile(self.own_lag_ms, 95),
            "timed_calls": len(self.added_ms),
            "added_ms_p50": percentile(self.added_ms, 50),
            "added_ms_p95": percentile(self.added_ms, 95),
            "page_ms_p95": percentile(self.page_ms, 95),
            "reconnections": self.reconnections,
            "longest_loss_ms": self.longest_loss_ms,
            "ways_out": dict(self.ways_out),
            "failures": dict(self.failures),
        }


def percentile(values: list[float], percent: int) -> float | None:
    """By nearest rank: the least value that this share of them do not exceed."""
    return round(sorted(values)[math.ceil(len(values) * percent / 100) - 1], 1) if values else None
