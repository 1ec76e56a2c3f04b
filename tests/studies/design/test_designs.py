"""Setting up matched and between-subjects studies, and what is refused."""

import json

import pytest

from simulators.worlds import WORLDS, reference_ticks
from studies.design import defaults, presets, set_up_file
from studies.design.task_sets import like_sets
from studies.models import Study
from tests.studies.builders import new_study, signed_in
from tests.studies.design.test_lost_work import Form
from tests.studies.design.test_set_up import form, names, open_it, upload

pytestmark = pytest.mark.django_db
FILE = {
    **{"format": "ivg-study", "title": "Pilot", "consent_text": "**Ok?**"},
    **{"tasks": defaults.LIKE_TASKS[:3], "assistants": [{"name": "oracle"}, {"name": "none"}]},
}


def settings_of(study):
    return study.task_assignment, study.text_format, study.looks_during_delay, study.exclude_flagged


def test_a_file_of_the_first_version_keeps_its_meaning_and_a_new_study_has_new_defaults():
    client = signed_in()
    upload(client, FILE | {"version": 1})
    upload(client, FILE | {"version": 2})
    client.post("/new/", Form(client.get("/new/")).data | {"title": "By the form"})
    old, new, by_form = Study.objects.order_by("pk")
    assert settings_of(old) == ("shared", "plain", False, False)
    assert settings_of(new) == settings_of(by_form) == ("matched", "markdown", True, True)
    assert (old.consent_html, new.consent_html) == (
        "<p>**Ok?**</p>",
        "<p><strong>Ok?</strong></p>\n",
    )
    upload(client, set_up_file.write(old))
    assert settings_of(Study.objects.latest("pk")) == settings_of(old)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rounds": 2}, "need at least 4 tasks, and there are 3. Add 1"),
        ({"design": "between", "rounds": 4}, "need at least 4 tasks"),
        ({"design": "mixed"}, "design: Value"),
        ({"condition_parameter": "c"}, "Only a between-subjects study"),
        ({"design": "between", "condition_parameter": "PROLIFIC_PID"}, "already uses PROLIFIC_PID"),
        ({"assistants": [{"name": "none"}, {"name": "none", "title": "b"}]}, "one control"),
        (
            {"assistants": [{"name": "none", "added_delay_s": 2}, {"name": "oracle"}]},
            "nothing to delay",
        ),
        ({"questions": [{"name": "a", "text": "?", "moment": "instructions"}]}, "there are none"),
        ({"recruitment": {"excluded_studies": ["other"]}}, "no opened study"),
        ({"activity": "dance"}, "Choose from: play"),
    ],
)
def test_a_design_that_cannot_work_is_refused_with_what_would_mend_it(change, message):
    assert message in upload(signed_in(), FILE | {"version": 2} | change).context["error"]
    assert not Study.objects.exists()


def test_the_form_refuses_too_few_tasks_and_keeps_what_was_typed():
    page = signed_in().post("/new/", form("oracle", "none", task_assignment="matched"))
    assert "need at least 2 tasks, and there is 1" in page.text and 'value="Pilot"' in page.text
    assert not Study.objects.exists()


@pytest.mark.parametrize(
    ("design", "places", "mend"),
    [
        ({}, 8, "Set 6 or 12 places under Recruitment, or choose 2 tasks."),
        ({"design": "between", "task_assignment": "shared"}, 5, "Set 4 or 6 places"),
        ({}, 12, None),
        ({"task_assignment": "shared"}, 5, None),
        ({"design": "between", "condition_parameter": "c"}, 5, None),
    ],
)
def test_a_sample_that_cannot_be_balanced_does_not_open(design, places, mend):
    client = signed_in()
    upload(client, FILE | {"version": 2, "recruitment": {"places": places}} | design)
    page = open_it(client)
    assert Study.objects.get().is_open == (mend is None)
    assert mend is None or mend in page


@pytest.mark.parametrize(
    ("preset", "assistants"),
    [
        ("paper", ["openai/m", "oracle", "oracle+6s"]),
        ("control", ["none", "openai/m"]),
        ("delay", ["none", "openai/m", "openai/m+3s", "openai/m+6s"]),
    ],
)
def test_a_template_keeps_the_researchers_model_and_makes_a_study(preset, assistants, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "x")
    client = signed_in()
    typed = Form(client.get("/new/")).data | {"title": "Pilot", "form-0-name": "openai/m"}
    filled = client.post(f"/new/?preset={preset}", typed | {"form-1-DELETE": "on"})
    assert client.post("/new/", Form(filled).data).status_code == 302
    study = Study.objects.get()
    assert names(study) == assistants
    assert set(study.tasks) == set(presets.PRESETS[preset].tasks)
    assert [q.kind for q in study.questions.all()] == ["nasa_tlx"] * (preset != "paper")
    assert not client.get(study.get_absolute_url()).context["problems"]


@pytest.mark.parametrize("world", ["cooksim", "screensim"])
def test_proposed_tasks_differ_in_kind_and_hardly_in_length(world):
    sets = like_sets(world, 4)
    assert len(sets) == 3
    for one in sets:
        ticks = list(map(reference_ticks, one.tasks))
        assert len({task.name for task in one.tasks} - {WORLDS[world].tutorial().name}) == 4
        assert max(ticks) <= 1.35 * min(ticks)


def test_the_form_proposes_a_task_for_each_game_and_ticks_the_chosen_set():
    client = signed_in()
    proposed = client.post("/new/task-sets/", form("oracle", "none", "sloppy", rounds=2)).context
    chosen = proposed["worlds"][0][1][0]
    assert len(chosen.tasks) == 6
    ticked = Form(client.post("/new/task-sets/", {"use": chosen.ids})).data["tasks"]
    assert sorted(ticked) == sorted(chosen.ids.split())


def test_every_setting_survives_the_file():
    questions = [
        {"name": "age", "kind": "number", "text": "Age?", "minimum": 18, "step": 1},
        {
            "name": "g",
            "kind": "grid",
            "text": "G",
            "rows": ["a", "b"],
            "reversed_rows": [2],
            "scale": "s",
        },
        {"name": "sus", "kind": "sus", "moment": "round"},
    ]
    design = {"design": "between", "condition_parameter": "arm", "debrief": "*Bye*"}
    study = new_study(questions=questions, tutorial_required=True, allows_rating=True, **design)
    written = json.loads(set_up_file.write(study))
    upload(signed_in(), written)
    copy = Study.objects.exclude(pk=study.pk).get()
    assert json.loads(set_up_file.write(copy)) == written
    assert copy.questions.get(name="g").reversed_rows == [2]
