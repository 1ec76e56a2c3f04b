"""A participant has one address. It always shows the step that they have reached."""

import logging
import secrets
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError, transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods

from simulators.core.errors import BadInputError
from studies.episodes.players import COOKIE_PREFIX, key_of, keys_in
from studies.models import ExitReason, Kind, Participant, Recruit, Study
from studies.participants import browsers, places
from studies.participants.assignment import condition_in
from studies.participants.consent import consent_file
from studies.participants.exits import exit_context, turned_away_context
from studies.participants.identity import (
    Identity,
    find_recruit,
    identity_in,
    is_guessable,
    is_preview,
    is_resume_code,
    is_unaccepted,
    resume_code,
    secret_for,
)
from studies.participants.page import Page
from studies.participants.pages import page_at
from studies.participants.path import EXIT, Step, after, has_played, stages
from studies.participants.quality import Effort

logger = logging.getLogger(__name__)

MOST_PREVIEWS = 10
CONSENT = Step("consent")


@login_not_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def participate(request: HttpRequest, code: str) -> HttpResponse:
    """The study's link. A platform's id tells people apart, or else a cookie does."""
    study, kind = _find_study(code)
    if study.is_demo and "bot" in request.GET:
        return redirect(study.bot_path)
    if "consent" in request.GET and not study.participants.filter(player_key=_key(request, code)):
        return consent_file(study)
    if is_unaccepted(request.GET):
        return _render(request, "consent", study, kind, CONSENT, preview=True)
    if answer := _arrive_with_an_id(request, study, kind, code):
        # Set before consent, so that a double click on "I agree" comes from a known browser.
        browsers.remember(request, answer)
        return answer

    cookie = COOKIE_PREFIX + code
    secret = request.COOKIES.get(cookie, "")
    if "again" in request.POST and (study.is_demo or kind == Kind.PILOT):
        response: HttpResponse = redirect(request.path)
        response.delete_cookie(cookie)
        return response
    if participant := study.participants.filter(player_key=key_of(secret)).first():
        return _continue(request, participant)
    if study.id_parameter and kind == Kind.REAL:
        return render(request, "participants/no_id.html", {"study": study}, status=400)
    response = _greet(request, study, kind, secret, None) or redirect(request.path)
    if not secret:
        # Set before consent, so that a double click on "I agree" makes one participant.
        secret = secrets.token_urlsafe(32)
        browsers.set_cookie(request, response, cookie, secret, browsers.COOKIE_LIFE)
    return response


@login_not_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def take_part(request: HttpRequest, code: str, secret: str) -> HttpResponse:
    """The address of somebody who came with a platform's id."""
    study, _ = _find_study(code)
    participant = get_object_or_404(study.participants, player_key=key_of(secret))
    recruit = Recruit.objects.filter(participant=participant).first()
    if recruit and is_guessable(recruit):
        request.resume_code = resume_code(secret)  # type: ignore[attr-defined]
        if recruit.browser_key != (key := browsers.browser_key(request)):
            Recruit.objects.filter(pk=recruit.pk).update(browser_key=key)
    response = _continue(request, participant)
    browsers.remember(request, response)
    # Only the game's socket needs it. It goes at the exit, since a lab's browser sees many people.
    cookie = f"{COOKIE_PREFIX}{participant.pk}"
    if participant.exit_reason:
        response.delete_cookie(cookie)
    else:
        browsers.set_cookie(request, response, cookie, secret, timedelta(days=2))
    return response


def _key(request: HttpRequest, code: str) -> str:
    return key_of(request.COOKIES.get(COOKIE_PREFIX + code, ""))


def _find_study(code: str) -> tuple[Study, Kind]:
    study = get_object_or_404(Study, Q(link_code=code) | Q(pilot_code=code) | Q(bot_code=code))
    return study, {study.pilot_code: Kind.PILOT, study.bot_code: Kind.BOT}.get(code, Kind.REAL)


