"""The command, and the tasks that an import adds."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from simulators.bench.suites import load_suite
from simulators.core.protocols import UserBeliefs
from simulators.worlds import all_tasks, find_task, open_world
from tests import site
from tests.simulators.worlds.virtualhome.scenes import encoded, home, node


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("IVG_DATA_DIR", str(tmp_path))
    path = tmp_path / "My home.json"
    path.write_bytes(encoded(home()))
    return path


def command(*arguments):
    out = StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=StringIO())
    return out.getvalue()


def test_an_imported_flat_has_chores_that_can_be_won_and_made_a_suite(file, tmp_path):
    before = set(all_tasks())
    summary = json.loads(command("virtualhome", "import", file, "--json"))
    assert [summary[key] for key in ("rooms", "passages", "connected")] == [3, 2, True]
    ids = [task["id"] for task in summary["tasks"]]
    assert set(all_tasks()) - before == set(ids) >= {"vhsim/tidy_up/my_home"}
    for id in ids:
        world = open_world(find_task(id))
        for step in world.plan(UserBeliefs()):
            world.perform(step)
        assert world.goal.met_in(world.graph())

    suite = tmp_path / "own.yaml"
    options = ["--world=vhsim", "--suite=control", "--persona=typical", f"--out={suite}"]
    command("calibrate", *options, f"--task={ids[0]}")
    assert [s.case for s in load_suite(str(suite)).scenarios] == [f"{ids[0]}/control-1"]


def test_a_damaged_or_newer_file_is_left_out_with_a_warning(file, tmp_path, caplog):
    before = set(all_tasks())
    (tmp_path / "apartments").mkdir()
    (tmp_path / "apartments/new.yaml").write_text("version: 2\nother: fields")
    (tmp_path / "apartments/torn.yaml").write_text("version: 1\nkinds: [")
    assert set(all_tasks()) == before
    assert "new.yaml: it has version 2" in caplog.text and "torn.yaml" in caplog.text


def test_a_refused_import_writes_nothing(file, tmp_path):
    for name, cause in (("canal", "built-in"), ("../up", "lower-case letters")):
        with pytest.raises(CommandError, match=cause):
            command("virtualhome", "import", file, "--name", name)
    file.write_bytes(encoded(home(geometry=False)))
    with pytest.raises(CommandError, match=r"My home\.json: the graph has no geometry"):
        command("virtualhome", "import", file)
    with file.open("wb") as large:
        large.truncate(50_000_001)
    with pytest.raises(CommandError, match="over 50 MB"):
        command("virtualhome", "import", file)
    assert list(tmp_path.iterdir()) == [file]


def test_run_prints_the_final_graph_or_the_line_that_failed(file, tmp_path):
    script = tmp_path / "tv.txt"
    script.write_text("Watch TV\n\n[Find] <tv> (32)\n[SwitchOn] <tv> (32)\n")
    assert node(json.loads(command("virtualhome", "run", file, script, "--json")), 32)[
        "states"
    ] == ["ON"]
    script.write_text(script.read_text() + "[SwitchOn] <tv> (32)\n")
    result = site.manage(tmp_path, "virtualhome", "run", file, script, "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.endswith("tv.txt: line 5, [SwitchOn] <tv> (32): The tv is on already.\n")
