"""The form fields of participants' pages."""

from typing import Any

from django import forms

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


class Ticks(forms.CheckboxSelectMultiple):
    template_name = Cards.template_name


class Slider(forms.NumberInput):
    """A number with a track beside it. It starts with no value, so a skipped one is no answer."""

    template_name = "widgets/slider.html"

    def __init__(self, label: str, low: str, high: str) -> None:
        super().__init__()
        self.words = {"label": label, "low": low, "high": high}

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | self.words


def cards(label: str, options: dict[str, tuple[str, str]], layout: str = "") -> forms.ChoiceField:
    choices = [(value, title) for value, (title, _) in options.items()]
    return forms.ChoiceField(
        label=label, choices=choices, widget=Cards(options, layout), error_messages=_CHOOSE
    )


def ticks(label: str, choices: list[str]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label,
        choices=[(choice, choice) for choice in choices],
        widget=Ticks({"layout": "list"}),
        help_text="Choose all that apply.",
        error_messages={"required": "Please choose at least one."},
    )


def scale(label: str, low: str, high: str, points: int = 5) -> forms.TypedChoiceField:
    ends = {1: low, points: high}
    options = {str(point): (str(point), ends.get(point, "")) for point in range(1, points + 1)}
    return forms.TypedChoiceField(
        label=label,
        choices=[(value, value) for value in options],
        coerce=int,
        widget=Cards(options, "scale"),
        error_messages=_CHOOSE,
    )


class Text(forms.CharField):
    def __init__(self, label: str) -> None:
        super().__init__(label=label, max_length=LONGEST_TEXT, widget=forms.Textarea({"rows": 3}))

    def to_python(self, value: Any) -> str | None:
        # The browser counts a line break as one character, and sends two.
        return super().to_python(value.replace("\r\n", "\n") if value else value)


def optional(field: forms.Field) -> forms.Field:
    field.required, field.label = False, f"{field.label} (optional)"
    field.widget.is_required = False
    return field
