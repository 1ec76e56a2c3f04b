"""A study's Operators tab."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Avg, Count, Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from simulators.core.errors import BadInputError
from studies.access import own_study
from studies.common.responses import site_address
from studies.common.sign_in_links import link_path
from studies.common.users import researcher
from studies.episodes.models import Episode
from studies.models import Kind, Study
from studies.operators import accounts, queue
from studies.operators.models import Operator, Seat

_LOST = Q(seats__episode__fault=Episode.Fault.OPERATOR)


@never_cache
def operators(request: HttpRequest, slug: str) -> HttpResponse:
    study, user = own_study(request, slug), researcher(request)
    is_owner, invited = user.is_superuser or study.owner == user, None
    if request.method == "POST":
        if not is_owner or study.is_an_archive:
            raise PermissionDenied("Only the study's owner names its operators.")
        try:
            invited = _change(request, study)
        except BadInputError as error:
            messages.error(request, str(error))
        if invited is None:
            return redirect("study_operators", slug)
    waits = study.waits.filter(episode__assignment__participant__kind=Kind.REAL)
    context = {
        "study": study,
        "is_owner": is_owner,
        "rows": [(operator, _state(operator)) for operator in _with_counts(study)],
        "waiting": queue.waiting(study).count(),
        "waits": waits.aggregate(count=Count("seconds"), mean=Avg("seconds"), most=Max("seconds")),
        "invited": invited,
        "link": invited and site_address(request) + link_path(invited.account.user),
    }
    return render(request, "operators/operators.html", context)


def _change(request: HttpRequest, study: Study) -> Operator | None:
    """Returns the operator, if any, whose sign-in link is to be shown."""
    if "add" in request.POST:
        operator = accounts.name_operator(study, request.POST["add"])
        return None if operator.account.user.has_usable_password() else operator
    number = request.POST.get("remove") or request.POST.get("link", "")
    if not (number.isascii() and number.isdigit() and len(number) < 9):
        raise BadInputError("Choose one of the study's operators.")
    operator = get_object_or_404(study.operators.named(), number=number)
    if "remove" in request.POST:
        accounts.remove(operator)
        return None
    return operator


def _with_counts(study: Study) -> list[Operator]:
    counted = study.operators.annotate(games=Count("seats"), lost=Count("seats", filter=_LOST))
    return list(counted.select_related("account__user").order_by("number"))


def _state(operator: Operator) -> tuple[str, str]:
    """In words, and the tone of its tag."""
    if operator.is_removed:
        return "removed", ""
    if not Operator.objects.present().filter(pk=operator.pk).exists():
        return "away", ""
    if Seat.objects.open().filter(operator=operator).exists():
        return "in a game", "good"
    return ("ready", "good") if operator.ready_since else ("at the console, not ready", "caution")
