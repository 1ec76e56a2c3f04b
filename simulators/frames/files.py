"""The static files that the headless page is made of."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from simulators.core.errors import BadInputError

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel has it inside this package, and a checkout beside it.
STATIC = (_PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent) / "static"
# Windows takes these from its registry, where JavaScript can be plain text.
CONTENT_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}


def static_file(url_path: str) -> Path | None:
    path = (STATIC / url_path.removeprefix("/static/")).resolve()
    return path if path.is_relative_to(STATIC) and path.is_file() else None


@cache
def view_digest(world: str) -> bytes:
    """Changes with any file that could change the world's frames."""
    with_views = sorted(path.parent.name for path in STATIC.glob("*/view.css"))
    if world not in with_views:
        raise BadInputError(f"There is no view of {world!r}. Choose from: {', '.join(with_views)}.")
    digest = sha256(world.encode())
    for folder in (world, "frames", "scene", "vendor"):
        for path in sorted((STATIC / folder).rglob("*")):
            if path.is_file():
                digest.update(sha256(path.read_bytes()).digest())
    return digest.digest()
