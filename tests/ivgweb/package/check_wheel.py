"""The wheel, run from a new environment outside the checkout. `make test-wheel` runs this."""

import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from dataclasses import dataclass
from pathlib import Path

import httpx2
import pytest

from ivgweb.speed.serving import cold_bytes
from simulators.worlds import WORLDS
from tests.site import ROOT

IN_THE_WHEEL = {"static": "simulators/static", "templates": "ivgweb/templates"}
COACH = """
from simulators.api import Reply, Watcher

class Coach(Watcher):
    async def reply(self, observation, on_draft):
        return Reply(notes="looked")
"""
IMPORT_EVERYTHING = """
import django, importlib, pkgutil
django.setup()
lacking = set()
for top in ("ivgweb", "studies", "simulators"):
    for module in pkgutil.walk_packages(importlib.import_module(top).__path__, top + "."):
        try:
            module.name.endswith("__main__") or importlib.import_module(module.name)
        except ModuleNotFoundError as error:
            lacking.add(error.name)
print(*lacking)
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(source, folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, source)
    (wheel,) = folder.glob("*.whl")
    return wheel


@dataclass
class Installed:
    home: Path

    @property
    def options(self):
        ours = ("IVG_DATA_DIR", "DATABASE_URL", "DJANGO_SETTINGS_MODULE", "PYTHONPATH")
        ours += ("PYTHONDONTWRITEBYTECODE",)  # or each process would compile Django again
        inherited = {name: value for name, value in os.environ.items() if name not in ours}
        return {"cwd": self.home, "env": inherited | {"IVG_DATA_DIR": "data"}}

    def run(self, program, *arguments):
        return run(self.home / "env/bin" / program, *arguments, **self.options)

    def json(self, *arguments):
        return json.loads(self.run("ivg", *arguments, "--json"))


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build(ROOT, tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    venv.create(home / "env", symlinks=True)
    # The wheel says what is installed, and the pins only which versions.
    pip = [sys.executable, "-m", "pip", "--python", home / "env/bin/python"]
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "requirements.txt", wheel)
    yield Installed(home)
    shutil.rmtree(home, ignore_errors=True)


def product_in(wheel):
    return {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}


def as_in_the_wheel(paths):
    split = (path.split("/", 1) for path in paths)
    return {f"{IN_THE_WHEEL.get(top, top)}/{rest}" for top, rest in split}


def test_it_holds_the_whole_product_in_three_packages(wheel):
    folders = ["ivgweb", "simulators", "studies", *IN_THE_WHEEL]
    listed = run(
        "git", "ls-files", "--cached", "--others", "--exclude-standard", *folders, cwd=ROOT
    )
    assert product_in(wheel) == as_in_the_wheel(listed.splitlines())


def test_a_build_from_git_holds_the_whole_commit(tmp_path):
    folders = ["ivgweb", "simulators", "studies", *IN_THE_WHEEL]
    listed = run("git", "ls-tree", "-r", "--name-only", "HEAD", *folders, cwd=ROOT)
    commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    built = build(f"git+{ROOT.as_uri()}@{commit}", tmp_path)
    assert product_in(built) == as_in_the_wheel(listed.splitlines())


def test_it_carries_our_licence_and_one_for_each_vendored_folder(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    licences = {name.partition(".dist-info/licenses/")[2] for name in names}
    assert {"LICENSE", "NOTICE.md"} <= licences
    for folder in (ROOT / "static/vendor").iterdir():
        assert any(name.startswith(f"static/vendor/{folder.name}/LICENSE") for name in licences)
        assert f"`{folder.name}/`" in (ROOT / "NOTICE.md").read_text()


def test_every_module_needs_only_what_was_installed_or_an_extra(installed):
    lacking = installed.run("ivg", "shell", "-v0", "-c", IMPORT_EVERYTHING).split()
    extras = {"torch", "transformers", "peft", "llguidance", "safetensors", "minigrid", "psutil"}
    assert "torch" in lacking and set(lacking) <= extras


def test_doctor_draws_a_frame_and_knows_the_extras(installed):
    report = installed.json("doctor")
    checks = {check["check"]: check for check in report["checks"]}
    assert checks["WebGL"]["detail"].startswith("3D frames are drawn by")
    assert "'torch>=" in checks["train extra"]["fix"]
    assert installed.run("ivg", "--version") == f"ivg {report['version']}\n"


def test_bench_draws_frames_in_every_world(installed):
    for world in WORLDS:
        options = ["--world", world, "--limit", "1", "--workers", "1", "--frames"]
        report = installed.json("bench", "--assistant", "oracle", *options)
        assert (report["failed"], report["worlds"][world]["success"]) == (0, 1)
        assert report["frames"] > 0


def test_workers_find_a_class_in_the_user_s_folder(installed):
    (installed.home / "coach.py").write_text(COACH)
    options = ["--world", "screensim", "--limit", "2", "--workers", "2", "--out", "logs"]
    report = installed.json("bench", "--assistant", "coach:Coach", *options)
    assert (report["episodes"], report["failed"]) == (2, 0)
    assert ['"looked"' in log.read_text() for log in installed.home.glob("logs/*.jsonl")] == [1, 1]


def test_the_demo_serves_its_pages_and_a_light_game(installed):
    command = [installed.home / "env/bin/ivg", "demo", "--port=0", "--no-browser", "--no-example"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **installed.options) as demo:
        try:
            participant, researcher = (demo.stdout.readline().split()[-1] for _ in range(2))
            assert 400_000 < cold_bytes(participant) < 1_000_000
            with httpx2.Client(follow_redirects=True, trust_env=False, timeout=60) as client:
                assert "with three assistants" in client.get(researcher).text
        finally:
            demo.kill()


def test_bots_start_a_server_of_their_own(installed):
    report = installed.json("bots", "--participants", "1", "--seconds", "1")
    assert report["commands"] > 0 and (report["finished"], report["lost"]) == (1, 0)
