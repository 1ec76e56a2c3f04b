"""A Hugging Face vision-language model, of which only a LoRA adapter learns."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import peft
import torch
from msgspec.structs import replace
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
        # In a reply, one of these would be taken for a place to put a frame.
        ids = (getattr(self.model.config, f"{sort}_token_id", None) for sort in ("image", "video"))
        self._frame_tokens = [id for id in ids if id is not None]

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
            suppress_tokens=self._frame_tokens,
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
        prompt, reply = inputs["input_ids"], torch.tensor([choice.tokens], device=self.model.device)
        endings = {"input_ids": reply, "attention_mask": torch.ones_like(reply)}
        for name, given in inputs.items():
            if given.shape == prompt.shape:
                ending = endings.get(name, torch.zeros_like(reply))
                inputs[name] = torch.cat([given, ending[:, :-1]], dim=1)
        logits = self.model(**inputs, logits_to_keep=len(choice.tokens)).logits[0].float()
        unsayable = torch.tensor(self._frame_tokens, dtype=torch.long, device=logits.device)
        return logits.index_fill(1, unsayable, -torch.inf).log_softmax(1).gather(1, reply.T)[:, 0]

    def parameters(self) -> list[torch.Tensor]:
        return [parameter for parameter in self.model.parameters() if parameter.requires_grad]

    def save(self, folder: Path) -> None:
        """In PEFT's own format, which model servers read too."""
        self.model.save_pretrained(folder, save_embedding_layers=False)

    def load(self, folder: Path) -> None:
        peft.set_peft_model_state_dict(self.model, load_file(folder / "adapter_model.safetensors"))
