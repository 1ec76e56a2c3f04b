"""What a policy is made of. A checkpoint keeps a copy, so it needs no recipe to be used."""

from typing import Annotated, Literal

from msgspec import Meta

from simulators.core.data import Record
from simulators.core.settings import ImageDetail

Share = Annotated[float, Meta(ge=0, le=1)]
Names = Annotated[tuple[str, ...], Meta(min_length=1, max_length=200)]


class MenuLine(Record, frozen=True):
    text: Annotated[str, Meta(pattern=r"^[^{}]*(\{thing\}[^{}]*)+$", max_length=200)]
    mistakes: tuple[str, ...] = ()  # for which a warm start teaches it


class SmallSettings(Record, frozen=True, tag="small", tag_field="kind"):
    """The settings of the small policy. Its menu is silence, and each line with each thing."""

    things: Names
    lines: Annotated[tuple[MenuLine, ...], Meta(min_length=1, max_length=20)]
    carriers: tuple[str, ...]  # recognised, but never spoken of
    states: tuple[str, ...]
    words: tuple[str, ...]  # that it notices beside a thing's name, in the task and the dialogue
    crop: tuple[Share, Share, Share, Share] = (0, 0, 1, 1)  # left, top, right, bottom
    eye_learns: bool = True  # from rewards; a warm start teaches it either way

    def __post_init__(self) -> None:
        if self.crop[0] >= self.crop[2] or self.crop[1] >= self.crop[3]:
            raise ValueError("`crop` is left, top, right and bottom, and must not be empty")

    @property
    def menu(self) -> list[str]:
        return ["", *(line.text.format(thing=t) for t in self.things for line in self.lines)]


class LoraSettings(Record, frozen=True, tag="lora", tag_field="kind"):
    model: str  # on Hugging Face, or a folder
    rank: Annotated[int, Meta(ge=1, le=256)] = 16
    max_tokens: Annotated[int, Meta(ge=1, le=4096)] = 128
    image_detail: ImageDetail = ""


PolicySettings = SmallSettings | LoraSettings


class Label(Record, frozen=True):
    """A checkpoint's `policy.json`."""

    version: Literal[1]
    policy: PolicySettings
    frames: int
