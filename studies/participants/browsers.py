"""The cookies by which a participant's browser is known."""

import secrets
from datetime import timedelta

from django.http import HttpRequest, HttpResponse

from studies.episodes.players import key_of, keys_in
from studies.models import Recruit

COOKIE_LIFE = timedelta(days=90)
# One for everybody who uses the browser, since a lab's sees more people than it would hold cookies.
_BROWSER = "ivg_browser"


def set_cookie(
    request: HttpRequest, response: HttpResponse, name: str, secret: str, life: timedelta
) -> None:
    response.set_cookie(
        name, secret, max_age=life, httponly=True, samesite="Lax", secure=request.is_secure()
    )


def browser_key(request: HttpRequest) -> str:
    """A browser that has no key is given one, which `remember` must then send."""
    return key_of(request.COOKIES.setdefault(_BROWSER, secrets.token_urlsafe(32)))


def remember(request: HttpRequest, response: HttpResponse) -> None:
    if _BROWSER in request.COOKIES:
        set_cookie(request, response, _BROWSER, request.COOKIES[_BROWSER], COOKIE_LIFE)


def is_theirs(request: HttpRequest, recruit: Recruit) -> bool:
    has_their_secret = recruit.participant.player_key in keys_in(request.COOKIES)
    return has_their_secret or recruit.browser_key == browser_key(request)
