"""Standing still although there is work to do: a mistake that any world with a body may have."""

from simulators.core.mistakes import STALL, ActiveMistake, MistakeKind
from simulators.core.scenario import BeliefStage

SHOWS_TICKS, LASTS_TICKS = 8, 22


def kind(who: str) -> MistakeKind:
    return MistakeKind(
        STALL,
        f"{who} stands still for {SHOWS_TICKS} ticks although there is work to do",
        f"{who} moves again",
        "the stall ends by itself",
        staged_only=True,
    )


def sign(kind: MistakeKind, thing: str, idle_ticks: int) -> ActiveMistake:
    return ActiveMistake(
        kind, STALL, thing, "You have stopped.", past_return=idle_ticks >= LASTS_TICKS
    )


def stage(idle_ticks: int) -> BeliefStage:
    if idle_ticks > LASTS_TICKS:
        return "lapsed"
    return "shown" if idle_ticks >= SHOWS_TICKS else "begun"
