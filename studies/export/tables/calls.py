"""Every call of a model in a game, with where its time went."""

from collections.abc import Iterator
from typing import get_args

from simulators.core.entries import Call, CallOutcome, ModelUse, Reworded, UseOutcome
from simulators.core.episode import Episode
from simulators.core.gloss import gloss
from simulators.scoring.latency import latencies
from studies.export.columns import Column, Row, Table, attributes, codes
from studies.export.tables.keys import GAME, MS, TICK

_TIMINGS = (
    Column("frame_taken_ms", "integer", "Play time at which the newest frame began to be drawn."),
    Column("frame_received_ms", "integer", "Play time at which the server had that frame."),
    Column("sent_ms", "integer", "Play time at which the call's last attempt began."),
    Column("first_token_ms", "integer", "Play time at which the reply began."),
    Column("last_token_ms", "integer", "Play time at which the reply was whole."),
    Column("released_ms", "integer", "Play time at which it left the server, after any delay."),
    Column("shown_ms", "integer", "Play time at which the browser put the caption up."),
    Column("speaking_ms", "integer", "Play time at which the browser began to speak it."),
    Column("total_ms", "integer", "From frame taken (with no frame, from sent) to shown."),
    Column(
        "speech",
        "text",
        "What became of the speech, if the browser reported it.",
        codes(["spoken", "cut", "replaced", "muted", "no_voice"]),
    ),
)
_USE = (
    Column("model", "text", "The version that answered."),
    Column("prompt", "text", "The prompt's hash."),
    Column("retries", "integer", "Earlier attempts that failed. The log says why."),
    Column("input_tokens", "integer", "As the provider counted them."),
    Column("output_tokens", "integer", "As the provider counted them."),
    Column("cost_usd", "number", "At the prices in the set-up. Empty if there are none."),
    Column("estimated_cost_usd", "number", "From what was sent, if no tokens were reported."),
    Column("finish_reason", "text", "Why the reply ended, in the server's word."),
    Column("error", "text", "Why it failed."),
)
CALLS = Table(
    "calls",
    "One row for each call of an assistant, silent and failed ones included.",
    (
        *GAME,
        Column("call", "integer", "Its number in the game."),
        Column("outcome", "text", "How it ended.", codes(get_args(CallOutcome))),
        Column("spoke", "boolean", "It led to a line."),
        Column("frames", "integer", "Frames that it was given."),
        Column("seen_tick", "integer", "The tick of the newest state that it saw."),
        Column("arrived_tick", "integer", "The tick at which its reply arrived."),
        Column("delay_ticks", "integer", "From the one to the other."),
        *_TIMINGS,
        Column("lag_ms", "integer", "Our server's share of the delay, by its own estimate."),
        *_USE,
    ),
)
INTERPRETER_CALLS = Table(
    "interpreter_calls",
    "One row for each call of a model interpreter.",
    (
        *GAME,
        TICK,
        MS,
        Column("call", "integer", "The call whose line it read. Empty if it read a command."),
        Column("text", "text", "What it was given."),
        Column("words", "text", "What it took that to mean, in brief."),
        Column("outcome", "text", "How it ended.", codes(get_args(UseOutcome))),
        Column("seconds", "number", "How long the model took."),
        *_USE,
    ),
)


def call_rows(episode: Episode) -> Iterator[Row]:
    timings, spoken = latencies(episode), {line.call for line in episode.dialogue}
    for call in episode.calls:
        yield {
            **attributes(call, "outcome", "seen_tick", "delay_ticks", "lag_ms"),
            **attributes(timings[call.number], *(column.name for column in _TIMINGS)),
            **_use_cells(call),
            "call": call.number,
            "spoke": call.number in spoken,
            "frames": len(call.frames),
            "arrived_tick": call.tick,
        }


def interpreter_rows(episode: Episode) -> Iterator[Row]:
    for entry in episode.entries:
        if isinstance(entry, Reworded) and entry.use:
            row = attributes(entry, "tick", "ms", "call", "text")
            row["words"] = gloss(entry.meaning) if entry.meaning else entry.words
            yield row | attributes(entry.use, "outcome", "seconds") | _use_cells(entry.use)


def _use_cells(use: Call | ModelUse) -> Row:
    row = attributes(use, "model", "prompt", "input_tokens", "output_tokens", "error")
    row |= {"finish_reason": use.finish_reason, "estimated_cost_usd": use.estimated_cost}
    return row | {"retries": len(use.retries), "cost_usd": use.cost}
