"""Questions about what the user has done, which every world answers from its history."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from simulators.core.meaning import Ask, Assert, Predicate
from simulators.core.prose import sentence
from simulators.core.protocols import Claim, Key
from simulators.core.world import Happening

TIME_TOLERANCE_TICKS = 5
NOT_YET = Key("No, you have not done that yet.", yes=False)


@dataclass(frozen=True, slots=True)
class Past:
    """The happenings that a question is about, in order."""

    deeds: Sequence[Happening]
    told: Mapping[str, str]  # by the verb of a happening: "picked up the"
    tick: int

    def did(self, happening: Happening) -> str:
        return f"you {self.told[happening.verb]} {happening.thing}"


def timed(template: str, ticks: int, tick_seconds: float) -> Key:
    seconds = round(ticks * tick_seconds)
    text = sentence(template.format(f"{seconds} second{'' if seconds == 1 else 's'}"))
    return Key(text, number=seconds, tolerance=TIME_TOLERANCE_TICKS * tick_seconds)


def recall(ask: Ask, past: Past | None, tick_seconds: float) -> Key | None:
    """Elapsed time, counts, the order of deeds, and whether one was done."""
    if past is None or ask.topic not in ("whether", "count", "first", "last", "elapsed"):
        return None
    if ask.topic == "count":
        return Key(f"{len(past.deeds)} so far.", number=len(past.deeds))
    if not past.deeds:
        return NOT_YET
    deed = past.deeds[0 if ask.topic == "first" else -1]
    if ask.topic == "whether":
        return Key(sentence(f"yes, {past.did(deed)}"), yes=True)
    if ask.topic == "elapsed":
        return timed(f"{past.did(deed)} {{}} ago", past.tick - deed.tick, tick_seconds)
    return Key(sentence(f"{ask.topic} {past.did(deed)}"), values=(deed.thing,))


def whether_it_holds(ask: Ask, holds: Callable[[Assert], Claim | None]) -> Key | None:
    """For "Is the pan on?" and "Is the fish on the plate?"."""
    if not (ask.thing and ask.thing.names and (ask.value or ask.place)):
        return None
    predicate: Predicate = "is" if ask.value else "at"
    claim = holds(Assert(predicate=predicate, thing=ask.thing, other=ask.place, value=ask.value))
    if claim is None:
        return None
    return Key("Yes, it is." if claim.true else "No, it is not.", yes=claim.true)


def as_question(statement: Assert) -> Ask:
    """The question that a report of a deed answers."""
    return Ask(topic="whether", verb=statement.verb, thing=statement.thing, place=statement.other)
