"""Checks that an archive agrees with itself, and scores its logs. It stores and calls nothing.

Anybody can make new checksums, so what the archive claims is also set against its logs.
"""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean
from typing import Any, TypeVar

import msgspec

from simulators.bench.driver import header_of
from simulators.bench.suites import SUITES, load_suite, version_of
from simulators.core.entries import Call, End, Header, Line
from simulators.core.errors import BadInputError
from simulators.core.log import decode
from simulators.core.scenario import Scenario
from simulators.core.world import Task
from simulators.providers.registry import is_model
from simulators.scoring.rubric import DIMENSIONS
from studies.episodes.models import Episode
from studies.runs.archive import manifest
from studies.runs.archive.container import Container
from studies.runs.archive.exporting import frames_of
from studies.runs.archive.manifest import Judged, Manifest, Play
from studies.runs.models import Judgment, Metrics, Run
from studies.runs.profiles import check_judge_names
from studies.runs.scoring import scored

T = TypeVar("T")
_JPEG = b"\xff\xd8\xff"


@dataclass(frozen=True, slots=True)
class Script:
    task: Task
    scenario: Scenario
    text: str  # as a job stores it


@dataclass(frozen=True, slots=True)
class Replayed:
    """An episode's rows, none of them saved. Its log is too large to keep."""

    episode: Episode
    metrics: Metrics
    by_rule: Judgment
    frame_count: int
    mean_delay_ticks: float | None


