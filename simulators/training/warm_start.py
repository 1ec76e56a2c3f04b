"""Supervised learning for the small policy: what is in hand, and when the oracle would warn."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from simulators.assistants.trained.small import SmallPolicy, stacked
from simulators.bench.spending import SpendingMeter
from simulators.bench.suites import Suite
from simulators.core.world import World
from simulators.frames import camera
from simulators.training.recipe import Recipe
from simulators.training.teacher import Lesson, lessons

Progress = Callable[[Sequence[Any], str], Iterable[Any]]
SILENCES_KEPT = 0.25  # the rest would cost time and teach little
EMPTY_HANDS = 0.15  # of the eye's frames
_LEARNING_RATE = 3e-3


@dataclass(frozen=True, slots=True)
class _Scene:
    task: str
    world: World
    sees: NDArray[np.bool_]


@dataclass(slots=True)
class _Reservoir:
    """A fair sample of the scenes with each sighting, however rare that is."""

    size: int
    random: Random
    samples: dict[int, list[_Scene]] = field(default_factory=dict)
    offered: dict[int, int] = field(default_factory=dict)

    def offer(self, lesson: Lesson) -> None:
        key = int(self.random.choice(np.flatnonzero(lesson.sees).tolist() or [-1]))
        sample, self.offered[key] = self.samples.setdefault(key, []), self.offered.get(key, 0) + 1
        room = math.ceil(self.size * (EMPTY_HANDS if key < 0 else EMPTY_HANDS / 3))
        slot = len(sample) if len(sample) < room else self.random.randrange(self.offered[key])
        if slot < room:
            sample[slot : slot + 1] = [_Scene(lesson.task.id, lesson.world.copy(), lesson.sees)]

    def scenes(self) -> list[_Scene]:
        samples = [self.random.sample(own, len(own)) for k, own in self.samples.items() if k >= 0]
        in_turn = [scene for turn in zip_longest(*samples) for scene in turn if scene]
        return [*self.samples.get(-1, []), *in_turn][: self.size]


def warm_start(
    policy: SmallPolicy, suite: Suite, recipe: Recipe, progress: Progress, meter: SpendingMeter
) -> None:
    assert recipe.warm_start
    settings, random = recipe.warm_start, Random(f"warm/{recipe.seed}")
    reservoir, kept = _Reservoir(settings.frames, random), []
    for _ in progress(range(settings.episodes), "Warm start: the oracle plays"):
        for lesson in lessons(policy, suite, recipe, random, meter):
            reservoir.offer(lesson)
            if lesson.line or random.random() < SILENCES_KEPT:
                kept.append((lesson.sees, lesson.cues, lesson.line))
    if not recipe.blank_frames:
        pixels, truth = _drawn(policy, recipe.world, reservoir.scenes(), progress)

        def eye_loss(batch: torch.Tensor) -> torch.Tensor:
            logits = policy.eye(_jittered(pixels[batch]))
            return functional.binary_cross_entropy_with_logits(logits, truth[batch])

        passes = progress(range(settings.eye_passes), "Warm start: the eye learns")
        _fit(policy.eye, eye_loss, len(pixels), 64, passes, settings.eye_passes)
    sees, cues, lines = (stacked(column) for column in zip(*kept, strict=True))
    weights = torch.where(lines > 0, settings.eagerness, 1 / SILENCES_KEPT)

    def chooser_loss(batch: torch.Tensor) -> torch.Tensor:
        logits = policy.chooser(sees[batch].float(), cues[batch].float())
        losses = functional.cross_entropy(logits, lines[batch], reduction="none")
        return (weights[batch] * losses).mean()

    passes = progress(range(settings.chooser_passes), "Warm start: the chooser learns")
    _fit(policy.chooser, chooser_loss, len(lines), 128, passes, settings.chooser_passes)


def _drawn(
    policy: SmallPolicy, world: str, scenes: list[_Scene], progress: Progress
) -> tuple[torch.Tensor, torch.Tensor]:
    # By task, since the browser is slow to change places.
    scenes = sorted(scenes, key=lambda scene: scene.task)
    pixels = [
        policy.pixels(camera.draw(world, scene.world.layout(), [scene.world.view()])[0])
        for scene in progress(scenes, "Warm start: frames")
    ]
    return stacked(pixels), stacked([scene.sees for scene in scenes]).float()


def _jittered(pixels: torch.Tensor) -> torch.Tensor:
    shift = torch.randint(-1, 2, (2,)).tolist()
    light = 1 + 0.08 * torch.randn(len(pixels), 1, 1, 1, device=pixels.device)
    return pixels.roll(shift, dims=(1, 2)) * light


def _fit(
    network: torch.nn.Module,
    loss: Callable[[torch.Tensor], torch.Tensor],
    examples: int,
    batch_size: int,
    passes: Iterable[int],
    pass_count: int,
) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), _LEARNING_RATE, weight_decay=0.05)
    steps = pass_count * math.ceil(examples / batch_size)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, total_steps=steps + 1)
    for _ in passes:
        for batch in torch.randperm(examples).split(batch_size):
            optimiser.zero_grad()
            loss(batch).backward()
            optimiser.step()
            schedule.step()
