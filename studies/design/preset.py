"""The paper's design, laid over a form without losing what has been typed in it."""

from typing import Any

from django.forms import BaseForm

from simulators.assistants.registry import split_delay
from studies.design import defaults


def shown(form: BaseForm) -> dict[str, Any]:
    return {field.name: field.value() for field in form}


def typed_rows(formset: Any) -> list[dict[str, Any]]:
    return [shown(row) for row in formset if row.has_changed() and not row["DELETE"].data]


def paper_design(typed: dict[str, Any]) -> dict[str, Any]:
    chosen = [] if typed["tasks"] == defaults.BLANK["tasks"] else typed["tasks"] or []
    tasks = list(dict.fromkeys([*chosen, *defaults.PAPER_TASKS]))
    enough = max(len(chosen), len(defaults.PAPER_TASKS))
    return typed | {"tasks": tasks[:enough], "rounds": defaults.PAPER_ROUNDS}


def paper_assistants(typed: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Scripted ones fill the rows up to three."""
    there = {(row["name"], str(row["added_delay_s"]).removesuffix(".0")) for row in typed}
    scripted = map(split_delay, defaults.SCRIPTED_ASSISTANTS)
    more = [{"name": n, "added_delay_s": s} for n, s in scripted if (n, f"{s:g}") not in there]
    return typed + more[: max(0, len(defaults.SCRIPTED_ASSISTANTS) - len(typed))]
