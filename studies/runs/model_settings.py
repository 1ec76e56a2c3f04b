"""A model assistant's settings, as a study's rows and a new run both ask for them."""

from typing import Any, get_args

from django import forms

from simulators.assistants.registry import BASELINES
from simulators.core.settings import AssistantSettings, ImageDetail, ReasoningEffort
from simulators.providers.registry import APIS
from studies.runs.widgets import KeyVariableInput

# For templates/widgets/assistant_names.html.
NAMES: dict[str, Any] = {"baselines": BASELINES.items(), "providers": list(APIS)}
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


class ModelSettingsForm(forms.Form):
    """The fields are named as in `AssistantSettings`. The registry knows their ranges."""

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
        required=False,
        widget=forms.Textarea({"rows": 3, "placeholder": "the stock prompt"}),
        help_text="It must hold $briefing, which is replaced by the task and the rules.",
    )

    def __init__(self, *args: Any, admin: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.admin = admin
        # Whoever sets the URL decides where the server's keys are sent.
        if not admin:
            del self.fields["base_url"], self.fields["key_variable"]

    @property
    def option_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ModelSettingsForm.base_fields if name in self.fields]

    @property
    def has_options(self) -> bool:
        return any(field.errors or field.value() not in (None, "") for field in self.option_fields)

    @property
    def options(self) -> dict[str, Any]:
        """Those that were given, once the form is valid."""
        given = {field.name: self.cleaned_data[field.name] for field in self.option_fields}
        return {name: value for name, value in given.items() if value not in (None, "")}

    def clean_prompt(self) -> str:
        # A browser sends CRLF, which would give the same prompt another hash than a file has.
        return str(self.cleaned_data["prompt"]).replace("\r\n", "\n")
