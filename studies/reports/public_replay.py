"""What the replay viewer shows of an episode on a static site."""

import base64
import gzip
import re
import uuid
from collections import Counter
from dataclasses import replace
from typing import Any

import msgspec

from simulators.scoring.rubric import Quality
from studies.episodes.models import Episode
from studies.replay.dialogue import dialogue, in_order
from studies.replay.recording import record
from studies.replay.timeline import timeline
from studies.replay.views import for_browser
from studies.runs.archive.exporting import frames_of
from studies.runs.models import Run


def public_replay(run: Run, id: uuid.UUID, *, frames: bool) -> tuple[dict[str, Any], set[str]]:
    """The page's context, and the hashes of the frames that it will ask for."""
    stored = Episode.objects.get(pk=id)
    recording, scores = record(stored.read_log()), stored.metrics.scores
    episode, judgments = recording.episode, list(stored.judgments.order_by("pk"))
    drawn = timeline(episode, scores)
    said = [
        replace(one, verdicts=[replace(verdict, error="") for verdict in one.verdicts])
        for one in dialogue(episode, drawn, judgments, run.judges)
    ]
    data = for_browser(recording, drawn)
    data["calls"] = [call | {"error": "", "model": ""} for call in data["calls"]]
    context = {
        "parent": run,
        "episode": episode,
        "header": episode.header,
        "about": run.public_about,
        "scores": scores,
        "timeline": drawn,
        "dialogue": in_order(said, recording.activities),
        "activities": recording.activities,
        "qualities": [(one, Quality.of(one.verdicts, scores.missed)) for one in judgments],
        "outcomes": Counter(call.outcome for call in episode.calls).items(),
        "with_frames": frames,
        # Every tick's state is here, and they differ little. A file server may not compress.
        "packed": base64.b64encode(gzip.compress(msgspec.json.encode(data), 6, mtime=0)).decode(),
    }
    # They become the names of files, and an imported log could name anything.
    named = frames_of(episode.calls) if frames else ()
    return context, {name for name in named if re.fullmatch("[0-9a-f]{64}", name)}
