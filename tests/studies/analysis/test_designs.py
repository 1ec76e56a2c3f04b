"""The analysis pages, the methods and the export's scripts, for each design."""

import csv
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
from msgspec.structs import replace

from studies.analysis.methods import methods
from studies.analysis.sample import Sample
from studies.episodes.models import Episode
from studies.models import Answer, ExitReason, Recruit
from studies.runs.models import Run
from studies.runs.queues import dispatch_due, run_to_completion
from tests.plays import assistant_says
from tests.studies.analysis import designs
from tests.studies.analysis.pages import PARTS, cards, enrol, headlines, page, rows, words
from tests.studies.builders import give_up, new_study, play_through, signed_in, win
from tests.studies.export.reading import exported

pytestmark = pytest.mark.django_db
MINUS = "\N{MINUS SIGN}"


def play_all(study, play, **fields):
    person = enrol(study, **fields)
    for game in person.assignments.all():
        play_through(game.episode, play)
    person.leave(ExitReason.FINISHED)
    return person


def figures_of_the_page(shown):
    """As the scripts name them: the estimate, its interval, d and the three p-values."""
    means, found = rows(shown, "by-condition"), {}
    conditions = [column.title for column in cards(shown)["by-condition"].table.columns[1:]]
    names = {
        c.title: n.removeprefix("outcome-") for n, c in cards(shown).items() if "outcome-" in n
    }
    for title, name in names.items():
        for condition, mean in zip(conditions, means[title], strict=True):
            if mean is not None:
                found[name, "mean", condition, ""] = [mean, *[None] * 6]
        for pair, estimate, *d, p, holm, overall in cards(shown)[f"outcome-{name}"].table.rows:
            ends, size = estimate.interval or (None, None), d[0].value if d else None
            key = name, "difference", *pair.text.split(f" {MINUS} ")
            found[key] = [estimate.value, *ends, size, p, holm, overall]
    for title, over, slope, p, holm in cards(shown)["delay"].table.rows:
        key = names[title], "slope", over.split(" and ")[0], ""
        found[key] = [slope.value, *(slope.interval or (None, None)), None, p, holm, holm]
    return found


def figures_of_a_script(folder, language, *arguments):
    command = {"python": [sys.executable, "analysis.py"], "r": ["Rscript", "analysis.R"]}[language]
    subprocess.run([*command, *arguments], cwd=folder, check=True)
    _, *lines = csv.reader((folder / f"results_{language}.csv").read_text("utf-8").splitlines())
    return {
        tuple(cell.removeprefix("'") for cell in line[:4]): [
            float(cell) if cell else None for cell in line[4:]
        ]
        for line in lines
    }


@pytest.mark.parametrize("make", [designs.delay_study, designs.between_study])
def test_the_exported_scripts_give_the_figures_of_the_page(make, tmp_path):
    study = make()
    designs.stage_slips(study)
    study.participants.get(number=2).exclude("Asleep")
    spoilt = study.participants.get(number=3).assignments.last().episode
    Episode.objects.filter(pk=spoilt.pk).update(fault="outage")
    shown = page(study, "outcomes/")
    expected = figures_of_the_page(shown)
    assert {"won", "recall", "prevention", "q_tlx", "q_fun"} < {key[0] for key in expected}
    assert ("q_sus" in {key[0] for key in expected}) == study.is_between
    assert sum(row[4] is not None for row in expected.values()) >= 20
    if study.ranked_assistants:
        recounts = rows(page(study), "recounts")
        expected["agreement", "mean", "", ""] = [recounts["As above"][3], *[None] * 6]
    exported(study).extractall(tmp_path)
    # R is no dependency of ours, so its script is checked wherever there is one.
    for language in ["python", *["r"] * bool(shutil.which("Rscript"))]:
        found = figures_of_a_script(tmp_path, language)
        assert found.keys() == expected.keys()
        for key, figures in expected.items():
            sides = (np.array(side, dtype=float) for side in (found[key], figures))
            np.testing.assert_allclose(*sides, 1e-6, 1e-9, err_msg=f"{language}: {key}")

    found = figures_of_a_script(tmp_path, language, "finished")
    for title, pair, _, _, estimate, holm in cards(shown)["with-and-without"].table.rows:
        if title == "Time to win, s":
            row = found["time_to_win_s", "difference", *pair.text.split(f" {MINUS} ")]
            assert [row[0], row[5]] == pytest.approx([estimate.value, holm])

    if study.ranked_assistants:
        assert found["agreement", "mean", "", ""][0] == pytest.approx(
            recounts["With the excluded"][3]
        )

    text = " ".join(words(page(study, part)) for part in (*PARTS, "power/"))
    assert not re.search(r"\b(nan|NaN|inf|None)\b", text)
    assert b"<b>cat" not in page(study, "report/download/").content
    assert "Games left out for a fault of ours or of a provider: 1 with" in text


