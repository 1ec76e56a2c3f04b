"""Every screen and every control, worked with typed commands."""

from collections import Counter

from simulators.worlds.screensim.app import GONE
from tests.simulators.worlds.screensim.phones import APP, facing, say, screen, shown


def link(world, row):
    say(world, f"Select {row.label}")
    assert screen(world)["name"] == row.leads_to.name
    say(world, "Go back")
    assert screen(world)["name"] == row.screen.name
    assert row.label in shown(world)


def switch(world, row):
    for _ in range(2):
        was_on = "on" in shown(world)[row.label]
        say(world, f"Turn {'off' if was_on else 'on'} {row.label}")
        if dialog := screen(world)["dialog"]:
            assert ("on" in shown(world)[row.label]) == was_on
            say(world, f"Tap {dialog['buttons'][-1]}")
        assert ("on" in shown(world)[row.label]) != was_on
    assert row.setting.name not in world.state.changes


def choice(world, row):
    say(world, f"Select {row.label}")
    ticked = [label for label in row.setting.values if "on" in shown(world)[label]]
    assert ticked == [row.label]


def slider(world, row):
    for step in shown(world)[row.label]["steps"]:
        say(world, f"Set {row.label} to {step}")
        assert shown(world)[row.label]["value"] == step


def field(world, row):
    say(world, f"Select {row.label}", "Type “x”", "Clear the text", "Type “Marigolds”")
    assert screen(world)["keyboard"]
    say(world, "Press backspace", "Press Return")
    assert not screen(world)["keyboard"]
    assert shown(world)[row.label]["value"] == world.state.value(row.setting.name) == "Marigold"


def action(world, row):
    say(world, f"Select {row.label}", "Tap Cancel")
    assert row.setting.name not in world.state.changes
    say(world, f"Select {row.label}")
    say(world, f"Tap {screen(world)['dialog']['buttons'][-1]}")
    assert (world.state.value(row.setting.name), world.ending.reason) == (GONE, "irreversible")
    trace = row.screen.way[-1] if row.setting.removes else row
    assert shown(world)[trace.label]["value"] == row.setting.after


def job(world, row):
    say(world, f"Select {row.label}", *["wait"] * (world.state.job_ticks(row.setting.name) - 1))
    assert screen(world)["activity"]["share"] < 1
    say(world, "wait")
    assert screen(world)["activity"]["share"] == 1
    assert shown(world)[row.label]["value"] == "Finished"


def button(world, row):
    say(world, f"Select {row.label}")
    assert screen(world)["dialog"]["title"] == row.asks.title
    assert screen(say(world, "Tap OK"))["dialog"] is None


def info(world, row):
    assert shown(world)[row.label]["value"] == row.value


WORKS = {work.__name__: work for work in (link, switch, choice, slider, field, action, job, button)}
WORKS |= {"info": info, "search": link}


def test_a_walk_reaches_every_screen_and_works_every_control():
    kinds = Counter()
    for page in APP.screens.values():
        for row in page.rows:
            try:
                WORKS[row.kind](facing(row), row)
            except Exception as error:
                error.add_note(f"at {row.label} on {page.name}")
                raise
            kinds[row.kind] += 1
    assert kinds.keys() == WORKS.keys()
    assert kinds["link"] + kinds["search"] == len(APP.screens) - 1 >= 60


def test_search_finds_every_setting_and_brings_it_on_to_the_screen():
    start = facing(APP.root.rows[0])
    for name, setting in APP.settings.items():
        world = say(start.copy(), f"Search for “{name[:32]}”")
        if "disabled" not in shown(world)[name]:
            say(world, f"Select {name}")
            page = APP.screens.get(name, setting.screen)
            assert screen(world)["name"] == page.name
            assert page is not setting.screen or setting.rows[0].label in shown(world)
