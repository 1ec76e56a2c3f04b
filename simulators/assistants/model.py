"""A vision-language model as an assistant, asked afresh at each call."""

from dataclasses import replace

from simulators.assistants import prompting
from simulators.assistants.protocol import Observation, OnDraft, Reply, Watcher
from simulators.assistants.replies import Drafts, read_reply, reply_schema
from simulators.core.settings import AssistantSettings
from simulators.providers.base import Provider


class ModelAssistant(Watcher):
    def __init__(self, settings: AssistantSettings, provider: Provider) -> None:
        super().__init__(settings)
        self._provider = provider
        self._prompt = prompting.prompt_of(settings)

    async def reply(self, observation: Observation, on_draft: OnDraft) -> Reply:
        kinds = [kind.name for kind in observation.mistake_kinds]
        completion = await self._provider.complete(
            prompting.system(self._prompt, observation),
            prompting.contents(observation),
            schema=reply_schema(kinds),
            on_text=Drafts(kinds, on_draft),
        )
        return replace(
            read_reply(completion.text, kinds, observation.notes),
            raw=completion.text,
            model=completion.model,
            usage=completion.usage,
            prompt=self._prompt.hash,
        )

    async def close(self) -> None:
        await self._provider.close()
