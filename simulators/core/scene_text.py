"""A world's state in words, for the models that are given it."""

import json
from collections.abc import Iterable, Sequence

from simulators.core.entries import Line
from simulators.core.scene import SceneGraph
from simulators.core.world import Command, World


def facts(graph: SceneGraph) -> list[str]:
    """One line for each thing, such as `item-4: cheese, chopped, heat=0, on board-1`."""
    places: dict[str, list[str]] = {}
    for edge in graph.edges:
        places.setdefault(edge.thing, []).append(f"{edge.relation.replace('_', ' ')} {edge.holder}")
    lines = []
    for node in graph.nodes:
        kind = [] if node.id.startswith(node.kind) else [node.kind]
        # A value may be text that somebody typed.
        values = [f"{name}={quoted(value)}" for name, value in node.values.items()]
        said = ", ".join([*kind, *node.states, *values, *places.get(node.id, ())])
        lines.append(f"{node.id}: {said}" if said else node.id)
    return lines


def wordings(world: World, commands: Iterable[Command], most: int) -> list[str]:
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
