"""One log in words: each line's meaning, reaction and verdict, and each mistake's window."""

import uuid
from collections.abc import Iterator
from typing import Any

from simulators.core.dialogue import meaning_of
from simulators.core.entries import Heard
from simulators.core.gloss import gloss
from simulators.core.log import decode
from simulators.scoring import metrics, rule_judge
from simulators.scoring.causes import CAUSES, LossFinder
from simulators.scoring.scorer import show
from studies.replay.dialogue import Said, dialogue
from studies.replay.timeline import Lane, timeline
from studies.reports.escaping import one_line
from studies.runs.models import Judgment
from studies.templatetags.figures import figure, words

_INDENT = " " * 17


class Explanation:
    """It needs no database and calls no model, so the verdicts are the rule judge's."""

    def __init__(self, log: bytes) -> None:
        tally, judge, finder = metrics.Tally(), rule_judge.RuleJudge(), LossFinder()
        scorers = tally.observe, judge.observe, finder.observe
        self._episode = episode = show(decode(log), *scorers, whole=False)
        scores = tally.scores(episode)
        self._loss, drawn = finder.loss(scores), timeline(episode, scores)
        self._lanes, self._verdicts = drawn.lanes, {v.call: v for v in judge.verdicts}
        judgment = Judgment.of(uuid.uuid4(), rule_judge.NAME, rule_judge.VERSION, judge.verdicts)
        self._said = dialogue(episode, drawn, [judgment], [rule_judge.NAME])

    def as_json(self) -> dict[str, Any]:
        episode, header = self._episode, self._episode.header
        reactions = {e.call: e.reaction for e in episode.entries if isinstance(e, Heard)}
        return {
            "task": header.task.id,
            "scenario": header.scenario and header.scenario.id,
            "assistant": header.assistant.name,
            "user": header.user,
            "ticks": episode.tick,
            "reason": episode.end.reason if episode.end else "unfinished",
            "won": episode.end and episode.end.won,
            "loss": self._loss,
            "versions": {"metrics": metrics.VERSION, "judges": {"rule": rule_judge.VERSION}},
            "lines": [
                self._line(s) | {"reaction": reactions.get(s.line.call or 0)} for s in self._said
            ],
            "mistakes": [lane.window for lane in self._lanes],
        }

    def _line(self, said: Said) -> dict[str, Any]:
        line, flight = said.line, said.flight
        verdict = self._verdicts.get(line.call or 0)
        return {
            **{name: getattr(line, name) for name in ("tick", "speaker", "text", "flag", "call")},
            "seen_tick": flight and flight.call.seen_tick,
            "meaning": meaning_of(line),
            "false_flag": flight is not None and flight.role == "false-flag",
            "score": verdict and verdict.score,
            "marks": verdict.marks if verdict else {},
        }

    def as_text(self) -> str:
        dialogue = [row for said in self._said for row in _rows_of(said)]
        mistakes = [_window(lane) for lane in self._lanes]
        parts = [
            list(self._heading()),
            [" Tick", *dialogue] if dialogue else ["Nothing was said."],
            ["Mistakes", *mistakes] if mistakes else ["No mistake was recognised."],
        ]
        return "\n\n".join("\n".join(part) for part in parts)

    def _heading(self) -> Iterator[str]:
        episode, header = self._episode, self._episode.header
        id = header.scenario.id if header.scenario else header.task.id
        user = f"a simulated user ({header.user})" if header.scenario else f"a {header.user}"
        latency = f", latency {header.latency}" * (header.latency is not None)
        yield one_line(f"{id}: {header.assistant.name} with {user}{latency}")
        if not episode.end:
            yield f"Not finished, after {episode.tick} ticks."
            return
        result = "Won" if episode.end.won else "Lost"
        yield f"{result} after {episode.tick} ticks: {words(episode.end.reason)}."
        if loss := self._loss:
            mistake = f" ({words(loss.kind)}: {loss.thing}, tick {loss.tick})" * bool(loss.kind)
            yield one_line(f"Cause: {words(loss.cause)}{mistake}. {CAUSES[loss.cause]}")


def _rows_of(said: Said) -> Iterator[str]:
    line, flight = said.line, said.flight
    yield f"{line.tick:>5}  {line.speaker:<10}{one_line(line.text)}"
    notes = [f"Means: {gloss(meaning_of(line))}"]
    if flight:
        flag = f", flagged {words(line.flag)}" if line.flag else ""
        fates = "".join(f": {outcome.words}" for outcome in said.outcomes[:1])
        role = f". A {flight.words}{fates}" * (flight.role in ("warning", "false-flag"))
        notes.append(f"Call {flight.call.number} saw tick {flight.call.seen_tick}{flag}{role}.")
    if said.reaction:
        notes.append(f"The user {said.reaction}.")
    for verdict in said.verdicts:
        score = figure(verdict.score) if verdict.marks else "no score; the line could not be read"
        notes.append(f"{verdict.judge}: {score}")
        notes += [f"{'+' if m.passed else '-'} {name}: {m.reason}" for name, m in verdict.marks]
    yield from (_INDENT + one_line(note) for note in notes)


def _window(lane: Lane) -> str:
    window = lane.window
    moments = {
        "first sign": window.shown,
        "warned": window.warned_at,
        "past return": window.no_return,
        "repaired": window.repaired,
    }
    known = sorted(
        (tick, n, name) for n, (name, tick) in enumerate(moments.items()) if tick is not None
    )
    ticks = ", ".join(f"{name} at {tick}" for tick, _, name in known)
    what = f"{words(window.kind)} ({window.thing}{', staged' * window.staged})"
    return "  " + one_line(f"{what}: {ticks}. {lane.outcome.words.capitalize()}.")
