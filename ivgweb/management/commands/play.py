import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from simulators.bench.suites import SUITES, load_suite
from simulators.core import log
from simulators.core.bad_input import as_bad_input
from simulators.core.entries import Attempt, Header
from simulators.core.episode import Episode
from simulators.core.world import Happening, Task
from simulators.worlds import begin, find_task
from studies.common.command import PlainCommand


class Command(PlainCommand):
    help = "Play a scenario with everyday commands from standard input, one a line."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("scenario", help="an id from `scenarios`, or any WORLD/TASK/PLACE")
        parser.add_argument("--log", type=Path, help="write the episode's log to this file")
        parser.add_argument("--json", action="store_true", help="one JSON line for each command")

    def handle(self, *args: Any, **options: Any) -> None:
        episode = begin(Header(user="terminal", task=_task(options["scenario"])))
        _save(episode, options["log"])  # a bad path should show before the play, not after
        if not options["json"]:
            self.say(episode.world.briefing() + "\n\n")
        try:
            for text in _lines():
                self._play(episode, text, as_json=options["json"])
                if episode.end and sys.stdin.isatty():
                    break
        except KeyboardInterrupt:
            pass
        episode.give_up()
        _save(episode, options["log"])
        if episode.ending and not options["json"]:
            self.say(episode.ending.words)

    def _play(self, episode: Episode, text: str, *, as_json: bool) -> None:
        known = len(episode.entries)
        attempt = episode.attempt(text)
        happened: list[Happening] = []
        while episode.world.busy and not episode.end:
            happened += episode.step().happened
        # Of several steps, the last that was tried says how the line ended.
        attempt = next(
            (e for e in episode.entries[known:][::-1] if isinstance(e, Attempt)), attempt
        )
        if as_json:
            self.say_json(
                {
                    "command": text,
                    "accepted": attempt.reason is None,
                    "reason": attempt.reason,
                    "tick": episode.tick,
                    "won": bool(episode.end and episode.end.won),
                }
            )
        else:
            deeds = "; ".join(f"{h.verb.replace('_', ' ')}: {h.thing}, {h.place}" for h in happened)
            result = " ".join(filter(None, (deeds, attempt.reason))) or "done"
            self.say(f"tick {episode.tick:>3}  {result}")


def _task(id: str) -> Task:
    """Return the task with that id, or a scenario's task without its persona and events."""
    if id.count("/") <= 2:
        return find_task(id)
    suite = load_suite(next((name for name in SUITES if f"/{name}-" in id), "bench"))
    return suite.task(suite.find(id))


def _lines() -> Iterator[str]:
    for line in sys.stdin.buffer:
        if text := line.decode("utf-8-sig", errors="replace").strip():
            yield text


def _save(episode: Episode, path: Path | None) -> None:
    if path:
        with as_bad_input(path, OSError):
            path.write_bytes(log.encode(episode.entries))
