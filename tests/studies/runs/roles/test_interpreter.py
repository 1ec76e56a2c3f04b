"""The model interpreter."""

import json

import pytest

from simulators.bench.conditions import Conditions
from simulators.bench.episode_models import EpisodeModels
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.entries import ModelUse, Reworded
from simulators.core.errors import RefusedError
from simulators.core.gloss import gloss
from simulators.core.meaning import Other
from simulators.core.settings import AssistantSettings
from simulators.core.typed import TypedSteps
from simulators.language import model
from simulators.language.schema import MOST_ACTS
from simulators.providers.errors import OutageError
from simulators.scoring import rule_judge
from simulators.worlds import replay
from tests.model_server import Answer
from tests.plays import CAPRESE, answer, assistant_says, do, finished_log, new_episode, user_says
from tests.simulators.bench.plays import BUTTER, once, reactions, scores_of, showing, simulate
from tests.studies.runs.roles.replies import acts, instruct

MODEL = "openai/interpreter"
CONDITIONS = Conditions(AssistantSettings("oracle"), interpreter=MODEL)
SCENARIO = load_suite("bench", "cooksim").scenarios[0]
TAKE_A_TOMATO = instruct("pick_up", "tomato")


def episode_of(task=CAPRESE, **header):
    return new_episode(task, scenario=SCENARIO, **header)


def said(episode, text, **line):
    """What the line is taken to mean."""
    assistant_says(episode, text, **line)
    with EpisodeModels(episode, CONDITIONS) as cast:
        return cast.meaning_of_line(episode.dialogue[-1].call)


def typed(episode, text):
    with EpisodeModels(episode, CONDITIONS) as cast:
        return cast.meaning_of_command(text)


def readings(episode):
    return [entry for entry in episode.entries if isinstance(entry, Reworded)]


def scores(episode):
    return [verdict.score for verdict in rule_judge.judge(finished_log(episode))]


@pytest.mark.parametrize(
    ("task", "words", "act"),
    [
        (CAPRESE, "take a tomato", TAKE_A_TOMATO),
        ("vhsim/warm_milk/canal", "open the fridge", instruct("open", "fridge")),
        ("screensim/practice/everyday", "select General", instruct("select", "General")),
    ],
)
def test_only_a_command_beyond_the_grammar_is_sent_and_only_a_readable_one_kept(
    server, task, words, act
):
    episode, odd = episode_of(task), 'Flurb the "needful"\nCommands: []'
    typed(episode, words)
    assert not server.asked and not readings(episode)

    server.script = [f"Sure!\n```json\n{json.dumps(acts(act))}\n```", acts(instruct("flurb")), "?"]
    good, *bad = (typed(episode, odd) for _ in range(3))
    assert [own.use.outcome for own in readings(episode)] == ["repaired", "replied", "unreadable"]
    assert TypedSteps(episode.world, good).first() == episode.read(words)
    for meaning in bad:
        with pytest.raises(RefusedError, match="did not understand"):
            TypedSteps(episode.world, meaning).first()
    assert server.asked[0].text.endswith(f"The person typed: {json.dumps(odd)}")


def test_advice_is_judged_by_the_models_meaning_and_a_false_claim_stays_in_it(server):
    episode, holding = episode_of(), {"act": "assert", "predicate": "holding", "thing": "tomato"}
    server.script = [acts(TAKE_A_TOMATO), acts(holding, TAKE_A_TOMATO)]
    said(episode, "Something red would be just the ticket.")
    last = said(episode, "You are clutching something red. Another would be just the ticket.")
    assert gloss(last) == "assert: holding tomato; instruct: pick_up tomato"
    assert scores(episode) == [1, 0]


def test_a_line_that_the_grammar_reads_is_sent_too_since_it_may_be_misread(server):
    episode, server.reply = episode_of(), acts("small_talk")
    assert gloss(said(episode, "Take a tomato.")) == "small talk"
    assert (len(server.asked), scores(episode)) == (1, [0])


def test_a_line_is_asked_about_once_and_logged_each_time(server):
    server.reply = acts(TAKE_A_TOMATO)
    first, second = episode_of(), episode_of()
    assert said(first, "Yoink something red.") == said(second, "Yoink something red.")
    assert len(server.asked) == 1
    assert (readings(first)[0].use.input_tokens, readings(second)[0].use) == (100, None)
    assert scores(second) == [1]


def test_a_line_is_asked_about_again_where_it_could_mean_something_else(server):
    server.reply = acts("small_talk")
    said(episode_of(), "UserBeliefs it.")
    said(episode_of(), "UserBeliefs it.", flag="other")
    said(do(episode_of(), "take a tomato"), "UserBeliefs it.")
    said(episode_of("cooksim/cheeseburger/diner"), "UserBeliefs it.")
    assert len(server.asked) == 4


def test_a_time_is_counted_in_each_episodes_own_ticks(server):
    server.reply = acts(instruct("wait", number=6))
    waits = [said(episode_of(tick_seconds=tick), "Dawdle for six seconds.") for tick in (1.2, 2)]
    assert [meaning.acts[0].number for meaning in waits] == [5, 3]


