"""One study from set-up to export, in Chromium, against the server that `make run` starts."""

import csv
import io
import json
import re
import zipfile
from types import SimpleNamespace

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests import site
from tests.browser.player import Player
from tests.model_server import ModelServer

MODEL = "Quokkavision-9000"
KEY = "sk-planted-key-4711"
AWKWARD = "=1+1 你好 café 🍔 <b>bold</b>"


def set_up_study(page, model_url):
    page.get_by_role("link", name="New study").click()
    page.get_by_label("Title").fill("Caprese pilot")
    page.get_by_label("Assistant", exact=True).locator("input[list]").nth(1).fill("sloppy")
    page.get_by_role("button", name="Add an assistant").click()
    page.locator("#id_form-2-name").fill(f"openai/{MODEL}")
    page.get_by_text("Model settings").nth(2).click()
    page.locator("#id_form-2-base_url").fill(model_url)
    page.locator("#id_form-2-key_variable").fill("PLANTED_API_KEY")
    page.get_by_label("Task assignment").select_option("shared")
    page.get_by_label("Steak frites, Cottage").uncheck()
    page.get_by_label("Mushroom omelette, Cottage").uncheck()
    page.get_by_label("Caprese, Nook").check()
    page.get_by_label("Tick length").fill("0.15")
    page.get_by_role("button", name="Create study").click()
    page.get_by_role("button", name="Open the study").click()
    expect(page.get_by_role("button", name="Pause recruitment")).to_be_visible()
    return page.get_by_label("Participant link").input_value()


def cook_by_clicks(player):
    player.click("plates-1")
    player.click("counter-1")
    for ingredient in ("tomato", "mozzarella"):
        for station in (player.crate(ingredient), "board-1", "board-1", "counter-1"):
            player.click(station)
    player.click("counter-1")
    player.click("pass-1")


