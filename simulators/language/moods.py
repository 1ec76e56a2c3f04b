"""Whether a verb asks for a step, forbids one, or only tells of one. The words before it say."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from simulators.language.phrases import LINKS
from simulators.language.terms import Term, has, term_at

Mood = Literal["do", "do_not", "no_need"]
FINITE = ("be", "have", "do", "must", "may")
_SAID_SOMETHING = (*FINITE, "need", "wrong", "missing", "idle", "past", "state", "fine", "complete")


class Found(NamedTuple):
    mood: Mood
    lead: int  # where the words that lead up to the verb begin


def mood_at(terms: Sequence[Term], at: int, *, after: Mood | None, typed: bool) -> Found | None:
    """`after` is the mood of a verb that the terms before it already have."""
    verb = terms[at]
    if not verb.is_("base", "ing") or _is_a_noun(terms, at) or _follows_an_article(terms, at):
        return None
    lead = [i for i in range(at) if not terms[i].is_("filler") or terms[i].is_("urge_ing")]
    before = [terms[i] for i in lead]
    if verb.is_("base"):
        if verb.is_("urge_ing", "avoid") and term_at(terms, at + 1).is_("ing"):
            return None  # the next verb is the step: "start chopping"
        found = _of_a_base_form(terms, at, before, after, typed)
    else:
        found = _of_a_gerund(terms, at, before, typed)
    if found is None:
        return None
    mood, count = found
    return Found(mood, lead[-count] if count else at)


def _follows_an_article(terms: Sequence[Term], at: int) -> bool:
    """As "chop" does in "a good chop"."""
    before = [t for t in terms[:at] if t.is_("det") or (t.classes and not t.is_("fine", "filler"))]
    is_article = bool(before) and before[-1].is_("det") and not before[-1].is_("pronoun")
    return is_article and not term_at(terms, at + 1).is_("det", "pronoun")


def _is_a_noun(terms: Sequence[Term], at: int) -> bool:
    """As "plate" is in "plate ruined", and is not in "plate it"."""
    verb, following = terms[at], term_at(terms, at + 1)
    if following.is_("be", "must", "may", "have") and not following.is_("base", "to"):
        return not verb.is_("ing")
    if verb.text == "have":
        return following.text not in ("a", "a little") or not all(
            t.is_("filler", "urge", "chat") for t in terms[:at]
        )
    if not verb.is_("noun", "pointer"):
        return False
    opens = all(term.is_("filler", "urge", "you", "must", "may") for term in terms[:at])
    takes_a_thing = following.is_("noun") or following.text in ("up", "on", "off", "back")
    if verb.is_("noun") and following.text in ("on", "off"):
        return True
    return not (following.is_("det", "pronoun") or (opens and takes_a_thing))


def _of_a_base_form(
    terms: Sequence[Term], at: int, before: list[Term], after: Mood | None, typed: bool
) -> tuple[Mood, int] | None:
    """The mood, and how many of the terms before the verb belong to it."""
    if not before:
        return "do", 0
    count = 0
    while term_at(before, len(before) - 1 - count).is_(
        "urge", "must", "may", "do", "you", "me", "not"
    ):
        count += 1
        if before[-count].is_("you", "me", "urge") and not _is_inverted(before, count):
            break
    chain, last = before[len(before) - count :], before[-1]
    if before[0].is_("was") or last.is_("already"):
        return None  # "Did you mean to take it?"
    if last.text.endswith(" to") and not last.is_("urge", "must"):
        return None  # "You are about to erase it."
    if terms[at].text in ("back", "through") and (after or has(before[-2:], "belong", "past")):
        return None
    if last.text == "to" and not after:
        return _of_an_infinitive(before)
    if last.text == "to" and after:
        if terms[at].head in ("go", "get to", "finish") or terms[at].is_("state"):
            return None
        heads = {term.head for term in before}
        if "use" in heads or (has(before, "pointer") and not has(before, "noun", "selector")):
            return after, len(before)  # "Tap the switch to turn it on" is one step
        return (after, 1) if heads & {"go", "head", "walk", "move"} else None
    if after and last.text in ("go", "come", "try"):  # "go get it"
        return after, len(before)
    if chain:
        earlier = [term for term in before[:-count] if not term.is_("still", "already")]
        mood = _of_a_chain(chain, term_at(earlier, len(earlier) - 1), terms, at, typed)
        return (mood, count) if mood else None
    following = term_at(terms, at + 1)
    if last.is_("det", "be", "have", "others", "general", "wh", "number") and not last.is_(
        "pronoun"
    ):
        return None
    if terms[at].is_("belong") and last.is_("noun") and has(before, "must", "may"):
        return None  # "Should the bun go on first?"
    if following.is_("det", "pronoun") and not following.is_("you"):
        is_subject = not last.classes and not has(before, *_SAID_SOMETHING) and not after
        return None if is_subject or (last.is_("be", "have")) else ("do", 0)
    said = (
        after
        or has(before, *_SAID_SOMETHING, "alarm", "hesitation")
        or (has(before, "chat") and not following.is_(*LINKS))
    )
    opens = following.is_("noun", "literal", "complete") or following.text in (
        *("up", "down", "back", "out", "on", "off", "to", "for", "done"),
    )
    is_state = terms[at].is_("state") and (last.is_("noun", "pronoun", "still") or after)
    has_a_subject = terms[at].is_("belong") and last.is_("noun", "pronoun") and not said
    if is_state and not (following.is_("noun") and said and not after):
        return None
    is_new = (
        opens and not has_a_subject and (said or last.is_("noun") and not following.is_(*LINKS))
    )
    return ("do", 0) if is_new and not last.is_("base") else None


def _is_inverted(before: list[Term], count: int) -> bool:
    """Whether a modal or a denial comes before the subject, as in "could you"."""
    previous = term_at(before, len(before) - count - 1)
    if previous.text == "not":
        previous = term_at(before, len(before) - count - 2)
    is_first = not has(
        before[: before.index(previous)] if previous in before else (), "noun", "you", "pronoun"
    )
    return previous.is_("must", "may", "do") and is_first


def _of_a_chain(
    chain: list[Term], previous: Term, terms: Sequence[Term], at: int, typed: bool
) -> Mood | None:
    """Of words such as "you might want to", "do not" or "could you"."""
    texts = [term.text for term in chain]
    if previous.is_("relative") or (
        chain[-1].text in ("meant to", "supposed to", "needed to") and not has(terms, "be")
    ):
        return None  # "That is not something you should erase."
    if "did" in texts or "does" in texts or previous.is_("wh", "if", "have", "general"):
        return None
    if has(chain, "me") and not (typed and "should" not in texts):
        return None
    if not has(chain, "you", "me", "urge") and previous.is_("noun", "pronoun", "others", "task"):
        if texts[0] != "do":  # it has a subject of its own: "the bun should go on first"
            return None
    if not has(chain, "you", "me", "urge") and previous.is_("be"):
        if has(terms[:at], "noun", "pronoun") or not has(terms[:at], "you", "me"):
            return None
    is_inverted = len(chain) > 2 and chain[1].text == "not" and chain[2].is_("you")
    if (has(chain, "not") and not is_inverted) or previous.text == "not":
        if "can" in texts or "could" in texts or "will" in texts:
            return None
        return "no_need" if {"need to", "have to"} & set(texts) else "do_not"
    if previous.text == "no":
        return "no_need"
    is_a_forecast = (
        texts in (["you", "will"], ["you", "would"])
        or texts[1:] == ["will"]
        and terms[at].head == "get to"
    )
    if is_a_forecast and not typed:
        return None
    if texts in (["will"], ["can"], ["would"]):  # its subject is that of the clause before
        return None
    if has(chain, "urge", "must", "may") or typed:
        return "do"
    if texts == ["do"]:
        return "do"
    is_next = any(term.text in ("now", "next", "just", "first") for term in terms[:at])
    return (
        "do"
        if texts in (["you"], ["we"])
        and is_next
        and not (terms[at].is_("past") and terms[at - 1].text == "just")
        else None
    )


def _of_an_infinitive(before: list[Term]) -> tuple[Mood, int] | None:
    """Of words such as "the best thing is to"."""
    if has(before, "noun", "missing", "wh", "general", "number") or not has(
        before, "advice", "urge"
    ):
        return None
    if has(before, "was"):
        return None
    if has(before, "not"):
        return "do_not" if before[-2].text == "not" else "no_need", len(before)
    return "do", len(before)


def _of_a_gerund(
    terms: Sequence[Term], at: int, before: list[Term], typed: bool
) -> tuple[Mood, int] | None:
    if not before:
        rest = terms[at + 1 :]
        is_advised = has(rest, "may", "be") and has(rest, "advice") and not has(rest, "was")
        if (
            has(terms[:at], "filler")
            and has(rest, "det")
            and not has(rest, *FINITE, "third", "past", "fine")
        ):
            return "do", 0  # "Next, chopping the onion."
        is_general = has(rest, "general", "wrong", "not") or not has(rest, "det", "noun")
        is_next = has(rest, "may") or any(term.text in ("next", "now") for term in rest)
        return ("do", 0) if typed or (is_advised and is_next and not is_general) else None
    last = before[-1]
    if has(before[:-1], "noun", "was", "general", "others") or (
        has(before, "you") and len(before) == 2 and last.text == "keep"
    ):
        return None
    if (
        last.text == "by"
        and not has(before, "past", "was")
        and (has(before, "may", "must") or not has(before, "you"))
    ):  # "Finish by tapping Done."
        return "do", len(before)
    if last.is_("avoid"):
        return ("do", len(before)) if has(before[:-1], "not") else ("do_not", len(before))
    if last.is_("urge_ing"):
        return ("do_not" if has(before[:-1], "not") else "do"), len(before)
    if last.text == "be" and has(before, "you") and has(before, "must"):
        return ("do_not" if has(before, "not") else "do"), len(before)
    return None
