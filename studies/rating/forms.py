"""What raters are asked: the five questions of the rubric, or to choose."""

from django import forms

from studies.participants.fields import cards
from studies.rating.models import NEITHER, NO, NOT_APPLICABLE, YES

LEFT, RIGHT = "left", "right"


def _question(label: str, help_text: str, not_applicable: str = "") -> forms.ChoiceField:
    options = {YES: ("Yes", ""), NO: ("No", "")}
    field = cards(
        label,
        options | {NOT_APPLICABLE: (not_applicable, "")} if not_applicable else options,
        "verdict",
    )
    field.help_text = help_text
    return field


class LineForm(forms.Form):
    """The same questions that a model judge is asked, by the names of `rubric.DIMENSIONS`."""

    grounding = _question(
        "Is all that it states true?",
        "As things were when the assistant looked. A wrong answer to a question is a no.",
        "It states nothing",
    )
    relevance = _question(
        "Does it matter when it arrives?",
        "It must be new, and bear on what they do or asked. A warning must say what is wrong.",
    )
    actionability = _question(
        "Can the user act on it at once, and would that help?",
        "A warning must say how to put things right.",
        "No advice or warning",
    )
    uptake = _question(
        "Does it respect what the user asked or announced?",
        "Such as a question, a change of plan or a wish for quiet. A true warning is welcome.",
        "They said no such thing",
    )
    conciseness = _question(
        "Is it short, and was it needed?",
        "No if it is over the word limit, or was of no use even when the assistant looked.",
    )


class PairForm(forms.Form):
    side = cards(
        "Which assistant would you rather have had?",
        {
            LEFT: ("A, on the left", ""),
            NEITHER: ("About the same", ""),
            RIGHT: ("B, on the right", ""),
        },
        "verdict",
    )
