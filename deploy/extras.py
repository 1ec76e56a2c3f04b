"""Prints what the named extras need, for the Dockerfile: `python extras.py local`."""

import sys
import tomllib
from pathlib import Path

extras = tomllib.loads(Path("pyproject.toml").read_text())["project"]["optional-dependencies"]
for name in " ".join(sys.argv[1:]).replace(",", " ").split():
    if name not in extras:
        sys.exit(f"IVG_EXTRAS has {name!r}. Choose from: {', '.join(extras)}.")
    print(*extras[name], sep="\n")
