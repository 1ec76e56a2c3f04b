"""A study has one address. It always shows the step that the participant has reached."""

import secrets
from datetime import timedelta
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.db.models import Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from studies.episodes.players import COOKIE_PREFIX, key_of
from studies.models import Kind, Participant, Study
from studies.participants.pages import PAGES
from studies.participants.path import STAGES, Step, after

COOKIE_LIFE = timedelta(days=90)


@login_not_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def participate(request: HttpRequest, code: str) -> HttpResponse:
    study = get_object_or_404(Study, Q(link_code=code) | Q(pilot_code=code) | Q(bot_code=code))
    kind = {study.pilot_code: Kind.PILOT, study.bot_code: Kind.BOT}.get(code, Kind.REAL)
    cookie = COOKIE_PREFIX + code
    secret = request.COOKIES.get(cookie)
    if study.is_demo and "again" in request.POST:
        response: HttpResponse = redirect(request.path)
        response.delete_cookie(cookie)
        return response
    participant = study.participants.filter(player_key=key_of(secret)).first() if secret else None
    if participant:
        return _continue(request, participant)
    response = _consent(request, study, kind, secret)
    if not secret:
        # Set before consent, so that a double click on "I agree" makes one participant.
        response.set_cookie(
            cookie,
            secrets.token_urlsafe(32),
            max_age=COOKIE_LIFE,
            httponly=True,
            samesite="Lax",
            secure=request.is_secure(),
        )
    return response


def _consent(request: HttpRequest, study: Study, kind: Kind, secret: str | None) -> HttpResponse:
    step = Step("consent")
    if kind == Kind.REAL and not study.is_open:
        return _render(request, "participants/closed.html", study, step)
    if request.POST.get("consent") == "no":
        return _render(request, "participants/declined.html", study, step)
    if request.POST.get("consent") != "yes" or not secret:
        games = study.assistants.count() * study.rounds
        return _render(request, "participants/consent.html", study, step, games=games)
    with transaction.atomic():
        study.lock()
        last = study.participants.filter(kind=kind).aggregate(last=Max("number"))["last"] or 0
        new = {"kind": kind, "number": last + 1}
        study.participants.get_or_create(player_key=key_of(secret), defaults=new)[0].renew_lease()
    return redirect(request.path)


def _continue(request: HttpRequest, participant: Participant) -> HttpResponse:
    study, step = participant.study, Step.parse(participant.step)
    participant.renew_lease(study.time_limit_s)
    page = PAGES[step.page](request, participant, step)
    if request.method != "POST":
        return _render(request, page.template, study, step, form=page.form(None), **page.context())
    # A form from an earlier step changes nothing: the first answer stands.
    if request.POST.get("step") == participant.step:
        form = page.form(request.POST)
        if not form.is_valid():
            return _render(request, page.template, study, step, form=form, **page.context())
        with transaction.atomic():
            still_here = Participant.objects.filter(pk=participant.pk, step=participant.step)
            if still_here.select_for_update().first() and page.submit(form.cleaned_data):
                next_step = after(study, step)
                participant.step = str(next_step)
                PAGES[next_step.page](request, participant, next_step).arrive()
                participant.save()
    return redirect(request.path)


def _render(
    request: HttpRequest, template: str, study: Study, step: Step, **context: Any
) -> HttpResponse:
    stages = [(name, step.page in pages) for name, pages in STAGES.items()]
    return render(request, template, {"study": study, "step": step, "stages": stages, **context})
