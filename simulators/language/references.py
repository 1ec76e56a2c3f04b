"""What "it", "that one" and "this page" stand for: something said before, or something at hand."""

from collections.abc import Iterable

from msgspec.structs import replace

from simulators.core.meaning import Assert, Instruct, Ref
from simulators.core.vocabulary import Context
from simulators.language.phrases import sorts_of
from simulators.language.terms import Term


class References:
    """Give it a line's clauses in order."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._said: list[Ref] = []  # the likeliest first
        self._after_a_step = False
        self.pointed: list[str] = []  # every name that was said or meant

    def note(
        self, terms: Iterable[Term], refs: Iterable[Ref | None], *, step: bool = False
    ) -> None:
        """After a clause: `refs` are what it was about."""
        names = [name for term in terms for name in term.names]
        named = [ref for ref in refs if ref and ref.names]
        self.pointed += [*names, *(name for ref in named for name in ref.names)]
        # "The pan" points to what is in it, and a setting's value to the setting.
        # A step is about its own things, though, so there only labels and values point on.
        cues = set(names).difference(self._context.vocabulary.things(names) if step else ())
        self.pointed += [s.name for s in self._context.focus if not cues.isdisjoint(s.fits)]
        self._said = [*named, *self._said]
        self._after_a_step = step if named else self._after_a_step

    def in_step(self, step: Instruct) -> Instruct:
        """An "it" that nothing in the line explains is left to the world, which knows the hands."""
        takes = self._context.vocabulary.words.verbs[step.verb].takes
        thing, place = step.thing, step.place
        if thing and not thing.names and not thing.sort:
            fitting = [r for r in self._said if not sorts_of(r, self._context).isdisjoint(takes)]
            if not self._after_a_step:
                fitting.sort(key=self._salience)
            if fitting:
                kept = tuple(s for s in fitting[0].states if s != "any" and self._after_a_step)
                is_moved = self._after_a_step or bool(step.place)
                meant = replace(
                    fitting[0], states=kept, within=() if is_moved else fitting[0].within
                )
                step = replace(step, thing=meant)
            else:
                self.pointed += self.at_hand(takes).names
        if place and not place.names and not place.sort:
            others = (ref for ref in self._said if ref.names != (step.thing or Ref()).names)
            step = replace(step, place=next(others, None))
        return step

    def in_statement(self, claim: Assert, *, looks_back: bool) -> Assert:
        """`looks_back`: the word was "it", or the thing was named in the same sentence."""
        fields = {}
        for name in ("thing", "other"):
            ref = getattr(claim, name)
            if ref and not ref.names:
                said = [
                    r for r in self._said if not ref.sort or ref.sort in sorts_of(r, self._context)
                ]
                other = claim.other if name == "thing" else claim.thing
                said = [r for r in said if not other or r.names != other.names]
                near = self.at_hand(
                    [ref.sort] if ref.sort else [claim.value], strict=bool(ref.sort)
                )
                meant = said[0] if said and (looks_back or not near.names) else near
                self.pointed += meant.names
                # "Here" is wherever the user is, at the moment for which the claim is checked.
                is_here = meant is near and ref.sort in ("room", "page")
                fields[name] = ref if is_here else replace(ref, names=meant.names)
        return replace(claim, **fields)

    def at_hand(self, cues: Iterable[str] = (), *, strict: bool = False) -> Ref:
        """The most salient thing that the sorts or states fit, or unless `strict`, of all."""
        focus, sorts, wanted = self._context.focus, self._context.vocabulary.sorts, set(cues)
        fitting = [s for s in focus if wanted & {*s.fits, sorts.get(s.name)}]
        found = fitting or ([] if strict else list(focus))
        return Ref((found[0].name,)) if found else Ref()

    @property
    def has_named(self) -> bool:
        return bool(self._said)

    def _salience(self, ref: Ref) -> int:
        names = [salient.name for salient in self._context.focus]
        return min((names.index(name) for name in ref.names if name in names), default=len(names))
