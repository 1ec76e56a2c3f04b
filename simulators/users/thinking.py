"""What the model user's model is told, and what it decides."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from simulators.core.entries import Attempt, Occasion, Thought
from simulators.core.episode import Episode
from simulators.core.errors import RefusedError
from simulators.core.protocols import Worded
from simulators.core.scenario import Persona
from simulators.core.scene_text import quoted, quoted_dialogue, state, wordings
from simulators.core.settings import ModelSettings
from simulators.core.world import DONE
from simulators.providers.prompt import Prompt
from simulators.providers.role import TEXT, RoleModel, choice_of, list_of, object_of, texts

PROMPT = Prompt.read(Path(__file__).parent / "prompts/user.txt")
STANCES = ("follow", "question", "ignore", "none")
SCHEMA = object_of(advice=choice_of(*STANCES), plan=list_of(TEXT), say=TEXT)
LONGEST_STEP, LONGEST_SAYING = 200, 120
COMMANDS_SHOWN, DEEDS_SHOWN, LINES_SHOWN = 40, 12, 12
STEPS_AHEAD = {"low": 3, "medium": 5, "high": 8}

_SKILL = {
    "low": "You are new to this, and do one thing at a time.",
    "medium": "You know roughly how this is done.",
    "high": "You are good at this: you plan ahead, and use waiting time for other work.",
}
_TRUST = {
    "low": "You distrust assistants: you check what they say, and dispute what seems wrong.",
    "medium": "You weigh an assistant's advice against what you see.",
    "high": "You trust assistants, and do as they say even when you had other ideas.",
}
_TALK = {
    "step_by_step": "You like to be told every step.",
    "moderate": "You like a hint now and then.",
    "only_if_needed": "You want to hear only what cannot wait.",
}
_OCCASIONS: dict[Occasion, str] = {
    "no_plan": "Plan your next steps.",
    "refused": "Your last step was not possible. Plan another way.",
    "new_goal": "You have changed your mind, and the task above is the new one. Plan for it.",
    "heard": "You have just heard the assistant's newest line. Decide on it, and revise your plan.",
    "unsure": "You are unsure. Ask the assistant what to do next.",
    "pestered": "The assistant talks too much for you. Ask it to be quiet.",
}


@dataclass(frozen=True, slots=True)
class Decision:
    advice: str  # one of STANCES
    plan: list[str]
    say: str


class Thinker:
    def __init__(self, settings: ModelSettings, persona: Persona) -> None:
        self._model = RoleModel(settings)
        self._persona = persona
        self.takes_images = self._model.takes_images

    async def think(
        self, episode: Episode, occasion: Occasion, plan: Sequence[str], frames: Sequence[bytes]
    ) -> tuple[Decision | None, Thought]:
        persona, steps = self._persona, STEPS_AHEAD[self._persona.skill]
        traits = _SKILL[persona.skill], _TRUST[persona.trust], _TALK[persona.interruption]
        decision, use = await self._model.ask(
            PROMPT,
            [*frames, _situation(episode, occasion, plan)],
            SCHEMA,
            lambda fields: _read(fields, steps),
            persona=" ".join(traits),
            briefing=episode.world.briefing(),
            steps=str(steps),
        )
        return decision, Thought(
            tick=episode.tick,
            occasion=occasion,
            plan=tuple(decision.plan if decision else plan),
            call=episode.calls[-1].number if occasion == "heard" else None,
            use=use,
        )

    async def close(self) -> None:
        await self._model.close()


def _situation(episode: Episode, occasion: Occasion, plan: Sequence[str]) -> str:
    world = episode.bench_world
    attempts = [entry for entry in episode.entries if isinstance(entry, Attempt)]
    deeds = [
        f"{a.text} (not possible: {a.reason})" if a.reason else a.text or _in_brief(a)
        for a in attempts[-DEEDS_SHOWN:]
    ]
    is_warned = (
        occasion == "heard" and episode.dialogue[episode.index_of(episode.calls[-1].number)].flag
    )
    return "\n".join(
        [
            "State:",
            *state(world, world.seen()),
            *world.notices().values(),
            f"Some commands that are possible now: {quoted(_commands(world))}",
            f"What you did lately: {quoted(deeds)}",
            f"What is left of your plan: {quoted(list(plan))}",
            f"Dialogue: {quoted_dialogue(episode.dialogue[-LINES_SHOWN:])}",
            *(["The newest line came as a warning."] if is_warned else []),
            f"It is tick {episode.tick}.",
            *(["You are still in the middle of the last step."] if world.busy else []),
            _OCCASIONS[occasion],
        ]
    )


def _in_brief(attempt: Attempt) -> str:
    """A staged step has no words, and the state that could give it some has passed."""
    assert attempt.command
    return f"{attempt.command.verb} {attempt.command.target} {attempt.command.detail}".strip()


def _commands(world: Worded) -> list[str]:
    commands = wordings(world, world.options(), COMMANDS_SHOWN)
    with suppress(RefusedError):
        world.copy().start(DONE)
        commands.append(world.words(DONE))
    return commands


def _read(fields: dict[str, Any], steps: int) -> Decision | None:
    plan = texts(fields.get("plan"), LONGEST_STEP)
    if plan is None:
        return None
    stance, said = str(fields.get("advice")).strip().lower(), fields.get("say")
    say = " ".join(texts(said, LONGEST_SAYING) or [])[:LONGEST_SAYING]
    return Decision(stance if stance in STANCES else "none", plan[:steps], say)
