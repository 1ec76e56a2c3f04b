"""The consent text as a file that a participant can keep."""

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from studies.common.responses import attachment
from studies.design.texts import pictures_of
from studies.figures.components import data_url
from studies.models import Participant, Study


def consent_file(study: Study, participant: Participant | None = None) -> HttpResponse:
    """One page with its pictures inside, which opens and prints without the site."""
    text: str = study.consent_html
    for picture in pictures_of(study):
        inside = data_url(picture.content_type, bytes(picture.data))
        text = text.replace(f'src="{picture.get_absolute_url()}"', f'src="{inside}"')
    context = {"study": study, "text": mark_safe(text), "participant": participant}
    page = render_to_string("participants/consent_file.html", context)
    return attachment(f"consent-{study.consent_version}.html", page, "text/html; charset=utf-8")
