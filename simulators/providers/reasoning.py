"""Telling a model's final answer from the reasoning that some write out before it."""

import json
import re

_NAMES = r"(?:\w+:)?(?:think|thinking|thought|reasoning)"
_OPENS = re.compile(
    rf"\A\s*(?:<{_NAMES}>|\[THINK]|◁think▷|<\|START_THINKING\|>|<\|channel\|?>)", re.I
)
_CLOSES = re.compile(
    rf"</{_NAMES}>|\[/THINK]|◁/think▷|<\|END_THINKING\|>|<\|channel\|>final<\|message\|>"
    r"|<channel\|>",
    re.I,
)


def final_answer(raw: str) -> str:
    """Return what follows the last closing tag. Many chat templates write the opening one."""
    if has_reasoned(raw):
        return _CLOSES.split(raw)[-1]
    return "" if _OPENS.match(raw) else raw


def has_reasoned(raw: str) -> bool:
    """Whether the reply has a closing tag. One inside a reply that is all JSON is only quoted."""
    return bool(_CLOSES.search(raw)) and not _is_json(raw)


def is_still_reasoning(raw: str) -> bool:
    return bool(_OPENS.match(raw)) and not has_reasoned(raw)


def _is_json(raw: str) -> bool:
    try:
        return isinstance(json.loads(raw, strict=False), dict)
    except (ValueError, RecursionError):
        return False
