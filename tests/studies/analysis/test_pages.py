"""From stored games and rankings to the analysis pages and the report."""

import base64
import csv
import io
import json
import re
import zipfile
from xml.etree import ElementTree

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from msgspec.structs import replace

from simulators.core.entries import Delivery
from simulators.scoring.rubric import DIMENSIONS
from studies.analysis import forms
from studies.analysis.sample import Sample
from studies.analysis.statistics.agreement import agreement
from studies.analysis.statistics.rankings import Rankings
from studies.analysis.table import read_table
from studies.export.archive import write_archive
from studies.models import Rank
from studies.runs.queues import dispatch_due
from tests.plays import assistant_says, do
from tests.studies.analysis.pages import PARTS, cards, enrol, finish, headlines, page, rows, words
from tests.studies.builders import new_study, play_through, signed_in

pytestmark = pytest.mark.django_db
GOOD, BAD = "Take a tomato.", "The tomato is burnt."
LINES = {"oracle": GOOD, "sloppy": BAD}


def by_name(episode):
    """Quality is 1 for the oracle and 0 for sloppy, and any other says nothing."""
    assistant_says(do(episode, "wait 2"), LINES.get(episode.header.assistant.name, ""))
    episode.give_up()


def ranked(*orders, **fields):
    study = new_study(**fields)
    for order in orders:
        finish(study, order.split(), by_name)
    return study


def test_pairs_are_counted_within_rankings_and_every_exclusion_has_its_reason():
    orders = ["oracle sloppy silent", "oracle silent sloppy", "sloppy oracle silent"]
    study = ranked(*orders, "sloppy silent oracle", rounds=2)
    study.participants.get(number=4).exclude("<b>asleep</b>")
    enrol(study)
    waiting = page(study)
    assert (headlines(waiting), "18 episodes are waiting" in words(waiting)) == ({}, True)

    dispatch_due()
    shown = page(study)
    assert (headlines(shown)["agreement"], headlines(shown)["tau"]) == ("66.7%", "0.33")
    assert [count for (count,) in rows(shown, "counts").values()] == [3, 6, 6, 4, 2, 0, 0, 12]
    assert rows(shown, "participants") == {
        "Counted": [3],
        "Excluded: <b>asleep</b>": [1],
        "Left out: taking part": [1],
    }
    assert b"<b>asleep" not in shown.content
    assert rows(shown, "episodes")["No score: the assistant said nothing"] == [0, 0, 6]
    recounts = {name: row[:3] for name, row in rows(shown, "recounts").items()}
    assert recounts["Round 2"] == recounts["Once a participant"] == [2, 1, 0]
    assert recounts["Silent episodes scored lowest"] == [14, 4, 0]
    assert rows(shown, "baselines")["Task success"][:2] == [18, 0.5]

    games = study.participants.get(number=3).assignments.filter(round=1)
    links = [cell.links[0][1] for cell in cards(shown)["disagreements"].table.rows[0][2::2]]
    for link, name in zip(links, ("sloppy", "oracle"), strict=True):
        assert str(games.get(blind_label__assistant__name=name).episode_id) in link
        assert signed_in().get(link).status_code == 200

    preferred = page(study, "preference/")
    places = {name: row[1] for name, row in rows(preferred, "standings").items()}
    assert places == pytest.approx({"oracle": 4 / 3, "sloppy": 2, "silent": 8 / 3})
    assert rows(preferred, "outcomes")["oracle"][:5] == [6, 3, 4, 0, 0]
    assert [row[1] for row in rows(preferred, "quality").values()] == [1, 0, None]


def test_the_exported_rankings_give_the_figures_of_the_page():
    study = ranked("oracle sloppy silent", "sloppy oracle silent", "oracle silent sloppy")
    dispatch_due()
    file = io.BytesIO()
    write_archive(study, file)
    exported = Rankings(read_table(zipfile.ZipFile(file).read("rankings.csv")))
    assert agreement(exported, study.seed) == agreement(Sample(study).rankings, study.seed)


