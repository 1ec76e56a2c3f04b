"""What the last page says, for each exit."""

from typing import Any

from studies.design.platforms import PLATFORMS, return_url
from studies.models import ExitReason, Kind, Participant, Study

WORDS: dict[str, tuple[str, str]] = {
    ExitReason.FINISHED: ("Thank you!", "You have finished, and everything is stored."),
    ExitReason.NO_CONSENT: (
        "Thank you all the same",
        "You chose not to take part. We keep only a note that you declined.",
    ),
    ExitReason.DEVICE: (
        "This device cannot run the study",
        "That is no fault of yours. Thank you for trying.",
    ),
    ExitReason.SCREENED_OUT: (
        "The study ends here for you",
        "Your answers show that you are not among the people whom it is about. Thank you.",
    ),
    ExitReason.FAILED_CHECK: (
        "The study ends here for you",
        "The games need the instructions and the controls to be clear, and it seems that we did "
        "not make them so. Thank you for trying.",
    ),
    ExitReason.REPEAT: (
        "You have taken part in a related study",
        "This one needs people who have not, so you cannot join it. Thank you for your interest.",
    ),
    ExitReason.DROPPED_OUT: (
        "You were away for too long",
        "The study could not wait any longer. What you did until then is stored. Thank you.",
    ),
    ExitReason.OUR_FAULT: (
        "Something went wrong on our side",
        "We are sorry: the study cannot go on. You did nothing wrong, and what you did is stored.",
    ),
    ExitReason.WITHDREW: (
        "You have withdrawn",
        "All that you did and answered here has been erased.",
    ),
    # What stands in a newcomer's way.
    "draft": ("This study is not open yet", "Please come back once it has begun."),
    "paused": ("This study is paused", "It is not taking new participants just now."),
    "closed": ("This study is closed", "It is not taking new participants. Thank you."),
    "full": ("This study is full", "All its places are taken. Thank you for your interest."),
    "no_more_previews": ("This study takes no more previews", "Use its pilot link instead."),
    "busy": (
        "This study is busy",
        "As many people as it can take are playing now. Reload this page in a few minutes.",
    ),
}


def turned_away_context(
    study: Study, kind: str, exit_reason: ExitReason, platform_id: str, words: str = ""
) -> dict[str, Any]:
    """For somebody who leaves before consenting."""
    context = _words(exit_reason, words)
    if kind == Kind.REAL and not study.id_parameter:
        return context  # nobody has sent them, so nobody will ask for a code
    return context | _way_back(kind, study.platform, study.exits[exit_reason], platform_id)


def exit_context(participant: Participant, platform_id: str) -> dict[str, Any]:
    exit = participant.exit
    assert exit
    context = _words(ExitReason(participant.exit_reason), "")
    context |= _way_back(participant.kind, participant.platform, exit, platform_id)
    if participant.kind == Kind.REAL and not participant.id_parameter and participant.bonus:
        context |= {"bonus": participant.bonus, "bonus_code": participant.bonus_code}
    return context


def _words(exit_reason: ExitReason, words: str) -> dict[str, Any]:
    heading, text = WORDS[words or exit_reason]
    return {"exit_reason": exit_reason, "heading": heading, "text": text}


def _way_back(kind: str, platform: str, exit: dict[str, str], platform_id: str) -> dict[str, str]:
    if kind != Kind.REAL:
        # A pilot's link is passed around, and must not be worth money or credit.
        return {"code": kind.upper()}
    return {
        "code": exit["code"],
        "return_url": return_url(PLATFORMS[platform], exit, platform_id),
        "platform": PLATFORMS[platform].title if platform != "open" else "where you came from",
    }
