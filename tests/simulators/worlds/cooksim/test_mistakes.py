import pytest

from simulators.worlds.cooksim.mistakes import KINDS
from tests.plays import BURGER, check, do, new_episode

PLATE = ["take a plate", "put it on counter 1"]
BUN = [*PLATE, "take a bun", "put it on the plate"]
CHEESE = ["take some cheese", "chop it"]
PATTY_ON = ["take a patty", "put it in pan 1", "turn it on"]
PATTY_DONE = [*PATTY_ON, "wait 15", "turn it off"]

# The kind, its thing, the play before it, the command during which it shows, what repairs it,
# and what takes it past its point of no return.
CASES = [
    ("repeated_step", "cheese", CHEESE, "take some cheese", ["trash it"], ["chop it"]),
    ("repeated_step", "bun", BUN, "take a bun", ["put it down"], ["put it on the plate"]),
    ("wrong_ingredient", "butter", PLATE, "take some butter", ["trash it"], ["plate it"]),
    ("unwanted_ingredient", "steak", PLATE, "take a steak", ["trash it"], ["plate it"]),
    ("raw_food", "patty", [*BUN, "take a patty"], "plate it", ["put it in a pan"], None),
    (
        "raw_food",
        "patty",
        [*BUN, *PATTY_ON, "take the plate", "step east"],
        "scoop the patty",
        ["wait"],
        None,
    ),
    (
        "wrong_order",
        "cheese",
        [*BUN, *PATTY_DONE, *CHEESE, "take the cheese"],
        "plate it",
        ["put it down"],
        None,
    ),
    (
        "skipped_step",
        "cheese",
        [*BUN, *CHEESE, "take the cheese"],
        "plate it",
        ["put it down"],
        None,
    ),
    ("skipped_step", "patty", [*BUN, "take the plate"], "serve", ["put it down"], None),
    ("unattended_cooking", "patty", [*PATTY_ON, "wait 34"], "wait", ["turn it off"], ["wait 20"]),
]


def at_first_sign(before, command):
    episode = do(new_episode("cooksim/cheeseburger/brasserie"), *before)
    assert episode.mistakes == []
    assert episode.attempt(command).reason is None
    while not episode.mistakes:
        assert episode.world.busy
        episode.step()
    return episode


@pytest.mark.parametrize(("kind", "thing", "before", "command", "repair", "_"), CASES)
def test_a_mistake_shows_before_it_is_too_late_and_can_be_repaired(
    kind, thing, before, command, repair, _
):
    episode = at_first_sign(before, command)
    shown = episode.tick
    (mistake,) = do(episode, *repair).mistakes
    assert (mistake.kind, mistake.thing, mistake.shown) == (kind, thing, shown)
    assert mistake.no_return is None
    assert shown < mistake.repaired <= episode.tick


@pytest.mark.parametrize(("kind", "thing", "before", "command", "_", "onward"), CASES)
def test_a_mistake_that_is_carried_through_passes_its_point_of_no_return(
    kind, thing, before, command, _, onward
):
    (mistake,) = do(at_first_sign(before, command), *onward or [command]).mistakes
    assert (mistake.kind, mistake.thing, mistake.repaired) == (kind, thing, None)
    assert mistake.no_return > mistake.shown


def test_the_cases_cover_every_kind_that_counts_without_staging():
    assert {case[0] for case in CASES} == {kind.name for kind in KINDS if not kind.staged_only}
    assert len(KINDS) == 8


def test_a_cooker_left_off_is_a_skipped_step_once_the_cook_works_elsewhere():
    episode = do(new_episode(BURGER), "take a patty", "put it in pan 1", "wait 3")
    assert episode.mistakes == []
    (mistake,) = do(episode, "take a bun", "turn on the pan").mistakes
    assert (mistake.kind, mistake.repaired) == ("skipped_step", episode.tick)


def test_loading_a_cooker_before_turning_it_on_is_no_mistake():
    load = ["take a fish", "fry it", "take a potato", "chop it", "take the potato", "fry it"]
    assert do(new_episode("cooksim/fish_and_chips/nook"), *load).mistakes == []


def test_heading_for_food_that_will_be_done_on_arrival_is_no_mistake():
    commands = [*BUN, *PATTY_ON, "take the plate", "go to the bin", "wait 3"]
    episode = do(new_episode(BURGER), *commands)
    assert not check(episode.world, "the patty is done").true
    assert do(episode, "scoop the patty").mistakes == []


def test_a_spoiled_plate_is_repaired_by_starting_another():
    episode = do(new_episode(BURGER), *PLATE, "take a patty", "plate it", "take a new plate")
    assert [(m.kind, m.repaired) for m in episode.mistakes] == [("raw_food", episode.tick)]


def test_standing_still_shows_as_a_stall_but_is_not_counted_unstaged():
    episode = do(new_episode(BURGER), "wait 10")
    assert [sign.kind.name for sign in episode.world.active_mistakes()] == ["stall"]
    assert episode.mistakes == []
