"""The wait for an operator, and what `human` counts as elsewhere."""

from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from simulators.assistants import registry
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from studies.design import checks, estimate
from studies.models import Study
from studies.operators.accounts import name_operator
from studies.operators.models import Operator, Seat, Wait
from studies.results import results
from studies.runs.queues import dispatch_due
from tests.plays import assistant_says
from tests.studies.builders import Visitor, give_up, new_study, play_through, signed_in
from tests.studies.export.reading import cells, exported
from tests.studies.operators.builders import ready, waiting, wizard_study

pytestmark = pytest.mark.django_db


def goes_on(visitor):
    visitor.post()
    return visitor.step.page == "play"


def win_alone(episode):
    while not episode.end:
        if not episode.world.busy:
            episode.attempt(episode.world.next_command())
        episode.step()


def let_pass(seconds):
    Wait.objects.update(began_at=F("began_at") - timedelta(seconds=seconds))


def test_the_wait_is_the_same_whichever_assistant_follows():
    """Two people are ahead in the queue, and operators come one by one."""
    stories = {}
    for arm in (1, 2):
        study = wizard_study(operator_wait_s=40)
        ahead, ours = [waiting(study), waiting(study)], waiting(study, arm)
        story = [ours.get().templates[0].name, ours.get().context["seconds_left"] > 30]
        for name, person in zip("abc", [*ahead, None], strict=True):
            story.append(goes_on(ours))
            ready(study, f"{name}{arm}")
            story.append(goes_on(ours))
            assert person is None or goes_on(person)
        stories[arm] = story
        # Only a game with the human keeps the operator.
        assert study.operators.exclude(ready_since=None).count() == arm - 1
    assert stories[1] == stories[2] == ["participants/wait.html", True, *[False] * 5, True]


def test_an_operator_who_is_away_or_removed_is_dealt_nothing():
    study = wizard_study()
    visitor, _, _ = waiting(study), ready(study, "away"), ready(study, "removed")
    Operator.objects.filter(number=1).update(seen_at=F("seen_at") - timedelta(seconds=5))
    Operator.objects.filter(number=2).update(is_removed=True)
    assert not goes_on(visitor)


def test_somebody_who_has_closed_their_page_holds_nobody_up():
    study = wizard_study()
    waiting(study)
    Wait.objects.update(seen_at=F("seen_at") - timedelta(seconds=6))
    visitor, operator = waiting(study), ready(study)
    assert goes_on(visitor)
    assert Seat.objects.get().operator == operator


def test_with_no_operator_in_time_the_game_is_left_out_and_the_participant_is_paid():
    study = wizard_study(operator_wait_s=30, bonus_per_win=1, places=5)
    visitor = waiting(study)
    let_pass(25)
    assert not goes_on(visitor)
    let_pass(5)
    assert goes_on(visitor)

    play_through(visitor.episode, win_alone)
    visitor.post()
    assert study.exits["finished"]["code"] in visitor.walk_to("exit").page
    assert "was a person from the research team" in visitor.page
    assert visitor.participant.bonus == 1
    assert [played.gap for played in results(study).episodes] == ["no_operator"]
    dispatch_due()
    episode = visitor.participant.last_played.episode_id
    for path in (f"/episodes/{episode}/", f"/studies/{study.slug}/analysis/"):
        assert signed_in().get(path).status_code == 200
    methods = signed_in().get(f"/studies/{study.slug}/analysis/report/").text
    assert "That happened to 1 of 1 game. Of those, 1 lacked their operator." in methods
    plan = signed_in().get(f"/studies/{study.slug}/analysis/preregistration/").text
    assert "waited up to 30 s" in plan and "if no operator was free in time" in plan
    assert "Games without their operator" in signed_in().get(f"/studies/{study.slug}/monitor/").text
    assert "No operator was free in time" in study.alerts.get().text
    ((operator, waited_s, fault),) = cells(
        exported(study), "episodes", "operator", "waited_s", "fault"
    )
    assert (operator, float(waited_s) >= 30, fault) == ("", True, "no_operator")


def test_recruitment_pauses_after_three_games_in_a_row_without_an_operator():
    study, states = wizard_study(), []
    for _ in range(3):
        visitor = waiting(study)
        let_pass(1000)
        assert goes_on(visitor)
        play_through(visitor.episode, give_up)
        states.append(Study.objects.get().state)
    assert states == ["open", "open", "paused"]


def test_a_bot_neither_waits_nor_takes_an_operator():
    study = new_study(["human", "silent"])
    ready(study)
    Visitor(study, study.bot_path).walk_to("exit", play=give_up)
    assert not (Wait.objects.exists() or Seat.objects.exists() or study.alerts.exists())


def test_the_human_costs_nothing_speaks_freely_and_needs_an_operator():
    study = new_study(["human", "oracle"], draft=True, spending_limit_usd=5)
    assert checks.problems(study) == [
        "Nobody could speak as the human. Name somebody under Operators."
    ]
    name_operator(study, "olive")
    assert checks.problems(study) == checks.preflight(study) == []
    assert estimate.for_one_participant(study).calls.most == 0
    assert checks.lacks_a_model_judge(study)
    signed_in().post(f"/studies/{study.slug}/state/", {"state": "open"})
    assert Study.objects.get().is_open


def test_only_the_games_without_the_human_are_offered_twins():
    study = wizard_study()
    ready(study)
    waiting(study, arm=2).walk_to("exit")
    visitor = waiting(study)
    assert goes_on(visitor)

    def helped(episode):
        assistant_says(episode, "Take a tomato.")
        win_alone(episode)

    play_through(visitor.episode, helped)
    visitor.post()
    visitor.walk_to("exit")
    dispatch_due()
    page = signed_in().get(f"/studies/{study.slug}/analysis/users/")
    assert len(page.context["sample"].usable) == 2 and ", 1 in all," in page.text
    assert "dealt to 1 operator." in signed_in().get(f"/studies/{study.slug}/analysis/report/").text


def test_the_human_is_refused_where_nobody_could_speak():
    with pytest.raises(CommandError, match="a person at a console"):
        call_command("bench", "--assistant", "human+2s", "--limit", "1")
    row = {"form-0-name": "human", "form-0-added_delay_s": 0}
    tried = signed_in().post("/new/assistant/form-0/try/", row)
    assert "a person at a console" in tried.text


@pytest.mark.parametrize("options", [{"temperature": 0.5}, {"input_price": 1.0}, {"frames": 0}])
def test_the_human_takes_no_settings_that_would_do_nothing(options):
    with pytest.raises(BadInputError, match="`human`"):
        registry.check(AssistantSettings("human", **options))
