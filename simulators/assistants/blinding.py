"""Masking of the names by which an assistant could give itself away."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

MASK = "[name hidden]"
_WELL_KNOWN = (
    *("open ai", "chat gpt", "gpt", "anthropic", "claude", "google", "deep mind", "gemini"),
    *("gemma", "meta ai", "llama", "qwen", "alibaba", "mistral", "pixtral", "deep seek", "grok"),
    *("xai", "hugging face", "smol vlm", "smol lm", "microsoft", "llava", "intern vl"),
)
_IN_OTHER_SCRIPTS = Path(__file__).with_name("foreign_names.txt").read_text("utf-8").split()
_FROM_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
# Only these can carry a name on, since other scripts put no space after one.
_LATIN = "a-z\u00e0-\u024f"
_PLAIN_WORDS = frozenset(Path(__file__).with_name("plain_words.txt").read_text("utf-8").split())
# The capital tells "I am Step" from "I am ready". Amid another script, a capital is enough.
_OTHER_SCRIPTS = r"[\u0370-\u1fff\u3000-\ud7af]"
_CALLS_ITSELF = (
    rf"(?:\b(?:I am|I['\u2019]m|name is|called|as)\s+|{_OTHER_SCRIPTS}\s*)(?=(?-i:[A-Z]))"
)
_GAP = r"[\s_./:-]*"
# "Claude" takes " 3.5" with it, and "GPT" takes "-4o-mini".
_VERSION = r"(?a:(?:\d\w*)?(?:[-_./:]\w+|\s\d\w*)*)"


def mask(text: str, model_names: Iterable[str], is_ordinary: Callable[[str], bool]) -> str:
    """Hide well-known makers and these models, however their parts are joined.

    A part of a name that is also a plain word, or by `is_ordinary` a word of the task, is hidden
    only where the speaker calls itself so. A garbled line would give the assistant away too.
    """
    names = list(_WELL_KNOWN)
    words: list[str] = []
    for name in model_names:
        segments = name.split("/")
        family = re.match(r"[A-Za-z]{3,}", segments[-1])
        names += [name] if len(segments) > 1 or len(name) <= 2 else []
        for part in (*segments, family[0] if family else ""):
            if len(part) > 2:
                is_word = part.isalpha() and (part.lower() in _PLAIN_WORDS or is_ordinary(part))
                (words if is_word else names).append(part)
    pattern = f"{_any_of(names)}|(?:{'|'.join(_IN_OTHER_SCRIPTS)}){_VERSION}"
    for found in reversed([*re.finditer(pattern, text.translate(_FROM_FULL_WIDTH), flags=re.I)]):
        text = text[: found.start()] + MASK + text[found.end() :]
    if words:
        text = re.sub(f"({_CALLS_ITSELF}){_any_of(words)}", rf"\1{MASK}", text, flags=re.I)
    return text


def _any_of(names: Iterable[str]) -> str:
    spellings = {_GAP.join(re.findall(r"[^\W\d_]+|\d+", name)) for name in names} - {""}
    longest_first = "|".join(sorted(spellings, key=lambda spelling: (-len(spelling), spelling)))
    return rf"(?<![{_LATIN}\d])(?:{longest_first})(?![{_LATIN}]){_VERSION}"
