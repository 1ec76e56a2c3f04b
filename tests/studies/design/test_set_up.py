import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from simulators.frames import camera
from simulators.providers import retry
from simulators.worlds import replay
from studies.design import set_up_file
from studies.models import Study
from tests.model_server import Answer
from tests.plays import CAPRESE
from tests.studies.builders import Visitor, give_up, new_study, signed_in

pytestmark = pytest.mark.django_db
TRUST = {"name": "trust", "text": "Trust it?"}
ADULT = {"name": "adult", "text": "18?", "moment": "before", "kind": "choice"}


def form(*assistants, questions=(), **changes):
    data = {
        **{"title": "Pilot", "tasks": [CAPRESE], "rounds": 1, "rank_each_round": True},
        **{"tick_seconds": 1.2, "time_limit_s": 300, "minimum_delay_s": 0, "consent_text": "Ok?"},
        **{"pause_allowance_s": 60, "judges": "rule", "interpreter": "grammar"},
        **{"voice": "browser", "push_to_talk": False},
        **{"design": "within", "task_assignment": "shared", "text_format": "markdown"},
        **{"card": "always", "card_preview_s": 20, "slips": 0, "plan_changes": 0},
        **{"looks_during_delay": True, "tutorial_required": False, "exclude_flagged": True},
        **{"fewest_commands": 3, "failed_checks_allowed": 0},
        **{"operator_wait_s": 120, "allows_rating": False},
        **{"form-TOTAL_FORMS": len(assistants), "form-INITIAL_FORMS": min(2, len(assistants))},
        **{"question-TOTAL_FORMS": len(questions), "question-INITIAL_FORMS": 0},
    }
    for index, assistant in enumerate(assistants):
        fields = {"name": assistant} if isinstance(assistant, str) else assistant
        data |= {f"form-{index}-{k}": v for k, v in ({"added_delay_s": 0} | fields).items()}
    for index, question in enumerate(questions):
        fields = {"moment": "end", "kind": "scale", "required": True, "points": 5}
        fields |= {"needs_assistant": False, "reversed": False, "scoring": "mean"} | question
        data |= {f"question-{index}-{k}": v for k, v in fields.items()}
    return data | changes


def names(study):
    return [str(assistant) for assistant in study.assistants.all()]


def upload(client, data):
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    return client.post("/new/import/", {"file": SimpleUploadedFile("study.json", data)})


def open_it(client):
    return client.post("/studies/pilot/state/", {"state": "open"}, follow=True).content.decode()


@pytest.fixture
def hosted(model_server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", model_server.url)
    monkeypatch.setattr(retry, "BACK_OFF_SECONDS", (0,))
    return model_server


def test_a_researcher_creates_a_draft():
    removed = {"name": "nonsense", "DELETE": "on"}
    delayed = {"name": "silent", "added_delay_s": 2.5}
    adult = ADULT | {"choices": "Yes\r\n\r\n No ", "screens_out": "No", "points": "", "low": "x"}
    data = form("oracle", removed, "oracle+3s", "", delayed, questions=[TRUST, {}, adult])
    assert signed_in().post("/new/", data).url == "/studies/pilot/"
    study = Study.objects.get()
    assert (study.state, names(study)) == ("draft", ["oracle", "oracle+3s", "silent+2.5s"])
    assert list(study.questions.values_list("name", "choices", "screens_out", "low")) == [
        ("trust", [], [], ""),
        ("adult", ["Yes", "No"], ["No"], ""),
    ]


def test_the_preset_is_three_assistants_in_three_rounds():
    context = signed_in().get("/new/?preset=paper").context
    assert (context["form"]["rounds"].value(), len(context["formset"])) == (3, 3)


def wrong(**changes):
    return form("oracle", "sloppy", **changes)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (form("oracle"), "compares 2 to 6"),
        (form("oracle", "oracle"), "Two are called oracle"),
        (form("oracle", "gpt"), "Choose silent, nagger, blind, oracle"),
        (form("oracle", "openai/x"), "Set OPENAI_API_KEY"),
        (form("oracle", {"name": "openai/x", "temperature": 9}), "The temperature is from"),
        (form("oracle", "my_lab.coach:Coach"), "Only an admin"),
        (wrong(tasks=[]), "at least one task"),
        (wrong(time_limit_s=30), "A flawless play of Caprese takes"),
        (wrong(tick_seconds=0), "greater than or equal to 0.1"),
        (wrong(tick_seconds="nan"), "Enter a number"),
        (wrong(judges="rule\nrule"), "rule is named twice"),
        (wrong(judges="local/x"), "Only an admin"),
        (wrong(interpreter="me"), "There is no interpreter"),
        (wrong(questions=[TRUST, TRUST]), "Two questions are called trust"),
        (wrong(questions=[ADULT | {"choices": "Yes"}]), "from 2 to 30 different choices"),
        (wrong(questions=[ADULT | {"choices": "a\nb", "screens_out": "c"}]), "not a choice"),
        (wrong(**{"form-TOTAL_FORMS": "x"}), "compares 2 to 6"),
    ],
)
def test_a_wrong_set_up_is_explained_and_what_was_typed_is_kept(data, message):
    page = signed_in().post("/new/", data).content.decode()
    assert message in page
    assert 'value="Pilot"' in page
    assert not Study.objects.exists()


