"""Model judges of a study's episodes."""

from threading import Thread

import pytest
from django.urls import reverse

from simulators.core.settings import ModelSettings
from studies.episodes.models import Episode
from studies.jobs.loop import keep_on, run_jobs
from studies.runs import panels, queues
from studies.runs.models import CachedVerdict, Judgment, ModelProfile
from studies.runs.tasks import work
from tests.studies.builders import Visitor, new_study, signed_in
from tests.studies.runs.roles.replies import verdicts

OWN, LATER = "openai/own", "openai/later"


@pytest.fixture
def episode(server):
    server.reply = lambda request: verdicts(grounding="no" if request.model == "later" else "yes")
    ModelProfile.objects.create(name=OWN, input_price=1000, output_price=0)
    visitor = Visitor(new_study(("oracle", "sloppy"), judges=[OWN])).walk_to("play")
    episode = visitor.episode
    visitor.walk_to("rate")
    server.asked.clear()
    return episode


def scores(episode, *judges):
    return {line.score for line in panels.findings(Episode.objects.all(), judges)[episode.pk].lines}


@pytest.mark.django_db(transaction=True)
def test_a_slow_model_judge_holds_up_nothing_and_its_cost_is_kept(server, episode):
    scoring, judging = queues.of_studies()
    server.may_answer.clear()
    thread = Thread(target=keep_on, args=[lambda: run_jobs([judging], work)])
    thread.start()
    assert queues.dispatch_due(scoring) == 1
    assert (episode.judgments.get().judge, judging.get().status) == ("rule", "waiting")
    server.may_answer.set()
    thread.join()
    assert scores(episode, OWN) == {1}
    assert episode.spendings.get(model=OWN).cost == pytest.approx(0.1 * len(server.asked))


@pytest.mark.django_db
def test_a_later_judge_keeps_its_settings_and_is_labelled_secondary(server, episode):
    panels.queue([episode.pk], [LATER], [ModelSettings(LATER, temperature=0.25)])
    ModelProfile.objects.create(name=LATER, temperature=1)
    queues.dispatch_due()
    assert {r["temperature"] for r in server.requests if r["model"] == "later"} == {0.25}
    assert (scores(episode, OWN), scores(episode, LATER)) == ({1}, {0})
    page = signed_in().get(reverse("replay", args=[episode.pk])).text
    assert f"{LATER} (secondary):" in page and f"{OWN} (secondary)" not in page


@pytest.mark.django_db
def test_a_cached_reason_goes_with_the_episode_that_it_may_quote(episode):
    queues.dispatch_due()
    assert CachedVerdict.objects.exists()
    episode.assignment.delete()
    episode.delete()
    assert not CachedVerdict.objects.exists() and not Judgment.objects.exists()
