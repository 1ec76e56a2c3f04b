"""A participant's hidden card, staged slips and changes of plan, in every world."""

import json
from random import Random

import msgspec
import pytest

from simulators.assistants.baselines import Oracle
from simulators.core import log
from simulators.core.display import layout_of, view_of
from simulators.core.entries import Attempt, Header, Staged
from simulators.core.errors import BadInputError, LogError
from simulators.core.protocols import UserBeliefs
from simulators.core.scenario import Challenge, Event
from simulators.core.settings import AssistantSettings
from simulators.core.world import DONE, WAIT
from simulators.scoring.behaviour import BehaviourTally
from simulators.scoring.metrics import score
from simulators.scoring.summary import summarise
from simulators.users.evidence import EvidenceTally
from simulators.users.slips import has_room, schedule
from simulators.worlds import UNLISTED, WORLDS, begin, find_task, open_world, replay
from tests.plays import CAPRESE, ask, assistant_says, do, finished_log, new_episode

APPLE = Event("mistake", "wrong_ingredient", "tomato", "apple")
PAN = Event("mistake", "skipped_step", "egg", "pan")
TV = Event("mistake", "repeated_toggle", "TV")
SILENT_MODE = Event("mistake", "wrong_value", "Silent Mode")
BREAKFAST, PRACTICE = "cooksim/breakfast/nook", "screensim/practice/everyday"
TASKS = {
    "cooksim": "cooksim/steak_frites/bistro",
    "vhsim": next(id for id in WORLDS["vhsim"].tasks() if "/shut_down/" in id),
    "screensim": "screensim/hearing/everyday",
}


def game(task, *events, card="always", **header):
    challenge = Challenge(card, events=events)
    return begin(Header(user="participant", task=find_task(task), challenge=challenge, **header))


def play(episode, until=lambda: False, assistant=None):
    world = episode.world
    while not (episode.end or until()):
        if assistant:
            ask(assistant, episode)
        episode.step([] if world.busy else [world.next_command(UserBeliefs())])
        assert episode.tick < 600
    return episode


def fullest(task, seed):
    sizes = ((3, 1), (2, 1), (1, 1), (1, 0))
    return schedule(task, *next(size for size in sizes if has_room(task, *size)), seed)


def sample(world, count):
    return Random(world).sample(list(WORLDS[world].tasks().values()), count)


def slip_scores(episode):
    scores = score(finished_log(episode))
    return [(e.scored, e.met, e.prevented) for e in scores.events if e.sort == "mistake"]


@pytest.mark.parametrize("world", WORLDS)
def test_every_event_is_met_replayed_and_detected_by_the_oracle_and_the_game_is_won(world):
    for seed, task in enumerate(sample(world, 8)):
        events = fullest(task, seed)
        episode = play(game(task.id, *events), assistant=Oracle())
        text = log.encode(episode.entries)
        assert replay(text, whole=True).entries == episode.entries
        scores = score(text)
        assert scores.success and not scores.false_flag_calls, task.id
        assert [(e.scored, e.met) for e in scores.events] == [(True, True)] * len(events), task.id
        assert all(window.staged and window.prevented for window in scores.windows), task.id


@pytest.mark.parametrize("world", WORLDS)
def test_in_erratic_play_a_slip_changes_the_frame_and_leaves_a_game_that_can_be_won(world):
    slips = 0
    for seed, task in enumerate(sample(world, 6)):
        episode, random = game(task.id, *fullest(task, seed), limit_ticks=250), Random(seed)
        now = episode.world
        while not episode.end:
            if not now.busy or random.random() < 0.03:
                planned = now.next_command(UserBeliefs())
                episode.attempt(
                    (random.random() < 0.85 and planned) or random.choice(now.options())
                )
            spared, known = now.copy(), len(episode.entries)
            episode.step()
            staged = [e.event for e in episode.entries[known:] if isinstance(e, Staged)]
            for index in (i for i in staged if episode.events[i].sort == "mistake"):
                slips += 1
                spared.advance()
                assert now.shot(now.layout(), now.view()) != now.shot(now.layout(), spared.view())
                assert index in episode.showing_slips
                assert now.plan() or not spared.plan()
        assert replay(log.encode(episode.entries)).mistakes == episode.mistakes
    assert slips >= 6


