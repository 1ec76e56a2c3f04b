"""Everything that changes in a flat."""

from collections import Counter

from simulators.core.data import shallow_copy
from simulators.core.scenario import Event
from simulators.core.world import Command, Ending, Happening
from simulators.worlds.vhsim.aims import aim_of
from simulators.worlds.vhsim.eye import WALKING_PITCH
from simulators.worlds.vhsim.floor import floor_of
from simulators.worlds.vhsim.household import Household, Place, Thing
from simulators.worlds.vhsim.plan import Fixture, Point, ahead
from simulators.worlds.vhsim.setup import Kind, Setup

TURN = 30
# A room's door can be pushed with an elbow, so full hands never lock anybody in.
_DOOR = Thing("door", frozenset({"CAN_OPEN", "PUSHABLE"}))


class State:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.floor = floor = floor_of(setup.apartment, setup.kinds)
        self.kinds: dict[str, Kind] = {id: fixture.kind for id, fixture in floor.fixtures.items()}
        self.origins: dict[str, Fixture] = {}  # of each thing that can be carried
        numbers = Counter(kind.kind for kind in self.kinds.values())
        for placed in setup.things:
            numbers[placed.kind] += 1
            id = f"{placed.kind}-{numbers[placed.kind]}"
            self.kinds[id], self.origins[id] = floor.kinds[placed.kind], floor.usable[placed.holder]
        self.by_name: dict[str, list[str]] = {}
        self.by_kind: dict[str, list[str]] = {}
        for id, kind in self.kinds.items():
            self.by_kind.setdefault(kind.kind, []).append(id)
            if id in self.origins or id in floor.usable:
                self.by_name.setdefault(kind.name, []).append(id)
        things = {id: Thing(k.name, frozenset(k.can), k.runs) for id, k in self.kinds.items()}
        things |= {
            id: _DOOR if way.has_door else Thing("doorway", frozenset())
            for id, way in floor.doorways.items()
        }
        self.home = Household(things)
        self.slots: dict[str, int] = {}
        for id, fixture in self.origins.items():
            self.home.places[id] = (Place(fixture.kind.relation or "on", fixture.id),)
            self.give_slot(id)
        for id, way in floor.doorways.items():
            self.home.set(id, "open", not (way.has_door and id in setup.shut_doors))
        for step in setup.chore.steps:
            for fixture in floor.of_kind[step.kind] if step.switch is False else ():
                self.home.set(fixture.id, "on", True)
        self.chore = setup.chore
        self.aim = aim_of(self.chore, floor, self.kinds, self.origins)

        self.tick = 0
        self.cell = floor.start
        self.heading = rounded(setup.apartment.start.heading)
        self.pitch = WALKING_PITCH
        self.holds_pitch = False  # the user has looked up or down, and not moved since
        self.seat_heading = 0  # A seated user keeps the cell and heading at which they sat down.
        self.vantage = 0  # the cell to which a `look_at` leads
        self.trail: tuple[int, ...] = ()
        self.command: Command | None = None
        self.spent = 0  # ticks of work on the command, walking aside
        self.stops_at: dict[str, int] = {}  # for each appliance that runs
        self.seen: frozenset[str] = frozenset()  # things
        self.searched: frozenset[str] = frozenset()  # holders
        self.passed: frozenset[str] = frozenset()  # things that have been in the cone of view
        self.faced: frozenset[str] = frozenset()  # holders whose things all have
        self.toggles: dict[str, int] = {}
        self.history: tuple[Happening, ...] = ()
        self.last_handled = ""  # what "it" most likely means
        self.last_active = 0
        self.entered_at = 0
        self.is_wrapping_up = False  # the user has taken a last look, or said `done`
        self.said_done = False
        self.ending: Ending | None = None
        self.slips: dict[str, Event] = {}  # replaced and never changed, so copies may share it
        self.lingers = False  # a slip holds the user up for the coming tick

    def copy(self) -> "State":
        twin = shallow_copy(self)
        twin.home = self.home.copy()
        twin.slots, twin.stops_at = dict(self.slots), dict(self.stops_at)
        twin.toggles = dict(self.toggles)
        return twin

    @property
    def busy(self) -> bool:
        return self.command is not None

    @property
    def point(self) -> Point:
        return self.floor.points[self.cell]

    @property
    def viewpoint(self) -> Point:
        if not self.home.seat:
            return self.point
        seat = self.floor.fixtures[self.home.seat]
        return ahead(seat.centre, seat.heading, max(0, seat.size[2] / 2 - 0.35))

    @property
    def gaze(self) -> int:
        return self.seat_heading if self.home.seat else self.heading

    @property
    def room(self) -> str:
        return self.floor.room_at[self.cell]

    @property
    def shut_doors(self) -> frozenset[str]:
        return frozenset([id for id in self.floor.doorways if not self.home.has(id, "open")])

    def name(self, id: str) -> str:
        return self.floor.rooms[id].name if id in self.floor.rooms else self.home.things[id].name

    def holder(self, thing: str) -> Fixture | None:
        id = self.home.holder(thing)
        return self.floor.fixtures[id] if id else None

    def centre(self, id: str) -> Point:
        """Of a room, a doorway or a fixture, or of what holds a thing."""
        floor, id = self.floor, self.home.holder(id) or id
        found = floor.fixtures.get(id) or floor.doorways.get(id) or floor.rooms.get(id)
        return found.centre if found else self.point

    def distance(self, site: str) -> int:
        """In cm of walking, and 0 within reach."""
        floor = self.floor
        if site in self.home.things and floor.reaches(self.cell, site):
            return 0
        return floor.distance(self.cell, site)

    def give_slot(self, thing: str) -> None:
        others = self.home.contents(self.home.holder(thing) or "")
        taken = {self.slots.get(other) for other in others if other != thing}
        self.slots[thing] = next(slot for slot in range(len(others)) if slot not in taken)


def rounded(heading: float) -> int:
    return round(heading / TURN) * TURN % 360
