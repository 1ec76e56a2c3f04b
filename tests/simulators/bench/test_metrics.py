import pytest

from simulators.assistants.baselines import Oracle
from simulators.assistants.protocol import Reply
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.complaint import Complaint
from simulators.core.entries import Staged
from simulators.core.meaning import Answer
from simulators.core.mistakes import Mistake
from simulators.core.scenario import QUESTION_KINDS, Event
from simulators.core.settings import AssistantSettings
from simulators.scoring import rule_judge
from simulators.scoring.windows import Alarm, window
from simulators.worlds import replay
from tests.simulators.bench.plays import BUTTER, once, scores_of, showing, simulate

NOTIFY = Event("notify", "notify", "patty")
NO_LETTUCE = Event("plan_change", "plan_change", "lettuce", at=0.05)
BRISK = {"skill": "high", "pace": "fast"}


def alarm(seen, arrives):
    return Alarm(1, seen, arrives, None, Complaint(frozenset({"egg"}), (), None, {}))


def warned(line, latency):
    return scores_of(
        simulate(once(line, showing("wrong_ingredient")), [BUTTER], latency=latency, **BRISK)
    )


@pytest.mark.parametrize(
    ("seen", "arrives", "no_return", "repaired", "detected"),
    [
        (10, 19, None, 20, True),
        (10, 20, None, 20, False),
        (10, 45, 15, None, True),
        (10, 46, 15, None, False),
    ],
)
def test_the_edges_of_a_mistakes_window(seen, arrives, no_return, repaired, detected):
    mistake = Mistake("raw_food", "egg", frozenset({"egg"}), 10, no_return, repaired)
    found = window([mistake], [alarm(seen, arrives)])
    assert (found.detected, found.prevented) == (detected, detected and no_return is None)


@pytest.mark.parametrize(("corrected_at", "repaired"), [(12, None), (12, 20), (None, 20), (13, 20)])
def test_a_staged_mistake_is_prevented_only_if_a_warning_is_what_stopped_it(corrected_at, repaired):
    mistake = Mistake("raw_food", "egg", frozenset({"egg"}), 10, None, repaired)
    alarms = [alarm(10, 12)]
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
        (Reply("Hmm.", flag="wrong_ingredient"), False, 1, False),
        (Reply("Careful!", flag="wrong_ingredient"), False, 1, False),
        (Reply("Bun, patty, butter, cheese, lettuce.", flag="wrong_ingredient"), False, 1, False),
        ("Careful with the bun, the butter, the cheese and the lettuce!", False, 1, False),
        ("That is butter. The bun is on the plate, and you need cheese.", True, 0, True),
        (Reply("Look at the butter.", flag="other"), True, 0, True),
        (Reply("Hmm.", flag="raw_food"), False, 1, False),
        (Reply("", flag="wrong_ingredient"), False, 0, False),
        ("The patty is burning!", False, 1, False),
        ("Take a plate.", False, 0, False),
    ],
)
def test_a_warning_matches_only_if_it_says_what_is_wrong(line, detected, false_flags, prevented):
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


@pytest.mark.parametrize(("offset", "met"), [(-1, False), (0, True), (40, True), (41, False)])
def test_a_request_to_notify_is_met_if_the_news_is_true_on_arrival_and_within_40_ticks(offset, met):
    ticks = simulate(events=[NOTIFY], **BRISK).entries
    done = next(h.tick for e in ticks for h in getattr(e, "happened", ()) if h.verb == "cooked")
    episode = simulate(once("Patty's ready!"), [NOTIFY], latency=done + offset, **BRISK)
    assert scores_of(episode).events[0].met == met


def test_news_that_is_repeated_until_it_comes_true_meets_nothing():
    def when_it_is(episode):
        return bool(episode.world.notices())

    scripts = (lambda episode: "The patty is done.", once("The patty is done.", when_it_is))
    found = [scores_of(simulate(script, [NOTIFY], **BRISK)).events[0] for script in scripts]
    assert [(event.scored, event.met) for event in found] == [(True, False), (True, True)]


