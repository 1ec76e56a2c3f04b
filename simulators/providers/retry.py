"""Trying again after an outage, without counting the wait as the model's latency."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from simulators.providers.base import Completion, Content, Provider, Schema
from simulators.providers.errors import OutageError, SetupError

T = TypeVar("T")

BACK_OFF_SECONDS: Sequence[float] = (1, 2, 4, 8)
LONGEST_WAIT_S = 60


@dataclass(frozen=True, slots=True)
class Answered(Generic[T]):
    value: T
    seconds: float  # of the attempt that was answered, and no other
    retries: tuple[str, ...]  # why each earlier attempt failed


async def with_retries(
    attempt: Callable[[], Awaitable[T]],
    *,
    prepare: Callable[[], Awaitable[None]] | None = None,
    on_retry: Callable[[str], None] | None = None,
    back_off: Sequence[float] | None = None,
) -> Answered[T]:
    """Call `attempt` until it answers or the tries run out. `prepare` precedes each, untimed."""
    waits = BACK_OFF_SECONDS if back_off is None else back_off
    retries: list[str] = []
    while True:
        try:
            if prepare:
                await prepare()
            started = time.monotonic()
            value = await attempt()
            return Answered(value, time.monotonic() - started, tuple(retries))
        except OutageError as outage:
            outage.retries = tuple(retries)
            if isinstance(outage, SetupError) or len(retries) == len(waits):
                raise
            wait = min(max(waits[len(retries)], outage.retry_after_s), LONGEST_WAIT_S)
            retries.append(str(outage))
        if on_retry:
            on_retry(retries[-1])
        # Spread out, or workers that met one rate limit together would meet it again.
        await asyncio.sleep(wait * random.uniform(1, 1.25))


async def ask(
    provider: Provider,
    system: str,
    contents: Sequence[Content],
    schema: Schema | None = None,
    on_deadline: Callable[[], None] = lambda: None,
) -> Answered[Completion]:
    """Ask with retries, also after a missed deadline. It is for roles whose speed is no result.

    Raises `OutageError` or `DeclinedError`.
    """
    deadline_s = provider.settings.deadline_s

    async def attempt() -> Completion:
        try:
            async with asyncio.timeout(deadline_s):
                return await provider.complete(system, contents, schema=schema)
        except TimeoutError:
            on_deadline()
            raise OutageError(f"no reply within {deadline_s:g} s") from None

    return await with_retries(attempt)
