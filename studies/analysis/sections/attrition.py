"""Who left, and whether more left one condition than another."""

from collections import Counter

import numpy as np
import scipy
from django.db.models import Count

from studies.analysis.sample import Sample
from studies.analysis.statistics.observations import wilson
from studies.figures.components import PERCENT, Card, Cell, Column, Table, probability, whole
from studies.figures.estimate import Estimate
from studies.models import Assignment, ExitReason, Group
from studies.results import dropouts

_ENDS = (Group.KEPT, Group.LEFT, Group.EXCLUDED)


def card(sample: Sample) -> Card:
    return _by_condition(sample) if sample.study.is_between else _by_last_assistant(sample)


def cautions(sample: Sample) -> list[str]:
    """Within subjects, whoever leaves is lost to every condition alike."""
    p_value = _p_value(_fates(sample), sample.seed) if sample.study.is_between else None
    if p_value is None or p_value >= 0.05:
        return []
    return [
        f"More left or were excluded in some conditions than in others ({p_words(p_value)}). "
        "Those who remain may no longer be alike, which can bias every difference."
    ]


def in_words(sample: Sample) -> str:
    """For the methods of a between-subjects study."""
    fates = _fates(sample)
    shares = "; ".join(
        f"{own.total() - own[Group.KEPT]:,} of {own.total():,} with {assistant}"
        for assistant, own in zip(sample.assistants, fates, strict=True)
    )
    p_value = _p_value(fates, sample.seed)
    test = "" if p_value is None else f" (Fisher's test, {p_words(p_value)})"
    return f"After they were given a condition, these left or were excluded: {shares}{test}."


def p_words(p_value: float) -> str:
    return f"p {'= ' * (p_value >= 0.0001)}{probability(p_value)}"


def _fates(sample: Sample) -> list[Counter[Group]]:
    """For each assistant, what became of those who were given it and are no longer playing."""
    fates: list[Counter[Group]] = [Counter() for _ in sample.assistants]
    for one in sample.study.participants.enrolled().exclude(task_offset=None):
        if one.order is not None and one.group in _ENDS:
            fates[one.order][one.group] += 1
    return fates


def _p_value(fates: list[Counter[Group]], seed: int) -> float | None:
    table = np.array([(own[Group.KEPT], own.total() - own[Group.KEPT]) for own in fates if own])
    if len(table) < 2 or not table.sum(axis=0).all():
        return None
    method = scipy.stats.MonteCarloMethod(rng=seed) if len(table) > 2 else None
    return float(scipy.stats.fisher_exact(table, method=method).pvalue)


def _by_condition(sample: Sample) -> Card:
    fates = _fates(sample)
    rows: list[list[Cell]] = [
        [
            sample.name(assistant),
            own.total(),
            *(own[group] for group in _ENDS),
            _share(own.total() - own[Group.KEPT], own.total()),
        ]
        for assistant, own in zip(sample.assistants, fates, strict=True)
    ]
    counts = [Column(title, whole) for title in ("Assigned", *(group.label for group in _ENDS))]
    p_value = _p_value(fates, sample.seed)
    return Card(
        "dropouts",
        "Dropouts and exclusions by condition",
        "If more are lost from one condition, those who remain in each may no longer be alike.",
        table=Table([Column("Condition"), *counts, Column("Lost", PERCENT)], rows * any(fates)),
        note="Those still taking part are not counted. The interval is Wilson's."
        + ("" if p_value is None else f" Fisher's test of the shares: {p_words(p_value)}."),
        lacking="Nobody who was given a condition has finished or left yet.",
    )


def _by_last_assistant(sample: Sample) -> Card:
    people = sample.study.participants.enrolled().filter(excluded_at=None)
    begun = Assignment.objects.filter(participant__in=people, episode__started_at__isnull=False)
    met = dict(
        begun.order_by()
        .values_list("blind_label__assistant")
        .annotate(Count("participant", distinct=True))
    )
    gone = [
        p
        for p in people.exclude(exit_reason=ExitReason.FINISHED)
        if p.status == ExitReason.DROPPED_OUT
    ]
    left = dropouts(gone)
    rows: list[list[Cell]] = [
        [sample.name(a), met.get(a.pk, 0), left[a.pk], _share(left[a.pk], met.get(a.pk, 0))]
        for a in sample.assistants
    ]
    counts = [Column("Met it", whole), Column("Dropped out there", whole)]
    return Card(
        "dropouts",
        "Dropouts",
        "They are not analysed, so many after one assistant would flatter it.",
        table=Table([Column("Assistant"), *counts, Column("Share", PERCENT)], rows * bool(met)),
        note="A dropout is set against the last assistant that they began a game with. The "
        f"interval is Wilson's. Before any game, {len(gone) - left.total():,} dropped out.",
        lacking="Nobody has begun a game yet.",
    )


def _share(part: int, total: int) -> Estimate:
    return Estimate(part / total, wilson(part / total, total), total) if total else Estimate(None)
