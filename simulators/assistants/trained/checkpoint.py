"""A checkpoint as an assistant, named `trained/TRAINING/UPDATE`."""

import asyncio
import re
import threading
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from simulators.assistants.protocol import Observation, OnDraft, Reply, Watcher
from simulators.assistants.trained.settings import Label, PolicySettings, SmallSettings
from simulators.core.data import load
from simulators.core.errors import BadInputError
from simulators.core.folder import data_folder
from simulators.core.settings import AssistantSettings

if TYPE_CHECKING:
    from simulators.assistants.trained.policy import Policy

FORM = "trained/TRAINING/UPDATE"
LABEL = "policy.json"
TRAINING_NAME = r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}"
_SMALL_NEEDS = ("torch", "safetensors", "filelock")
_LORA_NEEDS = (*_SMALL_NEEDS, "transformers", "peft", "llguidance", "num2words")
# A policy is shared by the episodes of a process, and is not made for two calls at once.
_turn = threading.Lock()


def trainings_folder() -> Path:
    return data_folder() / "trainings"


def updates_in(training: Path) -> list[int]:
    return sorted(
        int(path.name) for path in training.glob("*") if re.fullmatch("[0-9]+", path.name)
    )


def is_named(name: str) -> bool:
    return name.startswith("trained/")


def find(name: str) -> Path:
    found = re.fullmatch(rf"trained/({TRAINING_NAME})(?:/([0-9]{{1,6}}))?", name)
    training = trainings_folder() / found[1] if found else None
    if not (found and training and (updates := updates_in(training))):
        known = ", ".join(p.name for p in sorted(trainings_folder().glob("*")) if updates_in(p))
        raise BadInputError(f"There is no {name!r}. Name {FORM}. Trainings: {known or 'none'}.")
    # "The latest" would change under a study or a run while training goes on.
    if found[2] not in map(str, updates):
        raise BadInputError(f"Name an update from 0 to {updates[-1]}: trained/{found[1]}/UPDATE.")
    check_installed(load(training / found[2] / LABEL, Label).policy)
    return training / found[2]


def check_installed(settings: PolicySettings) -> None:
    needs = _SMALL_NEEDS if isinstance(settings, SmallSettings) else _LORA_NEEDS
    if missing := [name for name in needs if not find_spec(name)]:
        raise BadInputError(
            f"This policy needs {', '.join(missing)}, of the `train` extra. "
            f"Install them with: pip install {' '.join(missing)}"
        )


def build(settings: PolicySettings) -> "Policy":
    if isinstance(settings, SmallSettings):
        from simulators.assistants.trained.small import SmallPolicy

        return SmallPolicy(settings)
    from simulators.assistants.trained.lora import LoraPolicy

    return LoraPolicy(settings)


class Trained(Watcher):
    def __init__(self, settings: AssistantSettings) -> None:
        super().__init__(settings)
        folder = find(settings.name)
        with _turn:
            self._policy, self._frames, digest = _open(folder, (folder / LABEL).stat().st_mtime_ns)
        self._version = f"{settings.name}@{digest[:12]}"

    async def reply(self, observation: Observation, on_draft: OnDraft) -> Reply:
        def think() -> Reply:
            seen = replace(observation, pictures=observation.pictures[-self._frames :])
            with _turn:
                return self._policy.act(seen, sample=False)[0]

        return structs.replace(await asyncio.to_thread(think), model=self._version)


@lru_cache(maxsize=4)
def _open(folder: Path, written: int) -> tuple["Policy", int, str]:
    label = load(folder / LABEL, Label)
    policy = build(label.policy)
    policy.load(folder)
    weights = b"".join(path.read_bytes() for path in sorted(folder.glob("*.safetensors")))
    return policy, label.frames, sha256(weights).hexdigest()
