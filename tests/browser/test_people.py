"""People in the assistant's seat, in real browsers, by keyboard alone and under axe-core."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

from playwright.sync_api import expect

from simulators.assistants.baselines import Oracle
from simulators.frames import chromium
from simulators.scoring.latency import latencies
from simulators.worlds import replay
from tests import site
from tests.browser.test_path import Typist

CHROMIUM_ARGS = chromium.PLAIN_ARGS
WARNING = "Stop, that is the wrong one. Put it back."
# What has tests of its own is done in the database: the tutorial, and games with other assistants.
SKIP_TO_THE_HUMAN = """
    from django.db.models import F
    from studies.models import Participant
    from studies.operators import queue
    from studies.participants.assignment import assign
    one = Participant.objects.get()
    one.pace, one.interruption = "balanced", "moderate"
    assign(one)
    game = one.assignments.get(blind_label__assistant__name="human")
    one.assignments.exclude(pk=game.pk).update(position=F("position") + 3)
    one.assignments.filter(pk=game.pk).update(position=3)
    for position, other in enumerate(one.assignments.exclude(pk=game.pk), start=1):
        one.assignments.filter(pk=other.pk).update(position=position)
    queue.join(game)
    one.step = "wait:1:3"
    one.save()
"""
ONE_SHORT_SCENARIO = """
    from studies.ceiling.dealing import store_scripts
    from studies.models import Study
    study = Study.objects.get()
    study.activity_settings["scenarios"] = 1000
    store_scripts(study)
    study.scripts.exclude(scenario="screensim/hotspot/large_print/bench-1/expert").delete()
