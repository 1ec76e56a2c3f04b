from collections import Counter
from datetime import timedelta
from itertools import pairwise

import pytest
from django.test import Client
from django.utils import timezone

from simulators.worlds import replay
from studies.models import Assignment, Participant, Rank
from studies.participants.orders import williams
from tests.studies.builders import Visitor, new_study, play_through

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
        Assignment.objects.values_list("round", "position", "disguise__assistant", "episode__task")
    )
    assert (len(cells), set(cells.values())) == (81, {2})
    labels = set(Assignment.objects.values_list("disguise__assistant", "disguise__letter"))
    assert len(labels) > 3


def test_the_places_of_those_who_left_are_filled_again():
    study = new_study()
    visitors = [Visitor(study).walk_to("play") for _ in range(6)]
    gone = [visitor.participant for visitor in visitors[2:4]]
    long_ago = timezone.now() - timedelta(hours=1)
    Participant.objects.update(lease_until=long_ago, way_out="finished")
    Participant.objects.filter(pk__in=[p.pk for p in gone]).update(way_out="")
    newcomers = [Visitor(study).walk_to("play").participant for _ in range(2)]
    assert {p.order for p in newcomers} == {p.order for p in gone}


def test_looking_and_declining_store_nothing():
    study, client = new_study(), Client()
    for _ in range(3):
        client.get(study.participant_path)
    assert b"nothing about you" in client.post(study.participant_path, {"consent": "no"}).content
    assert not Participant.objects.exists()


def test_agreeing_twice_makes_one_participant():
    visitor = Visitor(new_study())
    visitor.client.post(visitor.study.participant_path, {"consent": "yes"})
    assert Participant.objects.count() == 1


def test_a_closed_study_takes_nobody_new_but_lets_people_finish():
    study = new_study()
    visitor = Visitor(study)
    study.state = "closed"
    study.save()
    assert b"closed" in Visitor(study).get().content
    assert visitor.walk_to("exit").participant == Participant.objects.get()


def test_a_game_cannot_be_skipped_and_the_code_comes_only_at_the_end():
    visitor = Visitor(new_study()).walk_to("play")
    code = visitor.study.completion_code.encode()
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
