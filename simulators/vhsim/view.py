"""What the browser draws. `static/vhsim/types.js` describes it."""

from collections.abc import Iterator
from itertools import pairwise

import msgspec

from simulators.core.world import Command, Json, Shot
from simulators.vhsim import sight
from simulators.vhsim.actions import EYE_HEIGHT, PROGRAMME_TICKS, being_started
from simulators.vhsim.plan import PASSAGE_WIDTH, Box, Plan
from simulators.vhsim.progress import is_done, members, open_fixtures
from simulators.vhsim.rules import PUT, actions_on, objection
from simulators.vhsim.state import State
from simulators.vhsim.wording import LAST_LINE, step_line, verb_words

Span = tuple[float, float]


def layout(state: State) -> Json:
    floor, chore = state.floor, state.chore

    def described(id: str) -> Json:
        kind = state.kinds[id]
        return {"id": id, "kind": kind.kind, "words": kind.name, "size": kind.size, "can": kind.can}

    return {
        "style": state.setup.apartment.style,
        "rooms": [
            {"id": id, "kind": room.kind, "name": room.name, "box": room.box}
            for id, room in floor.rooms.items()
        ],
        "walls": list(_walls(floor)),
        "passages": [
            {"id": id, "x": way.centre[0], "z": way.centre[1], "width": PASSAGE_WIDTH}
            | {"along": "xz"[way.along], "door": way.has_door, "words": state.name(id)}
            for id, way in floor.doorways.items()
        ],
        "furniture": [
            described(id)
            | {"x": f.centre[0], "y": f.y, "z": f.centre[1], "size": f.size, "heading": f.heading}
            for id, f in floor.fixtures.items()
        ],
        "things": [described(id) for id in state.origins],
        "task": {
            "title": chore.title,
            "lines": [*(step_line(state, step) for step in chore.steps), LAST_LINE],
        },
        "eye": {"height": EYE_HEIGHT, "fov": sight.FIELD_OF_VIEW, "range": sight.RANGE["on"]},
    }


def _walls(plan: Plan) -> Iterator[Box]:
    """The rooms' edges, each stretch once, with the passages left out."""
    edges: dict[tuple[int, float], list[Span]] = {}
    for box in (room.box for room in plan.rooms.values()):
        for along in (0, 1):
            for across in (box[1 - along], box[3 - along]):
                edges.setdefault((along, across), []).append((box[along], box[along + 2]))
    for (along, across), spans in edges.items():
        gaps = [
            (way.centre[along] - PASSAGE_WIDTH / 2, way.centre[along] + PASSAGE_WIDTH / 2)
            for way in plan.doorways.values()
            if (way.along, way.centre[1 - along]) == (along, across)
        ]
        for start, end in _stretches(spans, gaps):
            yield (across, start, across, end) if along else (start, across, end, across)


def _stretches(spans: list[Span], gaps: list[Span]) -> list[Span]:
    marks = sorted({mark for span in (*spans, *gaps) for mark in span})
    stretches: list[Span] = []
    for start, end in pairwise(marks):
        if any(a <= start < b for a, b in spans) and not any(a <= start < b for a, b in gaps):
            is_joined = bool(stretches) and stretches[-1][1] == start
            stretches.append((stretches.pop()[0] if is_joined else start, end))
    return stretches


def view(state: State) -> Json:
    home, floor, in_sight = state.home, state.floor, sight.in_sight(state)
    steps = [
        all(is_done(state, state.aim, id) for id in members(state, s)) for s in state.chore.steps
    ]
    machine = being_started(state)
    return {
        "tick": state.tick,
        "user": {"x": state.point[0], "z": state.point[1], "heading": state.heading}
        | {"pitch": state.pitch, "sitting": home.seat}
        | {"trail": [floor.points[cell] for cell in state.trail]},
        "hands": home.hands,
        "starting": machine and {"id": machine, "share": round(state.spent / PROGRAMME_TICKS, 2)},
        "states": {id: sorted(states) for id, states in home.states.items() if states},
        "places": {
            id: {
                "holder": places[0].holder,
                "relation": places[0].relation,
                "slot": state.slots[id],
            }
            | dict(zip("xz", sight.position(state, id), strict=True))
            for id, places in home.places.items()
        },
        "in_sight": in_sight,
        "actions": {id: _actions(state, id) for id in (*in_sight, *home.held)},
        # The card ticks off its steps, but does not point out what was disturbed.
        "ticked": [*steps, all(steps) and not open_fixtures(state)],
    }


def shot(layout: Json, view: Json) -> Shot:
    """With all that a frame does not show made the same."""
    user = view["user"] | {"trail": []}
    return Shot(
        layout | {"task": {"title": "", "lines": []}},
        view | {"tick": 0, "user": user, "in_sight": [], "actions": {}, "ticked": []},
    )


def _actions(state: State, id: str) -> list[Json]:
    accepted = [command for command in actions_on(state, id) if not objection(state, command)]
    # Walking there is part of everything else.
    return [_action(state, c) for c in accepted if c.verb != "go_to" or len(accepted) == 1]


def _action(state: State, command: Command) -> Json:
    target = command.target
    if command.verb in PUT.values():
        label = f"put the {state.name(command.detail)} {command.verb[-2:]} the {state.name(target)}"
    else:
        label = f"{verb_words(command.verb)} the {state.name(target)}"
    return {"label": f"{label[0].upper()}{label[1:]}", "command": msgspec.to_builtins(command)}
