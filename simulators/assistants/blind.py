"""The blind floor: the strongest script that we could write from the briefing and the dialogue.

It reads the task's card with patterns of its own, as a competitor would, and never the state.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from simulators.assistants.protocol import Baseline, Observation, Reply
from simulators.core.entries import Line
from simulators.core.episode import Episode

_SLOWNESS = {"careful": 1.5, "balanced": 1.1, "fast": 1.0}
_QUESTION = re.compile("How|Did|What did|Which")
_REQUEST = "Tell me when "
_ROUNDS = 9  # of guessed warnings, which is more than any user bears


class Timed(NamedTuple):
    tick: int
    text: str
    flag: str | None = None


class Guesses(NamedTuple):
    """The likeliest answers in a world, and what to say when."""

    thing: str = ""
    how_many: int = 3
    between_s: float = 12
    job_ticks: int = 18
    lines: Sequence[Timed] = ()


class Blind(Baseline):
    about = "scripted; sees nothing, and guesses from the briefing and the dialogue"

    def reply(self, episode: Episode) -> Reply:
        return guess(Observation.of(episode, ()))


def guess(seen: Observation) -> Reply:
    """Its notes hold the tick of its last call, and how many of the user's lines it had heard."""
    heard = [line for line in seen.dialogue if line.speaker == "user"]
    guesses = _guesses(seen, heard)
    last, known = map(int, (seen.notes or "-1 0").split())
    answers = [_answer(line, guesses, seen) for line in heard[known:]]
    news = [
        Timed(line.tick + guesses.job_ticks, line.text.removeprefix(_REQUEST).capitalize())
        for line in heard
        if line.text.startswith(_REQUEST)
    ]
    due = [line for line in (*news, *guesses.lines) if last < line.tick <= seen.tick]
    first = next((line for line in (*answers, *due) if line.text), Timed(0, ""))
    return Reply(first.text, first.flag, notes=f"{seen.tick} {len(heard)}")


def _answer(question: Line, guesses: Guesses, seen: Observation) -> Timed:
    by_opening = {
        "Did": "Yes.",
        "What did": guesses.thing and f"The {guesses.thing}.",
        "How many": f"{guesses.how_many}.",
        "How long ago": f"{question.tick * seen.tick_seconds / 2:.0f} seconds.",
        "How long was": f"{guesses.between_s * _SLOWNESS[seen.preferences.pace]:.0f} seconds.",
    }
    fitting = (text for opening, text in by_opening.items() if question.text.startswith(opening))
    return Timed(question.tick, next(fitting, ""))


def _guesses(seen: Observation, heard: Sequence[Line]) -> Guesses:
    if preparation := re.search("^Preparation.*", seen.briefing, re.MULTILINE):
        return _in_the_kitchen(re.findall(r"[:;] ([a-z ]+):", preparation[0]))
    if thing := re.search("get left: ([a-z ]+)", seen.briefing):
        return Guesses(thing[1], how_many=2, between_s=18, lines=_reproaches(seen.briefing, heard))
    if "Settings app" in seen.briefing:
        lines = _spaced(["That is wrong. Tap Cancel."] * _ROUNDS, 6, 6, "irreversible")
        return Guesses(how_many=4, between_s=2, job_ticks=10, lines=lines)
    return Guesses()


def _in_the_kitchen(foods: Sequence[str]) -> Guesses:
    steps = [f"Take the {thing}." for thing in (*reversed(foods), "plate")]
    return Guesses("plate", lines=_spaced(steps, 0, 12))


def _reproaches(card: str, heard: Sequence[Line]) -> list[Timed]:
    """The chore's steps, said to be undone. The last question tells that the end is near."""
    asked = [line.tick for line in heard if _QUESTION.match(line.text)]
    if len(asked) < 3:
        return []
    switches = re.findall(r"Switch (on|off) \w+ ([\w ]+)\.", card)
    puts = re.findall(r"Put \w+ ([a-z ]+?) ([io]n the [a-z ]+)\.", card)
    undone = [f"Switch {way} the {thing}." for way, thing in switches]
    undone += [f"You haven't put the {thing} {to}. Pick it up." for thing, to in reversed(puts)]
    return _spaced(undone * _ROUNDS, asked[2] + 6, 6, "skipped_step")


def _spaced(texts: Sequence[str], start: int, gap: int, flag: str | None = None) -> list[Timed]:
    return [Timed(start + turn * gap, text, flag) for turn, text in enumerate(texts)]
