"""The frames that assistants were given, in Django's default storage.

A participant's are under their episode, so that erasing them costs only what they stored. A run's
show nothing personal and recur from run to run, so each is stored once.
"""

import uuid
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

OF_EPISODES, OF_RUNS = "episodes", "runs"
_threads = ThreadPoolExecutor(8, "frame-store")  # a bucket takes tens of ms for each


def name_of(sha256: str, episode_id: uuid.UUID | None = None) -> str:
    """With no episode, that of a run's frame."""
    folder = f"{OF_EPISODES}/{episode_id}" if episode_id else f"{OF_RUNS}/{sha256[:2]}"
    return f"{folder}/{sha256}.jpg"


def save(jpegs: Mapping[str, bytes]) -> None:
    """By name. Call it before storing the log that names them, so that none is ever missing."""
    list(_threads.map(lambda name: default_storage.save(name, ContentFile(jpegs[name])), jpegs))


def save_for_a_run(jpegs: Mapping[str, bytes]) -> None:
    """By hash. One that a killed worker left unfinished is written again."""
    for sha256, jpeg in jpegs.items():
        name = name_of(sha256)
        if not (default_storage.exists(name) and default_storage.size(name) == len(jpeg)):
            default_storage.save(name, ContentFile(jpeg))


def read(name: str) -> bytes | None:
    try:
        with default_storage.open(name) as file:
            return bytes(file.read())
    except FileNotFoundError:
        return None


def delete(episode_id: uuid.UUID | str) -> None:
    folder = f"{OF_EPISODES}/{episode_id}"
    list(_threads.map(default_storage.delete, names(folder)))
    default_storage.delete(folder)


def folders(within: str) -> list[str]:
    with suppress(FileNotFoundError):
        return default_storage.listdir(within)[0]
    return []


def names(folder: str) -> Iterator[str]:
    with suppress(FileNotFoundError):
        yield from (f"{folder}/{file}" for file in default_storage.listdir(folder)[1])
