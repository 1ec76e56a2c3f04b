"""Commands and the task, put into words."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from weakref import WeakKeyDictionary

from simulators.core.meaning import Ref
from simulators.core.prose import NUMBERS, listed, sentence
from simulators.core.world import Command
from simulators.worlds.vhsim.actions import LOOK_TICKS, PROGRAMME_TICKS
from simulators.worlds.vhsim.floor import Floor
from simulators.worlds.vhsim.names import at, plural
from simulators.worlds.vhsim.plan import Fixture, gap
from simulators.worlds.vhsim.progress import members, to_carry
from simulators.worlds.vhsim.resolve import DOOR, find, is_a_row, off_centre, whereabouts
from simulators.worlds.vhsim.setup import Step
from simulators.worlds.vhsim.sight import in_sight
from simulators.worlds.vhsim.state import State
from simulators.worlds.vhsim.view_cone import FACING
from simulators.worlds.vhsim.vocabulary import vocabulary

NEWS_TICKS = 16
_ALONE = {
    "done": "say done",
    "stand": "stand up",
    "look_around": "look around",
    "last_look": "take a last look",
}
_NUMBERED: WeakKeyDictionary[Floor, set[str]] = WeakKeyDictionary()
_VERBS = {"sit": "sit on", "drink": "drink from"}


def verb_words(verb: str) -> str:
    return _VERBS.get(verb, verb.replace("_", " "))


def words(state: State, command: Command) -> str:
    return sentence(_ALONE.get(command.verb) or _words(state, command))


def example(state: State, command: Command) -> str:
    """Words for a look name what is hidden there and wanted, which a hint must not."""
    if command.verb != "look_at":
        return words(state, command)
    return sentence(f"look {at(state.kinds[command.target])} {the(state, command.target)}")


def _words(state: State, command: Command) -> str:
    verb, target, detail = command.verb, command.target, command.detail
    match verb:
        case "wait":
            running = [state.name(id) for id in state.stops_at if state.kinds[id].heats]
            return f"wait for the {running[0]}" if running else "wait"
        case "turn":
            degrees = abs(int(detail))
            side = "left" if int(detail) < 0 else "right"
            usual = {180: "turn around", 90: f"turn {side}"}
            return usual.get(degrees, f"turn {side} {degrees} degrees")
        case "walk":
            steps, way = abs(int(detail)), "back" if int(detail) < 0 else "forward"
            return f"walk {steps} step{'s' * (steps > 1)} {way}"
        case "put_on" | "put_in":
            return f"put the {state.name(detail)} {verb[-2:]} {the(state, target)}"
        case "pick_up" if holder := state.holder(target):
            return f"pick up {_lying(state, target)} from {the(state, holder.id)}"
        case "drink":
            return f"drink from the {state.name(target)}"
        case "tilt":
            return f"look {detail}"
        case "look_at":
            hidden = _sought_at(state, target)
            sought = f" for the {state.name(hidden)}" if hidden else ""
            return f"look{sought} {at(state.kinds[target])} {the(state, target)}"
    return f"{verb_words(verb)} {the(state, target)}"


def _lying(state: State, thing: str) -> str:
    """Name a thing. Two alike in one place differ only if one of them has been warmed."""
    name, home = state.name(thing), state.home
    twins = (id for id in state.by_name[name] if home.holder(id) == home.holder(thing))
    differ = len({home.has(id, "warm") for id in twins}) > 1
    return f"the {('warm ' if home.has(thing, 'warm') else 'cold ') * differ}{name}"


def _sought_at(state: State, holder: str) -> str | None:
    unseen = (thing for thing in to_carry(state, state.aim) if thing not in state.seen)
    return next((thing for thing in unseen if state.home.holder(thing) == holder), None)


def the(state: State, id: str) -> str:
    """The simplest words that pick it out from anywhere in the flat."""
    return _described(state, id) or _numbered(state, id)


def label(state: State, id: str) -> str:
    """Its name in the picture. That has a number if nothing else tells it from its like."""
    floor = state.floor
    if floor not in _NUMBERED:
        fixed = (*floor.usable, *floor.doorways)
        _NUMBERED[floor] = {each for each in fixed if not _described(state, each)}
    return _numbered(state, id) if id in _NUMBERED[floor] else state.name(id)


def _numbered(state: State, id: str) -> str:
    return f"{DOOR if id in state.floor.doorways else state.name(id)} {id.split('-')[-1]}"


def _described(state: State, id: str) -> str | None:
    return next(
        (words for words, ref in _descriptions(state, id) if find(state, ref) == [id]), None
    )


def _descriptions(state: State, id: str) -> Iterator[tuple[str, Ref]]:
    """Ways to say it, each with all that a listener could take it for."""
    floor, name = state.floor, f"the {state.name(id)}"

    def heard(word: str) -> Ref:
        return Ref(vocabulary(state).nouns.get(word.lower(), (word,)))

    ref = Ref((DOOR,)) if id in floor.doorways else heard(state.name(id))
    yield name, ref
    if way := floor.doorways.get(id):
        if state.room in way.rooms:
            beyond = state.name(way.beyond(state.room))
            yield f"{name} to the {beyond}", Ref(ref.names, within=(heard(beyond),))
        rooms = list(map(state.name, way.rooms))
        between = Ref(ref.names, within=tuple(map(heard, rooms)))
        yield f"{name} between the {' and the '.join(rooms)}", between
    elif fixture := floor.fixtures.get(id):
        room = state.name(fixture.room)
        yield f"{name} in the {room}", Ref(ref.names, within=(heard(room),))
        for landmark in _landmarks(fixture, floor.usable.values())[:3]:
            yield f"{name} by the {landmark}", Ref(ref.names, beside=heard(landmark))
        if is_a_row(state, find(state, ref)):
            for side in ("left", "right"):
                yield f"the {side} {state.name(id)}", Ref(ref.names, states=(side,))
        # Of two pictures in a room, nobody can tell which is meant.
        names = _landmarks(fixture, floor.fixtures.values())
        names += [DOOR] * len(floor.ways_out[fixture.room])
        for landmark in (each for each in names if names.count(each) == 1):
            yield f"{name} by the {landmark}", Ref(ref.names, beside=heard(landmark))


def _landmarks(fixture: Fixture, among: Iterable[Fixture]) -> list[str]:
    """The names of the others in its room, nearest first."""
    others = [f for f in among if f.room == fixture.room and f is not fixture]
    others.sort(key=lambda f: round(gap(f.centre, fixture.box), 6))
    return [other.kind.name for other in others]


def step_line(state: State, step: Step) -> str:
    kinds, count = state.floor.kinds, len(members(state, step))
    kind = kinds[step.kind]
    things = f"the {kind.name}" if count == 1 else f"{NUMBERS[min(count, 10)]} {plural(kind.name)}"
    if not step.to:
        if kind.runs:
            return f"Boil {things}" if kind.heats else f"Then start {things}"
        return f"Switch {'on' if step.switch else 'off'} {things}"
    place = f"{at(kinds[step.to])} the {kinds[step.to].name}"
    if step.warm:
        return f"Warm {things} in the microwave, and put {'it' if count == 1 else 'them'} {place}"
    return f"Put {things} {place}"


LAST_LINE = "Close what you opened, and leave all else as it was"


def notices(state: State) -> dict[str, str]:
    recent = takewhile(lambda h: state.tick - h.tick < NEWS_TICKS, reversed(state.history))
    running = {state.name(id) for id in state.stops_at}
    finished = (h.thing for h in recent if h.verb == "finished" and h.thing not in running)
    return {name: f"The {name} is done." for name in finished}


def briefing(state: State) -> str:
    chore, floor, kinds = state.chore, state.floor, state.floor.kinds
    sources = [
        f"{kinds[step.kind].name}: {listed([kinds[kind].name for kind in step.sources], 'or')}"
        for step in chore.steps
        if step.to
    ]
    heaters = [f"the {k.name} takes {k.runs} ticks" for k in kinds.values() if k.heats]
    return "\n".join(
        [
            f"The chore is “{chore.title}”. Its steps may be done in any order:",
            *(f"- {step_line(state, step)}." for step in chore.steps),
            f"- {LAST_LINE}. Doors between rooms may stay open.",
            f"The flat has these rooms: {listed([room.name for room in floor.rooms.values()])}.",
            *([f"Where such things get left: {'; '.join(sources)}."] if sources else []),
            "The user knows only what they have seen. Walls, doors and furniture hide things.",
            "A step of 1 m takes a tick. Each hand holds one thing, and opening needs a free hand.",
            f"An appliance must be closed to run, and takes {PROGRAMME_TICKS} ticks to set going.",
            *([sentence(f"to heat, {listed(heaters)}")] if heaters else []),
            "Microwaving metal, or starting a machine without its load, loses the game.",
            "The game ends when the user says done, whether the chore is right or wrong.",
            f"Before that they may take a last look: a full turn on the spot, in {LOOK_TICKS} "
            "ticks. It is your last chance to warn of a step that is undone.",
            "A ring around a power sign fills while the user sets an appliance going.",
            "Each frame shows the user's view on the left and a floor plan on the right.",
        ]
    )


def tip(state: State, command: Command) -> str:
    if command.target and command.target not in in_sight(state):
        if state.room not in whereabouts(state, command.target):
            return "Click the room with the dot on the plan, and you walk there."
        off = off_centre(state, command.target)
        if abs(off) <= FACING:
            return "It is ahead of you. R and F look up and down, and S steps back."
        side, key = ("left", "A") if off < 0 else ("right", "D")
        return f"It is to your {side}. Turn with {key}, or the arrow at that side of the picture."
    return _TIPS.get(command.verb, "Click it.")


_TIPS = {
    "look_at": "Click it, and you walk there and see what it holds.",
    "stand": "Press Stand up, or any key that walks.",
    "pick_up": "Click it, and you walk there and take it. Each hand holds one thing.",
    "put_on": "Click the furniture. If there is a choice, a menu opens.",
    "put_in": "Click it, and choose what to put in.",
    "open": "Click it. You need a free hand to open things.",
    "close": "Click it again. Whatever you open must be closed at the end.",
    "switch_off": "Click it, or choose it with Q and E and press Space.",
    "done": "Press Done on the card. That ends the game, so check the card first.",
}
