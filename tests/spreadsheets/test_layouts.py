"""The ways in which groups lay out their sheets."""

import pytest

from companion.spreadsheets.people import same
from companion.spreadsheets.questions import Unanswered
from engines.refusal import Refusal
from tests.support.registries import english
from tests.support.spreadsheets import Read, workbook

A, B = "2025-01-02", "2025-01-09"
LEDGER = "player_nickname,player_id,session_start_at,net"

# In each, Ana wins 5 from Ben on one night, and loses 2 on the next.
SHAPES = {
    "dates written once": f"Date,Player,P/L / {A},Ana,5 / ,Ben,-5 / ,Total,0 / {B},Ana,-2 / ,Ben,2",
    "dates above blocks": f"{A}, / Name,Net / Ana,5 / Ben,-5 / {B}, / Name,Net / Ana,-2 / Ben,2",
    "sorted by player": f"Name,Date,Net / Ana,{A},5 / Ana,{B},-2 / Ben,{A},-5 / Ben,{B},2",
    "stakes and running totals": "When,Stakes,Who,Profit ($),Total Profit,Notes"
    f" / {A},1/2,Ana,5,5,a; b / {A},1/2,Ben,-5,-5, / {B},1/2,Ana,-2,3, / {B},1/2,Ben,2,-3,",
    "gross winnings": "Name,Date,Buy In,Winnings"
    f" / Ana,{A},5,10 / Ben,{A},5, / Ana,{B},5,3 / Ben,{B},5,7",
    "counted rebuys": "Name,Date,Buy-in,Rebuys,Cash-out"
    f" / Ana,{A},5,0,10 / Ben,{A},5,1,5 / Ana,{B},5,,3 / Ben,{B},5,0,7",
    "rebuys in money": "Name,Date,Buy-in,Rebuy 1,Cash-out"
    f" / Ana,{A},3,,8 / Ben,{A},3,2,0 / Ana,{B},3,,1 / Ben,{B},3,,5",
    "a form's timestamps": "Timestamp,Name,Result"
    f" / {A} 23:01,Ana,5 / {A} 23:07,Ben,-5 / {B} 22:00,Ana,-2 / {B} 22:30,Ben,2",
    "cents by name": f"date,player,net_cents"
    f" / {A},Ana,500 / {A},Ben,-500 / {B},Ana,-200 / {B},Ben,200",
    "standings beside": "Name,Date,Net,,Player,Total,2025"
    f" / Ana,{A},5,,Ben,-3,1 / Ben,{A},-5,,Ana,3,1 / Ana,{B},-2 / Ben,{B},2",
    "standings below": f"Name,Date,Net / Ana,{A},5 / Ben,{A},-5 / Ana,{B},-2 / Ben,{B},2 / ,,"
    " / Ana,,3 / Ben,,-3",
    "empty rows within a night": f"Date,Name,Net / {A},Ana,5 / ,, / ,Ben,-5 / {B},Ana,-2 / ,Ben,2",
    "a cash-out with no buy-in": f"Date,Ana,,Ben, / ,In,Out,In,Out / {A},,5,5, / {B},2,,,2",
    "noisy totals in dollars": f"Name,Total (BB),Total ($),{A},{B}"
    " / Ana,30,3.0000000001,500,-200 / Ben,-30,-3.0000000001,-500,200",
    "a row for each buy-in and cash-out": f"Date,Name,Type,Amount / {A},Ana,Buy-in,5"
    f" / {A},Ben,Buy-in,3 / {A},Ben,Rebuy,2 / {A},Ana,Cash-out,10 / {B},Ana,Buy-in,2"
    f" / {B},Ben,Buy-in,2 / {B},Ben,Cash-out,4",
    "Spanish": f"Fecha;Jugador;Ganancia / {A};Ana;5 / {A};Ben;-5 / {B};Ana;-2 / {B};Ben;2",
    "ranks and stakes": f"Rank,Player,Net,Avg,{A},{B},2025-01-16"
    " / ,Stakes,,,10,20, / 1,Ana,3,1.5,5,-2,"
    " / 2,Ben,-3,-1.5,-5,2, / ,Sum,0,0,0,0,0",
    "a line with an unknown name": f",{A},{B} / Chips each,100,200 / Ana,5,-2 / Ben,-5,2",
    "stakes over the dates": f",1/2,1/2 / ,{A},{B} / Ana,5,-2 / Ben,-5,2",
    "stakes with no label": f",{A},{B},2025-01-16 / Ana,5,-2, / ,1/2,1/2,1/2 / Ben,-5,2,",
    "totals in dollars": f"Name,Total,{A},{B} / Ana,3.00,500,-200 / Ben,-3.00,-500,200",
    "totals in blinds and in dollars": f"Name,Total (BB),Total ($),{A},{B} / BB,,,10,10"
    " / Ana,30,$3.00,500,-200 / Ben,-30,-$3.00,-500,200",
    "numbers over dates": f"Game,1,2 / Date,{A},{B} / Ana,5,-2 / Ben,-5,2",
    "running totals below": f"Name,{A},{B} / Ana,5,-2 / Ben,-5,2 / ,,"
    f" / Name,{A},{B} / Ana,5,3 / Ben,-5,-3",
    "running totals beside": f"Date,Ana,Ben,,Ana,Ben / {A},5,-5,,5,-5 / {B},-2,2,,3,-3",
    "hosts and checks": f"#,Date,Host,Ana,Ben,Cy,Check / ,Total,,3,-3,, / 1,{A},Ana,5,-5,-,0"
    f" / 2,{B},Ben,-2,2,x,0",
    "in and out under names": f"Date,Ana,,Ben, / ,In,Out,In,Out / {A},5,10,5,0 / {B},5,3,5,7",
    "in and out under dates": f",{A},,,{B},, / Name,In,Out,Net,In,Out,Net / Ana,5,10,5,5,3,-2"
    " / Ben,5,0,-5,5,7,2",
    "new headings half way": f"Date,Ana,Ben / {A},5,-5 / Date,Ben,Ana / {B},2,-2",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape(shape):
    read = Read(SHAPES[shape])
    assert (read.days, read.won, read.notes) == ([A, B], {"Ana": 300, "Ben": -300}, [])


def test_all_that_is_left_out_is_listed():
    read = Read(
        f"Our game / Name,Date,Net,Mood / Ana,{A},5,good / Ben,{A},-5, / Cy,{A},#REF!,"
        f" / ,{A},3, / Di,soon,4,"
    )
    assert read.left_out == [
        "poker.csv · row 1 · Our game",
        f"poker.csv · row 5 · no amount · Cy | {A} | #REF!",
        f"poker.csv · row 6 · not a player · {A} | 3",
        "poker.csv · row 7 · no date · Di | soon | 4",
        "Columns that are not used: Mood",
    ]
    crossed = Read(f"Date,Ana,Ben,Cy / {A},5,-5,lots")
    assert "poker.csv · row 2, column D · no amount · lots" in crossed.left_out


@pytest.mark.parametrize(
    "sheet",
    [
        f"Name,Date,Net / Ana,{A},5 / Ben,{A},-5 / Ana,{A},5 / Ben,{A},-5",
        f"Game,Name,Date,Net / 1,Ana,{A},5 / 2,Ana,{A},5 / 1,Ben,{A},-5 / 2,Ben,{A},-4",
        f"Name,Date,Net / Ana,{A} 19:00,5 / Ben,{A} 19:00,-4 / Ana,{A} 22:00,5 / Ben,{A} 22:00,-5",
        f"Date,Ana,Ben / {A},5,-5 / {A},5,-5",
    ],
)
def test_two_nights_on_one_date(sheet):
    read = Read(sheet)
    assert (read.days, read.won["Ana"]) == ([A, A], 1000)


@pytest.mark.parametrize(
    ("labels", "days"),
    [
        ("Dec 30,Jan 8,Jun 1", ["2024-12-30", "2025-01-08", "2025-06-01"]),
        ("15/1,8/1,30/12", ["2024-12-30", "2025-01-08", "2025-01-15"]),
        ("3/20,3/13,4/1", ["2024-03-13", "2024-03-20", "2024-04-01"]),
        ("12/30,1/8/22,1/15", ["2021-12-30", "2022-01-08", "2022-01-15"]),
    ],
)
def test_years_roll_over(labels, days):
    assert Read(f"Name,{labels} / Ana,1,2,3 / Ben,-1,-2,-3", answers={"year": "2024"}).days == days


@pytest.mark.parametrize(
    "sheet", ["Player,Games,Total / Ana,9,5 / Ben,7,-5", "Player,Game1,Game2 / Ana,2,3 / Ben,-2,-3"]
)
def test_a_season_with_no_dates_needs_only_its_year(sheet):
    with pytest.raises(Unanswered):
        Read(sheet)
    for read in (Read(sheet, answers={"year": "2019"}), Read(sheet, name="Season 2019")):
        assert (set(read.days), read.won) == ({"2019-01-01"}, {"Ana": 500, "Ben": -500})


def test_a_total_that_disagrees_is_told_and_one_that_counts_a_named_night_keeps_it():
    read = Read(f"Name,Total,{A},Christmas / Ana,8,5,3 / Ben,-9,-5,-3")
    assert read.won == {"Ana": 800, "Ben": -800}
    assert read.notes == ["The sheet's total for Ben is −$9.00, but the nights add up to −$8.00."]


def test_totals_in_dollars_tell_of_cents_even_beside_half_a_cent():
    assert Read(f"Name,Total,{A},{B} / Ana,3,500.5,-200.5 / Ben,-3,-500.5,200.5").won["Ana"] == 300


def test_nonsense_in_a_total_or_a_ledgers_start_does_no_harm():
    assert Read(f"Name,Total,{A} / Ana,1e40,5 / Ben,-5,-5").won["Ana"] == 500
    assert Read(f"{LEDGER} / Ana,a,1/2,0.5 / Ben,b,{A},-0.5").days == [A]


def test_parts_of_a_cent_do_not_add_up_to_a_wrong_total():
    rows = "".join(f" / 2025-01-0{day},3.33333,-3.33333" for day in (1, 2, 3))
    assert Read("Date,Ana,Ben" + rows).won == {"Ana": 1000, "Ben": -1000}


def test_a_workbooks_summary_and_notes_are_left_out_unless_they_are_wanted():
    book = workbook(
        Standings=[["Player", "Total"], ["Ana", 3], ["Ben", -3]],
        Rules=[["No phones"]],
        **{
            "2024": [["Date", "Ana", "Ben"], ["Dec 30", 5, -5]],
            "9 Jan 2025": [["Name", "Net"], ["Ana", -2], ["Ben", 2]],
        },
    )
    read = Read(book)
    assert (read.days, read.won["Ana"], len(read.left_out)) == (["2024-12-30", B], 300, 2)
    assert Read(book, answers={"also Standings": "yes", "year": "2020"}).won["Ana"] == 600


def test_a_night_that_is_in_two_files_comes_once():
    short = f"Date,Ana,Ben / {A},5,-5"
    read = Read(short, SHAPES["sorted by player"])
    assert (read.days, len(read.left_out)) == ([A, B], 1)


def test_groups_have_nights_of_their_own_and_one_can_be_chosen():
    sheet = (
        f"Group,Date,Name,Net / Work,{A},Ana,5 / Home,{A},Ana,1 / Work,{A},Ben,-5 / Home,{A},Cy,-1"
    )
    assert Read(sheet).days == [A, A]
    read = Read(sheet, answers={"group": "home"})
    assert (read.won, read.left_out) == ({"Ana": 100, "Cy": -100}, ["poker.csv · Work · 1 night"])


def test_ledgers_may_be_in_cents_and_an_id_may_have_two_names():
    first = f"{LEDGER} / Ana,a,{A}T23:50:00Z,500 / Ben,b,2025-01-03T00:10:00Z,-500 / Total,,,0"
    second = f"{LEDGER} / Shark,a,{B}T20:00:00Z,-2.50 / Ben,c,{B}T20:00:00Z,2.50"
    with pytest.raises(Unanswered):
        Read(first)
    read = Read(first, second, f"{LEDGER} / Ana,a,2025-02-02,0", answers={"unit": "cents"})
    assert (read.days, read.won) == ([A, B], {"Ana": 500, "Ben": -250, "Shark": -250})
    by_id = Read(first, second, answers={"unit": "cents", "by id": "yes"})
    assert by_id.won == {"Ana": 250, "Ben": -250}


def test_only_like_names_that_never_met_are_asked_about():
    sheet = f"Date,Ben,Benny,Dan,Dana / {A},1.5,,1,-2.5 / {B},,2,-2,"
    assert Read(sheet).asked == {"Is Benny the same as Ben?": "no"}
    assert Read(sheet, answers={same("benny", "Ben"): "yes"}).won["Ben"] == 350


def test_unknown_headings_are_asked_and_no_row_of_results_is_taken_for_headings():
    for sheet in (
        f"Wer,Wann,Rein,Raus,Gewinn / Ana,{A},5,10,5 / Ben,{A},5,0,-5",
        "Wer,Spiele,Gewinn / Ana,4,12.05 / Ben,3,-5 / Cy,1,-7.05",
    ):
        with pytest.raises(Unanswered) as asked:
            Read(sheet)
        assert asked.value.query.name == "player"


def test_a_name_may_be_a_headings_word():
    assert [*Read(f"Date,Nick,Max,BB / {A},5,-2,-3").won] == ["Nick", "Max", "BB"]
    assert [*Read(f"Name,Date,Net / Average Joe,{A},1 / Host,{A},-1").won] == [
        "Average Joe",
        "Host",
    ]


def test_in_a_sheet_with_no_empty_cell_a_zero_is_an_absence():
    rows = "".join(f" / 2025-01-0{day},1.5,-1.5,0,0" for day in (1, 2, 3))
    read = Read(f"Date,Ana,Ben,Cy,Di{rows} / {B},0,0,1,-1")
    assert [nights for *_, nights in read.conversion.standings] == [3, 1, 1, 3]
    assert "0 means did not play" in read.notes[0]


def test_long_names_stay_apart():
    long = "Maximiliana Featherstonehaugh"
    read = Read(f"Date,{long} I,{long} II,Cy,Cy (the other one from Leeds) / {A},4,3,-2,-5")
    assert [*read.won] == ["Maximiliana Featherston…", "Maximiliana Feathersto 2", "Cy", "Cy 2"]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (
            f"Date,Description,Category,Cost,Currency,Ana,Ben / {A},Pizza,Food,10,USD,5,-5",
            "expenses",
        ),
        (
            f"Fecha,Descripción,Categoría,Coste,Moneda,Ana,Ben / {A},Pan,Otro,10,EUR,5,-5",
            "expenses",
        ),
        (f"Date,Ana,Ben / {A},1,2 / {B},2,1", "Nobody loses"),
        ("entry,at / Ana folds,then / Ben calls,later", "no table of players and amounts"),
        (f"Date,Payee,Sum / {A},Shop,-5 / {B},Work,90", "Which column has the players?"),
        ("Name,Date,Net / Ana,1/20,1 / Ana,9/20,1 / Ben,1/20,-1 / Ben,9/20,-1", "sort it by date"),
        (f"Date,Ana,Ben / {A},1e30,-1", "too large"),
        ("Name,Date,Net / Ana,3 août 2025,1 / Ben,3 août 2025,-1", "no date · Ben | 3 août 2025"),
        (f"{LEDGER} / Ana,a,{A},0", "It is empty"),
        ("Date,Ana,Ben" + f" / {A},1,-1" * 2001, "2,001 nights, and a club holds 2,000"),
    ],
    ids=range(10),
)
def test_what_cannot_come_in_is_refused_with_the_cause(sheet, cause):
    with pytest.raises(Refusal) as refused:
        Read(sheet)
    assert cause in english(refused.value.message)


