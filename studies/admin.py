"""The admin reads and exports. Studies are set up on their own pages, where the checks are."""

from typing import Any, ClassVar, TypeVar

from django.contrib import admin, messages
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from studies.common.users import researcher
from studies.models import Alert, Assignment, Participant, Study

M = TypeVar("M", bound=Model)


class _OwnStudies(admin.ModelAdmin[M]):
    """A model admin that is limited to the user's studies. Staff see here what they may see on the
    site's own pages, whatever their permissions."""

    path_to_study: ClassVar[str]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[M]:
        visible = Study.objects.visible_to(researcher(request))
        return super().get_queryset(request).filter(**{f"{self.path_to_study}__in": visible})

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.admin_site.has_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.admin_site.has_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


def _link(words: str, page: str, *args: object) -> str:
    return format_html('<a href="{}">{}</a>', reverse(page, args=args), words)


@admin.register(Study)
class StudyAdmin(_OwnStudies[Study]):
    path_to_study = "pk"
    list_display = ["title", "owner", "state", "is_simulated", "created_at", "page", "data"]
    list_filter = ["state", "is_simulated"]
    readonly_fields = ["state", "is_simulated", "opened_at", "page", "data"]
    exclude = ["exits"]
    search_fields = ["title", "slug"]
    actions = ["export"]

    @admin.display()
    def page(self, study: Study) -> str:
        return _link("Monitor", "study_monitor", study.slug)

    @admin.display()
    def data(self, study: Study) -> str:
        return _link("Download zip", "study_export", study.slug)

    @admin.action(description="Export the selected study", permissions=["view"])
    def export(self, request: HttpRequest, studies: QuerySet[Study]) -> HttpResponse | None:
        if studies.count() == 1:
            return redirect("study_export", studies.get().slug)
        self.message_user(request, "Select one study at a time.", messages.ERROR)
        return None


@admin.register(Participant)
class ParticipantAdmin(_OwnStudies[Participant]):
    path_to_study = "study"
    list_display = ["__str__", "study", "kind", "status_words", "step", "excluded_at", "page"]
    list_filter = [("study", admin.RelatedOnlyFieldListFilter), "kind", "exit_reason"]
    readonly_fields = ["page"]

    @admin.display(description="status")
    def status_words(self, participant: Participant) -> str:
        return participant.status_words

    @admin.display()
    def page(self, one: Participant) -> str:
        return _link("Monitor", "monitor_participant", one.study.slug, one.kind, one.number)


@admin.register(Assignment)
class AssignmentAdmin(_OwnStudies[Assignment]):
    path_to_study = "participant__study"
    list_display = [
        "__str__",
        "participant__study",
        "blind_label__assistant",
        "episode__won",
        "page",
    ]
    list_filter = [("participant__study", admin.RelatedOnlyFieldListFilter), "participant__kind"]
    list_select_related = ["participant__study", "blind_label__assistant", "episode"]
    readonly_fields = ["page"]

    @admin.display()
    def page(self, assignment: Assignment) -> str:
        return _link("Replay", "replay", assignment.episode_id)


@admin.register(Alert)
class AlertAdmin(_OwnStudies[Alert]):
    path_to_study = "study"
    list_display = ["text", "study", "participant", "count", "last_at", "seen_at"]
    list_filter = [("study", admin.RelatedOnlyFieldListFilter), "kind"]
    list_select_related = ["study", "participant"]
