"""Do simulated users behave like the participants, before a fit and after?"""

from statistics import fmean

from simulators.bench.conditions import RULE_USER
from simulators.core.prose import listed
from simulators.scoring.behaviour import MEASURES, Measure
from studies.analysis import comparing
from studies.analysis.comparing import Observation
from studies.analysis.models import Comparison
from studies.analysis.sample import Sample
from studies.analysis.sections.agreement import few
from studies.analysis.statistics import similarity
from studies.analysis.statistics.fitting import FEWEST_CHANCES
from studies.analysis.statistics.similarity import Likeness
from studies.figures import charts
from studies.figures.charts import Mark
from studies.figures.components import (
    DECIMAL,
    PERCENT,
    Card,
    Cell,
    Column,
    Headline,
    Name,
    Section,
    Table,
    counted,
    range_words,
    whole,
)
from studies.figures.estimate import Estimate
from studies.figures.svg import BLUE, INK, Chart
from studies.templatetags.figures import figure, signed

TITLE = "Do simulated users behave like the participants?"
RATES = {
    "speaking": ("Speaking", "an unprompted line, at each tick"),
    "answering": ("Answering", "a reply aloud, to each of the assistant's lines"),
    "taking_advice": ("Taking advice", "following an instruction that does not serve the goal"),
    "pausing": ("Pausing", "staying still, at each tick between two actions"),
    "working_in_parallel": ("Working in parallel", "doing so, in each episode"),
}


def section(sample: Sample, comparison: Comparison | None) -> Section:
    """With the latest fit of the study, if its episodes have been played."""
    found = Section(TITLE, [])
    seen = comparing.observations(sample) if comparison else {}
    if comparison and not comparison.has_work:
        found.cautions += _unlike(sample)
        _add_comparison(found, sample, seen, comparison)
    fit = sample.study.comparisons.exclude(before=None).first()
    if fit and fit.before and not fit.has_work:
        found.cards += [_rates(fit), _gain(sample, seen, fit.before, fit)]
    return found.stamped(sample.stamp)


def _unlike(sample: Sample) -> list[str]:
    """What participants met and their twins did not."""
    study = sample.study
    is_delayed = study.minimum_delay_s or any(one.added_delay_s for one in sample.assistants)
    differences = {
        "meet no staged slips or changes of plan": study.is_staged,
        "always know the whole task": study.card != study.Card.ALWAYS,
        "have assistants that do not look during a delay": study.looks_during_delay and is_delayed,
    }
    unlike = listed([words for words, holds in differences.items() if holds])
    caution = f"Unlike the participants, simulated users {unlike}. A difference may come from that."
    return [caution] * bool(unlike)


def _add_comparison(
    found: Section, sample: Sample, seen: dict[str, Observation], comparison: Comparison
) -> None:
    matched = comparing.match(seen, comparison)
    if left_out := len(sample.mirrored) - (matched.episodes if matched else 0):
        cause = comparing.first_error(comparison)
        found.cautions.append(
            f"Episodes with no simulated twin, and so left out: {left_out:,}. "
            + (f"A simulated episode failed: {cause}" if cause else "Play again to take them in.")
        )
    if matched is None:
        return
    found.cautions += few(len(matched.people))
    alike = similarity.compare(matched.people, matched.simulated[0], sample.seed)
    user = "the rule user" if comparison.user == RULE_USER else comparison.user
    rows: list[list[Cell]] = [
        [_name(m), _raw(m, one.people), _raw(m, one.simulated), one.similarity, one.ceiling]
        for m, one in zip(MEASURES.values(), alike, strict=True)
    ]
    titles = ("Participants", "Simulated users")
    columns = [*(Column(t, _three_digits) for t in titles), Column("Similarity", DECIMAL)]
    found.headlines = _headlines(alike)
    found.cards.append(
        Card(
            "similarity",
            "Ten measures, side by side",
            f"{counted(matched.episodes, 'episode')} of "
            f"{counted(len(matched.people), 'participant')}, each played again by {user} with the "
            "same task, assistant and stated preferences.",
            _chart(alike, [one.ceiling for one in alike], ("Simulated users", "Ceiling")),
            Table([Column("Measure"), *columns, Column("Ceiling", DECIMAL)], rows),
            note="Similarity is 2 min(a, b) / (a + b), and 1 for two zeros. A measure with nothing "
            "to count on one side has none. The ceiling is the similarity of two halves of the "
            f"participants: the median of {similarity.SPLITS:,} random splits.",
        )
    )


