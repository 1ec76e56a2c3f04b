import re
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.contrib.auth.models import User
from django.core.validators import URLValidator

from studies.design.platforms import PLATFORMS, platform_of
from studies.design.set_up_file import RECRUITMENT
from studies.models import ExitReason, Study

_LOOPBACK = ("127.0.0.1", "localhost")
_WHEN = {
    ExitReason.FINISHED: "Everything is stored",
    ExitReason.NO_CONSENT: "Declined on the first page",
    ExitReason.DEVICE: "Left at the device check",
    ExitReason.SCREENED_OUT: "By one of your questions",
    ExitReason.FAILED_CHECK: "Of comprehension, or a required tutorial",
    ExitReason.REPEAT: "In a study that you exclude",
    ExitReason.FULL: "Also paused, closed or busy",
    ExitReason.DROPPED_OUT: "Away for too long",
    ExitReason.OUR_FAULT: "A game could not go on",
    ExitReason.WITHDREW: "Their data is erased",
}


class _ReturnUrl(forms.CharField):
    def clean(self, value: Any) -> str:
        # SONA shows its URL with XXXX or a placeholder where the participant's code belongs.
        url = re.sub(r"(?<=[?&]survey_code=)[^&]*", "{id}", super().clean(value))
        if not url:
            return ""
        filled = url.replace("{code}", "code").replace("{id}", "id")
        if "{" in filled or "}" in filled:
            raise forms.ValidationError("Only {code} and {id} are filled in.")
        URLValidator(["http", "https"])(filled)
        parts = urlsplit(filled)
        if parts.scheme != "https" and parts.hostname not in _LOOPBACK:
            raise forms.ValidationError("The URL must start with https://.")
        return url


class RecruitmentForm(forms.ModelForm[Study]):
    platform = forms.ChoiceField(choices=[(name, one.title) for name, one in PLATFORMS.items()])
    excluded_studies = forms.MultipleChoiceField(
        label="Turn away those who took part in",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = Study
        fields = list(RECRUITMENT)
        labels = {
            "most_at_once": "People at once",
            "lease_minutes": "Lease (minutes)",
            "spending_limit_usd": "Spending limit ($)",
            "bonus_per_win": "Bonus for a won game",
        }
        help_texts = {
            "id_parameter": "Left alone, it follows the platform.",
            "places": "Valid completions wanted. Blank is no limit.",
            "most_at_once": "Also the most calls of assistants at once.",
            "lease_minutes": "How long an idle person keeps their place.",
            "spending_limit_usd": "On models. Recruitment pauses when it is reached.",
            "bonus_per_win": "In the platform's currency, for whoever consents from now on.",
        }

    def __init__(self, data: Any, *, instance: Study, user: User) -> None:
        super().__init__(data, instance=instance)
        others = Study.objects.excludable_by(user).exclude(pk=instance.pk)
        # A colleague may have named a study that this researcher cannot see.
        choices = {slug: slug for slug in instance.excluded_studies}
        choices |= {other.slug: f"{other.title} ({other.slug})" for other in others}
        self.fields["excluded_studies"].choices = choices  # type: ignore[attr-defined]
        for exit_reason in ExitReason:
            exit = instance.exits[exit_reason]
            self.fields[f"{exit_reason}_code"] = forms.RegexField(
                r"\A[A-Za-z0-9][A-Za-z0-9_-]*\Z",
                strip=True,
                max_length=40,
                initial=exit["code"],
                error_messages={"invalid": "Use letters, digits, - and _."},
                widget=forms.TextInput({"aria-label": f"Code for {exit_reason.label}"}),
            )
            default = platform_of(instance).return_url or "none: only the code is shown"
            self.fields[f"{exit_reason}_url"] = _ReturnUrl(
                required=False,
                max_length=1000,
                initial=exit["url"],
                widget=forms.TextInput(
                    {"aria-label": f"Return URL for {exit_reason.label}", "placeholder": default}
                ),
            )

    def exit_rows(self) -> list[tuple[str, str, forms.BoundField, forms.BoundField]]:
        return [(w.label, _WHEN[w], self[f"{w}_code"], self[f"{w}_url"]) for w in ExitReason]

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        data = self.cleaned_data
        follows = "platform" in self.changed_data and "id_parameter" not in self.changed_data
        if follows or not data["id_parameter"]:
            data["id_parameter"] = PLATFORMS[data["platform"]].id_parameter
        if data["id_parameter"] and data["id_parameter"] == self.instance.condition_parameter:
            self.add_error("id_parameter", "The link gives the condition by that name.")
        # Ticking nothing sends nothing, which Django would take for no change.
        self.instance.excluded_studies = data["excluded_studies"] = sorted(data["excluded_studies"])
        self.instance.exits = {
            way: {"code": data[f"{way}_code"], "url": data[f"{way}_url"]}
            for way in ExitReason.values
        }
        for exit_reason in (ExitReason.NO_CONSENT, ExitReason.FULL, ExitReason.REPEAT):
            if data[f"{exit_reason}_code"] == data[f"{ExitReason.FINISHED}_code"]:
                self.add_error(f"{exit_reason}_code", "Anybody can see this code. Use another.")