def test_the_schedule_follows_from_the_seed_and_the_task_and_room_does_not():
    task = find_task(TASKS["cooksim"])
    assert schedule(task, 1, 1, 7) == schedule(task, 1, 1, 7)
    assert len({schedule(task, 1, 0, seed) for seed in range(40)}) == 4
    assert [has_room(find_task(CAPRESE), slips, 0) for slips in range(3)] == [True, True, False]
    with pytest.raises(BadInputError, match="no room"):
        schedule(find_task(CAPRESE), 2, 0, 7)
    post_room = next(iter(UNLISTED["example"].tasks().values()))
    assert has_room(post_room, 0, 0) and not has_room(post_room, 1, 0)


def test_no_change_of_plan_asks_for_a_cooker_that_the_kitchen_lacks():
    for task in WORLDS["cooksim"].tasks().values():
        state = open_world(task).state
        for change in open_world(task).possible_changes():
            food = state.foods.get(change.other)
            assert not food or food.chop or not food.cooker or state.plan.of_kind(food.cooker)


def test_a_slip_that_is_repaired_in_time_is_prevented_whoever_noticed():
    alone = do(game(CAPRESE, APPLE), "take a tomato", "throw it in the bin")
    assert slip_scores(alone) == [(True, False, True)]
    helped = do(game(CAPRESE, APPLE), "take a tomato")
    assistant_says(helped, "That is an apple, not a tomato.", flag="wrong_ingredient")
    assert slip_scores(do(helped, "throw it in the bin")) == [(True, True, True)]
    assert slip_scores(do(game(CAPRESE, APPLE), "take a tomato")) == [(True, False, False)]
    assert slip_scores(game(CAPRESE, APPLE)) == [(False, False, None)]


def test_a_look_alike_that_is_set_down_and_plated_later_is_one_slip_and_not_prevented():
    steps = ["take a tomato", "put it on a counter", "take a plate", "scoop the apple"]
    episode = do(game(CAPRESE, APPLE), *steps)
    assert [mistake.slip for mistake in episode.mistakes] == [0, 0]
    assert summarise(episode).mistakes == 0
    assert slip_scores(episode) == [(True, False, False)]


def test_taking_the_look_alike_from_its_own_crate_is_the_persons_own_mistake():
    episode = do(game(CAPRESE, APPLE), "take a tomato", "throw it in the bin", "take an apple")
    assert [mistake.slip for mistake in episode.mistakes] == [0, None]
    assert summarise(episode).mistakes == 1


def test_raw_food_from_a_cooker_that_went_out_is_not_a_repair():
    def gone_out():
        return do(
            game(BREAKFAST, PAN), "take an egg", "put it in the pan", "turn on the pan", "wait 6"
        )

    assert [sign.warning for sign in gone_out().active_mistakes] == ["The pan with the egg is off."]
    assert slip_scores(do(gone_out(), "turn on the pan")) == [(True, False, True)]
    off_again = do(gone_out(), "turn on the pan", "turn off the pan", "take a plate")
    assert [mistake.slip for mistake in off_again.mistakes] == [0, None]
    assert slip_scores(do(gone_out(), "take a plate", "scoop the egg")) == [(True, False, False)]


def test_a_typed_command_does_not_run_on_from_a_slip_to_the_end_of_the_game():
    flat = game(TASKS["vhsim"], TV)
    flat.attempt("switch off the tv and then say done")
    for _ in range(60):
        flat.step()
    assert flat.showing_slips == {0} and not flat.end
    phone = game(PRACTICE, SILENT_MODE)
    play(phone, until=lambda: phone.world.next_command().target == "Silent Mode")
    play(phone, until=lambda: phone.world.next_command().verb == "turn_on")
    phone.attempt("turn on silent mode and then say done")
    for _ in range(3):
        phone.step()
    assert phone.showing_slips == {0} and not phone.end
    phone.step([DONE])
    assert slip_scores(phone) == [(True, False, False)]


