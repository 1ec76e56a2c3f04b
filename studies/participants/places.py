"""Places are leased. Every claim on one is made under the study's lock, whichever process asks."""

from datetime import timedelta
from typing import Literal

from django.conf import settings
from django.db import transaction
from django.db.models import Max, Q
from django.utils import timezone

from simulators.assistants.registry import BASELINES
from studies.design import estimate
from studies.design.counterbalancing import Cell, Counterbalancing
from studies.live import absence, lag
from studies.models import Assistant, ExitReason, Kind, Participant, Recruit, Study
from studies.models.participant import TAKING_PART
from studies.participants.assignment import held_cells
from studies.participants.identity import Identity, find_recruit
from studies.participants.path import has_played

Obstacle = Literal["draft", "paused", "closed", "full", "busy"]
LONGEST_OUTAGE = absence.ABANDONED_AFTER


def obstacle(study: Study, kind: Kind) -> Obstacle | None:
    """Why a newcomer cannot start now. Pilots and bots need no place."""
    if study.is_an_archive:
        return "closed"
    if kind != Kind.REAL:
        return "paused" if study.is_over_budget else None
    match study.state:
        case Study.State.DRAFT:
            return "draft"
        case Study.State.PAUSED:
            return "paused"
        case Study.State.CLOSED:
            return "closed"
    people = study.participants.enrolled()
    if study.places and people.holding_a_place().count() >= study.places:
        return "full"
    if (activity := study.other_activity) and not activity.has_room_for(None):
        return "full"
    playing = people.taking_part().count()
    if study.most_at_once and playing >= study.most_at_once:
        return "busy"
    if _site_is_full():
        return "busy"
    # Better to turn somebody away now than to have the limit end their game.
    if estimate.affords(study, playing + 1):
        return None
    if playing:
        return "busy"
    study.pause_recruitment("spending", "The spending limit has no room for another participant.")
    return "paused"


def _site_is_full() -> bool:
    """By a count as well as by lag, since a crowd is admitted minutes before it plays."""
    people = Participant.objects.filter(kind=Kind.REAL).taking_part()
    models = Assistant.objects.exclude(name__in=BASELINES)
    with_models = people.filter(study__in=models.values("study")).count()
    # Scripted assistants take half as much of a process.
    load = (people.count() + with_models) / 2
    return load >= settings.MOST_AT_ONCE or lag.monitor.is_full()


def took_part_before(study: Study, identity: Identity | None, player_keys: list[str]) -> bool:
    """In a study that this one excludes. The browser counts only for want of an id, since a lab's
    sees many people."""
    same = Q(player_key__in=player_keys)
    if identity:
        same = Q(platform=study.platform, recruit__platform_id__iexact=identity.platform_id)
    others = Participant.objects.filter(
        same, kind=Kind.REAL, study__slug__in=study.excluded_studies
    )
    return any(has_played(one) or one.status == TAKING_PART for one in others)


@transaction.atomic
def admit(
    study: Study,
    kind: Kind,
    player_key: str,
    identity: Identity | None,
    browser_key: str = "",
    condition: int | None = None,
) -> Obstacle | None:
    """Make a participant of somebody who has consented, or say what stands in the way."""
    study.lock()
    if study.participants.filter(player_key=player_key).exists():
        return None
    if identity and find_recruit(study, kind, identity.platform_id):
        return None
    if found := obstacle(study, kind):
        return found
    last = study.participants.filter(kind=kind).aggregate(last=Max("number"))["last"] or 0
    participant = study.participants.create(
        kind=kind,
        number=last + 1,
        player_key=player_key,
        order=condition,
        consent_version=study.consent_version,
        platform=study.platform,
        id_parameter=study.id_parameter if identity else "",
        exits=study.exits,
        bonus_per_win=study.bonus_per_win,
    )
    participant.renew_lease()
    if activity := study.other_activity:
        activity.admit(participant)
    if identity:
        Recruit.objects.create(
            participant=participant,
            platform_id=identity.platform_id,
            parameters=identity.parameters,
            browser_key=browser_key,
        )
    study.pre_consent_exits.filter(player_key=player_key).delete()
    return None


def keep_place(participant: Participant, playing_s: float) -> None:
    """Renew the lease. If it has ended, they carry on only if their place is still to be had."""
    if participant.lease_until > timezone.now() or _was_not_idle(participant):
        participant.renew_lease(playing_s)
        return
    with transaction.atomic():
        participant.lock()
        participant.study.lock()
        if participant.lease_until > timezone.now() or _has_room_for(participant):
            participant.renew_lease(playing_s)
        else:
            participant.leave(ExitReason.DROPPED_OUT, "Came back after their place had gone.")


def _was_not_idle(participant: Participant) -> bool:
    since = timezone.now() - timedelta(minutes=participant.study.lease_minutes)
    # The site may have been down when they tried to go on.
    back_at = absence.reachable_since()
    if max(since, participant.last_step_at) < back_at < participant.lease_until + LONGEST_OUTAGE:
        return True
    # Play asks for no page, and pauses can stretch a game past its lease.
    return participant.episodes.filter(active_at__gt=since).exists()


def _has_room_for(participant: Participant) -> bool:
    study = participant.study
    if participant.kind != Kind.REAL:
        return True
    if study.state == Study.State.CLOSED:
        return False
    if (activity := study.other_activity) and not activity.has_room_for(participant):
        return False
    if study.places is None:
        return True
    people = study.participants.enrolled()
    if people.holding_a_place().count() >= study.places:
        return False
    if participant.order is None or participant.task_offset is None or study.condition_parameter:
        return True
    own = Cell(participant.order, participant.task_offset)
    return Counterbalancing.of(study).has_room_for(own, held_cells(people), study.places)
