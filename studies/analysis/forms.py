from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from simulators.core.errors import BadInputError
from studies.analysis.statistics.rankings import Row
from studies.analysis.table import read_table
from studies.command import LARGEST_FILE


class TableForm(forms.Form):
    file = forms.FileField(
        label="Table",
        help_text=f"CSV, TSV or XLSX, of up to {LARGEST_FILE // 1_000_000} MB. It is not kept.",
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.tab,.xlsx"}),
    )
    seed = forms.IntegerField(
        min_value=0, max_value=2**63, initial=0, help_text="For the intervals and the p-value."
    )
    rows: list[Row]

    def clean_file(self) -> "UploadedFile[bytes]":
        file: UploadedFile[bytes] = self.cleaned_data["file"]
        try:
            if (file.size or 0) > LARGEST_FILE:
                raise BadInputError(f"the file is over {LARGEST_FILE // 1_000_000} MB")
            self.rows = read_table(file.read())
        except BadInputError as error:
            raise forms.ValidationError(f"{file.name}: {error}") from error
        return file


class PlanForm(forms.Form):
    points = forms.FloatField(
        label="Points either side",
        min_value=0.5,
        max_value=25,
        initial=5,
        help_text="Half of the 95% interval that you want.",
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
