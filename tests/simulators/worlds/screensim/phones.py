"""Ways about the phone, by the words that a person would use."""

from simulators.worlds.screensim.tasks import load_data
from tests.plays import read, world_after

APP = load_data().app
PRACTICE = "screensim/practice/everyday"
PRIVACY = "screensim/privacy/everyday"


def say(world, *commands):
    for text in commands:
        world.perform(read(world, text))
    return world


def shown(world):
    """The rows that the view is sent, by label."""
    return {block["label"]: block for block in screen(world)["blocks"] if "label" in block}


def screen(world):
    return world.view()["screen"]


def reveal(world, label):
    while label not in shown(world):
        say(world, f"scroll to {label}")
    return world


def go_to(world, name):
    target = APP.screens[name]
    while not world.state.screen.contains(target):
        say(world, "go back")
    for link in target.way[len(world.state.screen.way) :]:
        say(reveal(world, link.label), f"Select {link.label}")
    return world


def at(name, *commands, task=PRACTICE):
    return say(go_to(world_after(task), name), *commands)


def flip(world, name, value):
    row = APP.settings[name].rows[0]
    say(reveal(go_to(world, row.screen.name), row.label), f"Turn {value} {row.label}")
    if dialog := screen(world)["dialog"]:
        say(world, f"Tap {dialog['buttons'][-1]}")
    return world


def facing(row):
    """A phone on which the row shows and is not greyed out."""
    world = world_after(PRACTICE)
    world.state.changes.clear()
    world.state.jobs.clear()
    for gate in row.gates:
        if world.state.value(gate.setting) != gate.value:
            flip(world, gate.setting, gate.value)
    return reveal(go_to(world, row.screen.name), row.label)


def all_but_done(world):
    for command in world.plan()[:-1]:
        world.perform(command)
    return world
