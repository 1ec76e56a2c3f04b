"""The queue for a free operator.

Everybody queues before every game, whichever assistant they are due, and only a game with the
human keeps the operator. So the length of a wait says nothing about the assistant that follows.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from studies.models import Assignment, Study
from studies.operators.models import Seat, Wait

# A waiting page asks every second. One that has stopped holds nobody up.
LONGEST_SILENCE = timedelta(seconds=5)


def join(game: Assignment) -> None:
    Wait.objects.create(episode=game.episode, study=game.participant.study)


def waiting(study: Study | int) -> QuerySet[Wait]:
    lately = timezone.now() - LONGEST_SILENCE
    return Wait.objects.filter(study=study, seconds=None, seen_at__gt=lately)


def seconds_left(game: Assignment) -> float:
    waited = timezone.now() - Wait.objects.get(episode=game.episode).began_at
    return max(0, game.participant.study.operator_wait_s - waited.total_seconds())


@transaction.atomic
def take_turn(game: Assignment) -> bool:
    """Whether the wait is over, since an operator is free for it or the time is up."""
    study = game.participant.study
    study.lock()
    wait = Wait.objects.get(episode=game.episode)
    ready = study.operators.present().exclude(ready_since=None)
    free = list(ready.select_for_update(of=["self"], no_key=True).order_by("ready_since"))
    has_turn = waiting(study).filter(began_at__lt=wait.began_at).count() < len(free)
    if has_turn and game.blind_label.assistant.is_human:
        Seat.objects.create(episode=game.episode, operator=free[0])
        study.operators.filter(pk=free[0].pk).update(ready_since=None)
    wait.seen_at = timezone.now()
    if has_turn or not seconds_left(game):
        wait.seconds = round((wait.seen_at - wait.began_at).total_seconds(), 3)
    wait.save()
    return wait.seconds is not None
