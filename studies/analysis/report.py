"""A study's whole analysis as one HTML file that needs no server, script or other file."""

from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils import timezone

from studies.analysis.methods import methods
from studies.analysis.prompts import prompts_of
from studies.analysis.sample import Sample
from studies.analysis.sections import behaviour, effects, metric, outcomes, people, questionnaires
from studies.figures.components import data_url
from studies.runs.comparing import judge_pairs

_STYLESHEETS = ("tokens", "base", "researchers", "analysis")
_FONTS = ("inter", "fraunces")


def report(sample: Sample, site: str) -> str:
    """`site` is where the links to replays lead."""
    comparisons = sample.study.comparisons.filter(before=None)
    of_the_metric = metric.section(sample, site)
    sections = [
        people.section(sample),
        effects.section(sample),
        questionnaires.section(sample),
        of_the_metric,
        outcomes.section(sample),
        behaviour.section(sample, comparisons.first()),
    ]
    shown: set[str] = set()
    for section in sections:  # some cards are on two pages
        section.cards = [card for card in section.cards if card.name not in shown]
        shown |= {card.name for card in section.cards}
    context = {
        "study": sample.study,
        "sample": sample,
        "methods": methods(sample),
        "prompts": prompts_of(sample),
        "of_the_metric": of_the_metric,
        "sections": [section for section in sections if section.cards],
        "judge_pairs": judge_pairs(sample.stored) if len(sample.all_judges) > 1 else [],
        "styles": _styles(),
        "made_at": timezone.now(),
    }
    return render_to_string("analysis/report.html", context)


@cache
def _styles() -> str:
    css = "".join(_static(f"css/{name}.css").decode() for name in _STYLESHEETS)
    for font in _FONTS:
        path = f"vendor/fonts/{font}-latin-wght-normal.woff2"
        css = css.replace(f"../{path}", data_url("font/woff2", _static(path)))
    return css


def _static(path: str) -> bytes:
    found = finders.find(path)
    assert isinstance(found, str)
    return Path(found).read_bytes()
