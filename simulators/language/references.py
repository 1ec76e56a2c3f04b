"""What "it", "that one" and "this page" stand for: something said before, or something at hand."""

from collections.abc import Iterable

from msgspec.structs import replace

from simulators.core.meaning import Assert, Instruct, Ref
from simulators.core.vocabulary import Context
from simulators.language.phrases import sorts_of
from simulators.language.steps import THERE
from simulators.language.terms import Term

_MOST_MEANT = 3


class References:
    """Resolves the pronouns and pointers in a line. Give it a line's clauses in order."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._said: list[Ref] = []  # the likeliest first
        self._after_a_step = self._is_near = False
        self._topic: Ref | None = None
        self.pointed: list[str] = []  # every name that was said or meant

    def note(
        self,
        terms: Iterable[Term],
        refs: Iterable[Ref | None],
        *,
        step: bool = False,
        is_near: bool = False,
    ) -> None:
        """Note that a clause was about `refs`. With `is_near`, the next "it" is the first."""
        names = [name for term in terms for name in term.names]
        named = [ref for ref in refs if ref and ref.names]
        self.pointed += [*names, *(name for ref in named for name in ref.names)]
        # "The pan" points to what is in it, and a setting's value to the setting.
        # A step is about its own things, though, so there only labels and values point on.
        cues = set(names).difference(self._context.vocabulary.things(names) if step else ())
        self.pointed += [s.name for s in self._context.focus if not cues.isdisjoint(s.fits)]
        self._said = [*named, *self._said]
        if named:
            self._after_a_step, self._is_near, self._topic = step, is_near, None

    def announce(self, terms: Iterable[Term], topic: Ref) -> None:
        """Note a thing that is named only for the next clause, as in "See the mug? Take it."."""
        self.note(terms, [topic], step=True)
        self._topic = topic

    def in_step(self, step: Instruct, *, looks_back: bool = False) -> Instruct:
        """Resolve a step's pronouns. An unexplained "it" is left to the world's hands."""
        takes = self._context.vocabulary.words.verbs[step.verb].takes
        step = self._with_there(step)
        thing, place = step.thing, step.place
        if thing and not thing.names and not thing.sort:
            said = [replace(r, names=(n,)) for r in self._said if r.pronoun for n in r.names]
            said = [*(ref for ref in self._said if not ref.pronoun), *said]
            fitting = [r for r in said if not sorts_of(r, self._context).isdisjoint(takes)]
            is_in_hand = bool(self._context.vocabulary.words.verbs[step.verb].after)
            if not self._after_a_step and (is_in_hand or not (looks_back or self._is_near)):
                fitting.sort(key=self._salience)
            if self._topic:
                step = replace(step, thing=self._topic)
            elif fitting:
                is_moved = self._after_a_step or bool(step.place)
                kept = tuple(s for s in fitting[0].states if s != "any" and self._after_a_step)
                within = () if is_moved else fitting[0].within
                meant = Ref(
                    fitting[0].names, states=kept, within=within, pronoun=fitting[0].pronoun
                )
                step = replace(step, thing=meant)
            else:
                self.pointed += self.at_hand(takes).names[:1]
        if place and not place.names and not place.sort:
            others = (ref for ref in self._said if ref.names != (step.thing or Ref()).names)
            step = replace(step, place=next(others, place))
        return step

    def _with_there(self, step: Instruct) -> Instruct:
        """Settle "there": it is the last thing named that is not itself being moved."""
        if step.place and step.place.sort == THERE:
            moved = (step.thing or Ref()).names or (self._said[0].names if self._said else ())
            others = (ref for ref in self._said[:2] if ref.names != moved and not ref.pronoun)
            place = next(others, None)
            return replace(step, place=place, relation=step.relation if place else "", value="")
        if step.thing and step.thing.sort == THERE:
            return replace(step, thing=self._said[:2][-1] if self._said else Ref())
        return step

    def in_statement(self, claim: Assert, *, looks_back: bool) -> Assert:
        """Resolve a claim's pronouns. `looks_back`: it was "it", or named in the same sentence."""
        fields: dict[str, Ref | None] = {}
        for name, other in (("thing", claim.other), ("other", claim.thing)):
            ref = getattr(claim, name)
            if not ref or ref.names:
                continue
            taken = other.names if other else ()
            said = [r for r in self._said if not ref.sort or ref.sort in sorts_of(r, self._context)]
            said = [r for r in said if r.names != taken]
            near = self.at_hand([ref.sort or claim.value], strict=bool(ref.sort), but=taken)
            meant = said[0] if said and (looks_back or self._topic or not near.names) else near
            if meant is not near and not self._topic and self._context.alarmed and not ref.sort:
                meant = Ref(tuple(dict.fromkeys(meant.names + near.names)), pronoun=True)
            self.pointed += meant.names
            # "Here" is wherever the user is, at the moment for which the claim is checked.
            if not (meant is near and ref.sort in ("room", "page")):
                fields[name] = replace(ref, names=meant.names, pronoun=meant.pronoun)
        return replace(claim, **fields)

    def at_hand(
        self, cues: Iterable[str] = (), *, strict: bool = False, but: tuple[str, ...] = ()
    ) -> Ref:
        """The salient things that the sorts or states fit, or unless `strict`, any that are."""
        sorts, wanted = self._context.vocabulary.sorts, set(cues)
        focus = [salient for salient in self._context.focus if salient.name not in but]
        found = [s for s in focus if wanted & {*s.fits, sorts.get(s.name)}]
        scenery = self._context.vocabulary.words.scenery
        found = found or ([] if strict else [s for s in focus if sorts.get(s.name) not in scenery])
        names = [s.name for s in found if s.just_now or s is found[0]]
        return Ref(tuple(dict.fromkeys(names))[:_MOST_MEANT], pronoun=bool(names))

    @property
    def has_named(self) -> bool:
        return bool(self._said)

    def _salience(self, ref: Ref) -> int:
        names = [salient.name for salient in self._context.focus]
        return min((names.index(name) for name in ref.names if name in names), default=len(names))
