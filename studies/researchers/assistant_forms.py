from typing import Any, get_args

from django import forms

from simulators.assistants import registry
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings, ImageDetail, ReasoningEffort
from studies import checks
from studies.models import Assistant
from studies.researchers.fields import RowFormSet, row_formset
from studies.runs.widgets import KeyVariableInput

_DEFAULT = "provider's default"


def _number(label: str, placeholder: str) -> forms.FloatField:
    widget = forms.NumberInput({"placeholder": placeholder, "step": "any"})
    return forms.FloatField(label=label, required=False, widget=widget)


def _whole_number(label: str, placeholder: str) -> forms.IntegerField:
    widget = forms.NumberInput({"placeholder": placeholder})
    return forms.IntegerField(label=label, required=False, widget=widget)


def _choice(label: str, literal: Any) -> forms.ChoiceField:
    choices = [(value, value or _DEFAULT) for value in get_args(literal)]
    return forms.ChoiceField(label=label, choices=choices, required=False)


class AssistantForm(forms.ModelForm[Assistant]):
    """The fields declared here are the assistant's options. The registry knows their ranges."""

    temperature = _number("Temperature", _DEFAULT)
    reasoning_effort = _choice("Reasoning effort", ReasoningEffort)
    max_tokens = _whole_number("Token limit", _DEFAULT)
    image_detail = _choice("Image detail", ImageDetail)
    frames = _whole_number("Frames in a call", str(AssistantSettings().frames))
    deadline_s = _number("Deadline (s)", f"{AssistantSettings().deadline_s:g}")
    input_price = _number("Input price", "$ a million tokens")
    output_price = _number("Output price", "$ a million tokens")
    base_url = forms.CharField(
        label="Model's URL",
        max_length=300,
        required=False,
        widget=forms.TextInput({"placeholder": "http://127.0.0.1:8001/v1"}),
    )
    key_variable = forms.CharField(
        label="Key's variable",
        max_length=100,
        required=False,
        widget=KeyVariableInput({"placeholder": "MY_API_KEY"}),
    )
    prompt = forms.CharField(
        required=False, widget=forms.Textarea({"rows": 3, "placeholder": "the stock prompt"})
    )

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

    def __init__(self, *args: Any, admin: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.admin = admin
        # Whoever sets the URL decides where the server's keys are sent.
        if not admin:
            del self.fields["base_url"], self.fields["key_variable"]

    @property
    def has_options(self) -> bool:
        return any(field.value() not in (None, "") for field in self._options())

    def _options(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in self.declared_fields]

    def has_changed(self) -> bool:
        """A row that a preset filled in counts, although the researcher left it alone."""
        return bool(self["name"].data)

    def clean_prompt(self) -> str:
        return str(self.cleaned_data["prompt"]).replace("\r\n", "\n")

    def full_clean(self) -> None:
        super().full_clean()
        if self.is_bound and self.has_changed() and not self.errors:
            self._check_assistant()

    def _check_assistant(self) -> None:
        assistant = self.instance
        assistant.name, delay = registry.split_delay(assistant.name)
        assistant.added_delay_s += delay
        given = {field.name: self.cleaned_data[field.name] for field in self._options()}
        assistant.options = {name: v for name, v in given.items() if v not in (None, "")}
        try:
            registry.check(assistant.settings(), admin=self.admin)
        except BadInputError as error:
            self.add_error(None, str(error))


class _Assistants(RowFormSet):
    def check(self, rows: list[Any]) -> None:
        checks.check_assistants(rows)


AssistantFormSet = row_formset(AssistantForm, _Assistants)
