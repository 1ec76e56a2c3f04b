"""A line as clauses, each of which asks for one step or says one thing."""

from collections.abc import Iterator
from dataclasses import dataclass

from simulators.language.moods import FINITE, Mood, mood_at
from simulators.language.phrases import LINKS
from simulators.language.terms import Term, has, term_at

_JOINTS = ("if", "because", "then", "so", "but", "and", "pause")
_PREDICATES = (*FINITE, "need", "wrong", "missing", "idle", "complete", "belong", "past", "third")
_IN_A_FRAGMENT = (
    *("noun", "pointer", "part", "det", "state", "selector", "ordinal", "number", "filler", "not"),
    *("literal", "pronoun", "still", *LINKS),
)


@dataclass(slots=True)
class Clause:
    terms: list[Term]
    sentence: int
    joint: str = ""  # what came before it in its sentence: one of `_JOINTS`
    is_question: bool = False  # its sentence is
    mood: Mood | None = None
    verb_at: int = 0  # if it has a mood

    @property
    def is_fragment(self) -> bool:
        """It has no verb, and no word that could be one."""
        terms = self.terms
        return not self.mood and all(
            term.is_(*_IN_A_FRAGMENT) or _is_an_adjective(terms, at)
            for at, term in enumerate(terms)
        )

    @property
    def opening(self) -> Term:
        return next((term for term in self.terms if not term.is_("filler")), self.terms[0])

    def words(self, text: str) -> str:
        return text[min(t.start for t in self.terms) : max(t.end for t in self.terms)]


def _is_an_adjective(terms: list[Term], at: int) -> bool:
    is_unknown = not terms[at].classes or terms[at].classes == {"chat"}
    return is_unknown and term_at(terms, at - 1).is_("det") and term_at(terms, at + 1).is_("noun")


def clauses_of(terms: list[Term], *, typed: bool) -> list[Clause]:
    clauses: list[Clause] = []
    for piece in _between_joints(_without_relatives(terms)):
        for clause in _run_ons(piece, typed):
            if clauses and clause.joint == "so" and _is_a_purpose(clauses[-1], clause):
                clause.joint, clause.mood = "if", None
            if not (clauses and _absorbs(clauses[-1], clause)):
                clauses.append(clause)
    return clauses


def _is_a_purpose(last: Clause, clause: Clause) -> bool:
    """ "So" gives a purpose after a step, and a conclusion after a statement."""
    is_a_step = clause.mood and not has(clause.terms[: clause.verb_at], "may")
    return bool(last.mood) and last.sentence == clause.sentence and not is_a_step


def _without_relatives(terms: list[Term]) -> list[Term]:
    """ "The mug that is on the desk" is "the mug on the desk", and "the egg you fried" an egg."""
    kept: list[Term] = []
    at = 0
    while at < len(terms):
        end = at
        if kept and kept[-1].is_("noun"):
            end += terms[at].text in ("that", "which")
            if end > at and term_at(terms, end).is_("belong"):  # "The egg, that goes in the pan."
                at = end
                continue
            if end > at and term_at(terms, end).is_("be"):
                end += 1 + term_at(terms, end + 1).is_("ing")
            elif term_at(terms, end).is_("you"):
                end += 1
                while term_at(terms, end).text in ("have", "just"):
                    end += 1
                end = end + 1 if term_at(terms, end).is_("past") else at
        if end > at and term_at(terms, end).is_(*LINKS, "selector", "be"):
            at = end
        else:
            kept.append(terms[at])
            at += 1
    return kept


def _between_joints(terms: list[Term]) -> Iterator[Clause]:
    sentence, joint, start = 0, "", 0
    for at, term in enumerate([*terms, Term(".", 0, 0, frozenset({"stop"}))]):
        new = "stop" if term.is_("stop") else _joint(terms, at, start)
        if not new:
            continue
        if at > start:
            mark = next((t.text for t in terms[at:] if t.is_("stop")), ".")
            yield Clause(terms[start:at], sentence, joint, mark == "?")
        # A joint such as "so it" or "when" is also the first of its clause's words.
        stays = new == "if" or (new == "because" and " " in term.text)
        joint = "" if new == "stop" else new if at > start or new != "pause" else joint
        sentence, start = sentence + (new == "stop"), at + (not stays)


