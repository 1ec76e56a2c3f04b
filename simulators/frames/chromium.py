"""Which Chromium to run, and how."""

import os
import shutil
import sys

from simulators.core.errors import BadInputError

# Chromium's own software WebGL, which every machine has.
ARGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"]
# A graphics card, or else Mesa's llvmpipe. With neither, Chromium falls back on its own.
_FASTEST_ARGS = [
    *(["--use-angle=gl-egl"] if sys.platform == "linux" else []),
    *("--enable-gpu", "--ignore-gpu-blocklist", "--enable-unsafe-swiftshader", "--disable-quic"),
]
# A page with no WebGL is drawn in half the time when no graphics card is even emulated.
PLAIN_ARGS = ["--disable-gpu", "--disable-quic"]
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def webgl_args() -> list[str]:
    choices = {"fastest": _FASTEST_ARGS, "swiftshader": ARGS}
    if (name := os.environ.get("IVG_RENDERER") or "fastest") not in choices:
        raise BadInputError(f"IVG_RENDERER is {name!r}. Choose from: {', '.join(choices)}.")
    return choices[name]


def installed() -> str | None:
    """The one that is named, or else one on PATH."""
    if named := os.environ.get("IVG_CHROMIUM"):
        if found := shutil.which(named):
            return found
        raise BadInputError(f"IVG_CHROMIUM is {named!r}, which is not a program.")
    return next(filter(None, map(shutil.which, _NAMES)), None)


def find(bundled: str) -> str:
    """`bundled` is where Playwright would have installed its own."""
    if found := installed() or shutil.which(bundled):
        return found
    raise BadInputError(
        "Frames need Chromium. Put one on PATH, name it in IVG_CHROMIUM, "
        "or run `python -m playwright install chromium`."
    )
