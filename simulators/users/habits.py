"""The rule user's habits: its persona's, with a population's rates in their place."""

from dataclasses import dataclass
from random import Random

from simulators.core.entries import Population, Rates, Reaction
from simulators.core.scenario import Persona
from simulators.users.personas import PAUSE_TICKS, SKILL, TALK, TRUST, Skill, Talk, Trust

HESITATION_TICKS = 4
# A population's rates are those of the middle persona. One axis halves or doubles the odds of each.
ODDS: dict[str, tuple[str, dict[str, float]]] = {
    "speaking": ("skill", {"low": 2, "medium": 1, "high": 0.5}),
    "answering": ("interruption", {"step_by_step": 2, "moderate": 1, "only_if_needed": 0.5}),
    "taking_advice": ("trust", {"low": 0.5, "medium": 1, "high": 2}),
    "pausing": ("pace", {"careful": 2, "balanced": 1, "fast": 0.5}),
    "working_in_parallel": ("skill", {"low": 0.5, "medium": 1, "high": 2}),
}
# What is said when a population sets how often.
ASKING_SHARE = {"low": 0.8, "medium": 0.5, "high": 0.2}
REMARKS = ("Right, on to the next thing.", "This is going all right.", "Let me see.")
REPLIES: dict[Reaction, tuple[str, ...]] = {
    "corrected": ("Oh, thanks.", "Good catch."),
    "followed": ("Okay, I'll do that.", "On it."),
    "noted": ("Okay.", "Got it, thanks."),
    "ignored": ("Not now.", "I don't think so."),
    "doubted": ("That's not right.", "Are you sure?"),
    "tuned_out": ("Yes, yes.", "I know."),
    "unread": ("Hmm.", "If you say so."),
}


@dataclass(frozen=True, slots=True)
class Habits:
    skill: Skill
    trust: Trust
    talk: Talk
    pause_ticks: tuple[int, int]
    hesitation_ticks: int
    rates: Rates  # of this persona


def odds_factor(rate: str, persona: Persona) -> float:
    axis, factors = ODDS[rate]
    return factors[getattr(persona, axis)]


def with_odds(chance: float, factor: float) -> float:
    return chance * factor / (1 - chance + chance * factor)


def habits_of(persona: Persona, population: Population | None, random: Random) -> Habits:
    """With no population, nothing is drawn from `random`."""
    rates = _rates_of(persona, population.rates if population else Rates())
    skill, trust, talk = SKILL[persona.skill], TRUST[persona.trust], TALK[persona.interruption]
    if rates.speaking is not None:
        skill = skill._replace(asks_for_step=0)
    if rates.answering is not None:
        trust, talk = trust._replace(disputes=0), talk._replace(asks_for_quiet=0, thanks=0)
    if rates.taking_advice is not None:
        trust = trust._replace(obeys_against_plan=rates.taking_advice)
    if rates.working_in_parallel is not None:
        skill = skill._replace(works_in_parallel=random.random() < rates.working_in_parallel)
    if rates.pausing is not None:
        return Habits(skill, trust, talk, (0, 0), 0, rates)
    return Habits(skill, trust, talk, PAUSE_TICKS[persona.pace], HESITATION_TICKS, rates)


def _rates_of(persona: Persona, middle: Rates) -> Rates:
    given = {name: chance for name in ODDS if (chance := getattr(middle, name)) is not None}
    return Rates(**{name: with_odds(given[name], odds_factor(name, persona)) for name in given})
