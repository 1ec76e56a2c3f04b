from typing import Any

from django import forms

from studies.models import BlindLabel, Question
from studies.participants.preferences import INTERRUPTIONS, PACES

LONGEST_TEXT = 4000
_CHOOSE = {"required": "Please choose one."}


class Cards(forms.RadioSelect):
    template_name = "widgets/cards.html"

    def __init__(self, options: dict[str, tuple[str, str]], layout: str) -> None:
        super().__init__({"layout": layout})
        self.options_text = options

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        return option | {"detail": self.options_text[value][1]}


def _cards(label: str, options: dict[str, tuple[str, str]], layout: str = "") -> forms.ChoiceField:
    choices = [(value, title) for value, (title, _) in options.items()]
    return forms.ChoiceField(
        label=label, choices=choices, widget=Cards(options, layout), error_messages=_CHOOSE
    )


def _scale(label: str, low: str, high: str, points: int = 5) -> forms.TypedChoiceField:
    ends = {1: low, points: high}
    options = {str(point): (str(point), ends.get(point, "")) for point in range(1, points + 1)}
    return forms.TypedChoiceField(
        label=label,
        choices=[(value, value) for value in options],
        coerce=int,
        widget=Cards(options, "scale"),
        error_messages=_CHOOSE,
    )


class _Text(forms.CharField):
    def __init__(self, label: str) -> None:
        super().__init__(label=label, max_length=LONGEST_TEXT, widget=forms.Textarea({"rows": 3}))

    def to_python(self, value: Any) -> str | None:
        # The browser counts a line break as one character, and sends two.
        return super().to_python(value.replace("\r\n", "\n") if value else value)


def _optional(field: forms.Field) -> forms.Field:
    field.required, field.label = False, f"{field.label} (optional)"
    field.widget.is_required = False
    return field


def field_name(question: Question) -> str:
    # Not its name, which is the researcher's and may give the hypothesis away.
    return f"question_{question.pk}"


def question_field(question: Question) -> forms.Field:
    field: forms.Field
    if question.kind == Question.Kind.SCALE:
        field = _scale(question.text, question.low, question.high, question.points)
    elif question.kind == Question.Kind.CHOICE:
        field = _cards(question.text, {choice: (choice, "") for choice in question.choices}, "list")
    else:
        field = _Text(question.text)
    return field if question.required else _optional(field)


class DeviceForm(forms.Form):
    """Filled in by the page's checks."""

    width = forms.IntegerField(min_value=1, max_value=100_000)
    height = forms.IntegerField(min_value=1, max_value=100_000)
    voice = forms.BooleanField(required=False)


class UnsuitableDeviceForm(forms.Form):
    problems = forms.CharField(required=False, max_length=500)


class PreferencesForm(forms.Form):
    pace = _cards("At what pace do you like to work?", PACES)
    interruption = _cards("How much should an assistant say?", INTERRUPTIONS)


class RatingForm(forms.Form):
    helpful = _scale("How helpful was this assistant?", "Not at all", "Very")
    timely = _scale("Did its advice come at the right moment?", "Never", "Always")


class RankingForm(forms.Form):
    """A participant's ranking of the assistants. Fields are named by letter, since nothing else
    about an assistant may reach the browser."""

    def __init__(self, data: Any, blind_labels: list[BlindLabel]) -> None:
        super().__init__(data)
        places = ("1st", "2nd", "3rd", "4th", "5th", "6th")[: len(blind_labels)]
        options = {str(rank): (place, "") for rank, place in enumerate(places, start=1)}
        for blind_label in blind_labels:
            self.fields[blind_label.letter] = _cards(f"Place for {blind_label}", options, "scale")

    def clean(self) -> None:
        if len(set(self.cleaned_data.values())) < len(self.cleaned_data):
            raise forms.ValidationError("Give each assistant a different place.")


class ClosingForm(forms.Form):
    difficulty = _scale("How hard did you find the games?", "Very easy", "Very hard")
    comment = _optional(_Text("What made an assistant better or worse for you?"))
