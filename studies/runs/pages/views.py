from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from simulators.assistants.registry import BASELINES
from simulators.core.errors import BadInputError
from studies.researchers.access import researcher
from studies.runs import report
from studies.runs.measures import MEASURES, event_counts, overall
from studies.runs.models import Run
from studies.runs.outcomes import outcomes
from studies.runs.pages.episodes import FILTERS, episode_row
from studies.runs.pages.forms import RunForm
from studies.runs.progress import current_errors, progress
from studies.runs.starting import plan_like, start

RUNS_A_PAGE, EPISODES_A_PAGE = 25, 50


def run_list(request: HttpRequest) -> HttpResponse:
    runs = Run.objects.visible_to(researcher(request)).select_related("owner").order_by("-pk")
    page = Paginator(runs, RUNS_A_PAGE).get_page(request.GET.get("page"))
    rows = [(run, progress(run)) for run in page]
    context = {"page": page, "rows": rows, "live": any(not now.is_over for _, now in rows)}
    return render(request, "runs/list.html", context)


def create(request: HttpRequest) -> HttpResponse:
    user = researcher(request)
    form = RunForm(request.POST or None, may_set_endpoint=user.is_superuser)
    if form.is_valid():
        run, is_new = start(form.plan, user, form.cleaned_data["workers"])
        if not is_new:
            messages.success(request, "This run has the same settings, and is already under way.")
        return redirect(run)
    return render(request, "runs/create.html", {"form": form, "baselines": BASELINES.items()})


def run(request: HttpRequest, number: int) -> HttpResponse:
    run = _visible_run(request, number)
    now, found = progress(run), outcomes(run)
    rows = [episode_row(outcome) for outcome in found]
    kept = {name: list(filter(test, rows)) for name, (_, test) in FILTERS.items()}
    show = request.GET["show"] if request.GET.get("show") in FILTERS else "all"
    columns, metrics = report.table(found)
    context = {
        "run": run,
        "progress": now,
        "may_cancel": run.may_be_cancelled_by(researcher(request)),
        "overall": {name: overall(measure, found) for name, measure in MEASURES.items()},
        "cautions": report.cautions(found),
        "errors": report.errors(found),
        "columns": columns,
        "metrics": metrics,
        "events": event_counts(found),
        "filters": [(name, title, len(kept[name])) for name, (title, _) in FILTERS.items()],
        "show": show,
        "page": Paginator(kept[show], EPISODES_A_PAGE).get_page(request.GET.get("page")),
        "any_episodes": bool(found),
    }
    return render(request, "runs/run.html", context)


def live_progress(request: HttpRequest, number: int) -> HttpResponse:
    run = _visible_run(request, number)
    now = progress(run)
    if now.is_over:
        return HttpResponse(status=204, headers={"HX-Refresh": "true"})
    may_cancel = run.may_be_cancelled_by(researcher(request))
    context = {"run": run, "progress": now, "may_cancel": may_cancel}
    context["setbacks"] = sorted(current_errors(run))[:3]
    return render(request, "runs/progress.html", context)


@require_POST
def cancel(request: HttpRequest, number: int) -> HttpResponse:
    run = _visible_run(request, number)
    if not run.may_be_cancelled_by(researcher(request)):
        raise PermissionDenied
    run.cancel()
    return redirect(run)


@require_POST
def rescore(request: HttpRequest, number: int) -> HttpResponse:
    run = _visible_run(request, number)
    try:
        run.rescore()
    except BadInputError as error:
        messages.error(request, str(error))
    return redirect(run)


@require_POST
def run_baseline(request: HttpRequest, number: int) -> HttpResponse:
    """Play a baseline on this run's scenarios and seeds, so that the two can be paired."""
    like, name = _visible_run(request, number), request.POST.get("assistant", "")
    if name not in BASELINES:
        messages.error(request, f"There is no such baseline. Choose {', '.join(BASELINES)}.")
        return redirect(like)
    return redirect(start(plan_like(like, name), researcher(request))[0])


def _visible_run(request: HttpRequest, number: int) -> Run:
    return get_object_or_404(Run.objects.visible_to(researcher(request)), pk=number)
