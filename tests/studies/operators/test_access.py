"""What an operator's account reaches, and who may make one."""

import re

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import get_resolver

from studies.models import Participant, Study
from studies.operators.models import Account, Operator
from tests.studies.builders import new_study, signed_in
from tests.studies.operators.builders import signed_in_operator, waiting, wizard_study
from tests.studies.test_addresses import PUBLIC, routes

pytestmark = pytest.mark.django_db
OPEN_TO_OPERATORS = {"consoles", "console", "password"}


@pytest.mark.parametrize("powers", [{}, {"is_staff": True, "is_superuser": True}])
def test_an_operator_is_refused_at_every_address_but_their_console(powers):
    study = wizard_study(title="Quokka", id_parameter="pid")
    game = waiting(study, query="&pid=wombat-1234").participant.assignments.get()
    client = signed_in_operator(study)
    User.objects.filter(username="olive").update(**powers)
    study.shared_with.add(User.objects.get(username="olive"))
    values = {"slug:slug": "quokka", "uuid:id": game.episode_id, "slug:kind": "real"}
    stored = [list(model.objects.values()) for model in (Study, Participant, Operator)]
    refused = 0
    for name, route in routes(get_resolver().url_patterns):
        if name in PUBLIC | OPEN_TO_OPERATORS | {"login"}:
            continue
        path = re.sub(r"\(\?P<\w+>[^)]*\)", "studies", route).replace("^", "").rstrip("$")
        path = re.sub(r"<([^>]*)>", lambda part: str(values.get(part[1], 1)), path)
        for answer in (client.get(path), client.post(path)):
            assert answer.status_code == 403 or (path, answer.url) == ("/", "/console/"), path
            assert not re.search("quokka|wombat", answer.text, re.I), path
        refused += 1
    assert refused > 100  # the admin's too
    assert "quokka" not in client.get("/admin/login/", follow=True).text.lower()
    assert [list(model.objects.values()) for model in (Study, Participant, Operator)] == stored


def test_an_operator_s_pages_name_no_other_study_and_lead_nowhere_else():
    study, other = wizard_study(title="Quokka"), wizard_study(title="Numbat")
    client = signed_in_operator(study)
    assert client.get("/", follow=True).redirect_chain[-1][0] == "/console/quokka/"
    assert client.get(f"/console/{other.slug}/").status_code == 404
    assert signed_in().get("/console/quokka/").status_code == 404  # not even its owner's
    for path in ("/console/quokka/", "/password/"):
        page = client.get(path).text
        links = set(re.findall(r'<(?:a|form) [^>]*(?:href|action)="([^"]*)"', page))
        assert links == {"/console/", "/password/", "/sign-out/"}
        assert "numbat" not in page.lower()
    client.post("/sign-out/")
    assert client.get("/console/quokka/").url.startswith("/sign-in/")


def test_an_invited_operator_signs_in_once_by_link_and_then_by_password():
    study = wizard_study()
    link = signed_in().post(f"/studies/{study.slug}/operators/", {"add": " olive "}).context["link"]
    client = Client()
    assert client.get(link, follow=True).redirect_chain[-1][0] == f"/console/{study.slug}/"
    assert Client().get(link).status_code == 403
    secret = "three tall herons"
    client.post("/password/", {"new_password1": secret, "new_password2": secret})
    again = Client().post("/sign-in/", {"username": "olive", "password": secret}, follow=True)
    assert again.redirect_chain[-1][0] == f"/console/{study.slug}/"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("owner", "is a researcher"),
        ("OWNER", "is a researcher"),
        ("theirs", "somebody else"),
        ("two words", "valid username"),
        ("a\0b", "valid username"),
        ("", "blank"),
        ("x" * 151, "150"),
    ],
)
def test_nobody_gets_a_link_to_an_account_that_is_not_their_operator_s(name, cause):
    study = wizard_study()
    signed_in_operator(wizard_study(owner="rival"), "theirs")
    answer = signed_in().post(f"/studies/{study.slug}/operators/", {"add": name}, follow=True)
    assert cause in answer.text
    assert "/sign-in/" not in answer.text
    assert not study.operators.exists()


def test_only_the_owner_names_operators_and_a_removed_one_keeps_their_number():
    study = wizard_study()
    path, client = f"/studies/{study.slug}/operators/", signed_in_operator(study)
    colleague = signed_in("colleague")
    study.shared_with.add(User.objects.get(username="colleague"))
    assert "olive" in colleague.get(path).text
    for data in ({"add": "mine"}, {"link": 1}, {"remove": 1}):
        assert colleague.post(path, data).status_code == 403

    signed_in().post(path, {"remove": 1})
    assert client.get(f"/console/{study.slug}/").status_code == 404
    assert client.get("/runs/").status_code == 403  # and they have become no researcher
    signed_in().post(path, {"add": "pat"})
    signed_in().post(path, {"add": "olive"})
    assert [f"{one} {one.account}" for one in study.operators.named()] == ["O1 olive", "O2 pat"]


def test_an_operator_s_account_cannot_be_made_a_researcher_s():
    signed_in_operator(wizard_study())
    study = new_study()
    signed_in().post(f"/studies/{study.slug}/share/", {"add": "olive"})
    assert not study.shared_with.exists()
    with pytest.raises(CommandError, match="an operator's account"):
        call_command("researcher", "olive", "--admin")
    assert not Account.objects.get().user.is_staff
