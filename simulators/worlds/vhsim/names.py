"""Between the names that people use and the things that bear them."""

from collections import Counter
from collections.abc import Iterable

from simulators.core.errors import BadInputError
from simulators.core.prose import NUMBERS
from simulators.worlds.vhsim.setup import Kind
from simulators.worlds.vhsim.state import State


def named(state: State, name: str) -> list[str]:
    return state.by_name.get(name, [])


def kind_named(state: State, name: str) -> Kind:
    if not (ids := named(state, name)):
        raise BadInputError(f"this flat has no {name!r}")
    return state.kinds[ids[0]]


def at(kind: Kind) -> str:
    return "in" if kind.relation == "inside" else "on"


def counted(names: Iterable[str]) -> list[str]:
    """As in "one mug" and "two plates"."""
    return [
        f"{NUMBERS[min(count, 10)]} {name if count == 1 else plural(name)}"
        for name, count in Counter(names).items()
    ]


def plural(name: str) -> str:
    if name.endswith("shelf"):
        return f"{name[:-1]}ves"
    return f"{name}es" if name.endswith(("s", "x", "sh", "ch")) else f"{name}s"
