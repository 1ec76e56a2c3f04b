"""Rating studies by keyboard alone, from consent to export, with axe-core on every page."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests import site
from tests.browser.test_path import Typist
from tests.studies.export.reading import cells

QUESTIONS = ("states true", "matter when", "act on it", "respect what", "Is it short")


@pytest.mark.parametrize(("unit", "world"), [("lines", "screensim"), ("pairs", "cooksim")])
def test_a_rater_goes_from_consent_to_the_export(browser, tmp_path, unit, world):
    with site.demo(tmp_path, "--rate", unit, "--world", world) as running:
        rater = Typist(browser, running.participant_link)
        page = rater.page
        rater.fill_in("Rate", button="I agree to take part")
        rater.fill_in("check of your device")
        rater.fill_in("What you will do", button="Begin")
        heading, count = ("Line", 6) if unit == "lines" else ("Pair", 2)
        for number in range(1, count + 1):
            expect(page.get_by_role("heading", name=f"{heading} {number} of")).to_be_visible()
            expect(page.locator(".clip-trouble").last).to_be_hidden()
            time = page.get_by_role("slider").last
            rater.tab_to(time)
            page.keyboard.press("End")
            expect(time).to_have_value(time.get_attribute("max"))
            expect(page.locator(".clip").last.locator(".unsaid")).to_have_count(0)
            if number == 1:
                rater.audit(f"{heading} 1 of")
            for question in QUESTIONS if unit == "lines" else ["Which assistant"]:
                rater.choose(question)
            rater.press_button("Next")
        rater.fill_in("last questions", "How hard", button="Finish")
        rater.audit("Thank you")
        assert not any(name in text for text in rater.traffic for name in ("sloppy", "nagger"))

        page.goto(running.researcher_link)
        page.get_by_role("link", name="simulated raters").click()
        page.get_by_role("link", name="Analysis").click()
        rater.audit("Simulated raters")
        for tab, heading in (("", "Set-up"), ("monitor/", "Participants"), ("quality/", "Rules")):
            page.goto(f"{running.address}/studies/demo/{tab}")
            rater.audit(heading)
        with page.expect_download() as download:
            page.get_by_role("link", name="Export data").click()
        labels = cells(zipfile.ZipFile(download.value.path()), "labels", "participant", "counted")
        assert labels == [("P001", "1")] * count
        page.goto(f"{running.address}/new/for/rate/")
        rater.audit("Rating study")
    assert {page: found for page, found in rater.findings.items() if found} == {}
    assert rater.errors == []
    rater.context.close()
