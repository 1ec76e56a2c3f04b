"""Reading what a model replied, whole or while it streams."""

import re
from collections.abc import Collection
from typing import Any

import jiter
from msgspec.structs import replace

from simulators.assistants.protocol import LONGEST_LINE, Observation, OnDraft, Reply
from simulators.providers.base import Completion, OnText, Schema, storable
from simulators.providers.lenient import chooses_silence, read_json
from simulators.providers.prompt import Prompt
from simulators.providers.reasoning import final_answer, has_reasoned

LONGEST_NOTES = 2000
_CODE = re.compile(r'[{}]|```|"say"')
_NO_MISTAKE = ("", "null", "none", "no", "false", "n/a", "no_mistake")


def reply_schema(observation: Observation) -> Schema:
    """The flag comes first, so that a warning is known as one before its words are spoken."""
    names = {"type": "string", "enum": [*_kinds(observation), "other"]}
    flag = {"anyOf": [names, {"type": "null"}]}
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
        text = final_answer(raw)
        is_code = bool(_CODE.search(text))
        return Reply("" if is_code else _words(text), notes=notes, malformed=is_code)
    fields, is_whole = reading.fields, reading.form != "repaired" or "}" in final_answer(raw)
    if "say" not in fields or not isinstance(fields["say"], str | None):
        return Reply(notes=notes, malformed=True)
    # Notes that were cut short would replace notes that were whole.
    if is_whole and isinstance(fields.get("notes"), str):
        notes = fields["notes"][:LONGEST_NOTES]
    said = _said(fields, kinds, is_whole)
    return Reply(said.text, said.flag, notes, malformed=reading.form != "clean")


def read_speech(raw: str, *, is_whole: bool = True) -> Reply:
    """The transcript of a model that can only speak. prompts/reply_aloud.txt has its two words."""
    text = " ".join(raw.split())
    bare = re.sub(r"\W", "", text).lower()
    if bare in ("", "silence") or (not is_whole and "silence".startswith(bare)):
        return Reply()
    return Reply(text, "other" if re.match(r"careful\b", text, re.I) else None)


class Reader:
    """Reads one assistant's replies, and never takes back a draft, which may have been spoken."""

    def __init__(self, prompt: Prompt, *, aloud: bool = False) -> None:
        self._prompt = prompt
        self._aloud = aloud
        self._talks_plainly = self._reasons_aloud = False

    def drafts(self, observation: Observation, on_draft: OnDraft) -> OnText:
        kinds, draft = _kinds(observation), Reply()

        def on_text(so_far: Completion) -> None:
            nonlocal draft
            if (longer := self._draft(so_far.text, kinds)).text.startswith(draft.text):
                draft = longer
            on_draft(replace(draft, model=so_far.model))

        return on_text

    def reply(self, observation: Observation, completion: Completion) -> Reply:
        raw = completion.text
        if self._aloud:
            reply = read_speech(raw)
        else:
            reply = read_reply(raw, _kinds(observation), observation.notes)
        if completion.is_unfinished or (completion.is_cut and _stops_short(reply, raw)):
            reply = Reply(notes=observation.notes, unfinished=completion.why_unfinished)
        elif raw:
            self._talks_plainly = not _CODE.search(final_answer(raw))
        self._reasons_aloud |= has_reasoned(raw)
        return replace(
            reply,
            raw=raw,
            model=completion.model,
            usage=completion.usage,
            prompt=self._prompt.hash,
            finish_reason=completion.finish_reason,
        )

    def _draft(self, raw: str, kinds: Collection[str]) -> Reply:
        if self._aloud:
            return read_speech(raw, is_whole=False)
        if self._reasons_aloud and not has_reasoned(raw):
            return Reply()
        before, brace, rest = final_answer(raw).partition("{")
        if not brace:
            # Plain text may yet lead up to JSON, unless this model's last reply had none.
            is_speech = self._talks_plainly and not re.search(r"[`<]", before)
            return Reply(_words(before) if is_speech else "")
        # After other words it may be a draft, within reasoning whose end has yet to come.
        if not re.fullmatch(r"\s*(```\w*\s*)?", before):
            return Reply()
        try:
            fields = jiter.from_json(f"{{{rest}".encode(), partial_mode="trailing-strings")
        except ValueError:
            return Reply()
        return _said(fields, kinds, is_whole=list(fields)[-1:] != ["mistake"])


def _stops_short(reply: Reply, raw: str) -> bool:
    """Of a reply at its token limit: whether it had yet to say anything, or to choose silence."""
    answer = final_answer(raw).strip()
    if not answer.startswith(("{", "```")):
        # Reasoning that was cut off has no tag to tell it by, but is longer than any line.
        return len(answer) > LONGEST_LINE or not reply.text
    return not reply.text and not chooses_silence(raw)


def _kinds(observation: Observation) -> list[str]:
    return [kind.name for kind in observation.mistake_kinds]


def _said(fields: dict[str, Any], kinds: Collection[str], is_whole: bool) -> Reply:
    text, flag = fields.get("say"), fields.get("mistake")
    if not isinstance(text, str) or not (text := _words(text)):
        return Reply()
    flag = re.sub(r"[\s-]", "_", flag.strip().lower()) if isinstance(flag, str) else ""
    if flag in kinds or flag == "other":
        return Reply(text, flag)
    # Half of "null" is no warning.
    return Reply(text, "other" if is_whole and flag not in _NO_MISTAKE else None)


def _words(text: str) -> str:
    """A model that means to stay silent may answer with dots or a pair of quotes."""
    return storable(text).strip() if re.search(r"[^\W_]", text) else ""
