"""Anthropic's Messages API."""

import base64
from collections.abc import Sequence
from typing import Any

import anthropic
import httpx2
from anthropic.types import ImageBlockParam, TextBlockParam

from simulators.core.settings import ModelSettings
from simulators.providers import tls
from simulators.providers.base import CONNECT_SECONDS, Completion, Content, Pieces, Provider, Schema
from simulators.providers.endpoint import Endpoint
from simulators.providers.errors import DeclinedError, OutageError, from_status
from simulators.providers.usage import Usage

# This API demands a limit, and reasoning counts towards it.
DEFAULT_MAX_TOKENS = 8192


class Claude(Provider):
    def __init__(self, settings: ModelSettings, endpoint: Endpoint) -> None:
        super().__init__(settings, endpoint)
        self._client = anthropic.AsyncAnthropic(
            base_url=endpoint.url or None,
            api_key=endpoint.key or "none",
            max_retries=0,
            timeout=anthropic.Timeout(None, connect=CONNECT_SECONDS),
            http_client=anthropic.DefaultAioHttpClient(verify=tls.context()),
        )
        # The SDK imports this lazily, which takes too long for the game's event loop.
        self._messages = self._client.messages

    async def close(self) -> None:
        await self._client.close()

    async def _stream(
        self, system: str, contents: Sequence[Content], schema: Schema | None
    ) -> Pieces:
        input_tokens, reason = None, None
        try:
            async with await self._messages.create(
                model=self._model,
                max_tokens=self.settings.max_tokens or DEFAULT_MAX_TOKENS,
                system=system,
                messages=[{"role": "user", "content": [_block(item) for item in contents if item]}],
                stream=True,
                extra_body=self._options(schema),
            ) as stream:
                async for event in stream:
                    if event.type == "message_start":
                        used = event.message.usage
                        cached = used.cache_read_input_tokens, used.cache_creation_input_tokens
                        input_tokens = used.input_tokens + sum(filter(None, cached))
                        yield Completion(model=event.message.model)
                    elif event.type == "content_block_delta" and event.delta.type == "text_delta":
                        yield Completion(event.delta.text)
                    elif event.type == "message_delta":
                        reason = event.delta.stop_reason
                        usage = Usage(input_tokens, event.usage.output_tokens)
                        yield Completion(usage=usage, finish_reason=reason or "")
        except anthropic.APIStatusError as error:
            headers = error.response.headers
            raise from_status(error.status_code, error.message, headers, error.body) from None
        except (anthropic.APIError, httpx2.HTTPError, ValueError) as error:
            raise OutageError(f"{type(error).__name__}: {error}") from None
        if reason == "refusal":
            raise DeclinedError("the model refused")
        if not reason:
            raise OutageError("the server did not send a whole Messages stream")

    def _options(self, schema: Schema | None) -> dict[str, Any]:
        options: dict[str, Any] = {}
        if schema:
            options["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        if effort := self.settings.reasoning_effort:
            options["thinking"] = {"type": "disabled" if effort == "none" else "adaptive"}
            if effort != "none":
                options.setdefault("output_config", {})["effort"] = effort
        # Only older models take this. The others refuse it, which the preflight reports.
        if self.settings.temperature is not None:
            options["temperature"] = self.settings.temperature
        return options


def _block(content: Content) -> TextBlockParam | ImageBlockParam:
    if isinstance(content, str):
        return {"type": "text", "text": content}
    data = base64.b64encode(content).decode()
    return {"type": "image", "source": {"type": "base64", "media_type": "image/jpeg", "data": data}}
