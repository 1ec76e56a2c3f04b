"""Figures in pages. A missing figure is a dash, never a zero."""

from django import template

register = template.Library()
DASH = "\N{EN DASH}"


def _number(value: float | None, digits: int, kind: str) -> str:
    # `z` drops the sign of what rounds to zero.
    return DASH if value is None else f"{value:z.{digits}{kind}}".replace("-", "\N{MINUS SIGN}")


@register.filter
def figure(value: float | None, digits: int = 2) -> str:
    return _number(value, digits, "f")


@register.filter
def percent(share: float | None, digits: int = 1) -> str:
    return _number(share, digits, "%")


@register.filter
def signed(difference: float | None, digits: int = 2) -> str:
    return "+" * (round(difference or 0, digits) > 0) + figure(difference, digits)


@register.filter
def points(difference: float | None) -> str:
    """A difference between two shares, in percentage points."""
    return signed(difference and 100 * difference, 1)


@register.filter
def share(counts: tuple[int, int]) -> str:
    part, whole = counts
    return percent(part / whole if whole else None, 0)


@register.filter
def seconds(ms: int | None) -> str:
    return DASH if ms is None else f"{ms / 1000:.2f} s"


@register.filter
def words(name: str) -> str:
    return name.replace("_", " ")
