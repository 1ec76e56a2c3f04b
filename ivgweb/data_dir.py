"""The folder that holds the database and the secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from simulators.core.folder import data_folder

DATABASE = "ivg.sqlite3"
KEY = "secret_key"
STORED_FRAMES = "stored-frames"


def prepare() -> Path:
    folder = data_folder()
    try:
        create(folder)
    except OSError as error:
        raise SystemExit(f"Cannot keep data in {folder}: {error}. Set IVG_DATA_DIR.") from error
    return folder


def create(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if (folder / KEY).exists():
        return
    # Linked into place whole, so that two processes starting at once agree on one key.
    with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.link(draft.name, folder / KEY)