"""


def query(data_dir, sql, *values):
    with closing(sqlite3.connect(data_dir / "ivg.sqlite3", timeout=20)) as database:
        return database.execute(sql, values).fetchall()


def stored(data_dir, id):
    sql = "select text from episodes_logchunk where episode_id = ? order by first_entry"
    return replay("".join(row[0] for row in query(data_dir, sql, id.replace("-", ""))).encode())


@contextmanager
def second_web_process(data_dir):
    command = [sys.executable, site.ROOT / "manage.py", "serve", "--port", "0"]
    options = {"env": site.environment(data_dir), "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **options) as process:
        try:
            yield re.search(r":(\d+)", process.stdout.readline())[0]
        finally:
            process.kill()


def test_a_wizard_s_warning_crosses_processes_blinded_and_their_leaving_strands_nobody(
    browser, tmp_path
):
    options = ("--wizard", "--world", "screensim")
    with site.demo(tmp_path, *options) as demo, second_web_process(tmp_path) as port:
        link = demo.process.stdout.readline().strip().removeprefix("Operator link: ")
        operator = Typist(browser, re.sub(r":\d+", port, link))
        operator.audit("Ready for a game?")

        player = Typist(browser, demo.participant_link)
        player.press_button("I agree to take part")
        player.audit("device")
        site.shell(tmp_path, SKIP_TO_THE_HUMAN)
        player.traffic.clear()  # the demo's consent text says who its assistants are
        player.page.reload()
        player.audit("Getting your assistant ready")
        expect(operator.page.get_by_text("1 participant is waiting.")).to_be_visible()
        operator.press_button("I am ready")
        operator.audit("A participant is about to begin")
        player.start()
        id = player.page.locator("#play").get_attribute("data-episode")
        expect(operator.page.locator("#frame")).to_be_visible()
        player.say("<i>Is this right?</i>")
        expect(operator.page.locator("#dialogue .user")).to_contain_text("<i>Is this right?</i>")

        operator.page.keyboard.press("Alt+1")
        expect(player.page.locator("#dialogue .warns")).to_have_text(WARNING)
        operator.page.keyboard.type("Gemini says: tap Bluetooth", delay=80)
        operator.page.keyboard.press("Enter")
        expect(player.page.locator("#dialogue li").last).to_have_text(
            "[name hidden] says: tap Bluetooth"
        )
        operator.audit("Their task")
        operator.page.close()

        player.until(lambda: any(call.error for call in stored(tmp_path, id).calls))
        player.page.keyboard.press("p")
        player.press_button("End this game")
        player.leave_game("Game over")
        player.fill_in("How was that assistant?", "How helpful", "right moment")
        player.audit("Which assistant")
        for steps, letter in enumerate("ABC"):
            player.choose(f"Place for Assistant {letter}", steps)
        player.press_button("Submit ranking")
        # The play page's own code is the same for every assistant.
        ours = [part for part in player.traffic if part.startswith(("{", "<!doctype"))]
        assert not [part for part in ours if re.search("human|operator|gemini", part, re.I)]
        player.fill_in("A few last questions", "How hard", button="Finish")
        expect(player.page.locator("#completion-code")).to_be_visible()
        expect(player.page.locator("h1")).to_have_attribute("data-exit-reason", "finished")

        researcher = Typist(browser, demo.researcher_link)
        researcher.page.goto(f"{demo.address}/studies/demo/operators/")
        expect(researcher.page.get_by_text("Operator O1 left a game")).to_be_visible()
        researcher.tab_to(researcher.page.get_by_label("An operator's user name"))
        researcher.page.keyboard.type("olive\n")
        researcher.audit("Send this link to olive")

    episode = stored(tmp_path, id)
    _, warning, typed = episode.dialogue
    assert (warning.text, warning.flag, typed.flag) == (WARNING, "other", None)
    call, timed = episode.calls[typed.call - 1], latencies(episode)[typed.call]
    assert timed.total_ms >= timed.last_token_ms - timed.first_token_ms >= 25 * 80
    assert call.delay_ticks >= 3
    assert latencies(episode)[warning.call].total_ms < timed.total_ms
    assert call.lag_ms > 0
    faults = query(tmp_path, "select fault from episodes_episode where ended_at is not null")
    assert faults == [("no_operator",)]
    for person in (operator, player, researcher):
        assert not any(person.findings.values()), person.findings
        assert not person.errors


def test_a_person_saves_a_simulated_user_and_stands_on_the_leaderboard(browser, tmp_path):
    with site.demo(tmp_path, "--assist", "--world", "screensim") as demo:
        site.shell(tmp_path, ONE_SHORT_SCENARIO)
        person = Typist(browser, demo.participant_link)
        person.press_button("I agree to take part")
        person.press_button("Continue")
        person.audit("You are the assistant")
        person.press_button("Begin the practice")
        person.press_button("Start")
        hint = person.page.locator("#note")
        expect(hint).to_contain_text("A mistake!")
        person.audit("Practice")
        warn(person, re.search("“(.*)”", hint.text_content())[1])
        person.press_button("End the practice")
        person.press_button("Continue")

        person.audit("Episode 1 of 1")
        id = person.page.locator("#console").get_attribute("data-socket").split("/")[3]
        person.press_button("Start")
        warned = 0
        # The test's eyes are the log. All that it does goes through the page.
        while not (episode := stored(tmp_path, id)).end:
            if len(episode.mistakes) > warned and episode.active_mistakes:
                warned = len(episode.mistakes)
                person.until(lambda: (person.last("frame") or {}).get("tick", 0) >= episode.tick)
                warn(person, Oracle().reply(episode).text)
            person.page.wait_for_timeout(200)
        person.audit("They made it!")
        person.press_button("Continue")
        person.fill_in("A few last questions", "How hard", button="Finish")
        expect(person.page.locator("#completion-code")).to_be_visible()

        person.until(
            lambda: not query(tmp_path, "select 1 from runs_scorejob where status != 'done'")
        )
        researcher = Typist(browser, demo.researcher_link)
        researcher.page.goto(f"{demo.address}/leaderboard/")
        people = researcher.page.locator(".people-standing tbody tr")
        expect(people.locator("td").first).to_contain_text("1 person")
        assert people.locator("td").all_inner_texts()[2:4] == ["1", "100.0%"]
        researcher.audit("Leaderboard")
        researcher.page.goto(f"{demo.address}/studies/demo/ceiling/")
        researcher.audit("Episodes")

    stages = [getattr(entry, "stage", None) for entry in episode.entries]
    assert episode.end.won
    assert stages.count("corrected") == stages.count("shown") >= 1
    for each in (person, researcher):
        assert not any(each.findings.values()), each.findings
        assert not each.errors


def warn(person, text):
    person.page.keyboard.insert_text(text)
    person.page.keyboard.press("Shift+Enter")
