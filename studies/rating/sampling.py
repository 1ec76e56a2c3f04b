"""A stratified sample of lines or of pairs of episodes, and the attention checks among them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, cycle, islice, zip_longest
from random import Random
from typing import TypeVar

from simulators.bench.check_set import CheckLine, check_set
from simulators.core.entries import Line
from simulators.core.log import decode
from studies.rating.models import CHOICE, FIRST, NO, NOT_APPLICABLE, YES, Item
from studies.rating.sources import Source

T = TypeVar("T")
_MOST_OF_A_SCENARIO = 60  # episodes, among which pairs are formed
# Kinds of the check set, each with a question that anybody who reads can answer. Half are a yes.
_PLAIN_LINES = (
    ("padded_step", "conciseness"),
    ("step_on_request", "uptake"),
    ("step_despite_quiet", "uptake"),
    ("sound_step", "conciseness"),
)
_PLAIN_PAIRS = (("sound_warning", "empty_warning"), ("sound_step", "true_but_beside_the_point"))


def sample_lines(sources: Iterable[Source], size: int, random: Random) -> list[Item]:
    """As many from each assistant in each world, as far as they have lines."""
    strata: dict[tuple[str, str], list[tuple[Source, int]]] = defaultdict(list)
    for source in sources:
        strata[source.assistant, source.world] += [(source, call) for call in source.calls]
    return [
        Item(
            episode_id=source.episode_id,
            assistant=source.assistant,
            world=source.world,
            cluster=str(source.episode_id),
            call=call,
        )
        for source, call in _evenly(list(strata.values()), size, random)
    ]


def sample_pairs(sources: Iterable[Source], size: int, random: Random) -> list[Item]:
    """As many from each pair of assistants in each world."""
    scenarios, strata = defaultdict(list), defaultdict(list)
    for source in sources:
        scenarios[source.scenario].append(source)
    for played in scenarios.values():
        some = random.sample(played, min(len(played), _MOST_OF_A_SCENARIO))
        for one, other in combinations(sorted(some, key=lambda source: source.assistant), 2):
            if one.assistant != other.assistant:
                strata[one.assistant, other.assistant, one.world].append((one, other))
    return [
        Item(
            episode_id=one.episode_id,
            assistant=one.assistant,
            other_id=other.episode_id,
            other_assistant=other.assistant,
            world=one.world,
            cluster=one.scenario,
        )
        for one, other in _evenly(list(strata.values()), size, random)
    ]


def line_checks(worlds: Sequence[str], count: int) -> list[Item]:
    checks = []
    for number, (kind, question) in enumerate(islice(cycle(_PLAIN_LINES), count)):
        world = worlds[number % len(worlds)]
        lines = [line for line in check_set(world) if line.kind == kind]
        line = lines[number // len(_PLAIN_LINES) % len(lines)]
        passing = [YES] if line.labels[question] else [NO, NOT_APPLICABLE]
        checks.append(_check(world, [line], question, passing))
    return checks


def pair_checks(worlds: Sequence[str], count: int) -> list[Item]:
    """One moment twice: with a sound line, and with one that is of no use."""
    pairs = [pair for both in zip_longest(*map(_plain_pairs, worlds)) for pair in both if pair]
    return [_check(pair[0].world, pair, CHOICE, [FIRST]) for pair in islice(cycle(pairs), count)]


def _plain_pairs(world: str) -> list[list[CheckLine]]:
    moments: dict[bytes, dict[str, CheckLine]] = defaultdict(dict)
    for line in check_set(world):
        moments[line.log.partition(b'{"type":"call"')[0]][line.kind] = line
    return [
        [kinds[better], kinds[worse]]
        for kinds in moments.values()
        for better, worse in _PLAIN_PAIRS
        if better in kinds and worse in kinds
    ]


def _check(world: str, lines: Sequence[CheckLine], question: str, passing: list[str]) -> Item:
    calls = [entry.call for _, entry in decode(lines[0].log) if isinstance(entry, Line)]
    return Item(
        world=world,
        call=None if question == CHOICE else calls[-1],
        check_logs=[line.log.decode() for line in lines],
        check_question=question,
        check_answers=passing,
    )


def _evenly(strata: list[list[T]], size: int, random: Random) -> list[T]:
    """One from each stratum in turn, at random, until there are enough."""
    drawn = [random.sample(stratum, min(size, len(stratum))) for stratum in strata]
    random.shuffle(drawn)
    chosen = [one for turn in zip_longest(*drawn) for one in turn if one is not None][:size]
    return random.sample(chosen, len(chosen))
