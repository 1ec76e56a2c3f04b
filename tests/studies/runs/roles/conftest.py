from datetime import timedelta

import pytest

from simulators.providers import preflight, retry
from studies.jobs import loop
from tests.simulators.providers.conftest import KEY
from tests.simulators.providers.socket_server import SocketServer


@pytest.fixture(scope="session")
def one_certificate(tmp_path_factory):
    """It spares each client the loading of all the others."""
    with SocketServer(tmp_path_factory.mktemp("tls")) as server:
        return server.certificate


@pytest.fixture
def server(model_server, monkeypatch, one_certificate):
    """Where every `openai/` model is called, and tried again without a pause."""
    monkeypatch.setenv("OPENAI_BASE_URL", model_server.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("SSL_CERT_FILE", str(one_certificate))
    monkeypatch.setattr(retry, "BACK_OFF_SECONDS", (0,))
    monkeypatch.setattr(preflight, "BACK_OFF_SECONDS", ())
    monkeypatch.setattr(loop, "RETRY_PAUSE", timedelta())
    return model_server
