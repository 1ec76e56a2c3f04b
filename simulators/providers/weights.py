"""Loading a Hugging Face model, once for each process."""

import io
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import llguidance
import llguidance.hf
import torch
import transformers
from PIL import Image
from transformers.utils import hub

from simulators.core.errors import BadInputError
from simulators.core.settings import ImageDetail
from simulators.providers.base import Content, Schema
from simulators.providers.endpoint import without_any_key
from simulators.providers.errors import SetupError

LOW_DETAIL_PIXELS = 512
_loading = threading.Lock()


class Loaded:
    def __init__(self, name: str) -> None:
        transformers.logging.disable_progress_bar()
        self.name, self.takes_images = name, takes_images(name)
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

    def inputs(self, system: str, contents: Sequence[Content], detail: ImageDetail) -> Any:
        """The tensors of a prompt, up to where the reply begins."""
        options = self._image_options(detail)
        return self._apply_template(
            system,
            contents,
            lambda jpeg: {"image": _image(jpeg, detail)},
            tokenize=True,
            return_dict=True,
            return_tensors="pt",
            **({"processor_kwargs": options} if options else {}),
        )

    def template_text(self, system: str, contents: Sequence[Content]) -> str:
        """The same prompt as text, with a token in each image's place."""
        return str(self._apply_template(system, contents, lambda jpeg: {}, tokenize=False))

    def part_inputs(
        self, text: str, jpeg: bytes | None, detail: ImageDetail, *, opens: bool
    ) -> Any:
        """The tensors of a part of `template_text`, which has one image or none."""
        begin = self.tokenizer.bos_token
        options: dict[str, Any] = {
            "add_special_tokens": opens and not (begin and text.startswith(begin)),
            "return_tensors": "pt",
        }
        if jpeg is None:
            return self.tokenizer([text], **options).to(self.model.device)
        options |= self._image_options(detail)
        inputs = self.processor(text=[text], images=[[_image(jpeg, detail)]], **options)
        return inputs.to(self.model.device)

    def _image_options(self, detail: ImageDetail) -> dict[str, bool]:
        splits = self.takes_images and hasattr(self.processor.image_processor, "do_image_splitting")
        return {"do_image_splitting": False} if splits and detail == "low" else {}

    def _apply_template(
        self,
        system: str,
        contents: Sequence[Content],
        image: Callable[[bytes], dict[str, Any]],
        **options: Any,
    ) -> Any:
        plain = self.as_plain_text
        turns: list[tuple[str, Any]]
        if self.takes_images:
            parts = [
                {"type": "text", "text": plain(content)}
                if isinstance(content, str)
                else {"type": "image", **image(content)}
                for content in (system, *contents)
            ]
            turns = [("system", parts[:1]), ("user", parts[1:])]
        elif any(isinstance(content, bytes) for content in contents):
            raise SetupError(f"{self.name} takes no images")
        else:
            turns = [("system", plain(system)), ("user", plain("\n".join(map(str, contents))))]
        # Some templates would spend the few tokens on reasoning. The others warn of the option.
        if "enable_thinking" in str(self.processor.chat_template):
            options["enable_thinking"] = False
        return self.processor.apply_chat_template(
            [{"role": role, "content": content} for role, content in turns],
            add_generation_prompt=True,
            **options,
        )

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


def _image(jpeg: bytes, detail: ImageDetail) -> Image.Image:
    image = Image.open(io.BytesIO(jpeg)).convert("RGB")
    if detail == "low":
        image.thumbnail((LOW_DETAIL_PIXELS, LOW_DETAIL_PIXELS))
    return image


def load(name: str) -> Loaded:
    with _loading:
        return _load(name)


@cache
def _load(name: str) -> Loaded:
    return Loaded(name)


def config_of(name: str) -> Any:
    """This fetches only the model's configuration."""
    with _naming_the_cause(name):
        return transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)


def takes_images(name: str) -> bool:
    return type(config_of(name)) in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING


@contextmanager
def _naming_the_cause(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, ImportError) as error:
        cause = without_any_key(" ".join(str(error).split()))[:400]
        raise BadInputError(f"local/{name} cannot be loaded. {cause}") from None
