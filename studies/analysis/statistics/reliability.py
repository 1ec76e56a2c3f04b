"""Cronbach's alpha."""

import numpy as np

from studies.analysis.statistics.effects import FEWEST_PARTICIPANTS
from studies.figures.bootstrap import Floats, Integers, divide, interval, known, resampled_sums
from studies.figures.estimate import Estimate


def cronbachs_alpha(items: Floats, person: Integers, seed: int) -> Estimate:
    """`items` has a row for each time that a scale was answered. Its interval resamples people."""
    people, whose = np.unique(person, return_inverse=True)
    if len(people) < FEWEST_PARTICIPANTS or items.shape[1] < 2:
        return Estimate(None)
    scaled = (items - items.mean(axis=0)) / (np.ptp(items) or 1)
    moments = [np.ones(len(items)), (scaled**2).sum(axis=1), scaled.sum(axis=1) ** 2, *scaled.T]
    sums = np.column_stack([np.bincount(whose, moment) for moment in moments]).astype(float)
    if (value := known(float(_alpha(sums.sum(axis=0, keepdims=True))[0]))) is None:
        return Estimate(None)
    return Estimate(value, interval(_alpha(resampled_sums(sums, seed)), len(people)), len(items))


def _alpha(sums: Floats) -> Floats:
    """For each row of: the count, the items' squares, the totals' squares, and each item's sum."""
    count, items = sums[:, 0], sums[:, 3:]
    within = sums[:, 1] - (items**2).sum(axis=1) / count
    total = sums[:, 2] - items.sum(axis=1) ** 2 / count
    k = items.shape[1]
    return np.asarray(k / (k - 1) * (1 - divide(within, total.round(10))))
