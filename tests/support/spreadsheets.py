"""The sample spreadsheets with what each must give, and reading others as the app does."""

import io
from pathlib import Path
from typing import NamedTuple

import openpyxl

from companion.club.state import Club, Head
from companion.language.wording import Wording
from companion.money.currency import currency
from companion.spreadsheets import grids, reading
from companion.spreadsheets.questions import Interview

FOLDER = Path(__file__).parents[1] / "spreadsheets" / "samples"


class Sample(NamedTuple):
    file: str
    flags: str
    taps: tuple[str, ...]  # Those that do on the screen what the flags do.
    days: list[str]
    standings: dict[str, tuple[int, int]]  # Winnings and nights.


SAMPLES = [
    Sample(
        "rows-excel-eu.csv",
        "--currency EUR",
        (),
        ["2025-04-03", "2025-04-17"],
        {"Ana": (-450, 2), "Ben": (-850, 2), "Zoë": (1250, 1)},
    ),
    Sample(
        "night-per-column.csv",
        "--currency USD --year 2025",
        ("2025",),
        ["2025-12-18", "2025-12-30", "2026-01-08", "2026-01-08"],
        {"Ana": (1200, 4), "Ben": (-1900, 3), "Cy": (700, 3)},
    ),
    Sample(
        "night-per-row.csv",
        "--currency RUB",
        ("Currency", "RUB"),
        ["2025-09-05", "2025-09-12"],
        {"Аня": (150000, 1), "Борис": (-75000, 2), "Вера": (-75000, 2)},
    ),
    Sample(
        "other-headings.csv",
        "--currency EUR --player Giocatore --date Data --net Profitto",
        ("Giocatore", "Profitto", "Currency", "EUR"),
        ["2026-01-16", "2026-02-05"],
        {"Ana": (7330, 2), "Ben": (-7330, 2)},
    ),
    Sample(
        "pokernow-ledger.csv",
        "--currency USD --cents",
        ("$6.50",),
        ["2025-10-10"],
        {"Ana": (650, 1), "Ben": (-650, 1)},
    ),
    Sample(
        "either-date-order.csv",
        "--currency USD --day-first",
        ("The day",),
        ["2025-04-03", "2025-06-05"],
        {"Ana": (600, 2), "Ben": (-600, 2)},
    ),
]


def outcome(club):
    """The days and the standings of a running club, as a `Sample` has them."""
    view = club.view()
    assert not view["transfers"]
    days = sorted(night["started"][:10] for night in view["nights"])
    return days, {it["player"]: (it["winnings"], it["nights"]) for it in view["standings"]}


def workbook(**worksheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


class Read:
    """Files are bytes, or text with a slash between spaces for each new line."""

    def __init__(self, *files, answers=None, money="USD", club=None, name="poker"):
        club = club or Club(Head("id", "Fridays", currency(money)))
        contents = (it.replace(" / ", "\n").encode() if isinstance(it, str) else it for it in files)
        interview = Interview(club.money, answers or {})
        left = grids.Allowance()
        self.conversion = it = reading.read(
            [grids.grids_of(f"{name}.csv", data, left) for data in contents], club, interview
        )
        say = Wording(money=club.money).say
        self.days = [night.started[:10] for night in it.nights]
        self.won = {it.names[who]: won for who, won, _ in it.standings}
        self.left_out, self.notes = [*map(say, it.left_out)], [*map(say, interview.notes)]
        self.asked = {say(query.words): answer for query, answer in interview.asked.values()}