def _arrive_with_an_id(
    request: HttpRequest, study: Study, kind: Kind, code: str
) -> HttpResponse | None:
    identity = identity_in(request.GET, study.platform, study.id_parameter)
    if identity is None:
        # Somebody may come back from a platform that the study has left.
        earlier = study.participants.order_by().values_list("platform", "id_parameter").distinct()
        for known in filter(None, (identity_in(request.GET, *terms) for terms in earlier)):
            if recruit := find_recruit(study, kind, known.platform_id):
                return _come_back(request, recruit, code)
        return None
    is_previewing = kind == Kind.REAL and is_preview(request.GET, study, identity)
    if is_previewing:
        kind = Kind.PILOT
    if recruit := find_recruit(study, kind, identity.platform_id):
        return _come_back(request, recruit, code)
    # Anybody who has the link could pass for a preview, and pilots need no place.
    pilots = Recruit.objects.filter(participant__study=study, participant__kind=Kind.PILOT)
    if is_previewing and (study.state == Study.State.CLOSED or pilots.count() >= MOST_PREVIEWS):
        context = turned_away_context(study, kind, ExitReason.FULL, "", "no_more_previews")
        return _render(request, "exit", study, kind, None, **context)
    secret = secret_for(study, study.code_for(kind), identity.platform_id)
    if answer := _greet(request, study, kind, secret, identity):
        return answer
    recruit = find_recruit(study, kind, identity.platform_id)
    return _come_back(request, recruit, code) if recruit else redirect("take_part", code, secret)


def _come_back(request: HttpRequest, recruit: Recruit, code: str) -> HttpResponse:
    """From here on their id is in no URL, and each tab is its own person."""
    study, kind = recruit.participant.study, recruit.participant.kind
    secret = secret_for(study, study.code_for(kind), recruit.platform_id)
    typed = request.POST.get("resume_code", "")
    is_known = not is_guessable(recruit) or browsers.is_theirs(request, recruit)
    if is_known or is_resume_code(typed, secret):
        return redirect("take_part", code, secret)
    return _render(request, "resume", study, kind, None, is_wrong=bool(typed))


def _greet(
    request: HttpRequest, study: Study, kind: Kind, secret: str, identity: Identity | None
) -> HttpResponse | None:
    """The page for somebody who is no participant yet, or None if they have just become one."""
    consent, is_real = request.POST.get("consent"), kind == Kind.REAL
    browser = browsers.browser_key(request) if identity else ""
    condition = None
    if study.condition_parameter:
        condition = condition_in(study, request.GET.getlist(study.condition_parameter))
        if condition is None and is_real:
            return render(request, "participants/no_condition.html", {"study": study}, status=400)
    if is_real and places.took_part_before(study, identity, keys_in(request.COOKIES)):
        return _turn_away(request, study, kind, secret, identity, ExitReason.REPEAT)
    if consent == "no":
        return _turn_away(request, study, kind, secret, identity, ExitReason.NO_CONSENT)
    if consent == "yes" and secret:
        obstacle = places.admit(study, kind, key_of(secret), identity, browser, condition)
        if obstacle is None:
            return None
    elif (obstacle := places.obstacle(study, kind)) is None:
        return _render(request, "consent", study, kind, CONSENT)
    return _turn_away(request, study, kind, secret, identity, ExitReason.FULL, obstacle)


def _turn_away(
    request: HttpRequest,
    study: Study,
    kind: Kind,
    secret: str,
    identity: Identity | None,
    exit_reason: ExitReason,
    words: str = "",
) -> HttpResponse:
    if secret and kind == Kind.REAL and study.opened_at and not study.is_an_archive:
        left = {"exit_reason": exit_reason, "left_at": timezone.now()}
        study.pre_consent_exits.update_or_create(player_key=key_of(secret), defaults=left)
    platform_id = identity.platform_id if identity else ""
    context = turned_away_context(study, kind, exit_reason, platform_id, words)
    return _render(request, "exit", study, kind, None, **context)


