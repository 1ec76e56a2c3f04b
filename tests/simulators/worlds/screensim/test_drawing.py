"""The phone's view and its frames, in a real browser."""

from io import BytesIO
from urllib.parse import urlsplit

import pytest
from PIL import Image, ImageChops

from simulators.frames import camera, chromium
from simulators.frames.files import CONTENT_TYPES, static_file
from simulators.frames.touch import RADIUS
from simulators.worlds.screensim.geometry import BOTTOM, HEIGHT, KEYBOARD_TOP, TOP, WIDTH
from tests.plays import world_after
from tests.simulators.worlds.screensim.phones import APP, PRACTICE, PRIVACY, at, go_to, say, screen
from tests.site import ROOT

CHROMIUM_ARGS = chromium.PLAIN_ARGS
# For each state: the labels that are drawn, and the text that is cut off, covered or out of place.
INSPECT = """async ([states, top]) => {
  const found = [];
  for (const [state, bottom] of states) {
    await frameOf(0, state);
    const faults = [];
    for (const block of document.querySelectorAll(".phone-block")) {
      const room = block.getBoundingClientRect();
      if (room.top < top || room.bottom > bottom) faults.push(block.textContent);
      const parts = block.querySelectorAll(".phone-switch, .phone-tile, .phone-clear, svg");
      const boxes = [...parts].map((part) => part.getBoundingClientRect());
      const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const range = new Range();
        range.selectNode(texts.currentNode);
        const box = range.getBoundingClientRect();
        const overlaps = boxes.some((other) => box.right > other.left && box.left < other.right
          && box.bottom - 4 > other.top && box.top + 4 < other.bottom);
        const isOut = box.right > room.right - 8 || box.bottom > room.bottom + 4;
        if (overlaps || isOut) faults.push(texts.currentNode.data);
        boxes.push(box);
      }
    }
    const rows = [...document.querySelectorAll(".phone-row")];
    found.push([rows.map((row) => row.dataset.label), faults]);
  }
  return found;
}"""
TOUCHED = """async ([state, [x, y]]) => {
  await frameOf(0, state);
  const control = document.elementFromPoint(x, y).closest("[data-label], [aria-label]");
  return control.dataset.label ?? control.ariaLabel;
}"""


@pytest.fixture(scope="module")
def page(browser):
    def serve(route):
        path = static_file(urlsplit(route.request.url).path)
        route.fulfill(path=path, content_type=CONTENT_TYPES.get(path.suffix))

    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
    page.route("**/*", serve)
    page.goto("http://frames.invalid/static/frames/page.html")
    page.evaluate("openView('screensim', 'null')")
    yield page
    camera.use_cache(None)
    camera.close()


def frame(world):
    return camera.draw("screensim", world.layout(), [world.view()])[0]


def every_position(world):
    for name in APP.screens:
        twin = go_to(world.copy(), name)
        if twin.state.screen.is_search:
            say(twin, "type lo")
        yield twin.copy()
        while twin.state.position < twin.state.page.last_position:
            yield say(twin, "scroll down 1 row").copy()
    for setting in APP.settings.values():
        if setting.kind == "field":
            twin = go_to(world.copy(), setting.screen.name)
            twin.state.changes[setting.name] = "W" * 32
            yield say(twin, f"select {setting.rows[0].label}")


@pytest.mark.parametrize("look", [{}, {"Text Size": "Huge", "Bold Text": "on"}])
def test_the_rows_that_the_rules_call_visible_are_drawn_whole_and_no_others(page, look):
    start = world_after(PRACTICE)
    unlocked = ("Schedule for Sleep", "Schedule for Work", "Restrict Content", "Auto-Reply")
    start.state.changes |= look | dict.fromkeys(unlocked, "on") | {"Set Automatically": "off"}
    worlds = list(every_position(start))
    states = [(w.view(), KEYBOARD_TOP if screen(w)["keyboard"] else BOTTOM) for w in worlds]
    for world, (labels, faults) in zip(worlds, page.evaluate(INSPECT, [states, TOP]), strict=True):
        assert labels == [row.label for row in world.state.visible_rows()]
        assert faults == [], screen(world)["name"]


