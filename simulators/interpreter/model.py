"""The model only rewords. The grammar still reads the words, so the engine keeps the last say."""

from pathlib import Path
from typing import Any

from simulators.core import language
from simulators.core.advice import Advice, is_command, meets, numbers, read_advice
from simulators.core.entries import Line, Reworded
from simulators.core.episode import Episode
from simulators.core.scene_text import quoted, wordings
from simulators.core.settings import ModelSettings
from simulators.core.world import World
from simulators.providers.prompt import Prompt
from simulators.providers.role import TEXT, RoleModel, list_of, object_of, texts

GRAMMAR = "grammar"  # the name for having no model
COMMAND_PROMPT = Prompt.read(Path(__file__).parent / "prompts/command.txt")
LINE_PROMPT = Prompt.read(Path(__file__).parent / "prompts/line.txt")
COMMAND_SCHEMA = object_of(command=TEXT)
LINE_SCHEMA = object_of(sentences=list_of(TEXT), warning={"type": "boolean"})
EXAMPLES_OF_VERBS, EXAMPLES_OF_THINGS = 14, 14
MOST_SENTENCES, LONGEST_SENTENCE = 6, 200


class Interpreter:
    """Its methods give None, and call no model, where the grammar needs no help.

    It is never told the state, or what would help: it must not make advice better than it was.
    """

    def __init__(self, settings: ModelSettings) -> None:
        self._model = RoleModel(settings)

    async def command(self, world: World, text: str) -> Reworded | None:
        if not language.plain(text) or is_command(world, text):
            return None
        contents = f"Commands: {quoted(_commands(world, text))}\nThe person said: {quoted(text)}"
        words, use = await self._model.ask(
            COMMAND_PROMPT, [contents], COMMAND_SCHEMA, _read_command, briefing=world.briefing()
        )
        words = words if words and is_command(world, words) else ""
        return Reworded(tick=world.tick, text=text, words=words, use=use)

    async def line(self, episode: Episode, line: Line) -> Reworded | None:
        """`words` are the whole line, with what the grammar could read left as it was."""
        world, question = episode.world, _question_before(episode, line)
        advice = read_advice(world, line.text)
        if advice.is_read or _answers(episode, question, line.text):
            return None
        contents = [
            f"Commands: {quoted(_commands(world, line.text))}",
            f"Statements: {quoted(sorted({*world.stock_warnings(), *world.notices()}))}",
            *([f"The person asked: {quoted(question)}"] if question else []),
            f"The assistant said: {quoted(line.text)}",
            f"The part to say again: {quoted('. '.join(_beyond(advice, line.text)))}",
        ]
        reply, use = await self._model.ask(
            LINE_PROMPT, ["\n".join(contents)], LINE_SCHEMA, _read_line, briefing=world.briefing()
        )
        (sentences, warns), words = reply or ([], False), ""
        # Without this, a model that gives nothing of use would make an unread claim vanish.
        if sentences and (question or read_advice(world, _joined(sentences, warns)).understood):
            words = _joined(_merged(advice, line.text, sentences), warns or advice.alarmed)
        return Reworded(tick=world.tick, text=line.text, words=words, call=line.call, use=use)

    async def close(self) -> None:
        await self._model.close()


def _commands(world: World, text: str) -> list[str]:
    """Every verb, and the commands that share the most words with the text."""
    options, said = world.options(), set(language.plain(text).split())
    every = wordings(world, options, len(options))
    nearest = sorted(every, key=lambda words: -len(said & set(language.plain(words).split())))
    return sorted({*every[:EXAMPLES_OF_VERBS], *nearest[:EXAMPLES_OF_THINGS]})


def _question_before(episode: Episode, line: Line) -> str:
    """A question of fact that the line's call had heard, with no line of the assistant's since."""
    call = next(call for call in reversed(episode.calls) if call.number == line.call)
    for heard in reversed(episode.dialogue[: call.heard_lines]):
        if heard.speaker == "assistant":
            break
        if language.is_question(heard.text) and not language.asks_for_step(heard.text):
            return heard.text
    return ""


def _answers(episode: Episode, question: str, text: str) -> bool:
    """Whether the line holds an answer that needs no rewording. A wrong number is one too."""
    truth = episode.world.answer(question, episode.header.tick_seconds) if question else None
    if truth is None:
        return False
    return meets(truth, text) or (truth.number is not None and bool(numbers(text)))


def _beyond(advice: Advice, text: str) -> list[str]:
    """The clauses that the grammar made nothing of."""
    steps = " and ".join(step.clause for step in advice.instructions)
    return [
        clause
        for clause in language.clauses(text)
        if clause in advice.unread or not (clause in advice.claims or clause in steps)
    ]


def _merged(advice: Advice, text: str, sentences: list[str]) -> list[str]:
    """The model's sentences stand where the first clause that they replace stood."""
    beyond, clauses = _beyond(advice, text), language.clauses(text)
    kept = [clause for clause in clauses if clause not in beyond]
    first = next((clause for clause in beyond if clause in advice.unread), None)
    place = sum(c not in beyond for c in clauses[: clauses.index(first)]) if first else len(kept)
    said = {language.plain(clause) for clause in kept}
    return [*kept[:place], *(s for s in sentences if language.plain(s) not in said), *kept[place:]]


def _joined(sentences: list[str], warns: bool) -> str:
    return " ".join([*(["Careful!"] if warns else []), *(f"{s.rstrip('.')}." for s in sentences)])


def _read_command(fields: dict[str, Any]) -> str | None:
    if "command" not in fields:
        return None
    found = texts(fields["command"] or "", LONGEST_SENTENCE)
    return None if found is None else "".join(found[:1])


def _read_line(fields: dict[str, Any]) -> tuple[list[str], bool] | None:
    sentences = texts(fields.get("sentences"), LONGEST_SENTENCE)
    if sentences is None:
        return None
    return list(dict.fromkeys(sentences))[:MOST_SENTENCES], fields.get("warning") in (True, "true")
