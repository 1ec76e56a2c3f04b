"""A human ceiling study, from its set-up to the leaderboard and the export."""

import json
from collections import Counter

import numpy as np
import pytest
from django.contrib.auth.models import User
from msgspec.structs import replace

from simulators.assistants.consult import Result
from simulators.assistants.protocol import Reply
from simulators.bench.conditions import Conditions
from simulators.bench.driver import Play
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.entries import Call
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.scoring.metrics import score
from simulators.worlds import begin, replay
from studies.ceiling.intervals import Resamples
from studies.ceiling.playing import Stepper, header_of
from studies.ceiling.results import Standing
from studies.design import set_up_file
from studies.episodes.models import Episode
from studies.models import Study
from studies.runs.intervals import estimate
from studies.runs.measures import MEASURES
from studies.runs.outcomes import EpisodeResult
from studies.runs.queues import dispatch_due
from tests.studies.builders import Visitor, signed_in
from tests.studies.ceiling.builders import SETTINGS, assist_study, line, walk, warner
from tests.studies.export.reading import everything, exported, table
from tests.studies.runs.builders import finished_run

pytestmark = pytest.mark.django_db


def silent():
    return lambda episode: []


def played(world):
    suite = load_suite("bench", world)
    scenario = min(suite.scenarios, key=lambda one: one.reference_ticks)
    stepper, speak = Stepper(begin(header_of(suite.task(scenario), scenario))), warner()
    while not stepper.episode.end:
        stepper.step(speak(stepper.episode))
    return suite.task(scenario), scenario, stepper.episode


@pytest.mark.parametrize("world", ["cooksim", "vhsim", "screensim"])
def test_a_person_s_episode_is_the_benchmark_s_with_a_model_that_says_the_same(world):
    task, scenario, theirs = played(world)
    said = {call.seen_tick: call.number for call in theirs.calls}
    game = Play(task, scenario, Conditions(AssistantSettings(), "measured"), 0, draws=False)
    for _ in game.calls():
        if number := said.get(game.episode.tick):
            words = theirs.dialogue[theirs.index_of(number)]
            game.caller.answered(Result("replied", Reply(words.text, words.flag), seconds=1.0))
            game.caller._next_call_tick = 0  # a person is not held to every second tick
    assert len(said) >= 2
    assert log.encode(game.episode.entries[1:]).replace(b',"seconds":1.0', b"") == log.encode(
        theirs.entries[1:]
    )
    assert all(window.detected for window in score(log.encode(theirs.entries)).windows)


def test_an_episode_goes_on_from_any_tick_as_if_it_had_never_stopped():
    task, scenario, whole = played("screensim")
    episode, speak = begin(header_of(task, scenario)), warner()
    while not episode.end:
        stepper = Stepper(replay(log.encode(episode.entries)))
        stepper.step(speak(stepper.episode))
        episode = stepper.episode
    assert log.encode(episode.entries) == log.encode(whole.entries)

    header = replace(whole.header, scenario=replace(scenario, events=scenario.events[::-1]))
    whole.header = header
    with pytest.raises(BadInputError, match="no longer acts"):
        Stepper(whole)


def test_a_line_that_the_end_overtakes_is_a_cancelled_call():
    task, scenario, whole = played("screensim")
    stepper, speak = Stepper(begin(header_of(task, scenario))), warner()
    while stepper.episode.tick < whole.tick - 1:
        stepper.step(speak(stepper.episode))
    stepper.step([line(stepper.episode, "Wait!")])
    last = replay(log.encode(stepper.episode.entries)).entries[-1]
    assert (type(last), last.outcome, last.delay_ticks) == (Call, "cancelled", 1)


def test_scenarios_are_dealt_evenly_and_a_dropout_s_are_dealt_again():
    study = assist_study({"scenarios": 6, "episodes_each": 3})
    people = [Visitor(study).participant for _ in range(4)]

    def scenarios(person):
        return list(person.assignments.values_list("turn__script__scenario", flat=True))

    assert set(Counter(one for person in people for one in scenarios(person)).values()) == {2}
    assert all(len({one.rpartition("/")[0] for one in scenarios(p)}) == 3 for p in people)
    people[1].leave("dropped_out")
    assert sorted(scenarios(Visitor(study).participant)) == sorted(scenarios(people[1]))


