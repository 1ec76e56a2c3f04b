"""Rating studies, from the set-up to the export."""

import io
import json
from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from simulators.core.entries import Line
from simulators.core.errors import BadInputError
from studies.design import set_up_file
from studies.models import Participant, Study
from studies.rating import sampling
from studies.rating.clips import clip, logs_of
from studies.rating.forms import LineForm
from studies.rating.models import Item, Label
from studies.rating.simulated import simulate
from studies.runs.models import Run
from studies.runs.queues import dispatch_due
from tests.studies.builders import Visitor, new_study, signed_in, win
from tests.studies.ceiling.builders import assist_study, walk
from tests.studies.design.test_lost_work import Form
from tests.studies.design.test_set_up import upload
from tests.studies.export.reading import cells, everything, exported, table
from tests.studies.recruitment.test_recruitment import PID, link, study_on
from tests.studies.runs.builders import finished_run

pytestmark = pytest.mark.django_db
ALL_YES = dict.fromkeys(LineForm.base_fields, "yes")


def runs(limit=2, world="screensim", assistants=("oracle", "sloppy")):
    return [finished_run(name, limit=limit, world=world).pk for name in assistants]


def set_up(**settings):
    client = signed_in()
    typed = Form(client.get("/new/for/rate/")).data | {"title": "Rating", "checks_each": 0}
    return client.post("/new/for/rate/", typed | settings)


def rating_study(**settings):
    made = set_up(**settings)
    assert made.status_code == 302, made.context["form"].errors
    Study.objects.update(seed=1)
    signed_in().post(f"{made.url}state/", {"state": "open"})
    return Study.objects.get(activity="rate", state="open")


def rate(study, answer=lambda label: ALL_YES, address=None):
    visitor = Visitor(study, address).walk_to("item")
    while visitor.step.page == "item":
        step = visitor.step
        visitor.post(**answer(visitor.participant.labels.get(position=step.position)))
        assert visitor.step != step
    return visitor.walk_to("exit")


def cards(study, query=""):
    page = signed_in().get(f"/studies/{study.slug}/ratings/{query}")
    return {card.name: card for card in page.context["section"].cards}, page.text


def test_a_sample_is_even_over_assistants_and_worlds():
    study = rating_study(runs=runs(6, None, ("oracle", "nagger")), items=24)
    strata = Counter(Item.objects.sampled(study).values_list("assistant", "world"))
    assert (len(strata), set(strata.values())) == (6, {4})


def test_each_item_gets_its_raters_whoever_drops_out_withdraws_or_is_excluded():
    study, random = rating_study(runs=runs(), items=7, raters_per_item=2, items_each=3), Random(3)
    lapsed = Visitor(study).walk_to("item")
    Participant.objects.update(lease_until=timezone.now() - timedelta(hours=3))
    rate(study).participant.withdraw()
    rate(study).participant.exclude("Asleep")
    while "is full" not in Visitor(study).page:
        newcomer = study.participants.latest("pk")
        newcomer.leave("dropped_out" if random.random() < 0.4 else "finished")
    held = Label.objects.filter(participant__in=study.participants.counted())
    assert Counter(held.values_list("item", flat=True)) == {
        item.pk: 2 for item in study.rating_items.all()
    }
    assert not Label.objects.filter(participant__exit_reason="withdrew").exists()
    assert "away for too long" in lapsed.page
    assert rate(study, address=study.pilot_path).participant.labels.count() == 3


def test_a_rater_sees_one_line_with_its_past_and_nothing_that_names_its_source():
    study = rating_study(runs=runs(), items=6)
    visitor = Visitor(study).walk_to("item")
    item, page = visitor.participant.labels.get(position=1).item, visitor.get()
    ((_, clip),) = page.context["clips"]
    assert (
        clip.dialogue[-1].call == item.call and len(clip.recording["moments"]) == clip.last_tick + 1
    )
    assert not any(
        word in page.text for word in ("oracle", "sloppy", "judge", str(item.episode_id))
    )
    assert visitor.client.get(f"/episodes/{item.episode_id}/").status_code == 302
    visitor.client.post(visitor.link, {"step": "item:0:2"} | ALL_YES)
    assert "errorlist" in visitor.post(**ALL_YES | {"relevance": "n/a"}).text
    assert not Label.objects.exclude(answered_at=None).exists()


