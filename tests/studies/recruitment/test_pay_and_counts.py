"""Each participant keeps their terms, and is counted alike everywhere."""

import csv
import io
from decimal import Decimal

import pytest

from studies.analysis.methods import methods
from studies.analysis.sample import Sample
from studies.analysis.table import read_table
from studies.runs.queues import dispatch_due
from tests.studies.builders import Visitor, give_up, new_study, signed_in, win
from tests.studies.export.reading import exported, table
from tests.studies.recruitment.test_recruitment import PID, bonus_file, link, save, study_on

pytestmark = pytest.mark.django_db


def ids_file():
    return list(csv.DictReader(io.StringIO(signed_in().get("/studies/a-study/payment/ids/").text)))


def test_a_later_change_of_bonus_code_or_platform_rewrites_nobodys_past():
    study, client = study_on("prolific", bonus_per_win=Decimal("0.10")), signed_in()
    early = Visitor(study, link(study, f"{PID}&SESSION_ID=s1")).walk_to("exit")
    before, code = ids_file()[0], study.exits["finished"]["code"]
    assert bonus_file(client, 1) == f"{PID},0.20\n"
    save(study, bonus_per_win="0.50", finished_code="SECOND", platform="connect")
    assert bonus_file(client, 2) is None
    assert before.items() <= ids_file()[0].items()
    assert (before["code"], before["SESSION_ID"], f"cc={code}" in early.page) == (code, "s1", True)
    assert "SECOND" in Visitor(study, link(study, "late")).walk_to("exit").page
    assert bonus_file(client, 2) == "late,1.00\n"


def test_each_platform_has_a_bonus_file_of_its_own():
    study, client = study_on("prolific", bonus_per_win=Decimal(1)), signed_in()
    Visitor(study, link(study, PID)).walk_to("exit")
    save(study, platform="connect")
    Visitor(study, link(study, "late")).walk_to("exit")
    assert [bonus_file(client, number) for number in (1, 2)] == ["late,2.00\n", f"{PID},2.00\n"]


def test_somebody_who_finishes_and_withdraws_keeps_their_code():
    study = study_on("prolific")
    visitor = Visitor(study, link(study, PID)).walk_to("exit", play=give_up)
    visitor.participant.withdraw()
    code, (row,) = study.exits["finished"]["code"], ids_file()
    assert (row["code"], row["outcome"], code in visitor.page) == (
        code,
        "withdrew after finishing",
        True,
    )
    assert (
        "withdrew after finishing"
        in signed_in().post("/studies/a-study/payment/", {"ids": PID}).text
    )
    assert "0 did not finish and 1 withdrew after finishing" in methods(Sample(study))[0]


def test_a_study_with_no_ids_lists_its_bonuses_by_code():
    study, client = study_on("open", bonus_per_win=Decimal("0.35")), signed_in()
    winner = Visitor(study).walk_to("exit")
    Visitor(study).walk_to("exit", play=give_up)
    code, page = winner.participant.bonus_code, client.get("/studies/a-study/payment/").text
    assert code in winner.page and code in page and "0.70 is owed to 1 person" in page
    assert (bonus_file(client, 1), bonus_file(client, 2)) == (f"{code},0.70\n", None)
    (found,) = client.post("/studies/a-study/payment/", {"ids": code.lower()}).context["found"]
    assert found.account.participant == winner.participant


def test_erased_ids_bring_no_bonus_back():
    study, client = study_on("prolific", bonus_per_win=Decimal(1)), signed_in()
    Visitor(study, link(study, PID)).walk_to("exit")
    bonus_file(client, 1)
    client.post("/studies/a-study/state/", {"state": "closed"})
    client.post("/studies/a-study/payment/forget/")
    assert client.get("/studies/a-study/payment/").context["owed"] == []


def test_the_excluded_are_one_count_everywhere_whenever_it_happened():
    study, client = study_on("open"), signed_in()
    people = [Visitor(study).participant for _ in range(7)]
    for one, exit_reason in zip(people, ["finished"] * 2 + ["dropped_out"] * 2, strict=False):
        one.leave(exit_reason)
    for one in people[1:6:2]:  # one who finished, one who left and one who is still here
        one.exclude("A reason")
    flow = dict.fromkeys(("kept", "left", "taking_part", "excluded"), 0)
    for row in table(exported(study), "flow"):
        if row["stage"] in flow:
            flow[row["stage"]] += int(row["participants"])
    assert flow == {"kept": 1, "left": 1, "taking_part": 2, "excluded": 3}
    tally = client.get("/studies/a-study/monitor/").context["tally"]
    assert [tally[name] for name in ("finished", "left", "now", "excluded")] == [*flow.values()]
    overview = client.get("/studies/a-study/").context
    assert (overview["counted"], overview["taking_part"], overview["joined"]) == (1, 2, 7)
    words = "3 were excluded by the researchers, 1 did not finish and 2 are still taking part"
    assert words in methods(Sample(study))[0]


def test_a_slow_win_within_the_limit_that_they_saw_is_a_success():
    def dawdle(episode):
        for _ in range(200):
            episode.step()
        win(episode)

    study = study_on("open")
    Visitor(study).walk_to("exit", play=dawdle)
    dispatch_due()
    games = table(exported(study), "episodes")
    assert {(game["in_time"], game["within_budget"]) for game in games} == {("1", "0")}
    cards = signed_in().get("/studies/a-study/analysis/preference/").context["section"].cards
    fared = next(card.table for card in cards if card.name == "outcomes")
    figures = dict(zip((column.title for column in fared.columns), fared.rows[0], strict=True))
    assert (figures["Won"].value, figures["Within the benchmark's budget"].value) == (1, 0)


def test_the_report_calls_orders_balanced_only_when_they_are():
    study, path = new_study(), "/studies/a-study/analysis/report/download/"
    for count, words in ((2, "not balanced: 2 of 6 were played"), (4, "Orders are balanced")):
        for _ in range(count):
            Visitor(study).walk_to("exit", play=give_up)
        dispatch_due()
        report = signed_in().get(path).text
        assert words in report and ("Orders are balanced" in report) == (count == 4)


def test_choices_that_are_numbers_are_exported_as_numbers_and_our_workbook_is_read():
    choices = ["\N{MINUS SIGN}3", "-2", "0", "+3"]
    questions = [
        {"name": "mood", "kind": "choice", "text": "Mood?", "choices": choices},
        {"name": "free", "kind": "text", "text": "Say"},
    ]
    study = study_on("open", questions=questions)
    mood, free = (f"question_{question.pk}" for question in study.questions.all())
    for choice, text in (("\N{MINUS SIGN}3", "-1.5"), ("+3", "-1+cmd")):
        Visitor(study).walk_to("exit", play=give_up, **{mood: choice, free: text})
    archive = exported(study)
    rows = table(archive, "participants")
    assert [(row["q_mood"], row["q_free"]) for row in rows] == [("-3", "-1.5"), ("3", "'-1+cmd")]
    from_csv = read_table(archive.read("rankings.csv"))
    assert read_table(archive.read("study.xlsx")) == from_csv and len(from_csv) == 4
