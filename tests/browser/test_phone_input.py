"""The phone under the habits that people bring from their own computers."""

import pytest
from playwright.sync_api import expect

from simulators.core.entries import Attempt
from simulators.frames import chromium
from studies.live import outgoing
from tests.browser.staged_page import StagedPage
from tests.simulators.worlds.screensim.phones import PRACTICE, go_to, reveal

CHROMIUM_ARGS = chromium.PLAIN_ARGS


class Phone(StagedPage):
    def at(self, name, row=None):
        go_to(self.episode.world, name)
        if row:
            reveal(self.episode.world, row)
        self.post(outgoing.view(self.episode))
        return self

    @property
    def state(self):
        return self.episode.world.state

    @property
    def commands(self):
        return [entry.text for entry in self.episode.entries if isinstance(entry, Attempt)]

    def middle(self, name):
        named = f'.phone :is([data-label="{name}"], [role="button"][aria-label="{name}"])'
        box = self.page.locator(named).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, name):
        self.page.mouse.click(*self.middle(name))
        self.answer()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.answer()

    def tap_twice(self, name, gap_ms=150):
        """With the server's answer in between. The events are dated, so no machine is too slow."""
        (x, y), session = self.middle(name), self.page.context.new_cdp_session(self.page)
        began = self.page.evaluate("Date.now()") + 1000
        for at in (began, began + gap_ms):
            for type in ("mousePressed", "mouseReleased"):
                event = {"type": type, "x": x, "y": y, "button": "left", "clickCount": 1}
                session.send("Input.dispatchMouseEvent", event | {"timestamp": at / 1000})
            self.answer()


@pytest.fixture
def phone(browser):
    phone = Phone(browser, PRACTICE).start()
    yield phone
    assert phone.page.page_errors() == []
    phone.page.close()


@pytest.mark.parametrize(
    ("name", "control", "command"),
    [
        ("Settings", "Wi-Fi", "tap Wi-Fi"),
        ("Settings", "Airplane Mode", "turn_on Airplane Mode"),
        ("Notifications", "Show Previews", "tap Show Previews"),
        ("Reset", "Erase All Content", "tap Erase All Content"),
        ("Charging", "Back", "back"),
    ],
)
def test_a_double_click_is_one_tap(phone, name, control, command):
    phone.at(name).tap_twice(control)
    assert phone.commands == [command]


def test_a_second_click_counts_after_a_look_or_on_a_letter(phone):
    phone.tap_twice("Airplane Mode", gap_ms=60_000)
    assert phone.commands == ["turn_on Airplane Mode", "turn_off Airplane Mode"]
    phone.at("Medical Card").click("Allergies")
    phone.tap_twice("l")
    assert phone.state.draft.endswith("ll")


def test_a_double_click_on_the_pages_buttons_does_not_reach_what_comes_next(phone):
    page = phone.page
    page.set_viewport_size({"width": 900, "height": 500})
    phone.post({"type": "paused", "reason": "asked"})
    # The dialog goes at the first click, as it does with a quick server.
    page.evaluate("go.addEventListener('click', () => socket.receive({ type: 'resumed' }))")
    box = page.locator("#go").bounding_box()
    spot = box["x"] + 5, box["y"] + box["height"] / 2
    page.mouse.dblclick(*spot)
    assert [message["type"] for message in phone.answer()] == ["signal"]
    assert page.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('.phone-row')", spot
    )


def test_enter_presses_an_alerts_blue_button_and_never_confirms_a_sheet(phone):
    phone.at("Battery Health").click("Run a Check")
    phone.keys("Enter")
    phone.at("Find This Phone").click("Allow Finding")
    phone.keys("Enter")
    phone.at("Reset").click("Erase All Content")
    phone.keys("Enter", "Enter")
    assert phone.commands[1::2] == ["tap OK", "tap Turn Off", "tap Cancel"]


def test_enter_closes_the_alert_about_a_short_text_and_typing_goes_on(phone):
    phone.at("Personal Hotspot").click("Hotspot Password")
    phone.keys("Control+a", "a", "Enter")
    assert phone.state.dialog.title == "Too short"
    phone.keys("Enter", "p")
    assert (phone.state.dialog, phone.state.draft) == (None, "ap")


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (["Control+a", "x"], "x"),
        (["Control+a", "o"], "o"),
        (["Control+a", "Backspace"], ""),
        (["Control+a", "Delete", "t"], "t"),
        (["Shift+Home", "p"], "p"),
        (["Control+Backspace"], "one "),
        (["Home", "Delete", "O"], "One two"),
        (["ArrowLeft", "Backspace", "x", "y"], "one txyo"),
        (["Control+a", "Control+x", "Control+v", "Control+v"], "one twoone two"),
    ],
)
def test_a_field_is_edited_as_any_text_box_is(phone, keys, text):
    phone.state.changes["Phone Name"] = "one two"
    phone.at("About This Phone").click("Phone Name")
    phone.keys(*keys)
    assert phone.state.draft == text
    expect(phone.page.locator('[data-label="Phone Name"] .phone-value')).to_have_text(text)


def test_a_selection_shows_and_the_phones_own_keys_replace_it(phone):
    phone.at("About This Phone").tap_twice("Phone Name")
    expect(phone.page.locator(".phone-selection")).to_have_text(phone.state.draft)
    phone.click("q")
    assert phone.state.draft == "q"


def test_typing_that_runs_ahead_of_the_server_loses_nothing(phone):
    phone.at("About This Phone").page.mouse.click(*phone.middle("Phone Name"))
    phone.page.keyboard.press("Control+a")
    phone.page.keyboard.type("Poo")
    phone.answer()
    for key in ("Backspace", *"cket", "Enter"):
        phone.page.keyboard.press(key)
    phone.answer()
    assert phone.state.value("Phone Name") == "Pocket"


def test_what_was_refused_as_too_long_is_not_in_the_way(phone):
    phone.at("About This Phone").click("Phone Name")
    phone.keys("Control+a", *"x" * 34)
    expect(phone.page.locator("#toast")).to_contain_text("up to 32 characters")
    phone.keys("Backspace", "y")
    assert phone.state.draft == "x" * 31 + "y"


def test_an_open_field_still_gets_the_keys_after_a_click_on_the_card(phone):
    phone.at("About This Phone").click("Phone Name")
    for keys in (["Control+a", "P"], ["t"], ["Backspace"], ["o"], ["Enter"]):
        phone.page.locator("#card h2").click()
        phone.keys(*keys)
    assert phone.state.value("Phone Name") == "Po"