def test_a_game_that_is_given_up_at_once_is_not_a_quick_one(in_process):
    study = new_study(["none", "oracle"], design="between", time_limit_s=300, tick_seconds=1)
    for order in (0, 0, 0, 1, 1, 1):
        play_all(study, win if order else give_up, order=order)
    dispatch_due()
    ticks = study.participants.last().last_played.episode.metrics.summary.ticks
    shown = page(study, "outcomes/")
    means = rows(shown, "by-condition")
    assert (means["Time to win, s"], means["Won"]) == ([300, ticks], [0, 1])
    assert rows(shown, "outcome-won") == {f"oracle {MINUS} none": [1, None, None, None]}
    assert cards(shown)["by-condition"].table.rows[2][2].interval[0] == pytest.approx(
        0.4385, abs=1e-4
    )


def test_people_have_recall_with_an_assistant_and_prevention_without_one_too(in_process):
    study = new_study(["none", "oracle", "silent"], tasks=designs.TASKS[:1], slips=1, seed=1)
    play_all(study, win)  # the planner repairs every slip by itself
    dispatch_due()
    means = rows(page(study, "outcomes/"), "by-condition")
    assert means["Recall of staged slips"] == [None, 1, 0]
    assert means["Prevention of staged slips"] == [1, 1, 1]


def test_with_no_rankings_the_pages_say_what_does_not_apply_and_twins_play(in_process):
    study = new_study(["oracle", "none"], card="outcome")
    play_all(study, win)
    dispatch_due()
    for part in ("", "preference/", "plan/", "report/download/"):
        assert "Nobody ranks assistants in this design" in words(page(study, part))
    assert "/analysis/outcomes/" in signed_in().get("/studies/a-study/").text
    assert "Friedman" not in " ".join(methods(Sample(study)))
    signed_in().post("/studies/a-study/analysis/users/play/")
    for run in Run.objects.all():
        run_to_completion(run)
    twins = words(page(study, "users/"))
    assert "2 episodes of 1 participant" in twins
    assert "simulated users always know the whole task" in twins


def test_a_control_has_no_rank_and_the_order_is_tested_among_the_others(in_process):
    study = new_study(["none", "oracle", "sloppy"])
    for _ in range(6):
        games = play_all(study, give_up).assignments.exclude(blind_label__letter="")
        for rank, game in enumerate(games, start=1):
            game.blind_label.ranks.create(round=1, rank=rank)
    study.participants.first().exclude("Asleep")
    dispatch_due()
    shown = page(study, "preference/")
    assert set(rows(shown, "standings")) == {"oracle", "sloppy"}
    assert "(1) = 5.00" in cards(shown)["order"].note
    assert rows(shown, "order")["Played 1st"][0] == 1
    assert [row[1] for row in rows(shown, "ranks-with-excluded").values()] == [1.5, 1.5]


def test_dropout_that_differs_by_condition_is_tested_and_those_who_left_are_shown(in_process):
    study = new_study(["none", "oracle"], design="between", condition_parameter="arm", rounds=2)
    for order in [0] * 3 + [1] * 9:
        play_all(study, win if order and study.participants.count() < 5 else give_up, order=order)
    for _ in range(7):
        leaver = enrol(study, order=0)
        play_through(leaver.assignments.first().episode, give_up)
        leaver.leave(ExitReason.DROPPED_OUT)
    enrol(study, order=0)
    dispatch_due()
    assert rows(page(study, "participants/"), "dropouts") == {
        "none": [10, 3, 7, 0, 0.7],
        "oracle": [9, 9, 0, 0, 0],
    }
    shown = page(study, "outcomes/")
    assert "More left or were excluded in some conditions than in others (p = 0.0031)" in words(
        shown
    )
    assert "they were not randomised" in words(shown)
    assert "With those who left too" in words(shown)
    text = " ".join(methods(Sample(study)))
    assert "7 of 10 with none; 0 of 9 with oracle" in text
    assert "did not randomise" in text and "at random" not in text and "Williams" not in text


