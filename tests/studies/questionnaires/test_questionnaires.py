"""Each kind of question, from the participant's form to the export."""

import pytest

from studies.bots.pages import Page
from studies.models import Answer, Study
from studies.participants.questions import field_name
from tests.studies.builders import Visitor, give_up, new_study, signed_in
from tests.studies.design.test_designs import FILE
from tests.studies.design.test_set_up import form, upload
from tests.studies.export.reading import cells, exported, sheet, table, workbook

pytestmark = pytest.mark.django_db
TWO = ("oracle", "silent")
GRID = {"kind": "grid", "text": "It…", "rows": ["helps", "misleads", "is kind"], "points": 7}
EVERY_KIND = [
    {"name": "age", "kind": "number", "text": "Age?", "minimum": 18, "maximum": 99, "step": 1},
    {"name": "hours", "kind": "number", "text": "Hours?", "step": 0.5},
    {"name": "uses", "kind": "multiple", "text": "Which?", "choices": ["A; b", "=C", "D"]},
    {"name": "calm", "kind": "slider", "text": "Calm?", "minimum": -1, "maximum": 1, "step": 0.1},
    GRID | {"name": "t", "reversed_rows": [2], "scale": "trust"},
    {"name": "doubt", "text": "Doubt?", "points": 7, "reversed": True, "scale": "trust"},
    {"name": "tlx", "kind": "nasa_tlx"},
    {"name": "sus", "kind": "sus"},
]


def answers(study, **given):
    """A tuple answers the items of a question."""
    data = {}
    for name, value in given.items():
        question = study.questions.get(name=name)
        own = enumerate(value, start=1) if isinstance(value, tuple) else [(0, value)]
        data |= {field_name(question, number): one for number, one in own}
    return data


def test_every_kind_reaches_the_export_with_its_score():
    study = new_study(TWO, questions=EVERY_KIND)
    given = answers(
        study,
        **{"age": "30", "hours": "-2.5", "uses": ["A; b", "D"], "calm": "0", "t": (7, 2, 4)},
        **{"doubt": 1, "tlx": (0, 5, 50, 100, 35, 80), "sus": (5, 4, 2, 1, 2, 3, 2, 4, 5, 2)},
    )
    Visitor(study).walk_to("exit", play=give_up, **given)
    archive = exported(study)
    (row,) = sheet(workbook(archive), "participants")
    expected = {
        "age": 30,
        "hours": -2.5,
        "uses_1": 1,
        "uses_2": 0,
        "uses_3": 1,
        "calm": 0,
        "t_2": 2,
    }
    # The answers to SUS are those of the worked example in Brooke (1996), which totals 22.
    expected |= {"trust": (7 + 6 + 4 + 7) / 4, "tlx_mental": 0, "tlx": 45, "sus_4": 1, "sus": 55}
    assert {name: row[f"q_{name}"].value for name in expected} == expected
    about = {row["column"]: row["description"] for row in table(archive, "codebook")}
    assert "Hart and Staveland" in about["q_tlx"] and "t_2 (reversed)" in about["q_trust"]
    page = signed_in().get("/studies/a-study/monitor/real/1/").text
    assert "<dt>Raw NASA-TLX</dt><dd>45</dd>" in page and "<dd>A; b; D</dd>" in page


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("age", bad) for bad in ("17", "30.5", "nan", "1e400", "thirty", "")),
        *(("hours", bad) for bad in ("0.3", "-1e13")),
        *(("calm", bad) for bad in ("0.15", "2", "")),
        *(("uses", bad) for bad in ([], ["E"])),
        ("tlx", (3, 5, 5, 5, 5, 5)),
    ],
)
def test_an_answer_out_of_range_is_refused(name, value):
    asked = [one | {"moment": "before"} for one in EVERY_KIND if one["name"] == name]
    visitor = Visitor(study := new_study(TWO, questions=asked)).walk_to("questions")
    assert "errorlist" in visitor.post(**answers(study, **{name: value})).text
    assert not Answer.objects.exists()


