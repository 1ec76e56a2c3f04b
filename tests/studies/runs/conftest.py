from datetime import timedelta

import pytest

from studies.jobs import loop


@pytest.fixture(autouse=True)
def no_pause_between_tries(monkeypatch):
    monkeypatch.setattr(loop, "RETRY_PAUSE", timedelta())
