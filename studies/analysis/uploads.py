"""Analyses an uploaded table in a process of its own, so that no live game waits for it."""

import os
import pickle
import subprocess
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from simulators.core.errors import BadInputError
from studies.analysis.table import read_table

if TYPE_CHECKING:
    from studies.figures.components import Section

LONGEST_S = 120
_turn = threading.Lock()


def analyse(data: bytes, seed: int) -> "list[Section]":
    command = [sys.executable, "-c", f"from {__name__} import main; main({seed:d})"]
    try:
        with _turn:
            done = subprocess.run(
                command,
                input=data,
                stdout=subprocess.PIPE,
                cwd=Path(__file__).parents[2],
                timeout=LONGEST_S,
                check=True,
            )
    except subprocess.TimeoutExpired:
        raise BadInputError(f"it takes over {LONGEST_S} s here; use `ivg agreement`") from None
    answer: list[Section] | str = pickle.loads(done.stdout)
    if isinstance(answer, str):
        raise BadInputError(answer)
    return answer


def main(seed: int) -> None:
    os.nice(10)
    try:
        rows = read_table(sys.stdin.buffer.read())
    except BadInputError as error:
        pickle.dump(str(error), sys.stdout.buffer)
        return
    # Only now, so that a refusal does not wait for SciPy.
    from studies.analysis.sections import agreement, preference
    from studies.analysis.statistics.rankings import Rankings

    rankings = Rankings(rows)
    sections = [agreement.of_table(rankings, seed), preference.section(rankings, seed)]
    pickle.dump(sections, sys.stdout.buffer)