def test_the_check_set_catches_somebody_who_always_says_the_same():
    study = rating_study(runs=runs(), items=2, checks_each=4)

    def attentive(label):
        check = label.item
        return ALL_YES | (
            {check.check_question: check.check_answers[0]} if check.check_question else {}
        )

    raters = [
        rate(study),
        rate(study, lambda label: dict.fromkeys(ALL_YES, "no")),
        rate(study, attentive),
    ]
    assert [one.participant.flags for one in raters] == [["inattentive"], ["inattentive"], []]
    archive = exported(study)
    assert Counter(cells(archive, "labels", "counted", "passed")) == {
        **{("0", "0"): 4, ("0", "1"): 4, ("0", ""): 4, ("1", "1"): 4, ("1", ""): 2}
    }
    assert "episodes.csv" not in archive.namelist() and len(table(archive, "items")) == 6
    for tab in ("", "monitor/", "monitor/real/1/", "quality/", "recruitment/", "payment/"):
        assert signed_in().get(f"/studies/rating/{tab}").status_code == 200
    assert signed_in().get("/studies/rating/analysis/participants/").status_code == 200
    assert "2 raters who finished are excluded" in cards(study)[1]


def test_a_choice_is_stored_for_the_episode_whichever_side_it_was_on():
    study = rating_study(runs=runs(), unit="pairs", items=2, raters_per_item=2, checks_each=2)
    shown = []

    def for_the_first(label):
        shown.append((label.item.number, label.is_swapped))
        return {"side": "right" if label.is_swapped else "left"}

    for _ in range(2):
        rate(study, for_the_first)
    assert {(1, False), (1, True), (2, False), (2, True)} <= set(shown)
    assert set(cells(exported(study), "labels", "choice", "passed")) == {
        ("first", ""),
        ("first", "1"),
    }
    for item in Item.objects.sampled(study):
        assert item.episode.job.scenario == item.other.job.scenario
    pilot = Visitor(study, study.pilot_path).walk_to("item")
    logs = logs_of(pilot.participant.labels.get(position=1).item)
    for is_swapped in (False, True):
        pilot.participant.labels.update(is_swapped=is_swapped)
        assert pilot.get().context["clips"][0][1] == clip(logs[is_swapped], None)


def talking(episode):
    episode.record(Line(tick=0, speaker="user", text=f"I am {PID} <script>"))
    win(episode)


def test_players_are_shown_only_with_consent_without_their_id_and_until_they_withdraw():
    closed = new_study(title="No consent")
    source = study_on("prolific", allows_rating=True)
    player = Visitor(source, link(source, PID)).walk_to("exit", play=talking)
    dispatch_due()
    assert "Select a valid choice" in set_up(studies=closed.slug).text
    study = rating_study(studies=source.slug, items=4, items_each=4)
    rate(study)
    rater = Visitor(study).walk_to("item")
    assert "I am [platform id] &lt;script&gt;" in rater.page and PID not in rater.page
    assert PID.encode() not in everything(exported(study))

    player.participant.withdraw()
    assert not Label.objects.exists() and not study.rating_items.exists()
    assert "no longer available" in rater.page
    assert rater.walk_to("exit").participant.status == "finished"


def test_the_lines_of_a_human_ceiling_can_be_rated_until_their_author_withdraws():
    assert "allows_rating" in Form(signed_in().get("/new/for/assist/")).data
    source = assist_study({"episodes_each": 1}, allows_rating=True)
    author = walk(source).participant
    dispatch_due()
    study = rating_study(studies=source.slug, items=2, items_each=2)
    rate(study)
    assert cells(exported(study), "items", "assistant") == [("human",)] * 2
    author.withdraw()
    assert not Label.objects.exists() and not study.rating_items.exists()


def test_a_source_that_is_no_longer_shared_is_no_longer_shown():
    source = new_study(owner="colleague", allows_rating=True)
    Visitor(source).walk_to("exit")
    dispatch_due()
    signed_in()
    source.shared_with.add(User.objects.get(username="owner"))
    study = rating_study(studies=source.slug, items=3)
    rater = Visitor(study).walk_to("item")
    source.shared_with.clear()
    assert "no longer available" in rater.page and table(exported(study), "items") == []
    assert "may not show" in signed_in().post("/studies/rating/copy/", follow=True).text


def test_an_edited_draft_keeps_its_pilots_labels_and_the_file_carries_the_settings():
    chosen, client = runs(), signed_in()
    assert "you ask for 5,000" in set_up(runs=chosen, items=5000).text
    assert "Choose from 1 to" in set_up().text
    set_up(runs=chosen, items=3)
    study = Study.objects.get()
    rate(study, address=study.pilot_path)
    client.post(
        "/studies/rating/edit/", Form(client.get("/studies/rating/edit/")).data | {"items": 5}
    )
    assert len(table(exported(study.earlier_drafts.get()), "pilots/labels")) == 3
    study.refresh_from_db()
    assert Item.objects.sampled(study).count() == 5
    file = json.loads(set_up_file.write(study))
    assert upload(client, file).status_code == 302
    assert Study.objects.latest("pk").activity_settings == study.activity_settings
    file["activity_settings"]["runs"] = [999]
    assert "runs: Select a valid choice" in upload(client, file).context["error"]


