"""What follows for a study when one of its episodes ends."""

import uuid
from typing import Any

from simulators.core.entries import Call
from simulators.core.log import decode
from simulators.scoring import rule_judge
from studies.episodes.models import Episode
from studies.models import Assignment, Kind, Participant, WayOut
from studies.runs.models import Judgment

DROPPED_OUT = "dropped_out"  # the end of an episode whose player was away for too long


def on_episode_ended(episode_id: uuid.UUID, **_: Any) -> None:
    """Runs in the transaction that stores the end, so none of this is lost or done twice."""
    participant = Participant.objects.select_related("study").of_episode(episode_id)
    if participant is None:
        return
    episode = Episode.objects.get(pk=episode_id)
    if episode.end_reason == DROPPED_OUT:
        participant.leave(WayOut.DROPPED_OUT, "Disconnected for longer than the pause allowance.")
    if assignment := participant.assignments.filter(episode=episode).first():
        _queue_judging(participant, episode)
        calls = [entry for _, entry in decode(episode.read_log()) if isinstance(entry, Call)]
        _note_outage(assignment, calls)


def _queue_judging(participant: Participant, episode: Episode) -> None:
    # Nobody reads the scores of a bot, so no model is paid to judge it.
    for judge in [rule_judge.NAME] if participant.kind == Kind.BOT else participant.study.judges:
        Judgment.objects.get_or_create(episode=episode, judge=judge)


def _note_outage(assignment: Assignment, calls: list[Call]) -> None:
    outcomes = [call.outcome for call in calls if call.outcome != "cancelled"]
    if 2 * outcomes.count("outage") <= len(outcomes):
        return
    participant, assistant = assignment.participant, assignment.disguise.assistant
    cause = f"The provider of {assistant} failed for most of a game."
    participant.study.alert("outage", f"{cause} The game is left out of the analysis.", participant)
    participant.study.pause_intake("outage", cause)
