"""One whole evening, as a new user would have it."""

import re

from playwright.sync_api import expect

from harness.phones import HOME, App
from harness.relay import Relay
from harness.seat_page import Phone
from harness.serving import Remote


def test_a_whole_evening(server, browser):
    with Relay(server.port) as relay:
        app = App(browser, f"http://{HOME}:{relay.port}").tap("New night")
        for name in ("Ana", "Ben", "Cy", "Di", "Eli"):
            app.type("Name", name, enter=True).sees(re.compile(rf"^Players\s.*{name}"))
        app.tap("Players", "Dealer", "Eli", "Done", "Start Cheat", "Show the QR code")
        table = Remote(server, app.code, None)
        ben, cy = (Phone(browser, table, relay.port) for _ in range(2))
        assert app.scan() == ben.url
        ben.tap("Take your seat", "I'm Ben")
        cy.tap("Take your seat", "I'm Cy")
        app.tap("Back", "Let Ben in", "No", "Let Cy in")

        # Cheat, with a wrong tap.
        app.tap("4", "Undo: Ana played 4 Aces").sees("Taken back").tap("1")
        ben.sees("Ana played 1 Ace").tap("2")
        cy.sees("Ben played 2 Twos").tap("Cheat!")
        app.tap("Lie", "Menu", "Final count", "Di", "Done").sees("Di wins", "$4.20")

        # A latecomer, and AK47 with a misdeal.
        app.tap("Menu", "Players", "Add a player")
        expect(app.page.get_by_role("textbox")).to_be_focused()
        app.type("Name", "Flo", enter=True)
        app.tap("Eli", "Back", "More", "Another game", "AK47", "Rake", "No rake", "Players")
        app.tap("Dealer", "Flo", "Start AK47")
        app.tap("Raise", "Menu", "Misdeal").sees("the same dealer deals again")
        app.tap("Next hand", "Raise")
        ben.sees("Your turn").tap("Call")
        cy.sees("Your turn").tap("Fold")
        app.sees("Di to play").tap("Fold", "Fold", "Fold", "Show", "Ben").sees("Ben wins")

        # Eli goes home in debt, and the table's phone locks.
        app.tap("Menu", "Players", "Eli", "Leave", "Settle later", "Back", "More", "Another game")
        relay.cut()
        ben.sees("Not live")
        relay.mend()
        app.connected().tap(
            "Felduz", "Players", "Di plays", "Ana plays", "Dealer", "Flo", "Start Felduz"
        )
        app.tap("King", "Queen", "Jack", "Two", "Three", "Four", "Ace", "Ace", "Five")
        ben.sees("Your turn").tap("Bet", "All in")
        cy.sees("Your turn").tap("I don't want to")
        app.sees("Flo, do you want it?").tap("I don't want to").sees("Ben wins")

        app.tap("More", "Another game", "Anglesey", "Stake that each loser pays", "1", "Use")
        app.tap("Players", "Ben plays", "Cy plays", "Ana plays", "Di plays", "Start Anglesey")
        app.tap("spades", "hearts", "clubs", "Nobody has a full set").sees("Who laid highest?")
        app.tap("Flo", "♦ Dummy", "Queens", "Full set!", "Flo").sees("Flo wins")

        # A hand of poker by its totals: Ana and Cy put in $1.00, and the others their antes.
        app.tap("More", "Another game", "Sun Tzu Poker", "Start Sun Tzu Poker", "Menu")
        app.tap("Enter this hand's totals", "Ana", "Cy", "Done", "1", "Same for all", "Done", "Cy")
        app.sees("Cy wins")

        app.tap("More", "Settle up", "Eli −$1.10").sees("Cheat, hand 1", "AK47, hand 2").tap("Back")
        assert table.view["balances"] == {
            "Ana": -100 - 50 - 100 - 100,
            "Ben": -120 + 90 + 20 - 10,
            "Cy": -100 - 10 - 10 + 130,
            "Di": 420 - 10 - 100 - 10,
            "Flo": -10 - 10 + 200 - 10,
            "Eli": -100 - 10,
        }
        for due in table.view["transfers"]:
            app.tap(f"Mark paid: {due['from']} pays {due['to']}")
        for screen in (app, ben, cy):
            screen.sees("All square")
