"""From an assistant's name to the assistant."""

import re

from simulators.assistants import custom, human, prompting
from simulators.assistants.baselines import Nagger, Nobody, Oracle, Silent, Sloppy
from simulators.assistants.blind import Blind
from simulators.assistants.consult import show
from simulators.assistants.model import ModelAssistant
from simulators.assistants.protocol import Assistant, Baseline, Observation, Picture, Watcher
from simulators.assistants.streaming import StreamingAssistant
from simulators.assistants.trained import checkpoint
from simulators.assistants.windowed import WindowedAssistant
from simulators.core.entries import TICK_SECONDS, Preferences
from simulators.core.errors import BadInputError
from simulators.core.settings import NO_ASSISTANT, AssistantSettings
from simulators.providers import registry as providers
from simulators.providers.endpoint import Endpoint
from simulators.providers.errors import SetupError
from simulators.providers.preflight import Tested, blank_jpeg, probe
from simulators.providers.preflight import preflight as model_preflight

CONTROL = NO_ASSISTANT
BASELINES: dict[str, type[Baseline]] = {
    "silent": Silent,
    "nagger": Nagger,
    "blind": Blind,
    "oracle": Oracle,
    "sloppy": Sloppy,
    CONTROL: Nobody,
}
LONGEST_DELAY_S = 60
MOST_FRAMES = 32


def split_delay(name: str) -> tuple[str, float]:
    """`oracle+6s` is the oracle with six seconds of added delay."""
    found = re.fullmatch(r"(.+)\+(\d+(?:\.\d+)?)s", name)
    return (found[1], float(found[2])) if found else (name, 0)


def check(settings: AssistantSettings, *, admin: bool = False) -> None:
    """Raise `BadInputError` unless the assistant could be made. This calls no model.

    `admin` is true for the command line and for a superuser, who alone may name code to run.
    """
    name = settings.name
    if not 0 <= settings.added_delay_s <= LONGEST_DELAY_S:
        raise BadInputError(f"An added delay is from 0 to {LONGEST_DELAY_S} seconds.")
    if not 0 <= settings.frames <= MOST_FRAMES:
        raise BadInputError(f"An assistant is given from 0 to {MOST_FRAMES} frames.")
    if providers.is_model(name):
        if settings.prompt:
            prompting.check_prompt(settings.prompt)
        providers.check(settings, admin=admin, may_stream=True)
    elif name == human.NAME:
        human.check(settings)
    elif checkpoint.is_named(name):
        checkpoint.find(name)
    elif custom.is_import_path(name) and admin:
        custom.find_class(name)
    elif custom.is_import_path(name):
        raise BadInputError("Only an admin may name a Python class, which runs on the server.")
    elif name not in BASELINES:
        choices = ", ".join([*BASELINES, *(f"{api}/MODEL" for api in providers.APIS)])
        choices += f", {checkpoint.FORM}"
        raise BadInputError(f"There is no assistant {name!r}. Choose {choices}.")


def make(settings: AssistantSettings) -> Assistant:
    """Slow for a model, whose SDK must be loaded: keep it off the event loop."""
    check(settings, admin=True)
    if settings.name in BASELINES:
        return BASELINES[settings.name]()
    if settings.name == human.NAME:
        raise BadInputError(human.ONLY_LIVE)
    if checkpoint.is_named(settings.name):
        return checkpoint.Trained(settings)
    if custom.is_import_path(settings.name):
        return custom.Custom(settings)
    return make_model(settings, providers.endpoint_of(settings))


def make_model(settings: AssistantSettings, endpoint: Endpoint) -> Watcher:
    provider = providers.construct(settings, endpoint)
    if not providers.streams(settings.name):
        return ModelAssistant(settings, provider)
    kind = WindowedAssistant if providers.is_local(settings.name) else StreamingAssistant
    return kind(settings, provider)


def preflight(settings: AssistantSettings) -> Tested[AssistantSettings]:
    """The start-up test. The settings must have passed `check`."""
    if settings.name == human.NAME:
        return Tested(settings)
    if providers.is_local(settings.name):
        return model_preflight(settings, images=settings.frames > 0)
    assistant = make(settings)
    if not isinstance(assistant, Watcher):
        return Tested(settings)
    briefing = "This is a test of the connection. There is no task, so stay silent."
    pictures = [Picture(tick, blank_jpeg()) for tick in range(settings.frames)]
    observation = Observation(
        len(pictures), TICK_SECONDS, briefing, (), Preferences(), (), "", pictures
    )
    provider = assistant.provider if isinstance(assistant, ModelAssistant) else None

    unseen = list(pictures)

    async def call() -> None:
        await show(assistant, unseen)
        unseen.clear()  # the call may be tried again
        await assistant.prepare(observation)
        if cause := (await assistant.reply(observation, lambda draft: None)).unfinished:
            raise SetupError(cause)

    return probe(settings, call, assistant.close, provider, settings.frames)


def needs_frames(settings: AssistantSettings) -> bool:
    return settings.name not in BASELINES and settings.frames > 0


def about(settings: AssistantSettings) -> str:
    """The label that goes with an assistant wherever a researcher sees it."""
    name, sees = settings.name, "sees frames and words" if settings.frames else "sees no frames"
    if name in BASELINES:
        return BASELINES[name].about
    if name == human.NAME:
        return human.ABOUT
    if checkpoint.is_named(name):
        return f"trained in the gym; {sees}"
    return f"{'own class' if custom.is_import_path(name) else 'model'}; {sees}"
