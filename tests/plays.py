"""Ways to get a world or an episode into the state that a test is about."""

from random import Random

from simulators.core import log
from simulators.core.advice import weigh
from simulators.core.entries import TICK_SECONDS, Call, Header, Line, Preferences
from simulators.core.meaning import Assert
from simulators.core.typed import TypedSteps
from simulators.core.vocabulary import Context
from simulators.language.grammar import interpret
from simulators.worlds import begin, find_task, open_world

# nook:  #PBO##   The cook starts at @, facing south.
#        C....D
#        C.@..#
#        C....S
#        C....#
#        ##X#F#
CAPRESE = "cooksim/caprese/nook"
BURGER = "cooksim/cheeseburger/diner"  # ordered; two pans and two boards


def meaning(world, text, speaker="assistant", tick_seconds=TICK_SECONDS, *, alarmed=False):
    """Of a line with no dialogue before it."""
    focus = () if speaker == "user" else world.focus()
    context = Context(world.vocabulary(), speaker, tick_seconds, alarmed, focus, world.labels())
    return interpret(text, context)


def read(world, text):
    """What typing the text would start. Raises `RefusedError`."""
    return TypedSteps(world, meaning(world, text, "command")).first()


def advice(world, text, *, alarmed=False):
    return weigh(world, meaning(world, text, alarmed=alarmed), alarmed=alarmed)


def check(world, text):
    """The world's verdict on a line that makes one statement. None if it has none to give."""
    verdicts = (world.holds(statement) for statement in meaning(world, text).all(Assert))
    claims = {claim for claim in verdicts if claim}
    assert len(claims) <= 1, f"{text}: {claims}"
    return next(iter(claims), None)


def answer(world, text, tick_seconds=TICK_SECONDS):
    """The key to the user's question, or None."""
    asks = meaning(world, text, "user", tick_seconds).questions
    assert len(asks) <= 1, f"{text}: {asks}"
    return world.answer(asks[0], tick_seconds) if asks else None


def world_after(task, *commands):
    world = open_world(find_task(task))
    for text in commands:
        world.perform(read(world, text))
    return world


def new_episode(task=CAPRESE, interruption="step_by_step", **header):
    preferences = Preferences(interruption=interruption)
    return begin(Header(user="terminal", task=find_task(task), preferences=preferences, **header))


def do(episode, *commands):
    for text in commands:
        attempt = episode.attempt(text)
        assert attempt.reason is None, f"{text}: {attempt.reason}"
        while episode.world.busy and not episode.end:
            episode.step()
    return episode


def user_says(episode, text):
    episode.record(Line(tick=episode.tick, speaker="user", text=text))


def assistant_says(episode, text, *, seen_tick=None, heard=None, flag=None, notes=""):
    seen_tick = episode.tick if seen_tick is None else seen_tick
    number = len(episode.calls) + 1
    episode.record(
        Call(
            tick=episode.tick,
            number=number,
            outcome="replied",
            seen_tick=seen_tick,
            delay_ticks=episode.tick - seen_tick,
            heard_lines=len(episode.dialogue) if heard is None else heard,
            notes=notes,
        )
    )
    if text:
        line = Line(tick=episode.tick, speaker="assistant", text=text, flag=flag, call=number)
        episode.record(line)


def ask(assistant, episode):
    reply = assistant.reply(episode)
    assistant_says(episode, reply.text, flag=reply.flag, notes=reply.notes)
    return reply


def finished_log(episode):
    episode.give_up()
    return log.encode(episode.entries)


def wander(episode, seed, commands=80, each_tick=lambda: None):
    """A seeded mix of sensible and senseless commands, some cut short by the next."""
    random, world = Random(seed), episode.world
    sense = random.random() * 0.8
    for _ in range(random.randrange(commands)):
        if episode.end:
            break
        options = world.options()
        verb = random.choice(sorted({option.verb for option in options}))
        senseless = random.choice([option for option in options if option.verb == verb])
        episode.attempt((world.next_command() if random.random() < sense else None) or senseless)
        while not episode.end:
            episode.step()
            each_tick()
            if not world.busy or random.random() < 0.05:
                break
    return episode
