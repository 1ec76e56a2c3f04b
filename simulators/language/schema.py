"""The form in which a model gives a line's acts, and the `Meaning` that is made of it."""

import math
from typing import Any, Literal, get_args

import msgspec

from simulators.core.meaning import (
    Act,
    Answer,
    Ask,
    Assert,
    Forbid,
    Instruct,
    Meaning,
    Other,
    Predicate,
    Ref,
    Relation,
    Warn,
)
from simulators.core.vocabulary import Context, Vocabulary
from simulators.providers.base import Schema
from simulators.providers.role import TEXT, choice_of, list_of, object_of

MOST_ACTS, LONGEST_TEXT = 8, 300
# Providers limit the choices in a schema. Beyond this many names, they are checked on reading.
_MOST_CHOICES = 200
_Kind = Literal["instruct", "forbid", "assert", "warn", "answer", "ask", "small_talk", "unclear"]


class _Given(msgspec.Struct):
    """An act as a model gives it: flat, since not every provider takes a union."""

    act: _Kind
    words: str = ""
    verb: str = ""
    predicate: Predicate | Literal[""] = ""
    thing: str = ""
    states: tuple[str, ...] = ()
    relation: Relation = ""
    other: str = ""
    value: str = ""
    number: float | None = None
    negated: bool = False
    blames: bool = False
    question: int | None = None


def states_of(vocabulary: Vocabulary) -> list[str]:
    return [*vocabulary.words.states, *vocabulary.words.selectors]


def schema_of(vocabulary: Vocabulary) -> Schema:
    names = vocabulary.sorts
    name = choice_of("", *names) if len(names) <= _MOST_CHOICES else TEXT
    act = object_of(
        act=choice_of(*get_args(_Kind)),
        words=TEXT,
        verb=choice_of("", *vocabulary.verbs),
        predicate=choice_of("", *get_args(Predicate)),
        thing=name,
        states=list_of(choice_of(*states_of(vocabulary)) if states_of(vocabulary) else TEXT),
        relation=choice_of(*get_args(Relation)),
        other=name,
        value=TEXT,
        number={"type": ["number", "null"]},
        negated={"type": "boolean"},
        blames={"type": "boolean"},
        question={"type": ["integer", "null"]},
    )
    return object_of(acts=list_of(act))


def meaning_from(fields: dict[str, Any], text: str, context: Context) -> Meaning | None:
    """Return a reply's meaning, or None if it has no acts. An unfit act is not understood."""
    if not isinstance(given := fields.get("acts"), list) or not given:
        return None
    acts = [_act(each, text, context) for each in given[:MOST_ACTS]]
    acts += [Other(words=text[:LONGEST_TEXT])] * (len(given) > MOST_ACTS)
    refs = [getattr(act, role, None) for act in acts for role in ("thing", "place", "other")]
    names = [name for ref in refs if ref for name in ref.names]
    names += [name for act in acts if isinstance(act, Warn) for name in act.things]
    return Meaning(tuple(acts), context.vocabulary.things(names))


def _act(fields: object, text: str, context: Context) -> Act:
    try:
        if isinstance(fields, dict):
            fields = {name: value for name, value in fields.items() if value is not None}
        given = msgspec.convert(fields, _Given, strict=False)
    except msgspec.ValidationError:
        return Other(words=text[:LONGEST_TEXT])
    # A model's own words would escape the blinding and the masking that the line has had.
    words = (given.words if given.words and given.words in text else text)[:LONGEST_TEXT]
    vocabulary = context.vocabulary
    thing, other = _ref(given.thing, given.states, vocabulary), _ref(given.other, (), vocabulary)
    is_known = all(ref is None or ref.names for ref in (thing, other))
    is_finite = given.number is None or abs(given.number) < 10**6
    act = _typed(given, thing, other, context) if is_known and is_finite else None
    return msgspec.structs.replace(act or Other(), words=words)


def _ref(name: str, states: tuple[str, ...], vocabulary: Vocabulary) -> Ref | None:
    if not name:
        return None
    names = (name,) if name in vocabulary.sorts else vocabulary.nouns.get(name.lower(), ())
    return Ref(names, states=tuple(s for s in states if s in states_of(vocabulary)))


def _typed(given: _Given, thing: Ref | None, other: Ref | None, context: Context) -> Act | None:
    verb, value = given.verb, given.value[:LONGEST_TEXT]
    if verb and verb not in context.vocabulary.verbs:
        return None
    match given.act:
        case "instruct" | "forbid" if verb:
            number = given.number
            if number is not None and verb == "wait":
                number = math.ceil(round(number / context.tick_seconds, 9))
            return (Instruct if given.act == "instruct" else Forbid)(
                verb=verb,
                thing=thing,
                relation=given.relation,
                place=other,
                states=() if thing else given.states,
                number=None if number is None else round(number),
                value=value,
            )
        case "assert" if given.predicate:
            if given.predicate == "is" and thing and thing.states and not value:
                thing, value = Ref(thing.names), thing.states[0]
            return Assert(
                predicate=given.predicate,
                thing=thing,
                other=other,
                verb=verb,
                value=value,
                negated=given.negated,
                blames=given.blames,
            )
        case "answer" if context.questions:
            asked = [index for index, _ in context.questions]
            to = asked[min(max(1, given.question or 1), len(asked)) - 1]
            values = (*(thing.names if thing else ()), *given.states)
            yes = {"yes": True, "no": False}.get(value.lower())
            return Answer(to=to, yes=yes, number=given.number, values=values)
        case "warn":
            return Warn(things=thing.names if thing else ())
        case "ask":
            return Ask(topic="other")
    return Other(small_talk=given.act == "small_talk")
