"""The phone as a scene graph, and its goal as a pattern over that."""

from simulators.core.data import Record
from simulators.core.scene import Edge, Node, SceneGraph
from simulators.screensim.app import GONE
from simulators.screensim.spelling import same_text
from simulators.screensim.state import State

_PHONE = "phone"


class AsAsked(Record, frozen=True):
    """The user has said done, the wants are met, and every other setting is as it began."""

    wants: dict[str, str]

    def met_in(self, graph: SceneGraph) -> bool:
        return all(map(self._allows, graph.nodes))

    def _allows(self, node: Node) -> bool:
        if node.kind == _PHONE:
            return "done" in node.states
        name, value = node.values.get("name"), str(node.values.get("value"))
        if name not in self.wants:
            return "changed" not in node.states or "removed" in node.states or node.kind == "job"
        wanted = self.wants[str(name)]
        return same_text(value, wanted) if node.kind == "field" else value == wanted


def scene_graph(state: State) -> SceneGraph:
    """The rows in sight, and the settings that the task or the user has to do with."""
    dialog, typing = state.dialog, state.typing
    said_done = state.fate is not None and state.fate.reason != "irreversible"
    values: dict[str, int | float | str] = {
        "screen": state.screen.name,
        "dialog": dialog.title if dialog else "",
        "typing": typing.label if typing else "",
        "draft": state.draft,
    }
    nodes = [Node(_PHONE, _PHONE, ("done",) if said_done else (), values)]
    edges = []
    visible = state.visible_rows()
    for row in visible:
        states = ("greyed_out",) if state.shut_gate(row) else ()
        nodes.append(Node(f"row/{row.label}", "row", states, {"kind": row.kind}))
        edges.append(Edge(nodes[-1].id, "on", _PHONE))
    shown = [setting.name for row in visible if (setting := row.setting or row.shows)]
    for name in dict.fromkeys([*shown, *state.wants, *sorted(state.changes)]):
        setting = state.app.settings[name]
        removed = any(g.setting != name and state.value(g.setting) == GONE for g in setting.gates)
        flags = {"changed": name in state.changes, "removed": removed}
        states = tuple(flag for flag, holds in flags.items() if holds)
        values = {"name": name, "value": state.value(name)}
        nodes.append(Node(f"setting/{name}", setting.kind, states, values))
        edges.append(Edge(nodes[-1].id, "inside", _PHONE))
    return SceneGraph(tuple(nodes), tuple(edges))
