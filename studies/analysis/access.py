"""The study that an analysis page is about."""

from django.http import Http404, HttpRequest

from studies.access import own_study
from studies.models import Study


def played_study(request: HttpRequest, slug: str) -> Study:
    """A study of another activity has analysis pages of its own."""
    study = own_study(request, slug)
    if study.other_activity:
        raise Http404
    return study
