from django import template

from studies.templatetags.figures import figure

register = template.Library()


@register.filter
def signed(difference: float | None, scale: int) -> str:
    """With a scale of 100, in percentage points."""
    if difference is None:
        return figure(None)
    digits = 1 if scale == 100 else 2
    rounded = round(difference * scale, digits) + 0.0  # adding zero drops the sign of -0.0
    return "+" * (rounded > 0) + figure(rounded, digits)
