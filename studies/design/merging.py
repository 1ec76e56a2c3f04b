"""Saving a form that somebody else has saved since it was shown."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from decimal import Decimal
from typing import Any

from django.forms import BaseForm

Values = Mapping[str, Any]


def hashes(values: Values) -> str:
    """For a form's hidden field `seen`: a hash of each value that it shows."""
    return json.dumps({name: _hash(value) for name, value in values.items()})


def differences(these: Values, those: Values) -> list[str]:
    return [name for name in these if _hash(these[name]) != _hash(those[name])]


class Merge:
    """The merge of a form with edits that were saved meanwhile. Each side keeps what it changed.
    What both changed, and differently, is a conflict."""

    def __init__(self, form: BaseForm, mine: Values, stored: Values) -> None:
        shown: dict[str, object] = {}
        with suppress(ValueError, TypeError, RecursionError):
            shown = dict(json.loads(form.cleaned_data["seen"]))
        changed = [
            n for n in differences(mine, stored) if shown.get(n) not in (None, _hash(stored[n]))
        ]
        self.theirs = [name for name in changed if shown[name] == _hash(mine[name])]
        self.conflicts = [name for name in changed if name not in self.theirs]
        # For the form that reports the conflicts, so that saving it again is a choice.
        data = copy(form.data)
        data["seen"] = json.dumps(shown | {name: _hash(stored[name]) for name in self.conflicts})  # type: ignore[index]
        form.data = data

    @property
    def complaint(self) -> str:
        what = ", ".join(name.replace("_", " ") for name in self.conflicts)
        return (
            f"Somebody else has changed this since you opened the form: {what}. Look at it in "
            "another tab. If you save again, yours takes its place."
        )


def _hash(value: Any) -> str:
    return hashlib.sha256(json.dumps(_plain(value), sort_keys=True).encode()).hexdigest()[:12]


def _plain(value: Any) -> Any:
    """Without what the way through a browser changes."""
    if isinstance(value, str):
        return value.replace("\r\n", "\n").strip()
    if isinstance(value, int | Decimal) and not isinstance(value, bool):
        return float(value)
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value
