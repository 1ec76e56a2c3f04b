"""Personas, and the habits that each axis gives the rule user."""

from itertools import product
from typing import NamedTuple, get_args

from simulators.core.errors import BadInputError
from simulators.core.scenario import Interruption, Level, Pace, Persona

SUITE_PERSONAS = (
    Persona("novice", "low", "high", "careful", "step_by_step"),
    Persona("typical", "medium", "medium", "balanced", "moderate"),
    Persona("expert", "high", "low", "fast", "only_if_needed"),
)
_AXES = (get_args(Level), get_args(Level), get_args(Pace), get_args(Interruption))
PERSONAS = {persona.name: persona for persona in SUITE_PERSONAS} | {
    "-".join(levels): Persona("-".join(levels), *levels) for levels in product(*_AXES)
}


def find_persona(name: str) -> Persona:
    if name not in PERSONAS:
        raise BadInputError(
            f"There is no persona {name!r}. Choose novice, typical or expert, or give "
            "SKILL-TRUST-PACE-INTERRUPTION, as in low-medium-fast-moderate."
        )
    return PERSONAS[name]


# The figures below are our choices, not measurements of people. A float is a chance.
class Skill(NamedTuple):
    hesitates: float  # before an action
    asks_for_step: float  # when hesitating
    works_in_parallel: bool


class Trust(NamedTuple):
    halt_ticks: int  # on a warning
    checks_warnings: bool
    obeys_against_plan: float
    disputes: float  # aloud, when advice is not what they had in mind
    false_alarms_borne: int


class Talk(NamedTuple):
    max_lines: int  # unasked, within `patience.TALK_WINDOW_TICKS`
    chatter_borne: int  # of those, lines that are of no use to them
    asks_for_quiet: float  # when there is more
    thanks: float  # for a warning that was right


SKILL = {
    "low": Skill(0.25, 0.2, False),
    "medium": Skill(0.08, 0.1, True),
    "high": Skill(0, 0, True),
}
TRUST = {
    "low": Trust(3, True, 0.0, 0.25, 2),
    "medium": Trust(2, True, 0.4, 0.1, 4),
    "high": Trust(1, False, 1.0, 0.0, 6),
}
PAUSE_TICKS = {"careful": (1, 3), "balanced": (0, 1), "fast": (0, 0)}
TALK = {
    "step_by_step": Talk(20, 4, 0.0, 0.2),
    "moderate": Talk(4, 2, 0.1, 0.1),
    "only_if_needed": Talk(1, 1, 0.5, 0.0),
}