def test_a_score_with_a_skipped_item_is_missing_and_a_sum_is_a_sum():
    grid = GRID | {
        "name": "t",
        "scale": "s",
        "scoring": "sum",
        "required": False,
        "moment": "round",
    }
    study = new_study(TWO, questions=[grid], rounds=2)
    visitor = (
        Visitor(study).walk_to("round", play=give_up).walk_to("play", **answers(study, t=(1, 2, 4)))
    )
    visitor.walk_to("exit", play=give_up, **answers(study, t=(1, "", 4)))
    rows = cells(exported(study), "rounds", "round", "q_t_2", "q_s")
    assert [(round, item, score and float(score)) for round, item, score in rows] == [
        ("1", "2", 7),
        ("2", "", ""),
    ]


def test_somebody_with_no_assistant_skips_a_page_that_is_only_about_one():
    sus = {"name": "sus", "kind": "sus", "moment": "round"}
    study = new_study(
        ("none", "oracle"), questions=[sus], design="between", condition_parameter="c"
    )
    for condition, page in ((1, "closing"), (2, "round")):
        visitor = Visitor(study, f"{study.participant_path}?c={condition}").walk_to(
            "rate", play=give_up
        )
        visitor.post(helpful=1, timely=1)
        assert visitor.step.page == page


def test_several_choices_that_were_skipped_are_missing_and_sus_says_whom_it_is_about():
    uses, sus = (one | {"required": False} for one in EVERY_KIND if one["name"] in ("uses", "sus"))
    visitor = Visitor(study := new_study(TWO, questions=[uses, sus])).walk_to(
        "closing", play=give_up
    )
    assert "the assistants that you met" in visitor.page
    visitor.walk_to("exit")
    assert cells(exported(study), "participants", "q_uses_1", "q_sus") == [("", "")]


def test_a_bot_can_answer_every_kind():
    study = new_study(TWO, questions=EVERY_KIND)
    visitor = Visitor(study, study.bot_path).walk_to("closing", play=give_up)
    visitor.client.post(visitor.link, Page("", visitor.page).answers())
    assert visitor.participant.status == "finished"


@pytest.mark.parametrize(
    ("questions", "message"),
    [
        ([{"kind": "slider", "step": 7}], "0 to 100 by 7"),
        ([{"kind": "number", "minimum": 3, "maximum": 3}], "below the maximum"),
        ([{"kind": "text", "rows": ["a"]}], "A text question has no rows"),
        ([GRID | {"reversed_rows": [4], "scale": "s"}], "from 1 to 3"),
        ([{"reversed": True}], "Name the score"),
        ([{"correct": ["6"]}], "nobody could give it"),
        ([{"correct": ["2"], "required": False}], "A check is required"),
        ([{"kind": "sus", "moment": "before"}], "after play"),
        ([{"scale": "s"}, {"scale": "s", "points": 7}], "the same range"),
        ([{"scale": "s"}, {"scale": "s", "moment": "episode"}], "the same moment"),
        ([{"scale": "q0"}], "called q0"),
        ([GRID, {"name": "q0_1"}], "called q0_1"),
        ([{"text": ""}], "text: This field is required"),
    ],
)
def test_a_question_that_could_not_be_scored_is_refused(questions, message):
    own = [{"name": f"q{n}", "text": "?"} | question for n, question in enumerate(questions)]
    assert message in upload(signed_in(), FILE | {"version": 2, "questions": own}).context["error"]


def test_the_form_drops_what_is_left_in_the_fields_of_another_kind():
    left = {"choices": "a", "minimum": "x", "step": 3, "correct": "9"}
    typed = GRID | left | {"name": "t", "rows": "a\r\nb", "reversed_rows": "2, 1", "scale": "s"}
    signed_in().post("/new/", form(*TWO, questions=[typed, {"name": "tlx", "kind": "nasa_tlx"}]))
    grid, tlx = Study.objects.get().questions.all()
    assert (grid.rows, grid.reversed_rows, grid.choices, grid.step) == (
        ["a", "b"],
        [1, 2],
        [],
        None,
    )
    assert tlx.is_instrument