def test_a_question_about_the_columns_lists_them_all():
    with pytest.raises(Unanswered) as asked:
        Read(f"Wer,Wann,Gewinn / Ana,{A},5 / Ben,{A},-5")
    assert english(asked.value.query.about) == "poker.csv has Wer, Wann and Gewinn."


@pytest.mark.parametrize("way", [1, -1])
def test_running_totals_are_asked_about_and_taken_apart(way):
    totals = ["5,-5,0", "7,-5,-2", "6,-8,2", "9.5,-8,-1.5"]
    rows = [f"2025-01-0{day},{each}" for day, each in enumerate(totals, 1)]
    sheet = " / ".join(["Date,Ana,Ben,Cy", *rows[::way]])
    assert Read(sheet).asked == {"Are these running totals?": "no"}
    read = Read(sheet, answers={"running": "yes"})
    assert read.won == {"Ana": 950, "Cy": -150, "Ben": -800}
    assert [nights for *_, nights in read.conversion.standings] == [4, 3, 2]


def test_results_that_go_up_and_down_are_not_taken_for_running_totals():
    rows = (f"2025-01-0{day},{won},{-won}" for day, won in enumerate((5, 2.5, -4, 3, -1), 1))
    assert Read(" / ".join(["Date,Ana,Ben", *rows])).asked == {}


def test_a_player_with_a_headings_word_for_a_name_is_offered():
    sheet = f"Date,Kitty,Ben,Ana,Pot / {A},5.5,-7.5,2,40 / {B},-3,1,2,40"
    assert Read(sheet).asked == {"Bring in “Kitty” all the same?": "no"}
    read = Read(sheet, answers={"also Kitty": "yes"})
    assert (read.won["Kitty 2"], read.conversion.uneven) == (250, [])
