"""The one answer that a line gives to a question."""

from collections.abc import Sequence

from simulators.core.meaning import Answer, Ask
from simulators.core.vocabulary import Context
from simulators.language.clause import Clause
from simulators.language.phrases import phrases_of
from simulators.language.terms import Term, has, only, says, term_at
from simulators.language.words import words_of

_TIMES = ("elapsed", "spent", "duration", "between", "time_left")
_BARE, _OF_THINGS, _ASIDE = 2, 3, 4  # the last ranks of a number
_TERSE = 3  # terms in a clause that can only be an answer, and no detail
_NARROW = 1.5  # how many times its start a range of time may end at
_COUNTS = {"none": 0, "once": 1, "twice": 2, "both": 2, "couple": 2, "single": 1, "dozen": 12}
_UNITS = {"s": 1, "second": 1, "seconds": 1, "m": 60, "minute": 60, "minutes": 60}
_COUNTED = ("things", "items", "objects", "pages", "screens", "times")
_NOT_A_COUNT_AFTER = (
    *("that", "each", "every", "this", "the", "which", "other", "last", "first", "nice", "good"),
    *("latest", "recent", "newest", "final", "previous", "next", "same", "wrong", "right", "tick"),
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
    if ask.topic in ("first", "last") and (which := _which(clauses, ask, context)):
        return which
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
        found = (_denied(denial[0], ask), denial) if denial else None
    if unsure := [clause for clause in clauses if has(clause.terms, "unknown")]:
        return found if found and unsure[0] not in found[1] else (Answer(), unsure)
    return found


def _denied(clause: Clause, ask: Ask) -> Answer:
    """Return the answer of a denial. One such as "not 3" gives no value."""
    if has(clause.terms, "number"):
        return Answer()
    return Answer(number=0) if ask.topic == "count" else Answer(yes=False)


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
    terse = {value for value, clause in meant[1:] if len(clause.terms) <= _TERSE}
    values = {value for value, _ in said} or {meant[0][0], *terse}
    used = [clause for value, clause in (*said, *meant) if value in values]
    return Answer(yes=values.pop() if len(values) == 1 else None), used


def _number(
    clauses: Sequence[Clause], ask: Ask, text: str, context: Context
) -> tuple[Answer, list[Clause]] | None:
    """Return the number given. One with a unit wins, then a bare one, then one of named things."""
    found: dict[int, list[tuple[float, Clause]]] = {}
    for clause in clauses:
        if found and clause.joint in ("because", "if"):
            continue
        for rank, number in _numbers(clause, ask, text, context):
            found.setdefault(_ASIDE if _is_an_aside(clause, ask) else rank, []).append(
                (number, clause)
            )
    if not found:
        return None
    rank = min(found)
    numbers = [number for number, _ in found[rank]]
    used = [clause for _, clause in found[rank]]
    if ask.topic in _TIMES and len(numbers) == 2 and numbers[0] % 60 == 0 and numbers[1] < 60:
        is_sum = "minute" in used[0].words(text).lower()
        numbers = [sum(numbers)] if is_sum else numbers
    if rank < _BARE:  # in "5, 10 or 20 seconds" the unit is of all
        bare = [(n, c) for n, c in found.get(_BARE, ()) if c in used or len(c.terms) <= _TERSE]
        numbers, used = [*numbers, *(n for n, _ in bare)], [*used, *(c for _, c in bare)]
    if ask.topic in _TIMES and len(numbers) == 2 and max(numbers) <= _NARROW * min(numbers):
        numbers = [sum(numbers) / 2]
    counted = {term.names for clause in used for term in clause.terms if term.names}
    is_one = len(set(numbers)) == 1 or (rank == _OF_THINGS and len(counted) > 1)
    return Answer(number=numbers[0] if is_one else None), [c for c in clauses if c in used]


def _is_an_aside(clause: Clause, ask: Ask) -> bool:
    """Whether it is beside the point, as "one more to go" and mostly unknown sentences are."""
    is_to_come = ask.topic == "count" and says(clause.terms, "more", "left", "remaining")
    named = {name for term in clause.terms for name in term.names}
    asked = {name for ref in (ask.thing, ask.place) if ref for name in ref.names}
    is_of_another = ask.topic in _TIMES and bool(named and asked) and named.isdisjoint(asked)
    return is_to_come or is_of_another or sum(not term.classes for term in clause.terms) > 1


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
            or unit in ("might", "may", "can", "could", "should", "must", "would")
        ):
            continue
        if unit in _UNITS or unit in ("tick", "ticks"):
            if ask.topic != "count":
                found.append((unit not in _UNITS, number * _UNITS.get(unit, context.tick_seconds)))
        elif unit in _COUNTED and ask.topic == "count":
            found.append((0, number))
        else:
            found.append(
                (_OF_THINGS if at < len(words) and words[at].start in nouns else _BARE, number)
            )
    return found


def _which(
    clauses: Sequence[Clause], ask: Ask, context: Context
) -> tuple[Answer, list[Clause]] | None:
    """Return the thing that a line singles out among several, or an answer with none."""
    named: dict[Clause, tuple[str, ...]] = {}
    for clause in clauses:
        found = [p for p in phrases_of(clause.terms, context).found if p.ref.names]
        is_denied = found and has(clause.terms[: found[0].start], "not")
        own = found[1:] if is_denied and has(clause.terms, "pause") else [] if is_denied else found
        if own and not own[0].link:
            is_a_list = _is_bare(clause) and len({p.ref.names for p in own if not p.link}) > 1
            named[clause] = () if is_a_list else own[0].ref.names
    if not named:
        return None
    is_told_in_order = any(clause.joint == "then" for clause in named)
    marked = [clause for clause in named if has(clause.terms, ask.topic)]
    if is_told_in_order:
        marked = marked or [list(named)[-1 if ask.topic == "last" else 0]]
    first = (marked or list(named))[0]
    others = [c for c in named if _is_bare(c) and named[c] != named[first] and not marked]
    guesses = [c for c in others if not has(c.terms, "before after first last")]
    return Answer(values=() if guesses else named[first]), [first, *guesses]


def _is_bare(clause: Clause) -> bool:
    return only(clause.terms, "det noun pause filler if and selector")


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
