"""The step that a clause asks for: the verb that fits its things best."""

import math
from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from simulators.core.meaning import Instruct, Ref, Relation
from simulators.core.vocabulary import NOTHING, Context, Verb
from simulators.core.world import DONE
from simulators.language.lexicon import lexicon_of
from simulators.language.phrases import Phrase, chained, phrases_of, sorts_of
from simulators.language.terms import LINKS, LOCATIVE, Term, has, says, term_at

_NO_PLACES = ("meantime", "customer", "diner", "guest", "end", "second", "moment", "hurry")
THERE = "there"  # the sort of a place that was named before
_AMOUNTS = {"a few": 3, "a couple": 2, "a couple of": 2}


def step_of(head: str, terms: Sequence[Term], text: str, context: Context) -> Instruct | None:
    """Return the step of a verb and the terms after it. A reading with a particle comes first."""
    if step := _of_a_light_verb(head, terms, text, context):
        return step
    verbs = context.vocabulary.words.verbs
    readings = lexicon_of(context.vocabulary).verbs.get(head, [])
    for name, particle in sorted(readings, key=lambda reading: not reading[1]):
        rest = _without(terms, particle) if particle else list(terms)
        if rest is not None and (step := with_verb(name, verbs[name], rest, text, context)):
            return step
    # Somebody who types "chop the pan" should hear the rule, not that they were not understood.
    if context.speaker == "command":
        for name, particle in readings:
            rest = _without(terms, particle) if particle else list(terms)
            if rest is not None and verbs[name].takes != (NOTHING,):
                lenient = replace(verbs[name], takes=tuple(set(context.vocabulary.sorts.values())))
                return with_verb(name, lenient, rest, text, context)
    return None


def _of_a_light_verb(
    head: str, terms: Sequence[Term], text: str, context: Context
) -> Instruct | None:
    """The step of the other verb in "give it a chop", "have a look" or "get it chopped"."""
    article = None
    for at, term in enumerate(terms if head in lexicon_of(context.vocabulary).light else ()):
        if term.is_(*LINKS):
            return None
        is_a_thing = term_at(terms, at + 1).is_("noun") or (term.is_("noun") and head != "give")
        is_a_result = head in ("get", "have") and has(terms[:at], "noun pronoun")
        if not is_a_thing and term.is_("base") and article is not None:
            return step_of(term.head, [*terms[:article], *terms[at + 1 :]], text, context)
        if not is_a_thing and term.is_("past") and is_a_result:
            return step_of(term.head, [*terms[:at], *terms[at + 1 :]], text, context)
        if term.text.split(" ")[0] == "a" or term.is_("noun"):
            article = None if term.is_("noun") else at
    return None


def _without(terms: Sequence[Term], particle: str) -> list[Term] | None:
    """Return the terms less the particle, or None. In "take it off the shelf", "off" is none."""
    for at, term in enumerate(terms):
        is_word = particle in (term.text, term.state) or (
            term.is_("complete") and particle == "done"
        )
        if not is_word:
            continue
        previous, following = term_at(terms, at - 1), term_at(terms, at + 1)
        is_adjacent = not has(terms[:at], "noun", "pronoun", "pointer")
        is_preposition = term.is_(*LINKS) and following.is_("det", "noun", "pronoun", "state")
        describes = term.is_("state") and following.is_("noun") and not is_adjacent
        if previous.is_("det") and not previous.is_("pronoun") and term.is_(*LINKS, "still"):
            continue
        if is_adjacent or not (is_preposition or describes):
            left = [term] if term.is_("selector") and particle in ("up", "down") else []
            return [*terms[:at], *left, *terms[at + 1 :]]
    return None


def with_verb(
    name: str, verb: Verb, terms: list[Term], text: str, context: Context
) -> Instruct | None:
    literal = next((term.literal for term in terms if term.literal is not None), None)
    if verb.literal:
        return Instruct(verb=name, value=literal) if literal is not None else None
    phrases = phrases_of(terms, context)
    found = [p for p in phrases.found if p.link not in ("not", "instead", "before", "after")]
    if len(found) > 1 and not found[0].link and not found[1].link and not found[0].ref.names:
        found = found[1:]  # "Pick it up, the mug."
    if (
        verb.takes == (NOTHING,)
        and [phrase.ref for phrase in found] == [Ref()]
        and name == DONE.verb
    ):
        found = []  # "Call it done."
    things, places = _roles(found, verb)
    rest = phrases.rest(terms)
    lacks_a_place = not places and verb.indirect != bool(things) and verb.takes != (NOTHING,)
    if lacks_a_place and has(rest, "there"):
        (places if things else things).append(Phrase("to", Ref(sort=THERE), len(terms), len(terms)))
    if not (
        _takes(verb, things[0], terms, context) if things else _stands_alone(verb, terms, found)
    ):
        return None
    is_typed_alone = not terms and context.speaker == "command"
    if verb.walks and not (things or is_typed_alone or has(rest, "selector number")):
        return None  # "go out", or "go to" and no more
    # To fetch a thing, it matters little what the speaker calls the place where it lies.
    fetches = name in context.vocabulary.words.unsaid.values() and not verb.after
    after = terms[things[-1].end :] if things else terms
    if not (places or fetches or verb.indirect or name == "wait") and _has_an_unknown_place(after):
        return None
    linked = places or (things if verb.indirect else [])
    relation = linked[0].link if linked and linked[0].link in LOCATIVE else ""
    if places and places[0].via_part and relation == "on":
        relation = "in"
    return Instruct(
        verb=verb.means or name,
        thing=chained(things) if things else None,
        relation=cast(Relation, "to" if relation == "into" else relation),
        place=chained(places) if places else None,
        states=tuple(dict.fromkeys(filter(None, (t.selector or t.state for t in rest)))),
        number=_number(rest, context),
        value=literal if literal is not None else _after_to(terms, things, text, verb),
    )


