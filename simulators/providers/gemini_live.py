"""Google's Live API. Its models only speak, so the reply is the transcript of their speech."""

import time
from collections.abc import AsyncIterator

from google.genai import errors, types
from google.genai.live import AsyncSession

from simulators.core.settings import AssistantSettings
from simulators.providers import gemini
from simulators.providers.base import Completion, Content
from simulators.providers.endpoint import Endpoint
from simulators.providers.errors import DeclinedError, OutageError, ProviderError, from_status
from simulators.providers.session import Event, Session
from simulators.providers.usage import Usage

_NOT_REFUSALS = ("TURN_COMPLETE_REASON_UNSPECIFIED", "NEED_MORE_INPUT")


class GeminiLive(Session):
    _socket: AsyncSession

    def __init__(self, settings: AssistantSettings, endpoint: Endpoint) -> None:
        super().__init__(settings, endpoint)
        self._client = gemini.new_client(endpoint)
        self._live = self._client.aio.live
        self._handle: str | None = None
        self._is_ending = False

    @property
    def is_open(self) -> bool:
        """Whether a reply can begin. A connection that is ending may only finish its reply."""
        return super().is_open and not self._is_ending

    async def close(self) -> None:
        await super().close()
        await self._client.aio.aclose()
        self._client.close()

    async def _connect(self, system: str) -> None:
        # A handle is tried once. None is used after half a reply, which nobody heard.
        handle, self._handle = None if self._reply_is_due else self._handle, None
        config = types.LiveConnectConfig(
            system_instruction=system,
            response_modalities=[types.Modality.AUDIO],
            output_audio_transcription=types.AudioTranscriptionConfig(),
            temperature=self.settings.temperature,
            max_output_tokens=self.settings.max_tokens,
            thinking_config=gemini.thinking(self.settings),
            media_resolution=gemini.resolution(self.settings),
            # With video, a session without this ends after two minutes.
            context_window_compression=types.ContextWindowCompressionConfig(
                sliding_window=types.SlidingWindow()
            ),
            session_resumption=types.SessionResumptionConfig(handle=handle),
        )
        connecting = self._live.connect(model=self._model, config=config)
        try:
            self._socket = await self._connection.enter_async_context(connecting)
        except errors.APIError as error:
            if handle:
                raise OutageError(f"the session could not be resumed: {error}") from None
            raise
        self._is_ending = False

    async def _push(self, label: str, jpeg: bytes) -> None:
        await self._send(label, jpeg, ends_turn=False)

    async def _ask(self, text: str) -> None:
        await self._send(text, ends_turn=True)

    async def _send(self, *contents: Content, ends_turn: bool) -> None:
        """Send one turn. Real-time input would take one frame a second, in no promised order."""
        turn = types.Content(role="user", parts=[gemini.part(content) for content in contents])
        await self._socket.send_client_content(turns=turn, turn_complete=ends_turn)

    async def _listen(self) -> AsyncIterator[Event]:
        while True:
            last_word_at, refusal, interrupted = None, None, False
            async for message in self._socket.receive():
                self._is_ending |= message.go_away is not None
                if (update := message.session_resumption_update) and update.resumable:
                    self._handle = update.new_handle
                if used := message.usage_metadata:
                    output = (used.response_token_count or 0) + (used.thoughts_token_count or 0)
                    yield Completion(usage=Usage(used.prompt_token_count, output))
                if content := message.server_content:
                    text = content.output_transcription and content.output_transcription.text
                    if text or content.generation_complete:
                        last_word_at = time.monotonic()
                    if (why := content.turn_complete_reason) and why.value not in _NOT_REFUSALS:
                        refusal = DeclinedError(f"the model refused: {why.value}")
                    interrupted |= bool(content.interrupted)
                    yield Completion(text or "", self._model)
                    if content.generation_complete:
                        yield Completion(ends_words=True)
            self.playback_s = time.monotonic() - last_word_at if last_word_at else 0
            # Our question cut short something that it began unasked, and the reply is yet to come.
            if not interrupted:
                yield refusal

    def _classified(self, error: Exception) -> ProviderError:
        """Classify an error by the code and reason with which the server closed the socket."""
        if not isinstance(error, errors.APIError):
            return super()._classified(error)
        reason = str(error.message or error.details)
        if "api key" in reason.lower():
            return from_status(401, reason)
        if error.code == 1008 and "models/" in reason:
            return from_status(404, reason)
        return from_status(400 if error.code == 1007 else 500, reason)
