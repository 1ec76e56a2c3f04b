"""The commands, as a user runs them, on an empty data folder."""

import json
import socket
import zipfile

import pytest

from tests import site
from tests.plays import CAPRESE

WIN = """take a tomato
chop it

pick up the tomato
put it on a counter
take some mozzarella
chop it
fly away
take a plate
scoop the tomato
scoop the mozzarella
serve
wait
"""


def test_play_answers_each_line_and_its_log_replays(tmp_path):
    log = tmp_path / "play.jsonl"
    result = site.manage(tmp_path, "play", CAPRESE, "--json", "--log", log, stdin=WIN)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["command"] for line in lines if not line["accepted"]] == ["fly away", "wait"]
    assert all(bool(line["reason"]) != line["accepted"] for line in lines)
    assert [line["won"] for line in lines] == [False] * 10 + [True] * 2
    (replayed,) = json.loads(site.manage(tmp_path, "replay", log, "--json").stdout)
    assert (replayed["won"], replayed["ticks"]) == (True, lines[-1]["tick"])

    log.write_text(log.read_text().replace('"won":true', '"won":false'))
    result = site.manage(tmp_path, "replay", log)
    assert result.returncode == 1
    assert f"line {len(log.read_text().splitlines())}: the log disagrees" in result.stderr


def test_agreement_prints_its_figures(tmp_path):
    table = tmp_path / "table.csv"
    table.write_text("participant,assistant,rank,metric\n1,A,1,9\n1,B,2,8\n2,A,2,3\n2,B,1,3\n")
    result = json.loads(site.manage(tmp_path, "agreement", table, "--json").stdout)
    expected = {"participants": 2, "pairs": 2, "concordant": 1, "discordant": 0, "metric_ties": 1}
    expected |= {
        "person_ties": 0,
        "agreement": 0.75,
        "tau": 0.5,
        "interval": [0.5, 1],
        "p_value": 1,
    }
    assert expected.items() <= result.items()
    assert (
        "0.750000 (95% confidence interval 0.500 to 1.000)"
        in site.manage(tmp_path, "agreement", table).stdout
    )


def test_the_demo_study_outlives_its_server_and_can_be_exported(tmp_path):
    with site.demo(tmp_path) as first:
        path = first.participant_link.removeprefix(first.address)
    with site.demo(tmp_path) as second:
        assert second.participant_link.endswith(path)
    assert site.manage(tmp_path, "export", "demo", "--out", tmp_path / "demo.zip").returncode == 0
    assert "rankings.csv" in zipfile.ZipFile(tmp_path / "demo.zip").namelist()


def test_scenarios_lists_the_bench_and_any_of_them_can_be_played(tmp_path):
    listed = json.loads(site.manage(tmp_path, "scenarios", "--world", "cooksim", "--json").stdout)
    assert len(listed) == 150
    assert all(
        row["budget_ticks"] >= 2 * row["reference_ticks"] and row["events"] for row in listed
    )
    played = site.manage(tmp_path, "play", listed[-1]["id"], "--json", stdin="take a plate")
    assert json.loads(played.stdout)["accepted"]


def test_the_migrations_match_the_models(tmp_path):
    assert site.manage(tmp_path, "makemigrations", "--check", "--dry-run").returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "cooksim/caprese/nok"], CAPRESE),
        (["scenarios", "--world", "moon"], "Choose from: cooksim"),
        (["replay", "missing.jsonl"], "missing.jsonl: No such file"),
        (["agreement", __file__], "there is no column"),
        (["export", "demo", "--out", "x.zip"], "There are no studies yet"),
        (["demo", "--assistant", "openai/x"], "OPENAI_API_KEY"),
        (["demo", "--port", "BUSY"], "Cannot listen on port"),
        (["researcher", "two words"], "valid username"),
    ],
)
def test_bad_input_names_its_cause_without_a_traceback(tmp_path, arguments, cause):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        result = site.manage(tmp_path, *(port if a == "BUSY" else a for a in arguments))
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
