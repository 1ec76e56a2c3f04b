"""Creating, editing, copying, exporting and importing a study's set-up."""

from typing import Any

from django.contrib import messages
from django.forms import model_to_dict
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from simulators.assistants import registry
from simulators.assistants.prompting import STOCK_PROMPT
from simulators.core.errors import BadInputError
from simulators.worlds import WORLDS, all_tasks
from studies import checks, defaults, life, set_up_file
from studies.models import Assistant, Question, Study
from studies.researchers import judges, task_picker
from studies.researchers.access import own_study, researcher
from studies.researchers.assistant_forms import AssistantFormSet
from studies.researchers.forms import StudyForm
from studies.researchers.model_settings import NAMES
from studies.researchers.question_forms import QuestionFormSet
from studies.researchers.responses import attachment


def create(request: HttpRequest) -> HttpResponse:
    design: dict[str, Any] = defaults.BLANK
    assistants = [Assistant(name="oracle"), Assistant(name="sloppy")]
    if request.GET.get("preset") == "paper":
        design = defaults.PAPER | {"title": request.GET.get("title", "")}
        names = map(registry.split_delay, defaults.SCRIPTED_ASSISTANTS)
        assistants = [Assistant(name=name, added_delay_s=delay) for name, delay in names]
    return _set_up(request, Study(owner=researcher(request), **design), assistants, [])


def edit(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    assistants = list(study.assistants.all())
    try:
        if study.is_frozen:
            raise life.FrozenError
        # The form could not carry a URL over, and the model would silently become another.
        checks.check_allowed(assistants, admin=researcher(request).is_superuser)
        return _set_up(request, study, assistants, list(study.questions.all()))
    except life.FrozenError:
        return render(request, "researchers/frozen.html", {"study": study}, status=409)
    except BadInputError as error:
        messages.error(request, str(error))
        return redirect(study)


@require_POST
def copy(request: HttpRequest, slug: str) -> HttpResponse:
    original, user = own_study(request, slug), researcher(request)
    try:
        checks.check_may_copy(original, admin=user.is_superuser)
    except BadInputError as error:
        messages.error(request, str(error))
        return redirect(original)
    messages.success(request, "This is the copy. It has links and codes of its own.")
    return redirect("study_edit", life.copy_study(original, user).slug)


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
            return redirect(life.save_new(*parts))
        except BadInputError as error:
            context["error"] = str(error)
    return render(request, "researchers/import.html", context)


def assistant_row(request: HttpRequest) -> HttpResponse:
    return _new_row(request, _assistants(request, None, []), "researchers/assistant_row.html")


def question_row(request: HttpRequest) -> HttpResponse:
    return _new_row(request, _questions(None, []), "researchers/question_row.html")


def task_table(request: HttpRequest, world: str) -> HttpResponse:
    if world not in WORLDS:
        raise Http404
    return render(request, "researchers/task_table.html", {"table": task_picker.Table(world)})


def _new_row(request: HttpRequest, formset: Any, template: str) -> HttpResponse:
    counter = f"{formset.prefix}-TOTAL_FORMS"
    count = request.GET.get(counter, "")
    if not (count.isascii() and count.isdigit() and int(count[:3]) < formset.max_num):
        return HttpResponseBadRequest("There is no room for another row. Save the study first.")
    row = formset.empty_form
    row.prefix = f"{formset.prefix}-{int(count[:3])}"
    context = {"row": row, "template": template, "counter": counter, "count": int(count[:3]) + 1}
    return render(request, "researchers/new_row.html", context)


def _assistants(request: HttpRequest, data: Any, assistants: list[Assistant]) -> Any:
    initial = None if data else [model_to_dict(one) | one.options for one in assistants]
    admin = researcher(request).is_superuser
    return AssistantFormSet(data, initial=initial, form_kwargs={"admin": admin})


def _questions(data: Any, questions: list[Question]) -> Any:
    initial = None if data else [model_to_dict(question) for question in questions]
    return QuestionFormSet(data, initial=initial, prefix="question")


def _set_up(
    request: HttpRequest, study: Study, assistants: list[Assistant], questions: list[Question]
) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    missing_tasks = [id for id in study.tasks if id not in all_tasks()]
    form = StudyForm(data, instance=study, admin=researcher(request).is_superuser)
    assistant_rows = _assistants(request, data, assistants)
    question_rows = _questions(data, questions)
    if all([form.is_valid(), assistant_rows.is_valid(), question_rows.is_valid()]):
        if study.pk:
            life.change_draft(study, form.cleaned_data, assistant_rows.rows(), question_rows.rows())
        else:
            life.save_new(study, assistant_rows.rows(), question_rows.rows())
        return redirect(study)
    context = {
        "study": study,
        "form": form,
        "formset": assistant_rows,
        "questions": question_rows,
        "task_tables": [task_picker.Table(world, form["tasks"].value() or []) for world in WORLDS],
        "missing_tasks": missing_tasks,
        "proposal": judges.proposal(form, assistant_rows.forms),
        **NAMES,
        "stock_prompt": STOCK_PROMPT.text,
    }
    return render(request, "researchers/set_up.html", context)