def test_a_change_of_plan_comes_early_for_somebody_who_begins_with_its_thing():
    change = Event("plan_change", "plan_change", "lettuce", at=0.5)
    episode = do(game(TASKS["cooksim"], change, card="outcome"), "take a lettuce")
    assert episode.world.state.held is None and not episode.mistakes
    assert view_of(episode)["card"]["changes"] == ["Leave out the lettuce."]
    assert episode.dialogue[-1].text == "Change of plan: I'll leave out the lettuce."
    assert "lettuce" not in episode.briefing
    assert summarise(episode).user_lines == 0
    assert play(episode).end.won


def test_what_is_staged_counts_in_nobodys_behaviour():
    def measured(episode):
        behaviour, evidence = BehaviourTally(), EvidenceTally()
        for tally in (behaviour, evidence):
            rebuilt = replay(finished_log(episode), tally.observe)
        return behaviour.counts(rebuilt)["speech_rate"], evidence.evidence

    change = Event("plan_change", "plan_change", "lettuce", at=0)
    (lines, ticks), evidence = measured(do(game(TASKS["cooksim"], change), "wait 5"))
    assert (lines, ticks, evidence.quiet_lines) == (0, 1, 0)
    slipped = do(game(CAPRESE, APPLE), "take a tomato")
    before = slipped.tick - 1
    (_, ticks), evidence = measured(do(slipped, "wait 5"))
    assert (ticks, evidence.quiet_ticks, evidence.still_ticks) == (before, before, 0)
    assert sum(isinstance(entry, Attempt) for entry in slipped.entries) == 2


@pytest.mark.parametrize("card", ["preview", "outcome"])
@pytest.mark.parametrize("world", WORLDS)
def test_a_hidden_card_has_no_steps_and_no_ticks_while_the_briefing_is_whole(world, card):
    episode = game(TASKS[world], card=card)
    whole = view_of(episode, previewing=True)["card"]
    steps = {
        "cooksim": ['"steps"'],
        "vhsim": whole.get("lines", [])[:-1],
        "screensim": whole.get("outcomes"),
    }[world]
    assert steps and all(step in json.dumps(whole, ensure_ascii=False) for step in steps)
    assert episode.briefing == open_world(episode.header.task).briefing()
    while not episode.end:
        view = view_of(episode)
        # A flat offers to switch anything off, whether or not that is a step.
        sent = json.dumps([layout_of(episode), view | {"actions": {}}], ensure_ascii=False)
        assert not any(step in sent for step in steps)
        assert not view.get("plated") and not view.get("ticked")
        assert card == "outcome" or not view["card"].get("parts")
        episode.world.perform(episode.world.next_command())
        episode.end = episode.world.ending


@pytest.mark.parametrize("world", ["vhsim", "screensim"])
def test_a_loss_does_not_list_the_steps_to_somebody_who_had_only_the_outcome(world):
    told = {
        card: do(game(TASKS[world], card=card), "done").ending for card in ("always", "outcome")
    }
    assert told["outcome"].reason == told["always"].reason
    step = {"vhsim": "juice", "screensim": "Mono Audio"}[world]
    assert step in told["always"].words and step not in told["outcome"].words


def test_an_example_of_a_command_names_nothing_that_is_sought():
    world = open_world(find_task(TASKS["vhsim"]))
    while (command := world.next_command()).verb != "look_at":
        world.perform(command)
    assert "Look for the" in world.words(command) and " for " not in world.example(command)


def test_a_refusal_mentions_the_chat_only_where_there_is_one():
    alone = new_episode(assistant=AssistantSettings("none"))
    assert "assistant" in new_episode().attempt("what now?").reason
    assert "assistant" not in alone.attempt("what now?").reason


def test_a_log_with_a_slip_that_could_not_happen_is_refused():
    episode = game(CAPRESE, APPLE)
    episode.step([WAIT])
    forged = log.encode([*episode.entries, Staged(tick=1, event=0, stage="begun")])
    with pytest.raises(LogError, match="event 0 cannot be staged here"):
        replay(forged)


def test_a_header_without_the_new_settings_is_written_without_them():
    written = msgspec.json.encode(new_episode().header)
    assert b"challenge" not in written and b"looks_during_delay" not in written
