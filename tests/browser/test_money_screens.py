"""Settling up, correcting, splitting a bill and finishing the night, by taps in Chromium."""

import json
import re

from harness.nights import Night
from harness.phones import App


def hosting(browser, server, night, screen, **options):
    table = server.table(night.record)
    app = App(browser, None, **options).host(table)
    if screen:
        app.settle().open(f"{app.page.url}/{screen}")
    app.page.evaluate("addEventListener('copy', (event) => (window.copied = event.target.value))")
    return table, app


def copied(app, button):
    app.page.evaluate("window.copied = ''")
    app.tap(button).sees("Copied.")
    return app.page.wait_for_function("window.copied").json_value()


def logged(table):
    return table.call("GET", "record").json()["log"]


def three_games():
    night = Night(3, "cheat", currency="INR", stake=1000)
    night.do("finish", winner="Ana", cards={"Ben": 4, "Cy": 1})
    night.do("start", game="ak47", dealer="Cy", options={"fee": 1000}).do("fold Ana, fold Ben")
    night.do("start", game="suntzu", dealer="Cy", options={"stack": 9000, "ante": 500})
    return night.do("result", ranking=[["Ana"]])


def test_a_night_is_explained_corrected_paid_and_exported(server, browser):
    table, app = hosting(browser, server, three_games(), "settle")
    app.tap("Ben −₹55").sees("Cheat, hand 1", "AK47, hand 1", "makes −₹55").tap("Back", "History")

    app.taps = 0
    app.tap("AK47, hand 1", "The wrong player won", "Ana")
    assert app.taps == 3
    assert logged(table)[-1]["change"] == {"Ana": 1900, "Ben": -1000, "Cy": -1000, "kitty": 100}
    app.sees("Corrected", re.compile(r"Ana\s\+₹19"), re.compile(r"was Cy\s\+₹19"))
    app.tap("AK47, hand 1", "Put it back as it was", "Back", "Menu", "Settle up")

    app.tap("Ben pays Ana", "Payment details").type("UPI id", "ana@").sees("looks like")
    app.type("UPI id", "ana@okbank").tap("Save")
    link = "upi://pay?pa=ana@okbank&pn=Ana&am={}&cu=INR&tn=Card%20night"
    assert app.sees("Scan this").scan() == link.format("50.00")
    assert copied(app, "Copy: UPI id") == "ana@okbank"
    app.turn()
    assert app.page.get_by_role("img", name="QR code").bounding_box()["height"] >= 280
    app.turn().tap("Part payment", "2", "0", "Mark ₹20 paid").sees("Ben pays Ana ₹30")

    # Sheets that are left open follow the debt.
    app.tap("Ben pays Ana")
    table.do("pay", "Ben", to="Ana", amount=500)
    assert app.sees("Ben pays Ana ₹25").settle().scan() == link.format("25.00")
    app.tap("Part payment", "6")
    table.do("pay", "Ben", to="Ana", amount=2500)
    app.sees("not on the list any more").lacks("Mark ₹6 paid").tap("Close")

    # A row that is paid keeps its place, so a second tap there pays nobody else.
    entries, spot = len(logged(table)), app.find("Mark paid: Ben pays Cy")
    next_row = app.find("Mark paid: Ben pays the kitty")
    app.touch_twice(spot, 0.3)
    app.sees(re.compile(r"Ben pays Cy ₹4\s+Paid")).settle().touch(spot)
    assert app.find("Mark paid: Ben pays the kitty") == next_row
    assert logged(table)[entries:] == [{"do": "pay", "by": "Ben", "to": "Cy", "amount": 400}]

    app.page.set_viewport_size({"width": 390, "height": 1200})  # The whole list, unscrolled.
    app.page.wait_for_function("innerHeight === 1200")
    app.tap("The night in pictures").sees("Biggest pot", "A chart of").tap("Back")
    assert "Won and lost\nAna: +₹50" in copied(app.tap("Share the summary"), "Copy")
    with app.page.expect_download() as download:
        app.tap("Close", "Export", "The ledger")
    assert '"Balance","0.00","-1.00","0.00","1.00"' in download.value.path().read_text("utf-8")
    with app.page.expect_download() as download:
        app.tap("Close", "Menu", "Settings", "Delete table", "The record")
    assert json.loads(download.value.path().read_text("utf-8"))["log"] == logged(table)
    app.tap("Delete for good").sees("New night")
    assert table.call("GET").status_code == 404
    assert app.outside == []


