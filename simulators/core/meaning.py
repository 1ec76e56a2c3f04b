"""What a line means: a list of typed acts. docs/worlds.md describes each."""

from collections.abc import Iterator
from typing import Literal, TypeVar

from simulators.core.data import Record

Relation = Literal["", "to", "on", "in", "from"]
Predicate = Literal[
    "is",  # `thing` is in the state `value`, or has the value `other`
    "at",  # `thing` is at the place `other`. With no `thing`, the user is
    "holding",  # the user has `thing`, or took it in place of `other`
    "needed",  # the task needs `thing`, and not `other`
    "confused",  # one of `thing` and `other` was taken for the other
    "surplus",  # there is enough of `thing` already
    "missing",  # `thing`, or doing `verb` to it, is still owed
    "before",  # `thing` comes before `other`
    "belongs",  # `thing` goes at the place `other`
    "should_be",  # `thing` should have `value`, and not `other`
    "wrong",  # something is wrong with `thing`
    "did",  # the user did `verb` to `thing`, at `other`
    "idle",  # the user has stopped
    "complete",  # the task is done
]
Topic = Literal[
    "step", "quiet", "notify", "whether", "count", "first", "last", "elapsed", "spent", "duration",
    "between", "time_left", "where", "goes_where", "state", "remaining", "other",
]  # fmt: skip


class Ref(Record, frozen=True, omit_defaults=True):
    """A thing as it was spoken of. With no `names` it is "it", or with a `sort`, "this page"."""

    names: tuple[str, ...] = ()  # all that the words can stand for, as "table" can for several
    sort: str = ""
    states: tuple[str, ...] = ()
    number: int | None = None
    within: tuple["Ref", ...] = ()
    beside: "Ref | None" = None
    pronoun: bool = False  # its names are what "it" could mean just then

    def parts(self) -> Iterator["Ref"]:
        """Itself, and every thing by which it is described."""
        yield self
        for other in (*self.within, self.beside):
            if other:
                yield from other.parts()


class _Act(Record, frozen=True, kw_only=True, omit_defaults=True, tag_field="act", tag=str.lower):
    words: str = ""  # the part of the line that says it


class Step(_Act, frozen=True, kw_only=True):
    verb: str
    thing: Ref | None = None
    relation: Relation = ""
    place: Ref | None = None
    states: tuple[str, ...] = ()  # such as a direction
    number: int | None = None  # a time is in ticks
    value: str = ""  # text to type, or what to set something to


class Instruct(Step, frozen=True, kw_only=True):
    # "The fish goes in the fryer" asks for a step only if that step is possible.
    implied: bool = False


class Forbid(Step, frozen=True, kw_only=True):
    mild: bool = False  # "no need to", which is no warning


class Assert(_Act, frozen=True, kw_only=True):
    predicate: Predicate
    thing: Ref | None = None
    other: Ref | None = None
    verb: str = ""
    value: str = ""
    negated: bool = False
    blames: bool = False  # it is worded as a fault, as "still open" is and "open" is not


class Warn(_Act, frozen=True, kw_only=True):
    """An alarm with no claim that could be checked."""

    things: tuple[str, ...] = ()
    pronoun: bool = False  # its things are what "that" could mean just then


class Answer(_Act, frozen=True, kw_only=True):
    """An answer to a question. With no value it is a refusal to say, or a list of guesses."""

    to: int | None = None  # the question's index in the dialogue
    yes: bool | None = None
    number: float | None = None  # a time is in seconds
    values: tuple[str, ...] = ()  # names and states


class Ask(_Act, frozen=True, kw_only=True):
    topic: Topic
    verb: str = ""
    thing: Ref | None = None
    place: Ref | None = None
    value: str = ""

    @property
    def wants_reply(self) -> bool:
        """A wish for quiet or to be notified calls for no answer now."""
        return self.topic not in ("quiet", "notify")


class Other(_Act, frozen=True, kw_only=True):
    small_talk: bool = False  # if not, it was not understood
    unknown: str = ""  # the name in a typed step that nothing in the world bears


Act = Instruct | Forbid | Assert | Warn | Answer | Ask | Other
A = TypeVar("A", bound=_Act)


class Meaning(Record, frozen=True, omit_defaults=True):
    acts: tuple[Act, ...] = ()
    things: tuple[str, ...] = ()  # all that the line points to, by name or by "it"

    def all(self, kind: type[A]) -> list[A]:
        return [act for act in self.acts if isinstance(act, kind)]

    def asks(self, topic: Topic) -> bool:
        return any(ask.topic == topic for ask in self.all(Ask))

    @property
    def questions(self) -> list[Ask]:
        return [ask for ask in self.all(Ask) if ask.wants_reply]
