"""Figures in pages. A missing figure is a dash, never a zero."""

from django import template

register = template.Library()
DASH = "\N{EN DASH}"


@register.filter
def figure(value: float | None, digits: int = 2) -> str:
    return DASH if value is None else f"{value:.{digits}f}".replace("-", "\N{MINUS SIGN}")


@register.filter
def percent(share: float | None, digits: int = 1) -> str:
    return DASH if share is None else f"{share:.{digits}%}"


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