def test_the_inspection_notices_text_that_does_not_fit(page):
    view = at("Privacy & Security").view()
    view["screen"]["type"]["font"] = 36
    ((_, faults),) = page.evaluate(INSPECT, [[(view, BOTTOM)], TOP])
    assert "Location Services" in faults


@pytest.mark.parametrize(
    ("name", "commands", "touched"),
    [
        ("Settings", ["scroll down", "select Focus"], "Focus"),
        ("Touch", ["turn off Shake to Undo"], "Shake to Undo"),
        ("Charging", ["set the limit to 85%"], "Charge Limit"),
        ("Charging", ["go back"], "Back"),
        ("Account", ["select Owner Name", "clear"], "Clear"),
        ("Account", ["select Owner Name", "backspace"], "Backspace"),
        ("Account", ["select Owner Name", "press return"], "Return"),
        ("Reset", ["select Erase All Content", "cancel"], "Cancel"),
        ("Reset", ["select Erase All Content", "confirm"], "Erase Phone"),
        ("Find This Phone", ["turn off Allow Finding", "confirm"], "Turn Off"),
        ("Battery Health", ["select Run a Check", "tap OK"], "OK"),
    ],
)
def test_a_touch_lands_on_the_control_that_it_works(page, name, commands, touched):
    world = at(name, *commands[:-1])
    before = world.view()
    (point,) = say(world, commands[-1]).view()["touch"]["points"]
    assert page.evaluate(TOUCHED, [before, point]) == touched


def test_every_setting_of_the_look_changes_the_frame(page):
    # The two that need something to act on are covered by a sheet and a keyboard.
    worlds = {"opaque": at("Reset", "select Reset Home Layout"), "keys": at("Search")}
    for look, setting in APP.looks.items():
        if look == "still":
            continue
        world = worlds.get(look) or at("Display & Brightness")
        world.state.changes |= {"Warm Colours": "on"} if look == "warmth" else {}
        before = frame(world)
        world.state.changes[setting.name] = next(v for v in setting.values if v != setting.default)
        assert frame(world) != before, look


def test_frames_are_cached_by_the_screen_alone_and_marked_afterwards(page, tmp_path):
    camera.use_cache(tmp_path)
    idle = ["wait"] * 40  # until the job that runs at the start has left the screen
    untouched = world_after(PRACTICE, *idle)
    fresh = world_after(PRIVACY, *idle, "select Battery", "go back")
    stale = say(fresh.copy(), "wait")
    plain, *marked = (Image.open(BytesIO(frame(world))) for world in (untouched, fresh, stale))
    assert len(list(tmp_path.rglob("*.jpg"))) == 1
    assert plain.size == (WIDTH, HEIGHT)
    ((x, y),) = fresh.view()["touch"]["points"]
    for image in marked:
        changed = ImageChops.difference(plain, image).convert("L").point(lambda n: n > 40 and 255)
        ring = (x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS)
        assert changed.getbbox() == pytest.approx(ring, abs=2)
    assert marked[0].getpixel((x + 9, y))[2] < 200 < marked[1].getpixel((x + 9, y))[2]


def test_typed_markup_stays_text(page):
    world = at("Medical Card", "select Allergies", "type “<img src=x>”")
    page.evaluate("state => frameOf(0, state)", world.view())
    assert page.locator('[data-label="Allergies"] .phone-value').inner_text() == "<img src=x>"
    assert page.locator("img").count() == 0


def test_axe_has_no_serious_finding(page):
    page.evaluate(f"() => {{ {(ROOT / 'node_modules/axe-core/axe.min.js').read_text()} }}")
    for world in (
        at("Settings"),
        at("Display & Brightness", "select Dark"),
        at("Personal Hotspot", "select Hotspot Password"),
        at("Reset", "select Erase All Content"),
    ):
        page.evaluate("state => frameOf(0, state)", {"screen": screen(world)})
        found = page.evaluate("axe.run('.phone')")["violations"]
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []
