from typing import Any

from django import forms

from studies.design import checks
from studies.design.fields import Lines, RowFormSet, YesNo, row_formset
from studies.design.set_up_file import QUESTION
from studies.models import Question
from studies.models.questions import LONGEST_CHOICE, SETTINGS, unused_settings

_OF_EVERY_KIND = ("moment", "kind", "required", "needs_assistant")


class _Numbers(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int]:
        numbers = super().clean(value).replace(",", " ").split()
        return sorted({forms.IntegerField().clean(number) for number in numbers})


class QuestionForm(forms.ModelForm[Question]):
    required = YesNo("Answer", yes="Required", no="Optional")
    needs_assistant = YesNo("After a game with none", no="Ask it too", yes="Skip it")
    reversed = YesNo("In that score", no="As answered", yes="Reversed")
    choices = Lines(label="Choices, one a line", longest=LONGEST_CHOICE, required=False)
    rows = Lines(label="Rows, one a line", longest=LONGEST_CHOICE, required=False)
    screens_out = Lines(
        label="Choices that screen people out", longest=LONGEST_CHOICE, required=False
    )
    correct = Lines(
        label="Correct answers, to make it a check",
        longest=LONGEST_CHOICE,
        required=False,
        help_text="Of comprehension with the instructions, and of attention elsewhere.",
    )
    reversed_rows = _Numbers(
        max_length=200, required=False, widget=forms.TextInput({"placeholder": "such as 2, 4"})
    )
    scoring = forms.ChoiceField(label="That score is the", choices=Question.Scoring, required=False)

    class Meta:
        model = Question
        fields = list(QUESTION)
        labels = {
            "text": "Question",
            "name": "Name in the export",
            "moment": "Asked",
            "low": "Label of the lowest",
            "high": "Label of the highest",
            "scale": "Part of the score",
        }
        widgets = {
            "name": forms.TextInput({"placeholder": "such as trust"}),
            "scale": forms.TextInput({"placeholder": "none"}),
        }

    @property
    def settings(self) -> list[tuple[forms.BoundField, str]]:
        """The fields below the first line, each with the kinds that have it, if not all do."""
        own = [name for name in QUESTION if name not in (*_OF_EVERY_KIND, "name", "text")]
        kinds = {
            name: " ".join(kind for kind in SETTINGS if name in SETTINGS[kind]) for name in own
        }
        return [(self[name], kinds.get(name, "")) for name in (*_OF_EVERY_KIND, *own)]

    def has_changed(self) -> bool:
        is_ready = Question(kind=self["kind"].data).is_instrument
        typed = ("text", "name", "choices", "rows", "low", "high")
        return is_ready or any(self[name].data for name in typed)

    def clean(self) -> None:
        super().clean()
        # The page hides the fields that do not apply, so what is left in them must not count.
        data = self.cleaned_data
        unused = unused_settings(data["kind"]) if "kind" in data else {}
        for name in unused:
            self.errors.pop(name, None)
        data |= {"scoring": data.get("scoring") or Question.Scoring.MEAN} | unused
        if data.get("moment") != Question.Moment.BEFORE:
            data["screens_out"] = []
        if not Question(moment=data.get("moment", "")).follows_play:
            data["needs_assistant"] = False


class _Questions(RowFormSet):
    def check(self, rows: list[Any]) -> None:
        checks.check_questions(rows)


QuestionFormSet = row_formset(QuestionForm, _Questions)
