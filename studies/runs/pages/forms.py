from typing import Any

from django import forms

from simulators.bench.conditions import DEFAULT_LATENCY_TICKS, LONGEST_LATENCY_TICKS, Conditions
from simulators.bench.suites import SUITES
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.worlds import WORLDS
from studies.researchers.forms import KeyVariableInput
from studies.runs.starting import LARGEST_SEED, MOST_REPEATS, Plan, make_plan

MOST_WORKERS = 8


class RunForm(forms.Form):
    assistant = forms.CharField(
        max_length=200,
        widget=forms.TextInput({"list": "assistant-names", "placeholder": "openai/MODEL"}),
    )
    timing = forms.ChoiceField(
        label="Latency",
        choices=[("fixed", "Fixed"), ("measured", "Measured")],
        help_text="Measured counts the model's real time.",
    )
    latency = forms.IntegerField(
        label="Ticks, if fixed",
        min_value=0,
        max_value=LONGEST_LATENCY_TICKS,
        initial=DEFAULT_LATENCY_TICKS,
        required=False,
        help_text="From a call to its reply. A tick is 1.2 s.",
    )
    base_url = forms.CharField(
        label="Chat Completions URL",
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
    frames = forms.IntegerField(label="Frames in a call", min_value=1, max_value=32, initial=8)
    max_tokens = forms.IntegerField(
        label="Token limit", min_value=1, max_value=100_000, required=False
    )
    # Names only: a page must not make the server read a path.
    suite = forms.ChoiceField(choices=[(name, name) for name in SUITES])
    world = forms.ChoiceField(
        choices=[("", "All"), *((name, name) for name in WORLDS)], required=False
    )
    limit = forms.IntegerField(
        label="Scenarios",
        min_value=1,
        required=False,
        widget=forms.NumberInput({"placeholder": "all"}),
        help_text="Spread over the suite.",
    )
    repeats = forms.IntegerField(
        label="Plays of each", min_value=1, max_value=MOST_REPEATS, initial=1
    )
    seed = forms.IntegerField(
        min_value=0, max_value=LARGEST_SEED, initial=0, help_text="Varies the users."
    )
    workers = forms.IntegerField(
        min_value=1, max_value=MOST_WORKERS, initial=1, help_text="Episodes played at once."
    )

    plan: Plan

    def __init__(self, *args: Any, may_set_endpoint: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Whoever sets the URL decides where the server's keys are sent.
        if not may_set_endpoint:
            del self.fields["base_url"], self.fields["key_variable"]

    def clean(self) -> None:
        chosen = self.cleaned_data
        if self.errors:
            return
        if chosen["timing"] == "fixed" and chosen["latency"] is None:
            raise forms.ValidationError({"latency": "A fixed latency needs a number of ticks."})
        assistant = AssistantSettings(
            name=chosen["assistant"],
            frames=chosen["frames"],
            max_tokens=chosen["max_tokens"],
            base_url=chosen.get("base_url", ""),
            key_variable=chosen.get("key_variable", ""),
        )
        latency = chosen["latency"] if chosen["timing"] == "fixed" else chosen["timing"]
        try:
            self.plan = make_plan(
                Conditions(assistant, latency),
                chosen["suite"],
                world=chosen["world"] or None,
                limit=chosen["limit"],
                seed=chosen["seed"],
                repeats=chosen["repeats"],
            )
        except BadInputError as error:
            raise forms.ValidationError(str(error)) from error
