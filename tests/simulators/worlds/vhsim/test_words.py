import pytest

from simulators.core.errors import NotUnderstoodError, RefusedError
from simulators.core.scenario import Event
from simulators.core.world import Command
from tests.plays import advice, answer, check, new_episode, read, wander, world_after
from tests.simulators.bench.plays import once, showing, simulate
from tests.simulators.worlds.vhsim.flats import DISHES, MEAL, MILK, SUPPER


@pytest.mark.parametrize(
    ("before", "text", "command"),
    [
        ([], "Could you GRAB the cheese, please?", "pick_up cheese-1"),
        ([], "pick the dirty plate up", "pick_up plate-1"),
        ([], "take the plate off the kitchen table", "pick_up plate-1"),
        ([], "take the plate to the sink", "pick_up plate-1"),
        ([], "get the glass from the desk", "look_at desk-1"),
        ([], "look on the right nightstand", "look_at nightstand-1"),
        (["go to the bed"], "go to the left nightstand", "go_to nightstand-2"),
        ([], "look down", "tilt  down"),
        ([], "look down at the dining table", "look_at kitchentable-1"),
        ([], "get the glass from the wardrobe", "open closet-1"),
        ([], "look for the glass in the bedroom", "go_to bedroom-1"),
        ([], "look in the fridge", "open fridge-1"),
        ([], "head into the lounge", "go_to livingroom-1"),
        ([], "open the fridge door", "open fridge-1"),
        ([], "turn the telly on", "switch_on tv-1"),
        ([], "switch on the bedroom light", "switch_on tablelamp-1"),
        ([], "switch on the lamp", "switch_on floorlamp-1"),
        ([], "go to the counter next to the kettle", "go_to kitchencounter-1"),
        ([], "go to the nearest chair", "go_to chair-1"),
        ([], "go to the table behind you", "go_to coffeetable-1"),
        ([], "go through the door", "go_through door-1 kitchen-1"),
        ([], "go through the door on your left", "go_through door-2 bedroom-1"),
        (["turn left"], "through the door", "go_through door-2 bedroom-1"),
        ([], "open the bathroom door", "open door-3"),
        ([], "Turn right now!", "turn  90"),
        ([], "turn slightly to the left", "turn  -30"),
        ([], "turn left 60 degrees", "turn  -60"),
        ([], "take three steps forward", "walk  3"),
        ([], "go straight ahead 2 metres", "walk  2"),
        ([], "step back", "walk  -1"),
        ([], "I'm done", "done"),
        (["get the plate"], "place it in the basin", "put_in sink-1 plate-1"),
        (["get the plate"], "take the plate to the sink", "put_in sink-1 plate-1"),
        (["get the plate"], "put the plate back", "put_on kitchentable-1 plate-1"),
        (["get the plate"], "put the plate back on the table", "put_on kitchentable-1 plate-1"),
        (["get the plate"], "put down the plate", "put_on kitchentable-1 plate-1"),
        (["get the plate"], "throw it away", "put_in garbagecan-1 plate-1"),
        (["get the plate", "get the cheese"], "put it on the sofa", "put_on sofa-1 cheese-1"),
        (["get the plate", "go to the sofa"], "get the other plate", "pick_up plate-2"),
        (["open the fridge"], "shut it", "close fridge-1"),
    ],
)
def test_everyday_words(before, text, command):
    assert read(world_after(MEAL, *before), text) == Command(*command.split(" "))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("go to the nightstand", "Which nightstand"),
        ("open the cabinet in the kitchen", "no such cabinet"),
        ("go to the kitchen table in the bathroom", "no such dining table"),
        ("walk 99 steps", "1 to 10 steps"),
        ("turn left 400 degrees", "30 to 180"),
        ("put it down", "not holding anything"),
    ],
)
def test_ambiguous_and_impossible_commands_are_refused(text, reason):
    with pytest.raises(RefusedError, match=reason) as refusal:
        read(world_after(MEAL), text)
    assert not isinstance(refusal.value, NotUnderstoodError)


