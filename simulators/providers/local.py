"""A Hugging Face model in this process, on transformers."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from typing import Any

import torch
from transformers import LogitsProcessorList, StoppingCriteriaList

from simulators.core.settings import ModelSettings
from simulators.providers import weights
from simulators.providers.base import Completion, Content, Pieces, Provider, Schema
from simulators.providers.endpoint import Endpoint
from simulators.providers.errors import BadRequestError, OutageError
from simulators.providers.usage import Usage

DEFAULT_MAX_TOKENS = 256


class Local(Provider):
    def __init__(self, settings: ModelSettings, endpoint: Endpoint) -> None:
        super().__init__(settings, endpoint)
        self._loaded = weights.load(self._model)
        self.takes_images = self._loaded.takes_images

    async def close(self) -> None:
        """The weights stay loaded for the next episode."""

    async def _stream(
        self, system: str, contents: Sequence[Content], schema: Schema | None
    ) -> Pieces:
        loop, unwanted = asyncio.get_running_loop(), threading.Event()
        pieces: asyncio.Queue[Completion | None] = asyncio.Queue()

        def emit(piece: Completion) -> None:
            loop.call_soon_threadsafe(pieces.put_nowait, piece)

        def work() -> None:
            with self._loaded.lock:
                if not unwanted.is_set():
                    inputs = self._inputs(system, contents, unwanted)
                if not unwanted.is_set():
                    self._generate(inputs, schema, emit, unwanted)

        working = loop.run_in_executor(None, work)
        working.add_done_callback(lambda _: pieces.put_nowait(None))
        try:
            while piece := await pieces.get():
                yield piece
            await working
        except (RuntimeError, ValueError, OSError) as error:
            raise OutageError(f"{type(error).__name__}: {error}") from None
        finally:
            # Waited for, or the rest of this call would be timed as part of the next.
            unwanted.set()
            await asyncio.gather(working, return_exceptions=True)

    def _inputs(
        self, system: str, contents: Sequence[Content], unwanted: threading.Event
    ) -> dict[str, Any]:
        """The prompt, as `generate` takes it."""
        inputs = self._loaded.inputs(system, contents, self.settings.image_detail)
        return dict(inputs.to(self._loaded.model.device))

    def _check_room(self, tokens: int) -> None:
        if tokens >= (context := self._loaded.context_tokens):
            raise BadRequestError(f"{tokens} tokens overflow a context of {context}")

    def _generate(
        self,
        inputs: dict[str, Any],
        schema: Schema | None,
        emit: Callable[[Completion], None],
        unwanted: threading.Event,
    ) -> None:
        loaded, temperature, said = self._loaded, self.settings.temperature, ""
        given = inputs["input_ids"].shape[1]
        self._check_room(given)

        def after_token(tokens: torch.Tensor, scores: object, **_: object) -> torch.Tensor:
            nonlocal said
            new = tokens[0, given:]
            # A character may take several tokens.
            text = loaded.tokenizer.decode(new, skip_special_tokens=True).rstrip("\ufffd")
            emit(Completion(text[len(said) :], loaded.version, Usage(given, len(new))))
            said = text
            return torch.tensor([unwanted.is_set()], device=tokens.device)

        sampling: dict[str, object] = {}
        if temperature is not None:
            sampling = {"do_sample": temperature > 0, "temperature": temperature or None}
        limit = min(self.settings.max_tokens or DEFAULT_MAX_TOKENS, loaded.context_tokens - given)
        written = loaded.model.generate(
            **inputs,
            **sampling,
            max_new_tokens=limit,
            logits_processor=LogitsProcessorList([loaded.keeping_to(schema)] if schema else []),
            stopping_criteria=StoppingCriteriaList([after_token]),
        )
        emit(Completion(finish_reason="length" if written.shape[1] - given >= limit else "stop"))
