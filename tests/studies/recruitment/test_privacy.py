"""What is left, anywhere, of what a person typed."""

import io
import re
import zipfile

import pytest
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.test import Client

from simulators.assistants.blinding import MASK, mask
from simulators.core.world import Command
from simulators.worlds import replay
from studies.analysis.models import Comparison
from studies.episodes import erasure
from studies.episodes.models import Erasure
from studies.export.archive import write_archive
from studies.live import store
from studies.live.batch import Batch
from studies.models import Kind, Participant, Recruit, Study
from studies.participants.identity import resume_code
from studies.runs.models import Run, SavedPopulation
from studies.runs.queues import dispatch_due, run_to_completion
from tests.plays import assistant_says, user_says
from tests.studies.builders import Visitor, frames_of, give_up, signed_in, store_frame, win
from tests.studies.recruitment.test_recruitment import PID, link, save, study_on

pytestmark = pytest.mark.django_db(transaction=True)
MARKER = "quokkamarker"
PHONE = "screensim/privacy/everyday"


def types_everywhere(study, id, text):
    def play(episode):
        user_says(episode, text)
        assistant_says(episode, f"You said {text}")
        episode.attempt(text)
        episode.attempt("tap the search field")
        for key in f"{text}?":
            assert episode.press(Command("type", "", key), None).reason is None
        episode.press(Command("backspace"), None)
        episode.step()
        episode.give_up()

    answers = {f"question_{question.pk}": text for question in study.questions.all()}
    visitor = Visitor(study, link(study, id)).walk_to("exit", play=play, comment=text, **answers)
    for episode in visitor.participant.episodes:
        store_frame(episode)
    dispatch_due()
    return visitor


def study_that_asks(platform):
    moments = ("before", "episode", "end")
    questions = [{"name": m, "moment": m, "kind": "text", "text": "Why?"} for m in moments]
    return study_on(platform, questions=questions, tasks=[PHONE])


def everything(study):
    """By where it is: every table, stored file, page and part of the export."""
    found = {
        model._meta.db_table: repr(list(model.objects.values())) for model in apps.get_models()
    }
    for path in settings.DATA_DIR.rglob("*"):
        if path.is_file():
            found[path.name] = path.read_bytes().decode("latin-1")
    pages = [
        "",
        "monitor/",
        "monitor/real/1/",
        "payment/",
        "analysis/",
        "analysis/report/download/",
    ]
    paths = [f"/studies/{study.slug}/{page}" for page in pages]
    for episode in (episode for one in study.participants.all() for episode in one.episodes):
        paths += [f"/episodes/{episode.pk}/{page}" for page in ("", "log/", "watch/now/")]
        typed = (getattr(entry, "command", None) for entry in replay(episode.read_log()).entries)
        found[f"keys of {episode.pk}"] = "".join(command.detail for command in typed if command)
    client = signed_in()
    for path in paths:
        response = client.get(path)
        assert response.status_code == 200
        found[path] = response.text
    return found | exported(study)


def exported(study):
    write_archive(study, file := io.BytesIO())
    with zipfile.ZipFile(file) as archive, zipfile.ZipFile(archive.open("study.xlsx")) as book:
        return {
            f"export/{n}": z.read(n).decode("latin-1")
            for z in (archive, book)
            for n in z.namelist()
            if n != "study.xlsx"
        }


def holders(text, places):
    word = re.compile(rf"(?<![0-9a-z.]){text}(?![0-9a-z])", re.IGNORECASE)
    return [place for place, content in places.items() if word.search(content)]


@pytest.mark.parametrize(("platform", "id"), [("prolific", PID), ("sona", "9081726")])
def test_an_id_that_was_typed_is_in_no_export_and_after_erasure_nowhere(platform, id):
    study = study_that_asks(platform)
    participant = types_everywhere(study, id, f"hi {id.upper()}").participant
    participant.exclude(f"Asked by {id}")
    before = holders(id, everything(study))
    assert {"episodes_logchunk", "studies_answer", "studies_participant"} <= set(before)
    assert any(place.startswith("keys") for place in before)
    assert not [place for place in before if place.startswith("export/")]
    signed_in().post("/studies/a-study/state/", {"state": "closed"})
    signed_in().post("/studies/a-study/payment/forget/")
    after = everything(study)
    assert holders(id, after) == []
    assert "hi [platform id]" in after["export/lines.csv"]
    # The games' frames showed it in the phone's field, and the tutorial's did not.
    assert [bool(frames_of(game.episode)) for game in participant.assignments.all()] == [False] * 2
    assert frames_of(participant.tutorials.get())


