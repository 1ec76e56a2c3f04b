"""A Hugging Face vision-language model, of which only a LoRA adapter learns."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import peft
import torch
from safetensors.torch import load_file

from simulators.assistants import prompting
from simulators.assistants.protocol import Observation, Reply
from simulators.assistants.replies import read_reply
from simulators.assistants.trained.policy import Policy
from simulators.assistants.trained.settings import LoraSettings
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.providers.usage import Usage
from simulators.providers.weights import Loaded

# Whatever the model's own defaults, samples must come from the distribution that is trained.
_PLAIN_SAMPLING = {"temperature": 1.0, "top_k": 0, "top_p": 1.0, "min_p": None}
_VISION_TOWER = r".*(vision|visual|connector|projector).*"


class Written(NamedTuple):
    observation: Observation  # with its own frames, so each turn is scored on what it saw
    tokens: list[int]


class LoraPolicy(Policy):
    choices_at_once = 1

    def __init__(self, settings: LoraSettings) -> None:
        self._settings, self._loaded = settings, Loaded(settings.model)
        if not self._loaded.takes_images:
            raise BadInputError(f"{settings.model} takes no images.")
        self._prompt = prompting.prompt_of(AssistantSettings())
        adapter = peft.LoraConfig(
            r=settings.rank,
            lora_alpha=2 * settings.rank,
            target_modules="all-linear",
            exclude_modules=_VISION_TOWER,
        )
        self.model = peft.get_peft_model(self._loaded.model, adapter).eval()

    def inputs(self, observation: Observation) -> Any:
        system = prompting.system(self._prompt, observation)
        contents, detail = prompting.contents(observation), self._settings.image_detail
        return self._loaded.inputs(system, contents, detail).to(self.model.device)

    def act(self, observation: Observation, *, sample: bool) -> tuple[Reply, Written]:
        inputs = self.inputs(observation)
        given = inputs["input_ids"].shape[1]
        room = min(self._settings.max_tokens, self._loaded.context_tokens - given)
        if room <= 0:
            return Reply(notes=observation.notes), Written(observation, [])
        tokens = self.model.generate(
            **inputs,
            **(_PLAIN_SAMPLING if sample else {}),
            do_sample=sample,
            repetition_penalty=1.0,
            max_new_tokens=room,
        )[0, given:].tolist()
        raw = self._loaded.tokenizer.decode(tokens, skip_special_tokens=True)
        reply = read_reply(
            raw, [kind.name for kind in observation.mistake_kinds], observation.notes
        )
        reply = replace(reply, raw=raw, usage=Usage(given, len(tokens)), prompt=self._prompt.hash)
        return reply, Written(observation, tokens)

    def tokens(self, choice: Written) -> int:
        return len(choice.tokens)

    def log_probs(self, choices: Sequence[Written]) -> torch.Tensor:
        return torch.cat([self._log_probs(choice) for choice in choices])

    def _log_probs(self, choice: Written) -> torch.Tensor:
        inputs = dict(self.inputs(choice.observation))
        tokens = torch.tensor([choice.tokens], device=self.model.device)
        # The reply follows the prompt as keys and values only. Fed in with it, a token that the
        # model happened to write, such as `<image>`, would be taken for a place to put a frame.
        prompt = self.model(**inputs, use_cache=True, logits_to_keep=1)
        logits = prompt.logits
        if len(choice.tokens) > 1:
            rest = self.model(input_ids=tokens[:, :-1], past_key_values=prompt.past_key_values)
            logits = torch.cat([logits, rest.logits], dim=1)
        return logits[0].float().log_softmax(1).gather(1, tokens.T)[:, 0]

    def parameters(self) -> list[torch.Tensor]:
        return [parameter for parameter in self.model.parameters() if parameter.requires_grad]

    def save(self, folder: Path) -> None:
        """In PEFT's own format, which model servers read too."""
        self.model.save_pretrained(folder, save_embedding_layers=False)

    def load(self, folder: Path) -> None:
        peft.set_peft_model_state_dict(self.model, load_file(folder / "adapter_model.safetensors"))
