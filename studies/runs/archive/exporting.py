"""Writes a finished run's archive."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from django.db.models import F, Max, QuerySet

from simulators.core.bad_input import as_bad_input
from simulators.core.entries import Call
from simulators.core.log import decode
from simulators.core.settings import ModelSettings
from simulators.scoring import rule_judge
from studies.episodes import frame_store
from studies.episodes.models import Episode
from studies.jobs.models import Job
from studies.runs.archive import manifest
from studies.runs.archive.container import write_zip
from studies.runs.archive.manifest import Judged, Manifest, Play, Spent
from studies.runs.models import EpisodeJob, JudgeJob, Judgment, Metrics, Run


class Export:
    def __init__(self, run: Run, *, with_frames: bool = False) -> None:
        self._run, self._with_frames = run, with_frames
        jobs = run.jobs.annotate(scoring_error=F("episode__score_job__error"))
        self._plays = [
            (job, Play(job.scenario, job.seed, _error(job, job.scoring_error)))
            for job in jobs.defer("script").order_by("pk")
        ]
        self.episodes = len(self._plays)
        self.frames = self.missing_frames = 0

    @property
    def identity(self) -> str:
        logs = (episode.read_log() for _, episode in self.scored)
        return manifest.identity(self._run.created_at, map(manifest.checksum, logs))

    @property
    def scored(self) -> list[tuple[int, Episode]]:
        """The episodes that travel with their logs, each with its number in the archive."""
        numbered = enumerate(self._plays, start=1)
        return [(n, Episode(pk=job.episode_id)) for n, (job, play) in numbered if not play.error]

    def save(self, out: Path) -> None:
        """Renamed into place when it is whole, so a failure leaves an earlier file as it was."""
        with (
            as_bad_input(f"Cannot write {out}", OSError),
            TemporaryDirectory(prefix=".ivg-", dir=out.parent) as folder,
        ):
            draft = Path(folder) / "draft"
            with draft.open("wb") as file:
                write_zip(file, self._members())
            draft.replace(out)

    def _members(self) -> Iterator[tuple[str, bytes]]:
        run, frames = self._run, set[str]()
        yield manifest.MANIFEST, msgspec.json.format(msgspec.json.encode(self._manifest()))
        scripts = run.jobs.filter(seed=run.seed).order_by("pk").values_list("script", flat=True)
        yield manifest.SCENARIOS, "".join(f"{script}\n" for script in scripts).encode()
        for number, episode in self.scored:
            yield manifest.log_name(number), (log := episode.read_log())
            if judged := _judged(episode):
                yield manifest.verdicts_name(number), msgspec.json.encode(judged)
            if self._with_frames:
                frames |= frames_of([e for _, e in decode(log) if isinstance(e, Call)])
        for sha256 in sorted(frames):
            jpeg = frame_store.read(frame_store.name_of(sha256))
            if jpeg and manifest.checksum(jpeg) == sha256:
                self.frames += 1
                yield manifest.frame_name(sha256), jpeg
        self.missing_frames = len(frames) - self.frames

    def _manifest(self) -> Manifest:
        run = self._run
        assert run.finished_at
        by_rule = Judgment.objects.filter(episode__job__run=run, judge=rule_judge.NAME)
        spendings = list(run.spendings.filter(calls__gt=0).order_by("role", "model"))
        return Manifest(
            format=manifest.FORMAT,
            version=manifest.VERSION,
            played_with=run.release,
            metrics_version=_newest(Metrics.objects.filter(episode__job__run=run), "version"),
            rule_judge_version=_newest(by_rule, "judge_version"),
            created_at=run.created_at,
            finished_at=run.finished_at,
            conditions=run.conditions,
            prompts=tuple(run.prompts),
            origins=run.hashed_origins,
            judges=tuple(run.judges),
            other_judges=msgspec.convert(run.other_judges, tuple[ModelSettings, ...]),
            suite=run.suite_name,
            suite_version=run.suite_version,
            suite_size=run.suite_size,
            seed=run.seed,
            repeats=run.repeats,
            spendings=msgspec.convert(spendings, tuple[Spent, ...], from_attributes=True),
            episodes=tuple(play for _, play in self._plays),
        )


def frames_of(calls: list[Call]) -> set[str]:
    return {frame.sha256 for call in calls for frame in call.frames}


def _error(job: EpisodeJob, scoring_error: str | None) -> str:
    """A log that could not be scored stays behind, since no importer could check it."""
    return (scoring_error or "") if job.episode_id else job.error or job.status


def _newest(rows: QuerySet[Metrics] | QuerySet[Judgment], field: str) -> int:
    return int(rows.aggregate(newest=Max(field, default=0))["newest"])


def _judged(episode: Episode) -> list[Judged]:
    """By models. The rule judge's verdicts are computed again."""
    given = Judgment.objects.filter(episode=episode.pk).exclude(judge=rule_judge.NAME)
    found = {j.judge: Judged(j.judge, j.judge_version, j.prompt, tuple(j.verdicts)) for j in given}
    # A judge that was asked again and failed has older verdicts, which no longer count.
    for job in JudgeJob.objects.filter(episode=episode.pk).exclude(status=Job.Status.DONE):
        found[job.judge] = Judged(job.judge, error=job.error or job.status)
    return [found[judge] for judge in sorted(found)]
