"""How did the conditions differ? Each outcome's means, differences and slope of delay."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from simulators.core.prose import listed, sentence
from studies.analysis import subprocesses
from studies.analysis.cases import Cases
from studies.analysis.outcomes import Outcome, outcomes_of
from studies.analysis.sample import Sample
from studies.analysis.sections import attrition
from studies.analysis.statistics.effects import FEWEST_PARTICIPANTS, Effect, Fit, Model, fit_all
from studies.analysis.statistics.observations import Observations
from studies.analysis.statistics.preference import holm
from studies.design.delays import delay_series
from studies.figures import charts
from studies.figures.charts import Mark, Style
from studies.figures.components import (
    DECIMAL,
    TENTHS,
    Card,
    Cell,
    Column,
    Name,
    Section,
    Styled,
    Table,
    counted,
    probability,
    whole,
)
from studies.figures.estimate import Estimate
from studies.figures.svg import span_of
from studies.results import INVALID
from studies.templatetags.figures import signed

TITLE = "How did the conditions differ?"
FEW_IN_A_CONDITION = 10
NOT_RANDOMISED = (
    "A link chose each person's condition, so they were not randomised here. A difference may come "
    "from who was given which link."
)
_COUNTED, _EXCLUDED, _LEAVERS = "As analysed", "With the excluded", "With those who left too"
_COVARIATES = {"game": "the game's place in the session", "task": "the task"}
_WIDEST_AXIS = 1000  # a range beyond it says nothing of where the answers lie
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True, slots=True)
class _Analysis:
    """One outcome, with all its models."""

    outcome: Outcome
    seen: Observations
    fits: dict[str, Fit]  # by whom they take in
    slopes: list[Fit]  # one for each series of delays

    @property
    def differences(self) -> dict[tuple[int, int], Effect]:
        return self.fits[_COUNTED].differences


def section(sample: Sample) -> Section:
    found = Section(TITLE, [], cautions=[NOT_RANDOMISED] * bool(sample.study.condition_parameter))
    found.cautions += attrition.cautions(sample)
    try:
        analyses = _analyse(sample) if sample.usable or sample.with_excluded else []
    except subprocesses.TooSlowError as error:
        found.cautions.append(f"The models were not fitted: {error}. Use the export's scripts.")
        return found
    if not analyses:
        lacking = "Outcomes cannot be computed until a participant has finished."
        found.cards.append(Card("by-condition", "Each outcome by condition", lacking=lacking))
        return found
    found.cautions += _cautions(sample, analyses[0].seen)
    overall = _holm(
        {(one.outcome.name, pair): e for one in analyses for pair, e in one.differences.items()}
    )
    found.cards = [
        _means(sample, analyses),
        *(_card(sample, one, overall) for one in analyses if one.seen.people),
        *[_slopes(sample, analyses)] * bool(analyses[0].slopes),
        _exclusions(sample, analyses),
    ]
    return found.stamped(sample.stamp)


def _analyse(sample: Sample) -> list[_Analysis]:
    study = sample.study
    samples = {_COUNTED: sample, _EXCLUDED: sample.with_excluded, _LEAVERS: sample.with_leavers}
    cases = {who: Cases(one) for who, one in samples.items() if one}
    outcomes = outcomes_of(study, cases[_COUNTED].questions)
    series = [
        {sample.conditions.index(one): one.added_delay_s for one in group}
        for group in delay_series(sample.assistants)
    ]
    models: dict[tuple[int, str | int], Model] = {}
    for n, outcome in enumerate(outcomes):
        for who, own in cases.items():
            models[n, who] = Model(outcome.observed(own), study.is_between)
        for number, doses in enumerate(series):
            models[n, number] = models[n, _COUNTED]._replace(doses=doses)
    due = {key: model for key, model in models.items() if model.can_be_fitted}
    fitted = subprocesses.call_cached(fit_all, list(due.values())) if due else []
    fits = dict.fromkeys(models, Fit()) | dict(zip(due, fitted, strict=True))
    return [
        _Analysis(
            outcome,
            models[n, _COUNTED].seen,
            {who: fits[n, who] for who in cases},
            [fits[n, number] for number in range(len(series))],
        )
        for n, outcome in enumerate(outcomes)
    ]


def _cautions(sample: Sample, games: Observations) -> list[str]:
    found, fewest = [], min(games.under(n).people for n in range(len(sample.conditions)))
    if fewest < FEW_IN_A_CONDITION:
        found.append(
            f"With {counted(fewest, 'participant')} in a condition, take these figures as a first "
            "look." + f" A comparison needs {FEWEST_PARTICIPANTS}." * (fewest < FEWEST_PARTICIPANTS)
        )
    if faulted := [played.assistant for played in sample.episodes if played.gap in INVALID]:
        each = [f"{faulted.count(one):,} with {one}" for one in sample.conditions if one in faulted]
        whose = "an operator or a provider" if sample.study.has_operators else "a provider"
        found.append(f"Games left out for a fault of ours or of {whose}: {listed(each)}.")
    if unscored := sum(played.summary is None for played in sample.usable):
        found.append(f"Games that are not scored yet, and so have no time or counts: {unscored:,}.")
    return found


def _holm(effects: Mapping[Key, Effect]) -> dict[Key, float]:
    tested = {key: one.p_value for key, one in effects.items() if one.p_value is not None}
    return dict(zip(tested, holm(list(tested.values())), strict=True)) if tested else {}


def _means(sample: Sample, analyses: list[_Analysis]) -> Card:
    numbers, games = range(len(sample.conditions)), analyses[0].seen
    rows: list[list[Cell]] = [
        ["Participants", *(games.under(n).people for n in numbers)],
        ["Games", *(len(games.under(n).value) for n in numbers)],
    ]
    for one in analyses:
        rows.append([one.outcome.title, *(one.outcome.mean(one.seen.under(n)) for n in numbers)])
    return Card(
        "by-condition",
        "Each outcome by condition",
        table=Table([Column("Outcome"), *(Column(str(a), whole) for a in sample.conditions)], rows),
        note="Under each mean is its 95% confidence interval. A dash means that it was not "
        "measured in that condition. To compare two, read the differences below, not the overlap.",
        unrolled=True,
    )


def _card(
    sample: Sample, one: _Analysis, overall: Mapping[tuple[str, tuple[int, int]], float]
) -> Card:
    outcome, adjusted = one.outcome, _holm(one.differences)
    marks = [
        Mark(str(assistant), outcome.mean(own), sample.colours[str(assistant)])
        for n, assistant in enumerate(sample.conditions)
        if (own := one.seen.under(n)).people
    ]
    rows: list[list[Cell]] = [
        [
            _pair(sample, pair),
            effect.estimate,
            *[effect.cohens_d] * (not outcome.is_share),
            *(effect.p_value, adjusted.get(pair), overall.get((outcome.name, pair))),
        ]
        for pair, effect in one.differences.items()
    ]
    columns = [
        *(Column("Pair"), Column("Difference", _change(outcome))),
        *[Column("Cohen's d", signed)] * (not outcome.is_share),
        *(Column(title, probability) for title in ("p", "Holm's p", "Over all outcomes")),
    ]
    axis = "Mean, with 95% confidence interval"
    return Card(
        f"outcome-{outcome.name}",
        outcome.title,
        sentence(outcome.about),
        charts.intervals(marks, axis, outcome.style, _axis(outcome, marks)),
        Table(columns, rows),
        _note(one, len(marks)),
    )


def _note(one: _Analysis, conditions: int) -> str:
    if conditions < 2:
        return "It was measured in one condition only, so there is nothing to compare."
    if not one.differences:
        return f"A comparison needs {FEWEST_PARTICIPANTS} participants in each of two conditions."
    covariates = [_COVARIATES[name] for name in one.fits[_COUNTED].covariates]
    notes = [f"Adjusted for {listed(covariates)}." if covariates else "Not adjusted."]
    if any(effect.p_value is None for effect in one.differences.values()):
        notes.append("A pair has no test where the outcome, or its difference, did not vary.")
    if len(one.differences) < conditions * (conditions - 1) / 2:
        notes.append(f"A condition with under {FEWEST_PARTICIPANTS} participants is not compared.")
    notes.append(
        "Holm's p corrects for these pairs, and the last column for those of all outcomes."
    )
    return " ".join(notes + ["pp are percentage points."] * one.outcome.is_share)


def _axis(outcome: Outcome, marks: list[Mark]) -> tuple[float, float]:
    if 0 < outcome.span[1] - outcome.span[0] <= _WIDEST_AXIS:
        return outcome.span
    ends = (mark.estimate.interval or [mark.estimate.value or 0] for mark in marks)
    low, high = span_of([end for own in ends for end in own])
    return max(low, outcome.span[0]), high


def _slopes(sample: Sample, analyses: list[_Analysis]) -> Card:
    series = delay_series(sample.assistants)
    slopes = {
        (n, number): fit.slope
        for n, one in enumerate(analyses)
        for number, fit in enumerate(one.slopes)
        if fit.slope
    }
    adjusted = _holm(slopes)
    rows: list[list[Cell]] = [
        [
            analyses[n].outcome.title,
            listed([str(assistant) for assistant in series[number]]),
            Styled.of(slope.estimate, _change(analyses[n].outcome, more_digits=1)),
            *(slope.p_value, adjusted.get((n, number))),
        ]
        for (n, number), slope in slopes.items()
    ]
    columns = [Column("Outcome"), Column("Over"), Column("For each second", DECIMAL)]
    return Card(
        "delay",
        "What a second of added delay does",
        table=Table([*columns, Column("p", probability), Column("Holm's p", probability)], rows),
        note="The slope of a straight line through one assistant's delays, adjusted as the "
        "differences are. It says nothing of longer delays, and the means show whether it bends.",
        lacking=f"A slope needs {FEWEST_PARTICIPANTS} participants at each of two delays.",
        unrolled=True,
    )


def _exclusions(sample: Sample, analyses: list[_Analysis]) -> Card:
    card = Card("with-and-without", "With and without exclusions")
    if len(samples := analyses[0].fits) == 1:
        card.lacking = "Nobody who played is left out, so the result is the same either way."
        return card
    rows: list[list[Cell]] = []
    for one in analyses:
        adjusted = {who: _holm(fit.differences) for who, fit in one.fits.items()}
        for pair in sorted({pair for fit in one.fits.values() for pair in fit.differences}):
            rows.append([one.outcome.title, _pair(sample, pair)])
            for who, fit in one.fits.items():
                estimate = fit.differences.get(pair, Effect(Estimate(None))).estimate
                rows[-1] += [Styled.of(estimate, _change(one.outcome)), adjusted[who].get(pair)]
    each = (c for who in samples for c in (Column(who, DECIMAL), Column("Holm's p", probability)))
    card.table = Table([Column("Outcome"), Column("Pair"), *each], rows)
    card.lead = (
        "The same differences, with more people taken in. A result should not hang on who is."
    )
    card.note = (
        "Those who left count with the games that they got to the end of. One that they walked "
        "away from is lost."
    ) * (_LEAVERS in samples)
    card.lacking = (
        f"A comparison needs {FEWEST_PARTICIPANTS} participants in each of two conditions."
    )
    return card


def _pair(sample: Sample, pair: tuple[int, int]) -> Name:
    first, second = (sample.conditions[number] for number in pair)
    return Name(f"{second} \N{MINUS SIGN} {first}")


def _change(outcome: Outcome, more_digits: int = 0) -> Style:
    if outcome.is_share:
        return lambda share: f"{signed(100 * share, 1 + more_digits)}\N{NO-BREAK SPACE}pp"
    return partial(signed, digits=(1 if outcome.style is TENTHS else 2) + more_digits)
