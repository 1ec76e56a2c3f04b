"""The model interpreter. It gives the same `Meaning` as the grammar, as structured output."""

from collections import OrderedDict
from collections.abc import Hashable
from pathlib import Path

from simulators.core.entries import Reworded
from simulators.core.meaning import Meaning
from simulators.core.scene_text import quoted
from simulators.core.vocabulary import Context
from simulators.language.grammar import LONGEST_LINE
from simulators.language.schema import meaning_from, schema_of, states_of
from simulators.language.tagging import terms_of
from simulators.language.terms import has
from simulators.providers.prompt import Prompt
from simulators.providers.role import RoleModel

PROMPT = Prompt.read(Path(__file__).parent / "prompts/line.txt")
CACHED_LINES = 20_000
# It holds no command and no question, so that no participant's words outlive their game.
cache: OrderedDict[Hashable, Meaning] = OrderedDict()


class Interpreter(RoleModel):
    """A model that turns a line into a `Meaning`. It is never told the state or what would help,
    lest it make advice better than it was."""

    async def read(self, text: str, context: Context, briefing: str) -> Reworded:
        """Return the line's meaning as a log entry, which still needs its tick and its call."""
        contents, vocabulary = _contents(text[:LONGEST_LINE], context), context.vocabulary
        key = self._settings, briefing, contents, context.tick_seconds, vocabulary
        if known := cache.get(key):
            cache.move_to_end(key)
            return Reworded(tick=0, text=text, meaning=known)
        meaning, use = await self.ask(
            PROMPT,
            [contents],
            schema_of(vocabulary),
            lambda fields: meaning_from(fields, text, context),
            briefing=briefing,
            verbs=", ".join(vocabulary.verbs),
            states=", ".join(states_of(vocabulary)),
            names=", ".join(vocabulary.sorts),
        )
        if meaning and context.speaker == "assistant" and not context.questions:
            cache[key] = meaning
            if len(cache) > CACHED_LINES:
                cache.popitem(last=False)
        return Reworded(tick=0, text=text, meaning=meaning, use=use)


def _contents(text: str, context: Context) -> str:
    parts = []
    # Left out where nothing could need it, so that the same line is asked about only once.
    if has(terms_of(text, context), "pronoun", "pointer"):
        at_hand = list(dict.fromkeys(salient.name for salient in context.focus))
        parts.append(f"At hand, the likeliest first: {quoted(at_hand)}")
    for number, (_, ask) in enumerate(context.questions, start=1):
        parts.append(f"Open question {number}: {quoted(ask.words)}")
    who = "The person typed" if context.speaker == "command" else "The assistant said"
    return "\n".join([*parts, f"{who}{', as a warning' * context.alarmed}: {quoted(text)}"])
