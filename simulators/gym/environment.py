"""One step is one call of the assistant. The reward comes with the last."""

import io
import json
import warnings
from collections.abc import Generator, Mapping
from pathlib import Path
from typing import Any

import gymnasium
import msgspec
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from PIL import Image

from simulators.assistants import prompting
from simulators.assistants.consult import Result
from simulators.assistants.protocol import Observation, Picture, last_notes
from simulators.assistants.registry import MOST_FRAMES
from simulators.assistants.replies import LONGEST_NOTES, read_reply
from simulators.bench.conditions import DEFAULT_LATENCY_TICKS, Conditions
from simulators.bench.driver import Play
from simulators.bench.model_settings import preflight_interpreter, read_settings
from simulators.bench.rewarding import oracle_lines
from simulators.bench.spending import SpendingLimits, SpendingMeter
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.bad_input import as_bad_input
from simulators.core.entries import TICK_SECONDS
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.frames import camera
from simulators.gym.words import Words
from simulators.language.grammar import GRAMMAR
from simulators.providers.base import storable
from simulators.scoring.metrics import score
from simulators.scoring.reward import Weights, reward
from simulators.worlds import find_world, open_world

Seen = dict[str, Any]
LONGEST_ACTION = 4000
LONGEST_PROMPT = 20_000
LONGEST_DIALOGUE = 200_000
_MOST_TICKS = 20_000


