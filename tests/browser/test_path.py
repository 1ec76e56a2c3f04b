"""The participant's path by keyboard alone, with axe-core on every page, and its early exits."""

import json

import pytest
from playwright.sync_api import expect

from tests import site
from tests.browser.player import Player
from tests.plays import CAPRESE

AXE = site.ROOT / "node_modules/axe-core/axe.min.js"
TASKS = [CAPRESE, "vhsim/warm_milk/garden", "screensim/privacy/everyday"]
SET_UP = {
    **{"format": "ivg-study", "version": 1, "title": "Keys", "consent_text": "Agree?"},
    **{"instructions": "Be brisk.", "tasks": TASKS, "tick_seconds": 0.1},
    "assistants": [{"name": "oracle"}, {"name": "silent"}],
    "questions": [
        {"name": "a", "moment": "before", "kind": "choice", "text": "Cook?", "choices": ["Y", "N"]},
        {"name": "b", "moment": "episode", "text": "Trust?", "points": 7, "low": "No"},
        {"name": "c", "moment": "end", "kind": "text", "text": "Why?"},
    ],
    "recruitment": {"id_parameter": "id"},
}
AWKWARD = "你好 café 🍔 =1+1 007 <b>"
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"
# The site answers no socket at this address, as a proxy that passes none would not.
NO_SOCKETS = """window.WebSocket = class extends WebSocket {
  constructor(url) { super(url.replace("/ws/check/", "/ws/play/" + crypto.randomUUID() + "/")); }
}"""


@pytest.fixture(scope="module")
def link(browser, tmp_path_factory):
    with site.demo(tmp_path_factory.mktemp("site")) as running:
        page = browser.new_page()
        page.goto(running.researcher_link)
        page.get_by_role("link", name="Import a set-up").click()
        file = {"name": "s.json", "mimeType": "text/plain", "buffer": json.dumps(SET_UP).encode()}
        page.get_by_label("Set-up file").set_input_files(file)
        page.get_by_role("button", name="Import").click()
        page.get_by_role("button", name="Open the study").click()
        page.get_by_role("link", name="Recruitment").click()
        for exit_reason in ("finished", "unsuitable device"):
            back = f"{running.address}/sign-in/?who={{id}}"
            page.get_by_label(f"Return URL for {exit_reason}").fill(back)
        page.get_by_role("button", name="Save recruitment").click()
        expect(page.get_by_role("status")).to_have_text("Recruitment is saved.")
        yield page.get_by_label("Participant link").input_value().removesuffix("ID")


@pytest.fixture(autouse=True)
def _close_pages(browser):
    """A game that is left open keeps drawing, and would starve the next test."""
    yield
    for context in browser.contexts:
        context.close()


class Typist(Player):
    def __init__(self, *args):
        super().__init__(*args)
        self.findings = {}
        self.page.on("dialog", lambda confirmation: confirmation.accept())

    def audit(self, heading):
        expect(self.page.get_by_role("heading", name=heading).first).to_be_visible()
        if heading not in self.findings:
            self.page.wait_for_load_state()
            # Half faded in, anything has too little contrast.
            self.page.wait_for_function(
                "() => document.getAnimations().every(a => a.effect.getTiming().iterations > 1)"
            )
            self.page.evaluate(f"() => {{ {AXE.read_text()} }}")
            violations = self.page.evaluate("axe.run()")["violations"]
            self.findings[heading] = [
                (violation["id"], node["html"])
                for violation in violations
                for node in violation["nodes"]
                if violation["impact"] in ("serious", "critical")
            ]

    def tab_to(self, control):
        expect(control).to_be_enabled()
        expect(control).to_be_visible()
        for _ in range(40):
            if control.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {control}")

    def press_button(self, name, role="button"):
        self.tab_to(self.page.get_by_role(role, name=name, exact=True))
        self.page.keyboard.press("Enter")

    def choose(self, question, steps=0):
        self.tab_to(self.page.get_by_role("group", name=question).get_by_role("radio").first)
        for key in ["Space", *["ArrowDown"] * steps]:
            self.page.keyboard.press(key)

    def fill_in(self, heading, *questions, button="Continue"):
        self.audit(heading)
        for question in questions:
            self.choose(question)
        self.press_button(button)

    def play_tutorial(self, heading):
        self.start()
        self.audit(heading)
        # The box keeps the focus. Once it is left, a phone's text field may take the keys.
        self.page.keyboard.press("Enter")
        while lesson := self.now["lesson"]:
            expect(self.page.locator("#command")).to_be_focused()
            self.page.keyboard.insert_text(lesson["step"])
            self.page.keyboard.press("Enter")
            self.until(lambda: self.now["lesson"] != lesson)
        self.fill_in("Well done!")

    def play_a_little(self, heading):
        self.start()
        self.key("ArrowDown")
        self.say("What now?")
        self.audit(heading)
        self.page.keyboard.press("Escape")
        self.page.keyboard.press("p")
        self.fill_in("Paused", button="End this game")
        self.fill_in("Game over")


