import pytest
from asgiref.sync import SyncToAsync
from django.db import connections

from studies.live import caller, journal, remote_model
from studies.operators import relay


@pytest.fixture(autouse=True)
def close_the_threads_connections():
    yield
    for thread in (journal._writer._thread, relay._thread, SyncToAsync.single_thread_executor):
        thread.submit(connections.close_all).result()


@pytest.fixture(autouse=True)
def retry_soon(monkeypatch):
    monkeypatch.setattr(caller, "BACK_OFF_SECONDS", (0.01, 0.01))


@pytest.fixture
def model_processes(monkeypatch):
    """New ones, which start with the test's environment."""
    monkeypatch.setattr(remote_model, "_processes", processes := [])
    yield processes
    for process in processes:
        process._control.close()
        process._child.wait()
