"""What is in the zip, and what is not."""

import io
import json
import sys
import threading
import zipfile
from datetime import UTC, datetime, timedelta
from subprocess import PIPE, Popen

import pytest
from asgiref.sync import async_to_sync
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.utils import timezone
from msgspec.structs import replace
from openpyxl.utils.escape import unescape

from simulators.core.entries import (
    Call,
    Delivery,
    Frame,
    Line,
    ModelUse,
    Pause,
    Resume,
    Revision,
    Reworded,
)
from simulators.worlds import replay
from studies.export import download, files, group
from studies.export.archive import file_name, write_archive
from studies.models import Kind, Participant, Study
from studies.runs.queues import dispatch_due
from tests.plays import assistant_says, do, user_says
from tests.studies.builders import Visitor, give_up, new_study, play_through, signed_in
from tests.studies.export.reading import cells, everything, exported, sheet, table, workbook

pytestmark = pytest.mark.django_db
TWO = ("oracle", "sloppy")
NOON = datetime(2026, 1, 5, 12, tzinfo=UTC)


def at(seconds):
    return (NOON + timedelta(seconds=seconds)).isoformat()


def eventful(episode):
    """Something for every table."""
    episode.record(Resume(tick=0, ms=0, utc=at(0)))
    for reason, began, ended in [("hidden", 10, 100), ("disconnected", 110, 115.5)]:
        episode.record(Pause(tick=0, ms=0, reason=reason, utc=at(began)))
        episode.record(Resume(tick=0, ms=0, utc=at(ended)))
    times = {"sent_ms": 40, "first_token_ms": 300, "last_token_ms": 700, "ms": 900}
    usage = {"input_tokens": 1000, "output_tokens": 9, "cost": 0.25, "retries": ("HTTP 429",)}
    seen = {"seen_tick": 0, "delay_ticks": 0, "heard_lines": 0, "frames": (Frame("f", 0, 10, 35),)}
    episode.record(Call(tick=0, number=1, outcome="replied", **seen, **times, **usage))
    episode.record(Line(tick=0, ms=900, speaker="assistant", text="Take a tomato.", call=1))
    episode.record(Delivery(tick=0, ms=930, call=1, stage="shown"))
    use = ModelUse(outcome="replied", prompt="p", seconds=0.4)
    episode.record(Reworded(tick=0, ms=950, text="nab fruit", words="take an apple", use=use))
    episode.attempt("fly")
    do(episode, "take an apple").give_up(ms=2000)


def test_every_column_is_in_the_codebook_and_has_its_type_in_both_formats():
    questions = [
        {"name": "age", "moment": "before", "kind": "choice", "text": "Age?"}
        | {"choices": ["007", "-5"]},
        {"name": "trust", "moment": "episode", "text": "Trust?", "points": 7, "high": "Fully"},
    ]
    study = new_study(TWO, questions=questions)
    age, trust = (f"question_{question.pk}" for question in study.questions.all())
    for _ in range(2):
        Visitor(study).walk_to("exit", play=eventful, **{age: "007", trust: 6})
    Participant.objects.get(number=2).exclude("Idle")
    study.alert("storage", "Full.")
    dispatch_due()
    archive = exported(study)
    book, codebook = workbook(archive), table(archive, "codebook")
    names = list(dict.fromkeys(row["table"] for row in codebook))
    assert names == book.sheetnames
    assert {f"{name}.csv" for name in names} == {n for n in archive.namelist() if ".csv" in n}
    for name in names:
        declared = [row for row in codebook if row["table"] == name]
        written, typed = table(archive, name), sheet(book, name)
        assert list(written[0]) == list(typed[0]) == [row["column"] for row in declared]
        for column in declared:
            assert column["description"]
            for text, cell in zip(written, typed, strict=True):
                check_cell(column, text[column["column"]], cell[column["column"]].value)
    assert cells(archive, "participants", "q_age") == [("007",)] * 2
    assert [row["q_trust"].value for row in sheet(book, "episodes")] == [6] * 4
    (entry,) = [row for row in codebook if row["column"] == "q_trust"]
    assert entry["description"] == "“Trust?” Asked after each game."
    assert entry["values"].splitlines()[-2:] == ["6", "7 = Fully"]
    assert "“How helpful was this assistant?”" in archive.read("codebook.html").decode()


