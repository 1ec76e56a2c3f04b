"""A deployed site's settings, the models' keys, the voice and the extras."""

import os
import shlex
from collections.abc import Iterator
from importlib import metadata

import httpx2
from packaging.requirements import Requirement

from ivgweb import deployment, installation
from ivgweb.doctor.finding import PYTHON, Finding, first_line
from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers.endpoint import Service, find_endpoint
from simulators.providers.registry import APIS

VOICE_TIMEOUT_S = 10
EXTRAS = {
    "local": "local/ models",
    "speed": "the speed benchmark's baselines",
    "train": "training",
    "voice": "a Piper server, to give everybody one voice",
}


def site() -> Iterator[Finding]:
    try:
        if found := deployment.read(os.environ):
            yield Finding("deployed site", "ok", ", ".join(found.hosts))
    except SystemExit as refusal:
        _, _, problems = str(refusal).partition("\n")
        yield Finding("deployed site", "problem", "it will not start", problems)


def keys() -> Iterator[Finding]:
    """Check each provider's variables. No key is tried, since that would call a hosted service."""
    for maker, api in APIS.items():
        # A streaming API shares its maker's key.
        if api.service and not api.streams:
            yield _key(maker, api.service)


def _key(maker: str, service: Service) -> Finding:
    check, variables = f"{maker} key", (*service.key_variables, service.url_variable)
    given = [name for name in variables if os.environ.get(name, "").strip()]
    try:
        find_endpoint(service, ModelSettings(f"{maker}/any"))
    except BadInputError as error:
        if given:
            return Finding(check, "problem", "its variables cannot be used", str(error))
        return Finding(check, "optional", f"for {maker}/ models", str(error))
    return Finding(check, "ok", f"{' and '.join(given)} set, and not tried")


def voice() -> Iterator[Finding]:
    if not (url := os.environ.get("IVG_PIPER_URL")):
        return
    try:
        response = httpx2.post(
            f"{url.rstrip('/')}/synthesize",
            json={"text": "Hello."},
            timeout=VOICE_TIMEOUT_S,
            trust_env=False,
        )
        speaks = response.is_success and response.content.startswith(b"RIFF")
        trouble = "" if speaks else f"it answered {response.status_code}, with no sound"
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        trouble = first_line(error)
    if trouble:
        yield Finding("Piper", "problem", trouble, "Start Piper, and check IVG_PIPER_URL.")
    else:
        yield Finding("Piper", "ok", "it speaks")


def extras() -> Iterator[Finding]:
    for name, requirements in installation.extras().items():
        check = f"{name} extra"
        if lacking := [str(each) for each in requirements if not _is_met(each)]:
            fix = f"{PYTHON} -m pip install {shlex.join(lacking)}"
            yield Finding(check, "optional", f"for {EXTRAS[name]}", fix)
        else:
            yield Finding(check, "ok", f"installed, for {EXTRAS[name]}")


def _is_met(requirement: Requirement) -> bool:
    try:
        return requirement.specifier.contains(metadata.version(requirement.name), prereleases=True)
    except metadata.PackageNotFoundError:
        return False