def test_results_a_couple_and_a_bill_of_two_payers_come_to_one_payment(server, browser):
    table, app = hosting(browser, server, Night(3, None), "settle")
    app.tap("Enter results", "6", "0", "Next", "6", "Plus or minus", "Done")
    app.sees("Is that right?", "$54.00 more was won than lost")
    app.tap("Go back", "Ana", "6", "Done", "Not yet").sees("Ben pays Ana $6.00")
    app.tap("Split a bill", "9", "Enter $9.00", "Several paid", "Ana", "Cy", "Done")
    app.tap("7", "Next", "2", "Done").sees("Ben pays Ana $9.00", "Cy pays Ana $1.00")
    app.tap("Back", "Players", "Ben", "Settles with", "Cy").sees("Ben settles with Cy")
    assert table.view["transfers"] == [{"from": "Cy", "to": "Ana", "amount": 1000}]
    assert table.view["winnings"] == {"Ana": 600, "Ben": -600, "Cy": 0}


def test_a_pizza_is_split_and_the_night_finished(server, browser):
    night = Night(4, "ak47", currency="EUR", fee=100).do("fold Ana, fold Ben, fold Cy")
    table, app = hosting(browser, server, night, "")
    app.taps = 0
    app.tap("Menu", "Split a bill", "4", "2", "Enter €42.00").sees("€10.50 each").tap("Ana")
    assert app.taps == 4 + len("42")
    app.sees("Ben pays Ana")
    assert table.view["winnings"]["Ana"] == -100
    assert table.view["balances"] == {"Ana": 3050, "Ben": -1150, "Cy": -1150, "Di": -765}

    app.tap("Finish the night", "End AK47").sees("The kitty is owed €0.15", "rake")
    app.tap("Put it towards a bill", "Type or paste").type("Amount", "3.150").sees("ambiguous")
    app.type("Amount", "3€15").tap("Use €3.15", "Enter €3.15", "Unequal shares")
    app.tap("0", "Next", "2", "Done", "Di").sees("Paying in cash?")
    assert table.view["balances"] == {"Ana": 3050, "Ben": -1300, "Cy": -1225, "Di": -525}
    app.tap("€1.00", "Through one person", "Di").sees("Ben pays Di €13.00", "Di pays Ana €30.00")

    # What a player saves meanwhile outlasts the host's form.
    app.tap("Ben pays Di", "Payment details").type("PayPal.me name", "paypal.me/di?country.x=GB")
    iban = {"iban": "DE89370400440532013000"}
    table.call("POST", "details", {"player": "Di", "details": iban})
    app.tap("Save", "Bank transfer").sees("DE89 3704").tap("Close")

    table.call("POST", "claims", {"from": "Cy", "to": "Di", "amount": 1200})
    app.sees("waits to be confirmed").tap("Confirm: Cy pays Di", "To the summary")
    summary = copied(app, "Copy")
    assert re.match(r"Our card night, \w+ \d+, 20\d\d\n\nWon and lost\nDi: \+€2.85", summary)
    assert summary.partition("Still to pay\n")[2].splitlines() == [
        "Ben pays Di €13.00",
        "  PayPal: https://paypal.me/di/13.00EUR",
        "  Name on the account: Di",
        "  IBAN: DE89 3704 0044 0532 0130 00",
        "Di pays Ana €30.00",
    ]
    assert "https://paypal.me/di/13.00EUR" in copied(app.tap("Message for Ben"), "Copy")
    app.tap("Close", "Keep as a club").page.wait_for_url(re.compile("/keep$"))


def test_whoever_leaves_real_chips_early_settles_at_once(server, browser):
    night = Night(3, "chips", stack=2000).do("cash_out Ana", chips=500)
    table, app = hosting(browser, server, night, "players")
    app.tap("Ana", "Leave").sees("Ana owes $15.00").tap("Cy").sees("Ana is square").tap("Done")
    table.do("finish", chips={"Ben": 2500, "Cy": 3000})
    assert table.view["transfers"] == [{"from": "Cy", "to": "Ben", "amount": 500}]

    # Cards that are not counted yet cannot be charged, so nobody is told that they are square.
    table.do("join", player="Di")
    table.do("start", game="cheat", dealer="Ben", options={"stake": 10, "counts": False})
    table.do("forfeit", "Di")
    app.sees("Di").tap("Di", "Leave").sees("not counted yet").lacks("Di is square")


def test_long_lists_come_a_page_at_a_time(server, browser):
    night = Night(2)
    for number in range(3, 201):
        night.do("join", player=f"No {number}")
        night.do("adjust", from_=f"No {number}", to="Ana", amount=number)
        night.do("leave", player=f"No {number}")
    table, app = hosting(browser, server, night, "why/1")
    app.sees("No 200 owes Ana $2.00").lacks("No 170 owes")
    app.tap("Next page").sees("No 170 owes Ana $1.70").lacks("No 171 owes")
    app.page.evaluate(f"location.hash = '#/{table.code}/pictures'")
    app.sees("A chart of", "Ana +$200.97").lacks("No 189")
