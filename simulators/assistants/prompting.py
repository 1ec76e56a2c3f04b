"""An observation in the words and images that a model is given."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from simulators.assistants.protocol import Observation, Picture
from simulators.core.entries import Line, Preferences
from simulators.core.errors import BadInputError
from simulators.core.recall import TOLERANCE_WORDS
from simulators.core.scenario import EXTRA_WORDS_FOR_A_WARNING, WORD_LIMITS
from simulators.core.settings import AssistantSettings
from simulators.providers.base import Content, storable
from simulators.providers.prompt import LONGEST_PROMPT, Prompt
from simulators.providers.registry import api_of

_FOLDER = Path(__file__).parent / "prompts"
STOCK_PROMPT = Prompt.read(_FOLDER / "assistant.txt")
_IN_JSON = Prompt.read(_FOLDER / "reply_in_json.txt")
_ALOUD = Prompt.read(_FOLDER / "reply_aloud.txt")
_INTERRUPTION = {
    "step_by_step": "They want to be told every step.",
    "moderate": "They want warnings, and a hint now and then.",
    "only_if_needed": "They want you to speak only when something is going wrong, or when asked.",
}


def check_prompt(text: str) -> None:
    if len(text) > LONGEST_PROMPT or storable(text) != text:
        raise BadInputError(f"A prompt is plain text of at most {LONGEST_PROMPT:,} characters.")
    placeholders, known = Prompt(text).placeholders, STOCK_PROMPT.placeholders
    if unknown := sorted(placeholders - known):
        choices = ", ".join(f"${name}" for name in sorted(known))
        raise BadInputError(f"The prompt has ${unknown[0]}, but only {choices} are filled in.")
    if "briefing" not in placeholders:
        raise BadInputError("The prompt needs $briefing, or the model would not know the task.")


def prompt_of(settings: AssistantSettings) -> Prompt:
    """The form of the reply is always ours, since our code reads it."""
    text = "\n".join((settings.prompt or STOCK_PROMPT.text).strip().splitlines())
    form = _ALOUD if speaks_aloud(settings) else _IN_JSON
    return Prompt(f"{text}\n\n{form.text.strip()}")


def speaks_aloud(settings: AssistantSettings) -> bool:
    return bool((api := api_of(settings.name)) and api.speaks_aloud)


def system(prompt: Prompt, observation: Observation) -> str:
    word_limit = WORD_LIMITS[observation.preferences.interruption]
    return prompt.fill(
        briefing=observation.briefing,
        tick_seconds=f"{observation.tick_seconds:g}",
        mistakes="\n".join(f"- {kind.name}: {kind.sign}" for kind in observation.mistake_kinds),
        pace=observation.preferences.pace,
        interruption=_INTERRUPTION[observation.preferences.interruption],
        word_limit=str(word_limit),
        warning_word_limit=str(word_limit + EXTRA_WORDS_FOR_A_WARNING),
        time_tolerance=TOLERANCE_WORDS,
    )


def wishes(preferences: Preferences) -> str:
    return f"The person's pace is {preferences.pace}. {_INTERRUPTION[preferences.interruption]}"


def contents(observation: Observation) -> list[Content]:
    words = dialogue(observation.dialogue) + notes(observation)
    return [words, *frames(observation.pictures), question(observation)]


def frames(pictures: Iterable[Picture]) -> list[Content]:
    return [content for picture in pictures for content in (label(picture), picture.jpeg)]


def dialogue(lines: Sequence[Line], title: str = "Dialogue") -> str:
    speakers = {"assistant": "you", "user": "person"}
    rows = [
        {"tick": line.tick, "from": speakers[line.speaker], "text": line.text} for line in lines
    ]
    return f"{title}: {json.dumps(rows, ensure_ascii=False)}\n"


def notes(observation: Observation) -> str:
    return f"Your notes: {json.dumps(observation.notes, ensure_ascii=False)}\n"


def label(picture: Picture) -> str:
    return f"Frame at tick {picture.tick}:"


def question(observation: Observation) -> str:
    unseen = "" if observation.pictures else " You are given no frames."
    coming = json.dumps(list(observation.on_its_way), ensure_ascii=False)
    said = f" You have already said {coming}, which they are about to hear: do not repeat it."
    said *= bool(observation.on_its_way)
    return f"It is tick {observation.tick}.{unseen}{said} What do you tell the person?"
