import pytest

from simulators.language import model
from simulators.providers import preflight, retry

MODEL = "openai/reader"
PRICED = f"[{{name: {MODEL}, input_price: 10, output_price: 50}}]"  # $0.002 a call


@pytest.fixture
def reader(model_server, monkeypatch):
    """It takes every line for small talk, unless a test gives it another reply."""
    monkeypatch.setenv("OPENAI_BASE_URL", model_server.url)
    monkeypatch.setenv("OPENAI_API_KEY", "test-key")
    monkeypatch.setattr(retry, "BACK_OFF_SECONDS", (0,))
    monkeypatch.setattr(preflight, "BACK_OFF_SECONDS", ())
    model_server.reply = {"acts": [{"act": "small_talk"}]}
    model.cache.clear()
    yield model_server
    model.cache.clear()
