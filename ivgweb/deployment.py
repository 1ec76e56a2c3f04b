"""What a deployed site takes from its environment, and what it refuses to start with."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import dj_database_url

SHORTEST_SECRET = 50
FEWEST_DIFFERENT_CHARACTERS = 12
PLAYERS_A_PROCESS = 250
SMALLEST_POOL = 4  # the log's writer keeps one for itself
_HOST = re.compile(r"[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*")
_MAKE_A_SECRET = 'Make one with: python3 -c "import secrets; print(secrets.token_urlsafe(50))"'


@dataclass(frozen=True, slots=True)
class Deployment:
    hosts: list[str]
    secret_key: str


def read(environment: Mapping[str, str]) -> Deployment | None:
    """Return the hosts and key if IVG_ALLOWED_HOSTS is set, even to nothing. Exit if unsafe."""
    if "IVG_ALLOWED_HOSTS" not in environment:
        return None
    hosts = environment["IVG_ALLOWED_HOSTS"].lower().replace(",", " ").split()
    secret = environment.get("IVG_SECRET_KEY", "")
    problems = [
        f"IVG_ALLOWED_HOSTS has {host!r}. Give exact names, with no wildcard, scheme or port."
        for host in hosts
        if not _HOST.fullmatch(host)
    ]
    if not hosts:
        problems.append("IVG_ALLOWED_HOSTS is empty. Give the site's name, as in gym.example.org.")
    if (
        len(secret) < SHORTEST_SECRET
        or len(set(secret)) < FEWEST_DIFFERENT_CHARACTERS
        or secret.startswith("django-insecure-")
    ):
        problems.append(
            f"IVG_SECRET_KEY needs at least {SHORTEST_SECRET} random characters. {_MAKE_A_SECRET}"
        )
    if environment.get("IVG_DEBUG") == "1":
        problems.append("IVG_DEBUG would show the site's settings to anybody. Unset it.")
    if problems:
        raise SystemExit("\n".join(["The site will not start, since it is not safe:", *problems]))
    return Deployment(hosts, secret)


def most_at_once(environment: Mapping[str, str]) -> int:
    """How many people the site takes at a time, in all its studies with models."""
    text = environment.get("IVG_MOST_AT_ONCE") or str(PLAYERS_A_PROCESS)
    if not (text.isdecimal() and int(text)):
        raise SystemExit("IVG_MOST_AT_ONCE is a number of people, from 1.")
    return int(text)


class MailServer(NamedTuple):
    host: str = ""
    port: int = 587
    user: str = ""
    password: str = ""
    starts_tls: bool = True


def mail_server(environment: Mapping[str, str]) -> MailServer:
    """Return the mail settings. A password always goes by TLS; a relay with none may lack it."""
    if not (url := environment.get("IVG_MAIL_SERVER")):
        return MailServer()
    try:
        parts = urlsplit(url)
        if parts.scheme == "smtp" and parts.hostname:
            user, password = unquote(parts.username or ""), unquote(parts.password or "")
            return MailServer(parts.hostname, parts.port or 587, user, password, bool(user))
    except ValueError:
        pass  # its own message could quote the password
    raise SystemExit("IVG_MAIL_SERVER must look like smtp://USER:PASSWORD@HOST:587.")


def bucket(environment: Mapping[str, str]) -> dict[str, Any] | None:
    """Return the S3 storage for frames, if one is set. AWS's variables hold its keys and URL."""
    if not (name := environment.get("IVG_FRAME_BUCKET")):
        return None
    bucket_name, _, folder = name.removeprefix("s3://").partition("/")
    options = {"bucket_name": bucket_name, "location": folder.strip("/")}
    return {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": options}


def database(environment: Mapping[str, str]) -> dict[str, Any] | None:
    if not environment.get("DATABASE_URL"):
        return None
    try:
        config = dict(dj_database_url.parse(environment["DATABASE_URL"], conn_health_checks=True))
    except ValueError:
        # Its own message could quote the password.
        config = {}
    if config.get("ENGINE") != "django.db.backends.postgresql":
        raise SystemExit("DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME.")
    options: dict[str, Any] = {"connect_timeout": 10}
    # Each request has a thread and so a connection, and a crowd would use up PostgreSQL's 100.
    if size := environment.get("IVG_DATABASE_POOL"):
        if not (size.isdecimal() and int(size) >= SMALLEST_POOL):
            raise SystemExit(f"IVG_DATABASE_POOL is a number of connections, from {SMALLEST_POOL}.")
        options["pool"] = {"min_size": 2, "max_size": int(size)}
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}  # type: ignore[operator]
