"""`compare`: the leaderboard's figures in each format, and the static site."""

import base64
import csv
import gzip
import json
import re
from html import escape

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from simulators.bench.conditions import Conditions
from simulators.core.settings import AssistantSettings
from studies.reports import escaping
from studies.runs.models import Judgment, Run
from studies.runs.outcomes import outcomes
from studies.runs.plans import make_plan
from studies.runs.report import report
from studies.runs.starting import start
from tests.model_server import Answer
from tests.studies.runs.builders import finish, finished_run, new_run
from tests.studies.runs.test_pages import signed_in

pytestmark = pytest.mark.django_db
FEW = {"scenarios": ["vhsim", "screensim"], "limit": 4}
NAME = r"=<script>a|b_c</script> & 100% \input{x} [link](//x) #1 ^~$"


@pytest.fixture
def compare(capsys):
    def give(*arguments):
        call_command("compare", *(str(getattr(each, "pk", each)) for each in arguments))
        return capsys.readouterr().out

    return give


def tables(said):
    return {table["table"]: table["rows"] for table in json.loads(said)["tables"]}


def values(row):
    return {key: figure["value"] for key, figure in row["figures"].items()}


def test_every_format_has_the_figures_of_the_leaderboard_and_of_the_runs_own_report(compare):
    runs = [finished_run(name, latency=6, **FEW) for name in ("silent", "sloppy", "oracle")]
    page = signed_in().get(reverse("leaderboard"), {"against": runs[1].pk}).context
    said = tables(compare(*runs, "--json", "--against", runs[1]))
    assert list(said) == ["leaderboard", "differences", "worlds", "skills", "rubric"]

    def as_given(figure):
        low, high = figure.interval if figure.has_width else (None, None)
        return {"value": figure.value, "low": low, "high": high, "count": figure.count or None}

    for row, shown in zip(said["leaderboard"], page["rows"], strict=True):
        assert row["runs"] == [shown.run.pk]
        lift = row["figures"].pop("lift")
        assert lift["value"] == (shown.lift and shown.lift.value)
        assert row["figures"] == {key: as_given(shown.figures[key]) for key in row["figures"]}
    for row, (_, shown) in zip(said["differences"], page["differences"], strict=True):
        assert row["figures"].pop("pairs")["value"] == 4
        assert row["figures"] == {key: as_given(figure) for key, figure in shown.items()}

    own, alone = report(runs[1], outcomes(runs[1]), 0), tables(compare(runs[1], "--json"))
    worlds = {world: figures["success"] for world, figures in own["worlds"].items()}
    assert values(alone["worlds"][0]) == worlds | {"mean": own["overall"]["success"]}
    for table, part in (("skills", "answers_by_kind"), ("rubric", "dimensions")):
        for key, value in list(values(alone[table][0]).items())[:-1]:
            known = [x for w in own["worlds"].values() if (x := w[part].get(key)) is not None]
            assert value == (pytest.approx(sum(known) / len(known)) if known else None)

    recall = alone["leaderboard"][0]["figures"]["recall"]
    rows = csv.DictReader(compare(runs[1], "--format", "csv").splitlines())
    row = next(row for row in rows if row["figure"] == "recall")
    assert {key: float(row[key]) for key in recall} == recall
    assert (row["scenarios"], row["suite_size"], row["simulated_user"]) == ("4", "315", "rule")
    for format in ("text", "markdown", "latex"):
        shown = " ".join(compare(runs[1], "--format", format, "--table", "leaderboard").split())
        assert all(f"{100 * recall[key]:.1f}" in shown for key in ("value", "low", "high"))
        for words in ("only 4 of 315", "Simulated users", runs[1].suite_version, "too narrow"):
            assert words in shown


def test_measured_latency_in_one_world_is_set_against_the_same_episodes_with_fixed(compare):
    case = ["screensim/privacy/night_owl/bench-1"]
    fixed = finished_run(
        "oracle", latency=100, scenarios=[*case, "vhsim/laundry/garden"], limit=None
    )
    measured = finished_run("oracle", latency="measured", scenarios=case, limit=None)
    other = finished_run("silent", latency="measured", scenarios=case, limit=None)
    (row,) = tables(compare(fixed, measured, other, "--json", "--table", "latency"))["latency"]
    assert (row["world"], row["latency"]) == ("screensim", "100 ticks")
    assert values(row) == {"pairs": 3, "fixed": 0, "measured": 1, "difference": 1, "delay_ticks": 1}
    assert compare(fixed, measured).count("Leaderboard: ") == 2


