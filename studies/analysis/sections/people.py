"""Who took part?"""

from collections import Counter
from dataclasses import replace
from statistics import fmean, stdev

from simulators.core.prose import listed
from studies.analysis.sample import Sample
from studies.analysis.sections import attrition
from studies.export.tables.demographics import AGE, Demographics, present
from studies.figures.components import (
    PERCENT,
    TENTHS,
    Card,
    Cell,
    Column,
    Section,
    Table,
    counted,
    whole,
)
from studies.models import ExitReason, Kind

TITLE = "Who took part?"
_IN_METHODS = ("Sex", "Gender", "Country of residence")
_MOST_NAMED = 4


def section(sample: Sample) -> Section:
    losses = [] if sample.study.other_activity else [replace(attrition.card(sample), half=True)]
    cards = [exclusions(sample), *losses, _demographics(sample)]
    return Section(TITLE, cards, cautions=attrition.cautions(sample)).stamped(sample.stamp)


def exclusions(sample: Sample) -> Card:
    reasons: Counter[str] = Counter()
    for participant in sample.study.participants.all():
        if participant.kind in (Kind.PILOT, Kind.BOT):
            reasons[f"Left out: {participant.kind}s"] += 1
        elif participant.excluded_at:
            reasons[f"Excluded: {participant.excluded_because}"] += 1
        elif participant.status != ExitReason.FINISHED:
            reasons[f"Left out: {participant.status_words}"] += 1
        else:
            reasons["Counted"] += 1
    rows = [("Counted", reasons.pop("Counted", 0)), *sorted(reasons.items())]
    return Card(
        "participants",
        "Exclusions",
        table=Table([Column("Participants"), Column("Count", whole)], rows),
        note="A participant counts once they have finished, unless a researcher or the study's "
        "rules excluded them.",
        half=True,
    )


def demographics_in_words(sample: Sample) -> str:
    """For the methods. Empty if no file has been added."""
    people: list[Demographics] = list(sample.people.values_list("demographics", flat=True))
    facts = []
    if ages := _ages(people):
        facts.append(f"Age: {_age_words(ages)}, of {counted(len(ages), 'participant')}.")
    for heading in (one for one in present(people) if one in _IN_METHODS):
        counts = _counts(people, heading)
        named = [f"{count:,} {value}" for value, count in counts[:_MOST_NAMED]]
        others = sum(count for _, count in counts[_MOST_NAMED:])
        unknown = sum(heading not in one for one in people)
        named += [f"{others:,} other"] * bool(others) + [f"{unknown:,} unknown"] * bool(unknown)
        facts.append(f"{heading}: {listed(named)}.")
    return " ".join(["Their demographics are the platform's.", *facts]) * bool(facts)


def _demographics(sample: Sample) -> Card:
    everybody = list(sample.people.values_list("order", "demographics"))
    groups = {"All": [one for _, one in everybody]}
    for number, assistant in enumerate(sample.assistants * sample.study.is_between):
        groups[f"With {assistant}"] = [one for order, one in everybody if order == number]
    people = groups["All"]
    rows: list[list[Cell]] = []
    for heading in (one for one in present(people) if one != AGE):
        values: list[str | int | None] = [value for value, _ in _counts(people, heading)]
        values += [None] * any(heading not in one for one in people)
        for value in values:
            counts = [sum(one.get(heading) == value for one in own) for own in groups.values()]
            rows.append([heading, str(value or "Unknown"), counts[0] / len(people), *counts])
    ages = {name: _ages(own) for name, own in groups.items()}
    if ages["All"]:
        known = [len(own) for own in ages.values()]
        rows.insert(0, [AGE, "Known", known[0] / len(people), *known])
    columns = [Column("Question"), Column("Answer"), Column("Share", PERCENT)]
    return Card(
        "demographics",
        "Demographics of those who are counted",
        " ".join(f"{name}: age {_age_words(own)}." for name, own in ages.items() if own),
        table=Table([*columns, *(Column(name, whole) for name in groups)], rows),
        note="Unknown: they are not in the file, withheld it, or it had expired.",
        lacking="No demographics have been added for those who are counted.",
    )


def _counts(people: list[Demographics], heading: str) -> list[tuple[str | int, int]]:
    return Counter(one[heading] for one in people if heading in one).most_common()


def _ages(people: list[Demographics]) -> list[int]:
    return [int(one[AGE]) for one in people if AGE in one]


def _age_words(ages: list[int]) -> str:
    spread = f", SD = {TENTHS(stdev(ages))}, range {min(ages)} to {max(ages)}" if ages[1:] else ""
    return f"M = {TENTHS(fmean(ages))}{spread}"