def test_a_path_through_three_worlds_works_by_keyboard_and_has_no_serious_finding(browser, link):
    typist = Typist(browser, f"{link}keys")
    page = typist.page
    typist.fill_in("Keys", button="I agree to take part")
    typist.fill_in("check of your device")
    typist.fill_in("Before you begin", "Cook?")
    typist.fill_in("like to be helped", "pace", "assistant say")
    typist.fill_in("Instructions")
    for number in (1, 2, 3):
        typist.play_tutorial(f"Practice {number} of 3")
    for game in (1, 2):
        typist.play_a_little(f"Game {game} of 2")
        typist.fill_in("How was that", "helpful", "right moment", "Trust?")
    typist.audit("Which assistant")
    for steps, letter in enumerate("AB"):
        typist.choose(f"Place for Assistant {letter}", steps)
    typist.press_button("Submit ranking")
    typist.audit("last questions")
    typist.choose("How hard")
    typist.tab_to(page.get_by_label("Why?"))
    page.keyboard.insert_text(AWKWARD)
    page.reload()
    expect(page.get_by_label("Why?")).to_have_value(AWKWARD)
    expect(page.get_by_role("radio", name="Very easy")).to_be_checked()
    typist.press_button("Finish")
    typist.press_button("Stay on this page")
    typist.audit("Thank you")
    typist.press_button("Withdraw from the study", "link")
    typist.fill_in("Withdraw from the study?", button="Withdraw and erase my data")
    typist.audit("You have withdrawn")
    page.goto(link)
    typist.audit("does not say who you are")
    assert {page: found for page, found in typist.findings.items() if found} == {}
    assert typist.errors == []


@pytest.mark.parametrize(
    ("id", "script", "message"),
    [("a", NO_WEBGL, "WebGL"), ("b", NO_SOCKETS, "blocks the live connection")],
    ids=["no WebGL", "no websockets"],
)
def test_an_unsuitable_device_is_told_why_and_sent_back_before_any_work(
    browser, link, id, script, message
):
    typist = Typist(browser, link + id, script)
    page = typist.page
    typist.press_button("I agree to take part")
    expect(page.locator('[data-result="failed"]')).to_contain_text(message)
    expect(page.get_by_role("button", name="Continue")).to_be_disabled()
    page.clock.install()
    typist.fill_in("check of your device", button="Leave the study")
    expect(page.locator("#countdown")).to_contain_text("10 seconds")
    code = page.locator("#completion-code").inner_text()
    page.clock.fast_forward(10_000)
    page.wait_for_url(f"**/sign-in/?who={id}")
    page.goto(link + id)
    expect(page.locator("#completion-code")).to_have_text(code)
    assert typist.findings == {"check of your device": []}
