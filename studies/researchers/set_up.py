"""Creating, copying and editing a study."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render

from simulators.assistants import registry
from studies import defaults
from studies.life import open_study
from studies.models import Assistant, Study
from studies.researchers.access import own_study, researcher
from studies.researchers.forms import AssistantFormSet, StudyForm

_FROZEN = "People have joined this study, so its set-up is fixed. Copy it to make changes."


def create(request: HttpRequest) -> HttpResponse:
    initial: dict[str, Any] = defaults.BLANK
    assistants = [Assistant(name="oracle"), Assistant(name="sloppy")]
    if slug := request.GET.get("copy"):
        original = own_study(request, slug)
        initial = model_to_dict(original) | {"title": f"Copy of {original.title}"[:120]}
        assistants = list(original.assistants.all())
    elif request.GET.get("preset") == "paper":
        initial = defaults.PAPER | {"title": request.GET.get("title", "")}
        names = map(registry.split_delay, defaults.SCRIPTED_ASSISTANTS)
        assistants = [Assistant(name=name, added_delay_s=delay) for name, delay in names]
    return _set_up(request, Study(owner=researcher(request)), initial, assistants)


def edit(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    if study.is_frozen:
        messages.error(request, _FROZEN)
        return redirect(study)
    return _set_up(request, study, {}, list(study.assistants.all()))


def assistant_row(request: HttpRequest) -> HttpResponse:
    count = request.GET.get("form-TOTAL_FORMS", "")
    if not (count.isascii() and count.isdigit() and len(count) < 3):
        return HttpResponseBadRequest("The number of rows is missing.")
    form = _formset(request, None, []).empty_form
    form.prefix = f"form-{count}"
    return render(request, "researchers/new_assistant.html", {"row": form, "count": int(count) + 1})


def _formset(request: HttpRequest, data: Any, assistants: list[Assistant]) -> Any:
    return AssistantFormSet(
        data,
        initial=None if data else [model_to_dict(a) | a.options for a in assistants],
        form_kwargs={"may_set_endpoint": researcher(request).is_superuser},
    )


def _set_up(
    request: HttpRequest, study: Study, initial: dict[str, Any], assistants: list[Assistant]
) -> HttpResponse:
    if not researcher(request).is_superuser and any(
        a.settings().base_url or a.settings().key_variable for a in assistants
    ):
        # The form could not carry the URL over, and the model would silently become another.
        messages.error(request, "Only an admin can change or copy a study with its own model URL.")
        return redirect("study_list")
    data = request.POST if request.method == "POST" else None
    form = StudyForm(data, instance=study, initial=initial)
    formset = _formset(request, data, assistants)
    if all([form.is_valid(), formset.is_valid()]):
        with transaction.atomic():
            if study.pk:
                Study(pk=study.pk).lock()
            if study.pk and study.is_frozen:
                messages.error(request, _FROZEN)
            else:
                _save(form.save(), formset.assistants())
                open_study(study)
        return redirect(study)
    context = {"form": form, "formset": formset, "baselines": registry.BASELINES.items()}
    return render(request, "researchers/set_up.html", context | {"study": study})


def _save(study: Study, assistants: list[Assistant]) -> None:
    study.assistants.all().delete()
    for assistant in assistants:
        assistant.study = study
        assistant.save()
