"""The tokens that a call used, and what they cost."""

from dataclasses import dataclass

from simulators.core.settings import ModelSettings

_CHARACTERS_A_TOKEN = 3
_TOKENS_AN_IMAGE, _TOKENS_A_SMALL_IMAGE = 1100, 300
_UNSEEN_OUTPUT_TOKENS = 500  # reasoning, or a reply that never came


@dataclass(frozen=True, slots=True)
class Usage:
    """The tokens of a call. `None` is a count that the server did not give, and is not 0."""

    input_tokens: int | None = None  # with images and cached tokens
    output_tokens: int | None = None  # with reasoning

    def __post_init__(self) -> None:
        # The SDKs pass on whatever a server sent, and the log takes only whole numbers.
        for name in ("input_tokens", "output_tokens"):
            if type(count := getattr(self, name)) is not int or not 0 <= count < 2**31:
                object.__setattr__(self, name, None)

    def cost(self, settings: ModelSettings) -> float | None:
        """US dollars at the full price, or `None` without both prices and both counts."""
        if settings.input_price is None or settings.output_price is None:
            return None
        if self.input_tokens is None or self.output_tokens is None:
            return None
        spent = self.input_tokens * settings.input_price
        return (spent + self.output_tokens * settings.output_price) / 1e6


def estimated_cost(
    settings: ModelSettings, characters: int, images: int, reply: str = ""
) -> float | None:
    """Estimate, on the high side, the cost of a call that reported no tokens."""
    per_image = _TOKENS_A_SMALL_IMAGE if settings.image_detail == "low" else _TOKENS_AN_IMAGE
    unseen = min(settings.max_tokens or _UNSEEN_OUTPUT_TOKENS, _UNSEEN_OUTPUT_TOKENS)
    read = characters // _CHARACTERS_A_TOKEN + images * per_image
    return Usage(read, max(len(reply) // _CHARACTERS_A_TOKEN, unseen)).cost(settings)
