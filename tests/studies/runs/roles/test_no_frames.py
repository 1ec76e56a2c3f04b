"""An assistant that is given no frames, and what seeing gained."""

import pytest
from django.urls import reverse

from simulators.bench.conditions import Conditions
from simulators.core.settings import AssistantSettings
from simulators.frames import camera
from simulators.providers.preflight import blank_jpeg
from studies.runs.outcomes import outcomes
from studies.runs.plans import make_plan
from studies.runs.report import report
from studies.runs.starting import start
from tests.studies.runs.builders import finish
from tests.studies.runs.test_pages import signed_in, text

pytestmark = pytest.mark.django_db


def bench(**settings):
    conditions = Conditions(AssistantSettings("openai/x", **settings))
    plan = make_plan(conditions, world="screensim", limit=2)
    assert plan.preflight() == (plan, [])
    return finish(start(plan)[0])


def test_with_0_frames_a_call_none_is_drawn_sent_or_stored(server, monkeypatch):
    monkeypatch.setattr(camera, "draw", lambda *args: pytest.fail("a frame was drawn"))
    run = bench(frames=0)
    found = report(run, outcomes(run), 0)
    assert (found["episodes"], found["failed"], found["frames"]) == (2, 0, 0)
    assert (found["about"], found["models"][0]["images"]) == ("model; sees no frames", 0)
    assert all("You are given no frames." in asked.text for asked in server.asked)
    assert not any(asked.images for asked in server.asked)


def test_the_leaderboard_shows_what_seeing_gained(server, monkeypatch):
    monkeypatch.setattr(camera, "draw", lambda world, layout, views: [blank_jpeg()] * len(views))
    client, url, seeing = signed_in(), reverse("leaderboard"), bench(frames=1)
    bench(frames=0, temperature=1)
    assert "What seeing gained" not in text(client.get(url))
    bench(frames=0)
    page = client.get(url)
    ((row, gains),) = page.context["seeing"]
    assert (row.run, gains["success"].count) == (seeing, 2)
    assert "What seeing gained" in text(page) and "no frames" in text(page)
