"""A run travels as one archive. What is wrong with one is named, and leaves nothing behind."""

import dataclasses
import json
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse
from PIL import Image

from simulators.bench.conditions import Conditions
from simulators.bench.suites import built_in_path
from simulators.core.entries import Population, Rates
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings, ModelSettings
from simulators.frames import camera
from studies.episodes.models import Episode
from studies.runs import terminal
from studies.runs.archive.importing import import_run
from studies.runs.leaderboard.boards import boards
from studies.runs.models import Judgment, Run, SavedPopulation
from studies.runs.outcomes import outcomes
from studies.runs.plans import make_plan
from studies.runs.report import report
from studies.runs.starting import judge_again, resume, start
from tests.model_server import Answer
from tests.simulators.providers.conftest import KEY
from tests.studies.builders import new_study
from tests.studies.runs.archives import edited, export, forget_runs, members, replaced, write
from tests.studies.runs.builders import finish, finished_run, new_run, plan
from tests.studies.runs.roles.replies import verdicts
from tests.studies.runs.test_pages import signed_in, text

pytestmark = pytest.mark.django_db
JUDGE, LOG, VERDICTS = "openai/judge", "logs/00001.jsonl", "verdicts/00001.json"


@pytest.fixture(autouse=True)
def surroundings(server, settings, monkeypatch, tmp_path):
    """Frames are plain squares, in a store of their own. Commands work in this process."""

    def square(view):
        jpeg = BytesIO()
        Image.new("L", (8, 8), view["tick"] % 256).save(jpeg, "JPEG", quality=100)
        return jpeg.getvalue()

    monkeypatch.setattr(camera, "draw", lambda world, layout, views: list(map(square, views)))
    monkeypatch.setattr(terminal, "supervise", lambda run, *_: finish(run))
    store = settings.STORAGES["default"] | {"OPTIONS": {"location": tmp_path / "store"}}
    settings.STORAGES = settings.STORAGES | {"default": store}
    server.reply = verdicts(conciseness="no")


def judged_run(limit=1, judges=(JUDGE,), **conditions):
    conditions = Conditions(AssistantSettings("oracle"), 8, **conditions)
    chosen = make_plan(conditions, scenarios=["screensim/*/expert"], judges=judges, limit=limit)
    return start(chosen)[0]


def figures(run):
    said = report(run, outcomes(run), 0)
    return {key: value for key, value in said.items() if key not in ("run", "imported")}


def stored_frames(tmp_path):
    return list((tmp_path / "store").rglob("*.jpg"))


def leave_an_empty_site(tmp_path):
    forget_runs()
    for path in stored_frames(tmp_path):
        path.unlink()


def test_an_imported_run_has_the_same_figures_is_labelled_and_replays(server, tmp_path):
    run = judged_run(limit=3, frames=True)
    run.jobs.filter(pk=run.jobs.last().pk).update(status="failed", error="The provider was down.")
    server.script = [Answer(status=503)] * 6
    before, logs = figures(finish(run)), {episode.read_log() for episode in run.episodes}
    assert (
        (before["failed"], before["unjudged"]) == (1, 1) and before["models"] and before["frames"]
    )
    assert before["versions"]["models"] == {"judge": ["the-version"]}
    path, asked = export(run, tmp_path / "run.zip", "--frames"), len(server.asked)
    leave_an_empty_site(tmp_path)

    run = import_run(path).run
    assert figures(run) == before and len(server.asked) == asked
    assert {episode.read_log() for episode in run.episodes} == logs
    assert export(run, tmp_path / "again.zip", "--frames").read_bytes() == path.read_bytes()
    ada = signed_in()
    for url in (run.get_absolute_url(), reverse("run_list"), reverse("leaderboard")):
        assert "imported" in text(ada.get(url))
    for episode in run.episodes:
        sha256 = ada.get(reverse("replay", args=[episode.pk])).context["data"]["calls"][0]["frames"]
        assert ada.get(reverse("episode_frame", args=[episode.pk, sha256[0][1]])).status_code == 200


def test_imported_twice_it_is_one_run_which_gains_what_it_lacked(server, tmp_path):
    run = finish(judged_run(frames=True, judges=["rule"]))
    first = export(run, tmp_path / "first.zip")
    assert (import_run(first).run, Run.objects.get().imported_at) == (run, None)
    judge_again(run, [JUDGE], [ModelSettings(JUDGE)])
    second = export(finish(run), tmp_path / "second.zip", "--frames")
    leave_an_empty_site(tmp_path)

    assert import_run(first).is_new and not stored_frames(tmp_path)
    for path in (second, first, second):
        done = import_run(path)
        assert (done.run, done.is_new, done.cautions) == (Run.objects.get(), False, [])
    assert stored_frames(tmp_path) and Judgment.objects.filter(judge=JUDGE).count() == 1
    assert export(done.run, tmp_path / "third.zip").exists()

    files = members(second)
    replaced('"passed":false', '"passed":true', VERDICTS)(files)
    assert "differ from those here" in import_run(write(second, files, seal=True)).cautions[0]
    assert not Judgment.objects.get(judge=JUDGE).verdicts[0].marks["conciseness"].passed


