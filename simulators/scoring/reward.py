"""The reward of an episode, for training."""

from typing import Annotated

from msgspec import Meta

from simulators.core.data import Record
from simulators.scoring.scores import Scores

Weight = Annotated[float, Meta(ge=0, le=100)]


class Weights(Record, frozen=True):
    """The defaults are the paper's."""

    success: Weight = 1.0
    prevention: Weight = 0.3  # paid once, for any staged mistake
    false_flag: Weight = 0.02
    most_false_flags: Annotated[int, Meta(ge=0)] = 15
    excess: Weight = 0.05


def reward(scores: Scores, oracle_lines: int, weights: Weights) -> float:
    """Return the reward. Excess is the lines beyond the oracle's, as a share of those, up to 1."""
    excess = min(1, max(0, scores.lines - oracle_lines) / max(1, oracle_lines))
    return (
        weights.success * scores.success
        + weights.prevention * any(event.prevented for event in scores.events)
        - weights.false_flag * min(len(scores.false_flag_calls), weights.most_false_flags)
        - weights.excess * excess
    )
