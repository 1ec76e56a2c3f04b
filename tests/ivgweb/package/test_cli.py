"""`ivg` itself, apart from its commands."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import get_commands

from ivgweb import cli
from tests import site
from tests.ivgweb.package.test_pins import PYPROJECT

# Started by other commands, and not by people.
INTERNAL = {"make_videos", "work"}


@pytest.mark.parametrize("arguments", [[], ["--help"], ["-h"], ["help"]])
def test_the_overview_lists_every_command_of_ours_and_no_other(arguments, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["ivg", *arguments])
    cli.main()
    listed = {line.split()[0] for line in capsys.readouterr().out.splitlines() if line[:2] == "  "}
    ours = {name for name, app in get_commands().items() if app.startswith(("ivgweb", "studies"))}
    assert listed == (ours - INTERNAL) | {"doctor"}


def test_the_version_needs_no_data_folder(tmp_path):
    result = site.manage(tmp_path / "data", "--version")
    assert result.stdout == f"ivg {PYPROJECT['project']['version']}\n"
    assert not (tmp_path / "data").exists()


def test_two_commands_can_be_the_first_at_once(tmp_path):
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda name: site.manage(tmp_path, "researcher", name), "ab"))
    assert [(result.returncode, result.stderr) for result in results] == [(0, "")] * 2


def test_serving_imports_nothing_slow_that_it_may_never_need(tmp_path):
    code = "import json, sys, ivgweb.asgi; print(json.dumps(list(sys.modules)))"
    loaded = subprocess.check_output(
        [sys.executable, "-c", code], cwd=site.ROOT, env=site.environment(tmp_path)
    )
    slow = {"scipy.stats", "scipy.optimize", "openpyxl", "playwright", "torch", "gymnasium"}
    assert not (slow | {"openai", "anthropic", "google.genai"}) & set(json.loads(loaded))
