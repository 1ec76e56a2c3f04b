"""The models beside the assistant in a headless episode: the user's and the interpreter."""

import asyncio
from typing import Self

from msgspec.structs import replace

from simulators.bench.conditions import RULE_USER, Conditions
from simulators.bench.spending import SpendingMeter
from simulators.core.dialogue import meaning_of
from simulators.core.entries import Occasion, Reworded, Thought
from simulators.core.episode import Episode
from simulators.core.meaning import Meaning
from simulators.core.typed import is_clear
from simulators.core.vocabulary import Context
from simulators.frames import camera
from simulators.language.grammar import GRAMMAR
from simulators.language.model import Interpreter
from simulators.providers.role import is_down, raise_if_down
from simulators.users.thinking import Decision, Thinker


class EpisodeModels:
    """The world stands still while they are asked, and all that they return is logged."""

    def __init__(
        self, episode: Episode, conditions: Conditions, meter: SpendingMeter | None = None
    ) -> None:
        assert episode.header.scenario
        self._episode = episode
        self._meter, self._interpreter_name = meter, conditions.interpreter
        self._user_sees = conditions.user_sees
        self._runner = asyncio.Runner()
        self._thinker = self._interpreter = None
        self._commands: dict[tuple[int, str], Meaning] = {}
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

    def meaning_of_command(self, text: str) -> Meaning:
        """A model is asked only where the grammar does not understand, as in a live game."""
        episode = self._episode
        if (key := (episode.tick, text)) not in self._commands:
            meaning = episode.interpret(text, "command")
            if self._interpreter and not is_clear(meaning):
                meaning = self._read(text, episode.context("command"), None) or meaning
            self._commands = {key: meaning}
        return self._commands[key]

    def meaning_of_line(self, call: int) -> Meaning:
        episode = self._episode
        line = episode.dialogue[episode.index_of(call)]
        if not self._interpreter:
            return meaning_of(line)
        return self._read(line.text, episode.context("assistant", line), call) or meaning_of(line)

    def _read(self, text: str, context: Context, call: int | None) -> Meaning | None:
        assert self._interpreter
        if self._meter:
            self._meter.check()
        entry = self._runner.run(self._interpreter.read(text, context, self._episode.briefing))
        if self._meter and entry.use:
            self._meter.count(self._interpreter_name, entry.use)
        self._record("interpreter", replace(entry, tick=self._episode.tick, call=call))
        return entry.meaning

    def _record(self, role: str, entry: Thought | Reworded) -> None:
        # First, so that attempts that passed their deadline are charged even if the play fails.
        if not entry.use or entry.use.estimated_cost or not is_down(entry.use):
            self._episode.record(entry)
        if entry.use:
            raise_if_down(entry.use, f"the {role}'s model")
