"""Whether a verb asks for a step, forbids one, or only tells of one. The words before it say."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from simulators.language.terms import (
    FINITE,
    LINKS,
    Term,
    has,
    last_of,
    only,
    says,
    term_at,
    without,
)

Mood = Literal["do", "do_not", "no_need"]
Led = tuple[Mood, int]  # a mood, and how many of the terms before the verb give it
_SAID_SOMETHING = f"{FINITE} need wrong missing idle past state fine complete"
_PARTICLES = ("up", "down", "back", "out", "on", "off", "to", "for", "done")
_SUGGESTIONS = ("what if you", "what if we", "suppose you")


class Found(NamedTuple):
    mood: Mood
    lead: int  # where the words that lead up to the verb begin


def mood_at(terms: Sequence[Term], at: int, *, after: Mood | None, typed: bool) -> Found | None:
    """Return a verb's mood, if it is a step. `after` is that of an earlier verb in the clause."""
    verb = terms[at]
    if verb.is_("past") and term_at(terms, at - 1).text in _SUGGESTIONS:
        return Found("do", at - 1)
    if not verb.is_("base ing") or _is_a_noun(terms, at):
        return None
    lead = [i for i in range(at) if not terms[i].is_("filler") or terms[i].is_("urge_ing")]
    before = [terms[i] for i in lead]
    if not verb.is_("base"):
        led = _of_a_gerund(terms, at, before, typed)
    elif verb.is_("urge_ing avoid") and term_at(terms, at + 1).is_("ing"):
        return None  # the next verb is the step: "start chopping"
    else:
        led = _of_a_base_form(terms, at, before, after, typed)
    return Found(led[0], lead[-led[1]] if led[1] else at) if led else None


def _is_a_noun(terms: Sequence[Term], at: int) -> bool:
    """Whether the verb is used as a noun, as in "plate ruined" and "a good chop"."""
    verb, following = terms[at], term_at(terms, at + 1)
    known = [t for t in terms[:at] if t.is_("det") or (t.classes and not t.is_("fine filler"))]
    has_an_article = last_of(known).is_("det") and not last_of(known).is_("pronoun")
    if has_an_article and not following.is_("det pronoun"):
        return True
    if following.is_("be must may have") and not following.is_("base to"):
        return not verb.is_("ing")
    if verb.text == "have":  # a step only in "have a look"
        return following.text not in ("a", "a little") or not only(terms[:at], "filler urge chat")
    if not verb.is_("noun pointer"):
        return False
    if verb.is_("noun") and following.text in ("on", "off"):
        return True
    opens = only(terms[:at], "filler urge you must may")
    takes_a_thing = following.is_("noun") or following.text in ("up", "on", "off", "back")
    return not (following.is_("det pronoun") or (opens and takes_a_thing))


def _of_a_base_form(
    terms: Sequence[Term], at: int, before: list[Term], after: Mood | None, typed: bool
) -> Led | None:
    if not before:
        return "do", 0
    verb, last = terms[at], before[-1]
    if before[0].is_("was") or last.is_("already"):
        return None  # "Did you mean to take it?"
    if last.text.endswith(" to") and not last.is_("urge must"):
        return None  # "You are about to erase it."
    if verb.text in ("back", "through") and (after or has(before[-2:], "belong past")):
        return None  # the particle of another verb
    if last.text == "to":
        return _of_a_purpose(verb, before, after) if after else _of_an_infinitive(before)
    if after and last.text in ("go", "come", "try"):  # "go get it"
        return after, len(before)
    if count := _chain_length(before):
        previous = last_of(without(before[:-count], "still already"))
        mood = _of_a_chain(before[-count:], previous, terms, at, typed)
        return (mood, count) if mood else None
    return ("do", 0) if _runs_on(verb, term_at(terms, at + 1), before, after) else None


def _chain_length(before: list[Term]) -> int:
    """How many words such as "you might want to", "do not" or "could you" the terms end with."""
    count = 0
    while last_of(before, count + 1).is_("urge must may do you me not"):
        count += 1
        if before[-count].is_("you me urge") and not _is_inverted(before[:-count]):
            break
    return count


def _is_inverted(before: list[Term]) -> bool:
    """Whether the terms before a subject end with its modal, as in "could you"."""
    before = before[:-1] if last_of(before).text == "not" else before
    return last_of(before).is_("must may do") and not has(before[:-1], "noun you pronoun")


