"""Fetching and authorising in one step. What a researcher may not see does not exist for them."""

import uuid

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from studies.models import Assignment, Study


def researcher(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def own_study(request: HttpRequest, slug: str) -> Study:
    return get_object_or_404(Study.objects.visible_to(researcher(request)), slug=slug)


def own_assignment(request: HttpRequest, episode_id: uuid.UUID) -> Assignment:
    studies = Study.objects.visible_to(researcher(request))
    return get_object_or_404(Assignment, episode_id=episode_id, participant__study__in=studies)
