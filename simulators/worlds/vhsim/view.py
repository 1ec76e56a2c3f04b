"""What the browser draws. `static/vhsim/types.js` describes it."""

from collections.abc import Iterator
from itertools import pairwise

from simulators.core.world import Json, Shot
from simulators.worlds.vhsim import eye, sight, verdict, view_cone
from simulators.worlds.vhsim.actions import PROGRAMME_TICKS, being_started
from simulators.worlds.vhsim.berths import shape_of
from simulators.worlds.vhsim.obstacles import LARGER, LARGER_UP_TO
from simulators.worlds.vhsim.offers import offers
from simulators.worlds.vhsim.plan import PASSAGE_WIDTH, Box, Plan
from simulators.worlds.vhsim.progress import is_done, members
from simulators.worlds.vhsim.state import State
from simulators.worlds.vhsim.wording import LAST_LINE, label, step_line

Span = tuple[float, float]


def layout(state: State) -> Json:
    floor = state.floor

    def described(id: str) -> Json:
        kind = state.kinds[id]
        return {
            "id": id,
            "kind": kind.kind,
            "words": label(state, id),
            "size": kind.size,
            "can": kind.can,
        }

    return {
        "style": state.setup.apartment.style,
        "rooms": [
            {"id": id, "kind": room.kind, "name": room.name, "box": room.box}
            for id, room in floor.rooms.items()
        ],
        "walls": list(_walls(floor)),
        "passages": [
            {"id": id, "x": way.centre[0], "z": way.centre[1], "width": PASSAGE_WIDTH}
            | {"along": "xz"[way.along], "door": way.has_door, "words": label(state, id)}
            for id, way in floor.doorways.items()
        ],
        "furniture": [
            described(id)
            | {"x": f.centre[0], "y": f.y, "z": f.centre[1], "size": f.size, "heading": f.heading}
            | {"bare": shape_of(f).bare}
            for id, f in floor.fixtures.items()
        ],
        "things": [described(id) for id in state.origins],
        "task": task(state),
        "eye": {"height": eye.STANDING, "seated": eye.SEATED}
        | {"fov": eye.FIELD_OF_VIEW, "aspect": eye.ASPECT},
        "larger": {"most": LARGER, "upTo": LARGER_UP_TO},
    }


def task(state: State) -> Json:
    lines = [step_line(state, step) for step in state.chore.steps]
    return {"title": state.chore.title, "lines": [*lines, LAST_LINE]}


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
    machine, berths, (x, z) = being_started(state), sight.berths(state), state.viewpoint
    actions, refusals = offers(
        state, dict.fromkeys([*in_sight, *view_cone.in_cone(state), *home.held])
    )
    return {
        "tick": state.tick,
        "user": {"x": x, "z": z, "heading": state.gaze}
        | {"pitch": state.pitch, "sitting": home.seat}
        | {"trail": [floor.points[cell] for cell in state.trail]},
        "hands": home.hands,
        "starting": machine and {"id": machine, "share": round(state.spent / PROGRAMME_TICKS, 2)},
        "states": {id: sorted(states) for id, states in home.states.items() if states},
        "places": {
            id: {"holder": places[0].holder, "relation": places[0].relation} | berths[id]._asdict()
            for id, places in home.places.items()
        },
        "in_sight": list(in_sight),
        "actions": actions,
        "refusals": refusals,
        # The card ticks off its steps, but does not point out what was disturbed.
        "ticked": [*steps, all(steps) and not verdict.faults(state)],
    }


def shot(layout: Json, view: Json) -> Shot:
    """Return what a frame depends on, with all that it does not show made the same."""
    user = view["user"] | {"trail": []}
    return Shot(
        layout | {"task": {"title": "", "lines": []}},
        view
        | {"tick": 0, "user": user, "in_sight": [], "ticked": []}
        | {"actions": {}, "refusals": {}},
    )
