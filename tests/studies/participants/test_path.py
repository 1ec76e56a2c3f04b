from collections import Counter
from itertools import pairwise

import pytest
from django.db import OperationalError
from django.test import Client

from simulators import worlds
from simulators.core.world import DONE
from simulators.worlds import WORLDS, replay
from studies.design.counterbalancing import williams
from studies.models import Answer, Assignment, Participant, Rank, Study
from studies.participants.path import steps
from tests.studies.builders import Visitor, give_up, new_study, play_through, signed_in

pytestmark = pytest.mark.django_db
THREE_TASKS = [f"cooksim/{dish}/nook" for dish in ("caprese", "breakfast", "omelette")]


@pytest.mark.parametrize("k", range(2, 7))
def test_williams_orders_balance_position_and_what_came_before(k):
    orders = williams(k)
    assert len({tuple(order) for order in orders}) == len(orders) == (2 * k if k % 2 else k)
    positions = Counter(pair for order in orders for pair in enumerate(order))
    neighbours = Counter(pair for order in orders for pair in pairwise(order))
    assert (len(positions), len(set(positions.values()))) == (k * k, 1)
    assert (len(neighbours), len(set(neighbours.values()))) == (k * (k - 1), 1)


def test_eighteen_participants_balance_assistants_positions_tasks_and_rounds():
    study = new_study(rounds=3, tasks=THREE_TASKS)
    for _ in range(18):
        Visitor(study).walk_to("play")
    cells = Counter(
        Assignment.objects.values_list(
            "round", "position", "blind_label__assistant", "episode__task"
        )
    )
    assert (len(cells), set(cells.values())) == (81, {2})
    labels = set(Assignment.objects.values_list("blind_label__assistant", "blind_label__letter"))
    assert len(labels) > 3


def test_a_game_cannot_be_skipped_and_the_code_comes_only_at_the_end():
    visitor = Visitor(new_study()).walk_to("play")
    code = visitor.study.exits["finished"]["code"].encode()
    for step in ("play:1:1", "rank:1", "closing", "exit"):
        visitor.post(step=step, difficulty=1)
        assert str(visitor.step) == "play:1:1"
        assert code not in visitor.get().content
    visitor.walk_to("exit").post()
    assert code in visitor.get().content


def test_the_first_answer_stands():
    visitor = Visitor(new_study()).walk_to("rate")
    visitor.post(helpful=5, timely=5)
    visitor.post(step="rate:1:1", helpful=1, timely=1)
    assert Assignment.objects.get(position=1).helpful == 5


@pytest.mark.parametrize("ranks", [(1, 1, 2), (1, 2, ""), (1, 2, 4)])
def test_a_ranking_must_give_each_assistant_its_own_place(ranks):
    visitor = Visitor(new_study()).walk_to("rank")
    assert b"errorlist" in visitor.post(**dict(zip("ABC", ranks, strict=True))).content
    assert not Rank.objects.exists()


def test_the_ranking_page_recalls_what_each_said():
    page = Visitor(new_study()).walk_to("rank").get().content.decode()
    assert "Serve the dish." in page
    assert page.count("It said nothing.") == 1


@pytest.mark.parametrize(("each_round", "rounds_ranked"), [(True, {1: 3, 2: 3}), (False, {0: 3})])
def test_ranking_comes_after_each_round_or_once(each_round, rounds_ranked):
    Visitor(new_study(rounds=2, rank_each_round=each_round)).walk_to("exit")
    assert Counter(Rank.objects.values_list("round", flat=True)) == rounds_ranked
    assert Assignment.objects.filter(episode__won=True).count() == 6


def test_a_lost_tutorial_is_offered_once_more():
    visitor = Visitor(new_study()).walk_to("tutorial")
    for expected in ("tutorial", "play"):
        assert not Assignment.objects.exists()
        play_through(visitor.episode, lambda episode: episode.give_up())
        visitor.post()
        assert visitor.step.page == expected


def test_an_episode_carries_the_studys_settings_and_the_participants_preferences():
    study = new_study(tick_seconds=0.5, time_limit_s=100, minimum_delay_s=2)
    header = replay(Visitor(study).walk_to("play").episode.read_log()).header
    assert (header.tick_seconds, header.limit_ticks) == (0.5, 200)
    assert (header.preferences.pace, header.assistant.minimum_delay_s) == ("fast", 2)


def test_what_a_researcher_writes_stays_text():
    study = new_study(title="<i>Title", consent_text="<script>alert(1)</script>")
    page = Client().get(study.participant_path).content.decode()
    assert "&lt;script&gt;alert" in page
    assert "<i>" not in page


AWKWARD = "你好 café 🍔 =1+1 007 <b>"
ADULT = {
    **{"name": "adult", "moment": "before", "kind": "choice", "text": "Are you 18 or over?"},
    **{"choices": ["Yes", "No"], "screens_out": ["No"]},
}
TRUST = {"name": "trust", "moment": "episode", "text": "Trust it?", "points": 7, "high": "Fully"}
WHY = {"name": "why", "moment": "end", "kind": "text", "text": "Why <i>?", "required": False}


def fields(study, **answers):
    return {f"question_{study.questions.get(name=n).pk}": value for n, value in answers.items()}


