"""The pictures in a study's texts, and the form's preview of them."""

from collections.abc import Collection
from pathlib import PurePath

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from simulators.core.errors import BadInputError
from studies.common import markdown
from studies.common.users import researcher
from studies.models import Picture, Study
from studies.models.design import LONGEST_TEXT
from studies.models.pictures import LARGEST_PICTURE

MOST_IN_A_STUDY = 10
TEXTS = ("consent_text", "instructions", "debrief")


def picture_names(study: Study) -> list[str]:
    used = (one for text in study.markdown_texts.values() for one in markdown.pictures_in(text))
    return sorted({found[1] for found in map(markdown.PICTURE.fullmatch, used) if found})


def pictures_of(study: Study) -> list[Picture]:
    return list(Picture.objects.filter(name__in=picture_names(study)).order_by("name"))


def fault_in(text: str, to_be_stored: Collection[str] = ()) -> str:
    """What participants would not see as it was meant, if anything."""
    if links := markdown.dead_links_in(text):
        return f"The link to “{links[0][:80]}” must start with https://, http://, mailto: or tel:."
    for address in dict.fromkeys(markdown.pictures_in(text)):
        found = markdown.PICTURE.fullmatch(address)
        if not (
            found and (found[1] in to_be_stored or Picture.objects.filter(pk=found[1]).exists())
        ):
            return (
                f"The picture “{address[:80]}” has not been uploaded. Pages load nothing from "
                "another host."
            )
    return ""


@login_not_required
@require_safe
@cache_control(private=True, max_age=86_400, immutable=True)
def picture(request: HttpRequest, name: str) -> HttpResponse:
    """Anybody who has been shown its name may see it."""
    found = get_object_or_404(Picture, name=name)
    return HttpResponse(bytes(found.data), content_type=found.content_type)


@require_POST
def upload_picture(request: HttpRequest) -> HttpResponse:
    """Stores it at once, so that a form that is refused does not lose it."""
    context: dict[str, object]
    try:
        if (file := request.FILES.get("picture")) is None:
            raise BadInputError("Choose a picture.")
        found = Picture.checked(file.read(LARGEST_PICTURE + 1), researcher(request))
        found.store()
        words = "".join(c if c.isalnum() else " " for c in PurePath(file.name or "").stem)
        context = {"picture": found, "markdown": f"![{words}]({found.get_absolute_url()})"}
    except BadInputError as error:
        context = {"error": str(error)}
    return render(request, "design/picture.html", context)


@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    """It is sent the whole form, as yet unsaved."""
    typed = {name: request.POST.get(name, "")[:LONGEST_TEXT] for name in (*TEXTS, "text_format")}
    return render(request, "design/texts.html", {"study": Study(**typed), "open": True})
