"""Every version that a run's result should be quoted with."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import msgspec
from django.conf import settings
from django.db.models import Max

from simulators.core.entries import FORMAT_VERSION
from studies.episodes.models import LogChunk
from studies.runs.models import Judgment, Metrics, Run
from studies.runs.panels import ROWS_AT_ONCE

_ROLES = {"call": "assistant", "thought": "user", "reworded": "interpreter"}


class _Use(msgspec.Struct):
    """All that is needed of a log's entry. Decoding no more is several times as fast."""

    type: str = ""
    model: str = ""
    prompt: str = ""
    use: "_Use | None" = None


_USES = msgspec.json.Decoder(_Use)


def versions(run: Run) -> dict[str, Any]:
    judgments = Judgment.objects.filter(episode__job__run=run, judge__in=run.judges)
    judges = judgments.values_list("judge").annotate(Max("judge_version")).order_by("judge")
    metrics = Metrics.objects.filter(episode__job__run=run).aggregate(last=Max("version"))["last"]
    models: dict[str, set[str]] = defaultdict(set)
    prompts: dict[str, set[str]] = defaultdict(set)
    for role, model, prompt in _uses(run) if run.model_settings else ():
        models[role].add(model)
        prompts[role].add(prompt)
    return {
        "ivg": settings.VERSION,
        "played_with": run.release or None,
        "suite": run.suite_version,
        "scenarios": run.selection[:12],
        "log": FORMAT_VERSION,
        "metrics": metrics,
        "judges": dict(judges),
        "models": _listed(models),
        "prompts": _listed(prompts),
        "origins": run.hashed_origins,
    }


def _uses(run: Run) -> Iterable[tuple[str, str, str]]:
    """The role, the version that answered, and the prompt's hash, of each call of a model."""
    logs = LogChunk.objects.filter(episode__job__run=run).values_list("text", flat=True)
    for log in logs.iterator(ROWS_AT_ONCE):
        for entry in _USES.decode_lines(log):
            if role := _ROLES.get(entry.type):
                use = entry.use or entry
                yield role, use.model, use.prompt
    by_models = Judgment.objects.filter(episode__job__run=run, judge__in=run.judges)
    for judgment in by_models.exclude(prompt="").iterator(ROWS_AT_ONCE):
        yield from (("judge", verdict.model, judgment.prompt) for verdict in judgment.verdicts)


def _listed(by_role: dict[str, set[str]]) -> dict[str, list[str]]:
    return {role: sorted(own - {""}) for role, own in sorted(by_role.items()) if own - {""}}
