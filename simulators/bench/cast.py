"""The models beside the assistant in a headless episode: the user's and the interpreter."""

import asyncio
from typing import Self

from simulators.bench.conditions import RULE_USER, Conditions
from simulators.core.entries import Line, Occasion, Reworded, Thought
from simulators.core.episode import Episode
from simulators.frames import camera
from simulators.interpreter.model import GRAMMAR, Interpreter
from simulators.providers.role import raise_if_down
from simulators.users.thinking import Decision, Thinker


class Cast:
    """The world stands still while they are asked, and all that they return is logged."""

    def __init__(self, episode: Episode, conditions: Conditions) -> None:
        assert episode.header.scenario
        self._episode = episode
        self._user_sees = conditions.user_sees
        self._runner = asyncio.Runner()
        self._thinker = self._interpreter = None
        if conditions.user != RULE_USER:
            persona = episode.header.scenario.persona
            self._thinker = Thinker(conditions.model(conditions.user), persona)
        if conditions.interpreter != GRAMMAR:
            self._interpreter = Interpreter(conditions.model(conditions.interpreter))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for model in (self._thinker, self._interpreter):
            if model:
                self._runner.run(model.close())
        self._runner.close()

    def think(self, occasion: Occasion, plan: list[str]) -> Decision | None:
        assert self._thinker
        episode, world = self._episode, self._episode.world
        frames = []
        if self._user_sees and self._thinker.takes_images:
            frames = camera.draw(episode.header.task.world, world.layout(), [world.view()])
        decision, thought = self._runner.run(self._thinker.think(episode, occasion, plan, frames))
        self._record("user", thought)
        return decision

    def meaning_of_command(self, text: str) -> str:
        if not self._interpreter:
            return text
        world = self._episode.world
        return self._words(self._runner.run(self._interpreter.command(world, text))) or text

    def meaning_of_line(self, line: Line) -> str:
        if not self._interpreter:
            return line.text
        reworded = self._runner.run(self._interpreter.line(self._episode, line))
        return self._words(reworded) or line.text

    def _words(self, reworded: Reworded | None) -> str:
        if reworded:
            self._record("interpreter", reworded)
        return reworded.words if reworded else ""

    def _record(self, role: str, entry: Thought | Reworded) -> None:
        raise_if_down(entry.use, f"the {role}'s model")
        self._episode.record(entry)
