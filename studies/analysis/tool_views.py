"""Analysis that needs no study of one's own: somebody's table, and a plan."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from studies.access import own_study
from studies.analysis.forms import PlanForm, TableForm
from studies.analysis.sample import Sample
from studies.analysis.sections import agreement, planning
from studies.analysis.statistics.agreement import tally
from studies.analysis.statistics.planning import assumed_spread, observed_spread


def table(request: HttpRequest) -> HttpResponse:
    form = TableForm(request.POST, request.FILES) if request.method == "POST" else TableForm()
    sections = form.sections if form.is_valid() else ()
    context = {"form": form, "sections": sections, "tool": "table"}
    return render(request, "analysis/table.html", context, status=400 if form.errors else 200)


def plan(request: HttpRequest) -> HttpResponse:
    form = PlanForm(request.GET.dict())
    context: dict[str, object] = {"form": form, "tool": "plan"}
    if form.is_valid():
        given = form.cleaned_data
        design = given["assistants"], given["rounds"]
        spread = assumed_spread(given["agreement"] / 100, *design, given["correlation"])
        context["section"] = planning.section(spread, given["points"], *design)
    return render(request, "analysis/plan.html", context)


def plan_from_study(request: HttpRequest, slug: str) -> HttpResponse:
    """The study is the pilot: its participants' own spread takes the place of a guess."""
    sample = Sample(own_study(request, slug))
    form = PlanForm({"points": request.GET["points"]} if "points" in request.GET else {})
    counts = tally(sample.rankings)
    context = {"study": sample.study, "sample": sample, "part": "plan", "form": form}
    if (spread := observed_spread(counts)) and form.is_valid():
        design = len(sample.assistants), sample.study.rounds
        section = planning.section(spread, form.cleaned_data["points"], *design)
        if len(counts.pairs) < agreement.FEW_PARTICIPANTS:
            section.cautions.append("The spread of so few participants is itself a rough figure.")
        context["section"] = section.stamped(sample.stamp)
    return render(request, "analysis/plan_from_study.html", context | {"spread": spread})
