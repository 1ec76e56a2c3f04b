"""What the server tells a browser. Nothing here may reveal which assistant is playing."""

from simulators.core.advice import advice_of
from simulators.core.display import layout_of, view_of
from simulators.core.entries import Attempt, Delivery, Pause
from simulators.core.episode import Episode
from simulators.core.gloss import gloss
from simulators.core.meaning import Meaning
from simulators.core.protocols import Planning
from simulators.core.world import Json
from studies.live import absence, preview
from studies.live.utterance import sentences


def hello(episode: Episode, ms: int, pause_allowance_s: int | None) -> Json:
    turn, warnings = absence.last_turn(episode), shown_as_warnings(episode)
    return {
        **tick(episode, ms),
        "type": "hello",
        "layout": layout_of(episode),
        "previewToCome": preview.is_to_come(episode),
        "sendsFrames": not episode.header.assistant.is_control,
        "tickMs": episode.header.tick_seconds * 1000,
        "limitTicks": episode.header.limit_ticks,
        "pauseAllowanceS": pause_allowance_s,
        "pausedFor": turn.reason if isinstance(turn, Pause) else None,
        "commands": sum(isinstance(e, Attempt) and not e.reason for e in episode.entries),
        "dialogue": [
            _said(episode, index) | {"warns": said.call in warnings}
            for index, said in enumerate(episode.dialogue)
        ],
        "ending": ending(episode),
    }


def tick(episode: Episode, ms: int) -> Json:
    return {**view(episode), "type": "tick", "tick": episode.tick, "ms": ms}


def view(episode: Episode) -> Json:
    """While the card is previewed, it says for how much longer."""
    left_ms = round(preview.seconds_left(episode) * 1000)
    message: Json = {"type": "view", "view": view_of(episode, previewing=left_ms > 0)}
    message |= {"previewMs": left_ms} if left_ms else {}
    return message | ({"lesson": lesson(episode)} if episode.header.tutorial else {})


def ack(id: int, reason: str | None, words: str) -> Json:
    """`words` say what a model interpreter took the command for."""
    return {"type": "ack", "id": id, "accepted": reason is None, "reason": reason, "words": words}


def taken_as(meaning: Meaning) -> str:
    return gloss(meaning).replace("instruct: ", "").replace("_", " ")


def notice(text: str) -> Json:
    return {"type": "notice", "text": text}


def line(episode: Episode, index: int, *, whole: bool) -> Json:
    """A line that streams is sent again, under the same index, each time it grows."""
    said = episode.dialogue[index]
    warns = said.speaker == "assistant" and advice_of(episode.world, said).warns
    speech = {"sentences": sentences(said.text), "whole": whole, "warns": warns}
    return {"type": "line", **_said(episode, index), **speech}


def ending(episode: Episode) -> Json | None:
    return {"won": episode.ending.won, "words": episode.ending.words} if episode.ending else None


def shown_as_warnings(episode: Episode) -> set[int | None]:
    """The calls whose lines were red. That depended on the state then, so the log must say."""
    flagged = {said.call for said in episode.dialogue if said.flag is not None}
    deliveries = (entry for entry in episode.entries if isinstance(entry, Delivery))
    return flagged | {entry.call for entry in deliveries if entry.stage == "warning"}


def _said(episode: Episode, index: int) -> Json:
    """A staged change of plan is the user's line only to the assistant."""
    said = episode.dialogue[index]
    if said.event is not None and said.event in episode.announcements:
        text = f"Change of plan. {episode.announcements[said.event]}"
        return {"index": index, "speaker": "change", "text": text}
    return {"index": index, "speaker": said.speaker, "text": said.text}


def lesson(episode: Episode) -> Json | None:
    """The planner's next step, so that the tutorial holds whatever the participant tries."""
    world = episode.world
    if not isinstance(world, Planning) or (command := world.next_command()) is None:
        return None
    return {"step": world.words(command), "tip": world.tip(command), "target": command.target}
