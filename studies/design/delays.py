"""Which of a study's assistants are one assistant at several delays."""

from collections.abc import Sequence

from studies.models import Assistant


def delay_series(assistants: Sequence[Assistant]) -> list[list[Assistant]]:
    """The groups that differ in their added delay, and in nothing else but their titles."""
    groups: list[list[Assistant]] = []
    for one in assistants:
        alike = [
            other for other in assistants if (other.name, other.options) == (one.name, one.options)
        ]
        if one is alike[0] and len({other.added_delay_s for other in alike}) > 1:
            groups.append(alike)
    return groups
