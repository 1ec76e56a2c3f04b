"""The file of models' settings, and the checks of an interpreter before anything starts."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from simulators.core.data import load
from simulators.core.errors import BadInputError
from simulators.core.protocols import for_bench
from simulators.core.settings import ModelSettings
from simulators.language.schema import schema_of
from simulators.providers import registry
from simulators.providers.preflight import Tested, preflight
from simulators.worlds import find_world, open_world


def read_settings(path: Path, names: Sequence[str]) -> list[ModelSettings]:
    """A file of settings. It must be for these names, or a slip would pass for the defaults."""
    given = load(path, list[ModelSettings])
    for index, settings in enumerate(given):
        if settings.name in [earlier.name for earlier in given[:index]]:
            raise BadInputError(f"{path.name} has {settings.name} twice.")
        if settings.name not in names or not registry.is_model(settings.name):
            raise BadInputError(
                f"{path.name} has {settings.name}, which is not a model that was named"
                " as the user, the interpreter or a judge."
            )
    return given


def preflight_interpreter(models: Iterable[ModelSettings]) -> list[str]:
    return [trouble for settings in models if (trouble := tested_interpreter(settings).trouble)]


def tested_interpreter(settings: ModelSettings) -> Tested[ModelSettings]:
    schema = schema_of(for_bench(open_world(find_world("vhsim").tutorial())).vocabulary())
    return preflight(settings, schema=schema)
