from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from simulators.assistants.registry import BASELINES
from simulators.core.errors import BadInputError
from studies.common.users import researcher
from studies.runs import report
from studies.runs.comparing import judge_pairs
from studies.runs.estimating import estimate
from studies.runs.measures import MEASURES, event_counts, overall
from studies.runs.model_settings import NAMES
from studies.runs.models import ModelProfile, Run
from studies.runs.outcomes import outcomes
from studies.runs.pages.episodes import FILTERS, episode_row, loss_groups
from studies.runs.pages.forms import LimitsForm, RunForm
from studies.runs.plans import Plan, plan_like
from studies.runs.progress import current_errors, progress
from studies.runs.spending import Limits
from studies.runs.starting import resume, start

RUNS_A_PAGE, EPISODES_A_PAGE = 25, 50


def run_list(request: HttpRequest) -> HttpResponse:
    runs = (
        Run.objects.visible_to(researcher(request)).select_related("owner", "sweep").order_by("-pk")
    )
    page = Paginator(runs, RUNS_A_PAGE).get_page(request.GET.get("page"))
    rows = [(run, progress(run)) for run in page]
    context = {"page": page, "rows": rows, "live": any(not now.is_over for _, now in rows)}
    return render(request, "runs/list.html", context)


def create(request: HttpRequest) -> HttpResponse:
    """A run that calls models starts only once its estimate has been shown."""
    user = researcher(request)
    form = RunForm(request.POST or None, user)
    profiles = ModelProfile.objects.order_by("name").values_list("name", flat=True)
    context = NAMES | {"form": form, "profiles": profiles}
    if form.is_valid():
        plan = form.plan
        if plan.models and request.POST.get("agreed") != plan.fingerprint:
            context |= {"estimate": estimate(plan), "episodes": len(plan.scripts) * plan.repeats}
        else:
            try:
                return _start(request, plan, form.cleaned_data["workers"], form.limits)
            except BadInputError as error:
                form.add_error(None, str(error))
    return render(request, "runs/create.html", context)


def _start(
    request: HttpRequest, plan: Plan, workers: int, limits: Limits, study_id: int | None = None
) -> HttpResponse:
    plan, troubles = plan.preflight()
    for trouble in troubles:
        messages.error(request, trouble)
    run, is_new = start(plan, researcher(request), workers, limits, study_id)
    if not is_new:
        messages.success(request, "This run has the same settings, and is already under way.")
    return redirect(run)


def run(request: HttpRequest, number: int) -> HttpResponse:
    run = _visible_run(request, number)
    now, found = progress(run), outcomes(run)
    rows = [
        episode_row(o, reverse("replay", args=[o.episode_id]) if o.episode_id else "")
        for o in found
    ]
    kept = {name: list(filter(test, rows)) for name, (_, test) in FILTERS.items()}
    show = request.GET["show"] if request.GET.get("show") in FILTERS else "all"
    columns, metrics = report.table(found, run.repeats)
    spendings = run.spendings.order_by("role", "model")
    context = {
        "run": run,
        "progress": now,
        "may_cancel": run.may_be_cancelled_by(researcher(request)),
        "overall": {name: overall(measure, found) for name, measure in MEASURES.items()},
        "cautions": report.cautions(found, spendings),
        "spendings": spendings,
        "limits_form": LimitsForm(initial=vars(run)),
        "has_model_judges": run.judge_jobs.exists(),
        "errors": report.errors(found),
        "columns": columns,
        "metrics": metrics,
        "events": event_counts(found),
        "losses": loss_groups(rows),
        "filters": [(name, title, len(kept[name])) for name, (title, _) in FILTERS.items()],
        "show": show,
        "page": Paginator(kept[show], EPISODES_A_PAGE).get_page(request.GET.get("page")),
        "any_episodes": bool(found),
        "any_scored": any(outcome.scores for outcome in found),
    }
    return render(request, "runs/run.html", context)


def judges(request: HttpRequest, number: int) -> HttpResponse:
    run = _visible_run(request, number)
    context = {"run": run, "judge_pairs": judge_pairs(run.episodes)}
    return render(request, "runs/judges.html", context)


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
        raise PermissionDenied("Only whoever started a run may cancel it.")
    run.cancel()
    return redirect(run)


@require_POST
def resume_run(request: HttpRequest, number: int) -> HttpResponse:
    run, form = _visible_run(request, number), LimitsForm(request.POST)
    if not ((run.owner_id or run.cancelled_at) and run.may_be_cancelled_by(researcher(request))):
        raise PermissionDenied("A run is resumed by whoever started it, where they started it.")
    try:
        if not form.is_valid():
            wrong = (f"{field.label}: {field.errors[0]}" for field in form if field.errors)
            raise BadInputError(" ".join(wrong))
        if run.stop_reason or run.cancelled_at:
            resume(run, form.limits)
    except BadInputError as error:
        messages.error(request, str(error))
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
    try:
        if name not in BASELINES:
            raise BadInputError(f"There is no such baseline. Choose {', '.join(BASELINES)}.")
        plan = plan_like(like, name)
        limits = Limits(like.concurrency, like.max_calls, like.max_cost)
        return _start(request, plan, 1, limits if plan.models else Limits(), like.study_id)
    except BadInputError as error:
        messages.error(request, str(error))
        return redirect(like)


def _visible_run(request: HttpRequest, number: int) -> Run:
    return get_object_or_404(Run.objects.visible_to(researcher(request)), pk=number)
