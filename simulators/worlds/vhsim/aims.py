"""How the flat should be left: what the chore asks, and all else as it was found."""

from collections.abc import Mapping
from dataclasses import dataclass

from simulators.worlds.vhsim.floor import Floor
from simulators.worlds.vhsim.household import Household
from simulators.worlds.vhsim.plan import Fixture
from simulators.worlds.vhsim.setup import Chore, Kind

OVEN = "microwave"


@dataclass(frozen=True, slots=True)
class Aim:
    homes: Mapping[str, str]  # the kind of furniture for each thing
    sources: Mapping[str, tuple[str, ...]]  # where to look for each thing of the chore
    warm: frozenset[str]  # things, or a kettle
    switches: Mapping[str, bool]  # those of the chore; any other stays off
    left_open: str = ""  # a kind that a forgetful user does not close

    def is_cold(self, home: Household, id: str) -> bool:
        return id in self.warm and not home.has(id, "warm")

    def bound_for(self, home: Household, thing: str) -> str:
        return OVEN if self.is_cold(home, thing) else self.homes[thing]

    def includes(self, id: str) -> bool:
        return id in self.sources or id in self.switches or id in self.warm


def aim_of(
    chore: Chore, floor: Floor, kinds: Mapping[str, Kind], origins: Mapping[str, Fixture]
) -> Aim:
    homes = {id: fixture.kind.kind for id, fixture in origins.items()}
    sources, warm = {}, set()
    switches: dict[str, bool] = {}
    for step in chore.steps:
        if step.switch is None:
            for id in (id for id in origins if kinds[id].kind == step.kind):
                homes[id], sources[id] = step.to, step.sources
                warm |= {id} if step.warm else set()
        elif floor.kinds[step.kind].heats:
            warm.add(floor.of_kind[step.kind][0].id)
        else:
            fixtures = floor.of_kind[step.kind]
            # One machine takes the load, however many there are.
            chosen = fixtures[:1] if floor.kinds[step.kind].runs else fixtures
            switches |= dict.fromkeys((fixture.id for fixture in chosen), step.switch)
    return Aim(homes, sources, frozenset(warm), switches)
