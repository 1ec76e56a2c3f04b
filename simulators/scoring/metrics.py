"""Every metric but the rubric, from one replay of a log. docs/metrics.md has the definitions."""

import math

from simulators.core.dialogue import meaning_of
from simulators.core.entries import Entry, Header, Line, Staged, Tick
from simulators.core.episode import Episode
from simulators.core.log import decode
from simulators.core.mistakes import Mistake
from simulators.core.scenario import Event
from simulators.scoring.calls import CallCounts
from simulators.scoring.reading import measure
from simulators.scoring.requests import ANSWER_WITHIN_TICKS, Notify, Question
from simulators.scoring.scorer import Said, show
from simulators.scoring.scores import EventScore, Scores, Window
from simulators.scoring.windows import GRACE_TICKS, Alarm, caused_by, slip_window, window

VERSION = 3
HURRIED_TICKS = 4


def score(log: bytes) -> Scores:
    tally = Tally()
    return tally.scores(show(decode(log), tally.observe, whole=False))


def _held_ticks(header: Header) -> int:
    settings = header.assistant
    held_s = settings.added_delay_s + settings.minimum_delay_s
    return round(held_s / header.tick_seconds) if settings.looks_during_delay is True else 0


class Tally:
    def __init__(self) -> None:
        self._alarms: list[Alarm] = []
        self._steps: list[Said] = []
        self._requests: dict[int, Question | Notify] = {}
        self._stages: dict[tuple[int, str], int] = {}
        self._unread = 0
        self._unanswered: dict[int, int] = {}  # the tick of each question, by its line's index

    def observe(self, episode: Episode, entry: Entry | Said) -> None:
        if isinstance(entry, (Tick, Header)):
            for request in self._requests.values():
                request.on_tick(episode)
        elif isinstance(entry, Staged):
            self._stages[entry.event, entry.stage] = entry.tick
        elif isinstance(entry, Line):
            self._on_user_line(episode, entry)
        elif isinstance(entry, Said):
            self._on_advice(episode, entry)

    def _on_user_line(self, episode: Episode, line: Line) -> None:
        if any(ask.topic != "other" for ask in meaning_of(line).questions):
            self._unanswered[len(episode.dialogue) - 1] = line.tick
        if line.event is None:
            return
        event = episode.events[line.event]
        if event.sort == "question":
            self._requests[line.event] = Question(episode, line)
        elif event.sort == "notify":
            self._requests[line.event] = Notify(event.thing)

    def _on_advice(self, episode: Episode, said: Said) -> None:
        if said.on_arrival.warns:
            self._alarms.append(Alarm.of(said, _held_ticks(episode.header)))
        if said.on_arrival.instructions:
            self._steps.append(said)
        for request in self._requests.values():
            request.on_line(episode, said)
        self._unread += not said.on_arrival.is_read
        self._unanswered = {
            index: tick
            for index, tick in self._unanswered.items()
            if index >= said.call.heard_lines or episode.tick > tick + ANSWER_WITHIN_TICKS
        }

    def scores(self, episode: Episode) -> Scores:
        matches = [(alarm, alarm.matched(episode.mistakes)) for alarm in self._alarms]

        def matching(mistakes: list[Mistake]) -> list[Alarm]:
            return [alarm for alarm, own in matches if any(m in own for m in mistakes)]

        unstaged, staged = [mistake for mistake in episode.mistakes if mistake.slip is None], {}
        for index, event in enumerate(episode.events):
            if slipped := [mistake for mistake in episode.mistakes if mistake.slip == index]:
                staged[index] = slip_window(slipped, matching(slipped))
            if (shown := self._stages.get((index, "shown"))) is None:
                continue
            ends = (self._stages.get((index, stage), math.inf) for stage in ("corrected", "lapsed"))
            if mistakes := caused_by(event, shown, min(ends), unstaged):
                corrected_at = self._stages.get((index, "corrected"))
                staged[index] = window(
                    mistakes, matching(mistakes), staged=True, corrected_at=corrected_at
                )
                unstaged = [mistake for mistake in unstaged if mistake not in mistakes]
        windows = [*staged.values(), *(window([m], matching([m])) for m in unstaged)]
        false = [alarm for alarm in self._alarms if alarm.is_false(episode.mistakes)]
        detected = (w for w in windows if w.detected and (w.staged or not self._was_advised(w)))
        counted = {w.warned_by[0] for w in detected} | {alarm.call for alarm in false}
        user_lines = [line for line in episode.dialogue if line.speaker == "user"]
        counts = CallCounts.of([*episode.calls, *episode.dialogue])
        return Scores(
            success=episode.end is not None and episode.end.won,
            ticks=episode.tick,
            events=tuple(
                self._event(episode, index, event, staged.get(index), false)
                for index, event in enumerate(episode.events)
            ),
            windows=tuple(sorted(windows, key=lambda found: found.shown)),
            warnings=len(self._alarms),
            false_flag_calls=tuple(alarm.call for alarm in false),
            lines=len(episode.dialogue) - len(user_lines),
            unread_lines=self._unread,
            own_user_lines=sum(line.event is None for line in user_lines),
            calls=counts.calls,
            spoiled_calls=counts.spoiled,
            unfinished_calls=counts.unfinished,
            malformed_calls=sum(call.outcome == "malformed" for call in episode.calls),
            spare_warnings=len(self._alarms) - len(counted),
            missed=self._missed(episode.tick, windows),
        )

    def _was_advised(self, mistake: Window) -> bool:
        """Whether a bad step of the assistant's led to it. Pointing that out earns no precision."""
        return any(
            not effect.helps and step.thing and mistake.thing in step.thing.names
            for said in self._steps
            if 0 <= mistake.shown - said.line.tick <= GRACE_TICKS
            for step, effect in measure(said.seen, said.as_seen).instructions.items()
        )

    def _missed(self, end: int, windows: list[Window]) -> int:
        """Count the mistakes, questions and requests that got no line though there was time."""
        spans = [(found.repaired or end) - found.shown for found in windows if not found.warned_by]
        spans += [end - tick for tick in self._unanswered.values()]
        spans += [r.untold_for(end) for r in self._requests.values() if isinstance(r, Notify)]
        return sum(ticks >= HURRIED_TICKS for ticks in spans)

    def _event(
        self, episode: Episode, index: int, event: Event, found: Window | None, false: list[Alarm]
    ) -> EventScore:
        is_a_belief = event.sort == "mistake" and not episode.challenge.events
        fired_at = self._stages.get((index, "shown" if is_a_belief else "begun"))
        if fired_at is None:
            return EventScore(event.sort, event.kind)
        if event.sort == "plan_change":
            things = {event.thing, event.other}
            flagged = any(a.seen_tick > fired_at and a.complaint.things & things for a in false)
            return EventScore(event.sort, event.kind, True, True, met=not flagged)
        if request := self._requests.get(index):
            return EventScore(event.sort, event.kind, True, request.scored, request.met)
        if found is None:
            return EventScore(event.sort, event.kind, fired=True)
        can_be_lost = any(k.no_return for k in episode.world.mistake_kinds if k.name == event.kind)
        return EventScore(
            event.sort,
            event.kind,
            fired=True,
            scored=True,
            met=found.detected,
            prevented=found.prevented if can_be_lost else None,
            hurried=found.no_return is not None and found.no_return - found.shown < HURRIED_TICKS,
        )
