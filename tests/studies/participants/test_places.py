from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from simulators.core.entries import Call
from simulators.core.episode import DROPPED_OUT, OUR_FAULT
from simulators.worlds import replay
from studies.design import checks
from studies.design.lifecycle import stop_recruitment
from studies.episodes.models import Episode, LogChunk
from studies.live import absence, store
from studies.models import Answer, Assignment, ExitReason, Participant, Rank, Study
from studies.participants import assignment
from studies.results import results
from studies.runs.models import Judgment, ModelProfile, ScoreJob
from studies.runs.queues import dispatch_due
from tests.studies.builders import Visitor, give_up, new_study, play_through, signed_in

pytestmark = pytest.mark.django_db
TWO = ("oracle", "silent")


def end_leases(*visitors):
    long_ago = timezone.now() - timedelta(hours=1)
    for participant in (visitor.participant for visitor in visitors):
        Participant.objects.filter(pk=participant.pk).update(lease_until=long_ago)
        participant.episodes.update(active_at=long_ago)


def calls(outcome, count=1, **fields):
    def play(episode):
        for number in range(1, count + 1):
            known = {"tick": 0, "seen_tick": 0, "delay_ticks": 0, "heard_lines": 0}
            episode.record(Call(number=number, outcome=outcome, **known, **fields))
        episode.give_up()

    return play


def test_twelve_start_four_abandon_and_four_more_leave_two_finishers_in_each_order():
    study = new_study(places=12)
    visitors = [Visitor(study).walk_to("play") for _ in range(12)]
    assert "This study is full" in Visitor(study).page
    gone = [visitors.pop(index).walk_to("rate", play=give_up) for index in (7, 6, 1, 0)]
    end_leases(*gone)
    visitors += [Visitor(study).walk_to("play") for _ in range(4)]
    for visitor in visitors:
        visitor.participant.leave(ExitReason.FINISHED)
    assert Counter(p.order for p in study.participants.counted()) == dict.fromkeys(range(6), 2)
    dropouts = [p for p in study.participants.all() if p.status == "dropped_out"]
    left_after = Counter(str(p.last_played.blind_label.assistant) for p in dropouts)
    assert left_after == {"oracle": 2, "sloppy": 2}
    assert study.exits["dropped_out"]["code"] in gone[0].page


def test_somebody_whose_lease_ended_carries_on_unless_their_order_has_filled():
    study = new_study(TWO, places=2)
    visitor = Visitor(study).walk_to("play")
    end_leases(visitor)
    assert visitor.episode
    assert visitor.participant.status == "taking_part"
    end_leases(visitor)
    assert Visitor(study).walk_to("play").participant.order == visitor.participant.order
    assert "away for too long" in visitor.page
    games = visitor.participant.assignments.all()
    assert not any(store.may_play(g.episode_id, [visitor.participant.player_key]) for g in games)


def test_time_in_which_the_site_was_down_does_not_cost_the_place(monkeypatch):
    study = new_study(TWO, places=1)
    visitor = Visitor(study).walk_to("play")
    end_leases(visitor)
    monkeypatch.setattr(absence, "_started_at", timezone.now())
    Visitor(study).walk_to("play")
    assert visitor.episode
    assert visitor.participant.status == "taking_part"


def test_a_game_that_outlasts_the_lease_does_not_cost_the_place():
    study = new_study(TWO, places=1)
    visitor = Visitor(study).walk_to("play")
    episode = visitor.episode
    end_leases(visitor)
    Visitor(study)
    play_through(episode, give_up)
    visitor.post()
    assert visitor.step.page == "rate"


def test_an_exclusion_frees_the_place_and_the_person_is_still_paid():
    study = new_study(TWO, places=1)
    visitor = Visitor(study).walk_to("play")
    visitor.participant.exclude("Never moved.")
    newcomer = Visitor(study).walk_to("exit", play=give_up)
    assert newcomer.participant.order == visitor.participant.order
    assert study.exits["finished"]["code"] in visitor.walk_to("exit", play=give_up).page
    assert list(study.participants.counted()) == [newcomer.participant]


@pytest.mark.django_db(transaction=True)
def test_forty_five_at_once_get_exactly_the_places_and_balanced_orders():
    study, together = new_study(places=42), Barrier(45)

    def arrive(number):
        try:
            client = Client()
            link = f"{study.participant_path}?id=p{number}"
            together.wait()
            client.post(link, {"consent": "yes"})
            together.wait()
            if person := Participant.objects.filter(recruit__platform_id=f"p{number}").first():
                person.pace, person.interruption = "fast", "moderate"
                with transaction.atomic():
                    assignment.assign(person)
        except BaseException:
            together.abort()
            raise
        finally:
            connection.close()

    Study.objects.update(id_parameter="id")
    with ThreadPoolExecutor(45) as threads:
        list(threads.map(arrive, range(45)))
    assert [p.number for p in study.participants.all()] == list(range(1, 43))
    assert Counter(p.order for p in study.participants.all()) == dict.fromkeys(range(6), 7)
    assert study.pre_consent_exits.count() == 3


