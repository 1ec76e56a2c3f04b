"""What a model's name stands for just now, which its settings alone do not say."""

import hashlib
import inspect
from pathlib import Path

from simulators.assistants import custom
from simulators.assistants.protocol import Watcher
from simulators.bench.conditions import Conditions
from simulators.providers.endpoint import find_endpoint
from simulators.providers.registry import api_of


def origins(conditions: Conditions) -> dict[str, str]:
    """By name: a URL that comes from the environment, or the hash of a class's files."""
    found = {}
    for settings in (conditions.assistant, *conditions.models):
        api = api_of(settings.name)
        if api and api.service and not settings.base_url:
            found[settings.name] = find_endpoint(api.service, settings).url
        elif custom.is_import_path(settings.name) and not api:
            found[settings.name] = _source_hash(custom.find_class(settings.name))
    return {name: origin for name, origin in found.items() if origin}


def _source_hash(kind: type) -> str:
    own = [base for base in kind.__mro__ if base not in Watcher.__mro__]
    paths = dict.fromkeys(Path(inspect.getfile(base)) for base in own)
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]
