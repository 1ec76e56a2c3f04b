import pytest

from simulators.assistants.baselines import Oracle, Silent, Sloppy
from simulators.scoring import rule_judge
from simulators.scoring.rubric import Quality
from simulators.worlds import all_tasks
from tests.plays import (
    BURGER,
    ask,
    assistant_says,
    do,
    finished_log,
    new_episode,
    user_says,
    wander,
)

TASKS = list(all_tasks())[::6]


def guided(assistant, task, delay=0, interruption="step_by_step", seed=0):
    """A competent cook who pauses between steps, and hears each reply `delay` ticks late."""
    episode, pending, idle = new_episode(task, interruption, seed=seed), None, 0
    while not episode.end:
        if pending is None and episode.tick % 2 == 0:
            pending = episode.tick, assistant.reply(episode)
        if pending and episode.tick == pending[0] + delay:
            (seen, reply), pending = pending, None
            assistant_says(episode, reply.text, seen_tick=seen, flag=reply.flag, notes=reply.notes)
        idle = 0 if episode.world.busy else idle + 1
        episode.step([episode.world.next_command()] if idle > 4 else [])
    return episode


def quality(assistant, **options):
    logs = [finished_log(guided(assistant, task, **options)) for task in TASKS]
    return Quality.pooled(Quality.of(rule_judge.judge(log)) for log in logs).value


def test_the_rubric_tells_the_oracle_from_a_late_one_and_from_a_sloppy_one():
    oracle = quality(Oracle())
    assert oracle > 0.98
    assert quality(Oracle(), delay=10) < oracle - 0.2
    assert quality(Sloppy()) < oracle - 0.2


def test_the_oracle_is_read_and_right_whatever_the_user_gets_up_to():
    verdicts = []
    for seed, task in enumerate(TASKS * 3):
        episode = new_episode(task)
        wander(episode, seed, each_tick=lambda e=episode: e.end or e.tick % 2 or ask(Oracle(), e))
        verdicts += rule_judge.judge(finished_log(episode))
    assert len(verdicts) > 500
    assert all(verdict.score is not None for verdict in verdicts)
    assert all(v.marks["grounding"].passed for v in verdicts if "grounding" in v.marks)
    # It repeats itself to a user who wanders, and has no other fault.
    faults = {v.marks["relevance"].reason for v in verdicts if v.score < 1}
    assert faults == {"It repeats what was said before.", "The user was doing that already."}


def test_silent_has_no_lines_and_so_no_score():
    assert quality(Silent()) is None


def test_the_oracle_talks_as_much_as_the_user_prefers():
    levels = ("step_by_step", "moderate", "only_if_needed")
    counts = [len(guided(Oracle(), BURGER, interruption=level).dialogue) for level in levels]
    assert counts[0] >= counts[1] > counts[2] == 0


def test_the_oracle_warns_at_the_first_sign_with_a_remedy_and_does_not_nag():
    episode = do(new_episode(BURGER, "only_if_needed"), "take some butter")
    reply = ask(Oracle(), episode)
    assert reply.text == "The order needs cheese, not butter. Throw the butter in the bin."
    assert reply.flag == "wrong_ingredient"
    assert ask(Oracle(), do(episode, "wait 2")).text == ""


@pytest.mark.parametrize(("then", "repeats"), [("wait", True), ("put it on board 1", False)])
def test_the_oracle_warns_again_only_while_the_mistake_is_in_the_way(then, repeats):
    episode = do(new_episode(BURGER), "take some butter")
    assert ask(Oracle(), episode).flag
    assert bool(ask(Oracle(), do(episode, then, "wait 20")).flag) == repeats


@pytest.mark.parametrize(
    ("question", "answer"),
    [("what now?", "Take a patty from the crate."), ("did I take a bun", "No, you have not")],
)
def test_the_oracle_answers(question, answer):
    episode = new_episode(BURGER, "only_if_needed")
    user_says(episode, question)
    assert ask(Oracle(), episode).text.startswith(answer)
    assert [verdict.score for verdict in rule_judge.judge(finished_log(episode))] == [1]


def test_asked_for_quiet_the_oracle_only_says_what_it_was_asked_to_say():
    episode = do(new_episode(BURGER), "take a patty", "put it in pan 1", "turn it on")
    user_says(episode, "Please be quiet.")
    user_says(episode, "But tell me when the patty is done")
    said = [ask(Oracle(), do(episode, "wait 2")).text for _ in range(10)]
    assert [text for text in said if text] == ["The patty is done."]


def test_sloppy_is_the_same_for_one_seed_and_differs_for_another():
    first, again, other = (guided(Sloppy(), BURGER, seed=seed).dialogue for seed in (1, 1, 2))
    assert first == again != other
