"""Clauses that a comma or "and" parted, though one is only a part of the other."""

from collections.abc import Iterable

from simulators.language.clause import Clause
from simulators.language.terms import FINITE, LINKS, Term, has, only
from simulators.language.words import PAUSE


def joined(pieces: Iterable[Clause]) -> list[Clause]:
    clauses: list[Clause] = []
    for clause in pieces:
        last = clauses[-1] if clauses and clauses[-1].sentence == clause.sentence else None
        if last:
            _settle_mood(last, clause)
        if not (last and clause.joint in ("pause", "and", "but") and _absorb(last, clause)):
            clauses.append(clause)
    return clauses


def _settle_mood(last: Clause, clause: Clause) -> None:
    is_a_step = clause.mood and not has(clause.terms[: clause.verb_at], "may")
    if clause.joint == "so" and last.mood and not is_a_step:  # after a step, "so" gives a purpose
        clause.joint, clause.mood = "if", None
    is_a_report = not last.mood and has(last.terms, "you") and has(last.terms, "past")
    if clause.joint == "and" and is_a_report and clause.terms[0].is_("past"):
        clause.mood = None  # "You opened it and put the milk in."


def _absorb(last: Clause, clause: Clause) -> bool:
    """Join the clause to the last one if it belongs to it, and say whether it did."""
    terms, is_paused = clause.terms, clause.joint == "pause"
    if _is_an_aside(last, clause) or _is_a_second_subject(last, clause):
        last.terms += terms
    elif _is_a_heading(last, clause) and clause.mood and last.opening.is_(*LINKS):
        # "From the crate, take a potato."
        last.terms, last.mood, last.verb_at = terms + last.terms, clause.mood, clause.verb_at
    elif is_paused and len(last.terms) == 1 and _is_a_state(last) and clause.is_a_thing:
        last.terms = terms + last.terms  # "Ready: beans"
    elif clause.mood or last.joint == "if":
        return False
    elif (at := _it_named_late(last, clause)) is not None:
        last.terms[at : at + 1] = terms
    elif _describes(clause) if _is_a_heading(last, clause) else _completes(last, clause):
        start = terms[0].start
        last.terms += [Term(PAUSE, start, start, frozenset({"pause"})), *terms]
    else:
        return False
    return True


def _is_an_aside(last: Clause, clause: Clause) -> bool:
    """Whether the clause is an aside, as "mate" is in "that was Zoom, mate, not Motion"."""
    is_idle = only(clause.terms, "filler") and not has(clause.terms, "hesitation yes fine")
    return clause.joint == "pause" and is_idle and has(last.terms, "noun") and not last.mood


def _is_a_second_subject(last: Clause, clause: Clause) -> bool:
    is_first = last.is_a_thing and not last.joint
    return clause.joint == "and" and is_first and not clause.mood and not clause.is_fragment


def _is_a_state(clause: Clause) -> bool:
    return not clause.mood and clause.terms[-1].is_("state") and not clause.terms[-1].is_("noun")


def _is_a_heading(last: Clause, clause: Clause) -> bool:
    """Whether the last clause is a heading, as "Candle" is in "Candle: not in the basket"."""
    is_a_name = last.is_fragment and has(last.terms, "noun") and not _is_a_state(last)
    return is_a_name and clause.joint == "pause"


def _describes(clause: Clause) -> bool:
    """Whether what follows a heading has no subject of its own."""
    is_whole = has(clause.terms, FINITE) and has(clause.terms, "noun")
    return not is_whole and not has(clause.terms, "pronoun you fine chat there")


def _it_named_late(last: Clause, clause: Clause) -> int | None:
    """Where the "it" of "it is ready, the kettle" stands."""
    names_it = clause.is_fragment and has(clause.terms, "noun") and not has(last.terms, "noun")
    if clause.joint != "pause" or not names_it or _goes_on(clause):
        return None
    return next((at for at, term in enumerate(last.terms) if term.text in ("it", "they")), None)


def _goes_on(clause: Clause) -> bool:
    """Whether a fragment opens with a contrast or a place."""
    opening = clause.opening
    denies = opening.text == "not" and has(clause.terms, "noun number state pronoun")
    places = opening.is_(*LINKS, "selector") and not opening.is_("det")
    leads = places if clause.joint == "pause" else clause.joint == "and" and opening.is_("to into")
    return denies or opening.is_("instead") or leads


def _completes(last: Clause, clause: Clause) -> bool:
    """Whether a fragment gives what the clause before it lacks."""
    if not clause.is_fragment or not has(last.terms, "noun pronoun pointer base"):
        return False
    if _goes_on(clause) or clause.joint != "pause":
        return _goes_on(clause)
    if has(last.terms, "wrong") and not has(last.terms, "noun"):  # "Wrong item: cabbage"
        return True
    has_a_thing = has(last.terms[last.verb_at + 1 :], "noun pronoun state")
    gives_one = clause.opening.is_("literal") or not (has_a_thing or clause.terms[-1].is_("state"))
    return bool(last.mood) and gives_one and not has(last.terms, "alarm hesitation")
