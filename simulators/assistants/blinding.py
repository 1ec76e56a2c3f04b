"""Masking of the names by which an assistant could give itself away."""

import re
from collections.abc import Callable, Iterable

MASK = "[name hidden]"
_WELL_KNOWN = (
    *("open ai", "chat gpt", "gpt", "anthropic", "claude", "google", "deep mind", "gemini"),
    *("gemma", "meta ai", "llama", "qwen", "alibaba", "mistral", "pixtral", "deep seek", "grok"),
    *("xai", "hugging face", "smol vlm", "smol lm", "microsoft", "llava", "intern vl"),
)
_GAP = r"[\s_./:-]*"
# "Claude" takes " 3.5" with it, and "GPT" takes "-4o-mini".
_VERSION = r"(?:\d\w*)?(?:[-_./:]\w+|\s\d\w*)*"


def mask(text: str, model_names: Iterable[str], is_ordinary: Callable[[str], bool]) -> str:
    """Hide well-known makers and these models, however their parts are joined.

    `is_ordinary` spares a model's family name when it is also a word of the task.
    """
    names = list(_WELL_KNOWN)
    for name in model_names:
        segments = name.split("/")
        family = re.match(r"[A-Za-z]{3,}", segments[-1])
        parts = [*segments, family[0] if family else ""]
        names += [name, *(part for part in parts if len(part) > 2 and not is_ordinary(part))]
    spellings = {_GAP.join(re.findall(r"[^\W\d_]+|\d+", name)) for name in names} - {""}
    longest_first = "|".join(sorted(spellings, key=lambda spelling: (-len(spelling), spelling)))
    return re.sub(rf"(?<![^\W_])(?:{longest_first})(?![^\W\d_]){_VERSION}", MASK, text, flags=re.I)