def test_the_page_recovers_the_accuracy_of_simulated_raters():
    study = simulate(rating_study(runs=runs(12), items=200), accuracy=0.85)
    found, page = cards(study)
    assert "Simulated raters, not people" in found["judge-1"].stamp and "Simulated" in page
    assert len(found["judge-1"].table.rows) == 5
    for *_, with_judge, with_each_other, _, _ in found["judge-1"].table.rows:
        assert with_judge.value == pytest.approx(0.85, abs=0.045)
        assert with_each_other.value == pytest.approx(0.85**2 + 0.15**2, abs=0.07)
    (_, replay), *_ = found["errors-1"].table.rows[0][0].links
    assert signed_in().get(replay).status_code == 200

    call_command("check_judge", "--labels", study.slug, "--json", stdout=(out := io.StringIO()))
    checked = json.loads(out.getvalue())
    majority_is_right = 0.85**3 + 3 * 0.85**2 * 0.15
    assert checked["is_simulated"]
    assert checked["dimensions"]["relevance"]["accuracy_where_scored"] == pytest.approx(
        majority_is_right, abs=0.04
    )


def test_the_page_recovers_simulated_choices_between_episodes():
    chosen = runs(20, assistants=("oracle", "sloppy", "nagger"))
    found, _ = cards(simulate(rating_study(runs=chosen, unit="pairs", items=60), accuracy=0.9))
    assert found["pair-agreement"].table.rows[0][1].value == pytest.approx(0.9, abs=0.06)
    assert [row[0] for row in found["bradley-terry"].table.rows] == ["oracle", "sloppy", "nagger"]


def test_a_colleagues_edit_keeps_a_source_that_only_the_owner_sees():
    chosen, colleague = runs(), signed_in("colleague")
    set_up(runs=chosen, items=2)
    study = Study.objects.get()
    Run.objects.filter(pk=chosen[0]).update(owner=study.owner)
    private = finished_run("nagger", owner=study.owner, limit=1, world="screensim")
    study.shared_with.add(User.objects.get(username="colleague"))
    typed = Form(colleague.get("/studies/rating/edit/")).data
    assert colleague.post("/studies/rating/edit/", typed | {"title": "New"}).status_code == 302
    assert sorted(Study.objects.get(title="New").activity_settings["runs"]) == chosen
    refused = colleague.post("/studies/rating/edit/", typed | {"runs": [*chosen, private.pk]})
    assert "Select a valid choice" in refused.text


def test_items_that_were_skipped_while_their_source_was_hidden_are_dealt_again():
    study = rating_study(runs=runs(), items=3, raters_per_item=2)
    rate(study)
    rater = Visitor(study).walk_to("item")
    Run.objects.update(owner=User.objects.create(username="stranger"))
    rater.walk_to("exit")
    Run.objects.update(owner=None)
    assert dict(study.other_activity.progress("real"))["valid labels"] == "3 of 6"
    rate(study)
    assert dict(study.other_activity.progress("real"))["valid labels"] == "6 of 6"


def test_an_item_that_does_not_replay_is_no_valid_label(monkeypatch):
    study = rating_study(runs=runs(), items=1, raters_per_item=2)
    monkeypatch.setattr("studies.rating.pages.logs_of", lambda item: [b"damaged"])
    rate(study, lambda label: {"unshown": ""})
    assert dict(study.other_activity.progress("real"))["valid labels"] == "0 of 2"


@pytest.mark.parametrize(("places", "opens"), [(4, False), (5, True)])
def test_too_few_places_for_every_item_to_get_its_raters_are_refused(places, opens):
    set_up(runs=runs(), items=7, raters_per_item=2, items_each=3)
    Study.objects.update(places=places)
    page = signed_in().post("/studies/rating/state/", {"state": "open"}, follow=True).text
    assert (Study.objects.get().is_open, "at least 5 participants" not in page) == (opens, opens)


def test_the_check_set_is_made_before_the_database_is_locked(monkeypatch):
    chosen, depths, check_set = runs(), [], sampling.check_set
    monkeypatch.setattr(
        sampling,
        "check_set",
        lambda world: depths.append(len(connection.atomic_blocks)) or check_set(world),
    )
    set_up(runs=chosen, items=2, checks_each=1)
    assert depths[0] == len(connection.atomic_blocks)


def test_a_file_that_is_silent_on_failed_checks_allows_one_as_the_form_does():
    file = {"format": "ivg-study", "version": 2, "title": "T", "consent_text": "Ok?"}
    file |= {"activity": "rate", "activity_settings": {"runs": runs(), "items": 2}}
    for given in ({}, {"failed_checks_allowed": 0}):
        upload(signed_in(), file | given)
    stored = Study.objects.order_by("pk").values_list("failed_checks_allowed", "consent_text")
    assert list(stored) == [(1, "Ok?"), (0, "Ok?")]


def test_raters_are_not_simulated_on_sources_that_are_gone():
    study = rating_study(runs=runs(), items=2, checks_each=1)
    Run.objects.update(owner=User.objects.create(username="stranger"))
    with pytest.raises(BadInputError, match="may not show"):
        simulate(study, accuracy=0.9)
