"""Readings of a statement that says how things are, or how they should be."""

from msgspec.structs import replace

from simulators.core.meaning import Instruct, Ref
from simulators.language.phrases import chained
from simulators.language.statement import Stated, Statement
from simulators.language.steps import step_of, unsaid_step
from simulators.language.terms import has, only, says, term_at


def value(s: Statement) -> Stated:
    """Read a setting's value, as in "Auto-Lock should be 2 Minutes, not 1 Minute"."""
    is_a_setting = s.found and (s.is_of(s.found[0], "setting", "page") or s.thing == Ref())
    is_a_deed = s.has("you") and not s.has("need be")
    if not is_a_setting or is_a_deed or "value" not in s.context.vocabulary.words.pointers:
        return []
    values = _values(s)
    right = next((value for value, denied in values if not denied), None)
    other = next((Ref((value,)) for value, denied in values if denied), None)
    if right is None or s.has("wrong missing") or (s.denied and not other):
        return []
    if s.has("must need"):
        step = unsaid_step("value", s.found[0].ref, s.context)
        claim = s.says("should_be", value=right, other=other, blames=bool(other))
        return [*claim, *([replace(step, value=right)] if step else [])]
    if other and not s.has("past"):  # which of the two is right is not said
        return s.blames("confused", value=right, other=other)
    is_stated = other or (s.has("be past") and right not in ("on", "off"))
    return s.says("is", value=right, blames=bool(other)) if is_stated else []


def _values(s: Statement) -> list[tuple[str, bool]]:
    """Each value that follows the first thing, and whether it is denied."""
    values: list[tuple[str, bool]] = []
    denied = False
    for at, term in enumerate(s.terms[s.found[0].end :], s.found[0].end):
        following = term_at(s.terms, at + 1)
        is_a_label = any(s.context.vocabulary.sorts[name] == "value" for name in term.names)
        if term.is_("not instead"):
            denied = True
        elif term.is_("need must"):  # "at 80%, needs 100%"
            values = [(value, True) for value, _ in values]
        elif term.text == "left" and following.is_("state"):
            continue
        elif is_a_label or term.is_("number literal"):
            values.append((term.literal or (term.names or [term.text])[0], denied))
            denied = False
        elif term.state in ("on", "off") and not following.is_("noun number det"):
            values.append((term.state, denied))
            denied = False
    return values


def belongs(s: Statement) -> Stated:
    thing, place = s.thing, s.place
    if s.has("belong") and len(s.found) > 1 and not place and s.has("be"):
        thing, place = s.found[1].ref, s.found[0]  # "The sink is no place for it."
    is_unwanted = s.denied and s.has("need") and not s.has("surplus")
    is_terse = s.warns and s.denied and only(s.rest, "not pause") and not s.terms[0].is_("not")
    is_due = s.has("belong") or (s.has("must") and s.has("be")) or is_unwanted or is_terse
    is_under_way = s.has("ing") and s.has("be") and not s.has("must")
    if not (thing and place and is_due) or s.states or is_under_way or s.has("general was wrong"):
        return []
    other = chained(s.found[s.found.index(place) :]) if place is s.place else place.ref
    blames = s.denied or s.contrast is not None
    claim = s.says("belongs", thing=thing, other=other, negated=s.denied, blames=blames)
    step = None if s.denied else unsaid_step("to", thing, s.context, place.link, other)
    return [*claim, *([step] if step else [])]


def verbless(s: Statement) -> Stated:
    """Read "Fryer on" or "Fish to plate" as a step, unless it opens a warning."""
    thing, unsaid = s.named, s.context.vocabulary.words.unsaid
    if not thing or s.denied:
        return []
    way = next((term.selector for term in s.terms if term.selector in unsaid), "")
    is_bare = only(s.rest, "filler state to pause number det") and not has(s.rest, "fine")
    is_bare = is_bare and sum(term.is_loose for term in s.terms) < 2 and not s.has("notice")
    step = None
    if way and not s.has("you past"):  # "Battery is further down."
        step = unsaid_step(way, Ref(thing.names), s.context)
    elif is_bare and not s.warns and not says(s.rest, "still", "again"):
        step = _bare_step(s, thing)
    return [step] if step else []


def _bare_step(s: Statement, thing: Ref) -> Instruct | None:
    first, *rest = s.found
    links = [phrase.link for phrase in rest]
    if s.states:
        return unsaid_step(s.states[0], thing, s.context)
    if number := next((term.text for term in s.rest if term.is_("number")), ""):
        step = unsaid_step("value", thing, s.context)
        return step and replace(step, value=number)
    if first.link in ("into", "in") and links == ["by"]:  # "In the bin with the egg."
        return unsaid_step("to", rest[0].ref, s.context, first.link, thing)
    if links[:1] == ["from"] and links[-1] in ("to", "into"):
        return unsaid_step("to", chained(s.found[:-1]), s.context, "to", rest[-1].ref)
    if rest and links[0] in ("to", "into", "on", "in", ""):
        return unsaid_step("to", thing, s.context, links[0], chained(rest))
    return _step_for(s, thing) if first.link in ("", "to", "into") else None


