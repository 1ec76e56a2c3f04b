"""Does an assistant beat none, and how much delay can it bear? With NASA-TLX, on Prolific."""

import io
import zipfile

from PIL import Image
from playwright.sync_api import expect

from tests import site
from tests.browser.test_path import Typist
from tests.studies.export.reading import cells

PID = "5f3c9a1be4b0c81d2a7e6f01"


def set_up(researcher):
    page = researcher.page
    page.get_by_role("link", name="New study").click()
    page.get_by_label("Title").fill("Help in time")
    page.get_by_role("button", name="Delay study").click()
    expect(page.get_by_label("Added delay")).to_have_count(4)
    page.get_by_role("button", name="Propose sets").click()
    page.get_by_role("button", name="Use set 1 of the kitchen").click()
    expect(page.get_by_text("That set is ticked")).to_be_visible()
    page.get_by_label("Tick length").fill("0.1")
    page.get_by_label("For how long").fill("3")
    Image.new("RGB", (240, 60), "teal").save(logo := io.BytesIO(), "PNG")
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": logo.getvalue()}
    page.get_by_label("Upload a picture").set_input_files(file)
    page.get_by_role("button", name="Upload", exact=True).click()
    picture = page.get_by_label("The picture in Markdown").input_value()
    page.get_by_label("Debrief").fill(f"# Why we asked\nSome help was **late**.\n\n{picture}")
    page.get_by_role("button", name="Preview the texts").click()
    expect(page.get_by_role("heading", name="Why we asked")).to_be_visible()
    researcher.audit("New study")
    page.get_by_role("button", name="Create study").click()
    page.get_by_role("link", name="Recruitment").click()
    page.get_by_label("Platform", exact=True).select_option("prolific")
    page.get_by_label("Places").fill("30")
    page.get_by_role("button", name="Save recruitment").click()
    expect(page.get_by_role("status")).to_have_text("Recruitment is saved.")
    page.get_by_role("link", name="Overview").click()
    expect(page.get_by_text("Set 24 or 32 places")).to_be_visible()
    researcher.audit("Set-up")
    page.get_by_role("link", name="Recruitment").click()
    page.get_by_label("Places").fill("32")
    researcher.audit("Earlier participants")
    page.get_by_role("button", name="Save recruitment").click()
    page.get_by_role("link", name="Overview").click()
    page.get_by_role("button", name="Open the study").click()
    expect(page.get_by_role("button", name="Pause recruitment")).to_be_visible()
    return page.get_by_label("Participant link").input_value().replace("{{%PROLIFIC_PID%}}", PID)


def play_and_rate(person, game):
    """Returns whether the game had an assistant."""
    page = person.page
    expect(page.get_by_role("heading", name=f"Game {game} of 4")).to_be_visible()
    is_helped = page.get_by_role("region", name="Chat").count() > 0
    person.press_button("Show the card")
    expect(page.locator("#play")).to_have_attribute("data-running", "true")
    for key in ("ArrowDown", "ArrowUp", "ArrowDown"):
        person.key(key)
    page.keyboard.press("p")
    person.press_button("End this game")
    person.press_button("Continue")
    heading = "How was that assistant" if is_helped else "How was that game"
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    for question in ("helpful", "right moment") if is_helped else ():
        person.choose(question)
    sliders, numbers = page.get_by_role("slider"), page.get_by_role("spinbutton")
    expect(numbers.first).to_have_value("")
    sliders.first.click()  # in the middle, where the hidden thumb is
    for number in range(1, 5):
        sliders.nth(number).press("End")
    page.reload()
    expect(sliders.nth(1)).to_have_value("100")
    person.audit(heading)
    numbers.last.fill("0")
    person.press_button("Continue")
    return is_helped


def test_a_study_from_the_template_takes_somebody_to_the_debrief(browser, tmp_path):
    with site.demo(tmp_path) as running:
        researcher = Typist(browser, running.researcher_link)
        person = Typist(browser, set_up(researcher))
        person.fill_in("Help in time", button="I agree to take part")
        person.fill_in("check of your device")
        person.fill_in("like to be helped", "pace", "assistant say")
        person.play_tutorial("Practice")
        assert sorted(play_and_rate(person, game) for game in range(1, 5)) == [False, *[True] * 3]
        person.audit("Which assistant")
        for steps, letter in enumerate("ABC"):
            person.choose(f"Place for Assistant {letter}", steps)
        person.press_button("Submit ranking")
        person.fill_in("last questions", "How hard", button="Finish")
        person.audit("Why we asked")
        debrief = person.page.get_by_role("region", name="About this study")
        expect(debrief).to_contain_text("We staged some slips")
        expect(debrief.get_by_role("img", name="logo")).to_have_js_property("naturalWidth", 240)
        expect(person.page.get_by_role("link", name="Return to Prolific")).to_be_visible()

        with researcher.page.expect_download() as download:
            researcher.page.get_by_role("link", name="Export data").click()
        games = cells(
            zipfile.ZipFile(download.value.path()),
            "episodes",
            "assistant",
            "task",
            "counted",
            "q_tlx",
        )
    assistants, tasks, counted, workloads = map(set, zip(*games, strict=True))
    assert (assistants, len(tasks)) == ({"none", "oracle", "oracle+3s", "oracle+6s"}, 4)
    assert (counted, set(map(float, workloads))) == ({"1"}, {75})
    for one in (researcher, person):
        assert {page: found for page, found in one.findings.items() if found} == {}
        assert one.errors == []
        one.context.close()
