"""How each assistant of a study fared."""

from dataclasses import dataclass
from statistics import fmean, median

from simulators.scoring.rubric import DIMENSIONS, pass_counts
from studies.models import Assistant
from studies.results import Results, pooled_quality


@dataclass(frozen=True, slots=True)
class Standing:
    assistant: Assistant
    mean_rank: float | None
    rankings: int
    episodes: int  # judged, and not lost to an outage
    won: int
    delay_ticks: float | None
    quality: float | None
    lines: int
    unread_lines: int
    dimensions: list[tuple[int, int]]  # lines that passed, and lines judged

    @property
    def mostly_read(self) -> bool:
        return self.unread_lines <= 0.1 * self.lines


def standing(assistant: Assistant, results: Results) -> Standing:
    ranks = [ranked.rank for ranked in results.rankings if ranked.assistant == assistant]
    played = [
        p for p in results.episodes if p.assistant == assistant and p.summary and p.gap != "outage"
    ]
    delays = [p.summary.median_delay_ticks for p in played if p.summary]
    known_delays = [delay for delay in delays if delay is not None]
    verdicts = [p.verdicts for p in played]
    return Standing(
        assistant,
        mean_rank=fmean(ranks) if ranks else None,
        rankings=len(ranks),
        episodes=len(played),
        won=sum(bool(p.assignment.episode.won) for p in played),
        delay_ticks=median(known_delays) if known_delays else None,
        quality=pooled_quality(played),
        lines=sum(map(len, verdicts)),
        unread_lines=sum(verdict.score is None for episode in verdicts for verdict in episode),
        dimensions=[pass_counts(verdicts, name) for name in DIMENSIONS],
    )
