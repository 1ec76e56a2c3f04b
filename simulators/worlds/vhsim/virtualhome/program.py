"""Reading a program: perhaps a title and a description, then a step a line."""

import json
import re
from difflib import get_close_matches
from typing import NamedTuple

from simulators.core.errors import BadInputError

MOST_STEPS = 10_000
_LONGEST_STEP = 500


class Verb(NamedTuple):
    does: str  # one of the household's verbs, or of the walker's
    arity: int = 1


VERBS = {
    **dict.fromkeys(("Walk", "Run"), Verb("walk")),
    "Find": Verb("find"),
    "TurnTo": Verb("turn_to"),
    **dict.fromkeys(("LookAt", "PointAt"), Verb("look_at")),
    "Watch": Verb("watch"),
    "Grab": Verb("pick_up"),
    "Open": Verb("open"),
    "Close": Verb("close"),
    **dict.fromkeys(("PutBack", "Put"), Verb("put_on", 2)),
    "PutIn": Verb("put_in", 2),
    "PutObjBack": Verb("put_back"),
    **dict.fromkeys(("Drop", "Release"), Verb("drop")),
    "SwitchOn": Verb("switch_on"),
    "SwitchOff": Verb("switch_off"),
    "PlugIn": Verb("plug_in"),
    "PlugOut": Verb("unplug"),
    "Sit": Verb("sit"),
    "Lie": Verb("lie"),
    "StandUp": Verb("stand", 0),
    **dict.fromkeys(("Sleep", "WakeUp"), Verb("rest", 0)),
    "Drink": Verb("drink"),
    "Eat": Verb("eat"),
    "Read": Verb("read"),
    "Touch": Verb("touch"),
    "Type": Verb("type"),
    "Greet": Verb("greet"),
    **dict.fromkeys(("Push", "Pull", "Move"), Verb("move")),
    **dict.fromkeys(("Wash", "Rinse", "Scrub"), Verb("wash")),
    "Wipe": Verb("wipe"),
    "Squeeze": Verb("squeeze"),
    "Cut": Verb("cut"),
    "Pour": Verb("pour", 2),
    "PutOn": Verb("wear"),
    "PutOff": Verb("take_off"),
}
_SPELLINGS = {name.lower(): name for name in VERBS}
_OBJECT = re.compile(r"<([^<>]+)>\s*\(\s*(?:\d+\.)?(\d{1,18})\s*\)")
_STEP = re.compile(
    r"(?:<char(?P<character>\d+)>\s*)?\[(?P<verb>[^\]]*)\]"
    rf"(?P<objects>(?:\s*{_OBJECT.pattern})*)(?:\s*\[\d+\])?",
    re.IGNORECASE,
)
_MEANT_AS_STEP = re.compile(r"^\[[^\]]*\]?\s*(<|$)|^<char|>\s*\(\s*\d", re.IGNORECASE)


class Step(NamedTuple):
    line: int
    text: str
    verb: str
    objects: tuple[tuple[str, int], ...]  # each one's class and id


class ProgramError(BadInputError):
    def __init__(self, line: int, text: str, cause: str) -> None:
        super().__init__(f"line {line}, {text[:120]}: {cause}")


def read_program(data: bytes) -> list[Step]:
    # Only a title is likely to be in another encoding, and titles are skipped.
    text = data.decode(json.detect_encoding(data), errors="replace")
    steps: list[Step] = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if (line := line.strip()) and (steps or _is_step(line[:_LONGEST_STEP])):
            steps.append(_step(number, line))
        if len(steps) > MOST_STEPS:
            raise BadInputError(f"the program has over {MOST_STEPS:,} steps")
    if not steps:
        raise BadInputError("the program has no steps, such as [Walk] <kitchen> (11)")
    return steps


def _is_step(line: str) -> bool:
    verb = re.match(r"\[(\w+)\]", line)
    return bool(_MEANT_AS_STEP.search(line) or (verb and verb[1].lower() in _SPELLINGS))


def _step(number: int, line: str) -> Step:
    match = _STEP.fullmatch(line) if len(line) <= _LONGEST_STEP else None
    if not match:
        raise ProgramError(number, line, "A step has the form [Verb] <class> (id), one a line.")
    if (match["character"] or "").strip("0"):
        raise ProgramError(number, line, "Only one character can act, which is <char0>.")
    spelt = re.sub(r"[\s_]", "", match["verb"]).lower()
    if spelt not in _SPELLINGS:
        hints = [f" Did you mean {_SPELLINGS[s]}?" for s in get_close_matches(spelt, _SPELLINGS, 1)]
        raise ProgramError(number, line, f"The verb {match['verb']!r} is unknown.{''.join(hints)}")
    name = _SPELLINGS[spelt]
    objects = tuple((class_name, int(id)) for class_name, id in _OBJECT.findall(line))
    if len(objects) != VERBS[name].arity:
        wanted = ("no object", "one object", "two objects")[VERBS[name].arity]
        raise ProgramError(number, line, f"{name} takes {wanted}.")
    return Step(number, line, VERBS[name].does, objects)
