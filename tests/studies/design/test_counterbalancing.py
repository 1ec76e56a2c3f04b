"""Every design is balanced once its places are filled, whoever drops out on the way."""

from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest

from studies.design.counterbalancing import Counterbalancing

DESIGNS = [
    Counterbalancing(assistants, games + spare, rounds, is_between, is_matched)
    for assistants, rounds, spare, is_between, is_matched in product(
        range(2, 7), (1, 2, 3), (0, 1), (False, True), (False, True)
    )
    if (games := rounds * (1 if is_between or not is_matched else assistants)) <= 9
]


def fill(design, places, random):
    """People come while there is room. Anybody may drop out, and some come back."""
    held, lost = [], []
    while len(held) < places:
        if lost and random.random() < 0.2 and design.has_room_for(lost[-1], held, places):
            held.append(lost.pop())
        else:
            held.append(design.next_cell(held, random))
        if random.random() < 0.3:
            lost.append(held.pop(random.randrange(len(held))))
    return [design.games(cell) for cell in held]


def is_even(pairs, kinds):
    counts = Counter(pairs)
    return len(counts) == kinds and len(set(counts.values())) == 1


@pytest.mark.parametrize("design", DESIGNS, ids=str)
def test_a_full_study_is_balanced(design):
    random, k = Random(str(design)), design.assistants
    people = fill(design, design.block * random.choice((1, 2)), random)
    games = [game for own in people for game in own]
    assert is_even([(g.assistant, g.round, g.position) for g in games], k * design.games_each)
    if design.is_between:
        assert all(len({game.assistant for game in own}) == 1 for own in people)
    else:
        after = [pair for own in people for pair in pairwise(own) if pair[0].round == pair[1].round]
        assert is_even([(a.assistant, b.assistant) for a, b in after], k * (k - 1))
    met = Counter((game.assistant, game.task) for game in games)
    assert all(met[0, task] == met[one, task] for one in range(k) for task in range(design.tasks))
    if design.is_matched:
        assert all(len({game.task for game in own}) == len(own) for own in people)
        assert is_even(met.elements(), k * design.tasks)
        slots = [(game.round, game.position, game.task) for game in games]
        assert is_even(slots, design.games_each * design.tasks)


@pytest.mark.parametrize(
    ("assistants", "rounds", "tasks", "block"),
    # There is a Graeco-Latin square of order 3, and none of order 2.
    [(2, 1, 2, 4), (3, 1, 3, 6), (2, 2, 4, 4), (3, 3, 9, 18), (2, 1, 3, 6)],
)
def test_a_block_is_no_larger_than_it_must_be(assistants, rounds, tasks, block):
    assert Counterbalancing(assistants, tasks, rounds, is_matched=True).block == block


def test_conditions_come_at_random_in_blocks():
    design, firsts = Counterbalancing(3, 2, is_between=True, is_matched=True), Counter()
    for seed in range(300):
        random, held = Random(seed), []
        for _ in range(6):
            held.append(design.next_cell(held, random))
        assert {cell.order for cell in held[:3]} == {cell.order for cell in held[3:]} == {0, 1, 2}
        firsts[tuple(cell.order for cell in held[:3])] += 1
    assert len(firsts) == 6 and min(firsts.values()) > 25
