"""The prompts of a study's models, for its methods and its preregistration."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from simulators.assistants.prompting import prompt_of
from simulators.core.entries import Call
from simulators.core.prose import listed
from simulators.language import model as interpreter
from simulators.providers.prompt import Prompt
from simulators.providers.registry import is_model
from simulators.scoring import model_judge
from studies.analysis.sample import Sample
from studies.live.endings import entries_of
from studies.models import Assistant
from studies.runs.models import Judgment


class Shown(NamedTuple):
    title: str
    about: str
    text: str


def prompts_of(sample: Sample) -> list[Shown]:
    users: dict[Prompt, list[Assistant]] = {}
    for assistant in sample.assistants:
        if is_model(assistant.name):
            users.setdefault(prompt_of(assistant.settings()), []).append(assistant)
    found = [
        _shown(listed([str(one) for one in own]), prompt, _logged(sample, own))
        for prompt, own in users.items()
    ]
    if judges := [name for name in sample.judges if is_model(name)]:
        judgments = Judgment.objects.filter(episode__in=sample.stored, judge__in=judges)
        logged = judgments.values_list("prompt", flat=True).distinct()
        found.append(_shown(f"the judge {listed(judges)}", model_judge.PROMPT, logged))
    if name := sample.study.model_interpreter:
        found.append(_shown(f"the interpreter {name}", interpreter.PROMPT, ()))
    return found


def _shown(whose: str, prompt: Prompt, logged: Iterable[str]) -> Shown:
    about = f"Its hash is {prompt.hash}."
    about += " Each $name is filled in for the game." * bool(prompt.placeholders)
    if others := sorted(set(logged) - {prompt.hash, ""}):
        about += (
            f" The logs also name {listed(others)}, so some games had another text, from another "
            "version of this software."
        )
    return Shown(f"The prompt of {whose}", about, prompt.text)


def _logged(sample: Sample, assistants: list[Assistant]) -> Iterator[str]:
    """The hashes in the first and the last game, between which any upgrade would lie."""
    games = [
        played.assignment.episode for played in sample.usable if played.assistant in assistants
    ]
    games.sort(key=attrgetter("started_at"))
    for episode in games[:1] + games[1:][-1:]:
        yield from (entry.prompt for entry in entries_of(episode) if isinstance(entry, Call))
