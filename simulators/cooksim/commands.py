"""The grammar of commands: which verb was said, and which words name the thing and the place."""

import re

from simulators.cooksim.phrases import Phrase, read_phrase
from simulators.cooksim.resolve import resolve
from simulators.cooksim.rules import objection
from simulators.cooksim.state import State
from simulators.core.errors import NotUnderstoodError, RefusedError
from simulators.core.forms import Forms
from simulators.core.language import bare, number
from simulators.core.world import WAIT, Command

_WAYS = {"up": "north", "right": "east", "down": "south", "left": "west"}
_GO_AND = re.compile(r"^go (?:and )?(?=get|grab|fetch|take|pick)")
_STEP = re.compile(r"(?:(?:step|move|walk|go) )?(north|east|south|west|up|down|left|right)")
_WAIT = re.compile(r"(?:wait|stop|stay|hold on|stand still)(?: (.*))?")
_FROM = r"(?: (?:from|off of|off|out of) (?P<place>.+?))?"
# "on your left" and "in front of you" describe a thing; they do not say where it goes.
_NOT_A_SIDE = r"(?!(?:(?:the|my|your) (?:left|right)(?: side)?$)|front\b)"
_TO = rf"(?: (?:on top of|onto|into|on|in|to|at) {_NOT_A_SIDE}(?P<place>.+))?"
_THING = r"(?: (?P<thing>.+?))??"
_PLACE = r"(?: (?P<place>.+?))?"
_GO = r"(?:go|walk|move|head|run|come)(?: back| over)?(?: to| towards?)?"
_TAKE = r"(?:pick|take|grab|get|fetch|lift|remove)"
_PUT = r"(?:put|place|drop|set|lay|add|leave|bring)"
_UP = r"(?: up| out)?"
_FORMS: Forms[str] = Forms(
    [
        (rf"(?:turn on|switch on|light|start|heat up){_PLACE}", "turn_on"),
        (rf"(?:turn|switch){_PLACE} (?:back )?on", "turn_on"),
        (rf"(?:turn off|switch off|shut off){_PLACE}", "turn_off"),
        (rf"(?:turn|switch|shut){_PLACE} off", "turn_off"),
        (rf"{_GO} (?P<place>.+)", "go_to"),
        (rf"(?:serve|deliver|hand in){_THING}{_TO}", "serve"),
        (rf"(?:trash|bin|discard|dump|get rid of|throw away|throw out){_THING}{_TO}", "trash"),
        (rf"(?:throw|toss){_THING}(?: away| out)?{_TO}", "trash"),
        (rf"scoop{_UP}{_THING}{_UP}{_FROM}(?: (?:onto|on|with) \w+ plate)?", "scoop"),
        (rf"plate(?: up)?{_THING}{_FROM}", "plate"),
        (rf"(?:chop|slice|cut|dice|shred)(?: up)?{_THING}(?: up)?{_TO}", "chop"),
        (rf"(?:cook|fry|boil|grill|deep fry){_THING}{_TO}", "cook"),
        (rf"(?:take|carry|move)(?: (?P<thing>.+?)) to {_NOT_A_SIDE}(?P<place>.+)", "put_down"),
        (rf"{_TAKE}{_UP}{_THING}{_UP}{_FROM}", "pick_up"),
        (rf"{_PUT}(?: down)?{_THING}(?: down)?{_TO}", "put_down"),
        (rf"use{_PLACE}", "use"),
    ]
)
HELP = "Try “take a tomato”, “chop it”, “put it in the pan”, “turn on the pan” or “serve”."


def read(state: State, text: str) -> Command:
    command = _parse(state, _GO_AND.sub("", bare(text)))
    if reason := objection(state, command):
        raise RefusedError(reason)
    return command


def _parse(state: State, words: str) -> Command:
    if not words:
        raise NotUnderstoodError(f"Say what to do. {HELP}")
    if step := _STEP.fullmatch(words):
        return Command("step", detail=_WAYS.get(step[1], step[1]))
    if wait := _WAIT.fullmatch(words):
        return _wait(state, wait[1] or "")
    for verb, found in _FORMS.matching(words):
        parts = found.groupdict()
        thing = read_phrase(state, parts.get("thing") or "")
        return resolve(state, verb, thing, read_phrase(state, parts.get("place") or ""))
    return resolve(state, "go_to", Phrase(), _bare_place(state, words))


def _wait(state: State, rest: str) -> Command:
    if timed := re.fullmatch(r"(?:for )?(\w+)(?: ticks?)?", rest):
        ticks = number(timed[1])
        if ticks is not None:
            return WAIT if ticks == 1 else Command("wait", detail=str(ticks))
    # "wait for the rice" is a plain wait, but its words must still make sense.
    read_phrase(state, re.sub(r"\b(?:for|until|till|are|cook|finish|be|moment|bit)\b", "", rest))
    return WAIT


def _bare_place(state: State, words: str) -> Phrase:
    """ "The pan on your left" means: go there."""
    try:
        place = read_phrase(state, words)
    except NotUnderstoodError as error:
        raise NotUnderstoodError(f"{error} {HELP}") from error
    if not (place.kind or place.names_item) or {"is", "has"} & set(words.split()[:4]):
        raise NotUnderstoodError(f"That is not a command. {HELP}")
    return place