def _joint(terms: list[Term], at: int, start: int) -> str:
    term, following = terms[at], term_at(terms, at + 1)
    if term.is_("before", "after"):
        rest = terms[at + 1 : at + 5]
        is_clause = following.is_("you", "ing") or (has(rest, "third") and at > start)
        return "if" if is_clause and not has(terms[start:at], "belong", "first") else ""
    if term.is_("and") and has(terms[start:at], "between", "mixed"):
        return ""
    if term.is_("wh") and (at == start or terms[at - 1].is_("be", "not")):
        return "if" if term.text == "when" and not following.is_(*FINITE) else ""
    if term.text == "once" and not following.is_("you", "det", "pronoun", "noun", "state"):
        return ""
    return next((joint for joint in _JOINTS if joint in term.classes), "")


def _run_ons(piece: Clause, typed: bool) -> Iterator[Clause]:
    """People who talk leave out the marks between clauses."""
    terms, clause, start = piece.terms, piece, 0
    for at in range(len(terms)):
        so_far = terms[start:at]
        if _is_a_call(so_far, terms[at]):  # "Hang on you forgot the mug."
            clause.terms, clause.mood = so_far, None
            yield clause
            clause, start, so_far = Clause([], piece.sentence, "pause", piece.is_question), at, []
        found = None
        if clause.joint != "if" or has(so_far, *_PREDICATES, "base", "ing"):
            found = mood_at(terms[start:], at - start, after=clause.mood, typed=typed)
        if found:
            cut = start + found.lead
        elif _begins_a_statement(terms, at, so_far, clause):
            cut = at
        elif clause.mood and terms[at].text == "to" and _is_purpose(terms, at):
            if term_at(terms, at + 1).head and mood_at(
                terms[start:], at + 1 - start, after=clause.mood, typed=typed
            ):
                continue
            clause.terms = so_far
            yield clause
            clause, start = Clause([], piece.sentence, "if"), at
            continue
        else:
            continue
        before = terms[start:cut]
        is_replaced = bool(found and clause.mood and cut <= start + clause.verb_at)
        if (
            before
            and not is_replaced
            and (clause.mood or has(before, *_PREDICATES, "noun", "alarm", "hesitation"))
        ):
            clause.terms = before
            yield clause
            clause, start = Clause([], piece.sentence, "pause", piece.is_question), cut
        if found:
            clause.mood, clause.verb_at = found.mood, at - start
    clause.terms = terms[start:]
    yield clause


def _is_a_call(so_far: list[Term], following: Term) -> bool:
    said = [term for term in so_far if not term.is_("filler")]
    is_a_call = len(said) == 1 and (said[0].is_("hesitation") or said[0].text in ("no", "careful"))
    is_a_subject = following.is_("you", "pronoun", "there") or following.text == "the"
    return is_a_call and is_a_subject and said[0] is so_far[-1]


def _is_purpose(terms: list[Term], at: int) -> bool:
    verb, following = term_at(terms, at + 1), term_at(terms, at + 2)
    is_verb = not verb.classes or (verb.is_("base", "be", "chat") and not verb.is_("noun"))
    return is_verb and (verb.is_("base") or following.is_("det", "pronoun"))


def _begins_a_statement(terms: list[Term], at: int, so_far: list[Term], clause: Clause) -> bool:
    if (
        not so_far
        or so_far[-1].is_(*FINITE, "urge", "det", "wh", "not", "relative")
        or clause.joint == "if"
    ):
        return False
    if not clause.mood and not has(so_far, *_PREDICATES):
        return False
    term, end = terms[at], at + 1
    if term.is_("det") and not so_far[-1].is_(*LINKS, "base", "past", "need", "missing"):
        while term_at(terms, end).is_("noun", "task", "pointer", "state", "selector"):
            end += 1
    elif not term.is_("you", "there", "pronoun") or so_far[-1].is_("not", "base"):
        return False
    while term_at(terms, end).is_("filler", "already", "still"):
        end += 1
    if (
        term.is_("you")
        and term_at(terms, end).is_("need", "past")
        and so_far[-1].is_("noun")
        and not has(terms[end:], "noun", "pronoun")
    ):
        return False  # "It is the mug you want."
    return term_at(terms, end).is_(*FINITE, "need") or (
        term.is_("you") and term_at(terms, end).is_("past", "missing")
    )


