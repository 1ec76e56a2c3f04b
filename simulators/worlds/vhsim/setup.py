"""The data of a task. Metres, with x to the east, y up and z to the south."""

from typing import Annotated

from msgspec import Meta, field

from simulators.core.data import Record

Name = Annotated[str, Meta(pattern=r"^[a-z0-9_]{1,60}$")]
Metres = Annotated[float, Meta(ge=-200, le=200)]
Size = tuple[Metres, Metres, Metres]  # width, height and depth, seen from the front
Heading = Annotated[int, Meta(ge=0, lt=360)]  # clockwise from north


class Kind(Record, frozen=True, omit_defaults=True):
    kind: Name
    words: Annotated[tuple[str, ...], Meta(min_length=1)]
    size: Size
    can: tuple[str, ...]
    runs: int = 0
    heats: bool = False
    metal: bool = False
    looks_like: str = ""

    @property
    def name(self) -> str:
        return self.words[0]

    @property
    def relation(self) -> str | None:
        """How it holds things, if it does."""
        if "GRABBABLE" in self.can:
            return None
        if "CONTAINERS" in self.can and ("CAN_OPEN" in self.can or "SURFACES" not in self.can):
            return "inside"
        return "on" if "SURFACES" in self.can else None


class Pose(Record, frozen=True):
    x: Metres
    z: Metres
    heading: Heading


class Room(Record, frozen=True):
    kind: Name
    box: tuple[Metres, Metres, Metres, Metres]

    def __post_init__(self) -> None:
        x0, z0, x1, z1 = self.box
        if not (1 <= x1 - x0 <= 30 and 1 <= z1 - z0 <= 30):
            raise ValueError(f"`box`: each side of the {self.kind} must be 1 to 30 m")


class Passage(Record, frozen=True):
    x: Metres
    z: Metres
    door: bool = False


class Piece(Record, frozen=True, omit_defaults=True):
    """Furniture: the centre of its footprint, the height of its base, and the way it faces."""

    kind: Name
    x: Metres
    z: Metres
    heading: Heading = 0
    y: Metres = 0.0
    size: Size | None = None


class Apartment(Record, frozen=True):
    name: Name
    title: str
    style: Annotated[int, Meta(ge=0, le=4)]
    start: Pose
    rooms: Annotated[tuple[Room, ...], Meta(min_length=1, max_length=30)]
    passages: tuple[Passage, ...]
    furniture: tuple[Piece, ...]


class Placed(Record, frozen=True, array_like=True):
    kind: str
    holder: str


class Step(Record, frozen=True, omit_defaults=True):
    """Every thing of the kind goes `to` a kind of furniture, or else is switched."""

    kind: str
    to: str = ""
    # Where such things get left. They begin at one of these, and a user looks there.
    sources: tuple[str, ...] = field(default=(), name="from")
    count: Annotated[int, Meta(ge=1, le=4)] = 1
    warm: bool = False
    switch: bool | None = None

    def __post_init__(self) -> None:
        if (self.switch is None) != bool(self.to and self.sources):
            raise ValueError(f"the step for {self.kind} needs `from` and `to`, or else `switch`")


class Chore(Record, frozen=True):
    name: Name
    title: str
    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]


class Setup(Record, frozen=True):
    kinds: tuple[Kind, ...]
    apartment: Apartment
    chore: Chore
    things: tuple[Placed, ...]
    shut_doors: tuple[str, ...]
