"""Goals are patterns over the present scene graph, so the order of work cannot matter."""

from itertools import permutations
from typing import Protocol

from simulators.core.data import Record
from simulators.core.scene import Node, SceneGraph


class Goal(Protocol):
    def met_in(self, graph: SceneGraph) -> bool: ...


class Want(Record, frozen=True):
    """A thing of some kind, in some states, that holds other wanted things."""

    kind: str
    states: tuple[str, ...] = ()
    holds: tuple["Want", ...] = ()
    nothing_else: bool = False
    in_order: bool = False

    def met_in(self, graph: SceneGraph) -> bool:
        return any(self._fits(node, graph) for node in graph.nodes)

    def _fits(self, node: Node, graph: SceneGraph) -> bool:
        if node.kind != self.kind or not set(self.states) <= set(node.states):
            return False
        contents = graph.contents(node)
        if self.nothing_else and len(contents) != len(self.holds):
            return False
        return any(
            all(want._fits(contents[i], graph) for want, i in zip(self.holds, picks, strict=True))
            for picks in permutations(range(len(contents)), len(self.holds))
            if not self.in_order or list(picks) == sorted(picks)
        )
