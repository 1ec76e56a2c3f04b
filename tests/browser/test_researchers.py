"""A researcher's forms and the monitor, where only a real browser shows what is lost."""

from decimal import Decimal

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect, sync_playwright

from simulators.frames import chromium
from studies.common.sign_in_links import link_path
from studies.models import Study
from tests.browser.test_monitor import aside, serious_findings
from tests.studies.builders import Visitor, give_up, new_study, signed_in

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def page(live_server):
    study = new_study(bonus_per_win=Decimal("0.25"))
    Visitor(study).walk_to("exit")
    Visitor(study).walk_to("rate", play=give_up)
    cookie = {"name": "sessionid", "value": signed_in().cookies["sessionid"].value}
    with sync_playwright() as playwright:
        path = chromium.find(playwright.chromium.executable_path)
        browser = playwright.chromium.launch(executable_path=path, args=chromium.ARGS)
        context = browser.new_context(base_url=live_server.url, reduced_motion="reduce")
        context.add_cookies([cookie | {"url": live_server.url}])
        yield context.new_page()
        browser.close()


def test_the_papers_design_and_an_ended_sign_in_lose_nothing_that_was_typed(page):
    page.goto("/new/")
    page.get_by_label("Title").fill("Typed once")
    page.get_by_label("Consent text").fill("Our own\n\ntext")
    page.get_by_role("button", name="The paper's design").click()
    expect(page.get_by_label("Rounds")).to_have_value("3")
    aside(lambda: Session.objects.all().delete())
    page.get_by_role("button", name="Add a question").click()
    expect(page.get_by_role("alert")).to_contain_text("Your sign-in has ended")
    page.get_by_role("button", name="Create study").click()
    expect(page.get_by_role("heading", name="Not saved yet")).to_be_visible()
    page.context.new_page().goto(aside(lambda: link_path(Study.objects.get().owner)))
    page.get_by_role("button", name="Send it again").dblclick()
    page.wait_for_url("**/studies/typed-once/")
    (made,) = aside(lambda: list(Study.objects.filter(title="Typed once")))
    assert (made.consent_text.split(), made.rounds, len(made.tasks)) == (
        ["Our", "own", "text"],
        3,
        3,
    )


def test_the_proposed_judge_can_be_accepted(page):
    page.goto("/new/")
    page.locator("#id_form-0-name").fill("openai/it's")
    page.keyboard.press("Tab")
    page.get_by_role("button", name="Judge with openai/it's").click()
    expect(page.get_by_label("Judges")).to_have_value("openai/it's")


def test_the_monitor_and_payment_can_be_read_on_a_phone(page):
    page.set_viewport_size({"width": 375, "height": 700})
    for tab in ("monitor/", "monitor/real/1/", "payment/"):
        page.goto(f"/studies/a-study/{tab}")
        # Neither the page nor any part of it has to be scrolled sideways.
        too_wide = page.evaluate("""() => [...document.querySelectorAll("html, body *")]
            .filter((part) => part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 1)
            .map((part) => part.tagName + "." + part.className + "#" + part.id)""")
        assert (tab, too_wide) == (tab, [])
        assert serious_findings(page) == []