class CheckedArchive:
    """Making one checks the settings and the scenarios, and `replay` the rest."""

    def __init__(self, container: Container) -> None:
        self.container = container
        self.manifest = about = self._decode(manifest.MANIFEST, Manifest)
        check_judge_names(about.judges)
        self.scripts = self._scripts()
        seeds = range(about.seed, about.seed + about.repeats)
        listed = [(play.scenario, play.seed) for play in about.episodes]
        if listed != [(id, seed) for seed in seeds for id in self.scripts]:
            raise BadInputError("Its episodes are not each of its scenarios with each seed.")
        self.logged = {n: play for n, play in enumerate(about.episodes, start=1) if not play.error}
        if missing := {manifest.log_name(n) for n in self.logged} - container.checksums.keys():
            raise BadInputError(f"It has no {min(missing)}, though that episode did not fail.")
        self.replayed: dict[int, Replayed] = {}
        self.frames: list[str] = []  # the hashes of those that it holds
        self._named_frames: set[str] = set()

    @property
    def identity(self) -> str:
        logs = (self.container.checksums[manifest.log_name(number)] for number in self.logged)
        return manifest.identity(self.manifest.created_at, logs)

    def replay(self, run: Run, on_episode: Callable[[], object]) -> None:
        for number, play in self.logged.items():
            self.replayed[number] = self._replay(number, play, run)
            on_episode()
        held = self.container.checksums
        self.frames = sorted(f for f in self._named_frames if manifest.frame_name(f) in held)
        for sha256 in self.frames:
            name = manifest.frame_name(sha256)
            if not self.container.read(name).startswith(_JPEG) or held[name] != sha256:
                raise BadInputError(f"{name} is not the frame that its logs name.")
        known = {manifest.MANIFEST, manifest.SCENARIOS, *map(manifest.frame_name, self.frames)}
        known |= {*map(manifest.log_name, self.logged), *map(manifest.verdicts_name, self.logged)}
        if odd := held.keys() - known:
            raise BadInputError(f"{min(odd)!r} belongs to none of its episodes.")

    def judged(self, number: int) -> list[Judged]:
        name = manifest.verdicts_name(number)
        return self._decode(name, list[Judged]) if name in self.container.checksums else []

    def _decode(self, name: str, shape: type[T], data: bytes | None = None) -> T:
        try:
            return msgspec.json.decode(data or self.container.read(name), type=shape)
        except (msgspec.DecodeError, RecursionError) as error:
            raise BadInputError(f"{name}: {error}") from error

    def _scripts(self) -> dict[str, Script]:
        name, about = manifest.SCENARIOS, self.manifest
        lines = list(filter(None, self.container.read(name).splitlines()))
        found = [Script(*self._decode(name, tuple[Task, Scenario], x), x.decode()) for x in lines]
        scripts = {script.scenario.id: script for script in found}
        versions = {script.scenario.suite_version for script in found}
        if len(scripts) != len(found) or versions != {about.suite_version}:
            raise BadInputError(f"{name} has a scenario twice, or one of another suite.")
        if not self._are_of_the_suite(found):
            raise BadInputError(
                f"Its scenarios are not those of version {about.suite_version} of {about.suite!r},"
                f" or that suite does not have {about.suite_size}."
            )
        return scripts

    def _are_of_the_suite(self, scripts: list[Script]) -> bool:
        """A whole suite's version is its hash. A part can be checked only if the suite is ours."""
        about = self.manifest
        if len(scripts) == about.suite_size:
            # As they were written: a field that a later release adds must not change the hash.
            plain = [msgspec.json.decode(s.text, type=tuple[Any, Any]) for s in scripts]
            scenarios = [scenario | {"suite_version": ""} for _, scenario in plain]
            tasks = {scenario["case"]: task for task, scenario in plain}
            return version_of(scenarios, tasks) == about.suite_version
        suite = load_suite(about.suite) if about.suite in SUITES else None
        if suite is None or suite.version != about.suite_version:
            return len(scripts) < about.suite_size
        ours = {scenario.id: (suite.task(scenario), scenario) for scenario in suite.scenarios}
        is_alike = all(ours.get(s.scenario.id) == (s.task, s.scenario) for s in scripts)
        return is_alike and about.suite_size == len(ours)

    def _replay(self, number: int, play: Play, run: Run) -> Replayed:
        name, script = manifest.log_name(number), self.scripts[play.scenario]
        log, episode = self.container.read(name), Episode(task=script.task.id)
        if not log.startswith(b"{"):
            raise BadInputError(f"{name} is not a log in plain UTF-8, as `export_run` writes it.")
        try:
            header, *entries = (entry for _, entry in decode(log))
            assert isinstance(header, Header)
            self._check_header(header, script, play.seed)
            metrics, by_rule = scored(episode.pk, log, run)
        except BadInputError as error:
            raise BadInputError(f"{name}: {error}") from error
        except Exception as error:  # a world trusts its task's data, which here is a stranger's
            raise BadInputError(f"{name} cannot be replayed: {error!r}") from error
        spoken = [e.call for e in entries if isinstance(e, Line) and e.speaker == "assistant"]
        self._check_verdicts(number, spoken)
        end = next(entry for entry in entries if isinstance(entry, End))
        episode.entry_count, episode.end_reason, episode.won = len(entries) + 1, end.reason, end.won
        calls = [entry for entry in entries if isinstance(entry, Call)]
        delays = [call.delay_ticks for call in calls if call.outcome != "cancelled"]
        self._named_frames |= (frames := frames_of(calls))
        return Replayed(episode, metrics, by_rule, len(frames), fmean(delays) if delays else None)

    def _check_header(self, header: Header, script: Script, seed: int) -> None:
        claimed = header_of(script.task, script.scenario, self.manifest.conditions, seed)
        for field in Header.__struct_fields__:
            if getattr(header, field) != getattr(claimed, field):
                raise BadInputError(f"it was played with another `{field}` than the run claims.")

    def _check_verdicts(self, number: int, spoken: list[int | None]) -> None:
        name, about, given = manifest.verdicts_name(number), self.manifest, self.judged(number)
        own = set(filter(is_model, about.judges))
        known = {model.name for model in (*about.conditions.models, *about.other_judges)}
        judges = [judged.judge for judged in given]
        if len(set(judges)) < len(judges) or not own <= set(judges) <= set(filter(is_model, known)):
            raise BadInputError(f"{name} is not by the run's judges, each of them once.")
        for judged in given:
            if judged.verdicts is None:
                continue
            marked = {dimension for verdict in judged.verdicts for dimension in verdict.marks}
            is_scorable = all(set(verdict.marks) != {"grounding"} for verdict in judged.verdicts)
            if [verdict.call for verdict in judged.verdicts] != spoken:
                raise BadInputError(f"{name} does not have one verdict for each line of its log.")
            if marked - DIMENSIONS.keys() or not is_scorable:
                raise BadInputError(f"{name} has marks that are not those of the rubric.")
