"""The list of studies, and a study's own page with what is done from it."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.dateparse import parse_datetime
from django.views.decorators.http import require_POST

from simulators.core.errors import BadInputError
from studies.access import own_study
from studies.common.responses import site_address
from studies.common.users import researcher
from studies.design import checks, consistency, estimate, lifecycle
from studies.design.judges import pilot_coverage
from studies.design.platforms import platform_of, recruiting_paths
from studies.design.task_sets import TaskSet
from studies.models import Group, Kind, Participant, Study


def study_list(request: HttpRequest) -> HttpResponse:
    visible = Study.objects.visible_to(researcher(request)).filter(earlier_draft_of=None)
    people = Participant.objects.filter(study__in=visible).order_by()
    joined, counted = (
        dict(rows.values_list("study").annotate(Count("pk")))
        for rows in (people.enrolled(), people.counted())
    )
    rows = [
        {"study": study, "joined": joined.get(study.pk, 0), "counted": counted.get(study.pk, 0)}
        for study in visible.select_related("owner").prefetch_related("assistants")
    ]
    return render(request, "design/list.html", {"rows": rows})


def study(request: HttpRequest, slug: str) -> HttpResponse:
    study, site = own_study(request, slug), site_address(request)
    tally = study.participants.enrolled().tally()
    context: dict[str, Any] = {
        "study": study,
        "platform": platform_of(study),
        "site": site,
        "participant_links": [(name, site + path) for name, path in recruiting_paths(study)],
        "balanced_at": consistency.balanced_at(study),
        "problems": [] if study.is_an_archive else checks.problems(study),
        "lacks_a_model_judge": not study.is_frozen and checks.lacks_a_model_judge(study),
        "counted": tally[Group.KEPT],
        "taking_part": tally[Group.TAKING_PART],
        "joined": tally.total(),
        "pilots": study.participants.filter(kind=Kind.PILOT).count(),
        "pilot_coverage": pilot_coverage(study),
        "bots": study.participants.filter(kind=Kind.BOT).count(),
        "tasks": study.tasks,
        "is_owner": _is_owner(request, study),
    }
    if activity := study.other_activity:
        return render(request, "design/study.html", context | {"facts": activity.facts()})
    # A draft's task may have left the data files, which `problems` reports.
    with suppress(BadInputError):
        context["tasks"] = [f"{t.title} ({t.place_title})" for t in map(study.task, study.tasks)]
        if study.is_matched and not study.is_frozen:
            context["cautions"] = TaskSet([study.task(id) for id in study.tasks]).cautions
        context["one"] = one = estimate.for_one_participant(study)
        context["all"] = one.times(study.places) if study.places else None
    return render(request, "design/study.html", context)


@require_POST
def set_state(request: HttpRequest, slug: str) -> HttpResponse:
    study, state = own_study(request, slug), request.POST.get("state")
    try:
        if state in (Study.State.PAUSED, Study.State.CLOSED):
            lifecycle.stop_recruitment(study, Study.State(state))
        elif state != Study.State.OPEN:
            return HttpResponseBadRequest("Choose open, paused or closed.")
        elif problems := checks.problems(study) or checks.preflight(study):
            raise BadInputError(f"The study was not opened. {' '.join(problems)}")
        else:
            lifecycle.open_study(study)
    except BadInputError as error:
        messages.error(request, str(error))
    return redirect(study)


@require_POST
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    study = _owned_study(request, slug)
    try:
        lifecycle.delete_draft(study)
    except BadInputError as error:
        messages.error(request, str(error))
        return redirect(study)
    messages.success(request, f"The draft “{study}” is deleted.")
    return redirect("study_list")


@require_POST
def share(request: HttpRequest, slug: str) -> HttpResponse:
    study = _owned_study(request, slug)
    name = request.POST.get("remove") or request.POST.get("add", "").strip()
    user = User.objects.filter(username=name.replace("\0", ""), operator_account=None).first()
    if user is None:
        messages.error(request, f"There is no researcher called “{name}”.")
    elif "remove" in request.POST:
        study.shared_with.remove(user)
    elif user != study.owner:
        study.shared_with.add(user)
    return redirect(study)


@require_POST
def dismiss_alerts(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    # Only as far as the page showed them: a newer one has not been seen.
    with suppress(ValueError):
        if shown := parse_datetime(request.POST.get("until", "")):
            study.unseen_alerts.filter(last_at__lte=shown).update(seen_at=timezone.now())
    tab = request.headers.get("Referer", "")
    return redirect(tab if tab.startswith(request.build_absolute_uri("/studies/")) else study)


def _is_owner(request: HttpRequest, study: Study) -> bool:
    user = researcher(request)
    return user.is_superuser or study.owner == user


def _owned_study(request: HttpRequest, slug: str) -> Study:
    study = own_study(request, slug)
    if not _is_owner(request, study):
        raise PermissionDenied("Only the study's owner may do this.")
    return study
