"""A model as user, interpreter or judge: asked for JSON, with all that comes of it on record."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from simulators.core.entries import ModelUse, UseOutcome
from simulators.core.settings import ModelSettings
from simulators.providers import registry
from simulators.providers.base import Content, Schema
from simulators.providers.errors import DeclinedError, OutageError, SetupError
from simulators.providers.lenient import read_json
from simulators.providers.prompt import Prompt
from simulators.providers.retry import ask
from simulators.providers.usage import estimated_cost

T = TypeVar("T")
TEXT: Schema = {"type": "string"}


def object_of(**properties: Schema) -> Schema:
    """Return an object's schema in the strict form, which every API takes."""
    fixed = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties} | fixed


def choice_of(*words: str) -> Schema:
    return TEXT | {"enum": list(words)}


def list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def texts(value: object, longest: int) -> list[str] | None:
    """A reply's list of texts, or None if it is no such thing. One text will do for a list."""
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        return None
    return [" ".join(item.split())[:longest] for item in items if item.strip()]


def is_down(use: ModelUse) -> bool:
    return use.outcome in ("outage", "wrong_setup")


def raise_if_down(use: ModelUse, name: str) -> None:
    """Raise the outage of a failed call, for work that cannot go on without the model."""
    if kind := {"outage": OutageError, "wrong_setup": SetupError}.get(use.outcome):
        raise kind(f"{name}: {use.error}")


class RoleModel:
    """A model as user, interpreter or judge, for one event loop. Making it loads a slow SDK."""

    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._provider = registry.make(settings)

    @property
    def takes_images(self) -> bool:
        return self._provider.takes_images

    async def ask(
        self,
        prompt: Prompt,
        contents: Sequence[Content],
        schema: Schema,
        read: Callable[[dict[str, Any]], T | None],
        **values: str,
    ) -> tuple[T | None, ModelUse]:
        """Return the value read, or None, and the call's record. A failure raises nothing."""
        images = sum(isinstance(content, bytes) for content in contents)
        use = ModelUse(outcome="unreadable", prompt=prompt.hash, images=images)
        system, late = prompt.fill(**values), list[None]()

        def estimate(uncounted: int, reply: str = "") -> float | None:
            """Estimate the cost of attempts with no counts. A late one may be billed too."""
            characters = sum(len(text) for text in (system, *contents) if isinstance(text, str))
            each = estimated_cost(self._settings, characters, images, reply)
            return None if each is None else each * (uncounted + len(late)) or None

        try:
            answered = await ask(
                self._provider, system, contents, schema, lambda: late.append(None)
            )
        except OutageError as outage:
            outcome: UseOutcome = "wrong_setup" if isinstance(outage, SetupError) else "outage"
            use = replace(use, error=str(outage), retries=outage.retries)
            return None, replace(use, outcome=outcome, estimated_cost=estimate(0))
        except DeclinedError as refusal:
            use = replace(use, error=str(refusal), estimated_cost=estimate(1))
            return None, replace(use, outcome="refused")
        reply = answered.value
        cost = reply.usage.cost(self._settings)
        reading = read_json(reply.text)
        value = None if reply.is_unfinished else read(reading.fields)
        if reply.is_unfinished:
            use = replace(use, outcome="unfinished", error=reply.why_unfinished)
        elif value is not None:
            use = replace(use, outcome="replied" if reading.form == "clean" else "repaired")
        return value, replace(
            use,
            model=reply.model,
            raw=reply.text,
            finish_reason=reply.finish_reason,
            seconds=round(answered.seconds, 3),
            retries=answered.retries,
            input_tokens=reply.usage.input_tokens,
            output_tokens=reply.usage.output_tokens,
            cost=cost,
            estimated_cost=estimate(cost is None, reply.text),
        )

    async def close(self) -> None:
        await self._provider.close()
