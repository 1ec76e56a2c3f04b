"""What a user's line asks. A question with a word that is not known gets no topic but `other`,
since the key to some other question would be worse than none."""

import re
from collections.abc import Iterator, Sequence

from simulators.core.meaning import Act, Answer, Ask, Meaning, Other, Topic
from simulators.core.vocabulary import Context
from simulators.language.phrases import chained, phrases_of
from simulators.language.steps import step_of
from simulators.language.terms import Term, has, terms_of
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
    (
        "time_left",
        r"how much (?:longer|more time|time is left)|how long (?:until|before|left)|when (?:will|is)",
    ),
    ("spent", r"how (?:long|many seconds) (?:was i|have i been|did i (?:spend|stay))"),
    ("elapsed", r"how (?:long|many seconds) (?:ago|since|has it been(?: since)?)|when(?= did)"),
    ("spent", r"how (?:long|many seconds) (?:did|have) i"),
    ("duration", r"how (?:long|many seconds)(?: does it take| will it take)?"),
    ("count", r"how (?:many(?: times)?|often)(?=.* i )"),
    ("goes_where", r"where(?= (?:does|do|should|shall)\b.*\b(?:go|belong|put)\b)"),
    ("where", r"where|wh(?:at|ich) (?:page|screen|room)(?= am i)"),
    (
        "remaining",
        r"what(?!.* (?:did|have) i\b).*\b(?:left|remain\w*|missing|else|recipe|order|ingredients|making|chore|task|need)\b.*|am i (?:done|finished).*|is that (?:all|everything|it)$",
    ),
    ("first", r"wh(?:at|ich)(?=.*\bi\b.*\bfirst\b|.*\bfirst\b.*\bi\b)"),
    ("last", r"wh(?:at|ich)(?=.*\bi\b.*\b(?:last|just|recently)\b|.*\blast\b.*\bi\b)"),
    ("whether", r"(?:did|have) i"),
    ("state", r"is|are|has|what is"),
]
_HARMLESS = (
    *("det", "be", "have", "do", "me", "filler", "already", "first", "last", "to", "there", "in"),
    *("on", "may", "must", "by", "pause", "stop"),
)
_HARMLESS_WORDS = {
    "yet",
    "ever",
    "things",
    "thing",
    "items",
    "objects",
    "total",
    "altogether",
    "still",
}
_CHANGES_THE_QUESTION = ("not", "before", "after", "surplus", "wrong", "number", "and", "if")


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
            return _about(Ask(words=sentence, topic=topic), terms, sentence, context)
    return None


def _about(ask: Ask, terms: list[Term], sentence: str, context: Context) -> Ask | None:
    if ask.topic in ("duration", "goes_where"):
        terms = [t for t in terms if t.text not in ("take", "takes", "go", "belong", "put", "need")]
    terms = [t for t in terms if not t.is_("first", "last") and t.text not in _HARMLESS_WORDS]
    is_of_a_deed = ask.topic not in ("state", "time_left", "where", "goes_where")
    at = next((i for i in range(len(terms)) if is_of_a_deed and _is_the_verb(terms, i)), None)
    phrases = phrases_of(terms, context)
    rest = [term for term in phrases.rest(terms) if at is None or term is not terms[at]]
    if has(rest, *_CHANGES_THE_QUESTION) or any(term.text == "again" for term in rest):
        return None
    if not all(t.is_(*_HARMLESS, "state") or t.text in ("up", "down", "out", "away") for t in rest):
        return None
    states = [term.state for term in rest if term.state]
    if at is None:
        found = phrases.found
        if ask.topic in ("whether", "count", "first", "last") or len(states) > 1:
            return None
        if ask.topic == "state" and len(found) > 1 and not states:
            return Ask(words=ask.words, topic="state", thing=found[0].ref, place=chained(found[1:]))
        thing = chained(found) if found else None
        return Ask(words=ask.words, topic=ask.topic, thing=thing, value="".join(states))
    # In "how many plates did I take" the thing comes first.
    fronted = [t for t in terms[:at] if t.is_("noun", "pointer", "state", "selector")]
    after = [term for term in terms[at + 1 :] if not term.is_("filler")]
    anything = Term("it", 0, 0, frozenset({"pronoun"}))
    for subject in (fronted, [anything]):
        if step := step_of(terms[at].head, [*subject, *after], sentence, context):
            thing = None if subject is not fronted else step.thing
            return Ask(
                words=ask.words, topic=ask.topic, verb=step.verb, thing=thing, place=step.place
            )
    return None


def _is_the_verb(terms: Sequence[Term], at: int) -> bool:
    term, previous = terms[at], terms[at - 1] if at else None
    if (
        not term.head
        or (previous and previous.is_("det"))
        or term.is_("do", "have")
        and not term.is_("past")
    ):
        return False
    return (
        not term.is_("noun", "pointer")
        or not previous
        and not has(terms, "me")
        or bool(previous and previous.is_("me"))
    )
