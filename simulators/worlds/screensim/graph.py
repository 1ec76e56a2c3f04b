"""The phone as a scene graph, and its goal as a pattern over that."""

from simulators.core.data import Record
from simulators.core.scene import Edge, Node, SceneGraph
from simulators.worlds.screensim.app import GONE, Row
from simulators.worlds.screensim.spelling import same_text
from simulators.worlds.screensim.state import NEWS_SHOWN_TICKS, State

_PHONE, _SETTING = "phone", "the setting "


class AsAsked(Record, frozen=True):
    """The user has said done, the wants are met, and every other setting is as it began."""

    wants: dict[str, str]

    def met_in(self, graph: SceneGraph) -> bool:
        return all(map(self._allows, graph.nodes))

    def _allows(self, node: Node) -> bool:
        if node.kind == _PHONE:
            return "done" in node.states
        if not node.id.startswith(_SETTING):
            return True
        name, value = node.id.removeprefix(_SETTING), str(node.values["value"])
        if name not in self.wants:
            return "changed" not in node.states or "removed" in node.states or node.kind == "job"
        wanted = self.wants[name]
        return same_text(value, wanted) if node.kind == "field" else value == wanted


def screen_graph(state: State) -> SceneGraph:
    """What shows: the rows from the top down, or the buttons of a dialog that covers them."""
    page, position, dialog = state.page, state.position, state.dialog
    states = {
        "done": state.fate is not None and state.fate.reason != "irreversible",
        "more above": position > 0,
        "more below": position < page.last_position,
        "keyboard open": state.typing is not None,
    }
    values: dict[str, int | float | str] = {"page": state.screen.name}
    values |= {
        state.app.settings[name].noun: state.value(name)
        for name, finishes in state.jobs.items()
        if state.tick - finishes < NEWS_SHOWN_TICKS
    }
    if dialog:
        values["asks"] = f"{dialog.title} {dialog.text}"
        parts = [Node(label, "button") for label in dialog.buttons]
    else:
        parts = [_row(state, row) for row in state.visible_rows()]
    edges = tuple(Edge(part.id, "on", _PHONE) for part in parts)
    return SceneGraph((Node(_PHONE, _PHONE, _holding(states), values), *parts), edges)


def scene_graph(state: State) -> SceneGraph:
    """The screen, and the settings that are wanted or were changed. The rest are as they began."""
    screen, settings = screen_graph(state), []
    for name in dict.fromkeys([*state.wants, *sorted(state.changes)]):
        setting = state.app.settings[name]
        removed = any(g.setting != name and state.value(g.setting) == GONE for g in setting.gates)
        states = _holding({"changed": name in state.changes, "removed": removed})
        values: dict[str, int | float | str] = {"value": state.value(name)}
        values |= {"at first": state.initial(name), "page": setting.screen.name}
        settings.append(Node(f"{_SETTING}{name}", setting.kind, states, values))
    edges = (Edge(node.id, "inside", _PHONE) for node in settings)
    return SceneGraph((*screen.nodes, *settings), (*screen.edges, *edges))


def _row(state: State, row: Row) -> Node:
    is_on = state.is_on(row)
    states = {
        "on": row.kind == "switch" and is_on,
        "off": row.kind == "switch" and not is_on,
        "chosen": row.kind == "choice" and is_on,
        "greyed out": state.is_greyed_out(row),
        "being typed in": row is state.typing,
    }
    values: dict[str, int | float | str] = {"shows": text} if (text := state.value_on(row)) else {}
    if row.kind == "slider" and row.setting:
        values["steps"] = ", ".join(row.setting.values)
    return Node(row.label, row.kind, _holding(states), values)


def _holding(states: dict[str, bool]) -> tuple[str, ...]:
    return tuple(state for state, holds in states.items() if holds)
