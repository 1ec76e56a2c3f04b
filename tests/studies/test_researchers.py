import pytest
from django.contrib.auth.models import User
from django.test import Client

from ivgweb.sign_in import find_or_add_researcher, link_path
from simulators.core.errors import BadInputError
from studies.demo import demo_study
from studies.episodes.models import Frame
from studies.models import Assignment, Study
from tests.plays import CAPRESE, assistant_says, user_says
from tests.studies.builders import Visitor, new_study, signed_in, win

pytestmark = pytest.mark.django_db


def form(*assistants, **changes):
    data = {
        **{"title": "Pilot", "tasks": [CAPRESE], "rounds": 1, "rank_each_round": True},
        **{"tick_seconds": 1.2, "time_limit_s": 300, "minimum_delay_s": 0, "consent_text": "Ok?"},
        **{"form-TOTAL_FORMS": len(assistants), "form-INITIAL_FORMS": min(2, len(assistants))},
    }
    for index, assistant in enumerate(assistants):
        fields = {"name": assistant} if isinstance(assistant, str) else assistant
        for name, value in ({"added_delay_s": 0, "frames": 8} | fields).items():
            data[f"form-{index}-{name}"] = value
    return data | changes


def names(study):
    return [str(assistant) for assistant in study.assistants.all()]


def test_a_researcher_creates_a_study():
    removed = {"name": "nonsense", "DELETE": "on"}
    delayed = {"name": "silent", "added_delay_s": 2.5}
    response = signed_in().post("/new/", form("oracle", removed, "oracle+3s", "", delayed))
    assert response.url == "/studies/pilot/"
    assert names(Study.objects.get()) == ["oracle", "oracle+3s", "silent+2.5s"]


def test_the_preset_is_three_assistants_in_three_rounds():
    context = signed_in().get("/new/?preset=paper").context
    assert (context["form"]["rounds"].value(), len(context["formset"])) == (3, 3)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (form("oracle"), "compares 2 to 6"),
        (form("oracle", "oracle"), "Two are called oracle"),
        (form("oracle", "gpt"), "Choose silent, nagger, oracle"),
        (form("oracle", "openai/x"), "Set OPENAI_API_KEY"),
        (form("oracle", "sloppy", tasks=[]), "at least one task"),
        (form("oracle", "sloppy", time_limit_s=30), "A flawless play of Caprese takes"),
        (form("oracle", "sloppy", tick_seconds=0), "greater than or equal to 0.1"),
        (form("oracle", "sloppy", tick_seconds="nan"), "Enter a number"),
        (form("oracle", "sloppy", **{"form-TOTAL_FORMS": "x"}), "compares 2 to 6"),
    ],
)
def test_a_wrong_set_up_is_explained_and_what_was_typed_is_kept(data, message):
    page = signed_in().post("/new/", data).content.decode()
    assert message in page
    assert 'value="Pilot"' in page
    assert not Study.objects.exists()


def test_only_an_admin_decides_where_keys_are_sent(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    model = {
        "name": "openai/x",
        "base_url": "http://127.0.0.1:9/v1",
        "key_variable": "OPENAI_API_KEY",
    }
    signed_in().post("/new/", form("oracle", model))
    signed_in("admin", is_superuser=True).post("/new/", form("oracle", model))
    urls = [study.assistants.last().settings().base_url for study in Study.objects.order_by("pk")]
    assert urls == ["", model["base_url"]]


def test_a_key_pasted_by_mistake_is_neither_stored_nor_shown():
    data = form("oracle", {"name": "openai/x", "key_variable": "sk-secret"})
    page = signed_in(is_superuser=True).post("/new/", data).content.decode()
    assert "not the key" in page
    assert "sk-secret" not in page


def test_a_study_can_be_edited_until_somebody_consents_and_then_copied():
    study, client = new_study(draft=True), signed_in()
    client.post("/studies/a-study/edit/", form("silent", "sloppy"))
    Visitor(study)
    response = client.post("/studies/a-study/edit/", form("oracle", "sloppy"), follow=True)
    assert b"Copy it to make changes" in response.content
    assert names(study) == ["silent", "sloppy"]
    assert b'value="Copy of Pilot"' in client.get("/new/?copy=a-study").content


def test_a_studys_pages_are_for_its_researcher_and_admins_only():
    visitor = Visitor(new_study()).walk_to("rate")
    episode = Assignment.objects.first().episode
    episode.frames.add(Frame.objects.create(sha256="abc", jpeg=b"x"))
    paths = [f"/studies/a-study/{p}" for p in ("", "progress/", "analysis/", "export/")]
    paths += [f"/episodes/{episode.pk}/{p}" for p in ("", "log/", "frames/abc/")]
    paths += ["/new/?copy=a-study"]
    owner, admin, other = signed_in(), signed_in("admin", is_superuser=True), signed_in("other")
    for path in paths:
        assert [c.get(path).status_code for c in (owner, admin, other)] == [200, 200, 404], path
        assert visitor.client.get(path).url.startswith("/sign-in/")
    for path in ("/studies/a-study/intake/", "/studies/a-study/edit/"):
        assert other.post(path).status_code == 404
    assert b"a-study" not in other.get("/").content
    assert Study.objects.get().is_open


def test_what_people_and_models_wrote_stays_text_for_the_researcher():
    def play(episode):
        user_says(episode, "<img src=x>")
        assistant_says(episode, "<script>x</script>")
        win(episode)

    Visitor(new_study()).walk_to("rate", play=play)
    page = signed_in().get(f"/episodes/{Assignment.objects.first().episode_id}/").content.decode()
    assert "&lt;img src=x&gt;" in page
    assert "&lt;script&gt;x" in page


def test_a_sign_in_link_works_once_and_lets_a_password_be_set():
    path, client = link_path(find_or_add_researcher("new", admin=False)), Client()
    assert Client().get(path[:-3] + "00/").status_code == 403
    assert client.get(path).url == "/"
    assert Client().get(path).status_code == 403
    password = "a long new password"
    client.post("/password/", {"new_password1": password, "new_password2": password})
    assert Client().post("/sign-in/", {"username": "new", "password": password}).url == "/"


def test_the_demo_is_made_once_and_says_what_is_scripted(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    owner = User.objects.create_user("demo")
    scripted = demo_study(owner, [], 8, None)
    assert demo_study(owner, [], 8, None) == scripted
    assert (scripted.slug, scripted.rounds) == ("demo", 1)
    assert names(scripted) == ["oracle", "oracle+6s", "sloppy"]
    assert "three assistants are scripted" in scripted.consent_text
    mixed = demo_study(owner, ["openai/x"], 1, 50)
    assert (mixed.slug, names(mixed)) == ("demo-2", ["openai/x", "oracle", "sloppy"])
    assert "Two of its assistants are scripted" in mixed.consent_text
    with pytest.raises(BadInputError, match="frames"):
        demo_study(owner, ["openai/x"], 0, None)
