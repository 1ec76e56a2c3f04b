"""Group-relative advantages, and the clipped objective."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import fmean, pstdev

import torch

from simulators.assistants.trained.policy import Choice, Policy
from simulators.training.recipe import Recipe

LARGEST_GRADIENT = 1.0
_NO_SPREAD = 1e-6


def advantages(rewards: Sequence[float], *, standardise: bool = True) -> list[float]:
    """Return each reward less the group's mean. A group with equal rewards teaches nothing.

    Standardising makes a group that differs by one small penalty teach as much as one that
    differs by a win.
    """
    mean, spread = fmean(rewards), pstdev(rewards)
    unit = spread if standardise else 1
    return [(reward - mean) / unit if spread > _NO_SPREAD else 0.0 for reward in rewards]


def divergence(new: torch.Tensor, reference: torch.Tensor) -> torch.Tensor:
    """An estimate of KL(new ‖ reference) from each sampled token, which is never negative."""
    return (reference - new).exp() - (reference - new) - 1


def token_losses(
    new: torch.Tensor,
    old: torch.Tensor,
    reference: torch.Tensor,
    advantage: float,
    clip: float,
    kl: float,
) -> torch.Tensor:
    ratio = (new - old).exp()
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - clip, 1 + clip) * advantage)
    return kl * divergence(new, reference) - gain if kl else -gain


@dataclass(slots=True)
class _Piece:
    choices: Sequence[Choice]
    advantage: float
    weight: float  # of each token, so that every episode counts the same
    old: torch.Tensor | None = None
    reference: torch.Tensor | None = None


class Learner:
    def __init__(self, policy: Policy, recipe: Recipe) -> None:
        """Keep the policy's present weights as the reference of the KL term."""
        self._policy, self._recipe = policy, recipe
        self._reference = [parameter.detach().clone() for parameter in policy.parameters()]
        self.optimiser = torch.optim.Adam(policy.parameters(), recipe.learning_rate)

    def learn(
        self, episodes: Sequence[tuple[Sequence[Choice], float]]
    ) -> tuple[float | None, float]:
        """Learn from episodes' choices and advantages. Return the KL and the gradient's norm."""
        policy, recipe, pieces = self._policy, self._recipe, list(self._pieces(episodes))
        if recipe.kl:
            with torch.no_grad(), self._as_it_began():
                for piece in pieces:
                    piece.reference = policy.log_probs(piece.choices)
        kl, norms = 0.0, []
        for _ in range(recipe.passes if pieces else 0):
            self.optimiser.zero_grad()
            for piece in pieces:
                new = policy.log_probs(piece.choices)
                # The first pass sees the very weights that played.
                if piece.old is None:
                    piece.old = new.detach()
                    if piece.reference is not None:
                        kl += piece.weight * float(divergence(piece.old, piece.reference).sum())
                reference = piece.old if piece.reference is None else piece.reference
                losses = token_losses(
                    new, piece.old, reference, piece.advantage, recipe.clip, recipe.kl
                )
                (piece.weight * losses.sum()).backward()
            norms.append(
                torch.nn.utils.clip_grad_norm_(
                    policy.parameters(), LARGEST_GRADIENT, error_if_nonfinite=True
                )
            )
            self.optimiser.step()
        return kl if recipe.kl else None, float(norms[0]) if norms else 0.0

    def _pieces(self, episodes: Sequence[tuple[Sequence[Choice], float]]) -> Iterator[_Piece]:
        policy = self._policy
        for all_choices, advantage in episodes:
            choices = [choice for choice in all_choices if policy.tokens(choice)]
            if choices and (advantage or self._recipe.kl):
                weight = 1 / sum(map(policy.tokens, choices)) / len(episodes)
                for start in range(0, len(choices), policy.choices_at_once):
                    yield _Piece(choices[start : start + policy.choices_at_once], advantage, weight)

    @contextmanager
    def _as_it_began(self) -> Iterator[None]:
        def swap() -> None:
            for index, parameter in enumerate(self._policy.parameters()):
                parameter.data, self._reference[index] = self._reference[index], parameter.data

        swap()
        try:
            yield
        finally:
            swap()
