"""The real play page, whose socket a test answers in the server's place, with a real episode.

That puts the page at once into states that a live game reaches only by chance, or late.
"""

from types import SimpleNamespace
from urllib.parse import urlsplit

from django.template.loader import render_to_string
from playwright.sync_api import expect

from simulators.core.entries import Delivery, Header, Line
from simulators.core.world import Command
from simulators.worlds import begin, find_task
from studies.live import outgoing
from studies.models import BlindLabel
from tests.plays import assistant_says
from tests.site import ROOT

SOCKET = """window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  constructor() { window.socket = this; window.sent = []; window.framesSent = 0; }
  send(data) {
    if (typeof data !== "string") return void window.framesSent++;
    if (data.includes('"ping"')) this.receive({ type: "pong" });
    else sent.push(JSON.parse(data));
  }
  receive(message) { this.onmessage({ data: JSON.stringify(message), timeStamp: 0 }); }
  close() {}
};
"""


class StagedPage:
    def __init__(
        self, browser, task, size=(1366, 768), init_script="", tutorial=False, header=None, **device
    ):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.page = browser.new_page(viewport=viewport, **{"reduced_motion": "reduce"} | device)
        self.page.add_init_script(SOCKET + init_script)
        self.page.route("**/*", self._serve)
        fields = {"limit_ticks": 500, "tutorial": tutorial} | (header or {})
        self.episode = begin(Header(user="participant", task=find_task(task), **fields))
        self.load()

    def _serve(self, route):
        path = urlsplit(route.request.url).path
        if path.startswith("/static/"):
            return route.fulfill(path=ROOT / path[1:])
        header = self.episode.header
        is_alone = header.tutorial or header.assistant.is_control
        context = {
            "episode": {"world": header.task.world, "traits": self.episode.world.traits},
            "study": {"rounds": 3, "push_to_talk": True},
            "step": SimpleNamespace(round=2, position=2),
            "games": 3,
            "is_tutorial": header.tutorial,
            "blind_label": None if is_alone else BlindLabel(letter="B", colour="teal"),
        }
        return route.fulfill(
            content_type="text/html", body=render_to_string("participants/play.html", context)
        )

    def load(self):
        self.page.goto("http://play.invalid/")
        self.page.wait_for_function("window.socket")
        self.post(outgoing.hello(self.episode, 0, None))
        return self

    def start(self):
        self.post({"type": "resumed", "ms": 0})
        expect(self.page.locator("#overlay")).to_be_hidden()
        return self

    def post(self, message):
        self.page.evaluate("message => socket.receive(message)", message)

    def assistant_says(self, text, flag=None):
        assistant_says(self.episode, text, flag=flag)
        self.post(outgoing.line(self.episode, len(self.episode.dialogue) - 1, whole=True))

    def answer(self):
        """Carry out what the page has sent since, and return that."""
        episode, sent = self.episode, self.page.evaluate("sent.splice(0)")
        for message in sent:
            if message["type"] == "control":
                reason = episode.press(Command(**message["command"])).reason
                self.post(outgoing.view(episode))
                self.post(outgoing.ack(message["id"], reason, ""))
            elif message["type"] == "say":
                episode.record(Line(tick=episode.tick, speaker="user", text=message["text"]))
                self.post(outgoing.line(episode, len(episode.dialogue) - 1, whole=True))
            elif message["type"] == "delivery":
                call = episode.dialogue[message["line"]].call
                episode.record(Delivery(tick=episode.tick, call=call, stage=message["stage"]))
        return sent
