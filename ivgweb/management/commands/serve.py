from typing import Any

from django.core.management import CommandParser

from ivgweb.server import DEFAULT_PORT, serve
from studies.common.command import DatabaseCommand


class Command(DatabaseCommand):
    help = "Serve the site on loopback, with a worker for its jobs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, help=f"{DEFAULT_PORT}, or a free one, by default")

    def handle(self, *args: Any, **options: Any) -> None:
        serve(options["port"], lambda address: self.say(f"Serving at {address}/"))
