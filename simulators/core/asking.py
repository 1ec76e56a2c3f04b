"""The questions that a simulated user asks. Their answers must not follow from the briefing."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from simulators.core.scenario import Event
from simulators.core.world import Happening


class Deed(NamedTuple):
    """How a world words the one kind of deed that its users ask about."""

    do: str  # "pick up the {}"
    did: str
    which: str  # "What did I pick up {}?", first or last
    how_many: str


PICKING_UP = Deed(
    "pick up the {}",
    "picked up the {}",
    "What did I pick up {}?",
    "How many things have I picked up so far?",
)


def question(
    event: Event, tick: int, deeds: Sequence[Happening], words: Deed, yes_or_no: tuple[str, str]
) -> str | None:
    """None until two things have been handled.

    `yes_or_no` asks of a step that was just done, and of one that is about to be. Each is as
    likely, so the question waits while either is "".
    """
    lately = list(dict.fromkeys(deed.thing for deed in reversed(deeds)))
    if len(lately) < 2:
        return None
    random = Random(f"{event.kind}/{event.at}/{tick}/{lately}")
    later, earlier = (lately[at] for at in sorted(random.sample(range(len(lately)), 2)))
    return {
        "action_order": words.which.format(random.choice(("first", "last"))),
        "count": words.how_many,
        "elapsed_time": f"How long ago did I {words.do.format(random.choice(lately))}?",
        "duration": f"How long was it from when I {words.did.format(earlier)}"
        f" until I {words.did.format(later)}?",
        "event_recall": random.choice(yes_or_no) if all(yes_or_no) else None,
    }[event.kind]
