"""The version and the extras: from pyproject.toml in a checkout, and else from the wheel."""

import tomllib
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement

NAME = "interactive-visual-gym"
ROOT = Path(__file__).resolve().parent.parent


def version() -> str:
    project = _checkout()
    return str(project["version"]) if project else metadata.version(NAME)


def extras() -> dict[str, list[Requirement]]:
    if project := _checkout():
        listed = project["optional-dependencies"]
        return {name: list(map(Requirement, listed[name])) for name in sorted(listed)}
    wheel = metadata.metadata(NAME)
    found: dict[str, list[Requirement]] = {name: [] for name in wheel.get_all("Provides-Extra", [])}
    for requirement in map(Requirement, wheel.get_all("Requires-Dist", [])):
        marker, requirement.marker = requirement.marker, None
        for name in found:
            if marker and marker.evaluate({"extra": name}) and not marker.evaluate({"extra": ""}):
                found[name].append(requirement)
    return found


def _checkout() -> dict[str, Any] | None:
    """Return the checkout's `project` table, if any. An editable install's metadata goes stale."""
    path = ROOT / "pyproject.toml"
    project: dict[str, Any] = {}
    if path.exists():
        project = tomllib.loads(path.read_text("utf-8")).get("project", {})
    # Careless packages leave their own pyproject.toml at the top of site-packages.
    return project if project.get("name") == NAME else None
