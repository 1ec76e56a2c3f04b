"""Reading the JSON object in a model's reply, as far as it can be read."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal

import json_repair

from simulators.providers.base import storable
from simulators.providers.reasoning import final_answer

Form = Literal["clean", "wrapped", "repaired", "none"]

_OBJECT_START = re.compile(r"""\{\s*(?:["'“}]|\w+\s*:|\Z)""")


@dataclass(frozen=True, slots=True)
class Reading:
    fields: dict[str, Any]
    form: Form  # "wrapped" is whole, but in a fence or in chatter; "none" is no object at all


def read_json(raw: str) -> Reading:
    """Return a reply's first object. Values may be of any type, and after a repair, cut short."""
    text = final_answer(raw).strip()
    if not (found := _OBJECT_START.search(text)):
        return Reading({}, "none")
    try:
        fields, end = json.JSONDecoder(strict=False).raw_decode(text, found.start())
        return Reading(
            _storable(fields), "clean" if end - found.start() == len(text) else "wrapped"
        )
    except (ValueError, RecursionError):
        return Reading(_repair(text[found.start() :].partition("\n```")[0]), "repaired")


def chooses_silence(raw: str) -> bool:
    """Whether a reply, even one that is cut short, has a whole and empty `say`."""
    return bool(re.search(r'"say"\s*:\s*(""|null)', final_answer(raw)))


def _repair(text: str) -> dict[str, Any]:
    try:
        value = json_repair.loads(text, skip_json_loads=True)
        first = value[0] if isinstance(value, list) and value else value
        return _storable(first) if isinstance(first, dict) else {}
    except (ValueError, RecursionError):
        return {}


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {storable(key): _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return storable(value) if isinstance(value, str) else value
