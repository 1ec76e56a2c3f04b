"""An export, opened as a researcher's own program would open it."""

import csv
import io
import zipfile

import openpyxl

from studies.export.archive import write_archive


def exported(study):
    file = io.BytesIO()
    write_archive(study, file)
    return zipfile.ZipFile(file)


def table(archive, name):
    text = archive.read(f"{name}.csv").decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def cells(archive, name, *columns):
    return [tuple(row[column] for column in columns) for row in table(archive, name)]


def workbook(archive):
    return openpyxl.load_workbook(io.BytesIO(archive.read("study.xlsx")))


def sheet(book, name):
    heading, *rows = book[name].iter_rows()
    return [{title.value: cell for title, cell in zip(heading, row, strict=True)} for row in rows]


def everything(archive):
    """Every byte, with the workbooks unpacked."""
    return b"\n".join(
        everything(zipfile.ZipFile(archive.open(name)))
        if name.endswith(".xlsx")
        else archive.read(name)
        for name in archive.namelist()
    )
