from studies.models.alerts import Alert, Expense
from studies.models.exit_reasons import ExitReason
from studies.models.participant import Bonus, Group, Kind, Participant, PreConsentExit, Recruit
from studies.models.responses import WHOLE_STUDY, Answer, Assignment, BlindLabel, Rank
from studies.models.set_up import Assistant, Question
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
    "Group",
    "Kind",
    "Participant",
    "PreConsentExit",
    "Question",
    "Rank",
    "Recruit",
    "Study",
    "new_seed",
]
