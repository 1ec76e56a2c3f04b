"""Readings of a statement that says what is amiss. Each gives nothing if its cues are not there."""

from itertools import pairwise

from msgspec.structs import replace

from simulators.core.meaning import Assert, Ref
from simulators.language.statement import Stated, Statement
from simulators.language.steps import step_of
from simulators.language.terms import FINITE, LOCATIVE, has, only, says, term_at, without


def idle(s: Statement) -> Stated:
    has_a_subject = any(phrase.ref.names and not phrase.link for phrase in s.found)
    if not has(s.rest, "idle") or has_a_subject or s.has("me others fine"):
        return []
    is_of_the_user = s.has("you") or s.context.alarmed or len(s.terms) == 1
    return s.fault("idle", thing=None) if is_of_the_user else []


def nothing_here(s: Statement) -> Stated:
    area = next((phrase for phrase in s.found if s.is_of(phrase, "room", "page")), None)
    is_about_work = s.denied and s.has("do need must task base ing")
    is_empty = s.has("nothing") and (s.warns or is_about_work)
    if area and is_empty and not s.has("wrong missing fine"):
        return s.blames("wrong", thing=area.ref)
    return []


def mix_up(s: Statement) -> Stated:
    if s.has("mixed") and len(s.found) > 1:
        return s.blames("confused", other=s.found[1].ref)
    if not (s.contrast and s.thing) or s.place or s.has("fine"):
        return []
    if says(s.terms, "the other 1"):  # "this sock, but not the other one"
        return s.blames("missing", thing=Ref(s.thing.names))
    if s.has("need must") or s.on_task:
        return s.blames("needed", other=s.contrast)
    is_shown = s.points and not says(s.terms, "it")
    is_taken = (s.has("hold past ing") or is_shown) and not s.has("was may")
    return s.blames("holding" if is_taken else "confused", other=s.contrast)


def sequence(s: Statement) -> Stated:
    if not s.thing:
        return []
    other = next((p for p in s.found[1:] if p.link in ("before", "after")), None)
    is_a_report = s.has("you") and s.has("past ing") and not s.has("must need")
    if other and not (s.states and s.has("be must need")):
        if is_a_report and not s.warns:
            return []
        # A warning that tells what was done, or denies an order, means the other order.
        is_reversed = (other.link == "after") != (s.denied or is_a_report)
        first, second = (other.ref, s.thing) if is_reversed else (s.thing, other.ref)
        return s.says("before", thing=first, other=second, blames=not s.has("fine"))
    if s.has("early") and s.warns:
        named = next((p.ref for p in s.found if p.ref.names), s.thing)  # "too early for the egg"
        return s.blames("before", thing=None, other=named)
    is_first = has(s.rest, "first") and not (is_a_report or s.denied or s.has("was general"))
    goes = s.has("belong") or (s.warns and not s.has("past ing state base"))
    return s.says("before", blames=s.warns or s.has("must")) if is_first and goes else []


def surplus(s: Statement) -> Stated:
    if not s.thing or (s.has("missing fine") and not s.warns):
        return []
    too_much = s.has("surplus") and not has(s.rest, "still")
    if too_much and s.denied:  # "You do not need another."
        return s.blames("surplus", thing=_contents(s)) if s.has("need must base") else []
    is_another = any(term.text.startswith(("another", "a second")) for term in s.terms)
    if too_much and (s.has("need must") or (is_another and not s.warns)):
        return []
    has_it = s.has("already") and s.has("hold have there") and not s.states
    is_plain = (s.has("you there") or only(s.rest, "surplus filler")) and not s.place
    is_a_reproach = s.warns or (is_plain and all(term.classes for term in s.terms))
    return s.fault("surplus", thing=_contents(s)) if (has_it or too_much) and is_a_reproach else []


def _contents(s: Statement) -> Ref | None:
    """The lettuce of "the plate already has lettuce"."""
    is_a_holder = len(s.found) > 1 and s.found[1].link in ("", "of")
    return s.found[1].ref if is_a_holder else s.thing


