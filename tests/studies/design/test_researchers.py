import pytest
from django.contrib.auth.models import Permission, User
from django.test import Client

from ivgweb.sign_in import find_or_add_researcher
from simulators.core.errors import BadInputError
from simulators.worlds import WORLDS, find_task
from studies.common.sign_in_links import link_path
from studies.design.demo import demo_study
from studies.models import Assignment
from tests.plays import assistant_says, user_says
from tests.studies.builders import Visitor, give_up, new_study, signed_in, store_frame, win

pytestmark = pytest.mark.django_db
LISTS = ("/", "/admin/studies/study/", "/admin/studies/participant/")


def names(study):
    return [str(assistant) for assistant in study.assistants.all()]


def test_a_study_is_seen_by_its_owner_by_admins_and_while_it_is_shared():
    participant = Visitor(new_study()).walk_to("rate", play=give_up).participant
    episode = participant.last_played.episode
    store_frame(episode)
    paths = [f"/studies/a-study/{p}" for p in ("", "recruitment/", "payment/", "analysis/")]
    paths += [f"/episodes/{episode.pk}/{p}" for p in ("", "log/", "frames/abc/")]
    paths += [f"/episodes/{participant.tutorials.get().pk}/{p}" for p in ("", "log/")]
    paths += [f"/admin/studies/study/{participant.study_id}/change/"]
    paths += [f"/admin/studies/participant/{participant.pk}/change/"]
    owner, other = signed_in(is_staff=True), signed_in("other", is_staff=True)
    for user in User.objects.all():
        user.user_permissions.set(Permission.objects.filter(content_type__app_label="studies"))

    everything = {*LISTS, *paths}

    def sees(client):
        listed = {path for path in LISTS if b">A study<" in client.get(path).content}
        return listed | {path for path in paths if client.get(path).status_code == 200}

    admin = signed_in("admin", is_superuser=True, is_staff=True)
    assert [sees(client) for client in (owner, admin, other)] == [everything, everything, set()]
    unknown = owner.post("/studies/a-study/share/", {"add": "nobody"}, follow=True)
    assert b"no researcher called" in unknown.content
    owner.post("/studies/a-study/share/", {"add": "other"})
    assert sees(other) == everything
    refused = other.post("/studies/a-study/share/", {"add": "admin"})
    assert refused.status_code == 403 and "owner may do this" in refused.text
    owner.post("/studies/a-study/share/", {"remove": "other"})
    assert sees(other) == set()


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
    assert Client().get(path[:-3] + "zz/").status_code == 403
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
        demo_study(owner, ["openai/x"], -1, None)


def test_each_world_has_a_demo_of_its_own():
    owner = User.objects.create_user("demo")
    demos = [demo_study(owner, [], 8, None, world) for world in WORLDS]
    assert [demo.worlds for demo in demos] == [[world] for world in WORLDS]
    assert [demo_study(owner, [], 8, None, world) for world in WORLDS] == demos
    assert all(find_task(demo.tasks[0]) for demo in demos)
    with pytest.raises(BadInputError, match="no world 'moon'"):
        demo_study(owner, [], 8, None, "moon")


@pytest.mark.parametrize(
    ("assistant", "judge", "warns"),
    [("openai/a", "rule", True), ("openai/a", "openai/b", False), ("sloppy", "rule", False)],
)
def test_a_draft_warns_where_only_the_rule_judge_would_read_a_model(assistant, judge, warns):
    study = new_study(("oracle", assistant), judges=[judge], draft=True)
    page = signed_in().get(study.get_absolute_url()).content.decode()
    assert ("rule judge may not understand" in page) == warns


@pytest.mark.parametrize(("host", "warns"), [("127.0.0.1:8000", True), ("testserver", False)])
def test_a_link_that_reaches_nobody_else_says_so(host, warns):
    address = new_study().get_absolute_url()
    page = signed_in().get(address, headers={"host": host}).content.decode()
    assert ("only on this computer" in page) == warns


def test_a_folded_worlds_tasks_come_when_they_are_asked_for():
    client, task = signed_in(), b'value="screensim/privacy/everyday"'
    page = client.get("/new/").content
    assert task not in page and b'hx-get="/new/tasks/screensim/"' in page
    assert task in client.get("/new/tasks/screensim/").content
    assert client.get("/new/tasks/nowhere/").status_code == 404


def test_a_request_to_an_unlisted_host_names_the_setting(client):
    response = client.get("/sign-in/", headers={"host": "unlisted.invalid"})
    assert response.status_code == 400 and "IVG_ALLOWED_HOSTS" in response.text
