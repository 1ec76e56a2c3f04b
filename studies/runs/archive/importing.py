"""Stores an archive's run, once all of it has been checked."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from django.db import DataError, IntegrityError, transaction
from django.utils import timezone
from msgspec.structs import asdict

from simulators.core.errors import BadInputError
from simulators.scoring import metrics, rule_judge
from studies.episodes import frame_store
from studies.episodes.models import Episode, LogChunk
from studies.jobs.models import Job
from studies.runs.archive import manifest
from studies.runs.archive.checking import CheckedArchive
from studies.runs.archive.container import open_container
from studies.runs.archive.exporting import Export
from studies.runs.archive.manifest import Judged, Manifest
from studies.runs.models import EpisodeJob, JudgeJob, Judgment, Run, Spending
from studies.runs.plans import digest
from studies.runs.starting import study_of

OnEpisode = Callable[[int], object]  # it is told how many there are in all


@dataclass(slots=True)
class Imported:
    run: Run
    is_new: bool
    frames: int
    cautions: list[str] = field(default_factory=list)


def import_run(path: Path, on_episode: OnEpisode = lambda total: None) -> Imported:
    """A run that is here already only gains the frames and verdicts that it lacks."""
    with open_container(path) as container:
        archive = CheckedArchive(container)
        run = _run_of(archive)
        # Outside the transaction: it takes a while, and live games must be able to write.
        archive.replay(run, lambda: on_episode(len(archive.logged)))
        known = _same_run(archive)
        done = Imported(known or run, known is None, len(archive.frames))
        try:
            with transaction.atomic():
                if known is None:
                    _store(run, archive)
                    done.cautions = _of_versions(archive.manifest)
                elif known.imported_at:
                    done.cautions = _add_verdicts(known.locked(), archive)
        except (DataError, IntegrityError) as error:
            raise BadInputError(f"It cannot be stored: {error}") from error
        # Last, so that a refusal leaves none. Importing again makes up for an interruption.
        for sha256 in archive.frames:
            frame_store.save_for_a_run({sha256: container.read(manifest.frame_name(sha256))})
    done.run.refresh_from_db()
    return done


def _run_of(archive: CheckedArchive) -> Run:
    about = archive.manifest
    return Run(
        study_id=study_of(about.conditions.population),
        release=about.played_with,
        stored_conditions=msgspec.to_builtins(about.conditions),
        prompts=list(about.prompts),
        origins=about.origins,
        judges=sorted(set(about.judges)),
        other_judges=msgspec.to_builtins(about.other_judges),
        suite=about.suite,
        suite_version=about.suite_version,
        suite_size=about.suite_size,
        scenario_count=len(archive.scripts),
        selection=digest(list(archive.scripts)),
        seed=about.seed,
        repeats=about.repeats,
        # Not that of its plan, so it never takes the place of a run that was played here.
        fingerprint=archive.identity,
        created_at=about.created_at,
        finished_at=about.finished_at,
        imported_at=timezone.now(),
    )


def _same_run(archive: CheckedArchive) -> Run | None:
    """An earlier import of it, or the run that it was exported from."""
    begun = Run.objects.filter(created_at=archive.manifest.created_at)
    return next((run for run in begun if Export(run).identity == archive.identity), None)


def _store(run: Run, archive: CheckedArchive) -> None:
    run.save()
    Spending.objects.bulk_create(Spending(run=run, **asdict(s)) for s in archive.manifest.spendings)
    for number, play in enumerate(archive.manifest.episodes, start=1):
        script = archive.scripts[play.scenario]
        job = EpisodeJob(
            run=run,
            scenario=play.scenario,
            case=script.scenario.case,
            world=script.task.world,
            persona=script.scenario.persona.name,
            seed=play.seed,
            script=script.text,
            status=Job.Status.FAILED if play.error else Job.Status.DONE,
            error=play.error,
        )
        if own := archive.replayed.get(number):
            job.episode = episode = own.episode
            job.frame_count, job.mean_delay_ticks = own.frame_count, own.mean_delay_ticks
            episode.player_key = secrets.token_hex()  # nobody has it
            episode.started_at = episode.ended_at = run.finished_at
            text = archive.container.read(manifest.log_name(number)).decode()
            chunk = LogChunk(episode=episode, first_entry=0, text=text)
            for row in (episode, chunk, own.metrics, own.by_rule):
                row.save(force_insert=True)
            for judged in archive.judged(number):
                _store_verdicts(episode, judged)
        job.save()


def _store_verdicts(episode: Episode, judged: Judged) -> None:
    """Its job is over either way, so that no worker takes it up."""
    status = Job.Status.FAILED if judged.verdicts is None else Job.Status.DONE
    result = {"status": status, "error": judged.error}
    JudgeJob.objects.update_or_create(result, episode_id=episode.pk, judge=judged.judge)
    if judged.verdicts is not None:
        version = judged.version or 0
        Judgment.of(episode.pk, judged.judge, version, judged.verdicts, judged.prompt).save()


def _add_verdicts(run: Run, archive: CheckedArchive) -> list[str]:
    """Return cautions, about verdicts that differ from those that are here."""
    about, ours = archive.manifest, {model.name: model for model in run.judge_settings}
    theirs = {model.name: model for model in (*about.conditions.models, *about.other_judges)}
    differing = {name for name in ours.keys() & theirs.keys() if ours[name] != theirs[name]}
    for number, episode in Export(run).scored:
        stored = {j.judge: tuple(j.verdicts) for j in Judgment.objects.filter(episode=episode.pk)}
        for judged in archive.judged(number):
            if judged.judge not in stored.keys() | differing:
                _store_verdicts(episode, judged)
            elif judged.verdicts not in (None, stored.get(judged.judge)):
                differing.add(judged.judge)
    run.other_judges += msgspec.to_builtins([theirs[name] for name in theirs if name not in ours])
    run.save(update_fields=["other_judges"])
    return [
        f"The archive's verdicts by {name} differ from those here, which are kept."
        for name in sorted(differing)
    ]


def _of_versions(about: Manifest) -> list[str]:
    theirs = about.metrics_version, about.rule_judge_version
    ours = metrics.VERSION, rule_judge.VERSION
    if theirs == ours or not about.metrics_version:
        return []
    return [
        "It was scored there with versions {} and {} of the metrics and the rule judge, and here"
        " with {} and {}, so its figures may differ.".format(*theirs, *ours)
    ]
