"""What participants do in a study in which they do not play."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.conf import settings
from django.contrib.auth.models import User
from django.utils.module_loading import import_string

if TYPE_CHECKING:
    from studies.models.participant import Participant
    from studies.models.study import Study

PLAY = "play"


class Activity:
    """All in which such a study differs. It shares consent, places, pay, privacy and the export.

    `settings.STUDY_ACTIVITIES` names each subclass, since they are built on the packages that ask.
    """

    title: ClassVar[str]  # of the kind of study
    about: ClassVar[str]  # in a line, for researchers
    stage: ClassVar[str]  # the name of its pages in the participant's progress bar
    analysis_page: ClassVar[str]  # the name of a URL that takes the study's slug
    pages: ClassVar[Mapping[str, Any]]  # subclasses of `participants.page.Page`, by step
    defaults: ClassVar[Mapping[str, Any]] = {}  # of a new study's own fields
    study_fields: ClassVar[tuple[str, ...]] = ()  # those that it uses beyond the texts and rules

    def __init__(self, study: "Study") -> None:
        self.study = study
        self.settings: dict[str, Any] = study.activity_settings

    # The set-up

    def fields(self, user: User) -> dict[str, forms.Field]:
        """Its settings, for the form and the set-up file alike. Each has an `initial` of its
        type, and their values must be JSON.
        """
        raise NotImplementedError

    def check(self, user: User) -> None:
        """Raise `BadInputError` unless the settings fit together, and that user may use them."""

    @property
    def fewest_places(self) -> int:
        """How many valid completions its work takes."""
        return 0

    def prepare(self) -> None:
        """Called in the transaction that saves a draft, and in the one that first opens it."""

    def move_to(self, earlier_draft: "Study") -> None:
        """Give its rows to the study that keeps an edited draft's pilots."""

    def facts(self) -> list[tuple[str, str]]:
        """The set-up, for the overview."""
        raise NotImplementedError

    # The participant's path

    @property
    def worlds(self) -> list[str]:
        """Those that the browser must be able to draw."""
        return []

    @property
    def summary(self) -> str:
        """What lies ahead, in a few words above the consent text."""
        raise NotImplementedError

    def steps(self) -> list[tuple[str, int, int]]:
        """Page, round and position, between the instructions and the closing questions."""
        raise NotImplementedError

    def has_room_for(self, participant: "Participant | None") -> bool:
        """Whether there is work for a newcomer, or for somebody whose lease has ended."""
        return True

    def admit(self, participant: "Participant") -> None:
        """Called under the study's lock, as they consent."""

    def checks(self, participant: "Participant") -> list[bool]:
        """Whether each of its own attention checks that they met was passed."""
        return []

    def erase(self, participant: "Participant") -> None:
        """Delete what they did, as they withdraw."""
        raise NotImplementedError

    # For researchers

    def progress(self, kind: str) -> list[tuple[str, str]]:
        """Figures for the monitor, of one kind of participant."""
        return []

    def progress_of(self, participant: "Participant") -> str:
        raise NotImplementedError

    def tables(self) -> list[Any]:
        """Its `export.columns.Table`s."""
        raise NotImplementedError

    def rows(self, kind: str) -> Iterable[tuple[Any, dict[str, object]]]:
        """Each row with its table, for one kind of participant. No text may hold a platform id."""
        raise NotImplementedError


def activities() -> dict[str, type[Activity]]:
    return {name: import_string(path) for name, path in settings.STUDY_ACTIVITIES.items()}
