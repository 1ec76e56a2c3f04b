"""What an assistant is shown of the flat, drawn by a real browser."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from simulators.core.world import Command
from simulators.frames import camera
from simulators.worlds import find_task, open_world
from tests.simulators.worlds.vhsim.flats import MEAL

OWN_VIEW, PLAN = (0, 0, 640, 384), (656, 0, 1024, 384)  # JPEG's blocks bleed across the join
CHANGES = {"CAN_OPEN": ("open", "close"), "HAS_SWITCH": ("switch_on", "switch_off")}


@pytest.fixture(scope="module", autouse=True)
def own_browser():
    camera.use_cache(None)
    yield
    camera.close()


def changed_pixels(jpegs, part):
    one, other = (Image.open(BytesIO(jpeg)).crop(part) for jpeg in jpegs)
    return sum(ImageChops.difference(one, other).convert("L").histogram()[20:])


def test_open_closed_on_and_off_show_where_the_user_stands_but_not_on_the_plan():
    world = open_world(find_task(MEAL))
    seen, given_away = {}, {}
    for fixture, *_ in world.state.floor.of_kind.values():
        for verbs in (CHANGES[can] for can in fixture.kind.can if can in CHANGES):
            views = []
            for verb in verbs:
                world.perform(Command(verb, fixture.id))
                views.append(world.view())
            assert views[0]["user"] | {"trail": []} == views[1]["user"]
            jpegs = camera.draw("vhsim", world.layout(), views)
            seen[fixture.id, verbs[0]] = changed_pixels(jpegs, OWN_VIEW)
            given_away[fixture.id, verbs[0]] = changed_pixels(jpegs, PLAN)
    assert len(seen) >= 18
    assert {change: pixels for change, pixels in seen.items() if pixels < 1000} == {}
    assert not any(given_away.values())


def test_a_thing_in_a_closed_container_is_not_drawn():
    world = open_world(find_task(MEAL))

    def pixels_of_the_apple(verb):
        world.perform(Command(verb, "fridge-1"))
        view = world.view()
        places = {id: place for id, place in view["places"].items() if id != "apple-1"}
        jpegs = camera.draw("vhsim", world.layout(), [view, view | {"places": places}])
        return changed_pixels(jpegs, OWN_VIEW)

    assert pixels_of_the_apple("open") > 200
    assert pixels_of_the_apple("close") == 0
