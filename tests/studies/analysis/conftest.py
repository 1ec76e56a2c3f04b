import pytest

from studies.analysis import subprocesses


@pytest.fixture
def in_process(monkeypatch):
    """Saves the seconds that each new process takes to import its libraries."""
    for name in ("call", "call_cached"):
        monkeypatch.setattr(subprocesses, name, lambda function, *arguments: function(*arguments))
