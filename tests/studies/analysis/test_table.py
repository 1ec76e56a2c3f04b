import io
from datetime import date

import openpyxl
import pytest

from simulators.core.errors import BadInputError
from studies.analysis import sheets
from studies.analysis.statistics.rankings import Row
from studies.analysis.table import read_table

HEADER = "participant,assistant,rank,metric\n"
NAMES = HEADER.strip().split(",")
SHUFFLED = [["1", "Pé", "A", "0,5", 7], [2, "Pé", "B", "NA"]]


def workbook(*sheets):
    file = io.BytesIO()
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet(f"Sheet {len(book.worksheets)}")
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        (HEADER + "Pé,A,1,0.5\nPé,B,2,\n").encode(),
        (HEADER + "Pé,A,1,0.5\nPé,B,2,NA").encode("utf-16"),
        (HEADER + "Pé,A,1,0.5\nPé,B,2,NA").replace(",", "\t").encode("utf-16-le"),
        (HEADER + "Pé,A,1,0.5\nPe\u0301,B,2,#N/A").encode(),
        workbook([["Results"], [], NAMES, ["Pé", "A", 1, 0.5], [], ["Pé", "B", 2.0]]),
        workbook([["Notes"]], [[" RANK ", *NAMES[:2], "Metric", "x"], *SHUFFLED]),
        "Results\r\n\r\n Rank ;METRIC;Participant;Assistant;note\r\n"
        "1;0,5;Pé;A;x\r\n;;;;\r\n2,0;;Pé;B;\r\n".encode("cp1252"),
        '\ufeff"participant"\t"assistant"\trank\tmetric\nPé\tA\t1\t5e-1\nPé\tB\t2\tnan\n'.encode(),
    ],
    ids=range(8),
)
def test_a_table_is_read_however_it_was_saved(data):
    assert read_table(data) == [Row("Pé", "", "A", 1, 0.5), Row("Pé", "", "B", 2, None)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("participant,assistant,rank\n", "row 1: there is no column metric"),
        (HEADER + "P,A,first,1\n", "row 2: rank 'first' is not a number"),
        (HEADER + "P,A,1,1e999\n", "row 2: metric '1e999' is not a number"),
        (HEADER + "P,A,1,1\nP,A,2,1\n", "row 3: P ranked A in row 2 already"),
        (HEADER + "P,A,1,1\np,B,2,1\n", "row 3: participant 'p' is 'P' in row 2"),
        (HEADER + "7,A,1,1\n7.0,A\0,2,1\n", "row 3: 7 ranked A in row 2 already"),
        (HEADER + "P,A,1,0,5\n", "row 2: 5 cells"),
        (HEADER + "P,A,1\n", "row 2: 3 cells"),
        (HEADER + ",A,1,1\n", "row 2: participant is empty"),
        (HEADER + 'P,A,1,"1,200"\nP,B,2,950\n', "thousands separator"),
        (HEADER + 'P,A,1,"1,200"\nP,B,2,950.5\n', "mixes decimal points and commas"),
        ("PK\x03\x04", "damaged or incomplete"),
        (HEADER + "P,A,1,1\nP,B,0,1\n", "row 3: rank 0 would beat first place"),
        (HEADER + "P,A,1,1\nP,B,-99,1\n", "row 3: rank -99 would beat first place"),
        ("id,alpha,beta,gamma\n1,1,2,0\n2,2,1,0\n", "row 2: rank 0 would beat first place"),
        ("participant,system,position,metric\nP,A,1,0.5\nP,B,2,0.4\n", "no column assistant"),
        ("id,Q1_a,Q1_b,Q2_x,Q2_y\n1,1,2,2,1\n2,2,1,1,2\n", "'Q1' and 'Q2' rank different"),
        ("id,trust_1,trust_2,trust_3\n1,3,3,2\n2,2,2,3\n", "a column of ranks for each"),
        (HEADER + "".join(f"P,{n},{n},1\n" for n in range(1, 32)), "row 32: P ranks over 30"),
    ],
)
def test_a_wrong_table_is_refused_with_the_row_and_the_cause(text, message):
    with pytest.raises(BadInputError, match=message):
        read_table(text.encode())


def test_a_workbooks_numbers_are_never_doubted_and_name_as_they_show():
    rows = read_table(workbook([NAMES, [7, "A", 1, 1.234], ["7", "B", 2, 950]]))
    assert rows == [Row("7", "", "A", 1, 1.234), Row("7", "", "B", 2, 950)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (workbook([NAMES, ["P", "A", 1, "=1+1"]]), "row 2: metric is a formula with no result"),
        (workbook([[], NAMES, ["P", "A", 1, date(2025, 1, 5)]]), "row 3: metric '2025-01-05"),
        (workbook([NAMES, ["P", "A", True, 1]]), "row 2: rank 'True' is not a number"),
        (workbook([NAMES], [NAMES]), "'Sheet 1' and 'Sheet 2' both hold a table"),
        (workbook([]), "empty"),
        (b"\xd0\xcf\x11\xe0 and so on", "save it as XLSX"),
    ],
    ids=range(6),
)
def test_a_wrong_workbook_is_refused_with_the_row_and_the_cause(data, message):
    with pytest.raises(BadInputError, match=message):
        read_table(data)


