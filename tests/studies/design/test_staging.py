"""Studies that hide the card or stage events: their set-up, their games and their results."""

import json

import pytest

from simulators.scoring.metrics import score
from simulators.users.slips import has_room
from simulators.worlds import WORLDS, replay
from studies.design import staging
from studies.design.presets import PRESETS
from studies.design.task_sets import like_sets
from studies.models import Study
from tests.plays import CAPRESE
from tests.studies.builders import Visitor, new_study, signed_in
from tests.studies.design.test_set_up import form
from tests.studies.export.reading import cells, exported

STEAK = "cooksim/steak_frites/bistro"


def faults(**fields):
    return staging.faults(Study(**fields))


@pytest.mark.django_db
def test_a_task_with_no_room_is_refused_with_what_would_mend_it():
    data = form("oracle", "none", tasks=[CAPRESE, STEAK], slips=2)
    page = signed_in().post("/new/", data).content.decode()
    assert "no room for 2 slips in Caprese (" in page and "Stage 1 slip, or choose another" in page
    assert not Study.objects.exists()


def test_a_change_of_plan_needs_room_too_and_so_does_the_time_limit():
    update = {"tasks": ["screensim/update/everyday"], "plan_changes": 1}
    assert faults(**update) == {}
    assert "Stage no slips" in faults(**update, slips=1)["slips"]
    tight = {"tasks": ["cooksim/caprese/nook"], "time_limit_s": 42}
    assert faults(**tight) == {}
    assert "flawless play of Caprese takes" in faults(**tight, slips=1)["time_limit_s"]


@pytest.mark.parametrize("name", PRESETS)
def test_every_template_has_room_for_what_it_stages(name):
    preset = PRESETS[name]
    for seed in range(5):
        assert faults(**preset.settings, tasks=preset.tasks, seed=seed) == {}


def test_proposed_sets_have_room():
    def cramped(sets):
        return [task for one in sets for task in one.tasks if not has_room(task, 2, 1)]

    assert cramped(like_sets("cooksim", 3))
    assert (sets := like_sets("cooksim", 3, 2, 1)) and not cramped(sets)
    assert like_sets("screensim", 3, 3, 1) == [] and len(WORLDS["screensim"].tasks()) > 3


@pytest.mark.django_db
def test_everybody_meets_the_frozen_events_in_every_condition_and_the_results_mark_them():
    settings = {"card": "preview", "slips": 1, "plan_changes": 1, "looks_during_delay": True}
    study = new_study(("oracle", "none"), tasks=[STEAK], **settings)
    frozen = json.loads(study.frozen)
    assert all(one["looks_during_delay"] for one in frozen["assistant_settings"])
    Study.objects.update(seed=study.seed + 1)
    visitors = [Visitor(study).walk_to("exit") for _ in range(2)]
    games = [game.episode for one in visitors for game in one.participant.assignments.all()]
    assert len(games) == 4
    for game in games:
        header = json.loads(game.read_log().splitlines()[0])
        assert header["challenge"]["events"] == frozen["staged"][STEAK]
        assert header["assistant"] in frozen["assistant_settings"]
        slip, _ = score(game.read_log()).events
        assert slip.scored and slip.prevented
        assert slip.met == (replay(game.read_log()).header.assistant.name == "oracle")
    archive = exported(study)
    assert cells(archive, "mistakes", "staged", "slip") == [("1", "1")] * 4
    assert set(cells(archive, "episodes", "mistakes", "user_lines")) == {("0", "0")}
    page = signed_in().get(f"/episodes/{games[0].pk}/").content.decode()
    assert ", staged</button>" in page and "They were told of a change of plan." in page
