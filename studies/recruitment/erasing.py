"""Erasing a study's platform ids, wherever they were stored."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from simulators.core.errors import BadInputError
from studies.episodes.erasure import erase_frames_and_traces
from studies.episodes.models import Episode
from studies.live import store
from studies.models import Bonus, Participant, Recruit, Study
from studies.models.study import new_salt
from studies.recruitment.masking import IdMask
from studies.recruitment.payments import owed
from studies.runs.models import CachedVerdict, JudgeJob, Judgment, ScoreJob


def forget_ids(study: Study) -> None:
    """Afterwards nothing that we hold ties the data to a platform's id."""
    _check(study)
    # A draft's pilots may have come by a platform too.
    studies = [study, *study.earlier_drafts.all()]
    everybody = Participant.objects.filter(study__in=studies)
    # One at a time and first, so that other studies' games can write, and a failure loses no id.
    for participant in everybody:
        _scrub(participant)
    with transaction.atomic():
        study.lock()
        _check(study)
        Bonus.objects.filter(participant__in=everybody.exclude(recruit=None)).delete()
        Recruit.objects.filter(participant__in=everybody).delete()
        # With the old salt, anybody who had an id could still work out whose rows were theirs.
        Study.objects.filter(pk=study.pk).update(id_salt=new_salt())
        erase_frames_and_traces()


def _check(study: Study) -> None:
    if study.state != Study.State.CLOSED or study.participants.enrolled().taking_part().exists():
        raise BadInputError("Close the study, and let everybody finish, before erasing their ids.")
    if any(account.recruit for account, _ in owed(study)):
        raise BadInputError("Some bonuses are in no file yet. Make a bonus file, and pay it first.")


@transaction.atomic
def _scrub(participant: Participant) -> None:
    mask, episodes = IdMask.of(participant), participant.episodes
    this = Participant.objects.filter(pk=participant.pk)
    _mask_fields(mask, this, "comment", "device", "left_because", "excluded_because")
    _mask_fields(mask, participant.answers.all(), "text")
    _mask_fields(mask, participant.alerts.all(), "text")
    _mask_fields(mask, Judgment.objects.filter(episode__in=episodes), "stored_verdicts")
    for kind in (ScoreJob, JudgeJob):
        _mask_fields(mask, kind.objects.filter(episode__in=episodes), "error")
    _mask_fields(mask, CachedVerdict.objects.filter(episode__in=episodes), "stored_verdict")
    for episode in episodes:
        _scrub_log(mask, episode)


def _mask_fields(mask: IdMask, rows: QuerySet[Any], *fields: str) -> None:
    for row in list(rows.values("pk", *fields)):
        id = row.pop("pk")
        if (masked := mask.texts(row)) != row:
            rows.filter(pk=id).update(**masked)


def _scrub_log(mask: IdMask, episode: Episode) -> None:
    log = episode.read_log()
    if (masked := mask.log(log)) == log:
        return
    store.take_lease(episode.pk)
    episode.videos.all().delete()  # their captions show it
    lines = masked.splitlines(keepends=True)
    for chunk in episode.chunks.all():
        own = lines[chunk.first_entry : chunk.first_entry + chunk.text.count("\n")]
        if (text := b"".join(own).decode()) != chunk.text:
            episode.chunks.filter(pk=chunk.pk).update(text=text)
    if mask.typed_into_the_world(log.splitlines()):
        erase_frames_and_traces([episode.pk])  # they show it
