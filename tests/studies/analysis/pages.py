"""Filling a study with participants, and reading its analysis pages."""

import html
import re

from studies.figures.components import Name
from studies.figures.estimate import Estimate
from studies.models import ExitReason, Rank
from studies.participants.assignment import assign
from tests.studies.builders import play_through, signed_in

PARTS = ("", "preference/", "users/", "plan/", "report/", "report/download/")
PARTS += ("outcomes/", "questionnaires/", "participants/")


def enrol(study, **fields):
    number = study.participants.count() + 1
    stated = {"pace": "balanced", "interruption": "moderate"} | fields
    participant = study.participants.create(number=number, player_key=str(number), **stated)
    assign(participant)
    participant.renew_lease()
    return participant


def finish(study, best_first, play=None, **fields):
    """Quicker than a `Visitor`, who also plays the tutorial and loads every page."""
    participant = enrol(study, **fields)
    participant.assignments.update(helpful=3, timely=4)
    for game in participant.assignments.all():
        play_through(game.episode, play)
        rank = best_first.index(str(game.blind_label.assistant)) + 1
        Rank.objects.create(blind_label=game.blind_label, round=game.round, rank=rank)
    participant.leave(ExitReason.FINISHED)
    return participant


def page(study, part=""):
    response = signed_in().get(f"/studies/{study.slug}/analysis/{part}")
    assert response.status_code == 200
    return response


def words(response):
    return html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", " ", response.text, flags=re.S))


def headlines(response):
    return {one.name: one.figure for one in response.context["section"].headlines}


def cards(response):
    return {card.name: card for card in response.context["section"].cards}


def rows(response, card):
    """By their first cell, and without intervals."""
    table = [[_plain(cell) for cell in row] for row in cards(response)[card].table.rows]
    return {row[0]: row[1:] for row in table}


def _plain(cell):
    if isinstance(cell, Name):
        return cell.text
    return cell.value if isinstance(cell, Estimate) else cell
