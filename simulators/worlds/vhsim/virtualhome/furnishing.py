"""From the boxes of a room's nodes to furniture that faces the right way and rests on something."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from simulators.worlds.vhsim.plan import Box, bearing, gap, turn_to
from simulators.worlds.vhsim.setup import Kind
from simulators.worlds.vhsim.virtualhome import blocks as shapes
from simulators.worlds.vhsim.virtualhome.blocks import HEADINGS, ON_THE_FLOOR, Block, behind
from simulators.worlds.vhsim.virtualhome.counters import fit_counters, fit_sinks
from simulators.worlds.vhsim.virtualhome.rooms import area, grown, middle, overlap

_WALL_FACE, _CEILING = 0.05, 2.55
_NEAR_A_WALL = 0.6
# Their boxes mislead: a turned chair's is a sliver, and a toilet's stops at the seat.
_OWN_SIZE = ("chair", "toilet", "faucet")
# Built of like units, so that a long one is drawn as several and not as one that is stretched.
_MODULAR = ("bathroomcounter", "bathroomcabinet", "kitchencabinet", "bookshelf", "closet")
_FLOOR_STANDING = ("bathroomcounter", "toilet", "chair", "bathtub")
_FACES = {
    "chair": ("kitchentable", "desk"),
    "tv": ("sofa", "bed"),
    "tvstand": ("sofa", "bed"),
    "sofa": ("tv", "coffeetable"),
    "computer": ("chair",),
}


def furnish(
    blocks: list[Block],
    carried: Sequence[Block],
    walls: Box,
    doorways: Sequence[Box],
    kinds: Mapping[str, Kind],
) -> list[Block]:
    """Fit a room's blocks into it. `kinds` are our own, whose proportions are known."""
    room = grown(walls, -_WALL_FACE)
    for block in blocks:
        _bring_inside(block, room)
    blocks = [block for block in blocks if not _is_redundant(block, blocks)]
    blocks = fit_sinks(fit_counters(blocks, room, doorways, [*blocks, *carried]), room, kinds)
    for block in blocks:
        if block.heading is None:
            block.heading = _heading(block, room, blocks, is_ours=block.kind.kind in kinds)
        if block.kind.kind in _OWN_SIZE:
            width, height, depth = block.kind.size
            block.resize(width, depth)
            block.top = block.base + height
            _bring_inside(block, room)
    for block in sorted(blocks, key=lambda block: block.base):
        _settle(block, room, blocks)
    return [unit for block in blocks for unit in _units(block)]


def support_of(block: Block, blocks: Sequence[Block]) -> Block | None:
    under = (
        other
        for other in blocks
        if other.base < block.base - 0.05
        and -0.3 < block.base - other.top < 0.15
        and gap(block.centre, other.box) < 0.03
        and area(other.box) > area(block.box) / 2
        and other.kind.kind != "rug"
    )
    return min(under, key=lambda other: abs(block.base - other.top), default=None)


def _bring_inside(block: Block, room: Box) -> None:
    x0, z0, x1, z1 = block.box
    block.move(
        max(room[0] - x0, 0) + min(room[2] - x1, 0), max(room[1] - z0, 0) + min(room[3] - z1, 0)
    )
    x0, z0, x1, z1 = block.box
    block.box = max(x0, room[0]), max(z0, room[1]), min(x1, room[2]), min(z1, room[3])
    # Boxes often leave out the legs, but a socket near the floor has none.
    has_legs = block.base < min(ON_THE_FLOOR, (block.top - block.base) / 3)
    if has_legs or block.kind.kind in _FLOOR_STANDING:
        block.base, block.top = 0, max(block.top, 0.01)
    block.lift_to(max(0, min(block.base, _CEILING - (block.top - block.base))))
    block.top = min(block.top, _CEILING)


def _is_redundant(block: Block, blocks: Sequence[Block]) -> bool:
    others = [other for other in blocks if other is not block]
    if block.kind.kind == "rug":  # two in one plane would flicker
        rugs = (other for other in others if other.kind.kind == "rug")
        size = area(block.box), block.id
        return any(overlap(block.box, rug.box) and (area(rug.box), rug.id) > size for rug in rugs)
    if block.kind.kind == "computer" and block.stands:  # its case, which is a node of its own
        return True
    # A box that is only an enclosure, such as the stall around a toilet, would wall it in.
    return (
        block.stands
        and not block.kind.can
        and any(
            other.stands and other.kind.can and overlap(block.box, other.box) > area(other.box) / 2
            for other in others
            if area(other.box) < area(block.box)
        )
    )


def _heading(block: Block, room: Box, blocks: Sequence[Block], *, is_ours: bool) -> int:
    """Return the way it faces. Rotations differ in meaning by model, so they only settle ties."""
    partners = [b.centre for b in blocks if b.kind.kind in _FACES.get(block.kind.kind, ())]
    target = min(partners, key=lambda at: math.dist(at, block.centre), default=middle(room))
    towards = bearing(block.centre, target)
    if block.kind.kind == "chair" and block.hint is not None:
        return round(block.hint / 15) * 15 % 360
    is_deep = is_ours and block.kind.size[2] > 1.15 * block.kind.size[0]
    is_wide = is_ours and block.kind.size[0] > 1.15 * block.kind.size[2]

    def cost(heading: int) -> float:
        width, depth = block.sides(heading)
        is_askew = width > 1.15 * depth if is_deep else depth > 1.15 * width
        if block.kind.kind in _OWN_SIZE:
            is_askew = False
        return (
            min(behind(block.box, heading, room), _NEAR_A_WALL)
            + is_askew * (1 if is_deep or is_wide else 0.2)
            - 0.25 * (block.hint is not None and abs(turn_to(heading, block.hint)) < 45)
            - 0.05 * math.cos(math.radians(heading - towards))
        )

    return min(HEADINGS, key=cost)


def _settle(block: Block, room: Box, blocks: Sequence[Block]) -> None:
    heading, height = block.heading or 0, block.top - block.base
    if block.kind.kind == "rug":
        block.base, block.top = 0, 0.01
    elif block.kind.kind == "ceilinglamp":
        block.lift_to(_CEILING - height)
    elif block.base and (support := support_of(block, blocks)) and min(block.sides(0)) > 0.03:
        block.lift_to(support.top)
    elif block.base and heading in HEADINGS and behind(block.box, heading, room) < 0.2:
        block.box = shapes.against(block.box, heading, room, max(block.sides(heading)[1], 0.03))


def _units(block: Block) -> Iterator[Block]:
    heading = block.heading or 0
    low, high = shapes.span(block.box, heading)
    count = int((high - low) / block.kind.size[0] + 0.2) if block.kind.kind in _MODULAR else 1
    width = (high - low) / max(count, 1)
    for start in (low + n * width for n in range(max(count, 1))):
        yield replace(block, box=shapes.with_span(block.box, heading, start, start + width))
