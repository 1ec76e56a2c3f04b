"""The start-up test and whole calls against real Ollama and llama.cpp: `make test-servers`."""

import os
import subprocess

import httpx2
import pytest
from huggingface_hub import snapshot_download

from simulators.assistants import registry
from simulators.assistants.consult import consult
from simulators.assistants.protocol import Observation
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from tests.deployed.servers import Service, conda_program, free_port, wait_for
from tests.plays import new_episode

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"  # it takes no images
CHAT = (
    "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}"
    "<|im_start|>assistant\n"
)
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@pytest.fixture(scope="module")
def ollama_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("ollama")


@pytest.fixture(scope="module")
def ollama(ollama_folder):
    """Its URL. It has the model with a context of 1,024 tokens, as `small`."""
    port, weights = free_port(), ollama_folder / "weights"
    snapshot_download(MODEL, local_dir=weights, allow_patterns=["*.json", "model.safetensors"])
    env = os.environ | {"OLLAMA_HOST": f"127.0.0.1:{port}", "HOME": str(ollama_folder)}
    env |= {"OLLAMA_MODELS": str(ollama_folder / "models"), "OLLAMA_NO_CLOUD": "1"}
    recipe = ollama_folder / "Modelfile"
    recipe.write_text(f'FROM {weights}\nTEMPLATE """{CHAT}"""\nPARAMETER num_ctx 1024\n')
    server = Service(
        [conda_program("ollama", "ollama=*=cpu*"), "serve"], port, env=env, **QUIET
    ).start()
    try:
        server.wait_until_up()
        create = [conda_program("ollama", "ollama=*=cpu*"), "create", "small", "--file", recipe]
        subprocess.run(create, env=env, check=True, capture_output=True)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()


@pytest.fixture(scope="module")
def llama_cpp(ollama, ollama_folder):
    """It serves the GGUF file that Ollama has made."""
    port = free_port()
    gguf = max((ollama_folder / "models" / "blobs").iterdir(), key=lambda f: f.stat().st_size)
    where = ["--host", "127.0.0.1", "--port", port, "--model", gguf, "--ctx-size", 1024]
    server = Service(
        [conda_program("llama-server", "llama.cpp=*=cpu*"), *where], port, **QUIET
    ).start()
    try:
        server.wait_until_up()
        url = f"http://127.0.0.1:{port}"
        wait_for(lambda: httpx2.get(f"{url}/health", trust_env=False).is_success, "llama.cpp")
        yield f"{url}/v1"
    finally:
        server.kill()


def settings(url, **options):
    options = {"frames": 0, "max_tokens": 200, "temperature": 0, "deadline_s": 300} | options
    return AssistantSettings("openai/small", base_url=url, **options)


async def call(settings, briefing="Make a salad."):
    observation = Observation.of(new_episode(), ())
    assistant = registry.make(settings)
    try:
        short = Observation(0, 1.2, briefing, (), observation.preferences, (), "", ())
        return await consult(assistant, short, 300)
    finally:
        await assistant.close()


def test_ollama_is_found_out_when_it_drops_images(ollama):
    with pytest.raises(BadInputError, match="images"):
        registry.preflight(settings(ollama, frames=2, takes_schema=False, max_tokens=20))


def test_ollama_is_found_out_when_its_context_is_too_small(ollama):
    with pytest.raises(BadInputError, match="context"):
        registry.preflight(settings(ollama, takes_schema=False, max_tokens=20))


def test_llama_cpp_without_a_projector_is_refused_frames(llama_cpp):
    with pytest.raises(BadInputError, match="image"):
        registry.preflight(settings(llama_cpp, frames=2))


async def test_an_overflow_on_llama_cpp_is_not_silence(llama_cpp):
    result = await call(settings(llama_cpp), "Chop. " * 2000)
    assert (result.outcome, "context" in result.error) == ("refused", True)


@pytest.mark.parametrize("server", ["ollama", "llama_cpp"])
def test_a_reply_that_ends_by_length_before_its_words_is_refused_at_the_start(server, request):
    with pytest.raises(BadInputError, match="`length`"):
        registry.preflight(settings(request.getfixturevalue(server), max_tokens=2))


async def test_a_call_has_its_finish_reason_and_its_tokens(ollama, llama_cpp):
    for url in (ollama, llama_cpp):
        reply = (await call(settings(url, takes_schema=False, max_tokens=12))).reply
        assert reply.raw and reply.finish_reason in ("stop", "length")
        assert reply.usage.input_tokens > 100 and 0 < reply.usage.output_tokens <= 12
