"""Executes a program on a graph, through the engine's own preconditions and effects."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from simulators.core.errors import RefusedError
from simulators.worlds.vhsim import household
from simulators.worlds.vhsim.household import Household, Place, Thing
from simulators.worlds.vhsim.virtualhome.classes import classes, kind_of, words_for
from simulators.worlds.vhsim.virtualhome.graph import Bounds, Edge, Graph, Node
from simulators.worlds.vhsim.virtualhome.program import ProgramError, Step
from simulators.worlds.vhsim.virtualhome.whereabouts import Whereabouts

# Each of the household's states, as VirtualHome says that it holds and that it does not.
_STATES = {
    "open": ("OPEN", "CLOSED"),
    "on": ("ON", "OFF"),
    "unplugged": ("PLUGGED_OUT", "PLUGGED_IN"),
    "clean": ("CLEAN", "DIRTY"),
}
_HANDS = ("HOLDS_RH", "HOLDS_LH")
_POSTURES = ("SITTING", "LYING")
_FROM_ANYWHERE = ("stand", "rest", "greet", "drop", "drink", "read", "wear", "take_off")
_SET_DOWN = ("put_on", "put_in", "put_back", "drop", "take_off")


class ProgramResult(NamedTuple):
    graph: dict[str, Any]
    changes: list[str]  # in words, without who is close to what


def run(graph: Graph, program: Sequence[Step]) -> ProgramResult:
    """Run a program on a graph. Raises `ProgramError` at the first step that cannot be taken."""
    runner = _Runner(graph)
    for step in program:
        try:
            runner.take(step.verb, [runner.identify(*mention) for mention in step.objects])
        except RefusedError as error:
            raise ProgramError(step.line, step.text, str(error)) from error
    nodes, edges = list(runner.nodes()), runner.edges()
    final = graph.document | {"nodes": nodes, "edges": [edge._asdict() for edge in edges]}
    return ProgramResult(final, list(_changes(graph, nodes, edges)))


def _changes(graph: Graph, nodes: list[dict[str, Any]], edges: list[Edge]) -> Iterator[str]:
    for old, new in zip(graph.nodes.values(), nodes, strict=True):
        before, after = set(old.states or ()), set(new.get("states") or ())
        yield from (f"- {old} {state}" for state in sorted(before - after))
        yield from (f"+ {old} {state}" for state in sorted(after - before))
    was, now = set(graph.edges), set(edges)
    for edge in sorted(was ^ now, key=lambda edge: (edge.from_id, edge in now, edge)):
        if edge.relation_type != "CLOSE":
            source, target = graph.nodes[edge.from_id], graph.nodes[edge.to_id]
            yield f"{'+' if edge in now else '-'} {source} {edge.relation_type} {target}"


class _Runner:
    def __init__(self, graph: Graph) -> None:
        self.graph, self.me = graph, graph.character()
        self.home = _household(graph, self.me)
        self.start = self.home.copy()
        self.where = Whereabouts(graph, self.home, self.me)
        self.taken_at: dict[int, tuple[int | None, Bounds | None]] = {}

    def identify(self, class_name: str, id: int) -> int:
        node, kind = self.graph.nodes.get(id), kind_of(class_name)
        if node and node.kind == kind:
            return node.id
        fault = f"Node {id} is <{node.class_name}>" if node else f"No node is {id}"
        alike = [str(other) for other in self.graph.nodes.values() if other.kind == kind]
        has = ", ".join(alike[:5]) or f"no <{class_name}>"
        raise RefusedError(f"{fault}. The graph has {has}.")

    def take(self, verb: str, ids: list[int]) -> None:
        where = self.where
        if verb == "walk":
            self._walk(ids[0])
        elif verb == "find":
            if not where.is_near(ids[0]):
                self._walk(ids[0])
            where.bring_together(self.me, ids[0])
            where.facing = set()
        elif verb == "turn_to":
            where.facing = {ids[0]}
        elif verb in ("look_at", "watch"):
            self._look(verb, ids[0])
        else:
            self._handle(verb, ids)

    def _name(self, id: int) -> str:
        return self.home.things[str(id)].name

    def _walk(self, id: int) -> None:
        if reason := household.objection(self.home, "walk"):
            raise RefusedError(f"{reason} You cannot get to the {self._name(id)} from your seat.")
        if (door := self.where.door_in_the_way(id)) is not None:
            raise RefusedError(f"The way is through {self.graph.nodes[door]}, which is closed.")
        if self.where.is_cut_off(id):
            raise RefusedError(f"No passage leads to the {self._name(id)}.")
        self.where.walk_to(id)

    def _look(self, verb: str, id: int) -> None:
        where = self.where
        if verb == "watch":
            if reason := household.objection(self.home, verb, str(id)):
                raise RefusedError(reason)
            if where.room[id] != where.room[self.me]:
                raise RefusedError(f"The {self._name(id)} is in another room.")
        if not where.faces(id) and (verb == "look_at" or self.home.seat):
            raise RefusedError(f"You are not facing the {self._name(id)}. Turn to it first.")

    def _handle(self, verb: str, ids: list[int]) -> None:
        where, names = self.where, [str(id) for id in ids]
        if verb in ("wear", "take_off"):
            names.append(str(self.me))
        if reason := household.objection(self.home, verb, *names) or self._too_far(verb, ids):
            raise RefusedError(reason)
        holders = where.holders(ids[0]) if ids else set()
        household.apply(self.home, verb, *names)
        if verb == "pick_up":
            self.taken_at[ids[0]] = where.room[ids[0]], where.boxes.get(ids[0])
            where.take(ids[0], holders)
        elif verb in _SET_DOWN:
            was = self.taken_at[ids[0]][1] if verb == "put_back" else None
            where.set_down(ids[0], where_it_was=was)
        elif verb in ("sit", "lie"):
            where.facing |= set(self.graph.related(ids[0], "FACING"))

    def _too_far(self, verb: str, ids: list[int]) -> str | None:
        if verb in _FROM_ANYWHERE:
            return None
        sites = [ids[-1]]
        if verb == "put_back":
            room = self.taken_at[ids[0]][0]
            sites = [int(place.holder) for place in self.home.taken_from[str(ids[0])]]
            sites = sites or ([] if room is None else [room])
        if not sites or any(map(self.where.is_near, sites)):
            return None
        return f"You are not close to the {self._name(sites[0])}. Walk there first."

    def nodes(self) -> Iterator[dict[str, Any]]:
        for raw, node in zip(self.graph.document["nodes"], self.graph.nodes.values(), strict=True):
            changes: dict[str, Any] = {}
            if (states := self._states(node)) != (node.states or []):
                changes["states"] = states
            before, after = node.bounding_box, self.where.boxes.get(node.id)
            if before and after and after != before:
                changes["bounding_box"] = raw["bounding_box"] | {"center": list(after.center)}
                if node.obj_transform and (position := node.obj_transform.position):
                    moves = zip(position, after.center, before.center, strict=True)
                    moved = [round(at + new - old, 6) for at, new, old in moves]
                    changes["obj_transform"] = raw["obj_transform"] | {"position": moved}
            yield raw | changes

    def _states(self, node: Node) -> list[str]:
        home, id, states = self.home, str(node.id), node.states or []
        for state, words in _STATES.items():
            if (holds := home.has(id, state)) != self.start.has(id, state):
                states = [s for s in states if s.upper() not in words] + [words[not holds]]
        if node.id == self.me and (home.seat, home.lying) != (self.start.seat, self.start.lying):
            states = [s for s in states if s.upper() not in _POSTURES]
            states += [_POSTURES[home.lying]] if home.seat else []
        return states

    def edges(self) -> list[Edge]:
        """Return the final edges: the graph's own, in their order, then the new ones."""
        home, me, moved = self.home, self.me, self.where.moved
        now = [
            *self.where.edges(),
            *(Edge(me, hand, int(id)) for hand, id in zip(_HANDS, home.hands, strict=True) if id),
            *([Edge(me, "ON", int(home.seat))] if home.seat and home.seat != str(me) else []),
            *(
                Edge(int(id), place.relation.upper(), int(place.holder))
                for id, places in home.places.items()
                for place in places
            ),
        ]
        current = set(now)

        def stands(edge: Edge) -> bool:
            source, relation, target = edge
            if edge in current:
                return True
            if relation == "CLOSE":
                return moved.isdisjoint((source, target))
            if relation == "INSIDE" and target in self.graph.rooms:
                return source not in moved
            if source == me and relation in ("ON", "SITTING"):
                return me not in moved and home.seat == self.start.seat
            if source == me:
                return relation not in ("FACING", *_HANDS)
            return relation not in ("ON", "INSIDE") or target in self.graph.rooms

        return list(dict.fromkeys([*filter(stands, self.graph.edges), *now]))


