import io
import zipfile
from decimal import Decimal
from html import unescape

import pytest
from django.test import Client
from django.utils import timezone

from studies.design.platforms import PLATFORMS, recruiting_path
from studies.episodes.players import keys_in
from studies.export.archive import write_archive
from studies.live import store
from studies.models import ExitReason, Participant, Recruit, Study
from studies.participants.exits import WORDS
from tests.studies.builders import Visitor, give_up, new_study, signed_in

pytestmark = pytest.mark.django_db
PID = "5f3c9a1be4b0c81d2a7e6f01"
SONA = "https://school.sona-systems.com/webstudy_credit.aspx?experiment_id=7&credit_token=t0ken"


def study_on(platform, **fields):
    fields |= {"platform": platform, "id_parameter": PLATFORMS[platform].id_parameter}
    return new_study(("oracle", "silent"), **fields)


def link(study, id):
    return f"{study.participant_path}?{study.id_parameter}={id}"


def save(study, **changes):
    client, path = signed_in(), f"/studies/{study.slug}/recruitment/"
    shown = {field.name: field.value() for field in client.get(path).context["form"]}
    response = client.post(path, {k: "" if v is None else v for k, v in shown.items()} | changes)
    study.refresh_from_db()
    return response


@pytest.mark.parametrize(
    ("platform", "query"),
    [
        (
            "prolific",
            "?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}",
        ),
        ("sona", "?id=%SURVEY_CODE%"),
        ("connect", ""),
        ("mturk", ""),
    ],
)
def test_a_platforms_link_with_nothing_filled_in_makes_nobody(platform, query):
    study = study_on("prolific")
    save(study, platform=platform)
    assert recruiting_path(study) == study.participant_path + query
    response = Client().post(recruiting_path(study), {"consent": "yes"})
    assert response.status_code == 400
    assert b"does not say who you are" in response.content
    assert not Participant.objects.exists()


@pytest.mark.parametrize(
    "id",
    [
        "",
        "%20",
        "${workerId}",
        "[ID]",
        "undefined",
        "XXXX",
        "workerId",
        "=1%2B1",
        "a,b",
        "a%00",
        "a" * 101,
        "a&workerId=b",
    ],
)
def test_what_is_no_id_is_not_taken_for_one(id):
    assert Client().post(link(study_on("mturk"), id), {"consent": "yes"}).status_code == 400


def test_an_id_that_the_platform_adds_beside_a_placeholder_is_read():
    study = study_on("prolific")
    visitor = Visitor(study, f"{recruiting_path(study)}&PROLIFIC_PID={PID}&SESSION_ID=s1")
    recruit = visitor.participant.recruit
    assert (recruit.platform_id, recruit.parameters) == (PID, {"SESSION_ID": "s1"})


def test_a_preview_on_mechanical_turk_takes_no_place():
    preview = link(study_on("mturk"), "A1&assignmentId=ASSIGNMENT_ID_NOT_AVAILABLE")
    assert b"This is a preview" in Client().post(preview, {"consent": "yes"}).content
    assert not Participant.objects.exists()


def test_two_ids_in_one_browser_are_two_people_and_one_id_in_two_browsers_is_one():
    study, browser = study_on("sona"), Client()
    first, second = (Visitor(study, link(study, id), browser) for id in ("007", "7"))
    first.walk_to("tutorial")
    assert (first.step.page, second.step.page) == ("tutorial", "device")
    elsewhere = Visitor(study, first.link)
    assert elsewhere.participant == first.participant
    assert store.may_play(first.episode.pk, keys_in(elsewhere.cookies))
    second.walk_to("tutorial")
    assert not store.may_play(second.episode.pk, keys_in(elsewhere.cookies))
    assert all(store.may_play(v.episode.pk, keys_in(v.cookies)) for v in (first, second))
    assert Client().get(f"{study.participant_path}007/").status_code == 404


def test_every_exit_reason_has_its_own_code_and_return_to_prolific():
    study = study_on("prolific", places=1)
    pages = {"no_consent": Client().post(link(study, "no"), {"consent": "no"}).content.decode()}
    earlier = study_on("prolific")
    Visitor(earlier, link(earlier, "again"))
    Study.objects.filter(pk=study.pk).update(excluded_studies=[earlier.slug])
    pages["repeat"] = Visitor(study, link(study, "again")).page
    early = ("device", "screened_out", "failed_check", "dropped_out", "our_fault", "withdrew")
    for way in (*early, "finished"):
        (visitor := Visitor(study, link(study, way))).participant.leave(way)
        pages[way] = Visitor(study, link(study, way), visitor.client).page
    pages["full"] = Visitor(study, link(study, "late")).page
    assert set(pages) == set(ExitReason.values)
    for way, page in pages.items():
        code = study.exits[way]["code"]
        assert WORDS[way][0] in page
        assert f'href="https://app.prolific.com/submissions/complete?cc={code}"' in page
        assert [w for w, exit in study.exits.items() if f">{exit['code']}<" in page] == [way]


