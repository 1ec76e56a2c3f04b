from collections import Counter
from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from simulators.scoring.rubric import DIMENSIONS
from studies.analysis.agreement import Row, agreement
from studies.analysis.plot import scores_by_place
from studies.analysis.standings import standing
from studies.researchers.access import own_study
from studies.results import results

# Below this, resampling participants gives an interval that is too narrow to trust.
FEW_PARTICIPANTS = 10


def analysis(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    found, assistants = results(study), list(study.assistants.all())
    rows = [
        Row(
            str(ranked.participant),
            str(ranked.round),
            str(ranked.assistant),
            ranked.rank,
            ranked.metric,
        )
        for ranked in found.rankings
    ]
    result = agreement(rows, study.seed)
    gaps = Counter(p.gap_words for p in found.episodes if p.gap not in (None, "unfinished"))
    rankings = groupby(found.rankings, lambda ranked: (ranked.participant, ranked.round))
    context = {
        "study": study,
        "result": result,
        "few": result.participants_with_pairs < FEW_PARTICIPANTS,
        "plot": scores_by_place(rows, len(assistants)),
        "standings": [standing(assistant, found) for assistant in assistants],
        "dimensions": DIMENSIONS.values(),
        "gaps": gaps.most_common(),
        "waiting": any(played.gap == "waiting" for played in found.episodes),
        "rankings": [(*key, list(ranked)) for key, ranked in rankings],
    }
    return render(request, "analysis/agreement.html", context)
