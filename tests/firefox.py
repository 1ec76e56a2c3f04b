"""A real Firefox, driven by WebDriver BiDi. Run as a module, this installs one if there is none.

Playwright drives only its own patched build, which is not the browser that participants have.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.chromium import install_from_debian

PATIENCE_S = 60
ENTER, ESCAPE, BACKSPACE, TAB, CONTROL = "\ue006", "\ue00c", "\ue003", "\ue004", "\ue009"


def find():
    names = (os.environ.get("IVG_FIREFOX", ""), "firefox", "firefox-esr")
    return next(filter(None, map(shutil.which, names)), None)


def is_installed():
    return find() and (sys.platform != "linux" or shutil.which("Xvfb"))


@contextmanager
def _display():
    """Yield Firefox's environment. On Linux it has WebGL only with a display, so it gets one."""
    if sys.platform != "linux":
        yield os.environ | {"MOZ_HEADLESS": "1"}
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = int(server.stdout.readline())
            yield os.environ | {"DISPLAY": f":{number}", "MOZ_ENABLE_WAYLAND": "0"}
        finally:
            server.terminate()


@contextmanager
def launch(profile, size=(1366, 768), preferences=None):
    assert is_installed(), "Firefox or Xvfb is missing. `python -m tests.firefox` installs them."
    settings = {"webgl.force-enabled": True} | (preferences or {})
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in settings.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [find(), "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with _display() as env, subprocess.Popen(command, env=env, **quiet) as process:
        try:
            announced = profile / "WebDriverBiDiServer.json"
            server = json.loads(until(lambda: announced.exists() and announced.read_text()))
            address = f"ws://{server['ws_host']}:{server['ws_port']}/session"
            with connect(address, proxy=None, max_size=None) as socket:
                yield Tab(socket, size)
        finally:
            process.terminate()


def until(condition, what="Firefox"):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.03)
    return result


class Tab:
    def __init__(self, socket, size):
        self._socket, self._ids = socket, count(1)
        self.errors = []
        prompts = {"unhandledPromptBehavior": {"default": "accept"}}
        self._call("session.new", capabilities={"alwaysMatch": prompts})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._context = self._call("browsingContext.create", type="tab")["context"]
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.do("browsingContext.setViewport", viewport=viewport)

    def _call(self, method, **params):
        id = next(self._ids)
        self._socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE_S))).get("id") != id:
            if message["params"].get("type") == "javascript":
                self.errors.append(message["params"]["text"])
        if message["type"] == "error":
            raise RuntimeError(f"{method}: {message['message']}")
        return message["result"]

    def do(self, method, **params):
        return self._call(method, context=self._context, **params)

    def goto(self, url):
        self.do("browsingContext.navigate", url=url, wait="complete")

    def value(self, expression):
        """What the expression gives, or None if it fails, as it may while a page loads."""
        try:
            answer = self._call(
                "script.evaluate",
                expression=f"JSON.stringify(({expression}) ?? null)",
                target={"context": self._context},
                awaitPromise=False,
            )
        except RuntimeError:
            return None
        return json.loads(answer["result"]["value"]) if "result" in answer else None

    def wait_for(self, expression):
        try:
            return until(lambda: self.value(expression), expression)
        except AssertionError as error:
            error.add_note(f"The page says: {self.text('body')}")
            raise

    def text(self, selector):
        return self.value(f"document.querySelector({json.dumps(selector)}).innerText")

    def spot(self, selector, text=""):
        """The middle of the first such element, once it is still, enabled and uncovered."""
        return self.wait_for(f"({_SPOT})({json.dumps(selector)}, {json.dumps(text)})")

    def click(self, selector, text="", times=1):
        press = [{"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")]
        self._act("pointer", [{"type": "pointerMove", **self.spot(selector, text)}, *press * times])

    def wheel(self, selector, pixels):
        turn = {"type": "scroll", "deltaX": 0, "deltaY": pixels}
        self._act("wheel", [turn | self.spot(selector)])

    def type(self, keys, holding=None):
        steps = [(way, key) for key in keys for way in ("keyDown", "keyUp")]
        if holding:
            steps = [("keyDown", holding), *steps, ("keyUp", holding)]
        self._act("key", [{"type": way, "value": key} for way, key in steps])

    def _act(self, device, actions):
        sources = [{"type": device, "id": device, "actions": actions}]
        self.do("input.performActions", actions=sources)


_SPOT = """(selector, text) => {
  const node = [...document.querySelectorAll(selector)].find((each) =>
    each.checkVisibility() && !each.closest("[inert]") && each.innerText.includes(text));
  const moves = document.getAnimations().some((each) => each.effect.getTiming().iterations === 1);
  if (!node || node.disabled || moves || document.readyState !== "complete") return null;
  node.scrollIntoView({ block: "nearest" });
  const box = node.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return node.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""


def main():
    if not (
        is_installed()
        or install_from_debian("firefox-esr", "xvfb", "libgl1-mesa-dri", "libegl1", "libpci3")
    ):
        sys.exit("Could not install Firefox and Xvfb. Put them on PATH, or set IVG_FIREFOX.")


if __name__ == "__main__":
    main()
