"""A line as a row of terms: the longest known phrases, and the unknown words between them."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from simulators.core.vocabulary import Context
from simulators.language.lexicon import Entry, Key, Lexicon, lexicon_of
from simulators.language.words import PAUSE, Word, key, words_of

_QUOTED = re.compile(
    r"\u201c(\u201c?.*?\u201d*)\u201d|[\"`]([^\"`]*)[\"`]|(?<!\w)['\u2018](.+?)['\u2019](?!\w)"
)
_END_OF_TEXT = re.compile(
    r"(?:\s(?:in|into) (?:the|that|this)\b[\w ]*|[ ,]+(?:please|now|next|for me))?"
    r"(?:[.!?](?:\s|$)|$|,? (?:and then|then|and(?= (?:press|hit|tap|select|go)\b))\b)",
    re.I,
)
_BEFORE_A_STEP = (
    "stop",
    "pause",
    "and",
    "then",
    "but",
    "so",
    "noise",
    "filler",
    "urge",
    "must",
    "may",
    "you",
)
_AFTER_A_NAME = ("is", "should", "was", "page", "screen", "option", "button", "section", "menu")
_SHORTEST_TYPO, _SHORTEST_COMPOUND = 4, 7
_UNKNOWN = Entry()
_LONGEST_TEXT = 8  # words, to the end of the line


class Term(NamedTuple):
    text: str
    start: int
    end: int
    classes: frozenset[str] = frozenset()  # none, if the word is unknown
    names: tuple[str, ...] = ()
    sort: str = ""
    state: str = ""
    selector: str = ""
    head: str = ""
    literal: str | None = None  # as it was written, if it was quoted or is to be typed

    def is_(self, *classes: str) -> bool:
        return not self.classes.isdisjoint(classes)

    @property
    def number(self) -> float | None:
        return float(self.text) if "number" in self.classes else None


NONE = Term("", 0, 0, frozenset({"none"}))  # what lies beyond either end of a clause


def term_at(terms: Sequence[Term], index: int) -> Term:
    return terms[index] if 0 <= index < len(terms) else NONE


def has(terms: Sequence[Term], *classes: str) -> bool:
    return any(not term.classes.isdisjoint(classes) for term in terms)


def terms_of(text: str, context: Context, *, mend_typos: bool = False) -> list[Term]:
    lexicon, words = lexicon_of(context.vocabulary), words_of(text)
    words = _compounded(words, lexicon)
    if mend_typos:
        words = [_mended(word, lexicon) for word in words]
    quotes = [quote for quote in _QUOTED.finditer(text) if quote.start()]
    terms: list[Term] = []
    at, has_quotes = 0, bool(quotes)
    while at < len(words):
        start = words[at].start
        if quotes and quotes[0].start() < start:
            term = _quoted(quotes.pop(0), lexicon)
            terms.append(term)
            at += sum(word.start < term.end for word in words[at:])
            continue
        if not has_quotes and _is_text(terms, words[at:], context):
            end = _END_OF_TEXT.search(text, start + 1)
            written = text[terms[-1].end : end.start() if end else None].strip(" :*_")
            term = Term("", start, text.index(written, terms[-1].end) + len(written))
            term = term._replace(classes=frozenset({"literal"}), literal=written)
        else:
            term, count = _longest(text, words, at, terms, context)
            terms.append(term)
            at += count
            continue
        terms.append(term)
        at += max(1, sum(word.start < term.end for word in words[at:]))
    return _fluent(terms + [_quoted(quote, lexicon) for quote in quotes])


def _fluent(terms: list[Term]) -> list[Term]:
    """Without "um" and words that are said twice, and with each arrow as what it stands for."""
    terms = [term for term in terms if not term.is_("noise")]
    kept: list[Term] = []
    for at, term in enumerate(terms):
        following = term_at(terms, at + 1)
        if term.text == "→":
            is_after_a_thing = term_at(kept, len(kept) - 1).is_("noun", "pronoun")
            is_before_a_thing = following.is_("noun", "det", "number") and not term_at(
                terms, at + 2
            ).is_("be", "det")
            text, kind = (
                ("to", "to") if is_after_a_thing and is_before_a_thing else (PAUSE, "pause")
            )
            term = Term(text, term.start, term.end, frozenset({kind}))
        if not (
            term.text and term.text == following.text and term.is_("det", "you", "be", "to", "in")
        ):
            kept.append(term)
    return kept


def _compounded(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """ "Dish washer" is "dishwasher"."""
    joined: list[Word] = []
    for word in words:
        whole = joined[-1].text + word.text if joined and len(word.text) > 2 else ""
        if len(whole) > _SHORTEST_COMPOUND and lexicon.entries.get((whole,), _UNKNOWN).names:
            word = Word(whole, joined.pop().start, word.end)
        joined.append(word)
    return joined


def _term(phrase: Key, start: int, end: int, entry: Entry) -> Term:
    classes = frozenset(entry.classes)
    text = " ".join(phrase)
    return Term(
        text, start, end, classes, entry.names, entry.sort, entry.state, entry.selector, entry.head
    )


def _quoted(quote: re.Match[str], lexicon: Lexicon) -> Term:
    written = next(filter(None, quote.groups()), "")
    phrase = key(written.rstrip(".,!?"))
    entry = lexicon.labels.get(phrase) or lexicon.entries.get(phrase) or Entry({"literal"})
    return _term(phrase, *quote.span(), entry)._replace(literal=written)


def _is_text(terms: list[Term], words: list[Word], context: Context) -> bool:
    """Whether the word begins what a verb such as "type" asks to be written."""
    word = words[0]
    verb, verbs = term_at(terms, len(terms) - 1), context.vocabulary.words.verbs
    if not verb.is_("base") or word.text in ("is", "of", "box", "bar", "field", ".", "?", "!"):
        return False
    takes_text = any(
        verbs[name].literal for name, _ in lexicon_of(context.vocabulary).verbs.get(verb.head, ())
    )
    # "Search engines are old" asks for nothing, unless it was typed.
    is_short = len(words) <= _LONGEST_TEXT or context.speaker == "command" or " " in verb.text
    takes_text &= is_short and word.text != "me"
    return takes_text and term_at(terms, len(terms) - 2).is_("none", *_BEFORE_A_STEP)


def _longest(
    text: str, words: list[Word], at: int, before: list[Term], context: Context
) -> tuple[Term, int]:
    lexicon, first = lexicon_of(context.vocabulary), words[at]
    for count in range(min(lexicon.longest.get(first.text, 0), len(words) - at), 0, -1):
        phrase = tuple(word.text for word in words[at : at + count])
        end = words[at + count - 1].end
        if label := lexicon.labels.get(phrase):
            following = words[at + count].text if at + count < len(words) else "."
            if _is_a_name(label, text[first.start : end], before, following, context):
                return _term(phrase, first.start, end, label), count
        if entry := lexicon.entries.get(phrase):
            if count > 1 and _hides_a_noun(entry, words[at + count - 1 :], lexicon):
                continue
            term = _term(phrase, first.start, end, entry)
            if first.text.isdigit() and count == 1:
                term = term._replace(classes=term.classes | {"number"})
            return term, count
    classes = {"number"} if first.text.replace(".", "").isdigit() else set()
    classes |= {"filler"} if first.text.endswith("ly") else set()
    return Term(first.text, first.start, first.end, frozenset(classes)), 1


def _hides_a_noun(entry: Entry, words: list[Word], lexicon: Lexicon) -> bool:
    """Whether a phrase's last word begins a longer name, as in "go back to Back Tap"."""
    if "noun" in entry.classes:
        return False
    following = lexicon.entries.get((words[1].text,), _UNKNOWN) if len(words) > 1 else _UNKNOWN
    if entry.classes == {"chat"} and following.classes & {
        "to",
        "from",
        "into",
        "on",
        "in",
        "det",
        "base",
    }:
        return True  # "let's go" is chat, and "let's go to bed" is not
    if words[0].text == "to" and len(words) > 2 and words[2].text in ("left", "right"):
        return "selector" not in entry.classes
    if "selector" in entry.classes and _opens_a_noun(words[1:], lexicon):  # "on the left board"
        return True
    phrases = (
        tuple(word.text for word in words[:count])
        for count in range(2, lexicon.longest.get(words[0].text, 0) + 1)
    )
    return any(len(p) > 1 and lexicon.entries.get(p, _UNKNOWN).names for p in phrases)


