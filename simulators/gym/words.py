"""A space for any text. Gymnasium's own lists its characters, and in an asynchronous vector
environment it keeps returning the first observation."""

import ctypes
import string
from collections.abc import Sequence
from typing import Any

from gymnasium.spaces import Text
from gymnasium.vector.utils import (
    create_shared_memory,
    read_from_shared_memory,
    write_to_shared_memory,
)

_BYTES_A_CHARACTER = 4


class Words(Text):
    """A Gymnasium space of all strings up to a length. Its samples are printable ASCII."""

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, min_length=0, charset=string.printable)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length


class _Shared(Sequence[Any]):
    """The workers' texts, read from shared memory whenever they are indexed or copied."""

    def __init__(self, buffers: list[Any]) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: Any) -> Any:
        return self.__deepcopy__({})[index]

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(text.raw[: size.value].decode() for text, size in self._buffers)


@create_shared_memory.register(Words)
def _create(space: Words, n: int = 1, ctx: Any = None) -> Any:
    most = _BYTES_A_CHARACTER * space.max_length
    return [(ctx.RawArray(ctypes.c_char, most), ctx.RawValue(ctypes.c_int)) for _ in range(n)]


@read_from_shared_memory.register(Words)
def _read(space: Words, shared_memory: Any, n: int = 1) -> Any:
    return _Shared(shared_memory)


@write_to_shared_memory.register(Words)
def _write(space: Words, index: int, values: str, shared_memory: Any) -> None:
    (text, size), data = shared_memory[index], values.encode()
    text.raw, size.value = data, len(data)
