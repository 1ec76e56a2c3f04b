"""Platform ids meet the study's data here and nowhere else."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.db.models import Count, Max, Min, Q, QuerySet, Sum

from simulators.core.errors import BadInputError
from studies.episodes.players import key_of
from studies.models import Bonus, Kind, Participant, Recruit, Study, Turnaway
from studies.models.participant import TAKING_PART
from studies.models.study import new_salt
from studies.recruitment.identity import secret_for
from studies.recruitment.platforms import platform_of

MOST_LOOK_UPS = 500


@dataclass(frozen=True, slots=True)
class Account:
    """What somebody did, as far as paying them goes."""

    participant: Participant
    recruit: Recruit | None
    played: int
    won: int

    @property
    def code(self) -> str:
        way_out = self.participant.way_out
        return str(self.participant.study.exits[way_out]["code"]) if way_out else ""

    @property
    def bonus(self) -> Decimal:
        kept = self.recruit.bonus_kept if self.recruit else 0
        return self.won * self.participant.study.bonus_per_win + kept

    @property
    def minutes(self) -> int:
        participant = self.participant
        until = participant.finished_at or participant.last_step_at
        return round((until - participant.consented_at).total_seconds() / 60)


@dataclass(frozen=True, slots=True)
class Found:
    asked: str
    account: Account | None
    turnaway: Turnaway | None


def accounts(study: Study) -> list[Account]:
    people = study.participants.filter(kind=Kind.REAL).select_related("recruit")
    rows: Iterable[Any] = people.annotate(
        played=Count("assignments", filter=Q(assignments__episode__ended_at__isnull=False)),
        won=Count("assignments", filter=Q(assignments__episode__won=True)),
    ).order_by("number")
    return [Account(p, getattr(p, "recruit", None), p.played, p.won) for p in rows]


def look_up(study: Study, text: str) -> list[Found]:
    """By platform id, or by a name such as P007."""
    asked = list(dict.fromkeys(re.findall(r"[^\s,;]+", text)))
    if len(asked) > MOST_LOOK_UPS:
        raise BadInputError(f"Look up at most {MOST_LOOK_UPS} ids at a time.")
    everybody = accounts(study)
    known = {str(account.participant): account for account in everybody}
    known |= {account.recruit.platform_id: account for account in everybody if account.recruit}
    keys = {id: key_of(secret_for(study, study.link_code, id)) for id in asked}
    turned_away = {t.player_key: t for t in study.turnaways.filter(player_key__in=keys.values())}
    return [Found(id, known.get(id), turned_away.get(keys[id])) for id in asked]


def _bonuses(study: Study) -> QuerySet[Bonus]:
    return Bonus.objects.filter(recruit__participant__study=study)


def owed(study: Study) -> dict[Recruit, Decimal]:
    """What those who have left have earned, less what is in a bonus file already."""
    listed = dict(_bonuses(study).values_list("recruit").annotate(Sum("amount")))
    balances = {
        account.recruit: account.bonus - listed.get(account.recruit.pk, 0)
        for account in accounts(study)
        if account.recruit and account.participant.status != TAKING_PART
    }
    return {recruit: amount for recruit, amount in balances.items() if amount > 0}


@transaction.atomic
def make_bonus_file(study: Study) -> int:
    """Put all that is owed into a new file, and return its number."""
    study.lock()
    if not (amounts := owed(study)):
        raise BadInputError("Nobody is owed a bonus that is not in a file already.")
    number: int = _bonuses(study).aggregate(last=Max("file", default=0))["last"] + 1
    Bonus.objects.bulk_create(
        Bonus(recruit=recruit, file=number, amount=amount) for recruit, amount in amounts.items()
    )
    return number


def bonus_files(study: Study) -> Iterable[Any]:
    files = _bonuses(study).values("file").order_by("file")
    return files.annotate(people=Count("pk"), total=Sum("amount"), made_at=Min("listed_at"))


def bonus_file(study: Study, number: int) -> str:
    """`id,amount` lines as Prolific takes them: no header, no byte-order mark and no zeros."""
    lines = _bonuses(study).filter(file=number).order_by("pk")
    return "".join(
        f"{id},{amount:.2f}\n" for id, amount in lines.values_list("recruit__platform_id", "amount")
    )


def ids_file(study: Study) -> str:
    others = list(platform_of(study).other_parameters)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["participant", "platform_id", *others, "status", "code", "minutes", "bonus"])
    for account in accounts(study):
        if recruit := account.recruit:
            ids = [recruit.platform_id, *(recruit.parameters.get(name, "") for name in others)]
            paying = [account.code, account.minutes, f"{account.bonus:.2f}"]
            writer.writerow([account.participant, *ids, account.participant.status, *paying])
    return text.getvalue()


@transaction.atomic
def forget_ids(study: Study) -> None:
    """Afterwards nothing that we hold ties the data to a platform's id."""
    study.lock()
    if study.state != Study.State.CLOSED or study.participants.enrolled().taking_part().exists():
        raise BadInputError("Close the study, and let everybody finish, before erasing their ids.")
    if owed(study):
        raise BadInputError("Some bonuses are in no file yet. Make a bonus file, and pay it first.")
    Recruit.objects.filter(participant__study=study).delete()
    # With the old salt, anybody who had an id could still work out whose rows were theirs.
    Study.objects.filter(pk=study.pk).update(id_salt=new_salt())
