"""What each participant has earned, by the terms that they came on, and the files that pay it."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.db.models import Count, Max, Min, Q, QuerySet, Sum

from simulators.core.errors import BadInputError
from studies.design.platforms import PLATFORMS
from studies.episodes.players import key_of
from studies.models import Bonus, Kind, Participant, PreConsentExit, Recruit, Study
from studies.models.participant import TAKING_PART
from studies.participants.identity import is_guessable, resume_code, secret_for
from studies.participants.path import has_played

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
        exit = self.participant.exit
        return exit["code"] if exit else ""

    @property
    def bonus(self) -> Decimal:
        return self.won * self.participant.bonus_per_win + self.participant.bonus_kept

    @property
    def payee(self) -> str:
        """Their platform id, or their bonus code if they had none. Empty once it is erased."""
        if self.recruit:
            return self.recruit.platform_id
        return "" if self.participant.id_parameter else self.participant.bonus_code

    @property
    def resume_code(self) -> str:
        """For somebody who has lost the browser in which they began, if they need one."""
        if not (self.recruit and is_guessable(self.recruit)):
            return ""
        study = self.participant.study
        return resume_code(secret_for(study, study.link_code, self.recruit.platform_id))

    @property
    def minutes(self) -> int:
        participant = self.participant
        until = participant.finished_at or participant.last_step_at
        return round((until - participant.consented_at).total_seconds() / 60)


@dataclass(frozen=True, slots=True)
class Found:
    asked: str
    account: Account | None
    pre_consent_exit: PreConsentExit | None


def accounts(study: Study) -> list[Account]:
    people = study.participants.filter(kind=Kind.REAL).select_related("recruit")
    rows: Iterable[Any] = people.annotate(
        played=Count("assignments", filter=Q(assignments__episode__ended_at__isnull=False)),
        won=Count("assignments", filter=Q(assignments__episode__won=True)),
    ).order_by("number")
    return [Account(p, getattr(p, "recruit", None), p.played, p.won) for p in rows]


def undebriefed(study: Study) -> list[Account]:
    """Those who played and then closed the page, so that they have not read the debrief."""
    if not (study.debrief or study.is_staged):
        return []
    gone = (one for one in accounts(study) if one.participant.status != TAKING_PART)
    return [one for one in gone if has_played(one.participant) and not one.participant.debriefed_at]


def look_up(study: Study, text: str) -> list[Found]:
    """By platform id, by bonus code, or by a name such as P007, in any case."""
    asked = list(dict.fromkeys(re.findall(r"[^\s,;]+", text)))
    if len(asked) > MOST_LOOK_UPS:
        raise BadInputError(f"Look up at most {MOST_LOOK_UPS} ids at a time.")
    everybody = accounts(study)
    known = {str(account.participant): account for account in everybody}
    known |= {account.payee: account for account in everybody}
    known = {name.lower(): account for name, account in known.items()} | known
    found = []
    for id in asked:
        keys = [
            key_of(secret_for(study, study.link_code, form))
            for form in (id, id.lower(), id.upper())
        ]
        account = known.get(id) or known.get(id.lower())
        pre_consent_exit = (
            None if account else study.pre_consent_exits.filter(player_key__in=keys).first()
        )
        found.append(Found(id, account, pre_consent_exit))
    return found


def _bonuses(study: Study) -> QuerySet[Bonus]:
    return Bonus.objects.filter(participant__study=study)


def owed(study: Study) -> list[tuple[Account, Decimal]]:
    """What those who have left have earned, less what is in a bonus file already."""
    listed = dict(_bonuses(study).values_list("participant").annotate(Sum("amount")))
    balances = (
        (account, account.bonus - listed.get(account.participant.pk, 0))
        for account in accounts(study)
        if account.payee and account.participant.status != TAKING_PART
    )
    return [(account, amount) for account, amount in balances if amount > 0]


@transaction.atomic
def make_bonus_files(study: Study) -> list[int]:
    """Put all that is owed into new files, and return their numbers.

    Each platform gets its own, and so does what may have been paid before a restore.
    """
    study.lock()
    files = defaultdict(list)
    for account, amount in owed(study):
        one = account.participant
        files[one.may_be_paid, one.platform, account.recruit is None].append((one, amount))
    if not files:
        raise BadInputError("Nobody is owed a bonus that is not in a file already.")
    first: int = _bonuses(study).aggregate(last=Max("file", default=0))["last"] + 1
    for number, (_, lines) in enumerate(sorted(files.items()), start=first):
        Bonus.objects.bulk_create(
            Bonus(participant=one, file=number, amount=amount, may_be_paid=one.may_be_paid)
            for one, amount in lines
        )
        Participant.objects.filter(pk__in=[one.pk for one, _ in lines]).update(may_be_paid=False)
    return list(range(first, first + len(files)))


def bonus_files(study: Study) -> Iterable[Any]:
    files = _bonuses(study).values("file", "may_be_paid", "participant__platform").order_by("file")
    totals = files.annotate(people=Count("pk"), total=Sum("amount"), made_at=Min("listed_at"))
    return [{**one, "platform": PLATFORMS[one["participant__platform"]].title} for one in totals]


def bonus_file(study: Study, number: int) -> str:
    """`id,amount` lines as Prolific takes them: no header, no byte-order mark and no zeros."""
    payees = {account.participant.pk: account.payee for account in accounts(study)}
    lines = _bonuses(study).filter(file=number).order_by("pk").values_list("participant", "amount")
    return "".join(f"{payees[id]},{amount:.2f}\n" for id, amount in lines)


def ids_file(study: Study) -> str:
    everybody = [account for account in accounts(study) if account.payee]
    platforms = [*(account.participant.platform for account in everybody), study.platform]
    others = list(dict.fromkeys(n for one in platforms for n in PLATFORMS[one].other_parameters))
    text = io.StringIO()
    writer = csv.writer(text)
    paying = ["status", "code", "minutes", "bonus", "outcome", "platform", "flags"]
    writer.writerow(["participant", "platform_id", *others, *paying])
    for account in everybody:
        one, given = account.participant, account.recruit.parameters if account.recruit else {}
        ids = [account.payee, *(given.get(name, "") for name in others)]
        done = [one.status, account.code, account.minutes, f"{account.bonus:.2f}"]
        writer.writerow([one, *ids, *done, one.status_words, one.platform, one.flag_words])
    return text.getvalue()
