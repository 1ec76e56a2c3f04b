"""Creating, editing, copying, exporting and importing a study's set-up."""

import hashlib
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.forms import model_to_dict
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from msgspec import to_builtins
from msgspec.structs import replace

from simulators.assistants.prompting import STOCK_PROMPT
from simulators.core.errors import BadInputError
from simulators.worlds import WORLDS, all_tasks
from studies.access import own_study
from studies.common.responses import attachment
from studies.common.users import researcher
from studies.design import (
    checks,
    consistency,
    defaults,
    judges,
    lifecycle,
    merging,
    presets,
    set_up_file,
    task_picker,
)
from studies.design.assistant_forms import AssistantFormSet
from studies.design.forms import StudyForm
from studies.design.question_forms import QuestionFormSet
from studies.models import Assistant, Question, Study
from studies.models.activity import activities
from studies.runs.model_settings import NAMES


def create(request: HttpRequest) -> HttpResponse:
    study = Study(owner=researcher(request), **defaults.BLANK)
    assistants = [Assistant(name="oracle"), Assistant(name="sloppy")]
    if preset := presets.PRESETS.get(request.GET.get("preset", "")):
        return _with_a_preset(request, study, preset)
    return _set_up(request, study, assistants, [])


def create_for(request: HttpRequest, activity: str) -> HttpResponse:
    """A study in which people do not play."""
    if activity not in activities():
        raise Http404
    fields = defaults.NEW | dict(activities()[activity].defaults)
    return _set_up(request, Study(owner=researcher(request), activity=activity, **fields), [], [])


def activity_links() -> list[tuple[str, str, str]]:
    return [
        (reverse("study_create_for", args=[name]), one.title, one.about)
        for name, one in activities().items()
    ]


