"""A fitted kitchen is one node, whose box takes in its appliances and the floor inside its L."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import median

from simulators.worlds.vhsim.plan import Box, ahead, gap
from simulators.worlds.vhsim.setup import Kind
from simulators.worlds.vhsim.virtualhome.blocks import (
    HEADINGS,
    Block,
    against,
    behind,
    span,
    with_span,
)
from simulators.worlds.vhsim.virtualhome.rooms import area, overlap

_DEEPEST = 1.2  # a deeper box is not one straight run
_DEPTH = 0.72
_NARROWEST = 0.25
_TOUCHING = 0.35


def fit_counters(
    blocks: list[Block], room: Box, doorways: Sequence[Box], loads: Sequence[Block]
) -> list[Block]:
    """Replace each counter with runs along the walls, between its sink and its appliances."""
    counters = [block for block in blocks if block.kind.kind == "kitchencounter"]
    others = [block for block in blocks if block not in counters]
    runs: list[Block] = []
    for counter in counters:
        counter.base, counter.top = 0, _worktop(counter, loads)
        for strip in _strips(counter, room, loads):
            for sink in others:
                if sink.kind.kind == "sink" and gap(sink.centre, strip.box) == 0:
                    _build_in(sink, strip)
            in_the_way = [b.box for b in (*others, *runs) if b.stands and b.kind.kind != "chair"]
            runs += _cut(strip, [*in_the_way, *doorways])
    return others + runs


def fit_sinks(blocks: list[Block], room: Box, kinds: Mapping[str, Kind]) -> list[Block]:
    """Make a whole unit of each sink, a bare bowl in VirtualHome. A washstand has its own."""
    stands = [block.box for block in blocks if block.kind.kind == "bathroomcounter"]
    plumbing = [block for block in blocks if block.kind.kind in ("sink", "faucet")]
    spare = [b for b in plumbing if any(gap(b.centre, box) < 0.1 for box in stands)]
    sinks = [block for block in plumbing if block.kind.kind == "sink" and block not in spare]
    for sink in sinks:
        if sink.heading is None:
            width, height, depth = kinds["sink"].size
            sink.heading = heading = min(HEADINGS, key=lambda h: behind(sink.box, h, room))
            is_at_wall = behind(sink.box, heading, room) < depth
            sink.resize(width, depth)
            sink.box = against(sink.box, heading, room, depth) if is_at_wall else sink.box
            sink.base, sink.top = 0, height
    for tap in (block for block in plumbing if block.kind.kind == "faucet"):
        if found := next((sink for sink in sinks if gap(tap.centre, sink.box) < 0.3), None):
            tap.heading = heading = found.heading or 0
            x, z = ahead(found.centre, heading, -0.26 * found.sides(heading)[1])
            tap.move(x - tap.centre[0], z - tap.centre[1])
            tap.lift_to(found.top)
    return [block for block in blocks if block not in spare]


def _worktop(counter: Block, loads: Sequence[Block]) -> float:
    """Return a worktop's height from what stands on it, since its box takes in the tap too."""
    bases = [
        load.base
        for load in loads
        if gap(load.centre, counter.box) == 0 and 0.7 < load.base <= counter.top + 0.05
    ]
    return min(median(bases) if bases else counter.top, 1.1)


def _strips(counter: Block, room: Box, loads: Sequence[Block]) -> list[Block]:
    walls = [h for h in HEADINGS if behind(counter.box, h, room) < _TOUCHING]
    if min(counter.sides(0)) <= _DEEPEST or not walls:
        lengthwise = [h for h in HEADINGS if counter.sides(h)[0] >= counter.sides(h)[1]]
        return [
            replace(counter, heading=min(lengthwise, key=lambda h: behind(counter.box, h, room)))
        ]
    strips = [replace(counter, box=against(counter.box, h, room, _DEPTH), heading=h) for h in walls]
    if len(strips) <= 2:
        return strips

    # An L that spans the room touches a third wall with its end alone.
    def is_used(strip: Block) -> bool:
        rest = [other.box for other in strips if other is not strip]
        on_it = (b.centre for b in loads if gap(b.centre, strip.box) == 0 and b.base < 1.2)
        return any(all(gap(point, box) > 0 for box in rest) for point in on_it)

    return list(filter(is_used, strips)) or strips[:2]


def _build_in(sink: Block, strip: Block) -> None:
    heading = strip.heading or 0
    (low, high), (start, end) = span(sink.box, heading), span(strip.box, heading)
    margin = max(0.06, (0.8 - (high - low)) / 2)
    sink.box = with_span(strip.box, heading, max(low - margin, start), min(high + margin, end))
    sink.base, sink.top, sink.heading = 0, strip.top, heading


def _cut(strip: Block, boxes: Sequence[Box]) -> Iterator[Block]:
    heading = strip.heading or 0
    low, end = span(strip.box, heading)
    depth = strip.sides(heading)[1]
    # What only brushes its front, such as a table, leaves it whole.
    crossing = [b for b in boxes if overlap(b, strip.box) > 0.3 * min(area(b), depth * depth)]
    for start, stop in sorted([*(span(box, heading) for box in crossing), (end, end)]):
        if min(start, end) - low >= _NARROWEST:
            yield replace(strip, box=with_span(strip.box, heading, low, min(start, end)))
        low = max(low, stop)
