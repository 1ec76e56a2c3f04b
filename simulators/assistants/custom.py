"""A researcher's own assistant, named by its import path."""

import inspect
import logging
import pkgutil
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from simulators.assistants.protocol import Observation, OnDraft, Picture, Reply, Watcher
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.providers.base import LONGEST_REPLY, storable
from simulators.providers.endpoint import without_any_key
from simulators.providers.errors import ProviderError, SetupError
from simulators.providers.usage import Usage


def is_import_path(name: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d]\w*(\.[^\W\d]\w*)*[.:][^\W\d]\w*", name))


def find_class(path: str) -> type[Watcher]:
    """This runs the module's code."""
    try:
        found = pkgutil.resolve_name(path)
    except Exception as error:
        raise BadInputError(f"{path} cannot be imported. {describe_error(error)}") from None
    if not (inspect.isclass(found) and issubclass(found, Watcher)):
        raise BadInputError(f"{path} is not a subclass of simulators.api.Watcher.")
    if inspect.isabstract(found) or not inspect.iscoroutinefunction(found.reply):
        raise BadInputError(f"{path} needs `async def reply(self, observation, on_draft)`.")
    return found


class Custom(Watcher):
    """A fault in the researcher's code fails the episode. It must never pass for silence."""

    def __init__(self, settings: AssistantSettings) -> None:
        super().__init__(settings)
        kind = find_class(settings.name)
        self._fault: ProviderError | None = None
        try:
            self._own = kind(settings)
        except Exception as error:
            raise BadInputError(
                f"{settings.name} cannot be made. {describe_error(error)}"
            ) from None

    @property
    def sees_every_frame(self) -> bool:
        return type(self._own).see is not Watcher.see

    def see(self, picture: Picture) -> None:
        """The game's clock calls this, so a fault is kept for the next call to report."""
        try:
            with self._guarded():
                self._own.see(picture)
        except ProviderError as error:
            self._fault = self._fault or error

    async def prepare(self, observation: Observation) -> None:
        fault, self._fault = self._fault, None
        if fault:
            raise fault
        with self._guarded():
            await self._own.prepare(observation)

    async def reply(self, observation: Observation, on_draft: OnDraft) -> Reply:
        kinds = [kind.name for kind in observation.mistake_kinds]
        with self._guarded():
            reply = await self._own.reply(observation, lambda draft: on_draft(_tidy(draft, kinds)))
            return _tidy(reply, kinds)

    async def close(self) -> None:
        """The episode is whole by now, and a fault here must not lose it."""
        if self._fault:
            logging.getLogger(__name__).warning("%s", self._fault)
        try:
            with self._guarded():
                await self._own.close()
        except ProviderError as error:
            logging.getLogger(__name__).warning("%s", error)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except ProviderError as error:
            error.args = (clean_text(str(error))[:500],)
            raise
        except Exception as error:
            raise SetupError(f"{self.settings.name} failed. {describe_error(error)}") from None


def _tidy(reply: Reply, kinds: list[str]) -> Reply:
    if not isinstance(reply, Reply):
        raise TypeError(f"a Reply was expected, not {type(reply).__name__}")
    text = clean_text(reply.text).strip()
    flag = (reply.flag if reply.flag in kinds else "other") if text and reply.flag else None
    if not isinstance(reply.usage, Usage):
        raise TypeError(f"a Usage was expected, not {type(reply.usage).__name__}")
    notes, raw, model, prompt = map(clean_text, (reply.notes, reply.raw, reply.model, reply.prompt))
    return Reply(text, flag, notes, bool(reply.malformed), raw, model, reply.usage, prompt)


def clean_text(text: str) -> str:
    return without_any_key(storable(text))[:LONGEST_REPLY]


def describe_error(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = (
        f" ({Path(place.filename).name}, line {place.lineno})" if "<" not in place.filename else ""
    )
    return clean_text(f"{type(error).__name__}: {error}")[:400] + where