def test_an_assistants_settings_and_the_interpreter_reach_the_log(hosted):
    options = {"temperature": 0.0, "reasoning_effort": "low", "max_tokens": 50, "frames": 2}
    options |= {"image_detail": "low", "prompt": "Help.\n$briefing"}
    options |= {"input_price": 1.5, "output_price": 6}
    data = form({"name": "openai/x", **options}, "oracle", interpreter="openai/y")
    signed_in().post("/new/", data)
    study = Study.objects.get()
    header = replay(Visitor(study, study.pilot_path).walk_to("play").episode.read_log()).header
    assert {name: getattr(header.assistant, name) for name in options} == options
    assert header.interpreter == "openai/y"


def test_only_an_admin_decides_where_keys_are_sent(hosted, monkeypatch):
    monkeypatch.setenv("OWN_API_KEY", "sk-secret")
    model = {"name": "openai/x", "base_url": hosted.url, "key_variable": "OWN_API_KEY"}
    researcher, admin = signed_in(), signed_in("admin", is_superuser=True)
    for client in (researcher, admin):
        client.post("/new/", form("oracle", model))
    urls = [study.assistants.last().settings().base_url for study in Study.objects.order_by("pk")]
    assert urls == ["", hosted.url]
    admin.post("/studies/pilot-2/share/", {"add": "owner"})
    for refusal in (
        researcher.post("/studies/pilot-2/copy/", follow=True),
        researcher.post("/studies/pilot-2/edit/", form("oracle", model), follow=True),
        upload(researcher, admin.get("/studies/pilot-2/set-up/").content),
    ):
        assert b"Only an admin can set up" in refusal.content
    assert Study.objects.count() == 2


@pytest.mark.parametrize("design", [{"judges": ["local/x"]}, {"interpreter": "local/x"}])
def test_a_copy_does_not_get_round_an_admins_leave(design):
    new_study(draft=True, **design)
    assert b"Only an admin" in signed_in().post("/studies/a-study/copy/", follow=True).content
    assert Study.objects.count() == 1


def test_a_key_pasted_by_mistake_is_neither_stored_nor_shown():
    data = form("oracle", {"name": "openai/x", "key_variable": "sk-secret"})
    page = signed_in(is_superuser=True).post("/new/", data).content.decode()
    assert "not the key" in page
    assert "sk-secret" not in page


def test_removing_an_assistant_after_launch_is_refused_with_an_offer_to_copy():
    client = signed_in()
    client.post("/new/", form("oracle", "sloppy", "silent", questions=[TRUST]))
    open_it(client)
    client.post("/studies/pilot/state/", {"state": "paused"})
    response = client.post("/studies/pilot/edit/", form("oracle", "sloppy"))
    assert response.status_code == 409
    assert b"Copy it to make changes" in response.content
    client.post("/studies/pilot/delete/")
    client.post(client.post("/studies/pilot/copy/").url, form("oracle", "sloppy"))
    original, copy = Study.objects.order_by("pk")
    assert (names(original), names(copy)) == (["oracle", "sloppy", "silent"], ["oracle", "sloppy"])
    assert json.loads(original.frozen)["design"] == set_up_file.design_of(original)
    assert original.questions.count() == 1
    client.post(f"/studies/{copy.slug}/delete/")
    assert Study.objects.get() == original


def test_editing_a_draft_keeps_its_pilots_with_the_set_up_that_they_played():
    study, client = new_study(("oracle", "silent"), draft=True), signed_in()
    pilot = Visitor(study, study.pilot_path).walk_to("rate", play=give_up).participant
    client.post("/studies/a-study/edit/", form("sloppy", "nagger"))
    earlier = study.earlier_drafts.get()
    assert (names(study), names(earlier)) == (["sloppy", "nagger"], ["oracle", "silent"])
    assert (earlier.participants.get(), earlier.title) == (pilot, "A study")
    assert not study.participants.exists()
    assert earlier.get_absolute_url().encode() in client.get("/studies/a-study/").content
    assert client.get(earlier.get_absolute_url()).status_code == 200


