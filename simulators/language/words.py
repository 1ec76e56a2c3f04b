"""Text to plain words: lower case, contractions spelled out, numbers in digits, no markup."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from simulators.core.data import Record, load

PAUSE = ","  # what every mark of a pause becomes
_WORD = re.compile(
    r"(?P<word>[^\W\d_]+(?:['\u2019][a-zA-Z]{1,2}\b)?|[0-9]{1,6}(?:\.[0-9]{1,2}\b)?(?:st|nd|rd|th)?)"
    r"|(?P<stop>[!?;\n]|\.(?!\.))|(?P<pause>[,:()\u2013\u2014\u2026|]|\.{2,}|(?<=\s)-+(?=\s)|--)"
    r"|(?P<sign>[-=]>|[&+>=\u203a\u2192\u27a1\u2260\u26a0\u274c\u2705\U0001f6d1\U0001f6a8])"
)
_LIST_MARK = re.compile(r"^\s*(?:[0-9]{1,2}[.)](?=\s+\D)|>)", re.M)
_ENDINGS = {"s": "is", "re": "are", "ve": "have", "ll": "will", "d": "would", "m": "am"}
_BEFORE_ITS = ("in", "to", "on", "of", "from", "at", "for", "with", "into")
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), start=2)
}


class English(Record, frozen=True):
    spellings: dict[str, str]
    irregular: dict[str, str]
    classes: dict[str, str]


@cache
def english() -> English:
    return load(Path(__file__).parent / "data/english.yaml", English)


class Word(NamedTuple):
    text: str
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    """Return the words with their places in the text. Emoji and Markdown marks are passed over."""
    spellings, words = english().spellings, list[Word]()
    for found in _WORD.finditer(_LIST_MARK.sub(lambda mark: " " * len(mark[0]), text)):
        said = found[0]
        if found.lastgroup == "word":
            said = _spelled_out(_unaccented(said.lower()), words[-1].text if words else "")
        elif found.lastgroup != "sign":
            said = PAUSE if found.lastgroup == "pause" else said.replace("\n", ".")
        for part in spellings.get(said, said).split():
            if part != "percent":
                words.append(Word(part, *found.span()))
    return _in_digits(words)


@lru_cache(maxsize=4096)
def key(phrase: str) -> tuple[str, ...]:
    return tuple(word.text for word in words_of(phrase))


def _unaccented(word: str) -> str:
    if word.isascii():
        return word
    letters = unicodedata.normalize("NFKD", word.replace("\u2019", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _spelled_out(word: str, previous: str) -> str:
    if word == "its" and previous not in _BEFORE_ITS:
        return "it is"
    stem, _, ending = word.partition("'")
    if not ending or word == "let's":
        return stem + ending
    if ending == "t":
        return {"can": "can", "won": "will", "ain": "is"}.get(stem, stem[:-1]) + " not"
    return f"{english().spellings.get(stem, stem)} {_ENDINGS.get(ending, '')}"


def _in_digits(words: list[Word]) -> list[Word]:
    merged: list[Word] = []
    total = 0  # of the number in words that `merged` ends with, while more may be added to it
    for at, word in enumerate(words):
        value = _NUMBERS.get(word.text)
        if word.text == "hundred":
            has_count = 0 < total < 10 or (merged and merged[-1].text == "a")
            start, total = (merged.pop() if has_count else word).start, (total or 1) * 100
        elif value is None:
            goes_on = total >= 100 and at + 1 < len(words) and words[at + 1].text in _NUMBERS
            if not (word.text == "and" and goes_on):
                merged.append(word)
                total = 0
            continue
        elif total >= 20 and value and total % (10 if value < 10 else 100) == 0:
            start, total = merged.pop().start, total + value
        else:
            start, total = word.start, value
        merged.append(Word(str(total), start, word.end))
    return merged
