"""What an operator's console reads and writes. All of it is limited to the games dealt to them."""

import uuid
from datetime import timedelta
from typing import NamedTuple, Self

import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from simulators.assistants import human
from simulators.assistants.protocol import Picture
from simulators.core.errors import BadInputError
from simulators.core.world import Json
from simulators.worlds import replay
from studies.models import Participant
from studies.operators import queue
from studies.operators.models import Operator, Seat, SentLine
from studies.recruitment.masking import IdMask


class Standing(NamedTuple):
    game: uuid.UUID | None
    is_ready: bool
    waiting: int  # participants


class Update(NamedTuple):
    scene: Json
    frame: Picture | None


class Desk:
    def __init__(self, operator: Operator, lease: uuid.UUID) -> None:
        self._study = operator.study
        self._operator = Operator.objects.named().filter(pk=operator.pk, lease=lease)
        self._seats = Seat.objects.filter(operator=operator, operator__lease=lease)
        self._version = -1
        self._mask = IdMask()

    @classmethod
    @transaction.atomic
    def take(cls, user: User, slug: str) -> Self | None:
        """None unless they operate that study. Any other console of theirs is closed."""
        own = Operator.objects.filter(account=user.pk)
        operator = own.named().filter(study__slug=slug).select_related("study").first()
        if operator is None:
            return None
        own.update(lease=None, seen_at=None, ready_since=None)
        own.filter(pk=operator.pk).update(lease=(lease := uuid.uuid4()), seen_at=timezone.now())
        return cls(operator, lease)

    def note_presence(self) -> None:
        self._operator.update(seen_at=timezone.now())

    def close(self) -> None:
        self._operator.update(seen_at=None, ready_since=None)

    @transaction.atomic
    def set_ready(self, *, is_ready: bool) -> None:
        # Under the lock with which games are dealt, so that nobody gets two.
        operator = self._operator.select_for_update(of=["self"], no_key=True).first()
        if operator and not self._seats.open().exists():
            self._operator.update(ready_since=timezone.now() if is_ready else None)

    def leave_game(self) -> None:
        self._seats.open().update(left_at=timezone.now())

    def standing(self) -> Standing | None:
        """None once another console has taken over, or they are removed."""
        if (operator := self._operator.first()) is None:
            return None
        game, changed_at = self._seats.open().values_list("pk", "changed_at").first() or (
            None,
            None,
        )
        allowance = timedelta(seconds=self._study.pause_allowance_s)
        if changed_at and timezone.now() - changed_at > allowance:
            self.leave_game()  # somebody who never starts must not keep an operator for good
            game = None
        waiting = 0 if game else queue.waiting(self._study).count()
        return Standing(game, operator.ready_since is not None, waiting)

    def sit_down(self, game: uuid.UUID) -> Json | None:
        """The game's briefing. None if its player has just withdrawn."""
        seat, player = self._seats.filter(pk=game).first(), Participant.objects.of_episode(game)
        if seat is None or player is None:
            return None
        self._version, self._mask = -1, IdMask.of(player)
        return human.briefing(replay(seat.episode.read_log()))

    def update(self, game: uuid.UUID) -> Update | None:
        """What the game has shown since the last one, if anything."""
        newer = self._seats.filter(pk=game, version__gt=self._version)
        if (seat := newer.first()) is None:
            return None
        self._version, frame = seat.version, None
        if seat.frame_tick is not None and seat.frame:
            frame = Picture(seat.frame_tick, bytes(seat.frame))
        scene = seat.scene or {"state": "away"}
        for line in scene.get("dialogue", ()):
            line["text"] = self._mask.texts(line["text"])  # people paste their id into the chat
        return Update(scene, frame)

    @transaction.atomic
    def send(self, game: uuid.UUID | None, said: human.Said, held_s: float | None) -> None:
        if game is None or not self._seats.open().filter(pk=game).exists():
            raise BadInputError("You are in no game, so nobody would hear that.")
        held_ms = None if held_s is None else round(held_s * 1000)
        SentLine.objects.create(seat_id=game, said=msgspec.to_builtins(said), held_ms=held_ms)
