"""`bench --reword`, which passes each line of the assistant through a researcher's function."""

import json

import msgspec
import pytest
from django.urls import reverse

from simulators.assistants.protocol import LONGEST_LINE
from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.entries import Heard
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.worlds import replay
from studies.runs.leaderboard.boards import boards
from studies.runs.models import Run
from studies.runs.plans import make_plan
from studies.runs.starting import start
from tests import site
from tests.studies.runs.builders import finish
from tests.studies.runs.test_pages import FORM, signed_in, text


def dated(text, tick):
    return f"{text} ({tick})"


def padded(text, tick):
    return text + " Well." * 200


def muted(text, tick):
    return " "


def raising(text, tick):
    raise KeyError("no such synonym")


def leaving(text, tick):
    raise SystemExit(3)


def forgetful(text, tick):
    text.upper()


def conditions(function=None, assistant="oracle"):
    reword = {"reword": f"{__name__}:{function.__name__}"} if function else {}
    return Conditions(AssistantSettings(assistant), **reword)


def played(*choices):
    suite = load_suite("bench", "cooksim")
    scenario = suite.scenarios[0]
    return play(suite.task(scenario), scenario, conditions(*choices), 0).episode


def said(episode):
    return [line for line in episode.dialogue if line.speaker == "assistant"]


def new_run(function=None):
    return start(make_plan(conditions(function), limit=2, admin=True))[0]


def test_a_line_is_reworded_at_its_arrival_and_keeps_its_flag_and_original():
    episode = replay(log.encode(played(dated).entries))
    assert episode.header.reword == f"{__name__}:dated"
    assert all(line.text == f"{line.original} ({line.tick})" for line in said(episode))
    ours, plain = (next(n for n in said(one) if n.flag) for one in (played(padded), played()))
    assert ours.flag == plain.flag


def test_the_length_limit_applies_to_the_reworded_line():
    assert {len(line.text) for line in said(played(padded))} == {LONGEST_LINE}


def test_an_empty_result_is_silence():
    episode = played(muted)
    assert said(episode) == [] and not any(isinstance(e, Heard) for e in episode.entries)
    assert episode.end == played(None, "silent").end != played().end


def test_plain_logs_and_settings_do_not_mention_it():
    assert b"reword" not in log.encode([played().header])
    assert "reword" not in msgspec.to_builtins(conditions())


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("", "takes MODULE:FUNCTION"),
        ("words.py:a b", "takes MODULE:FUNCTION"),
        ("no_such_module:f", "No module named 'no_such_module'"),
        (f"{__name__}:absent", "has no attribute 'absent'"),
        (f"{__name__}:FORM", "is not a function"),
    ],
)
def test_a_bad_name_is_refused_before_any_play(db, path, message):
    with pytest.raises(BadInputError, match=message):
        make_plan(Conditions(AssistantSettings("oracle"), reword=path), admin=True)


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (raising, "KeyError: 'no such synonym' (test_reword.py, line"),
        (leaving, "SystemExit: 3"),
        (forgetful, "returned NoneType, not text"),
    ],
)
def test_a_fault_in_the_function_stops_the_run_and_nothing_is_scored(db, function, cause):
    run = finish(new_run(function))
    assert cause in run.stop_reason and function.__name__ in run.stop_reason
    assert not run.episodes.exists() and boards(Run.objects.all()) == []


def test_such_a_run_is_labelled_and_kept_apart(db):
    runs = [new_run(function) for function in (None, padded, dated)]
    assert new_run(dated) == runs[2]
    plain, _, reworded = map(finish, runs)
    assert [board.runs for board in boards(Run.objects.all())] == [[run] for run in runs[::-1]]

    ada, label = signed_in(), f"reworded by {__name__}:dated"
    for run in (plain, reworded):
        episode = run.jobs.first().episode_id
        for url in (run.get_absolute_url(), reverse("replay", args=[episode])):
            assert (label in text(ada.get(url))) == (run == reworded)
    assert text(ada.get(reverse("run_list"))).count(label) == 1
    assert label in text(ada.get(reverse("leaderboard"), {"run": reworded.pk}))


def test_no_page_starts_such_a_run(db):
    root, run = signed_in("root", is_superuser=True), finish(new_run(dated))
    board = root.get(reverse("leaderboard"))
    assert "--assistant silent" in text(board) and "Run silent" not in text(board)
    url = reverse("run_baseline", args=[run.pk])
    assert "command line" in text(root.post(url, {"assistant": "silent"}, follow=True))
    root.post(reverse("run_create"), FORM | {"reword": f"{__name__}:dated"})
    assert [bool(run.conditions.reword) for run in Run.objects.order_by("pk")] == [True, False]


def test_bench_and_its_workers_find_the_module_in_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "tone.py").write_text("def shout(text, tick):\n    return text.upper()\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("IVG_STARTED_IN", raising=False)
    options = ["--assistant=oracle", "--reword=tone:shout", "--limit=4", "--workers=2"]
    done = site.manage(tmp_path / "data", "bench", *options, "--json", "--out=logs")
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert (report["reword"], report["episodes"], report["failed"]) == ("tone:shout", 4, 0)
    lines = [line for path in tmp_path.glob("logs/*") for line in said(replay(path.read_bytes()))]
    assert lines and all(line.text.isupper() for line in lines)
