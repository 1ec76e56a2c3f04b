"""Videos as Chromium films them, read back from their files."""

import sqlite3
from contextlib import closing
from uuid import UUID

import av
import pytest
from django.core.management import call_command
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import sync_playwright

from simulators.frames import chromium
from tests import site
from tests.plays import CAPRESE, assistant_says, finished_log, new_episode, user_says

WORLD, CAPTIONS = (20, 60, 350, 500), (680, 450, 1260, 540)
WARNING_WASH = (0xFD, 0xE6, 0xE3)


def filmed(folder, episode, name, *options):
    (folder / "log").write_bytes(finished_log(episode))
    call_command("video", folder / "log", f"--out={folder / name}", *options)
    with av.open(folder / name) as file:
        return [frame.to_image() for frame in file.decode(video=0)], file.duration / 1e6


def differ(one, other, box):
    difference = ImageChops.difference(one.crop(box), other.crop(box)).convert("L")
    return sum(difference.histogram()[40:]) > 20


def has_warning(frame):
    return ImageStat.Stat(frame.crop(CAPTIONS)).median == pytest.approx(WARNING_WASH, abs=4)


@pytest.mark.parametrize(("task", "name"), [(CAPRESE, "a.MP4"), ("vhsim/rubbish/tower", "a.webm")])
def test_the_world_moves_and_a_warning_is_captioned_from_its_tick(tmp_path, task, name):
    episode = new_episode(task)
    for tick in range(4):
        if tick == 2:
            assistant_says(episode, "Stop!", flag="stall")
        if not episode.world.busy:
            episode.attempt(episode.world.next_command())
        episode.step()
    frames, seconds = filmed(tmp_path, episode, name, "--speed=6")
    assert (len(frames), frames[0].size) == (4 * 3 + 30, (1280, 720))
    assert seconds == pytest.approx(4 * 1.2 / 6 + 2, abs=0.01)
    assert min(ImageStat.Stat(frames[0].crop(WORLD)).stddev) > 8
    assert differ(frames[0], frames[-1], WORLD)
    assert [has_warning(frames[n]) for n in (5, 6, 20, -1)] == [False, True, True, False]


def test_every_script_has_its_letters_and_markup_is_only_text(tmp_path):
    """Letters that have no font are all the same box, and markup that ran would leave no text."""
    pairs = [
        ("日本", "汉字"),
        ("कख", "गघ"),
        ("ሀለ", "መሠ"),
        ("🍅🧀", "🥕🍞"),
        ("<b></b>", "</ol><!--"),
    ]
    episode = new_episode("screensim/privacy/everyday")
    for text in (text for pair in pairs for text in pair):
        user_says(episode, text)
        episode.step()
    filmed(tmp_path, episode, "a.gif", "--speed=18")
    with Image.open(tmp_path / "a.gif") as gif:
        frames = [gif.seek(n) or gif.convert("RGB") for n in range(2 * len(pairs))]
    box = (380, 490, 700, 590)
    assert [differ(*frames[n : n + 2], box) for n in range(0, 10, 2)] == [True] * 5


def test_the_server_makes_the_video_that_a_replays_page_asks_for(tmp_path):
    site.manage(tmp_path, "bench", "--assistant=oracle", "--world=screensim", "--limit=1")
    with closing(sqlite3.connect(tmp_path / "ivg.sqlite3")) as database:
        ((id,),) = database.execute("SELECT id FROM episodes_episode")
    # Not the shared fixture, whose event loop would be in the way of the other tests' filming.
    with site.demo(tmp_path) as running, sync_playwright() as playwright:
        program = chromium.find(playwright.chromium.executable_path)
        page = playwright.chromium.launch(executable_path=program).new_page()
        page.goto(running.researcher_link)
        page.goto(f"{running.address}/episodes/{UUID(id)}/")
        page.get_by_role("link", name="Make video").click()
        page.get_by_label("Speed").select_option("10")
        page.get_by_role("button", name="Make video").click()
        with page.expect_download(timeout=300_000) as download:
            page.get_by_role("link", name="Download MP4").click(timeout=300_000)
        with av.open(download.value.path()) as file:
            frames = [frame.to_image() for frame in file.decode(video=0)]
    assert differ(frames[0], frames[-1], WORLD)