def test_an_imported_run_stands_beside_one_of_the_same_settings_and_hides_none(tmp_path):
    path = export(finished_run(limit=1), tmp_path / "run.zip")
    forget_runs()
    own, imported = finished_run(limit=1), import_run(path).run
    assert [board.runs for board in boards(Run.objects.all())] == [[imported, own]]


def about(change):
    return edited("run.json", change)


def flip_the_end(files):
    won = b'"won":true' in files[LOG]
    replaced(f'"won":{won}'.lower(), f'"won":{not won}'.lower(), LOG)(files)


EDITED = {
    "verdicts/00001.json has been edited": replaced('"passed":false', '"passed":true', VERDICTS),
    "run.json has been edited": about(lambda run: run["conditions"].update(latency=2)),
    "logs/00001.jsonl has been edited": flip_the_end,
    "'verdicts/00001.json' is missing": lambda files: files.pop(VERDICTS),
    "'notes.txt' has no checksum": lambda files: files.update({"notes.txt": b""}),
    "has no SHA256SUMS": lambda files: files.pop("SHA256SUMS"),
    "has no run.json": lambda files: files.pop("run.json"),
    "newer release: its format is version 2": about(lambda run: run.update(version=2, new=1)),
    "leads outside it: '../x'": lambda files: files.update({"../x": b""}),
    "leads outside it: '/tmp/x'": lambda files: files.update({"/tmp/x": b""}),
    "too large when unpacked: 'x' is over 50 MB": lambda files: files.update(x=bytes(50_000_001)),
    "too large when unpacked: 60 MB": lambda files: files.update(
        dict.fromkeys("xy", bytes(3 * 10**7))
    ),
}
FORGED = {
    "another `latency`": about(lambda run: run["conditions"].update(latency=2)),
    "another `assistant`": replaced('"oracle"', '"openai/ours"', "run.json"),
    "another `seed`": replaced('"seed": 0', '"seed": 1', "run.json"),
    "the log disagrees with the rules": flip_the_end,
    "stops before the episode's end": lambda f: f.update(
        {LOG: b"".join(f[LOG].splitlines(True)[:9])}
    ),
    "or that suite does not have 1": about(lambda run: run.update(suite_size=1)),
    "or that suite does not have 2": about(lambda run: run.update(suite_size=2)),
    "not those of version": replaced('"reference_ticks":', '"reference_ticks":1'),
    "each of its scenarios with each seed": about(lambda run: run.update(repeats=2)),
    "though that episode did not fail": lambda files: files.pop(LOG),
    "one verdict for each line": edited(VERDICTS, lambda judged: judged[0]["verdicts"].pop()),
    "not those of the rubric": replaced('"conciseness"', '"charm"', VERDICTS),
    "not by the run's judges": lambda files: files.pop(VERDICTS),
    "each of them once": replaced(JUDGE, "rule", VERDICTS),
    "unknown field `success`": about(lambda run: run.update(success=1)),
    "belongs to none of its episodes": lambda files: files.update({"run.py": b"print()"}),
    "is not the frame": lambda f: f.update({max(n for n in f if "frames" in n): b"\xff\xd8\xff"}),
}


def test_an_archive_that_is_not_as_it_was_written_is_refused_with_the_cause(tmp_path):
    good = export(finish(judged_run(frames=True)), tmp_path / "good.zip", "--frames")
    leave_an_empty_site(tmp_path)

    def refusal(path):
        with pytest.raises(CommandError) as caught:
            call_command("import_run", path)
        assert not (Run.objects.exists() or Episode.objects.exists() or stored_frames(tmp_path))
        return str(caught.value)

    bad = tmp_path / "bad.zip"
    for cause, edit in (EDITED | FORGED).items():
        edit(files := members(good))
        assert cause in refusal(write(bad, files, seal=cause in FORGED))
    data, middle = good.read_bytes(), ZipFile(good).getinfo(LOG).header_offset + 200
    for broken in (b"", data[:-1000], data[:middle] + bytes(9) + data[middle + 9 :]):
        bad.write_bytes(broken)
        assert "is cut off, damaged or no archive" in refusal(bad)
    assert "No such file" in refusal(tmp_path / "nothing.zip")
    assert import_run(write(bad, members(good))).is_new


