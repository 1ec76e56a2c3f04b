"""Archives of runs, and edits to them."""

import hashlib
import json
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.management import call_command

from studies.episodes.models import Episode
from studies.runs.models import Run


def export(run, path, *options):
    call_command("export_run", run.pk, "--out", path, *options)
    return path


def forget_runs():
    Run.objects.all().delete()
    Episode.objects.all().delete()


def members(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write(path, files, *, seal=False):
    """With `seal`, as a forger would, who also makes new checksums."""
    if seal:
        files = {name: data for name, data in files.items() if name != "SHA256SUMS"}
        sums = (f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in files.items())
        files["SHA256SUMS"] = "".join(sums).encode()
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def edited(name, change):
    """An edit that calls `change` on a member's JSON."""

    def edit(files):
        data = json.loads(files[name])
        change(data)
        files[name] = json.dumps(data).encode()

    return edit


def replaced(old, new, *names):
    """An edit to the text of those members, or of all."""

    def edit(files):
        assert any(old.encode() in files[name] for name in names or files)
        files |= {name: files[name].replace(old.encode(), new.encode()) for name in names or files}

    return edit
