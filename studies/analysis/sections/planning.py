"""How many participants does a study need?"""

from math import ceil

import numpy as np

from studies.analysis.sections.agreement import FEW_PARTICIPANTS
from studies.analysis.statistics.planning import half_width, participants_for
from studies.design.counterbalancing import williams
from studies.figures import charts
from studies.figures.components import TENTHS, Card, Column, Headline, Section, Table, whole

_WIDTHS = (10, 7.5, 5, 4, 3, 2, 1)


def section(spread: float, wanted_points: float, assistants: int, rounds: int) -> Section:
    """`assistants` includes a control, which is played though not ranked."""
    orders = len(williams(assistants))

    def balanced(participants: int) -> int:
        return ceil(participants / orders) * orders

    needed = participants_for(spread, wanted_points / 100)
    enrolled = balanced(needed)
    headlines = [
        Headline(
            "needed",
            "Participants who finish",
            whole(needed),
            f"They give a 95% confidence interval of about "
            f"\N{PLUS-MINUS SIGN}{wanted_points:g} points.",
        ),
        Headline("balanced", "To fill every order", whole(enrolled), f"A multiple of {orders}."),
        Headline(
            "games",
            "Games in all",
            whole(enrolled * assistants * rounds),
            f"Each participant plays {assistants * rounds}.",
        ),
    ]
    sizes = np.unique(np.geomspace(max(needed / 5, 2), max(3 * needed, 12), 60).round().astype(int))
    curve = charts.curve(
        [(int(n), 100 * half_width(spread, int(n))) for n in sizes],
        (needed, 100 * half_width(spread, needed)),
        ("Participants who finish", "Half of the interval, in points"),
    )
    needs = [(width, participants_for(spread, width / 100)) for width in _WIDTHS]
    columns = [Column("Points either side", TENTHS), Column("Participants", whole)]
    table = Table([*columns, Column("Balanced", whole)], [[w, n, balanced(n)] for w, n in needs])
    lead = "Halving the interval takes four times as many participants."
    cautions = [f"Intervals from under {FEW_PARTICIPANTS} participants tend to be too narrow."]
    return Section(
        "How many participants?",
        [Card("plan", "Width against size", lead, curve, table)],
        headlines,
        cautions * (needed < FEW_PARTICIPANTS),
    )
