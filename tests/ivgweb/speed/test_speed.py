"""What `speed` counts and compares. No test here looks at how long anything took."""

import asyncio
import json
from io import BytesIO

import pytest
from PIL import Image, ImageStat
from playwright.async_api import Page

from ivgweb.speed import frames
from ivgweb.speed.figure import Figure
from simulators.bench.suites import load_suite
from simulators.frames import camera
from simulators.worlds import WORLDS
from tests import site


def test_a_figure_stands_beside_its_baseline():
    figure = Figure("Ours", 1500, "a second", "twice", False, 1000, "theirs", {"hit_rate": 0.25})
    assert figure.text().splitlines() == [
        "Ours: 1,500 a second",
        "  theirs: 1,000 a second, a ratio of 1.50",
        "  hit rate 0.25",
        "  target, twice: MISSED",
    ]


def test_the_runs_are_those_of_bench_and_leave_the_data_folder_alone(tmp_path):
    result = site.manage(tmp_path / "speed", "speed", "memory", "waiting", "--limit", 2, "--json")
    assert result.returncode == 0, result.stderr
    figures = json.loads(result.stdout)["figures"]
    (memory,), (waiting,) = figures["memory"], figures["waiting"]
    assert "20 episodes" in memory["work"]
    assert min(memory["value"], memory["baseline"]) > 20  # no Python is smaller
    assert waiting["details"]["calls"] >= 2
    assert not list((tmp_path / "speed").glob("*.sqlite3"))


def test_an_unknown_part_is_refused_before_anything_is_measured(tmp_path):
    result = site.manage(tmp_path, "speed", "ticks", "warp")
    assert (result.returncode, result.stdout) == (1, "")
    assert "There is no part 'warp'. Choose from: ticks, workers" in result.stderr


@pytest.mark.parametrize("world", WORLDS)
def test_the_baseline_photographs_the_view_as_it_changes(world, monkeypatch):
    shots, screenshot = [], Page.screenshot

    async def kept(page, **options):
        shots.append(await screenshot(page, **options))

    monkeypatch.setattr(Page, "screenshot", kept)
    suite = load_suite("control", world)
    layout, views = frames._film(suite, suite.scenarios[0])
    film = (layout, [views[0], views[len(views) // 2]])
    poses = not WORLDS[world].traits.browser_takes_frames
    asyncio.run(frames._screenshots_a_second(world, [film], (400, 400), poses=poses))
    assert len(set(shots)) == 2
    assert all(ImageStat.Stat(Image.open(BytesIO(s)).convert("L")).stddev[0] > 10 for s in shots)


def test_an_episode_played_again_is_all_hits():
    suite = load_suite("control", "screensim")
    browser, counts = camera.browser(poses=True), []
    for times in (1, 2):
        before = browser.drawn
        given, _ = frames._play_with_frames(suite, suite.scenarios[:1] * times)
        counts.append((given / times, browser.drawn - before))
    assert counts[0] == counts[1]
    assert 0 < counts[0][1] < counts[0][0]
