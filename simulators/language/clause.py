"""A clause: a part of a line that asks for one step or says one thing."""

from dataclasses import dataclass

from simulators.language.moods import Mood
from simulators.language.terms import LINKS, Term, has, only, term_at

_IN_A_FRAGMENT = (
    "noun pointer part det state selector ordinal number filler not literal pronoun still"
)


@dataclass(slots=True, eq=False)
class Clause:
    terms: list[Term]
    sentence: int
    joint: str = ""  # the class of what came before it in its sentence, such as "and" or "pause"
    is_question: bool = False  # its sentence is
    mood: Mood | None = None
    verb_at: int = 0  # if it has a mood

    @property
    def is_fragment(self) -> bool:
        """Whether it has no verb, and no word that could be one."""
        return not self.mood and all(map(self._fits_a_fragment, range(len(self.terms))))

    def _fits_a_fragment(self, at: int) -> bool:
        term, terms = self.terms[at], self.terms
        is_an_adjective = term_at(terms, at - 1).is_("det") and term_at(terms, at + 1).is_("noun")
        return term.is_(_IN_A_FRAGMENT, *LINKS) or (term.is_loose and is_an_adjective)

    @property
    def is_a_thing(self) -> bool:
        """Whether it is a name, and no more."""
        return not self.mood and self.terms[-1].is_("noun") and only(self.terms, "det noun")

    @property
    def is_an_item(self) -> bool:
        """Whether it names a thing after a comma or "and", as in a list."""
        is_plain = self.is_fragment and not has(self.terms, "not")
        ends_in_a_state = self.terms[-1].is_("state")
        return is_plain and not ends_in_a_state and has(self.terms, "noun") and bool(self.joint)

    @property
    def opening(self) -> Term:
        return next((term for term in self.terms if not term.is_("filler")), self.terms[0])

    def words(self, text: str) -> str:
        return text[min(t.start for t in self.terms) : max(t.end for t in self.terms)]
