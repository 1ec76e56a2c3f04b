"""All that can be said of an episode without a model, from one replay of its log."""

from simulators.core.log import decode
from simulators.scoring.metrics import Tally
from simulators.scoring.rubric import Verdict
from simulators.scoring.rule_judge import RuleJudge
from simulators.scoring.scorer import Scorer, show
from simulators.scoring.scores import Scores


def assess(log: bytes, *others: Scorer) -> tuple[Scores, list[Verdict]]:
    """Return what `metrics.score` and `rule_judge.judge` give, from a single replay."""
    entries = decode(log)
    tally, judge = Tally(), RuleJudge()
    episode = show(entries, tally.observe, judge.observe, *others, whole=True)
    return tally.scores(episode), judge.verdicts
