"""Sets of tasks of like difficulty, which the form proposes for a matched design."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from simulators.core.world import Task
from simulators.users.slips import has_room
from simulators.worlds import WORLDS
from studies.design import task_picker
from studies.design.assistant_forms import AssistantFormSet
from studies.design.estimate import shortest_play
from studies.design.presets import typed_rows
from studies.models import Study

UNLIKE = 1.5  # the longest over the shortest, from which a set gets a caution


@dataclass(frozen=True, slots=True)
class TaskSet:
    """Difficulty is measured by the ticks that a flawless play takes."""

    tasks: Sequence[Task]

    @property
    def shortest(self) -> int:
        return min(map(shortest_play, self.tasks))

    @property
    def longest(self) -> int:
        return max(map(shortest_play, self.tasks))

    @property
    def ids(self) -> str:
        return " ".join(task.id for task in self.tasks)

    @property
    def cautions(self) -> list[str]:
        """What weakens it as a set of matched tasks."""
        found = []
        title, count = Counter(task.title for task in self.tasks).most_common(1)[0]
        if count > 1:
            found.append(f"{title} comes {count} times in other places, and can be learned.")
        if self.longest > UNLIKE * self.shortest:
            found.append(
                f"The tasks take from {self.shortest} to {self.longest} ticks. Counterbalancing "
                "evens that out between assistants, but it adds noise."
            )
        return found


def like_sets(world: str, size: int, slips: int = 0, changes: int = 0) -> list[TaskSet]:
    """The closest set among the short, the middling and the long tasks that have the room."""
    practised = WORLDS[world].tutorial().name
    tasks = [task for task in WORLDS[world].tasks().values() if task.name != practised]
    tasks = [task for task in tasks if has_room(task, slips, changes)]
    tasks = sorted(filter(shortest_play, tasks), key=shortest_play)
    repeats = ceil(size / max(1, len({task.name for task in tasks})))
    runs = (_first_different(tasks[start:], size, repeats) for start in range(len(tasks)))
    sets = [TaskSet(run) for run in runs if len(run) == size]
    third = ceil(len(sets) / 3) or 1
    parts = (sets[start : start + third] for start in range(0, len(sets), third))
    return [min(part, key=lambda one: one.longest / one.shortest) for part in parts]


def _first_different(tasks: list[Task], size: int, repeats: int) -> list[Task]:
    found, names = [], Counter[str]()
    for task in tasks:
        names[task.name] += 1
        if names[task.name] <= repeats:
            found.append(task)
    return found[:size]


@require_POST
def propose(request: HttpRequest) -> HttpResponse:
    """It is sent the whole form, as yet unsaved. With `use`, that set fills the picker."""
    data = request.POST
    if chosen := data.get("use", "").split():
        context = {"task_tables": [task_picker.Table(world, chosen) for world in WORLDS]}
        return render(request, "design/task_sets.html", context)

    def typed(name: str, allowed: range) -> int:
        return int(data[name]) if data.get(name, "") in map(str, allowed) else allowed[0]

    size = typed("rounds", range(1, 11))
    staged = typed("slips", range(4)), typed("plan_changes", range(2))
    if data.get("design") != Study.Subjects.BETWEEN:
        rows = typed_rows(AssistantFormSet(data, form_kwargs={"admin": request.user.is_superuser}))
        size *= max(2, len(rows))
    worlds = [(one.traits.title, like_sets(name, size, *staged)) for name, one in WORLDS.items()]
    return render(request, "design/task_sets.html", {"worlds": worlds, "size": size})