def check_cell(column, text, value):
    if text == "":
        assert value is None
        return
    if codes := [line.partition(" = ")[0] for line in column["values"].splitlines()]:
        assert text in codes, column
    match column["type"]:
        case "text":
            assert value == text.removeprefix("'")
        case "boolean":
            assert value is {"1": True, "0": False}[text]
        case "integer":
            assert (type(value), value) == (int, int(text))
        case "number":
            assert value == pytest.approx(float(text))
        case "time":
            gap = value.replace(tzinfo=UTC) - datetime.fromisoformat(text)
            assert abs(gap) <= timedelta(milliseconds=2)


def test_a_games_timings_pauses_and_costs_are_those_of_its_log():
    study = new_study(TWO)
    Visitor(study).walk_to("rate", play=eventful)
    dispatch_due()
    archive = exported(study)
    moments = ["frame_taken", "frame_received", "sent", "first_token", "last_token", "released"]
    timings = [f"{moment}_ms" for moment in (*moments, "shown", "total")]
    assert cells(archive, "calls", *timings) == [
        ("10", "35", "40", "300", "700", "900", "930", "920")
    ]
    assert cells(archive, "calls", "cost_usd", "retries", "spoke") == [("0.25", "1", "1")]
    assert cells(archive, "episodes", "pauses", "paused_s", "hidden_s", "disconnected_s") == [
        ("2", "95.5", "90.0", "5.5")
    ]
    assert cells(archive, "pauses", "paused_at")[0] == ("2026-01-05T12:00:10.000+00:00",)
    assert cells(archive, "interpreter_calls", "words", "seconds") == [("take an apple", "0.4")]
    assert cells(archive, "commands", "accepted") == [("0",), ("1",)]
    assert cells(archive, "mistakes", "mistake", "thing") == [("wrong_ingredient", "apple")]
    assert cells(archive, "verdicts", "judge", "primary", "score") == [("rule", "1", "1.0")]
    assert cells(archive, "lines", "score") == cells(archive, "episodes", "quality") == [("1.0",)]


def test_the_flow_accounts_for_everybody_and_only_the_counted_are_in_the_rankings():
    study = new_study(TWO)
    decliner = Client()
    decliner.get(study.participant_path)
    decliner.post(study.participant_path, {"consent": "no"})
    Visitor(study)
    quitter = Visitor(study).walk_to("play")
    play_through(quitter.episode, lambda episode: do(episode, "take an apple"))
    Participant.objects.filter(number=2).update(lease_until=timezone.now())
    people = [Visitor(study).walk_to("exit", play=give_up).participant for _ in range(3)]
    people[0].exclude("Idle")
    people[1].withdraw()
    archive = exported(study)
    assert cells(archive, "flow", "stage", "reason", "step", "last_assistant", "participants") == [
        ("arrived", "", "", "", "6"),
        ("turned_away", "no_consent", "", "", "1"),
        ("consented", "", "", "", "5"),
        ("taking_part", "", "device", "", "1"),
        ("left", "dropped_out", "play:1:1", "oracle", "1"),
        ("left", "withdrew_after_finishing", "exit", "", "1"),
        ("finished", "", "", "", "2"),
        ("excluded", "Idle", "", "", "1"),
        ("kept", "", "", "", "1"),
    ]
    assert [row["counted"] for row in table(archive, "participants")] == list("00001")
    assert cells(archive, "rankings", "participant") == [("P005",)] * 2
    assert cells(archive, "rankings_left_out", "participant") == [("P003",)] * 2
    episodes = table(archive, "episodes")
    assert (episodes[0]["won"], episodes[0]["in_time"]) == ("", "")
    assert episodes[0]["log"] == "logs/unfinished/P002-round1-game1.jsonl"
    for row in episodes:
        assert replay(archive.read(row["log"])).tick == int(row["ticks"])
    logs = {row["log"] for row in [*episodes, *table(archive, "tutorials")]}
    assert logs == {name for name in archive.namelist() if name.endswith(".jsonl")}
    assert len(logs) == 8
    assert json.loads(archive.read("study.json"))["warnings"] == [
        "Games in episodes.csv that are not judged yet: 4.",
        "Participants who were still taking part: 1.",
    ]


