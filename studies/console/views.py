"""The pages that an operator's account reaches."""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from simulators.assistants.protocol import LONGEST_LINE
from studies.operators.accounts import open_to_operators
from studies.operators.models import Operator

WARNS = "!"  # at the start of a prepared line


@open_to_operators
@never_cache
def consoles(request: HttpRequest) -> HttpResponse:
    studies = [operator.study for operator in _own(request).order_by("-study")]
    if len(studies) == 1:
        return redirect("console", studies[0].slug)
    return render(request, "console/consoles.html", {"studies": studies})


@open_to_operators
@never_cache
def console(request: HttpRequest, slug: str) -> HttpResponse:
    study = get_object_or_404(_own(request), study__slug=slug).study
    # Not the study itself, so that no template can show more of it.
    context = {
        "title": study.title,
        "socket": f"/ws/console/{slug}/",
        "prepared_lines": [
            (line.removeprefix(WARNS).strip(), line.startswith(WARNS))
            for line in study.prepared_lines
        ],
        "longest_line": LONGEST_LINE,
    }
    return render(request, "console/operator.html", context)


def _own(request: HttpRequest) -> QuerySet[Operator]:
    return Operator.objects.named().filter(account=request.user.pk).select_related("study")
