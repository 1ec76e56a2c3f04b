from collections.abc import Sequence
from typing import Any

from django import forms

from simulators.core.errors import BadInputError
from studies.analysis.statistics.power import Assumptions
from studies.analysis.uploads import analyse
from studies.common.command import LARGEST_FILE
from studies.design.counterbalancing import LETTERS, Counterbalancing
from studies.figures.components import Section
from studies.models import Study


class TableForm(forms.Form):
    file = forms.FileField(
        label="Table",
        help_text=f"CSV, TSV or XLSX, of up to {LARGEST_FILE // 1_000_000} MB. It is not kept.",
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.tab,.xlsx"}),
    )
    seed = forms.IntegerField(
        min_value=0, max_value=2**63, initial=0, help_text="For the intervals and the p-value."
    )
    sections: Sequence[Section] = ()

    def clean(self) -> None:
        if self.errors:
            return
        file = self.cleaned_data["file"]
        try:
            if file.size > LARGEST_FILE:
                raise BadInputError(f"the file is over {LARGEST_FILE // 1_000_000} MB")
            self.sections = analyse(file.read(), self.cleaned_data["seed"])
        except BadInputError as error:
            self.add_error("file", f"{file.name}: {error}")


class _PrefilledForm(forms.Form):
    def __init__(self, given: dict[str, Any]) -> None:
        """What is not given has its initial value, so that there is always a plan to show."""
        super().__init__({name: field.initial for name, field in self.base_fields.items()} | given)


class PlanForm(_PrefilledForm):
    points = forms.FloatField(
        label="Points either side",
        min_value=0.5,
        max_value=25,
        initial=5,
        help_text="Half of the 95% confidence interval that you want.",
    )
    agreement = forms.FloatField(
        label="Expected agreement, %",
        min_value=50,
        max_value=99,
        initial=78.5,
        help_text="The nearer to 50, the more people it takes.",
    )
    assistants = forms.IntegerField(min_value=2, max_value=6, initial=3)
    rounds = forms.IntegerField(label="Rankings each", min_value=1, max_value=10, initial=1)
    correlation = forms.FloatField(
        min_value=0,
        max_value=1,
        initial=0.3,
        help_text="Between one person's rankings. At 1, more of them add nothing.",
    )


class EffectForm(_PrefilledForm):
    """The effect that a study is to find."""

    outcome = forms.ChoiceField(
        choices={"score": "A score or a time", "share": "Games won"},
        initial="score",
        help_text="Measured in each game.",
    )
    cohens_d = forms.FloatField(
        label="Cohen's d",
        min_value=0.05,
        max_value=5,
        initial=0.5,
        help_text="The difference, in standard deviations of single games.",
    )
    first = forms.FloatField(label="Won in one condition, %", min_value=1, max_value=99, initial=50)
    second = forms.FloatField(label="Won in the other, %", min_value=1, max_value=99, initial=70)
    correlation = forms.FloatField(
        min_value=0, max_value=0.95, initial=0.5, help_text="Between one person's games."
    )
    power = forms.FloatField(label="Wanted power, %", min_value=50, max_value=99, initial=80)

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and given["outcome"] == "share" and given["first"] == given["second"]:
            self.add_error("second", "Give two shares that differ.")

    @property
    def assumptions(self) -> Assumptions:
        given = self.cleaned_data
        if given["outcome"] == "score":
            return Assumptions(given["correlation"], given["cohens_d"])
        shares = given["first"] / 100, given["second"] / 100
        return Assumptions(given["correlation"], shares=shares)


class DesignForm(_PrefilledForm):
    design = forms.ChoiceField(
        choices={name: f"{name.title()}-subjects" for name in Study.Subjects.values},
        initial="within",
    )
    conditions = forms.IntegerField(min_value=2, max_value=len(LETTERS), initial=2)
    rounds = forms.IntegerField(min_value=1, max_value=10, initial=1)
    task_assignment = forms.ChoiceField(
        choices={name: name.title() for name in Study.TaskAssignment.values}, initial="matched"
    )
    tasks = forms.IntegerField(min_value=1, max_value=60, initial=4)

    def clean(self) -> None:
        if self.errors:
            return
        design = self.counterbalancing
        if design.is_matched and design.tasks < design.games_each:
            self.add_error(
                "tasks", f"Matched tasks need one for each of {design.games_each} games."
            )

    @property
    def counterbalancing(self) -> Counterbalancing:
        given = self.cleaned_data
        counts = given["conditions"], given["tasks"], given["rounds"]
        return Counterbalancing(
            *counts, given["design"] == "between", given["task_assignment"] == "matched"
        )
