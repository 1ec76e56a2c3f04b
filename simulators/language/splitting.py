"""Where a line's clauses end: at marks, at joints such as "and", and where a new one runs on."""

from collections.abc import Iterator

from simulators.language.clause import Clause
from simulators.language.joining import joined
from simulators.language.moods import mood_at
from simulators.language.terms import FINITE, LINKS, Term, has, last_of, term_at, without

_JOINTS = ("if", "because", "then", "so", "but", "and", "pause")
_PREDICATES = f"{FINITE} need wrong missing idle complete belong past third"
_END = Term(".", 0, 0, frozenset({"stop"}))


def clauses_of(terms: list[Term], *, typed: bool) -> list[Clause]:
    pieces = _between_joints(_without_relatives(terms))
    return joined(clause for piece in pieces for clause in _run_ons(piece, typed))


def _without_relatives(terms: list[Term]) -> list[Term]:
    """Make "the mug on the desk" of "the mug that is on the desk"."""
    kept: list[Term] = []
    at = 0
    while at < len(terms):
        start = at + (terms[at].is_("pause") and term_at(terms, at + 1).text == "which")
        if last_of(kept).is_("noun") and (end := _end_of_relative(terms, start)) > start:
            at = end
        else:
            kept.append(terms[at])
            at += 1
    return kept


def _end_of_relative(terms: list[Term], at: int) -> int:
    """Past "that is sitting" or "you just fried", or `at` if no such words stand there."""
    end = at + (terms[at].text in ("that", "which"))
    if end > at and term_at(terms, end).is_("belong"):  # "The egg, that goes in the pan."
        return end
    if end > at and term_at(terms, end).is_("notice"):  # "which you will find on the desk"
        end += 1
    elif end > at and term_at(terms, end).is_("be"):
        end += 1 + term_at(terms, end + 1).is_("ing")
    elif term_at(terms, end).is_("you"):
        end += 1
        while term_at(terms, end).text in ("have", "just"):
            end += 1
        end = end + 1 if term_at(terms, end).is_("past") else at
    return end if term_at(terms, end).is_(*LINKS, "selector be") else at


def _between_joints(terms: list[Term]) -> Iterator[Clause]:
    sentence, joint, start = 0, "", 0
    for at, term in enumerate([*terms, _END]):
        new = "stop" if term.is_("stop") else _joint(terms, at, start)
        if not new:
            continue
        if at > start:
            mark = next((each.text for each in terms[at:] if each.is_("stop")), ".")
            yield Clause(terms[start:at], sentence, joint, mark == "?")
        # A joint such as "when" or "as it" is also the first of its clause's words.
        stays = new == "if" or (new == "because" and " " in term.text)
        if at > start or new != "pause":
            joint = "" if new == "stop" else new
        sentence, start = sentence + (new == "stop"), at + (not stays)


def _joint(terms: list[Term], at: int, start: int) -> str:
    term, following = terms[at], term_at(terms, at + 1)
    if term.is_("before after"):
        has_a_verb = at > start and has(terms[at + 1 : at + 5], "third")
        is_a_clause = following.is_("you ing") or has_a_verb
        return "if" if is_a_clause and not has(terms[start:at], "belong first") else ""
    if term.is_("and") and has(terms[start:at], "between mixed"):
        return ""
    if term.is_("wh") and (at == start or terms[at - 1].is_("be not")):
        return "if" if term.text == "when" and not following.is_(FINITE) else ""
    if term.text == "once" and not following.is_("you det pronoun noun state"):
        return ""
    return next((joint for joint in _JOINTS if joint in term.classes), "")


def _run_ons(piece: Clause, typed: bool) -> Iterator[Clause]:
    """People who talk leave out the marks between clauses."""
    terms, clause, start = piece.terms, piece, 0

    def cut(at: int, joint: str = "pause") -> Clause:
        nonlocal clause, start
        done, done.terms = clause, terms[start:at]
        clause, start = Clause([], piece.sentence, joint, piece.is_question), at
        return done

    for at in range(len(terms)):
        if _is_a_call(terms[start:at], terms[at]):  # "Hang on you forgot the mug."
            clause.mood = None
            yield cut(at)
        so_far, found = terms[start:at], None
        if clause.joint != "if" or has(so_far, _PREDICATES, "base ing"):
            found = mood_at(terms[start:], at - start, after=clause.mood, typed=typed)
        if found:
            is_replaced = clause.mood and found.lead <= clause.verb_at
            before = so_far[: found.lead]
            is_whole = clause.mood or has(before, _PREDICATES, "noun alarm hesitation")
            if before and is_whole and not is_replaced:
                yield cut(start + found.lead)
            clause.mood, clause.verb_at = found.mood, at - start
        elif _begins_a_statement(terms, at, so_far, clause):
            yield cut(at)
        elif clause.mood and _begins_a_purpose(terms[start:], at - start, clause, typed):
            yield cut(at, "if")
    yield cut(len(terms))


def _is_a_call(so_far: list[Term], following: Term) -> bool:
    last = last_of(so_far)
    is_a_call = last.is_("hesitation") or last.text in ("no", "careful")
    is_a_subject = following.is_("you pronoun there") or following.text == "the"
    return is_a_call and is_a_subject and without(so_far, "filler") == [last]


def _begins_a_purpose(terms: list[Term], at: int, clause: Clause, typed: bool) -> bool:
    """Whether "to" opens a purpose, as in "shut it to keep the cold in", and not a second step."""
    verb, following = term_at(terms, at + 1), term_at(terms, at + 2)
    is_a_verb = not verb.classes or (verb.is_("base be chat") and not verb.is_("noun"))
    if terms[at].text != "to" or not is_a_verb:
        return False
    is_a_step = verb.head and mood_at(terms, at + 1, after=clause.mood, typed=typed)
    return (verb.is_("base") or following.is_("det pronoun")) and not is_a_step


def _begins_a_statement(terms: list[Term], at: int, so_far: list[Term], clause: Clause) -> bool:
    """Whether a new subject and its verb stand here, after a clause that is whole."""
    last, term, end = last_of(so_far), terms[at], at + 1
    is_whole = clause.mood or has(so_far, _PREDICATES)
    if not is_whole or clause.joint == "if" or last.is_(FINITE, "none urge det wh not relative"):
        return False
    if term.is_("det") and not last.is_(*LINKS, "base past need missing"):
        while term_at(terms, end).is_("noun task pointer state selector"):
            end += 1
    elif not term.is_("you there pronoun") or last.is_("base"):
        return False
    while term_at(terms, end).is_("filler already still"):
        end += 1
    verb = term_at(terms, end)
    if not term.is_("you"):
        return verb.is_(FINITE, "need")
    if verb.is_("need past") and last.is_("noun") and not has(terms[end:], "noun pronoun"):
        return False  # "It is the mug you want."
    return verb.is_(FINITE, "need past missing")
