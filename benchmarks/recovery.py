"""Simulated participants with secret rates. Run it to measure how well a fit recovers them."""

import sys
from random import Random
from typing import get_args

import msgspec
import numpy as np

from simulators.bench.behaviour_stats import observe
from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.core import log
from simulators.core.entries import Population, Rates
from simulators.core.scenario import Interruption, Pace, Scenario
from simulators.core.settings import AssistantSettings
from simulators.scoring.behaviour import MEASURES
from simulators.users.personas import find_persona
from simulators.worlds import WORLDS, find_world, reference_ticks
from studies.analysis.statistics import similarity
from studies.analysis.statistics.fitting import Observed, fit

SECRET = Rates(0.03, 0.4, 0.7, 0.6, 0.3)


def persona_of(person):
    random = Random(person)
    pace, interruption = (random.choice(get_args(axis)) for axis in (Pace, Interruption))
    return find_persona(f"medium-medium-{pace}-{interruption}")


def conducts(person, tasks, assistants, rates, seed):
    """One participant's games. With no rates, they have the habits of their persona."""
    task, found = Random(person).choice(tasks), []
    population = rates and Population(name="any", rates=rates)
    for name in assistants:
        case, ticks = f"{person}/{name}", reference_ticks(task)
        scenario = Scenario(case, case, "", "", persona_of(person), (), ticks, 5 * ticks)
        conditions = Conditions(AssistantSettings(name=name), population=population)
        found.append(observe(log.encode(play(task, scenario, conditions, seed).episode.entries)))
    return found


def fitted(people, *design):
    observed = [
        Observed(persona_of(person), [one.evidence for one in conducts(person, *design, "people")])
        for person in people
    ]
    return fit(observed, seed=0)


def gain(people, tasks, assistants, secret, estimates):
    def totals(rates, seed):
        games = [conducts(person, tasks, assistants, rates, seed) for person in people]
        counts = [[[one.measures[name] for name in MEASURES] for one in own] for own in games]
        return np.sum(counts, axis=1, dtype=float)

    rates = Rates(**{name: estimate.value for name, estimate in estimates.items()})
    sides = totals(secret, "people"), totals(None, "twins"), totals(rates, "twins")
    return similarity.gain(*sides, seed=0)


if __name__ == "__main__":
    for world in sys.argv[1:] or WORLDS:
        design = find_world(world).suite_tasks("bench", 0), ("oracle", "sloppy", "silent")
        estimates = fitted(range(45), *design, SECRET)
        print(world)
        for rate, truth in msgspec.structs.asdict(SECRET).items():
            print(f"  {rate}: {truth}, {estimates[rate]}")
        print(f"  {gain(range(45, 69), *design, SECRET, estimates)}", flush=True)
