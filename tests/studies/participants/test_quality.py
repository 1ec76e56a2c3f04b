"""Checks, flags, and exclusion by rules that were frozen at opening."""

import pytest

from simulators.core.world import WAIT
from studies.models import Participant
from studies.participants.questions import field_name
from tests.studies.builders import Visitor, give_up, new_study, play_through, signed_in, win
from tests.studies.export.reading import cells, exported

pytestmark = pytest.mark.django_db
TWO = ("oracle", "silent")
CHOICE = {"kind": "choice", "text": "?", "choices": ["Red", "Blue"], "correct": ["Blue"]}
UNDERSTOOD = CHOICE | {"name": "understood", "moment": "instructions"}
AWAKE = {"name": "awake", "moment": "episode", "text": "Choose 2.", "correct": ["2"]}


def answer(study, value):
    return {field_name(study.questions.get()): value}


def after(commands):
    def play(episode):
        for _ in range(commands):
            episode.attempt(episode.world.next_command())
            while episode.world.busy:
                episode.step()
        for _ in range(5):
            episode.step([WAIT])
        episode.give_up()

    return play


def test_somebody_who_gives_up_every_game_is_left_out_frees_their_place_and_gets_their_code():
    study, client = new_study(TWO, places=1, exclude_flagged=True), signed_in()
    idler = Visitor(study).walk_to("exit", play=give_up)
    assert study.exits["finished"]["code"] in idler.page
    assert "Hardly played in most games" in client.get("/studies/a-study/payment/").text
    assert (
        client.post("/studies/a-study/monitor/real/1/exclusion/", {"undo": ""}).status_code == 400
    )
    second = Visitor(study).walk_to("exit").participant
    assert (study.participants.counted().get(), second.order) == (second, idler.participant.order)
    assert cells(
        exported(study), "participants", "counted", "excluded_by_rule", "flags", "idle_games"
    ) == [
        ("0", "1", "idle", "2"),
        ("1", "0", "", "0"),
    ]


@pytest.mark.parametrize(
    ("plays", "flags"),
    [((after(2), after(1)), ["idle"]), ((after(3), after(3)), []), ((give_up, win), [])],
)
def test_trying_and_losing_is_a_result_and_an_older_study_only_flags(plays, flags):
    visitor = Visitor(new_study(TWO))
    for play in plays:
        visitor.walk_to("play").walk_to("rate", play=play)
    participant = visitor.walk_to("exit").participant
    assert (participant.flags, participant.excluded_at) == (flags, None)


def test_games_that_we_spoiled_are_not_held_against_anybody():
    visitor = Visitor(new_study(TWO, exclude_flagged=True)).walk_to("closing", play=give_up)
    visitor.participant.episodes.update(fault="outage")
    assert visitor.walk_to("exit").participant.flags == []


@pytest.mark.parametrize(("allowed", "is_counted"), [(0, False), (1, True)])
def test_failed_attention_checks_exclude_beyond_the_allowance(allowed, is_counted):
    rules = {"exclude_flagged": True, "fewest_commands": 0, "failed_checks_allowed": allowed}
    study = new_study(TWO, questions=[AWAKE], **rules)
    visitor = Visitor(study).walk_to("rate", play=give_up).walk_to("play", **answer(study, 2))
    visitor.walk_to("exit", play=give_up, **answer(study, 5))
    assert study.participants.counted().exists() == is_counted
    assert cells(exported(study), "episodes", "q_awake", "passed_awake") == [("2", "1"), ("5", "0")]


def test_an_undone_exclusion_does_not_get_round_the_rules():
    visitor = Visitor(new_study(TWO, exclude_flagged=True))
    visitor.participant.exclude("By hand")
    visitor.walk_to("exit", play=give_up).participant.undo_exclusion()
    assert visitor.participant.excluded_by_rule


@pytest.mark.parametrize(("second", "status"), [("Blue", "taking_part"), ("Red", "failed_check")])
def test_comprehension_has_two_tries_and_a_double_click_costs_one(second, status):
    study = new_study(TWO, questions=[UNDERSTOOD], instructions="It is blue.", places=1)
    visitor = Visitor(study).walk_to("instructions")
    assert "correct" not in visitor.page
    for _ in range(2):
        visitor.post(failed_tries=0, **answer(study, "Red"))
    assert "one more try" in visitor.page and "It is blue." in visitor.page
    visitor.post(failed_tries=1, **answer(study, second))
    assert visitor.participant.status == status
    assert (visitor.step.page == "tutorial") == study.participants.holding_a_place().exists()
    assert cells(exported(study), "participants", "q_understood") == [(second,)]


@pytest.mark.parametrize(
    ("link", "status"), [("participant_path", "failed_check"), ("bot_path", "taking_part")]
)
def test_a_required_tutorial_has_three_tries_and_lets_only_bots_through(link, status):
    study = new_study(TWO, tutorial_required=True)
    visitor = Visitor(study, getattr(study, link)).walk_to("tutorial")
    for _ in range(3):
        assert (visitor.step.page, visitor.participant.status) == ("tutorial", "taking_part")
        play_through(visitor.episode, give_up)
        visitor.post()
    assert visitor.participant.status == status


def test_the_pages_of_exclusion_are_the_same_whatever_somebody_did_and_preferred():
    study, client, pages = new_study(TWO, title="T"), signed_in(), []
    for play, best_first, helpful in ((win, TWO, 5), (after(3), TWO[::-1], 1)):
        one = Visitor(study).walk_to("exit", best_first, play, helpful=helpful).participant
        Participant.objects.filter(pk=one.pk).update(left_at=one.consented_at)
        page = client.get(f"/studies/t/monitor/real/{one.number}/exclusion/").text
        pages.append(page[page.index('id="effort"') : page.index("</table>")].replace(str(one), ""))
        assert "oracle" not in page + client.get("/studies/t/quality/").text
    assert pages[0] == pages[1]
    assert 'name="reason"' not in client.get("/studies/t/monitor/real/1/").text
