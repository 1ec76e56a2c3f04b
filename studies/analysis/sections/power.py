"""How many participants does it take to find an effect?"""

from random import Random

from studies.analysis import subprocesses
from studies.analysis.statistics import power
from studies.analysis.statistics.power import STUDIES, Assumptions, Layout
from studies.design.counterbalancing import Cell, Counterbalancing
from studies.figures import charts
from studies.figures.components import PERCENT, Card, Column, Headline, Section, Table, whole
from studies.templatetags.figures import DASH

TITLE = "How many participants find this effect?"
USUAL_SIZES = (0.2, 0.5, 0.8)  # of Cohen's d
USUAL_CORRELATION = 0.5


def layout_of(design: Counterbalancing) -> Layout:
    cells: list[Cell] = []
    for order in range(len(design.orders)):
        cells.append(design.next_cell(cells, Random(0), order))
    orders = (tuple((game.assistant, game.task) for game in design.games(cell)) for cell in cells)
    return Layout(tuple(orders), design.tasks, design.is_between)


def section(
    design: Counterbalancing, assumed: Assumptions, wanted: float, places: int | None = None
) -> Section:
    layout = layout_of(design)
    planned = places if _can_be_simulated(layout, places) else None
    needed, powers = subprocesses.call_cached(power.curve, layout, assumed, wanted, planned)
    shown = needed or max(powers)
    headlines = [
        Headline(
            "needed",
            "Valid completions",
            whole(needed) if needed else f"Over {whole(shown)}",
            f"With {shown:,}, {PERCENT(powers[shown])} of the simulated studies found it. It is a "
            f"multiple of {len(layout.orders)}, to fill every "
            f"{'condition' if design.is_between else 'order'}.",
        ),
        Headline(
            "games",
            "Games in all",
            whole(needed * design.games_each) if needed else DASH,
            f"Each participant plays {design.games_each}.",
        ),
    ]
    if planned:
        about = f"With the {planned:,} places that the study has."
        headlines.append(Headline("planned", "Power as planned", PERCENT(powers[planned]), about))
    chart = charts.curve(
        [(size, 100 * share) for size, share in powers.items()],
        (shown, 100 * powers[shown]),
        ("Valid completions", "Power, %"),
    )
    table = Table([Column("Participants", whole), Column("Power", PERCENT)], list(powers.items()))
    note = f"{how_simulated(layout)} Each figure has a standard error of about a point."
    note += " The effect is the same for everybody. If it is not, more rounds help less than here."
    return Section(TITLE, [Card("power", "Power against size", "", chart, table, note)], headlines)


def in_words(design: Counterbalancing, places: int | None) -> str:
    """The power that a study has for the usual sizes of effect. Empty if it has no set size."""
    layout = layout_of(design)
    if not _can_be_simulated(layout, places):
        return ""
    assumptions = [Assumptions(USUAL_CORRELATION, size) for size in USUAL_SIZES]
    shares = subprocesses.call_cached(power.powers, layout, assumptions, places)
    each = (f"{share:.0%} for d = {size}" for size, share in zip(USUAL_SIZES, shares, strict=True))
    return (
        f"For a score that is taken after each game, with a correlation of {USUAL_CORRELATION} "
        f"between one person's games, the power is {', '.join(each)}. {how_simulated(layout)}"
    )


def how_simulated(layout: Layout) -> str:
    return (
        f"Power is the share of {STUDIES:,} simulated studies, with effects of practice and of the "
        "task, in which the analysis's own test tells two conditions apart at a two-sided level of "
        f"{power.level(layout):.3g}"
        + (
            ", the strictest that Holm's method sets for these pairs."
            if layout.conditions > 2
            else "."
        )
    )


def _can_be_simulated(layout: Layout, places: int | None) -> bool:
    return places is not None and layout.sizes[0] <= places <= layout.sizes[-1]
