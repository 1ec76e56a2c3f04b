"""The admin reads and exports. Studies are set up on their own pages, where the checks are."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import reverse
from django.utils.html import format_html

from studies.export.download import download
from studies.models import Participant, Study
from studies.researchers.access import researcher


class _ReadOnly:
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Study)
class StudyAdmin(_ReadOnly, admin.ModelAdmin[Study]):
    list_display = ["title", "slug", "owner", "state", "is_simulated", "created_at", "data"]
    exclude = ["exits"]
    search_fields = ["title", "slug"]
    actions = ["export"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Study]:
        return Study.objects.visible_to(researcher(request))

    @admin.display()
    def data(self, study: Study) -> str:
        return format_html(
            '<a href="{}">Download zip</a>', reverse("study_export", args=[study.slug])
        )

    @admin.action(description="Export the selected study", permissions=["view"])
    def export(self, request: HttpRequest, studies: QuerySet[Study]) -> HttpResponseBase | None:
        if studies.count() == 1:
            return download(studies.get())
        self.message_user(request, "Select one study at a time.", messages.ERROR)
        return None


@admin.register(Participant)
class ParticipantAdmin(_ReadOnly, admin.ModelAdmin[Participant]):
    list_display = ["__str__", "study", "kind", "step", "consented_at", "way_out"]
    list_filter = [("study", admin.RelatedOnlyFieldListFilter)]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Participant]:
        return Participant.objects.filter(study__in=Study.objects.visible_to(researcher(request)))
