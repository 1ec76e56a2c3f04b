"""A real small model. These need the `local` extra, and download 1.2 GB once."""

import asyncio
import json
from importlib.util import find_spec

import pytest
from msgspec.structs import replace

from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers import registry
from simulators.providers.errors import DeclinedError
from simulators.providers.preflight import blank_jpeg, preflight

VISION = ModelSettings(
    "local/HuggingFaceTB/SmolVLM-256M-Instruct", temperature=0, max_tokens=24, image_detail="low"
)
TEXT = ModelSettings("local/HuggingFaceTB/SmolLM2-360M-Instruct", temperature=0, max_tokens=4)
needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="needs the `local` extra")


def test_without_the_extra_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setattr(registry, "find_spec", lambda name: name != "torch")
    with pytest.raises(BadInputError, match=r"pip install torch$"):
        registry.check(VISION, admin=True)


@pytest.mark.torch
@needs_torch
async def test_a_small_model_sees_an_image_and_keeps_to_a_schema():
    fields = {"colour": {"enum": ["red", "grey", "blue"]}, "sure": {"type": "boolean"}}
    schema = {"properties": fields, "required": list(fields), "additionalProperties": False}
    texts = []
    completion = await registry.make(VISION).complete(
        "Answer in JSON.",
        [blank_jpeg(), "What colour is this <image>?"],
        schema=schema | {"type": "object"},
        on_text=lambda so_far: texts.append(so_far.text),
    )
    assert list(json.loads(completion.text)) == ["colour", "sure"]
    assert len(texts) > 3 and texts[-1] == completion.text
    assert completion.model.startswith("HuggingFaceTB/SmolVLM-256M-Instruct@")
    assert 64 < completion.usage.input_tokens < 128


@pytest.mark.torch
@needs_torch
async def test_a_text_model_stops_when_it_is_told_to_and_declines_an_overflow():
    provider = registry.make(replace(TEXT, max_tokens=5000))
    texts, deadline = [], asyncio.timeout(None)

    def on_text(so_far):
        texts.append(so_far.text)
        deadline.reschedule(0)

    with pytest.raises(TimeoutError):
        async with deadline:
            await provider.complete("Be long-winded.", ["Tell me a story."], on_text=on_text)
    completion = await registry.make(TEXT).complete("Be long-winded.", ["Tell me a story."])
    assert completion.text.startswith(texts[0])
    assert completion.usage.output_tokens == 4
    with pytest.raises(DeclinedError, match="overflow"):
        await provider.complete("Listen.", ["la " * 9000])


@pytest.mark.torch
@needs_torch
def test_a_wrong_local_model_is_named_before_anything_starts(tmp_path):
    with pytest.raises(BadInputError, match="takes no images"):
        preflight(TEXT, images=True)
    with pytest.raises(BadInputError, match="cannot be loaded"):
        preflight(ModelSettings(f"local/{tmp_path}"))
