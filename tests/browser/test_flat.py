"""A participant does a chore in the flat, with the mouse, the keys and typed commands."""

import re

import pytest
from playwright.sync_api import expect

from tests import site
from tests.browser.player import Player

OPEN_A_STUDY = """
from django.contrib.auth.models import User
from studies.design.lifecycle import ready_study
from studies.models import Assistant

assistants = [Assistant(name="oracle"), Assistant(name="silent")]
fields = {"title": "Flat", "tasks": ["vhsim/clear_meal/canal"], "tick_seconds": 0.2}
print(ready_study(User.objects.first(), assistants, **fields).participant_path)
"""
# Clicks do not depend on pixels, and filling them would take most of this test's time.
NO_PIXELS = "WebGL2RenderingContext.prototype.drawElements = () => {};"


class Resident(Player):
    @property
    def view(self):
        return self.now["view"]

    def _command(self, give):
        """Give a command, and wait until the user stands still and the picture has caught up."""
        known = len(self.messages)
        give()
        ack = self.until(lambda: next((m for m in self.messages[known:] if m["type"] == "ack"), 0))
        assert ack["accepted"], ack["reason"]
        after = self.messages.index(ack, known)

        def is_still():
            views = [m["view"] | {"tick": 0} for m in self.messages[after:] if m["type"] == "tick"]
            return len(views) > 2 and views[-1] == views[-2] == views[-3]

        self.until(is_still)

    def choose_by_keys(self, name):
        for _ in self.view["actions"]:
            self.page.keyboard.press("KeyE")
            if self.page.locator(".flat-spoken").text_content() == name:
                return
        raise AssertionError(f"the {name} is not among {self.view['in_sight']}")

    def click_on(self, name):
        page, tried = self.page, []

        def is_pointed_at():
            # On a busy machine the picture lags behind the state, so the thing may still move.
            self.choose_by_keys(name)
            tried.append(box := page.locator(".flat-ring").bounding_box())
            if not box or tried[-3:] != [box] * 3:
                return False
            page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            return page.locator(".flat-pointing .flat-tag b").all_text_contents() == [name]

        self.until(is_pointed_at)
        page.mouse.down()
        page.mouse.up()


@pytest.fixture
def player(browser, tmp_path):
    """At the start of the tutorial."""
    with site.demo(tmp_path) as running:
        path = site.manage(tmp_path, "shell", "-v0", "-c", OPEN_A_STUDY).stdout.strip()
        player = Resident(browser, running.address + path, NO_PIXELS)
        player.page.emulate_media(reduced_motion="reduce")
        player.reach_tutorial()
        player.start()
        yield player
        player.context.close()
        assert player.errors == []


def test_the_tutorial_is_won_by_clicks_keys_and_words(player):
    page = player.page
    heading = player.view["user"]["heading"]
    player.key("KeyD")
    assert player.view["user"]["heading"] == heading + 30
    player._command(lambda: player.press_button("Go to the kitchen"))
    player.type_command("go to the dining table")
    player._command(lambda: player.click_on("Milk"))
    assert player.view["hands"] == ["milk-1", None]

    player.type_command("open the fridge")
    player.click_on("Fridge")
    put = page.get_by_role("menuitem", name="Put the milk in the fridge")
    player._command(put.click)
    expect(page.locator(".chore-ticked")).to_have_text([re.compile("milk")])
    player.choose_by_keys("Fridge")
    player.key("Space")
    assert "fridge-1" not in player.view["states"]

    player.press_button("Done")
    expect(page.get_by_role("group", name="2 lines are not ticked")).to_be_visible()
    player.press_button("Keep going")
    player.type_command("turn off the tap")
    player.press_button("Done")
    player.press_button("Finish")
    expect(page.locator("#overlay-title")).to_have_text("Well done!")


def test_a_click_opens_the_sideboard_from_another_room(player):
    """In words, "cabinet" could also be the one in the bathroom."""
    player._command(lambda: player.press_button("Go to the kitchen"))
    player.type_command("turn around")
    kitchen = next(r for r in player.last("hello")["layout"]["rooms"] if r["id"] == "kitchen-1")
    (x0, z0, x1, z1), user = kitchen["box"], player.view["user"]
    assert x0 < user["x"] < x1 and z0 < user["z"] < z1
    assert "open" not in player.view["states"].get("cabinet-1", [])
    player._command(lambda: player.click_on("Sideboard"))
    assert "open" in player.view["states"]["cabinet-1"]
