"""A line as a row of terms."""

import re

from simulators.core.vocabulary import Context
from simulators.language.lexicon import Entry, Key, Lexicon, lexicon_of
from simulators.language.spelling import compounded, mended
from simulators.language.terms import LOCATIVE, Term, last_of, term_at, without
from simulators.language.words import PAUSE, Word, key, words_of

_QUOTED = re.compile(
    r"\u201c(\u201c?.*?\u201d*)\u201d|[\"`]([^\"`]*)[\"`]|(?<!\w)['\u2018](.+?)['\u2019](?!\w)"
)
_END_OF_TEXT = re.compile(
    r"(?:\s(?:in|into) (?:the|that|this)\b[\w ]*|[ ,]+(?:please|now|next|for me))?"
    r"(?:[.!?](?:\s|$)|$|,? (?:and then|then|and(?= (?:press|hit|tap|select|go)\b))\b)",
    re.I,
)
_BEFORE_A_STEP = "none stop pause and then but so noise filler urge must may you"
_NO_TEXT = ("is", "of", "me", "box", "bar", "field", ".", "?", "!")
_LONGEST_TEXT = 8  # words, to the end of the line
_AFTER_A_NAME = ("is", "should", "was", "page", "screen", "option", "button", "section", "menu")
_GOES_ON = {*LOCATIVE, "det", "base", "if"}
_AFTER_A_VERB = ("the", "a", "me", "it", "that", "this", "your")


def terms_of(text: str, context: Context, *, mend_typos: bool = False) -> list[Term]:
    lexicon = lexicon_of(context.vocabulary)
    words = compounded(words_of(text), lexicon)
    words = mended(words, lexicon) if mend_typos else words
    quotes = [quote for quote in _QUOTED.finditer(text) if quote.start()]
    terms: list[Term] = []
    at, has_quotes = 0, bool(quotes)
    while at < len(words):
        if quotes and quotes[0].start() < words[at].start:
            term = _quoted(quotes.pop(0), lexicon)
            count = sum(word.start < term.end for word in words[at:])
        elif not has_quotes and _is_text(terms, words[at:], context):
            term = _text(text, terms[-1].end, words[at].start)
            count = max(1, sum(word.start < term.end for word in words[at:]))
        else:
            term, count = _longest(text, words, at, terms, context)
        terms.append(term)
        at += count
    return _fluent(terms + [_quoted(quote, lexicon) for quote in quotes])


def _term(phrase: Key, start: int, end: int, entry: Entry) -> Term:
    text, classes = " ".join(phrase), frozenset(entry.classes)
    return Term(
        text, start, end, classes, entry.names, entry.sort, entry.state, entry.selector, entry.head
    )


def _quoted(quote: re.Match[str], lexicon: Lexicon) -> Term:
    written = next(filter(None, quote.groups()), "")
    phrase = key(written.rstrip(".,!?"))
    entry = lexicon.labels.get(phrase) or lexicon.entry(phrase)
    if not entry.classes & {"noun", "state", "complete", "base"}:
        entry, phrase = Entry({"literal"}), ()
    term = _term(phrase, *quote.span(), entry)
    return term._replace(classes=term.classes | {"quoted"}, literal=written)


def _is_text(terms: list[Term], words: list[Word], context: Context) -> bool:
    """Whether the words begin what a verb such as "type" asks to be written."""
    verb = last_of(terms)
    if not verb.is_("base") or words[0].text in _NO_TEXT:
        return False
    readings = lexicon_of(context.vocabulary).verbs.get(verb.head, ())
    takes_text = any(context.vocabulary.words.verbs[name].literal for name, _ in readings)
    # A long line that begins "Search engines" asks for nothing, unless it was typed.
    is_short = len(words) <= _LONGEST_TEXT or context.speaker == "command" or " " in verb.text
    return takes_text and is_short and last_of(terms, 2).is_(_BEFORE_A_STEP)


def _text(text: str, after: int, start: int) -> Term:
    end = _END_OF_TEXT.search(text, start + 1)
    written = text[after : end.start() if end else None].strip(" :*_")
    stop = text.index(written, after) + len(written)
    return Term("", start, stop, frozenset({"literal"}), literal=written)