def test_latency_is_what_the_browser_timed():
    def timed(episode):
        assistant_says(episode, GOOD)
        episode.entries[-2] = replace(episode.entries[-2], sent_ms=100)
        episode.record(Delivery(tick=0, ms=450, call=1, stage="shown"))
        episode.give_up()

    study = new_study(["oracle", "sloppy"])
    finish(study, ["oracle", "sloppy"], timed)
    dispatch_due()
    assert rows(page(study, "preference/"), "outcomes")["oracle"][-1] == pytest.approx(0.35)


def test_a_dropout_is_set_against_the_last_assistant_that_they_met():
    study = ranked("oracle sloppy silent")
    leaver = enrol(study)
    play_through(leaver.assignments.first().episode, by_name)
    study.participants.filter(pk=leaver.pk).update(lease_until=leaver.consented_at)
    dropouts = rows(page(study, "preference/"), "dropouts")
    assert dropouts.pop(str(leaver.last_played.blind_label.assistant)) == [2, 1, 0.5]
    assert list(dropouts.values()) == [[1, 0, 0]] * 2


def test_an_episode_lost_to_an_outage_is_not_held_against_the_assistant():
    def outage(episode):
        assistant_says(episode, BAD)
        for number in (2, 3):
            episode.record(replace(episode.calls[0], number=number, outcome="outage"))
        episode.give_up()

    study = ranked("oracle sloppy silent")
    finish(study, ["silent", "sloppy", "oracle"], outage)
    dispatch_due()
    shown = page(study, "preference/")
    assert rows(shown, "standings")["oracle"][:2] == [1, 1]
    assert rows(shown, "quality")["oracle"][:2] == [1, 1]
    assert "Left out for an episode that a fault spoilt: 1 ranking" in words(shown)
    finish(study, ["oracle", "sloppy", "silent"])
    dispatch_due()
    assert rows(page(study), "baselines")["Others' consensus"][:2] == [6, 1]


@pytest.mark.parametrize(("people", "ties"), [(0, False), (1, False), (2, True)])
def test_with_nobody_or_one_or_only_ties_the_pages_say_what_cannot_be_computed(people, ties):
    study = ranked(*["oracle sloppy silent"] * people)
    dispatch_due()
    if ties:
        Rank.objects.update(rank=1)
    pages = {part: page(study, part) for part in PARTS}
    for shown in pages.values():
        assert not re.search(r"\b(nan|NaN|inf|None)\b", words(shown))
    lacking = "An interval needs two" if people == 1 else "cannot be computed"
    assert lacking in words(pages[""])
    assert lacking in words(pages["preference/"])
    assert "cannot be computed" in words(pages["plan/"])


def test_a_draft_has_every_page_and_only_its_owner_sees_them():
    study = new_study(draft=True)
    for part in PARTS:
        assert page(study, part)
        assert signed_in("other").get(f"/studies/a-study/analysis/{part}").status_code == 404


def test_another_judge_gives_a_secondary_analysis_that_says_so(model_server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "a-key-for-the-mock")
    monkeypatch.setenv("OPENAI_BASE_URL", model_server.url)
    model_server.reply = {name: {"reason": "", "verdict": "yes"} for name in DIMENSIONS}
    study = ranked("oracle sloppy silent")
    client, url = signed_in(), "/studies/a-study/analysis/judge/"
    assert "There is no judge" in words(client.post(url, {"judges": "kind"}, follow=True))
    assert client.get("/studies/a-study/analysis/?judge=openai/kind").status_code == 404
    client.post(url, {"judges": "openai/kind", "agreed": "yes"})
    dispatch_due()

    primary, secondary = page(study), page(study, "?judge=openai/kind")
    assert [headlines(shown)["agreement"] for shown in (primary, secondary)] == ["100.0%", "50.0%"]
    assert rows(primary, "recounts")["openai/kind alone (secondary)"][:3] == [0, 0, 1]
    assert "Secondary analysis" not in words(primary)
    assert "Secondary analysis" in cards(secondary)["baselines"].svg
    assert "This is a secondary analysis" in words(page(study, "report/?judge=openai/kind"))


