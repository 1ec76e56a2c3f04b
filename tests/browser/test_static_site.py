"""From one data folder to another, and on to a plain file server, as a researcher would."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.site import manage

SCENARIOS = ["cooksim/caprese/galley/bench-5/expert", "screensim/privacy/night_owl/bench-1/expert"]


def said(*arguments):
    done = manage(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_run_travels_to_an_empty_data_folder_and_on_to_a_static_site(browser, tmp_path):
    server, laptop, archive = tmp_path / "server", tmp_path / "laptop", tmp_path / "run.zip"
    chosen = [f"--scenario={id}" for id in SCENARIOS]
    played = json.loads(
        said(server, "bench", "--assistant=silent", *chosen, "--workers=1", "--json")
    )
    said(server, "export_run", played["run"], "--out", archive)
    imported = json.loads(said(laptop, "import_run", archive, "--json"))
    assert imported == played | {"imported": True, "new": True, "seconds": imported["seconds"]}
    said(laptop, "compare", imported["run"], "--site", tmp_path / "www/project")

    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "www")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        root, answers = f"http://127.0.0.1:{files.server_port}/project/", []
        page = browser.new_page(reduced_motion="reduce")
        page.on("request", answers.append)
        page.goto(root)
        page.get_by_role("link", name="run 1").click()
        expect(page.locator("h1")).to_contain_text("imported")
        for id, drawn in zip(SCENARIOS, ("canvas", "div"), strict=True):
            page.locator("#losses").get_by_role("link", name=id).click()
            expect(page.locator("#trouble")).to_be_hidden(timeout=30_000)
            expect(page.locator(f"#stages > :visible {drawn}").first).to_be_visible()
            expect(page.locator("#now")).to_have_text(page.url.partition("?tick=")[2])
            page.wait_for_load_state("networkidle")
            assert all(one.url.startswith(root) and one.response().status < 400 for one in answers)
            answers.clear()
            page.get_by_role("link", name="← Run 1").click()
        assert page.page_errors() == []
        page.close()
        files.shutdown()