def test_opening_calls_each_model_first(hosted):
    client = signed_in()
    client.post("/new/", form("oracle", "openai/x", judges="openai/judge"))
    hosted.reply = lambda request: Answer("{}", status=404 if request.model == "judge" else 200)
    assert "was not opened. openai/judge cannot be used" in open_it(client)
    hosted.reply = lambda request: Answer("{}", status=500 if request.model == "x" else 200)
    assert "was not opened. openai/x is not answering" in open_it(client)
    assert Study.objects.get().state == "draft"
    hosted.reply = "{}"
    open_it(client)
    assert Study.objects.get().is_open


def test_a_study_with_pipers_voice_does_not_open_without_one():
    client = signed_in()
    client.post("/new/", wrong(voice="piper"))
    assert "no Piper voice" in open_it(client)


def test_the_estimate_counts_calls_and_images_of_models_only(hosted):
    model = {"name": "openai/x", "frames": 1}
    timing = {"rounds": 2, "tick_seconds": 1, "time_limit_s": 300}
    new_study(("oracle", model), places=10, judges=["rule", "openai/y"], **timing)
    context = signed_in().get("/studies/a-study/").context
    assert [span.most for span in context["one"].spans] == [20, 300, 300, 600]
    assert (context["all"].calls.most, context["all"].usd) == (3000, None)
    assert 0 < context["one"].calls.least < 100


def test_trying_an_assistant_shows_the_prompt_the_reply_and_the_delay(hosted, monkeypatch):
    monkeypatch.setattr(camera, "draw", lambda world, layout, views: [b"jpeg"] * len(views))
    hosted.reply = {"say": "Take <b>a tomato."}
    model = {"name": "openai/x", "prompt": "Be kind. $briefing", "frames": 2}
    data = form("gpt", model | {"input_price": 10, "output_price": 50})
    page = signed_in().post("/new/assistant/form-1/try/", data).content.decode()
    for shown in ("Be kind.", "Take &lt;b&gt;a tomato.", "first token after", "$0.00200 a call"):
        assert shown in page
    assert len(hosted.asked[0].images) == 2
    assert b"There is no assistant" in signed_in().post("/new/assistant/form-0/try/", data).content


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_set_up_comes_back_from_its_file_unchanged(hosted, encoding):
    adult = ADULT | {"choices": ["Ja, natürlich", "007"], "screens_out": ["007"]}
    model = {"name": "openai/x", "title": "你好 🍔", "temperature": 0.5}
    fields = {"instructions": "=1+1\n\n<b>", "places": 45, "bonus_per_win": "0.25", "rounds": 2}
    new_study(("oracle", model), questions=[adult, TRUST], push_to_talk=True, **fields)
    client = signed_in()
    file = client.get("/studies/a-study/set-up/").content
    url = upload(client, file.decode().encode(encoding)).url
    assert url == "/studies/a-study-2/"
    assert client.get(f"{url}set-up/").content == file


LEAST = {
    **{"format": "ivg-study", "version": 1, "title": "T", "consent_text": "Ok?"},
    **{"tasks": [CAPRESE], "assistants": [{"name": "oracle"}, {"name": "silent"}]},
}


def test_a_file_may_leave_defaults_out():
    assert upload(signed_in(), LEAST).url == "/studies/t/"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not JSON"),
        (b"\xff\x00\xfe", "not JSON"),
        pytest.param(b"[" * 100_000, "not JSON", id="deep"),
        pytest.param(b" " * 1_000_001, "at most 1,000,000 bytes", id="large"),
        (b"[]", "is no study"),
        (b'{"rounds": 1, "rounds": 2}', "gives rounds twice"),
        (LEAST | {"version": 3}, "has version 3"),
        (LEAST | {"round": 2}, "There is no field"),
        (LEAST | {"rounds": "2"}, "rounds: Expected `int`"),
        (LEAST | {"rounds": 10**30}, "rounds: Ensure"),
        (LEAST | {"tick_seconds": float("nan")}, "NaN, which is not a number"),
        (LEAST | {"title": "a\0"}, "cannot be stored"),
        (LEAST | {"title": ""}, "title: This field cannot be blank"),
        (LEAST | {"tasks": []}, "tasks: This field cannot be blank"),
        (LEAST | {"tasks": ["cooksim/soup"]}, "tasks: There is no"),
        (LEAST | {"recruitment": {"platform": "x"}}, "platform: Choose from"),
        (LEAST | {"recruitment": {"bonus_per_win": "NaN"}}, "bonus_per_win"),
        (LEAST | {"assistants": [{"name": "a", "options": {"heat": 1}}]}, "assistant 1: options"),
        (LEAST | {"assistants": [{"name": "oracle"}, {"name": "a.b:C"}]}, "Only an admin"),
        (LEAST | {"questions": [TRUST | {"kind": "essay"}]}, "question 1: kind"),
    ],
)
def test_a_wrong_file_is_explained(data, message):
    assert message in upload(signed_in(), data).content.decode()
    assert not Study.objects.exists()
