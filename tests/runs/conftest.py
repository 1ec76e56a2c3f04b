from datetime import timedelta

import pytest

from studies.runs import holding


@pytest.fixture(autouse=True)
def no_pause_between_tries(monkeypatch):
    monkeypatch.setattr(holding, "RETRY_PAUSE", timedelta())
