"""The post room with only what every world must give: state, rules, a goal and a view."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import msgspec

from simulators.core.data import Record, as_logged, load, shallow_copy
from simulators.core.errors import BadInputError, RefusedError
from simulators.core.scene import Edge, Node, SceneGraph
from simulators.core.world import DONE, WAIT, Command, Ending, Happening, Json, Task, Traits, World

DATA = Path(__file__).parent / "data"
TABLE, HAND = "table", "hand"
STAMP = Command("stamp")
TICKS = {"pick_up": 3, "stamp": 2, "put_down": 3, "wait": 1, "done": 1}
DELIVERED = Ending("done", "The van has left, and all the post will arrive.", won=True)


class Setup(Record, frozen=True):
    sacks: tuple[str, ...]
    deliveries: dict[str, str]  # the sack of each parcel

    def __post_init__(self) -> None:
        if not self.deliveries or not set(self.deliveries.values()) <= set(self.sacks):
            raise ValueError("`deliveries` must give each parcel one of the `sacks`")


class _TaskData(Record, frozen=True):
    title: str
    setup: Setup


@dataclass(frozen=True, slots=True)
class AllSorted:
    deliveries: Mapping[str, str]

    def met_in(self, graph: SceneGraph) -> bool:
        places = {edge.thing: edge.holder for edge in graph.edges}
        has_left = any("gone" in node.states for node in graph.nodes)
        stamped = {node.id for node in graph.nodes if "stamped" in node.states}
        return has_left and places == self.deliveries and stamped == set(self.deliveries)


class Room(World):
    traits = Traits(
        title="Post room",
        aim="Stamp each parcel, put it in its sack, and send the van off.",
        example_command="pick up the book",
    )

    @classmethod
    @cache
    def tasks(cls) -> Mapping[str, Task]:
        tasks = [
            Task("example", name, "depot", data.title, "The depot", as_logged(data.setup))
            for name, data in load(DATA / "tasks.yaml", dict[str, _TaskData]).items()
        ]
        return {task.id: task for task in tasks}

    def __init__(self, task: Task) -> None:
        try:
            setup = msgspec.convert(task.setup, Setup)
        except msgspec.ValidationError as error:
            raise BadInputError(f"the set-up of {task.id} is not valid: {error}") from error
        # These values are replaced and never changed in place, so a shallow copy is independent.
        self.sacks, self.deliveries = setup.sacks, setup.deliveries
        self.places = dict.fromkeys(setup.deliveries, TABLE)
        self.stamped: frozenset[str] = frozenset()
        self.history: tuple[Happening, ...] = ()
        self.command: Command | None = None
        self._tick = self._ends_at = 0
        self._van_has_left = False

    def copy(self) -> Self:
        return shallow_copy(self)

    @property
    def tick(self) -> int:
        return self._tick

    @property
    def busy(self) -> bool:
        return self.command is not None

    @property
    def held(self) -> str:
        return next((parcel for parcel, place in self.places.items() if place == HAND), "")

    @property
    def goal(self) -> AllSorted:
        return AllSorted(self.deliveries)

    @property
    def ending(self) -> Ending | None:
        if not self._van_has_left:
            return None
        if self.goal.met_in(self.graph()):
            return DELIVERED
        faults = [f"The {p} had no stamp." for p in self.places if p not in self.stamped]
        faults += [
            f"The {p} was not in the {s}."
            for p, s in self.deliveries.items()
            if self.places[p] != s
        ]
        return Ending("not_done", " ".join(["The van has left.", *faults]))

    def graph(self) -> SceneGraph:
        nodes = [Node("van", "van", ("gone",) if self._van_has_left else ())]
        nodes += [Node(place, place) for place in (HAND, TABLE, *self.sacks)]
        nodes += [Node(p, p, ("stamped",) if p in self.stamped else ()) for p in self.places]
        relations = {HAND: "held_by", TABLE: "on"}
        edges = [Edge(p, relations.get(at, "inside"), at) for p, at in self.places.items()]
        return SceneGraph(tuple(nodes), tuple(edges))

    def objection(self, command: Command) -> str | None:
        """Why the command cannot be started now, if so."""
        held = self.held
        if command in (WAIT, DONE):
            return None
        if command.verb == "pick_up" and command.target in self.places:
            return f"You are holding the {held} already." if held else None
        if command == STAMP and held in self.stamped:
            return f"The {held} has a stamp already."
        is_put = command.verb == "put_down" and command.target in (TABLE, *self.sacks)
        if is_put or command == STAMP:
            return None if held else "Pick up a parcel first."
        return "That cannot be done here."

    def start(self, command: Command) -> None:
        if reason := self.objection(command):
            raise RefusedError(reason)
        if command != self.command:
            self.command, self._ends_at = command, self._tick + TICKS[command.verb]

    def advance(self) -> list[Happening]:
        self._tick += 1
        if self.command is None or self._tick < self._ends_at:
            return []
        command, self.command, parcel = self.command, None, self.held
        match command.verb:
            case "pick_up":
                parcel, place = command.target, self.places[command.target]
                self.places = self.places | {parcel: HAND}
            case "put_down":
                place = command.target
                self.places = self.places | {parcel: place}
            case "stamp":
                place = HAND
                self.stamped |= {parcel}
            case _:
                self._van_has_left |= command == DONE
                return []
        self.history += (Happening(self._tick, command.verb, parcel, place),)
        return [self.history[-1]]

    def briefing(self) -> str:
        deliveries = "; ".join(f"the {p} in the {sack}" for p, sack in self.deliveries.items())
        return (
            f"A clerk must stamp each parcel and put it in its sack: {deliveries}. "
            "They hold one parcel at a time, and can take one out of a sack again. "
            "When they say done, the van leaves, and nothing can be mended."
        )

    def view(self) -> Json:
        return {"tick": self._tick, "places": self.places, "stamped": sorted(self.stamped)}

    def layout(self) -> Json:
        return {"sacks": self.sacks, "deliveries": self.deliveries}
