"""`Staging`, the last protocol, with which the post room is a whole `BenchWorld`."""

from simulators.core.errors import BadInputError
from simulators.core.protocols import BenchWorld
from simulators.core.scenario import BeliefStage, Event
from simulators.core.world import Task
from simulators.worlds.example.claims import CheckedRoom
from simulators.worlds.example.planning import NO_STAMP, WRONG_SACK

_QUESTIONS = {
    "action_order": "What did I pick up first?",
    "count": "How many parcels have I stamped?",
}


class PostRoom(CheckedRoom, BenchWorld):
    @classmethod
    def suite_tasks(cls, suite: str, seed: int) -> list[Task]:
        """Return a suite's tasks. It generates none, and holds its last one out of training."""
        tasks = list(cls.tasks().values())
        return {"train": tasks[:-1], "heldout": tasks[-1:]}.get(suite, tasks)

    def possible_events(self) -> list[Event]:
        others = [
            (p, sack) for p, own in self.deliveries.items() for sack in self.sacks if sack != own
        ]
        return [
            *(Event("mistake", WRONG_SACK.name, parcel, sack) for parcel, sack in others),
            *(Event("mistake", NO_STAMP.name, parcel) for parcel in self.deliveries),
            *(Event("question", kind) for kind in _QUESTIONS),
            *(Event("plan_change", "plan_change", parcel, sack) for parcel, sack in others),
        ]

    def progress(self) -> float:
        return 1 - len(self.unsorted()) / len(self.places)

    def cue(self, event: Event) -> str | None:
        if event.sort == "question":
            return _QUESTIONS[event.kind] if self.history else None
        if any(deed.thing == event.thing for deed in self.history):
            return None
        if event.sort == "plan_change":
            return f"Change of plan: the {event.thing} goes in the {event.other}."
        return ""

    def belief_stage(self, belief: Event) -> BeliefStage:
        shows = any(
            (s.kind.name, s.thing) == (belief.kind, belief.thing) for s in self.active_mistakes()
        )
        return "shown" if shows else "begun"

    def change_plan(self, event: Event) -> None:
        if event.thing not in self.deliveries or event.other not in self.sacks:
            raise BadInputError(f"{event.thing!r} cannot be sent to {event.other!r}")
        self.deliveries = self.deliveries | {event.thing: event.other}

    def stock_warnings(self) -> list[str]:
        return [f"You forgot to stamp the {parcel}." for parcel in self.deliveries]
