"""What several of the researcher's pages answer with."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header


def attachment(name: str, content: str | bytes, kind: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=kind, headers=headers)


def site_address(request: HttpRequest) -> str:
    """Return the site's scheme and host, for a link that is used elsewhere."""
    return request.build_absolute_uri("/").removesuffix("/")
