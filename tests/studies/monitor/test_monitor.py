"""The monitor's figures, and excluding somebody."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from simulators.core.entries import Call, Line, Pause, Resume, Revision
from studies.episodes.models import Episode
from studies.models import Participant
from studies.monitor import calls
from tests.plays import do, user_says
from tests.studies.builders import Visitor, give_up, new_study, play_through, signed_in

pytestmark = pytest.mark.django_db
TWO = ("oracle", "sloppy")
MONITOR = "/studies/a-study/monitor/"


def rows(response, id):
    """The words in each row of one card's table."""
    card = re.search(rf'id="{id}".*?</section>', response.content.decode(), re.S)[0]
    found = re.findall("<tr.*?</tr>", card, re.S)
    return [" ".join(re.sub("<[^>]*>", " ", row).split()) for row in found]


def begun(study, *entries, link=None, **row):
    def play(episode):
        do(episode, "wait")
        for entry in entries:
            episode.record(replace(entry, tick=episode.tick))

    episode = Visitor(study, link).walk_to("play").episode
    play_through(episode, play)
    Episode.objects.filter(pk=episode.pk).update(**row)
    return episode


def paused(reason, ago_s=0):
    return Pause(tick=0, reason=reason, utc=(timezone.now() - timedelta(seconds=ago_s)).isoformat())


def call(number, outcome="replied", **fields):
    seen = {"seen_tick": 0, "delay_ticks": 0, "heard_lines": 0}
    return Call(tick=0, number=number, outcome=outcome, sent_ms=1000, **seen, **fields)


def test_it_shows_who_is_where_and_how_they_are_connected():
    study = new_study(TWO, places=10)
    Visitor(study)
    begun(study, paused("disconnected"), Resume(tick=0, utc=""), round_trip_ms=40)
    begun(study, paused("hidden", ago_s=130), round_trip_ms=20)
    begun(study, active_at=timezone.now() - timedelta(seconds=70))
    begun(study, round_trip_ms=900)
    page = signed_in().get(MONITOR)
    assert [row.partition(" ms")[0] for row in rows(page, "people")[1:5]] == [
        "P005 Play, round 1, game 1 playing sloppy 900",
        rows(page, "people")[2],
        "P003 Play, round 1, game 1 tab hidden, 2 min sloppy 20",
        "P002 Play, round 1, game 1 playing oracle 40",
    ]
    assert rows(page, "people")[2].startswith("P004 Play, round 1, game 1 no signal, 1 min oracle")
    assert rows(page, "connections") == [
        *("Playing 2", "Paused or disconnected 1", "No signal 1"),
        *("Round trip, median 40 ms", "Round trip, 95% within 900 ms", "Slower than 300 ms 1"),
    ]
    assert "Disconnections 1" in rows(page, "errors")
    assert [stop[:2] for stop in page.context["stops"]] == [
        *(("Welcome", 1), ("Tutorial", 0), ("Game 1", 4), ("Game 2", 0)),
        *(("Ranking", 0), ("Closing", 0)),
    ]
    assert page.content.count(b">Watch<") == 4


def test_orders_and_dropouts_are_counted_apart_from_pilots():
    study = new_study(TWO, places=10)
    Visitor(study, study.pilot_path).walk_to("exit", play=give_up)
    assert signed_in().get(MONITOR).context["kind"] == "pilot"
    Visitor(study).walk_to("exit", play=give_up)
    begun(study)
    Participant.objects.filter(number=2).update(lease_until=timezone.now())
    begun(study)
    page = signed_in().get(MONITOR)
    assert rows(page, "orders")[1:] == ["oracle → sloppy 1 0 0", "sloppy → oracle 0 1 1"]
    assert [dropouts for _, dropouts in page.context["assistants"]] == [0, 1]
    assert b"up to 5 each" in page.content
    assert b"pilot-001" not in page.content
    left = rows(signed_in().get(MONITOR, {"show": "left"}), "people")[1:]
    assert [row.split()[:3] for row in left] == [["P002", "dropped", "out"]]
    pilots = signed_in().get(MONITOR, {"kind": "pilot"})
    assert rows(pilots, "orders")[1:] == ["oracle → sloppy 1 0 0", "sloppy → oracle 0 0 0"]
    for query in ({"kind": "x"}, {"show": "x"}):
        assert signed_in().get(MONITOR, query).status_code == 404


