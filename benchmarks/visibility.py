"""Whether a frame shows each staged mistake at the tick when its window opens.

    python -m benchmarks.visibility [WORLD ...] [--suite SUITE ...]

Each mistake is played alone, beside the same user's play with no mistake. Its first frame must
differ from that play's frame of the same tick and, unless it is a stall, from its own frame before.
"""

import argparse
import io
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace
from PIL import Image, ImageChops

from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.suites import load_suite
from simulators.bench.visibility import Opening, opening
from simulators.core import log
from simulators.core.scenario import Event, Scenario
from simulators.core.settings import AssistantSettings
from simulators.core.world import Task
from simulators.frames import camera
from simulators.worlds import WORLDS

SUITES = ("bench", "train", "heldout")  # `control` has no mistakes
JPEG_NOISE = 24  # of 255


def openings(task: Task, scenario: Scenario) -> Iterator[tuple[Event, Opening]]:
    def log_of(*events: Event) -> bytes:
        played = play(task, replace(scenario, events=events), Conditions(AssistantSettings()), 0)
        return log.encode(played.episode.entries)

    correct = log_of()
    for event in scenario.events:
        if event.sort == "mistake" and (found := opening(log_of(event), correct)):
            yield event, found


def pixels_changed(world: str, first: Opening) -> int:
    """The fewest, against any of the other views."""
    jpegs = camera.draw(world, first.world.layout(), [first.view, *first.others])
    own, *others = (Image.open(io.BytesIO(jpeg)) for jpeg in jpegs)
    changes = (ImageChops.difference(own, other).convert("L").histogram() for other in others)
    return min((sum(counts[JPEG_NOISE:]) for counts in changes), default=own.width * own.height)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("worlds", nargs="*")
    parser.add_argument("--suite", action="append")
    args = parser.parse_args()
    print("| World | Kind | Mistakes | Unseen | Fewest pixels | In |\n|---|---|---|---|---|---|")
    for world in args.worlds or WORLDS:
        found = defaultdict(list)
        for suite in (load_suite(name, world) for name in args.suite or SUITES):
            for scenario in suite.scenarios:
                for event, first in openings(suite.task(scenario), scenario):
                    found[event.kind].append((pixels_changed(world, first), scenario.id))
        for kind, own in sorted(found.items()):
            unseen, (fewest, where) = sum(not pixels for pixels, _ in own), min(own)
            print(f"| {world} | {kind} | {len(own)} | {unseen} | {fewest} | {where} |", flush=True)


if __name__ == "__main__":
    main()