def test_pilots_and_bots_have_folders_of_their_own():
    study = new_study(TWO)
    for link in (study.pilot_path, study.bot_path, None):
        Visitor(study, link).walk_to("exit", play=give_up)
    archive = exported(study)
    for folder, keys in {
        "": ("P001", "real", "1"),
        "pilots/": ("pilot-001", "pilot", "0"),
        "bots/": ("bot-001", "bot", "0"),
    }.items():
        for name in ("participants", "episodes", "rankings", "tutorials"):
            assert set(cells(archive, folder + name, "participant", "kind", "counted")) == {keys}
        assert f"{folder}logs/{keys[0]}-round1-game1.jsonl" in archive.namelist()


def test_a_simulated_study_says_so_everywhere():
    study = new_study(TWO)
    Visitor(study).walk_to("exit", play=eventful)
    Participant.objects.update(kind=Kind.SIMULATED)
    Study.objects.update(is_simulated=True)
    study.refresh_from_db()
    archive = exported(study)
    assert file_name(study) == "a-study-simulated.zip"
    for name in ("participants", "rankings", "episodes", "lines", "calls", "flow"):
        assert set(cells(archive, name, "kind")) == {("simulated",)}
    assert json.loads(archive.read("study.json"))["is_simulated"] is True
    assert b"No person took part" in archive.read("codebook.html")


def test_text_stays_text():
    plain = [
        "你好 café 🍔",
        "007",
        "<b>",
        'a,"b"\r\nc',
        "1e5",
        "TRUE",
        "http://a.example",
        "a\x07b",
    ]
    plain += ["{=1+1}", "<r>x</r>", " padded ", "-2"]
    risky = ["=1+1", "@SUM(A1)", "-2+3", "-02", "+44", "'quoted", "\t=1", "\uff1d1+1"]

    def play(episode):
        for text in plain + risky:
            user_says(episode, text)
        episode.give_up()

    study = new_study(TWO, title="<script>")
    Visitor(study).walk_to("rate", play=play)
    archive = exported(study)
    assert [row["text"] for row in table(archive, "lines")] == plain + [f"'{t}" for t in risky]
    typed = [row["text"] for row in sheet(workbook(archive), "lines")]
    assert [unescape(cell.value) for cell in typed] == plain + risky
    assert {(cell.data_type, cell.hyperlink) for cell in typed} == {("s", None)}
    assert b"<script>" not in archive.read("codebook.html")
    assert files.csv_cell(-2) == -2


def test_what_a_sheet_cannot_hold_goes_on_in_another_or_is_warned_of(monkeypatch):
    def play(episode):
        for text in ["a", "b", "c", "d" * 40_000]:
            user_says(episode, text)
        episode.give_up()

    study = new_study(TWO)
    Visitor(study).walk_to("rate", play=play)
    monkeypatch.setattr(files, "SHEET_ROWS", 4)
    archive = exported(study)
    book = workbook(archive)
    lines = [[row["line"].value for row in sheet(book, name)] for name in ("lines", "lines_2")]
    assert lines == [[1, 2, 3], [4]]
    assert len(table(archive, "lines")[-1]["text"]) == 40_000
    assert "cuts a long text in lines" in archive.read("study.json").decode()


def test_no_platform_id_link_code_or_key_is_exported(monkeypatch):
    id, key = "5f8a9c0d1e2b3a4c5d6e7f80", "sk-planted-0123456789abcdef"
    monkeypatch.setenv("PLANTED_API_KEY", key)

    def play(episode):
        user_says(episode, f"My id is {id}.")
        assistant_says(episode, "Take a tomato.")
        episode.give_up()

    model = {"name": "openai/m", "key_variable": "PLANTED_API_KEY"}
    study = new_study(["oracle", model], platform="prolific", id_parameter="PROLIFIC_PID")
    link = f"{study.participant_path}?PROLIFIC_PID={id}&SESSION_ID=session0123"
    participant = Visitor(study, link).walk_to("exit", play=play, comment=id).participant
    assert participant.recruit.parameters["SESSION_ID"] == "session0123"
    participant.exclude(f"{id} asked")
    archive = exported(study)
    found = everything(archive).decode()
    assert "PLANTED_API_KEY" in found
    assert table(archive, "lines")[0]["text"] == "My id is [platform id]."
    assert replay(archive.read(table(archive, "episodes")[0]["log"]), whole=True)
    secrets = [id, key, "session0123", participant.player_key, study.id_salt]
    secrets += [study.link_code, study.pilot_code, study.bot_code, study.exits["finished"]["code"]]
    assert [secret for secret in secrets if secret in found] == []