def edit(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    assistants = list(study.assistants.all())
    if study.is_frozen and request.method != "POST":
        return render(request, "design/frozen.html", {"study": study}, status=409)
    try:
        # The form could not carry a URL over, and the model would silently become another.
        checks.check_allowed(assistants, admin=researcher(request).is_superuser)
    except BadInputError as error:
        messages.error(request, str(error))
        return redirect(study)
    return _set_up(request, study, assistants, list(study.questions.all()))


@require_POST
def copy(request: HttpRequest, slug: str) -> HttpResponse:
    original, user = own_study(request, slug), researcher(request)
    try:
        checks.check_may_copy(original, admin=user.is_superuser)
        parts = lifecycle.copy_of(original, user)
        if activity := parts[0].other_activity:
            activity.check(user)
    except BadInputError as error:
        messages.error(request, str(error))
        return redirect(original)
    messages.success(request, "This is the copy. It has links and codes of its own.")
    return redirect("study_edit", _save_once(request, *parts).slug)


def download(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    return attachment(f"{study.slug}.json", set_up_file.write(study), "application/json")


def upload(request: HttpRequest) -> HttpResponse:
    context = {}
    if request.method == "POST":
        file = request.FILES.get("file")
        try:
            if file is None:
                raise BadInputError("Choose a set-up file.")
            parts = set_up_file.read(file.read(set_up_file.LARGEST_FILE + 1), researcher(request))
            return redirect(_save_once(request, *parts))
        except BadInputError as error:
            context["error"] = str(error)
    return render(request, "design/import.html", context)


def assistant_row(request: HttpRequest) -> HttpResponse:
    return _new_row(request, _assistants(request, None, []), "design/assistant_row.html")


def question_row(request: HttpRequest) -> HttpResponse:
    return _new_row(request, _questions(None, []), "design/question_row.html")


def task_table(request: HttpRequest, world: str) -> HttpResponse:
    if world not in WORLDS:
        raise Http404
    return render(request, "design/task_table.html", {"table": task_picker.Table(world)})


def _new_row(request: HttpRequest, formset: Any, template: str) -> HttpResponse:
    counter = f"{formset.prefix}-TOTAL_FORMS"
    count = request.GET.get(counter, "")
    if not (count.isascii() and count.isdigit() and int(count[:3]) < formset.max_num):
        return HttpResponseBadRequest("There is no room for another row. Save the study first.")
    row = formset.empty_form
    row.prefix = f"{formset.prefix}-{int(count[:3])}"
    context = {"row": row, "template": template, "counter": counter, "count": int(count[:3]) + 1}
    return render(request, "design/new_row.html", context)


def _assistants(request: HttpRequest, data: Any, initial: list[dict[str, Any]]) -> Any:
    admin = researcher(request).is_superuser
    return AssistantFormSet(data, initial=None if data else initial, form_kwargs={"admin": admin})


def _questions(data: Any, initial: list[dict[str, Any]]) -> Any:
    return QuestionFormSet(data, initial=None if data else initial, prefix="question")


def _set_up(
    request: HttpRequest, study: Study, assistants: list[Assistant], questions: list[Question]
) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    seen = {"seen": merging.hashes(_values(study, assistants, questions))} if study.pk else {}
    missing_tasks = [id for id in study.tasks if id not in all_tasks()]
    form = StudyForm(data, instance=study, initial=seen, user=researcher(request))
    assistant_rows = _assistants(request, data, [model_to_dict(a) | a.options for a in assistants])
    is_played = study.other_activity is None
    question_rows = _questions(data, [model_to_dict(question) for question in questions])
    status = HTTPStatus.OK
    if all([form.is_valid(), not is_played or assistant_rows.is_valid(), question_rows.is_valid()]):
        parts = study, assistant_rows.rows() if is_played else [], question_rows.rows()
        for name, fault in consistency.faults(*parts).items():
            form.add_error(name, fault)
        try:
            if not form.errors:
                saved = _save_changes(form, *parts) if study.pk else _save_once(request, *parts)
                return redirect(saved)
        except BadInputError as error:
            form.add_error(None, str(error))
            status = HTTPStatus.CONFLICT
    page = _page(request, form, assistant_rows, question_rows, missing_tasks)
    page.status_code = status
    return page


def _with_a_preset(request: HttpRequest, study: Study, preset: presets.Preset) -> HttpResponse:
    user, data = researcher(request), request.POST or None
    typed = presets.shown(StudyForm(data, instance=study, user=user))
    form = StudyForm(instance=study, initial=preset.design(typed), user=user)
    assistants = preset.assistants(presets.typed_rows(_assistants(request, data, [])))
    questions = preset.questions(presets.typed_rows(_questions(data, [])))
    return _page(request, form, _assistants(request, None, assistants), _questions(None, questions))


def _page(
    request: HttpRequest,
    form: StudyForm,
    assistants: Any,
    questions: Any,
    missing: Sequence[str] = (),
) -> HttpResponse:
    context = {"study": form.instance, "form": form, "questions": questions}
    if activity := form.instance.other_activity:
        words = {"activity_title": activity.title, "activity_about": activity.about}
        return render(request, "design/set_up.html", context | words)
    context |= {
        "formset": assistants,
        "activities": activity_links(),
        "task_tables": [task_picker.Table(world, form["tasks"].value() or []) for world in WORLDS],
        "missing_tasks": missing,
        "presets": presets.PRESETS.items(),
        "proposal": judges.proposal(form, assistants.forms),
        **NAMES,
        "stock_prompt": STOCK_PROMPT.text,
    }
    return render(request, "design/set_up.html", context)


def _values(study: Study, assistants: list[Assistant], questions: list[Question]) -> dict[str, Any]:
    """The design, less what the start-up test has filled in."""
    assistants = [] if study.other_activity else assistants  # an activity makes its own
    settings = [(one.title, replace(one.settings(), takes_schema=None)) for one in assistants]
    return set_up_file.values_of(study, set_up_file.DESIGN) | {
        "assistants": [[title, to_builtins(own)] for title, own in settings],
        "questions": [set_up_file.values_of(one, set_up_file.QUESTION) for one in questions],
    }


@transaction.atomic
def _save_changes(
    form: StudyForm, mine: Study, assistants: list[Assistant], questions: list[Question]
) -> Study:
    stored = Study(pk=mine.pk)
    stored.lock()
    if stored.is_frozen:
        raise lifecycle.FrozenError
    stored_rows = list(stored.assistants.all()), list(stored.questions.all())
    typed, now = _values(mine, assistants, questions), _values(stored, *stored_rows)
    merge = merging.Merge(form, typed, now)
    if merge.conflicts:
        raise BadInputError(merge.complaint)
    if changed := set(merging.differences(typed, now)) - set(merge.theirs):
        design = {name: typed[name] for name in changed & set_up_file.DESIGN.keys()}
        rows = (
            assistants if "assistants" in changed else stored_rows[0],
            questions if "questions" in changed else stored_rows[1],
        )
        lifecycle.change_draft(stored, design, *rows)
        if faults := consistency.faults(stored, *rows):
            causes = " ".join(faults.values())
            raise BadInputError(f"This does not fit with what somebody saved meanwhile. {causes}")
    return stored


@transaction.atomic
def _save_once(
    request: HttpRequest, study: Study, assistants: list[Assistant], questions: list[Question]
) -> Study:
    """A double click sends the same token twice, and each showing of a page has another."""
    if token := request.POST.get("csrfmiddlewaretoken"):
        sent = token + merging.hashes(_values(study, assistants, questions))
        study.creation_key = hashlib.sha256(sent.encode()).hexdigest()
        own = User.objects.select_for_update().get(pk=study.owner_id).studies
        if earlier := own.filter(creation_key=study.creation_key).first():
            return earlier
    return lifecycle.save_new(study, assistants, questions)
