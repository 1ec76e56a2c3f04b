"""Reads a survey tool's table: a row for each respondent, and a column for each ranked item."""

import re
from collections import defaultdict
from collections.abc import Iterator
from os.path import commonprefix

from simulators.core.errors import BadInputError
from studies.analysis.sheets import Cell, Numbered, Sheets, heading

# In the order of preference.
_IDS = (
    *("participant", "participant_id", "participant id", "responseid", "response id"),
    *("response_id", "respondent id", "respondent_id", "respondent", "subject", "id"),
)
_MOST_EXTRA_HEADERS = 3
_LEAST_SHARE = 0.8  # of the rows, for unnamed columns to be taken for a ranking
_NOT_ANSWERS = ("survey preview", "survey test", "spam")  # Qualtrics' Status
_SUMMARIES = ("total", "totals", "grand total", "sum", "mean", "average", "median")
_PLACE = re.compile(r"(-?\d{1,4})(?:[.,]0|(?:st|nd|rd|th)(?: \w+)?)?", re.I)
_STEM_AND_ITEM = re.compile(r"(.*?)\s*\[(.+)\]|(.+)[_.](.+)", re.S)

Items = dict[str, int]  # the column of each


def records(sheets: Sheets) -> Iterator[tuple[int, dict[str, Cell]]]:
    """The cells of a long table, with their rows. None at all if no ranking is to be found."""
    (_, header), *rows = sheets.from_header(_IDS)
    width = max(len(cells) for _, cells in [(0, header), *rows[:_MOST_EXTRA_HEADERS]])
    rows = [(line, [*cells, *[""] * (width - len(cells))]) for line, cells in rows]
    # SurveyMonkey names a question only above its first column.
    titles = [*map(str, header), *[""] * (width - len(header))]
    for column in range(1, width):
        if not titles[column] and any(cells[column] != "" for _, cells in rows):
            titles[column] = titles[column - 1]
    extra = [*_extra_headers(rows)]
    labels = next((row for row in extra if not any(c.startswith("{") for c in row)), [""] * width)
    names, rows = [title.lower() for title in titles], rows[len(extra) :]
    if "status" in names:
        rows = [row for row in rows if heading(row[1][names.index("status")]) not in _NOT_ANSWERS]
    id = next((names.index(name) for name in _IDS if name in names), None)
    round = names.index("round") if "round" in names else None
    metrics = _named(titles, "metric|score")
    others = [c for c in range(width) if c not in (id, round, *metrics.values())]
    rankings = _rankings(titles, labels, others, rows)
    for line, cells in rows:
        if rankings and id is not None and heading(cells[id]) in _SUMMARIES:
            raise BadInputError(f"row {line}: {cells[id]!r} sums the other rows up; remove it")
        for question, items in rankings.items():
            for item, column in items.items():
                place, within = _place(cells[column]), [question] * (len(rankings) > 1)
                within += [] if round is None else [str(cells[round])]
                record: dict[str, Cell] = {
                    "participant": f"row {line}" if id is None else cells[id],
                    "assistant": item,
                    "rank": cells[column] if place is None else place,
                    "metric": cells[metrics[item]] if item in metrics else "",
                }
                yield line, record | ({"round": " ".join(within)} if within else {})


def _place(cell: Cell) -> int | None:
    found = _PLACE.fullmatch(str(cell))
    return int(found[1]) if found else None


def _extra_headers(rows: list[Numbered]) -> Iterator[list[str]]:
    for _, cells in rows[:_MOST_EXTRA_HEADERS]:
        if any(_place(cell) is not None for cell in cells):
            return
        yield list(map(str, cells))


def _named(titles: list[str], word: str) -> Items:
    """The columns called such as `rank_alpha` or `alpha rank`."""
    pattern = re.compile(rf"(?:{word})(?:[_.:] ?| \[?(?=\S+$))(.+?)\]?|(.+?)[_. ](?:{word})", re.I)
    found = ((pattern.fullmatch(title), column) for column, title in enumerate(titles))
    return {match[1] or match[2]: column for match, column in found if match}


def _rankings(
    titles: list[str], labels: list[str], columns: list[int], rows: list[Numbered]
) -> dict[str, Items]:
    """By the question's name. Columns that are not called ranks must hold places 1, 2, 3…"""
    stems: dict[str, list[int]] = defaultdict(list)
    items = dict(enumerate(titles))
    for column in columns:
        found = (
            None if titles.count(titles[column]) > 1 else _STEM_AND_ITEM.fullmatch(titles[column])
        )
        stems[(found[1] or found[3] or "") if found else titles[column]].append(column)
        items[column] = (found[2] or found[4]) if found else titles[column]
    if len(named := _named(titles, "rank")) > 1:
        return {"": _labelled(list(named.values()), list(named), labels)}
    found_ones = {
        stem: _labelled(own, [items[column] for column in own], labels)
        for stem, own in stems.items()
        if _is_a_ranking(own, rows)
    }
    small = [column for column in columns if _holds_places(column, len(columns), rows)]
    is_one_question = any(set(small) == set(own.values()) for own in found_ones.values())
    if not is_one_question and _is_a_ranking(small, rows):
        return {"": _labelled(small, [titles[column] for column in small], labels)}
    if len({frozenset(own) for own in found_ones.values()}) > 1:
        first, second, *_ = found_ones
        raise BadInputError(
            f"the questions {first!r} and {second!r} rank different things; keep the columns of one"
        )
    return found_ones


def _labelled(columns: list[int], names: list[str], labels: list[str]) -> Items:
    """Qualtrics has `Q1_2` above `Please rank them - Beta`."""
    own = [labels[column] for column in columns]
    if len(set(own) - {""}) == len(own):
        shared, dash, _ = commonprefix(own).rpartition(" - ")  # noqa: RUF071 (they are no paths)
        names = [label.removeprefix(shared + dash) for label in own]
    if len(set(names)) < len(names):
        raise BadInputError(f"two ranked columns are called {max(names, key=names.count)!r}")
    return dict(zip(names, columns, strict=True))


def _holds_places(column: int, most: int, rows: list[Numbered]) -> bool:
    places = [place for _, cells in rows if (place := _place(cells[column])) is not None]
    return bool(places) and 2 * sum(place <= most for place in places) > len(places)


def _is_a_ranking(columns: list[int], rows: list[Numbered]) -> bool:
    """Codes for "not ranked" are let through here, so that they can be named later."""
    if len(columns) < 2:
        return False
    given = ([_place(cells[column]) or 0 for column in columns] for _, cells in rows)
    places = [own for row in given if (own := sorted(p for p in row if 0 < p <= len(columns)))]
    proper = sum(own == list(range(1, len(own) + 1)) for own in places)
    return any(len(own) > 1 for own in places) and proper >= _LEAST_SHARE * len(places)
