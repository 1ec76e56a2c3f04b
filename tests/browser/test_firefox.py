"""The participant's whole path in Firefox, by what the pages show, and the device check there."""

import json
import re
import time

import pytest

from tests import firefox, site
from tests.firefox import CONTROL, ENTER, ESCAPE, until

DOUBLE_CLICK_S = 0.55
RESISTS = {"privacy.resistFingerprinting": True}


@pytest.fixture(scope="module")
def phones(tmp_path_factory):
    with site.demo(tmp_path_factory.mktemp("site"), "--world", "screensim") as running:
        yield running


def check_device(tab, link):
    tab.goto(link)
    tab.click("button", "I agree")
    return tab.wait_for("document.querySelector('#check-graphics').dataset.result")


def start(tab):
    tab.click("#go", "Start")
    tab.wait_for("play.dataset.running === 'true'")


def tap(tab, label, times=1):
    """Scroll to the control if need be, click it, and wait for the phone to answer."""
    control = f'.phone :is([data-label="{label}"], [role="button"][aria-label="{label}"])'
    shows = f"!!document.querySelector({json.dumps(control + ':not([inert], [inert] *)')})"
    # As a person would, who looks at a page before they click on it.
    time.sleep(DOUBLE_CLICK_S)
    while not tab.value(shows):
        changing(tab, lambda: tab.wheel(".phone-window", 260))
    changing(tab, lambda: tab.click(control, times=times))


def changing(tab, act):
    shown = "[...document.querySelectorAll('.phone-page:not([inert]), .phone-veil')]"
    state = f"{shown}.map((part) => part.innerHTML.replaceAll(' phone-pressed', ''))"
    before = tab.value(state)
    act()
    until(lambda: tab.value(state) != before, f"a change to {before}")


def finish(tab):
    tab.click(".errand button", "done")
    tab.click(".errand button", "Finish")
    assert leave(tab) == "Well done!"


def leave(tab):
    tab.spot("#next")
    title = tab.text("#overlay-title")
    tab.click("#next")
    return title


def follow_tutorial(tab):
    start(tab)
    while (step := tab.text("#lesson-step")) != "Say done.":
        if words := re.fullmatch(r"(?:Select|Turn on) (.*)\.", step):
            tap(tab, words[1], times=2)
        elif words := re.match(r"Scroll (up|down)", step):
            changing(tab, lambda: tab.wheel(".phone-window", 260 if words[1] == "down" else -260))
            continue
        elif step.startswith("Go back"):
            tap(tab, "Back")
        elif step.startswith("Set Brightness"):
            tab.type(f"{ENTER}{step}{ENTER}{ESCAPE}")
        else:
            tab.type("a", holding=CONTROL)
            tab.type(f"Pocket{ENTER}")
            tab.wait_for("!document.querySelector('.phone-typing')")
        until(lambda step=step: tab.text("#lesson-step") != step, f"the step after {step}")
    finish(tab)


def tidy_up_after_the_hire_car(tab):
    for label in ("Bluetooth", "Hire Car", "Forget This Device", "Forget", "Family Car"):
        tap(tab, label)
    for label in ("Read Out Alerts", "Back", "Back", "Search"):
        tap(tab, label)
    tab.type("car mode")
    tab.wait_for("document.querySelector('[data-kind=query]').innerText.includes('car mode')")
    for label in ("Driving", "With Car Bluetooth"):
        tap(tab, label)
    finish(tab)


def choose(tab, *choices):
    for selector in choices:
        tab.click(f"{selector} input")
    tab.click("button.primary")


def test_the_whole_path_on_the_phone(phones, tmp_path):
    with firefox.launch(tmp_path, size=(900, 500)) as tab:
        assert check_device(tab, phones.participant_link) == "passed"
        tab.click("#continue")
        choose(tab, "label:has([name=pace])", "label:has([name=interruption])")
        follow_tutorial(tab)
        for game in range(3):
            start(tab)
            tab.type(f"twhat now?{ENTER}please help{ENTER}{ESCAPE}")
            tab.wait_for("document.querySelectorAll('#dialogue .user').length === 2")
            if game:
                tab.type("p")
                tab.click("#give-up")
                assert leave(tab) == "Game over"
            else:
                tab.do("browsingContext.reload", wait="complete")
                tab.click("#go", "Resume")
                assert "please help" in tab.text("#dialogue")
                tidy_up_after_the_hire_car(tab)
            choose(tab, "label:has([name=helpful])", "label:has([name=timely])")
        places = (f'label:has([name={name}][value="{n}"])' for n, name in enumerate("ABC", start=1))
        choose(tab, *places)
        choose(tab, "label:has([name=difficulty])")
        assert tab.wait_for("document.querySelector('#completion-code').innerText")
        assert tab.value("document.querySelector('#completion-code').translate") is False
        assert tab.errors == []


def test_resisting_fingerprinting_bars_only_a_study_whose_frames_the_browser_takes(
    phones, tmp_path_factory
):
    with site.demo(tmp_path_factory.mktemp("site"), "--world", "cooksim") as kitchens:
        with firefox.launch(tmp_path_factory.mktemp("profile"), preferences=RESISTS) as tab:
            assert check_device(tab, kitchens.participant_link) == "failed"
            assert "hides the game's picture" in tab.text("#check-graphics")
            tab.spot("#leave")
            assert tab.value("document.querySelector('#continue').disabled")
            assert check_device(tab, phones.participant_link) == "passed"
        with firefox.launch(tmp_path_factory.mktemp("profile")) as tab:
            assert check_device(tab, kitchens.participant_link) == "passed"
