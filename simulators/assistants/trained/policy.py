"""What the trainer needs of a policy."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from simulators.assistants.protocol import Observation, Reply

Choice = Any  # all that a policy needs to work out again how likely its reply was


class Policy(ABC):
    choices_at_once: int  # that fit in memory with their gradients

    @abstractmethod
    def act(self, observation: Observation, *, sample: bool) -> tuple[Reply, Choice]:
        """Without `sample`, the likeliest reply. Samples come from PyTorch's own generator."""

    @abstractmethod
    def tokens(self, choice: Choice) -> int: ...

    @abstractmethod
    def log_probs(self, choices: Sequence[Choice]) -> torch.Tensor:
        """One for each token that the policy wrote, and none for what it was given."""

    @abstractmethod
    def parameters(self) -> list[torch.Tensor]:
        """Those that training changes."""

    @abstractmethod
    def save(self, folder: Path) -> None: ...

    @abstractmethod
    def load(self, folder: Path) -> None: ...


def device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"
