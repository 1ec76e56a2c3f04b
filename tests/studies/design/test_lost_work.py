"""Nothing that a researcher typed, or a colleague saved, is lost."""

import json
from html.parser import HTMLParser

import pytest
from django.test import Client

from simulators.bench.conditions import Conditions
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from studies.design import set_up_file
from studies.design.lifecycle import open_study
from studies.models import Study
from studies.runs.models import Run
from studies.runs.plans import make_plan
from studies.runs.progress import progress
from studies.runs.queues import run_to_completion
from studies.runs.starting import start
from tests.studies.builders import Visitor, new_study, signed_in

pytestmark = pytest.mark.django_db
EDIT, RECRUITMENT = "/studies/a-study/edit/", "/studies/a-study/recruitment/"


class Form(HTMLParser):
    """What a browser would send of a page's forms."""

    def __init__(self, response):
        super().__init__()
        self.data, self._name, self._in_text = {}, None, False
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag in ("select", "textarea"):
            self._name, self._in_text = attrs["name"], tag == "textarea"
        elif (
            tag == "option" and self._name and ("selected" in attrs or self._name not in self.data)
        ):
            self.data[self._name] = attrs["value"]
        elif tag == "input" and attrs.get("type") == "checkbox" and "checked" in attrs:
            self.data.setdefault(attrs["name"], []).append(attrs.get("value", "on"))
        elif tag == "input" and attrs.get("name") == "tasks" and attrs["type"] == "hidden":
            self.data.setdefault("tasks", []).append(attrs["value"])
        elif tag == "input" and attrs.get("type") not in ("checkbox", "file") and "name" in attrs:
            self.data[attrs["name"]] = attrs.get("value", "")

    def handle_data(self, text):
        if self._in_text:
            self.data[self._name] = text.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._name, self._in_text = None, False


def form(client, path):
    return Form(client.get(path)).data


@pytest.mark.parametrize(
    ("path", "theirs", "mine"),
    [
        (EDIT, {"consent_text": "Approved text"}, {"rounds": 2}),
        (RECRUITMENT, {"places": 30}, {"lease_minutes": 45}),
    ],
)
def test_a_stale_form_keeps_a_colleagues_change(path, theirs, mine):
    new_study(draft=True)
    client = signed_in()
    stale = form(client, path)
    assert client.post(path, form(client, path) | theirs).status_code == 302
    assert client.post(path, stale | mine).status_code == 302
    assert Study.objects.values(*theirs, *mine).get() == theirs | mine


@pytest.mark.parametrize(("path", "field"), [(EDIT, "rounds"), (RECRUITMENT, "places")])
def test_two_changes_of_one_thing_are_refused_once_with_nothing_lost(path, field):
    new_study(draft=True)
    client = signed_in()
    stale = form(client, path)
    client.post(path, stale | {field: 2})
    refused = client.post(path, stale | {field: 3})
    assert f"since you opened the form: {field}" in refused.text
    assert Study.objects.values_list(field).get() == (2,)
    client.post(path, Form(refused).data)
    assert Study.objects.values_list(field).get() == (3,)


def test_a_form_for_a_study_that_was_opened_meanwhile_can_become_a_new_one():
    study, client = new_study(draft=True), signed_in()
    stale = form(client, EDIT) | {"instructions": "An hour of work"}
    open_study(study)
    refused = client.post(EDIT, stale)
    assert (refused.status_code, "Save as a new study" in refused.text) == (409, True)
    client.post("/new/", Form(refused).data)
    assert [*Study.objects.order_by("pk").values_list("instructions")] == [
        ("",),
        ("An hour of work",),
    ]


def test_saving_an_unchanged_draft_leaves_its_pilots_alone():
    tasks = ["cooksim/steak_frites/bistro", "cooksim/cheeseburger/diner", "cooksim/rice_bowl/nook"]
    question = {"name": "q", "kind": "choice", "text": "Which?", "choices": ["a", "b"]}
    assistants = ("oracle", {"name": "sloppy", "added_delay_s": 2, "takes_schema": False})
    study = new_study(
        assistants, questions=[question], tasks=tasks, consent_text="A\n\nB\n", draft=True
    )
    Visitor(study, study.pilot_path)
    client = signed_in()
    assert client.post(EDIT, form(client, EDIT)).status_code == 302
    assert (Study.objects.get().tasks, study.participants.count()) == (tasks, 1)
    client.post(EDIT, form(client, EDIT) | {"rounds": 2})
    assert (study.participants.count(), study.earlier_drafts.count()) == (0, 1)