def _continue(request: HttpRequest, participant: Participant) -> HttpResponse:
    study, kind, step = participant.study, participant.kind, Step.parse(participant.step)
    if "consent" in request.GET:
        return consent_file(study, participant)
    if "withdraw" in request.GET and participant.exit_reason != ExitReason.WITHDREW:
        if request.POST.get("withdraw") != "yes":
            return _render(request, "withdraw", study, kind, None, participant=participant)
        participant.withdraw()
        return redirect(request.path)
    if participant.exit_reason:
        return _exit(request, participant)
    page = page_at(request, participant, step)
    # A form from an earlier step changes nothing: the first answer stands.
    data = request.POST if request.POST.get("step") == participant.step else None
    try:
        return _answer(page, data)
    except DatabaseError:
        logger.exception("Could not store the %s page of %s", step.page, participant)
        with suppress(DatabaseError):
            study.alert("storage", f"The {step.page} page could not be stored.", participant)
        return _show(page, data, unsaved=data is not None)


def _answer(page: Page, data: QueryDict | None) -> HttpResponse:
    request, participant = page.request, page.participant
    places.keep_place(participant, page.playing_s)
    if participant.exit_reason:
        return _exit(request, participant)
    if request.method != "POST":
        return _show(page, None)
    if data is not None:
        form = page.form(data)
        if not form.is_valid():
            return _show(page, data)
        try:
            _advance(page, form.cleaned_data)
        except BadInputError as error:
            page.study.alert("fault", f"A game could not be prepared: {error}", participant)
            participant.leave(ExitReason.OUR_FAULT, "A game could not be prepared.")
    return redirect(request.path)


@transaction.atomic
def _advance(page: Page, answers: dict[str, Any]) -> None:
    participant = page.participant
    participant.lock()
    if participant.exit_reason or participant.step != str(page.step):
        return
    if page.submit(answers):
        step = after(page.study, page.step)
        while step != EXIT and page_at(page.request, participant, step).is_skipped:
            step = after(page.study, step)
        participant.step, participant.last_step_at = str(step), timezone.now()
        if step == EXIT:
            participant.leave(ExitReason.FINISHED)
            # In this transaction, so that they never fill the study's last place.
            participant.flag([] if participant.kind == Kind.BOT else Effort(participant).flags)
        else:
            page_at(page.request, participant, step).arrive()
    participant.save()


def _show(page: Page, data: Any, *, unsaved: bool = False) -> HttpResponse:
    form = page.form(data)
    context = page.context(form) | {"form": form, "unsaved": unsaved, "may_withdraw": True}
    kind = page.participant.kind
    response = _render(page.request, page.template, page.study, kind, page.step, **context)
    response.status_code = 503 if unsaved else 200
    return gzip_page(lambda request: response)(page.request) if page.is_large else response


def _exit(request: HttpRequest, participant: Participant) -> HttpResponse:
    study, kind, exit_reason = (
        participant.study,
        participant.kind,
        ExitReason(participant.exit_reason),
    )
    recruit = Recruit.objects.filter(participant=participant).first()
    context = exit_context(participant, recruit.platform_id if recruit else "") | {
        "took_part": True,
        "may_withdraw": exit_reason != ExitReason.WITHDREW,
        "may_play_again": (study.is_demo or kind == Kind.PILOT) and not recruit,
    }
    if has_played(participant) and (study.debrief or study.is_staged or study.has_operators):
        context["is_debriefed"] = True
        undebriefed = Participant.objects.filter(pk=participant.pk, debriefed_at=None)
        with suppress(DatabaseError):  # they must get their code all the same
            undebriefed.update(debriefed_at=timezone.now())
    step = EXIT if exit_reason == ExitReason.FINISHED else None
    return _render(request, "exit", study, kind, step, **context)


def _render(
    request: HttpRequest, template: str, study: Study, kind: str, step: Step | None, **context: Any
) -> HttpResponse:
    bar = [(name, step.page in pages) for name, pages in stages(study).items()] if step else []
    context |= {"study": study, "kind": kind, "step": step, "stages": bar}
    return render(request, f"participants/{template}.html", context)
