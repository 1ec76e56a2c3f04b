"""OpenAI's Chat Completions, which vLLM, Ollama, llama.cpp and transformers also serve."""

import base64
from collections.abc import AsyncIterator, Sequence
from typing import Any, cast

import httpx2
import msgspec
import openai

from simulators.core.settings import ModelSettings
from simulators.providers import tls
from simulators.providers.base import CONNECT_SECONDS, Completion, Content, Pieces, Provider, Schema
from simulators.providers.endpoint import Endpoint
from simulators.providers.errors import DeclinedError, OutageError, from_status
from simulators.providers.usage import Usage

_OPENAI_HOSTS = (
    ".openai.com",
    ".openai.azure.com",
    ".services.ai.azure.com",
    ".cognitiveservices.azure.com",
    ".api.cognitive.microsoft.com",
)


def new_client(endpoint: Endpoint) -> openai.AsyncOpenAI:
    # Latency is a result, so the SDK must not retry or time out behind our back. With aiohttp, a
    # streamed reply takes little more than half of the CPU.
    return openai.AsyncOpenAI(
        base_url=endpoint.url or None,
        api_key=endpoint.key or "none",
        max_retries=0,
        timeout=openai.Timeout(None, connect=CONNECT_SECONDS),
        http_client=openai.DefaultAioHttpClient(verify=tls.context()),
    )


def data_url(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"


class ChatCompletions(Provider):
    def __init__(self, settings: ModelSettings, endpoint: Endpoint) -> None:
        super().__init__(settings, endpoint)
        self._client = new_client(endpoint)
        self._images: dict[bytes, msgspec.Raw] = {}  # of the last call, as JSON

    async def close(self) -> None:
        await self._client.close()

    async def _stream(
        self, system: str, contents: Sequence[Content], schema: Schema | None
    ) -> Pieces:
        finished = False
        try:
            # The SDK's typed method would double the CPU of a call, by walking the request and
            # making objects of every piece.
            async with await self._client.post(
                "/chat/completions",
                content=msgspec.json.encode(
                    self._request(system, contents) | self._options(schema)
                ),
                options={"security": {"bearer_auth": True}},
                cast_to=object,
                stream=True,
                stream_cls=openai.AsyncStream[object],
            ) as stream:
                async for chunk in cast(AsyncIterator[dict[str, Any]], stream):
                    self.drops_input |= chunk.get("system_fingerprint") == "fp_ollama"
                    if used := chunk.get("usage"):
                        tokens = used.get("prompt_tokens"), used.get("completion_tokens")
                        yield Completion(usage=Usage(*tokens))
                    for choice in chunk.get("choices") or ():
                        delta, reason = choice.get("delta") or {}, choice.get("finish_reason")
                        if reason == "content_filter" or delta.get("refusal"):
                            raise DeclinedError("the model refused")
                        # From OpenRouter, when the server behind it has failed.
                        if reason == "error":
                            raise OutageError("the server failed in the middle of the reply")
                        # A server that never says why it stopped sends no such field at all.
                        finished = finished or bool(reason) or "finish_reason" not in choice
                        text = _text_of(delta.get("content"))
                        yield Completion(text, chunk.get("model") or "", finish_reason=reason or "")
        except openai.APIStatusError as error:
            headers = error.response.headers
            raise from_status(error.status_code, error.message, headers, error.body) from None
        except openai.APIError as error:  # also an error that comes within the stream
            fault = from_status(500, error.message, body=error.body)
            raise fault if error.body else OutageError(f"{type(error).__name__}: {error}") from None
        except (httpx2.HTTPError, ValueError) as error:
            raise OutageError(f"{type(error).__name__}: {error}") from None
        if not finished:
            raise OutageError("the server did not send a whole Chat Completions stream")

    def _request(self, system: str, contents: Sequence[Content]) -> dict[str, Any]:
        # Most of an assistant's frames were in its last call too.
        jpegs = (content for content in contents if isinstance(content, bytes))
        self._images = {jpeg: self._images.get(jpeg) or self._image(jpeg) for jpeg in jpegs}
        parts = [
            {"type": "text", "text": content} if isinstance(content, str) else self._images[content]
            for content in contents
        ]
        return {
            "model": self._model,
            "messages": [
                {"role": "system", "content": system},
                {"role": "user", "content": parts},
            ],
            "stream": True,
            "stream_options": {"include_usage": True},
        }

    def _options(self, schema: Schema | None) -> dict[str, Any]:
        # OpenAI's newer models refuse the old name, and many other servers know only that one.
        host = self._client.base_url.host
        is_openai = host.endswith(_OPENAI_HOSTS)
        reply = {"name": "reply", "strict": True, "schema": schema}
        options = {
            "max_completion_tokens" if is_openai else "max_tokens": self.settings.max_tokens,
            "temperature": self.settings.temperature,
            "reasoning_effort": self.settings.reasoning_effort or None,
            "response_format": {"type": "json_schema", "json_schema": reply} if schema else None,
            # Or it would drop a setting that the log says was applied.
            "provider": {"require_parameters": True} if host.endswith("openrouter.ai") else None,
        }
        return {name: value for name, value in options.items() if value is not None}

    def _image(self, jpeg: bytes) -> msgspec.Raw:
        url, detail = data_url(jpeg), self.settings.image_detail
        image = {"url": url, "detail": detail} if detail else {"url": url}
        return msgspec.Raw(msgspec.json.encode({"type": "image_url", "image_url": image}))


def _text_of(content: Any) -> Any:
    """Return a delta's text. Mistral sends a list of parts, among which is its reasoning."""
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part["type"] == "text")
    return content or ""