class AssistantEnv(gymnasium.Env[Seen, str]):
    metadata = {"render_modes": ["rgb_array"], "render_fps": 1 / TICK_SECONDS}

    def __init__(
        self,
        world: str,
        suite: str = "train",
        frames: int = 8,
        latency: int = DEFAULT_LATENCY_TICKS,
        weights: Mapping[str, float] | None = None,
        render_mode: str | None = None,
        interpreter: str = GRAMMAR,
        models: str | Path | None = None,
        max_calls: int | None = None,
        max_cost: float | None = None,
    ) -> None:
        if frames not in range(1, MOST_FRAMES + 1):
            raise BadInputError(f"An assistant is given from 1 to {MOST_FRAMES} frames.")
        with as_bad_input("`weights`", msgspec.ValidationError):
            self._weights = msgspec.convert(weights or {}, Weights)
        self._suite = load_suite(suite, world)
        if not self._suite.scenarios:
            raise BadInputError(f"The suite {suite} has no scenario in {world}.")
        self._conditions = Conditions(
            AssistantSettings("gymnasium", frames=frames),
            latency,
            interpreter=interpreter,
            models=tuple(read_settings(Path(models), [interpreter]) if models else ()),
        )
        self._meter = _meter_for(self._conditions, max_calls, max_cost)
        self._prompt = prompting.prompt_of(self._conditions.assistant)
        self._game: Play | None = None
        self._calls: Generator[list[Picture], None, None] | None = None
        self._pictures: list[Picture] = []
        self._user_seed = 0
        self.render_mode = render_mode
        self._shape = (frames, *_pixels(_any_frame(world)).shape)
        self.action_space = Words(LONGEST_ACTION)
        self.observation_space = spaces.Dict(
            prompt=Words(LONGEST_PROMPT),
            dialogue=Words(LONGEST_DIALOGUE),
            notes=Words(LONGEST_NOTES),
            tick=spaces.Discrete(_MOST_TICKS + 1),
            frames=spaces.Box(0, 255, self._shape, np.uint8),
            frame_ticks=spaces.Box(-1, _MOST_TICKS, (frames,), np.int64),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, dict[str, Any]]:
        """Begin an episode. `options` may name a `scenario` by its id."""
        super().reset(seed=seed)
        self.close()
        self._meter.check()
        scenarios = self._suite.scenarios
        scenario = scenarios[self.np_random.integers(len(scenarios))]
        if options and "scenario" in options:
            scenario = self._suite.find(options["scenario"])
        self._user_seed = int(self.np_random.integers(2**31))
        task = self._suite.task(scenario)
        self._game = Play(
            task, scenario, self._conditions, self._user_seed, draws=True, meter=self._meter
        )
        self._calls = self._game.calls()
        self._pictures = next(self._calls)
        return self._observe(self._game), {"scenario": scenario.id}

    def step(self, action: str) -> tuple[Seen, float, bool, bool, dict[str, Any]]:
        """Take one reply as a model would write it: JSON, plain words, or nothing."""
        game, calls = self._game, self._calls
        if game is None or calls is None or game.episode.end:
            raise gymnasium.error.ResetNeeded("The episode is over. Call `reset`.")
        if not isinstance(action, str):
            raise BadInputError(f"An action is text, not {type(action).__name__}.")
        episode = game.episode
        kinds = [kind.name for kind in episode.world.mistake_kinds]
        reply = read_reply(storable(action[:LONGEST_ACTION]), kinds, last_notes(episode))
        game.caller.answered(Result("malformed" if reply.malformed else "replied", reply))
        try:
            self._pictures = next(calls, self._pictures)
        except BaseException:
            self.close()  # the episode cannot go on, and would otherwise never end
            raise
        if not episode.end:
            return self._observe(game), 0.0, False, False, self._spending()
        data = log.encode(episode.entries)
        task, scenario = episode.header.task, episode.header.scenario
        assert scenario
        scores = score(data)
        lines = oracle_lines(task, scenario, self._conditions, self._user_seed, self._meter)
        info = {"success": scores.success, "ending": episode.end.reason, "log": data}
        info |= self._spending()
        # The budget is part of the task, so running out of it is no truncation.
        return self._observe(game), reward(scores, lines, self._weights), True, False, info

    def render(self) -> Any:
        return _pixels(self._pictures[-1].jpeg) if self.render_mode and self._pictures else None

    def close(self) -> None:
        if self._calls:
            self._calls.close()
        self._game = self._calls = None

    def _spending(self) -> dict[str, Any]:
        has_a_model = self._conditions.interpreter != GRAMMAR
        return {"spending": msgspec.structs.asdict(self._meter.spent)} if has_a_model else {}

    def _observe(self, game: Play) -> Seen:
        observation = Observation.of(game.episode, self._pictures)
        frames, ticks = np.zeros(self._shape, np.uint8), np.full(self._shape[0], -1, np.int64)
        for slot, picture in enumerate(self._pictures, -len(self._pictures)):
            frames[slot], ticks[slot] = _pixels(picture.jpeg), picture.tick
        lines = [{"tick": x.tick, "from": x.speaker, "text": x.text} for x in observation.dialogue]
        while len(dialogue := json.dumps(lines, ensure_ascii=False)) > LONGEST_DIALOGUE:
            del lines[0]
        return {
            "prompt": prompting.system(self._prompt, observation),
            "dialogue": dialogue,
            "notes": observation.notes,
            "tick": np.int64(observation.tick),
            "frames": frames,
            "frame_ticks": ticks,
        }


def _meter_for(
    conditions: Conditions, max_calls: int | None, max_cost: float | None
) -> SpendingMeter:
    """Return a spending meter, after checking the limits and calling the interpreter once."""
    try:
        limits = msgspec.convert({"max_calls": max_calls, "max_cost": max_cost}, SpendingLimits)
    except msgspec.ValidationError as error:
        raise BadInputError(str(error)) from error
    for model in conditions.cast.values():
        limits.check(model)
    for trouble in preflight_interpreter(conditions.cast.values()):
        warnings.warn(trouble, stacklevel=2)
    return SpendingMeter(limits)


def _any_frame(world: str) -> bytes:
    sample = open_world(find_world(world).tutorial())
    return camera.draw(world, sample.layout(), [sample.view()])[0]


def _pixels(jpeg: bytes) -> NDArray[np.uint8]:
    return np.array(Image.open(io.BytesIO(jpeg)).convert("RGB"))
