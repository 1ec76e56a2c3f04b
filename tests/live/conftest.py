import pytest
from asgiref.sync import SyncToAsync
from django.db import connections

from studies.episodes import caller, journal


@pytest.fixture(autouse=True)
def close_the_threads_connections():
    yield
    for thread in (journal._writer._thread, SyncToAsync.single_thread_executor):
        thread.submit(connections.close_all).result()


@pytest.fixture(autouse=True)
def retry_soon(monkeypatch):
    monkeypatch.setattr(caller, "BACK_OFF_SECONDS", (0.01, 0.01))
