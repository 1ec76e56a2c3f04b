"""People's part of the leaderboard, whose own package knows nothing of studies."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.contrib.auth.models import User

from studies.ceiling.results import Standing
from studies.models import Study
from studies.runs.leaderboard.boards import Board
from studies.runs.leaderboard.tables import Row

register = template.Library()


@register.inclusion_tag("ceiling/standings.html")
def people_standings(
    user: User, board: Board | None = None, table: Sequence[Row] = ()
) -> dict[str, Any]:
    studies = Study.objects.visible_to(user).filter(activity="assist").exclude(opened_at=None)
    standings = [standing for standing in map(Standing, studies) if standing.scored]
    return {"standings": [(one, one.rivals(board, table) if board else []) for one in standings]}
