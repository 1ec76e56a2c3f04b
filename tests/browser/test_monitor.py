"""The monitor in a real browser, while a game is played outside its server's threads."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from playwright.sync_api import expect, sync_playwright

from simulators.frames import chromium
from tests import site
from tests.plays import do, user_says
from tests.studies.builders import Visitor, new_study, signed_in
from tests.studies.monitor.test_watching import Holder

AXE = site.ROOT / "node_modules/axe-core/axe.min.js"
expect.set_options(timeout=30_000)


def aside(work):
    """Playwright's event loop keeps the ORM out of this thread."""
    with ThreadPoolExecutor(1) as thread:
        done = thread.submit(work)
        thread.submit(lambda: connection.close())
    return done.result()


def serious_findings(page):
    page.evaluate(f"() => {{ {AXE.read_text()} }}")
    found = page.evaluate("axe.run()")["violations"]
    return [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ]


@pytest.mark.django_db(transaction=True)
def test_a_researcher_sees_somebody_come_watches_them_and_excludes_them(live_server):
    study = new_study(["oracle", "sloppy"])
    cookie = {"name": "sessionid", "value": signed_in().cookies["sessionid"].value}
    with sync_playwright() as playwright:
        path = chromium.find(playwright.chromium.executable_path)
        browser = playwright.chromium.launch(executable_path=path, args=chromium.ARGS)
        window = {"width": 1000, "height": 700}
        page = browser.new_context(viewport=window, reduced_motion="reduce").new_page()
        page.context.add_cookies([cookie | {"url": live_server.url}])
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{live_server.url}/studies/a-study/monitor/")
        expect(page.locator("#people")).to_contain_text("Nobody has come yet")
        holder = aside(lambda: Holder(Visitor(study).walk_to("play").episode))
        watch = page.get_by_role("link", name="Watch P001")
        expect(watch).to_be_visible()
        assert serious_findings(page) == []

        watch.click()
        expect(page.locator("#state")).to_have_text("not started")
        canvas = page.locator("#stages canvas").bounding_box()
        before = page.screenshot(clip=canvas)
        user_says(do(holder.episode, "take an apple"), "<b>oops</b>")
        aside(holder.save)
        expect(page.locator("#lines")).to_contain_text("<b>oops</b>")
        expect(page.locator("#mistakes")).to_contain_text("apple")
        assert page.screenshot(clip=canvas) != before
        holder.episode.give_up()
        aside(holder.save)
        expect(page.locator("#state")).to_have_text("gave up")
        expect(page.get_by_role("link", name="Open the replay")).to_be_visible()

        page.get_by_role("link", name="page").click()
        aside(lambda: study.alert("storage", "The disk is full."))
        expect(page.get_by_label("Alerts")).to_contain_text("The disk is full.")
        other = page.context.new_page()
        other.goto(f"{live_server.url}/studies/a-study/quality/")
        other.get_by_role("link", name="Exclude").click()
        other.get_by_label("Reason").fill("Gave up at once")
        assert serious_findings(other) == []
        other.keyboard.press("Enter")
        expect(other.locator("#effort")).to_contain_text("Gave up at once")
        other.close()
        expect(page.locator(".facts")).to_contain_text("Gave up at once")
        assert serious_findings(page) == []

        aside(lambda: Session.objects.all().delete())
        expect(page.get_by_role("alert")).to_contain_text("You are signed out")
        expect(page.locator("#games")).to_be_visible()
        assert errors == []
