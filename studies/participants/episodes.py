"""A participant's episodes, made ready to play."""

from typing import cast

from msgspec import UNSET, UnsetType

from simulators.core.entries import Header
from simulators.core.scenario import NO_CHALLENGE, CardMode, Challenge
from simulators.core.world import Task
from studies.episodes.models import Episode
from studies.models import Assistant, Participant, Study, new_seed
from studies.participants.preferences import preferences_of

TUTORIAL_SECONDS = 600


def new_game(participant: Participant, assistant: Assistant, task: Task) -> Episode:
    study = participant.study
    header = Header(
        user="participant",
        seed=new_seed(),
        tick_seconds=study.tick_seconds,
        limit_ticks=study.limit_ticks,
        preferences=preferences_of(participant),
        assistant=assistant.settings_in(study),
        interpreter=study.model_interpreter,
        models=study.interpreter_settings(),
        challenge=_challenge(study, task),
        task=task,
    )
    return Episode.create(
        header,
        participant.player_key,
        pause_allowance_s=study.pause_allowance_s,
        server_speaks=study.voice == Study.Voice.PIPER and not assistant.is_control,
    )


def _challenge(study: Study, task: Task) -> Challenge | UnsetType:
    preview_s = study.card_preview_s if study.card == Study.Card.PREVIEW else 0
    challenge = Challenge(cast(CardMode, str(study.card)), preview_s, study.staged_in(task))
    return UNSET if challenge == NO_CHALLENGE else challenge


def new_tutorial(participant: Participant, world: str) -> Episode:
    study = participant.study
    header = Header(
        user="participant",
        tutorial=True,
        limit_ticks=round(TUTORIAL_SECONDS / study.tick_seconds),
        tick_seconds=study.tick_seconds,
        preferences=preferences_of(participant),
        interpreter=study.model_interpreter,
        models=study.interpreter_settings(),
        task=study.tutorial(world),
    )
    return Episode.create(header, participant.player_key)
