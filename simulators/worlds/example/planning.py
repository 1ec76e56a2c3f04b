"""The post room's mistakes, and `Planning`: what helps, and what a mistaken clerk thinks helps."""

from collections.abc import Sequence
from typing import Self

from simulators.core.mistakes import ActiveMistake, MistakeKind
from simulators.core.protocols import Planning, UserBeliefs
from simulators.core.scenario import Event
from simulators.core.world import DONE, Command
from simulators.worlds.example.room import STAMP, TABLE
from simulators.worlds.example.words import WordedRoom

WRONG_SACK = MistakeKind(
    "wrong_sack", "a parcel is in the wrong sack", "it is taken out", "the van leaves"
)
NO_STAMP = MistakeKind(
    "no_stamp", "a parcel in a sack has no stamp", "it is taken out", "the van leaves"
)


class PlannedRoom(WordedRoom, Planning):
    mistake_kinds = (WRONG_SACK, NO_STAMP)

    def active_mistakes(self) -> list[ActiveMistake]:
        faults = []
        for parcel, place in self.places.items():
            if place in self.sacks and place != self.deliveries[parcel]:
                faults.append((WRONG_SACK, parcel, f"The {parcel} is in the wrong sack."))
            if place in self.sacks and parcel not in self.stamped:
                faults.append((NO_STAMP, parcel, f"You forgot to stamp the {parcel}."))
        return [
            ActiveMistake(
                kind, f"{kind.name}/{parcel}", parcel, warning, past_return=bool(self.ending)
            )
            for kind, parcel, warning in faults
        ]

    def imagined(self, beliefs: Sequence[Event]) -> Self:
        """The room as somebody who holds the beliefs takes it to be."""
        room = self.copy()
        for belief in beliefs:
            if belief.kind == WRONG_SACK.name:
                room.deliveries = room.deliveries | {belief.thing: belief.other}
            else:
                room.stamped |= {belief.thing}
        return room

    def unsorted(self) -> list[str]:
        """The parcels that still need work, those in sacks first."""
        parcels = [
            parcel
            for parcel, place in self.places.items()
            if place != self.deliveries[parcel] or parcel not in self.stamped
        ]
        return sorted(parcels, key=lambda parcel: self.places[parcel] == TABLE)

    def next_command(self, mind: UserBeliefs | None = None) -> Command | None:
        return None if self.ending else self.imagined(mind.beliefs if mind else ())._useful()[0]

    def helps(self, command: Command, beliefs: Sequence[Event] = ()) -> bool:
        return command in self.imagined(beliefs)._useful()

    def _useful(self) -> list[Command]:
        if held := self.held:
            return [Command("put_down", self.deliveries[held]) if held in self.stamped else STAMP]
        return [Command("pick_up", parcel) for parcel in self.unsorted()] or [DONE]
