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
        (HEADER + "P,A,NA,1\n", "row 2: rank 'NA' is not a number"),
        (HEADER + "".join(f"P,{n},{n},1\n" for n in range(31)), "row 32: P ranks over 30"),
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
