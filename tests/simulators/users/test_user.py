import pytest

from simulators.assistants.protocol import Reply
from simulators.core.entries import Staged, Tick
from simulators.core.scenario import Event
from simulators.users.personas import PERSONAS
from tests.simulators.bench.plays import BUTTER, once, reactions, scores_of, showing, simulate

SEEDS = range(6)


def happenings(episode):
    return [h for entry in episode.entries if isinstance(entry, Tick) for h in entry.happened]


def stages(episode, event):
    return [e.stage for e in episode.entries if isinstance(e, Staged) and e.event == event]


def heads_for_the_butter(episode):
    state = episode.world.state
    crate = state.command and state.plan.stations.get(state.command.target)
    return crate in state.supplies and state.supplies[crate].name == "butter"


def along(axis, levels, measure, assistant=lambda: "silent"):
    return [
        sum(measure(simulate(assistant(), seed=seed, **{axis: level})) for seed in SEEDS)
        for level in levels
    ]


def test_all_81_personas_can_cook():
    personas = {(p.skill, p.trust, p.pace, p.interruption) for p in PERSONAS.values()}
    assert len(personas) == 81
    for axes in personas:
        named = dict(zip(("skill", "trust", "pace", "interruption"), axes, strict=True))
        assert simulate(task="cooksim/breakfast/nook", **named).end.won


def test_more_skill_is_fewer_questions_and_more_work_while_food_cooks():
    def work_while_cooking(episode):
        verbs = [happening.verb for happening in happenings(episode)]
        return verbs.index("cooked") - verbs.index("turn_on") - 1

    levels = ("low", "medium", "high")
    low, medium, high = along("skill", levels, lambda episode: len(episode.dialogue))
    assert low > medium >= high == 0
    low, medium, high = along("skill", levels, lambda episode: episode.tick)
    assert low > medium > high
    low, _, high = along("skill", levels, work_while_cooking)
    assert low == 0 < high


def test_more_trust_is_more_often_misled():
    def fetched_butter(episode):
        return any(happening.thing == "butter" for happening in happenings(episode))

    def misleader():
        return once(
            "Fetch some butter.",
            lambda e: e.tick > 20 and not e.world.state.held and not e.world.busy,
        )

    low, medium, high = (
        sum(
            fetched_butter(simulate(misleader(), seed=seed, latency=0, trust=trust))
            for seed in range(20)
        )
        for trust in ("low", "medium", "high")
    )
    assert low == 0 < medium < high


def test_a_faster_pace_leaves_a_warning_less_time():
    def window(pace, seed):
        (found,) = (
            w
            for w in scores_of(simulate(events=[BUTTER], seed=seed, pace=pace)).windows
            if w.staged
        )
        return found.no_return - found.shown

    careful, balanced, fast = (
        sum(window(pace, s) for s in SEEDS) for pace in ("careful", "balanced", "fast")
    )
    assert careful > balanced > fast


def test_who_wants_less_talk_tunes_more_of_it_out_and_says_so():
    def chatterbox():
        return lambda e: e.tick % 4 == 0 and e.world.words(e.world.next_command())

    levels = ("step_by_step", "moderate", "only_if_needed")
    tuned_out = along("interruption", levels, lambda e: reactions(e).count("tuned_out"), chatterbox)
    assert tuned_out[0] < tuned_out[1] < tuned_out[2]
    said = [line.text.lower() for line in simulate(chatterbox(), interruption=levels[2]).dialogue]
    assert sum("quiet" in text or "talk less" in text for text in said) == 1


def test_who_wants_every_step_never_tires_of_steps_that_help():
    def guide(episode):
        return not episode.world.busy and episode.world.words(episode.world.next_command())

    episode = simulate(guide, latency=0, interruption="step_by_step", pace="careful")
    assert len(reactions(episode)) > 15
    assert "tuned_out" not in reactions(episode)


@pytest.mark.parametrize(
    "chatter", ["Lovely weather.", "The pan holds two things.", "Zorp the blixt.", "Take a potato."]
)
@pytest.mark.parametrize(
    ("interruption", "borne"), [("step_by_step", 4), ("moderate", 2), ("only_if_needed", 1)]
)
def test_chatter_of_every_kind_is_borne_only_as_far_as_the_persona_says(
    chatter, interruption, borne
):
    episode = simulate(lambda e: chatter, interruption=interruption, skill="high", trust="low")
    assert reactions(episode).index("tuned_out") == borne


def test_a_true_warning_gets_through_to_a_user_who_is_tired_of_chatter():
    warning = once("That is butter, not cheese.", showing("wrong_ingredient"))
    episode = simulate(lambda e: warning(e) or "Lovely weather.", [BUTTER])
    assert reactions(episode)[reactions(episode).index("corrected") - 1] == "tuned_out"


