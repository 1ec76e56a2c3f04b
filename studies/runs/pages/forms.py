import re
from typing import Any, get_args

from django import forms

from simulators.assistants.registry import MOST_FRAMES
from simulators.bench.conditions import (
    DEFAULT_LATENCY_TICKS,
    LONGEST_LATENCY_TICKS,
    RULE_USER,
    Conditions,
)
from simulators.bench.suites import SUITES
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings, ImageDetail, ReasoningEffort
from simulators.interpreter.model import GRAMMAR
from simulators.providers.prompt import LONGEST_PROMPT
from simulators.providers.registry import MOST_TOKENS
from simulators.worlds import WORLDS
from studies.runs.models import SavedPopulation
from studies.runs.plans import JUDGES, LARGEST_SEED, MOST_REPEATS, Plan, make_plan
from studies.runs.spending import (
    DEFAULT_AT_ONCE,
    MOST_AT_ONCE,
    MOST_CALLS,
    MOST_DOLLARS,
    Limits,
    check_prices,
)
from studies.runs.widgets import KeyVariableInput

MOST_WORKERS = 8
_MODEL_OPTIONS = (
    *("frames", "max_tokens", "temperature", "reasoning_effort", "image_detail", "deadline_s"),
    *("prompt", "base_url", "key_variable", "input_price", "output_price"),
)


def _option(literal: object) -> forms.ChoiceField:
    choices = [(word, word or "the provider's") for word in get_args(literal)]
    return forms.ChoiceField(choices=choices, required=False)


def _role(default: str, help_text: str) -> forms.CharField:
    widget = forms.TextInput({"list": "profile-names", "placeholder": default})
    return forms.CharField(max_length=1000, required=False, widget=widget, help_text=help_text)


def _price(label: str) -> forms.FloatField:
    return forms.FloatField(label=label, required=False, help_text="US$ for a million tokens.")


class LimitsForm(forms.Form):
    concurrency = forms.IntegerField(
        label="Calls at once",
        min_value=1,
        max_value=MOST_AT_ONCE,
        required=False,
        help_text=f"{DEFAULT_AT_ONCE} if empty, or 1 with measured latency.",
    )
    max_calls = forms.IntegerField(
        label="Most calls",
        min_value=1,
        max_value=MOST_CALLS,
        required=False,
        widget=forms.NumberInput({"placeholder": "no limit"}),
        help_text="Of all models together.",
    )
    max_cost = forms.FloatField(
        label="Most cost, US$",
        min_value=0.01,
        max_value=MOST_DOLLARS,
        required=False,
        widget=forms.NumberInput({"placeholder": "no limit"}),
        help_text="Needs every model's prices.",
    )

    @property
    def limits(self) -> Limits:
        return Limits(**{name: self.cleaned_data[name] for name in LimitsForm.base_fields})


class RunForm(LimitsForm):
    assistant = forms.CharField(
        max_length=200,
        widget=forms.TextInput({"list": "assistant-names", "placeholder": "PROVIDER/MODEL"}),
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
        label="URL",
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
    frames = forms.IntegerField(
        label="Frames in a call", min_value=1, max_value=MOST_FRAMES, initial=8
    )
    max_tokens = forms.IntegerField(
        label="Token limit", min_value=1, max_value=MOST_TOKENS, required=False
    )
    temperature = forms.FloatField(required=False)
    reasoning_effort = _option(ReasoningEffort)
    image_detail = _option(ImageDetail)
    deadline_s = forms.FloatField(label="Deadline, seconds", initial=60, required=False)
    input_price = _price("Price of input")
    output_price = _price("Price of output")
    prompt = forms.CharField(
        max_length=LONGEST_PROMPT,
        required=False,
        widget=forms.Textarea({"rows": 3, "placeholder": "the stock prompt"}),
        help_text="It must hold $briefing, which is replaced by the task and the rules.",
    )
    user = _role(RULE_USER, "Or a model, which plans for itself.")
    interpreter = _role(GRAMMAR, "Or a model, for what the grammar cannot read.")
    judges = _role(", ".join(JUDGES), "Or models, with commas. They are averaged.")
    user_sees = forms.ChoiceField(
        label="A model user is given",
        choices=[("", "the state and a frame"), ("no", "the state alone")],
        required=False,
    )
    population = forms.ModelChoiceField(
        SavedPopulation.objects.order_by("name"),
        empty_label="the personas' own",
        required=False,
        help_text="The rule user's habits.",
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
        min_value=1,
        max_value=MOST_WORKERS,
        initial=1,
        help_text="Processes, each of which can use a core.",
    )

    plan: Plan

    def __init__(self, *args: Any, admin: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._admin = admin
        # Whoever sets the URL decides where the server's keys are sent.
        if not admin:
            del self.fields["base_url"], self.fields["key_variable"]

    def clean(self) -> None:
        if self.errors:
            return
        if self.cleaned_data["timing"] == "fixed" and self.cleaned_data["latency"] is None:
            raise forms.ValidationError({"latency": "A fixed latency needs a number of ticks."})
        try:
            self.plan = self._plan(self.cleaned_data)
            check_prices((model for _, model in self.plan.models), self.limits)
        except BadInputError as error:
            raise forms.ValidationError(str(error)) from error

    def _plan(self, chosen: dict[str, Any]) -> Plan:
        given = {name: chosen[name] for name in _MODEL_OPTIONS if chosen.get(name) is not None}
        conditions = Conditions(
            AssistantSettings(name=chosen["assistant"], **given),
            chosen["latency"] if chosen["timing"] == "fixed" else chosen["timing"],
            user=chosen["user"] or RULE_USER,
            interpreter=chosen["interpreter"] or GRAMMAR,
            user_sees=chosen["user_sees"] != "no",
            population=chosen["population"].population if chosen["population"] else None,
        )
        return make_plan(
            conditions,
            chosen["suite"],
            world=chosen["world"] or None,
            judges=re.findall(r"[^\s,]+", chosen["judges"]) or JUDGES,
            limit=chosen["limit"],
            seed=chosen["seed"],
            repeats=chosen["repeats"],
            admin=self._admin,
        )