def _step_for(s: Statement, thing: Ref) -> Instruct | None:
    """What is done with a thing of its sort when no verb is said."""
    sorts = [s.context.vocabulary.sorts[name] for name in thing.names]
    steps = (unsaid_step(sort, chained(s.found), s.context) for sort in sorts)
    return next(filter(None, steps), None)


def state(s: Statement) -> Stated:
    words = s.context.vocabulary.words
    if not s.thing:
        return []
    if s.warns and not s.denied and (grave := [x for x in s.thing.states if x in words.alarming]):
        return s.blames("is", thing=Ref(s.thing.names), value=grave[0])  # "That is a metal fork."
    if not s.states or (s.has("general was wh") and not s.warns) or (s.has("need") and s.denied):
        return []
    said = next((each for each in s.states if each in words.alarming), s.states[0])
    if s.has("soon") or s.is_foretold or (s.has("may") and said in words.alarming):
        said = words.nearly.get(said, said)
    is_grave = said in words.alarming
    is_a_deed = s.has("you") and s.has("past") and not s.has("be") and not has(s.rest, "still")
    if is_a_deed and not is_grave:
        return []
    if s.has("must need") and not s.denied and not s.has("soon"):
        step = unsaid_step(said, chained(s.found), s.context)
        if step or said != "done":  # "It should be done now" is a guess, and no wish
            return [step] if step else []
    if s.is_foretold and not (is_grave or s.warns):
        return []
    # "No metal!" and "it should not be open" both say that it is.
    denied = s.denied and not (s.has("must") or (s.warns and s.terms[0].text == "no"))
    blames = not denied if is_grave else s.lingers
    return s.says("is", thing=chained(s.found), value=said, negated=denied, blames=blames)


def deed(s: Statement) -> Stated:
    at = next((i for i, t in enumerate(s.terms) if t.is_("past") and not t.is_("noun")), None)
    if at is None or not has(s.terms[:at], "you") or s.has("may must"):
        return []
    verb = s.terms[at]
    step = step_of(verb.head, s.terms[at + 1 :], s.text, s.context)
    if not step or not step.thing or verb.text in ("left", "got"):
        return []
    return s.says("did", thing=step.thing, verb=step.verb, other=step.place, negated=s.denied)


def location(s: Statement) -> Stated:
    is_unseen = s.denied and s.has("notice")  # which says little of where it is
    if not s.found or s.has("must need general was") or s.is_foretold or is_unseen:
        return []
    *things, last = s.found
    if s.is_of(last, "page", "room"):
        if s.denied and not any(phrase.ref.names for phrase in things):  # "It is not in Zoom."
            return s.blames("wrong", thing=last.ref) if s.warns else []
        if s.denied and not last.ref.names and not last.link:  # "Battery is not our page."
            return s.blames("wrong")
        if s.has("you") and s.has("be") and s.found[0].link in ("in", "on"):
            return s.says("at", thing=None, other=s.thing, negated=s.denied)
    is_under = len(things) == 1 and s.is_of(last, "page") and s.has("be")
    place = last if is_under else s.place
    side = next((term.selector for term in s.rest if " " in term.text and term.selector), "")
    if not s.has("be still there notice") or not (place or side):
        return []
    at = s.found.index(place) if place else len(s.found)
    thing, other = chained(s.found[:at]), chained(s.found[at:]) if place else None
    blames = s.lingers and not s.denied
    return s.says("at", thing=thing, other=other, value=side, negated=s.denied, blames=blames)


def holding(s: Statement) -> Stated:
    if s.has("hands") and {"empty", "full"} & set(s.states):
        return s.says("holding", thing=None, negated=("empty" in s.states) != s.denied)
    is_held = s.has("you") and s.has("hold") and only(s.rest, "hold you be filler there not still")
    is_named = (
        s.points and len(s.found) == 1 and s.has("be") and only(s.rest, "be not filler pause")
    )
    if s.named and (is_held or is_named):
        return s.says("holding", negated=s.denied, blames=s.denied and is_named)
    return []


def needed(s: Statement) -> Stated:
    is_next = s.has("next") and not s.has("may wh past")
    is_needed = s.has("need") or is_next or (s.on_task and s.has("have"))
    is_of_others = s.has("others") or (s.has("me") and s.context.speaker != "command")
    if not (s.named and is_needed) or s.denied or is_of_others or s.has("general was"):
        return []
    if has(s.terms[s.found[0].end :], "need") and not (is_next or s.has("you be")):
        return []  # "The fryer needs oil."
    step = _step_for(s, s.named)
    is_wished = s.has("you me") or is_next or any(t.text.count(" ") > 1 for t in s.rest)
    claim = [] if is_next else s.says("needed", blames=s.warns and step is not None)
    return [*claim, *([step] if step and is_wished else [])]


def complete(s: Statement) -> Stated:
    is_whole = s.has("everything you") or s.on_task or only(s.terms, "state not still")
    is_done = s.has("complete") or ("done" in s.states and is_whole)
    if not is_done or s.has("may must chat fine to") or any(p.ref.names for p in s.found):
        return []
    return s.says("complete", thing=None, negated=s.denied, blames=s.denied)
