"""The page on which a researcher asks for an episode's video, and gets it when it is ready."""

import uuid

from django.db.models.functions import Length
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from simulators.core.errors import LogError
from simulators.worlds import replay
from studies.access import own_episode
from studies.common.responses import attachment
from studies.jobs.leases import retry
from studies.replay.models import Video
from studies.replay.video.forms import VideoForm


def videos(request: HttpRequest, id: uuid.UUID) -> HttpResponse:
    stored = own_episode(request, id)
    rows = stored.videos.defer("content").annotate(size=Length("content")).order_by("-pk")
    context = {
        "stored": stored,
        "videos": rows,
        "is_busy": any(row.status == Video.Status.WAITING for row in rows),
    }
    if "HX-Request" in request.headers:
        return render(request, "replay/video/list.html", context)
    try:
        episode = replay(stored.read_log())
    except LogError:
        return redirect("replay", id)  # which says what is wrong
    form = VideoForm(episode.tick * episode.header.tick_seconds, request.POST or None)
    if form.is_valid():
        wanted, _ = Video.objects.defer("content").get_or_create(
            episode=stored, entry_count=stored.entry_count, **form.cleaned_data
        )
        retry(Video.objects.filter(pk=wanted.pk))
        return redirect("episode_videos", id)
    context |= {"header": episode.header, "form": form}
    return render(request, "replay/video/page.html", context)


@never_cache
def video(request: HttpRequest, id: uuid.UUID, number: int) -> HttpResponse:
    made = get_object_or_404(own_episode(request, id).videos, pk=number, status=Video.Status.DONE)
    assert made.content is not None
    return attachment(f"{id}.{made.format}", bytes(made.content), f"video/{made.format}")
