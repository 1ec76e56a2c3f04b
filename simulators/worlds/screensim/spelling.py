"""One spelling for labels and queries. Search goes by it, so it is a rule that logs rely on."""

import re
import unicodedata
from functools import lru_cache

from simulators.core.prose import NUMBERS

_SAME = {
    "color": "colour",
    "colors": "colours",
    "grayscale": "greyscale",
    "grayed": "greyed",
    "center": "centre",
    "favorites": "favourites",
    "personalized": "personalised",
    "cellular": "mobile",
    "aeroplane": "airplane",
    "flight": "airplane",
    "cannot": "can not",
    "autocorrect": "auto correction",
    "autocorrection": "auto correction",
    "autolock": "auto lock",
    "the": "",
    "and": "",
    "percent": "",
}
_DIGITS = {word: str(number) for number, word in enumerate(NUMBERS)}
_CONTRACTIONS = [
    (r"\bcan'?t\b", "can not"),
    (r"\b(do|does|did|is|are|has|have|should)n'?t\b", r"\1 not"),
    (r"\blet's\b", "lets"),
    *((rf"'{end}\b", f" {word}") for end, word in [("re", "are"), ("ve", "have"), ("ll", "will")]),
    *((rf"'{end}\b", f" {word}") for end, word in [("m", "am"), ("s", "is")]),
]
_NOT_SOUGHT = re.compile(
    r"\b(please|kindly|just|um+|uh+|quickly|carefully|really|actually|simply)\b"
)


@lru_cache(maxsize=8192)
def key(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'")
    for pattern, spelled in _CONTRACTIONS:
        text = re.sub(pattern, spelled, text)
    plain = " ".join(re.findall(r"[^\W_]+", _NOT_SOUGHT.sub(" ", text)))
    words = plain.replace("wi fi", "wifi").replace("\u00e9", "e").split()
    return " ".join(filter(None, (_SAME.get(word, word) for word in words)))


@lru_cache(maxsize=8192)
def value_key(text: str) -> str:
    """Return `key`, with numbers as digits."""
    return " ".join(_DIGITS.get(word, word) for word in key(text).split())


def same_text(typed: str, wanted: str) -> bool:
    """Whether two texts match, ignoring case, since speech cannot ask for capitals."""
    return typed.strip().casefold() == wanted.casefold()
