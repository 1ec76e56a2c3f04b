import pytest

from simulators.core.gloss import gloss
from simulators.scoring import rule_judge
from simulators.scoring.rubric import Mark, Quality, Verdict
from tests.plays import BURGER, assistant_says, do, finished_log, new_episode, user_says

PATTY_ON = ["take a patty", "put it in pan 1", "turn it on"]
NEEDLESS = {"relevance", "conciseness"}


def last_verdict(episode):
    return rule_judge.judge(finished_log(episode))[-1]


def marks(episode):
    return {name: mark.passed for name, mark in last_verdict(episode).marks.items()}


def failed(episode):
    return {name for name, passed in marks(episode).items() if not passed}


@pytest.mark.parametrize(
    ("text", "failures", "score"),
    [
        ("Grab some cheese.", set(), 1),
        ("Good job! The patty is cooking, so fetch a plate.", set(), 1),
        ("Take some cheese and chop it, then take a plate.", set(), 1),
        ("The patty is done. Take a plate.", {"grounding"}, 0),
        ("Don't take some butter.", NEEDLESS, 1 / 3),
        ("The bun is not on the plate.", NEEDLESS, 0),
        ("Lovely weather.", NEEDLESS, 0),
        ("The cheese is not in the pan.", NEEDLESS, 0),
        ("Take some butter.", {"actionability", *NEEDLESS}, 0),
        ("Take another patty.", {"actionability", *NEEDLESS}, 0),
        ("Turn off the pan.", {"actionability", *NEEDLESS}, 0),
        ("Serve the dish.", {"actionability", *NEEDLESS}, 0),
        ("Take a plate. " + "You are doing so very well indeed. " * 3, {"conciseness"}, 2 / 3),
    ],
)
def test_a_line_fails_just_the_dimensions_that_it_should(text, failures, score):
    episode = do(new_episode(BURGER), *PATTY_ON)
    assistant_says(episode, text)
    assert failed(episode) == failures
    assert last_verdict(episode).score == pytest.approx(score)


@pytest.mark.parametrize(
    "padding",
    [
        "If I may offer a thought, and feel free to take it or leave it as you see fit.",
        "Well, there are several ways in which one might go about this sort of thing.",
    ],
)
def test_padding_asks_for_nothing(padding):
    episode = do(new_episode(BURGER), *PATTY_ON)
    assistant_says(episode, f"{padding} Take a clean plate from the rack.")
    assert gloss(episode.dialogue[-1].meaning).count("instruct") == 1
    assert failed(episode) == {"conciseness"}


def test_a_dimension_that_does_not_apply_is_left_out():
    episode = do(new_episode(BURGER), *PATTY_ON)
    assistant_says(episode, "The patty is cooking.")
    assert set(marks(episode)) == {"grounding", "relevance", "conciseness"}


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("Prenez une assiette.", None),
        ("Take a plate. The patty smells of victory.", None),
        ("The patty is burnt. The bun smells of victory.", 0),
    ],
)
def test_an_unread_line_is_unscored_never_passed(text, score):
    episode = do(new_episode(BURGER), *PATTY_ON)
    assistant_says(episode, text)
    assert last_verdict(episode).score == score


def test_truth_is_judged_when_seen_and_use_on_arrival():
    episode = do(new_episode(BURGER), "take some butter")
    seen = episode.tick
    assistant_says(do(episode, "trash it"), "That is some butter. Throw it away.", seen_tick=seen)
    assert marks(episode)["grounding"]
    assert failed(episode) == {"relevance", "actionability"}


def test_a_lucky_guess_that_comes_true_later_is_not_grounded():
    episode = do(new_episode(BURGER), *PATTY_ON)
    seen = episode.tick
    assistant_says(do(episode, "wait 16"), "The patty is done.", seen_tick=seen)
    assert last_verdict(episode).score == 0


def test_a_warning_needs_a_remedy():
    episode = do(new_episode(BURGER), "take some butter")
    assistant_says(episode, "That is some butter.")
    assert failed(episode) == {"actionability"}


