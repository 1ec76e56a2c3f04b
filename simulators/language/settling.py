"""What only the whole line can decide: the order of steps, "Wait,", and what is left unsaid."""

from itertools import pairwise

from msgspec.structs import replace

from simulators.core.meaning import Act, Answer, Assert, Forbid, Instruct, Other, Ref, Warn
from simulators.core.vocabulary import Context
from simulators.language.clause import Clause
from simulators.language.phrases import sorts_of
from simulators.language.reader import UNSURE
from simulators.language.terms import has


def settled(read: dict[Clause, list[Act]], context: Context) -> list[Act]:
    typed = context.speaker == "command"
    said = [(clause, act) for clause in _in_order(list(read), typed) for act in read[clause]]
    acts = [act for _, act in said]
    steps = [(clause, act) for clause, act in said if isinstance(act, Instruct)]
    has_a_step = not typed and any(not step.implied for _, step in steps)
    warns = any(map(_gives_cause, acts)) and not any(isinstance(act, Answer) for act in acts)
    is_understood = not typed and any(not isinstance(act, Other) for act in acts)
    kept: list[Act] = []
    for at, (clause, act) in enumerate(said):
        if _is_an_exclamation(act, at, list(read)):
            act = Warn(words=act.words) if warns and not typed else _aside(act)
        elif isinstance(act, Instruct) and act.implied:
            # A warning's own sentence may imply a step, but the one that follows it is meant.
            is_replaced = context.alarmed and clause.sentence < steps[-1][0].sentence
            if (has_a_step or is_replaced) and len(read[clause]) > 1:
                continue
            act = _aside(act) if has_a_step or is_replaced else act
        elif isinstance(act, Other) and is_understood and not has(clause.terms, "noun"):
            act = _aside(act)
        kept.append(act)
    return _without_walks(kept, context)


def _aside(act: Act) -> Other:
    return Other(words=act.words, small_talk=True)


def _in_order(clauses: list[Clause], typed: bool) -> list[Clause]:
    """Return the clauses in the order of doing: "serve after you add it" ends with serving."""
    ordered = clauses[:]
    for at, (first, second) in enumerate(pairwise(clauses if typed else ())):
        opens = at == 0 or clauses[at - 1].sentence != first.sentence
        is_swapped = (opens and first.terms[0].is_("before")) or second.terms[0].is_("after")
        if is_swapped and first.sentence == second.sentence:
            ordered[at], ordered[at + 1] = ordered[at + 1], ordered[at]
    return ordered


def _is_an_exclamation(act: Act, at: int, clauses: list[Clause]) -> bool:
    goes_on = at == 0 and len(clauses) > 1 and clauses[1].joint in ("", "pause")
    is_a_wait = goes_on and act == Instruct(words=act.words, verb="wait")
    return is_a_wait or (isinstance(act, Warn) and act.things == UNSURE)


def _gives_cause(act: Act) -> bool:
    """Whether an exclamation before the act is a warning. Before good news it is not."""
    if isinstance(act, Assert):
        return act.predicate != "did" and (act.negated or act.value not in ("done", "cooked"))
    return isinstance(act, Forbid) or (isinstance(act, Instruct) and act.verb != "wait")


def _without_walks(acts: list[Act], context: Context) -> list[Act]:
    """Make one step of "go to the crate and take a potato", since every step has its own walk."""
    steps = [(at, act) for at, act in enumerate(acts) if isinstance(act, Instruct)]
    for (at, first), (then, second) in pairwise(steps):
        if one := _as_one(first, second, context):
            acts[at], acts[then] = _aside(first), one
    return acts


def _as_one(first: Instruct, second: Instruct, context: Context) -> Instruct | None:
    words = context.vocabulary.words
    goal, thing, verb = first.thing, second.thing, words.verbs[first.verb]
    is_same = bool(goal and thing and goal.names == thing.names)
    if first.verb == second.verb and goal == Ref():  # "Leave this and go back."
        return second
    if not verb.walks:  # "Take it to the shelf and put it there."
        carries = first.relation == "to" or (not first.place and verb.after)
        is_one = is_same and carries and words.verbs[second.verb].after
        return replace(second, place=second.place or first.place) if is_one else None
    if not goal:  # "Go and get it."
        return None if first.states or first.number else second
    if not thing or sorts_of(goal, context) & set(words.scenery):
        return None
    if is_same:
        return replace(second, thing=goal)
    unsaid = {words.unsaid.get(sort, first.verb) for sort in sorts_of(thing, context)}
    is_portable = not thing.names or unsaid != {first.verb}
    is_unplaced = not second.place and not thing.within
    return replace(second, place=goal) if is_portable and is_unplaced else None
