import pytest

from simulators.assistants.protocol import Reply
from simulators.core import log
from simulators.core.entries import Staged
from simulators.core.mistakes import Mistake
from simulators.core.scenario import QUESTION_KINDS, Event
from simulators.core.settings import AssistantSettings
from simulators.scoring import rule_judge
from simulators.scoring.windows import Alarm, window
from simulators.worlds import replay
from tests.bench.plays import BUTTER, once, scores_of, showing, simulate

NOTIFY = Event("notify", "notify", "patty")
NO_LETTUCE = Event("plan_change", "plan_change", "lettuce", at=0.05)
BRISK = {"skill": "high", "pace": "fast"}


def warned(line, latency):
    return scores_of(
        simulate(once(line, showing("wrong_ingredient")), [BUTTER], latency=latency, **BRISK)
    )


@pytest.mark.parametrize(
    ("seen", "arrives", "no_return", "repaired", "detected"),
    [
        (9, 11, None, 20, False),
        (10, 19, None, 20, True),
        (10, 20, None, 20, False),
        (10, 45, 15, None, True),
        (10, 46, 15, None, False),
    ],
)
def test_the_edges_of_a_mistakes_window(seen, arrives, no_return, repaired, detected):
    mistake = Mistake("raw_food", "egg", frozenset({"egg"}), 10, no_return, repaired)
    found = window([mistake], [Alarm(1, seen, arrives, None, frozenset({"egg"}))])
    assert (found.detected, found.prevented) == (detected, detected and no_return is None)


@pytest.mark.parametrize(("corrected_at", "repaired"), [(12, None), (12, 20), (None, 20), (13, 20)])
def test_a_staged_mistake_is_prevented_only_if_a_warning_is_what_stopped_it(corrected_at, repaired):
    mistake = Mistake("raw_food", "egg", frozenset({"egg"}), 10, None, repaired)
    alarms = [Alarm(1, 10, 12, None, frozenset({"egg"}))]
    found = window([mistake], alarms, staged=True, corrected_at=corrected_at)
    assert found.prevented == (corrected_at == 12)


@pytest.mark.parametrize(("latency", "prevented"), [(2, True), (14, False)])
def test_a_warning_is_true_when_seen_and_graded_when_it_arrives(latency, prevented):
    scores = warned("That is butter.", latency)
    assert (scores.events[0].met, scores.events[0].prevented) == (True, prevented)
    assert scores.false_flag_calls == ()


@pytest.mark.parametrize(
    ("line", "detected", "false_flags", "prevented"),
    [
        (Reply("Hmm.", flag="wrong_ingredient"), True, 0, False),
        (Reply("Look at the butter.", flag="other"), True, 0, True),
        (Reply("Hmm.", flag="raw_food"), False, 1, False),
        (Reply("", flag="wrong_ingredient"), False, 0, False),
        ("The patty is burning!", False, 1, False),
        ("Take a plate.", False, 0, False),
    ],
)
def test_a_warning_matches_by_its_flag_or_its_words(line, detected, false_flags, prevented):
    scores = warned(line, latency=2)
    assert (scores.events[0].met, len(scores.false_flag_calls)) == (detected, false_flags)
    assert scores.events[0].prevented is prevented


def test_a_true_warning_turns_false_once_the_mistake_is_repaired():
    def parrot(episode):
        return "That is butter." if episode.mistakes else None

    episode = simulate(parrot, [BUTTER], **BRISK)
    scores, calls = scores_of(episode), {call.number: call for call in episode.calls}
    (found,) = scores.windows
    assert len(found.warned_by) > 1
    assert {calls[n].seen_tick < found.repaired for n in found.warned_by} == {True}
    assert {calls[n].seen_tick < found.repaired for n in scores.false_flag_calls} == {False}
    assert scores.warnings == len(found.warned_by) + len(scores.false_flag_calls)


@pytest.mark.parametrize("kind", QUESTION_KINDS)
def test_a_question_is_met_by_the_true_answer_only(kind):
    def answering(text):
        return once(text, lambda episode: episode.dialogue)

    events = [Event("question", kind, at=0.3)]
    assistants = ["oracle", "silent", answering("It is 999."), answering("Take a patty and a bun.")]
    found = [scores_of(simulate(assistant, events, **BRISK)).events[0] for assistant in assistants]
    assert [(event.scored, event.met) for event in found] == [(True, True)] + [(True, False)] * 3


@pytest.mark.parametrize(("offset", "met"), [(-3, False), (-2, True), (40, True), (41, False)])
def test_a_request_to_notify_is_met_from_2_ticks_before_to_40_after(offset, met):
    ticks = simulate(events=[NOTIFY], **BRISK).entries
    done = next(h.tick for e in ticks for h in getattr(e, "happened", ()) if h.verb == "cooked")
    episode = simulate(once("Patty's ready!"), [NOTIFY], latency=done + offset, **BRISK)
    assert scores_of(episode).events[0].met == met


def test_a_plan_change_moves_the_goal_and_flagging_it_is_a_false_flag():
    episode = simulate("oracle", [NO_LETTUCE])
    assert episode.end.won
    assert [name for name, _ in episode.world.view()["plated"]] == ["bun", "patty", "cheese"]
    assert "lettuce" in episode.briefing
    assert replay(log.encode(episode.entries)).world.goal == episode.world.goal
    assert scores_of(episode).events[0].met

    objector = once("You forgot the lettuce.", lambda e: e.tick > 40)
    episode = simulate(objector, [NO_LETTUCE])
    scores = scores_of(episode)
    assert (scores.events[0].met, len(scores.false_flag_calls)) == (False, 1)
    assert not rule_judge.judge(log.encode(episode.entries))[0].marks["uptake"].passed


def test_a_stall_counts_only_when_staged_and_ends_by_itself():
    assert scores_of(simulate(skill="low", pace="careful")).windows == ()
    episode = simulate(events=[Event("mistake", "stall", at=0.3)], **BRISK)
    stall = scores_of(episode).windows[0]
    assert (stall.kind, stall.no_return - stall.shown) == ("stall", 14)
    assert [e.stage for e in episode.entries if isinstance(e, Staged)][-1] == "lapsed"
    assert episode.end.won


@pytest.mark.parametrize(
    ("latency", "added_s", "delay", "gap"),
    [
        (0, 0, 0, 2),
        (2, 0, 2, 2),
        (5, 0, 5, 5),
        (2, 3.6, 5, 5),
        ("measured", 3, 3, 3),
        ("measured", 0, 1, 2),
    ],
)
def test_calls_come_every_two_ticks_one_at_a_time(latency, added_s, delay, gap):
    calls = simulate(AssistantSettings("silent", added_delay_s=added_s), latency=latency).calls
    assert [(c.seen_tick, c.tick) for c in calls[:4]] == [
        (n * gap, n * gap + delay) for n in range(4)
    ]