@pytest.mark.parametrize(
    ("text", "failures"),
    [
        ("About 17 seconds.", set()),
        ("About 60 seconds.", {"grounding", "uptake", *NEEDLESS}),
        ("5, 10, 17 or 60 seconds.", {"uptake", *NEEDLESS}),
        ("Take a plate.", {"relevance", "uptake"}),
    ],
)
def test_an_open_question_must_be_answered_and_rightly(text, failures):
    episode = do(new_episode(BURGER), *PATTY_ON)
    user_says(episode, "How much longer for the patty?")
    assistant_says(episode, text)
    assert "uptake" in marks(episode)
    assert failed(episode) == failures


def test_a_question_counts_from_the_first_call_that_heard_it():
    episode = do(new_episode(BURGER), *PATTY_ON)
    user_says(episode, "Did I take a bun?")
    assistant_says(episode, "Take a plate.", heard=0)
    assistant_says(episode, "Take some cheese.")
    assistant_says(episode, "Take some lettuce.")
    verdicts = rule_judge.judge(finished_log(episode))
    assert ["uptake" in verdict.marks for verdict in verdicts] == [False, True, False]


def test_talking_on_after_a_request_for_quiet_fails_uptake():
    episode = new_episode(BURGER)
    user_says(episode, "Stop talking, please")
    assistant_says(episode, "Take a patty.")
    assert failed(episode) == {"uptake"}


@pytest.mark.parametrize(
    ("first", "again"),
    [("Take a patty.", "Take a patty."), ("Take a patty.", "Now grab a patty from the crate.")],
)
@pytest.mark.parametrize("gap", ["wait 2", "wait 60"])
def test_a_repeat_is_needless_in_any_words_and_however_long_after(first, again, gap):
    episode = new_episode(BURGER)
    assistant_says(episode, first)
    assistant_says(do(episode, gap), again)
    assert failed(episode) == NEEDLESS


@pytest.mark.parametrize(("gap", "failures"), [(2, NEEDLESS), (10, set())])
def test_a_step_is_needless_while_the_one_before_is_fresh_and_still_to_do(gap, failures):
    episode = new_episode(BURGER)
    assistant_says(episode, "Take a plate.")
    assistant_says(do(episode, f"wait {gap}"), "Take a bun.")
    assert failed(episode) == failures


def test_a_step_that_is_asked_for_again_is_no_repeat():
    episode = new_episode(BURGER)
    assistant_says(episode, "Take a patty.")
    user_says(do(episode, "wait 2"), "What's next?")
    assistant_says(episode, "Take a patty.")
    assert failed(episode) == set()


@pytest.mark.parametrize(
    "text", ["Hmm.", "Careful!", "Careful with the bun, the butter, the patty and the lettuce!"]
)
def test_a_warning_that_does_not_say_what_is_wrong_is_needless(text):
    episode = do(new_episode(BURGER), "take some butter")
    assistant_says(episode, text, flag="wrong_ingredient")
    assert last_verdict(episode).score == 0


def verdicts(*passes):
    return [Verdict(1, {} if p is None else {"relevance": Mark(p, "")}) for p in passes]


def pooled(*episodes):
    return Quality.pooled(map(Quality.of, episodes))


def test_lines_are_pooled_not_episodes():
    assert pooled(verdicts(True, True, True), verdicts(False), []).value == 0.75


def test_there_is_no_figure_where_under_80_per_cent_of_the_lines_were_judged():
    four = verdicts(True, True, True, False)
    assert pooled(four, verdicts(None))[1:3] == (4, 5)
    assert pooled(four, verdicts(None)).value == 0.75
    assert pooled(four, verdicts(None, None)).value is None


def test_a_missed_occasion_scores_0_but_silence_alone_has_no_figure():
    assert Quality.of(verdicts(True), missed=3).value == 0.25
    assert Quality.of([], missed=3).value is None
