"""The folder that holds the database and the secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from simulators.core.folder import data_folder


def prepare() -> Path:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not (folder / "secret_key").exists():
            _create_key(folder)
    except OSError as error:
        raise SystemExit(f"Cannot keep data in {folder}: {error}. Set IVG_DATA_DIR.") from error
    return folder


def _create_key(folder: Path) -> None:
    # Linked into place whole, so that two processes starting at once agree on one key.
    with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.link(draft.name, folder / "secret_key")
