"""A participant who works the phone by mouse, by touch or by keys, and never types a command."""

import json

from playwright.sync_api import expect

from simulators.core.world import DONE, Command
from simulators.worlds import find_task, open_world
from tests.browser.player import Player


class PhoneUser(Player):
    """It follows a plan on a twin of the phone, which is given whatever the page sends."""

    def __init__(self, browser, link):
        self.sent = []
        super().__init__(browser, link, has_touch=True)
        self.touchscreen = self.context.new_cdp_session(self.page)

    def _watch_socket(self, socket):
        super()._watch_socket(socket)
        socket.on("framesent", lambda data: self.sent.append(json.loads(data)))

    def begin(self, task):
        self.twin = open_world(find_task(task))
        self.start()

    def finish(self, device):
        while not self.twin.ending:
            self.do(device, self.twin.next_command())
        self.leave_game("Well done!")

    def do(self, device, command):
        self._followed = len(self.sent)
        before = self.twin.view()["screen"]
        if command == DONE:
            self.press_button("I\u2019m done")
            self.press_button("Finish")
        else:
            verb = "enter" if command.verb == "return" else command.verb.partition("_")[0]
            getattr(device, verb)(self, command)
        self.catch_up(len(command.detail) if command.verb == "type" else 1)
        assert command == DONE or self.twin.view()["screen"] != before

    def catch_up(self, least=1):
        """Until the page shows what its commands have done."""

        def answered():
            acks = {m["id"]: m for m in self.messages[self._hello :] if m["type"] == "ack"}
            new = [m for m in self.sent[self._followed :] if m["type"] == "control"]
            is_all = len(new) >= least and all(m["id"] in acks for m in new)
            return is_all and [(Command(**m["command"]), acks[m["id"]]) for m in new]

        self.page.wait_for_timeout(80)
        for command, ack in self.until(answered):
            assert ack["accepted"], (command, ack["reason"])
            self.twin.perform(command)
        self._followed = len(self.sent)
        if not self.twin.ending:
            screen = self.twin.view()["screen"]
            labels = [block["label"] for block in screen["blocks"] if "label" in block]
            self.until(lambda: self.page.evaluate(_LABELS) == labels)

    @property
    def _hello(self):
        return max(n for n, message in enumerate(self.messages) if message["type"] == "hello")

    def control(self, name):
        within = ".phone-dialog" if self.twin.state.dialog else ".phone-glass"
        named = f':is([data-label="{name}"], [role="button"][aria-label="{name}"])'
        return self.page.locator(f"{within} {named}:not([inert], [inert] *)")


_LABELS = '() => [...document.querySelectorAll(".phone-row")].map((row) => row.dataset.label)'


class Mouse:
    _last = None

    def press(self, control):
        self._look_before(control)
        control.click()

    def _look_before(self, control):
        """Two quick clicks at one place would be a double click."""
        box = control.bounding_box()
        middle = box["y"] + box["height"] / 2
        is_key = "phone-key" in control.get_attribute("class")
        if self._last is not None and abs(middle - self._last) < 15 and not is_key:
            control.page.wait_for_timeout(520)
        self._last = middle

    def tap(self, user, command):
        self.press(user.control(command.target))

    turn = tap

    def back(self, user, command):
        self.press(user.control("Back"))

    def clear(self, user, command):
        self.press(user.control("Clear"))

    def enter(self, user, command):
        self.press(user.control("Return"))

    def backspace(self, user, command):
        self.press(user.control("Backspace"))

    def type(self, user, command):
        for letter in command.detail:
            if letter.isupper():
                self.press(user.control("Shift"))
            self.press(user.control(letter))

    def set(self, user, command):
        row = user.control(command.target)
        steps, track = json.loads(row.get_attribute("data-steps")), row.locator(".phone-track")
        track.hover()
        box, share = track.bounding_box(), steps.index(command.detail) / (len(steps) - 1)
        y = box["y"] + box["height"] / 2
        knob = row.locator(".phone-knob").bounding_box()
        self.drag(user, (knob["x"] + knob["width"] / 2, y), (box["x"] + share * box["width"], y))

    def drag(self, user, start, end):
        user.page.mouse.move(*start)
        user.page.mouse.down()
        user.page.mouse.move(*end, steps=3)
        user.page.mouse.up()

    def scroll(self, user, command):
        user.page.locator(".phone-window").hover()
        user.page.mouse.wheel(0, 240 if command.detail == "down" else -240)


class Finger(Mouse):
    def press(self, control):
        self._look_before(control)
        control.tap()

    def drag(self, user, start, end):
        for kind, points in (("Start", [start]), ("Move", [end]), ("End", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            event = {"type": f"touch{kind}", "touchPoints": touches}
            user.touchscreen.send("Input.dispatchTouchEvent", event)
            # Long enough for the list not to coast.
            user.page.wait_for_timeout(120)

    def scroll(self, user, command):
        box = user.page.locator(".phone-glass").bounding_box()
        ends = [(box["x"] + 100, box["y"] + box["height"] * share) for share in (0.6, 0.3)]
        self.drag(user, *(ends if command.detail == "down" else ends[::-1]))


class Keys:
    def reach(self, user, name):
        control = user.control(name)
        while way := control.evaluate(_WAY_TO):
            user.page.keyboard.press(way)
        expect(control).to_be_focused()

    def tap(self, user, command):
        self.reach(user, command.target)
        user.page.keyboard.press("Space")

    turn = tap

    def back(self, user, command):
        user.page.keyboard.press("Backspace")

    backspace = back

    def enter(self, user, command):
        user.page.keyboard.press("Enter")

    def type(self, user, command):
        user.page.keyboard.type(command.detail)

    def set(self, user, command):
        self.reach(user, command.target)
        steps = json.loads(user.control(command.target).get_attribute("data-steps"))
        now = int(user.control(command.target).get_attribute("aria-valuenow"))
        user.page.keyboard.press("ArrowLeft" if steps.index(command.detail) < now else "ArrowRight")

    def scroll(self, user, command):
        user.page.keyboard.press(f"Page{command.detail.title()}")


_WAY_TO = """(control) => {
  const focused = document.activeElement;
  if (focused === control) return null;
  const top = (node) => node.getBoundingClientRect().top;
  return focused.closest(".phone-glass") && top(focused) > top(control) ? "ArrowUp" : "ArrowDown";
}"""
