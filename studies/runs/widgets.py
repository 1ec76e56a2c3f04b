from typing import Any

from django import forms


class KeyVariableInput(forms.TextInput):
    def format_value(self, value: Any) -> str | None:
        # Anything else may be the key itself, pasted by mistake: it is not sent back in the page.
        return str(value) if str(value).endswith("_API_KEY") else None
