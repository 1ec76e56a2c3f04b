"""One episode for its researcher: the dialogue, each line's timing and verdict, and the log."""

import uuid
from collections import Counter

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header

from simulators.scoring import rule_judge
from simulators.scoring.latency import latencies
from simulators.scoring.rubric import DIMENSIONS
from simulators.worlds import replay
from studies.researchers.access import own_assignment
from studies.results import Played


def transcript(request: HttpRequest, id: uuid.UUID) -> HttpResponse:
    assignment = own_assignment(request, id)
    played = Played(assignment, assignment.episode.judgments.filter(judge=rule_judge.NAME).first())
    episode = replay(assignment.episode.read_log())
    calls = {call.number: call for call in episode.calls}
    verdicts = {verdict.call: verdict for verdict in played.verdicts}
    timings = latencies(episode)
    lines = []
    for line in episode.dialogue:
        number = line.call or 0
        verdict = verdicts.get(number)
        marks = verdict.marks.items() if verdict else ()
        lines.append(
            {
                "line": line,
                "call": calls.get(number),
                "latency": timings.get(number),
                "verdict": verdict,
                "marks": [(DIMENSIONS[name], mark) for name, mark in marks],
            }
        )
    context = {
        "study": assignment.participant.study,
        "assignment": assignment,
        "played": played,
        "episode": episode,
        "lines": lines,
        "outcomes": Counter(call.outcome.replace("_", " ") for call in episode.calls).items(),
        "errors": Counter(call.error for call in episode.calls if call.error).items(),
    }
    return render(request, "researchers/episode.html", context)


def download_log(request: HttpRequest, id: uuid.UUID) -> HttpResponse:
    log = own_assignment(request, id).episode.read_log()
    headers = {"Content-Disposition": content_disposition_header(True, f"{id}.jsonl")}
    return HttpResponse(log, content_type="application/jsonl", headers=headers)


def frame(request: HttpRequest, id: uuid.UUID, sha256: str) -> HttpResponse:
    stored = get_object_or_404(own_assignment(request, id).episode.frames, sha256=sha256)
    headers = {"Cache-Control": "private, max-age=3600"}
    return HttpResponse(bytes(stored.jpeg), content_type="image/jpeg", headers=headers)
