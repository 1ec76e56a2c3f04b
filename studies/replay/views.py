"""One episode for its researcher: the replay, the log, and the assistant's frames."""

import uuid
from collections import Counter
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page

from simulators.assistants import registry
from simulators.core.errors import LogError
from simulators.core.world import Json
from simulators.scoring import metrics
from simulators.scoring.rubric import Quality
from studies.access import own_episode
from studies.common.responses import attachment
from studies.episodes import frame_store
from studies.episodes.models import Episode
from studies.jobs.models import Job
from studies.models import Assignment, Study
from studies.replay.dialogue import dialogue, in_order
from studies.replay.recording import Recording, record
from studies.replay.timeline import Timeline, timeline
from studies.results import played_in
from studies.runs.models import JudgeJob, Run, ScoreJob


# The page holds every tick's state, and they differ little.
@gzip_page
def replay(request: HttpRequest, id: uuid.UUID) -> HttpResponse:
    stored = own_episode(request, id)
    log, judgments = stored.read_log(), list(stored.judgments.order_by("pk"))
    origin = _origin(stored)
    context = {"stored": stored} | origin
    try:
        recording, scores = record(log), metrics.score(log)
    except LogError as error:
        return render(request, "replay/damaged.html", context | {"error": error})
    episode = recording.episode
    drawn = timeline(episode, scores)
    own_judges = origin["parent"].judges
    context |= {
        "episode": episode,
        "header": episode.header,
        "about": registry.about(episode.header.assistant),
        "scores": scores,
        "timeline": drawn,
        "dialogue": in_order(dialogue(episode, drawn, judgments, own_judges), recording.activities),
        "activities": recording.activities,
        "qualities": [(one, Quality.of(one.verdicts, _missed(stored))) for one in judgments],
        "undone": [
            job
            for kind in (ScoreJob, JudgeJob)
            for job in kind.objects.filter(episode=stored).exclude(status=Job.Status.DONE)
        ],
        "outcomes": Counter(call.outcome for call in episode.calls).items(),
        "errors": Counter(call.error for call in episode.calls if call.error).items(),
        "data": for_browser(recording, drawn),
    }
    return render(request, "replay/episode.html", context)


def download_log(request: HttpRequest, id: uuid.UUID) -> HttpResponse:
    return attachment(f"{id}.jsonl", own_episode(request, id).read_log(), "application/jsonl")


def frame(request: HttpRequest, id: uuid.UUID, sha256: str) -> HttpResponse:
    episode = own_episode(request, id)
    # Runs share their frames, so the log must name this one.
    is_shared = hasattr(episode, "job") and episode.chunks.filter(text__contains=sha256).exists()
    if not (jpeg := frame_store.read(frame_store.name_of(sha256, None if is_shared else id))):
        raise Http404
    headers = {"Cache-Control": "private, max-age=3600"}
    return HttpResponse(jpeg, content_type="image/jpeg", headers=headers)


def _missed(stored: Episode) -> int:
    """As it was stored, so that the page agrees with the run's or the study's."""
    return stored.metrics.scores.missed if hasattr(stored, "metrics") else 0


def _origin(stored: Episode) -> dict[str, Any]:
    """The study or the run that the episode belongs to."""
    assignment = Assignment.objects.filter(episode=stored).first()
    if assignment is None:
        tutorials_study = Study.objects.of_episode(stored.pk)
        return {"parent": tutorials_study or Run.objects.get(jobs__episode=stored)}
    return {"parent": assignment.participant.study, "played": played_in(assignment)}


def for_browser(recording: Recording, drawn: Timeline) -> Json:
    """static/replay/types.js documents the shape."""
    header = recording.episode.header
    return {
        "world": header.task.world,
        "tickMs": header.tick_seconds * 1000,
        "layouts": recording.layouts,
        "moments": recording.moments,
        "calls": [
            {
                "number": flight.call.number,
                "role": flight.role,
                "words": flight.words,
                "seen": flight.call.seen_tick,
                "arrived": flight.call.tick,
                "frames": [[frame.tick, frame.sha256] for frame in flight.call.frames],
                "model": flight.call.model,
                "notes": flight.call.notes,
                "raw": flight.call.raw,
                "error": flight.call.error,
            }
            for flight in drawn.flights
        ],
    }
