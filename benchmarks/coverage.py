"""How often intervals cover a planted effect, and how often tests reject when there is none.

OPENBLAS_NUM_THREADS=1 python -m benchmarks.coverage [STUDIES]
"""

import os
import sys

import django

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ivgweb.settings")
    django.setup()
    from tests.studies.analysis.planted import CASES, measure

    studies = int(sys.argv[1]) if sys.argv[1:] else 1000
    print("| Design | Outcome | Participants | Difference | Mean | d | Slope | Rejects |")
    print("|---|---|---|---|---|---|---|---|")
    for case in CASES:
        shares = ("" if share is None else f"{share:.1%}" for share in measure(case, studies))
        print(f"| {' | '.join([*map(str, case), *shares])} |", flush=True)
