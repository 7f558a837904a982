"""Four hands of four Teen Patti variations, called from the table's phone and from a seat."""

from harness.nights import Night
from harness.phones import App
from harness.seat_page import Phone

# Ana's cards win only while Kings are wild, or if the worst hand does.
CARDS = {"Ana": ["Ks", "9d", "2c"], "Ben": ["5h", "5d", "3c"]}


def shown(table):
    table.do("show", table.view["game"]["turn"])
    table.do("showdown", cards=CARDS)


def test_four_hands_of_four_variations(server, browser):
    table = server.table(Night(2, "ak47", fee=100, rake_percent=0).record)
    table.call("PATCH", "seats", {"trusted": True})
    ben = Phone(browser, table.seat("Ben")).sees("A K 4 7 wild")
    app = App(browser, None).host(table)
    shown(table)
    app.sees("Ana wins").tap("Dealer's choice").sees("Ana deals. Which game?").tap("Plain")

    ben.sees("Hand 2 · Plain").tap("Show", "Enter the cards")
    ben.pick(*CARDS["Ben"], *CARDS["Ana"]).tap("Done").sees("Ben wins", "Pair of Fives")
    ben.tap("Dealer's choice", "Muflis")

    app.sees("Hand 3 · Muflis")
    shown(table)
    app.sees("Ana wins").tap("Why?").sees("the worst hand wins").tap("Close")
    ben.tap("Dealer's choice", "Another").page.get_by_label("Name", exact=True).fill("<b>999")
    ben.tap("Done").sees("Hand 4 · <b>999")

    app.sees("Hand 4 · <b>999").tap("Show").sees("Who has the better hand?")
    app.lacks("Enter the cards")
    ben.tap("Ana")
    app.sees("Ana wins").tap("Next hand").sees("Hand 5 · <b>999")
    assert table.view["balances"] == {"Ana": 100 - 100 + 100 + 200, "Ben": -300}
    assert not ben.errors
