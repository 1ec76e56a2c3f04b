"""A sweep has one estimate and one spending limit, however often it is resumed or edited."""

import json

import pytest
from django.core.management import CommandError, call_command

from studies.runs import terminal
from studies.runs.models import Run, Sweep
from tests.model_server import Answer
from tests.studies.runs.builders import finish

pytestmark = pytest.mark.django_db
# Each reply reads 100 tokens and writes 20, which comes to 14 cents.
MODEL = {"name": "openai/a", "frames": 0, "input_price": 1000, "output_price": 2000}
SILENCE = {"say": "", "flag": None, "notes": ""}


@pytest.fixture
def sweep(server, monkeypatch, tmp_path, capsys):
    """Writes the file and gives the command, which works in this process. Returns its JSON."""
    monkeypatch.setattr(terminal, "supervise", lambda run, *_: finish(run))
    server.reply = SILENCE

    def give(*options, **fields):
        usual = {"assistants": [MODEL], "latencies": [20], "world": "screensim", "limit": 1}
        (path := tmp_path / "paper.yaml").write_text(json.dumps(usual | fields))
        capsys.readouterr()
        call_command("sweep", path, "--json", *options)
        return json.loads(capsys.readouterr().out)

    return give


def test_each_combination_is_played_once_and_an_edit_adds_only_what_is_new(sweep, server):
    grid = {"assistants": ["silent", MODEL], "latencies": [20, 30], "seeds": [0, 5]}
    said = sweep(**grid)
    played = [(run["assistant"], run["latency"], run["seed"]) for run in said["runs"]]
    assert played == [(a, n, s) for a in ("silent", "openai/a") for n in (20, 30) for s in (0, 5)]
    assert said["complete"] and said["calls"] == len(server.asked) - 1  # the start-up test
    asked = len(server.asked)
    assert sweep(**grid)["calls"] == said["calls"] and len(server.asked) == asked
    grid["seeds"].append(9)
    assert sweep("--estimate", **grid)["runs"] == 4
    sweep(**grid)
    assert Run.objects.count() == 12


def test_the_estimate_is_the_sum_of_the_runs_and_calls_nothing(sweep, server):
    one, other = (sweep("--estimate", latencies=[n])["models"][0] for n in (2, 20))
    said = sweep("--estimate", latencies=[2, 20], seeds=[0, 1])
    (both,) = said["models"]
    assert (said["runs"], said["episodes"]) == (4, 4)
    assert both["most_calls"] == 2 * (one["most_calls"] + other["most_calls"])
    assert not (server.asked or Run.objects.exists() or Sweep.objects.exists())


@pytest.mark.parametrize(("limit", "unit"), [("max_calls", 1), ("max_cost", 0.1399)])
def test_one_limit_holds_over_its_runs_its_resumptions_and_its_edits(sweep, server, limit, unit):
    def stops_at(calls, *options, **fields):
        with pytest.raises(CommandError, match="The sweep paper has reached its limit"):
            sweep(*options, **{"assistants": [MODEL, "silent"], "seeds": [0, 1, 2, 3]} | fields)
        assert Sweep.objects.get().spent == (calls, pytest.approx(0.14 * calls))

    stops_at(5, **{limit: 5 * unit})
    paid = Run.objects.filter(spendings__isnull=False)
    assert paid.count() > 1 and Run.objects.finished().count() >= 4  # the baseline's, at least
    asked = len(server.asked)
    stops_at(5)
    stops_at(5, assistants=[MODEL | {"temperature": 0.5}])
    assert len(server.asked) == asked
    stops_at(7, f"--{limit.replace('_', '-')}", str(7 * unit), **{limit: 5 * unit})
    assert sweep(assistants=[MODEL, "silent"], seeds=[0, 1, 2, 3], **{limit: 500 * unit})[
        "complete"
    ]
    assert Run.objects.count() == 8


def test_a_limit_on_cost_that_could_not_be_kept_is_refused_or_stops_the_run(sweep, server):
    with pytest.raises(CommandError, match="needs the prices of openai/b"):
        sweep(assistants=[MODEL, {"name": "openai/b", "frames": 0}], max_cost=5)
    assert not server.asked
    server.reply = Answer(json.dumps(SILENCE), usage=None)
    with pytest.raises(CommandError, match="reports no tokens"):
        sweep(max_cost=5)
    assert Sweep.objects.get().spent[0] == 1


def test_a_slip_in_the_last_assistant_shows_before_the_first_is_played(sweep, server):
    server.reply = lambda request: Answer(status=404) if request.model == "typo" else SILENCE
    with pytest.raises(CommandError, match="openai/typo cannot be used"):
        sweep(assistants=["silent", MODEL, MODEL | {"name": "openai/typo"}])
    assert not Run.objects.exists()


def test_episodes_that_an_outage_failed_are_played_when_it_goes_on(sweep, server):
    server.script, server.reply = [SILENCE], Answer(status=503)
    with pytest.raises(CommandError, match=r"1 of run \d+'s episodes failed"):
        sweep()
    server.reply = SILENCE
    (run,) = sweep()["runs"]
    assert (run["run"], run["failed"]) == (Run.objects.finished().get().pk, 0)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"assistant": "oracle"}, "unknown field `assistant`"),
        ({"assistants": []}, "length >= 1"),
        ({"assistants": ["orcale"]}, "There is no assistant 'orcale'"),
        ({"assistants": [{"frames": 0}]}, "needs a `name`"),
        ({"assistants": [MODEL | {"frame": 1}]}, "unknown field `frame`"),
        ({"assistants": ["silent", {"name": "silent"}]}, "Item 2 of `assistants` repeats"),
        ({"latencies": [2, "mesured"]}, "mesured"),
        ({"seeds": [0, 1], "runs": 3}, "seed 0 also plays seed 1"),
        ({"seeds": list(range(501))}, "the most is 500"),
        ({"max_cost": 0}, "max_cost"),
        ({"version": 2}, "version"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(sweep, fields, cause):
    with pytest.raises(CommandError, match=f"paper.yaml: .*{cause}"):
        sweep(**fields)
    assert not Sweep.objects.exists()
