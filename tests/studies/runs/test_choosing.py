"""A run of chosen scenarios, its losses by cause, and pass^k."""

from itertools import combinations
from random import Random
from statistics import fmean

import pytest
from django.urls import reverse

from simulators.bench.suites import load_suite
from simulators.core.errors import BadInputError
from studies.runs.intervals import estimate
from studies.runs.leaderboard.boards import boards
from studies.runs.measures import MEASURES, overall
from studies.runs.models import Metrics, Run
from studies.runs.outcomes import EpisodeResult, outcomes
from studies.runs.reliability import ks, pass_k
from studies.runs.report import as_text, report
from tests.studies.runs.builders import finished_run
from tests.studies.runs.test_figures import outcome
from tests.studies.runs.test_pages import FORM, signed_in, text

CASE = "cooksim/caprese/galley/bench-5"


def chosen(*patterns):
    return [scenario.id for scenario in load_suite().choose(patterns)]


def test_a_pattern_is_an_id_its_first_parts_or_has_wildcards():
    assert chosen(f"{CASE}/expert") == [f"{CASE}/expert"]
    assert chosen(f"{CASE}/expert", CASE, f"{CASE}/") == chosen(f"{CASE}/*")
    assert len(chosen(CASE)) == 3
    assert len(chosen("vhsim")) == 75 and len(chosen("*/novice")) == 105
    assert chosen("screensim/*", "vhsim/*") == chosen()[150:]


@pytest.mark.parametrize("slip", [f"{CASE}/exper", "cook", ""])
def test_a_pattern_that_matches_nothing_is_refused_even_beside_one_that_does(slip):
    with pytest.raises(BadInputError, match=f"no scenario '{slip}'. The closest are"):
        chosen(CASE, slip)


def test_a_run_of_a_few_scenarios_says_so_and_shares_a_table_only_with_the_same_few(db):
    def run(*patterns, **choices):
        return finished_run(scenarios=patterns, limit=None, **choices)

    one, other = run(f"{CASE}/expert"), run(f"{CASE}/novice")
    same = run(f"{CASE}/ex*", latency=3)
    assert [board.numbers for board in boards(Run.objects.all())] == [{one.pk, same.pk}, {other.pk}]
    said = report(one, outcomes(one), 0)
    assert (said["scenarios"], said["suite_size"]) == (1, 315)
    assert "1 of 315 scenarios" in as_text(one, outcomes(one), 0)
    ada = signed_in()
    assert "only 1 of 315 scenarios" in text(ada.get(reverse("leaderboard")))
    ada.post(reverse("run_create"), FORM | {"scenarios": f"{CASE}/expert, {CASE}/n*", "limit": ""})
    assert Run.objects.latest("pk").scenario_count == 2


def test_a_runs_page_groups_its_losses_and_links_each_to_its_moment(db):
    run, ada = finished_run("silent", limit=3), signed_in()
    page = ada.get(run.get_absolute_url())
    assert "Not noticed 3 100% of losses" in text(page)
    for lost in outcomes(run):
        assert f"{reverse('replay', args=[lost.episode_id])}?tick={lost.loss.tick}" in page.text
    shown = (ada.get(run.get_absolute_url(), {"show": c}) for c in ("not_noticed", "misled"))
    assert [len(page.context["page"]) for page in shown] == [3, 0]
    assert report(run, outcomes(run), 0)["losses"]["not_noticed"] == 3

    Metrics.objects.update(stored_loss=None)
    assert "Score the run again" in text(ada.get(run.get_absolute_url()))
    assert report(run, outcomes(run), 0)["losses"] is None


@pytest.mark.parametrize("seed", range(5))
def test_pass_k_is_the_share_of_all_sets_of_k_plays_that_were_all_won(seed):
    random, found, plays = Random(seed), [], {}
    for world, case, persona in ((w, c, p) for w in "vw" for c in "abcd" for p in "pq"):
        chance, own = random.random(), plays.setdefault(world, {}).setdefault(case + persona, [])
        for play in range(5):
            if random.random() < 0.15:
                id = f"{world}/{case}/{persona}"
                found.append(EpisodeResult(id, case, world, persona, play, failed=True))
            else:
                own.append(random.random() < chance)
                found.append(outcome(own[-1], case=case, persona=persona, world=world, seed=play))
    random.shuffle(found)
    for k in ks(5):
        expected = fmean(
            fmean(fmean(map(all, combinations(own, k))) for own in world.values() if len(own) >= k)
            for world in plays.values()
        )
        figure = estimate(pass_k(k, found), found)
        assert figure.value == pytest.approx(expected)
        assert figure.count == sum(len(own) >= k for w in plays.values() for own in w.values())
    assert overall(pass_k(6, found), found) is None


def test_repeated_plays_are_reported_and_a_single_play_is_not(db):
    assert (ks(1), ks(3), ks(20)[-2:]) == ([], [1, 2, 3], [8, 20])
    run = finished_run("sloppy", limit=2, repeats=2, world="screensim")
    said = report(run, outcomes(run), 0)["pass_k"]
    assert said["1"] == overall(MEASURES["success"], outcomes(run)) >= said["2"]
    ada = signed_in()
    for url in (run.get_absolute_url(), reverse("leaderboard")):
        assert "pass^2" in text(ada.get(url))
