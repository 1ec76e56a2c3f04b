"""The browser and WebGL, tried by drawing real frames."""

import io
from collections.abc import Iterator

from PIL import Image, ImageStat

from ivgweb.doctor.finding import PYTHON, Finding, first_line
from simulators.core.errors import BadInputError
from simulators.core.world import World
from simulators.frames import camera
from simulators.frames.errors import FrameError
from simulators.worlds import WORLDS

# Of grey levels. A canvas that nothing was drawn on has none, and any view has over 20.
LEAST_SPREAD = 5
_GET_CHROMIUM = (
    f"Install your system's Chromium, or run: {PYTHON} -m playwright install --with-deps chromium"
    "\nIVG_CHROMIUM can name another."
)
_GET_MESA = "On Debian or Ubuntu: sudo apt-get install libegl1 libgl1-mesa-dri"


def check() -> Iterator[Finding]:
    by_kind = {world.traits.browser_takes_frames: world for world in reversed(WORLDS.values())}
    try:
        if trouble := _trouble_drawing(by_kind[False]):
            # The advice that follows a missing browser's first sentence is less exact than ours.
            yield Finding("browser", "problem", trouble.partition(". ")[0], _GET_CHROMIUM)
            yield Finding("WebGL", "problem", "not tried", "Put the browser right first.")
            return
        yield Finding("browser", "ok", "Chromium drew a page, as it must for an assistant's frames")
        if trouble := _trouble_drawing(by_kind[True]):
            yield Finding("WebGL", "problem", trouble, f"Update Chromium. {_GET_MESA}")
        else:
            yield _renderer(camera.renderer())
    finally:
        camera.close()


def _trouble_drawing(kind: type[World]) -> str | None:
    task = kind.tutorial()
    world = kind(task)
    try:
        (jpeg,) = camera.draw(task.world, world.layout(), [world.view()])
    except (BadInputError, FrameError) as error:
        return first_line(error)
    spread = ImageStat.Stat(Image.open(io.BytesIO(jpeg)).convert("L")).stddev[0]
    return "Chromium drew a blank frame" if spread < LEAST_SPREAD else None


def _renderer(name: str) -> Finding:
    if "swiftshader" in name.lower():
        detail = "3D frames are drawn by SwiftShader, about three times slower than Mesa"
        return Finding("WebGL", "warning", detail, _GET_MESA)
    return Finding("WebGL", "ok", f"3D frames are drawn by {name}")
