"""The chat, the captions and the voice, through typing, endings, reloads and translation."""

import pytest
from playwright.sync_api import expect

from simulators.core.entries import Delivery
from simulators.scoring.latency import latencies
from studies.live import outgoing
from tests.browser.staged_page import StagedPage
from tests.browser.test_play import VOICE
from tests.plays import CAPRESE
from tests.simulators.worlds.screensim.phones import PRACTICE

TASKS = [CAPRESE, "vhsim/warm_milk/garden", PRACTICE]
# As Chrome's does, this puts other words in elements of its own in the place of each text.
TRANSLATOR = """() => {
  function translate() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found) {
      const { translate, localName } = text.parentElement;
      if (!translate || localName === "font" || !text.data.trim()) continue;
      const font = document.createElement("font");
      font.textContent = text.data.replace(/\\w+/g, "«$&»");
      text.replaceWith(font);
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.fixture(autouse=True)
def _close_pages(browser):
    yield
    for context in browser.contexts:
        assert context.pages[0].page_errors() == []
        context.close()


def kinds(sent):
    return [message.get("text", message["type"]) for message in sent]


@pytest.mark.parametrize("task", TASKS)
def test_what_is_typed_stays_in_the_chat_until_it_is_left(browser, task):
    staged = StagedPage(browser, task).start()
    page = staged.page
    page.keyboard.type("twhere now\n\nhello? please\nwas")
    expect(page.locator(".typing-hint")).to_be_visible()
    staged.post({"type": "paused", "reason": "disconnected"})
    page.keyboard.type(" \n")
    staged.start()
    page.wait_for_timeout(50)
    page.keyboard.type(" it seen\n")
    assert kinds(staged.answer()) == ["where now", "hello? please", "was it seen"]

    page.keyboard.press("Escape")
    page.keyboard.press("p")
    page.locator("#chat").click()
    page.locator("#stage").click(position={"x": 20, "y": 300})
    page.keyboard.press("p")
    assert kinds(staged.answer()).count("pause") == 2


def test_no_key_that_was_meant_for_the_game_or_the_chat_dismisses_the_result(browser):
    staged = StagedPage(browser, PRACTICE).start()
    page = staged.page
    page.keyboard.type("tam I")
    staged.episode.give_up()
    staged.post({"type": "end", "ending": outgoing.ending(staged.episode)})
    expect(page.locator("#next")).to_be_visible()
    expect(page.locator("#next")).to_be_enabled()
    page.evaluate("addEventListener('submit', (e) => { e.preventDefault(); window.left = true; })")
    page.keyboard.type(" done yet\n")
    page.keyboard.press("Escape")
    expect(page.locator("#overlay-title")).to_be_focused()
    page.keyboard.press("Space")
    assert not page.evaluate("window.left")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.evaluate("window.left")


def test_a_reload_keeps_the_voice_off_and_the_warnings_red(browser):
    staged = StagedPage(browser, PRACTICE, init_script=VOICE).start()
    page = staged.page
    staged.assistant_says("Select General.")
    page.get_by_role("button", name="Voice on").click()
    staged.assistant_says("Careful, not that one!")
    staged.assistant_says("Select Battery.", flag="wrong_page")
    staged.answer()
    staged.load().start()
    expect(page.locator("#sound")).to_have_text("Voice off")
    colours = ["assistant", "assistant warns", "assistant warns"]
    expect(page.locator("#dialogue li")).to_have_class(colours)
    staged.assistant_says("Go back.")
    staged.answer()
    assert page.evaluate("said") == []
    assert [each.speech for each in latencies(staged.episode).values()] == ["muted"] * 4


def test_a_browser_with_no_voice_is_not_logged_as_muted(browser):
    staged = StagedPage(browser, PRACTICE).start()
    staged.assistant_says("Select General.")
    staged.answer()
    stages = [entry.stage for entry in staged.episode.entries if isinstance(entry, Delivery)]
    assert stages == ["shown", "no_voice"]


def test_a_translated_page_loses_no_word_and_keeps_what_must_be_typed(browser):
    staged = StagedPage(browser, PRACTICE).start()
    page, text = staged.page, ""
    page.evaluate(TRANSLATOR)
    for sentence in ("Stop right there.", " Do not join the open network.", " Go back."):
        text += sentence
        line = {"index": 0, "speaker": "assistant", "text": text, "warns": False, "whole": False}
        staged.post({"type": "line", "sentences": [text], **line})
    for part in ("#dialogue li", "#caption"):
        shown = page.locator(part).inner_text()
        assert shown.count("«") == len(text.split())
        assert shown.replace("«", "").replace("»", "") == text
    expect(page.locator("#card")).to_contain_text("«called» “Pocket”")
    assert "«" not in "".join(page.locator(".phone, kbd").all_inner_texts())
