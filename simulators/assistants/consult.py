"""One call of a model, with whatever comes of it sorted into an outcome."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from simulators.assistants.protocol import Observation, Reply, Watcher
from simulators.core.entries import CallOutcome
from simulators.providers.base import DeclinedError, OutageError

LONGEST_LINE = 600


@dataclass(frozen=True, slots=True)
class Result:
    outcome: CallOutcome
    reply: Reply = Reply()  # noqa: RUF009 (it is immutable)
    error: str = ""


async def consult(
    model: Watcher,
    observation: Observation,
    deadline_s: float,
    on_token: Callable[[], None] = lambda: None,
) -> Result:
    try:
        async with asyncio.timeout(deadline_s):
            reply = await model.reply(observation, on_token)
    except TimeoutError:
        return Result("too_slow")
    except DeclinedError as refusal:
        return Result("refused", error=str(refusal))
    except OutageError as outage:
        return Result("outage", error=str(outage))
    return Result("malformed" if reply.malformed else "replied", reply)


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_LINE else f"{text[: LONGEST_LINE - 1]}…"
