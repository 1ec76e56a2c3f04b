"""Templates of studies, laid over a form without losing what has been typed in it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.forms import BaseForm

from simulators.assistants.registry import BASELINES, CONTROL, split_delay
from studies.design import defaults

Row = dict[str, Any]
DELAYS_S = (0, 3, 6)
_WORKLOAD = {"name": "tlx", "kind": "nasa_tlx", "moment": "episode"}
_NEEDS_HELP = {
    **{"design": "within", "task_assignment": "matched", "card": "preview", "slips": 1},
    "looks_during_delay": True,
}


def shown(form: BaseForm) -> Row:
    return {field.name: field.value() for field in form}


def typed_rows(formset: Any) -> list[Row]:
    return [shown(row) for row in formset if row.has_changed() and not row["DELETE"].data]


@dataclass(frozen=True, slots=True)
class Preset:
    title: str
    about: str
    settings: Row
    tasks: list[str]
    assistants: Callable[[list[Row]], list[Row]]  # from the rows that were typed
    own_questions: tuple[Row, ...] = ()

    def design(self, typed: Row) -> Row:
        """Tasks that the researcher chose stay, and are filled up with the template's."""
        ours = [set(defaults.BLANK["tasks"]), *(set(preset.tasks) for preset in PRESETS.values())]
        chosen = [] if set(typed["tasks"] or []) in ours else typed["tasks"] or []
        tasks = list(dict.fromkeys([*chosen, *self.tasks]))
        return typed | self.settings | {"tasks": tasks[: max(len(chosen), len(self.tasks))]}

    def questions(self, typed: list[Row]) -> list[Row]:
        names = {row["name"] for row in typed}
        return typed + [row for row in self.own_questions if row["name"] not in names]


def _up_to_three(typed: list[Row]) -> list[Row]:
    there = set(map(_identity, typed))
    scripted = map(split_delay, defaults.SCRIPTED_ASSISTANTS)
    more = [{"name": n, "added_delay_s": s} for n, s in scripted if (n, f"{s:g}") not in there]
    return typed + more[: max(0, len(defaults.SCRIPTED_ASSISTANTS) - len(typed))]


def _against_none(typed: list[Row]) -> list[Row]:
    """The models that were typed, or else the oracle."""
    models = [row for row in typed if split_delay(row["name"] or "")[0] not in BASELINES]
    return [{"name": CONTROL, "added_delay_s": 0}, *(models or [{"name": "oracle"}])]


def _at_three_delays(typed: list[Row]) -> list[Row]:
    control, first, *others = _against_none(typed)
    name, title = split_delay(first["name"] or "")[0], first.get("title")
    delayed = [
        first | {"name": name, "added_delay_s": s, "title": title and f"{title}+{s}s"}
        for s in DELAYS_S
    ]
    return [control, *delayed, *(row for row in others if row["name"] != name)]


def _identity(row: Row) -> tuple[str, str]:
    return row["name"], str(row["added_delay_s"]).removesuffix(".0")


PRESETS = {
    "paper": Preset(
        "The paper's design",
        "3 assistants × 3 rounds, ranked on a shared task",  # noqa: RUF001
        {"design": "within", "task_assignment": "shared", "rounds": 3, "rank_each_round": True}
        | {"card": "always", "slips": 0, "plan_changes": 0},
        [
            "cooksim/fish_and_chips/cottage",
            "cooksim/steak_frites/bistro",
            "cooksim/cheeseburger/diner",
        ],
        _up_to_three,
    ),
    "control": Preset(
        "Assistant against none",
        "Two games with it and two alone, with staged slips and NASA-TLX",
        _NEEDS_HELP | {"rounds": 2},
        defaults.LIKE_TASKS,
        _against_none,
        (_WORKLOAD,),
    ),
    "delay": Preset(
        "Delay study",
        "None, and one assistant at +0, +3 and +6 s, with staged slips and NASA-TLX",
        _NEEDS_HELP | {"rounds": 1},
        defaults.LIKE_TASKS,
        _at_three_delays,
        (_WORKLOAD,),
    ),
}
