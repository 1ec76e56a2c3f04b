"""A line as a row of terms: the longest known phrases, and the unknown words between them."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from simulators.core.vocabulary import Context
from simulators.language.lexicon import Entry, Key, Lexicon, lexicon_of
from simulators.language.words import Word, key, words_of

_QUOTED = re.compile(
    r"[\"\u201c`]([^\"\u201c\u201d`]*)[\"\u201d`]|(?<!\w)['\u2018](.+?)['\u2019](?!\w)"
)
_END_OF_TEXT = re.compile(
    r"(?:\s(?:in|into) (?:the|that|this)\b[\w ]*|[ ,]+(?:please|now|next|for me))?"
    r"(?:[.!?](?:\s|$)|$|,? (?:and then|then|and(?= (?:press|hit|tap|select|go)\b))\b)",
    re.I,
)
_BEFORE_A_STEP = ("stop", "pause", "and", "then", "but", "filler", "urge", "must", "may", "you")
_SHORTEST_TYPO = 4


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
    if mend_typos:
        words = [_mended(word, lexicon) for word in words]
    quotes = [quote for quote in _QUOTED.finditer(text) if quote.start()]
    terms: list[Term] = []
    at = 0
    while at < len(words):
        start = words[at].start
        if quote := next((q for q in quotes if q.start() < start < q.end()), None):
            term = _quoted(quote, lexicon)
        elif not quotes and _is_text(terms, words[at], context):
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
    return terms


def _term(phrase: Key, start: int, end: int, entry: Entry) -> Term:
    classes = frozenset(entry.classes)
    text = " ".join(phrase)
    return Term(
        text, start, end, classes, entry.names, entry.sort, entry.state, entry.selector, entry.head
    )


def _quoted(quote: re.Match[str], lexicon: Lexicon) -> Term:
    written = quote[1] or quote[2] or ""
    phrase = key(written.rstrip(".,!?"))
    entry = lexicon.labels.get(phrase) or lexicon.entries.get(phrase) or Entry({"literal"})
    return _term(phrase, *quote.span(), entry)._replace(literal=written)


def _is_text(terms: list[Term], word: Word, context: Context) -> bool:
    """Whether the word begins what a verb such as "type" asks to be written."""
    verb, verbs = term_at(terms, len(terms) - 1), context.vocabulary.words.verbs
    if not verb.is_("base") or word.text in ("is", "of", "box", "bar", "field", ".", "?", "!"):
        return False
    takes_text = verbs[lexicon_of(context.vocabulary).verbs[verb.head][0][0]].literal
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
    if "selector" in entry.classes and _opens_a_noun(words[1:], lexicon):  # "on the left board"
        return True
    phrases = (
        tuple(word.text for word in words[:count])
        for count in range(2, lexicon.longest.get(words[0].text, 0) + 1)
    )
    return any(len(p) > 1 and lexicon.entries.get(p, Entry()).names for p in phrases)


def _opens_a_noun(words: list[Word], lexicon: Lexicon) -> bool:
    texts = [word.text for word in words[:4]]
    texts = texts[1:] if texts[:1] == ["hand"] else texts
    phrases = (tuple(texts[:count]) for count in range(1, len(texts) + 1))
    return texts[:1] != ["side"] and any(lexicon.entries.get(p, Entry()).names for p in phrases)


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
    if not opens and (said[0].isupper() or (said[0].isdigit() and said != said.lower())):
        return not (previous.is_("pause") and " " not in said and not shows)
    if following in ("is", "should", "was", "needs", "page", "screen", "option", "button"):
        return opens or shows
    if previous.is_("det"):
        previous = term_at(before, len(before) - 2)
    if opens:
        is_alone = following in (".", "!") and len(before) == 0
        return shows and (is_alone or said.istitle() and " " in said and following in ".!,")
    is_object = previous.is_("base", "ing", "past", "to", "into", "on", "in", "instead", "not")
    return shows and (is_object or previous.text == "be") or previous.text in ("select", "tap")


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
    near = swapped or get_close_matches(word.text, sorted(known), n=1, cutoff=0.82)
    return word._replace(text=near[0]) if near else word
