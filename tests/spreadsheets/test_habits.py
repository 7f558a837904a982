"""What else groups keep in their sheets, which must never be taken for results."""

import pytest

from companion.spreadsheets.questions import Unanswered
from engines.refusal import Refusal
from tests.support.registries import english
from tests.support.spreadsheets import Read, workbook

A, B, C = DAYS = ["2025-01-16", "2025-01-23", "2025-03-13"]
WON = {"Ana": 1500, "Ben": -2000, "Cy": 500}
NIGHTS = {
    A: [("Ana", 20, 50), ("Ben", 40, 20), ("Cy", 20, 10)],
    B: [("Ana", 20, 0), ("Cy", 20, 40)],
    C: [("Ana", 20, 25), ("Ben", 20, 20), ("Cy", 20, 15)],
}
CROSS = [["Date", "Ana", "Ben", "Cy"], [A, 30, -20, -10], [B, -20, "", 20], [C, 5, 0, -5]]
STANDINGS = [["Player", "Net"], ["Ana", 15], ["Ben", -20], ["Cy", 5]]


def text(rows):
    return " / ".join(",".join(map(str, row)) for row in rows)


def listed(headings, cells):
    """A row for each result. `cells` makes them from what was paid in and out."""
    rows = ([day, name, *cells(*paid)] for day in DAYS for name, *paid in NIGHTS[day])
    return f"Date,Player,{headings} / {text(rows)}"


def beside(*tables):
    rows = range(max(map(len, tables)))
    padded = [[*table, *[[""] * len(table[0])] * len(rows)] for table in tables]
    return text([cell for table in padded for cell in (*table[at], "")] for at in rows)


def block(day, title):
    return [[title, ""], ["Player", "Net"], *([name, out - in_] for name, in_, out in NIGHTS[day])]


def with_columns(*columns):
    return text([*row, *more] for row, *more in zip(CROSS, *columns, strict=True))


