"""Parts that the set-up's forms share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms

from simulators.core.errors import BadInputError


@contextmanager
def complaining() -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise forms.ValidationError(str(error)) from None


class YesNo(forms.TypedChoiceField):
    """A boolean as a choice of two, listed in the order in which `yes` and `no` are given."""

    def __init__(self, label: str, help_text: str = "", **words: str) -> None:
        super().__init__(
            label=label,
            help_text=help_text,
            choices=[(answer == "yes", text) for answer, text in words.items()],
            coerce=lambda value: value == "True",
        )


class Lines(forms.CharField):
    """A list of texts, one a line."""

    def __init__(self, *, longest: int, **kwargs: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": 3}), **kwargs)
        self.longest = longest

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        lines = [line.strip() for line in super().clean(value).splitlines() if line.strip()]
        if any(len(line) > self.longest for line in lines):
            raise forms.ValidationError(f"A line has at most {self.longest} characters.")
        return lines


class RowFormSet(forms.BaseFormSet[Any]):
    """Rows that the page adds and removes. A row that is left blank does not count."""

    def rows(self) -> list[Any]:
        kept = (form for form in self.forms if not form["DELETE"].data)
        return [form.instance for form in kept if form.has_changed()]

    def initial_form_count(self) -> int:
        # Every row is saved afresh, so one that was emptied may be dropped like a new one.
        return 0 if self.is_bound else super().initial_form_count()

    def clean(self) -> None:
        if not any(self.errors):
            with complaining():
                self.check(self.rows())

    def check(self, rows: list[Any]) -> None:
        raise NotImplementedError


def row_formset(form: type[forms.ModelForm[Any]], base: type[RowFormSet]) -> Any:
    # Removed rows keep their numbers until the form is saved.
    return forms.formset_factory(form, base, extra=0, can_delete=True, max_num=99, absolute_max=99)
