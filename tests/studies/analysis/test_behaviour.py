"""The ten measures and the evidence of rates, from logs whose right counts are known."""

from random import Random

import msgspec
import pytest

from benchmarks import recovery
from simulators.bench.behaviour_stats import observe
from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.entries import Line, Rates
from simulators.core.protocols import UserBeliefs
from simulators.core.settings import AssistantSettings
from simulators.scoring.behaviour import MEASURES, asks_for_guidance, disagrees
from simulators.worlds import WORLDS, find_task, find_world
from tests.plays import CAPRESE, assistant_says, do, finished_log, new_episode, user_says, wander


def measures(episode):
    return observe(finished_log(episode)).measures


def test_talk_is_counted_by_line_and_an_answer_must_come_within_ten_ticks():
    episode = new_episode()
    assistant_says(episode, "Hello.")
    user_says(do(episode, "wait 10"), "No, that is wrong.")
    assistant_says(episode, "Sorry.")
    user_says(do(episode, "wait 11"), "What do I do?")
    user_says(episode, "Fine")
    counts = measures(episode)
    assert (counts["speech_rate"], counts["utterance_length"]) == ((3, 21), (9, 3))
    assert (counts["guidance_requests"], counts["disagreement"]) == ((1, 3), (1, 3))
    assert (counts["responsiveness"], counts["task_success"]) == ((1, 2), (0, 1))


@pytest.mark.parametrize(
    ("text", "asks", "objects"),
    [
        ("where is the pan", True, False),
        ("Are you sure?", False, True),
        ("Really?", False, True),
        ("I don't think so", False, True),
        ("nothing left to chop", False, False),
    ],
)
def test_a_line_asks_or_disagrees_but_never_both(text, asks, objects):
    user_says(episode := new_episode(), text)
    (line,) = episode.dialogue
    assert (asks_for_guidance(line), disagrees(line)) == (asks, objects)


@pytest.mark.parametrize(("wait", "handled"), [(1, 1), (15, 0)])
def test_a_named_thing_is_taken_up_only_within_fifteen_ticks(wait, handled):
    episode = new_episode()
    assistant_says(episode, "Take a tomato.")
    assert measures(do(episode, f"wait {wait}", "take a tomato"))["suggestion_uptake"] == (
        handled,
        1,
    )


@pytest.mark.parametrize(("then", "ignored"), [("chop it", 1), ("wait 3", 0)])
def test_an_interruption_is_ignored_by_working_on_in_silence(then, ignored):
    episode = do(new_episode(), "take a tomato")
    assistant_says(episode, "Nice weather.")
    assert measures(do(episode, then))["ignored_interruptions"] == (ignored, 1)


@pytest.mark.parametrize("world", WORLDS)
def test_the_planners_own_play_is_efficient_in_time_and_takes_up_advice(world):
    episode = new_episode(find_world(world).suite_tasks("bench", 0)[0].id)
    while not episode.end:
        if not episode.world.busy:
            command = episode.world.next_command(UserBeliefs())
            assistant_says(episode, episode.world.words(command))
            episode.attempt(command)
        episode.step()
    conduct = observe(finished_log(episode))
    planned, done = conduct.measures["action_efficiency"]
    handled, named = conduct.measures["suggestion_uptake"]
    assert planned == done > 0
    assert handled > 0.8 * named
    assert conduct.measures["task_success"] == (1, 1)
    assert conduct.evidence.ready_ticks > conduct.evidence.still_ticks == 0


def test_staged_ticks_and_scheduled_lines_are_left_out():
    suite = load_suite("bench", "cooksim")
    scenario = next(s for s in suite.scenarios if "question" in [e.sort for e in s.events])
    oracle = Conditions(AssistantSettings(name="oracle"))
    episode = play(suite.task(scenario), scenario, oracle, 0).episode
    lines, ticks = observe(log.encode(episode.entries)).measures["speech_rate"]
    said = [e for e in episode.entries if isinstance(e, Line) and e.speaker == "user"]
    assert lines <= sum(line.event is None for line in said) < len(said)
    assert 0 < ticks < episode.tick


def test_a_fit_recovers_secret_rates_and_is_closer_on_participants_that_it_never_saw():
    design = [find_task(CAPRESE), find_task("cooksim/fish_and_chips/cottage")], ["sloppy"]
    secret = recovery.SECRET
    estimates = recovery.fitted(range(100), *design, secret)
    for name, truth in msgspec.structs.asdict(secret).items():
        standard_error = (truth * (1 - truth) / estimates[name].count) ** 0.5
        assert estimates[name].value == pytest.approx(truth, abs=3 * standard_error), name
    assert recovery.gain(range(100, 108), *design, secret, estimates).change.interval[0] > 0


@pytest.mark.parametrize("always", [0, 1])
def test_the_two_rates_with_few_chances_are_exact_at_their_ends(always):
    design = [find_task("cooksim/fish_and_chips/cottage")], ["sloppy"]
    secret = Rates(0.03, 0.4, always, 0.6, always)
    games = [recovery.conducts(n, *design, secret, "people")[0].evidence for n in range(24)]
    assert {game.parallel for game in games} - {None} <= {bool(always)}
    assert sum(game.parallel is not None or game.waited_ticks > 0 for game in games) >= 20
    offers = sum(game.offers for game in games)
    assert offers > 0
    assert sum(game.offers_taken for game in games) == always * offers


@pytest.mark.parametrize("world", WORLDS)
def test_aimless_play_with_several_commands_a_tick_gives_counts_within_their_wholes(world):
    tasks = find_world(world).suite_tasks("bench", 0)
    for seed in range(4):
        random = Random(seed)
        episode = new_episode(random.choice(tasks).id)

        def meddle(episode=episode, random=random):
            if episode.end or random.random() < 0.8:
                return
            command = random.choice(episode.world.options())
            warning = random.choice(episode.world.stock_warnings())
            assistant_says(episode, random.choice([episode.world.words(command), warning]))
            user_says(episode, random.choice(["What?", "🍔", "no"]))
            episode.attempt(random.choice([command, "dance"]))

        conduct = observe(finished_log(wander(episode, seed, 25, meddle)))
        for name, (part, whole) in conduct.measures.items():
            assert part >= 0
            assert part <= whole or MEASURES[name].unit[0] != "%"
        evidence = conduct.evidence
        assert evidence.quiet_ticks + evidence.prompted_ticks == episode.tick
        assert evidence.still_ticks <= evidence.ready_ticks <= episode.tick + 1
