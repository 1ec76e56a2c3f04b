"""Between the names that people use and the things that bear them."""

from simulators.core.errors import BadInputError
from simulators.vhsim.setup import Kind
from simulators.vhsim.state import State


def named(state: State, name: str) -> list[str]:
    return state.by_name.get(name, [])


def kind_named(state: State, name: str) -> Kind:
    if not (ids := named(state, name)):
        raise BadInputError(f"this flat has no {name!r}")
    return state.kinds[ids[0]]


def at(kind: Kind) -> str:
    return "in" if kind.relation == "inside" else "on"


def plural(name: str) -> str:
    if name.endswith("shelf"):
        return f"{name[:-1]}ves"
    return f"{name}es" if name.endswith(("s", "x", "sh", "ch")) else f"{name}s"
