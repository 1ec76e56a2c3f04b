"""Reading what a model replied, whole or while it streams."""

import re
from collections.abc import Collection
from typing import Any

import jiter

from simulators.assistants.protocol import OnDraft, Reply
from simulators.providers.base import Schema, storable
from simulators.providers.lenient import read_json, without_thinking

LONGEST_NOTES = 2000


def reply_schema(kinds: Collection[str]) -> Schema:
    """The flag comes first, so that a warning is known as one before its words are spoken."""
    flag = {"anyOf": [{"type": "string", "enum": [*kinds, "other"]}, {"type": "null"}]}
    fields = {"mistake": flag, "say": {"type": "string"}, "notes": {"type": "string"}}
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }


def read_reply(raw: str, kinds: Collection[str], notes: str) -> Reply:
    """Plain text is speech, so that small models can take part. JSON is never read out."""
    reading = read_json(raw)
    if reading.form == "none":
        text = without_thinking(raw).strip()
        is_code = bool(re.search(r'[{}]|```|"say"', text))
        return Reply("" if is_code else text, notes=notes, malformed=is_code)
    fields = reading.fields
    if "say" not in fields or not isinstance(fields["say"], str | None):
        return Reply(notes=notes, malformed=True)
    # Notes that were cut short would replace notes that were whole.
    if isinstance(fields.get("notes"), str) and (reading.form != "repaired" or "}" in raw):
        notes = fields["notes"][:LONGEST_NOTES]
    said = _said(fields, kinds)
    return Reply(said.text, said.flag, notes, malformed=reading.form != "clean")


def read_draft(raw: str, kinds: Collection[str]) -> Reply:
    """Only words inside `say` are certain to be speech: plain text may yet lead up to JSON."""
    _, brace, rest = without_thinking(raw).partition("{")
    try:
        fields = jiter.from_json(f"{brace}{rest}".encode(), partial_mode="trailing-strings")
    except ValueError:
        return Reply()
    return _said(fields, kinds)


def _said(fields: dict[str, Any], kinds: Collection[str]) -> Reply:
    text, flag = fields.get("say"), fields.get("mistake")
    if not isinstance(text, str) or not (text := storable(text).strip()):
        return Reply()
    if not isinstance(flag, str) or flag.strip().lower() in ("", "null", "none"):
        return Reply(text)
    return Reply(text, flag if flag in kinds else "other")


class Drafts:
    """Passes a streaming reply on, and never takes back words that may have been spoken."""

    def __init__(self, kinds: Collection[str], on_draft: OnDraft) -> None:
        self._kinds = kinds
        self._on_draft = on_draft
        self._draft = Reply()

    def __call__(self, raw: str) -> None:
        draft = read_draft(raw, self._kinds)
        if draft.text.startswith(self._draft.text):
            self._draft = draft
        self._on_draft(self._draft)
