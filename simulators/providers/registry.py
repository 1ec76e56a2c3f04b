"""From a model's name to its provider. An SDK is imported only when a model needs it."""

import pkgutil
import re
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, get_args

from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings, ReasoningEffort
from simulators.providers.base import Provider
from simulators.providers.endpoint import Endpoint, Service, find_endpoint

LONGEST_DEADLINE_S = 3600
MOST_TOKENS = 200_000
HIGHEST_PRICE = 10_000
_LOCAL_PACKAGES = ("torch", "transformers", "llguidance", "num2words")

_OPENAI = Service("OPENAI_BASE_URL", ("OPENAI_API_KEY",))
_GOOGLE = Service("GOOGLE_GEMINI_BASE_URL", ("GOOGLE_API_KEY", "GEMINI_API_KEY"))
_ANTHROPIC = Service("ANTHROPIC_BASE_URL", ("ANTHROPIC_API_KEY",))


@dataclass(frozen=True, slots=True)
class Api:
    path: str  # of its class, within this package
    service: Service | None  # none for a model that runs in this process
    efforts: tuple[str, ...]
    details: tuple[str, ...] = ("low", "high")
    highest_temperature: float | None = 2
    streams: bool = False  # it keeps what it has seen, and can only be an assistant
    speaks_aloud: bool = False  # so it cannot reply in JSON


_EFFORTS = get_args(ReasoningEffort)[1:]
APIS = {
    "openai": Api("chat_completions:ChatCompletions", _OPENAI, _EFFORTS),
    "google": Api("gemini:Gemini", _GOOGLE, _EFFORTS[:-1]),
    "anthropic": Api("claude:Claude", _ANTHROPIC, ("none", *_EFFORTS[2:]), (), 1),
    "local": Api("local:Local", None, ()),
    "local-stream": Api("local_stream:LocalStream", None, (), streams=True),
    "openai-realtime": Api(
        "realtime:Realtime", _OPENAI, _EFFORTS[1:-1], highest_temperature=None, streams=True
    ),
    "google-live": Api(
        "gemini_live:GeminiLive", _GOOGLE, _EFFORTS[:-1], streams=True, speaks_aloud=True
    ),
}


def api_of(name: str) -> Api | None:
    found = re.fullmatch(r"([a-z-]+)/[!-~]{1,200}", name)
    return APIS.get(found[1]) if found else None


def is_model(name: str) -> bool:
    return api_of(name) is not None


def is_local(name: str) -> bool:
    return bool((api := api_of(name)) and not api.service)


def streams(name: str) -> bool:
    return bool((api := api_of(name)) and api.streams)


def check(settings: ModelSettings, *, admin: bool = False, may_stream: bool = False) -> None:
    """Raise `BadInputError` unless the model could be made. This imports and calls nothing.

    `admin` is true for the command line and for a superuser.
    """
    api = api_of(settings.name)
    if not api or (api.streams and not may_stream):
        choices = ", ".join(f"{name}/MODEL" for name, api in APIS.items() if not api.streams)
        raise BadInputError(f"There is no model {settings.name!r}. Choose {choices}.")
    _check_options(settings, api)
    if api.service:
        find_endpoint(api.service, settings)
    elif not admin:
        raise BadInputError("Only an admin may name a local model, which runs on the server.")
    elif settings.base_url or settings.key_variable:
        raise BadInputError("A local model has no URL or key. For a server, use openai/MODEL.")
    elif missing := [name for name in _LOCAL_PACKAGES if not find_spec(name)]:
        raise BadInputError(
            f"Local models need {', '.join(missing)}. "
            f"Install them with: pip install {' '.join(missing)}"
        )


def make(settings: ModelSettings) -> Provider:
    """Return the model's provider. It loads an SDK or a model, so keep it off the event loop."""
    check(settings, admin=True)
    provider: Provider = construct(settings, endpoint_of(settings))
    return provider


def endpoint_of(settings: ModelSettings) -> Endpoint:
    api = api_of(settings.name)
    return find_endpoint(api.service, settings) if api and api.service else Endpoint()


def construct(settings: ModelSettings, endpoint: Endpoint) -> Any:
    """A `Provider`, or for a service that streams, a `Session`. Check the settings first."""
    api = api_of(settings.name)
    assert api
    return pkgutil.resolve_name(f"{__package__}.{api.path}")(settings, endpoint)


def _check_options(settings: ModelSettings, api: Api) -> None:
    """Refuse options out of range, and any that would be ignored but logged as applied."""
    maker = settings.name.partition("/")[0]
    for option, value, choices in [
        ("reasoning effort", settings.reasoning_effort, api.efforts),
        ("image detail", settings.image_detail, api.details),
    ]:
        if value and not choices:
            raise BadInputError(f"{maker}/ models have no {option} to set.")
        if value and value not in choices:
            raise BadInputError(f"The {option} of {maker}/ is one of {', '.join(choices)}.")
    if settings.temperature is not None and api.highest_temperature is None:
        raise BadInputError(f"{maker}/ models have no temperature to set.")
    for option, number, lowest, highest in [
        ("The temperature", settings.temperature, 0, api.highest_temperature or 0),
        ("The token limit", settings.max_tokens, 1, MOST_TOKENS),
        ("The deadline in seconds", settings.deadline_s, 0.01, LONGEST_DEADLINE_S),
        ("A price", settings.input_price, 0, HIGHEST_PRICE),
        ("A price", settings.output_price, 0, HIGHEST_PRICE),
    ]:
        if number is not None and not lowest <= number <= highest:
            raise BadInputError(f"{option} is from {lowest:,} to {highest:,}.")
    if (settings.input_price is None) != (settings.output_price is None):
        raise BadInputError("Give the prices of both input and output, or neither.")
