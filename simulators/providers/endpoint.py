"""Where a model is served, and its key. Keys live in the environment and nowhere else."""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings

# Servers without keys are given stand-ins such as "none" or "test", which are also plain words.
_SHORTEST_SECRET = 8


@dataclass(frozen=True, slots=True)
class Service:
    """The variables that a maker's SDK reads. The first key that is set is used."""

    url_variable: str
    key_variables: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Endpoint:
    url: str = ""  # empty for the maker's own service
    key: str = field(default="", repr=False)

    def without_key(self, text: str) -> str:
        return text.replace(self.key, "[key]") if len(self.key) >= _SHORTEST_SECRET else text

    def without_key_so_far(self, text: str) -> str:
        """Mask the key in text that is still coming, and so may end within the key."""
        text = self.without_key(text)
        if self.key[:_SHORTEST_SECRET] not in text:
            return text
        starts = (self.key[:length] for length in range(len(self.key), _SHORTEST_SECRET - 1, -1))
        return text.removesuffix(next(filter(text.endswith, starts), ""))


def find_endpoint(service: Service, settings: ModelSettings) -> Endpoint:
    """Return a model's URL and key. A URL of its own gets only the key that was named for it."""
    named = settings.key_variable
    if named and not re.fullmatch(r"[A-Z][A-Z0-9_]*_API_KEY", named):
        raise BadInputError("Give the name of a variable that ends in _API_KEY, not the key.")
    url = settings.base_url or os.environ.get(service.url_variable, "").strip()
    if url:
        _check_url(url, "The URL" if settings.base_url else service.url_variable)
    variables = (named,) if named else () if settings.base_url else service.key_variables
    for variable in variables:
        if key := os.environ.get(variable, "").strip():
            if not re.fullmatch(r"[!-~]+", key):
                raise BadInputError(f"{variable} holds a space or a character that no key has.")
            return Endpoint(url, key)
    if named:
        raise BadInputError(f"{named} is not set in the server's environment.")
    if not url:
        keys = " or ".join(service.key_variables)
        raise BadInputError(f"Set {keys}, or {service.url_variable} for a server of your own.")
    return Endpoint(url)


def _check_url(url: str, name: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable() or " " in url:
        raise BadInputError(f"{name} must look like http://127.0.0.1:8001/v1.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise BadInputError(f"{name} may be logged, so it may not hold a password or a query.")


def without_any_key(text: str) -> str:
    """Mask every API key in the environment, for text from code that may have read any."""
    for variable, key in os.environ.items():
        if variable.endswith("_API_KEY"):
            text = Endpoint(key=key.strip()).without_key(text)
    return text
