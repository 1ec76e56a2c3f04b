"""What makes a design fit to run. The form, the set-up file and opening all ask here."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.contrib.auth.models import User

from simulators.assistants import registry
from simulators.assistants.custom import is_import_path
from simulators.bench.model_settings import preflight_interpreter
from simulators.core.errors import BadInputError
from simulators.providers.registry import is_local, is_model
from simulators.worlds import find_task
from studies.design import consistency, estimate
from studies.design.counterbalancing import LETTERS
from studies.design.platforms import platform_of
from studies.live import voice
from studies.models import Assistant, ExitReason, Kind, Participant, Question, Study
from studies.questionnaires.items import items_of
from studies.questionnaires.scores import check_score, scores_of
from studies.runs import profiles

FEWEST_ASSISTANTS, MOST_ASSISTANTS = 2, len(LETTERS)
MOST_QUESTIONS = 40
MOST_ITEMS = 400
MOST_TASKS = 300
MOST_PREPARED_LINES, LONGEST_PREPARED_LINE = 9, 300
_NO_PRICES = "has no prices, so the spending limit could not count its calls."


def check_time_limit(tasks: Sequence[str], tick_seconds: float, limit_s: int) -> None:
    longest = max(map(find_task, tasks), key=estimate.shortest_play)
    needed = estimate.shortest_play(longest) * tick_seconds
    if limit_s < needed:
        raise BadInputError(f"A flawless play of {longest.title} takes {needed:.0f} s.")


def check_assistants(assistants: Sequence[Assistant]) -> None:
    if not FEWEST_ASSISTANTS <= len(assistants) <= MOST_ASSISTANTS:
        raise BadInputError(
            f"A study compares {FEWEST_ASSISTANTS} to {MOST_ASSISTANTS} assistants."
        )
    if twice := repeated([str(assistant) for assistant in assistants]):
        raise BadInputError(f"Two are called {twice}. Give one a name in results.")
    if sum(assistant.is_control for assistant in assistants) > 1:
        raise BadInputError(f"A study has one control, so name {registry.CONTROL} once.")


def check_questions(questions: Sequence[Question]) -> None:
    if len(questions) > MOST_QUESTIONS:
        raise BadInputError(f"A study has up to {MOST_QUESTIONS} questions of its own.")
    if twice := repeated([question.name.lower() for question in questions]):
        raise BadInputError(f"Two questions are called {twice}.")
    items, scores = [i for question in questions for i in items_of(question)], scores_of(questions)
    if len(items) > MOST_ITEMS:
        raise BadInputError(f"A study's questions have up to {MOST_ITEMS} items in all.")
    if twice := repeated([one.name.lower() for one in items] + [s.name.lower() for s in scores]):
        raise BadInputError(f"Two items or scores would be called {twice} in the export.")
    for score in scores:
        check_score(score)


def check_prepared_lines(lines: Sequence[str]) -> None:
    if len(lines) > MOST_PREPARED_LINES:
        raise BadInputError(f"There are keys for up to {MOST_PREPARED_LINES} prepared lines.")
    if any(
        [line.strip()] != line.splitlines() or len(line) > LONGEST_PREPARED_LINE for line in lines
    ):
        raise BadInputError(f"Each is one line of up to {LONGEST_PREPARED_LINE} characters.")


def check_excluded_studies(slugs: Sequence[str], user: User) -> None:
    known = set(Study.objects.excludable_by(user).values_list("slug", flat=True))
    if unknown := [slug for slug in slugs if slug not in known]:
        raise BadInputError(f"You have no opened study with the name {unknown[0]!r}.")


def check_judges(judges: Sequence[str], *, admin: bool) -> None:
    if twice := repeated(judges):
        raise BadInputError(f"{twice} is named twice.")
    profiles.check_judges(judges, admin=admin)


def lacks_a_model_judge(study: Study) -> bool:
    """No fault, but the rule judge may be unable to score an assistant that speaks freely."""
    speaks_freely = any(not assistant.is_scripted for assistant in study.assistants.all())
    return speaks_freely and not any(map(is_model, study.judges))


def repeated(names: Sequence[str]) -> str | None:
    return next((name for name, count in Counter(names).items() if count > 1), None)


def check_allowed(assistants: Sequence[Assistant], *, admin: bool) -> None:
    """Only an admin decides where the server's keys are sent, and what code it runs."""
    for one in [] if admin else [assistant.settings() for assistant in assistants]:
        if one.base_url or one.key_variable or is_local(one.name) or is_import_path(one.name):
            raise BadInputError(
                "Only an admin can set up an assistant with its own URL, key, local model or class."
            )


