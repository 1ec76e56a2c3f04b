"""The study that `demo --assist` serves."""

from django.contrib.auth.models import User

from simulators.core.protocols import bench_class
from simulators.frames import camera
from simulators.worlds import find_world
from studies.ceiling.activity import Assist
from studies.design.lifecycle import ready_study
from studies.models import Study


def demo_study(owner: User, world: str) -> Study:
    """The open demo in that world, made if there is none."""
    bench_class(find_world(world))
    camera.check()
    settings = {"suite": "bench", "scenarios": 15, "episodes_each": 1, "worlds": [world]}
    for study in Study.objects.filter(is_demo=True, state=Study.State.OPEN, owner=owner):
        if (study.activity, study.activity_settings) == ("assist", settings):
            return study
    return ready_study(
        owner,
        [],
        title="Be the assistant",
        is_demo=True,
        activity="assist",
        activity_settings=settings,
        **Assist.defaults,
    )
