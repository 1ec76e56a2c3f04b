from studies.models.oversight import Alert, Expense
from studies.models.participant import Bonus, Group, Kind, Participant, Recruit, Turnaway
from studies.models.responses import WHOLE_STUDY, Answer, Assignment, Disguise, Rank
from studies.models.set_up import Assistant, Question
from studies.models.study import Study, new_seed
from studies.models.ways_out import WayOut

__all__ = [
    "WHOLE_STUDY",
    "Alert",
    "Answer",
    "Assignment",
    "Assistant",
    "Bonus",
    "Disguise",
    "Expense",
    "Group",
    "Kind",
    "Participant",
    "Question",
    "Rank",
    "Recruit",
    "Study",
    "Turnaway",
    "WayOut",
    "new_seed",
]