def test_after_a_withdrawal_what_they_typed_is_nowhere():
    study = study_that_asks("prolific")
    goes, stays = types_everywhere(study, PID, MARKER), types_everywhere(study, "other", "kept")
    episodes = list(goes.participant.episodes)
    before = holders(MARKER, everything(study))
    assert connection.vendor != "sqlite" or any("sqlite3" in place for place in before)
    goes.client.post(f"{goes.link}?withdraw", {"withdraw": "yes"})
    after = everything(study)
    assert [place for place, content in after.items() if MARKER in content] == []
    assert "export/lines.csv" in holders("kept", after)
    assert not any(map(frames_of, episodes))
    assert all(map(frames_of, stays.participant.episodes))
    assert not Erasure.objects.exists()


def test_the_worker_finishes_an_erasure_that_could_not_be_done_at_once(monkeypatch):
    participant = Visitor(study_on("open")).walk_to("rate", play=give_up).participant
    store_frame(episode := participant.last_played.episode)
    with monkeypatch.context() as broken:
        broken.setattr(erasure.frame_store, "delete", None)
        participant.withdraw()
    assert frames_of(episode)
    monkeypatch.setattr(erasure, "SMALL_BYTES", 0)
    erasure.finish(has_time=True)
    assert (frames_of(episode), Erasure.objects.exists()) == ([], False)


def test_frames_that_were_on_their_way_at_a_withdrawal_do_not_stay():
    visitor = Visitor(study_on("open")).walk_to("play")
    lease, _ = store.take_lease((episode := visitor.episode).pk)
    visitor.participant.withdraw()
    assert store.write([Batch(lease, 1, [], {"abc": b"x"})]) == [store.WriteResult.LEASE_LOST]
    assert frames_of(episode) == []


def test_what_derives_from_a_study_has_its_access_and_forgets_who_withdraws():
    study, owner, colleague = study_on("open"), signed_in(), signed_in("colleague")
    visitors = [Visitor(study).walk_to("exit", play=win) for _ in range(4)]
    dispatch_due()
    owner.post("/studies/a-study/share/", {"add": "colleague"})
    for action in ("play", "fit"):
        colleague.post(f"/studies/a-study/analysis/users/{action}/", {"name": "fitted"})
        for run in Run.objects.all():
            run_to_completion(run)
    population = SavedPopulation.objects.get()
    settings = {
        "assistant": "silent",
        "timing": "fixed",
        "latency": 2,
        "suite": "bench",
        "limit": 1,
    }
    settings |= {"repeats": 1, "seed": 0, "workers": 1, "population": population.pk}
    colleague.post("/runs/new/", settings)
    colleague.post(f"/runs/{Run.objects.earliest('pk').pk}/baseline/", {"assistant": "nagger"})
    assert (Run.objects.count(), Comparison.objects.count()) == (6, 2)

    def sees(client):
        runs = [client.get(run.get_absolute_url()).status_code == 200 for run in Run.objects.all()]
        lists = client.get("/runs/").text + client.get("/runs/new/").text
        return {*runs, "a-study" in lists, ">fitted<" in lists}

    assert [sees(one) for one in (owner, colleague, signed_in("other"))] == [
        {True},
        {True},
        {False},
    ]
    owner.post("/studies/a-study/share/", {"remove": "colleague"})
    assert (sees(owner), sees(colleague)) == ({True}, {False})
    assert "valid choice" in colleague.post("/runs/new/", settings).text

    visitors[1].participant.withdraw()
    tables = {
        name: rows
        for name, rows in everything(study).items()
        if name.startswith(("runs_", "episodes_"))
    }
    assert (holders("P002", tables), bool(holders("P003", tables))) == ([], True)
    assert owner.get("/studies/a-study/analysis/users/").status_code == 200


