"""One click plays a study again, and another fits a population to it."""

import json
from xml.etree import ElementTree

import pytest
from django.contrib.auth.models import User

from studies.analysis import example
from studies.analysis.models import Comparison
from studies.runs.models import EpisodeJob, Run, SavedPopulation
from studies.runs.queues import dispatch_due, run_to_completion
from tests.plays import CAPRESE, user_says
from tests.studies.analysis.pages import PARTS, cards, finish, page, rows, words
from tests.studies.builders import new_study, signed_in, win

pytestmark = pytest.mark.django_db
ASSISTANTS = ["oracle", "silent"]


def click(action, **data):
    return signed_in().post(f"/studies/a-study/analysis/users/{action}/", data, follow=True)


def play_runs():
    for run in Run.objects.all():
        run_to_completion(run)


def chatty(episode):
    user_says(episode, "What do I do now?")
    win(episode)


def test_the_design_is_played_again_and_a_fit_is_tried_on_the_other_half():
    study = new_study(ASSISTANTS)
    assert "nothing to mirror" in words(click("play"))
    for pace in ("fast", "fast", "careful", "balanced"):
        finish(study, ASSISTANTS, chatty, pace=pace, interruption="step_by_step")
    dispatch_due()
    assert "Play the design with the rule user first" in words(click("fit", name="ours"))
    assert "There is no user 'me'" in words(click("play", user="me"))
    assert "0 of 8 episodes" in words(click("play"))
    assert "playing this study already" in words(click("play"))
    scenarios = [json.loads(job.script)[1] for job in EpisodeJob.objects.all()]
    assert {(s["case"][:4], s["persona"]["pace"]) for s in scenarios} == {
        (str(participant), participant.pace) for participant in study.participants.all()
    }
    assert not any(scenario["events"] for scenario in scenarios)

    play_runs()
    measures = rows(page(study, "users/"), "similarity")
    assert len(measures) == 10
    people, simulated, similarity, ceiling = measures["Speech rate"]
    ticks = sum(game.episode.metrics.summary.ticks for game in games(study))
    assert (people, ceiling) == (pytest.approx(100 * 8 / ticks), 1)
    assert similarity == pytest.approx(2 * min(people, simulated) / (people + simulated))
    assert measures["Utterance length"][0] == 5

    assert "A name is" in words(click("fit", name="Our People"))
    click("fit", name="ours")
    play_runs()
    fit = Comparison.objects.first()
    tried_on = {job.case[:4] for job in EpisodeJob.objects.filter(run__in=fit.runs.all())}
    assert (fit.fitted_on, len(tried_on)) == (2, 2)
    assert SavedPopulation.objects.get(name="ours").population.rates.pausing == 0
    assert "For 2 participants that the fit never saw" in words(page(study, "users/"))
    assert "called ours already" in words(click("fit", name="ours"))
    assert page(study, f"users/populations/{fit.pk}/").json()["name"] == "ours"

    study.participants.get(number=1).withdraw()
    finish(study, ASSISTANTS)
    dispatch_due()
    shown = words(page(study, "users/"))
    assert "6 episodes of 3 participants" in shown
    assert "no simulated twin, and so left out: 2" in shown


def games(study):
    return [game for person in study.participants.all() for game in person.assignments.all()]


def test_the_example_says_everywhere_that_its_participants_are_simulated(monkeypatch):
    monkeypatch.setattr(example, "_TASKS", [CAPRESE])
    owner = User.objects.create(username="owner")
    study = example.build_example(owner, participants=4)
    assert example.build_example(owner, participants=4) == study
    assert (study.participants.count(), study.comparisons.count()) == (4, 2)
    for part in PARTS:
        shown = page(study, part)
        assert "nothing here is evidence about people" in words(shown).lower()
        for card in cards(shown).values() if shown.context.get("section") else ():
            if card.chart:
                assert "Simulated" in "".join(ElementTree.fromstring(card.svg).itertext())
            if card.has_rows:
                assert b"Simulated participants, not people" in card.table.csv(card.stamp)
    assert "not people" in SavedPopulation.objects.get().population.source
