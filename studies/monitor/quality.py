"""The pages on which people are excluded. They show no result, which could sway the choice."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from simulators.core.errors import BadInputError
from studies.access import own_study
from studies.models import Kind
from studies.models.participant import LONGEST_REASON
from studies.monitor.people import with_games
from studies.participants.quality import Effort

PEOPLE_A_PAGE = 25


@never_cache
def review(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    people = study.participants.enrolled()
    if not people.exists():
        people = study.participants.filter(kind=Kind.PILOT)
    flagged_first = sorted(people, key=lambda one: not one.flags)
    page = Paginator(flagged_first, PEOPLE_A_PAGE).get_page(request.GET.get("page"))
    rows = [(person, Effort(person.participant)) for person in with_games(list(page))]
    return render(request, "monitor/quality.html", {"study": study, "page": page, "rows": rows})


@never_cache
def exclusion(request: HttpRequest, slug: str, kind: str, number: int) -> HttpResponse:
    one = get_object_or_404(own_study(request, slug).participants, kind=kind, number=number)
    reason, error = request.POST.get("reason", ""), ""
    if request.method == "POST":
        try:
            if "undo" in request.POST:
                one.undo_exclusion()
            else:
                one.exclude(reason)
        except BadInputError as refusal:
            error = str(refusal)
        else:
            messages.success(
                request, f"{one} is {'' if one.excluded_at else 'no longer '}excluded."
            )
            return redirect("study_quality", slug)
    context = {
        **{"study": one.study, "participant": one, "rows": [(*with_games([one]), Effort(one))]},
        **{"reason": reason, "error": error, "longest_reason": LONGEST_REASON},
    }
    return render(request, "monitor/exclusion.html", context, status=400 if error else 200)
