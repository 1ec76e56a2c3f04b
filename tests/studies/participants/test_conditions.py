"""Between-subjects designs, the control, and people who took part before."""

from collections import Counter

import pytest
from django.test import Client

from studies.design.defaults import LIKE_TASKS
from studies.models import Participant, Study
from studies.participants.path import steps
from studies.recruitment.erasing import forget_ids
from tests.studies.builders import Visitor, give_up, new_study, signed_in
from tests.studies.design.test_lost_work import Form
from tests.studies.export.reading import cells, exported
from tests.studies.recruitment.test_recruitment import PID, link, study_on

pytestmark = pytest.mark.django_db
MATCHED = {"task_assignment": "matched", "tasks": LIKE_TASKS}
EACH_GAME = {"moment": "episode", "text": "?", "required": False}


def test_between_subjects_each_person_has_one_assistant_and_nobody_ranks():
    study = new_study(("none", "oracle"), design="between", rounds=2, **MATCHED)
    assert [str(step) for step in steps(study)][3:] == [
        *("play:1:1", "rate:1:1", "play:2:1", "rate:2:1", "closing", "exit")
    ]
    Visitor(study).walk_to("play").participant.withdraw()
    for _ in range(2):
        Visitor(study).walk_to("exit", play=give_up)
    archive = exported(study)
    games = cells(archive, "episodes", "participant", "assistant", "helpful", "game")
    assert Counter(game[1:3] for game in games) == {("none", ""): 2, ("oracle", "3"): 2}
    assert {game[:2] for game in games} == set(
        cells(archive, "participants", "participant", "condition")[1:]
    )
    assert [game[3] for game in games] == ["1", "2", "1", "2"]
    assert cells(archive, "rankings") == [] and b"Nobody ranked" in archive.read("codebook.html")
    for tab in ("", "monitor/", "monitor/real/2/", "quality/", "recruitment/", "payment/"):
        assert signed_in().get(f"/studies/a-study/{tab}").status_code == 200


def test_the_control_is_not_announced_has_no_chat_and_is_neither_rated_nor_ranked():
    questions = [
        EACH_GAME | {"name": "load"},
        EACH_GAME | {"name": "trust", "needs_assistant": True},
    ]
    study = new_study(("none", "oracle", "sloppy"), questions=questions, **MATCHED)
    visitor, seen = Visitor(study), {}
    for position in (1, 2, 3):
        play = visitor.walk_to("play").page
        rate = visitor.walk_to("rate", play=give_up).get()
        game = visitor.participant.assignments.get(position=position)
        seen[game.blind_label.assistant.name] = play, rate
    play, rate = seen["none"]
    assert "ssistant" not in play + rate.text and 'id="chat"' not in play
    assert "data-tutorial" not in play and len(rate.context["form"].fields) == 1
    assert 'id="chat"' in seen["oracle"][0] and len(seen["oracle"][1].context["form"].fields) == 4
    assert sorted(visitor.walk_to("rank").get().context["form"].fields) == ["A", "B"]
    visitor.walk_to("exit")
    assert cells(exported(study), "rankings", "assistant", "rank") == [
        ("oracle", "1"),
        ("sloppy", "2"),
    ]


def test_a_link_can_name_the_condition():
    study = new_study(design="between", condition_parameter="arm")
    links = dict(signed_in().get("/studies/a-study/").context["participant_links"])
    assert links["sloppy"].endswith("?arm=2")
    for query in ("", "?arm=0", "?arm=4", "?arm=1&arm=2", "?arm=%00"):
        refused = Client().post(study.participant_path + query, {"consent": "yes"})
        assert refused.status_code == 400 and "arm" in refused.text
    assert not Participant.objects.exists()
    for value in ("2", "sloppy"):
        visitor = Visitor(study, f"{study.participant_path}?arm={value}")
        visitor.client.post(f"{study.participant_path}?arm=1", {"consent": "yes"})  # too late
        assert visitor.walk_to("play").participant.blind_labels.get().assistant.name == "sloppy"
    assert Visitor(study, study.pilot_path).walk_to("play").participant.order is not None


def test_those_who_took_part_in_a_named_study_are_turned_away():
    earlier, client = study_on("prolific"), signed_in()
    Visitor(earlier, link(earlier, PID)).walk_to("tutorial").participant.withdraw()
    Visitor(earlier, link(earlier, "left-early")).participant.leave("device")
    new_study(owner="stranger", title="Theirs")
    study = study_on("prolific")
    address = f"/studies/{study.slug}/recruitment/"
    typed = Form(client.get(address)).data
    assert (
        "Select a valid choice" in client.post(address, typed | {"excluded_studies": "theirs"}).text
    )
    client.post(address, typed | {"excluded_studies": earlier.slug})

    page = Visitor(study, link(study, PID.upper())).page
    assert study.exits["repeat"]["code"] in page and not study.participants.exists()
    assert Visitor(study, link(study, "left-early")).participant.number == 1
    assert ("turned_away", "repeat", "1") in cells(
        exported(study), "flow", "stage", "reason", "participants"
    )

    Study.objects.filter(pk=earlier.pk).update(state="closed")
    forget_ids(Study.objects.get(pk=earlier.pk))
    assert "are erased, so its participants" in client.get(study.get_absolute_url()).text
    client.post(address, Form(client.get(address)).data | {"excluded_studies": []})
    assert Study.objects.get(pk=study.pk).excluded_studies == []


def test_with_no_ids_the_browser_is_the_person():
    earlier = new_study()
    study, browser = new_study(excluded_studies=[earlier.slug]), Visitor(earlier).client
    assert "related study" in Visitor(study, client=browser).page
    assert Visitor(study).participant.number == 1
