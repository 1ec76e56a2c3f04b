"""Whole trainings, as short as they can be: on the phone, whose frames are cheap."""

import json
import signal
import subprocess
import sys

import pytest

from simulators.training.record import Folder
from tests import site
from tests.simulators.training.conftest import MODEL, PRICED

pytest.importorskip("torch", reason="needs the `train` extra")
pytestmark = [pytest.mark.torch, pytest.mark.django_db]

RECIPE = """
version: 1
world: screensim
frames: 1
policy:
  kind: small
  things: [Settings, General]
  lines: [{text: "Careful with {thing}!"}, {text: "Go back from {thing}."}]
  carriers: []
  states: []
  words: [dark]
evaluation_limit: 2
updates: 3
groups: 2
group_size: 3
learning_rate: 0.05
kl: 0.1
"""
# Dies at the worst moment: update 2 has written its weights, and nothing else.
KILLED = """
import os, signal, sys, torch
from django.core.management import execute_from_command_line
saves, save = [], torch.save
def dying(*args):
    saves.append(args)
    os.kill(os.getpid(), signal.SIGKILL) if len(saves) == 2 else save(*args)
torch.save = dying
execute_from_command_line(["manage.py", *sys.argv[1:]])
"""


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    (data / "tiny.yaml").write_text(RECIPE)
    done = site.manage(data, "train", str(data / "tiny.yaml"), "--json")
    assert done.returncode == 0, done.stderr
    return data, json.loads(done.stdout)


def weights(data, name, update):
    return (data / "trainings" / name / str(update) / "weights.safetensors").read_bytes()


def test_a_kill_in_mid_update_leaves_a_checkpoint_that_resumes_to_the_same_end(trained):
    data, _ = trained
    arguments = ["train", str(data / "tiny.yaml"), "--name", "killed"]
    environment = site.environment(data)
    killed = subprocess.run([sys.executable, "-c", KILLED, *arguments], env=environment)
    assert killed.returncode == -signal.SIGKILL
    assert weights(data, "killed", 1) == weights(data, "tiny-0", 1)
    assert not (data / "trainings/killed/2").exists()

    resumed = site.manage(data, *arguments)
    assert ("Update 1" in resumed.stderr, "Update 2" in resumed.stderr) == (False, True)
    assert weights(data, "killed", 3) == weights(data, "tiny-0", 3) != weights(data, "tiny-0", 1)
    assert "another `kl`" in site.manage(data, *arguments, "--set", "kl=0").stderr


def test_a_checkpoint_plays_in_bench(trained):
    data, report = trained
    options = ["--world", "screensim", "--suite", "heldout", "--limit", "1", "--workers", "1"]
    done = site.manage(
        data,
        "bench",
        "--assistant",
        report["assistant"],
        *options,
        "--out",
        str(data / "logs"),
        "--json",
    )
    assert (json.loads(done.stdout)["episodes"], json.loads(done.stdout)["failed"]) == (1, 0)
    assert '"model":"trained/tiny-0/3@' in next((data / "logs").rglob("*.jsonl")).read_text()
    assert (
        "update from 0 to 3" in site.manage(data, "bench", "--assistant", "trained/tiny-0").stderr
    )


def test_the_page_plots_the_curves_beside_the_baselines(trained, admin_client, client, monkeypatch):
    monkeypatch.setenv("IVG_DATA_DIR", str(trained[0]))
    assert [update.episodes for update in Folder("tiny-0").updates()] == [0, 6, 6, 6]
    page = admin_client.get("/trainings/tiny-0/").text
    assert all(words in page for words in ("silent", "nagger", "Untrained", "After update 3"))
    assert page.count("<polyline") == 5 and "not finished" not in page
    assert "Detection F1" in page
    assert "trained/tiny-0/3" in admin_client.get("/trainings/").text
    assert admin_client.get("/trainings/none/").status_code == 404
    assert client.get("/trainings/tiny-0/").status_code == 302


def test_a_training_stops_at_its_interpreters_limit_and_resumes_with_a_higher_one(reader, tmp_path):
    (tmp_path / "read.yaml").write_text(f"{RECIPE}interpreter: {MODEL}\nmodels: {PRICED}\n")
    arguments = ["train", str(tmp_path / "read.yaml"), "--set", "updates=1", "--json"]
    keys = {"OPENAI_BASE_URL": reader.url, "OPENAI_API_KEY": "test-key"}
    stopped = site.manage(tmp_path, *arguments, "--max-calls", "1", **keys)
    assert stopped.returncode == 1 and "limit of 1 calls" in stopped.stderr
    done = site.manage(tmp_path, *arguments, "--max-cost", "5", **keys)
    spending = json.loads(done.stdout)["training"]["spending"]
    assert spending["calls"] == len(reader.asked) - 2 > 1  # each start tests the connection
    assert spending["cost"] == pytest.approx(0.002 * spending["calls"])
