"""Which Chromium to run, and how."""

import os
import shutil

from simulators.core.errors import BadInputError

# Software WebGL gives the same pixels with and without a graphics card.
ARGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"]
# A page with no WebGL is drawn in half the time when no graphics card is even emulated.
PLAIN_ARGS = ["--disable-gpu", "--disable-quic"]
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find(bundled: str) -> str:
    """`bundled` is where Playwright would have installed its own."""
    if named := os.environ.get("IVG_CHROMIUM"):
        if found := shutil.which(named):
            return found
        raise BadInputError(f"IVG_CHROMIUM is {named!r}, which is not a program.")
    if found := next(filter(None, map(shutil.which, (*_NAMES, bundled))), None):
        return found
    raise BadInputError(
        "Frames need Chromium. Put one on PATH, name it in IVG_CHROMIUM, "
        "or run `python -m playwright install chromium`."
    )
