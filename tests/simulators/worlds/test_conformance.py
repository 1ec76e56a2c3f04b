"""What every world with all the protocols must do. A new one passes this file unchanged."""

import json
from random import Random

import pytest

from simulators.core import log
from simulators.core.advice import weigh
from simulators.core.entries import Header
from simulators.core.errors import RefusedError
from simulators.core.protocols import BenchWorld
from simulators.core.world import Command
from simulators.worlds import UNLISTED, WORLDS, begin, replay
from tests import site
from tests.plays import wander

KINDS = {name: kind for name, kind in (WORLDS | UNLISTED).items() if issubclass(kind, BenchWorld)}
pytestmark = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


def wandered(kind, seed, **options):
    task = Random(seed).choice(list(kind.tasks().values()))
    return wander(begin(Header(user="terminal", task=task)), seed, **options)


def heard(episode, text):
    return weigh(episode.world, episode.interpret(text, "assistant"))


def test_every_task_is_won_in_the_planners_own_words_with_no_mistake_recognised(kind):
    for task in kind.tasks().values():
        episode = begin(Header(user="terminal", task=task, limit_ticks=500))
        world = episode.world
        while not episode.end:
            assert not world.goal.met_in(world.graph())
            if not world.busy:
                attempt = episode.attempt(world.words(world.next_command()))
                assert attempt.reason is None, (task.id, attempt)
            episode.step()
        assert episode.end.won, task.id
        assert world.goal.met_in(world.graph())
        assert episode.mistakes == [], task.id


def test_after_any_commands_the_plan_reaches_the_goal_or_no_search_finds_a_way(kind):
    """The goal is checked on the scene graph, and a loss by trying what the rules offer."""
    wins = 0
    for seed in range(400):
        random, world = Random(seed), wandered(kind, seed).world
        if (plan := world.plan()) is not None:
            for command in plan:
                world.perform(command)
            assert world.goal.met_in(world.graph()), seed
            wins += 1
            continue
        for twin in (world.copy() for _ in range(5)):
            for _ in range(10):
                if twin.ending:
                    break
                twin.perform(random.choice(twin.options()))
                assert twin.plan() is None, seed
    assert wins > 200


def test_after_any_commands_the_log_replays_to_the_same_state(kind):
    for seed in range(150):
        episode = wandered(kind, seed)
        rebuilt = replay(log.encode(episode.entries))
        assert rebuilt.world.graph() == episode.world.graph(), seed
        assert rebuilt.world.view() == episode.world.view()
        assert rebuilt.entries == episode.entries
        assert rebuilt.mistakes == episode.mistakes
        assert rebuilt.world.plan() == episode.world.plan()


def test_from_any_state_the_planners_words_are_understood_and_help(kind):
    for seed in range(200):
        episode = wandered(kind, seed)
        world = episode.world
        for _ in range(8):
            if command := world.next_command():
                words = world.words(command)
                assert world.helps(episode.read(words)), (seed, words)
                advised = heard(episode, words).first_command
                assert advised and world.helps(advised), (seed, words)
                world.perform(command)


def test_every_warning_that_a_world_gives_is_read_as_a_true_warning(kind):
    seen = set()
    for seed in range(200):
        episode = wandered(kind, seed)
        world = episode.world
        for sign in world.active_mistakes():
            assert sign.kind in kind.mistake_kinds
            if not sign.kind.staged_only:
                advice = heard(episode, sign.warning)
                assert advice.warns and not advice.unread, (seed, sign.warning)
                assert advice.claims or advice.instructions, (seed, sign.warning)
                assert all(claim.true for claim in advice.claims.values()), (seed, sign.warning)
                seen.add(sign.kind)
        for notice in world.notices().values():
            claims = heard(episode, notice).claims.values()
            assert claims and all(claim.true for claim in claims), (seed, notice)
        for warning in world.stock_warnings():
            claims = heard(episode, warning).claims.values()
            assert any(claim.warns for claim in claims), (seed, warning)
    assert len(seen) > 1


def test_a_copy_is_independent(kind):
    world = wandered(kind, 1, commands=5).world
    before = world.graph()
    twin = world.copy()
    for command in twin.plan():
        twin.perform(command)
    assert twin.graph() != before
    assert world.graph() == before


@pytest.mark.parametrize("text", ["", "   ", "sing a song", "<script>", "\0", "٣" * 300, "go to"])
def test_nonsense_is_refused_in_words_and_changes_nothing(kind, text):
    episode = begin(Header(user="terminal", task=kind.tutorial()))
    world = episode.world
    with pytest.raises(RefusedError, match=r"\w+ \w+"):
        episode.read(text)
    with pytest.raises(RefusedError):
        world.start(Command(text, text, text))
    assert not world.busy


def test_scrambled_sentences_never_break_the_interpreter(kind):
    for seed in range(60):
        random, episode = Random(seed), wandered(kind, seed)
        world = episode.world
        sentences = [*map(world.words, world.options()), *world.stock_warnings(), world.briefing()]
        words = " ".join([*sentences, "how long did I where what many when is use it 2"]).split()
        for _ in range(150):
            start = random.choice(sentences).split()[: random.randrange(4)]
            text = " ".join(start + random.choices(words, k=random.randrange(5)))
            heard(episode, text)
            for ask in episode.interpret(text, "user").questions:
                world.answer(ask, 1.2)
            try:
                command = episode.read(text)
            except RefusedError:
                continue
            world.copy().start(command)


def test_the_view_is_json(kind):
    world = wandered(kind, 2).world
    assert json.loads(json.dumps(world.view()))["tick"] == world.tick
    assert json.loads(json.dumps(world.layout()))


def test_the_same_seed_gives_the_same_log_under_any_hash_seed(kind, tmp_path):
    name = next(name for name, world in KINDS.items() if world is kind)
    script = (
        "from tests.simulators.worlds.test_conformance import *\n"
        f"for seed in range(20): print(log.encode(wandered(KINDS['{name}'], seed).entries))"
    )
    here = "".join(f"{log.encode(wandered(kind, seed).entries)}\n" for seed in range(20))
    for hash_seed in ("1", "2"):
        there = site.manage(tmp_path, "shell", "-v0", "-c", script, PYTHONHASHSEED=hash_seed)
        assert there.stdout == here