def _household(graph: Graph, me: int) -> Household:
    home = Household({str(id): _thing(node) for id, node in graph.nodes.items()})
    for id, node in graph.nodes.items():
        home.states[str(id)] = frozenset(s for s, (yes, _) in _STATES.items() if node.has(yes))
        if id != me and (places := tuple(_places(graph, id))):
            home.places[str(id)] = places
    right, left = (next(map(str, graph.related(me, hand)), None) for hand in _HANDS)
    home.hands = right, left
    if graph.related(me, "SITTING") or any(map(graph.nodes[me].has, _POSTURES)):
        # A seat that the graph does not name still has to be left.
        home.seat = str(next(iter(graph.related(me, "SITTING") + graph.related(me, "ON")), me))
        home.lying = graph.nodes[me].has("LYING")
    return home


def _thing(node: Node) -> Thing:
    can = node.can | classes().also.get(node.kind, frozenset())
    return Thing(words_for(node.class_name), can | {"BLADE"} if "knife" in node.kind else can)


def _places(graph: Graph, id: int) -> Iterator[Place]:
    for relation in ("ON", "INSIDE"):
        holders = (holder for holder in graph.related(id, relation) if holder not in graph.rooms)
        yield from (Place(relation.lower(), str(holder)) for holder in holders)
