"""What is kept of a platform's demographics file. No column here can name a person."""

from collections.abc import Iterable, Mapping

from studies.export.columns import Column, Row

AGE = "Age"
# As Prolific heads them. Any other column could be an id, a code, a time or a private screener.
KEPT = (
    *(AGE, "Sex", "Gender", "Ethnicity simplified", "Country of birth", "Country of residence"),
    *("Nationality", "Language", "First language", "Fluent languages", "Student status"),
    *("Employment status", "Highest education level completed", "Handedness"),
)
Demographics = Mapping[str, str | int]


def present(people: Iterable[Demographics]) -> list[str]:
    """The headings that anybody has a value for."""
    headings = {heading for one in people for heading in one}
    return [heading for heading in KEPT if heading in headings]


def demographic_columns(people: Iterable[Demographics]) -> list[Column]:
    about = "in the platform's demographics file. Empty if it was withheld or had expired."
    return [
        Column(_name(heading), "integer" if heading == AGE else "text", f"“{heading}” {about}")
        for heading in present(people)
    ]


def demographic_cells(one: Demographics) -> Row:
    return {_name(heading): one[heading] for heading in present([one])}


def _name(heading: str) -> str:
    return f"demographic_{heading.lower().replace(' ', '_')}"
