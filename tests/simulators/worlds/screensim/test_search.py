"""Search, by the words that people bring from other phones."""

import pytest
from msgspec.structs import replace

from simulators.worlds import find_task, open_world
from tests.simulators.worlds.screensim.phones import PRACTICE, at, say, shown


def results(world, query):
    return list(shown(say(world, f"Search for “{query}”")))[1:]


@pytest.mark.parametrize(
    ("query", "name"),
    [
        *(("dark mode", "Appearance"), ("Turn on dark theme", "Appearance")),
        *(("font size", "Text Size"), ("make text larger", "Text Size")),
        *(("do not disturb", "Focus"), ("battery saver", "Low Power Mode")),
        *(("screen timeout", "Auto-Lock"), ("fahrenheit", "Temperature")),
        *(("brigthness", "Brightness"), ("blutooth", "Bluetooth"), ("allergy", "Allergies")),
        *(("roaming off", "Data Roaming"), ("left hand keyboard", "One-Handed Keyboard")),
        ("location shopping", "Location for Shopping"),
    ],
)
def test_the_first_result_is_what_was_meant(query, name):
    assert results(at("Settings"), query)[0] == name


@pytest.mark.parametrize("query", ["pizza delivery", "xyzzy", "?!"])
def test_what_the_phone_does_not_have_is_not_found(query):
    assert results(at("Settings"), query) == []


def test_a_task_that_carries_no_search_words_goes_by_names_alone():
    task = find_task(PRACTICE)
    stored = replace(task, setup={k: v for k, v in task.setup.items() if k != "search"})
    assert results(open_world(stored), "dark mode") == []
    assert results(open_world(stored), "volume") == [
        "Alarm Volume",
        "Ringer Volume",
        "Even Out Volume",
    ]
