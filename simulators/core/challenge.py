"""What a world gives so that a study can hide its card, and stage slips and changes of plan."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from simulators.core.errors import BadInputError
from simulators.core.protocols import Planning, Staging
from simulators.core.scenario import Event
from simulators.core.world import Json, World

CardDetail = Literal["whole", "outcome", "title"]


class Challenges(Planning, Staging):
    """A world that can give a participant a reason to need help.

    A simulated user's staged mistake is a false belief. A person's is a slip: the world does
    something other than they asked, or undoes it.
    """

    # By reason, other words for the endings that would list the steps of the task.
    vague_endings: ClassVar[Mapping[str, str]] = {}

    @abstractmethod
    def card(self, detail: CardDetail) -> Json:
        """The task as the view's card takes it."""

    @abstractmethod
    def bare_layout(self) -> Json:
        """`layout`, with only the title on its card."""

    def bare_view(self) -> Json:
        """`view`, with nothing ticked off."""
        return self.view()

    @abstractmethod
    def possible_slips(self) -> list[Event]:
        """Those that every winning play meets. Two go together if they share no thing."""

    def prepare(self, events: Sequence[Event]) -> None:
        """Before the first tick: lay out whatever the events need."""

    @abstractmethod
    def can_slip(self, event: Event) -> bool:
        """Whether the slip can happen in the coming tick, and be seen in that tick's frame."""

    @abstractmethod
    def slip(self, event: Event) -> None:
        """Make it happen in the coming tick."""

    @abstractmethod
    def standing_slips(self) -> Mapping[str, Event]:
        """The slips that have not been undone, by the subjects of the mistakes that they cause."""

    def possible_changes(self) -> list[Event]:
        """The changes of plan after which the task can still be won."""
        return [event for event in self.possible_events() if event.sort == "plan_change"]

    @abstractmethod
    def is_about_to_touch(self, change: Event) -> bool:
        """Whether the user is going for a thing of the change, after which it would be too late."""

    @abstractmethod
    def announcement(self, change: Event) -> str:
        """The change in words that need no card. It is asked for before the change is made."""

    def interrupt(self) -> None:
        """Stop the command under way."""

    def can_begin(self, event: Event) -> bool:
        return self.can_slip(event) if event.sort == "mistake" else self.cue(event) is not None

    def is_due(self, event: Event, *, amid_a_mistake: bool) -> bool:
        """No event is lost to a mistake that lasts, or people without help would meet fewer."""
        is_time = (
            event.sort == "mistake"
            or self.is_about_to_touch(event)
            or (not amid_a_mistake and self.progress() >= event.at)
        )
        return is_time and self.can_begin(event)


def for_challenge(world: World) -> Challenges:
    if not isinstance(world, Challenges):
        raise BadInputError(
            f"The world “{world.traits.title}” cannot hide its card, or stage slips or changes "
            "of plan."
        )
    return world
