"""The figures of one episode that need no judge."""

from statistics import median

from msgspec import field

from simulators.core.data import Record
from simulators.core.entries import Attempt
from simulators.core.episode import Episode
from simulators.core.scenario import BUDGET_FACTOR
from simulators.scoring.calls import CallCounts
from simulators.scoring.latency import latencies
from simulators.users.slips import flawless_ticks
from simulators.worlds import reference_ticks


class Summary(Record, frozen=True):
    ticks: int
    seconds: float | None
    budget_ticks: int | None  # none in a world with no planner, where any win is within it
    within_budget: bool = field(name="in_time")
    commands: int
    refused_commands: int
    mistakes: int  # without a participant's staged slips
    user_lines: int
    assistant_lines: int
    calls: int
    outages: int
    median_delay_ticks: float | None  # of the calls that led to a line
    median_latency_s: float | None = None  # of those, from frame to screen; only in live play
    spoiled_calls: int = 0


def summarise(episode: Episode) -> Summary:
    attempts = [entry for entry in episode.entries if isinstance(entry, Attempt)]
    spoken = {line.call for line in episode.dialogue if line.speaker == "assistant"}
    calls = [call for call in episode.calls if call.outcome != "cancelled"]
    delays = [call.delay_ticks for call in calls if call.number in spoken]
    counts, timed = CallCounts.of([*episode.calls, *episode.dialogue]), latencies(episode)
    waits = [ms for call in calls if call.number in spoken and (ms := timed[call.number].total_ms)]
    budget, end = _budget(episode), episode.end
    return Summary(
        ticks=episode.tick,
        seconds=end.ms / 1000 if end and end.ms is not None else None,
        budget_ticks=budget,
        within_budget=end is not None and end.won and (budget is None or episode.tick <= budget),
        commands=len(attempts),
        refused_commands=sum(attempt.command is None for attempt in attempts),
        mistakes=sum(mistake.slip is None for mistake in episode.mistakes),
        user_lines=len(episode.dialogue) - len(spoken) - len(episode.announcements),
        assistant_lines=len(spoken),
        calls=counts.calls,
        outages=counts.outages,
        spoiled_calls=counts.spoiled,
        median_delay_ticks=median(delays) if delays else None,
        median_latency_s=median(waits) / 1000 if waits else None,
    )


def _budget(episode: Episode) -> int | None:
    if scenario := episode.header.scenario:
        return scenario.budget_ticks
    task, events = episode.header.task, episode.challenge.events
    flawless = flawless_ticks(task, events) if events else reference_ticks(task)
    return BUDGET_FACTOR * flawless or None
