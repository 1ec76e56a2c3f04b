"""What `local-stream/` saves in a call, beside `local/`: python -m benchmarks.streaming [MODEL]

Both answer the same calls of a kitchen episode, in turns, with 8 frames of which 2 are new.
Times are processor seconds on one thread. It needs the `local` extra and Chromium.
"""

import asyncio
import sys
import time
from itertools import islice

import torch

from simulators.assistants import registry
from simulators.assistants.baselines import Oracle
from simulators.assistants.consult import Result
from simulators.assistants.protocol import Observation
from simulators.bench.conditions import Conditions
from simulators.bench.driver import Play
from simulators.bench.suites import load_suite
from simulators.core.settings import AssistantSettings
from simulators.frames import camera

MODEL = sys.argv[1] if sys.argv[1:] else "HuggingFaceTB/SmolVLM-256M-Instruct"
OPTIONS = {"temperature": 0, "max_tokens": 24, "image_detail": "low"}
SKIPPED, CALLS = 10, 3


def observations():
    """From the oracle's play, once the window is full and there is some dialogue."""
    suite = load_suite("bench", "cooksim")
    scenario, conditions = suite.scenarios[0], Conditions(AssistantSettings("oracle"))
    game = Play(suite.task(scenario), scenario, conditions, 0, draws=True)
    for pictures in game.calls():
        yield Observation.of(game.episode, pictures)
        game.caller.answered(Result("replied", Oracle().reply(game.episode)))


async def call(assistant, observation):
    began, drafts = time.process_time(), []
    reply = await assistant.reply(observation, lambda draft: drafts.append(time.process_time()))
    first, whole = drafts[0] - began, time.process_time() - began
    print(
        f"{assistant.settings.name.partition('/')[0]:13} tick {observation.tick}:"
        f" {first:5.1f} s to the first token, {whole:5.1f} s in all,"
        f" {reply.usage.input_tokens} tokens in and {reply.usage.output_tokens} out: {reply.raw}",
        flush=True,
    )


async def main():
    torch.set_num_threads(1)
    first, *later = islice(observations(), SKIPPED, SKIPPED + 1 + CALLS)
    camera.close()
    afresh, streaming = (
        registry.make(AssistantSettings(f"{kind}/{MODEL}", **OPTIONS))
        for kind in ("local", "local-stream")
    )
    print("The first call fills the cache.")
    await call(streaming, first)
    for observation in later:
        await call(afresh, observation)
        await call(streaming, observation)


if __name__ == "__main__":
    asyncio.run(main())
