"""What follows for a study from what happens to its episodes."""

import uuid
from collections.abc import Collection, Sequence

from simulators.assistants import human
from simulators.core.entries import Call, Entry, ModelUse, Reworded
from simulators.core.episode import DROPPED_OUT, OUR_FAULT, STOPS
from simulators.core.errors import LogError
from simulators.core.log import decode
from simulators.core.world import Ending
from simulators.scoring.calls import CallCounts, is_most
from simulators.worlds import replay
from studies.episodes.models import Episode
from studies.models import Assignment, ExitReason, Kind, Participant, Study
from studies.operators import relay
from studies.runs import panels

MOST_WITHOUT_AN_OPERATOR = 3  # games in a row, before recruitment pauses


def episode_ended(episode_id: uuid.UUID) -> None:
    """Runs in the transaction that stores the end, so none of this is lost or done twice."""
    participant = Participant.objects.select_related("study").of_episode(episode_id)
    if participant is None:
        return
    study, episode = participant.study, Episode.objects.get(pk=episode_id)
    assignment = participant.assignments.filter(episode=episode).first()
    if episode.end_reason == DROPPED_OUT.reason:
        participant.leave(ExitReason.DROPPED_OUT, "Away from a game for longer than the allowance.")
    elif episode.end_reason == OUR_FAULT.reason:
        participant.leave(ExitReason.OUR_FAULT, "A game could not go on.")
    entries = entries_of(episode)
    _record_spending(study, episode, entries)
    relay.forget(episode_id)
    if episode.fault == Episode.Fault.OPERATOR:
        _report_no_operator(participant, episode)
    elif episode.fault:
        _report_fault(participant, episode, assignment)
    elif assignment and is_most((counts := CallCounts.of(entries)).spoiled, counts.calls):
        text = f"In a game with {assignment.blind_label.assistant}, most calls gave no reply."
        study.alert("spoiled_calls", f"{text} Its replay has the causes.", participant)
    if assignment:
        # No model is paid to judge a bot, or a game that is left out anyway.
        unread = participant.kind == Kind.BOT or episode.fault
        # A draft's judges are looked up in the job, where a failure cannot undo this write.
        settings = study.judge_settings() if study.frozen else ()
        panels.queue([episode_id], [] if unread else study.judges, settings)


def write_failed(episode_id: uuid.UUID) -> None:
    if participant := Participant.objects.select_related("study").of_episode(episode_id):
        text = "Play could not be stored, so the game paused until it could."
        participant.study.alert("storage", text, participant)


def over_the_limit(episode_ids: Collection[uuid.UUID]) -> list[uuid.UUID]:
    """Those of these games in progress whose study may spend no more."""
    spenders = Episode.objects.filter(pk__in=episode_ids)
    limited = Study.objects.exclude(spending_limit_usd=None)
    in_games = limited.filter(participants__assignments__episode__in=spenders)
    in_tutorials = limited.filter(participants__tutorials__in=spenders)
    over: list[uuid.UUID] = []
    for study in {*in_games.distinct(), *in_tutorials.distinct()}:
        if study.is_over_budget:
            study.pause_if_over_budget()
            over += study.open_episodes.filter(pk__in=episode_ids).values_list("pk", flat=True)
    return over


def entries_of(episode: Episode) -> list[Entry]:
    """None at all if the log cannot be read, which must not keep anybody from finishing."""
    try:
        return [entry for _, entry in decode(episode.read_log())]
    except LogError:
        return []


def ending_of(episode: Episode) -> Ending | None:
    """A log has only the reason's code, so the words come from replaying it."""
    try:
        return replay(episode.read_log()).ending
    except LogError:
        return STOPS.get(episode.end_reason)


def _report_no_operator(participant: Participant, episode: Episode) -> None:
    if participant.kind == Kind.BOT:  # none is ever called to a bot's game
        return
    study, cause = participant.study, "No operator was free in time for a game with the human."
    if hasattr(episode, "seat"):
        cause = f"Operator {episode.seat.operator} left a game, or never took it up."
    study.alert("no_operator", f"{cause} It is left out of the analysis.", participant)
    games = Assignment.objects.filter(
        participant__study=study, participant__kind=Kind.REAL, episode__ended_at__isnull=False
    ).filter(blind_label__assistant__name=human.NAME)
    latest = games.order_by("-episode__ended_at")[:MOST_WITHOUT_AN_OPERATOR]
    faults = list(latest.values_list("episode__fault", flat=True))
    if participant.kind == Kind.REAL and faults.count(episode.fault) == MOST_WITHOUT_AN_OPERATOR:
        because = f"The last {len(faults)} games with the human had no operator."
        study.pause_recruitment("no_operator", because)


def _report_fault(participant: Participant, episode: Episode, game: Assignment | None) -> None:
    what = f"A game with {game.blind_label.assistant}" if game else "A tutorial"
    if episode.fault == Episode.Fault.OUTAGE:
        kind, cause = "outage", f"{what} lost most of its calls to the provider's errors."
    elif episode.fault == Episode.Fault.UNFINISHED:
        kind, cause = "outage", f"{what} had most of its replies cut off before any answer."
    elif episode.fault == Episode.Fault.FRAMES:
        kind, cause = "frames", f"{what} got too few frames for its assistant to see it."
    elif episode.fault == Episode.Fault.LAG:
        kind, cause = "lag", f"{what} had its calls delayed by our server, which was too busy."
    elif episode.spent_usd and participant.study.is_over_budget:
        kind, cause = "spending", f"{what} was stopped at the spending limit."
    else:
        kind, cause = "fault", f"{what} could not go on. The server's log has the cause."
    participant.study.alert(kind, f"{cause} It is left out of the analysis.", participant)
    # One browser's fault is no reason to turn others away, and a full server does so by itself.
    if kind != "lag" and (kind != "frames" or not episode.traits.browser_takes_frames):
        participant.study.pause_recruitment(kind, cause)


def _record_spending(study: Study, episode: Episode, entries: list[Entry]) -> None:
    uses: dict[str, Sequence[Call | ModelUse]] = {
        # Only a model's call has a prompt or a count of tokens.
        "assistant": [e for e in entries if isinstance(e, Call) and (e.prompt or e.input_tokens)],
        "interpreter": [e.use for e in entries if isinstance(e, Reworded) and e.use],
    }
    every = [*(entry for entry in entries if isinstance(entry, Call)), *uses["interpreter"]]
    if usd := sum(use.estimated_cost or 0 for use in every):
        study.spend(episode.pk, "calls with no count of tokens (estimated)", usd=usd)
    for purpose, calls in uses.items():
        if calls:
            study.spend(
                episode.pk,
                purpose,
                calls=len(calls),
                input_tokens=sum(call.input_tokens or 0 for call in calls),
                output_tokens=sum(call.output_tokens or 0 for call in calls),
                usd=sum(call.cost or 0 for call in calls),
            )
