import asyncio
import gc
import subprocess
import tempfile
from argparse import SUPPRESS
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from django.core.management import CommandError, CommandParser

from ivgweb.server import serve
from ivgweb.sign_in import find_or_add_researcher
from simulators.assistants.registry import split_delay
from simulators.core.errors import BadInputError
from simulators.core.world import Json
from simulators.worlds import WORLDS, find_world
from studies.bots import loopback
from studies.bots.rehearsal import Rehearsal
from studies.common import subprocesses
from studies.common.command import DatabaseCommand, PlainCommand
from studies.design.defaults import SCRIPTED_ASSISTANTS
from studies.design.lifecycle import ready_study
from studies.models import Assistant

LIMITS = {"participants": (1, 2000), "rate": (0.1, 20), "seconds": (1, 3600)}


class Command(PlainCommand):
    help = "Rehearse a study with bots, through its pages and sockets, and report lag and loss."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--participants", type=int, default=10)
        parser.add_argument("--rate", type=float, default=4, help="commands a second, for each")
        parser.add_argument("--seconds", type=float, default=20, help="how long they play at once")
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--url", help="a study's link for bots; without it, a server is started")
        where.add_argument("--world", default=next(iter(WORLDS)), help="of that server's study")
        parser.add_argument(
            "--model", action="store_true", help="that study's assistants are a model on loopback"
        )
        parser.add_argument("--json", action="store_true")
        parser.add_argument("--be-the-server", metavar="MODEL_URL", help=SUPPRESS)

    def handle(self, *args: Any, **options: Any) -> None:
        for name, (least, most) in LIMITS.items():
            if not least <= options[name] <= most:
                raise BadInputError(f"--{name} is from {least} to {most}.")
        url, world = options["url"], options["world"]
        find_world(world)
        if url and options["model"]:
            raise BadInputError(
                "--model is for the bots' own server. A study keeps its assistants."
            )
        if options["be_the_server"] is not None:
            self._serve(world, options["be_the_server"])
            return
        with (
            loopback.serving(loopback.Pace()) if options["model"] else nullcontext("") as model_url,
            _own_server(world, model_url) if url is None else nullcontext(url) as link,
        ):
            rehearsal = Rehearsal(link, *(options[name] for name in LIMITS))
            gc.freeze()  # a full pass of our own collector would count as the server's lag
            report = asyncio.run(rehearsal.run(lambda news: self.stderr.write(news, str))).report()
        if options["json"]:
            self.say_json(report)
        else:
            self.say(_in_words(report))
        if failures := report["failures"]:
            causes = "; ".join(f"{count} because {cause}" for cause, count in failures.items())
            raise CommandError(f"Some bots could not go on: {causes}.")

    def _serve(self, world: str, model_url: str) -> None:
        DatabaseCommand().prepare()
        study = ready_study(
            find_or_add_researcher("rehearsal", admin=False),
            _models(model_url) if model_url else [_scripted(name) for name in SCRIPTED_ASSISTANTS],
            title="Rehearsal",
            tasks=list(find_world(world).tasks())[: len(SCRIPTED_ASSISTANTS)],
        )
        subprocesses.leave_with_the_parent()
        serve(0, lambda address: self.say(address + study.bot_path))


def _models(url: str) -> list[Assistant]:
    options = {"base_url": url, "input_price": 1, "output_price": 1}
    return [Assistant(title=title, name=loopback.NAME, options=options) for title in "AB"]


def _scripted(full_name: str) -> Assistant:
    name, delay = split_delay(full_name)
    return Assistant(name=name, added_delay_s=delay)


@contextmanager
def _own_server(world: str, model_url: str) -> Iterator[str]:
    with (
        tempfile.TemporaryDirectory(prefix="ivg-bots-", ignore_cleanup_errors=True) as folder,
        subprocess.Popen(
            subprocesses.ivg("bots", f"--be-the-server={model_url}", "--world", world),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            **subprocesses.on_scratch(folder),
        ) as server,
    ):
        assert server.stdout is not None
        if not (link := server.stdout.readline().strip()):
            raise CommandError("The bots' server did not start.")
        yield link


def _in_words(report: Json) -> str:
    def ms(key: str) -> str:
        return "not measured" if report[key] is None else f"{report[key]:g} ms"

    ways_out = ", ".join(f"{count} {way}" for way, count in report["ways_out"].items())
    rows = {
        "Bots": f"{report['participants']} ({ways_out or 'none reached an exit'})",
        "Commands": "{commands:,} sent, {refused:,} refused, {lost:,} lost".format_map(report),
        "Forms": f"{report['lost_forms']} lost",
        "Traffic": "{ticks:,} ticks, {frames:,} frames, {lines:,} lines".format_map(report),
        "Reconnections": f"{report['reconnections']}, losing up to {ms('longest_loss_ms')} of play",
        "95% of acknowledgements within": ms("ack_ms_p95"),
        "95% of ticks late by at most": ms("tick_lag_ms_p95"),
        "95% of calls delayed by at most": ms("added_ms_p95"),
        "The bots' own lag, in 95%": ms("own_lag_ms_p95"),
        "95% of pages within": ms("page_ms_p95"),
    }
    return "\n".join(f"{label:33}{value}" for label, value in rows.items())
