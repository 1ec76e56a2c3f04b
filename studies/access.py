"""Fetching and authorising in one step. What a researcher may not see does not exist for them."""

import uuid

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from studies.common.users import researcher
from studies.episodes.models import Episode
from studies.models import Study
from studies.runs.models import Run


def own_study(request: HttpRequest, slug: str) -> Study:
    return get_object_or_404(Study.objects.visible_to(researcher(request)), slug=slug)


def own_episode(request: HttpRequest, id: uuid.UUID) -> Episode:
    return get_object_or_404(own_episodes(request), pk=id)


def own_episodes(request: HttpRequest) -> QuerySet[Episode]:
    """A participant's episode is seen through its study, and a simulated one through its run."""
    user = researcher(request)
    studies = Study.objects.visible_to(user)
    in_study = Q(assignment__participant__study__in=studies) | Q(learners__study__in=studies)
    in_run = Q(job__run__in=Run.objects.visible_to(user))
    return Episode.objects.filter(in_study | in_run)
