"""Whether a study's settings, assistants and questions fit together."""

from collections.abc import Collection, Sequence

from studies.design import staging, texts
from studies.design.counterbalancing import Counterbalancing
from studies.design.platforms import PLATFORMS
from studies.models import Assistant, Question, Study

# Those of the platforms, and those that the participant's own address takes.
_TAKEN_PARAMETERS = {
    *(name for one in PLATFORMS.values() for name in (one.id_parameter, *one.other_parameters)),
    *("bot", "consent", "withdraw"),
}
_AFTER_GAMES = (Question.Moment.EPISODE, Question.Moment.ROUND)


def faults(
    study: Study,
    assistants: Sequence[Assistant],
    questions: Sequence[Question],
    pictures: Collection[str] = (),
) -> dict[str, str]:
    """What is wrong, by the field that would mend it. `pictures` are about to be stored."""
    found = {name: texts.fault_in(text, pictures) for name, text in study.markdown_texts.items()}
    if len(texts.picture_names(study)) > texts.MOST_IN_A_STUDY:
        found["debrief"] = f"A study's texts have up to {texts.MOST_IN_A_STUDY} pictures."
    with_instructions = [q for q in questions if q.moment == Question.Moment.INSTRUCTIONS]
    if with_instructions and not study.instructions:
        found["instructions"] = f"{with_instructions[0]} is asked with them, but there are none."
    if study.other_activity is None:
        found["tasks"] = _too_few_tasks(study, len(assistants))
        found["condition_parameter"] = _parameter_fault(study)
        found |= staging.faults(study)
    elif after_games := [one for one in questions if one.moment in _AFTER_GAMES]:
        found["__all__"] = f"{after_games[0]} is asked after games, but nobody plays any here."
    elif about_help := [one for one in questions if one.is_about_the_assistant]:
        found["__all__"] = f"{about_help[0]} is about their assistant, but they have none here."
    return {name: fault for name, fault in found.items() if fault}


def balanced_at(study: Study) -> int | None:
    """The number of valid completions, if it is we who assign people."""
    is_ours = study.other_activity is None and not study.condition_parameter
    return Counterbalancing.of(study).block if is_ours else None


def imbalance(study: Study) -> str:
    """Why the sample size cannot be balanced, if so. Within subjects on shared tasks, any may."""
    block = balanced_at(study)
    is_free = not (study.is_between or study.is_matched)
    if is_free or not block or not study.places or study.places % block == 0:
        return ""
    below = study.places - study.places % block
    sizes = " or ".join(str(size) for size in (below, below + block) if size)
    return (
        f"{study.places} places cannot be balanced, since this design takes a multiple of {block} "
        f"participants. Set {sizes} places under Recruitment{_other_task_count(study)}."
    )


def _other_task_count(study: Study) -> str:
    now = Counterbalancing.of(study)
    for count in range(now.games_each, now.games_each + 12) if study.is_matched else ():
        other = Counterbalancing(now.assistants, count, now.rounds, now.is_between, now.is_matched)
        if study.places and study.places % other.block == 0:
            return f", or choose {count} tasks"
    return ""


def _too_few_tasks(study: Study, assistants: int) -> str:
    games, tasks = Counterbalancing.of(study, assistants).games_each, len(study.tasks)
    if not study.is_matched or tasks >= games:
        return ""
    return (
        f"Each person plays {games} games, so matched tasks need at least {games} tasks, and "
        f"there {'is 1' if tasks == 1 else f'are {tasks}'}. Add {games - tasks}, play fewer "
        "games, or share one task in a round."
    )


def _parameter_fault(study: Study) -> str:
    if not (name := study.condition_parameter):
        return ""
    if not study.is_between:
        return "Only a between-subjects study takes its condition from the link."
    taken = name in _TAKEN_PARAMETERS or name == study.id_parameter
    return f"The link already uses {name} for something else. Name another." if taken else ""
