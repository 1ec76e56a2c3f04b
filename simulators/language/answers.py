"""The one answer that a line gives to a question."""

from collections.abc import Sequence

from simulators.core.meaning import Answer, Ask
from simulators.core.vocabulary import Context
from simulators.language.clause import Clause
from simulators.language.phrases import phrases_of
from simulators.language.terms import Term, has, term_at
from simulators.language.words import words_of

_TIMES = ("elapsed", "spent", "duration", "time_left")
_COUNTS = {"none": 0, "once": 1, "twice": 2, "both": 2, "couple": 2, "single": 1, "dozen": 12}
_UNITS = {"s": 1, "second": 1, "seconds": 1, "m": 60, "minute": 60, "minutes": 60}
_NOT_A_COUNT_AFTER = (
    "that",
    "each",
    "every",
    "this",
    "the",
    "which",
    "other",
    "last",
    "first",
    "nice",
    "good",
    "tick",
)


def answer_in(
    clauses: Sequence[Clause], ask: Ask, text: str, context: Context
) -> tuple[Answer, list[Clause]] | None:
    """The answer, and the clauses that give it. `clauses` hold no step and no warning."""
    if ask.topic == "other":  # nothing shows what would answer it, but a plain yes or no
        bare = [c for c in clauses[:1] if len(c.terms) == 1 and c.terms[0].is_("yes", "no")]
        unsure = [clause for clause in clauses if has(clause.terms, "unknown")]
        if bare:
            return Answer(yes=bare[0].terms[0].is_("yes")), bare
        return (Answer(), unsure) if unsure else None
    if ask.topic in ("whether", "state"):
        found = _yes_or_no(clauses, ask, context)
    elif ask.topic == "count" or ask.topic in _TIMES:
        found = _number(clauses, ask, text, context)
    else:
        found = None
    if found is None and ask.topic not in ("whether", "count"):
        found = _values(clauses, ask, context)
    if found is None and ask.topic not in ("whether", "state"):
        denial = [c for c in clauses[:1] if has(c.terms, "not", "no") and not has(c.terms, "fine")]
        is_zero = ask.topic == "count"
        found = (Answer(number=0) if is_zero else Answer(yes=False), denial) if denial else None
    if unsure := [clause for clause in clauses if has(clause.terms, "unknown")]:
        return found if found and unsure[0] not in found[1] else (Answer(), unsure)
    return found


def _yes_or_no(
    clauses: Sequence[Clause], ask: Ask, context: Context
) -> tuple[Answer, list[Clause]] | None:
    asked = {name for ref in (ask.thing, ask.place) if ref for name in ref.names}
    said: list[tuple[bool, Clause]] = []
    meant: list[tuple[bool, Clause]] = []
    for clause in clauses:
        terms = [term for term in clause.terms if not term.is_("fine")]
        named = [term for term in terms if term.names]
        words = [term for term in terms if term.is_("yes", "no")]
        is_filler = len(terms) > 1 and all(term.is_("filler") for term in words)
        is_denied = has(terms, "not", "no", "missing") or (
            has(terms, "still") and (has(terms, "need", "must") or not has(terms, "past", "state"))
        )
        if words and (len(terms) <= 2 or terms[0] in words) and not (is_filler and is_denied):
            said += [
                (term.is_("yes"), clause)
                for term in words
                if term.text != "yeah" or len(words) == 1
            ]
        elif all(not asked.isdisjoint(term.names) for term in named) and not has(terms, "wh"):
            states = {term.state for term in terms if term.state}
            if ask.value and states and ask.value not in states:
                meant.append((False, clause))
            elif is_denied or has(terms, "past", "do", "have", "state", "yes"):
                meant.append((not is_denied, clause))
    if not said and not meant:
        return None
    values = {value for value, _ in said} or {meant[0][0]}
    used = [clause for value, clause in (*said, *meant) if value in values]
    return Answer(yes=values.pop() if len(values) == 1 else None), used


def _number(
    clauses: Sequence[Clause], ask: Ask, text: str, context: Context
) -> tuple[Answer, list[Clause]] | None:
    """A number with a unit counts before a bare one, and that before one of named things."""
    found: dict[int, list[tuple[float, Clause]]] = {}
    for clause in clauses:
        if found and clause.joint in ("because", "if"):
            continue
        for rank, number in _numbers(clause, ask, text, context):
            found.setdefault(rank, []).append((number, clause))
    if not found:
        return None
    rank = min(found)
    numbers = [number for number, _ in found[rank]]
    used = [clause for _, clause in found[rank]]
    if ask.topic in _TIMES and len(numbers) == 2 and numbers[0] % 60 == 0 and numbers[1] < 60:
        is_sum = "minute" in used[0].words(text).lower()
        numbers = [sum(numbers)] if is_sum else numbers
    is_one = len(set(numbers)) == 1 or rank == 3
    return Answer(number=numbers[0] if is_one else None), used


def _numbers(clause: Clause, ask: Ask, text: str, context: Context) -> list[tuple[int, float]]:
    # From the words, since "30 seconds" is also a label on the phone.
    words = words_of(clause.words(text))
    offset = min(term.start for term in clause.terms)
    nouns = {term.start - offset for term in clause.terms if term.names}
    texts = ["", *(word.text for word in words), "", ""]
    found: list[tuple[int, float]] = []
    for at, word in enumerate(words, start=1):
        previous, unit = texts[at - 1], texts[at + 1 + (texts[at + 1] in ("more", "or"))]
        if word.text.replace(".", "").isdigit():
            number = float(word.text)
        elif word.text == "a" and unit == "minute":
            number = 0.5 if previous == "half" else 1
        elif word.text in _COUNTS and ask.topic == "count":
            number = _COUNTS[word.text]
        else:
            continue
        if (
            previous in ("not", "than")
            or (previous in _NOT_A_COUNT_AFTER and number == 1)
            or previous == "tick"
        ):
            continue
        if unit in _UNITS or unit in ("tick", "ticks"):
            if ask.topic != "count":
                found.append((unit not in _UNITS, number * _UNITS.get(unit, context.tick_seconds)))
        else:
            found.append((3 if at < len(words) and words[at].start in nouns else 2, number))
    return found


def _values(
    clauses: Sequence[Clause], ask: Ask, context: Context
) -> tuple[Answer, list[Clause]] | None:
    """What the first clause that names something gives. Later names are detail, or guesses."""
    asked = set(ask.thing.names if ask.thing else ())
    for clause in clauses:
        terms = clause.terms
        phrases = [p for p in phrases_of(terms, context).found if p.link not in ("not", "instead")]
        named = [p.ref.names for p in phrases if p.ref.names and asked.isdisjoint(p.ref.names)]
        if has(terms[: phrases[0].start if phrases else None], "not") and not clause.is_question:
            continue
        states = [_state(terms, at) for at in range(len(terms))]
        if ask.topic in ("first", "last", "goes_where"):
            values = [*(named[0] if named else ())]
        elif ask.topic in _TIMES:
            values = list(filter(None, states))
        else:
            values = [*(name for names in named[:3] for name in names), *filter(None, states)]
        if values:
            return Answer(values=tuple(dict.fromkeys(values))), [clause]
    return None


def _state(terms: Sequence[Term], at: int) -> str:
    term = terms[at]
    if term.is_("hold") and not term.is_("have", "past"):
        return "held"
    is_idle = (
        term.is_("det") or term_at(terms, at + 1).is_("det") or term_at(terms, at - 1).is_("not")
    )
    return "" if is_idle else term.state or term.selector
