"""Which clauses of a line answer which of the open questions."""

from msgspec.structs import replace

from simulators.core.meaning import Act, Answer, Assert, Forbid, Instruct, Other, Warn
from simulators.core.vocabulary import Context
from simulators.language.answers import answer_in
from simulators.language.clause import Clause
from simulators.language.terms import has

# These may be a "no" in other words. Any other fault is a warning, which answers nothing.
_MAY_ANSWER = ("missing", "is", "complete", "before")


def put_answers(read: dict[Clause, list[Act]], text: str, context: Context) -> None:
    """Replace the acts of the clauses that answer a question with the answer."""
    free = [clause for clause, acts in read.items() if all(map(_may_answer, acts))]
    questions = context.questions
    # While a question of fact waits, a line is not taken to answer "Really?" instead.
    if not any(has(clause.terms, "unknown") for clause in free):
        questions = tuple(each for each in questions if each[1].topic != "other") or questions
    for count, (to, ask) in enumerate(questions, start=1):
        groups = [free]
        if count < len(questions):  # where more questions wait, each takes one sentence
            sentences = dict.fromkeys(clause.sentence for clause in free)
            groups = [[clause for clause in free if clause.sentence == at] for at in sentences]
        if found := next(filter(None, (answer_in(g, ask, text, context) for g in groups)), None):
            answer, used = found
            _put(read, replace(answer, to=to), used, text)
            free = [clause for clause in free if all(clause.sentence > u.sentence for u in used)]


def _may_answer(act: Act) -> bool:
    if isinstance(act, Assert):
        return not act.blames or _is_about_it(act) or act.predicate in _MAY_ANSWER
    if isinstance(act, Instruct):  # "You can chop it in 5 seconds."
        return act.implied or (act.number is not None and act.verb != "wait")
    return not isinstance(act, Forbid | Warn)


def _is_about_it(act: Act) -> bool:
    return isinstance(act, Assert) and act.thing is not None and act.thing.pronoun


def _put(read: dict[Clause, list[Act]], answer: Answer, used: list[Clause], text: str) -> None:
    words = Clause([term for clause in used for term in clause.terms], 0).words(text)
    first = next(clause for clause in read if clause in used)
    for clause, acts in read.items():
        if clause in used:
            read[clause] = [replace(answer, words=words)] if clause is first else []
        elif not clause.mood:  # detail, as in "Two so far: the apple and the tin"
            detail = Other(words=clause.words(text), small_talk=True)
            is_echo = clause.joint == "because"  # "It is 9 seconds since you got the egg."
            read[clause] = [
                detail if is_echo or isinstance(act, Other | Instruct) or _is_about_it(act) else act
                for act in acts
            ]
