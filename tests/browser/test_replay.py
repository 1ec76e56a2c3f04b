"""The replay viewer: what the page says and to whom, and how it works in a real browser."""

import re
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO

import pytest
from django.contrib.auth.models import User
from PIL import Image, ImageStat
from playwright.sync_api import expect, sync_playwright

from simulators.bench.conditions import Conditions
from simulators.core.entries import Delivery, Pause, Resume, Staged
from simulators.core.settings import AssistantSettings
from simulators.core.world import Command
from simulators.frames import camera, chromium
from simulators.scoring.scores import Window
from simulators.worlds import replay
from studies.models import Assignment
from studies.replay.timeline import outcome
from studies.runs.plans import make_plan
from studies.runs.starting import start
from tests.plays import assistant_says, do, user_says
from tests.studies.builders import Visitor, new_study, play_through, signed_in
from tests.studies.runs.builders import run_job


@pytest.fixture
def simulated(db, monkeypatch):
    """A slow oracle's episode with a plan change. Plain squares stand in for its frames."""

    def square(view):
        jpeg = BytesIO()
        Image.new("L", (8, 8), view["tick"] % 256).save(jpeg, "JPEG", quality=100)
        return jpeg.getvalue()

    monkeypatch.setattr(camera, "draw", lambda world, layout, views: list(map(square, views)))
    monkeypatch.setattr(camera, "check", lambda: None)
    plan = make_plan(Conditions(AssistantSettings("oracle"), latency=8, frames=True))
    script = next(s for s in plan.scripts if s[1].events[0].sort == "plan_change")
    run, _ = start(replace(plan, scripts=[script]), User.objects.create(username="owner"))
    run_job(run.jobs.get())
    return run.jobs.get().episode


def unfinished(play, **fields):
    stored = Visitor(new_study(**fields)).walk_to("play").episode
    play_through(stored, play)
    return stored


@contextmanager
def viewer(live_server, path):
    cookie = {"name": "sessionid", "value": signed_in().cookies["sessionid"].value}
    # Not the shared fixture, whose event loop would outlive this test and keep the ORM out.
    with sync_playwright() as playwright:
        program = chromium.find(playwright.chromium.executable_path)
        browser = playwright.chromium.launch(executable_path=program, args=chromium.ARGS)
        page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
        page.context.add_cookies([cookie | {"url": live_server.url}])
        page.goto(live_server.url + path)
        yield page
        assert page.page_errors() == []


def words_on(stored):
    response = signed_in().get(f"/episodes/{stored.pk}/")
    assert response.status_code == 200
    return " ".join(re.sub("<[^>]*>", "", response.content.decode()).split())


@pytest.mark.parametrize(
    ("no_return", "repaired", "warned_at", "words"),
    [
        (None, 18, 14, "prevented"),
        (20, None, 25, "right, but 5 ticks late"),
        (20, 40, 21, "right, but 1 tick late"),
        (20, None, 20, "right, but just too late"),
        (20, None, 17, "3 ticks ahead, but not stopped"),
        (None, 18, 18, "right, but already repaired"),
        (None, None, 14, "warned; not repaired"),
        (20, None, None, "missed"),
        (None, 18, None, "missed; repaired unaided"),
    ],
)
def test_what_came_of_a_mistake_is_said_in_words(no_return, repaired, warned_at, words):
    window = Window(
        *("kind", "thing", True, 10, no_return, repaired, (), warned_at),
        detected=warned_at is not None,
        prevented=words == "prevented",
    )
    assert outcome(window, can_be_lost=True, finished=True).words == words


@pytest.mark.django_db
def test_a_participants_late_warning_shows_before_the_episode_is_over():
    def play(episode):
        do(episode, "take a plate", "put it on the counter", "take a tomato", "put it on the plate")
        mistake = next(m for m in episode.mistakes if m.no_return)
        while episode.tick < mistake.no_return + 5:
            episode.step()
        assistant_says(episode, "The tomato is raw!", seen_tick=mistake.shown, flag=mistake.kind)
        assistant_says(episode, "Too soon!", seen_tick=0, flag=mistake.kind)
        user_says(episode, "Thanks")

    words = words_on(unfinished(play))
    assert re.search(r"is raw! Understood as: [^!]{1,40} right, but 5 ticks late", words)
    assert re.search(r"Too soon! Understood as: [^!]{1,40} false flag", words)
    assert "participant not finished" in words
    assert "simulated" not in words.lower()


def on_the_phone(episode):
    for verb, target, detail in [
        *(("tap", "Wi-Fi", ""), ("back", "", ""), ("back", "", ""), ("tap", "Search", "")),
        *(("type", "", letter) for letter in "<b>"),
    ]:
        episode.press(Command(verb, target, detail))
    episode.step()
    assistant_says(episode, "Careful!")
    for stage in ("shown", "warning", "muted"):
        episode.record(Delivery(tick=1, ms=5, call=1, stage=stage))
    episode.record(Pause(tick=1, reason="hidden", utc="2026-03-01T10:00:00+00:00"))
    episode.record(Resume(tick=1, utc="2026-03-01T10:00:42+00:00"))
    user_says(episode, "go back")
    episode.attempt("please leave this page")
    for _ in range(200):
        episode.step()
    episode.give_up()