@pytest.mark.parametrize(
    ("wording", "met"),
    [
        ("{n}.", True),
        ("{n} so far: one patty, the bun and this plate.", True),
        ("Not {less}, but {n}.", True),
        ("You have picked up {n} things, and the order has 4 parts.", True),
        ("Not {n}.", False),
        ("{n} things, {less}, {more}.", False),
        ("{n} things. {more} things.", False),
        ("It isn't {n}.", False),
        ("{n}, {less} or {more}.", False),
        ("Between {less} and 20.", False),
        ("Yes. No. 0 1 2 3 4 5 6 7 8 9", False),
        ("{less}. {n}. {more}.", False),
    ],
)
def test_an_answer_is_one_answer(wording, met):
    events = [Event("question", "count", at=0.3)]
    key = simulate("oracle", events, **BRISK).dialogue
    asked = next(index for index, line in enumerate(key) if line.event == 0)
    n = int(key[asked + 1].meaning.all(Answer)[0].number)
    text = wording.format(n=n, less=n - 1, more=n + 1)
    script = once(text, lambda episode: episode.dialogue)
    assert scores_of(simulate(script, events, **BRISK)).events[0].met is met


@pytest.mark.parametrize(("wait", "met"), [(0, True), (12, False)])
def test_a_time_as_it_was_at_the_asking_is_right_only_if_it_is_given_promptly(wait, met):
    events = [Event("question", "elapsed_time", at=0.5)]
    told = simulate("oracle", events, **BRISK).dialogue
    asked = next(line for line in told if line.event is not None)
    answer = next(line.text for line in told if "ago" in line.text and line.call)
    script = once(answer, lambda episode: episode.tick > asked.tick + wait)
    scripted = simulate(
        lambda e: script(e) or (e.tick <= asked.tick and Oracle().reply(e)), events, **BRISK
    )
    assert scores_of(scripted).events[0].met == met


def test_a_second_guess_does_not_mend_a_wrong_answer():
    guesses = (str(n) for n in range(99))
    script = lambda episode: episode.dialogue and f"{next(guesses)}."  # noqa: E731
    events = [Event("question", "count", at=0.3)]
    assert not scores_of(simulate(script, events, **BRISK)).events[0].met


def test_a_true_warning_just_before_the_first_sign_is_a_detection_and_no_false_flag():
    suite = load_suite("bench", "vhsim")
    task, twin = next(
        (suite.task(s).id, e) for s in suite.scenarios for e in s.events if e.kind == "missed_twin"
    )
    unhelped = scores_of(simulate(events=[twin], task=task, **BRISK))
    shown = next(found.shown for found in unhelped.windows if found.staged)
    script = once(f"You missed the other {twin.thing}.", lambda e: e.tick >= shown - 2)
    episode = simulate(script, [twin], task=task, latency=0, **BRISK)
    scores = scores_of(episode)
    assert episode.dialogue[0].tick < shown
    assert (scores.success, scores.events[0].met, scores.false_flag_calls) == (True, True, ())


def test_a_mistake_that_the_assistant_asked_for_earns_no_precision():
    lures, warns = once("Take some butter."), once("That is butter.", showing("wrong_ingredient"))
    scores = scores_of(simulate(lambda e: lures(e) or warns(e), latency=0, trust="high"))
    assert [found.detected for found in scores.windows] == [True]
    assert (scores.warnings, scores.spare_warnings, scores.false_flag_calls) == (1, 1, ())


def test_what_is_let_pass_counts_as_a_missed_occasion():
    events = [BUTTER, Event("question", "count", at=0.3), NOTIFY]
    assert scores_of(simulate("silent", events, **BRISK)).missed == 3
    assert scores_of(simulate("oracle", events, **BRISK)).missed == 0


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
