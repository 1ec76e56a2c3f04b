"""What we know of VirtualHome's classes, whose names differ between its versions."""

import re
from functools import cache
from pathlib import Path

from simulators.core.data import Record, load


class Classes(Record, frozen=True):
    aliases: dict[str, list[str]]
    words: dict[str, str]
    ignored: frozenset[str]
    decoration: frozenset[str]
    also: dict[str, frozenset[str]]


@cache
def classes() -> Classes:
    return load(Path(__file__).with_name("classes.yaml"), Classes)


@cache
def _ours() -> dict[str, str]:
    return {alias: kind for kind, aliases in classes().aliases.items() for alias in aliases}


def kind_of(class_name: str) -> str:
    plain = re.sub(r"[^a-z0-9]", "", class_name.lower())[:50] or "thing"
    return _ours().get(plain, plain)


def words_for(class_name: str) -> str:
    spaced = " ".join(re.findall(r"[a-z0-9]+", class_name.lower()))[:50]
    return classes().words.get(kind_of(class_name), spaced or "thing")
