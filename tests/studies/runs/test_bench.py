"""`bench` and its workers, as real processes."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from simulators.worlds import replay
from studies.common.subprocesses import start_helper
from studies.jobs.leases import WORKER_LOST
from studies.runs import workers
from studies.runs.models import Run
from studies.runs.progress import progress
from tests import site
from tests.model_server import Answer
from tests.studies.runs.builders import new_run

BENCH = ["bench", "--assistant", "sloppy", "--limit", "48", "--seed", "3", "--json"]
DIE_IN_PLAY = """
import os, signal
from studies.runs import models, playing, tasks
playing.play = lambda *_, os=os, signal=signal: os.kill(os.getpid(), signal.SIGKILL)
tasks.run_job("EpisodeJob", models.EpisodeJob.objects.get().pk)
"""


def query(data_dir, sql):
    with closing(sqlite3.connect(data_dir / "ivg.sqlite3", timeout=20)) as database:
        return database.execute(sql).fetchall()


@pytest.fixture
def shared_database(transactional_db, monkeypatch, settings, tmp_path):
    """Workers that are started use the tests' own database, and the same folder of locks."""
    name, settings.DATA_DIR = connection.settings_dict["NAME"], tmp_path
    monkeypatch.setenv("IVG_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "ivgweb.settings")
    if connection.vendor == "sqlite":
        (tmp_path / "ivg.sqlite3").symlink_to(name)
    else:
        url = urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}")
        monkeypatch.setenv("DATABASE_URL", url.geturl())


