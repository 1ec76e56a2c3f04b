"""The data folder, the database and Redis."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from typing import Any

import psycopg
import redis
from celery import Celery

from ivgweb import data_dir, deployment
from ivgweb.doctor.finding import Finding, first_line
from simulators.core.folder import data_folder

TIMEOUT_S = 3
LITTLE_SPACE = 2_000_000_000


def folder() -> Finding:
    path = data_folder()
    try:
        data_dir.create(path)
        (path / data_dir.KEY).read_bytes()
        with tempfile.TemporaryFile(dir=path, buffering=0) as file:
            file.write(b"doctor")
    except OSError as error:
        return Finding(
            "data folder",
            "problem",
            f"{path} cannot be used: {error.strerror}",
            "Set IVG_DATA_DIR to a folder that you can write in.",
        )
    free = shutil.disk_usage(path).free
    detail = f"{path}, with {free / 1e9:.1f} GB free"
    if free < LITTLE_SPACE:
        fix = "Frames need room. Free some, or set IVG_DATA_DIR to a folder on another disk."
        return Finding("data folder", "warning", detail, fix)
    return Finding("data folder", "ok", detail)


def database() -> Finding:
    try:
        config = deployment.database(os.environ)
    except SystemExit as refusal:
        return Finding("database", "problem", "its settings cannot be read", str(refusal))
    return _postgresql(config) if config else _sqlite()


def _sqlite() -> Finding:
    path, name = data_folder() / data_dir.DATABASE, f"SQLite {sqlite3.sqlite_version}"
    try:
        if not path.exists():
            return Finding("database", "ok", f"{name}; the first command will make {path.name}")
        with closing(sqlite3.connect(path, timeout=TIMEOUT_S)) as connection:
            connection.execute("SELECT count(*) FROM sqlite_master")
        if not os.access(path, os.W_OK):
            raise PermissionError("it is read-only")
    except (OSError, sqlite3.Error) as error:
        fix = "Check its owner, restore it from a backup, or set IVG_DATA_DIR to another folder."
        return Finding("database", "problem", f"{path}: {first_line(error)}", fix)
    return Finding("database", "ok", f"{name}, in {path.name}")


def _postgresql(config: dict[str, Any]) -> Finding:
    keys = ("USER", "PASSWORD", "HOST", "PORT")
    options = {key.lower(): config[key] for key in keys if config.get(key)}
    options["dbname"] = config["NAME"] or None
    options |= config["OPTIONS"] | {"connect_timeout": TIMEOUT_S}
    options.pop("pool", None)
    try:
        with psycopg.connect(**options) as connection:
            version, name = connection.info.server_version // 10_000, connection.info.dbname
    except psycopg.Error as error:
        fix = "Start PostgreSQL and check DATABASE_URL, or unset it to use SQLite."
        return Finding("database", "problem", f"PostgreSQL: {first_line(error)}", fix)
    return Finding("database", "ok", f"PostgreSQL {version}, database {name}")


def queue() -> Finding:
    url = os.environ.get("REDIS_URL")
    if not url:
        return Finding("Redis", "ok", "not needed: without REDIS_URL, jobs run in local processes")
    timeouts = {"socket_connect_timeout": TIMEOUT_S, "socket_timeout": TIMEOUT_S}
    fix = "Start Redis and check REDIS_URL, or unset it to run jobs in local processes."
    try:
        with redis.Redis.from_url(url, **timeouts) as client:
            client.ping()
    except ValueError:
        # Its own message could quote the password.
        return Finding("Redis", "problem", "REDIS_URL must look like redis://HOST:6379/0", fix)
    except redis.RedisError as error:
        return Finding("Redis", "problem", first_line(error), fix)
    with Celery(broker=url, set_as_current=False, fixups=[]) as app:
        replies = app.control.ping(timeout=TIMEOUT_S, limit=1)
    if not replies:
        detail = "it answers, but no Celery worker does, so jobs will wait"
        return Finding("Redis", "warning", detail, "celery --app ivgweb.celery worker")
    return Finding("Redis", "ok", "it answers, and so does a Celery worker")
