"""Where on the site, and on which computer, a researcher's page is."""

from django import template
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.template import RequestContext
from django.urls import reverse

register = template.Library()
# The first page of each section, and how the paths of its pages begin.
_SECTIONS = {
    "Studies": ("study_list", ("/studies/", "/new/")),
    "Runs": ("run_list", ("/runs/",)),
    "Leaderboard": ("leaderboard", ()),
    "Trainings": ("training_list", ("/trainings/",)),
    "Tools": ("plan", ("/tools/",)),
}


@register.simple_tag(takes_context=True)
def sections(context: RequestContext) -> list[tuple[str, str, bool]]:
    path = context.request.path
    return [
        (title, reverse(page), path == reverse(page) or path.startswith(beginnings))
        for title, (page, beginnings) in _SECTIONS.items()
    ]


@register.filter
def is_local(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in ("127.0.0.1", "localhost", "[::1]")
