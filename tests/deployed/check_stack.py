"""A deployed site under bots and SIGKILL. `make test-deployed` runs this; `make test` does not."""

import asyncio
import signal
import ssl
import time
from contextlib import aclosing

import httpx2
import pytest

from studies.bots.game import BotGame
from studies.bots.measures import Measures
from studies.bots.pages import Visitor
from tests.deployed.servers import wait_for
from tests.deployed.stack import Bots, Stack, database

GAMES = """
FROM studies_participant p JOIN studies_assignment a ON a.participant_id = p.id
JOIN episodes_episode e ON e.id = a.episode_id LEFT JOIN runs_scorejob j ON j.episode_id = e.id
WHERE p.study_id = %s
"""
CUT_CONNECTIONS = """
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()
"""
RANKS = """
SELECT count(*) FROM studies_participant p JOIN studies_blindlabel d ON d.participant_id = p.id
JOIN studies_rank r ON r.blind_label_id = d.id WHERE p.study_id = %s AND p.difficulty IS NOT NULL
"""


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with database() as url, Stack(tmp_path_factory.mktemp("stack"), url) as stack:
        stack.wait_until_up()
        yield stack


def count_games(stack, study, condition):
    return stack.query(f"SELECT count(*) {GAMES} AND {condition}", study)[0][0]


def assert_everybody_finished_and_was_scored_once(stack, study, report, participants):
    games = 2 * participants
    assert (report["finished"], report["lost_forms"]) == (participants, 0)
    assert count_games(stack, study, "a.helpful IS NOT NULL AND e.end_reason = 'gave_up'") == games
    assert stack.query(RANKS, study) == [(games,)]
    # A job whose message was lost is sent again after a minute.
    wait_for(lambda: count_games(stack, study, "j.status = 'done'") == games, "scores", 180)
    assert count_games(stack, study, "true") == games


def test_the_health_checks_pass(stack):
    for web in stack.webs:
        stack.check_health("web", web.host)
    stack.check_health("worker")


def test_doctor_finds_the_services(stack):
    report = stack.run("python", "manage.py", "doctor")
    assert "PostgreSQL 1" in report and "and so does a Celery worker" in report


def test_45_people_arrive_at_once_and_all_play(stack):
    study, link = stack.new_study()
    with Bots(stack, link, participants=45, seconds=4) as bots:
        report = bots.report()
    counts = [report[key] for key in ("commands", "refused", "lost", "reconnections")]
    assert counts == [45 * 4 * 4, 0, 0, 0]
    assert_everybody_finished_and_was_scored_once(stack, study, report, 45)
    assert count_games(stack, study, "j.attempts = 1") == 90


async def test_a_socket_that_is_idle_for_10_s_still_plays(stack):
    _, link = stack.new_study()
    tls, measures = ssl.create_default_context(cafile=stack.certificate), Measures()
    async with aclosing(Visitor(tls, asyncio.Semaphore(), measures)) as visitor:
        page = await visitor.open(link)
        while "episode" not in page.data:
            page = await visitor.submit(page)
        game = BotGame(page, visitor.cookies, tls, measures)
    await game.connect()
    async with aclosing(game):
        await asyncio.sleep(10)
        await game.play(4, now := time.monotonic(), now + 1)
    assert (len(measures.ack_ms), measures.refused, measures.reconnections) == (4, 0, 0)


def test_killing_the_web_processes_loses_no_form_and_under_a_quarter_second_of_play(stack):
    study, link = stack.new_study(tick_seconds=0.1)
    first, second = stack.webs
    with Bots(stack, link, participants=8, seconds=15) as bots:
        bots.wait_until_they("play")
        wait_for(lambda: count_games(stack, study, "e.entry_count > 20") == 8, "play")
        for web in (first, second):  # their players go to the other, and then have to wait
            web.kill()
            time.sleep(1.5)
        first.start()
        second.start()
        wait_for(lambda: count_games(stack, study, "a.helpful IS NOT NULL"), "the first rating")
        stack.wait_until_up()
        first.kill()
        report = bots.report()
    first.start().wait_until_up()
    assert report["reconnections"] >= 8
    assert report["longest_loss_ms"] <= 250
    assert_everybody_finished_and_was_scored_once(stack, study, report, 8)


async def test_a_form_arrives_whole_while_the_proxy_still_lists_a_dead_process(stack):
    async def statuses(count):
        # Without its body a form has no token, and is refused.
        form = {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
        sent = (client.post("/sign-in/", data=form) for _ in range(count))
        return {answer.status_code for answer in await asyncio.gather(*sent)}

    first, second = stack.webs
    async with httpx2.AsyncClient(
        base_url=stack.address,
        verify=ssl.create_default_context(cafile=stack.certificate),
        headers={"Origin": stack.address},
        timeout=60,
    ) as client:
        await client.get("/sign-in/")
        first.kill()
        with_one = await statuses(12)
        second.kill()
        waiting = asyncio.create_task(statuses(4))
        await asyncio.sleep(1.5)
        first.start()
        with_none = await waiting
    second.start()
    stack.wait_until_up()
    assert (with_one, with_none) == ({200}, {200})


def test_killing_a_worker_in_a_job_and_then_redis_scores_every_game_once(stack):
    def caught_in_a_job():
        stack.worker.send(signal.SIGSTOP)
        time.sleep(0.05)  # for a write that was on its way
        if count_games(stack, study, "j.holder <> ''"):
            return True
        stack.worker.send(signal.SIGCONT)
        time.sleep(0.01)
        return False

    study, link = stack.new_study(tick_seconds=0.1)
    stack.worker.send(signal.SIGSTOP)
    with Bots(stack, link, participants=8, seconds=4) as bots:
        wait_for(lambda: count_games(stack, study, "j.id IS NOT NULL") >= 8, "jobs to queue up")
        deadline = time.monotonic() + 60
        while not caught_in_a_job():
            assert time.monotonic() < deadline
        stack.worker.kill()
        stack.redis.kill()
        report = bots.report()
    assert (report["lost"], report["reconnections"]) == (0, 0)
    stack.redis.start()
    stack.worker.start()
    assert_everybody_finished_and_was_scored_once(stack, study, report, 8)
    assert 1 <= count_games(stack, study, "j.attempts = 2") <= 2
    assert count_games(stack, study, "j.attempts > 2") == 0


def test_a_worker_outlives_redis(stack):
    study, link = stack.new_study()
    with Bots(stack, link, participants=2, seconds=3) as bots:
        bots.wait_until_they("play")
        stack.redis.kill()
        stack.redis.start()
        report = bots.report()
    assert_everybody_finished_and_was_scored_once(stack, study, report, 2)


def test_cutting_every_connection_to_the_database_loses_nothing(stack):
    study, link = stack.new_study()
    with Bots(stack, link, participants=4, seconds=5) as bots:
        bots.wait_until_they("play")
        wait_for(lambda: count_games(stack, study, "e.entry_count > 3") == 4, "play")
        assert len(stack.query(CUT_CONNECTIONS)) >= 3
        report = bots.report()
    assert report["lost"] == 0
    assert_everybody_finished_and_was_scored_once(stack, study, report, 4)
