"""Why a model gave no reply, sorted by whose fault it is."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress

# As the services word it, in a message or in a code beside it.
_NO_MONEY = re.compile(
    r"insufficient[_ ](quota|credits)|credit[_ ]balance|usage limits?|spend(ing)?[_ ](limit|cap)"
    r"|billing_(hard_limit|not_active)|credits are depleted|PerDay",
    re.I,
)
_FLAGGED = re.compile(
    r"flagged|moderation|content[_ ](policy|filter|management)|invalid_prompt", re.I
)
_ABOUT_SCHEMAS = re.compile(
    r"schema|response_format|output_config\.format|json mode|requested parameters", re.I
)


class ProviderError(Exception):
    """A failed call of a model. Its message never holds a key."""


class OutageError(ProviderError):
    """The provider could not be reached or used. Never held against the assistant."""

    retry_after_s = 0.0
    retries: tuple[str, ...] = ()  # why each earlier attempt failed


class SetupError(OutageError):
    """The key, the account or the model's name is wrong, so no other call would work either."""


class DeclinedError(ProviderError):
    """The model would not or could not take this input. That is held against the assistant."""


class BadRequestError(DeclinedError):
    """The server turned the request down unread, as it does when the context overflows."""


class SchemaRefusedError(BadRequestError):
    """The server cannot hold a reply to a schema."""


def from_status(
    status: int, message: str, headers: Mapping[str, str] | None = None, body: object = ""
) -> ProviderError:
    """Return the error for an HTTP status. `body` is searched too: the cause is often a code."""
    said, told = f"{message} {body}", f"HTTP {status}: {message}"
    # Google refuses a key with 400, and any refusal of a key may quote part of it.
    if status == 401 or (status in (400, 403) and "api key" in message.lower()):
        return SetupError(f"HTTP {status}: the key was refused")
    # First, since OpenRouter quotes the flagged input, which may say anything.
    if status in (400, 403) and _FLAGGED.search(said):
        return DeclinedError(told)
    if status == 402 or _NO_MONEY.search(said):
        return SetupError(f"the account's credit, quota or spending limit is used up. {told}")
    if status == 404 and "requested parameters" not in said:
        return SetupError(f"HTTP 404: the model is unknown, or the URL is wrong: {message}")
    if status == 403 or "mmproj" in said:  # llama.cpp, given an image that it cannot take
        return SetupError(told)
    if status in (400, 404, 413, 422):
        return (SchemaRefusedError if _ABOUT_SCHEMAS.search(told) else BadRequestError)(told)
    outage = OutageError(told)
    outage.retry_after_s = _wait_s(headers or {}, said)
    return outage


def _wait_s(headers: Mapping[str, str], said: str) -> float:
    in_body = re.search(r"retryDelay\W+([\d.]+)s", said)  # Google's RetryInfo
    for text, unit_s in (
        (headers.get("retry-after-ms"), 0.001),
        (headers.get("retry-after"), 1),
        (in_body and in_body[1], 1),
    ):
        with suppress(ValueError):
            if math.isfinite(number := float(text or "")):
                return number * unit_s
    return 0
