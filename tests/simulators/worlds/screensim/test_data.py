import re
import shutil
from collections import Counter

import pytest

from simulators.bench.suites import load_suite
from simulators.core.errors import BadInputError
from simulators.worlds import open_world
from simulators.worlds.screensim.tasks import DATA, load_data, load_tasks
from simulators.worlds.screensim.world import ScreenSim
from tests.plays import world_after
from tests.simulators.worlds.screensim.phones import APP, PRACTICE
from tests.site import ROOT

FIRST, CHORES = "screens/1-settings.yaml", "chores.yaml"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (FIRST, "link: Cloud Photos", "link: Clouds", "`link`: the screen 'Clouds' does not exist"),
        (FIRST, "link: Cloud Photos", "switch: Clouds", "Cloud Photos: no `link` leads to it"),
        (FIRST, "needs: Daily Backup", "needs: Nightly", "`needs`: there is no setting 'Nightly'"),
        (FIRST, "shows: Owner Name", "shows: Owner", "`shows`: there is no setting 'Owner'"),
        (FIRST, "Daily Backup, value: on", "Daily Backup, needs: Include Videos", "on itself"),
        (FIRST, "value: Full Originals", "value: Half", "Photo Copies cannot be 'Half'"),
        (FIRST, "switch: Shared Albums", "switch: Bold Text", "'Bold Text' is used twice"),
        (FIRST, "tint: orange", "colour: orange", "unknown field `colour`"),
        (CHORES, "setting: Silent Mode", "setting: Mute", "practice: `wants`: .* no setting"),
        (CHORES, "Brightness, value: 80%", "Brightness, value: 100%", "needs no change"),
        ("search.yaml", "Wallpaper:", "Wall:", "`keywords`: there is no page or setting 'Wall'"),
        ("phones.yaml", "Appearance: Dark", "Appearance: Dusk", "`start`: Appearance cannot be"),
    ],
)
def test_a_fault_in_the_data_is_refused_with_its_file_and_field(tmp_path, file, old, new, message):
    path = shutil.copytree(DATA, tmp_path / "data") / file
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(BadInputError, match=rf"^[\w-]+\.yaml: .*{message}"):
        load_tasks(tmp_path / "data")


def test_bench_has_15_tasks_of_6_to_18_gestures_with_a_trap_and_30_cases_for_three_personas():
    scenarios = load_suite("bench", "screensim").scenarios
    assert Counter(s.persona.name for s in scenarios) == {"novice": 30, "typical": 30, "expert": 30}
    worlds = [open_world(task) for task in ScreenSim.suite_tasks("bench", 0)]
    assert len({world.state.chore.name for world in worlds}) == 15
    for world in worlds:
        gestures = [command for command in world.plan() if command.verb not in ("wait", "done")]
        assert 6 <= len(gestures) <= 18, world.state.chore.name
        assert any(want.trap for want in world.state.chore.wants)


def test_heldout_shares_no_target_setting_with_train():
    def targets(suite):
        chores = [open_world(task).state.chore for task in ScreenSim.suite_tasks(suite, 0)]
        return {want.setting for chore in chores for want in chore.aims}

    assert targets("train").isdisjoint(targets("heldout"))


def test_the_manual_names_every_control_and_is_the_same_for_every_task():
    manual = world_after(PRACTICE).briefing().rpartition("\n\n")[2]
    assert manual == world_after("screensim/sleep/night_owl").briefing().rpartition("\n\n")[2]
    assert [
        s.name
        for s in APP.settings.values()
        if s.kind != "choice" and s.rows[0].label not in manual
    ] == []


def test_every_icon_is_vendored():
    source = (ROOT / "static/vendor/lucide/icons.js").read_text(encoding="utf-8")
    used = {row.icon for page in load_data().app.screens.values() for row in page.rows}
    assert used - {""} <= set(re.findall(r'^  "([\w-]+)":', source, re.M))
