"""Questions about what the user has done, which every world answers from its history."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from simulators.core.meaning import Ask, Assert, Predicate
from simulators.core.prose import sentence
from simulators.core.protocols import Claim, Key
from simulators.core.world import Happening

# A time may be off by the larger of these. Any wider, and a guess is right as often as not.
TOLERANCE_SECONDS, TOLERANCE_SHARE = 1.5, 0.15
TOLERANCE_WORDS = f"{TOLERANCE_SECONDS:g} seconds or {TOLERANCE_SHARE:.0%}, whichever is more"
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
    return Key(text, number=seconds, tolerance=max(TOLERANCE_SECONDS, TOLERANCE_SHARE * seconds))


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


def between(ask: Ask, past: Callable[[Ask], Past | None], tick_seconds: float) -> Key | None:
    """From the last time that the deed was done to `thing`, to the last time for `place`."""
    ends = [past(replace(ask, thing=ref, place=None)) for ref in (ask.thing, ask.place)]
    if not (ends[0] and ends[1]):
        return None
    if not (ends[0].deeds and ends[1].deeds):
        return NOT_YET
    return timed("about {}", abs(ends[1].deeds[-1].tick - ends[0].deeds[-1].tick), tick_seconds)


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
