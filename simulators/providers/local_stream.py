"""A local vision-language model that reads each frame once, and keeps it in its key-value cache."""

import asyncio
import threading
import uuid
from collections.abc import Sequence
from functools import cache
from typing import Any

from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers import weights
from simulators.providers.base import Content
from simulators.providers.endpoint import Endpoint
from simulators.providers.errors import SetupError
from simulators.providers.kv_window import DECODERS, KVWindow, can_slide
from simulators.providers.local import Local

_CUT = uuid.uuid4().hex  # marks where one part of the prompt ends, and is in nobody's text


@cache
def check_model(name: str) -> None:
    """This fetches only the model's configuration."""
    if not weights.takes_images(name):
        raise BadInputError(f"local-stream/{name} takes no images. Choose a vision-language model.")
    if not can_slide(weights.config_of(name).get_text_config()):
        raise BadInputError(
            f"The cache of {name} cannot slide. That takes a language model of type"
            f" {', '.join(DECODERS)}, with fixed rotary positions and full attention."
            f" Use local/{name}."
        )


class LocalStream(Local):
    """The contents of a call are a heading, then a label and a JPEG for each frame, then text."""

    def __init__(self, settings: ModelSettings, endpoint: Endpoint) -> None:
        check_model(settings.name.partition("/")[2])
        super().__init__(settings, endpoint)
        self._window = KVWindow(self._loaded.model)

    async def read_ahead(self, system: str, contents: Sequence[Content]) -> None:
        """Read the frames of a call that may come. If cancelled, it stops after the current one."""
        unwanted = threading.Event()

        def work() -> None:
            with self._loaded.lock:
                if not unwanted.is_set():
                    self._read_frames(system, contents, unwanted)

        try:
            await asyncio.to_thread(work)
        finally:
            unwanted.set()

    async def close(self) -> None:
        self._window = KVWindow(self._loaded.model)

    def _inputs(
        self, system: str, contents: Sequence[Content], unwanted: threading.Event
    ) -> dict[str, Any]:
        rest = self._read_frames(system, contents, unwanted)
        return self._window.followed_by(self._tensors(rest)["input_ids"])

    def _read_frames(
        self, system: str, contents: Sequence[Content], unwanted: threading.Event
    ) -> str:
        """Bring the window up to date, and return the rest of the prompt."""
        window, (*parts, (rest, _)) = self._window, self._parts(system, contents)
        for index in range(window.slide_to(parts), len(parts)):
            if unwanted.is_set():
                break
            inputs = self._tensors(*parts[index], opens=index == 0)
            self._check_room(len(window) + inputs["input_ids"].shape[1])
            window.read(parts[index], inputs)
        return rest

    def _parts(self, system: str, contents: Sequence[Content]) -> list[tuple[str, bytes | None]]:
        """The prompt in the model's chat template, cut after the heading and after each frame."""
        marked, jpegs = [contents[0], _CUT], []
        for content in contents[1:]:
            marked.append(content)
            if isinstance(content, bytes):
                marked.append(_CUT)
                jpegs.append(content)
        texts = self._loaded.template_text(system, marked).split(_CUT)
        counts = [text.count(self._loaded.processor.image_token) for text in texts]
        if counts != [0, *[1] * len(jpegs), 0]:
            raise SetupError(f"its chat template moves images: use local/{self._model}")
        return list(zip(texts, [None, *jpegs, None], strict=True))

    def _tensors(self, text: str, jpeg: bytes | None = None, *, opens: bool = False) -> Any:
        return self._loaded.part_inputs(text, jpeg, self.settings.image_detail, opens=opens)
