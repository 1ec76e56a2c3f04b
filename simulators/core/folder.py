"""Where this installation keeps its data."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("IVG_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("ivg", False)
