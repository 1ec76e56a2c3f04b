"""One call of an assistant, with whatever comes of it sorted into an outcome."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from simulators.assistants.protocol import (
    LONGEST_LINE,
    Observation,
    OnDraft,
    Picture,
    Reply,
    Watcher,
)
from simulators.core.entries import Call, CallOutcome
from simulators.core.settings import ModelSettings
from simulators.providers.errors import DeclinedError, OutageError
from simulators.providers.retry import with_retries

_PREPARE_SECONDS = 60


class Result(Struct, frozen=True):
    outcome: CallOutcome
    reply: Reply = Reply()
    error: str = ""
    seconds: float | None = None  # of the attempt that was answered
    first_token_s: float | None = None
    retries: tuple[str, ...] = ()  # why each earlier attempt failed
    fault: OutageError | None = None  # for a caller that cannot go on after an outage
    cut_short: bool = False  # the user has heard part of a line that did not reach its end

    def entry(self, settings: ModelSettings, **when: Any) -> Call:
        """The call as the log has it. `when` has the fields that only the caller knows."""
        reply = self.reply
        return Call(
            outcome=self.outcome,
            error=self.error,
            cut_short=self.cut_short,
            model=reply.model,
            notes=reply.notes,
            raw=reply.raw,
            finish_reason=reply.finish_reason,
            prompt=reply.prompt,
            input_tokens=reply.usage.input_tokens,
            output_tokens=reply.usage.output_tokens,
            cost=reply.usage.cost(settings),
            **when,
        )


async def consult(
    model: Watcher,
    observation: Observation,
    deadline_s: float,
    on_token: Callable[[], None] = lambda: None,
    *,
    on_draft: OnDraft = lambda draft: None,
    on_retry: Callable[[str], None] | None = None,
    back_off: Sequence[float] | None = (),
) -> Result:
    """After `on_retry`, drafts start again. A `back_off` of `None` is the usual one."""
    clock = asyncio.get_running_loop().time

    async def prepare() -> None:
        try:
            async with asyncio.timeout(max(deadline_s, _PREPARE_SECONDS)):
                await model.prepare(observation)
        except (TimeoutError, DeclinedError) as error:
            raise OutageError(f"the assistant did not get ready: {error!r}") from None

    async def attempt() -> Result:
        started, first_token_s = clock(), None

        def note_draft(draft: Reply) -> None:
            nonlocal first_token_s
            if first_token_s is None:
                first_token_s = clock() - started
            on_token()
            on_draft(draft)

        try:
            async with asyncio.timeout(deadline_s):
                reply = await model.reply(observation, note_draft)
        except TimeoutError:
            return Result("too_slow", first_token_s=first_token_s)
        except DeclinedError as refusal:
            return Result("refused", error=str(refusal))
        if reply.unfinished:
            return Result("unfinished", reply, reply.unfinished, first_token_s=first_token_s)
        outcome: CallOutcome = "malformed" if reply.malformed else "replied"
        return Result(outcome, reply, first_token_s=first_token_s)

    try:
        answered = await with_retries(
            attempt,
            prepare=prepare,
            on_retry=on_retry,
            back_off=back_off,
        )
    except OutageError as outage:
        return Result("outage", error=str(outage), retries=outage.retries, fault=outage)
    seconds = max(0, answered.seconds - answered.value.reply.playback_s)
    return replace(answered.value, seconds=seconds, retries=answered.retries)


async def show(model: Watcher, pictures: Sequence[Picture]) -> None:
    """Pass frames to `see` where there is no live game. It is async since `see` may start tasks."""
    if model.sees_every_frame:
        for picture in pictures:
            model.see(picture)


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_LINE else f"{text[: LONGEST_LINE - 1]}…"
