import json
import os
import socket

import pytest

from ivgweb import installation
from ivgweb.doctor import drawing, environment, report, storage
from ivgweb.doctor.finding import Finding
from simulators.frames import camera
from simulators.providers.preflight import blank_jpeg
from tests import site
from tests.piper_server import PiperServer

SECRET = "planted-secret-4711"


@pytest.fixture(autouse=True)
def _bare_environment(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.endswith(("_API_KEY", "_BASE_URL", "DATABASE_URL")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("IVG_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def dead_port():
    """Ours for the whole test, and not listening."""
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        yield taken.getsockname()[1]


def statuses(findings):
    return {finding.check: finding.status for finding in findings}


def test_with_everything_broken_each_fault_has_its_fix_and_no_secret_shows(tmp_path, dead_port):
    (tmp_path / "file").touch()
    result = site.manage(
        tmp_path / "file/data",
        *("doctor", "--json"),
        DATABASE_URL=f"postgres://ivg:{SECRET}@127.0.0.1:{dead_port}/ivg",
        REDIS_URL=f"redis://:{SECRET}@127.0.0.1:{dead_port}/0",
        IVG_PIPER_URL=f"http://ivg:{SECRET}@127.0.0.1:{dead_port}",
        IVG_CHROMIUM="no-such-browser",
        IVG_ALLOWED_HOSTS="*",
        IVG_SECRET_KEY=SECRET,
        OPENAI_API_KEY=SECRET,
        ANTHROPIC_API_KEY=f"{SECRET} {SECRET}",
    )
    assert (result.returncode, result.stderr) == (1, "")
    assert SECRET not in result.stdout
    document = json.loads(result.stdout)
    checks = {check["check"]: check for check in document["checks"]}
    fixes = {"data folder": "IVG_DATA_DIR", "database": "DATABASE_URL", "Redis": "REDIS_URL"}
    fixes |= {"deployed site": "wildcard", "browser": "playwright install", "WebGL": "browser"}
    fixes |= {"Piper": "IVG_PIPER_URL", "anthropic key": "holds a space"}
    assert {name for name, check in checks.items() if check["status"] == "problem"} == set(fixes)
    assert all(words in checks[name]["fix"] for name, words in fixes.items())
    assert (checks["openai key"]["status"], checks["google key"]["status"]) == ("ok", "optional")
    assert document["ok"] is False


def test_what_is_optional_or_slow_is_no_failure(monkeypatch, capsys):
    slow = drawing._renderer("ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)))")
    monkeypatch.setattr(drawing, "check", lambda: [slow])
    assert report.run([]) == 0
    printed = capsys.readouterr().out
    assert "warning   WebGL" in printed and "libegl1 libgl1-mesa-dri" in printed
    assert "optional  openai key" in printed and printed.endswith("No problems.\n")


def test_a_blank_frame_is_a_problem(monkeypatch):
    monkeypatch.setattr(camera, "draw", lambda *arguments: [blank_jpeg()])
    assert next(iter(drawing.check())).detail == "Chromium drew a blank frame"


@pytest.mark.parametrize("variable", ["DATABASE_URL", "REDIS_URL"])
def test_a_malformed_url_is_not_quoted(monkeypatch, variable):
    monkeypatch.setenv(variable, f"what://ivg:{SECRET}@127.0.0.1/0")
    (found,) = [each for each in (storage.database(), storage.queue()) if each.status != "ok"]
    assert f"{variable} must look like" in str(found) and SECRET not in str(found)


def test_a_secret_in_another_program_s_error_is_struck_out(monkeypatch):
    monkeypatch.setenv("REDIS_URL", "redis://:long%20password@127.0.0.1/0")
    monkeypatch.setenv("MY_API_KEY", SECRET)
    found = report._without_secrets(Finding("Redis", "problem", f"long password, {SECRET}"))
    assert found.detail == "[key], [key]"


def test_a_damaged_database_is_found_and_left_as_it_is(tmp_path):
    assert statuses([storage.folder(), storage.database()]) == {
        "data folder": "ok",
        "database": "ok",
    }
    (tmp_path / "data/ivg.sqlite3").write_text("no database " * 100)
    assert "file is not a database" in storage.database().detail
    assert (tmp_path / "data/ivg.sqlite3").read_text() == "no database " * 100


def test_piper_must_really_speak(monkeypatch):
    with PiperServer() as piper:
        monkeypatch.setenv("IVG_PIPER_URL", piper.url)
        assert statuses(environment.voice()) == {"Piper": "ok"}
        piper.status = 500
        assert statuses(environment.voice()) == {"Piper": "problem"}


def test_an_extra_s_fix_installs_only_what_is_absent_or_too_old(monkeypatch):
    assert set(environment.EXTRAS) == set(installation.extras())
    wanted = list(map(environment.Requirement, ["django", "pytest>=999", "left-pad"]))
    monkeypatch.setattr(installation, "extras", lambda: {"train": wanted, "local": wanted[:1]})
    lacking, whole = environment.extras()
    assert lacking.fix.endswith(" -m pip install 'pytest>=999' left-pad")
    assert (lacking.status, whole.status) == ("optional", "ok")
