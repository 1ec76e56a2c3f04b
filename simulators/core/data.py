"""Loading of the YAML files that hold rules and tasks."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

from simulators.core.errors import BadInputError

T = TypeVar("T")


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Immutable data in which a misspelt field is an error, not a silent default."""


def shallow_copy(original: T) -> T:
    """`copy.copy` for a plain object, at a fifth of the cost. Planners copy states all the time."""
    twin = object.__new__(type(original))
    twin.__dict__ = original.__dict__.copy()
    return twin


def as_logged(value: object) -> Any:
    """Through JSON, so that a task equals the one that is read back from a log."""
    return msgspec.json.decode(msgspec.json.encode(value))


def load(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.yaml.decode(path.read_bytes(), type=shape)
    except (OSError, msgspec.DecodeError) as error:
        raise BadInputError(f"{path.name}: {error}") from error