def _opens_a_noun(words: list[Word], lexicon: Lexicon) -> bool:
    texts = [word.text for word in words[:4]]
    texts = texts[1:] if texts[:1] == ["hand"] else texts
    phrases = (tuple(texts[:count]) for count in range(1, len(texts) + 1))
    return texts[:1] != ["side"] and any(lexicon.entries.get(p, _UNKNOWN).names for p in phrases)


def _is_a_name(
    label: Entry, said: str, before: list[Term], following: str, context: Context
) -> bool:
    """Whether ordinary words, such as "work" or "last page", are meant as a label."""
    previous = term_at(before, len(before) - 1)
    opens = previous.is_("none", "stop")
    shows = any(
        name in context.labels or any(name == s.name or name in s.fits for s in context.focus)
        for name in label.names
    )
    capitals = sum(word[0].isupper() for word in said.split()[opens or previous.is_("pause") :])
    is_a_step = said.lower().startswith("turn ") and following not in (".", "!", ",", "button")
    if is_a_step or (
        following in ("the", "a", "me", "it", "that", "this", "your") and not capitals
    ):
        return False
    if capitals or said.count(" ") > 1 or (following in _AFTER_A_NAME and shows):
        return True
    if previous.is_("det"):
        previous = term_at(before, len(before) - 2)
    is_object = previous.is_(
        "base", "ing", "past", "to", "into", "on", "in", "instead", "not", "be", "need"
    )
    return previous.text in ("select", "tap") or (
        shows and (is_object or " " in said or said[0].isupper())
    )


def _mended(word: Word, lexicon: Lexicon) -> Word:
    if len(word.text) < _SHORTEST_TYPO - 1 or word.text in lexicon.longest:
        return word
    known = {
        part
        for phrase, entry in lexicon.entries.items()
        if entry.names or "base" in entry.classes
        for part in phrase
    }
    if word.text in known:
        return word
    swapped = sorted(k for k in known if sorted(k) == sorted(word.text) and k[0] == word.text[0])
    near = swapped or get_close_matches(word.text, sorted(known), n=1, cutoff=0.8)
    return word._replace(text=near[0]) if near else word
