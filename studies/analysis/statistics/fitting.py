"""A population's rates, estimated from the evidence in participants' logs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from simulators.core.scenario import Persona
from simulators.users.evidence import Evidence
from simulators.users.habits import ODDS, odds_factor
from studies.figures.bootstrap import Floats, divide, interval, known, resampled_sums
from studies.figures.estimate import Estimate

Truths = NDArray[np.bool_]
DRAWS = 2_000
# With fewer chances than this a rate is left unset, and each persona keeps its own habit.
FEWEST_CHANCES = 10
_HALVINGS = 30
_FACTORS = np.array(sorted({f for _, factors in ODDS.values() for f in factors.values()}), float)
_LONGEST_WAIT = 20  # a longer one is counted as this, by which time it is as good as a choice
# The counts of one participant. Those by factor have a column for each of `_FACTORS`.
_WIDTHS = {
    **dict.fromkeys(("quiet_lines", "prompted_lines", "offers_taken", "still_ticks"), 1),
    **dict.fromkeys(("quiet_ticks", "prompted_ticks", "offers", "parallel", "serial"), 1),
    **dict.fromkeys(("assistant_lines", "ready_ticks"), len(_FACTORS)),
    "undecided": len(_FACTORS) * _LONGEST_WAIT,  # episodes, by factor and by ticks waited
}
_STARTS = dict(zip(_WIDTHS, np.cumsum([0, *_WIDTHS.values()]).tolist(), strict=False))


@dataclass(frozen=True, slots=True)
class Observed:
    """One participant. People state no skill or trust, so those are the middle persona's."""

    persona: Persona
    episodes: Sequence[Evidence]


def fit(people: Sequence[Observed], seed: int) -> dict[str, Estimate]:
    """Each of the rates, by the name that `Rates` gives it."""
    if not people:
        return dict.fromkeys(ODDS, Estimate(None))
    counts = np.array([_counts(person) for person in people])
    total = counts.sum(axis=0, keepdims=True)
    best, drawn = _rates(total), _rates(resampled_sums(counts, seed, DRAWS))
    found = {}
    for rate, chances in _chances(counts).items():
        count = round(chances.sum())
        value = known(best[rate][0]) if count >= FEWEST_CHANCES else None
        bounds = None if value is None else interval(drawn[rate], int(np.count_nonzero(chances)))
        found[rate] = Estimate(value, bounds, count)
    return found


def _counts(person: Observed) -> Floats:
    row = np.zeros(sum(_WIDTHS.values()))
    talk, pace = (
        int(np.searchsorted(_FACTORS, odds_factor(rate, person.persona)))
        for rate in ("answering", "pausing")
    )
    columns = {"assistant_lines": talk, "ready_ticks": pace}
    for evidence in person.episodes:
        for name in _WIDTHS.keys() - {"parallel", "serial", "undecided"}:
            row[_STARTS[name] + columns.get(name, 0)] += getattr(evidence, name)
        if evidence.parallel is not None:
            row[_STARTS["parallel" if evidence.parallel else "serial"]] += 1
        elif waited := min(evidence.waited_ticks, _LONGEST_WAIT):
            row[_STARTS["undecided"] + pace * _LONGEST_WAIT + waited - 1] += 1
    return row


def _part(counts: Floats, name: str) -> Floats:
    return counts[:, _STARTS[name] : _STARTS[name] + _WIDTHS[name]]


def _sum(counts: Floats, *names: str) -> Floats:
    total: Floats = np.hstack([_part(counts, name) for name in names]).sum(axis=1)
    return total


def _chances(counts: Floats) -> dict[str, Floats]:
    return {
        "speaking": _sum(counts, "quiet_ticks"),
        "answering": _sum(counts, "assistant_lines"),
        "taking_advice": _sum(counts, "offers"),
        "pausing": _sum(counts, "ready_ticks"),
        "working_in_parallel": _sum(counts, "parallel", "serial", "undecided"),
    }


def _rates(counts: Floats) -> dict[str, Floats]:
    """For each row of counts. NaN where there was no chance."""
    speaking = np.minimum(divide(_sum(counts, "quiet_lines"), _sum(counts, "quiet_ticks")), 1)
    # Some of what follows a line of the assistant's would have been said anyway.
    unprompted = np.nan_to_num(speaking) * _sum(counts, "prompted_ticks")
    replies = _sum(counts, "prompted_lines") - unprompted
    pausing = _matching(_sum(counts, "still_ticks"), _part(counts, "ready_ticks"))
    return {
        "speaking": speaking,
        "answering": _matching(replies, _part(counts, "assistant_lines")),
        "taking_advice": divide(_sum(counts, "offers_taken"), _sum(counts, "offers")),
        "pausing": pausing,
        "working_in_parallel": _parallel(counts, np.nan_to_num(pausing)),
    }


def _by_factor(middle: Floats) -> Floats:
    chance = middle[:, np.newaxis]
    return divide(chance * _FACTORS, 1 - chance + chance * _FACTORS)


def _matching(events: Floats, chances: Floats) -> Floats:
    """The middle persona's rate at which these personas would give this many events."""
    rate = _root(lambda guess: (chances * _by_factor(guess)).sum(axis=1) < events, len(events))
    return np.where(chances.any(axis=1), rate, np.nan)


def _parallel(counts: Floats, pausing: Floats) -> Floats:
    """By maximum likelihood. Whoever only waited works serially, or was pausing all that time."""
    yes, no, undecided = (
        _sum(counts, "parallel"),
        _sum(counts, "serial"),
        _part(counts, "undecided"),
    )
    paused = _by_factor(pausing)[..., np.newaxis] ** np.arange(1, _LONGEST_WAIT + 1)
    would_have_begun = 1 - paused.reshape(len(counts), -1)

    def is_too_low(guess: Floats) -> Truths:
        against = undecided * would_have_begun / (1 - guess[:, np.newaxis] * would_have_begun)
        too_low: Truths = yes / guess > no / (1 - guess) + against.sum(axis=1)
        return too_low

    return np.where(yes + no + undecided.sum(axis=1) > 0, _root(is_too_low, len(counts)), np.nan)


def _root(is_too_low: Callable[[Floats], Truths], size: int) -> Floats:
    """Bisection between 0 and 1, for many equations at once. A root outside is at the bound."""
    low = np.zeros(size)
    for halving in range(1, _HALVINGS + 1):
        low = np.where(is_too_low(low + 0.5**halving), low + 0.5**halving, low)
    return low.round(6)
