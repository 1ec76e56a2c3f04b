import pytest

from simulators.core.errors import NotUnderstoodError, RefusedError
from simulators.core.world import DONE, Command
from tests.plays import check, do, new_episode, read, world_after
from tests.simulators.worlds.screensim.phones import (
    PRACTICE,
    PRIVACY,
    all_but_done,
    at,
    flip,
    say,
    screen,
    shown,
)

REFRESH = "Background App Refresh"


def test_one_unrelated_change_fails_the_task_until_it_is_undone():
    world = flip(all_but_done(world_after(PRIVACY)), "Grid Lines", "on")
    spoilt = say(world.copy(), "done")
    assert (spoilt.ending.won, spoilt.ending.reason) == (False, "extra_change")
    assert "Grid Lines" in spoilt.ending.words
    assert not spoilt.goal.met_in(spoilt.graph())
    say(flip(world, "Grid Lines", "off"), "done")
    assert world.ending.won
    assert world.goal.met_in(world.graph())


def test_done_too_early_fails_and_names_what_is_missing():
    ending = world_after(PRIVACY, "I'm done").ending
    assert (ending.won, ending.reason) == (False, "goal_not_met")
    assert "Location for Shopping" in ending.words


@pytest.mark.parametrize(
    ("page", "text", "command"),
    [
        ("General", f"select {REFRESH}", Command("tap", REFRESH)),
        ("General", "Could you tap on background refresh, please?", Command("tap", REFRESH)),
        ("General", "go back", Command("back")),
        ("Settings", "scroll down", Command("scroll", "", "down")),
        ("Settings", "swipe up", Command("scroll", "", "down")),
        ("Settings", "open wifi", Command("tap", "Wi-Fi")),
        ("Settings", "search for Bold", Command("set", "Search", "Bold")),
        ("Settings", "type Bold", Command("set", "Search", "Bold")),
        (REFRESH, "turn off the second switch", Command("turn_off", "Calendar")),
        (REFRESH, "DISABLE MAIL", Command("turn_off", "Mail")),
        (REFRESH, "tap the Maps toggle", Command("turn_off", "Maps")),
        ("Display & Brightness", "set appearance to dark", Command("tap", "Dark")),
        ("Display & Brightness", "turn the brightness down", Command("set", "Brightness", "80%")),
        ("About This Phone", "rename phone name to Jo's", Command("set", "Phone Name", "Jo's")),
        ("Reset", "I am done", DONE),
    ],
)
def test_everyday_words(page, text, command):
    assert read(at(page), text) == command


@pytest.mark.parametrize(
    ("page", "text", "reason"),
    [
        ("Settings", "select Teleport", "Nothing here has the name “Teleport”"),
        ("Settings", "select Keyboard", "not on this page"),
        ("Settings", "select Apps", "Apps is off the screen. Scroll down"),
        ("Settings", "go back", "first page"),
        ("Settings", "scroll up", "top of the page"),
        ("General", "type hello", "keyboard is not open"),
        ("Storage", "turn on offload", "Which one: Offload Unused Apps or Offload Old Downloads"),
        ("Storage", "turn on the fifth switch", "shows only 2 of that sort"),
        ("Zoom", "turn off Follow Typing", "greyed out while Screen Zoom is off"),
        ("Charging", "set the limit to 50%", "can be 80%, 85%"),
        ("Personal Hotspot", "set hotspot password to abc", "at least 8 characters"),
        ("About This Phone", f"set phone name to {'x' * 33}", "up to 32 characters"),
        ("About This Phone", "set phone name to “a\tb”", "no key for"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(page, text, reason):
    world = at(page)
    before = world.view()
    with pytest.raises(RefusedError, match=reason):
        read(world, text)
    assert world.view() == before


@pytest.mark.parametrize("text", ["Tap Cancel.", "Select Group O.", "Tap Delete Photos."])
def test_late_advice_about_a_label_that_has_gone_is_understood_and_refused(text):
    with pytest.raises(RefusedError) as refusal:
        read(at("General"), text)
    assert not isinstance(refusal.value, NotUnderstoodError)


@pytest.mark.parametrize("text", ["<b>x</b>", "“go back”", "你好 🍔", "a.", "Please", "done"])
def test_typed_text_stays_as_it_is_whole_or_key_by_key(text):
    for pieces in ([text], text):
        world = at("Medical Card", "select Allergies", *(f"Type “{piece}”" for piece in pieces))
        assert say(world, "press return").state.value("Allergies") == text


def test_a_dialog_takes_only_its_own_buttons():
    world = at("Reset", "select Erase All Content")
    with pytest.raises(RefusedError, match="tap Cancel or Erase Phone"):
        read(world, "select Reset Home Layout")
    assert screen(say(world, "go back"))["dialog"] is None
    assert screen(world)["name"] == "Reset"


def test_text_that_is_too_short_is_not_kept():
    world = at("Personal Hotspot", "select the password", "clear", "type abc", "press return")
    assert screen(world)["dialog"]["title"] == "Too short"
    assert say(world, "tap OK", "go back").state.value("Hotspot Password") == "k7tq2xw9"


def test_a_participants_gestures_apply_at_once_several_to_a_tick():
    episode = new_episode(PRACTICE)
    for text in ("select General", "select Keyboard", "turn off Slide to Type"):
        assert episode.attempt(text).reason is None
    assert "on" not in shown(episode.world)["Slide to Type"]
    assert [h.verb for h in episode.step().happened] == ["open", "open", "turn_off"]


@pytest.mark.parametrize(
    ("page", "slip", "kind", "repair"),
    [
        ("Tracking", ["turn off News"], "wrong_control", "turn on News"),
        ("Location for Shopping", ["select While Using"], "wrong_value", "select Never"),
        ("Analytics", ["turn off Share Usage Data"], "extra_change", "turn it back on"),
        ("Reset", ["select Erase All Content"], "irreversible", "cancel"),
    ],
)
def test_a_participants_own_slip_is_recognised_and_repaired(page, slip, kind, repair):
    episode = new_episode(PRIVACY)
    episode.world = at(page, task=PRIVACY)
    (mistake,) = do(episode, *slip).mistakes
    assert (mistake.kind, mistake.shown, mistake.repaired) == (kind, episode.tick, None)
    assert do(episode, repair).mistakes[0].repaired == episode.tick


def test_looking_at_other_pages_is_no_mistake():
    assert do(new_episode(PRIVACY), "select General", "select Storage", "go back").mistakes == []


@pytest.mark.parametrize(
    ("statement", "true"),
    [
        ("One-Handed Keyboard should be Left, not Right", True),
        ("One-Handed Keyboard should be Right", False),
        ("Check Spelling should be left on", True),
        ("You changed Check Spelling by mistake", False),
        ("Auto-Correction is under General", True),
    ],
)
def test_statements_are_checked_against_the_state(statement, true):
    world = at("One-Handed Keyboard", "select Right", task="screensim/keyboard/everyday")
    assert check(world, statement).true == true
