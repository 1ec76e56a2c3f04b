from typing import Any

from django import forms

from studies.models import BlindLabel, Study
from studies.participants.fields import Text, cards, optional, scale
from studies.participants.preferences import INTERRUPTIONS, PACES


class DeviceForm(forms.Form):
    """Filled in by the page's checks."""

    width = forms.IntegerField(min_value=1, max_value=100_000)
    height = forms.IntegerField(min_value=1, max_value=100_000)
    voice = forms.BooleanField(required=False)


class UnsuitableDeviceForm(forms.Form):
    problems = forms.CharField(required=False, max_length=500)


class PreferencesForm(forms.Form):
    pace = cards("At what pace do you like to work?", PACES)
    interruption = cards("How much should an assistant say?", INTERRUPTIONS)


class ComprehensionForm(forms.Form):
    # So that a form that is sent twice costs one try.
    failed_tries = forms.IntegerField(required=False, widget=forms.HiddenInput)


class RatingForm(forms.Form):
    helpful = scale("How helpful was this assistant?", "Not at all", "Very")
    timely = scale("Did its advice come at the right moment?", "Never", "Always")


class RankingForm(forms.Form):
    """A participant's ranking of the assistants. Fields are named by letter, since nothing else
    about an assistant may reach the browser."""

    def __init__(self, data: Any, blind_labels: list[BlindLabel]) -> None:
        super().__init__(data)
        places = ("1st", "2nd", "3rd", "4th", "5th", "6th")[: len(blind_labels)]
        options = {str(rank): (place, "") for rank, place in enumerate(places, start=1)}
        for blind_label in blind_labels:
            self.fields[blind_label.letter] = cards(f"Place for {blind_label}", options, "scale")

    def clean(self) -> None:
        if len(set(self.cleaned_data.values())) < len(self.cleaned_data):
            raise forms.ValidationError("Give each assistant a different place.")


class ClosingForm(forms.Form):
    difficulty = scale("How hard did you find the games?", "Very easy", "Very hard")
    comment = optional(Text("What made an assistant better or worse for you?"))


class UnrankedClosingForm(ClosingForm):
    comment = optional(Text("Is there anything else that you would like to tell us?"))


class UnplayedClosingForm(UnrankedClosingForm):
    difficulty = scale("How hard did you find this?", "Very easy", "Very hard")


def closing_form(study: Study) -> type[ClosingForm]:
    if study.other_activity:
        return UnplayedClosingForm
    return ClosingForm if study.ranked_assistants else UnrankedClosingForm
