"""The play page with a card that is put away, a change of plan, and no assistant."""

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from simulators.core.entries import Preview, Resume
from simulators.core.scenario import Challenge, Event
from simulators.core.settings import AssistantSettings
from studies.live import outgoing
from tests.browser.staged_page import StagedPage
from tests.plays import CAPRESE

CASES = {
    "cooksim/fish_taco/cottage": ("Tortilla", "lettuce", "Leave out the lettuce."),
    "vhsim/first_steps/canal": ("Switch off the tap", "milk", "Leave the milk where it is."),
    "screensim/hearing/everyday": ("Both earphones", "Ringer Volume", "No longer wanted: Calls"),
}


@pytest.mark.parametrize("task", CASES)
def test_the_card_is_shown_on_request_put_away_and_then_tells_of_a_change(browser, task):
    step, thing, told = CASES[task]
    challenge = Challenge("preview", 60, (Event("plan_change", "plan_change", thing),))
    staged = StagedPage(browser, task, header={"challenge": challenge})
    page, episode, now = staged.page, staged.episode, timezone.now().isoformat()
    card = page.locator("#card")
    expect(card).not_to_contain_text(step)
    page.get_by_role("button", name="Show the card").click()
    assert staged.answer() == [{"type": "signal", "name": "preview"}]
    episode.record(Preview(tick=0, utc=now))
    staged.post(outgoing.view(episode))
    expect(card.get_by_text(step)).to_be_visible()
    expect(page.locator("#countdown")).to_be_visible()
    page.evaluate("socket.onclose({ code: 4001 })")
    expect(card.get_by_text(step)).to_be_hidden()

    staged.load()
    episode.record(Resume(tick=0, utc=now))
    staged.post(outgoing.view(episode))
    staged.start()
    episode.step()
    staged.post(outgoing.tick(episode, 1200))
    expect(card.get_by_role("alert")).to_contain_text(told)
    expect(card).not_to_contain_text(step)
    page.close()


@pytest.mark.parametrize("name", ["oracle", "none"])
def test_only_a_game_with_an_assistant_has_a_chat_a_voice_and_frames(browser, name):
    staged = StagedPage(browser, CAPRESE, header={"assistant": AssistantSettings(name)}).start()
    page = staged.page
    if name == "oracle":
        page.wait_for_function("framesSent > 0")
        assert page.locator("#chat, #sound").count() == 2
    else:
        page.wait_for_timeout(1500)
        assert page.evaluate("framesSent") == page.locator("#chat, #sound").count() == 0
        assert "assistant" not in page.locator("main").inner_text().lower()
    page.close()
