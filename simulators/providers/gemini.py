"""Google's Gemini API."""

from collections.abc import Sequence

import httpx2
from google import genai
from google.genai import errors, types

from simulators.core.settings import ModelSettings
from simulators.providers import tls
from simulators.providers.base import CONNECT_SECONDS, Completion, Content, Pieces, Provider, Schema
from simulators.providers.endpoint import Endpoint
from simulators.providers.errors import DeclinedError, OutageError, from_status
from simulators.providers.usage import Usage

_REFUSALS = ("SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII")


def new_client(endpoint: Endpoint, http: httpx2.AsyncClient | None = None) -> genai.Client:
    """Return a client that tries once, as the SDK does without `retry_options`."""
    options = types.HttpOptions(base_url=endpoint.url or None, httpx_async_client=http)
    return genai.Client(vertexai=False, api_key=endpoint.key or "none", http_options=options)


def thinking(settings: ModelSettings) -> types.ThinkingConfig | None:
    if settings.reasoning_effort == "none":
        return types.ThinkingConfig(thinking_budget=0)
    level = settings.reasoning_effort.upper()
    return types.ThinkingConfig(thinking_level=types.ThinkingLevel[level]) if level else None


def resolution(settings: ModelSettings) -> types.MediaResolution | None:
    detail = settings.image_detail.upper()
    return types.MediaResolution[f"MEDIA_RESOLUTION_{detail}"] if detail else None


def part(content: Content) -> types.Part:
    if isinstance(content, str):
        return types.Part(text=content)
    return types.Part.from_bytes(data=content, mime_type="image/jpeg")


class Gemini(Provider):
    def __init__(self, settings: ModelSettings, endpoint: Endpoint) -> None:
        super().__init__(settings, endpoint)
        # Our own client, or the SDK would choose among three whose errors all differ.
        hooks = {"request": [_limit_the_handshake]}
        self._http = httpx2.AsyncClient(verify=tls.context(), event_hooks=hooks)
        self._client = new_client(endpoint, self._http)
        self._models = self._client.aio.models

    async def close(self) -> None:
        await self._http.aclose()
        self._client.close()

    async def _stream(
        self, system: str, contents: Sequence[Content], schema: Schema | None
    ) -> Pieces:
        config = types.GenerateContentConfig(
            system_instruction=system,
            temperature=self.settings.temperature,
            max_output_tokens=self.settings.max_tokens,
            thinking_config=thinking(self.settings),
            media_resolution=resolution(self.settings),
            response_mime_type="application/json" if schema else None,
            response_json_schema=schema,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        )
        turn = types.Content(role="user", parts=[part(content) for content in contents])
        reason = None
        try:
            async for chunk in await self._models.generate_content_stream(
                model=self._model, contents=turn, config=config
            ):
                if chunk.prompt_feedback and (block := chunk.prompt_feedback.block_reason):
                    raise DeclinedError(f"the model refused: {block.value}")
                reason = (chunk.candidates[0].finish_reason if chunk.candidates else None) or reason
                yield Completion(chunk.text or "", chunk.model_version or "", _usage(chunk))
        except errors.APIError as error:
            headers = getattr(error.response, "headers", {})
            raise from_status(error.code, error.message or "", headers, error.details) from None
        except (httpx2.HTTPError, ValueError) as error:
            raise OutageError(f"{type(error).__name__}: {error}") from None
        if not reason:
            raise OutageError("the server did not send a whole Gemini stream")
        if reason.value.endswith(_REFUSALS):
            raise DeclinedError(f"the model refused: {reason.value}")
        yield Completion(finish_reason=reason.value)


async def _limit_the_handshake(request: httpx2.Request) -> None:
    """Set the connection timeout. The SDK gives each request none, which voids the client's."""
    request.extensions["timeout"] = httpx2.Timeout(None, connect=CONNECT_SECONDS).as_dict()


def _usage(chunk: types.GenerateContentResponse) -> Usage:
    if not (used := chunk.usage_metadata) or used.prompt_token_count is None:
        return Usage()
    output = (used.candidates_token_count or 0) + (used.thoughts_token_count or 0)
    return Usage(used.prompt_token_count, output)
