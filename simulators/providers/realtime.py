"""OpenAI's Realtime API, answering in text."""

from collections import deque
from collections.abc import AsyncIterator
from itertools import count
from typing import Any

from openai.resources.realtime.realtime import AsyncRealtimeConnection
from openai.types.realtime import RealtimeResponse, RealtimeSessionCreateRequestParam

from simulators.core.settings import AssistantSettings
from simulators.providers.base import Completion
from simulators.providers.chat_completions import data_url, new_client
from simulators.providers.endpoint import Endpoint
from simulators.providers.errors import DeclinedError, OutageError, ProviderError, from_status
from simulators.providers.session import Event, Session
from simulators.providers.usage import Usage

_STATUS_OF_CODE = {
    "invalid_api_key": 401,
    "model_not_found": 404,
    "invalid_model": 404,
    "session_expired": 408,
    "rate_limit_exceeded": 429,
}


class Realtime(Session):
    _socket: AsyncRealtimeConnection

    def __init__(self, settings: AssistantSettings, endpoint: Endpoint) -> None:
        super().__init__(settings, endpoint)
        self._client = new_client(endpoint)
        self._realtime = self._client.realtime
        self._version = self._model
        self._frame_ids: deque[str] = deque()
        self._numbers = count()

    async def close(self) -> None:
        await super().close()
        await self._client.close()

    async def _connect(self, system: str) -> None:
        connecting = self._realtime.connect(model=self._model, max_retries=0)
        self._socket = await self._connection.enter_async_context(connecting)
        self._frame_ids.clear()
        session: RealtimeSessionCreateRequestParam = {
            "type": "realtime",
            "instructions": system,
            "output_modalities": ["text"],
            "max_output_tokens": self.settings.max_tokens or "inf",
        }
        if (effort := self.settings.reasoning_effort) and effort not in ("none", "max"):
            session["reasoning"] = {"effort": effort}
        while (event := await self._socket.recv()).type != "session.updated":
            if event.type == "session.created":
                self._version = getattr(event.session, "model", None) or self._model
                await self._socket.session.update(session=session)
            elif event.type == "error":
                raise _fault(event.error)

    async def _push(self, label: str, jpeg: bytes) -> None:
        image = {"type": "input_image", "image_url": data_url(jpeg)}
        image["detail"] = self.settings.image_detail or "auto"
        self._frame_ids.append(f"frame_{next(self._numbers)}")
        await self._add([{"type": "input_text", "text": label}, image], id=self._frame_ids[-1])
        # Each reply is billed for all that the conversation holds.
        if len(self._frame_ids) > self.settings.frames:
            await self._socket.conversation.item.delete(item_id=self._frame_ids.popleft())

    async def _ask(self, text: str) -> None:
        await self._add([{"type": "input_text", "text": text}])
        await self._socket.response.create()

    async def _add(self, content: list[dict[str, str]], **fields: str) -> None:
        item: Any = {"type": "message", "role": "user", "content": content, **fields}
        await self._socket.conversation.item.create(item=item)

    async def _listen(self) -> AsyncIterator[Event]:
        async for event in self._socket:
            if event.type == "response.output_text.delta":
                yield Completion(event.delta, self._version)
            elif event.type == "response.done":
                used = event.response.usage
                usage = Usage(used.input_tokens, used.output_tokens) if used else Usage()
                details = event.response.status_details
                reason = (details and details.reason) or event.response.status or ""
                yield Completion("", self._version, usage, finish_reason=reason)
                yield _ending(event.response)
            # The server may have dropped an old frame before we did.
            elif event.type == "error" and event.error.code != "item_delete_invalid_item_id":
                raise _fault(event.error)


def _ending(response: RealtimeResponse) -> DeclinedError | None:
    details = response.status_details
    if details and details.error:
        raise _fault(details.error)
    if response.status in ("failed", "cancelled"):
        raise OutageError(f"the response was {response.status}")
    is_refusal = details and details.reason == "content_filter"
    return DeclinedError("the model refused") if is_refusal else None


def _fault(error: Any) -> ProviderError:
    fallback = 400 if error.type == "invalid_request_error" else 500
    status = _STATUS_OF_CODE.get(error.code, fallback)
    return from_status(status, error.message or error.code or "", body=f"{error.type} {error.code}")
