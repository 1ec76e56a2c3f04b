"""What the dialogue so far has left standing: open questions, and wishes."""

from collections.abc import Iterable, Sequence

from simulators.core.entries import Call, Header, Line
from simulators.core.meaning import Answer, Ask, Meaning
from simulators.core.protocols import Worded
from simulators.core.vocabulary import Context, Salient, Speaker, Vocabulary, WordList
from simulators.core.world import World

LINES_REMEMBERED = 30
_NEWS = ("done", "cooked")
_NO_WORDS = Vocabulary.of(WordList(verbs={}), ())


def meaning_of(line: Line) -> Meaning:
    """Of a line that an episode has recorded, which always has one."""
    assert line.meaning
    return line.meaning


def wants_quiet(lines: Iterable[Line]) -> bool:
    """A request for quiet stands until the user asks for a step again."""
    for meaning in reversed([meaning_of(line) for line in lines if line.speaker == "user"]):
        if meaning.asks("quiet") or meaning.asks("step"):
            return meaning.asks("quiet")
    return False


def open_questions(
    dialogue: Sequence[Line], calls: Sequence[Call], heard_lines: int
) -> list[tuple[int, Ask]]:
    """Those that a call has heard, and that no line before its own has dealt with.

    A line deals with the questions that it answers. One that answers none, though its call had
    heard them, deals with all, unless it is flagged: a warning may come before an answer.
    """
    waiting: list[tuple[int, Ask]] = []
    for index in range(max(0, len(dialogue) - LINES_REMEMBERED), len(dialogue)):
        line = dialogue[index]
        if line.speaker == "user":
            waiting += [(index, ask) for ask in meaning_of(line).questions if index < heard_lines]
        elif waiting and not line.flag:
            heard = next((c.heard_lines for c in reversed(calls) if c.number == line.call), index)
            answered = {answer.to for answer in meaning_of(line).all(Answer)}
            waiting = [
                (at, ask)
                for at, ask in waiting
                if at >= heard or (answered and at not in answered and ask.topic != "step")
            ]
    return waiting


def context_of(
    world: World,
    header: Header,
    dialogue: Sequence[Line],
    calls: Sequence[Call],
    speaker: Speaker,
    line: Line | None,
) -> Context:
    if not isinstance(world, Worded):
        return Context(_NO_WORDS, speaker, header.tick_seconds)
    context = Context(world.vocabulary(), speaker, header.tick_seconds, labels=world.labels())
    if speaker == "user":
        return context
    if line is None:
        return context._replace(focus=world.focus())
    own = next((i for i, said in enumerate(dialogue) if said.call == line.call), len(dialogue))
    before = dialogue[:own]
    heard = next((c.heard_lines for c in reversed(calls) if c.number == line.call), own)
    questions = [q for q in open_questions(before, calls, heard) if q[1].topic != "step"]
    # "It is done" is about what the user asked to be told of.
    awaited = [
        Salient(name, _NEWS)
        for said in reversed(before)
        if said.speaker == "user"
        for ask in meaning_of(said).all(Ask)
        if ask.topic == "notify" and ask.thing
        for name in ask.thing.names
    ]
    focus = tuple(
        salient._replace(fits=tuple(cue for cue in salient.fits if cue not in _NEWS))
        for salient in world.focus()
    )
    return context._replace(
        alarmed=line.flag is not None,
        focus=(*focus, *awaited) if awaited else world.focus(),
        questions=tuple(questions),
    )