def test_the_configuration_is_the_one_that_was_frozen():
    study = new_study(TWO)
    Study.objects.update(time_limit_s=99)
    about = json.loads(exported(study).read("study.json"))
    assert about["configuration"] == json.loads(study.frozen)
    assert about["configuration"]["design"]["time_limit_s"] == 480
    assert about["orders"] == [["oracle", "sloppy"], ["sloppy", "oracle"]]
    draft = json.loads(exported(new_study(draft=True)).read("study.json"))
    assert (draft["is_frozen"], draft["configuration"]["design"]["rounds"]) == (False, 1)


def test_a_streamed_line_is_exported_whole():
    def play(episode):
        assistant_says(episode, "Stop.")
        line, call = episode.dialogue[0], episode.calls[0]
        whole = replace(line, text="Stop. Take a tomato.")
        episode.revise(Revision(tick=0, line=whole, call=replace(call, last_token_ms=80)))
        episode.give_up()

    study = new_study(TWO)
    Visitor(study).walk_to("rate", play=play)
    archive = exported(study)
    assert cells(archive, "lines", "text") == [("Stop. Take a tomato.",)]
    assert cells(archive, "calls", "last_token_ms") == [("80",)]


def test_an_export_that_fails_is_no_zip_and_leaves_an_earlier_one_whole(monkeypatch, tmp_path):
    study, out = new_study(TWO), tmp_path / "data.zip"
    Visitor(study).walk_to("rate", play=give_up)
    call_command("export", "a-study", "--out", out)
    with pytest.raises(CommandError, match="is a folder"):
        call_command("export", "a-study", "--out", tmp_path)
    monkeypatch.setattr(group, "replay", lambda log: 1 / 0)
    sent = io.BytesIO()
    with pytest.raises(ZeroDivisionError):
        write_archive(study, sent)
    assert sent.getvalue().startswith(b"PK")
    assert not zipfile.is_zipfile(sent)
    with pytest.raises(ZeroDivisionError):
        call_command("export", "a-study", "--out", out)
    assert list(tmp_path.iterdir()) == [out]
    assert len(table(zipfile.ZipFile(out), "episodes")) == 1


@pytest.mark.django_db(transaction=True)
def test_an_export_shows_one_moment_and_holds_no_writer_up():
    study = new_study(TWO)
    Visitor(study).walk_to("rate", play=give_up)

    def withdraw():
        Participant.objects.get().withdraw()
        connection.close()

    class Interrupted(io.BytesIO):
        def write(self, data):
            if not self.tell():
                (thread := threading.Thread(target=withdraw)).start()
                thread.join()
            return super().write(data)

    write_archive(study, file := Interrupted())
    assert len(table(zipfile.ZipFile(file), "episodes")) == 1
    assert table(exported(study), "episodes") == []


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("status", "alerts"), [(0, []), (1, ["export"])])
def test_a_download_passes_on_what_its_process_writes_and_reports_a_failure(
    monkeypatch, status, alerts
):
    async def body(response):
        return b"".join([chunk async for chunk in response.streaming_content])

    command = [sys.executable, "-c", f"print('x' * 99_999, end=''); exit({status})"]
    monkeypatch.setattr(download, "_start_writer", lambda _: Popen(command, stdout=PIPE))
    study = new_study(TWO)
    assert async_to_sync(body)(signed_in().get("/studies/a-study/export/")) == b"x" * 99_999
    assert [alert.kind for alert in study.alerts.all()] == alerts
