import re
from typing import Any

from django import forms
from django.contrib.auth.models import User

from simulators.bench.conditions import (
    DEFAULT_LATENCY_TICKS,
    LONGEST_LATENCY_TICKS,
    RULE_USER,
    Conditions,
)
from simulators.bench.spending import MOST_CALLS, MOST_DOLLARS
from simulators.bench.suites import SUITES
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.language.grammar import GRAMMAR
from simulators.worlds import WORLDS
from studies.runs.model_settings import ModelSettingsForm
from studies.runs.models import SavedPopulation
from studies.runs.plans import JUDGES, LARGEST_SEED, MOST_REPEATS, Plan, make_plan
from studies.runs.spending import (
    DEFAULT_AT_ONCE,
    MOST_AT_ONCE,
    Limits,
    check_prices,
)

MOST_WORKERS = 8


def _role(default: str, help_text: str) -> forms.CharField:
    widget = forms.TextInput({"list": "profile-names", "placeholder": default})
    return forms.CharField(max_length=1000, required=False, widget=widget, help_text=help_text)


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


class RunForm(ModelSettingsForm, LimitsForm):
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
    user = _role(RULE_USER, "Or a model, which plans for itself.")
    interpreter = _role(GRAMMAR, "Or a model, which then reads every line.")
    judges = _role(", ".join(JUDGES), "Or models, with commas. They are averaged.")
    user_sees = forms.ChoiceField(
        label="A model user is given",
        choices=[("", "the state and a frame"), ("no", "the state alone")],
        required=False,
    )
    population = forms.ModelChoiceField(
        SavedPopulation.objects.none(),
        empty_label="the personas' own",
        required=False,
        help_text="The rule user's habits.",
    )
    # Names only: a page must not make the server read a path.
    suite = forms.ChoiceField(choices=[(name, name) for name in SUITES])
    world = forms.ChoiceField(
        choices=[("", "All"), *((name, name) for name in WORLDS)], required=False
    )
    scenarios = forms.CharField(
        label="Only these",
        max_length=2000,
        required=False,
        widget=forms.TextInput({"placeholder": "cooksim/*/novice"}),
        help_text="Scenarios' ids, with * for any part.",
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

    def __init__(self, data: Any, user: User) -> None:
        super().__init__(data, admin=user.is_superuser)
        population: Any = self.fields["population"]
        population.queryset = SavedPopulation.visible_to(user)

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
        conditions = Conditions(
            AssistantSettings(name=chosen["assistant"], **self.options),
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
            scenarios=chosen["scenarios"].replace(",", " ").split(),
            judges=re.findall(r"[^\s,]+", chosen["judges"]) or JUDGES,
            limit=chosen["limit"],
            seed=chosen["seed"],
            repeats=chosen["repeats"],
            admin=self.admin,
        )
