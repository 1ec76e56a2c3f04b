"""The play page when things happen to it."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests import site
from tests.browser.player import Player

# Chromium on a server has no voice, so this stands in for one that speaks until it is told to end.
VOICE = """
window.said = [];
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{}],
  addEventListener() {},
  speak(utterance) { said.push(utterance); utterance.onstart(); },
  cancel() { said.at(-1).onerror({ type: "error" }); },
}});
"""
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null;"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with site.demo(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def visit(browser):
    players = []

    def visit(link, init_script=""):
        players.append(Player(browser, link, init_script))
        return players[-1]

    yield visit
    for player in players:
        player.context.close()
        assert player.errors == []


def test_a_game_survives_a_reload_and_the_death_of_the_server(visit, tmp_path):
    with site.demo(tmp_path) as first:
        player = visit(first.participant_link)
        player.reach_tutorial()
        player.start()
        player.click(player.crate("egg"))
        player.page.reload()
        player.start("Resume")
        assert player.last("hello")["view"]["cook"]["holding"]["name"] == "egg"
        player.click("pan-1")
        player.key("Space")
        lit_at = player.now["tick"]
        player.until(lambda: player.now["tick"] > lit_at + 1)
    expect(player.page.locator("#curtain-title")).to_have_text("Reconnecting…")

    with site.demo(tmp_path, port=urlsplit(first.address).port):
        player.start("Resume")
        assert player.last("hello")["tick"] > lit_at
        assert player.now["view"]["stations"]["pan-1"]["heat"]["stage"] == "cooking"
        player.click("pan-1", button="right")
        assert "heat" not in player.now["view"]["stations"]["pan-1"]


def test_typing_moves_nobody_and_a_refusal_is_shown(visit, running):
    player = visit(running.participant_link)
    player.reach_tutorial()
    player.start()
    player.page.keyboard.press("Enter")
    player.page.keyboard.type("wasd p\n")
    expect(player.page.locator("#toast")).to_contain_text("I do not know the word “wasd”")
    assert [m["accepted"] for m in player.messages if m["type"] == "ack"] == [False]
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("p")
    expect(player.page.locator("#curtain-title")).to_have_text("Paused")


def test_a_device_without_webgl_is_turned_away_before_any_work(visit, running):
    player = visit(running.participant_link, NO_WEBGL)
    player.press_button("I agree to take part")
    expect(player.page.locator("#check-graphics")).to_contain_text("WebGL 2 is missing")
    expect(player.page.locator("#check-voice")).to_have_attribute("data-result", "limited")
    expect(player.page.locator("#continue")).to_be_disabled()


def test_speech_goes_by_the_sentence_a_line_replaces_a_waiting_one_and_a_warning_cuts_in(
    visit, running
):
    page = visit(running.participant_link, VOICE).page
    said, reports = page.evaluate(
        """async () => {
          const { Speaker } = await import("/static/play/speech.js");
          const reports = [];
          const speaker = new Speaker((...report) => reports.push(report));
          const finishSentence = () => said.at(-1).onend({ type: "end" });
          speaker.say({ index: 0, text: "One. Two. Three.", warns: false });
          finishSentence();
          speaker.say({ index: 1, text: "Never heard.", warns: false });
          speaker.say({ index: 2, text: "Stop!", warns: true });
          speaker.say({ index: 3, text: "Afterwards.", warns: false });
          finishSentence();
          finishSentence();
          return [said.map((utterance) => utterance.text), reports];
        }"""
    )
    assert said == ["One.", "Two.", "Stop!", "Afterwards."]
    assert reports == [
        *([0, "speaking"], [1, "replaced"], [0, "cut", 1]),
        *([2, "speaking"], [2, "spoken", 1], [3, "speaking"], [3, "spoken", 1]),
    ]