def test_a_whole_suite_is_checked_by_its_version_without_its_file(tmp_path):
    head, first, *_ = built_in_path("screensim", "control").read_text().split("\n- name:")
    (suite := tmp_path / "ours.yaml").write_text(f"{head}\n- name:{first}\n")
    path = export(finished_run(suite=str(suite), limit=None), tmp_path / "run.zip")
    assert not any(str(tmp_path).encode() in data for data in members(path).values())
    forget_runs()
    suite.unlink()
    replaced('"budget_ticks":', '"budget_ticks":1')(files := members(path))
    with pytest.raises(BadInputError, match="not those of version"):
        import_run(write(tmp_path / "easier.zip", files, seal=True))
    assert not import_run(path).run.is_partial


def test_nothing_that_an_imported_run_names_is_ever_imported_or_called(
    server, tmp_path, monkeypatch
):
    theirs = ModelSettings(JUDGE, base_url=server.url, key_variable="OPENAI_API_KEY")
    run = judged_run(limit=2, models=(theirs,))
    server.script = [Answer(status=503)] * 6
    files = members(export(finish(run), tmp_path / "run.zip"))
    forget_runs()
    (tmp_path / "their_code.py").write_text("raise SystemExit")
    monkeypatch.syspath_prepend(tmp_path)
    replaced('"oracle"', '"their_code:Assistant"')(files)
    server.asked.clear()

    run = import_run(write(tmp_path / "run.zip", files, seal=True)).run
    assert run.judge_jobs.filter(status="failed").exists()
    root = signed_in("root", is_superuser=True)
    for action in ("run_cancel", "run_resume", "run_rescore", "run_baseline"):
        page = root.post(reverse(action, args=[run.pk]), {"assistant": "silent"}, follow=True)
        finish(run)
    assert "no model is called with an imported run" in text(page)
    assert text(root.get(reverse("replay", args=[run.episodes.first().pk])))
    with pytest.raises(BadInputError, match="goes on only where it was played"):
        resume(run)
    call_command("rescore", run.pk)
    call_command("compare", run.pk, "--site", tmp_path / "site")
    assert not server.asked and "their_code" not in sys.modules and Run.objects.count() == 1

    # The archive's URL is the only one that would answer.
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.root}/ours")
    with pytest.raises(CommandError, match="cannot be used"):
        call_command("rescore", run.pk, "--judge", JUDGE)
    assert not server.asked
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    call_command("rescore", run.pk, "--judge", "openai/ours")
    assert {request.model for request in server.asked} == {"ours"}


def test_an_archive_holds_no_key_owner_or_address_from_the_environment(server, tmp_path):
    run = finish(judged_run())
    Run.objects.update(owner=signed_in("lovelace").user)
    whole = b"".join(members(export(run, tmp_path / "run.zip")).values()).decode()
    assert not any(secret in whole for secret in (KEY, server.root, "lovelace"))

    run.stored_conditions["assistant"]["prompt"] = f"$briefing {KEY}"
    run.save()
    with pytest.raises(CommandError, match="holds the value of an _API_KEY") as caught:
        export(run, tmp_path / "careless.zip")
    assert KEY not in str(caught.value) and not (tmp_path / "careless.zip").exists()


def test_what_is_unfinished_or_a_studys_stays_here(tmp_path):
    out, study = tmp_path / "out", new_study()
    population = Population(name="ours", rates=Rates(pausing=0.1))
    definition = {"name": "ours", "rates": {"pausing": 0.1}}
    SavedPopulation.objects.create(name="ours", study=study, definition=definition)
    fitted = finish(judged_run(judges=["rule"], population=population))
    twins = finish(start(dataclasses.replace(plan(limit=1), suite_version=""))[0])
    refusals = {
        "not finished": new_run(),
        "stays with its study": twins,
        "--share-population": fitted,
    }
    for cause, run in refusals.items():
        for command, option in (("export_run", "--out"), ("compare", "--site")):
            with pytest.raises(CommandError, match=cause):
                call_command(command, run.pk, option, out)
            assert not out.exists()
    export(fitted, out, "--share-population")
    forget_runs()
    assert import_run(out).run.study == study


def test_a_failed_export_leaves_nothing_and_missing_frames_are_told(tmp_path, capsys):
    run = finish(judged_run(frames=True, judges=["rule"]))
    with pytest.raises(CommandError, match="Cannot write"):
        export(run, tmp_path / "store")
    assert [path.name for path in tmp_path.iterdir()] == ["store"]
    stored_frames(tmp_path)[0].unlink()
    export(run, tmp_path / "run.zip", "--frames", "--json")
    out, err = capsys.readouterr()
    assert json.loads(out)["frames"] == len(stored_frames(tmp_path))
    assert "1 of its frames are not stored" in err
