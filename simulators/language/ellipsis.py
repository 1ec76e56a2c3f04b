"""Steps whose verb is left out or is not known, where the rest of the clause still tells."""

from msgspec.structs import replace

from simulators.core.meaning import Instruct
from simulators.core.vocabulary import Context
from simulators.language.clause import Clause
from simulators.language.phrases import chained, phrases_of, sorts_of
from simulators.language.steps import step_of, unsaid_step
from simulators.language.terms import FINITE, IT, LOCATIVE, Term, has, only, without


def typed_without_a_verb(clause: Clause, text: str, context: Context) -> Instruct | None:
    """Return the step of "all done", "left", or the first half of "before you go, shut it"."""
    terms = [t for t in clause.terms if not t.is_("filler chat everything") or t.is_("selector")]
    if not terms:
        return None
    if all(term.is_("complete") or term.state == "done" for term in terms):
        return step_of("say", terms, text, context)
    if only(terms, "hesitation"):
        return step_of("wait", [], text, context)
    if only(terms, "selector"):
        return step_of("go", terms, text, context)
    at = next((at for at, term in enumerate(clause.terms) if term.is_("base ing")), None)
    if at is None or not clause.terms[0].is_("before after"):
        return None
    return step_of(clause.terms[at].head, clause.terms[at + 1 :], text, context)


def the_other_way(
    clause: Clause, earlier: Clause, has_a_thing: bool, text: str, context: Context
) -> Instruct | None:
    """The second step of "turn it on, then off again"."""
    terms = without(clause.terms, "filler still")
    is_a_way = len(terms) == 1 and (terms[0].is_("selector") or terms[0].state in ("on", "off"))
    if not (is_a_way and clause.joint == "then" and earlier.mood):
        return None
    head = earlier.terms[earlier.verb_at].head
    return step_of(head, [*[IT] * has_a_thing, *clause.terms], text, context)


def with_an_unknown_verb(clause: Clause, text: str, context: Context) -> Instruct | None:
    """Return the step that the prepositions of "yeet it in the bin" or "scoot over to it" give."""
    verb, *terms = without(clause.terms, "filler urge must may you") or [IT]
    is_a_verb = not verb.classes and not verb.text.endswith(("ed", "ing", "s"))
    if not is_a_verb or len(terms) < 2 or clause.joint == "if" or has(terms, FINITE, "not"):
        return None
    if terms[0].text in ("to", "into", "back", "down", "up"):
        step = step_of("go", terms, text, context)
        return replace(step, implied=True) if step and step.thing else None
    return _by_its_links(terms, context) if terms[0].is_("det pronoun") else None


def _by_its_links(terms: list[Term], context: Context) -> Instruct | None:
    phrases = phrases_of(terms, context)
    found, states = phrases.found, [term.state for term in phrases.rest(terms) if term.state]
    if not found or found[0].link:
        return None
    link = found[1].link if len(found) > 1 else ""
    if states or link == "from":
        cue = states[0] if states else min(sorts_of(found[0].ref, context), default="")
        return unsaid_step(cue, chained(found), context)
    is_put = link in LOCATIVE
    return unsaid_step("to", found[0].ref, context, link, chained(found[1:])) if is_put else None


def quoted(clause: Clause, context: Context) -> Instruct | None:
    """Return the step of saying or typing the words in quotation marks, whatever the verb."""
    term = next((t for t in clause.terms if t.is_("quoted") and not t.names), None)
    if term is None or has(clause.terms, "not noun was") or clause.joint == "if":
        return None
    is_done = term.state == "done" or term.is_("complete")
    verb = context.vocabulary.words.unsaid.get("quoted done" if is_done else "quoted")
    value = "" if is_done else term.literal or ""
    return Instruct(verb=verb, value=value, implied=True) if verb else None
