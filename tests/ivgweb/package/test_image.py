"""The Dockerfile's own commands, on a copy of what it is given. No image is built."""

import re
import shutil
import stat
import subprocess
import sys

import pytest

from tests.site import ROOT

DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
GIVEN = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), flags=re.M)


def step(word):
    (command,) = re.findall(rf"^RUN (.*{word}.*)", DOCKERFILE, flags=re.M)
    return command


def test_all_that_it_copies_is_given_to_it():
    sources = {
        name
        for line in re.findall(r"^COPY (.*) \S+$", DOCKERFILE, flags=re.M)
        for name in line.split()
    }
    assert "deploy/extras.py" in sources and sources - {"."} <= set(GIVEN)


def test_a_private_checkout_becomes_readable(tmp_path):
    (tmp_path / "ivgweb").mkdir(0o700)
    for name in ("manage.py", "ivgweb/cli.py"):
        (tmp_path / name).touch(0o600)
    assert DOCKERFILE.index("COPY . .") < DOCKERFILE.index(step("chmod"))
    subprocess.run(step("chmod"), shell=True, cwd=tmp_path, check=True)
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*")}
    assert modes == {"ivgweb": 0o755, "cli.py": 0o644, "manage.py": 0o755}


@pytest.mark.parametrize(
    ("extras", "wanted", "error"),
    [
        ("", set(), ""),
        ("local", {"llguidance", "num2words", "torch", "transformers"}, ""),
        ("lokal", set(), "IVG_EXTRAS has 'lokal'. Choose from: local, "),
    ],
)
def test_an_extra_gives_its_packages(tmp_path, extras, wanted, error):
    for name in ("pyproject.toml", "deploy/extras.py"):
        shutil.copy(ROOT / name, tmp_path)
    listing = step("extras.py").partition("&&")[0].replace("python", sys.executable, 1)
    done = subprocess.run(
        listing, shell=True, cwd=tmp_path, env={"EXTRAS": extras}, capture_output=True, text=True
    )
    assert set(re.findall(r"^\w+", (tmp_path / "extras.txt").read_text(), flags=re.M)) == wanted
    assert error in done.stderr and bool(done.returncode) == bool(error)
