"""What a restore must not forget: who has been paid since the backup, and who has withdrawn."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Self

from django.db import transaction

from studies.episodes.erasure import erase_frames_and_traces
from studies.models import Bonus, ExitReason, Kind, Participant, Study

_BONUS = ("file", "amount", "listed_at", "may_be_paid")


@dataclass
class Ledger:
    """The payments and withdrawals that a restore must not forget. From the database that is about
    to be replaced. It is empty if that was lost."""

    studies: list[str] = field(default_factory=list)  # by their links' codes
    bonuses: list[dict[str, Any]] = field(default_factory=list)
    withdrawn: list[str] = field(default_factory=list)  # by their players' keys

    @classmethod
    def read(cls) -> Self:
        # One that was restored before may itself have forgotten some.
        whole = Study.objects.filter(restored_from=None).values_list("link_code", flat=True)
        gone = Participant.objects.filter(exit_reason=ExitReason.WITHDREW)
        bonuses = Bonus.objects.values("participant__player_key", *_BONUS)
        return cls(list(whole), list(bonuses), list(gone.values_list("player_key", flat=True)))

    @transaction.atomic
    def carry_over(self, backup_made_at: datetime) -> None:
        people = {one.player_key: one for one in Participant.objects.all()}
        for bonus in self.bonuses:
            if payee := people.get(bonus["participant__player_key"]):
                facts = {name: bonus[name] for name in _BONUS}
                payee.bonuses.get_or_create(file=facts.pop("file"), defaults=facts)
        for participant in filter(None, map(people.get, self.withdrawn)):
            participant.withdraw()
        Study.objects.exclude(opened_at=None).update(restored_from=backup_made_at)
        unknown = Participant.objects.exclude(study__link_code__in=self.studies)
        unknown.filter(kind=Kind.REAL).update(may_be_paid=True)
        erase_frames_and_traces()