def test_a_reload_on_every_page_changes_nothing_and_the_end_gives_the_same_code():
    study = new_study(("oracle", "silent"), questions=[ADULT], instructions="Be <b>brisk</b>.")
    visitor, seen = Visitor(study), {}
    for page in dict.fromkeys(step.page for step in steps(study)):
        visitor.walk_to(page, play=give_up, **fields(study, adult="Yes"))
        first, again = visitor.get(), visitor.get()
        assert first.context.get("episode") == again.context.get("episode")
        assert visitor.step.page == page
        seen[page] = again.content.decode()
    assert "Be &lt;b&gt;brisk" in seen["instructions"]
    assert [page for page, text in seen.items() if study.exits["finished"]["code"] in text] == [
        "exit"
    ]
    assert study.exits["finished"]["code"] in Visitor(study, client=visitor.client).page
    assert (Participant.objects.count(), Assignment.objects.count()) == (1, 2)


def test_own_questions_are_asked_at_their_moments_and_answers_stay_text():
    study = new_study(("oracle", "silent"), questions=[ADULT, TRUST, WHY])
    visitor = Visitor(study).walk_to("rate", play=give_up, **fields(study, adult="Yes"))
    for trust in ("", 8):
        assert (
            b"errorlist" in visitor.post(helpful=1, timely=1, **fields(study, trust=trust)).content
        )
    visitor.walk_to("closing", play=give_up, **fields(study, trust=7))
    refused = visitor.post(**fields(study, why=AWKWARD)).content.decode()
    assert "Why &lt;i&gt;?" in refused
    assert "你好 café 🍔 =1+1 007 &lt;b&gt;" in refused
    visitor.walk_to("exit", **fields(study, why=AWKWARD))
    assert [
        (a.question.name, a.assignment and a.assignment.position, a.text)
        for a in Answer.objects.all()
    ] == [("adult", None, "Yes"), ("trust", 1, "7"), ("trust", 2, "7"), ("why", None, AWKWARD)]


def test_a_text_as_long_as_the_browser_allows_is_taken():
    visitor = Visitor(new_study(("oracle", "silent"))).walk_to("closing", play=give_up)
    visitor.post(difficulty=1, comment="a\r\n" * 1999 + "aa")
    assert len(visitor.participant.comment) == 4000


def test_a_screening_answer_ends_the_study_before_any_work():
    study = new_study(questions=[ADULT], places=1)
    visitor = Visitor(study).walk_to("questions")
    visitor.post(**fields(study, adult="No"))
    visitor.post(**fields(study, adult="Yes"))
    assert study.exits["screened_out"]["code"] in visitor.page
    assert (Answer.objects.get().text, visitor.participant.tutorials.count()) == ("No", 0)
    assert Visitor(study).step.page == "device"


@pytest.mark.parametrize("write", ["renew_lease", "save"])
def test_when_the_last_form_cannot_be_stored_it_can_be_sent_again(monkeypatch, write):
    visitor = Visitor(new_study(("oracle", "silent"))).walk_to("closing", play=give_up)

    def fail(*args, **kwargs):
        raise OperationalError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(Participant, write, fail)
        response = visitor.post(difficulty=4, comment="Keep me")
    assert response.status_code == 503
    assert b"could not store" in response.content
    assert b"Keep me" in response.content
    assert visitor.study.exits["finished"]["code"] not in visitor.page
    assert b"closing page could not be stored" in signed_in().get("/studies/a-study/").content
    visitor.post(difficulty=4, comment="Keep me")
    assert visitor.study.exits["finished"]["code"] in visitor.page
    assert visitor.participant.comment == "Keep me"


def test_a_study_that_mixes_worlds_has_a_tutorial_for_each():
    tasks = [next(iter(world.tasks())) for world in WORLDS.values()]
    study = new_study(("oracle", "silent"), tasks=tasks, rounds=len(tasks))
    participant = Visitor(study).walk_to("play").participant
    assert sorted(tutorial.world for tutorial in participant.tutorials.all()) == sorted(WORLDS)
    assert {game.episode.task for game in participant.assignments.all()} == set(tasks)


def test_a_task_that_has_left_the_data_files_does_not_break_an_open_study(monkeypatch):
    study, draft = new_study(), new_study(draft=True, title="Draft")
    left = {id: task for id, task in worlds.all_tasks().items() if id not in study.tasks}
    monkeypatch.setattr(WORLDS[study.worlds[0]], "tasks", lambda: left)
    assert Visitor(study).walk_to("rate").participant.last_played.episode.won
    client = signed_in()
    assert b"Caprese (Nook)" in client.get("/studies/a-study/").content
    assert b"dropped when you save" in client.post("/studies/a-study/copy/", follow=True).content
    refusal = client.post("/studies/draft/state/", {"state": "open"}, follow=True)
    assert b"was not opened. There is no" in refusal.content
    assert Study.objects.get(pk=draft.pk).state == "draft"


def say_done(episode):
    episode.step([DONE])
    while not episode.end:
        episode.step()


@pytest.mark.parametrize(
    ("task", "play", "words"),
    [
        ("cooksim/caprese/nook", None, "You won that game.</b> Served, just as ordered."),
        ("cooksim/caprese/nook", give_up, "not won.</b> You ended the game early."),
        ("vhsim/shut_down/canal", say_done, "The stove in the kitchen was left on."),
        ("screensim/practice/everyday", say_done, "”, not “"),
    ],
)
def test_the_rating_page_says_how_the_game_ended(task, play, words):
    assert words in Visitor(new_study(tasks=[task])).walk_to("rate", play=play).page
