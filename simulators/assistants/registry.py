"""From an assistant's name to the assistant."""

import re

from simulators.assistants.baselines import Nagger, Oracle, Silent, Sloppy
from simulators.assistants.model import ModelAssistant
from simulators.assistants.protocol import Assistant, Baseline
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.providers.endpoint import find_endpoint

BASELINES: dict[str, type[Baseline]] = {
    "silent": Silent,
    "nagger": Nagger,
    "oracle": Oracle,
    "sloppy": Sloppy,
}
LONGEST_DELAY_S = 60
_MODEL = re.compile(r"openai/(\S+)")


def split_delay(name: str) -> tuple[str, float]:
    """`oracle+6s` is the oracle with six seconds of added delay."""
    found = re.fullmatch(r"(.+)\+(\d+(?:\.\d+)?)s", name)
    return (found[1], float(found[2])) if found else (name, 0)


def check(settings: AssistantSettings) -> None:
    """Raise unless the assistant could be made. This calls no model."""
    if not 0 <= settings.added_delay_s <= LONGEST_DELAY_S:
        raise BadInputError(f"An added delay is from 0 to {LONGEST_DELAY_S} seconds.")
    if _MODEL.fullmatch(settings.name):
        find_endpoint(settings.base_url, settings.key_variable)
    elif settings.name not in BASELINES:
        choices = ", ".join([*BASELINES, "or openai/MODEL"])
        raise BadInputError(f"There is no assistant {settings.name!r}. Choose {choices}.")


def make(settings: AssistantSettings) -> Assistant:
    """Slow for a model, whose SDK must be loaded: keep it off the event loop."""
    check(settings)
    if settings.name in BASELINES:
        return BASELINES[settings.name]()
    from simulators.providers.chat_completions import ChatCompletions

    endpoint = find_endpoint(settings.base_url, settings.key_variable)
    model = settings.name.removeprefix("openai/")
    return ModelAssistant(ChatCompletions(model, endpoint, settings.max_tokens))


def about(name: str) -> str:
    """The label that goes with an assistant wherever a researcher sees it."""
    return BASELINES[name].about if name in BASELINES else "model; sees frames and words"