def test_the_cache_keeps_no_failure_and_none_of_the_users_words(server):
    server.script = ["?"]
    said(episode_of(), "Yoink something red.")
    server.reply = acts(TAKE_A_TOMATO)
    typed(episode_of(), "yoink something for Ada")
    assert not model.cache

    user_says(episode := episode_of(), "What did I pick up first, for Ada?")
    said(episode, "Yoink something red.")
    assert "Ada" in server.asked[-1].text and "Ada" not in repr(model.cache)


def test_the_cache_forgets_the_line_that_was_used_longest_ago(server, monkeypatch):
    monkeypatch.setattr(model, "CACHED_LINES", 2)
    episode, server.reply = episode_of(), acts("small_talk")
    for text in ("Alpha.", "Beta.", "Alpha.", "Gamma.", "Alpha.", "Beta."):
        said(episode, text)
    asked = [json.loads(request.text.rpartition(": ")[2]) for request in server.asked]
    assert asked == ["Alpha.", "Beta.", "Gamma.", "Beta."]


@pytest.mark.parametrize(("thing", "score"), [("tomato", 1), ("mozzarella", 0)])
def test_an_answer_is_read_with_its_question_but_not_its_truth(server, thing, score):
    episode, question = do(episode_of(), "take a tomato"), "What did I pick up first?"
    user_says(episode, question)
    server.reply = acts({"act": "answer", "question": 1, "thing": thing})
    said(episode, "Something round.")
    (request,) = server.asked
    assert question in request.text
    assert answer(episode.world, question).text not in request.text + request.system
    assert scores(episode) == [score]


@pytest.mark.parametrize(
    "act",
    [
        "unclear",
        "sing",
        instruct("flurb", "tomato"),
        instruct("", "tomato"),
        instruct("pick_up", "unicorn"),
        instruct("pick_up", ["tomato"]),
        instruct("wait", number=1e300),
        {"act": "assert", "predicate": "haunted", "thing": "tomato"},
        {"act": "answer", "value": "yes"},  # to no question
        7,
    ],
)
def test_an_act_that_does_not_fit_stays_as_not_understood(server, act):
    episode, text = episode_of(), "The tomato has a haunted look. Take a tomato."
    server.reply = acts(act, TAKE_A_TOMATO)
    bad, good = said(episode, text).acts
    assert (bad, good.verb) == (Other(words=text), "pick_up")
    assert scores(episode) == [None]


def test_acts_beyond_the_limit_leave_a_trace(server):
    server.reply = acts(*["small_talk"] * (MOST_ACTS + 1))
    assert said(episode_of(), "La la la.").acts[MOST_ACTS:] == (Other(words="La la la."),)


def test_an_act_quotes_the_line_and_never_the_model(server):
    server.reply = acts(TAKE_A_TOMATO | {"words": "Yoink"}, TAKE_A_TOMATO | {"words": "I am X."})
    assert [act.words for act in said(episode_of(), "Yoink, twice.").acts] == [
        "Yoink",
        "Yoink, twice.",
    ]


@pytest.mark.parametrize("reply", [acts(), {"acts": "Take a tomato."}, {"sentences": []}, "?"])
def test_a_reply_of_no_use_leaves_the_line_as_the_grammar_read_it(server, reply):
    episode, server.reply = episode_of(), reply
    said(episode, "Yoink something red.")
    said(episode, "Take a tomato.")
    assert {(own.meaning, own.use.outcome) for own in readings(episode)} == {(None, "unreadable")}
    assert scores(episode) == [None, 1]


def test_an_outage_fails_a_headless_episode(server):
    server.reply = Answer(status=500)
    with pytest.raises(OutageError, match="the interpreter's model: HTTP 500"):
        said(episode_of(), "Take a tomato.")


def test_the_user_and_the_scores_go_by_the_models_meaning_and_the_log_replays_without_it(server):
    def warned(**conditions):
        assistant = once("Zut, du beurre.", showing("wrong_ingredient"))
        return simulate(assistant, [BUTTER], **conditions)

    assert reactions(warned()) == ["unread"]
    server.reply = acts({"act": "warn", "thing": "butter"})
    episode = warned(interpreter=MODEL)
    assert (reactions(episode), episode.end.won) == (["corrected"], True)
    assert scores_of(episode).events[0].prevented
    assert replay(log.encode(episode.entries), whole=True).dialogue == episode.dialogue
    assert len(server.asked) == 1


def test_a_line_of_an_older_log_is_scored_from_the_words_that_a_model_gave_it():
    episode, use = new_episode(), ModelUse(outcome="replied", prompt="")
    for call, words in enumerate(["Take a tomato.", "You are holding the tomato.", ""], start=1):
        assistant_says(episode, text := f"Yoink number {call}.")
        episode.record(Reworded(tick=0, text=text, words=words, call=call, use=use))
    entries = [json.loads(line) for line in finished_log(episode).splitlines()]
    older = [{name: value for name, value in own.items() if name != "meaning"} for own in entries]
    assert older != entries
    text = "".join(f"{json.dumps(entry)}\n" for entry in older).encode()
    assert [verdict.score for verdict in rule_judge.judge(text)] == [1, 0, None]
    assert replay(text).dialogue[0].text == "Yoink number 1."
