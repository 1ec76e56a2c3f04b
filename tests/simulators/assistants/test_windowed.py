"""`local-stream/` with the real SmolVLM, and its timing with a stand-in for the model."""

import asyncio
import io
import threading
from importlib.util import find_spec

import pytest
from PIL import Image

from simulators.assistants import registry
from simulators.assistants.protocol import Observation, Picture
from simulators.assistants.windowed import WindowedAssistant
from simulators.core.entries import Line, Preferences
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.providers import registry as providers
from simulators.providers.base import Completion
from tests.simulators.providers.test_kv_window import afresh, first_logits

SETTINGS = AssistantSettings(
    "local-stream/HuggingFaceTB/SmolVLM-256M-Instruct",
    frames=2,
    prompt="$briefing",
    temperature=0,
    max_tokens=3,
    image_detail="low",
)
needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="needs the `local` extra")


def picture(tick):
    jpeg = io.BytesIO()
    Image.new("RGB", (64, 24), ["red", "green", "blue", "yellow"][tick % 4]).save(jpeg, "JPEG")
    return Picture(tick, jpeg.getvalue())


def at(*ticks):
    said = (Line(tick=0, speaker="user", text="Is this <image> right?"),)
    pictures = [picture(tick) for tick in ticks]
    return Observation(ticks[-1], 1.2, "Name the colour.", (), Preferences(), said, "", pictures)


@pytest.mark.torch
@needs_torch
async def test_smolvlm_reads_each_frame_once_and_has_the_logits_of_reading_afresh():
    import torch

    assistant = registry.make(SETTINGS)
    provider, seen = assistant.provider, []
    loaded, model = provider._loaded, provider._loaded.model
    encoder = model.model.connector.register_forward_hook(lambda *call: seen.append(call[2]))

    def streamed(observation):
        contents = assistant.contents(observation)
        inputs = provider._inputs(assistant._system, contents, threading.Event())
        return inputs["input_ids"], first_logits(model, inputs)

    try:
        reply = await assistant.reply(at(0, 1), lambda draft: None)
        tokens, logits = streamed(at(0, 1))
        slid_tokens, slid_logits = streamed(at(1, 2))
    finally:
        encoder.remove()
    assert reply.raw.startswith('{"') and reply.usage.input_tokens == tokens.shape[1]
    assert [len(features) for features in seen] == [1, 1, 1]

    # Until the window slides, it is the prompt as transformers would read it.
    whole = loaded.inputs(assistant._system, assistant.contents(at(0, 1)), "low")
    assert torch.equal(tokens, whole["input_ids"])
    torch.testing.assert_close(logits, first_logits(model, whole), atol=1e-3, rtol=0)
    later = loaded.inputs(assistant._system, assistant.contents(at(1, 2)), "low")
    assert torch.equal(slid_tokens, later["input_ids"])

    def embedded(tokens, features):
        is_image = (tokens == model.config.image_token_id)[..., None]
        return model.get_input_embeddings()(tokens).masked_scatter(is_image, torch.cat(features))

    opening, frame = (part.tokens.shape[1] for part in provider._window._parts[:2])
    cuts = [opening, opening + frame, opening + 2 * frame]
    start, first, *_ = embedded(tokens, seen[:2]).tensor_split(cuts, dim=1)
    _, *rest = embedded(slid_tokens, seen[1:]).tensor_split(cuts, dim=1)
    expected = afresh(model, start, [first, *rest], [0, 0, 1, 1])
    torch.testing.assert_close(slid_logits, expected, atol=1e-3, rtol=0)


@pytest.mark.torch
@needs_torch
def test_a_model_that_cannot_stream_is_refused_before_its_weights_are_read(tmp_path):
    import transformers

    transformers.Qwen2_5_VLConfig().save_pretrained(tmp_path / "qwen")
    transformers.LlamaConfig().save_pretrained(tmp_path / "llama")
    for name, cause in [("qwen", "cannot slide.*Use local/"), ("llama", "takes no images")]:
        with pytest.raises(BadInputError, match=cause):
            registry.preflight(AssistantSettings(f"local-stream/{tmp_path / name}"))
    assert registry.preflight(SETTINGS).settings == SETTINGS


def test_it_is_an_assistant_only_and_only_for_an_admin():
    with pytest.raises(BadInputError, match="Only an admin"):
        registry.check(SETTINGS)
    with pytest.raises(BadInputError, match="There is no model"):
        providers.check(SETTINGS, admin=True)


class Recorder:
    def __init__(self):
        self.asked, self.may_answer = [], asyncio.Event()

    def _note(self, what, contents):
        labels = [text for text in contents if str(text).startswith("Frame at")]
        self.asked.append((what, *(int(label.split()[-1][:-1]) for label in labels)))

    async def read_ahead(self, system, contents):
        self._note("read", contents)

    async def complete(self, system, contents, **options):
        self._note("call", contents)
        await self.may_answer.wait()
        return Completion('{"say": ""}')

    async def close(self):
        self.asked.append(("close",))


async def test_frames_are_read_between_calls_and_never_during_one():
    async def settle():
        for _ in range(5):
            await asyncio.sleep(0)

    model = Recorder()
    assistant = WindowedAssistant(SETTINGS, model)
    assistant.see(picture(0))
    call = asyncio.create_task(assistant.reply(at(0), lambda draft: None))
    await settle()
    for tick in (1, 2, 3):
        assistant.see(picture(tick))
    await settle()
    assert model.asked == [("call", 0)]
    model.may_answer.set()
    await call
    await settle()
    assistant.see(picture(4))
    await settle()
    await assistant.close()
    assert model.asked[1:] == [("read", 2, 3), ("read", 3, 4), ("close",)]
