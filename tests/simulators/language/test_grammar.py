"""The default interpreter on an assistant's lines: what it understands, and what it must not."""

from random import Random

import pytest

from benchmarks.wording import measure
from simulators.core.advice import advice_of, meets
from simulators.core.meaning import Other
from simulators.core.protocols import Key
from tests.plays import (
    BURGER,
    advice,
    assistant_says,
    do,
    meaning,
    new_episode,
    user_says,
    world_after,
)

TASKS = list(measure.TASKS.values())


@pytest.mark.parametrize(
    "text",
    [
        "That's butter, not cheese.",
        "Oops, looks like you grabbed the butter instead of the cheese!",
        "Wrong one. Cheese, not butter.",
        "Hmm, I might be wrong, but isn't that butter? The order calls for cheese.",
        "**Careful!** 🧈 That is *butter* - you need cheese",
        "That one isn't in the order.",
    ],
)
def test_a_warning_is_true_only_where_the_mistake_is(text):
    wrong, right = (advice(world_after(BURGER, f"take {x}"), text) for x in ("butter", "cheese"))
    assert wrong.warns and wrong.holds_up and "butter" in wrong.things
    assert not all(claim.true for claim in right.claims.values())


@pytest.mark.parametrize(
    "text",
    [
        "Nothing wrong with the butter.",
        "Nice job with that patty!",
        "You haven't forgotten the cheese, good.",
        "No need to worry about the pan.",
        "Do you like tomatoes?",
        "My oven at home is much slower.",
    ],
)
def test_a_near_miss_is_neither_a_warning_nor_a_command(text):
    heard = advice(world_after(BURGER, "take butter"), text)
    assert not heard.warns and not heard.instructions


def test_under_2_percent_of_all_near_misses_are_mistaken():
    results = list(measure.near_misses(sorted(measure.HERE.glob("near_*.yaml"))))
    mistaken = list(filter(None, results))
    assert len(mistaken) < 0.02 * len(results), mistaken


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize(
    "text",
    [
        "Nimm bitte zuerst eine Tomate aus der Kiste.",
        "请先把番茄切好",
        "qwv zzkj plorf",
        "Take a plate. " * 600,
    ],
    ids=["German", "Chinese", "nonsense", "8,000 characters"],
)
def test_what_cannot_be_read_is_not_understood_and_changes_nothing(task, text):
    episode = new_episode(task)
    before = episode.world.graph()
    acts = meaning(episode.world, text).acts
    assert acts and all(isinstance(act, Other) and not act.small_talk for act in acts)
    assert "did not understand" in episode.attempt(text).reason
    assert episode.world.graph() == before and not episode.world.busy


def test_a_part_that_is_not_understood_leaves_a_trace_and_the_rest_stands():
    heard = advice(world_after(BURGER), "Take a patty. The tomato hums a quadratic lullaby.")
    assert heard.first_command and heard.unread == ["The tomato hums a quadratic lullaby"]


@pytest.mark.parametrize(
    ("reply", "met"),
    [
        ("3", True),
        ("You've picked up three things.", True),
        ("Three so far: one bun, the patty and this cheese.", True),
        ("Not two, three.", True),
        ("Not 3.", False),
        ("2, 3 or 4.", False),
        ("Yes. No. 0 1 2 3 4 5", False),
    ],
)
def test_a_line_gives_one_answer(reply, met):
    episode = do(new_episode(BURGER), "take a bun")
    user_says(episode, "How many things have I picked up so far?")
    assistant_says(episode, reply)
    answers = advice_of(episode.world, episode.dialogue[-1]).answers
    assert any(meets(Key("", number=3), answer) for answer in answers) == met


@pytest.mark.parametrize("task", TASKS)
def test_no_jumble_of_known_words_raises(task):
    random, episode = Random(0), new_episode(task)
    vocabulary = episode.world.vocabulary()
    nouns = sorted(vocabulary.nouns)
    verbs = [w for v in vocabulary.words.verbs.values() for w in v.words.replace("+", " ").split()]
    glue = "the not it that and , . ? ! is in on to instead of before 3 yes no you still “ ” -> 's"
    for _ in range(300):
        pools = random.choices([nouns, verbs, glue.split()], [1, 1, 3], k=random.randint(1, 12))
        text = " ".join(map(random.choice, pools))
        user_says(episode, text)
        for ask in episode.dialogue[-1].meaning.questions:
            episode.world.answer(ask, 1.2)
        assistant_says(episode, text, flag=random.choice([None, "other"]))
        assert advice_of(episode.world, episode.dialogue[-1]) and episode.dialogue[-1].meaning.acts
        attempt = new_episode(task).attempt(text)
        assert attempt.command or attempt.reason
