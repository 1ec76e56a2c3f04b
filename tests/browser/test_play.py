"""The play page when things happen to it."""

import json
import sqlite3
from base64 import b64encode
from contextlib import closing
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from simulators.core.entries import Pause
from simulators.worlds import replay
from studies.live import voice
from tests import site
from tests.browser.player import Player
from tests.piper_server import tone

# Chromium on a server has no voice, so this stands in for one that speaks until it is told to end.
VOICE = """
window.said = [];
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{}],
  addEventListener() {},
  speak(utterance) { said.push(utterance); utterance.onstart(); },
  cancel() { said.at(-1)?.onerror({ type: "error" }); },
}});
"""
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null;"
# Chromium's own recognition is a hosted service.
RECOGNITION = """
window.SpeechRecognition = class {
  start() {}
  stop() {
    this.onresult({ results: [[{ transcript: "what is" }], [{ transcript: " next to the pan" }]] });
    this.onend();
  }
};
"""
WRONG_CLOCK = """
const RightDate = Date;
window.Date = class extends RightDate {
  constructor(...given) { super(...(given.length ? given : [Date.now()])); }
  static now() { return RightDate.now() * 2; }
  getTimezoneOffset() { return -765; }
};
"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
LOSE_CONTEXT = """document.querySelector("#stage canvas").getContext("webgl2")
  .getExtension("WEBGL_lose_context").loseContext()"""


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="module")
def running(data_dir):
    with site.demo(data_dir) as running:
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
    expect(player.page.locator("#overlay-title")).to_have_text("Reconnecting…")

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
    expect(player.page.locator("#toast")).to_contain_text("I did not understand “wasd p”")
    assert [m["accepted"] for m in player.messages if m["type"] == "ack"] == [False]
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("p")
    expect(player.page.locator("#overlay-title")).to_have_text("Paused")


def test_typed_steps_follow_one_another_and_the_page_says_where_they_stopped(visit, running):
    player = visit(running.participant_link)
    player.reach_tutorial()
    player.start()
    player.page.keyboard.press("Enter")
    player.page.keyboard.type("take a tomato, then take an egg\n")
    expect(player.page.locator("#toast")).to_contain_text("Stopped at “take an egg”")
    assert player.now["view"]["cook"]["holding"]["name"] == "tomato"


def test_a_device_without_webgl_is_turned_away_before_any_work(visit, running):
    player = visit(running.participant_link, NO_WEBGL)
    player.press_button("I agree to take part")
    expect(player.page.locator("#check-graphics")).to_contain_text("WebGL 2 is missing")
    expect(player.page.locator("#check-voice")).to_have_attribute("data-result", "limited")
    expect(player.page.locator("#continue")).to_be_disabled()


def test_the_device_check_passes_a_socket_whose_message_the_browser_dropped(visit, running):
    drops = "Object.defineProperty(WebSocket.prototype, 'onmessage', { set() {} });"
    player = visit(running.participant_link, drops)
    player.press_button("I agree to take part")
    expect(player.page.locator("#check-connection")).to_have_attribute("data-result", "passed")


def test_a_game_is_safe_from_the_network_other_tabs_keyboards_clocks_and_lost_graphics(
    visit, running, data_dir
):
    def commands():
        sent = [json.loads(text) for text in player.traffic if text.startswith('{"type":"control"')]
        return [" ".join(message["command"].values()) for message in sent]

    def dispatch(type, **fields):
        script = "([type, init]) => document.body.dispatchEvent(new KeyboardEvent(type, init))"
        page.evaluate(script, [type, fields | {"bubbles": True}])

    began = datetime.now(UTC)
    player = visit(running.participant_link, WRONG_CLOCK)
    page, title = player.page, player.page.locator("#overlay-title")
    player.reach_tutorial()
    player.start()

    # AZERTY with Caps Lock: the key in W's place says Z. It is held while the window loses focus.
    dispatch("keydown", code="KeyW", key="Z")
    page.evaluate("dispatchEvent(new Event('blur'))")
    held_at = player.now["tick"]
    player.until(lambda: player.now["tick"] > held_at + 2)
    assert commands() == ["step north"]

    page.evaluate(HIDE, True)
    expect(page.locator("#overlay-text")).to_contain_text("while you were away")
    page.evaluate(HIDE, False)
    player.start("Resume")

    player.context.set_offline(True)
    expect(title).to_have_text("Reconnecting…")
    player.context.set_offline(False)
    player.start("Resume")

    other = player.context.new_page()
    other.goto(page.url)
    expect(title).to_have_text("Open in another tab")
    other.close()
    player.press_button("Reload")
    expect(title).to_have_text("Ready when you are")
    expect(page.locator("#play")).not_to_have_attribute("data-running", "true")
    player.start("Resume")

    page.evaluate(LOSE_CONTEXT)
    expect(title).to_have_text("The picture was lost")
    player.press_button("Reload")
    player.start("Resume")
    player.click(player.crate("egg"))
    page.keyboard.press("p")
    page.on("dialog", lambda dialog: dialog.accept())
    withdraw = page.get_by_role("link", name="Withdraw from the study")
    assert "Withdraw from the study?" in page.request.get(withdraw.evaluate("a => a.href")).text()
    player.press_button("End this game")
    expect(title).to_have_text("Game over")

    # Replay refuses a log with a gap.
    entries = replay(stored_log(data_dir, page.locator("#play")), whole=True).entries
    pauses = [entry for entry in entries if isinstance(entry, Pause)]
    reasons = ["hidden", "disconnected", "disconnected", "graphics", "asked"]
    assert [pause.reason for pause in pauses] == reasons
    assert all(began < datetime.fromisoformat(pause.utc) < datetime.now(UTC) for pause in pauses)
    assert entries[-1].ms < (datetime.now(UTC) - began).total_seconds() * 1000


def stored_log(data_dir, play):
    query = "SELECT text FROM episodes_logchunk WHERE episode_id = ? ORDER BY first_entry"
    id = play.get_attribute("data-episode").replace("-", "")
    with closing(sqlite3.connect(data_dir / "ivg.sqlite3")) as database:
        return "".join(text for (text,) in database.execute(query, [id])).encode()


def test_speech_goes_by_the_sentence_a_line_replaces_a_waiting_one_and_a_warning_cuts_in(
    visit, running
):
    page = visit(running.participant_link, VOICE).page
    said, reports = page.evaluate(
        """async () => {
          const { Speaker } = await import("/static/play/speech.js");
          const { BrowserVoice } = await import("/static/play/voices.js");
          const reports = [];
          const speaker = new Speaker(new BrowserVoice(), (...report) => reports.push(report));
          const finishSentence = () => said.at(-1).onend({ type: "end" });
          speaker.say({ index: 0, sentences: ["One."], whole: false });
          finishSentence();
          speaker.say({ index: 0, sentences: ["One.", "Two.", "Three."], whole: true });
          speaker.say({ index: 1, sentences: ["Never heard."], whole: true });
          speaker.say({ index: 2, sentences: ["Stop!"], whole: false, warns: true });
          speaker.say({ index: 2, sentences: ["Stop!"], whole: true, warns: true });
          speaker.say({ index: 3, sentences: ["Afterwards."], whole: false });
          finishSentence();
          speaker.stop();
          speaker.say({ index: 3, sentences: ["Afterwards.", "Too late."], whole: true });
          return [said.map((utterance) => utterance.text), reports];
        }"""
    )
    assert said == ["One.", "Two.", "Stop!", "Afterwards."]
    assert reports == [
        *([0, "speaking"], [1, "replaced"], [0, "cut", 1]),
        *([2, "speaking"], [2, "spoken", 1], [3, "speaking"], [3, "cut", 0]),
    ]


def test_the_device_check_lets_the_voice_be_heard_again_and_again(visit, running):
    player = visit(running.participant_link, VOICE)
    player.press_button("I agree to take part")
    for _ in range(2):
        player.page.locator("#test-voice").click()
    assert player.page.evaluate("said.map(({ text }) => text.split(' ')[0])") == ["This", "This"]


def test_the_servers_voice_is_played_from_its_pieces_and_a_failed_sentence_ends_its_line(
    visit, running
):
    page = visit(running.participant_link).page
    page.get_by_role("heading").click()  # allows sound
    wav = tone("Long enough for two pieces. " * 3)
    pieces = [*voice._pieces(0, 0, wav), *voice._pieces(0, 1, b"")]
    reports = page.evaluate(
        """async (pieces) => {
          const { Speaker } = await import("/static/play/speech.js");
          const { ServerVoice } = await import("/static/play/voices.js");
          const [voice, reports] = [new ServerVoice(), []];
          voice.wake();
          return new Promise((done) => {
            const report = (...report) => reports.push(report) === 2 && done(reports);
            new Speaker(voice, report).say({ index: 0, sentences: ["A.", "B."], whole: true });
            for (const piece of pieces) voice.receive(Uint8Array.fromBase64(piece).buffer);
          });
        }""",
        [b64encode(piece).decode() for piece in pieces],
    )
    assert (len(pieces), reports) == (3, [[0, "speaking"], [0, "no_voice", 1]])


def test_push_to_talk_sends_what_was_heard_while_the_key_was_held(visit, running):
    page = visit(running.participant_link, RECOGNITION).page
    page.evaluate(
        """async () => {
          document.body.innerHTML = `<input id="chat" maxlength="12"><button id="talk" hidden>`;
          const { offerPushToTalk } = await import("/static/play/talk.js");
          window.said = [];
          offerPushToTalk({ say: (text) => said.push(text), mayTalk: () => true, onTalk() {} });
        }"""
    )
    page.keyboard.down("b")
    expect(page.locator("#talk")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("said") == []
    page.keyboard.up("b")
    page.locator("#chat").press("b")
    assert page.evaluate("said") == ["what is next"]