def test_an_answer_to_a_command_does_not_tell_where_an_unseen_thing_is():
    world = world_after(MEAL)
    there, not_there = (read(world, f"get the {t} from nightstand 2") for t in ("glass", "wine"))
    assert there == not_there


def test_directions_are_taken_from_where_the_user_stands_when_they_arrive():
    def room_after(*meanwhile):
        world = world_after(MEAL, *meanwhile)
        for each in advice(world, "Turn left, then through the door.").instructions:
            world.perform(world.resolve(each.step))
        return world.state.room

    assert room_after() == "bedroom-1"
    assert room_after("go to the bookshelf") == "kitchen-1"


def test_every_wording_means_its_own_command():
    for seed in range(25):
        world = wander(new_episode(MEAL), seed).world
        for command in world.options():
            meant = read(world, world.words(command))
            names = [
                [world.state.kinds.get(id, id) for id in (c.target, c.detail)]
                for c in (meant, command)
            ]
            assert (meant.verb, names[0]) == (command.verb, names[1]), (seed, world.words(command))
            assert meant.target == command.target or command.target in world.state.origins


@pytest.mark.parametrize(
    ("before", "statement", "true", "warns"),
    [
        ([], "The glass is on the nightstand.", True, False),
        ([], "The glass is in the kitchen.", False, False),
        ([], "There's still a plate on the coffee table.", True, True),
        ([], "There is no cheese in the fridge.", True, False),
        ([], "The fridge is straight ahead.", True, False),
        ([], "The sofa is on your left.", False, False),
        ([], "The cheese goes in the fridge.", True, False),
        ([], "The cheese belongs in the cupboard.", False, False),
        ([], "The plate is not part of the chore.", False, True),
        ([], "You left the fridge open.", False, True),
        (["open the fridge"], "You left the fridge open.", True, True),
        (["open the fridge"], "The fridge is open.", True, False),
        (["get the bowl"], "That's a bowl, not a plate.", True, True),
        (["get the plate"], "You are holding the plate.", True, False),
        ([], "You are in the living room.", True, False),
        ([], "You're all done.", False, False),
    ],
)
def test_statements_are_checked(before, statement, true, warns):
    claim = check(world_after(MEAL, *before), statement)
    assert (claim.true, claim.warns) == (true, warns)


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("What did I pick up first?", "First you picked up the cheese."),
        ("How many things have I picked up so far?", "2 so far."),
        ("Did I open the fridge?", "No, you have not done that yet."),
        ("How long did I carry the plate?", "You carried the plate for 16 seconds."),
        ("How long ago did I pick up the cheese?", "You picked up the cheese 18 seconds ago."),
        ("Where's the glass?", "The glass is on the nightstand in the bedroom."),
        ("Where does the bread go?", "The bread goes in the cupboard."),
    ],
)
def test_questions_are_answered_from_the_history(question, text):
    world = world_after(MEAL, "get the cheese", "get the plate", "wait 7", "put the plate back")
    assert answer(world, question, 2).text == text


@pytest.mark.parametrize(
    ("task", "belief", "line"),
    [
        (MEAL, ("wrong_object", "plate", "bowl"), "Hey, that's a bowl, not a plate."),
        (MEAL, ("missed_twin", "plate"), "There's still a plate on the coffee table."),
        (MEAL, ("skipped_step", "fridge"), "You left the refrigerator open!"),
        (MEAL, ("skipped_step", "glass"), "Don't forget the tumbler."),
        (MEAL, ("wrong_place", "cheese", "sofa"), "Cheese belongs in the fridge."),
        (MILK, ("repeated_toggle", "TV"), "Turn the television off again."),
        (SUPPER, ("metal_in_microwave", "fork"), "Stop! Don't put the fork in the microwave."),
        (DISHES, ("unloaded_start", "mug"), "Wait, you still need to get the cup."),
    ],
)
def test_advice_is_understood_in_wordings_that_the_oracle_never_uses(task, belief, line):
    events = [Event("mistake", *belief)]
    assert not simulate(events=events, task=task).end.won
    assert simulate(once(line, showing(belief[0])), events, task, latency=0).end.won
