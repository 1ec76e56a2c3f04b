"""A grammar as a table: patterns of plain words, each with what to make of it."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")
Found = re.Match[str]


class Forms(Generic[T]):
    """The order of the rows is the order in which readings are tried."""

    def __init__(self, rows: Sequence[tuple[str, T]]) -> None:
        self._rows = rows
        # A line is read by the user, the metrics and the judge, in several states of the world.
        self.matching = lru_cache(maxsize=2048)(self._matching)

    @cached_property
    def _compiled(self) -> list[tuple[re.Pattern[str], T]]:
        return [(re.compile(pattern), meaning) for pattern, meaning in self._rows]

    def _matching(self, words: str) -> tuple[tuple[T, Found], ...]:
        """The rows that match the words as a whole."""
        tried = ((meaning, form.fullmatch(words)) for form, meaning in self._compiled)
        return tuple((meaning, found) for meaning, found in tried if found)

    def within(self, words: str) -> Iterator[T]:
        """The rows that match some part of the words."""
        return (meaning for form, meaning in self._compiled if form.search(words))
