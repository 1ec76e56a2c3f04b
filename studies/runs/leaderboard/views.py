from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from studies.common.users import researcher
from studies.figures.bootstrap import DRAWS
from studies.runs.leaderboard.boards import boards, contenders
from studies.runs.leaderboard.latency_plot import against_latency
from studies.runs.leaderboard.tables import (
    COMPARED,
    FEW_CASES,
    SPLITS,
    differences,
    missing_baselines,
    repeated_plays,
    rows,
    seeing_gains,
)
from studies.runs.models import Run
from studies.runs.report import SHOWN


def leaderboard(request: HttpRequest) -> HttpResponse:
    """`run` picks the table that holds that run, and `against` the row to subtract."""
    visible = Run.objects.visible_to(researcher(request))
    found, asked = boards(visible), request.GET.get("run", "")
    left_out = contenders(visible).count() - sum(len(board.numbers) for board in found)
    if not found:
        return render(request, "runs/leaderboard.html", {"left_out": left_out})
    named = next((board for board in found if asked in map(str, board.numbers)), None)
    board = named or found[0]
    table = rows(board.runs)
    against = next((r for r in table if str(r.run.pk) == request.GET.get("against")), table[0])
    split = request.GET["split"] if request.GET.get("split") in SPLITS else next(iter(SPLITS))
    cases = len({outcome.case for row in table for outcome in row.outcomes})
    ks, repeated = repeated_plays(table)
    context = {
        "boards": found,
        "board": board,
        "not_found": asked and not named,
        "left_out": left_out,
        "rows": table,
        "cases": cases,
        "few": cases < FEW_CASES,
        "draws": DRAWS,
        "missing": missing_baselines(table),
        "plots": against_latency(table),
        "against": against,
        "compared": [SHOWN[name][0] for name in COMPARED],
        "shares": [name for name in COMPARED if SHOWN[name][1]],
        "ks": ks,
        "repeated": repeated,
        "seeing": seeing_gains(table),
        "differences": differences(table, against),
        "splits": [(name, title) for name, (title, _) in SPLITS.items()],
        "split": split,
        "split_lines": SPLITS[split][1](table),
    }
    return render(request, "runs/leaderboard.html", context)
