from argparse import ArgumentTypeError
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from tqdm import tqdm

from simulators.core.errors import BadInputError, LogError
from simulators.frames.errors import FrameError
from studies.common.command import PlainCommand, read_file
from studies.replay.video.encoding import CODECS, encode
from studies.replay.video.filming import film
from studies.replay.video.script import DEFAULT_SPEED, Script, script

SLOWEST, FASTEST = 0.25, 100
LONGEST_GIF_SECONDS = 60  # all its frames are held in memory


class Command(PlainCommand):
    help = "Make a video of an episode from its log, with captions and the timeline."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("log", type=Path, metavar="LOG")
        add("--out", type=Path, required=True, metavar="FILE", help="ends in .mp4, .webm or .gif")
        add(
            "--speed",
            type=_speed,
            default=DEFAULT_SPEED,
            help="times the pace of play (default: %(default)s)",
        )
        add("--from", dest="first", type=int, default=0, metavar="TICK", help="its first tick")
        add("--to", dest="last", type=int, metavar="TICK", help="its last tick")

    def handle(self, *args: Any, **options: Any) -> None:
        log, out = options["log"], options["out"]
        kind = out.suffix.lower().removeprefix(".")
        if kind not in (*CODECS, "gif") or out.is_dir():
            raise BadInputError(f"{out}: name a file that ends in .mp4, .webm or .gif.")
        try:
            shown = script(read_file(log), options["speed"], options["first"], options["last"])
        except LogError as error:
            raise BadInputError(f"{log}, {error}") from error
        if kind == "gif" and shown.seconds > LONGEST_GIF_SECONDS:
            raise BadInputError(
                f"A GIF may last {LONGEST_GIF_SECONDS} s, and this would last {shown.seconds:.0f}."
                " Choose a part with --from and --to, or raise --speed."
            )
        _save(shown, kind, out)
        self.say(f"Wrote {out}: {shown.seconds:.0f} s, {out.stat().st_size / 1e6:.1f} MB")


def _save(shown: Script, kind: str, out: Path) -> None:
    # Through a draft, so that a failure leaves an earlier video whole.
    draft = Path(f"{out}.part")
    try:
        with draft.open("wb") as file, closing(film(shown)) as jpegs:
            counted = tqdm(jpegs, total=len(shown.cues), unit="frame", leave=False, disable=None)
            encode(counted, kind, file)
        draft.replace(out)
    except OSError as error:
        raise BadInputError(f"{out}: {error.strerror}") from error
    except FrameError as error:
        raise CommandError(str(error)) from error
    finally:
        if draft.is_file():
            draft.unlink()


def _speed(text: str) -> float:
    with suppress(ValueError):
        if SLOWEST <= float(text) <= FASTEST:
            return float(text)
    raise ArgumentTypeError(f"{text!r} is not a number from {SLOWEST} to {FASTEST}")