def test_a_short_id_is_not_enough_to_become_somebody_in_another_browser():
    study = study_on("sona")
    honest = Visitor(study, link(study, "12345")).walk_to("preferences")
    guesser = Client()
    for data in ({"consent": "yes"}, {"withdraw": "yes"}, {"resume_code": "BBBBB-BBBBB"}):
        page = guesser.post(f"{link(study, '12345')}&withdraw", data, follow=True).text
        assert "You began in another browser" in page
    assert (honest.participant.exit_reason, Participant.objects.count()) == ("", 1)
    assert honest.client.get(link(study, "12345")).url == honest.link

    code = resume_code(honest.link.split("/")[3])
    assert code in honest.page
    assert code in signed_in().post("/studies/a-study/payment/", {"ids": "12345"}).text
    laptop = Client()
    moved = laptop.post(link(study, "12345"), {"resume_code": f" {code.lower()} "}, follow=True)
    assert moved.context["step"].page == "preferences"
    honest.participant.leave("finished")
    for _ in range(2):
        assert study.exits["finished"]["code"] in laptop.get(link(study, "12345"), follow=True).text


def test_a_double_click_on_consent_does_not_lock_anybody_out():
    study, browser = study_on("sona"), Client()
    browser.get(link(study, "12345"))
    first, second = (browser.post(link(study, "12345"), {"consent": "yes"}) for _ in range(2))
    assert first.url == second.url


def test_a_prolific_id_is_one_person_in_any_case_and_any_browser():
    study = study_on("prolific")
    first, second = (Visitor(study, link(study, id)) for id in (PID.upper(), PID))
    assert first.participant == second.participant
    assert Recruit.objects.get().platform_id == PID


@pytest.mark.parametrize(
    ("platform", "query"),
    [
        ("prolific", f"{PID}&SESSION_ID=0k3j9x2m4q7"),
        ("connect", "preview"),
        ("mturk", "A1B2C3D4E5F6G&turkSubmitTo=https://workersandbox.mturk.com"),
    ],
)
def test_a_platforms_preview_is_a_pilot_and_shows_no_code(platform, query):
    study = study_on(platform, places=1)
    preview = Visitor(study, link(study, query))
    assert (preview.participant.kind, study.pilot_code in preview.link) == (Kind.PILOT, False)
    preview.participant.leave("finished")
    assert study.exits["finished"]["code"] not in preview.page
    assert Visitor(study, link(study, PID)).participant.kind == Kind.REAL


def test_previews_are_no_way_round_the_limits():
    study = study_on("connect")
    for number in range(12):
        page = Client().post(link(study, f"preview{number}"), {"consent": "yes"}, follow=True).text
    assert (Participant.objects.count(), "no more previews" in page) == (10, True)


def test_somebody_who_came_from_an_earlier_platform_still_finds_their_code():
    study = study_on("prolific")
    old_link, code = link(study, PID), study.exits["finished"]["code"]
    visitor = Visitor(study, old_link)
    save(study, platform="connect", finished_code="NEW")
    assert Study.objects.get().id_parameter == "participantId"
    visitor.participant.leave("finished")
    assert (
        f"prolific.com/submissions/complete?cc={code}" in Client().get(old_link, follow=True).text
    )


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("我是Claude，很高兴。", "我是_，很高兴。"),  # noqa: RUF001
        ("私はGPT-4oです", "私は_です"),
        ("저는 Gemini입니다", "저는 _입니다"),
        ("我是通义千问", "我是_"),
        ("Я Клод", "Я _"),
        ("ＣＬＡＵＤＥです", "_です"),
        ("我是Zephyr助手", "我是_助手"),
        ("Claudette and Gemmaé", "Claudette and Gemmaé"),
    ],
)
def test_a_name_is_masked_in_any_script(said, heard):
    assert mask(said, ["openai/zephyr-7b"], lambda word: False) == heard.replace("_", MASK)
