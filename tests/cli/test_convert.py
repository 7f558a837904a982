"""`tableside convert`, and the club that its record makes."""

import json

import pytest

from companion.cli import main
from tests.support.registries import in_registry
from tests.support.spreadsheets import FOLDER, SAMPLES, outcome, workbook


@pytest.fixture(autouse=True)
def _in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.file)
def test_a_sample_gives_its_club(sample, tmp_path, capsys):
    assert main(["convert", str(FOLDER / sample.file), *sample.flags.split()]) == 0
    record = json.loads(capsys.readouterr().out)
    club, _ = in_registry(tmp_path, lambda registry: registry.clubs.restore(record))
    assert outcome(club) == (sample.days, sample.standings)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("either-date-order.csv", "03/04/2025? Say --day-first or --month-first."),
        ("night-per-column.csv", "Say --year Y."),
        ("other-headings.csv", "Say --player COL"),
        ("other-headings.csv --player Giocatore", "Say --net COL."),
        ("other-headings.csv --player Nome", "No column is headed “Nome”."),
        ("pokernow-ledger.csv", "Say --cents or --whole."),
        ("missing.csv", "missing.csv was not imported. It cannot be read"),
    ],
)
def test_what_it_cannot_tell_is_named_with_its_flag(typed, said, capsys):
    file, *flags = typed.split()
    assert main(["convert", str(FOLDER / file), "--currency", "USD", *flags]) == 1
    printed = capsys.readouterr()
    assert not printed.out
    assert said in printed.err


def test_it_tells_what_does_not_add_up_and_what_it_left_out(capsys):
    main(["convert", str(FOLDER / "rows-excel-eu.csv"), "--currency", "USD"])
    told = capsys.readouterr().err
    assert "1 night does not add up · Kept as written\nApr 17, 2025 · −$0.50" in told
    assert "has amounts in €. They are counted as USD" in told
    assert "Left out: rows-excel-eu.csv · row 10" in told


def test_a_files_name_may_start_with_its_year(tmp_path, capsys):
    (file := tmp_path / "25_01_16.csv").write_text("Player,Net\nAna,5\nBen,-5")
    assert main(["convert", str(file), "--currency", "USD", "--year-first"]) == 0
    assert "Jan 16, 2025" in capsys.readouterr().err


@pytest.mark.parametrize(("flag", "nights"), [("--also", 4), ("--without", 2)])
def test_other_games_of_the_same_days_wait_for_an_answer(flag, nights, tmp_path, capsys):
    def games(*won):
        return [
            ["Date", "Ana", "Ben"],
            *([f"2025-01-0{day}", it, -it] for day, it in enumerate(won, 1)),
        ]

    (file := tmp_path / "poker.xlsx").write_bytes(workbook(Cash=games(1, -2), Cup=games(10, -10)))
    command = ["convert", str(file), "--currency", "USD"]
    assert main(command) == 1
    assert 'Say --also "Cup" or --without "Cup".' in capsys.readouterr().err
    assert main([*command, flag, "Cup"]) == 0
    assert len(json.loads(capsys.readouterr().out)["nights"]) == nights