def test_the_report_stands_alone_with_its_methods_plots_and_tables():
    assistants = [{"name": "oracle", "title": "=<i>x"}, "sloppy"]
    study = ranked("=<i>x sloppy", "sloppy =<i>x", assistants=assistants, tick_seconds=0.7)
    dispatch_due()
    type(study).objects.update(tick_seconds=2)
    report = page(study, "report/download/")
    html = report.content.decode()
    assert "A tick lasted 0.7 s" in html
    assert "<script" not in html
    assert "<i>x" not in html
    addresses = re.findall(r"""(?:href=|src=|url\()["']?([^"')]{5,17})""", html)
    assert {address.partition(":")[0] for address in addresses} == {"data", "http"}
    assert all("/episodes/" in link for link in re.findall(r'href="(http[^"]+)', html))

    found = re.findall(r'base64,([^"]+)" download="([^"]+)"', html)
    files = {name: base64.b64decode(data) for data, name in found}
    plot = ElementTree.fromstring(files["standings.svg"])
    assert "=<i>x" in plot.itertext()
    table = csv.DictReader(io.StringIO(files["standings.csv"].decode("utf-8-sig")))
    assert [(row["Assistant"], row["Mean rank"]) for row in table] == [
        ("'=<i>x", "1.5"),
        ("sloppy", "1.5"),
    ]


def upload(text):
    file = SimpleUploadedFile("ranks.csv", text.encode("cp1252"))
    return signed_in().post("/tools/table/", {"file": file, "seed": 0})


def test_an_uploaded_table_is_analysed_or_refused_with_its_cause(monkeypatch):
    table = "Participant;Assistant;Rank;Metric\nZoë;A;1;0,9\nZoë;B;2;0,1\nJo;A;1;NA\nJo;B;2;1\n"
    assert re.search(r'id="agreement">100.0%', upload(table).content.decode())
    refused = upload(table + "Jo;B;3;1\n")
    assert refused.status_code == 400
    assert "ranks.csv: row 6: Jo ranked B in row 5 already" in words(refused)
    assert "cannot be computed" in words(upload(table.splitlines()[0]))
    monkeypatch.setattr(forms, "LARGEST_FILE", 10)
    assert "the file is over" in words(upload(table))


def test_the_plan_page_gives_a_size_and_refuses_a_width_of_nothing():
    client = signed_in()
    planned = headlines(client.get("/tools/plan/?points=10&agreement=80&assistants=2"))
    # A coin's deviation is 0.4, and 1.998 * 0.4 / sqrt(64) is just under 0.1.
    assert (planned["needed"], planned["games"]) == ("64", "128")
    for points in ("0", "nan", "x"):
        assert 'id="needed"' not in client.get(f"/tools/plan/?points={points}").content.decode()


def test_the_command_gives_agreement_and_preference(tmp_path, capsys):
    table = tmp_path / "ranks.csv"
    orders = ["AB"] * 3 + ["BA"]
    lines = [f"{n},{a},{r + 1},{a == 'A':d}" for n, o in enumerate(orders) for r, a in enumerate(o)]
    table.write_text("\n".join(["participant,assistant,rank,metric", *lines]))
    call_command("agreement", table, "--json", "--prior", "0")
    result = json.loads(capsys.readouterr().out)
    assert (result["pairs"], result["concordant"], result["tau"]) == (4, 3, 0.5)
    assert result["preference"]["friedman"]["chi_square"] == 1
    assert result["preference"]["standings"][0]["worth"]["value"] == pytest.approx(0.75)
    call_command("agreement", table)
    assert "1.250       0.700000  A" in capsys.readouterr().out
