"""`Claims`: whether a statement about the post room is true, and the answers to questions."""

from collections.abc import Sequence

from simulators.core.meaning import Ask, Assert
from simulators.core.protocols import Claim, Claims, Key
from simulators.core.recall import Past, as_question, recall, whether_it_holds
from simulators.core.scenario import Event
from simulators.worlds.example.planning import PlannedRoom
from simulators.worlds.example.room import HAND, TABLE
from simulators.worlds.example.words import at, named

_TOLD = {"pick_up": "picked up the", "stamp": "stamped the", "put_down": "put down the"}


class CheckedRoom(PlannedRoom, Claims):
    def holds(self, statement: Assert, beliefs: Sequence[Event] = ()) -> Claim | None:
        true = self.imagined(beliefs)._is_so(statement)
        return None if true is None else Claim(true != statement.negated, statement.blames)

    def _is_so(self, said: Assert) -> bool | None:
        """Whether the statement is so, with any denial left aside. None if the room cannot tell."""
        if len(parcels := named(said.thing, tuple(self.places))) != 1:
            return None
        parcel, places = parcels[0], named(said.other, (TABLE, *self.sacks))
        match said.predicate:
            case "is" if said.value in ("stamped", "unstamped"):
                return (parcel in self.stamped) == (said.value == "stamped")
            case "missing" if said.verb == "stamp":
                return parcel not in self.stamped
            case "missing" if not said.verb:
                return parcel in self.unsorted()
            case "at" if places:
                return self.places[parcel] in places
            case "belongs" if places:
                return self.deliveries[parcel] in places
            case "holding":
                return parcel == self.held
            case "wrong":
                return any(sign.thing == parcel for sign in self.active_mistakes())
            case "did" if past := self._past(as_question(said)):
                return bool(past.deeds)
        return None

    def answer(self, ask: Ask, tick_seconds: float) -> Key | None:
        if ask.topic == "state":
            return whether_it_holds(ask, self.holds)
        if ask.topic not in ("where", "goes_where"):
            return recall(ask, self._past(ask), tick_seconds)
        if len(parcels := named(ask.thing, tuple(self.places))) != 1:
            return None
        parcel = parcels[0]
        if ask.topic == "goes_where":
            sack = self.deliveries[parcel]
            return Key(f"The {parcel} goes {at(sack)}.", values=(sack,))
        if (place := self.places[parcel]) == HAND:
            return Key(f"You are holding the {parcel}.", values=("held",))
        return Key(f"The {parcel} is {at(place)}.", values=(place,))

    def _past(self, ask: Ask) -> Past | None:
        is_it = ask.thing and not (ask.thing.names or ask.thing.sort)
        if ask.verb not in _TOLD or is_it:
            return None
        parcels, places = (ref.names if ref else () for ref in (ask.thing, ask.place))
        deeds = [
            deed
            for deed in self.history
            if deed.verb == ask.verb
            and (not parcels or deed.thing in parcels)
            and (not places or deed.place in places)
        ]
        return Past(deeds, _TOLD, self.tick)
