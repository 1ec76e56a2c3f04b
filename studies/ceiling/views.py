from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from studies.access import own_study
from studies.ceiling.results import Standing
from studies.common.users import researcher
from studies.runs.leaderboard.boards import boards
from studies.runs.leaderboard.tables import rows
from studies.runs.models import Run


def analysis(request: HttpRequest, slug: str) -> HttpResponse:
    """The study's standing beside the first table of the leaderboard that it can be set against."""
    study = own_study(request, slug)
    if study.activity != "assist":
        raise Http404
    standing = Standing(study)
    found = boards(Run.objects.visible_to(researcher(request)))
    compared = (standing.rivals(b, rows(b.runs)) for b in found if standing.fits(b.terms))
    context = {"study": study, "standing": standing, "rivals": next(filter(None, compared), [])}
    return render(request, "ceiling/analysis.html", context)
