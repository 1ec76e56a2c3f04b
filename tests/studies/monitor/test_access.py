"""Researchers see their own and shared studies, in the monitor and in the admin."""

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission, User
from django.contrib.contenttypes.models import ContentType
from django.test import Client

from studies.models import Study
from tests.studies.builders import Visitor, give_up, new_study, signed_in, store_frame

pytestmark = pytest.mark.django_db
MODELS = [model for model in admin.site._registry if model._meta.app_label == "studies"]


@pytest.fixture
def study():
    study = new_study(["oracle", "sloppy"], title="Quokka")
    participant = Visitor(study).walk_to("rate", play=give_up).participant
    study.alert("storage", "Full.", participant)
    return study


def test_pages_feeds_and_frames_are_for_the_owner_and_those_it_is_shared_with(study):
    participant = study.participants.get()
    game, tutorial = participant.assignments.first().episode, participant.tutorials.get()
    store_frame(game)
    paths = [f"/studies/quokka/{page}/" for page in ("monitor", "monitor/real/1", "export")]
    for page in ("", "watch/", "watch/now/"):
        paths += [f"/episodes/{episode.pk}/{page}" for episode in (game, tutorial)]
    paths.append(f"/episodes/{game.pk}/frames/abc/")
    other = signed_in("other", is_staff=True)

    def answers(client):
        return {client.get(path).status_code for path in paths}

    assert (answers(signed_in()), answers(other), answers(Client())) == ({200}, {404}, {302})
    study.shared_with.add(User.objects.get(username="other"))
    assert answers(other) == {200}
    study.shared_with.clear()
    assert answers(other) == {404}
    exclusion = other.post("/studies/quokka/monitor/real/1/exclusion/", {"reason": "Mine"})
    assert (exclusion.status_code, study.participants.get().excluded_at) == (404, None)


def test_the_admin_shows_staff_no_more_whatever_their_permissions(study):
    owner, other = signed_in(is_staff=True), signed_in("other", is_staff=True)
    ours = Permission.objects.filter(content_type__app_label="studies")
    User.objects.get(username="other").user_permissions.set(ours)
    assert len(MODELS) == 4
    for model in MODELS:
        listing, row = f"/admin/studies/{model._meta.model_name}/", model.objects.first()
        assert b"Quokka" in owner.get(listing).content
        assert b"Quokka" not in other.get(listing, {"_facets": ""}).content
        for page in (f"{listing}{row.pk}/change/", f"{listing}{row.pk}/history/"):
            assert (owner.get(page).status_code, other.get(page).status_code) == (200, 302)
        assert owner.post(f"{listing}{row.pk}/delete/", {"post": "yes"}).status_code == 403
        assert owner.post(f"{listing}{row.pk}/change/").status_code == 403
    shortcut = f"/admin/r/{ContentType.objects.get_for_model(Study).pk}/{study.pk}/"
    assert other.get(shortcut).status_code == 404
    export = {"action": "export", "_selected_action": [study.pk]}
    assert owner.post("/admin/studies/study/", export).url == "/studies/quokka/export/"
    assert other.post("/admin/studies/study/", export).url == "/admin/studies/study/"
    study.shared_with.add(User.objects.get(username="other"))
    assert other.post("/admin/studies/study/", export).url == "/studies/quokka/export/"
