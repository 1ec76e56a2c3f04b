"""Analysis that needs no study of one's own: somebody's table, and a plan."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from studies.analysis.access import played_study
from studies.analysis.forms import DesignForm, EffectForm, PlanForm, TableForm
from studies.analysis.sample import NO_RANKINGS, Sample
from studies.analysis.sections import agreement, planning, power
from studies.analysis.statistics.agreement import tally
from studies.analysis.statistics.planning import assumed_spread, observed_spread
from studies.design.counterbalancing import Counterbalancing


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
    sample = Sample(played_study(request, slug))
    form = PlanForm({"points": request.GET["points"]} if "points" in request.GET else {})
    counts = tally(sample.rankings)
    context = {"study": sample.study, "sample": sample, "part": "plan", "form": form}
    if not sample.study.ranked_assistants:
        context["no_rankings"] = NO_RANKINGS.format("a plan for agreement does")
    if (spread := observed_spread(counts)) and form.is_valid():
        design = len(sample.assistants), sample.study.rounds
        section = planning.section(spread, form.cleaned_data["points"], *design)
        if len(counts.pairs) < agreement.FEW_PARTICIPANTS:
            section.cautions.append("The spread of so few participants is itself a rough figure.")
        context["section"] = section.stamped(sample.stamp)
    return render(request, "analysis/plan_from_study.html", context | {"spread": spread})


def plan_power(request: HttpRequest) -> HttpResponse:
    form, design = EffectForm(request.GET.dict()), DesignForm(request.GET.dict())
    context: dict[str, object] = {"form": form, "design": design, "tool": "power"}
    if form.is_valid() and design.is_valid():
        wanted = form.cleaned_data["power"] / 100
        context["section"] = power.section(design.counterbalancing, form.assumptions, wanted)
    return render(request, "analysis/power.html", context)


def power_of_study(request: HttpRequest, slug: str) -> HttpResponse:
    """It reads the design alone, so it serves a draft too."""
    study, form = played_study(request, slug), EffectForm(request.GET.dict())
    context = {"study": study, "part": "power", "form": form}
    if form.is_valid():
        design, wanted = Counterbalancing.of(study), form.cleaned_data["power"] / 100
        context["section"] = power.section(design, form.assumptions, wanted, study.places)
    return render(request, "analysis/power_of_study.html", context)
