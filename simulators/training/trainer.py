"""A training from start to end. Each stage is kept as it finishes, and never done again."""

import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from zlib import crc32

import msgspec
import torch
from filelock import FileLock, Timeout
from msgspec.structs import replace

from simulators.assistants.trained import checkpoint
from simulators.assistants.trained.policy import Choice
from simulators.assistants.trained.settings import Label
from simulators.assistants.trained.small import SmallPolicy
from simulators.bench.driver import play
from simulators.bench.rewarding import oracle_lines
from simulators.bench.spending import SpendingLimits
from simulators.bench.suites import spread
from simulators.core import log
from simulators.core.errors import BadInputError
from simulators.core.scenario import Scenario
from simulators.scoring.detection import Detection
from simulators.scoring.metrics import score
from simulators.scoring.reward import reward
from simulators.scoring.rule_judge import judge
from simulators.training import stages
from simulators.training.grpo import Learner, advantages
from simulators.training.recipe import Recipe, conditions_of, suites_of
from simulators.training.record import Evaluation, Folder, Result, Update
from simulators.training.rollouts import roll_out
from simulators.training.warm_start import Progress, warm_start

_OPTIMISER = "optimiser.pt"


def train(
    folder: Folder,
    recipe: Recipe,
    limits: SpendingLimits,
    progress: Progress,
    tell: Callable[[Update], None],
) -> None:
    folder.path.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder.path / "lock").acquire(blocking=False)
    except Timeout:
        raise BadInputError(f"The training {folder.name} is running already.") from None
    with lock:
        trainer = _Trainer(folder, recipe, limits, progress)
        folder.begin(recipe)
        trainer.run(tell)


class _Trainer:
    def __init__(
        self, folder: Folder, recipe: Recipe, limits: SpendingLimits, progress: Progress
    ) -> None:
        self._meter = folder.meter(limits)
        self._folder, self._recipe, self._progress = folder, recipe, progress
        self._training, self._evaluation = suites_of(recipe)
        self._seed("weights")
        self._policy = checkpoint.build(recipe.policy)

    def run(self, tell: Callable[[Update], None]) -> None:
        folder, recipe, policy = self._folder, self._recipe, self._policy
        folder.set_aside_evaluations(self._evaluation.version)
        for baseline in stages.BASELINES:
            self._evaluate(baseline)
        self._evaluate(stages.START)
        if not folder.updates():
            self._begin()
        policy.load(folder.checkpoint(0))
        learner, made = Learner(policy, recipe), folder.updates()[-1].number
        if recipe.warm_start:
            self._evaluate(stages.after(0))
        if made:
            policy.load(folder.checkpoint(made))
            state = torch.load(folder.checkpoint(made) / _OPTIMISER, "cpu", weights_only=True)
            learner.optimiser.load_state_dict(state)
        for number in range(made + 1, recipe.updates + 1):
            tell(self._update(number, learner))
        if recipe.updates:
            self._evaluate(stages.after(recipe.updates))
        if not recipe.blank_frames:
            self._evaluate(stages.blind(recipe.updates), blank_frames=True)

    def _seed(self, stage: str) -> Random:
        """Seed a stage by its name, so a training that resumes ends as one that never stopped."""
        seed = f"{self._recipe.seed}/{stage}"
        torch.manual_seed(crc32(seed.encode()))
        return Random(seed)

    def _begin(self) -> None:
        started, recipe = time.monotonic(), self._recipe
        if recipe.warm_start:
            assert isinstance(self._policy, SmallPolicy)
            self._seed("warm")
            warm_start(self._policy, self._training, recipe, self._progress, self._meter)
        episodes = recipe.warm_start.episodes if recipe.warm_start else 0
        self._keep(Update(0, time.monotonic() - started, episodes))

    def _update(self, number: int, learner: Learner) -> Update:
        started, recipe, random = time.monotonic(), self._recipe, self._seed(f"update/{number}")
        scenarios = [random.choice(self._training.scenarios) for _ in range(recipe.groups)]
        # A group shares its user's seed too, so that its rewards differ by the policy alone.
        plays = [(group, s) for group, s in enumerate(scenarios) for _ in range(recipe.group_size)]
        choices: list[Sequence[Choice]] = []
        scores, rewards = [], []
        said: dict[int, int] = {}  # by the oracle, which plays once for each group
        for group, scenario in self._progress(plays, f"Update {number} of {recipe.updates}"):
            task, seed = self._training.task(scenario), f"train/{recipe.seed}/{number}/{group}"
            data, own = roll_out(
                self._policy, task, scenario, recipe, seed, self._meter, sample=True
            )
            choices.append(own)
            scores.append(score(data))
            if group not in said:
                said[group] = oracle_lines(task, scenario, conditions_of(recipe), seed, self._meter)
            rewards.append(reward(scores[-1], said[group], recipe.reward))
        size = recipe.group_size
        groups = [
            advantages(rewards[n : n + size], standardise=recipe.standardise)
            for n in range(0, len(rewards), size)
        ]
        each = [advantage for group in groups for advantage in group]
        kl, gradient = learner.learn(list(zip(choices, each, strict=True)))
        detection = Detection.of(scores)
        update = Update(
            number,
            time.monotonic() - started,
            episodes=len(scores),
            reward=fmean(rewards),
            success=fmean(s.success for s in scores),
            recall=detection.recall,
            detection_f1=detection.f1,
            false_flags=fmean(len(s.false_flag_calls) for s in scores),
            lines=fmean(s.lines for s in scores),
            informative_groups=sum(map(any, groups)),
            kl=kl,
            gradient=gradient,
        )
        self._keep(update, learner)
        return update

    def _keep(self, update: Update, learner: Learner | None = None) -> None:
        label = Label(1, self._recipe.policy, self._recipe.frames)
        with self._folder.new_checkpoint(update) as draft:
            self._policy.save(draft)
            (draft / checkpoint.LABEL).write_bytes(msgspec.json.encode(label))
            if learner:
                torch.save(learner.optimiser.state_dict(), draft / _OPTIMISER)
        # Only the last is resumed from, and it is twice the size of the weights.
        (self._folder.checkpoint(update.number - 1) / _OPTIMISER).unlink(missing_ok=True)

    def _evaluate(self, stage: str, *, blank_frames: bool = False) -> None:
        suite, recipe = self._evaluation, self._recipe
        if self._folder.evaluation(stage):
            return
        recipe = replace(recipe, blank_frames=recipe.blank_frames or blank_frames)
        started, scenarios = time.monotonic(), spread(suite.scenarios, recipe.evaluation_limit)
        results = []
        for scenario in self._progress(scenarios, f"Evaluation: {stage}"):
            data = self._log(stage, scenario, recipe)
            results.append(
                Result(scenario.id, scenario.case, scenario.persona.name, score(data), judge(data))
            )
        self._folder.keep(stage, Evaluation(1, suite.version, time.monotonic() - started, results))

    def _log(self, stage: str, scenario: Scenario, recipe: Recipe) -> bytes:
        """Return a scenario's log, played with the seeds of `bench --seed` to match its figures."""
        task = self._evaluation.task(scenario)
        if stage in stages.BASELINES:
            conditions = conditions_of(recipe, stage)
            played = play(task, scenario, conditions, recipe.seed, meter=self._meter)
            return log.encode(played.episode.entries)
        data, _ = roll_out(
            self._policy, task, scenario, recipe, recipe.seed, self._meter, sample=False
        )
        return data
