"""Everyday English that is the same in every world."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = {
    **{"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6},
    **{"1st": 1, "2nd": 2, "3rd": 3, "4th": 4, "5th": 5, "6th": 6},
}

_CONTRACTIONS = [
    (re.compile(pattern), spelled)
    for pattern, spelled in [
        (r"\bcan'?t\b", "can not"),
        (r"\b(do|does|did|is|are|has|have|should)n'?t\b", r"\1 not"),
        (r"\blet's\b", "lets"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"'m\b", " am"),
        (r"'s\b", " is"),
    ]
]
_FILLERS = re.compile(r"\b(please|kindly|just|um+|uh+|quickly|carefully|really|actually|simply)\b")
_LEAD_IN = re.compile(
    r"^(?:(?:ok|okay|alright|hey|well|so|and|now|then|next|first|finally|great|good|careful"
    r"|lets|go ahead and|try to|time to|it is time to|remember to|make sure to|be sure to"
    r"|do not forget to|the next step is to|(?:can|could|would|will) you"
    r"|(?:you|i|we) (?:should|can|could|must|will|need to|have to|want to|might want to)) )+"
)
_TAIL = re.compile(
    r"(?: (?:right now|right away|now|for me|thanks|thank you|next|first|instead|again|too))+$"
)
_CLAUSE_BREAK = re.compile(
    r"[.!?;:]+(?:\s+|$)|\n|\s[-\u2013\u2014]\s|,? \b(?:and then|then|so|but|because)\b ", re.I
)
_ASKS_FOR_STEP = re.compile(
    r"\bwhat (?:is |comes )?(?:the )?(?:next|now)\b|\bwhat (?:should|do|can|shall) i do\b"
    r"|\bwhat to do\b|\bnow what\b|\bnext step\b|\bhelp\b|\bi am (?:stuck|lost)\b|^next$"
)
_ASKS_FOR_QUIET = re.compile(
    r"\b(?:be quiet|quiet|shut up|stop talking|talk less|leave me alone|no more (?:tips|hints))\b"
    r"|\bdo not (?:need|want) (?:any |your )?help\b"
)
_ASKS_TO_NOTIFY = re.compile(r"\b(?:tell me|let me know|remind me|warn me) (?:when|if|once)\b")
_QUESTION_START = re.compile(r"^(?:what|where|when|which|how|why|is|are|did|have|should|do i)\b")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower-case words with single spaces, contractions spelled out and fillers dropped."""
    text = unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'")
    for pattern, spelled in _CONTRACTIONS if "'" in text or "nt" in text else ():
        text = pattern.sub(spelled, text)
    return " ".join(re.findall(r"[^\W_]+", _FILLERS.sub(" ", text)))


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """`plain`, without the politeness around an instruction or a statement."""
    return _TAIL.sub("", _LEAD_IN.sub("", plain(text)))


@lru_cache(maxsize=4096)
def clauses(text: str) -> tuple[str, ...]:
    return tuple(clause.strip() for clause in _CLAUSE_BREAK.split(text) if plain(clause))


def number(word: str) -> int | None:
    if re.fullmatch(r"[0-9]{1,6}", word):
        return int(word)
    if word in NUMBERS:
        return NUMBERS.index(word)
    return {"none": 0, "once": 1, "twice": 2}.get(word)


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


@lru_cache(maxsize=1024)
def asks_for_quiet(text: str) -> bool:
    return bool(_ASKS_FOR_QUIET.search(plain(text)))


@lru_cache(maxsize=1024)
def asks_for_step(text: str) -> bool:
    return bool(_ASKS_FOR_STEP.search(plain(text))) and not asks_for_quiet(text)


@lru_cache(maxsize=1024)
def asks_to_notify(text: str) -> bool:
    return bool(_ASKS_TO_NOTIFY.search(plain(text)))


def is_question(text: str) -> bool:
    """Whether the words call for an answer now."""
    asks = "?" in text or bool(_QUESTION_START.match(plain(text))) or asks_for_step(text)
    return asks and not asks_for_quiet(text) and not asks_to_notify(text)


def wants_quiet(user_lines: Sequence[str]) -> bool:
    """A request for quiet stands until the user asks for a step again."""
    for text in reversed(user_lines):
        if asks_for_quiet(text) or asks_for_step(text):
            return asks_for_quiet(text)
    return False
