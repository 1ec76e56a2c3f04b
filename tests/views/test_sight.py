"""Whatever the flat's engine calls seen has pixels in the picture, for models and for people."""

from collections import Counter
from random import Random

import pytest

from simulators.core.protocols import UserBeliefs
from simulators.core.world import Command
from simulators.frames import chromium
from simulators.worlds.vhsim.tasks import load_tasks
from simulators.worlds.vhsim.world import VHSim
from tests.views.stage import EVERYTHING, LAPTOP, SMALLEST

# The last three are a narrow window, a wide one, and the shape in which the plan covers most.
SIZES = [LAPTOP, SMALLEST, (544, 1000), (1560, 400), (545, 327)]
FEWEST_PIXELS = 12
CHROMIUM_ARGS = [*chromium.webgl_args(), "--disable-gpu-compositing"]


def tasks():
    """One in each built-in flat and in two generated ones, or else all tasks and flats."""
    own = list(load_tasks().values())
    made = [task for suite in ("train", "heldout") for task in VHSim.suite_tasks(suite, 0)]
    if EVERYTHING:
        return own + list({task.place: task for task in made}.values())
    Random(0).shuffle(own)
    return [*{task.place: task for task in own}.values(), made[0], made[-1]]


def commands(world, random):
    """A look around each room, a search as a simulated user makes it, and some aimless play."""
    for room in world.state.floor.rooms:
        yield Command("go_to", room)
        yield from [Command("turn", detail="90")] * 3
    for _ in range(45):
        options = [c for c in world.options() if c.verb not in ("switch_on", "wait", "look_around")]
        verb = random.choice(sorted({option.verb for option in options}))
        aimless = random.choice([option for option in options if option.verb == verb])
        planned = world.next_command(UserBeliefs())
        yield planned if random.random() < 0.5 and planned.verb != "done" else aimless


def moments(world, seed):
    """The view and what is called seen, wherever the user stops or comes to know of a thing."""
    known = world.state.seen
    for command in commands(world, Random(seed)):
        world.start(command)
        while world.busy:
            world.advance()
            if (new := world.state.seen - known - {*world.state.home.held}) or not world.busy:
                view = world.view()
                yield view, {*view["in_sight"], *new}
            known = world.state.seen


@pytest.mark.parametrize(("n", "task"), [pytest.param(*t, id=t[1].id) for t in enumerate(tasks())])
def test_what_is_called_seen_is_drawn(stage, n, task, record_property):
    stage.open(task, SIZES[n % len(SIZES)])
    things, missing, counts = stage.world.state.origins, [], Counter()
    look = "((state) => (show(state), [eyes.inFrame(state), eyes.onStage(state)]))"
    for view, seen in moments(stage.world, n):
        in_frame, on_stage = stage.call(look, view)
        for id in seen:
            if min(in_frame.get(id, 0), on_stage.get(id, 0)) < FEWEST_PIXELS:
                user = {k: v for k, v in view["user"].items() if k != "trail"}
                missing.append(
                    (
                        id,
                        view["places"].get(id, {}).get("holder"),
                        in_frame.get(id),
                        on_stage.get(id),
                        user,
                        view["hands"],
                    )
                )
        plain = [id for id in things if in_frame.get(id, 0) > 400 and id not in view["hands"]]
        counts.update(moments=1, seen=len(seen), plain=len(plain), both=len(seen & {*plain}))
    record_property("counts", dict(counts))
    assert not missing, "\n".join(map(str, missing))
    # An engine that saw nothing would pass the above. It leaves out the margins and what is far.
    assert counts["both"] > 0.5 * counts["plain"] > 0
