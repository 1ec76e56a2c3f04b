"""The flat's controls, where a newcomer could be stuck or misled."""

import pytest
from playwright.sync_api import expect

from simulators.frames import chromium
from simulators.worlds import find_task
from tests.plays import do
from tests.simulators.worlds.vhsim.flats import DISHES, MEAL
from tests.views.stage import SMALLEST

CHROMIUM_ARGS = [*chromium.ARGS, "--disable-gpu-compositing"]


def after(stage, task, *commands):
    stage.open(find_task(task), SMALLEST)
    do(stage.episode, *commands)
    stage.show()


def middle_of(stage, id):
    return stage.call("eyes.aims", stage.world.view(), id)[0]


@pytest.mark.parametrize("way_up", ["Stand up", "KeyW", "Go to the kitchen"])
def test_a_seat_is_taken_from_a_menu_and_left_by_a_click_or_a_key(stage, way_up):
    after(stage, MEAL, "go to the sofa")
    assert stage.click(*stage.call("eyes.aims", stage.world.view(), "sofa-1")[-1]) == []
    stage.press(stage.page.get_by_role("menuitem", name="Sit on the sofa"))
    expect(stage.page.get_by_text("Sitting on the sofa")).to_be_visible()
    (stage.key if way_up == "KeyW" else stage.press_button)(way_up)
    expect(stage.page.get_by_text("Sitting on the sofa")).to_be_hidden()


def test_with_full_hands_a_click_says_why_not_and_starts_no_machine(stage):
    hands = ["look on the coffee table", "look on the dining table", "look on the stove"]
    after(stage, DISHES, *hands, "get the plate", "get the frying pan", "go to the fridge")
    (attempt,) = stage.click(*middle_of(stage, "fridge-1"))
    assert "hands are full" in attempt.reason
    expect(stage.page.locator(".flat-tag")).to_contain_text("hands are full")

    do(stage.episode, "go to the dishwasher")
    stage.show()
    assert stage.click(*middle_of(stage, "dishwasher-1")) == []
    expect(stage.page.get_by_role("menu")).to_contain_text("hands are full")


def test_keys_buttons_and_the_wheel_look_down_and_up(stage):
    after(stage, MEAL)
    stage.key("KeyF")
    stage.press_button("Look down")
    stage.key("KeyR")
    stage.page.mouse.move(270, 170)
    stage.page.mouse.wheel(0, -100)
    stage.page.wait_for_function("sent.length", polling=20)
    stage.settle()
    tilts = [e.command.detail for e in stage.episode.entries if getattr(e, "command", None)]
    assert tilts == ["down", "down", "up", "up"]


def test_a_double_click_is_one_click(stage):
    after(stage, MEAL, "go to the fridge")
    stage.page.mouse.dblclick(*middle_of(stage, "fridge-1"))
    assert [attempt.text for attempt in stage.settle()] == ["open fridge-1"]
