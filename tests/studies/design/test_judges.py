"""The form's proposal of a model judge, and the coverage of pilots."""

import pytest

from studies.models import Kind
from studies.runs.models import ModelProfile
from studies.runs.queues import dispatch_due
from tests.studies.builders import Visitor, new_study, signed_in
from tests.studies.design.test_set_up import form
from tests.studies.test_results import saying

pytestmark = pytest.mark.django_db


def proposed(*assistants, **changes):
    return signed_in().post("/new/judge/", form(*assistants, **changes))


@pytest.mark.parametrize(
    ("assistants", "judges", "judge"),
    [
        (["oracle", "sloppy+6s"], "rule", None),
        (["oracle", {"name": "openai/x", "DELETE": "on"}], "rule", None),
        (["oracle", "openai/x"], "rule\ngoogle/y", None),
        (["oracle", "openai/x+2s"], "rule", "openai/x"),
        (["google-live/x", "local/y", "trained/small-0/48"], "rule", ""),
    ],
)
def test_a_model_judge_is_proposed_when_an_assistant_is_a_model(assistants, judges, judge):
    page = proposed(*assistants, judges=judges)
    assert getattr(page.context["proposal"], "judge", None) == judge
    assert ("the rule judge" in page.text) == (judge is not None)
    assert ("Judge with openai/x" in page.text) == ("favour its own" in page.text) == bool(judge)


def test_a_model_that_is_no_assistant_is_preferred_and_accepting_it_fills_the_field():
    ModelProfile.objects.bulk_create([ModelProfile(name="openai/x"), ModelProfile(name="openai/z")])
    client, data = signed_in(), form("oracle", "openai/x")
    assert "Judge with openai/z" in client.post("/new/judge/", data).text
    accepted = client.post("/new/judge/", data | {"accept": "openai/z"}).text
    assert "openai/z</textarea>" in accepted and "Judge with" not in accepted


def test_a_pilot_shows_how_many_of_each_assistants_lines_were_judged():
    study = new_study(["oracle", "sloppy"])
    lines = saying("Take a tomato.", "Prenez une assiette.")
    Visitor(study).walk_to("exit", play=lines)
    study.participants.update(kind=Kind.PILOT)
    dispatch_due()
    page = signed_in(study.owner).get(study.get_absolute_url())
    shown = [(str(a), q.judged, q.lines, q.value) for a, q in page.context["pilot_coverage"]]
    assert shown == [("oracle", 1, 2, None), ("sloppy", 1, 2, None)]
    assert '<span class="tag caution">50%</span>' in page.text
