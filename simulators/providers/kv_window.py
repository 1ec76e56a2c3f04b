"""A language model's key-value cache over a fixed opening and a sliding window, as in StreamingLLM.

What stays in the window is never read again, so it keeps what it took from parts that have left.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from transformers import DynamicCache

# In these, every layer attends to all tokens, and rotates the two halves of a key by its position.
DECODERS = ("llama", "mistral", "qwen2", "qwen3")
_FIXED_FREQUENCIES = ("default", "linear", "llama3", "yarn")


def can_slide(text_config: Any) -> bool:
    return (
        text_config.model_type in DECODERS
        and text_config.rope_parameters["rope_type"] in _FIXED_FREQUENCIES
        and not getattr(text_config, "sliding_window", None)
    )


@dataclass(frozen=True, slots=True)
class _Part:
    """Its keys stay as they were computed, so that rounding does not add up as it moves."""

    name: Hashable
    tokens: torch.Tensor
    read_at: int  # the position of its first token then
    keys: list[torch.Tensor]  # by layer
    values: list[torch.Tensor]


class KVWindow:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._parts: list[_Part] = []

    def __len__(self) -> int:
        """In tokens."""
        return sum(part.tokens.shape[1] for part in self._parts)

    def slide_to(self, names: Sequence[Hashable]) -> int:
        """Keep the parts that begin `names`, and return how many. The first is the opening."""
        held = [part.name for part in self._parts]
        if held[:1] != list(names[:1]):
            self._parts = []
            return 0
        first = held.index(names[1]) if len(names) > 1 and names[1] in held else len(held)
        kept = self._parts[:1]
        for part, name in zip(self._parts[first:], names[1:], strict=False):
            if part.name != name:
                break
            kept.append(part)
        self._parts = kept
        return len(kept)

    def read(self, name: Hashable, inputs: Mapping[str, torch.Tensor]) -> None:
        """Add a part at the end. `inputs` are the processor's, for this part alone."""
        start, cache = len(self), self.cache()
        given = {key: value for key, value in inputs.items() if key != "attention_mask"}
        with torch.no_grad():
            self._model(**given, cache=cache, use_cache=True, logits_to_keep=1)
        layers: list[Any] = cache.layers
        keys = [layer.keys[:, :, start:].clone() for layer in layers]
        values = [layer.values[:, :, start:].clone() for layer in layers]
        self._parts.append(_Part(name, inputs["input_ids"], start, keys, values))

    def followed_by(self, tokens: torch.Tensor) -> dict[str, Any]:
        """The inputs with which `generate` reads only `tokens`. It leaves the window as it is."""
        whole = torch.cat([*(part.tokens for part in self._parts), tokens], dim=1)
        return {"input_ids": whole, "attention_mask": torch.ones_like(whole), "cache": self.cache()}

    def cache(self) -> DynamicCache:
        """A new one, in which positions run from 0 with no gap, however long the episode is."""
        cache, keys, start = DynamicCache(), [], 0
        for part in self._parts:
            keys.append(self._moved(part.keys, start - part.read_at))
            start += part.tokens.shape[1]
        values = [part.values for part in self._parts]
        layers = zip(zip(*keys, strict=True), zip(*values, strict=True), strict=True)
        for layer, (its_keys, its_values) in enumerate(layers):
            cache.update(torch.cat(its_keys, dim=2), torch.cat(its_values, dim=2), layer)
        return cache

    def _moved(self, keys: list[torch.Tensor], by: int) -> list[torch.Tensor]:
        """Rotary positions add up, so a key is moved by rotating it through the difference."""
        if not by:
            return keys
        angles = by * self._model.get_decoder().rotary_emb.inv_freq.float()
        cos, sin, moved = angles.cos(), angles.sin(), []
        for key in keys:
            x, y = key.float().chunk(2, dim=-1)
            moved.append(torch.cat([x * cos - y * sin, y * cos + x * sin], dim=-1).to(key.dtype))
        return moved
