"""Bytes, amounts and dates, in the forms that spreadsheets save them."""

import io
import zipfile
from datetime import datetime

import pytest

from companion.spreadsheets import dates, figures, grids
from companion.spreadsheets.questions import Unanswered
from engines.refusal import Refusal
from tests.support.registries import english
from tests.support.spreadsheets import Read, workbook


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8", "Zoë"),
        ("utf-8", "Zoë 🃏"),
        ("utf-8-sig", "अमित"),
        ("utf-16", "Zoë"),
        ("cp1252", "Iñaki"),
        ("cp1251", "Александра Иванова"),
    ],
)
def test_any_usual_encoding_and_separator_under_a_title(encoding, name, separator):
    rows = f"Poker, mostly\r\n\r\nName*Date*Net\r\n{name}*2025-01-02*5\r\nBen*2025-01-02*-5\r\n"
    assert Read(rows.replace("*", separator).encode(encoding)).won == {name: 500, "Ben": -500}


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("$ (1,234.50)", "-1234.50"),
        ("-$3", "-3"),
        ("$-3", "-3"),
        ("+ 3", "3"),
        ("1.234,5 €", "1234.5"),
        ("1\u202f234,50\xa0₽", "1234.50"),
        ("1'234.50 CHF", "1234.50"),
        ("Rs. 1,25,000/-", "125000"),
        ("–500 руб.", "-500"),
        ("१२", "12"),
        (".5", "0.5"),
        ("-1.42E-14", "-1.42E-14"),
    ],
)
def test_an_amount(cell, value):
    assert str(figures.written(cell).value(".")) == value


@pytest.mark.parametrize(
    "cell", ["12%", "1/2", "20+10", "#REF!", "3 Apr", "1.2.2025", "1,23,4", "$"]
)
def test_what_is_no_amount(cell):
    assert figures.written(cell) is None


@pytest.mark.parametrize(
    ("others", "won"), [("2,5", 150), ("2.5", 150000), ("2", 150000), ("1.234,00", 150)]
)
def test_the_other_amounts_tell_what_a_comma_before_three_digits_is(others, won):
    assert Read(f"Date;Ana;Ben;Cy / 2025-01-02;1,500;-1,500;{others}").won["Ana"] == won


def test_a_mark_that_nothing_explains_is_asked():
    sheet = "Date,Ana,Ben / 2025-01-02,1.234,-1.234"
    with pytest.raises(Unanswered) as asked:
        Read(sheet)
    assert english(asked.value.message) == "What does 1.234 mean?"
    assert Read(sheet, answers={"decimal": ","}).won["Ana"] == 123400


@pytest.mark.parametrize(
    "cell",
    [
        *("2025/4/23", "20250423", "23.04.25", "4/23/2025 8:30 PM", "23-Apr-25", "45770"),
        *("Wednesday, April 23rd, 2025", "mié, 23 de abril de 2025", "23 апр. 2025 г."),
        *("23 अप्रैल 2025", "२३/०४/२०२५", "Game 7 (23 Apr 2025)", "Week 3 Apr 23, 2025"),
    ],
)
def test_a_date(cell):
    assert Read(f"Date;Ana;Ben / {cell};5;-5").days == ["2025-04-23"]


@pytest.mark.parametrize(
    "cell", ["Mark", "May", "Game 3", "31/31/2025", "2025-02-30", "12.5", "20"]
)
def test_what_is_no_date(cell):
    assert dates.written(cell) is None


def test_a_workbook_has_dates_and_noisy_numbers_of_its_own():
    day = datetime(2025, 4, 3)
    read = Read(workbook(Log=[[], [None, "Date", "Ana", "Ben"], [None, day, 0.1 + 0.2, -0.3]]))
    assert (read.days, read.won, read.notes) == (["2025-04-03"], {"Ana": 30, "Ben": -30}, [])


def changed(book, old, new):
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as was, zipfile.ZipFile(data, "w", 8) as now:
        for name in was.namelist():
            now.writestr(name, was.read(name).replace(old, new))
    return data.getvalue()


def test_a_formula_counts_for_the_value_that_was_saved_with_it():
    book = workbook(Log=[["Date", "Ana", "Ben"], ["2025-04-03", 777, -5]])
    assert Read(changed(book, b"<v>777</v>", b"<f>-C2</f><v>5</v>")).won["Ana"] == 500


def test_a_formula_with_no_saved_value_is_named_but_not_one_that_gives_empty_text():
    book = workbook(Log=[["Date", "Ana", "Ben", "Cy"], ["2025-04-03", "=-C2", -5, 777]])
    empty_text = b't="str"><f>IF(1,"")</f><v></v>'
    book = changed(book, b't="n"><v>777</v>', empty_text)
    with pytest.raises(Refusal) as refused:
        Read(book)
    assert "The formulas in B2 have no saved value" in english(refused.value.message)
    read = Read(workbook(Log=[["Date", "Ana", "Ben", "Cy"], ["2025-04-03", "=-C2-D2", -5, 2]]))
    assert read.notes == [
        "poker.csv · Log · The formulas in B2 have no saved value, and count as empty."
        " Open the file in a spreadsheet program, and save it again."
    ]


BOOK = workbook(Log=[["Date", "Ana", "Ben"], ["2025-04-03", 5, -5]])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "Save it as CSV or .xlsx"),
        (lambda: b"\xd0\xcf\x11\xe0\0\0,\0", "Save it as CSV or .xlsx"),
        (lambda: BOOK[:900], "Save it as CSV or .xlsx"),
        (lambda: changed(BOOK, b"<sheetData>", b"<sheetData>" + b" " * 30_000_000), "30 MB"),
        (lambda: changed(BOOK, b'<row r="2"', b'<row r="999999999"'), "1,000,000 cells"),
        (lambda: b"a," * 5000 + b"\n" + b"a,b\n" * 5000, "1,000,000 cells"),
    ],
)
def test_a_file_that_is_damaged_or_too_large_is_refused_with_the_cause(make, cause):
    with pytest.raises(Refusal) as refused:
        grids.grids_of("poker.xlsx", make(), grids.Allowance())
    assert english(refused.value.message).startswith("poker.xlsx was not imported")
    assert cause in english(refused.value.message)


@pytest.mark.parametrize("left", [{"cells": 11}, {"unpacked": 30_000}])
def test_the_limits_are_of_all_the_files_together(left):
    allowance = grids.Allowance(**left)
    assert grids.grids_of("first.xlsx", BOOK, allowance)
    with pytest.raises(Refusal, match="too_large"):
        grids.grids_of("second.xlsx", BOOK, allowance)
