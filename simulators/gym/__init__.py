"""Gymnasium environments, as in `gymnasium.make("simulators.gym:CookSim-v0")`."""

import gymnasium

from simulators.worlds import WORLDS

for _name, _world in WORLDS.items():
    gymnasium.register(
        f"{_world.__name__}-v0", "simulators.gym.environment:AssistantEnv", kwargs={"world": _name}
    )
