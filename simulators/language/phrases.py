"""The things that a clause names, each with the preposition that leads to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from simulators.core.meaning import Ref
from simulators.core.vocabulary import Context
from simulators.language.lexicon import ORDINALS
from simulators.language.terms import LINKS, LOCATIVE, Term, term_at
from simulators.language.words import key

_NOMINAL = ("noun", "pointer")
_ENDS_A_PHRASE = ("be", "have", "do", "must", "may", "need", "you", "me", "not", "belong")


@dataclass(slots=True)
class Phrase:
    link: str  # one of LINKS, "not", or ""
    ref: Ref
    start: int
    end: int
    is_part: bool = False
    is_task: bool = False  # "the order" is the plate, and also what the plate should be
    via_part: bool = False  # as in "on the top shelf of the fridge", where "on" says nothing


@dataclass(slots=True)
class Phrases:
    found: list[Phrase] = field(default_factory=list)
    used: set[int] = field(default_factory=set)  # the indices of the terms that they took

    def rest(self, terms: Sequence[Term]) -> list[Term]:
        """The other terms. A word such as "on" is a state here, since it leads to nothing."""
        return [term for at, term in enumerate(terms) if at not in self.used]


def phrases_of(terms: Sequence[Term], context: Context) -> Phrases:
    result, link, link_at = Phrases(), "", 0
    pending: list[int] = []  # words that may describe the next noun
    at = 0
    while at < len(terms):
        term = terms[at]
        if found := _noun_phrase(terms, at, pending, context):
            found.link, found.via_part = link, any(terms[i].is_("of") for i in range(link_at, at))
            result.used.update(range(found.start, found.end), [link_at] if link else [])
            _add(result.found, found, context)
            link, pending, at = "between" * (link == "between"), [], found.end
            continue
        if _describes_the_last(term, at, result):
            last = result.found[-1]
            last.ref, last.end = replace(last.ref, states=(*last.ref.states, term.selector)), at + 1
            result.used.add(at)
        elif term.text == "holding" and term_at(terms, at - 1).is_("be"):
            link, pending = "", []
        elif new := next((name for name in LINKS if name in term.classes), ""):
            if (
                not link
                or new in ("before", "after", "instead")
                or (new != "of" and link != "from" and (pending or link in ("of", "not")))
            ):
                link, link_at = new, at
            pending = []
        elif term.is_("not") and result.found and not _denies_a_verb(terms, at):
            link, link_at, pending = "not", at, []
        elif term.is_(*_ENDS_A_PHRASE, "pause"):
            link, pending = "", []
        elif term.is_("det"):
            pending = [at]
        elif not term.is_("and"):
            pending.append(at)
        at += 1
    return result


def _denies_a_verb(terms: Sequence[Term], at: int) -> bool:
    """Whether "not" denies a verb, rather than setting one thing against another."""
    previous = term_at(terms, at - 1)
    return previous.is_("be", "have", "do", "must", "may", "need") or terms[at].text != "not"


def _describes_the_last(term: Term, at: int, result: Phrases) -> bool:
    follows = bool(result.found) and result.found[-1].end == at
    return follows and term.is_("selector") and (" " in term.text or term.text == "ahead")


def _noun_phrase(
    terms: Sequence[Term], at: int, pending: list[int], context: Context
) -> Phrase | None:
    term, following = terms[at], term_at(terms, at + 1)
    end = at
    while term_at(terms, end).is_(*_NOMINAL) or (end > at and term_at(terms, end).is_("part")):
        end += 1
    run = list(terms[at:end])
    # "Slice" and "place" are nouns only after a noun or an article.
    nouns = [each for each in run if each.names and not each.is_("part")]
    is_a_room = nouns and sorts_of(Ref(nouns[-1].names), context) == {"room"}
    if is_a_room and run[-1].names:  # "the bathroom door"
        nouns = [each for each in run if each.names]
    nouns = nouns or [each for each in run if each.names]
    sort = next((each.sort for each in reversed(run) if each.sort), "")
    if not run:
        if names := _part_of_a_label(terms, at, context):
            end, nouns = at + names[1], [term._replace(names=names[0])]
        elif not _is_pronoun(term, following):
            return None
        else:
            end, pending = at + 1, []
    states = [terms[i].selector or terms[i].state for i in pending]
    number = next((ORDINALS[terms[i].text] for i in pending if terms[i].is_("ordinal")), None)
    skip = term_at(terms, end).text == "number"
    count = term_at(terms, end + skip).number
    is_spelled_one = count == 1 and terms[end + skip].end - terms[end + skip].start > 1 and not skip
    if is_spelled_one and any(terms[i].is_("det") for i in pending):  # "that Zoom one"
        end += 1
    elif nouns and count and not term_at(terms, end + skip + 1).is_("seconds", "minutes", "ticks"):
        number, end = int(count), end + skip + 1
    ref = Ref(nouns[-1].names if nouns else (), sort, tuple(filter(None, states)), number)
    if len(nouns) > 1 and set(nouns[0].names).isdisjoint(ref.names):
        ref = replace(ref, beside=Ref(nouns[0].names))
    describing = [i for i in pending if terms[i].is_("selector", "state", "ordinal", "det")]
    head = nouns[-1] if nouns else term
    return Phrase("", ref, min([at, *describing]), end, head.is_("part"), head.is_("task"))


def _is_pronoun(term: Term, following: Term) -> bool:
    if not term.is_("pronoun"):
        return False
    if not term.is_("det"):
        return True
    is_adjective = following.is_("state", "selector") and not following.is_(*LINKS, "still")
    introduces = following.is_(*_NOMINAL, "you", "det", "pronoun", "task", "there", "wrong")
    return bool(following.classes) and not is_adjective and not introduces


def _part_of_a_label(
    terms: Sequence[Term], at: int, context: Context
) -> tuple[tuple[str, ...], int] | None:
    """The labels in sight that unknown words are part of, and how many words those are."""
    if not context.labels or terms[at].classes:
        return None
    end = at + 1
    while end < len(terms) and not terms[end].classes:
        end += 1
    said = {term.text for term in terms[at:end]}
    names = tuple(label for label in context.labels if said <= set(key(label)))
    return (names, end - at) if names else None


def _add(phrases: list[Phrase], new: Phrase, context: Context) -> None:
    """Add a phrase. A whole replaces its part, as "the fridge" does in "a shelf in the fridge"."""
    last = phrases[-1] if phrases else None
    is_whole = new.ref.names and "room" not in sorts_of(new.ref, context)
    if last and is_whole and new.link in ("of", "in") and last.is_part:
        new.link, new.start, new.via_part = last.link, last.start, True
        phrases.pop()
    elif last and new.link == "of" and not set(last.ref.names).isdisjoint(new.ref.names):
        last.end = new.end
        return
    phrases.append(new)


def chained(phrases: Sequence[Phrase]) -> Ref:
    """The first thing, as the others describe it: the mug on the table by the window."""
    ref, rest = phrases[0].ref, phrases[1:]
    if not rest or not rest[0].ref.names:
        return ref
    if rest[0].link == "between":
        return replace(ref, within=tuple(phrase.ref for phrase in rest[:2]))
    if rest[0].link in LOCATIVE:
        return replace(ref, within=(chained(rest),))
    return replace(ref, beside=chained(rest)) if rest[0].link in ("by", "of") else ref


def sorts_of(ref: Ref, context: Context) -> set[str]:
    sorts = context.vocabulary.sorts
    return {sorts[name] for name in ref.names if name in sorts} or {ref.sort} - {""}