def test_pooled_seeds_give_what_one_run_with_those_seeds_gives(compare):
    few = {"world": "screensim", "limit": 3}
    apart = [finished_run("sloppy", seed=seed, **few) for seed in (1, 0)]
    together = finished_run("sloppy", repeats=2, **few)
    pooled, one = (
        tables(compare(*apart, "--json", "--pool-seeds")),
        tables(compare(together, "--json")),
    )
    assert "repeats" in pooled
    assert {name: rows[0]["figures"] for name, rows in pooled.items()} == {
        name: rows[0]["figures"] for name, rows in one.items()
    }
    names = {row["assistant"] for row in tables(compare(*apart, "--json"))["worlds"]}
    assert names == {"sloppy, seed 0", "sloppy, seed 1"}
    with pytest.raises(CommandError, match="both played seed 1"):
        compare(together, apart[0], "--pool-seeds")


def test_runs_on_other_terms_or_unfinished_are_refused_with_the_cause(compare):
    run, twin = finished_run(limit=1), finished_run(limit=1)
    refusals = {
        "differ in: scenarios": [finished_run(limit=2)],
        "differ in: suite; version": [finished_run(limit=1, suite="control", latency="measured")],
        "not finished": [new_run(seed=1)],
        "There is no run 999": [999],
        "not among those": ["--against", twin],
        "needs several plays": ["--table", "repeats"],
    }
    for cause, arguments in refusals.items():
        with pytest.raises(CommandError, match=cause):
            compare(run, *arguments)
    assert f"silent, run {twin.pk}" in compare(run, twin)


def test_names_stay_text(compare, tmp_path):
    runs = finished_run(limit=1), finished_run("oracle", limit=1)
    for run in runs:
        run.stored_conditions["assistant"]["name"] = f"{NAME}{run.pk}\n\x1b[2J"
        run.suite = "<b>_suite"
        run.save()
    assert "\x1b" not in compare(*runs)
    markdown = compare(*runs, "--format", "markdown")
    assert not re.search(r"(?<!\\)(<|\]\(|_)", markdown)
    rows = markdown.split("\n\n")[1].splitlines()
    assert len({len(re.findall(r"(?<!\\)\|", row)) for row in rows}) == 1
    assert r"\input" not in compare(*runs, "--format", "latex")
    rows = csv.DictReader(compare(*runs, "--format", "csv").splitlines(True))
    assert next(rows)["assistant"].startswith("'=")
    compare(*runs, "--site", tmp_path)
    for page in tmp_path.rglob("*.html"):
        assert escape(NAME) in page.read_text()
        assert "<script>a" not in page.read_text() and "<b>" not in page.read_text()


def test_what_latex_and_markdown_would_read_as_commands_is_escaped():
    assert escaping.latex("[a_b] & 5% --x\n\\y^é中") == (
        r"{[}a\_b] \& 5\% -{}-x \textbackslash{}y\textasciicircum{}é(U+4E2D)"
    )
    assert escaping.markdown("a|b *c* http://www.x `d`") == r"a\|b \*c\* http\://www\.x \`d\`"


def test_a_site_holds_no_address_prompt_or_error(compare, model_server, tmp_path):
    model_server.version = "/home/secret/weights.gguf"
    model_server.script = [Answer(status=400, error="secret organisation")]
    model_server.reply = {"say": "Open Settings.", "flag": None, "notes": ""}
    own = {"base_url": model_server.url, "frames": 0, "prompt": "secret words $briefing"}
    conditions = Conditions(AssistantSettings("openai/a", **own), latency=20)
    run, _ = start(make_plan(conditions, world="screensim", limit=2), signed_in("secret").user)
    run.jobs.filter(pk=run.jobs.last().pk).update(status="failed", error="secret address")
    finish(run)
    Run.objects.update(suite="/home/secret/bench")
    Judgment.objects.update(stored_verdicts=[{"call": 2, "error": "secret judge"}])
    log = run.episodes.get().read_log()
    assert all(words in log for words in (b"secret org", b"secret/weights", b"secret words"))

    compare(run, "--site", tmp_path / "site")
    pages = [p for p in (tmp_path / "site").rglob("*.*") if "static" not in p.parts]
    whole = "".join(page.read_text() for page in pages)
    (packed,) = re.findall(r'application/gzip">(.*?)<', whole)
    whole += gzip.decompress(base64.b64decode(packed)).decode()
    assert len(pages) == 4 and "Open Settings." in whole and "1 of 2 episodes failed" in whole
    assert "secret" not in whole and "127.0.0.1" not in whole
    with pytest.raises(CommandError, match="is not empty"):
        compare(run, "--site", tmp_path / "site")
    assert [path.name for path in tmp_path.iterdir()] == ["site"]
