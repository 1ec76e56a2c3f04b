"""The monitor's page, and each participant's."""

from collections import Counter
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from studies.access import own_study
from studies.models import Kind, Participant, Rank, Study
from studies.monitor import calls, health, people
from studies.monitor.answers import answers_of
from studies.monitor.presence import SLOW_ROUND_TRIP_MS
from studies.results import dropouts, results

PEOPLE_A_PAGE = 25
PAST_ALERTS = 10
_FILTERS = {"all": "Everybody"} | {name: group.label for name, group in people.GROUPS.items()}
_KINDS = {
    Kind.REAL: "Participants",
    Kind.SIMULATED: "Simulated participants",
    Kind.PILOT: "Pilots",
    Kind.BOT: "Bots",
}


@never_cache
def monitor(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    sizes = _sizes(study)
    kind = _chosen_kind(request.GET.get("kind", ""), sizes)
    show = request.GET.get("show", "all")
    if show not in _FILTERS:
        raise Http404
    everybody = people.everybody(study, kind)
    tally = Counter(map(people.group_of, everybody)) + Counter(all=len(everybody))
    shown = [one for one in everybody if show in ("all", people.group_of(one))]
    page = Paginator(shown, PEOPLE_A_PAGE).get_page(request.GET.get("page"))
    lost, activity = dropouts(everybody), study.other_activity
    stops = people.stops(study, everybody)
    context = {
        "study": study,
        "now": timezone.now(),
        "kind": kind,
        "kinds": [(one, _KINDS[one], size) for one, size in sizes.items()],
        "title": _KINDS[kind],
        "show": show,
        "filters": [(name, words, tally[name]) for name, words in _FILTERS.items()],
        "page": page,
        "people": people.with_games(list(page)),
        "tally": tally,
        "turned_away": study.pre_consent_exits.count() if kind == Kind.REAL else None,
        "stops": stops,
        "busiest": max(max(stop.here for stop in stops), 1),
        "activity": activity,
        "progress": activity.progress(kind) if activity else [],
        "balance": None if activity else people.balance(study, everybody, kind),
        "assistants": [
            (calls.recent_calls(assistant, kind), lost[assistant.pk])
            for assistant in study.assistants.all()
        ],
        "window": {"calls": calls.RECENT_CALLS, "games": calls.RECENT_GAMES},
        "connections": health.connections(study, kind),
        "slow_ms": SLOW_ROUND_TRIP_MS,
        "faults": health.faults(study, kind),
        "past_alerts": study.alerts.exclude(seen_at=None).select_related("participant")[
            :PAST_ALERTS
        ],
        "spending": health.spending(study),
    }
    return render(request, "monitor/monitor.html", context)


@never_cache
def participant(request: HttpRequest, slug: str, kind: str, number: int) -> HttpResponse:
    one = get_object_or_404(own_study(request, slug).participants, kind=kind, number=number)
    (person,) = people.with_games([one])
    found = results(one.study, Participant.objects.filter(pk=one.pk))
    played = {game.assignment.pk: game for game in found.episodes}
    ranks = Rank.objects.filter(blind_label__participant=one).select_related(
        "blind_label__assistant"
    )
    context: dict[str, Any] = {
        "study": one.study,
        "now": timezone.now(),
        "participant": one,
        "person": person,
        "title": _KINDS[Kind(one.kind)],
        "games": [(game, played.get(game.assignment.pk)) for game in person.games],
        "ranks": ranks.order_by("round", "rank"),
        "answers": list(answers_of(one)),
        "alerts": one.alerts.all(),
    }
    return render(request, "monitor/participant.html", context)


def _sizes(study: Study) -> dict[Kind, int]:
    """The kinds that this study has, with its own first."""
    counts = dict(study.participants.order_by().values_list("kind").annotate(Count("pk")))
    usual = Kind.SIMULATED if study.is_simulated else Kind.REAL
    return {kind: counts.get(kind, 0) for kind in _KINDS if kind == usual or kind in counts}


def _chosen_kind(asked: str, sizes: dict[Kind, int]) -> Kind:
    if asked in Kind.values:
        return Kind(asked)
    if asked:
        raise Http404
    # Until somebody real has come, it is the rehearsal that the researcher wants to see.
    return next((kind for kind, size in sizes.items() if size), next(iter(sizes)))
