"""A researcher's own assistant, named by its import path."""

import inspect
import pkgutil
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from simulators.assistants.protocol import Observation, OnDraft, Picture, Reply, Watcher
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.providers.base import LONGEST_REPLY, storable
from simulators.providers.endpoint import without_any_key
from simulators.providers.errors import ProviderError, SetupError


def is_import_path(name: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d]\w*(\.[^\W\d]\w*)*[.:][^\W\d]\w*", name))


def find_class(path: str) -> type[Watcher]:
    """This runs the module's code."""
    try:
        found = pkgutil.resolve_name(path)
    except Exception as error:
        raise BadInputError(f"{path} cannot be imported. {_describe(error)}") from None
    if not (inspect.isclass(found) and issubclass(found, Watcher)):
        raise BadInputError(f"{path} is not a subclass of simulators.assistants.protocol.Watcher.")
    if inspect.isabstract(found) or not inspect.iscoroutinefunction(found.reply):
        raise BadInputError(f"{path} needs `async def reply(self, observation, on_draft)`.")
    return found


class Custom(Watcher):
    """A fault in the researcher's code fails the episode. It must never pass for silence."""

    def __init__(self, settings: AssistantSettings) -> None:
        super().__init__(settings)
        kind = find_class(settings.name)
        try:
            self._own = kind(settings)
        except Exception as error:
            raise BadInputError(f"{settings.name} cannot be made. {_describe(error)}") from None

    def see(self, picture: Picture) -> None:
        self._own.see(picture)

    async def prepare(self, observation: Observation) -> None:
        with self._guarded():
            await self._own.prepare(observation)

    async def reply(self, observation: Observation, on_draft: OnDraft) -> Reply:
        kinds = [kind.name for kind in observation.mistake_kinds]
        with self._guarded():
            reply = await self._own.reply(observation, lambda draft: on_draft(_tidy(draft, kinds)))
            return _tidy(reply, kinds)

    async def close(self) -> None:
        with self._guarded():
            await self._own.close()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except ProviderError as error:
            error.args = (_clean(str(error))[:500],)
            raise
        except Exception as error:
            raise SetupError(f"{self.settings.name} failed. {_describe(error)}") from None


def _tidy(reply: Reply, kinds: list[str]) -> Reply:
    if not isinstance(reply, Reply):
        raise TypeError(f"a Reply was expected, not {type(reply).__name__}")
    text = _clean(reply.text).strip()
    flag = (reply.flag if reply.flag in kinds else "other") if text and reply.flag else None
    notes, raw, model = _clean(reply.notes), _clean(reply.raw), _clean(reply.model)
    return replace(reply, text=text, flag=flag, notes=notes, raw=raw, model=model)


def _clean(text: str) -> str:
    return without_any_key(storable(text))[:LONGEST_REPLY]


def _describe(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = (
        f" ({Path(place.filename).name}, line {place.lineno})" if "<" not in place.filename else ""
    )
    return _clean(f"{type(error).__name__}: {error}")[:400] + where