def test_sonas_token_is_needed_to_open_and_is_on_the_last_page_only():
    study, client = study_on("sona", draft=True), signed_in()
    refusal = client.post("/studies/a-study/state/", {"state": "open"}, follow=True)
    assert b"needs its completion URL" in refusal.content
    save(study, finished_url=f"{SONA}&survey_code=XXXX")
    client.post("/studies/a-study/state/", {"state": "open"})
    visitor = Visitor(study, link(study, "0042"))
    assert "t0ken" not in visitor.walk_to("closing", play=give_up).page
    assert f'{SONA}&survey_code=0042"' in unescape(visitor.walk_to("exit").page)
    pilot = Visitor(study, f"{study.pilot_path}?id=0042")
    pilot.participant.leave(ExitReason.FINISHED)
    assert "t0ken" not in pilot.page
    assert b"t0ken" not in client.get("/studies/a-study/set-up/").content
    client.post("/studies/a-study/copy/")
    copy = Study.objects.get(state="draft")
    assert (copy.platform, copy.exits["finished"]["url"]) == ("sona", "")
    assert copy.exits["finished"]["code"] != study.exits["finished"]["code"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"finished_url": "javascript:alert(1)"}, "Enter a valid URL"),
        ({"finished_url": "http://example.org/done"}, "must start with https"),
        ({"finished_url": "https://example.org/?who={name}"}, "Only {code} and {id}"),
        ({"finished_code": "=1+1"}, "Use letters, digits"),
        ({"finished_code": "SAME", "full_code": "SAME"}, "Anybody can see this code"),
        ({"id_parameter": "a b"}, "letters, numbers"),
        ({"places": 0}, "greater than or equal to 1"),
        ({"spending_limit_usd": 5}, "openai/x has no prices"),
    ],
)
def test_wrong_recruitment_is_explained(changes, message):
    study = new_study(("oracle", "openai/x"))
    before = Study.objects.values().get()
    assert message in save(study, **changes).content.decode()
    assert Study.objects.values().get() == before


def bonus_file(client, number):
    client.post("/studies/a-study/payment/bonus/")
    response = client.get(f"/studies/a-study/payment/bonus/{number}/")
    return response.content.decode() if response.status_code == 200 else None


def test_no_bonus_is_in_two_files_and_a_file_never_changes():
    study, client = study_on("prolific", bonus_per_win=Decimal("0.10")), signed_in()
    visitor = Visitor(study, link(study, PID)).walk_to("rate")
    assert bonus_file(client, 1) is None
    Participant.objects.update(lease_until=timezone.now())
    assert (bonus_file(client, 1), bonus_file(client, 2)) == (f"{PID},0.10\n", None)
    visitor.walk_to("exit")
    Study.objects.update(bonus_per_win=Decimal("0.15"))
    assert (bonus_file(client, 2), bonus_file(client, 1)) == (f"{PID},0.10\n", f"{PID},0.10\n")
    Study.objects.update(bonus_per_win=Decimal("0.05"))
    assert bonus_file(client, 3) is None


def test_people_are_looked_up_and_paid_by_id_and_the_id_is_nowhere_else():
    study, client = study_on("prolific", bonus_per_win=Decimal("0.35")), signed_in()
    winner = Visitor(study, link(study, PID)).walk_to("exit")
    Visitor(study, link(study, "loser")).walk_to("exit", play=give_up)
    playing = Visitor(study, link(study, "playing")).walk_to("rate")
    Client().post(link(study, "declined"), {"consent": "no"})
    assert bonus_file(client, 1) == f"{PID},0.70\n"
    ids = client.get("/studies/a-study/payment/ids/").content.decode().splitlines()
    assert ids[1].startswith(f"P001,{PID},,,finished,{study.exits['finished']['code']},")

    def look_up(text):
        found = client.post("/studies/a-study/payment/", {"ids": text}).context["found"]
        return [str(f.account.participant if f.account else f.pre_consent_exit) for f in found]

    assert look_up(f" {PID},P002\r\ndeclined nobody") == ["P001", "P002", "no consent", "None"]
    write_archive(study, file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        assert not any(PID.encode() in archive.read(name) for name in archive.namelist())
    assert PID not in winner.link

    client.post("/studies/a-study/state/", {"state": "closed"})
    client.post("/studies/a-study/payment/forget/")
    assert Recruit.objects.count() == 3
    client.post("/studies/a-study/payment/3/withdraw/")
    assert "You have withdrawn" in playing.page
    refusal = client.post("/studies/a-study/payment/forget/", follow=True)
    assert b"Some bonuses are in no file yet" in refusal.content
    assert bonus_file(client, 2) == "playing,0.35\n"
    client.post("/studies/a-study/payment/forget/")
    assert look_up(f"{PID} declined") == ["None", "None"]
    assert "This study is closed" in Visitor(study, link(study, PID)).page
