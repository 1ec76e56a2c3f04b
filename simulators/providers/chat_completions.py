"""OpenAI's Chat Completions, which vLLM, Ollama, llama.cpp and transformers also serve."""

import base64
from collections.abc import Callable, Sequence

import httpx2
import openai
from openai.types.chat import ChatCompletionContentPartParam

from simulators.providers.base import Completion, Content, DeclinedError, OutageError
from simulators.providers.endpoint import Endpoint

_DECLINED = (400, 413, 422)
# A model that never stops must not fill the log.
_LONGEST_REPLY = 8000


class ChatCompletions:
    def __init__(self, model: str, endpoint: Endpoint, max_tokens: int | None) -> None:
        self._model = model
        self._key = endpoint.key
        # OpenAI's newer models refuse the old name, and many other servers know only that one.
        limit = "max_tokens" if endpoint.url else "max_completion_tokens"
        self._limits = {limit: max_tokens} if max_tokens else {}
        # Latency is a result, so the SDK must not retry or time out behind our back.
        self._client = openai.AsyncOpenAI(
            base_url=endpoint.url or None,
            api_key=endpoint.key or "none",
            max_retries=0,
            timeout=openai.Timeout(None, connect=10),
        )
        # The SDK imports this lazily, which takes too long for the game's event loop.
        self._completions = self._client.chat.completions

    async def complete(
        self, system: str, contents: Sequence[Content], on_token: Callable[[], None]
    ) -> Completion:
        try:
            return await self._stream(system, contents, on_token)
        except openai.APIStatusError as error:
            # A refusal of a key may quote part of it.
            detail = "the key was refused" if error.status_code in (401, 403) else error.message
            kind = DeclinedError if error.status_code in _DECLINED else OutageError
            raise kind(self._without_key(f"HTTP {error.status_code}: {detail}")) from None
        except (openai.APIError, httpx2.HTTPError, ValueError) as error:
            raise OutageError(self._without_key(f"{type(error).__name__}: {error}")) from None

    async def close(self) -> None:
        await self._client.close()

    async def _stream(
        self, system: str, contents: Sequence[Content], on_token: Callable[[], None]
    ) -> Completion:
        stream = await self._completions.create(
            model=self._model,
            messages=[
                {"role": "system", "content": system},
                {"role": "user", "content": [_part(content) for content in contents]},
            ],
            stream=True,
            extra_body=self._limits,
        )
        text, model, answered = "", "", False
        async with stream:
            async for chunk in stream:
                answered = True
                model = chunk.model or model
                delta = chunk.choices[0].delta if chunk.choices else None
                if delta and delta.refusal:
                    raise DeclinedError("the model refused")
                if delta and delta.content:
                    on_token()
                    text += delta.content
                if len(text) > _LONGEST_REPLY:
                    break
        if not answered:
            raise OutageError("the server did not answer with a Chat Completions stream")
        return Completion(text.replace(self._key, "[key]") if self._key else text, model)

    def _without_key(self, message: str) -> str:
        return (message.replace(self._key, "[key]") if self._key else message)[:500]


def _part(content: Content) -> ChatCompletionContentPartParam:
    if isinstance(content, str):
        return {"type": "text", "text": content}
    url = f"data:image/jpeg;base64,{base64.b64encode(content).decode()}"
    return {"type": "image_url", "image_url": {"url": url}}
