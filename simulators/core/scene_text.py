"""A world's state in words, for the models that are given it."""

import json
from collections.abc import Iterable, Iterator, Sequence

from simulators.core.entries import Line
from simulators.core.protocols import Worded
from simulators.core.scene import SceneGraph
from simulators.core.world import Command, World


def facts(world: World, graph: SceneGraph) -> list[str]:
    """One line for each thing, such as `item-4: cheese, chopped, heat=0, on board-1`."""
    return [_fact(name, [*details, *places]) for name, details, places in _things(world, graph)]


def state(world: World, graph: SceneGraph) -> list[str]:
    """As `facts`, but things that have only a place share a line, since every token is paid for."""
    lines, by_place = [], dict[str, list[str]]()
    for name, details, places in _things(world, graph):
        if details or len(places) != 1:
            lines.append(_fact(name, [*details, *places]))
        else:
            by_place.setdefault(places[0], []).append(name)
    return [*lines, *(_fact(place, names) for place, names in by_place.items())]


def _things(world: World, graph: SceneGraph) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each node's name as people say it, what holds of it, and where it is."""
    names = {
        node.id: world.name_of(node.kind) + node.id.removeprefix(node.kind)
        for node in graph.nodes
        if node.id.startswith(node.kind)
    }
    places: dict[str, list[str]] = {}
    for edge in graph.edges:
        place = f"{edge.relation.replace('_', ' ')} {names.get(edge.holder, edge.holder)}"
        places.setdefault(edge.thing, []).append(place)
    for node in graph.nodes:
        kind = [] if node.id in names else [world.name_of(node.kind)]
        # A value may be text that somebody typed.
        values = [f"{name}={quoted(value)}" for name, value in node.values.items()]
        yield names.get(node.id, node.id), [*kind, *node.states, *values], places.get(node.id, [])


def _fact(subject: str, parts: list[str]) -> str:
    return f"{subject}: {', '.join(parts)}" if parts else subject


def wordings(world: Worded, commands: Iterable[Command], most: int) -> list[str]:
    """The verbs take turns, so that a short list still shows every sort of command."""
    by_verb: dict[str, dict[str, None]] = {}
    for command in commands:
        by_verb.setdefault(command.verb, {})[world.words(command)] = None
    turns = sorted((turn, words) for own in by_verb.values() for turn, words in enumerate(own))
    return list(dict.fromkeys(words for _, words in turns))[:most]


def quoted(value: object) -> str:
    """As JSON, so that nobody's words can pass for part of a prompt."""
    return json.dumps(value, ensure_ascii=False)


def quoted_dialogue(lines: Sequence[Line]) -> str:
    return quoted([{"tick": line.tick, "from": line.speaker, "text": line.text} for line in lines])
