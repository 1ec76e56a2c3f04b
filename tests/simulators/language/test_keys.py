"""The engine's answers, against what the scene graph showed at each tick of seeded play."""

from collections import Counter

import pytest

from simulators.assistants.baselines import CANNOT_ANSWER, Oracle
from simulators.core.advice import advice_of, meets
from tests.plays import answer, ask, assistant_says, do, new_episode, user_says, wander

SEEDS = range(12)
FISH = "cooksim/fish_and_chips/nook"
KITCHENS = [FISH, "cooksim/cheeseburger/diner"]
FLATS = ["vhsim/clear_meal/canal", "vhsim/warm_milk/canal"]


class Witness:
    """Knows nothing of a world but its scene graph."""

    def __init__(self, task, seed):
        self.episode = new_episode(task)
        self.world = self.episode.world
        self.taken, self.held, self.seen_as, self.kinds = [], set(), set(), {}
        self.look()
        wander(self.episode, seed, commands=40, each_tick=self.look)

    def look(self):
        graph = self.world.graph()
        self.nodes = {node.id: node for node in graph.nodes}
        self.kinds |= {node.id: node.kind for node in graph.nodes}
        self.holders = {edge.thing: edge for edge in graph.edges}
        held = {edge.thing for edge in graph.edges if edge.relation == "held_by"}
        self.taken += [(self.world.tick, id) for id in held - self.held]
        self.held = held
        self.seen_as |= {(node.kind, state) for node in graph.nodes for state in node.states}

    def places_of(self, kind):
        edges = (self.holders[id] for id, node in self.nodes.items() if node.kind == kind)
        return {"held" if e.relation == "held_by" else self.nodes[e.holder].kind for e in edges}


def plays(tasks):
    return [Witness(task, seed) for task in tasks for seed in SEEDS]


def check_pick_ups(seen, name_of, names, checked):
    taken = [(tick, name_of(id)) for tick, id in seen.taken]
    world = seen.world
    assert answer(world, "How many things have I picked up so far?").number == len(taken)
    if taken:
        assert answer(world, "What did I pick up first?").values == (taken[0][1],)
        assert answer(world, "What did I pick up last?").values == (taken[-1][1],)
    for name in names:
        ticks = [tick for tick, each in taken if each == name]
        assert answer(world, f"Did I take a {name}?").yes == bool(ticks), name
        checked[bool(ticks)] += 1
        if ticks:
            ago = answer(world, f"How long ago did I pick up the {name}?", tick_seconds=1)
            assert ago.number == world.tick - ticks[-1]


def test_the_kitchens_answers_agree_with_what_was_seen():
    checked = Counter()
    for seen in plays(KITCHENS):
        state = seen.world.state
        foods = list(state.setup.crates)
        check_pick_ups(seen, seen.kinds.get, [*foods, "plate"], checked)
        for food in foods:
            if state.foods[food].chop:
                was = (food, "chopped") in seen.seen_as
                assert answer(seen.world, f"Did I chop the {food}?").yes == was
            where = answer(seen.world, f"Where is the {food}?")
            places = {*seen.places_of(food), "crate"}
            assert set(where.values) - {"left", "right", "top", "bottom", ""} <= places
            assert where.yes is None and "crate" in where.values
        for id, node in seen.nodes.items():
            alone = sum(other.kind == node.kind for other in seen.nodes.values()) == 1
            if node.kind in state.cookers and alone:
                assert answer(seen.world, f"Is the {node.kind} on?").yes == ("on" in node.states), (
                    id
                )
    assert min(checked[True], checked[False]) > 20


def test_the_flats_answers_agree_with_what_was_seen():
    checked = Counter()
    for seen in plays(FLATS):
        state = seen.world.state
        check_pick_ups(seen, state.name, sorted({state.name(id) for id in state.origins}), checked)
        fridge = next(node for node in seen.nodes.values() if node.kind == "fridge")
        assert answer(seen.world, "Is the fridge open?").yes == ("open" in fridge.states)
        was_opened = ("fridge", "open") in seen.seen_as
        assert answer(seen.world, "Did I open the fridge?").yes == was_opened
        for id in state.origins:
            if len(state.by_name[state.name(id)]) == 1:
                edge = seen.holders[id]
                place = "held" if edge.relation == "held_by" else state.name(edge.holder)
                assert answer(seen.world, f"Where is the {state.name(id)}?").values == (place,)
    assert min(checked[True], checked[False]) > 20


@pytest.mark.parametrize("seed", SEEDS)
def test_the_phones_answers_agree_with_what_was_seen(seed):
    episode, pages = new_episode("screensim/privacy/everyday"), Counter()
    world = episode.world

    def page():
        return world.graph().nodes[0].values["page"]

    first = page()
    wander(episode, seed, commands=30, each_tick=lambda: pages.update([page()]))
    assert answer(world, "Where am I?").values == (page(),)
    for name in ("Bluetooth", "Wi-Fi", "General", "Battery", *pages):
        if name != first:
            assert answer(world, f"Did I open {name}?").yes == (name in pages), name
    for node in world.graph().nodes:
        if node.kind == "switch" and "value" in node.values:
            name = node.id.removeprefix("the setting ")
            assert answer(world, f"Is {name} on?").yes == (node.values["value"] == "on")


def test_cooked_food_on_a_plate_is_done():
    fried = ["take a fish", "put it in the fryer", "turn it on", "take a plate", "wait 15 seconds"]
    episode = new_episode(FISH)
    do(episode, *fried)
    while episode.world.state.everything()[-1][0].state != "cooked":
        episode.step()
    do(episode, "scoop the fish")
    assert answer(episode.world, "How long until the fish is done?").text == "The fish is done."


def test_a_question_that_was_not_understood_has_no_key_and_the_oracle_says_so():
    episode = do(new_episode(FISH), "take a fish")
    user_says(episode, "Did I season the fish?")
    assert answer(episode.world, "Did I season the fish?") is None
    assert ask(Oracle(), episode).text == CANNOT_ANSWER


def test_the_oracle_answers_each_of_two_quick_questions():
    episode = do(new_episode(FISH), "take a fish")
    assistant_says(episode, "")
    questions = ["Did I take a plate?", "How many things have I picked up so far?"]
    for question in questions:
        user_says(episode, question)
    ask(Oracle(), episode)
    given = advice_of(episode.world, episode.dialogue[-1]).answers
    keys = [answer(episode.world, question) for question in questions]
    assert [(key.yes, key.number) for key in keys] == [(False, None), (None, 1)]
    assert [meets(keys[each.to], each) for each in given] == [True, True]
