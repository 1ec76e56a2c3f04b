"""The R and Python scripts that work out the analysis's main figures from an export's tables."""

from django.template.loader import render_to_string

from studies.design.delays import delay_series
from studies.export.tables.questions import PREFIX
from studies.models import Question, Study
from studies.questionnaires.measures import compared

SCRIPTS = ("analysis.py", "analysis.R")


def script(study: Study, name: str) -> str:
    """Only numbers and the names of columns, which are slugs, are written into it."""
    assistants, measures = list(study.assistants.all()), compared(study, study.questions.all())

    def asked(moment: str) -> list[str]:
        return [PREFIX + one.name for one in measures if one.question.moment == moment]

    per_round = asked(Question.Moment.ROUND)
    per_game = ["won", "time_to_win_s", "mistakes", *["recall", "prevention"] * bool(study.slips)]
    per_game += ["helpful", "timely", *asked(Question.Moment.EPISODE), *per_round]
    per_person = [*asked(Question.Moment.END), *["difficulty"] * study.is_between]
    series = [[assistants.index(one) + 1 for one in group] for group in delay_series(assistants)]
    context = {
        "study": study,
        "per_game": _quoted(per_game),
        "per_person": _quoted(per_person),
        "has_rounds": bool(per_round),
        "series": [", ".join(map(str, numbers)) for numbers in series],
    }
    return render_to_string(f"export/{name}.txt", context)


def _quoted(names: list[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)
