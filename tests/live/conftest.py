import pytest
from django.db import connections

from studies.episodes import caller, journal


@pytest.fixture(autouse=True)
def close_the_writers_connection():
    yield
    journal._writer._thread.submit(connections.close_all).result()


@pytest.fixture(autouse=True)
def retry_soon(monkeypatch):
    monkeypatch.setattr(caller, "BACK_OFF_SECONDS", (0.01, 0.01))