def _is_a_thing(clause: Clause) -> bool:
    return (
        not clause.mood
        and clause.terms[-1].is_("noun")
        and all(t.is_("det", "noun") for t in clause.terms)
    )


def _is_a_report(last: Clause, clause: Clause) -> bool:
    """As "put" is in "you opened it and put the milk in"."""
    is_past = not last.mood and has(last.terms, "you") and has(last.terms, "past")
    return is_past and clause.verb_at == 0 and clause.terms[0].is_("past")


def _absorbs(last: Clause, clause: Clause) -> bool:
    """Join a clause to the one before it, if one of the two is only a part of the other."""
    if last.sentence != clause.sentence or clause.joint not in ("pause", "and", "but"):
        return False
    opening = clause.opening
    if (
        clause.joint == "pause"
        and all(t.is_("filler") and not t.is_("hesitation", "yes", "fine") for t in clause.terms)
        and has(last.terms, "noun")
        and not last.mood
    ):
        last.terms += clause.terms
        return True
    if (
        clause.joint == "and"
        and _is_a_thing(last)
        and not last.joint
        and not clause.mood
        and not clause.is_fragment
    ):
        last.terms += clause.terms  # two subjects
        return True
    is_bare = last.is_fragment and has(last.terms, "noun") and clause.joint == "pause"
    is_bare &= not last.terms[-1].is_("state") or last.terms[-1].is_("noun")
    if clause.joint == "and" and clause.mood and _is_a_report(last, clause):
        clause.mood = None
    if is_bare and clause.mood and last.opening.is_(*LINKS):  # "From the crate, take a potato."
        last.terms, last.mood, last.verb_at = clause.terms + last.terms, clause.mood, clause.verb_at
        return True
    contrasts = opening.is_("instead") or (
        opening.text == "not" and has(clause.terms, "noun", "number", "state", "pronoun")
    )
    goes_on = clause.joint == "pause" and opening.is_(*LINKS, "selector") and not opening.is_("det")
    goes_on |= clause.joint == "and" and opening.is_("to", "into")
    if (
        clause.joint == "pause"
        and len(last.terms) == 1
        and last.opening.is_("state")
        and not last.mood
        and _is_a_thing(clause)
    ):
        last.terms = clause.terms + last.terms  # "Ready: beans"
        return True
    lacks_a_thing = last.mood and not has(
        last.terms[last.verb_at + 1 :], "noun", "pronoun", "state"
    )
    lacks_a_thing = lacks_a_thing and not clause.terms[-1].is_("state")
    lacks_a_thing = lacks_a_thing or (last.mood and opening.is_("literal"))
    if clause.mood or last.joint == "if" or has(clause.terms, *FINITE) and not is_bare:
        return False
    if is_bare:
        joins = not has(clause.terms, "pronoun", "you", "fine", "chat", "there") and not (
            has(clause.terms, *FINITE) and has(clause.terms, "noun")
        )
    elif clause.is_fragment and has(last.terms, "noun", "pronoun", "pointer", "base"):
        is_alarm = has(last.terms, "alarm", "hesitation")
        is_named = (
            clause.joint == "pause" and has(last.terms, "wrong") and not has(last.terms, "noun")
        )
        it = next((at for at, term in enumerate(last.terms) if term.text in ("it", "they")), None)
        if (
            it is not None
            and not (goes_on or contrasts)
            and has(clause.terms, "noun")
            and not has(last.terms, "noun")
            and clause.joint == "pause"
        ):
            last.terms[it : it + 1] = clause.terms  # "It is ready, the kettle."
            return True
        joins = (
            contrasts
            or goes_on
            or is_named
            or bool(lacks_a_thing and clause.joint == "pause" and not is_alarm)
        )
    else:
        joins = False
    if joins:
        last.terms += [Term(",", opening.start, opening.start, frozenset({"pause"})), *clause.terms]
    return joins