def logs(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.jsonl")}


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    data_dir = tmp_path_factory.mktemp("bench")
    result = site.manage(
        data_dir, *BENCH, "--workers", 1, "--out", data_dir / "first", PYTHONHASHSEED="1"
    )
    assert result.returncode == 0, result.stderr
    assert "48/48" in result.stderr
    return data_dir, json.loads(result.stdout)


@contextmanager
def bench_until(data_dir, sql):
    """A `bench` that is still going when the query first finds something."""
    command = [sys.executable, site.ROOT / "manage.py", *BENCH, "--workers", "1"]
    with subprocess.Popen(
        command,
        env=site.environment(data_dir),
        stderr=subprocess.PIPE,
        text=True,
        # A test runner in the background ignores Ctrl+C, and its children would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while not query(data_dir, sql):
                assert process.poll() is None
                time.sleep(0.005)
            yield process
        finally:
            process.kill()


def test_bench_prints_one_document_and_writes_logs_that_replay(first):
    data_dir, result = first
    episodes = [replay(log, whole=True) for log in logs(data_dir / "first").values()]
    world = result["worlds"]["cooksim"]
    assert (result["episodes"], result["failed"], result["frames"], len(episodes)) == (48, 0, 0, 48)
    assert result["ticks"] == sum(episode.tick for episode in episodes)
    for name, figures in result["worlds"].items():
        won = [episode.end.won for episode in episodes if episode.header.task.world == name]
        assert figures["success"] == sum(won) / len(won)
    for share in ("recall", "prevention", "answers", "quality", "unread_lines"):
        part, whole = world["counts"][share]
        assert 0 <= world[share] == part / whole <= 1


def test_stopped_twice_and_given_more_workers_it_repeats_nothing_and_plays_the_same(first):
    data_dir, expected = first
    done = "SELECT id, episode_id FROM runs_episodejob WHERE run_id = 2 AND status = 'done'"
    with bench_until(data_dir, done) as process:
        process.send_signal(signal.SIGINT)
        message = process.communicate()[1]
    assert (process.returncode, "give the same command" in message) == (130, True)
    assert "Traceback" not in message
    with bench_until(data_dir, f"{done} LIMIT 1 OFFSET {len(query(data_dir, done))}") as process:
        process.kill()
        process.communicate()
    kept = query(data_dir, done)
    assert 2 <= len(kept) < 48

    result = site.manage(
        data_dir, *BENCH, "--workers", 2, "--out", data_dir / "second", PYTHONHASHSEED="2"
    )
    assert "Continuing run 2" in result.stderr
    assert set(kept) < set(query(data_dir, done))
    assert query(data_dir, "SELECT count(*) FROM episodes_episode") == [(96,)]
    assert logs(data_dir / "second") == logs(data_dir / "first")
    assert json.loads(result.stdout)["worlds"] == expected["worlds"]


def test_rescore_gives_the_same_figures(first):
    data_dir, expected = first
    result = site.manage(data_dir, "rescore", expected["run"], "--json")
    assert json.loads(result.stdout)["worlds"] == expected["worlds"]


def test_bench_prints_its_results_and_exits_with_an_error_when_episodes_failed(
    model_server, tmp_path
):
    model_server.script, model_server.reply = ['{"say": ""}'], Answer("", finish_reason="abort")
    options = "--assistant openai/x --frames-per-call 0 --world screensim --limit 1 --json"
    result = site.manage(tmp_path, "bench", *options.split(), "--base-url", model_server.url)
    assert (result.returncode, json.loads(result.stdout)["failed"]) == (1, 1)
    assert "1 of run 1's episodes failed" in result.stderr


def test_a_killed_worker_costs_one_try_and_is_replaced(shared_database, monkeypatch):
    run, started = new_run(limit=1), []

    def start_worker(*arguments):
        started.append(arguments)
        if len(started) > 1:
            assert run.jobs.get().error == WORKER_LOST  # known at once, long before the lease ends
            return start_helper(*arguments)
        command = [sys.executable, site.ROOT / "manage.py", "shell", "-c", DIE_IN_PLAY]
        return subprocess.Popen(command, stdin=subprocess.PIPE)

    monkeypatch.setattr(workers, "start_helper", start_worker)
    workers.supervise(run, 1, lambda: None)
    assert (len(started), run.jobs.get().attempts, progress(run).scored) == (2, 2, 1)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--assistant orcale", "no assistant 'orcale'. Choose silent"),
        ("--assistant openai/x", "Set OPENAI_API_KEY"),
        ("--suite bnech", "Choose bench, control"),
        ("--world kitchen", "Choose from: cooksim"),
        ("--user human", "Choose rule"),
        ("--interpreter gramar", "Choose grammar"),
        ("--judge rule --judge rool", "no judge 'rool'. Choose rule"),
        ("--judge openai/x", "openai/x: Set OPENAI_API_KEY"),
        ("--user anthropic/x", "anthropic/x: Set ANTHROPIC_API_KEY"),
        ("--preset paper", "google/.*: Set GOOGLE_API_KEY"),
        ("--population nobody", "no population 'nobody'"),
        ("--max-cost nan", "not a number above 0"),
        ("--latency soon", "from 0 to 100, nor `measured`"),
        ("--limit 0", "--limit: '0' is not a whole number from 1"),
        ("--workers 1.5", "--workers"),
        (f"--out {os.devnull}/logs", "Cannot write logs"),
    ],
)
def test_a_wrong_option_is_refused_before_anything_is_stored(arguments, message):
    with pytest.raises(CommandError, match=message):
        call_command("bench", "--assistant", "oracle", *arguments.split())
    assert not Run.objects.exists()


def test_frames_without_chromium_are_refused_before_anything_is_stored(first):
    data_dir, _ = first
    before = query(data_dir, "SELECT id FROM runs_run")
    result = site.manage(data_dir, *BENCH, "--frames", IVG_CHROMIUM="no-such-browser")
    assert (result.returncode, "IVG_CHROMIUM" in result.stderr) == (1, True)
    assert query(data_dir, "SELECT id FROM runs_run") == before


@pytest.mark.django_db
def test_workers_that_cannot_start_end_the_command(monkeypatch):
    def broken(*arguments):
        return subprocess.Popen([sys.executable, "-c", "exit(1)"], stdin=subprocess.PIPE)

    monkeypatch.setattr(workers, "start_helper", broken)
    with pytest.raises(CommandError, match="keep stopping"):
        call_command("bench", "--assistant", "oracle", "--limit", "1")
