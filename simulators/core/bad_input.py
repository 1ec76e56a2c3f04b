"""Turns a library's error into one that tells the user where their input is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from simulators.core.errors import BadInputError


@contextmanager
def as_bad_input(source: object, kind: type[Exception] = ValueError) -> Iterator[None]:
    """Raise an error of that kind again, as a `BadInputError` that begins with its source."""
    try:
        yield
    except kind as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadInputError(f"{source}: {cause}") from error
