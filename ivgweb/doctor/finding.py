import shlex
import sys
from dataclasses import dataclass
from typing import Literal

# The fix must reach this environment, whichever Python and pip the shell would find.
PYTHON = shlex.quote(sys.executable) if sys.platform != "win32" else f'"{sys.executable}"'


@dataclass(frozen=True, slots=True)
class Finding:
    """The result of one check. `optional` is absent and needed only for some work. `warning` works,
    but badly."""

    check: str
    status: Literal["ok", "optional", "warning", "problem"]
    detail: str
    fix: str | None = None


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