def test_the_papers_design_keeps_what_was_typed():
    client = signed_in()
    typed = {"title": "Mine", "consent_text": "Ours", "time_limit_s": "600"}
    typed |= {"form-0-name": "openai/x", "form-0-temperature": "0.3", "question-TOTAL_FORMS": "1"}
    typed |= {"question-0-text": "Why?"}
    shown = Form(client.post("/new/?preset=paper", form(client, "/new/") | typed)).data
    assert typed.items() <= shown.items()
    assert [shown[f"form-{row}-name"] for row in range(3)] == ["openai/x", "sloppy", "oracle"]
    assert (shown["rounds"], len(shown["tasks"]), Study.objects.exists()) == ("3", 3, False)


@pytest.mark.parametrize(
    "row",
    [
        {"form-TOTAL_FORMS": 3, "form-2-prompt": "A long $briefing", "form-2-added_delay_s": 0},
        {"question-TOTAL_FORMS": 1, "question-0-choices": "A long $briefing"},
    ],
)
def test_a_row_with_no_name_is_sent_back_and_not_dropped(row):
    client = signed_in()
    page = client.post("/new/", form(client, "/new/") | {"title": "Mine"} | row)
    assert "A long $briefing" in page.text and "This field is required" in page.text
    assert not Study.objects.exists()


def test_a_form_that_is_sent_after_the_sign_in_ended_can_be_sent_again():
    client = signed_in()
    typed = form(client, "/new/") | {"title": 'A "<b>" title'}
    client.logout()
    unsent = client.post("/new/", typed)
    assert (unsent.status_code, Study.objects.exists()) == (403, False)
    signed_in().post("/new/", Form(unsent).data)
    assert Study.objects.get().title == typed["title"]
    assert "secret" not in Client().post("/password/", {"old_password": "secret", "a": "b"}).text
    assert (
        Client().get("/new/question/", headers={"HX-Request": "true"})["HX-Retarget"] == "#notices"
    )


def test_a_double_click_makes_one_study():
    client = signed_in()
    typed = form(client, "/new/") | {"title": "A study"}
    assert client.post("/new/", typed).url == client.post("/new/", typed).url
    page = form(client, "/studies/a-study/")
    assert len({client.post("/studies/a-study/copy/", page).url for _ in range(2)}) == 1
    client.post("/studies/a-study/copy/", form(client, "/studies/a-study/"))
    assert Study.objects.count() == 3


def test_an_opened_study_shows_what_participants_read():
    new_study(consent_text="Do you <agree>?", instructions="Cook well.")
    page = signed_in().get("/studies/a-study/").text
    assert "Do you &lt;agree&gt;?" in page and "Cook well." in page


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"tasks": [str(n) for n in range(100_000)]}, "tasks: A study has up to 300 tasks"),
        ({"consent_text": "x" * 900_000}, "consent_text: It has up to 20,000 characters"),
        ({"instructions": "x" * 20_001}, "instructions: It has up to 20,000"),
        ({"questions": [{}] * 100_000}, "up to 40 questions"),
        ({"assistants": [{"name": "oracle"}] * 40_000}, "2 to 6 assistants"),
    ],
    ids=range(5),
)
def test_a_set_up_past_a_limit_is_refused(change, message):
    study = new_study(draft=True)
    data = json.dumps(json.loads(set_up_file.write(study)) | change).encode()
    with pytest.raises(BadInputError, match=message):
        set_up_file.read(data, study.owner)


def test_a_cancelled_run_can_be_resumed():
    client, owner = signed_in(), new_study().owner
    run, _ = start(make_plan(Conditions(AssistantSettings("oracle")), limit=2), owner)
    client.post(f"/runs/{run.pk}/cancel/")
    assert "Resume" in client.get(run.get_absolute_url()).text
    client.post(f"/runs/{run.pk}/resume/")
    run_to_completion(run := Run.objects.get())
    assert (progress(run).state, progress(run).scored) == ("finished", 2)


def test_runs_that_differ_in_any_setting_are_described_differently(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "key")
    changes = [{}, {"temperature": 0}, {"temperature": 1}, {"reasoning_effort": "low"}]
    changes += [{"prompt": "A $briefing"}, {"prompt": "B $briefing"}, {"image_detail": "low"}]
    for change in changes:
        start(make_plan(Conditions(AssistantSettings("openai/x", **change)), limit=1))
    page = signed_in().get("/runs/").text
    abouts = {run.about for run in Run.objects.all()}
    assert len(abouts) == len(changes) and all(about in page for about in abouts)
