"""Headless frames, in a real browser."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import time
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from simulators.core.errors import BadInputError
from simulators.frames import browser, camera
from simulators.frames.errors import FrameError
from tests.plays import CAPRESE, world_after
from tests.site import ROOT

LAYOUT = world_after(CAPRESE).layout()
STATES = [world_after(CAPRESE).view(), world_after(CAPRESE, "take a tomato").view()]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, signals and /proc")


@pytest.fixture(scope="module")
def frames():
    camera.use_cache(None)
    yield draw()
    camera.close()


@pytest.fixture(autouse=True)
def _no_cache():
    camera.use_cache(None)
    yield
    camera.use_cache(None)


def draw(states=STATES):
    return camera.draw("cooksim", LAYOUT, states)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_a_frame_shows_its_state_from_both_cameras(frames):
    assert frames[0] != frames[1]
    image = Image.open(BytesIO(frames[0]))
    assert (image.format, image.size) == ("JPEG", (1024, 384))
    for half in ((0, 0, 512, 384), (512, 0, 1024, 384)):
        assert min(ImageStat.Stat(image.crop(half)).stddev) > 25


async def test_threads_with_different_layouts_get_their_own_frames(frames):
    other_layout = LAYOUT | {"theme": "sky" if LAYOUT["theme"] != "sky" else "mint"}
    other, again = await asyncio.gather(
        asyncio.to_thread(camera.draw, "cooksim", other_layout, STATES[:1]),
        asyncio.to_thread(draw, STATES[::-1]),
    )
    assert again == frames[::-1]
    assert other[0] not in frames


@on_linux
def test_a_killed_or_hung_browser_is_replaced(frames, monkeypatch):
    killed = camera.browser().pid
    os.kill(killed, signal.SIGKILL)
    assert draw() == frames

    hung = camera.browser().pid
    os.kill(hung, signal.SIGSTOP)
    stop = browser.Browser._stop

    def stop_and_be_patient_again(self, **options):
        monkeypatch.undo()
        return stop(self, **options)

    monkeypatch.setattr(browser, "FRAME_SECONDS", 0.2)
    monkeypatch.setattr(browser.Browser, "_stop", stop_and_be_patient_again)
    assert draw() == frames
    assert camera.browser().pid not in (killed, hung)
    assert not is_running(hung)


def test_a_read_that_comes_back_empty_is_drawn_again_and_never_kept(frames, tmp_path, caplog):
    assert draw() == frames
    camera.use_cache(tmp_path)
    own = camera.browser()
    # So it is when the graphics process has died, and the page has yet to be told.
    own._wait_for(
        own._page.evaluate("void (WebGL2RenderingContext.prototype.readPixels = () => {})")
    )
    assert draw() == frames
    assert "The graphics context was lost" in caplog.text
    assert sorted(path.read_bytes() for path in tmp_path.rglob("*.jpg")) == sorted(frames)


def test_cached_frames_are_the_same_and_need_no_browser(frames, tmp_path, monkeypatch):
    camera.use_cache(tmp_path)
    assert draw() == frames
    monkeypatch.setattr(camera, "browser", lambda: pytest.fail("a browser was asked for"))
    assert draw() == frames


def test_a_frame_that_fails_twice_is_an_error_that_names_the_cause(frames, caplog):
    with pytest.raises(FrameError, match=r"could not draw a frame: .*TypeError"):
        draw([STATES[0] | {"stations": {}}])
    assert caplog.text.count("Trying again") == 1


def test_a_page_that_is_full_of_views_starts_afresh(frames, monkeypatch):
    monkeypatch.setattr(camera.browser(), "_most_views", 2)
    themes = [theme for theme in ("sky", "mint", "sage") if theme != LAYOUT["theme"]][:2]
    others = [camera.draw("cooksim", LAYOUT | {"theme": t}, STATES[:1])[0] for t in themes]
    assert len({*others, frames[0]}) == 3
    assert draw() == frames


def test_the_renderer_can_be_chosen_and_the_picture_stays(frames, monkeypatch):
    camera.close()
    monkeypatch.setenv("IVG_RENDERER", "abacus")
    with pytest.raises(BadInputError, match=r"IVG_RENDERER is 'abacus'\. Choose from: fastest"):
        camera.check()
    monkeypatch.setenv("IVG_RENDERER", "swiftshader")
    assert "SwiftShader" in camera.renderer()
    one, other = (Image.open(BytesIO(jpeg)) for jpeg in (frames[0], draw(STATES[:1])[0]))
    camera.close()
    assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 3


def test_a_missing_chromium_or_view_is_explained(monkeypatch):
    camera.close()
    monkeypatch.setenv("IVG_CHROMIUM", "/no/such/chromium")
    for attempt in (camera.check, draw):
        with pytest.raises(BadInputError, match="IVG_CHROMIUM is '/no/such/chromium'"):
            attempt()
    with pytest.raises(BadInputError, match=r"no view of 'moon'\. Choose from: cooksim"):
        camera.draw("moon", {}, [{}])


FORK_AND_DIE = """
import os, sys
from simulators.frames import camera
from tests.plays import CAPRESE, world_after

assert "playwright" not in sys.modules
camera.check()
if os.fork():
    os.wait()
else:
    world = world_after(CAPRESE)
    camera.draw("cooksim", world.layout(), [world.view()])
    print(camera.browser().pid, flush=True)
    os.kill(os.getpid(), 9)
"""


@on_linux
def test_a_forked_worker_has_its_own_browser_which_does_not_outlive_it():
    command = [sys.executable, "-c", FORK_AND_DIE]
    pid = int(subprocess.check_output(command, cwd=ROOT, timeout=120))
    deadline = time.monotonic() + 60
    while is_running(pid) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not is_running(pid)


def walk(task):
    world, views = world_after(task), []
    while not world.ending:
        if not world.busy:
            world.start(world.next_command())
        world.advance()
        views.append(world.view())
    return task.partition("/")[0], world.layout(), views


@pytest.mark.parametrize("task", [CAPRESE, "vhsim/warm_milk/canal"])
def test_what_a_frame_is_not_cached_by_makes_no_difference_to_it(task):
    name, layout, views = walk(task)
    for view in views[2::9]:
        whole = camera.browser().draw(name, json.dumps(layout), json.dumps(view))
        assert camera.draw(name, layout, [view]) == [whole], view["tick"]


@pytest.mark.parametrize("task", [CAPRESE, "vhsim/warm_milk/canal"])
async def test_a_frame_is_the_same_whatever_was_drawn_before_it_or_beside_it(task):
    name, layout, views = walk(task)
    views = views[::3][:16]
    there, back = await asyncio.gather(
        asyncio.to_thread(camera.draw, name, layout, views),
        asyncio.to_thread(camera.draw, name, layout, views[::-1]),
    )
    assert there == back[::-1]
    # Spaces make a layout a new one, whose view remembers nothing.
    for spaces in (1, 2, 3):
        state = json.dumps(views[-2 * spaces])
        fresh = camera.browser().draw(name, json.dumps(layout) + " " * spaces, state)
        assert fresh == there[-2 * spaces]


async def test_a_state_that_cannot_be_drawn_fails_no_other_episode(frames):
    bad, *good = await asyncio.gather(
        asyncio.to_thread(draw, [STATES[0] | {"stations": {}}]),
        *(asyncio.to_thread(draw) for _ in range(3)),
        return_exceptions=True,
    )
    assert isinstance(bad, FrameError)
    assert good == [frames] * 3
