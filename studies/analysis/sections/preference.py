"""Which assistant is preferred? The cards that need only the ranks."""

from collections.abc import Mapping

import numpy as np

from studies.analysis.sections.agreement import few
from studies.analysis.statistics import worths
from studies.analysis.statistics.preference import MOST_ASSISTANTS, Duel, Friedman, preference
from studies.analysis.statistics.rankings import Rankings
from studies.figures import charts
from studies.figures.charts import Mark
from studies.figures.components import (
    DECIMAL,
    Card,
    Cell,
    Column,
    Headline,
    Name,
    Section,
    Table,
    interval_words,
    probability,
    whole,
)
from studies.figures.estimate import Estimate
from studies.figures.svg import SERIES
from studies.templatetags.figures import DASH

TITLE = "Which assistant is preferred?"
CHI_SQUARE = "\N{GREEK SMALL LETTER CHI}\N{SUPERSCRIPT TWO}"


def section(rankings: Rankings, seed: int, colours: Mapping[str, str] | None = None) -> Section:
    names = rankings.assistants
    found = preference(rankings, seed)
    if len(names) > MOST_ASSISTANTS:
        return _lacking(f"Preferences are worked out for up to {MOST_ASSISTANTS} assistants.")
    if found is None:
        return _lacking("Preferences cannot be computed. They need a ranking that is not all ties.")
    colours = colours or {name: SERIES[n % len(SERIES)] for n, name in enumerate(names)}
    places = {standing.assistant: standing.place for standing in found.standings}
    worth = {standing.assistant: standing.worth for standing in found.standings}
    order = list(places)
    standings: list[list[Cell]] = [
        [Name(name, colours[name]), places[name].count, places[name], worth[name]] for name in order
    ]
    columns = [Column("Assistant"), Column("Rankings", whole)]
    cards = [
        Card(
            "standings",
            "Mean ranks and Plackett-Luce scores",
            "A worth is the chance of being put first among them all, by the Plackett-Luce model.",
            charts.intervals(
                [Mark(name, worth[name], colours[name]) for name in order],
                "Worth, with 95% confidence interval",
                DECIMAL,
                (0, 1),
                (1 / len(names), "all equal"),
            ),
            Table([*columns, Column("Mean rank", DECIMAL), Column("Worth", DECIMAL)], standings),
            note=f"The prior gives each assistant {worths.PRIOR_WINS:g} of a first place, so that "
            "one which always wins or always loses still has a worth.",
        ),
        _places(rankings, order, colours),
        _duels(found.pairs),
    ]
    return Section(
        TITLE, cards, _headlines(places, found.friedman), few(len(rankings.participants))
    )


def friedman_words(test: Friedman) -> str:
    return f"{CHI_SQUARE}({test.degrees}) = {test.chi_square:.2f}"


def _lacking(words: str) -> Section:
    return Section(TITLE, [Card("standings", "Mean ranks and Plackett-Luce scores", lacking=words)])


def _headlines(places: dict[str, Estimate], test: Friedman | None) -> list[Headline]:
    best = min(place.value or 0 for place in places.values())
    leaders = [name for name, place in places.items() if place.value == best]
    bounds = interval_words(places[leaders[0]].interval, DECIMAL)
    lacking = "It needs two participants who ranked every assistant, not all with ties."
    return [
        Headline(
            "leader",
            "Best mean rank",
            leaders[0] if len(leaders) == 1 else "A tie",
            f"Mean rank {DECIMAL(best)}." + f" {bounds}." * (len(leaders) == 1),
        ),
        Headline(
            "friedman",
            "Friedman's test, p-value",
            probability(test.p_value) if test else DASH,
            f"{friedman_words(test)}, with a row for each of {test.people:,} participants."
            if test
            else lacking,
        ),
        Headline(
            "kendalls-w",
            "Kendall's W",
            DECIMAL(test.kendalls_w) if test else DASH,
            "How far participants agree with each other, from 0 to 1." if test else lacking,
        ),
    ]


def _places(rankings: Rankings, order: list[str], colours: Mapping[str, str]) -> Card:
    """Assistants that tie all get the best of their places, as in a race."""
    behind, rows = rankings.preferred, len(rankings.rows)
    ahead = np.bincount(rankings.first, behind < 0, rows) + np.bincount(
        rankings.second, behind > 0, rows
    )
    longest, card = int(rankings.sizes.max()), Card("places", "How often in each place", half=True)
    if longest > len(SERIES):
        card.lacking = f"This plot is drawn for rankings of up to {len(SERIES)} assistants."
        return card
    own = {name: ahead[rankings.assistant == n] for n, name in enumerate(rankings.assistants)}
    times = {name: np.bincount(own[name].astype(int), minlength=longest).tolist() for name in order}
    card.chart = charts.places([(name, colours[name], times[name]) for name in order])
    return card


def _duels(duels: list[Duel]) -> Card:
    rows: list[list[Cell]] = []
    for duel in duels:
        sides = [(duel.for_first, duel.first), (duel.for_second, duel.second)]
        (most, ahead), (fewest, behind) = sorted(sides, key=lambda side: -side[0])
        pair = f"{ahead} over {behind}"
        rows.append([pair, most, fewest, duel.undecided, duel.p_value, duel.adjusted_p_value])
    counts = [Column(title, whole) for title in ("For", "Against", "Even")]
    tests = [Column("p", probability), Column("Holm's p", probability)]
    return Card(
        "each-pair",
        "Each pair",
        table=Table([Column("Pair"), *counts, *tests], rows),
        note="A participant is for the assistant that they put ahead in more rounds. The sign test "
        "is exact and two-sided, and Holm's method corrects it for the number of pairs.",
        half=True,
    )
