"""Watching one game or tutorial. It takes no lease, so the player cannot notice."""

import uuid

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from simulators.core.errors import LogError
from simulators.core.world import Json
from studies.access import own_episode
from studies.models import Participant
from studies.monitor.following import follower
from studies.monitor.people import url_of
from studies.monitor.presence import presence


@never_cache
def watch(request: HttpRequest, id: uuid.UUID) -> HttpResponse:
    stored = own_episode(request, id)
    participant = Participant.objects.select_related("study").of_episode(id)
    if participant is None:
        raise Http404  # a run's episode is stored only once it is over
    context = {
        "study": participant.study,
        "stored": stored,
        "participant": participant,
        "participant_url": url_of(participant),
        "assignment": participant.assignments.filter(episode=stored).first(),
    }
    try:
        header, layout = follower(id, stored.lease).opening()
    except LogError as error:
        return render(request, "monitor/damaged.html", context | {"error": error})
    opening = {
        "world": header.task.world,
        "layout": layout,
        "tickMs": header.tick_seconds * 1000,
        "limitTicks": header.limit_ticks,
    }
    return render(request, "monitor/watch.html", context | {"header": header, "opening": opening})


@never_cache
def now(request: HttpRequest, id: uuid.UUID) -> HttpResponse:
    """Asked for several times a second, and authorised each time."""
    stored = own_episode(request, id)
    news: Json = presence(stored)._asdict() | {"roundTripMs": stored.round_trip_ms}
    if request.GET.get("entries") != str(stored.entry_count):
        try:
            news["scene"] = follower(id, stored.lease).scene()
        except LogError as error:
            news |= {"state": "over", "words": f"the log is damaged: {error}", "tone": "bad"}
    return HttpResponse(msgspec.json.encode(news), content_type="application/json")
