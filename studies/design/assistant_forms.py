from typing import Any

from django import forms

from simulators.assistants import registry
from simulators.core.errors import BadInputError
from studies.design import checks
from studies.design.fields import RowFormSet, row_formset
from studies.models import Assistant
from studies.runs.model_settings import ModelSettingsForm


class AssistantForm(ModelSettingsForm, forms.ModelForm[Assistant]):
    class Meta:
        model = Assistant
        fields = ["name", "added_delay_s", "title"]
        labels = {
            "name": "Assistant",
            "added_delay_s": "Added delay (s)",
            "title": "Name in results",
        }
        widgets = {
            "name": forms.TextInput({"list": "assistant-names", "placeholder": "provider/model"}),
            "title": forms.TextInput({"placeholder": "optional"}),
        }

    def has_changed(self) -> bool:
        """A row that a preset filled in counts, although the researcher left it alone."""
        delay = self["added_delay_s"].data not in (None, "", "0", "0.0")
        return bool(self["name"].data or self["title"].data or delay or self._has_typed_options)

    @property
    def _has_typed_options(self) -> bool:
        return any(field.data for field in self.option_fields)

    def full_clean(self) -> None:
        super().full_clean()
        if self.is_bound and self.has_changed() and not self.errors:
            self._check_assistant()

    def _check_assistant(self) -> None:
        assistant = self.instance
        assistant.name, delay = registry.split_delay(assistant.name)
        assistant.added_delay_s += delay
        assistant.options = self.options
        try:
            assistant.clean()  # again, now that the delay is parted from the name
            registry.check(assistant.settings(), admin=self.admin)
        except forms.ValidationError as error:
            self.add_error(None, error)
        except BadInputError as error:
            self.add_error(None, str(error))


class _Assistants(RowFormSet):
    def check(self, rows: list[Any]) -> None:
        checks.check_assistants(rows)


AssistantFormSet = row_formset(AssistantForm, _Assistants)
