from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from studies.runs.models import ModelProfile
from studies.runs.widgets import KeyVariableInput


@admin.register(ModelProfile)
class ModelProfileAdmin(admin.ModelAdmin[ModelProfile]):
    """The admin's page of model profiles. For superusers alone, whatever else is granted: a URL
    decides where the keys are sent."""

    list_display = ["name", "base_url", "input_price", "output_price"]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "key_variable":
            kwargs["widget"] = KeyVariableInput
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser

    has_add_permission = has_change_permission = has_delete_permission = has_view_permission
