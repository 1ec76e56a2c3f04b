"""A vision-language model as an assistant."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from string import Template

from simulators.assistants.protocol import Observation, Reply, Watcher
from simulators.providers.base import Content, Provider

PROMPT = Template((Path(__file__).parent / "prompts/assistant.txt").read_text(encoding="utf-8"))
LONGEST_NOTES = 2000
_INTERRUPTION = {
    "step_by_step": "They want to be told every step.",
    "moderate": "They want warnings, and a hint now and then.",
    "only_if_needed": "They want you to speak only when something is going wrong, or when asked.",
}


class ModelAssistant(Watcher):
    def __init__(self, provider: Provider) -> None:
        self._provider = provider

    async def reply(self, observation: Observation, on_token: Callable[[], None]) -> Reply:
        completion = await self._provider.complete(
            _system(observation), _contents(observation), on_token
        )
        kinds = {kind.name for kind in observation.mistake_kinds}
        # Half of a character, which a cut stream or a JSON escape can leave, cannot be stored.
        raw = _whole_characters(completion.text)
        return replace(read_reply(raw, kinds, observation.notes), raw=raw, model=completion.model)

    async def close(self) -> None:
        await self._provider.close()


def read_reply(raw: str, kinds: set[str], notes: str) -> Reply:
    """Plain text is speech, so that small models can take part. Broken JSON is not read out."""
    start = raw.find("{")
    if start < 0:
        return Reply(raw.strip(), notes=notes)
    try:
        fields, _ = json.JSONDecoder(strict=False).raw_decode(raw, start)
    except (ValueError, RecursionError):
        said = re.search(r'"say"\s*:\s*"([^"\\]*)"', raw)
        return Reply(said[1].strip() if said else "", notes=notes, malformed=True)
    text, flag, new_notes = fields.get("say"), fields.get("mistake"), fields.get("notes")
    if "say" not in fields or not isinstance(text, str | None):
        return Reply(notes=notes, malformed=True)
    text = _whole_characters(text or "").strip()
    flagged = text and isinstance(flag, str) and flag.lower() not in ("", "null", "none")
    return Reply(
        text,
        flag=(flag if flag in kinds else "other") if flagged else None,
        notes=_whole_characters(new_notes)[:LONGEST_NOTES] if isinstance(new_notes, str) else notes,
    )


def _whole_characters(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\0", "")


def _system(observation: Observation) -> str:
    return PROMPT.substitute(
        briefing=observation.briefing,
        tick_seconds=f"{observation.tick_seconds:g}",
        mistakes="\n".join(f"- {kind.name}: {kind.sign}" for kind in observation.mistake_kinds),
        pace=observation.preferences.pace,
        interruption=_INTERRUPTION[observation.preferences.interruption],
    )


def _contents(observation: Observation) -> list[Content]:
    dialogue = [
        {
            "tick": line.tick,
            "from": "you" if line.speaker == "assistant" else "person",
            "text": line.text,
        }
        for line in observation.dialogue
    ]
    contents: list[Content] = [
        f"Dialogue: {json.dumps(dialogue, ensure_ascii=False)}\n"
        f"Your notes: {json.dumps(observation.notes, ensure_ascii=False)}\n"
    ]
    for picture in observation.pictures:
        contents += [f"Frame at tick {picture.tick}:", picture.jpeg]
    return [*contents, f"It is tick {observation.tick}. What do you tell the person?"]
