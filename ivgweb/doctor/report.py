"""Runs the checks, and prints what they find."""

import argparse
import json
import logging
import os
import platform
from collections.abc import Iterator
from dataclasses import asdict, replace
from urllib.parse import unquote, urlsplit

from ivgweb import installation
from ivgweb.doctor import drawing, environment, storage
from ivgweb.doctor.finding import Finding
from simulators.providers.endpoint import Endpoint, without_any_key

_URLS = ("DATABASE_URL", "REDIS_URL", "IVG_PIPER_URL")
_INDENT = 26


def run(arguments: list[str]) -> int:
    """Print the report, and return the exit status: 1 for a problem, and 0 for mere warnings."""
    parser = argparse.ArgumentParser(
        "ivg doctor", description="Say what is missing on this machine, and how to get it."
    )
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    as_json = parser.parse_args(arguments).json
    versions = {"version": installation.version(), "python": platform.python_version()}
    if not as_json:
        print("Interactive Visual Gym {version}, on Python {python}\n".format_map(versions))
    found = []
    logging.disable(logging.WARNING)  # the findings say the same, with the fix
    try:
        for finding in map(_without_secrets, _findings()):
            found.append(finding)
            if not as_json:
                print(_in_words(finding), flush=True)
    finally:
        logging.disable(logging.NOTSET)
    problems = [finding.check for finding in found if finding.status == "problem"]
    if as_json:
        print(json.dumps({"ok": not problems, **versions, "checks": list(map(asdict, found))}))
    else:
        print(f"\nTo put right: {', '.join(problems)}." if problems else "\nNo problems.")
    return 1 if problems else 0


def _findings() -> Iterator[Finding]:
    yield storage.folder()
    yield storage.database()
    yield storage.queue()
    yield from environment.site()
    yield from drawing.check()
    yield from environment.voice()
    yield from environment.keys()
    yield from environment.extras()


def _in_words(finding: Finding) -> str:
    head = f"{finding.status:10}{finding.check}".ljust(_INDENT)
    fixes = finding.fix.splitlines() if finding.fix else []
    return "\n".join([head + finding.detail, *(f"{'':{_INDENT}}> {line}" for line in fixes)])


def _without_secrets(finding: Finding) -> Finding:
    """Mask keys and passwords. The report quotes other programs, and ends up in bug reports."""
    detail = without_any_key(finding.detail)
    for variable in _URLS:
        try:
            password = urlsplit(os.environ.get(variable, "")).password or ""
        except ValueError:
            continue
        for form in (password, unquote(password)):
            detail = Endpoint(key=form).without_key(detail)
    return replace(finding, detail=detail)