def owed_step(s: Statement) -> Stated:
    """Read "the fish needs to be fried", "you forgot to shut it" and "you have not cut it"."""
    for at, verb in enumerate(() if s.has("wrong general") else s.terms):
        before = s.terms[:at]
        if (
            not verb.head
            or verb.is_("noun belong have still")
            or term_at(s.terms, at - 1).is_("det")
        ):
            continue
        is_due = has(before, "need") or (has(before, "must may") and has(before, "be"))
        is_passive = is_due and verb.is_("past ing") and not has(before, "you have")
        is_forgotten = has(before, "missing")
        is_undone = all(has(before, each) for each in ("you", "not", "have do"))
        subject = before[s.found[0].start :] if s.found and is_passive else []
        rest = [*without(subject, "must need may be not to filler still"), *s.terms[at + 1 :]]
        if not (is_passive or is_forgotten or is_undone):
            continue
        if not (step := step_of(verb.head, rest, s.text, s.context)) or not step.thing:
            continue
        if s.denied and (is_forgotten or (is_passive and not s.has("still"))):
            return s.blames("wrong") if s.warns and not is_forgotten else []
        blames = is_forgotten or s.warns or has(s.rest, "still")
        owed = Assert(predicate="missing", thing=step.thing, verb=step.verb, blames=blames)
        if is_undone and not blames:
            return [replace(owed, predicate="did", other=step.place, negated=True)]
        is_stated = blames or (has(before, "need") and not s.has("may"))
        return [*([owed] if is_stated else []), replace(step, implied=True)]
    return []


def missing(s: Statement) -> Stated:
    if not s.thing:
        return []
    if s.has("without") and s.warns:
        return s.blames("missing", thing=s.found[-1].ref)
    is_general = any(to.text == "to" and verb.is_("missing") for to, verb in pairwise(s.terms))
    if s.has("missing") and not s.has("me others") and not is_general:  # not "easy to miss"
        return s.fault("missing", thing=_contents(s))
    is_owed = has(s.rest, "still") and s.has("need must")
    is_absent = s.warns and not s.states and _is_denied_a_place(s)
    is_missing = is_absent if s.denied else is_owed or _is_left(s)
    return s.blames("missing", thing=_contents(s)) if is_missing else []


def _is_left(s: Statement) -> bool:
    """Whether it is like "one bowl left", "you left the sock" or "the sock was left behind"."""
    last = s.terms[-1].text
    is_bare = s.has("you") and len(s.rest) < 4 and not s.states and not s.place
    ends_so = last == "behind" or (last == "left" and not s.has("be"))
    return says(s.terms, "left") and (ends_so or (is_bare and says(s.rest, "left")))


def _is_denied_a_place(s: Statement) -> bool:
    """Whether it is like "no tomato on the plate" or "no tomato yet"."""
    if s.place:
        return says(s.terms[:3], "no") and bool(s.place.ref.names)
    return has(s.rest, "still") and not s.has("need belong must wrong")


def unneeded(s: Statement) -> Stated:
    if not (s.thing and s.denied) or s.has("wrong fine general me"):
        return []
    if s.found[0].link in LOCATIVE and s.named:
        return []  # "Something on the plate should not be there."
    if s.has("wh") or (s.states and s.has("need")):  # "not what we want", "not wanted raw"
        return s.blames("wrong") if s.warns else []
    if s.is_of(s.found[-1], "page") and s.found[-1].link and not s.named:
        return []
    is_of_a_step = s.has("ing past") and s.has("need") and not says(s.terms, "needed", "required")
    if is_of_a_step and not (s.warns or s.on_task):
        return []  # "The fish does not need chopping."
    is_misplaced = s.has("belong") and s.has(FINITE)
    is_improper = is_misplaced or (s.has("must") and s.warns and not s.states)
    is_terse = s.terms[0].is_("not") and len(s.rest) == len(s.found) == 1
    if s.has("need") or (s.on_task and (is_improper or not s.states)) or is_terse:
        return s.blames("needed", negated=True)
    return s.blames("wrong") if is_improper else []


def wrong(s: Statement) -> Stated:
    is_of_others = s.has("me others general") and not s.warns
    is_a_deed = s.has("you") and s.has("past")
    if not s.has("wrong") or is_of_others or not (s.thing or is_a_deed):
        return []
    named = next((phrase.ref for phrase in s.found if phrase.ref.names), s.thing)
    pointer = next((phrase.ref.sort for phrase in s.found if phrase.ref.sort), "")
    return s.fault("wrong", thing=named and replace(named, sort=named.sort or pointer))
