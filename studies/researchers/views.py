from collections import defaultdict
from typing import Any

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from simulators.worlds import all_tasks
from studies.export.download import download
from studies.models import Study
from studies.participants.path import Step
from studies.researchers.access import own_study, researcher
from studies.results import results


def study_list(request: HttpRequest) -> HttpResponse:
    studies = (
        Study.objects.visible_to(researcher(request))
        .annotate(
            joined=Count("participants"),
            finished=Count("participants", filter=Q(participants__way_out="finished")),
        )
        .order_by("-created_at")
        .prefetch_related("assistants")
    )
    return render(request, "researchers/list.html", {"studies": studies})


def study(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    known = all_tasks()
    context = {
        "link": request.build_absolute_uri(study.participant_path),
        "tasks": [
            f"{known[id].title} in the {known[id].place_title}" if id in known else id
            for id in study.tasks
        ],
    }
    return render(request, "researchers/study.html", context | _progress(study))


def progress(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "researchers/progress.html", _progress(own_study(request, slug)))


@require_POST
def set_intake(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    study.state = Study.State.OPEN if request.POST.get("open") == "yes" else Study.State.CLOSED
    study.save(update_fields=["state"])
    return redirect(study)


def export(request: HttpRequest, slug: str) -> HttpResponseBase:
    return download(own_study(request, slug))


def _progress(study: Study) -> dict[str, Any]:
    episodes = defaultdict(list)
    for played in results(study).episodes:
        episodes[played.assignment.participant_id].append(played)
    rows = [
        {"participant": p, "step": Step.parse(p.step), "episodes": episodes[p.pk]}
        for p in study.participants.reverse()
    ]
    finished = study.participants.counted().count()
    return {"study": study, "rows": rows, "finished": finished}
