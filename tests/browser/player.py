"""A participant in a real browser. It acts by mouse and keyboard only, and listens to the wire."""

import json
import time
from contextlib import suppress

from playwright.sync_api import Error, expect

expect.set_options(timeout=30_000)


class Player:
    def __init__(self, browser, link, init_script="", **device):
        self.context = browser.new_context(viewport={"width": 1366, "height": 768}, **device)
        self.context.add_init_script(init_script)
        self.traffic = []
        self.messages = []
        self.errors = []
        self.page = self.context.new_page()
        self.page.on("websocket", self._watch_socket)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("response", self._watch_response)
        self.page.goto(link)

    def _watch_response(self, response):
        self.traffic += [response.url, response.request.post_data or ""]
        # At once, because Chromium forgets a body when the page moves on. A redirect has none.
        with suppress(Error):
            self.traffic.append(json.dumps(response.all_headers()))
            self.traffic.append(response.body().decode(errors="replace"))

    def _watch_socket(self, socket):
        def received(payload):
            self.traffic.append(payload)
            if payload.startswith("{"):
                self.messages.append(json.loads(payload))

        self.traffic.append(socket.url)
        socket.on("framereceived", received)
        socket.on("framesent", lambda data: self.traffic.append(str(data)))

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not (result := condition()):
            assert time.monotonic() < deadline, f"still waiting, after {self.messages[-2:]}"
            self.page.wait_for_timeout(15)
        return result

    def last(self, *types):
        return next((m for m in reversed(self.messages) if m["type"] in types), None)

    @property
    def now(self):
        return self.last("hello", "tick")

    @property
    def cook(self):
        return self.now["view"]["cook"]

    def press_button(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def start(self, button="Start"):
        self.press_button(button)
        expect(self.page.locator("#play")).to_have_attribute("data-running", "true")

    def click(self, station, button="left"):
        box = self.page.locator(f'[data-station="{station}"]').bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._command(lambda: self.page.mouse.click(x, y, button=button))

    def key(self, code):
        # Down and up in one go, or a slow machine would turn a tap into a held key.
        self._command(lambda: self.page.keyboard.press(code))

    def type_command(self, text):
        self.page.keyboard.press("Enter")
        self.page.keyboard.insert_text(text)
        self._command(lambda: self.page.keyboard.press("Enter"))
        self.page.keyboard.press("Escape")

    def say(self, text):
        self.page.keyboard.press("t")
        self.page.keyboard.insert_text(text)
        self.page.keyboard.press("Enter")
        self.page.keyboard.press("Escape")

    def _command(self, give):
        """Give a command, and wait until it has been carried out."""
        known = len(self.messages)
        give()
        ack = self.until(
            lambda: next((m for m in self.messages[known:] if m["type"] == "ack"), None)
        )
        assert ack["accepted"], ack["reason"]
        after = self.messages.index(ack, known)
        self.until(
            lambda: any(
                m["type"] == "tick" and not m["view"]["cook"]["headingFor"]
                for m in self.messages[after:]
            )
        )

    def crate(self, ingredient):
        stations = self.last("hello")["layout"]["stations"]
        return next(station["id"] for station in stations if station["ingredient"] == ingredient)

    def choose(self, question, answer):
        self.page.get_by_role("group", name=question).get_by_role("radio", name=answer).check()

    def reach_tutorial(self):
        self.press_button("I agree to take part")
        self.press_button("Continue")
        self.choose("pace", "Balanced")
        self.choose("assistant say", "Step by step")
        self.press_button("Continue")

    def follow_tutorial(self):
        self.start()
        while not self.now["view"]["ending"]:
            if target := self.now["lesson"]["target"]:
                self.click(target)
            else:
                self.until(lambda: self.now["lesson"]["target"])
        self.leave_game("Well done!")

    def leave_game(self, title):
        expect(self.page.locator("#overlay-title")).to_have_text(title)
        self.press_button("Continue")

    def rate(self):
        self.choose("How helpful", "4")
        self.choose("right moment", "2")
        self.press_button("Continue")
