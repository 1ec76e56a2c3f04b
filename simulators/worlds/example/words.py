"""`Worded`: the post room's vocabulary, and the commands that steps stand for."""

from functools import cache

from simulators.core.data import load
from simulators.core.errors import RefusedError
from simulators.core.meaning import Ref, Step
from simulators.core.prose import listed
from simulators.core.protocols import Worded
from simulators.core.vocabulary import Noun, Salient, Vocabulary, WordList
from simulators.core.world import WAIT, Command
from simulators.worlds.example.room import DATA, STAMP, TABLE, Room


class WordedRoom(Room, Worded):
    def vocabulary(self) -> Vocabulary:
        return _vocabulary(tuple(self.places), (TABLE, *self.sacks))

    def focus(self) -> tuple[Salient, ...]:
        """The parcel that was handled last, which is the one in hand if there is one."""
        return tuple(Salient(deed.thing) for deed in self.history[-1:])

    def resolve(self, step: Step) -> Command:
        command = self._command_for(step)
        if reason := self.objection(command):
            raise RefusedError(reason)
        return command

    def _command_for(self, step: Step) -> Command:
        if step.verb == "pick_up":
            return Command("pick_up", _one(step.thing, tuple(self.places)))
        if step.verb not in ("stamp", "put_down"):
            return Command(step.verb)
        if step.thing and step.thing.names and self.held not in step.thing.names:
            raise RefusedError(f"You are not holding the {step.thing.names[0]}.")
        if step.verb == "stamp":
            return STAMP
        return Command("put_down", _one(step.place, (TABLE, *self.sacks)) if step.place else TABLE)

    def options(self) -> list[Command]:
        commands = [Command("pick_up", parcel) for parcel in self.places]
        commands += [STAMP, *(Command("put_down", place) for place in (*self.sacks, TABLE)), WAIT]
        return [command for command in commands if not self.objection(command)]

    def words(self, command: Command) -> str:
        return {
            "pick_up": f"Pick up the {command.target}.",
            "stamp": f"Stamp the {self.held}.",
            "put_down": f"Put the {self.held} {at(command.target)}.",
            "wait": "Wait.",
            "done": "Say done.",
        }[command.verb]


def at(place: str) -> str:
    return f"{'on' if place == TABLE else 'in'} the {place}"


def named(ref: Ref | None, names: tuple[str, ...]) -> list[str]:
    return [name for name in names if ref and name in ref.names]


def _one(ref: Ref | None, names: tuple[str, ...]) -> str:
    found = named(ref, names)
    if len(found) != 1:
        choices = [f"the {name}" for name in found or names]
        raise RefusedError(f"Which one: {listed(choices, 'or')}?")
    return found[0]


@cache
def _vocabulary(parcels: tuple[str, ...], places: tuple[str, ...]) -> Vocabulary:
    nouns = [Noun(parcel, "parcel", (parcel,)) for parcel in parcels]
    nouns += [Noun(place, "place", (place,)) for place in places]
    return Vocabulary.of(load(DATA / "vocabulary.yaml", WordList), nouns)
