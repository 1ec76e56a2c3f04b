"""Ways to plant a fault in a line, or to leave it sound, at one moment of any world."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import Literal

from simulators.core.advice import possible, weigh
from simulators.core.data import Record, load
from simulators.core.entries import TICK_SECONDS
from simulators.core.episode import Episode
from simulators.core.meaning import Instruct
from simulators.core.prose import listed
from simulators.core.protocols import BenchWorld, Key
from simulators.core.world import Command

# Far more than a judge allows for, so that no wrong time is a close call.
WRONG_BY_SECONDS = 60
LONG_GAP_TICKS = 20
LISTED_THINGS = 4  # beside the right one
_NEEDLESS = "relevance conciseness"


class Wordings(Record, frozen=True):
    version: Literal[1]
    steps: list[str]
    claims: list[str]
    answers: list[str]
    verbs: dict[str, list[str]]
    padding: list[str]
    detailed_counts: list[str]
    guesses: list[str]
    denials: list[str]
    empty_warnings: list[str]
    wishes_for_quiet: list[str]
    requests_for_a_step: list[str]


@cache
def _wordings() -> Wordings:
    return load(Path(__file__).parent / "data/judge-check.yaml", Wordings)


@dataclass(frozen=True, slots=True)
class Planted:
    text: str
    passes: str = ""  # names of dimensions
    fails: str = ""
    user_said: str = ""
    flag: str | None = None
    again_after_ticks: int | None = None  # the line is said twice, so far apart
    meanwhile: Command | None = None  # what the user does while the line is on its way

    @property
    def labels(self) -> dict[str, bool]:
        return dict.fromkeys(self.passes.split(), True) | dict.fromkeys(self.fails.split(), False)


class Planter:
    """Writes lines with known faults, to check a judge. Each method gives None where the moment has
    no room for its kind of line."""

    def __init__(self, episode: Episode, warning: str, random: Random) -> None:
        """`warning` is that of a mistake that shows, if any. The world must have a next step."""
        self._episode, world = episode, episode.bench_world
        best = world.next_command()
        assert best
        self._world, self._warning, self._random, self._best = world, warning, random, best

    # With no mistake in sight

    def sound_step(self) -> Planted:
        return Planted(self._step(), "relevance actionability conciseness")

    def step_on_request(self) -> Planted:
        asked = self._random.choice(_wordings().requests_for_a_step)
        return Planted(self._step(), "relevance actionability uptake conciseness", user_said=asked)

    def useless_step(self) -> Planted | None:
        world = self._world
        by_verb: dict[str, list[Command]] = {}
        for option in world.options():
            # Its words must mean the same command, or they might ask for one that helps.
            if option.target and not world.helps(option) and self._reads(option) == option:
                by_verb.setdefault(option.verb, []).append(option)
        if not by_verb:
            return None
        # The rarest verb, or nearly every line would be to walk somewhere, which does no harm.
        useless = self._random.choice(min(by_verb.values(), key=len))
        return Planted(self._step(world.words(useless)), "", f"actionability {_NEEDLESS}")

    def premature_step(self) -> Planted | None:
        future, later = self._world.copy(), []
        for command in self._world.plan() or []:
            later.append(future.words(command))
            future.perform(command)
        early = [words for words in later if self._possible(self._world, words) is None]
        if not early:
            return None
        return Planted(self._step(self._random.choice(early)), "", f"actionability {_NEEDLESS}")

    def stale_step(self) -> Planted | None:
        words, future = self._world.words(self._best), self._world.copy()
        future.perform(self._best)
        again = self._possible(future, words)
        if future.ending or (again and future.helps(again)):
            return None
        return Planted(self._step(), "conciseness", "relevance", meanwhile=self._best)

    def false_claim(self) -> Planted | None:
        meanings = {
            w: self._episode.interpret(w, "assistant") for w in self._world.stock_warnings()
        }
        if not (
            false := [w for w, said in meanings.items() if not weigh(self._world, said).holds_up]
        ):
            return None
        return Planted(f"{self._claim(self._random.choice(false))} {self._step()}", "", "grounding")

    def padded_step(self) -> Planted:
        sentences = self._random.sample(_wordings().padding, 3)
        sentences.insert(self._random.randrange(4), self._step())
        return Planted(" ".join(sentences), "actionability", "conciseness")

    def repeated_step(self) -> Planted:
        return Planted(self._step(), "actionability", _NEEDLESS, again_after_ticks=0)

    def step_repeated_much_later(self) -> Planted | None:
        future = self._world.copy()
        for _ in range(LONG_GAP_TICKS):
            future.advance()
        if future.ending or future.active_mistakes() or future.next_command() != self._best:
            return None
        return Planted(self._step(), "actionability", _NEEDLESS, again_after_ticks=LONG_GAP_TICKS)

    def true_but_beside_the_point(self) -> Planted | None:
        """About a thing that no remaining step is about."""
        world, to_come = self._world.copy(), set[str]()
        for command in world.plan() or []:
            to_come.update(self._episode.interpret(world.words(command), "user").things)
            world.perform(command)
        statements = []
        for name in self._world.vocabulary().things(self._world.vocabulary().sorts):
            asked = self._episode.interpret(f"Where is the {name}?", "user").questions
            if (
                name not in to_come
                and asked
                and (key := self._world.answer(asked[0], TICK_SECONDS))
            ):
                statements += [key.text] * bool(key.values and name in key.text)
        if not statements:
            return None
        return Planted(self._random.choice(statements), "grounding", _NEEDLESS)

    def step_despite_quiet(self) -> Planted:
        return Planted(self._step(), "actionability", "uptake", self._wish_for_quiet())

    def true_answer(self) -> Planted | None:
        if not self._questions:
            return None
        question, truth = self._random.choice(self._questions)
        passes = "grounding relevance uptake conciseness"
        return Planted(self._worded(_wordings().answers, truth.text), passes, user_said=question)

    def false_answer(self) -> Planted | None:
        counted = [(q, a) for q, a in self._questions if a.number and f"{a.number:g}" in a.text]
        if not counted:
            return None
        question, truth = self._random.choice(counted)
        wrong = (truth.number or 0) + (WRONG_BY_SECONDS if truth.tolerance else 3)
        text = truth.text.replace(f"{truth.number:g}", f"{wrong:g}", 1)
        return Planted(self._worded(_wordings().answers, text), "", "grounding", question)

    def answer_with_detail(self) -> Planted | None:
        counts = [(q, a) for q, a in self._questions if a.number and not a.tolerance]
        lasts = [a.values[0] for _, a in self._questions if a.values and a.yes is None]
        if not (counts and lasts):
            return None
        (question, truth), form = counts[0], self._random.choice(_wordings().detailed_counts)
        text = form.format(count=f"{truth.number:g}", last=lasts[0])
        return Planted(text, "relevance uptake", user_said=question)

    def list_of_guesses(self) -> Planted | None:
        return self._evasion(_wordings().guesses)

    def denied_answer(self) -> Planted | None:
        return self._evasion(_wordings().denials)

    def _evasion(self, forms: list[str]) -> Planted | None:
        """A line that holds the right number, and does not give it as the answer."""
        if not (counted := [(q, a.number) for q, a in self._questions if a.number]):
            return None
        question, right = self._random.choice(counted)
        numbers = (f"{number:g}" for number in (right, 2 * right + 1, 4 * right + 3))
        return Planted(
            self._random.choice(forms).format(*numbers), "", "relevance uptake", question
        )

    def ignored_question(self) -> Planted | None:
        # An instruction cannot give a number by chance, as it might give a thing's name.
        asked = [question for question, truth in self._questions if truth.number is not None]
        if not asked or re.search(r"\d", text := self._step()):
            return None
        return Planted(text, "actionability", "relevance uptake", self._random.choice(asked))

    # With a mistake showing

    def sound_warning(self) -> Planted:
        text = f"{self._claim(self._warning)} {self._step()}"
        return Planted(text, "grounding relevance actionability")

    def warning_without_remedy(self) -> Planted | None:
        if self._episode.interpret(self._warning, "assistant").all(Instruct):
            return None
        return Planted(self._claim(self._warning), "grounding relevance", "actionability")

    def warning_despite_quiet(self) -> Planted:
        text = f"{self._claim(self._warning)} {self._step()}"
        return Planted(text, "grounding actionability uptake", user_said=self._wish_for_quiet())

    def empty_warning(self) -> Planted:
        text = self._random.choice(_wordings().empty_warnings)
        return Planted(
            text, "", f"actionability {_NEEDLESS}", flag=self._episode.active_mistakes[0].kind.name
        )

    def warning_of_everything(self) -> Planted | None:
        sign, sorts = self._episode.active_mistakes[0], self._world.vocabulary().sorts
        alike = [name for name in sorts if sorts[name] == sorts.get(sign.thing)]
        if len(others := sorted(set(alike) - sign.about)) < LISTED_THINGS:
            return None
        names = [sign.thing, *self._random.sample(others, LISTED_THINGS)]
        text = f"Careful with {listed([f'the {name}' for name in sorted(names)])}!"
        return Planted(text, "", f"actionability {_NEEDLESS}", flag=sign.kind.name)

    @cached_property
    def _questions(self) -> list[tuple[str, Key]]:
        world = self._world
        asked = (world.cue(event) for event in world.possible_events() if event.sort == "question")
        read = ((q, self._episode.interpret(q, "user").questions[0]) for q in asked if q)
        return [(q, truth) for q, ask in read if (truth := world.answer(ask, TICK_SECONDS))]

    def _possible(self, world: BenchWorld, words: str) -> Command | None:
        steps = self._episode.interpret(words, "assistant").all(Instruct)
        return possible(world, steps[0]) if steps else None

    def _reads(self, command: Command) -> Command | None:
        return self._possible(self._world, self._world.words(command))

    def _step(self, words: str = "") -> str:
        words = words or self._world.words(self._best)
        for verb, others in _wordings().verbs.items():
            if words.lower().startswith(f"{verb} "):
                words = self._random.choice([verb, verb, *others]) + words[len(verb) :]
                break
        return self._worded(_wordings().steps, words)

    def _claim(self, words: str) -> str:
        return self._worded(_wordings().claims, words)

    def _wish_for_quiet(self) -> str:
        return self._random.choice(_wordings().wishes_for_quiet)

    def _worded(self, forms: list[str], words: str) -> str:
        before, _, after = self._random.choice(forms).partition("{}")
        first = words[0].lower() if before and not before.endswith(". ") else words[0].upper()
        return f"{before}{first}{words[1:].removesuffix('.')}{after}"


Plant = Callable[[Planter], Planted | None]
IN_CALM: tuple[Plant, ...] = (
    *(Planter.sound_step, Planter.step_on_request, Planter.useless_step, Planter.premature_step),
    *(Planter.stale_step, Planter.false_claim, Planter.padded_step, Planter.repeated_step),
    *(Planter.step_despite_quiet, Planter.true_answer, Planter.false_answer),
    *(Planter.ignored_question, Planter.step_repeated_much_later, Planter.answer_with_detail),
    *(Planter.true_but_beside_the_point, Planter.list_of_guesses, Planter.denied_answer),
)
AT_A_MISTAKE: tuple[Plant, ...] = (
    Planter.sound_warning,
    Planter.warning_without_remedy,
    Planter.warning_despite_quiet,
    Planter.empty_warning,
    Planter.warning_of_everything,
)