def test_latency_and_errors_come_from_the_latest_calls_of_games_under_way(monkeypatch):
    def play(episode):
        user_says(episode, '"type":"call"')
        episode.record(call(1, first_token_ms=1100, last_token_ms=1200))
        episode.record(call(2, first_token_ms=1300))
        episode.record(line := Line(tick=0, speaker="assistant", text="Stop.", call=2))
        episode.revise(
            Revision(tick=0, line=line, call=call(2, first_token_ms=1300, last_token_ms=5000))
        )
        episode.record(call(3, first_token_ms=1200, last_token_ms=1500, retries=("HTTP 500 <b>",)))
        episode.record(call(4, "outage", error="HTTP 500 <b>"))
        episode.record(call(5, "cancelled", first_token_ms=9000))

    study = new_study(TWO)
    play_through(Visitor(study).walk_to("play").episode, play)
    assert rows(signed_in().get(MONITOR), "assistants")[1:] == [
        "oracle scripted 0.20 s 95%: 0.30 s 0.50 s 95%: 4.00 s \N{EN DASH} 1 of 4 0",
        "2 \N{MULTIPLICATION SIGN} HTTP 500 &lt;b&gt;",
        "sloppy scripted \N{EN DASH} \N{EN DASH} \N{EN DASH} \N{EN DASH} 0",
    ]
    monkeypatch.setattr(calls, "RECENT_CALLS", 3)
    assert calls.recent_calls(study.assistants.first(), "real").whole_reply == (500, 500)


def test_spending_adds_up_and_a_model_with_no_price_is_not_shown_as_free():
    def costing(cost):
        def play(episode):
            episode.record(call(1, prompt="p", input_tokens=1200, output_tokens=34, cost=cost))
            episode.give_up()

        return play

    study = new_study(TWO, spending_limit_usd=50)
    visitor = Visitor(study).walk_to("rate", play=costing(1.5))
    visitor.walk_to("play").walk_to("rate", play=costing(None))
    visitor.participant.assignments.first().episode.spendings.create(model="judge", cost=0.25)
    page = signed_in().get(MONITOR)
    assert rows(page, "spending") == [
        *("oracle 1,234 tokens $1.50", "sloppy 1,234 tokens no price", "Judges $0.25")
    ]
    assert b"$1.75 <small>of $50.00" in page.content
    assert "Games waiting for a judge 2" in rows(page, "errors")


def test_an_exclusion_needs_a_reason_frees_the_place_and_can_be_undone():
    study, client = new_study(TWO, places=1), signed_in()
    visitor = Visitor(study).walk_to("rate", play=give_up)
    url = f"{MONITOR}real/1/exclusion/"
    for reason in ("  ", "x" * 501):
        refused = client.post(url, {"reason": reason})
        assert (refused.status_code, refused.context["reason"]) == (400, reason)
        assert b"Give a reason of up to 500" in refused.content
    assert visitor.participant.excluded_at is None
    page = client.post(url, {"reason": "<b>Idle</b>"}, follow=True)
    assert b">&lt;b&gt;Idle&lt;/b&gt;</div>" in page.content
    assert Visitor(study).participant.number == 2
    assert study.exits["finished"]["code"] in visitor.walk_to("exit", play=give_up).page
    assert not study.participants.counted().exists()
    client.post(url, {"undo": ""})
    assert study.participants.counted().get() == visitor.participant
    assert rows(client.get(f"{MONITOR}real/1/"), "games")[2].startswith("Round 1, game 1")


def test_more_participants_take_no_more_queries(django_assert_max_num_queries):
    study, client = new_study(TWO), signed_in()
    begun(study)
    with django_assert_max_num_queries(40) as one:
        client.get(MONITOR)
    queries = len(one)
    for _ in range(2):
        begun(study)
    with django_assert_max_num_queries(queries + 1):  # the second assistant now has calls to read
        client.get(MONITOR)
