from collections.abc import Sequence
from typing import Any

from django import forms

from simulators.core.errors import BadInputError
from studies.analysis.uploads import analyse
from studies.common.command import LARGEST_FILE
from studies.figures.components import Section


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


class PlanForm(forms.Form):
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

    def __init__(self, given: dict[str, Any]) -> None:
        """What is not given has its initial value, so that there is always a plan to show."""
        super().__init__({name: field.initial for name, field in self.base_fields.items()} | given)
