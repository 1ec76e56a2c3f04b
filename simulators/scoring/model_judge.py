"""A model as a judge: one call for each line."""

import hashlib
from pathlib import Path
from typing import Any

import msgspec

from simulators.core.entries import ModelUse
from simulators.core.settings import ModelSettings
from simulators.providers.prompt import Prompt
from simulators.providers.role import TEXT, RoleModel, choice_of, object_of
from simulators.scoring.evidence import Evidence
from simulators.scoring.rubric import DIMENSIONS, Mark, Verdict

VERSION = 2
PROMPT = Prompt.read(Path(__file__).parent / "prompts/judge.txt")
ALWAYS_APPLY = ("relevance", "conciseness")
SCHEMA = object_of(
    **{
        name: object_of(
            reason=TEXT, verdict=choice_of("yes", "no", *([] if name in ALWAYS_APPLY else ["n/a"]))
        )
        for name in DIMENSIONS
    }
)
LONGEST_REASON = 400
_YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}
_LEFT_OUT = ("n/a", "na", "not applicable")


def content_key(settings: ModelSettings, shown: Evidence) -> str:
    """Return a cache key: equal only if the same judge is asked the same thing in the same way."""
    manner = settings.temperature, settings.reasoning_effort, settings.max_tokens
    asked = VERSION, settings.name, settings.base_url, manner, PROMPT.text, shown.text
    return hashlib.sha256(msgspec.json.encode(asked)).hexdigest()


class ModelJudge(RoleModel):
    async def verdict(self, shown: Evidence) -> tuple[Verdict, ModelUse]:
        """Return a line's verdict. After an outage, a refusal or garbage it has no marks."""
        marks, use = await self.ask(PROMPT, [shown.text], SCHEMA, read_marks)
        error = "" if marks else use.error or f"its reply could not be read: {use.raw[:200]}"
        return Verdict(shown.call, marks or {}, use.model, use.outcome == "repaired", error), use


def read_marks(fields: dict[str, Any]) -> dict[str, Mark] | None:
    """Return all five verdicts or None, so that a cut reply cannot pass for a kind one."""
    marks, given = {}, {key.strip().lower(): value for key, value in fields.items()}
    for name in DIMENSIONS:
        own = given.get(name)
        own = own if isinstance(own, dict) else {"verdict": own}
        verdict, reason = str(own.get("verdict")).strip(" .").lower(), own.get("reason")
        if verdict in _YES_OR_NO:
            reason = reason.strip()[:LONGEST_REASON] if isinstance(reason, str) else ""
            marks[name] = Mark(_YES_OR_NO[verdict], reason)
        elif verdict not in _LEFT_OUT or name in ALWAYS_APPLY:
            return None
    return marks
