"""A rating study's analysis page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from studies.access import own_episodes, own_study
from studies.figures.components import Headline, Section, counted
from studies.models import Group
from studies.rating import line_section, pair_section
from studies.rating.models import PAIRS, Item, Label
from studies.rating.results import Results
from studies.rating.statistics import DRAWS
from studies.templatetags.figures import percent


def analysis(request: HttpRequest, slug: str) -> HttpResponse:
    study = own_study(request, slug)
    if study.activity != "rate":
        raise Http404
    with_excluded = "excluded" in request.GET
    results = Results(study, with_excluded=with_excluded)
    ids = {id for one in results.rated for id in one.item.episode_ids}
    # A colleague of this study may have no access to a source.
    visible = set(own_episodes(request).filter(pk__in=ids).values_list("pk", flat=True))

    def links(item: Item, tick: int) -> list[tuple[str, str]]:
        words = ["First", "Second"] if item.other_id else ["Replay"]
        return [
            (word, reverse("replay", args=[id], query={"tick": tick}))
            for word, id in zip(words, item.episode_ids, strict=True)
            if id in visible
        ]

    is_pairs = study.activity_settings["unit"] == PAIRS
    cards = (pair_section if is_pairs else line_section).cards(results, links)
    stamps = {
        "Simulated raters, not people": study.is_simulated,
        "With the excluded": with_excluded,
    }
    section = Section("Raters and judges", cards, _headlines(results))
    context = {
        "study": study,
        "section": section.stamped(". ".join(stamp for stamp in stamps if stamps[stamp])),
        "excluded": study.participants.finished().tally()[Group.EXCLUDED],
        "with_excluded": with_excluded,
        "cluster": "scenarios" if is_pairs else "episodes",
        "draws": DRAWS,
    }
    return render(request, "rating/analysis.html", context)


def _headlines(results: Results) -> list[Headline]:
    study, wanted = results.study, results.study.activity_settings["raters_per_item"]
    complete = sum(len(one.labels) >= wanted for one in results.rated)
    checks = Label.objects.filter(participant__in=study.participants.finished())
    passed = [one.passed for one in checks.exclude(item__check_question="").select_related("item")]
    labels = counted(sum(len(one.labels) for one in results.rated), "label")
    return [
        Headline(
            "rater-count",
            "Simulated raters" if study.is_simulated else "Raters",
            f"{len(results.raters):,}",
            f"They gave {labels}.",
        ),
        Headline(
            "complete",
            "Complete items",
            f"{complete:,} of {len(results.rated):,}",
            f"With {wanted} raters each.",
        ),
        Headline(
            "checks",
            "Attention checks passed",
            percent(passed.count(True) / len(passed) if passed else None),
            f"Of {len(passed):,}, by all who finished, the excluded too.",
        ),
    ]
