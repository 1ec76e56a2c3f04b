"""Fits a population to half of a study's participants, and tries it on the other half."""

import re
from collections import defaultdict
from random import Random

import msgspec
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from simulators.bench.conditions import RULE_USER
from simulators.core.entries import NAME_PATTERN, Population, Rates
from simulators.core.errors import BadInputError
from simulators.users.evidence import Evidence
from studies.analysis import comparing
from studies.analysis.models import Comparison
from studies.analysis.sample import Sample
from studies.analysis.statistics.fitting import Observed, fit
from studies.models import Participant
from studies.runs.models import EpisodeJob, SavedPopulation

FEWEST_PARTICIPANTS = 4  # two for the fit, and two to try it on


def fit_population(sample: Sample, owner: User, name: str, *, agreed: bool = True) -> Comparison:
    if not re.match(NAME_PATTERN, name):
        raise BadInputError(
            "A name is up to 60 lower-case letters, digits, hyphens or underscores."
        )
    study = sample.study
    before = study.comparisons.filter(user=RULE_USER, before=None).first()
    if before is None:
        raise BadInputError("Play the design with the rule user first, to have a figure to beat.")
    mirrored = set(
        EpisodeJob.objects.filter(run__in=before.runs.all()).values_list("case", flat=True)
    )
    evidence: dict[Participant, list[Evidence]] = defaultdict(list)
    for case, seen in comparing.observations(sample).items():
        if case in mirrored:
            evidence[seen.played.assignment.participant].append(seen.conduct.evidence)
    if len(evidence) < FEWEST_PARTICIPANTS:
        raise BadInputError(
            f"A fit needs {FEWEST_PARTICIPANTS} participants whose games the rule user has played, "
            f"and there are {len(evidence)}."
        )
    # The study's seed decides the halves, so that fitting again cannot look for a lucky split.
    people = Random(study.seed).sample(list(evidence), len(evidence))
    if study.is_between:
        people.sort(key=lambda one: one.order or 0)  # so that each half has every condition
    fitted, held_out = people[::2], people[1::2]
    rates = fit([Observed(comparing.persona_of(p), evidence[p]) for p in fitted], study.seed)
    who = "simulated participants, not people," if study.is_simulated else "participants"
    population = Population(
        name=name,
        source=f"Fitted to {len(fitted)} {who} of the study {study.slug}",
        rates=Rates(**{rate: e.value and round(e.value, 5) for rate, e in rates.items()}),
    )
    definition = msgspec.to_builtins(population)
    only = {participant.pk for participant in held_out}
    plans = comparing.plans(sample, owner, population=population, only=only, agreed=agreed)
    with transaction.atomic():
        try:
            SavedPopulation.objects.create(
                name=name, owner=owner, study=study, definition=definition
            )
        except IntegrityError as error:
            raise BadInputError(f"There is a population called {name} already.") from error
        after = comparing.compare(study, owner, plans)
        after.before, after.fitted_on = before, len(fitted)
        after.stored_population, after.stored_rates = definition, msgspec.to_builtins(rates)
        after.save()
    return after
