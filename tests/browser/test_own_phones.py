"""Whole hands from seated phones, in Chromium."""

from playwright.sync_api import expect

from harness.nights import Night
from harness.seat_page import Phone
from tests.support.page_checks import faults


def seated(browser, table, *names):
    return [Phone(browser, table.seat(name)).sees(name) for name in names]


def test_cheat_and_poker_are_played_from_trusted_seats_alone(server, browser):
    table = server.table(Night(3, "cheat", stake=10).record)
    table.call("PATCH", "seats", {"trusted": True})
    ana, ben, cy = phones = seated(browser, table, "Ana", "Ben", "Cy")

    expect(ana.page).to_have_title("Your turn · Cheat")
    ana.sees("Your turn, Ana").tap("4").sees("Ana played 4 Aces").tap("Undo", "3")
    ben.sees("Ana played 3 Aces").tap("Cheat!")
    cy.tap("Lie").sees("Ana lied", "entered by Cy")
    ben.tap("2")
    cy.sees("Your turn").tap("More", "Final count", "Ana", "Back", "Cy")
    cy.press("7", "Next", "1", "9", "Erase", "2").sees("Cy collects $1.90").tap("Done")
    ana.sees("Cy wins").tap("Next hand").sees("Hand 2")
    assert table.view["balances"] == {"Ana": -70, "Ben": -120, "Cy": 190}

    table.do("void")
    options = {"stack": 1000, "variant": "holdem", "blinds": [5, 10]}
    table.do("start", game="suntzu", dealer="Cy", options=options)
    cy.tap("Raise").press("1", ".", "5").tap("Raise to $1.50")
    ana.tap("Fold")
    ben.tap("Call", "Bet", "Half pot")
    cy.tap("Call").sees("turn")
    for _ in ("turn", "river"):
        ben.tap("Check")
        cy.tap("Check")
    ana.tap("Enter the cards").pick("2c", "7d", "9h", "Js", "Kd", "Kh", "3s", "Qd", "4h")
    ana.tap("Cy · 1").pick("Ts").tap("Cy · 2").pick("Qh").tap("Done")
    cy.sees("Cy wins", "Straight")
    ana.tap("Undo", "Enter the cards", "Done")  # The cards are still there.
    ben.sees("Cy wins").tap("Next hand").sees("Hand 2")
    assert table.view["balances"] == {"Ana": -75, "Ben": -420, "Cy": 495}
    assert [(phone.outside, phone.errors) for phone in phones] == [([], [])] * 3


