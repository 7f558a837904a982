"""Results with no play behind them."""

import pytest

from companion.table.exports import ledger_csv
from companion.table.past_nights import record_of
from companion.table.record import read_record, replay
from companion.table.view import view
from engines.refusal import Refusal

OLD_NIGHT = {"do": "score", "won": {"Ana": 600, "Ben": -550}, "settled": True}


def after(*log):
    record = {"format": 1, "currency": "USD", "players": ["Ana", "Ben", "Cy"], "log": list(log)}
    return replay(read_record(record))


def test_results_that_do_not_add_up_are_refused_with_what_is_left_over():
    table = after()
    with pytest.raises(Refusal) as refused:
        table.enter({"do": "score", "won": {"Ana": 600, "Ben": -550}})
    assert "$0.50 more was won than lost" in table.wording().say(refused.value.message)


@pytest.mark.parametrize("won", [{}, {"Ana": -5, "kitty": 5}])
def test_results_are_those_of_players(won):
    with pytest.raises(Refusal):
        after().enter({"do": "score", "won": won, "settled": True})


def test_someone_who_has_left_can_have_a_result():
    table = after({"do": "leave", "player": "Cy"}, {"do": "score", "won": {"Cy": 5, "Ana": -5}})
    assert view(table)["transfers"] == [{"from": "Ana", "to": "Cy", "amount": 5}]


@pytest.mark.parametrize("change", [{"Ana": 100, "Cy": -100}, {"Ana": 560, "Ben": -550}, {}])
def test_correcting_settled_results_moves_the_winnings_and_no_balance(change):
    shown = view(after(OLD_NIGHT, {"do": "amend", "entry": 1, "change": change}))
    assert {who: won for who, won in shown["winnings"].items() if won} == change
    assert not any(shown["balances"].values())


def test_a_past_night_can_have_more_players_than_a_table_has_seats():
    won = {f"Player {number}": number for number in range(16)}
    record = record_of("EUR", "2025-04-03T12:00:00+00:00", won, settled=True)
    assert view(replay(read_record(record)))["winnings"] == won


def test_the_csv_keeps_the_figures_of_settled_results():
    text = b"".join(ledger_csv(after(OLD_NIGHT))).decode()
    assert '"Results, already settled · Ana\xa0+$6.00 · Ben\xa0−$5.50","0.00"' in text
