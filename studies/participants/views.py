"""A study has one address. It always shows the step that the participant has reached."""

import secrets
from datetime import timedelta
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from studies.episodes.players import COOKIE_PREFIX, key_of
from studies.models import Participant, Study
from studies.participants.pages import PAGES
from studies.participants.path import STAGES, Step, after

COOKIE_LIFE = timedelta(days=90)


@login_not_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def participate(request: HttpRequest, code: str) -> HttpResponse:
    study = get_object_or_404(Study, link_code=code)
    cookie = COOKIE_PREFIX + study.link_code
    secret = request.COOKIES.get(cookie)
    if study.is_demo and "again" in request.POST:
        response: HttpResponse = redirect(study.participant_path)
        response.delete_cookie(cookie)
        return response
    participant = study.participants.filter(player_key=key_of(secret)).first() if secret else None
    if participant:
        return _continue(request, participant)
    response = _consent(request, study, secret)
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


def _consent(request: HttpRequest, study: Study, secret: str | None) -> HttpResponse:
    step = Step("consent")
    if not study.is_open:
        return _render(request, "participants/closed.html", study, step)
    if request.POST.get("consent") == "no":
        return _render(request, "participants/declined.html", study, step)
    if request.POST.get("consent") != "yes" or not secret:
        games = study.assistants.count() * study.rounds
        return _render(request, "participants/consent.html", study, step, games=games)
    with transaction.atomic():
        study.lock()
        last = study.participants.aggregate(last=Max("number"))["last"] or 0
        study.participants.get_or_create(player_key=key_of(secret), defaults={"number": last + 1})
    return redirect(study.participant_path)


def _continue(request: HttpRequest, participant: Participant) -> HttpResponse:
    study, step = participant.study, Step.parse(participant.step)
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
    return redirect(study.participant_path)


def _render(
    request: HttpRequest, template: str, study: Study, step: Step, **context: Any
) -> HttpResponse:
    stages = [(name, step.page in pages) for name, pages in STAGES.items()]
    return render(request, template, {"study": study, "step": step, "stages": stages, **context})
