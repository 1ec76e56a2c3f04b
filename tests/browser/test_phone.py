"""A round on the phone, in Chromium: one game by mouse, one by touch and one by keys."""

import json
from hashlib import sha256
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from simulators.core.entries import Attempt, Tick
from simulators.frames import camera, chromium
from simulators.worlds import replay
from tests import site
from tests.browser.phone_user import Finger, Keys, Mouse, PhoneUser
from tests.model_server import ModelServer
from tests.plays import read

CHROMIUM_ARGS = chromium.PLAIN_ARGS
TASK = "screensim/cafe_wifi/large_print"
# What the task itself has no need of. T and P are also keys of the page.
DETOUR = [
    *("select Personal Hotspot", "select Hotspot Password", "type Tp", "backspace", "backspace"),
    *("press return", "go back", "select Battery", "select Charging", "set the limit to 95%"),
    *("set the limit to 100%", "go back", "go back", "scroll down"),
]
LEAST_FRAMES = 4


def received(model):
    return {sha256(jpeg).hexdigest() for asked in model.asked[:] for jpeg in asked.images}


def open_study(page, model):
    assistants = [{"name": "openai/watcher", "options": {"base_url": model.url}}]
    set_up = {"format": "ivg-study", "version": 1, "title": "Phones", "consent_text": "Agree?"}
    set_up |= {"tasks": [TASK], "tick_seconds": 0.5, "time_limit_s": 600}
    set_up |= {"assistants": [*assistants, {"name": "oracle"}, {"name": "silent"}]}
    file = {"name": "s.json", "mimeType": "text/plain", "buffer": json.dumps(set_up).encode()}
    page.get_by_role("link", name="Import a set-up").click()
    page.get_by_label("Set-up file").set_input_files(file)
    page.get_by_role("button", name="Import").click()
    page.get_by_role("button", name="Open the study").click()
    expect(page.get_by_role("button", name="Pause recruitment")).to_be_visible()
    return page.get_by_label("Participant link").input_value()


@pytest.fixture(scope="module")
def study(browser, tmp_path_factory):
    with ModelServer() as model, site.demo(tmp_path_factory.mktemp("site")) as running:
        model.reply = "Select Wi-Fi."
        researcher = browser.new_page(viewport={"width": 1366, "height": 768})
        researcher.goto(running.researcher_link)
        user, pages = PhoneUser(browser, open_study(researcher, model)), []
        model.asked.clear()  # opening the study tried the model on a blank picture
        user.reach_tutorial()
        user.begin("screensim/practice/everyday")
        user.finish(Mouse())
        # The tutorial has shown that the animations work, and waiting for each takes long.
        user.page.emulate_media(reduced_motion="reduce")
        for device in (Mouse(), Finger(), Keys()):
            id = user.page.locator("#play").get_attribute("data-episode")
            pages.append(f"{running.address}/episodes/{id}/")
            is_watched = b"openai/watcher" in researcher.request.get(f"{pages[-1]}log/").body()
            user.begin(TASK)
            for number, words in enumerate(DETOUR):
                # On a slow machine the game could be over before a few frames were drawn.
                if is_watched and number < LEAST_FRAMES:
                    user.until(lambda number=number: len(received(model)) > number)
                user.do(device, read(user.twin, words))
            user.finish(device)
            user.rate()
        for letter, place in zip("ABC", ("2nd", "1st", "3rd"), strict=True):
            user.choose(f"Place for Assistant {letter}", place)
        user.press_button("Submit ranking")
        user.choose("How hard", "3")
        user.press_button("Finish")
        logs = {page: researcher.request.get(f"{page}log/").body() for page in pages}
        yield SimpleNamespace(model=model, user=user, researcher=researcher, logs=logs)
    camera.close()


def test_every_device_wins_with_no_command_refused(study):
    expect(study.user.page.locator("#completion-code")).to_be_visible()
    assert study.user.errors == []
    for episode in map(replay, study.logs.values()):
        attempts = [entry for entry in episode.entries if isinstance(entry, Attempt)]
        assert episode.end.won
        assert [attempt.reason for attempt in attempts if attempt.reason] == []
        assert [attempt.text for attempt in attempts[2:4]] == ["type T", "type p"]


def test_the_assistant_is_given_true_frames_of_that_phone(study):
    (log,) = (log for log in study.logs.values() if b"openai/watcher" in log)
    views = {}

    def keep_view(episode, entry):
        if not views or isinstance(entry, Tick):
            views[episode.tick] = episode.world.view()

    episode = replay(log, keep_view)
    frames = {frame.sha256: frame.tick for call in episode.calls for frame in call.frames}
    some = sorted(received(study.model), key=frames.__getitem__)[:12]
    assert len(some) >= LEAST_FRAMES
    again = camera.draw("screensim", episode.world.layout(), [views[frames[h]] for h in some])
    assert [sha256(jpeg).hexdigest() for jpeg in again] == some


def test_the_replay_viewer_shows_the_phone_and_where_it_was_touched(study):
    page, (address, log) = study.researcher, next(iter(study.logs.items()))
    # Several gestures may share a tick, so the log says which screen each tick ended on.
    screens = {}

    def keep_screen(episode, entry):
        if isinstance(entry, Tick) and (view := episode.world.view())["touch"]:
            screens.setdefault(view["screen"]["name"], entry.tick)

    replay(log, keep_screen)
    assert len(screens) > 1
    page.goto(f"{address}?tick=0")
    expect(page.locator(".phone-glass")).to_be_in_viewport(ratio=1)
    expect(page.locator(".phone-page")).to_have_attribute("aria-label", "Settings")
    for name, tick in screens.items():
        page.locator("#scrubber").fill(str(tick))
        expect(page.locator(".phone-page")).to_have_attribute("aria-label", name)
        expect(page.locator(".phone-touch")).to_be_visible()
