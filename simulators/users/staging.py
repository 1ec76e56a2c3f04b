"""Begins a scenario's events as the work progresses, and keeps the user's false beliefs."""

from collections.abc import Sequence

from simulators.core.advice import Advice, claim_of
from simulators.core.complaint import Complaint
from simulators.core.entries import Line, Staged
from simulators.core.episode import Episode
from simulators.core.meaning import Instruct
from simulators.core.mistakes import Mistake
from simulators.core.scenario import BeliefStage, Event, EventStage
from simulators.core.vocabulary import JUST_NOW_TICKS
from simulators.core.world import Command

SETTLED_TICKS = 6  # after a question or a mistake's first sign, before a question is asked


class Stager:
    def __init__(self, episode: Episode) -> None:
        self._episode = episode
        self._world = episode.bench_world
        self._events = episode.events
        self._kinds = {kind.name: kind for kind in self._world.mistake_kinds}
        self._waiting = list(range(len(self._events)))
        self._beliefs: dict[int, BeliefStage] = {}
        self._shown_at = self._asked_at = -SETTLED_TICKS
        self._shown: dict[Event, int] = {}  # the tick of each belief's first sign
        self._helps: dict[tuple[Command, tuple[Event, ...]], bool] = {}

    @property
    def beliefs(self) -> list[Event]:
        return [self._events[index] for index in self._beliefs]

    def at(self, stage: BeliefStage) -> list[Event]:
        return [self._events[index] for index, now in self._beliefs.items() if now == stage]

    def observe(self) -> None:
        """After each tick: note which beliefs the user has now acted on, or outlived."""
        self._helps.clear()
        for index, before in list(self._beliefs.items()):
            now = self._world.belief_stage(self._events[index])
            if now not in (before, "begun"):
                self._move(index, now)

    def begin_due(self) -> Event | None:
        """Between two actions. Returns the event of which the user has just spoken, if any."""
        world = self._world
        if not self._waiting:
            return None
        progress = world.progress()
        for index in list(self._waiting):
            event = self._events[index]
            if not self._is_due(event, progress) or (words := world.cue(event)) is None:
                continue
            if event.sort == "question" and self._gives_a_mistake_away(words):
                continue
            self._waiting.remove(index)
            self._move(index, "begun")
            if words:
                self._episode.record(Line(tick=world.tick, speaker="user", text=words, event=index))
                return event
        return None

    def _is_due(self, event: Event, progress: float) -> bool:
        """Nothing begins in the middle of a mistake, which would lengthen its window."""
        if event.sort != "question":
            return event.at <= progress and not self.at("shown")
        # A mistake that nobody mends holds the work up, and must not spare anybody a question.
        scenario, tick = self._episode.header.scenario, self._world.tick
        is_late = scenario is not None and tick >= event.at * scenario.reference_ticks
        is_calm = not self.at("shown") or tick - self._shown_at >= SETTLED_TICKS
        return (
            (event.at <= progress or is_late) and is_calm and tick - self._asked_at >= SETTLED_TICKS
        )

    def _gives_a_mistake_away(self, question: str) -> bool:
        """Whether it names the thing of a mistake, which could then be warned of unseen."""
        wrong = {
            sign.thing for sign in self._episode.active_mistakes if not sign.kind.is_an_omission
        }
        return bool(wrong) and not wrong.isdisjoint(
            self._episode.interpret(question, "user").things
        )

    def correct(self, advice: Advice, *, wants_proof: bool = False) -> list[Event]:
        """Give up the beliefs that the line names and goes against, and no others.

        With `wants_proof`, pointing is not enough: it must name the fault, or what to mend.
        """
        corrected = self.undone_by(advice, wants_proof=wants_proof)
        for belief in corrected:
            self.drop(belief, "corrected")
        return corrected

    def undone_by(self, advice: Advice, *, wants_proof: bool = False) -> list[Event]:
        undone = [b for b in self.at("shown") if self._undoes(advice, b, wants_proof)]
        if len(undone) < 2 or not Complaint.of(self._world, advice).only_says_that:
            return undone
        # "That" is one thing: what the line's step mends, or else the latest.
        command = advice.first_command
        mended = [b for b in undone if command and self.goes_against(command, [b])]
        return [max(mended or undone, key=self._shown.__getitem__)]

    def foreseen_for(self, advice: Advice) -> int:
        """For how many ticks a true warning is kept in mind for a belief that has yet to show."""
        leads = (
            self._kinds[belief.kind].lead_ticks
            for belief in self.at("begun")
            if not advice.things.isdisjoint((belief.thing, belief.other))
            for said, claim in advice.claims.items()
            if claim.true and claim.warns
            # A mix-up of two things is one whichever of them the user believes to be wanted.
            if said.predicate == "confused" or claim != claim_of(self._world, said, [belief])
        )
        return max(leads, default=0)

    def is_awaited(self, advice: Advice) -> bool:
        """Whether the line gives news that the user asked to be told."""
        world = self._world
        asked = (e.thing for i, e in enumerate(self._events) if i not in self._waiting)
        done = [thing for thing in asked if thing in world.notices()] if advice.claims else []
        return any(world.announces(said, thing) for thing in done for said in advice.claims)

    def is_chatter(self, advice: Advice) -> bool:
        """Whether the line neither gives a step that helps nor goes against a mistake."""
        command = advice.first_command
        return not (command and self.helps(command)) and not self.undone_by(advice)

    def refused(self) -> None:
        """The world would not have it, so what the user had acted on cannot be right."""
        for belief in self.at("shown"):
            self.drop(belief, "lapsed")

    def goes_against(self, command: Command, beliefs: Sequence[Event]) -> bool:
        """Whether the command helps, though somebody who holds the beliefs would not think so."""
        return bool(beliefs) and not self.helps(command, beliefs) and self.helps(command)

    def helps(self, command: Command, beliefs: Sequence[Event] = ()) -> bool:
        """`World.helps`, remembered until the world changes: a user weighs advice several times."""
        question = command, tuple(beliefs)
        if question not in self._helps:
            self._helps[question] = self._world.helps(command, beliefs)
        return self._helps[question]

    def drop(self, belief: Event, stage: EventStage) -> None:
        self._move(self._events.index(belief), stage)

    def _undoes(self, advice: Advice, belief: Event, wants_proof: bool) -> bool:
        world = self._world
        if belief.thing and advice.things.isdisjoint((belief.thing, belief.other)):
            return False
        # With no reason given, a step shows a wary user only a slip that they have just made.
        is_weak = wants_proof and (_only_points(advice) or not self._is_fresh(belief))
        command = None if is_weak else advice.first_command
        if command and self.goes_against(command, [belief]):
            return True
        if belief.thing and not self._singles_out(advice, belief, wants_proof):
            return False
        if not belief.thing:
            # A stall or a detour is about no thing, and neither is the claim that points it out.
            things = world.vocabulary().things
            return any(
                claim.true and claim.warns and not (said.thing and things(said.thing.names))
                for said, claim in advice.claims.items()
            )
        # A plain statement will do if it is true, and news to somebody who believes this.
        return advice.warns or any(
            claim.true and claim != claim_of(world, said, [belief])
            for said, claim in advice.claims.items()
        )

    def _singles_out(self, advice: Advice, belief: Event, wants_proof: bool) -> bool:
        """Nobody finds their slip in a line that names everything."""
        showing = [mistake for mistake in self._episode.mistakes if mistake.repaired is None]
        about = frozenset(filter(None, (belief.thing, belief.other)))
        believed = Mistake.of(self._kinds[belief.kind], belief.thing, about, 0)
        complaint = Complaint.of(self._world, advice)
        if wants_proof:
            return complaint.names(believed, None, showing, is_prompt=False)
        # "That" is what is in hand or was just done, and not a slip of some time ago.
        is_at_hand = any(each.just_now and each.name in about for each in self._world.focus())
        is_at_hand |= self._world.tick - self._shown_at <= JUST_NOW_TICKS
        return not complaint.is_a_list(believed, showing) and (
            is_at_hand or not complaint.only_says_that
        )

    def _is_fresh(self, belief: Event) -> bool:
        return self._world.tick - self._shown[belief] <= JUST_NOW_TICKS

    def _move(self, index: int, stage: EventStage) -> None:
        self._episode.stage(Staged(tick=self._episode.tick, event=index, stage=stage))
        if stage == "shown":
            self._shown_at = self._shown[self._events[index]] = self._episode.tick
        elif self._events[index].sort == "question":
            self._asked_at = self._episode.tick
        elif self._events[index].sort == "plan_change":
            self._helps.clear()
        if self._events[index].sort == "mistake" and stage in ("begun", "shown"):
            self._beliefs[index] = "shown" if stage == "shown" else "begun"
        else:
            self._beliefs.pop(index, None)


def _only_points(advice: Advice) -> bool:
    """Whether its first step fits any slip, as "put it back" does, or goes unsaid."""
    step = next((each.step for each in advice.instructions if not each.forbids), None)
    if isinstance(step, Instruct) and step.implied:
        return True
    thing = step.thing if step else None
    return thing is not None and (thing.pronoun or not thing.names)