def _of_a_chain(
    chain: list[Term], previous: Term, terms: Sequence[Term], at: int, typed: bool
) -> Mood | None:
    texts = [term.text for term in chain]
    if _only_tells(chain, previous, terms, at, typed):
        return None
    is_inverted = texts[1:2] == ["not"] and term_at(chain, 2).is_("you")  # "shouldn't you"
    if (has(chain, "not") and not is_inverted) or previous.text == "not" or previous.is_("doubt"):
        if says(chain, "can", "could", "will"):
            return None
        return "no_need" if says(chain, "need to", "have to") else "do_not"
    if previous.text == "no":
        return "no_need"
    is_a_forecast = texts in (["you", "will"], ["you", "would"]) or terms[at].head == "get to"
    if (is_a_forecast and not typed) or texts in (["will"], ["can"], ["would"]):
        return None
    if has(chain, "urge must may") or typed or texts == ["do"]:
        return "do"
    # "Now you chop it" asks, and "you just cut it" tells.
    is_a_report = terms[at].is_("past") and terms[at - 1].text == "just"
    is_next = says(terms[:at], "now", "next", "just", "first") and not is_a_report
    is_next = is_next and only(terms[:at], "filler you")
    return "do" if texts in (["you"], ["we"]) and is_next else None


def _only_tells(
    chain: list[Term], previous: Term, terms: Sequence[Term], at: int, typed: bool
) -> bool:
    """Whether the verb is of the past, of a relative clause, or has some other subject."""
    if previous.is_("relative wh if have general") or says(chain, "did", "does"):
        return True
    if chain[-1].text in ("meant to", "supposed to", "needed to") and not has(terms, "be"):
        return True
    if has(chain, "me"):
        return not typed or says(chain, "should")
    if has(chain, "you urge"):
        return False
    if previous.is_("be"):
        return has(terms[:at], "noun pronoun") or not has(terms[:at], "you me")
    return previous.is_("noun pronoun others task number") and chain[0].text != "do"


def _runs_on(verb: Term, following: Term, before: list[Term], after: Mood | None) -> bool:
    """Whether a step begins with no mark before it, as in "wrong page go back"."""
    last = before[-1]
    if last.is_("det be have others general wh number") and not last.is_("pronoun"):
        return False
    if verb.is_("belong") and last.is_("noun") and has(before, "must may"):
        return False  # "Should the bun go on first?"
    said = bool(after) or has(before, _SAID_SOMETHING)
    if following.is_("det pronoun") and not following.is_("you"):
        return bool(last.classes) or said  # an unknown word may be its subject
    said = said or has(before, "alarm hesitation")
    said = said or (has(before, "chat") and not following.is_(*LINKS))
    is_a_state = verb.is_("state") and (last.is_("noun pronoun still") or after)
    if is_a_state and not (following.is_("noun") and said and not after):
        return False
    if last.is_loose and following.is_(*LINKS) and not after:
        return False  # "It is small fry for you."
    if last.is_("base") or (verb.is_("belong") and last.is_("noun pronoun") and not said):
        return False
    opens = following.is_("noun literal complete") or following.text in _PARTICLES
    return opens and (said or (last.is_("noun") and not following.is_(*LINKS)))


def _of_a_purpose(verb: Term, before: list[Term], after: Mood) -> Led | None:
    """Return the mood of a verb that follows a step and "to"."""
    if verb.head in ("go", "get to", "finish") or verb.is_("state"):
        return None
    heads = {term.head for term in before}
    if "use" in heads or (has(before, "pointer") and not has(before, "noun selector")):
        return after, len(before)  # "Tap the switch to turn it on" is one step
    return (after, 1) if heads & {"go", "head", "walk", "move"} else None


def _of_an_infinitive(before: list[Term]) -> Led | None:
    """Return the mood of a verb after words such as "the best thing is to"."""
    if has(before, "noun missing wh general number was") or not has(before, "advice urge"):
        return None
    if has(before, "not"):
        return "do_not" if before[-2].text == "not" else "no_need", len(before)
    return "do", len(before)


def _of_a_gerund(terms: Sequence[Term], at: int, before: list[Term], typed: bool) -> Led | None:
    if not before:
        return ("do", 0) if typed or _is_proposed(terms[:at], terms[at + 1 :]) else None
    last, is_denied = before[-1], has(before[:-1], "not")
    is_a_habit = len(before) == 2 and before[0].is_("you") and last.text == "keep"
    if has(before[:-1], "noun was general others") or is_a_habit:
        return None
    is_a_report = has(before, "past") or (has(before, "you") and not has(before, "may must"))
    if last.text == "by" and not is_a_report:  # "Finish by tapping Done."
        return "do", len(before)
    if last.is_("avoid"):
        return "do" if is_denied else "do_not", len(before)
    if last.is_("urge_ing") or (last.text == "be" and has(before, "you") and has(before, "must")):
        return "do_not" if is_denied else "do", len(before)
    return None


def _is_proposed(fillers: Sequence[Term], rest: Sequence[Term]) -> bool:
    """Whether an opening gerund is advice: "Next, chopping the onion", "Chopping it would help"."""
    if fillers and has(rest, "det") and not has(rest, FINITE, "third past fine"):
        return True
    is_advised = has(rest, "may be") and has(rest, "advice") and has(rest, "det noun")
    is_next = has(rest, "may") or says(rest, "next", "now")
    return is_advised and is_next and not has(rest, "was general wrong not")
