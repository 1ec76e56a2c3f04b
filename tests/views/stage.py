"""A world's real view in a real browser, joined to its engine with no server and no clock."""

import json
import os
from random import Random

from simulators.core.entries import Header
from simulators.core.world import Command
from simulators.worlds import begin

# The stage in a window of 1366 by 768, and in the smallest that is accepted, 900 by 500.
LAPTOP, SMALLEST = (1010, 630), (544, 350)
EVERYTHING = bool(os.environ.get("IVG_TEST_EVERYTHING"))


def sample(things, count):
    """All of them if IVG_TEST_EVERYTHING is set."""
    things = list(things)
    return things if EVERYTHING else Random(0).sample(things, min(count, len(things)))


class Stage:
    def __init__(self, page, address):
        self.page, self.address = page, address

    def open(self, task, size=LAPTOP):
        self.episode, self.size = begin(Header(user="terminal", task=task)), size
        self.world = self.episode.world
        self.page.set_viewport_size({"width": size[0] + 320, "height": size[1] + 60})
        self.page.goto(self.address)
        self.call("openView", task.world, self.world.layout(), self.world.view(), size)

    def call(self, function, *arguments):
        # As text, since Playwright takes many times as long to pass an object.
        return self.page.evaluate(f"text => {function}(...JSON.parse(text))", json.dumps(arguments))

    def show(self):
        self.call("show", self.world.view())

    def settle(self):
        """Carry out what the view has sent, and show the outcome. Returns the attempts."""
        attempts = []
        for sent in self.page.evaluate("sent.splice(0)"):
            attempts.append(self.episode.press(Command(**sent)))
            if attempts[-1].command:
                self.episode.step()
            while self.world.busy and not self.episode.end:
                self.episode.step()
        if attempts:
            self.show()
        return attempts

    def wait(self):
        self.episode.step()
        self.show()

    def click(self, x, y, button="left"):
        self.page.mouse.click(x, y, button=button)
        return self.settle()

    def key(self, code):
        self.page.keyboard.press(code)
        return self.settle()

    def press(self, locator, button="left"):
        """With the mouse, at its middle, so whatever lies over it gets the click."""
        box = locator.bounding_box(timeout=2000)
        return self.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, button)

    def press_button(self, name):
        return self.click(*self.page.evaluate(_MIDDLE_OF_BUTTON, name))


# Playwright's own search by role takes ten times as long.
_MIDDLE_OF_BUTTON = """(name) => {
  const within = document.querySelector("[role=menu]:not([hidden])") ?? document;
  const shown = [...within.querySelectorAll("button")].filter((node) => node.checkVisibility());
  const button = shown.find((node) => (node.ariaLabel ?? node.textContent).startsWith(name));
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
