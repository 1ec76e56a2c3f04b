"""What an archive says of its run. It holds no score, since the importer computes them."""

import hashlib
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Final, Literal

from msgspec import Meta

from simulators.bench.conditions import Conditions
from simulators.core.data import Record
from simulators.core.settings import ModelSettings
from simulators.scoring.rubric import Verdict
from studies.runs.plans import LARGEST_SEED, MOST_REPEATS, digest
from studies.runs.profiles import MOST_JUDGES

FORMAT: Final = "ivg-run"
VERSION: Final = 1
MANIFEST, SCENARIOS = "run.json", "scenarios.jsonl"

Count = Annotated[int, Meta(ge=0, lt=2**31)]
Tokens = Annotated[int, Meta(ge=0, le=2**62)]
Name = Annotated[str, Meta(min_length=1, max_length=200)]
Tag = Annotated[str, Meta(pattern=r"^[\w.+-]{0,40}\Z")]  # a hash, or a release's number
Hash = Annotated[str, Meta(pattern=r"^[0-9a-f]{0,16}\Z")]


class Spent(Record, frozen=True):
    """A row of the ledger."""

    role: Literal["assistant", "user", "interpreter", "judge"]
    model: str
    calls: Annotated[int, Meta(ge=1, lt=2**31)]
    images: Count
    input_tokens: Tokens
    output_tokens: Tokens
    cost: Annotated[float, Meta(ge=0)]
    unpriced: Count
    repaired: Count
    unusable: Count


class Judged(Record, frozen=True, omit_defaults=True):
    """A model judge's verdicts on one episode, or why it has none."""

    judge: Name
    version: Annotated[int, Meta(ge=0, lt=2**15)] | None = None
    prompt: Hash = ""
    verdicts: tuple[Verdict, ...] | None = None
    error: str = ""


class Play(Record, frozen=True, omit_defaults=True):
    """One episode. It has a log, unless it failed with that error."""

    scenario: str
    seed: Count
    error: str = ""


class Manifest(Record, frozen=True):
    format: Literal["ivg-run"]
    version: Literal[1]
    played_with: Tag
    metrics_version: Count
    rule_judge_version: Count
    created_at: Annotated[datetime, Meta(tz=True)]
    finished_at: Annotated[datetime, Meta(tz=True)]
    conditions: Conditions
    prompts: tuple[Hash, ...]
    origins: dict[str, Hash]
    judges: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_JUDGES)]
    other_judges: tuple[ModelSettings, ...]
    suite: Annotated[str, Meta(min_length=1, max_length=255)]
    suite_version: Annotated[str, Meta(pattern=r"^[0-9a-f]{12}\Z")]
    suite_size: Count
    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)]
    repeats: Annotated[int, Meta(ge=1, le=MOST_REPEATS)]
    spendings: tuple[Spent, ...]
    episodes: Annotated[tuple[Play, ...], Meta(min_length=1)]


def log_name(number: int) -> str:
    return f"logs/{number:05}.jsonl"


def verdicts_name(number: int) -> str:
    return f"verdicts/{number:05}.json"


def frame_name(sha256: str) -> str:
    return f"frames/{sha256}.jpg"


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def identity(created_at: datetime, checksums_of_logs: Iterable[str]) -> str:
    """The same for every copy of a run, however often it travels, and with or without frames."""
    return digest([created_at.timestamp(), list(checksums_of_logs)])
