from typing import Any

from django import forms

from studies.design import checks
from studies.design.fields import Lines, RowFormSet, row_formset
from studies.design.set_up_file import QUESTION
from studies.models import Question
from studies.models.set_up import LONGEST_CHOICE


class QuestionForm(forms.ModelForm[Question]):
    required = forms.TypedChoiceField(
        label="Answer",
        choices=[(True, "Required"), (False, "Optional")],
        coerce=lambda value: value == "True",
    )
    choices = Lines(label="Choices, one a line", longest=LONGEST_CHOICE, required=False)
    screens_out = Lines(
        label="Choices that screen people out", longest=LONGEST_CHOICE, required=False
    )

    class Meta:
        model = Question
        fields = list(QUESTION)
        labels = {
            "text": "Question",
            "name": "Name in the export",
            "moment": "Asked",
            "low": "Label of 1",
            "high": "Label of the highest",
        }
        widgets = {"name": forms.TextInput({"placeholder": "such as trust"})}

    def has_changed(self) -> bool:
        return any(self[name].data for name in ("text", "name", "choices", "low", "high"))

    def clean(self) -> None:
        super().clean()
        # The page hides the fields of other kinds, so what is left in them must not count.
        data = self.cleaned_data
        if data.get("kind") != Question.Kind.SCALE:
            self.errors.pop("points", None)
            data |= {"points": Question().points, "low": "", "high": ""}
        if data.get("kind") != Question.Kind.CHOICE:
            data |= {"choices": [], "screens_out": []}
        if data.get("moment") != Question.Moment.BEFORE:
            data["screens_out"] = []


class _Questions(RowFormSet):
    def check(self, rows: list[Any]) -> None:
        checks.check_questions(rows)


QuestionFormSet = row_formset(QuestionForm, _Questions)