def test_looking_and_declining_use_no_place():
    study, client = new_study(places=1), Client()
    for _ in range(3):
        client.get(study.participant_path)
    for _ in range(2):
        assert b"chose not" in client.post(study.participant_path, {"consent": "no"}).content
    assert (Participant.objects.count(), study.pre_consent_exits.get().exit_reason) == (
        0,
        "no_consent",
    )
    assert Visitor(study, client=client).step.page == "device"
    assert not study.pre_consent_exits.exists()


def test_agreeing_twice_makes_one_participant():
    visitor = Visitor(new_study())
    visitor.client.post(visitor.study.participant_path, {"consent": "yes"})
    assert Participant.objects.count() == 1


def test_a_browser_that_keeps_no_cookie_is_told_so_and_takes_no_place():
    assert (
        b"needs a cookie" in Client().post(new_study().participant_path, {"consent": "yes"}).content
    )
    assert not Participant.objects.exists()


@pytest.mark.parametrize("state", [Study.State.PAUSED, Study.State.CLOSED])
def test_a_stopped_study_takes_nobody_new_but_lets_people_finish(state):
    study = new_study(TWO)
    visitor = Visitor(study)
    stop_recruitment(study, state)
    assert f"This study is {state}" in Visitor(study).page
    assert visitor.walk_to("exit", play=give_up).participant == Participant.objects.get()


def test_a_newcomer_waits_while_the_most_at_once_are_playing():
    study = new_study(most_at_once=1)
    first, second = Visitor(study), Visitor(study)
    assert "This study is busy" in second.page
    first.post(leave="", problems="No WebGL.")
    assert (first.participant.exit_reason, first.participant.left_because) == (
        "device",
        "No WebGL.",
    )
    assert Visitor(study, client=second.client).step.page == "device"


def test_pilots_and_bots_leave_the_counts_the_orders_and_the_analysis_untouched():
    study = new_study(TWO, draft=True, places=1)
    assert "not open yet" in Visitor(study).page
    tried = [Visitor(study, link) for link in (study.pilot_path, study.bot_path)]
    for visitor in tried:
        assert study.exits["finished"]["code"] not in visitor.walk_to("exit", play=give_up).page
    assert [str(visitor.participant) for visitor in tried] == ["pilot-001", "bot-001"]
    client = signed_in()
    client.post("/studies/a-study/state/", {"state": "open"})
    overview = client.get("/studies/a-study/").context
    assert [overview[count] for count in ("joined", "counted", "pilots", "bots")] == [0, 0, 1, 1]
    assert not results(study).rankings
    first = Visitor(study).walk_to("play").participant
    assert (str(first), first.order, study.pre_consent_exits.count()) == ("P001", 0, 0)


def test_a_simulated_study_takes_nobody_and_says_what_it_is():
    study = new_study()
    Study.objects.update(is_simulated=True, state="closed")
    client = signed_in()
    client.post("/studies/a-study/state/", {"state": "open"})
    for link in (study.participant_path, study.pilot_path):
        assert "This study is closed" in Visitor(study, link).page
    for path in ("/", "/studies/a-study/", "/studies/a-study/analysis/"):
        assert b"simulated participants" in client.get(path).content.lower()
    client.post("/studies/a-study/copy/")
    assert not Study.objects.get(state="draft").is_simulated


def test_an_outage_pauses_intake_and_tells_the_researcher_and_the_person_is_paid():
    study = new_study(TWO)
    visitor = Visitor(study).walk_to("rate", play=calls("outage"))
    assert "This study is paused" in Visitor(study).page
    assert study.exits["finished"]["code"] in visitor.walk_to("exit", play=give_up).page
    client = signed_in()
    page = client.get("/studies/a-study/").content.decode()
    assert "Recruitment paused itself. A game with oracle lost most of its calls" in page
    shown = {"until": study.alerts.first().last_at.isoformat()}
    tab = "http://testserver/studies/a-study/payment/"
    assert client.post("/studies/a-study/alerts/", shown, headers={"Referer": tab}).url == tab
    assert (study.alerts.count(), study.unseen_alerts.count()) == (2, 0)


@pytest.mark.parametrize(("ending", "state"), [(DROPPED_OUT, "open"), (OUR_FAULT, "paused")])
def test_a_game_that_is_cut_short_leads_to_its_own_code_and_frees_the_place(ending, state):
    study = new_study(TWO)
    visitor = Visitor(study).walk_to("play")
    assert visitor.episode.pause_allowance_s == study.pause_allowance_s
    play_through(visitor.episode, lambda episode: episode.give_up(why=ending))
    visitor.post()
    assert study.exits[ending.reason]["code"] in visitor.page
    assert (Study.objects.get().state, study.participants.holding_a_place().count()) == (state, 0)


