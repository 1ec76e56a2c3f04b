"""The next step to the goal, from any state."""

from simulators.core.world import WAIT, Command
from simulators.worlds.cooksim import rescue
from simulators.worlds.cooksim.floor import COOKERS, Station
from simulators.worlds.cooksim.progress import Portion, Progress
from simulators.worlds.cooksim.rush import rush
from simulators.worlds.cooksim.state import Item, State


def next_command(state: State, *, parallel: bool = True) -> Command | None:
    """Return the next step, seeing first to any cooker in danger. None if the game is lost."""
    if state.ending:
        return None
    cook = _Cook(state)
    command = cook.next_command() if parallel or not cook.has_a_pot_to_watch() else WAIT
    if rescue.leaves_time_for(state, command):
        return command
    if cooker := rescue.first_to_turn_off(state):
        return Command("turn_off", cooker.id)
    return rush(state)


class _Cook:
    """Works through the order as if nothing could burn."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.progress = Progress(state)

    def next_command(self) -> Command:
        state, portions = self.state, self.progress.portions
        if command := self._light_a_cooker():
            return command
        if state.held:
            return self._with_plate(state.held) if state.held.is_plate else self._with(state.held)
        # Cooking starts first because it goes on unattended.
        for portion in portions:
            if portion.part[1] == "cooked" and (command := self._prepare(portion)):
                return command
        if not self.progress.plate:
            return self._fetch("plate") if self._free("counter") else self._clear_a_counter()
        if self._only_scooping_is_left():
            return _pick_up(self.progress.plate, self.progress.plate_place)
        for portion in portions:
            if portion.ready and portion.is_open:
                return _pick_up(portion.item, portion.place)
            if command := self._prepare(portion):
                return command
        return WAIT

    def has_a_pot_to_watch(self) -> bool:
        cooking = (p for p in self.progress.portions if p.place in self.state.lit and not p.ready)
        return not self.state.held and any(cooking)

    def _light_a_cooker(self) -> Command | None:
        for portion in self.progress.portions:
            place = portion.place
            if (
                place
                and place.kind in COOKERS
                and not portion.ready
                and place not in self.state.lit
            ):
                hottest = self.state.hottest(place)
                if hottest.state != "cooked":
                    return Command("turn_on", place.id)
                if not self.state.held:
                    return self._move_away(hottest, place)
        return None

    def _with_plate(self, plate: Item) -> Command:
        if plate is not self.progress.plate:
            return self._at_nearest("trash", "bin")
        portions = self.progress.portions
        if not portions:
            return self._at_nearest("serve", "pass")
        for portion in portions:
            if portion.ready and portion.is_open and portion.item and portion.place:
                return Command("scoop", portion.place.id, str(portion.item.id))
        return WAIT if self._only_scooping_is_left() else self._set_aside()

    def _only_scooping_is_left(self) -> bool:
        return all(p.ready or p.place in self.state.lit for p in self.progress.portions)

    def _with(self, item: Item) -> Command:
        portion = self.progress.portion_of(item)
        if portion is None:
            return self._at_nearest("trash", "bin")
        if portion.ready:
            plate = self.progress.plate_place if portion.is_open else None
            return Command("put_down", plate.id) if plate else self._set_aside()
        if station := self._free(self._next_station(portion)):
            return Command("chop" if item.choppable else "put_down", station.id)
        return self._set_aside()

    def _prepare(self, portion: Portion) -> Command | None:
        """With empty hands, the next step for one part. None if it must wait or needs none."""
        item, place = portion.item, portion.place
        if portion.ready or (place and place.kind in COOKERS):
            return None
        if item and place and item.choppable and place.kind == "board":
            return Command("chop", place.id)
        if portion.part[1] == "raw":
            return self._fetch(portion.part[0]) if portion.is_open else None
        kind = self._next_station(portion)
        if not self._free(kind):
            return self._make_room(kind)
        return _pick_up(item, place) if item else self._fetch(portion.part[0])

    def _next_station(self, portion: Portion) -> str:
        food = self.state.foods[portion.part[0]]
        choppable = portion.item.choppable if portion.item else food.chop
        return "board" if choppable else food.cooker or ""

    def _make_room(self, kind: str) -> Command | None:
        for station in self.state.plan.of_kind(kind):
            for item in self.state.at(station):
                portion = self.progress.portion_of(item)
                if portion is None or portion.ready:
                    return self._move_away(item, station)
        return None

    def _move_away(self, item: Item, place: Station) -> Command:
        if self.progress.is_spare(item) or self._free("counter"):
            return _pick_up(item, place)
        return self._clear_a_counter()

    def _clear_a_counter(self) -> Command:
        # There are more counters than parts, so one of them holds something spare.
        state = self.state
        counters = state.plan.of_kind("counter")
        counter = state.nearest(c for c in counters if self.progress.is_spare(state.at(c)[0]))
        assert counter
        return _pick_up(state.at(counter)[0], counter)

    def _set_aside(self) -> Command:
        counter = self._free("counter")
        return Command("put_down", counter.id) if counter else self._at_nearest("trash", "bin")

    def _free(self, kind: str) -> Station | None:
        return self.state.nearest(filter(self.state.has_room, self.state.plan.of_kind(kind)))

    def _fetch(self, name: str) -> Command:
        sources = [station for station, food in self.state.supplies.items() if food.name == name]
        return Command("pick_up", min(sources, key=self.state.steps_to).id)

    def _at_nearest(self, verb: str, kind: str) -> Command:
        return Command(verb, min(self.state.plan.of_kind(kind), key=self.state.steps_to).id)


def _pick_up(item: Item | None, place: Station | None) -> Command:
    assert item and place
    return Command("pick_up", place.id, str(item.id))
