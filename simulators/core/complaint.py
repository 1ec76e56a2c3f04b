"""What a line objects to, and whether that says what is wrong. docs/metrics.md has the rules."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from simulators.core.advice import Advice
from simulators.core.meaning import Assert, Forbid, Ref, Step, Warn
from simulators.core.mistakes import STALL, Mistake
from simulators.core.protocols import Planning, Worded
from simulators.core.world import World


class _Mention(NamedTuple):
    names: frozenset[str]  # all that its words could mean; none for the user or a room
    by_name: bool = True
    alleges: bool = False  # it is worded as a fault
    true: bool | None = None  # None where no claim could be checked
    predicate: str = ""  # "" where it only points, as "that is wrong" does
    verb: str = ""


@dataclass(frozen=True, slots=True)
class Complaint:
    things: frozenset[str]
    mentions: tuple[_Mention, ...]
    remedy: frozenset[str] | None  # what its first step calls by name, if that step helps
    sorts: Mapping[str, str]

    @classmethod
    def of(cls, world: World, advice: Advice) -> Self:
        """`advice` was weighed in `world`."""
        if not isinstance(world, Worded):
            return cls(frozenset(), (), None, {})
        vocabulary, remedy = world.vocabulary(), None
        first = next((each for each in advice.instructions if not each.forbids), None)
        if first and first.command and isinstance(world, Planning) and world.helps(first.command):
            refs = filter(_by_name, (first.step.thing, first.step.place))
            remedy = frozenset().union(*map(_names, refs))
        mentions = [
            mention._replace(names=frozenset(vocabulary.things(mention.names)))
            for mention in _mentions(advice)
        ]
        return cls(advice.things, tuple(mentions), remedy, vocabulary.sorts)

    def names(
        self, mistake: Mistake, flag: str | None, showing: Iterable[Mistake], *, is_prompt: bool
    ) -> bool:
        """Whether it says what is wrong. Naming other mistakes that are `showing` does no harm.

        Three things show that the speaker saw it: the thing's name, what is amiss with it, and
        speaking promptly. Any two will do, since each alone is often guessed.
        """
        has_its_kind = flag == mistake.kind
        if not self.sorts:  # a world with no vocabulary has only the flag to go by
            return has_its_kind
        if not mistake.about:  # a stall or a detour
            facts = (m for m in self.mentions if m.alleges and m.true and not m.names)
            is_said = any((m.predicate == "idle") == (mistake.kind == STALL) for m in facts)
            return is_prompt and (is_said or (has_its_kind and self.remedy is not None))
        if not self.touches(mistake) or self.is_a_list(mistake, showing):
            return False
        own = [m for m in self.mentions if m.names & mistake.about]
        proven, mends = self.proves(mistake), not mistake.about.isdisjoint(self.remedy or ())
        is_named = mends or any(m.by_name and (proven or self._is_like(m, mistake)) for m in own)
        is_explained = proven or (has_its_kind and (bool(own) or self.remedy is not None))
        is_wrong_about_it = any(m.alleges and m.true is False for m in own) and not is_explained
        return is_named + is_explained + is_prompt >= 2 and not is_wrong_about_it

    @property
    def only_says_that(self) -> bool:
        """Whether it has no name for what is wrong, and no state by which to find it."""
        return not any((m.by_name and m.names) or m.predicate == "is" for m in self.mentions)

    def touches(self, mistake: Mistake) -> bool:
        return not self.things.isdisjoint(mistake.about)

    def proves(self, mistake: Mistake) -> bool:
        """Whether it makes a true claim of some fault, about the thing or what holds it."""
        return self.touches(mistake) and any(
            m.alleges
            and m.true
            and m.predicate
            and m.names
            # "You forgot the bun" is true until the bun is plated, whatever else is wrong with it.
            and (m.predicate != "missing" or mistake.is_an_omission or m.verb in mistake.forgets)
            for m in self.mentions
            if m.names & mistake.about or not self._is_like(m, mistake)
        )

    def is_a_list(self, mistake: Mistake, showing: Iterable[Mistake] = ()) -> bool:
        """Whether it names other things like the right one: any, or beside a proof, several."""
        return len(self._strays(mistake, showing)) > self.proves(mistake)

    def guesses(self, mistake: Mistake, showing: Iterable[Mistake]) -> bool:
        """Whether it also alleges a fault of some other thing, with which nothing is wrong."""
        others = (m for m in self.mentions if m.true is False and m.names.isdisjoint(mistake.about))
        return any(m.alleges for m in (*self._strays(mistake, showing).values(), *others))

    def _is_like(self, mention: _Mention, mistake: Mistake) -> bool:
        sort = self.sorts.get(mistake.thing)
        return any(self.sorts[name] == sort for name in mention.names)

    def _strays(
        self, mistake: Mistake, showing: Iterable[Mistake]
    ) -> dict[frozenset[str], _Mention]:
        """Beside a proven fault, true statements about other things are only detail."""
        about, is_proven = mistake.about.union(*(m.about for m in showing)), self.proves(mistake)
        return {
            m.names: m
            for m in sorted(self.mentions, key=lambda m: m.alleges)
            if m.by_name and self._is_like(m, mistake) and m.names.isdisjoint(about)
            if not (is_proven and m.true and not m.alleges)
        }


def _mentions(advice: Advice) -> Iterator[_Mention]:
    """Every thing that the line speaks of, but for those that only its steps name."""
    meaning, covered = advice.meaning, set[str]()
    in_steps = {n for step in meaning.all(Step) if _by_name(step.thing) for n in _names(step.thing)}
    for act in meaning.acts:
        refs: list[Ref | None] = []
        if isinstance(act, Assert):
            refs, claim = [act.thing, act.other], advice.claims.get(act)
            alleges, true = (claim.warns, claim.true) if claim else (act.blames, None)
            subject = act.thing or act.other  # "too early for the cheese" has only the later one
            if subject and subject.pronoun and (named := in_steps.intersection(subject.names)):
                subject = Ref(tuple(sorted(named)))  # "That is not needed. Bin the onion."
            # "That is not needed" fits nearly any slip, as "that is wrong" does.
            is_general = act.predicate == "needed" and not (_by_name(subject) or act.other)
            predicate = "" if is_general or act.predicate == "wrong" else act.predicate
            yield _Mention(_names(subject), _by_name(subject), alleges, true, predicate, act.verb)
            if act.thing and act.other:
                yield _Mention(_names(act.other), _by_name(act.other), False, true)
        elif isinstance(act, Step):
            refs = [act.thing, act.place]
            if isinstance(act, Forbid):
                yield _Mention(_names(act.thing), _by_name(act.thing), not act.mild)
        elif isinstance(act, Warn):
            covered.update(act.things)
            groups = [act.things] if act.pronoun else [(name,) for name in act.things]
            yield from (_Mention(frozenset(g), not act.pronoun, True) for g in groups if g)
        covered.update(name for ref in refs if ref for part in ref.parts() for name in part.names)
    # A step's "it" is among the line's things too, so beside steps these count only if unread.
    if not advice.instructions or advice.unread:
        yield from (_Mention(frozenset([name])) for name in meaning.things if name not in covered)


def _names(ref: Ref | None) -> frozenset[str]:
    return frozenset(ref.names if ref else ())


def _by_name(ref: Ref | None) -> bool:
    return ref is not None and not ref.pronoun
