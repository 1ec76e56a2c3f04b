"""What participants say that they want, which their assistants are told."""

import msgspec

from simulators.core.entries import Preferences
from studies.models import Participant

PACES = {
    "careful": ("Careful", "I take my time and check as I go."),
    "balanced": ("Balanced", "Neither slow nor hurried."),
    "fast": ("Fast", "I like to get on with it."),
}
INTERRUPTIONS = {
    "step_by_step": ("Step by step", "Tell me each thing to do."),
    "moderate": ("Now and then", "Warn me, and give a hint when I pause."),
    "only_if_needed": ("Only if needed", "Speak up only when something is going wrong."),
}


def preferences_of(participant: Participant) -> Preferences:
    stated = {"pace": participant.pace, "interruption": participant.interruption}
    return msgspec.convert(stated, Preferences)
