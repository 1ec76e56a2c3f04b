"""One TLS context for all clients. Each episode has a client, and a context takes 25 ms to load."""

import os
import ssl
import threading
from functools import cache

import httpx2

_loading = threading.Lock()


def context() -> ssl.SSLContext:
    # Episodes start together, and would all miss the cache.
    with _loading:
        return _trusting(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _trusting(file: str | None, folder: str | None) -> ssl.SSLContext:
    """Return a context, cached by the two variables that httpx reads from the environment."""
    return httpx2.create_ssl_context()
