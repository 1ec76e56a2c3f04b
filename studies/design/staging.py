"""What a study stages in each of its tasks, and whether the tasks can take it."""

from django.template.defaultfilters import pluralize

from simulators.core.challenge import Challenges
from simulators.core.prose import listed
from simulators.core.world import Task
from simulators.users.slips import flawless_ticks, has_room
from simulators.worlds import all_tasks, find_world
from studies.models import Study

_MOST_NAMED = 4


def faults(study: Study) -> dict[str, str]:
    """By the field that would mend it. A task that no longer exists is reported elsewhere."""
    known = all_tasks()
    tasks = [known[id] for id in study.tasks if id in known]
    plain = [task for task in tasks if not issubclass(find_world(task.world), Challenges)]
    if plain and study.card != Study.Card.ALWAYS:
        return {"card": f"The card of {_named(plain)} cannot be hidden. Show it always."}
    if not (tasks and study.is_staged):
        return {}
    if cramped := [task for task in tasks if not has_room(task, study.slips, study.plan_changes)]:
        return _no_room(study, cramped)
    ticks, longest = max((flawless_ticks(t, study.staged_in(t)), t.title) for t in tasks)
    if ticks <= study.limit_ticks:
        return {}
    takes = f"a flawless play of {longest} takes {ticks * study.tick_seconds:.0f} s"
    return {"time_limit_s": f"With what is staged, {takes}. Allow more time."}


def _no_room(study: Study, cramped: list[Task]) -> dict[str, str]:
    def most_slips(changes: int) -> int | None:
        counts = range(study.slips, -1, -1)
        return next((n for n in counts if all(has_room(t, n, changes) for t in cramped)), None)

    asked = [_slips(study.slips)] * bool(study.slips) + ["a change of plan"] * study.plan_changes
    most = most_slips(study.plan_changes)
    if most is None:
        field, most = "plan_changes", most_slips(0) or 0
        less = "no change of plan" + (f" and {_slips(most)}" if most < study.slips else "")
    else:
        field, less = "slips", _slips(most)
    return {
        field: f"There is no room for {listed(asked)} in {_named(cramped)}. Stage {less}, or "
        f"choose {pluralize(cramped, 'another task,other tasks')}: the proposed sets have room."
    }


def _slips(count: int) -> str:
    return f"{count or 'no'} slip{pluralize(count)}"


def _named(tasks: list[Task]) -> str:
    names = [f"{task.title} ({task.place_title})" for task in tasks]
    more = len(names) - _MOST_NAMED
    return listed(names if more < 2 else [*names[:_MOST_NAMED], f"{more} more"])