def test_a_failed_write_in_a_game_reaches_the_researcher():
    visitor = Visitor(new_study(TWO)).walk_to("tutorial")
    for _ in range(2):
        store.report_failures({visitor.episode.pk: 1})
    alert = visitor.study.alerts.get()
    assert (alert.kind, alert.count, alert.participant) == ("storage", 2, visitor.participant)


def test_recruitment_pauses_at_the_spending_limit_until_it_is_raised():
    study, client = new_study(TWO, spending_limit_usd=1), signed_in()
    costly = calls("replied", 2, prompt="hash", input_tokens=100, cost=0.2)
    visitor = Visitor(study).walk_to("rate", play=costly)
    visitor.participant.last_played.episode.spendings.create(model="judge", cost=0.25)
    assert (study.spent_usd, Study.objects.get().state) == (pytest.approx(0.65), "open")
    visitor.walk_to("exit", play=costly)
    assert client.get("/studies/a-study/").context["one"].usd == pytest.approx(1.05)
    visitor.participant.withdraw()
    client.post("/studies/a-study/state/", {"state": "open"})
    assert (study.spent_usd, Study.objects.get().state) == (pytest.approx(1.05), "paused")
    Study.objects.update(spending_limit_usd=2)
    client.post("/studies/a-study/state/", {"state": "open"})
    assert Study.objects.get().is_open


def test_nobody_is_admitted_whom_the_spending_limit_would_cut_short():
    study, client = new_study(TWO, spending_limit_usd=2.5), signed_in()
    half_a_dollar = calls("replied", 2, prompt="hash", input_tokens=100, cost=0.25)
    Visitor(study).walk_to("exit", play=half_a_dollar)
    second = Visitor(study)
    assert "This study is busy" in Visitor(study).page
    second.walk_to("exit", play=half_a_dollar)
    assert "This study is paused" in Visitor(study).page
    refusal = client.post("/studies/a-study/state/", {"state": "open"}, follow=True)
    assert b"not opened. The spending limit has no room" in refusal.content
    assert (study.spent_usd, study.participants.count()) == (2, 2)


def test_a_judge_must_have_prices_under_a_limit_and_its_cost_pauses_intake(
    monkeypatch, model_server
):
    monkeypatch.setenv("OPENAI_BASE_URL", model_server.url)
    study = new_study(TWO, judges=["openai/a"], spending_limit_usd=1)
    assert checks.problems(study)[0].startswith("openai/a has no prices")
    Visitor(study).walk_to("rate", play=give_up)
    Assignment.objects.first().episode.spendings.create(model="openai/a", cost=1)
    assert "limit of $1.00" in study.pause_if_over_budget()
    assert Study.objects.get().state == "paused"


def test_the_studys_judges_are_queued_for_people_but_no_model_for_a_bot(monkeypatch, model_server):
    monkeypatch.setenv("OPENAI_BASE_URL", model_server.url)
    study = new_study(TWO, judges=["openai/a", "openai/b"])
    for link, judges in [(None, {"openai/a", "openai/b"}), (study.bot_path, set())]:
        game = Visitor(study, link).walk_to("rate", play=give_up).participant.last_played
        assert {job.judge for job in game.episode.judge_jobs.all()} == judges
        assert game.episode.score_job.status == "waiting"


def test_the_judges_and_the_interpreter_stay_as_they_were_at_opening(monkeypatch, model_server):
    monkeypatch.setenv("OPENAI_BASE_URL", model_server.url)
    ModelProfile.objects.create(name="openai/a", temperature=0.25)
    study = new_study(TWO, judges=["openai/a"], interpreter="openai/a")
    ModelProfile.objects.update(temperature=1)
    episode = Visitor(study).walk_to("rate", play=give_up).participant.last_played.episode
    assert episode.judge_jobs.get(judge="openai/a").stored_settings["temperature"] == 0.25
    assert replay(episode.read_log()).header.models[0].temperature == 0.25


def test_withdrawal_erases_one_persons_logs_frames_judgments_and_answers():
    why = {"name": "why", "kind": "text", "text": "Why?"}
    study = new_study(TWO, questions=[why])
    answers = {f"question_{study.questions.get().pk}": "Private", "comment": "Private"}
    stays, goes = (Visitor(study).walk_to("exit", play=give_up, **answers) for _ in range(2))
    dispatch_due()
    models = (Episode, LogChunk, ScoreJob, Judgment, Assignment, Rank, Answer)
    halves = [model.objects.count() / 2 for model in models]
    assert b"will be erased" in goes.client.get(f"{goes.link}?withdraw").content
    assert goes.participant.exit_reason == "finished"
    goes.client.post(f"{goes.link}?withdraw", {"withdraw": "yes"})
    assert [model.objects.count() for model in models] == halves
    assert (goes.participant.comment, goes.participant.device) == ("", {})
    assert study.exits["finished"]["code"] in goes.page  # they had earned it
    assert list(study.participants.counted()) == [stays.participant]
