"""The analysis pages of a study."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_POST

from simulators.bench.conditions import RULE_USER
from simulators.core.errors import BadInputError
from studies.access import own_study
from studies.analysis import comparing, demographics, spending
from studies.analysis.access import played_study
from studies.analysis.methods import methods
from studies.analysis.populations import FEWEST_PARTICIPANTS, fit_population
from studies.analysis.preregistration import preregistration
from studies.analysis.prompts import prompts_of
from studies.analysis.report import report
from studies.analysis.sample import Sample
from studies.analysis.sections import behaviour, effects, metric, outcomes, people, questionnaires
from studies.common.responses import attachment, site_address
from studies.common.users import researcher
from studies.export.tables.demographics import KEPT
from studies.models import Recruit
from studies.runs import panels
from studies.runs.comparing import judge_pairs
from studies.runs.profiles import MOST_JUDGES, check_judges, preflight_judges, settings_of


def outcomes_page(request: HttpRequest, slug: str) -> HttpResponse:
    sample = Sample(played_study(request, slug))
    return _page(request, sample, "outcomes", {"section": effects.section(sample)})


def questionnaires_page(request: HttpRequest, slug: str) -> HttpResponse:
    sample = Sample(played_study(request, slug))
    return _page(request, sample, "questionnaires", {"section": questionnaires.section(sample)})


def people_page(request: HttpRequest, slug: str) -> HttpResponse:
    sample = Sample(own_study(request, slug))
    enrolled = sample.study.participants.enrolled()
    context = {
        "section": people.section(sample),
        "kept": KEPT,
        "has_ids": Recruit.objects.filter(participant__in=enrolled).exists(),
        "has_demographics": enrolled.exclude(demographics={}).exists(),
    }
    return _page(request, sample, "people", context)


@require_POST
def change_demographics(request: HttpRequest, slug: str) -> HttpResponse:
    study, file = own_study(request, slug), request.FILES.get("file")
    if "remove" in request.POST:
        study.participants.update(demographics={})
        messages.success(request, "The demographics are removed.")
    elif file is None:
        messages.error(request, "Choose a file.")
    else:
        try:
            data = file.read(demographics.LARGEST_FILE + 1)
            messages.success(request, demographics.add_demographics(study, data))
        except BadInputError as error:
            messages.error(request, f"Nothing was added from the file: {error}.")
    return redirect("analysed_participants", slug)


def agreement(request: HttpRequest, slug: str) -> HttpResponse:
    sample = _sample(request, slug)
    context = {
        "section": metric.section(sample),
        "judge_pairs": judge_pairs(sample.stored) if len(sample.all_judges) > 1 else [],
        "others": [judge for judge in sample.all_judges if [judge] != sample.study.judges],
    }
    return _page(request, sample, "agreement", context)


def preference(request: HttpRequest, slug: str) -> HttpResponse:
    sample = _sample(request, slug)
    return _page(request, sample, "preference", {"section": outcomes.section(sample)})


def simulated_users(request: HttpRequest, slug: str) -> HttpResponse:
    sample = _sample(request, slug)
    comparisons = list(sample.study.comparisons.all())
    plain = [comparison for comparison in comparisons if comparison.before_id is None]
    latest = {comparison.user: comparison for comparison in reversed(plain)}
    shown = latest.get(request.GET.get("user", "")) or next(iter(plain), None)
    playing = next((comparison for comparison in comparisons if comparison.has_work), None)
    context = {
        "section": behaviour.section(sample, shown),
        "shown": shown,
        "users": sorted(latest),
        "fits": [comparison for comparison in comparisons if comparison.before_id],
        "can_fit": RULE_USER in latest,
        "fewest": FEWEST_PARTICIPANTS,
        "playing": playing and comparing.progress(playing),
        "models": [assistant for assistant in sample.assistants if assistant.is_model],
    }
    return _page(request, sample, "simulated_users", context)


def report_page(request: HttpRequest, slug: str) -> HttpResponse:
    sample = _sample(request, slug)
    return _page(
        request, sample, "keep", {"methods": methods(sample), "prompts": prompts_of(sample)}
    )


def download_report(request: HttpRequest, slug: str) -> HttpResponse:
    sample = _sample(request, slug)
    tags = ["simulated"] * sample.study.is_simulated + ["secondary"] * sample.is_secondary
    html = report(sample, site_address(request))
    return attachment("-".join([slug, *tags, "report.html"]), html, "text/html; charset=utf-8")


def download_preregistration(request: HttpRequest, slug: str) -> HttpResponse:
    text = preregistration(played_study(request, slug))
    return attachment(f"{slug}-preregistration.md", text, "text/markdown; charset=utf-8")


def download_population(request: HttpRequest, slug: str, id: int) -> HttpResponse:
    fit = get_object_or_404(played_study(request, slug).comparisons.exclude(before=None), pk=id)
    assert fit.population
    text = msgspec.json.format(msgspec.json.encode(fit.population)).decode()
    return attachment(f"{fit.population.name}.json", text, "application/json")


@require_POST
def judge_again(request: HttpRequest, slug: str) -> HttpResponse:
    judges = list(dict.fromkeys(request.POST.get("judges", "").replace(",", " ").split()))

    def queue(sample: Sample) -> None:
        check_judges(judges, admin=request.user.is_superuser)
        if not sample.usable:
            raise BadInputError("There is nothing to judge until a participant has finished.")
        models = settings_of(judges)
        spending.allow(sample.study, models, spending.of_judging(sample, models), _agreed(request))
        for trouble in preflight_judges(models):
            messages.error(request, trouble)
        panels.queue([played.assignment.episode_id for played in sample.usable], judges)

    return _act(request, slug, queue, "analysis", {"judge": judges})


@require_POST
def play_design(request: HttpRequest, slug: str) -> HttpResponse:
    user = request.POST.get("user", "").strip() or RULE_USER
    owner = researcher(request)

    def start(sample: Sample) -> None:
        plans = comparing.plans(sample, owner, user, agreed=_agreed(request))
        comparing.compare(sample.study, owner, plans)

    return _act(request, slug, start, "simulated_users")


@require_POST
def fit(request: HttpRequest, slug: str) -> HttpResponse:
    name, owner = request.POST.get("name", "").strip(), researcher(request)

    def start(sample: Sample) -> None:
        fit_population(sample, owner, name, agreed=_agreed(request))

    return _act(request, slug, start, "simulated_users")


def _agreed(request: HttpRequest) -> bool:
    return "agreed" in request.POST


def _sample(request: HttpRequest, slug: str) -> Sample:
    study, judges = played_study(request, slug), request.GET.getlist("judge")
    if len(judges) > MOST_JUDGES or not all(map(str.isprintable, judges)):
        raise Http404
    sample = Sample(study, judges)
    if not set(judges) <= {*sample.all_judges, *study.judges}:
        raise Http404("Nobody has asked that judge about this study.")
    return sample


def _page(request: HttpRequest, sample: Sample, part: str, more: dict[str, Any]) -> HttpResponse:
    context = {
        "study": sample.study,
        "sample": sample,
        "part": part,
        "query": f"?{urlencode({'judge': sample.judges}, doseq=True)}" * sample.is_secondary,
        "unfinished_example": sample.study.is_simulated and sample.study.state != "closed",
        "waiting": sum(played.gap == "waiting" for played in sample.episodes),
    }
    return render(request, f"analysis/{part}.html", context | more)


def _act(
    request: HttpRequest,
    slug: str,
    action: Callable[[Sample], object],
    page: str,
    query: dict[str, list[str]] | None = None,
) -> HttpResponse:
    sample = Sample(played_study(request, slug))
    try:
        action(sample)
    except spending.UnconfirmedError as asking:
        fields = [item for item in request.POST.items() if item[0] != "csrfmiddlewaretoken"]
        back = reverse(page, args=[slug])
        context = {"estimates": asking.estimates, "fields": fields, "back": back}
        return _page(request, sample, "confirm_spending", context)
    except BadInputError as error:
        messages.error(request, str(error))
        query = None
    return redirect(reverse(page, args=[slug], query=query))