def _roles(found: list[Phrase], verb: Verb) -> tuple[list[Phrase], list[Phrase]]:
    """The phrases that describe the thing, and those that describe the place."""
    if not found:
        return [], []
    if found[0].link in LOCATIVE and not verb.indirect and len(found) > 1 and not found[-1].link:
        found = [found[-1], *found[:-1]]  # "Take from the sofa the sock."
    has_thing = verb.indirect or found[0].link in ("", "of")
    rest = list(enumerate(found))[has_thing:]
    goals = [at for at, phrase in rest if phrase.link in ("to", "into")]
    sources = [at for at, phrase in rest if phrase.link == "from"]
    others = [at for at, phrase in rest if phrase.link in ("on", "in") or not phrase.link]
    # In "move it from the desk to the bed" the place is the bed, and the desk tells which thing.
    later = [
        at
        for at in (*goals, *others)
        if not sources or (at > sources[0] and (verb.after or at in goals))
    ]
    at = min(later or sources or [len(found)])
    return (found[:at] if has_thing else []), found[at:]


def _takes(verb: Verb, thing: Phrase, terms: list[Term], context: Context) -> bool:
    """Whether the verb is done to the thing, as it is not in "take it as read"."""
    sorts = sorts_of(thing.ref, context) - {THERE}
    if sorts.isdisjoint(verb.takes) if sorts else verb.takes == (NOTHING,):
        return False
    before, following = terms[: thing.start], term_at(terms, thing.end)
    loose = next((at for at, term in enumerate(before) if term.is_loose), len(before))
    if following.text in ("alone", "be") or says(terms, "later"):  # "Leave it for later."
        return False
    if thing.ref != Ref():
        return not has(before[loose:], "be you wh")
    is_an_idiom = following.text in ("as", "easy", "personally") or following.is_("of")
    return not is_an_idiom and not any(t.text == "about" or not t.classes for t in before)


def _stands_alone(verb: Verb, terms: list[Term], found: list[Phrase]) -> bool:
    """Whether the verb needs no thing, and has none that is unknown here: "take a bow"."""
    if NOTHING not in verb.takes:
        return False
    for at, term in enumerate(terms[: found[0].start if found else None]):
        if term.is_(*LINKS, "pause") and not verb.indirect:
            return True
        previous = term_at(terms, at - 1)
        is_a_unit = previous.is_("number selector") and not previous.is_("det")
        if not is_a_unit and (not term.classes or term.is_("be you wh fine")):
            return term.is_("filler")
    return True


def _has_an_unknown_place(terms: list[Term]) -> bool:
    """Whether an unknown place is named. What is put "in the oven" must not land just anywhere."""
    for at, term in enumerate(terms):
        if term.is_(*LOCATIVE) and term_at(terms, at + 1).text in ("the", "a", "that"):
            noun = term_at(terms, at + 2)
            return not noun.classes and noun.text not in _NO_PLACES
    return False


def _number(rest: list[Term], context: Context) -> int | None:
    for at, term in enumerate(rest):
        if (amount := term.number if term.is_("number") else _AMOUNTS.get(term.text)) is None:
            continue
        unit = next((t for t in rest[at + 1 : at + 3] if t.text != "more"), term)
        if unit.is_("seconds", "minutes") and unit.text != "m":
            seconds = amount * (60 if unit.is_("minutes") else 1)
            return math.ceil(round(seconds / context.tick_seconds, 9))
        return round(amount)
    return None


def _after_to(terms: list[Term], things: list[Phrase], text: str, verb: Verb) -> str:
    """What a thing is to be set to, as it was written."""
    if not (things and verb.sets):
        return ""
    rest = terms[things[0].end :]
    at = next((at for at, term in enumerate(rest) if term.is_("to")), None)
    rest = [term for term in (rest if at is None else rest[at + 1 :]) if not term.is_("pause")]
    while rest and rest[-1].is_("filler") and not rest[-1].is_("noun"):
        rest.pop()
    return text[rest[0].start : rest[-1].end] if rest else ""


def unsaid_step(
    cue: str, thing: Ref, context: Context, relation: str = "", place: Ref | None = None
) -> Instruct | None:
    """The step that words without a verb ask for, such as "Fryer on" or "Fish to plate"."""
    words = context.vocabulary.words
    name = words.unsaid.get(cue)
    sorts = sorts_of(thing, context)
    if name is None or (sorts and sorts.isdisjoint(words.verbs[name].takes)):
        return None
    relation = "to" if relation == "into" else relation
    return Instruct(
        verb=name, thing=thing, relation=cast(Relation, relation), place=place, implied=True
    )
