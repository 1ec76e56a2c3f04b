"""The finished study that `demo` shows. Its participants are simulated, and so are their answers.

Each step keeps what an earlier, interrupted call has done.
"""

import secrets
from dataclasses import dataclass
from random import Random
from typing import get_args

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.core import log
from simulators.core.entries import Population, Rates
from simulators.core.episode import Episode
from simulators.core.scenario import Interruption, Pace, Scenario
from simulators.worlds import reference_ticks
from studies.analysis.comparing import compare, persona_of, plans
from studies.analysis.populations import fit_population
from studies.analysis.sample import Sample
from studies.design.lifecycle import save_new
from studies.design.set_up_file import frozen_form
from studies.jobs.loop import run_jobs
from studies.jobs.models import Job
from studies.live.endings import episode_ended
from studies.models import Assignment, Assistant, ExitReason, Kind, Participant, Rank, Study
from studies.participants.assignment import assign
from studies.runs.models import ScoreJob
from studies.runs.queues import run_to_completion
from studies.runs.tasks import work

PARTICIPANTS = 24
_SEED = 8
_ROUNDS = 2
_TASKS = ["cooksim/fish_and_chips/cottage", "cooksim/rice_bowl/nook"]
_HABITS = Population(
    name="example-participants",
    source="Made up for the example study",
    rates=Rates(
        speaking=0.02, answering=0.2, taking_advice=0.7, pausing=0.6, working_in_parallel=0.4
    ),
)
HOW_SIMULATED = (
    "They are not people, and nothing here is evidence about people. Each is the rule user with "
    "made-up habits. Its liking for a game is 1 for a win, less 0.5 for each multiple of the "
    "planner's time that the game took, less 0.25 for each hundred words that it heard, less 0.05 "
    "for each tick of the assistant's delay, plus normal noise with a standard deviation of 0.3. "
    "Its ranks and ratings follow from that liking, which never looks at a judge's score."
)


@dataclass(frozen=True, slots=True)
class _Game:
    assignment: Assignment
    liking: float


def build_example(owner: User, participants: int = PARTICIPANTS) -> Study:
    study = _study(owner)
    while _add_participant(study, participants):
        _judge(study)
    _judge(study)
    if not study.comparisons.exists():
        compare(study, owner, plans(Sample(study), owner))
    _play_runs(study)
    if not study.comparisons.exclude(before=None).exists():
        fit_population(Sample(study), owner, f"simulated-{study.slug}")
    _play_runs(study)
    Study.objects.filter(pk=study.pk).update(state=Study.State.CLOSED)
    return study


@transaction.atomic
def _study(owner: User) -> Study:
    if study := Study.objects.filter(is_simulated=True, owner=owner, activity="play").first():
        return study
    assistants = [Assistant(name="oracle"), Assistant(name="oracle", added_delay_s=6)]
    study = Study(
        owner=owner,
        title="Example with simulated participants",
        slug="" if Study.objects.filter(slug="example").exists() else "example",
        is_simulated=True,
        state=Study.State.PAUSED,  # until it is whole
        tasks=_TASKS,
        rounds=_ROUNDS,
        seed=_SEED,
    )
    save_new(study, [*assistants, Assistant(name="sloppy")])
    study.frozen, study.opened_at = frozen_form(study), timezone.now()
    study.save()
    return study


def _add_participant(study: Study, wanted: int) -> bool:
    """False once there are enough."""
    with transaction.atomic():
        study.lock()
        if (number := study.participants.count() + 1) > wanted:
            return False
        random = Random(f"{_SEED}/{number}")
        participant = Participant.objects.create(
            study=study,
            kind=Kind.SIMULATED,
            number=number,
            player_key=secrets.token_hex(),
            step="exit",
            pace=random.choice(get_args(Pace)),
            interruption=random.choice(get_args(Interruption)),
        )
        assign(participant)
        games = [_play(assignment, random) for assignment in participant.assignments.all()]
        for round in range(1, study.rounds + 1):
            own = sorted((g for g in games if g.assignment.round == round), key=lambda g: -g.liking)
            Rank.objects.bulk_create(
                Rank(blind_label=game.assignment.blind_label, round=round, rank=rank)
                for rank, game in enumerate(own, start=1)
            )
        participant.leave(ExitReason.FINISHED)
    return True


def _play(assignment: Assignment, random: Random) -> _Game:
    participant, study = assignment.participant, assignment.participant.study
    task, persona = study.task(assignment.episode.task), persona_of(participant)
    case, reference = f"{task.id}/{participant}/{assignment.position}", reference_ticks(task)
    scenario = Scenario(case, case, "example", "", persona, (), reference, study.limit_ticks)
    conditions = Conditions(assignment.blind_label.assistant.settings(), population=_HABITS)
    episode = play(task, scenario, conditions, _SEED).episode
    _store(assignment, episode)

    heard = sum(len(line.text.split()) for line in episode.dialogue if line.speaker == "assistant")
    delay, won = episode.calls[0].delay_ticks, bool(episode.end and episode.end.won)
    liking = won - 0.5 * episode.tick / reference - 0.0025 * heard - 0.05 * delay
    liking += random.gauss(0, 0.3)
    assignment.helpful = _rating(4 + 2 * liking)
    assignment.timely = _rating(5 + 2 * liking - 0.25 * delay)
    assignment.save()
    return _Game(assignment, liking)


def _rating(value: float) -> int:
    return min(5, max(1, round(value)))


def _store(assignment: Assignment, episode: Episode) -> None:
    """In place of the empty log that a person would have played into."""
    stored = assignment.episode
    assert episode.end
    stored.chunks.update(text=log.encode(episode.entries).decode())
    stored.entry_count, stored.end_reason = len(episode.entries), episode.end.reason
    stored.started_at = stored.ended_at = timezone.now()
    stored.won = episode.end.won
    stored.save()
    episode_ended(stored.pk)


def _judge(study: Study) -> None:
    """A server's worker may hold some of them, and then this waits for it."""
    own = ScoreJob.objects.filter(episode__assignment__participant__study=study)
    run_jobs([own], work, own.filter(status=Job.Status.WAITING).exists)


def _play_runs(study: Study) -> None:
    for comparison in study.comparisons.all():
        for run in comparison.runs.filter(finished_at=None, cancelled_at=None):
            run_to_completion(run)
            comparison.runs.filter(pk=run.pk, finished_at=None).update(finished_at=timezone.now())
