"""What the management commands share."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from simulators.core.bad_input import as_bad_input
from simulators.core.errors import BadInputError

LARGEST_FILE = 50_000_000


class PlainCommand(BaseCommand):
    """A command whose bad input ends in a message and a non-zero exit, with no traceback."""

    requires_system_checks = []
    # Django's own options work, but would crowd ours out of `--help`.
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            self.prepare()
            return super().execute(*args, **options)
        except BadInputError as error:
            raise CommandError(str(error)) from error
        except BrokenPipeError:
            # The reader, such as `head`, has had enough. Python would flush, and fail, again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)

    def prepare(self) -> None:
        pass

    def say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()

    def say_json(self, value: object) -> None:
        self.say(msgspec.json.encode(value).decode())

    def say_result(self, value: object, lines: Iterable[str], *, as_json: bool) -> None:
        self.say(msgspec.json.encode(value).decode() if as_json else "\n".join(lines))


class DatabaseCommand(PlainCommand):
    """A command that first brings the database up to date, so it works on an empty folder."""

    def prepare(self) -> None:
        prepare_database()


def prepare_database() -> None:
    # Two commands may be the first at once.
    with FileLock(settings.DATA_DIR / "migrate.lock"):
        with as_bad_input("Cannot open the database", DatabaseError):
            executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0)


def read_file(path: Path) -> bytes:
    with as_bad_input(path, OSError), path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise BadInputError(f"{path}: the file is over {LARGEST_FILE // 1_000_000} MB")
    return data
