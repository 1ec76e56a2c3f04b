"""A policy that a laptop can train: it picks one line of a fixed menu, or silence."""

import io
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from safetensors.torch import load_model, save_model
from torch import nn

from simulators.assistants.protocol import Observation, Reply
from simulators.assistants.trained.cues import PLACES, Cues, Numbers
from simulators.assistants.trained.policy import Policy, device
from simulators.assistants.trained.settings import SmallSettings
from simulators.core.entries import Preferences

SIZE = (64, 48)
WIDTH = 64
SILENCES_A_LINE = 30  # before any training
_WEIGHTS = "weights.safetensors"


class Pick(NamedTuple):
    pixels: NDArray[np.uint8]
    cues: Numbers
    line: int


class Eye(nn.Module):
    """From pixels to a logit for each thing and slot, such as "egg, in hand"."""

    def __init__(self, rows: int, slots: int) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for before, after in ((3, 24), (24, 48), (48, 64)):
            layers += [nn.Conv2d(before, after, 3, 2, 1), nn.GroupNorm(4, after), nn.ReLU()]
        last = nn.Linear(128, rows * slots)
        nn.init.constant_(last.bias, -4)  # most things are not there
        features = nn.Linear(64 * (SIZE[0] // 8) * (SIZE[1] // 8), 128)
        self.layers = nn.Sequential(
            *layers, nn.Flatten(), features, nn.ReLU(), last, nn.Unflatten(1, (rows, slots))
        )

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        return self.layers(pixels.permute(0, 3, 1, 2) / 127.5 - 1)


class Chooser(nn.Module):
    """The same weights for every thing, which also hears of those before and after it."""

    def __init__(self, inputs: int, things: int, lines: int) -> None:
        super().__init__()
        self._things = things
        self.own = nn.Sequential(
            nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()
        )
        self.alone = nn.Linear(WIDTH, WIDTH)
        self.earlier, self.later = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.whole = nn.Linear(2 * WIDTH, WIDTH)
        self.lines = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, lines))
        nn.init.constant_(self.lines[1].bias, -math.log(SILENCES_A_LINE * things * lines))

    def forward(self, sees: torch.Tensor, cues: torch.Tensor) -> torch.Tensor:
        own = self.own(torch.cat([cues, sees], dim=2))
        things, places = own[:, : self._things], cues[:, : self._things, :PLACES]
        placed = places.transpose(1, 2) @ things
        up_to = placed.cumsum(dim=1)
        around = self.earlier(up_to - placed) + self.later(up_to[:, -1:] - up_to)
        whole = self.whole(
            torch.cat([things.amax(dim=1), own[:, self._things :].sum(dim=1)], dim=1)
        )
        logits = self.lines(self.alone(things) + places @ around + whole[:, None]).flatten(1)
        return nn.functional.pad(logits, (1, 0))  # silence comes first, at 0


class SmallPolicy(Policy):
    choices_at_once = 512

    def __init__(self, settings: SmallSettings) -> None:
        self.settings, self.cues, self.menu = settings, Cues(settings), settings.menu
        rows, slots = len(self.cues.names), len(self.cues.slots)
        inputs = slots + self.cues.of(Observation(0, 1, "", (), Preferences(), (), "", ())).shape[1]
        self.eye = Eye(rows, slots)
        self.chooser = Chooser(inputs, len(settings.things), len(settings.lines))
        self._network = nn.ModuleDict({"eye": self.eye, "chooser": self.chooser}).to(device())

    def pixels(self, jpeg: bytes) -> NDArray[np.uint8]:
        image = Image.open(io.BytesIO(jpeg)).convert("RGB")
        left, top, right, bottom = self.settings.crop
        box = left * image.width, top * image.height, right * image.width, bottom * image.height
        return np.array(image.resize(SIZE, Image.Resampling.BOX, box))

    def act(self, observation: Observation, *, sample: bool) -> tuple[Reply, Pick]:
        pictures = observation.pictures
        pixels = (
            self.pixels(pictures[-1].jpeg) if pictures else np.zeros((*SIZE[::-1], 3), np.uint8)
        )
        pick = Pick(pixels, self.cues.of(observation), 0)
        with torch.no_grad():
            sees, logits = (tensor[0].cpu() for tensor in self._forward([pick]))
        line = int(torch.multinomial(logits.softmax(0), 1) if sample else logits.argmax())
        notes = self.cues.noted(observation, sees.numpy() > 0.5)
        return Reply(self.menu[line], notes=notes), pick._replace(line=line)

    def tokens(self, choice: Pick) -> int:
        return 1

    def log_probs(self, choices: Sequence[Pick]) -> torch.Tensor:
        logits = self._forward(choices)[1]
        return logits.log_softmax(1)[range(len(choices)), [pick.line for pick in choices]]

    def _forward(self, picks: Sequence[Pick]) -> tuple[torch.Tensor, torch.Tensor]:
        with torch.set_grad_enabled(torch.is_grad_enabled() and self.settings.eye_learns):
            sees = self.eye(stacked([pick.pixels for pick in picks])).sigmoid()
        return sees, self.chooser(sees, stacked([pick.cues for pick in picks]))

    def parameters(self) -> list[torch.Tensor]:
        return list((self._network if self.settings.eye_learns else self.chooser).parameters())

    def save(self, folder: Path) -> None:
        save_model(self._network, str(folder / _WEIGHTS))

    def load(self, folder: Path) -> None:
        load_model(self._network, folder / _WEIGHTS, device=device())


def stacked(arrays: Sequence[NDArray[np.generic]]) -> torch.Tensor:
    return torch.from_numpy(np.stack(arrays)).to(device())
