"""What a bot sends in a game: commands that stay valid, and frames of a realistic size."""

from functools import cache
from io import BytesIO
from random import Random

import msgspec
from PIL import Image

from simulators.core.world import WAIT, Json, Task
from simulators.worlds import find_world, open_world

FRAME_SIZE = 1024, 384
TRIAL_COMMANDS = 60


@cache
def _tasks_by_layout(world: str) -> dict[bytes, Task]:
    tasks = find_world(world).tasks().values()
    return {msgspec.json.encode(open_world(task).layout()): task for task in tasks}


def held_keys(world: str, layout: Json) -> list[str]:
    """Commands that can be given again and again in any order, as walking or scrolling can."""
    return _held_keys(world, msgspec.json.encode(layout))


@cache
def _held_keys(name: str, layout: bytes) -> list[str]:
    # The page does not say which task it is, and a server may have tasks that this copy lacks.
    task = _tasks_by_layout(name).get(layout)
    world, random = open_world(task or find_world(name).tutorial()), Random(0)
    keys = [command for command in world.options() if command != WAIT] if task else []
    for _ in range(TRIAL_COMMANDS):
        if not keys:
            break
        future = world.copy()
        future.perform(key := random.choice(keys))
        allowed = [] if future.ending else future.options()
        if key in allowed:
            world, keys = future, [other for other in keys if other in allowed]
        else:
            keys.remove(key)
    return [world.words(command) for command in keys or [WAIT]]


@cache
def blurred_jpeg() -> bytes:
    """About 32 KB, as a frame of a 3D world is. It shows nothing."""
    specks = Image.frombytes("RGB", (80, 30), Random(0).randbytes(80 * 30 * 3))
    file = BytesIO()
    specks.resize(FRAME_SIZE, Image.Resampling.BICUBIC).save(file, "JPEG", quality=50)
    return file.getvalue()
