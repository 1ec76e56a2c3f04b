"""Why a model gave no reply, sorted by whose fault it is."""

import math
from contextlib import suppress


class ProviderError(Exception):
    """Its message never holds a key."""


class OutageError(ProviderError):
    """The provider could not be reached or used. Never held against the assistant."""

    retry_after_s = 0.0
    retries: tuple[str, ...] = ()  # why each earlier attempt failed


class SetupError(OutageError):
    """The key or the model's name is wrong, so trying again would not help."""


class DeclinedError(ProviderError):
    """The model would not or could not take the request. This is the assistant's silence."""


class BadRequestError(DeclinedError):
    """The server turned the request down unread, as it does when the context overflows."""


def from_status(status: int, message: str, retry_after: str | None = None) -> ProviderError:
    # Google refuses a key with 400, and any refusal of a key may quote part of it.
    if status == 401 or (status in (400, 403) and "api key" in message.lower()):
        return SetupError(f"HTTP {status}: the key was refused")
    if status == 404:
        return SetupError(f"HTTP 404: the model is unknown, or the URL is wrong: {message}")
    # An empty account is reported as 429 by OpenAI and as 400 by Anthropic.
    if status in (402, 403) or "insufficient_quota" in message or "credit balance" in message:
        return SetupError(f"HTTP {status}: {message}")
    if status in (400, 413, 422):
        return BadRequestError(f"HTTP {status}: {message}")
    outage = OutageError(f"HTTP {status}: {message}")
    with suppress(ValueError):
        if math.isfinite(seconds := float(retry_after or "")):
            outage.retry_after_s = seconds
    return outage
