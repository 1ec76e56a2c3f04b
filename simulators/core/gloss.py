"""A meaning in a few plain words, for a researcher to check a line against."""

from simulators.core.meaning import (
    Act,
    Answer,
    Ask,
    Assert,
    Forbid,
    Meaning,
    Other,
    Ref,
    Step,
    Warn,
)

_NAMES_SHOWN = 2


def gloss(meaning: Meaning) -> str:
    """Such as `assert: needed cheese / butter; instruct: trash butter`. Small talk is left out."""
    acts = (act for act in meaning.acts if not (isinstance(act, Other) and act.small_talk))
    return "; ".join(map(_act, acts)) or "small talk"


def _act(act: Act) -> str:
    match act:
        case Step():
            kind = "forbid" if isinstance(act, Forbid) else "instruct"
            place = f"{act.relation} {_ref(act.place)}" if act.place else ""
            value = f"“{act.value}”" if act.value else ""
            parts = [act.verb, _ref(act.thing), place, *act.states, _number(act.number), value]
        case Assert():
            kind = "assert"
            other = f"/ {_ref(act.other)}" if act.other else ""
            parts = [
                "not" * act.negated,
                act.predicate,
                act.verb,
                _ref(act.thing),
                act.value,
                other,
            ]
        case Warn():
            kind, parts = "warn", [", ".join(act.things)]
        case Answer():
            yes = "" if act.yes is None else "yes" if act.yes else "no"
            kind, parts = "answer", [yes, _number(act.number), ", ".join(act.values[:_NAMES_SHOWN])]
        case Ask():
            kind, parts = "ask", [act.topic, act.verb, _ref(act.thing), act.value, _ref(act.place)]
        case _:
            kind, parts = "not understood", [f"“{act.words}”"]
    said = " ".join(part.strip() for part in parts if part)
    return f"{kind}: {said}" if said else kind


def _ref(ref: Ref | None) -> str:
    if ref is None:
        return ""
    name = (
        " or ".join(ref.names[: _NAMES_SHOWN if len(ref.names) <= _NAMES_SHOWN else 1])
        or ref.sort
        or "it"
    )
    places = [f"(at {_ref(place)})" for place in ref.within]
    landmark = [f"(by {_ref(ref.beside)})"] if ref.beside else []
    return " ".join(filter(None, (*ref.states, name, _number(ref.number), *places, *landmark)))


def _number(number: float | None) -> str:
    return "" if number is None else f"{number:g}"
