"""What is left to do: wants that are not met, and changes that have to be taken back."""

from typing import NamedTuple

from simulators.worlds.screensim.app import RUNNING, Gate, Row, Screen, Setting
from simulators.worlds.screensim.spelling import same_text
from simulators.worlds.screensim.state import State


class Errand(NamedTuple):
    setting: Setting
    value: str
    screen: Screen  # where the user looks for it

    @property
    def row(self) -> Row | None:
        """Its row, or None if the user is wrong about the screen."""
        return self.setting.row_for(self.value) if self.screen is self.setting.screen else None


def is_right(state: State, name: str, value: str) -> bool:
    if name in state.wants and state.app.settings[name].kind == "field":
        return same_text(value, state.wants[name])
    return value == state.target(name)


def unmet(state: State) -> list[str]:
    """Return the settings that are not right, but for unasked jobs and removed screens."""
    settings, names = state.app.settings, []
    for name in state.wants | state.changes:
        setting = settings[name]
        if is_right(state, name, state.value(name)):
            continue
        if setting.kind == "job" and name not in state.wants:
            continue
        if not (setting.gates and _is_removed(state, setting)):
            names.append(name)
    return names


def _is_removed(state: State, setting: Setting) -> bool:
    removers = (g.setting for g in setting.gates if state.app.settings[g.setting].removes)
    return any(remover != setting.name and remover in state.changes for remover in removers)


def held_gates(state: State, names: list[str]) -> set[Gate]:
    """Return the gates that must stay as they are, or become so, for these settings to change."""
    settings = state.app.settings
    return {
        gate
        for name in names
        for gate in settings[name].gates
        if not settings[gate.setting].removes
    }


def errands(state: State) -> list[Errand]:
    """Return the errands that can be run now, in any order."""
    names = [name for name in unmet(state) if state.value(name) != RUNNING]
    held, found = held_gates(state, names), {}
    for name in names:
        gate = state.shut_gate(state.app.settings[name].rows[0])
        first, value = gate or (name, state.target(name))
        setting = state.app.settings[first]
        found[first] = Errand(setting, value, state.sought_on.get(first, setting.screen))
    # A switch is left alone while another errand needs it as it is.
    ready = [e for name, e in found.items() if (name, state.value(name)) not in held]
    return ready or list(found.values())
