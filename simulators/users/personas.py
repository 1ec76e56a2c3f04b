"""Personas, and the habits that each axis gives the rule user."""

from dataclasses import dataclass
from itertools import product
from typing import Self, get_args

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


@dataclass(frozen=True, slots=True)
class Habits:
    """Shares are chances from 0 to 1. They are our choices, not measurements of people."""

    # Skill
    hesitates: float  # before an action
    asks_for_step: float  # when hesitating
    works_in_parallel: bool
    # Trust
    check_ticks: int  # how long a warning halts them
    checks_warnings: bool
    obeys_against_plan: float
    disputes: float  # aloud, when advice is not what they had in mind
    false_alarms_borne: int
    # Pace
    pause_ticks: tuple[int, int]
    # Interruption
    lines_borne: int  # of unasked guidance, within `rule_user.TALK_WINDOW_TICKS`
    asks_for_quiet: float  # when there is more
    thanks: float  # for a warning that was right

    @classmethod
    def of(cls, persona: Persona) -> Self:
        return cls(
            *_SKILL[persona.skill],
            *_TRUST[persona.trust],
            _PACE[persona.pace],
            *_INTERRUPTION[persona.interruption],
        )


_SKILL = {"low": (0.25, 0.2, False), "medium": (0.08, 0.1, True), "high": (0.0, 0.0, True)}
_TRUST = {
    "low": (3, True, 0.0, 0.25, 2),
    "medium": (2, True, 0.4, 0.1, 4),
    "high": (1, False, 1.0, 0.0, 6),
}
_PACE = {"careful": (1, 3), "balanced": (0, 1), "fast": (0, 0)}
_INTERRUPTION = {
    "step_by_step": (20, 0.0, 0.2),
    "moderate": (4, 0.1, 0.1),
    "only_if_needed": (1, 0.5, 0.0),
}