def test_the_leaderboard_counts_only_valid_people_and_sets_runs_on_their_scenarios():
    study = assist_study(id_parameter="pid", exclude_flagged=True)

    def link(name):
        return f"{study.participant_path}?pid=wombat-{name}"

    first, second, excluded, withdrawn = (walk(study, link=link(n)) for n in range(1001, 1005))
    idle = walk(study, silent, link(2000))
    walk(study, link=study.pilot_path)
    walk(study, link=study.bot_path)
    walk(study, link=link(3000), to="closing")
    excluded.participant.exclude("Asked a friend.")
    withdrawn.participant.withdraw()
    spoiled = second.participant.assignments.first().episode_id
    Episode.objects.filter(pk=spoiled).update(fault="server_lag")
    dispatch_due()
    assert idle.participant.flags == ["inattentive"]

    valid = [a for one in (first, second) for a in one.participant.assignments.all()]
    valid = [one for one in valid if one.episode_id != spoiled]
    owner = User.objects.get()
    runs = [finished_run(n, owner=owner, world="screensim", limit=4) for n in ("silent", "oracle")]
    finished_run("oracle", owner=owner, world="screensim", limit=4, seed=5)
    page = signed_in().get("/leaderboard/")
    ((standing, rivals),) = page.context["standings"]
    assert (standing.people, len(standing.scored), standing.failed) == (2, 3, 1)
    assert {one.outcome.episode_id for one in standing.scored} == {a.episode_id for a in valid}
    success = sum(one.episode.won for one in valid) / 3
    assert standing.figures["success"].value == success > 0
    assert [(r.run, r.pairs, r.figures["success"], r.gap.value) for r in rivals] == [
        (runs[1], 3, 1, success - 1),
        (runs[0], 3, 0, success),
    ]
    assert "2 people" in page.text
    assert "assistant's seat" not in signed_in("stranger").get("/leaderboard/").text

    for tab in ("", "ceiling/", "monitor/", "monitor/real/1/", "quality/", "payment/"):
        assert signed_in().get(f"/studies/{study.slug}/{tab}").status_code == 200, tab
    assert signed_in().get(f"/studies/{study.slug}/analysis/").status_code == 404  # that of play
    assert signed_in().get(f"/episodes/{valid[0].episode_id}/").status_code == 200
    first.participant.withdraw()
    assert (Standing(study).people, len(Standing(study).scored)) == (1, 1)


def test_the_corpus_has_each_line_with_its_situation_and_no_platform_id():
    def talker():
        warn = warner()
        return lambda e: warn(e) or ([line(e, "=I am wombat-1234")] if e.tick == 0 else [])

    study = assist_study({"episodes_each": 1}, id_parameter="pid")
    visitor = walk(study, talker, f"{study.participant_path}?pid=wombat-1234")
    dispatch_due()
    archive = exported(study)
    episode = replay(visitor.participant.assignments.get().episode.read_log())
    greeting, warning, *_ = table(archive, "corpus")
    assert (greeting["text"], greeting["mistakes"]) == ("'=I am [platform id]", "")
    mistake = episode.mistakes[0]
    assert (warning["seen_tick"], warning["flag"]) == (str(mistake.shown), mistake.kind)
    assert f"{mistake.kind}: {mistake.thing}" in warning["mistakes"]
    assert (warning["scenario"], warning["reaction"]) == (episode.header.scenario.id, "corrected")
    assert warning["next_step"]
    assert warning["state"]
    (scores,) = table(archive, "scores")
    assert (scores["success_part"], scores["success_whole"]) == (str(int(episode.end.won)), "1")
    (game,) = table(archive, "episodes")
    assert int(game["budget_ticks"]) == episode.header.scenario.budget_ticks
    assert game["within_budget"] == scores["success_part"]
    assert b"wombat" not in everything(archive)


def test_the_set_up_travels_as_a_file_and_a_draft_is_saved_unchanged():
    client = signed_in()
    form = {name: field.value() for name, field in _fields(client.get("/new/for/assist/"))}
    rows = {"question-TOTAL_FORMS": 0, "question-INITIAL_FORMS": 0}
    client.post("/new/for/assist/", form | rows | {"title": "People"} | SETTINGS)
    study = Study.objects.get()
    walk(study, link=study.pilot_path, to="guide")
    form = {name: field.value() for name, field in _fields(client.get("/studies/people/edit/"))}
    assert client.post("/studies/people/edit/", form | rows).status_code == 302
    assert study.participants.exists()  # nothing changed, so the pilot was not set aside

    written = json.loads(set_up_file.write(study))
    assert (
        set_up_file.read(json.dumps(written).encode(), study.owner)[0].activity_settings == SETTINGS
    )
    written["activity_settings"]["episodes_each"] = 5
    with pytest.raises(BadInputError, match="these scenarios have 4 cases"):
        set_up_file.read(json.dumps(written).encode(), study.owner)


def _fields(answer):
    return [(field.name, field) for field in answer.context["form"] if field.value() is not None]


def test_intervals_respect_that_one_person_plays_several():
    """Half of the people win nearly always, and half nearly never."""
    template = score(log.encode(played("screensim")[2].entries))
    random, covered = np.random.default_rng(1), Counter()
    people = [person for person in range(12) for _ in range(8)]
    for _ in range(40):
        skills = random.choice([0.1, 0.9], 12)
        cases = np.concatenate([random.permutation(24)[:8] for _ in skills])
        episodes = [
            EpisodeResult("", str(case), "w", "", 0, replace(template, success=bool(won)))
            for case, won in zip(cases, random.random(len(people)) < skills[people], strict=True)
        ]
        ours = Resamples(people, episodes).estimate(MEASURES["success"])
        for name, one in (("ours", ours), ("by case", estimate(MEASURES["success"], episodes))):
            covered[name] += one.interval[0] <= 0.5 <= one.interval[1]
    assert covered["ours"] >= 37
    assert covered["by case"] <= 30
    assert Resamples([1] * 8, episodes[:8]).estimate(MEASURES["success"]).interval is None