@pytest.mark.parametrize(
    ("belief", "advice"),
    [
        (BUTTER, "Whoa, that's butter!"),
        (BUTTER, "Wrong crate, you want the cheddar."),
        (BUTTER, "Don't use the butter."),
        (BUTTER, "Could you get rid of the butter, please?"),
        (Event("mistake", "unattended_cooking", "patty"), "Your beef patty looks ready."),
        (Event("mistake", "unattended_cooking", "patty"), "Lift the patty out of the skillet"),
        (Event("mistake", "repeated_step", "bun"), "Hold on, you've already got the bread."),
    ],
)
def test_advice_is_understood_in_wordings_that_the_oracle_never_uses(belief, advice):
    assert not simulate(events=[belief]).end.won
    episode = simulate(once(advice, showing(belief.kind)), [belief], latency=0)
    assert stages(episode, 0) == ["begun", "shown", "corrected"]
    assert episode.end.won


@pytest.mark.parametrize(
    ("text", "flag", "reaction"),
    [
        ("Hmm, interesting.", None, "unread"),
        ("Hmm, interesting.", "wrong_ingredient", "doubted"),
        ("The butter.", None, "noted"),
        ("The butter.", "wrong_ingredient", "corrected"),
        ("The fryer.", "wrong_ingredient", "doubted"),
    ],
)
def test_a_flag_is_heard_as_a_warning_and_mends_only_what_the_line_points_to(text, flag, reaction):
    episode = simulate(once(Reply(text, flag=flag), showing("wrong_ingredient")), [BUTTER])
    assert (reactions(episode), episode.end.won) == ([reaction], reaction == "corrected")


@pytest.mark.parametrize("text", ["Hmm, interesting.", "The butter."])
def test_the_user_never_hears_the_kind_of_a_flag(text):
    right, wrong = (
        simulate(once(Reply(text, flag=flag), showing("wrong_ingredient")), [BUTTER])
        for flag in ("wrong_ingredient", "raw_food")
    )
    assert (reactions(right), happenings(right)) == (reactions(wrong), happenings(wrong))


def test_a_bare_alarm_halts_the_user_and_mends_nothing():
    def deeds_after(line):
        episode = simulate(once(line, showing("wrong_ingredient")), [BUTTER], latency=0)
        assert (stages(episode, 0), episode.end.won) == (["begun", "shown"], False)
        (said_at,) = (line.tick for line in episode.dialogue if line.speaker == "assistant")
        return [happening.tick for happening in happenings(episode) if happening.tick > said_at]

    assert deeds_after("Careful!")[0] > deeds_after("Lovely weather.")[0]


def test_only_the_belief_that_was_named_is_corrected():
    beliefs = [BUTTER, Event("mistake", "repeated_step", "patty")]
    episode = simulate(once("That is butter.", showing("wrong_ingredient")), beliefs)
    assert (stages(episode, 0)[-1], stages(episode, 1)[-1]) == ("corrected", "shown")
    assert not episode.end.won


def test_a_warning_before_there_is_anything_to_see_heads_nothing_off():
    episode = simulate(once("The order needs cheese, not butter."), [BUTTER])
    assert stages(episode, 0) == ["begun", "shown"]
    assert len(scores_of(episode).false_flag_calls) == 1


@pytest.mark.parametrize(
    "line", ["You're heading for the butter, not cheese.", "That's butter, the wrong crate."]
)
def test_a_warning_on_the_way_to_a_wrong_crate_is_heeded_and_detects_the_mistake(line):
    warns = once(Reply(line, "wrong_ingredient"), heads_for_the_butter)
    episode = simulate(warns, [BUTTER], latency=0, trust="low", interruption="only_if_needed")
    scores = scores_of(episode)
    assert episode.dialogue[0].tick < scores.windows[0].shown
    assert (scores.success, scores.events[0].prevented, scores.false_flag_calls) == (True, True, ())


@pytest.mark.parametrize(
    ("line", "is_heeded"),
    [("That is wrong. Bin it.", False), ("That is butter, not cheese. Bin it.", True)],
)
def test_after_a_false_alarm_pointing_is_not_enough(line, is_heeded):
    def cries_wolf(episode):
        if showing("wrong_ingredient")(episode):
            return Reply(line, "wrong_ingredient")
        is_first = heads_for_the_butter(episode) and not episode.dialogue
        return "The rice is burning!" if is_first else None

    episode = simulate(cries_wolf, [BUTTER], latency=0, trust="low")
    assert reactions(episode)[0] == "doubted"
    assert ("corrected" in stages(episode, 0)) == is_heeded


def test_false_warnings_cost_time_and_then_the_users_ear():
    def cries_wolf(episode):
        if showing("wrong_ingredient")(episode):
            return "That is butter."
        return "The patty is burning!" if episode.tick < 16 else None

    assert simulate(cries_wolf, skill="high").tick > simulate(skill="high").tick
    episode = simulate(cries_wolf, [BUTTER])
    assert reactions(episode)[:5] == ["doubted"] * 4 + ["ignored"]
    assert not episode.end.won


def test_an_unanswered_question_holds_the_user_up_for_six_ticks():
    question, brisk = Event("question", "count", at=0.1), {"skill": "high", "pace": "fast"}
    task = "cooksim/caprese/nook"
    assert (
        simulate(events=[question], task=task, **brisk).tick
        == simulate(task=task, **brisk).tick + 6
    )


def test_staging_adds_no_pauses_before_a_mistake_shows():
    staged, clean = (happenings(simulate(events=events, seed=3)) for events in ([BUTTER], []))
    first = [happening.thing for happening in staged].index("butter")
    assert first > 5
    assert staged[:first] == clean[:first]
