"""The requirements files say what pyproject.toml says. `make pins` puts them right."""

import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.site import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
BASE = PYPROJECT["project"]["dependencies"]
EXTRAS = PYPROJECT["project"]["optional-dependencies"]
DEV = [*BASE, *EXTRAS["speed"], *PYPROJECT["dependency-groups"]["dev"]]


def applying(lines, extras=()):
    return [
        each
        for each in map(Requirement, lines)
        if not each.marker or any(each.marker.evaluate({"extra": e}) for e in ("", *extras))
    ]


def pins_in(file):
    pins = {}
    for pin in applying((ROOT / file).read_text().splitlines()):
        (exact,) = pin.specifier
        assert exact.operator == "==", f"{file}: {pin} is not one version"
        pins[canonicalize_name(pin.name)] = exact.version
    return pins


def drift(wanted, pins, *, deep=True):
    """What each package needs is read from the installed one, which must be the pinned one."""
    faults, seen, due = set(), set(), applying(wanted)
    while due:
        need = due.pop()
        name = canonicalize_name(need.name)
        if name not in pins:
            faults.add(f"{name} is not pinned")
        elif not need.specifier.contains(pins[name], prereleases=True):
            faults.add(f"{name}=={pins[name]} is not {need.specifier}")
        elif deep and metadata.version(name) != pins[name]:
            faults.add(f"{name}=={pins[name]} is not the version installed")
        elif deep and (name, frozenset(need.extras)) not in seen:
            due += applying(metadata.requires(name) or [], need.extras)
        seen.add((name, frozenset(need.extras)))
    needed = {name for name, _ in seen}
    return sorted(faults) or [f"{name} is not needed" for name in pins if name not in needed]


@pytest.mark.parametrize(
    ("file", "wanted"), [("requirements.txt", BASE), ("requirements-dev.txt", DEV)]
)
def test_a_file_pins_all_that_is_needed_and_no_more(file, wanted):
    assert drift(wanted, pins_in(file)) == []


def test_the_heavy_extras_are_pinned_without_what_they_need():
    wanted = EXTRAS["train"] + EXTRAS["local"]
    assert drift(wanted, pins_in("requirements-train.txt"), deep=False) == []


def test_the_files_agree_for_other_platforms_too():
    base, dev = (
        set((ROOT / file).read_text().splitlines())
        for file in ("requirements.txt", "requirements-dev.txt")
    )
    assert base - dev == set()


def test_the_image_s_piper_is_the_voice_extra_s():
    (piper,) = map(Requirement, EXTRAS["voice"])
    _, _, rest = (ROOT / "Dockerfile").read_text().partition('"piper-tts[http]==')
    assert rest.partition('"')[0] in piper.specifier


def test_nothing_heavy_is_installed_unasked():
    assert not {"torch", "transformers", "piper-tts", "minigrid"} & set(pins_in("requirements.txt"))


@pytest.mark.parametrize(
    ("wanted", "edit", "fault"),
    [
        ([*BASE, "left-pad"], {}, "left-pad is not pinned"),
        ([*BASE, "tqdm>=99"], {}, "is not >=99"),
        ([*BASE, "django[argon2]"], {}, "argon2-cffi is not pinned"),
        ([each for each in BASE if "xlsxwriter" not in each], {}, "xlsxwriter is not needed"),
        (BASE, {"sqlparse": "99"}, "sqlparse==99 is not the version installed"),
    ],
)
def test_each_kind_of_drift_is_found(wanted, edit, fault):
    (found,) = drift(wanted, pins_in("requirements.txt") | edit)
    assert found.endswith(fault)
