"""A database as it was at one moment, into a zip and back. Neither needs a client program."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

FOLDER = "database/"
_SQLITE = f"{FOLDER}ivg.sqlite3"
Migrations = list[tuple[str, str]]


def applied_migrations() -> Migrations:
    return list(MigrationRecorder(connection).applied_migrations())


def dump(archive: ZipFile, scratch: Path) -> None:
    """Write a snapshot of the database to the archive, without blocking any writer."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(scratch / "copy")])
        archive.write(scratch / "copy", _SQLITE)
        return
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        for table in connection.introspection.django_table_names(only_existing=True):
            columns = connection.introspection.get_table_description(cursor, table)
            names = ", ".join(connection.ops.quote_name(column.name) for column in columns)
            source = f"{connection.ops.quote_name(table)} ({names})"
            with (
                archive.open(f"{FOLDER}{table}", "w", force_zip64=True) as file,
                cursor.copy(f"COPY {source} TO STDOUT (HEADER)") as rows,
            ):
                for row in rows:
                    file.write(row)


def load(archive: ZipFile, migrations: Migrations, scratch: Path) -> None:
    """Replace the whole database with the archive's, or on any failure change nothing."""
    if connection.vendor == "sqlite":
        with archive.open(_SQLITE) as packed, (scratch / "copy").open("wb") as file:
            shutil.copyfileobj(packed, file)
        connection.ensure_connection()
        with closing(sqlite3.connect(scratch / "copy")) as copy:
            copy.backup(connection.connection)
        return
    with transaction.atomic():
        _make_empty_tables(migrations)
        _copy_rows(archive)


def _make_empty_tables(migrations: Migrations) -> None:
    """Make the tables again as the backup had them, since it may be of an older release."""
    ours = [
        *connection.introspection.django_table_names(),
        MigrationRecorder.Migration._meta.db_table,
    ]
    with connection.cursor() as cursor:
        cursor.execute(
            f"DROP TABLE IF EXISTS {', '.join(map(connection.ops.quote_name, ours))} CASCADE"
        )
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    order = (key for leaf in graph.leaf_nodes() for key in graph.forwards_plan(leaf))
    plan = [(graph.nodes[key], False) for key in dict.fromkeys(order) if key in migrations]
    executor.migrate(migrations, plan)


def _copy_rows(archive: ZipFile) -> None:
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        # A migration that adds a foreign key leaves it immediate, and tables come in any order.
        cursor.execute("SET CONSTRAINTS ALL DEFERRED")
        for name in (name for name in archive.namelist() if name.startswith(FOLDER)):
            with archive.open(name) as file:
                columns = ", ".join(map(quote, file.readline().decode().split()))
                table = quote(name.removeprefix(FOLDER))
                with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as rows:
                    shutil.copyfileobj(file, rows)
    then = MigrationExecutor(connection).loader.project_state(applied_migrations()).apps
    models = list(then.get_models(include_auto_created=True))
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
