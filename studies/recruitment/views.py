"""A study's recruitment page: the platform, places, exits and payment."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from simulators.core.errors import BadInputError
from studies.access import own_study
from studies.common.responses import attachment, site_address
from studies.common.users import researcher
from studies.design import checks, consistency, merging
from studies.design.platforms import platform_of, recruiting_paths
from studies.design.set_up_file import RECRUITMENT, values_of
from studies.models import ExitReason, Kind, Recruit, Study
from studies.recruitment import erasing, payments
from studies.recruitment.forms import RecruitmentForm


def settings(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    # The form writes into its own copy, so a refused one leaves the page's link as it is.
    data = request.POST if request.method == "POST" else None
    form = RecruitmentForm(data, instance=Study.objects.get(pk=study.pk), user=researcher(request))
    form.initial["seen"] = merging.hashes(_values(study))
    if form.is_valid() and _saves(form):
        messages.success(request, "Recruitment is saved.")
        return redirect("study_recruitment", slug)
    links = [(name, site_address(request) + path) for name, path in recruiting_paths(study)]
    context: dict[str, Any] = {
        "study": study,
        "form": form,
        "platform": platform_of(study),
        "participant_links": links,
    }
    context["balanced_at"] = consistency.balanced_at(study)
    return render(request, "recruitment/recruitment.html", context)


def _values(study: Study) -> dict[str, Any]:
    exits = {f"{way} exit": study.exits[way] for way in ExitReason.values}
    return values_of(study, RECRUITMENT) | exits


@transaction.atomic
def _saves(form: RecruitmentForm) -> bool:
    stored = Study(pk=form.instance.pk)
    stored.lock()
    typed = _values(form.instance)
    merge = merging.Merge(form, typed, _values(stored))
    if merge.conflicts:
        form.add_error(None, merge.complaint)
        return False
    for name in typed.keys() - merge.theirs:
        if name in RECRUITMENT:
            setattr(stored, name, typed[name])
        else:
            stored.exits[name.removesuffix(" exit")] = typed[name]
    try:
        if stored.is_frozen:
            checks.check_prices(stored)
    except BadInputError as error:
        form.add_error("spending_limit_usd", str(error))
        return False
    stored.save()
    return True


@never_cache
def payment(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    asked = request.POST.get("ids", "")  # posted, so that ids stay out of URLs and their logs
    ids = Recruit.objects.filter(participant__study=study, participant__kind=Kind.REAL).count()
    owed = payments.owed(study)
    context = {
        "study": study,
        "asked": asked,
        "ids": ids,
        "owed": owed,
        "total": sum(amount for _, amount in owed),
        "doubtful": sum(amount for account, amount in owed if account.participant.may_be_paid),
        "had_ids": study.participants.exclude(id_parameter="").exists(),
        "flagged": [one for one in payments.accounts(study) if one.participant.flags],
        "undebriefed": payments.undebriefed(study),
        "bonus_files": payments.bonus_files(study),
    }
    try:
        context["found"] = payments.look_up(study, asked) if asked else []
    except BadInputError as error:
        context["error"] = str(error)
    return render(request, "recruitment/payment.html", context)


@require_POST
def make_bonus_file(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        for number in payments.make_bonus_files(own_study(request, slug)):
            messages.success(request, f"Bonus file {number} is ready to download.")
    except BadInputError as error:
        messages.error(request, str(error))
    return redirect("study_payment", slug)


@never_cache
def bonus_file(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    if not (lines := payments.bonus_file(own_study(request, slug), number)):
        raise Http404
    return _file(f"{slug}-bonus-{number}.csv", lines)


@never_cache
def ids_file(request: HttpRequest, slug: str) -> HttpResponse:
    return _file(f"{slug}-platform-ids.csv", payments.ids_file(own_study(request, slug)))


@require_POST
def forget_ids(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        erasing.forget_ids(own_study(request, slug))
        messages.success(request, "The platform ids are erased.")
    except BadInputError as error:
        messages.error(request, str(error))
    return redirect("study_payment", slug)


@require_POST
def withdraw(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """For somebody who asks the researcher to erase their data."""
    people = own_study(request, slug).participants
    participant = get_object_or_404(people, kind=Kind.REAL, number=number)
    participant.withdraw()
    messages.success(request, f"The games and answers of {participant} are erased.")
    return redirect("study_payment", slug)


def _file(name: str, text: str) -> HttpResponse:
    return attachment(name, text, "text/csv; charset=utf-8")