def test_scores_items_and_choices_are_by_condition_only_where_they_belong_to_one(in_process):
    study = new_study(["none", "oracle"], questions=designs.QUESTIONS)
    designs.filled(study, 3)
    given = {1: "515", 2: "424", 3: "151"}
    for answer in Answer.objects.filter(question__name="trusts"):
        answer.text = given[answer.participant.number][answer.item - 1]
        answer.save()
    Answer.objects.filter(question__name="pet").update(text="dog")
    Answer.objects.filter(question__name="years").update(text="10")
    Answer.objects.filter(question__name="years", participant__number=1).update(text="4711")
    Recruit.objects.create(participant=study.participants.first(), platform_id="4711")
    shown = page(study, "questionnaires/")
    assert rows(shown, "score-trust")["Score"] == [3, pytest.approx(10 / 3)]
    assert "Cronbach's alpha is 1.00, from 3 answers" in cards(shown)["score-trust"].note
    assert [c.title for c in cards(shown)["score-tlx"].table.columns[2:]] == [
        "All",
        "none",
        "oracle",
    ]
    assert rows(shown, "choices-pet") == {"<b>cat": [0], "dog": [3], "Answers": [3]}
    assert rows(shown, "numbers")["years"] == [2, 10, None, None]
    assert "outcome-q_trust" not in cards(page(study, "outcomes/"))


def test_the_methods_and_the_preregistration_cover_the_set_up(in_process):
    checks = [
        {"name": "got", "text": "Got it?", "moment": "instructions", "correct": ["5"]},
        {"name": "awake", "text": "Pick 2", "correct": ["2"]},
    ]
    model = {"name": "openai/seer", "added_delay_s": 2, "prompt": "Be <brief> ```. $briefing"}
    study = new_study(
        ["none", {"name": "openai/seer"}, model],
        questions=[*designs.QUESTIONS, *checks],
        draft=True,
        **{"title": "<script>x", "instructions": "Cook.", "places": 30, "tasks": designs.TASKS},
        **{"task_assignment": "matched", "card": "preview", "card_preview_s": 15, "slips": 2},
        **{"looks_during_delay": True, "exclude_flagged": True, "tutorial_required": True},
    )
    assert "/analysis/preregistration/" in signed_in().get(study.get_absolute_url()).text
    before, report = page(study, "preregistration/").text, words(page(study, "report/download/"))
    for fact in (
        *("Nobody met a task twice", "shown for 15 s before play", "staged up to 2 slips"),
        *("the assistant went on looking", "2 tries to pass 1 comprehension check"),
        *("3 tries to win the tutorial", "under 3 commands or failed any of those checks"),
        *(f"version {study.consent_version} of", "Hart and Staveland, 1988", "Brooke, 1996"),
        *("Be <brief> ```. $briefing", "You are watching a person work"),
        "Recall of staged slips",
    ):
        assert fact in before and fact in report, fact
    assert "had not been opened" in before and "stops at 30 valid completions" in before
    assert re.search(r"\d+% for d = 0.5", before)
    assert before.startswith("# Preregistration: \\<script\\>x") and "````\nBe <brief>" in before
    fingerprint = re.search(r"fingerprint \w+", before)[0]
    type(study).objects.update(slips=1)
    assert fingerprint not in page(study, "preregistration/").text


def test_a_prompt_that_is_not_the_one_in_the_logs_is_not_passed_off_as_it():
    def with_another_prompt(episode):
        assistant_says(episode, "Take a tomato.")
        episode.entries[-2] = replace(episode.entries[-2], prompt="0ld")
        episode.give_up()

    study = new_study(["none", "openai/seer"])
    assert "another text" not in words(page(study, "report/"))
    play_all(study, with_another_prompt)
    assert "The logs also name 0ld, so some games had another text" in words(page(study, "report/"))


def test_the_power_pages_follow_the_design_and_refuse_what_cannot_be(in_process):
    client = signed_in()
    within, between = (
        int(headlines(client.get(f"/tools/power/?cohens_d=1&design={design}"))["needed"])
        for design in ("within", "between")
    )
    assert within < 16 < 30 < between < 44
    study = new_study(["none", "oracle"], design="between", places=between, tasks=designs.TASKS)
    planned = headlines(page(study, "power/?cohens_d=1"))
    assert (int(planned["needed"]), planned["planned"] >= "80") == (between, True)
    for query in ("cohens_d=0", "cohens_d=nan", "outcome=share&second=50", "rounds=9", "tasks=x"):
        refused = client.get(f"/tools/power/?{query}").text
        assert "errorlist" in refused and 'id="needed"' not in refused
