"""A vision-language model as an assistant, asked afresh at each call."""

from simulators.assistants import prompting
from simulators.assistants.protocol import Observation, OnDraft, Reply, Watcher
from simulators.assistants.replies import Reader, reply_schema
from simulators.core.settings import AssistantSettings
from simulators.providers.base import Content, Provider


class ModelAssistant(Watcher):
    def __init__(self, settings: AssistantSettings, provider: Provider) -> None:
        super().__init__(settings)
        self.provider = provider
        self._prompt = prompting.prompt_of(settings)
        self._reader = Reader(self._prompt)

    async def reply(self, observation: Observation, on_draft: OnDraft) -> Reply:
        completion = await self.provider.complete(
            prompting.system(self._prompt, observation),
            self.contents(observation),
            schema=reply_schema(observation),
            on_text=self._reader.drafts(observation, on_draft),
        )
        return self._reader.reply(observation, completion)

    async def close(self) -> None:
        await self.provider.close()

    def contents(self, observation: Observation) -> list[Content]:
        return prompting.contents(observation)