def test_a_workbook_that_unpacks_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(sheets, "LARGEST_UNPACKED", 1000)
    with pytest.raises(BadInputError, match="unpacks to over"):
        read_table(workbook([NAMES]))


def test_names_in_any_encoding_stay_apart():
    for encoding, names in [("cp1251", "БГ"), ("cp1250", "ťŤ"), ("cp932", "山川")]:
        text = HEADER + "".join(f"{name},A,1,0.5\r\n" for name in names)
        assert len({row.participant for row in read_table(text.encode(encoding))}) == 2


def ranks(data):
    rows = read_table(data if isinstance(data, bytes) else data.encode())
    return [(row.participant, row.round, row.assistant, row.rank) for row in rows]


def test_those_left_out_of_a_top_ranking_tie_for_last():
    found = ranks(HEADER + "P,A,,1\nP,B,1,1\nP,C,NA,1\nQ,A,,1\nQ,B,,1\n")
    assert found == [("P", "", "A", 2), ("P", "", "B", 1), ("P", "", "C", 2)]


@pytest.mark.parametrize("rows", ["P,A,,1\nP,B,2,1\nP,C,3,1\n", "P,B,1,1\nP,A,NA,1\nP,C,3,1\n"])
def test_a_rank_that_was_lost_is_not_taken_for_last(rows):
    with pytest.raises(BadInputError, match="P has no rank for A, and the other ranks leave a gap"):
        ranks(HEADER + rows)


def test_a_wide_table_is_not_misled_by_a_last_separator_or_a_total():
    wide = "participant,rank_A,rank_B,metric_A,metric_B,\nP,1,2,0.9,0.1,\n"
    assert [row.metric for row in read_table(wide.encode())] == [0.9, 0.1]
    with pytest.raises(BadInputError, match="row 3: 'Total' sums the other rows up"):
        ranks(wide + "Total,1,2,0.9,0.1,\n")


QUALTRICS = (
    "StartDate,Status,Progress,Finished,ResponseId,Q2,Q1_1,Q1_2,Q1_3\n"
    "Start Date,Response Type,Progress,Finished,Response ID,Gender,"
    "Rank them - A,Rank them - B,Rank them - C\n"
    + ",".join(['"{""ImportId"":""x""}"'] * 9)
    + "\n2026-01-01,Survey Preview,100,1,R_0,1,3,2,1"
    "\n2026-01-01,IP Address,100,1,P,2,2,1,3\n2026-01-02,IP Address,100,1,Q,1,1,,\n"
    "2026-01-02,IP Address,5,0,R,1,,,\n"
)


@pytest.mark.parametrize(
    "data",
    [
        QUALTRICS,
        QUALTRICS.encode("utf-16"),
        "participant;age;A;B;C\nP;31;2;1;3\nQ;45;1;;\n",
        "participant,rank_A,rank_B,rank_C,metric_A\nP,2,1,3,0.5\nQ,1,2,2,\n",
        "Timestamp,id,Order them [A],Order them [B],Order them [C]\nx,P,2nd,1st,3rd\nx,Q,1st,,\n",
        workbook(
            [["Respondent ID", "Rank these"], ["", "A", "B", "C"], ["P", 2, 1, 3], ["Q", 1]],
        ),
    ],
    ids=range(6),
)
def test_a_survey_tools_wide_table_is_read(data):
    places = {"P": (2, 1, 3), "Q": (1, 2, 2)}
    assert ranks(data) == [
        (p, "", a, r) for p in places for a, r in zip("ABC", places[p], strict=True)
    ]


def test_questions_that_rank_the_same_things_are_rounds():
    found = ranks("id,R1_A,R1_B,R2_A,R2_B\nP,1,2,2,1\n")
    assert [row[1:] for row in found] == [
        ("R1", "A", 1),
        ("R1", "B", 2),
        ("R2", "A", 2),
        ("R2", "B", 1),
    ]


def test_a_wide_table_may_have_a_metric_for_each():
    rows = read_table(b"participant,a_rank,b_rank,a_metric,b_metric\nP,2,1,0.25,0.5\n")
    assert rows == [Row("P", "", "a", 2, 0.25), Row("P", "", "b", 1, 0.5)]
