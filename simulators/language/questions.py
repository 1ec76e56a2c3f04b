"""What a user's line asks. A question with a word that is not known gets no topic but `other`,
since the key to some other question would be worse than none."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from simulators.core.meaning import Act, Answer, Ask, Meaning, Other, Topic
from simulators.core.vocabulary import Context
from simulators.language.phrases import chained, phrases_of
from simulators.language.steps import step_of
from simulators.language.tagging import terms_of
from simulators.language.terms import IT, Term, has, says, term_at, without
from simulators.language.words import words_of

_WISHES: list[tuple[Topic, re.Pattern[str]]] = [
    (
        "quiet",
        re.compile(
            r"\b(?:quiet|shut up|stop talking|talk less|leave me alone|no more (?:tips|hints)"
            r"|in silence|hush|do not (?:need|want) (?:any |your )?help)\b"
        ),
    ),
    (
        "notify",
        re.compile(r"\b(?:tell me|let me know|(?:remind|warn|notify) me) (?:when|if|once)\b"),
    ),
    (
        "step",
        re.compile(
            r"\bwhat (?:is |comes )?(?:the )?(?:next|now)\b|\bwhat (?:should|do|can|shall) i do\b"
            r"|\bwhat to do\b|\bnow what\b|\bnext step\b|\bhelp\b|\bi am (?:stuck|lost)\b|^next$"
            r"|\bwhere (?:do i go|to go|next)\b"
        ),
    ),
]
_DISAGREES = re.compile(
    r"^(?:no|nope|nah|not (?:now|yet)|really$)\b|\b(?:are you sure|do not think|disagree|why would"
    r"|wrong|not (?:right|true|correct|what)|i (?:have )?already|nonsense|makes no sense)\b"
)
_OPENS_A_QUESTION = re.compile(
    r"(?:what|where|when|which|how|why|is|are|did|have|should|do i|am i)\b"
)
# Each form takes the words that it explains out of the question. What is left names the subject.
_FORMS: list[tuple[Topic, str]] = [
    ("time_left", r"how much (?:longer|more time|time is left)|how long (?:until|before|left)"),
    ("time_left", r"when (?:will|is)"),
    ("between", r"how (?:long|many seconds)(?: was it| passed)? (?:between|from)(?: when)?"),
    ("spent", r"how (?:long|many seconds) (?:was i|have i been|did i (?:spend|stay))"),
    ("elapsed", r"how (?:long|many seconds) (?:ago|since|has it been(?: since)?)|when(?= did)"),
    ("spent", r"how (?:long|many seconds) (?:did|have) i"),
    ("duration", r"how (?:long|many seconds)(?: does it take| will it take)?"),
    ("count", r"how (?:many(?: times)?|often)(?=.* i )"),
    ("goes_where", r"where(?= (?:does|do|should|shall)\b.*\b(?:go|belong|put)\b)"),
    ("where", r"where|wh(?:at|ich) (?:page|screen|room)(?= am i)"),
    ("remaining", r"what(?!.* (?:did|have) i\b).*\b(?:left|remain\w*|missing|else|need)\b.*"),
    ("remaining", r"what (?:is|am i|are)\b.*\b(?:recipe|order|ingredients|making|chore|task)$"),
    ("remaining", r"am i (?:done|finished).*|is that (?:all|everything|it)$"),
    ("first", r"wh(?:at|ich)(?=.*\bi\b.*\bfirst\b|.*\bfirst\b.*\bi\b)"),
    ("last", r"wh(?:at|ich)(?=.*\bi\b.*\b(?:last|just|recently)\b|.*\blast\b.*\bi\b)"),
    ("whether", r"(?:did|have) i"),
    ("state", r"is|are|has|what is"),
]
_HARMLESS = "det be have do me filler already to there in on may must by state"
_IDLE_WORDS = ("yet", "ever", "still", "things", "thing", "items", "objects", "total", "altogether")
_CHANGES_THE_QUESTION = "not before after surplus wrong number and if"


def interpret_user(text: str, context: Context) -> Meaning:
    acts: list[Act] = []
    for sentence in re.findall(r"[^.!?\n]+[.!?]*", text):
        plain = " ".join(w.text for w in words_of(sentence) if w.text[0].isalnum())
        said = [*_acts(sentence.strip(), plain, context)]
        acts += said or [Other(words=sentence.strip(), small_talk=True)]
    names = (name for term in terms_of(text, context) for name in term.names)
    return Meaning(tuple(acts), context.vocabulary.things(names))


def _acts(sentence: str, plain: str, context: Context) -> Iterator[Act]:
    terms = [term for term in terms_of(sentence, context) if not term.is_("stop", "pause")]
    wish = next((topic for topic, form in _WISHES if form.search(plain)), None)
    if _DISAGREES.search(plain) and wish != "quiet":
        yield Answer(words=sentence, yes=False)
    if wish:
        things = [phrase.ref for phrase in phrases_of(terms, context).found if phrase.ref.names]
        yield Ask(words=sentence, topic=wish, thing=things[0] if things else None)
    elif "?" in sentence or _OPENS_A_QUESTION.match(plain):
        yield _question(sentence, terms, context) or Ask(words=sentence, topic="other")


def _question(sentence: str, terms: list[Term], context: Context) -> Ask | None:
    while terms and terms[0].is_("filler", "and", "but", "hesitation"):
        terms = terms[1:]
    plain = " ".join(term.text for term in terms)
    for topic, form in _FORMS:
        if found := re.match(rf"(?:{form})\b", plain):
            length = 0
            while terms and length < found.end():
                length, terms = length + len(terms[0].text) + 1, terms[1:]
            read = _span if topic == "between" else _about
            return read(Ask(words=sentence, topic=topic), terms, sentence, context)
    return None


def _span(ask: Ask, terms: list[Term], sentence: str, context: Context) -> Ask | None:
    """Read a question about the time between two like deeds, such as taking an egg and a bun."""
    at = next((i for i, term in enumerate(terms) if term.text in ("until", "and")), 0)
    first, second = (_about(ask, part, sentence, context) for part in (terms[:at], terms[at + 1 :]))
    if not (first and second and first.verb and first.thing and second.thing):
        return None
    is_alike = second.verb in ("", first.verb) and not (first.place or second.place)
    return replace(first, place=second.thing) if is_alike else None


def _about(ask: Ask, terms: list[Term], sentence: str, context: Context) -> Ask | None:
    if ask.topic in ("duration", "goes_where"):
        terms = [t for t in terms if t.text not in ("take", "takes", "go", "belong", "put", "need")]
    if ask.topic in ("whether", "count") and has(terms, "first last"):
        return None  # "Did I take the plate first?" is not whether it was taken
    terms = [term for term in without(terms, "first last") if term.text not in _IDLE_WORDS]
    is_of_a_deed = ask.topic not in ("state", "time_left", "where", "goes_where")
    at = next((i for i in range(len(terms)) if is_of_a_deed and _is_the_verb(terms, i)), None)
    phrases = phrases_of(terms, context)
    rest = [term for term in phrases.rest(terms) if at is None or term is not terms[at]]
    unknown = [t for t in without(rest, _HARMLESS) if t.text not in ("up", "down", "out", "away")]
    is_described = any(not term.classes for term in terms)  # "the green apple" may be another
    if unknown or is_described or has(rest, _CHANGES_THE_QUESTION) or says(rest, "again"):
        return None
    if at is not None:
        return _of_a_deed(ask, terms, at, sentence, context)
    found, states = phrases.found, [term.state for term in rest if term.state]
    if ask.topic in ("whether", "count", "first", "last") or len(states) > 1:
        return None
    if ask.topic == "state" and len(found) > 1 and not states:
        return replace(ask, thing=found[0].ref, place=chained(found[1:]))
    return replace(ask, thing=chained(found) if found else None, value="".join(states))


def _of_a_deed(ask: Ask, terms: list[Term], at: int, text: str, context: Context) -> Ask | None:
    # In "how many plates did I take" the thing comes first.
    fronted = [term for term in terms[:at] if term.is_("noun pointer state selector")]
    head, after = terms[at].head, without(terms[at + 1 :], "filler")
    if step := step_of(head, [*fronted, *after], text, context):
        return replace(ask, verb=step.verb, thing=step.thing, place=step.place)
    step = None if fronted else step_of(head, [IT, *after], text, context)  # of anything
    return replace(ask, verb=step.verb, place=step.place) if step else None


def _is_the_verb(terms: Sequence[Term], at: int) -> bool:
    term, previous = terms[at], term_at(terms, at - 1)
    if not term.head or previous.is_("det") or (term.is_("do have") and not term.is_("past")):
        return False
    follows_the_subject = previous.is_("me") or (previous.is_("none") and not has(terms, "me"))
    return follows_the_subject or not term.is_("noun pointer")
