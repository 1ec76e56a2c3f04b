"""Draws a suite's schedules of events from a seed, and keeps those that pass admission."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from simulators.bench.admission import Calibration, RejectedError
from simulators.bench.suites import SUITE_FORMAT, Case, SuiteFile
from simulators.core.errors import BadInputError
from simulators.core.protocols import bench_class, for_bench
from simulators.core.scenario import Event
from simulators.core.world import Task
from simulators.worlds import find_task, find_world, open_world

TRIES = 200
QUESTIONS = 3  # in a case
ROOMY_SHARE = 0.8  # held for the suite so far


def generate(
    world: str,
    suite: str,
    seed: int,
    personas: Sequence[str],
    tell: Callable[[str], None],
    only: Sequence[str] = (),
) -> SuiteFile:
    traits, cases = find_world(world).traits, []
    mistakes = None if suite == "control" else traits.mistakes_a_case
    drawer = _Drawer(Random(f"{world}/{suite}/{seed}"), mistakes)
    chosen = [find_task(id) for id in dict.fromkeys(only)]
    if any(task.world != world for task in chosen):
        raise BadInputError(f"Every task must be one of {world}.")
    for task in chosen or bench_class(find_world(world)).suite_tasks(suite, seed):
        calibration = Calibration(task, personas)
        for number in range(traits.cases_a_task if suite in ("bench", "control") else 1):
            cases.append(drawer.case(task, calibration, f"{suite}-{number + 1}"))
        tell(task.id)
    report = dict(sorted(drawer.report.items()))
    return SuiteFile(SUITE_FORMAT, world, suite, seed, tuple(cases), report)


class _Drawer:
    def __init__(self, random: Random, mistakes: tuple[int, int] | None) -> None:
        self._random = random
        self._mistakes = mistakes
        self._used: Counter[str] = Counter()
        self._schedules: set[tuple[str, frozenset[Event]]] = set()
        self.report: Counter[str] = Counter()

    def case(self, task: Task, calibration: Calibration, name: str) -> Case:
        possible = for_bench(open_world(task)).possible_events()
        # Rejected draws count as uses too, or a rare kind that cannot pass would be tried for ever.
        uses = self._used.copy()
        for tries in range(TRIES):
            # A small task of a researcher's own may have no room for so much.
            is_roomy = tries < TRIES // 2
            events = self._draw(possible, uses, QUESTIONS if is_roomy else tries % QUESTIONS)
            uses.update(event.kind for event in events)
            try:
                if (task.id, frozenset(events)) in self._schedules:
                    raise RejectedError("the same as an earlier case")
                counts = self._balance(calibration, events, losing=2 if is_roomy else 1)
                case = calibration.admit(name, events)
            except RejectedError as reason:
                self.report[f"rejected: {reason}"] += 1
                continue
            self._schedules.add((task.id, frozenset(events)))
            self._used.update(event.kind for event in events)
            self.report += counts
            return case
        raise BadInputError(f"No schedule for {task.id} passed admission in {TRIES} tries.")

    def _draw(self, possible: list[Event], uses: Counter[str], questions: int) -> tuple[Event, ...]:
        random = self._random
        wanted = ["mistake"] * random.randint(*self._mistakes) if self._mistakes else []
        wanted = [
            *random.choice([["notify"], ["plan_change"], []]),
            *wanted,
            *["question"] * questions,
        ]
        events: list[Event] = []
        for sort in wanted:
            taken = {word for event in events for word in (event.kind, event.thing, event.other)}
            free = [
                event
                for event in possible
                if event.sort == sort and not {event.kind, event.thing, event.other} & taken - {""}
            ]
            if free:
                # Rarely used kinds are favoured, so that all of them come up about equally.
                kinds = Counter(event.kind for event in free)
                weights = [1 / kinds[e.kind] / (1 + uses[e.kind]) ** 2 for e in free]
                events.append(self._timed(random.choices(free, weights)[0]))
        return tuple(events)

    def _timed(self, event: Event) -> Event:
        """An event about a thing comes when the user gets to that thing."""
        if event.sort == "plan_change":
            return replace(event, at=0.05)
        # The later a question is asked, the more answers it could have.
        shares = (3, 9) if event.sort == "question" else (2, 7)
        return event if event.thing else replace(event, at=self._random.randint(*shares) / 10)

    def _balance(
        self, calibration: Calibration, events: tuple[Event, ...], *, losing: int
    ) -> Counter[str]:
        """`losing` mistakes must each lose the game. With only one, a lucky guess would win."""
        tried = [calibration.solo(event) for event in events if event.sort == "mistake"]
        solos = [solo for solo in tried if solo]
        if len(solos) < len(tried):
            raise RejectedError("an event did not fire")
        if not all(solo.seen for solo in solos):
            raise RejectedError("a mistake looked like correct play")
        counts = Counter(
            {
                "cases": 1,
                "cases lost if nobody speaks": int(any(solo.loses for solo in solos)),
                "cases with two mistakes that each lose": int(sum(s.loses for s in solos) > 1),
                "mistakes": len(solos),
                "mistakes that leave 6 ticks": sum(solo.roomy for solo in solos),
            }
        )
        total = self.report + counts
        if self._mistakes:
            if len(solos) < self._mistakes[0]:
                raise RejectedError("room for too few mistakes")
            if sum(solo.loses for solo in solos) < losing:
                raise RejectedError("too few mistakes would lose")
            if total["mistakes that leave 6 ticks"] < ROOMY_SHARE * total["mistakes"]:
                raise RejectedError("too many windows would be short")
        return counts
