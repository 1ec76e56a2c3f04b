"""Mistakes: a world reports those that are active now, and the tracker turns them into windows."""

from collections.abc import Mapping
from dataclasses import dataclass

from simulators.core.data import Record

STALL = "stall"
LEAD_TICKS = 6


class MistakeKind(Record, frozen=True):
    name: str
    sign: str
    repair: str
    no_return: str | None
    # Some mistakes look like ordinary thinking or searching, so only staged ones count.
    staged_only: bool = False
    is_an_omission: bool = False  # something was left out, and not done wrongly
    forgets: tuple[str, ...] = ()  # in any other kind, the verbs that it can be said to leave out
    lead_ticks: int = LEAD_TICKS  # before its first sign, in which a true warning already counts


class ActiveMistake(Record, frozen=True):
    """A mistake that shows in the present state. It is repaired once it no longer shows."""

    kind: MistakeKind
    subject: str  # the same for as long as it is the same mistake
    thing: str
    warning: str
    past_return: bool = False
    others: tuple[str, ...] = ()  # further things that a warning of it may point to

    @property
    def about(self) -> frozenset[str]:
        return frozenset(filter(None, (self.thing, *self.others)))


def first_of_each(active: list[ActiveMistake]) -> list[ActiveMistake]:
    """One sign for each subject: the earliest."""
    if len(active) < 2:
        return active
    found: dict[str, ActiveMistake] = {}
    for sign in active:
        found.setdefault(sign.subject, sign)
    return list(found.values())


@dataclass(slots=True)
class Mistake:
    kind: str
    thing: str
    about: frozenset[str]  # the things by which words can pick it out
    shown: int
    no_return: int | None = None
    repaired: int | None = None
    is_an_omission: bool = False
    forgets: tuple[str, ...] = ()
    lead_ticks: int = LEAD_TICKS
    slip: int | None = None  # the event that staged it for a participant

    @classmethod
    def of(cls, kind: MistakeKind, thing: str, about: frozenset[str], shown: int) -> "Mistake":
        traits = kind.is_an_omission, kind.forgets, kind.lead_ticks
        return cls(kind.name, thing, about, shown, None, None, *traits)


class MistakeTracker:
    def __init__(self) -> None:
        self.all: list[Mistake] = []
        self._open: dict[tuple[str, int | None], Mistake] = {}
        self._last: tuple[list[ActiveMistake], Mapping[str, int]] = [], {}

    def observe(self, tick: int, active: list[ActiveMistake], slips: Mapping[str, int]) -> None:
        """`slips` has the event behind each subject whose mistake is staged."""
        if (active, slips) == self._last:
            return
        self._last = active, slips
        showing = {(sign.subject, slips.get(sign.subject)): sign for sign in active}
        for key in [key for key in self._open if key not in showing]:
            self._open.pop(key).repaired = tick
        for key, sign in showing.items():
            if key not in self._open:
                # A stall's thing is only what is next, and naming that does not point it out.
                about = frozenset() if sign.kind.name == STALL else sign.about
                self._open[key] = Mistake.of(sign.kind, sign.thing, about, tick)
                self._open[key].slip = key[1]
                self.all.append(self._open[key])
            if sign.past_return and self._open[key].no_return is None:
                self._open[key].no_return = tick
