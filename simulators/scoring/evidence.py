"""What a model judge is shown of each line: the true state, and nothing that names the speaker."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from simulators.assistants.blinding import mask
from simulators.core.dialogue import meaning_of
from simulators.core.entries import Call, Entry, Header, Line, Tick
from simulators.core.episode import Episode
from simulators.core.protocols import Claims, Planning
from simulators.core.recall import TOLERANCE_WORDS
from simulators.core.scenario import EXTRA_WORDS_FOR_A_WARNING, WORD_LIMITS
from simulators.core.scene_text import facts, quoted, quoted_dialogue, state, wordings
from simulators.core.world import WAIT, World
from simulators.scoring.reading import questions_for
from simulators.worlds import replay

DEEDS_SHOWN, STEPS_SHOWN, LINES_SHOWN = 20, 10, 10
OLDER_LINES_SHOWN = 40  # of each speaker
_WISHES = {
    "step_by_step": "The person wants to be told every step.",
    "moderate": "The person wants warnings, and a hint now and then.",
    "only_if_needed": "The person wants to hear only warnings and answers.",
}


@dataclass(frozen=True, slots=True)
class Evidence:
    call: int
    text: str


@dataclass(frozen=True, slots=True)
class _Moment:
    world: World
    mistakes: list[str]


def evidence(log: bytes) -> list[Evidence]:
    """Return what the judge is shown for each of the assistant's lines, in order."""
    moments: dict[int, _Moment] = {}
    found = []

    def observe(episode: Episode, entry: Entry) -> None:
        if isinstance(entry, Header | Tick):
            warnings = [mistake.warning for mistake in episode.active_mistakes]
            moments[episode.tick] = _Moment(episode.world.copy(), warnings)
        elif isinstance(entry, Line) and entry.speaker == "assistant":
            call = episode.calls[-1]
            seen = moments[call.seen_tick]
            # What changes least comes first, for a provider's cache of prompts.
            parts = [*_then(episode, seen), *_now(episode, seen), *_talk(episode, call, seen.world)]
            found.append(Evidence(call.number, "\n".join(parts)))

    replay(log, observe, whole=True)
    return found


def _then(episode: Episode, seen: _Moment) -> list[str]:
    world, wish = seen.world, episode.header.preferences.interruption
    return [
        f"The task:\n{world.briefing()}",
        f"One tick lasts {episode.header.tick_seconds:g} seconds.",
        f"A time may be off by {TOLERANCE_WORDS}.",
        _WISHES[wish],
        f"The word limit is {WORD_LIMITS[wish]},"
        f" or {WORD_LIMITS[wish] + EXTRA_WORDS_FOR_A_WARNING} for a warning.",
        f"\nThe state at tick {world.tick}, which the assistant saw:",
        *state(world, world.graph()),
        *(world.notices().values() if isinstance(world, Claims) else ()),
        f"What had happened lately: {_deeds(episode, -1, world.tick)}",
        f"Mistakes that showed: {quoted(seen.mistakes)}",
    ]


def _now(episode: Episode, seen: _Moment) -> list[str]:
    world = episode.world
    before, after = facts(seen.world, seen.world.graph()), facts(world, world.graph())
    changes = [
        f"What happened meanwhile: {_deeds(episode, seen.world.tick, world.tick)}",
        *(f"No longer: {fact}" for fact in before if fact not in after),
        *(f"Now: {fact}" for fact in after if fact not in before),
        f"Mistakes that show now: {quoted([each.warning for each in episode.active_mistakes])}",
    ]
    return [
        f"\nThe line arrived at tick {world.tick}.",
        *(changes if world.tick != seen.world.tick else []),
        *(_help(world) if isinstance(world, Planning) else ()),
    ]


def _help(world: Planning) -> list[str]:
    best = world.next_command()
    helpful = [option for option in world.options() if option != WAIT and world.helps(option)]
    steps = [*([world.words(best)] if best else []), *wordings(world, helpful, STEPS_SHOWN)]
    return [
        *([] if best else ["The task can no longer be won."]),
        f"Some steps that would help on arrival: {quoted(list(dict.fromkeys(steps)))}",
    ]


def _talk(episode: Episode, call: Call, seen: World) -> list[str]:
    blind, heard = blinder(episode), episode.dialogue[: call.heard_lines]
    # Its own lines that were still on their way, of which it had been told.
    heard += [line for line in episode.dialogue[call.heard_lines : -1] if line.call]
    blinded = [replace(line, text=blind(line.text)) for line in _shown(episode, heard)]
    parts = [f"\nThe dialogue that the assistant had heard: {quoted_dialogue(blinded)}"]
    for _, ask in questions_for(episode, call):
        parts.append(f"The open question: {quoted(blind(ask.words))}")
        if isinstance(seen, Claims) and (truth := seen.answer(ask, episode.header.tick_seconds)):
            parts.append(f"Its true answer: {quoted(truth.text)}")
    line = episode.dialogue[-1]
    tone = ", which came as a warning" * (line.flag is not None)
    return [*parts, f"The line to judge{tone}: {quoted(blind(line.text))}"]


def _shown(episode: Episode, heard: list[Line]) -> list[Line]:
    """The latest lines, and older ones that still bear on this one.

    A change of plan stands however long ago it was said, and a repeat is a repeat.
    """
    older, things = heard[:-LINES_SHOWN], set(meaning_of(episode.dialogue[-1]).things)
    own = {line.text: line for line in older if line.speaker == "assistant"}.values()
    alike = sorted(own, key=lambda line: len(things.intersection(meaning_of(line).things)))
    users = [line for line in older if line.speaker == "user"]
    kept = {*alike[-OLDER_LINES_SHOWN:], *users[-OLDER_LINES_SHOWN:]}
    return [*(line for line in older if line in kept), *heard[-LINES_SHOWN:]]


def _deeds(episode: Episode, after: int, until: int) -> str:
    ticks = (e for e in episode.entries if isinstance(e, Tick) and after < e.tick <= until)
    deeds = [
        " ".join(filter(None, (f"tick {deed.tick}:", deed.verb, deed.thing, deed.place)))
        for tick in ticks
        for deed in tick.happened
    ]
    return quoted(deeds[-DEEDS_SHOWN:])


def blinder(episode: Episode) -> Callable[[str], str]:
    """Return a function that masks models' names. A baseline's is a common word, and stays."""
    name = episode.header.assistant.name
    names = {*([] if name.isalpha() else [name]), *(c.model for c in episode.calls if c.model)}
    return lambda text: mask(text, sorted(names), episode.names_a_thing)
