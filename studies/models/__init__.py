from studies.models.alerts import Alert, Expense
from studies.models.assistants import Assistant
from studies.models.exit_reasons import ExitReason
from studies.models.participant import (
    Bonus,
    Flag,
    Group,
    Kind,
    Participant,
    PreConsentExit,
    Recruit,
)
from studies.models.pictures import Picture
from studies.models.questions import Question
from studies.models.responses import WHOLE_STUDY, Answer, Assignment, BlindLabel, Rank
from studies.models.study import Study, new_seed

__all__ = [
    "WHOLE_STUDY",
    "Alert",
    "Answer",
    "Assignment",
    "Assistant",
    "BlindLabel",
    "Bonus",
    "ExitReason",
    "Expense",
    "Flag",
    "Group",
    "Kind",
    "Participant",
    "Picture",
    "PreConsentExit",
    "Question",
    "Rank",
    "Recruit",
    "Study",
    "new_seed",
]