def _longest(
    text: str, words: list[Word], at: int, before: list[Term], context: Context
) -> tuple[Term, int]:
    """The term that begins at a word, and how many words it takes."""
    lexicon, first = lexicon_of(context.vocabulary), words[at]
    for count in range(min(lexicon.longest.get(first.text, 0), len(words) - at), 0, -1):
        phrase = tuple(word.text for word in words[at : at + count])
        end = words[at + count - 1].end
        if label := lexicon.labels.get(phrase):
            following = words[at + count].text if at + count < len(words) else "."
            if _is_a_name(label, text[first.start : end], before, following, context):
                return _term(phrase, first.start, end, label), count
        entry = lexicon.entries.get(phrase)
        if entry and not (count > 1 and _gives_way(entry, words[at + count - 1 :], lexicon)):
            term = _term(phrase, first.start, end, entry)
            is_a_number = first.text.isdigit() and count == 1
            return term._replace(classes=term.classes | {"number"}) if is_a_number else term, count
    classes = {"number"} if first.text.replace(".", "").isdigit() else set()
    classes |= {"filler"} if first.text.endswith("ly") else set()
    return Term(first.text, first.start, first.end, frozenset(classes)), 1


def _gives_way(entry: Entry, words: list[Word], lexicon: Lexicon) -> bool:
    """Whether the words from a phrase's last one on show that the phrase is not meant."""
    texts = tuple(word.text for word in words[:8])
    if "noun" in entry.classes:  # only to a longer one: "the update" to "update download"
        return bool(lexicon.entry(texts[:2]).names) and not lexicon.entry(texts[:1]).names
    if entry.classes == {"chat"} and lexicon.entry(texts[1:2]).classes & _GOES_ON:
        return True  # "let's go" is chat, and "let's go to bed" is not
    if texts[0] == "to" and texts[2:3] in (("left",), ("right",)):  # "turn to my left"
        return "selector" not in entry.classes
    if "selector" in entry.classes:  # "on the left board", "you are holding the mug"
        rest = texts[2:] if texts[1:2] in (("hand",), ("the",), ("a",)) else texts[1:]
        if (
            any(lexicon.entry(rest[:count]).names for count in range(1, 4))
            and "to" not in texts[:2]
        ):
            return True
    return any(lexicon.entry(texts[:count]).names for count in range(2, len(texts) + 1))


def _is_a_name(
    label: Entry, said: str, before: list[Term], following: str, context: Context
) -> bool:
    """Whether ordinary words, such as "work" or "last page", are meant as a label."""
    previous = last_of(before)
    shows = any(
        name in context.labels or any(name == s.name or name in s.fits for s in context.focus)
        for name in label.names
    )
    capitals = any(word[0].isupper() for word in said.split()[previous.is_("none stop pause") :])
    is_a_step = said.lower().startswith("turn ") and following not in (".", "!", ",", "button")
    if is_a_step or (following in _AFTER_A_VERB and not capitals):
        return False
    if capitals or said.count(" ") > 1 or (following in _AFTER_A_NAME and shows):
        return True
    previous = last_of(before, 2) if previous.is_("det") else previous
    is_an_object = previous.is_("base ing past to into on in instead not be need")
    is_marked = is_an_object or " " in said or said[0].isupper()
    return previous.text in ("select", "tap") or (shows and is_marked)


def _fluent(terms: list[Term]) -> list[Term]:
    """Drop "um" and words that are said twice, and give each arrow its meaning."""
    terms = without(terms, "noise")
    kept: list[Term] = []
    for at, term in enumerate(terms):
        following = term_at(terms, at + 1)
        if term.text == "→":
            is_a_thing = following.is_("noun det number") and not term_at(terms, at + 2).is_(
                "be det"
            )
            leads_on = last_of(kept).is_("noun pronoun") and is_a_thing
            text, kind = ("to", "to") if leads_on else (PAUSE, "pause")
            term = Term(text, term.start, term.end, frozenset({kind}))
        if not (term.text == following.text and term.is_("det you be to in")):
            kept.append(term)
    return kept
