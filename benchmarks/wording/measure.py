"""How well the default interpreter understands other people's words. docs/results.md has the
method and the figures.

    python -m benchmarks.wording.measure styles [STYLE ...] [--show]
    python -m benchmarks.wording.measure near_misses [FILE ...] [--show]
    python -m benchmarks.wording.measure typed [--show]
    python -m benchmarks.wording.measure people FILE [--show]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import UNSET

from benchmarks.wording.styles import FOLDER
from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.advice import weigh
from simulators.core.entries import Header
from simulators.core.episode import Episode
from simulators.core.errors import RefusedError
from simulators.core.gloss import gloss
from simulators.core.settings import AssistantSettings
from simulators.scoring.metrics import score
from simulators.worlds import WORLDS, all_tasks, begin, find_task

HERE = Path(__file__).parent
TASKS = {
    "cooksim": "cooksim/fish_and_chips/nook",
    "vhsim": "vhsim/clear_meal/canal",
    "screensim": "screensim/practice/everyday",
}
PLAIN = "plain"


def _begin(task: str) -> Episode:
    return begin(Header(user="terminal", task=find_task(task)))


def _type(episode: Episode, *commands: str) -> str | None:
    """Returns the reason if a command is refused."""
    for text in commands:
        if reason := episode.attempt(text).reason:
            return reason
        while episode.world.busy and not episode.end:
            episode.step()
    return None


def tally_of(style: str) -> Counter[tuple[str, str]]:
    """The oracle on the `bench` suite, with seed 0 and default settings."""
    reword = UNSET if style == PLAIN else f"benchmarks.wording.styles:{style}"
    conditions, suite = Conditions(AssistantSettings("oracle"), reword=reword), load_suite("bench")
    tally = Counter[tuple[str, str]]()
    for scenario in suite.scenarios:
        task = suite.task(scenario)
        scores = score(log.encode(play(task, scenario, conditions, 0).episode.entries))
        asked = [e for e in scores.events if e.sort in ("question", "notify") and e.scored]
        counts = {
            **{"episodes": 1, "won": scores.success, "asked": len(asked)},
            **{"met": sum(e.met for e in asked), "lines": scores.lines},
            "unread": scores.unread_lines,
        }
        tally.update({(task.world, name): count for name, count in counts.items()})
    return tally


def styles(names: list[str]) -> None:
    names = names or [PLAIN, *sorted(path.stem for path in FOLDER.glob("*.yaml"))]
    print("| Style | Success % | Answers % | Unread % |\n|---|---|---|---|")
    with ProcessPoolExecutor(2) as pool:
        for style, tally in zip(names, pool.map(tally_of, names), strict=True):
            cells = [
                " / ".join(f"{100 * tally[w, part] / tally[w, whole]:.0f}" for w in WORLDS)
                for part, whole in (("won", "episodes"), ("met", "asked"), ("unread", "lines"))
            ]
            print(f"| {style} | {' | '.join(cells)} |", flush=True)


def _moments(world: str) -> Iterator[Episode]:
    """At the start of a task, and a third and two thirds of the way through it."""
    for share in (0, 1, 2):
        episode = _begin(TASKS[world])
        plan = episode.bench_world.plan() or []
        for command in plan[: len(plan) * share // 3]:
            episode.world.perform(command)
        yield episode


def near_misses(files: list[Path]) -> Iterator[str | None]:
    """For each line, what it was taken for, if at any moment that was a warning or a command."""
    for path in files:
        for world, lines in msgspec.yaml.decode(path.read_bytes()).items():
            moments = list(_moments(world))
            for text in lines:
                meanings = ((e, e.interpret(text, "assistant")) for e in moments)
                weighed = ((meaning, weigh(e.world, meaning)) for e, meaning in meanings)
                taken = (m for m, advice in weighed if advice.warns or advice.instructions)
                yield next((f"{text} => {gloss(meaning)}" for meaning in taken), None)


class Pair(NamedTuple):
    task: str
    before: list[str]
    text: str
    plain: list[str]


def twins(pairs: Iterator[Pair]) -> Iterator[str | None]:
    """For each pair whose plain commands work, what went wrong if the text did not do the same."""
    for task, before, text, plain in pairs:
        typed, twin = _begin(task), _begin(task)
        if _type(twin, *before, *plain):
            continue
        _type(typed, *before)
        said = gloss(typed.interpret(text, "command"))
        reason = _type(typed, text)
        same = typed.world.graph() == twin.world.graph() and typed.ending == twin.ending
        yield None if same and not reason else f"{text} => {said} => {reason} (for {plain})"


def typed() -> Iterator[Pair]:
    for world, items in msgspec.yaml.decode((HERE / "typed.yaml").read_bytes()).items():
        yield from (Pair(TASKS[world], **item) for item in items)


def people(path: Path) -> Iterator[Pair]:
    """From lines of JSON with `text`, `verb` (take or put), `thing` and `place`."""
    flats = [id for id in all_tasks() if id.startswith("vhsim/")]
    for line in path.read_bytes().splitlines():
        case = msgspec.json.decode(line)
        if pair := next(filter(None, (_staged(task, **case) for task in flats)), None):
            yield pair


def _staged(task: str, text: str, verb: str, thing: str, place: str) -> Pair | None:
    """The user stands at the open place, with the thing in hand or lying there."""
    if not _begin(task).bench_world.state.by_name.get(thing):  # type: ignore[attr-defined]
        return None
    episode = _begin(task)
    before = [f"look for the {thing}", f"pick up the {thing}", f"go to the nearest {place}"]
    if _type(episode, *before):
        return None
    is_shut = not _type(episode, f"open the {place}")
    before += [f"open the {place}"] * is_shut
    put = f"put the {thing} {'in' if is_shut else 'on'} the {place}"
    try:
        episode.read(put)
    except RefusedError:
        return None
    if verb == "put":
        return Pair(task, before, text, [put])
    return Pair(task, [*before, put], text, [f"pick up the {thing} from the {place}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("styles", "near_misses", "typed", "people"))
    parser.add_argument("names", nargs="*")
    parser.add_argument("--show", action="store_true", help="print each line that goes wrong")
    args = parser.parse_args()
    if args.what == "styles":
        return styles(args.names)
    files = [Path(name) for name in args.names]
    if args.what == "near_misses":
        faults = list(near_misses(files or sorted(HERE.glob("near_*.yaml"))))
    else:
        faults = list(twins(people(files[0]) if args.what == "people" else typed()))
    wrong = list(filter(None, faults))
    print(*(wrong if args.show else ()), sep="\n")
    print(f"{len(wrong)} of {len(faults)} went wrong: {len(wrong) / len(faults):.1%}")
    return None


if __name__ == "__main__":
    main()
