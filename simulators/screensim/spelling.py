"""One spelling for labels and for the words that people use for them."""

import re
from functools import lru_cache

from simulators.core.language import NUMBERS, plain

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
_NOUN = re.compile(
    r" (?:switch|toggle|setting|settings|option|slider|button|page|screen|menu|row|field|box|app)$"
)


@lru_cache(maxsize=8192)
def key(text: str) -> str:
    words = plain(text).replace("wi fi", "wifi").replace("\u00e9", "e").split()
    return " ".join(filter(None, (_SAME.get(word, word) for word in words)))


@lru_cache(maxsize=8192)
def value_key(text: str) -> str:
    """With numbers as digits."""
    return " ".join(_DIGITS.get(word, word) for word in key(text).split())


def readings(phrase: str) -> list[str]:
    """A key as it stands, then without a last word such as "switch"."""
    return list(dict.fromkeys([phrase, _NOUN.sub("", phrase)]))


def same_text(typed: str, wanted: str) -> bool:
    """Speech has no capitals, so an assistant could not ask for them."""
    return typed.strip().casefold() == wanted.casefold()
