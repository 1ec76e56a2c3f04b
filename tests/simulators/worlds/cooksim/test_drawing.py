"""The Three.js view by itself, in a real browser."""

from base64 import b64decode
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from itertools import combinations
from pathlib import Path
from threading import Thread

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import Browser, Page, expect

from simulators.core.data import load
from simulators.core.world import Json, World
from simulators.worlds import find_task, open_world
from simulators.worlds.cooksim.setup import Rules
from simulators.worlds.cooksim.tasks import DATA, load_tasks
from tests.plays import read

ROOT = Path(__file__).parents[4]
TICK_MS = 600
OVERHEAD, OWN_VIEW = (0, 0, 512, 384), (512, 0, 1024, 384)
KITCHENS = [id for id in load_tasks() if id.startswith("cooksim/caprese/")]


@pytest.fixture(scope="module")
def harness(browser: Browser) -> Iterator[tuple[Page, str]]:
    handler = partial(SimpleHTTPRequestHandler, directory=ROOT)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        # Without animation the page draws only on a change, which keeps these tests quick.
        page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
        path = Path(__file__).with_name("drawing.html").relative_to(ROOT)
        yield page, f"http://127.0.0.1:{server.server_port}/{path}"
        page.close()
        server.shutdown()


@pytest.fixture
def page(harness: tuple[Page, str]) -> Iterator[Page]:
    page, address = harness
    page.goto(address)
    yield page
    assert page.page_errors() == []


@pytest.fixture
def headless(page: Page) -> Page:
    """A page with no animation loop, which frames must not need."""
    page.evaluate("void (window.requestAnimationFrame = () => 0)")
    return page


def open_kitchen(page: Page, id: str = "cooksim/fish_and_chips/nook") -> World:
    world = open_world(find_task(id))
    page.evaluate("args => openKitchen(...args)", [world.layout(), world.view(), TICK_MS])
    return world


def show(page: Page, world: World, words: str) -> None:
    world.perform(read(world, words))
    page.evaluate("state => view.show(state)", world.view())


def sent(page: Page) -> list[str]:
    return [" ".join(command.values()) for command in page.evaluate("sent.splice(0)")]


def jpeg_of(page: Page, state: Json) -> bytes:
    return b64decode(page.evaluate("state => frameOf(state)", state))


def frame_with(page: Page, world: World, station: str, **drawn: object) -> Image.Image:
    state = world.view()
    state["stations"][station] |= drawn
    return Image.open(BytesIO(jpeg_of(page, state)))


def lookalikes(frames: dict[str, Image.Image], half: tuple[int, ...], pixels: int) -> list[tuple]:
    """The pairs in which fewer than so many pixels differ by more than JPEG's noise."""
    crops = [frame.crop(half) for frame in frames.values()]
    boxes = [box for crop in crops if (box := ImageChops.difference(crop, crops[0]).getbbox())]
    left, top, right, bottom = zip(*boxes, strict=True)
    changing = (min(left), min(top), max(right), max(bottom))
    parts = {name: crop.crop(changing) for name, crop in zip(frames, crops, strict=True)}
    return [
        (one, other)
        for one, other in combinations(parts, 2)
        if sum(ImageChops.difference(parts[one], parts[other]).convert("L").histogram()[20:])
        < pixels
    ]


def test_a_frame_is_a_small_jpeg_of_two_views_and_depends_only_on_the_state(page: Page) -> None:
    world = open_kitchen(page)
    show(page, world, "take a fish")
    state = world.view()
    first = jpeg_of(page, state)
    image = Image.open(BytesIO(first))
    assert (image.format, image.size) == ("JPEG", (1024, 384))
    assert len(first) < 60_000
    for half in (OVERHEAD, OWN_VIEW):
        assert min(ImageStat.Stat(image.crop(half)).stddev) > 25

    for words in ("put it in the fryer", "turn on the fryer"):
        show(page, world, words)
        assert jpeg_of(page, world.view()) != first
    page.hover("[data-station=pan-1]")
    page.evaluate("view.point('pot-1')")
    page.keyboard.press("v")
    assert jpeg_of(page, state) == first

    page.reload()
    open_kitchen(page)
    # Mid-animation, and with a later state shown before the picture is ready.
    racing = """async ([state, later]) => {
        view.show(state);
        const frame = view.frame();
        view.show(later);
        return frame;
    }"""
    assert b64decode(page.evaluate(racing, [state, world.view()])) == first


def test_every_ingredient_looks_different_in_every_state(headless: Page) -> None:
    world = open_kitchen(headless)
    show(headless, world, "go to board-1")
    things = [{"name": "paneer", "state": state} for state in ("raw", "chopped", "cooked")]
    things += [{"name": "tomato", "state": "raw", "chopShare": share} for share in (0.25, 0.75)]
    for food in load(DATA / "rules.yaml", Rules).ingredients:
        states = ["raw"] + ["chopped"] * food.chop + ["cooked", "burnt"] * bool(food.cooker)
        things += [{"name": food.name, "state": state} for state in states]
    frames = {
        str(thing): frame_with(headless, world, "board-1", things=[{"id": 1, **thing}])
        for thing in things
    }
    assert lookalikes(frames, OWN_VIEW, pixels=200) == []