def _headlines(alike: list[Likeness]) -> list[Headline]:
    named = zip(MEASURES.values(), alike, strict=True)
    values = {m.title: one.similarity.value for m, one in named if one.similarity.value is not None}
    ceilings = [one.ceiling for one in alike if one.similarity.value is not None]
    known = [ceiling for ceiling in ceilings if ceiling is not None]
    least = min(values, key=lambda title: values[title])
    return [
        Headline(
            "mean-similarity",
            "Mean similarity",
            DECIMAL(fmean(values.values())),
            f"Over the {len(values)} measures that both sides have a value for.",
        ),
        Headline(
            "mean-ceiling",
            "Mean ceiling",
            figure(fmean(known) if known else None),
            "What one half of the participants reaches against the other."
            if known
            else "It needs two participants.",
        ),
        Headline(
            "least-alike", "Least alike", least, f"Its similarity is {DECIMAL(values[least])}."
        ),
    ]


def _rates(fit: Comparison) -> Card:
    assert fit.population
    rows: list[list[Cell]] = [
        [Name(title, remark=f"The chance of {meaning}"), fit.rates[rate], fit.rates[rate].count]
        for rate, (title, meaning) in RATES.items()
    ]
    return Card(
        "rates",
        f"The population {fit.population.name}",
        f"Estimated from the logs of {counted(fit.fitted_on, 'participant')}. Use it with "
        f"bench --population {fit.population.name}.",
        table=Table([Column("Rate"), Column("Estimate", PERCENT), Column("Chances", whole)], rows),
        note="Rates are those of the middle persona. With under "
        f"{FEWEST_CHANCES} chances to observe it, a rate is left to each persona's own habit.",
    )


def _gain(
    sample: Sample, seen: dict[str, Observation], before: Comparison, after: Comparison
) -> Card:
    card = Card("fit", "Before and after, on participants left out of the fit")
    matched = comparing.match(seen, before, after)
    gain = matched and similarity.gain(
        matched.people, matched.simulated[0], matched.simulated[1], sample.seed
    )
    if not matched or not gain:
        card.lacking = "None of their episodes has been played by both kinds of simulated user."
        return card
    old, new = (similarity.compare(matched.people, side, sample.seed) for side in matched.simulated)
    card.lead = (
        f"For {counted(len(matched.people), 'participant')} that the fit never saw, mean "
        f"similarity over {gain.measures} measures goes from {DECIMAL(gain.before)} to "
        f"{DECIMAL(gain.after)}: a change of {signed(gain.after - gain.before)} "
        "(95% confidence interval: "
        f"{range_words(gain.change.interval, signed)})."
    )
    card.chart = _chart(new, [one.similarity.value for one in old], ("After", "Before"))
    values = [Column(title, _three_digits) for title in ("Participants", "Before", "After")]
    rows: list[list[Cell]] = [
        [
            _name(m),
            *(_raw(m, side).value for side in (was.people, was.simulated, now.simulated)),
            was.similarity,
            now.similarity,
        ]
        for m, was, now in zip(MEASURES.values(), old, new, strict=True)
    ]
    similarities = [Column(f"Similarity {when}", DECIMAL) for when in ("before", "after")]
    card.table = Table([Column("Measure"), *values, *similarities], rows)
    return card


def _chart(alike: list[Likeness], beside: list[float | None], keys: tuple[str, str]) -> Chart:
    rows = zip(MEASURES.values(), alike, beside, strict=True)
    marks = [Mark(measure.title, one.similarity, beside=other) for measure, one, other in rows]
    chart = charts.intervals(
        marks, "Similarity, with 95% confidence interval", DECIMAL, (0, 1), pitch=46
    )
    chart.legend([(keys[0], BLUE, False), (keys[1], INK, True)])
    return chart


def _name(measure: Measure) -> Name:
    return Name(measure.title, remark=measure.unit)


def _raw(measure: Measure, estimate: Estimate) -> Estimate:
    """In the measure's own unit."""
    if estimate.value is None:
        return estimate
    bounds = estimate.interval
    scaled = bounds and (bounds[0] * measure.scale, bounds[1] * measure.scale)
    return Estimate(estimate.value * measure.scale, scaled, estimate.count)


def _three_digits(value: float) -> str:
    return figure(value, 2 if value < 10 else 1)
