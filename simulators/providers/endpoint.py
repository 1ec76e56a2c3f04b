"""Where a model is served, and its key. Keys live in the environment and nowhere else."""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from simulators.core.errors import BadInputError


@dataclass(frozen=True, slots=True)
class Endpoint:
    url: str  # empty for OpenAI's own service
    key: str = field(repr=False)


def find_endpoint(base_url: str, key_variable: str) -> Endpoint:
    """A URL of the assistant's own gets only the key that was named for it."""
    if base_url:
        _check_url(base_url)
    if key_variable and not re.fullmatch(r"[A-Z][A-Z0-9_]*_API_KEY", key_variable):
        raise BadInputError("Give the name of a variable that ends in _API_KEY, not the key.")
    url = base_url or os.environ.get("OPENAI_BASE_URL", "")
    variable = key_variable or ("" if base_url else "OPENAI_API_KEY")
    key = os.environ.get(variable, "").strip()
    if not key and key_variable:
        raise BadInputError(f"{key_variable} is not set in the server's environment.")
    if not key and not url:
        raise BadInputError("Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.")
    return Endpoint(url, key)


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise BadInputError("The URL must look like http://127.0.0.1:8001/v1.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise BadInputError("The URL is logged, so it may not hold a password or a query.")