@pytest.mark.django_db
def test_all_that_a_participant_did_and_read_is_listed_in_order():
    words = words_on(unfinished(on_the_phone, tasks=["screensim/privacy/everyday"]))
    listed = [
        *("command Select Wi-Fi.", "command Go back to Settings."),
        *("refused back This is the first page of Settings.", "command Type “&lt;b&gt;”."),
        *("Careful!", "Shown as a warning. They had turned the voice off."),
        *("pause They left the tab. Resumed after 42 s", "participant go back"),
        *("notice That went to the assistant", "Given as “please leave this page”"),
        "ending You ended the game early.",
    ]
    assert re.search(".*".join(map(re.escape, listed)), words)
    assert "not won, after 201 ticks “You ended the game early.”" in words
    assert "gave up" not in words


@pytest.mark.django_db
def test_a_tutorials_lessons_are_listed_and_a_held_key_is_one_row():
    def play(episode):
        for _ in range(3):
            episode.press(Command("turn_off"))
            episode.step()

    stored = Visitor(new_study()).walk_to("tutorial").episode
    play_through(stored, play)
    assert re.search(r"0 lesson \w+.* 0 refused turn_off \u00d7 3 \w", words_on(stored))


@pytest.mark.django_db(transaction=True)
def test_space_always_plays_the_task_covers_nothing_and_each_gesture_can_be_seen(live_server):
    stored = unfinished(on_the_phone, tasks=["screensim/privacy/everyday"])
    with viewer(live_server, f"/episodes/{stored.pk}/") as page:
        page.locator(".said", has_text="Select Wi-Fi.").click()
        expect(page.locator(".phone-page")).to_have_attribute("aria-label", "Wi-Fi")

        page.get_by_text("Task", exact=True).click()
        for width, height in ((1366, 768), (1024, 700), (900, 500)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise((on) => setTimeout(on, 100))")
            card, phone = (page.locator(s).bounding_box() for s in (".replay-task", ".phone"))
            assert card["x"] + card["width"] <= phone["x"]

        page.locator("#speed").select_option("0.5")
        for part in ("summary", "#later", "#speed", "#scrubber", ".said-tick", "#only-dialogue"):
            page.locator(f"#replay {part}").first.focus()
            for label in ("Pause", "Play"):
                page.keyboard.press("Space")
                expect(page.locator("#play")).to_have_text(label)
        expect(page.locator(".errand")).to_be_visible()
        page.keyboard.press("Enter")
        expect(page.locator(".said:visible")).to_have_count(2)


@pytest.mark.django_db
def test_an_episode_that_has_not_begun_is_shown_and_a_damaged_log_is_explained():
    Visitor(new_study()).walk_to("play").get()
    stored = Assignment.objects.first().episode
    assert "Tick 0 of 0" in words_on(stored)
    stored.chunks.create(first_entry=1, text='{"type":"tick","tick":1}\n{"type":"ti')
    assert "damaged at line 3: not a log entry" in words_on(stored)


def test_a_simulated_episode_is_labelled_and_seen_only_through_its_run(simulated):
    scenario = replay(simulated.read_log()).header.scenario
    words = words_on(simulated)
    for label in ("simulated user", "reads the true state", scenario.id, "latency 8 ticks"):
        assert label in words
    assert f"budget {scenario.budget_ticks} ticks" in words
    assert re.search(r"Took 8 ticks\. The user \w+.*Rule judge: \d.*Factual grounding: yes", words)
    for page in ("", "log/", f"frames/{replay(simulated.read_log()).calls[0].frames[0].sha256}/"):
        path = f"/episodes/{simulated.pk}/{page}"
        assert [signed_in(name).get(path).status_code for name in ("owner", "other")] == [200, 404]


@pytest.mark.django_db(transaction=True)
def test_the_world_the_dialogue_and_the_frames_follow_the_playhead(simulated, live_server):
    episode = replay(simulated.read_log())
    line = next(line for line in episode.dialogue if line.flag)
    call = episode.calls[line.call - 1]
    changed_at = next(e.tick for e in episode.entries if isinstance(e, Staged) and e.event == 0)

    with viewer(live_server, f"/episodes/{simulated.pk}/?tick={changed_at}") as page:
        canvas, now = page.locator("#stages canvas:visible"), page.locator("#now")
        canvas.wait_for()
        for part in (canvas, page.get_by_role("slider"), page.locator(".key")):
            expect(part).to_be_in_viewport(ratio=1)

        def picture():
            return page.screenshot(clip=canvas.bounding_box())

        before = picture()
        assert min(ImageStat.Stat(Image.open(BytesIO(before)).convert("RGB")).stddev) > 25
        page.get_by_text("Task", exact=True).click()
        first_order = page.locator(".order:visible").inner_text()
        page.keyboard.press("ArrowRight")
        expect(now).to_have_text(str(changed_at + 1))
        assert page.locator(".order:visible").inner_text() != first_order
        page.get_by_text("Task", exact=True).click()

        page.locator(f".calls [data-call='{call.number}']").click()
        expect(now).to_have_text(str(line.tick))
        expect(page.locator(".said[aria-current]")).to_contain_text(line.text)
        expect(page.locator("#strip button")).to_have_text([str(f.tick) for f in call.frames])
        expect(page.locator("#frame")).to_have_attribute("src", re.compile(call.frames[-1].sha256))
        expect(page.locator("#frame")).to_have_js_property("naturalWidth", 8)
        assert picture() != before
        page.keyboard.press(",")
        expect(page.locator("#call-title")).to_have_text(f"Call {call.number - 1}")

        page.get_by_role("slider").fill(str(episode.tick - 2))
        page.keyboard.press("Space")
        expect(now).to_have_text(str(episode.tick), timeout=30_000)
        expect(page.locator("#play")).to_have_text("Play")
        expect(page.locator(".unsaid")).to_have_count(0)