NETS = listed("Net", lambda in_, out: [out - in_])
HABITS = {
    "German": "Spieler;16. Januar 2025;23.1.;13. März 2025;Gesamt / Ana;30;-20;5;15"
    " / Ben;-20;;0;-20 / Cy;-10;20;-5;5 / Summe;0;0;0;0",
    "roubles in words": text(CROSS).replace(",30", ",30 рублей"),
    "a count of rebuys": listed("Buy-in,# of Rebuys,Out", lambda i, o: [20, i // 20 - 1, o]),
    "a count of all buy-ins": listed("Buy-in,# Buy-ins,Out", lambda i, o: [20, i // 20, o]),
    "a second buy-in": listed("Buy-in,2nd Buy-in,Out", lambda i, o: [20, i - 20, o]),
    "one heading twice": listed("Buy-in,Buy-in,Out", lambda i, o: [20, i - 20, o]),
    "rebuys and their total": listed(
        "In,Rebuy 1,Rebuy Total,Out", lambda i, o: [20, i - 20, i - 20, o]
    ),
    "won and lost": listed("Profit,Loss", lambda i, o: [max(o - i, 0), max(i - o, 0)]),
    "chips before money": listed("Net (chips),Net ($)", lambda i, o: [50 * (o - i), o - i]),
    "a percentage": listed("In,Out,Profit %", lambda i, o: [i, o, 100 * (o - i) // i]),
    "a formula for an absent player": listed("In,Out,Net", lambda i, o: [i, o, o - i])
    + f" / {C},Di,,,0",
    "a dated total": NETS + f" / {C},Night total,0",
    "standings right below": NETS + " / ,Ana,15 / ,Ben,-20 / ,Cy,5",
    "standings above": text([*STANDINGS, [], *CROSS]),
    "standings on the left": beside(STANDINGS, CROSS),
    "standings on the right": beside(CROSS, STANDINGS),
    "standings in the first night's column": f"Player,{B},{A},{C} / Ana,-20,30,5 / Ben,,-20,0"
    " / Cy,20,-10,-5 / Ben,-20,,",
    "a balance with a date": text([*CROSS, ["Balance as of 2025-03-14", 15, -20, 5]]),
    "a month's subtotal": text([*CROSS[:3], ["Jan 2025", 10, -20, 10], CROSS[3]]),
    "more statistics than nights": text([*CROSS, *([it, 30, 0, 20] for it in "PQRS")]),
    "nights side by side": beside(*(block(day, day) for day in DAYS)),
    "nights under titles": text(
        [
            *block(A, "Jan 16 2025"),
            *block(B, f"Friday,{B}"),
            ["Di", "", "back on 3 Feb"],
            *block(C, "Date:,Mar 13"),
        ]
    ),
    "a column that sums": with_columns(["Tally", 0, 0, 0]),
    "columns of records": with_columns(["Best", 30, 20, 5], ["Swing", 50, 40, 10]),
    "parts in the headings": "Date,Ana In,Ana Out,Ben In,Ben Out,Cy In,Cy Out"
    f" / {A},20,50,40,20,20,10 / {B},20,0,,,20,40 / {C},20,25,20,20,20,15",
    "rebuys under names": "Date,Ana,Ana,Ben,,,Cy, / ,In,Winnings,In,Rebuy,Out,In,Out"
    f" / {A},20,50,20,20,20,20,10 / {B},20,0,,,,20,40 / {C},20,25,20,,20,20,15",
    "a title with headings": f"Date,Host / {A},Ben /  / {text(block(A, '')[1:])} / "
    + text([*block(B, B), *block(C, C)]),
    "semicolons in notes": listed("Net,Notes", lambda i, o: [o - i, "late; paid"]),
    "decimal commas under titles": "Poker, mostly / Fridays, at Ben's / "
    + listed("Net", lambda i, o: [f"{o - i}.00"]).replace(",", ";").replace(".", ","),
    "running totals through pandas": with_columns(
        ["Unnamed: 4", "", "", ""], ["Ana.1", 30, 10, 15], ["Ben.1", -20, -20, -20]
    ),
    "one heading twice through pandas": listed("Buy-in,Buy-in.1,Out", lambda i, o: [20, i - 20, o]),
    "two payments": workbook(
        Log=CROSS, Bank=[["Date", "Name", "Amount"], ["2025-01-17", "Ben", -20], [C, "Ana", 20]]
    ),
    "payments that add up": workbook(Log=CROSS, Payments=[CROSS[0], ["2025-01-17", -20, 20]]),
    "a dated pot": NETS + f" / {C},Pot,60",
    "a dated note in a night": text(
        [*block(A, A)[:3], ["3 Feb 2025: Ben pays"], *block(A, A)[3:], *block(B, B), *block(C, C)]
    ),
    "a dated note among the dates": f"Date,Player,Net / {A},Ana,30 / Ben pays on 3 Feb 2025"
    f" / ,Ben,-20 / ,Cy,-10 / {B},Ana,-20 / ,Cy,20 / {C},Ana,5 / ,Ben,0 / ,Cy,-5",
    "a dated summary": workbook(Top=[["As of 14 March 2025"], *STANDINGS], Log=CROSS),
    "running totals first": workbook(
        Chart=[*CROSS[:2], [B, 10, -20, 10], [C, 15, -20, 5]], Log=CROSS
    ),
    "buy-ins first": workbook(Paid=[CROSS[0], *([it, -1, -1, -1] for it in DAYS)], Log=CROSS),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_changes_nothing(habit):
    read = Read(HABITS[habit])
    assert (read.days, read.won) == (DAYS, WON)


def test_standings_in_a_file_of_their_own_are_listed_and_can_be_wanted():
    files = text(CROSS), text(STANDINGS)
    read = Read(*files)
    assert read.won == WON
    assert read.left_out == [
        "poker.csv · It only adds up the other nights. · Ana 15 | Ben -20 | Cy 5"
    ]
    assert Read(*files, answers={"also poker.csv:sums": "yes", "year": "2024"}).won["Ana"] == 3000


def test_a_dated_night_may_be_the_sum_of_the_others_by_chance():
    assert Read(f"Date,Ana,Ben,Cy / {A},2,-1,-1 / {B},2,-1,-1 / {C},4,-2,-2").days == DAYS


def test_a_player_who_always_loses_is_not_dropped_for_one_night_that_then_adds_up():
    assert Read(f"Date,Ana,Ben,Di / {A},3,-3,-1 / {B},-2,5,-4 / {C},5,-2,-2").won["Di"] == -700
    assert Read(f"Date,Ana,Ben,Di / {A},3,-3,-1 / {B},-2,5,-4").won["Di"] == -500
    assert Read(f"Date,Ana,Ben,Di / {A},20,-20,20").won == {"Ana": 2000, "Ben": -2000, "Di": 2000}


@pytest.mark.parametrize("name", ["Host", "Total Fish"])
def test_a_name_like_a_heading_is_a_players_if_the_nights_need_it(name):
    assert Read(NETS.replace("Ben", name)).won[name] == -2000
    undated = text([*STANDINGS, ["Di", -1]]).replace("Ben", name)
    assert Read(undated, name=A, answers={f"also {name}": "yes"}).won[name] == -2000


@pytest.mark.parametrize(
    "sheet",
    [
        f"Player,{A},{B},{C} / Ana,30,-20,5 / Ben,-20,,0 / Cy,-10,20,-5",
        text([*block(A, A), *block(B, B), *block(C, C)]),
    ],
)
def test_the_values_of_chips_wait_for_an_answer(sheet):
    sheet += " /  / Chips / White,1 / Red,5"
    with pytest.raises(Unanswered) as asked:
        Read(sheet)
    assert english(asked.value.message) == "Bring in “White, Red” all the same?"
    assert Read(sheet, answers={"also White, Red": "no"}).won == WON
    assert Read(sheet, answers={"also White, Red": "yes"}).won["Red"] == 500


def test_a_guest_whose_only_win_equals_the_nights_error_is_kept():
    assert Read(f"{NETS} / {C},Di,20").won["Di"] == 2000


def test_a_line_that_is_taken_for_no_player_or_has_a_number_for_a_name_can_be_wanted():
    assert "Tally" in Read(HABITS["a column that sums"], answers={"also Tally": "yes"}).won
    assert Read(text(CROSS).replace("Ben", "007"), answers={"also 007": "yes"}).won["007"] == -2000


def test_a_date_that_is_merged_over_two_games_is_asked_about():
    sheet = text(CROSS).replace(B, "")
    with pytest.raises(Unanswered) as asked:
        Read(sheet)
    assert english(asked.value.query.about) == "poker.csv has row 3."
    read = Read(sheet, answers={"undated": "yes"})
    assert (read.days, read.won) == ([A, A, C], WON)


def test_several_games_of_one_date_may_have_names():
    sheet = f"Date,Game,Ana,Ben / {A},Rummy,1,-1 / {A},Skat,2,-2 / {A},Rummy,-1,1"
    assert Read(sheet).won == {"Ana": 200, "Ben": -200}


def test_each_worksheet_of_a_season_has_its_own_year():
    seasons = {f"Season {year}": [CROSS[0], ["Jan 16", year, -year]] for year in (2023, 2025)}
    assert Read(workbook(**seasons)).days == ["2023-01-16", A]


def test_a_file_may_be_named_after_its_day_with_no_year():
    assert Read(text(STANDINGS), name="Jan 16", answers={"year": "2025"}).days == [A]


def test_a_date_that_may_start_with_its_year_is_asked_about():
    night = text(STANDINGS)
    with pytest.raises(Unanswered, match="ambiguous"):
        Read(night, name="25_01_16")
    assert Read(night, name="25_01_16", answers={"order": "day-first"}).days == ["2016-01-25"]
    assert Read(NETS.replace("2025-", "25-"), answers={"year first": "yes"}).days == DAYS
    likely = Read(night, name="16_01_25")
    assert (likely.days, likely.asked["Does 16_01_25 start with its year?"]) == ([A], "no")


@pytest.mark.parametrize("title", [B, "Jan 23 2025 / Player,Net"])
def test_two_nights_whose_errors_cancel_stay_two(title):
    assert Read(f"{A} / Player,Net / Ana,9 / Ben,-4 / {title} / Cy,3 / Di,-8").days == [A, B]


def test_a_night_with_two_dates_says_which_is_taken():
    read = Read(text([*block(A, A)[:2], ["Next game 3 Feb 2025"], *block(A, A)[2:]]))
    assert read.notes == [f"poker.csv · row 3 · It is taken as the night's date, and not {A}."]


def test_ledgers_that_are_pasted_together_are_a_night_each():
    ledger = "player_nickname,session_start_at,net / Ana,{0},1.5 / Ben,{0},-1.5"
    assert Read(" / ".join(map(ledger.format, DAYS))).days == DAYS


def test_figures_that_are_far_from_adding_up_wait_for_an_answer():
    bank = f"Date,Name,Amount / {A},Shop,-20 / {B},Work,900 / {C},Rent,-500"
    with pytest.raises(Unanswered) as asked:
        Read(bank)
    assert "may not hold what was won and lost" in english(asked.value.query.about)
    assert Read(bank, answers={"also poker.csv": "yes"}).days == DAYS


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (text(STANDINGS[1:]), "with headings above them"),
        (NETS.replace("2025-", "25-"), "Does 25-01-16 start with its year?"),
        (NETS.replace("Ben,-20", 'Ben,-20,"never closed'), "cannot be read as a table"),
        (f"Datum,Kategorie,Kosten,Ana,Ben / {A},Essen,10,5,-5", "shared expenses"),
        (text([["", "Net"], *STANDINGS[1:]]), "Which column has the players?"),
    ],
    ids=range(5),
)
def test_what_would_be_misread_is_refused_with_the_cause(sheet, cause):
    with pytest.raises(Refusal) as refused:
        Read(sheet)
    assert cause in english(refused.value.message)


def test_amounts_that_all_have_a_currencys_sign_are_not_asked_about():
    assert Read(f"Date,Ana,Ben / {A},$5,-$5").asked == {}
    assert Read(f"Date,Ana,Ben / {A},5,-5").asked == {"How much is 5?": "whole"}
    assert Read(f"Date,Ana,Ben / {A},5 pts,-5 pts").asked == {"How much is 5?": "whole"}
    assert Read(f"Date,Ana,Ben / {A},5¢,-5¢").won["Ana"] == 5
