"""A cash game is counted by colour on the players' own phones, and booked on the table's."""

from harness.nights import Night
from harness.phones import App
from harness.seat_page import Phone

COLOURS = {"white": 5, "red": 25, "blue": 100, "black": 500}


def main_button(phone):
    return phone.page.locator("#sheet .main").inner_text()


def test_a_cash_game_is_counted_by_colour_from_seats(server, browser):
    table = server.table(Night(2, "chips", stack=1000, buy_in=2000, colours=COLOURS).record)
    ana, ben = phones = [Phone(browser, table.seat(name)).sees(name) for name in ("Ana", "Ben")]
    app = App(browser, None).host(table)

    ben.tap("Rebuy").sees("Waiting for the table's phone")
    app.sees("Ben asks to rebuy for $20.00").tap("Yes")
    ben.sees("The table said yes")

    ana.tap("Count my chips").press("1", "4", "Next", "2", "0", "+", "2", "Next", "6")
    assert main_button(ana.sees("1,220", "+$4.40")) == "Next"
    assert main_button(ana.press("Next")) == "Done"
    ana.tap("Done").sees("You counted 1,220")
    app.sees("1 of 2 counted").tap("Count the chips")
    ben.tap("Count my chips").press("6", "Next", "1", "0", "Black", "3").tap("Done")
    app.sees("It adds up")
    assert table.view["balances"] == {"Ana": 0, "Ben": 0}
    app.tap("Done")
    ben.sees("Ana wins")
    assert table.view["balances"] == {"Ana": 440, "Ben": -440}
    assert [phone.errors for phone in phones] == [[], []]
