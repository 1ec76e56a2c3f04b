"""A rating study's tables in the export."""

from collections.abc import Iterator

from simulators.scoring.rubric import DIMENSIONS
from studies.export.columns import Column, Row, Table, attributes, codes
from studies.export.tables.keys import PERSON, person_keys
from studies.models import Kind, Study
from studies.rating.forms import LineForm
from studies.rating.models import ANSWERS, CHOICE, CHOICES, LINES, Item, Label
from studies.rating.results import SUCCESS, Results, answers_of, line_of

_ITEM = Column("item", "integer", "Its number in this study.")
_ITEMS = Table(
    "items",
    "One row for each item that was sampled, and for each attention check.",
    (
        _ITEM,
        Column("is_check", "boolean", "An attention check, from the judges' check set."),
        Column("world", "text", "Where it plays."),
        Column("cluster", "text", "Its episode, or a pair's scenario. The bootstrap draws these."),
        Column("episode", "text", "The id of its episode, or of a pair's first."),
        Column("assistant", "text", "That episode's assistant."),
    ),
)
_LABELS = Table(
    "labels",
    "One row for each item that a rater answered.",
    (
        *PERSON,
        _ITEM,
        Column("position", "integer", "Its place among that rater's items, from 1."),
        Column("seconds", "number", "From reaching its page to answering."),
        Column("passed", "boolean", "Only for an attention check."),
    ),
)
_VERDICTS = Table(
    "verdicts",
    "One row for each item that a judge has scored. A judge is a program or a model.",
    (_ITEM, Column("judge", "text", f"`rule`, a model, or for pairs `{SUCCESS}`.")),
)
_RUBRIC = [
    Column(name, "text", f"{title}: “{LineForm.base_fields[name].label}”", codes(ANSWERS))
    for name, title in DIMENSIONS.items()
]
_CHOICE = Column(
    CHOICE, "text", "The episode that was preferred, as `items` has them.", codes(CHOICES)
)


def tables(unit: str) -> list[Table]:
    if unit == LINES:
        line = [
            Column("call", "integer", "The call that the line came from."),
            Column("text", "text", "The line."),
        ]
        return [_ITEMS.extended(line), _LABELS.extended(_RUBRIC), _VERDICTS.extended(_RUBRIC)]
    second = [
        Column("other_episode", "text", "The id of the second episode."),
        Column("other_assistant", "text", "Its assistant."),
    ]
    swapped = Column("is_swapped", "boolean", "The second episode was shown on the left.")
    values = [Column(side, "number", f"The metric of the {side} episode.") for side in CHOICES[:2]]
    return [
        _ITEMS.extended(second),
        _LABELS.extended([_CHOICE, swapped]),
        _VERDICTS.extended([_CHOICE, *values]),
    ]


def rows(study: Study, kind: Kind) -> Iterator[tuple[Table, Row]]:
    is_lines, available = study.activity_settings["unit"] == LINES, Item.objects.available(study)
    given = Label.objects.filter(item__in=available, participant__kind=kind).exclude(
        answered_at=None
    )
    # A pilot may have rated the sample that the draft had.
    items = available.filter(is_retired=False) | available.filter(pk__in=given.values("item"))
    results = Results(study)
    for item in items:
        yield _ITEMS, _item_row(item, is_lines)
        if not (item.check_question or item.is_retired):
            yield from (
                (_VERDICTS, row | {"item": item.number}) for row in _verdicts(results, item)
            )
    for label in given.select_related("participant", "item"):
        row = person_keys(label.participant) | attributes(label, "position", "seconds", "passed")
        sides = {} if is_lines else attributes(label, "is_swapped")
        yield _LABELS, row | {"item": label.item.number} | label.answers | sides


def _item_row(item: Item, is_lines: bool) -> Row:
    row = attributes(item, "world", "cluster", "assistant") | {"item": item.number}
    row |= {"is_check": bool(item.check_question), "episode": str(item.episode_id or "")}
    if is_lines:
        return row | {"call": item.call, "text": line.text if (line := line_of(item)) else None}
    return row | {
        "other_episode": str(item.other_id or ""),
        "other_assistant": item.other_assistant,
    }


def _verdicts(results: Results, item: Item) -> Iterator[Row]:
    for judge in results.judgments if item.call is not None else ():
        if verdict := results.verdict(judge, item):
            yield {"judge": judge, **answers_of(verdict)}
    for metric in (*results.judgments, SUCCESS) if item.call is None else ():
        if choice := results.preference(metric, item):
            yield {
                "judge": metric,
                CHOICE: choice,
                **dict(zip(CHOICES, results.values(metric, item), strict=False)),
            }
