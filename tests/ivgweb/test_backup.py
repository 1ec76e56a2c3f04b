"""`backup` and `restore`. check_backup.py has the same on PostgreSQL."""

import json
import zipfile

import pytest

from tests.site import manage, shell

PRELUDE = """
from django.test.utils import setup_test_environment
setup_test_environment()
from decimal import Decimal
from studies.models import Participant, Study
from studies.recruitment import payments
from tests.studies.builders import *
from tests.studies.recruitment.test_recruitment import link, study_on
"""
BEFORE = """
study = study_on("prolific", bonus_per_win=Decimal(1))
for id in ("paid", "leaves"):
    store_frame(Visitor(study, link(study, id)).walk_to("exit").participant.last_played.episode)
"""
SINCE = """
study = Study.objects.get()
payments.make_bonus_files(study)
Participant.objects.get(number=2).withdraw()
Visitor(study, link(study, "late"))
"""
STATE = """
study = Study.objects.get()
page = signed_in().get("/studies/a-study/payment/").text
people = study.participants.all()
print([(one.status, sum(len(frames_of(e)) for e in one.episodes)) for one in people])
print(sum(amount for _, amount in payments.owed(study)), "4.00 may have been paid since" in page)
print(Visitor(study, link(study, "new")).participant)
"""


def check_backup_and_restore(tmp_path, first, second):
    """`first` and `second` are the variables of two sites."""
    site, other, backup = tmp_path / "site", tmp_path / "other", tmp_path / "backup.zip"
    manage(site, "migrate", **first)
    shell(site, PRELUDE + BEFORE, **first)
    files = {"recipes.yaml": "x", "trainings/small/0/update.json": "{}", "apartments/a.txt": "x"}
    for name, text in {**files, "frames/cached": "x"}.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text)
    assert manage(site, "backup", "--out", backup, **first).returncode == 0
    assert backup.stat().st_mode & 0o077 == 0
    rewritten(backup.rename(tmp_path / "as-made.zip"), backup)
    (site / "recipes.yaml").unlink()
    shell(site, PRELUDE + SINCE, **first)

    # Onto a new machine, which cannot know what came after the backup.
    done = manage(other, "restore", backup, **second)
    assert done.returncode == 0, done.stderr
    assert {name: (other / name).read_text() for name in files} == files
    assert not (other / "frames").exists()
    (other / "recipes.yaml").unlink()
    state = shell(other, PRELUDE + STATE, **second).splitlines()
    assert state == ["[('finished', 1), ('finished', 1)]", "4.00 True", "P003"]

    # Over the site itself, which can.
    assert "--replace" in manage(site, "restore", backup, **first).stderr
    done = manage(site, "restore", backup, "--replace", **first)
    assert done.returncode == 0, done.stderr
    (site / "recipes.yaml").unlink()
    state = shell(site, PRELUDE + STATE, **first).splitlines()
    assert state == ["[('finished', 1), ('withdrew', 0)]", "0 False", "P003"]


def test_a_backup_brings_back_every_row_and_file_and_says_what_may_have_been_paid(tmp_path):
    check_backup_and_restore(tmp_path, {}, {})


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    manage(folder, "researcher", "somebody")
    manage(folder, "backup", "--out", folder / "whole.zip")
    return folder


def rewritten(source, target, about=None, extra=None):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        # Backwards, so that rows come before those that they refer to.
        for name in sorted(old.namelist(), reverse=True):
            data = old.read(name)
            new.writestr(
                name,
                json.dumps(json.loads(data) | about) if about and name == "backup.json" else data,
            )
        if extra:
            new.writestr(extra, "x")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda old, new: new.write_bytes(old.read_bytes()[:-200]), "cut off"),
        (lambda old, new: rewritten(old, new, {"migrations": [["studies", "9999"]]}), "newer"),
        (lambda old, new: rewritten(old, new, {"database": "postgresql"}), "is of postgresql"),
        (lambda old, new: rewritten(old, new, extra="files/../outside"), "leads outside"),
    ],
    ids=range(4),
)
def test_a_bad_backup_is_refused_and_changes_nothing(whole, tmp_path, spoil, message):
    spoil(whole / "whole.zip", bad := tmp_path / "bad.zip")
    before = (whole / "ivg.sqlite3").read_bytes()
    done = manage(whole, "restore", bad, "--replace")
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert (whole / "ivg.sqlite3").read_bytes() == before