def test_guests_take_seats_play_with_private_help_and_pay(server, browser):
    table = server.table(Night(2).record)
    ana, ben, cy = phones = [Phone(browser, table.using(None)) for _ in range(3)]
    ana.tap("Take your seat", "I'm Ben", "Cancel").lacks("Waiting")
    ana.tap("Take your seat", "I'm Ana").sees("Waiting for the table's phone")
    ben.tap("Take your seat", "I'm Ben").sees("Waiting")
    cy.tap("Take your seat").page.get_by_label("new name").fill("Cy")
    cy.tap("Join").sees("Waiting")
    guests = table.call("GET", "seats").json()["guests"]
    assert [guest["name"] for guest in guests] == ["Ana", "Ben", "Cy"]
    for guest in guests:
        table.call("PUT", f"seats/{guest['id']}")
    cy.sees("You are Cy")
    server.restart()
    ben.page.reload()

    def start(game, **options):
        table.do("start", game=game, dealer="Cy", options=options)

    start("ak47", fee=100, rake_percent=0)
    ana.tap("See cards", "What do I hold?").pick("5h", "6h", "4c").tap("Done")
    ana.sees("Pure sequence 7-6-5").tap("Sideshow")
    ben.tap("Accept")
    ana.tap("Compare in private").pick("5h", "6h", "4c").tap("Done").sees("Cards entered")
    ben.tap("Compare in private").pick("Qs", "8d", "2c").tap("Done")
    cy.sees("Ben loses the sideshow").tap("Fold").sees("Ana wins")

    start("felduz", stack=500, ante=10)
    ana.tap("Lay three cards").pick("K", "Q")  # The others open while this one is half entered.
    for name, cards in (("Ben", "KQJ"), ("Cy", "234")):
        table.do("open", name, cards=list(cards))
    ana.page.reload()
    ana.pick("7").tap("Done").sees("opens K Q 7").tap("Six")
    ben.tap("Bet", "Pot")
    cy.tap("I don't want to")
    ana.sees("Your turn").tap("What should I keep?").pick("J", "3").tap("Done")
    ana.sees("Keep J and reserve 3").tap("I don't want to").sees("Ben wins")

    start("anglesey", stake=50, suits={"Ana": "s", "Ben": "h", "Cy": "d"})
    ana.sees("Waiting for the table's phone: Who laid highest?")
    table.do("round", winners=["Ana", "Ben"])
    ana.tap("♦ Cy", "Kings")
    cy.tap("Block with a Joker")
    ben.sees("Cy blocks Ana").tap("♦ Cy", "Kings").sees("Ben swaps Kings with Cy")
    table.do("win", players=["Cy"])
    table.do("end")
    for phone in phones:
        phone.sees("Between games")

    ana.tap("How you get paid").page.get_by_label("Venmo name").fill("@an")
    ana.sees("5 to 30 letters").page.get_by_label("Venmo name").fill("@ana-pays")
    ana.lacks("5 to 30 letters").tap("Save").sees("Saved")
    (owed,) = (each["amount"] for each in table.view["transfers"] if each["from"] == "Ben")
    ben.tap("Pay", "Copy").sees("Copied")
    table.do("adjust", to="Ana", amount=1000 - owed, **{"from": "Ben"})
    assert "amount=10.00" in ben.sees("$10.00").control("Open Venmo").get_attribute("href")
    ben.tap("I've paid").sees("waits to be confirmed").lacks("Open Venmo")
    ana.tap("I got it")
    ben.sees("Ana has received Ben's latest payment, of $10.00")
    assert table.view["balances"]["Ben"] == 0

    table.call("DELETE", f"seats/{guests[2]['id']}")
    cy.sees("You have no seat", "Take your seat")
    assert [(phone.outside, phone.errors) for phone in phones] == [([], [])] * 3


def test_axe_finds_nothing_serious_and_every_button_is_large_enough(server, browser):
    night = Night(3, "ak47", fee=100).do("fold Ana, fold Ben")
    night.do("start", game="suntzu", dealer="Cy", options={"stack": 1000, "ante": 10})
    table = server.table(night.do("forfeit Cy").record)
    table.call("POST", "details", {"player": "Cy", "details": {"paypal": "cy"}})
    for scheme in ("dark", "light"):
        options = {"size": (320, 568), "color_scheme": scheme, "reduced_motion": "reduce"}
        assert faults(Phone(browser, table.using(None), **options).sees("Take your seat")) == []
        phone = Phone(browser, table.seat("Ana"), **options).sees("Your turn")
        assert faults(phone) == []
        assert faults(phone.tap("Bet").sees("how much")) == []
        for path, words in (("why/1", "makes"), ("pay/1/3", "PayPal"), ("rules", "Full rules")):
            phone.open(f"{phone.url}/{path}")
            assert faults(phone.sees(words)) == []


def test_a_hand_of_cheat_in_rounds_is_played_from_seats(server, browser):
    table = server.table(Night(3, "cheat", stake=10, sequence="rounds", pack=36, jokers=2).record)
    table.call("PATCH", "seats", {"trusted": True})
    ana, ben, cy = seated(browser, table, "Ana", "Ben", "Cy")

    ana.sees("Bluff", "Ana leads a new round").lacks("Everyone passes").tap("Nine", "6")
    ben.sees("Ana played 6 Nines").tap("Pass")
    cy.sees("Ben passes").tap("2")
    ben.sees("Cy played 2 Nines").tap("Cheat!")
    cy.tap("Lie").sees("Cy takes 8 cards")
    ben.sees("Ben leads a new round").tap("King", "1")
    cy.sees("Ben played 1 King").tap("Everyone passes").sees("1 put aside")
    ben.tap("Ace", "6")
    cy.sees("Ben played 6 Aces").tap("Pass")
    ana.sees("Cy passes").tap("Pass")
    ben.sees("Ana passes").tap("6")
    ana.tap("Truth").sees("Ben wins")
    assert table.view["balances"] == {"Ana": -70, "Ben": 250, "Cy": -180}
    assert not [error for phone in (ana, ben, cy) for error in phone.errors]
