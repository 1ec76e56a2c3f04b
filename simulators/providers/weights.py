"""Loading a Hugging Face model, once for each process."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import llguidance
import llguidance.hf
import torch
import transformers
from transformers.utils import hub

from simulators.core.errors import BadInputError
from simulators.providers.base import Schema
from simulators.providers.endpoint import without_any_key

_loading = threading.Lock()


class Loaded:
    def __init__(self, name: str) -> None:
        transformers.logging.disable_progress_bar()
        self.takes_images = takes_images(name)
        reader: Any = transformers.AutoTokenizer
        kind: Any = transformers.AutoModelForCausalLM
        if self.takes_images:
            reader, kind = transformers.AutoProcessor, transformers.AutoModelForImageTextToText
        has_gpu = torch.cuda.is_available()
        with _naming_the_cause(name):
            self.processor = reader.from_pretrained(name, trust_remote_code=False)
            self.model = kind.from_pretrained(
                name,
                trust_remote_code=False,
                use_safetensors=True,
                # Most processors are far slower in 16 bits.
                dtype="auto" if has_gpu else torch.float32,
            ).to("cuda" if has_gpu else "cpu")
        if not self.processor.chat_template:
            raise BadInputError(f"local/{name} has no chat template. Choose an instruct model.")
        self.tokenizer = getattr(self.processor, "tokenizer", self.processor)
        revision = hub.extract_commit_hash(hub.cached_file(name, "config.json"), None)
        self.version = f"{name}@{revision[:12]}" if revision else name
        self._text_config = self.model.config.get_text_config()
        self.context_tokens: int = getattr(self._text_config, "max_position_embeddings", 10**9)
        self.lock = threading.Lock()
        special = [t.content for t in self.tokenizer.added_tokens_decoder.values() if t.special]
        self._special = re.compile("|".join(map(re.escape, special)) or "(?!)")
        self._vocabulary = llguidance.hf.from_tokenizer(
            self.tokenizer, self._text_config.vocab_size, self.model.generation_config.eos_token_id
        )

    def as_plain_text(self, text: str) -> str:
        """Somebody who types `<image>` or `<|im_end|>` must not steer the chat template."""
        return self._special.sub(lambda token: f"{token[0][0]} {token[0][1:]}", text)

    def keeping_to(self, schema: Schema) -> Callable[[torch.Tensor, torch.Tensor], torch.Tensor]:
        """A logits processor for one reply, which leaves only the tokens that fit the schema."""
        layout = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
        grammar = llguidance.LLMatcher.grammar_from_json_schema(schema, overrides=layout)
        matcher = llguidance.LLMatcher(self._vocabulary, grammar, log_level=0)
        is_first = True

        def process(tokens: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
            nonlocal is_first
            if not is_first:
                matcher.consume_token(int(tokens[0, -1]))
            is_first = False
            if matcher.is_error():
                raise ValueError(matcher.get_error())
            allowed = torch.frombuffer(bytearray(matcher.compute_logit_bias()), dtype=torch.uint8)
            return scores.masked_fill(allowed[: scores.shape[1]].to(scores.device) == 0, -torch.inf)

        return process


def load(name: str) -> Loaded:
    with _loading:
        return _load(name)


@cache
def _load(name: str) -> Loaded:
    return Loaded(name)


def takes_images(name: str) -> bool:
    """This fetches only the model's configuration."""
    with _naming_the_cause(name):
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
    return type(config) in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING


@contextmanager
def _naming_the_cause(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, ImportError) as error:
        cause = without_any_key(" ".join(str(error).split()))[:400]
        raise BadInputError(f"local/{name} cannot be loaded. {cause}") from None
