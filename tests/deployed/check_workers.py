"""Compose's worker, on real Celery and Redis, with a model that answers when it is let."""

import json
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.deployed.servers import wait_for
from tests.deployed.stack import SERVICES, Stack, database
from tests.model_server import ModelServer
from tests.site import ROOT

PHONE = ["--world=screensim", "--suite=control", "--json"]
JOBS = "SELECT status, attempts FROM runs_episodejob WHERE run_id = (SELECT max(id) FROM runs_run)"


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with database() as url, Stack(tmp_path_factory.mktemp("stack"), url, site=False) as stack:
        stack.redis.wait_until_up()
        yield stack


@contextmanager
def held_run(stack, episodes, concurrency):
    """A run whose model answers the start-up test, and then nothing until it is let."""
    with ModelServer() as model:

        def reply(request):
            if len(model.asked) == 1:
                model.may_answer.clear()
            return {"mistake": None, "say": "", "notes": ""}

        model.reply = reply
        options = [
            *("--assistant=openai/slow", f"--base-url={model.url}", "--frames-per-call=0"),
            *("--latency=12", f"--limit={episodes}", f"--concurrency={concurrency}", *PHONE),
        ]
        command = [sys.executable, ROOT / "manage.py", "bench", *options]
        with subprocess.Popen(command, env=stack.variables, stdout=subprocess.PIPE) as bench:
            try:
                wait_for(lambda: len(model.asked) > concurrency, "calls to pile up", 45)
                yield model, bench
            finally:
                bench.kill()


def test_as_many_episodes_wait_on_a_model_as_the_run_allows_and_other_work_goes_on(stack):
    with held_run(stack, episodes=14, concurrency=12) as (model, bench):
        scripted = stack.run(
            "python", "manage.py", "bench", "--limit=3", "--assistant=oracle", *PHONE
        )
        assert json.loads(scripted)["episodes"] == 3
        assert len(model.asked) == 1 + 12
        model.may_answer.set()
        report = json.loads(bench.communicate(timeout=120)[0])
    assert (report["episodes"], report["failed"]) == (14, 0)


def test_a_worker_that_is_restarted_finishes_its_episodes_and_takes_no_others(stack):
    assert SERVICES["worker"]["stop_grace_period"].endswith("m")
    with held_run(stack, episodes=5, concurrency=3) as (model, bench):
        stack.worker.terminate()
        time.sleep(4)  # an idle one leaves within two
        assert stack.worker.is_running
        model.may_answer.set()
        wait_for(lambda: not stack.worker.is_running, "the worker to leave")
        assert sorted(stack.query(JOBS)) == [("done", 1)] * 3 + [("waiting", 0)] * 2
        stack.worker.start()
        bench.communicate(timeout=120)
    assert stack.query(JOBS) == [("done", 1)] * 5


def test_the_episodes_of_a_worker_that_is_killed_are_played_again(stack):
    with held_run(stack, episodes=3, concurrency=3) as (model, bench):
        stack.worker.kill(signal.SIGKILL)
        model.may_answer.set()
        stack.worker.start()
        bench.communicate(timeout=120)
    assert stack.query(JOBS) == [("done", 2)] * 3