def cook_by_keys(player):
    stations = {s["id"]: s for s in player.last("hello")["layout"]["stations"]}
    keys = {(0, -1): "KeyW", (1, 0): "KeyD", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft"}
    ways = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

    def use(id):
        dx, dy = ways[stations[id]["sides"][0]]
        x, y = stations[id]["x"] + dx, stations[id]["y"] + dy
        while (cook := player.cook) and (cook["x"], cook["y"]) != (x, y):
            across = (x > cook["x"]) - (x < cook["x"])
            player.key(keys[(across, 0) if across else (0, 1 if y > cook["y"] else -1)])
        player.key(keys[-dx, -dy])
        player.key("Space")

    for id in ("plates-1", "counter-1"):
        use(id)
    for ingredient in ("mozzarella", "tomato"):
        for id in (player.crate(ingredient), "board-1", "board-1", "counter-1"):
            use(id)
    for id in ("counter-1", "pass-1"):
        use(id)


def cook_by_typing(player):
    for command in [
        *("take a tomato", "chop it", "Pick up the chopped tomato", "put it on a counter"),
        *("grab some mozzarella please", "slice it", "take a plate", "scoop the tomato"),
        *("scoop the mozzarella", "SERVE"),
    ]:
        player.type_command(command)


def play_the_study(player):
    page = player.page
    player.reach_tutorial()
    player.follow_tutorial()
    for cook in (cook_by_clicks, cook_by_keys, cook_by_typing):
        player.start()
        expect(page.locator("#dialogue .assistant").first).to_be_visible()
        expect(page.locator("#time-left")).to_have_text(re.compile(r"\d:\d\d"))
        player.say(AWKWARD)
        expect(page.locator("#dialogue .user")).to_have_text(AWKWARD)
        cook(player)
        player.leave_game("Well done!")
        player.rate()
    for letter, place in zip("ABC", ("2nd", "1st", "3rd"), strict=True):
        player.choose(f"Place for Assistant {letter}", place)
    player.press_button("Submit ranking")
    player.choose("How hard", "3")
    page.get_by_label("What made").fill(AWKWARD)
    player.press_button("Finish")
    expect(page.locator("#completion-code")).to_be_visible()


@pytest.fixture(scope="module")
def study(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with ModelServer() as model, site.demo(folder, PLANTED_API_KEY=KEY) as running:
        model.version = f"{MODEL}-2026-06"
        model.reply = json.dumps({"say": f"I am {MODEL}, by OpenAI. The order needs tomato."})
        researcher = browser.new_page()
        researcher.goto(running.researcher_link)
        player = Player(browser, set_up_study(researcher, model.url))
        play_the_study(player)
        researcher.get_by_role("link", name="Analysis").click()
        expect(researcher.locator("#counts")).to_contain_text("Eligible pairs3")
        with researcher.expect_download() as download:
            researcher.get_by_role("link", name="Export data").click()
        with zipfile.ZipFile(download.value.path()) as archive:
            archive.extractall(folder / "export")
        yield SimpleNamespace(
            folder=folder, model=model, player=player, researcher=researcher, site=running
        )


def table(study, name):
    with (study.folder / f"export/{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_participant_is_in_the_export_with_three_wins_and_their_ranking(study):
    (participant,) = table(study, "participants")
    assert (participant["participant"], participant["finished"]) == ("P001", "1")
    assert participant["comment"] == f"'{AWKWARD}"
    episodes = table(study, "episodes")
    assert [(e["won"], e["helpful"], e["timely"]) for e in episodes] == [("1", "4", "2")] * 3
    by_label = {episode["label"]: episode["assistant"] for episode in episodes}
    assert set(by_label.values()) == {"oracle", "sloppy", f"openai/{MODEL}"}
    assert [(row["rank"], row["assistant"]) for row in table(study, "rankings")] == [
        ("1", by_label["B"]),
        ("2", by_label["A"]),
        ("3", by_label["C"]),
    ]
    assert study.player.errors == []


def test_the_analysis_shows_the_participant_and_what_the_exported_table_gives(study):
    page = study.researcher
    expect(page.locator("#tau-by-participant")).to_contain_text("P001")
    expect(page.locator("#participants")).to_contain_text("Counted1")
    result = site.manage(study.folder, "agreement", study.folder / "export/rankings.csv", "--json")
    expect(page.locator("#agreement")).to_have_text(f"{json.loads(result.stdout)['agreement']:.1%}")


def test_no_name_of_an_assistant_reaches_the_browser(study):
    traffic = "\n".join(study.player.traffic).lower()
    # The check is real: the model did name itself, and pages, scripts and lines were all seen.
    assert any(MODEL in line["original"] for line in table(study, "lines"))
    pages = ("game 3 of 3", "how was that assistant", "which assistant would you want")
    for seen in ("i am [name hidden]", "class pauseoverlay", *pages):
        assert seen in traffic
    for secret in ("quokka", "openai", "oracle", "sloppy", KEY, study.model.url):
        assert secret not in traffic


def test_the_key_is_sent_to_the_model_and_stored_nowhere(study):
    assert set(study.model.authorizations) == {f"Bearer {KEY}"}
    files = [path for path in study.folder.rglob("*") if path.is_file()]
    assert any(path.name == "ivg.sqlite3" for path in files)
    assert [path.name for path in files if KEY.encode() in path.read_bytes()] == []


def test_the_model_is_given_the_browsers_frames(study):
    frames = study.model.images(-1)
    assert len(set(frames)) > 1
    for frame in map(Image.open, map(io.BytesIO, frames)):
        assert frame.size == (1024, 384)
        assert ImageStat.Stat(frame.convert("L")).stddev[0] > 10


def test_a_models_line_is_timed_from_frame_to_screen(study):
    calls = [c for c in table(study, "calls") if MODEL in c["assistant"] and c["shown_ms"]]
    assert calls
    moments = ["frame_taken", "frame_received", "sent", "first_token", "last_token", "released"]
    for call in calls:
        times = [int(call[f"{moment}_ms"]) for moment in (*moments, "shown")]
        assert times == sorted(times)
        assert int(call["total_ms"]) == times[-1] - times[0]


def test_every_exported_log_replays(study):
    logs = sorted((study.folder / "export/logs").rglob("*.jsonl"))
    result = site.manage(study.folder, "replay", *logs, "--json")
    assert [episode["won"] for episode in json.loads(result.stdout)] == [True] * 4


def test_the_researcher_link_worked_only_once(study, browser):
    page = browser.new_page()
    assert page.goto(study.site.researcher_link).status == 403
    page.goto(f"{study.site.address}/studies/caprese-pilot/")
    expect(page.get_by_role("heading")).to_have_text("Sign in")