def test_every_stage_of_every_cooker_shows_in_both_views(headless: Page) -> None:
    world = open_kitchen(headless)
    heats = [{"stage": "cooking", "share": share} for share in (0.1, 0.9)]
    heats += [{"stage": stage, "share": 0.5} for stage in ("done", "overdue", "smoking", "burnt")]
    things = [{"id": 1, "name": "egg", "state": "cooked"}]
    for cooker in ("pot-1", "pan-1", "fryer-1"):
        show(headless, world, f"go to {cooker}")
        frames = {
            str(heat): frame_with(headless, world, cooker, things=things, heat=heat)
            for heat in [None, *heats]
        }
        assert lookalikes(frames, OVERHEAD, pixels=40) == []
        assert lookalikes(frames, OWN_VIEW, pixels=200) == []


def test_a_click_on_each_marker_uses_its_station_in_every_kitchen(page: Page) -> None:
    assert len(KITCHENS) == 10
    centres = """markers => markers.map(marker => {
        const {x, y, width, height} = marker.getBoundingClientRect();
        return [marker.dataset.station, x + width / 2, y + height / 2];
    })"""
    # Clicks do not depend on pixels, and filling them would take most of this test's time.
    page.evaluate("void (WebGL2RenderingContext.prototype.drawElements = () => {})")
    for id in KITCHENS:
        world = open_kitchen(page, id)
        markers = page.locator("[data-station]").evaluate_all(centres)
        for _, x, y in markers:
            page.mouse.click(x, y)
        assert sent(page) == [f"use {station['id']}" for station in world.layout()["stations"]]


def test_the_cooks_own_view_is_clicked_and_steered_from_where_the_cook_looks(page: Page) -> None:
    world = open_kitchen(page)
    show(page, world, "go to the serving hatch")
    page.get_by_role("button", name="Cook\u2019s view").click()
    expect(page.locator("[data-station=pass-1]")).to_be_hidden()
    page.mouse.move(510, 450)
    expect(page.locator(".kitchen-tooltip")).to_contain_text("Serving hatch")
    page.mouse.click(510, 450)
    for key in ("KeyW", "KeyA", "KeyS", "Space"):
        page.keyboard.press(key)
    assert sent(page) == ["use pass-1", "step east", "step north", "step west", "use"]


def test_keys_count_by_their_place_and_only_when_meant_for_the_kitchen(page: Page) -> None:
    open_kitchen(page)
    for key in ("KeyA", "ArrowDown", "KeyD", "KeyE", "KeyQ", "Control+KeyA", "Alt+KeyD"):
        page.keyboard.press(key)
    # The key that is W on an English keyboard, and the one that types w on a French one.
    page.dispatch_event("body", "keydown", {"code": "KeyW", "key": "z"})
    page.dispatch_event("body", "keydown", {"code": "KeyZ", "key": "w"})
    assert sent(page) == ["step west", "step south", "step east", "use", "turn_off", "step north"]

    page.get_by_label("Chat").press_sequentially("was e")
    page.get_by_role("button", name="Cook\u2019s view").press("Space")
    page.get_by_role("button", name="View from above").click()
    page.evaluate("view.setActive(false)")
    page.keyboard.press("KeyW")
    page.click("[data-station=pan-1]")
    assert sent(page) == []


def test_a_held_key_asks_for_one_step_a_tick_and_none_after_it_is_let_go(page: Page) -> None:
    page.evaluate("useManualTimers()")
    world = open_kitchen(page, "cooksim/caprese/galley")

    def tick(words: str) -> list[str]:
        show(page, world, words)
        page.evaluate("runTimers()")
        return sent(page)

    for _ in range(3):
        page.keyboard.down("KeyD")
    assert sent(page) == ["step east"]
    assert tick("step east") == ["step east"]
    show(page, world, "step east")
    page.keyboard.up("KeyD")
    page.evaluate("runTimers()")
    assert sent(page) == []

    page.keyboard.down("KeyA")
    page.evaluate("dispatchEvent(new Event('blur'))")
    assert tick("step west") == ["step west"]
    assert tick("wait") == []
    page.keyboard.up("KeyA")


def test_the_card_ticks_a_repeated_part_once_and_a_lost_context_is_reported(page: Page) -> None:
    world = open_kitchen(page, "cooksim/double_burger/nook")
    plated = [["bun", "raw"], ["patty", "cooked"], ["onion", "chopped"]]
    page.evaluate("state => view.show(state)", world.view() | {"plated": plated})
    expect(page.locator(".order-name")).to_have_text(["Bun", "Patty", "Patty", "Onion"])
    expect(page.locator(".order-plated .order-name")).to_have_text(["Bun", "Patty"])

    page.locator("#stage canvas").evaluate(
        "canvas => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    )
    page.wait_for_function("losses === 1")