def check_may_copy(study: Study, *, admin: bool) -> None:
    """A copy must not give its owner what only an admin could have set up."""
    check_allowed(list(study.assistants.all()), admin=admin)
    if not admin:
        profiles.settings_of(filter(is_local, [*study.judges, study.interpreter]), admin=False)


def check_prices(study: Study) -> None:
    if study.spending_limit_usd is None:
        return
    for assistant in study.assistants.all():
        if assistant.is_model and assistant.settings().input_price is None:
            raise BadInputError(f"{assistant} {_NO_PRICES}")
    for model in (*study.judge_settings(), *study.interpreter_settings()):
        if model.input_price is None:
            raise BadInputError(f"{model.name} {_NO_PRICES} An admin sets them in a model profile.")


def problems(study: Study) -> list[str]:
    """Why the study cannot open, as far as can be told without calling a model."""
    checks: list[Callable[[], object]] = [partial(study.task, id) for id in study.tasks]
    checks += [partial(registry.check, a.settings(), admin=True) for a in study.assistants.all()]
    checks += [
        partial(check_judges, study.judges, admin=True),
        partial(profiles.check_interpreter, study.interpreter, admin=True),
        partial(check_prices, study),
    ]
    if (activity := study.other_activity) and not study.is_frozen:
        checks.append(partial(activity.check, study.owner))
        checks.append(partial(_check_places, study.places, activity.fewest_places))
    found = [problem for check in checks if (problem := _complaint(check))]
    if not study.is_frozen:
        parts = list(study.assistants.all()), list(study.questions.all())
        found += filter(
            None, [*consistency.faults(study, *parts).values(), consistency.imbalance(study)]
        )
    found += [
        f"The platform ids of {slug} are erased, so its participants cannot be turned away. "
        "Untick it under Recruitment, and exclude them on the platform."
        for slug in _forgotten(study.excluded_studies)
    ]
    if study.has_operators and not study.operators.named().exists():
        found.append("Nobody could speak as the human. Name somebody under Operators.")
    platform = platform_of(study)
    if platform.needs_return_url and not study.exits[ExitReason.FINISHED]["url"]:
        found.append(f"{platform.title} needs its completion URL, or nobody gets credit.")
    if study.is_over_budget or not estimate.affords(study, 1):
        found.append("The spending limit has no room for anybody. Raise it under Recruitment.")
    return list(dict.fromkeys(found))


def _check_places(places: int | None, needed: int) -> None:
    if places and places < needed:
        raise BadInputError(
            f"The work takes at least {needed} participants, and Places is {places}. Raise it "
            "under Recruitment, or leave it blank."
        )


def _forgotten(slugs: Sequence[str]) -> list[str]:
    people = Participant.objects.filter(study__slug__in=slugs, kind=Kind.REAL, recruit=None)
    erased = people.exclude(id_parameter="").order_by("study__slug")
    return list(erased.values_list("study__slug", flat=True).distinct())


def preflight(study: Study) -> list[str]:
    """Call each model once, so that nobody is paid to find out that it does not answer."""
    judges, interpreter = study.judge_settings(), study.interpreter_settings()
    assistants = list(study.assistants.all())

    def test(assistant: Assistant) -> str:
        tested = registry.preflight(assistant.settings())
        if tested.settings.takes_schema is False:
            assistant.options["takes_schema"] = False
        return tested.trouble

    calls: list[Callable[[], object]] = [
        *(partial(test, assistant) for assistant in assistants),
        lambda: " ".join(profiles.preflight_judges(judges)),
        lambda: " ".join(preflight_interpreter(interpreter)),
        *([voice.check] if study.voice == Study.Voice.PIPER else []),
    ]
    with ThreadPoolExecutor(len(calls)) as threads:
        found = [problem for problem in threads.map(_complaint, calls) if problem]
    if not study.is_frozen:
        Assistant.objects.bulk_update(assistants, ["options"])
    return found


def _complaint(check: Callable[[], object]) -> str:
    """A check raises what is wrong, or returns lesser trouble in words."""
    try:
        result = check()
    except BadInputError as error:
        return str(error)
    return result if isinstance(result, str) else ""
